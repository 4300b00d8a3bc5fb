"""Reading and writing at positions given by a tensor."""

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array, Scalar
from harness.engine.errors import DTypeError, ShapeError
from harness.engine.functions.subscripts import getitem
from harness.engine.handle import Operand, Tensor, constant
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import (
    cut,
    embed,
    expand,
    full_like,
    pick,
    reshape,
    scatter_sum,
)
from harness.engine.primitives.positions import along, checked, put
from harness.engine.promotion import as_tensor, require_one_dtype, rounded_once, to, with_gradient
from harness.engine.shapes import (
    Shape,
    axis_of,
    broadcast_shapes,
    require_rank,
    require_shape,
    with_size,
)

__all__ = [
    "embedding", "gather", "index_add", "index_select", "masked_fill", "masked_select", "one_hot",
    "scatter", "scatter_add", "take", "take_along_dim",
]  # fmt: skip

_FEW_ROWS = 1024  # one in this many


def with_axis(x: Tensor) -> Tensor:
    """A 0-d tensor as 1-d: torch lets it stand for one wherever an op works along an axis."""
    return x if x.ndim else reshape(x, 1)


def read_table(x: Tensor, axis: int, table: Array) -> Tensor:
    """Replace `axis` by the axes of `table`, which holds positions along it."""
    picked = pick(x, along(table.ravel(), axis, x.ndim), axis)
    return reshape(picked, (*x.shape[:axis], *table.shape, *x.shape[axis + 1 :]))


def _corner(name: str, x: Tensor, shape: Shape) -> Tensor:
    if x.shape == shape:
        return x
    if x.ndim != len(shape) or any(a > b for a, b in zip(shape, x.shape, strict=True)):
        raise ShapeError(f"{name}: the index reaches {shape}, beyond a tensor of shape {x.shape}")
    return cut(x, tuple(map(range, shape)))


def _reach(name: str, x: Tensor, index: Tensor, axis: int) -> Tensor:
    """The part of `x` that `index` can address along `axis`."""
    require_rank(f"{name}'s index", index.shape, x.ndim)
    return _corner(name, x, with_size(index.shape, axis, x.shape[axis]))


def gather(input: Tensor, dim: int, index: Tensor) -> Tensor:
    axis, positions = axis_of(dim, input.ndim), with_axis(index)
    if not index.numel():
        return reshape(reshape(input, -1)[:0], index.shape)
    picked = pick(_reach("gather", with_axis(input), positions, axis), positions, axis)
    return picked if index.ndim else reshape(picked, ())


def _written(name: str, input: Tensor, axis: int, index: Tensor, src: Tensor) -> tuple[Tensor, ...]:
    require_one_dtype(name, input, src)
    x, positions, source = with_axis(input), with_axis(index), with_axis(src)
    if not index.numel():
        positions = constant(np.empty((0,) * x.ndim), dtypes.int64)
        return x, positions, reshape(reshape(src, -1)[:0], positions.shape)
    _reach(name, x, positions, axis)
    return x, positions, _corner(name, source, positions.shape)


def scatter(
    input: Tensor, dim: int, index: Tensor, src: Operand | None = None, value: Scalar | None = None
) -> Tensor:
    """Write a tensor `src` or a number `value`. Where an index repeats, the last write stays."""
    given = value if src is None else src
    if given is None or (src is not None and value is not None):
        raise ValueError("scatter takes either src or value")
    if not isinstance(given, Tensor):
        given = expand(constant(given, input.dtype), index.shape)
    axis = axis_of(dim, input.ndim)
    x, positions, source = _written("scatter", input, axis, index, given)
    return reshape(put(x, positions, source, axis), input.shape)


@rounded_once
def scatter_add(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor:
    axis = axis_of(dim, input.ndim)
    x, positions, source = _written("scatter_add", input, axis, index, src)
    sums = scatter_sum(source, positions, axis, x.shape[axis])
    return reshape(x + embed(sums, tuple(map(range, sums.shape)), x.shape), input.shape)


def _laid_along(name: str, index: Tensor, axis: int, rank: int) -> Tensor:
    require_rank(f"{name}'s index", index.shape, 0, 1)
    shape = with_size((1,) * max(rank, 1), axis, index.numel())
    return index if index.shape == shape else reshape(index, shape)


def index_select(input: Tensor, dim: int, index: Tensor) -> Tensor:
    axis = axis_of(dim, input.ndim)
    picked = pick(with_axis(input), _laid_along("index_select", index, axis, input.ndim), axis)
    return picked if input.ndim else reshape(picked, ())


@rounded_once
def index_add(input: Tensor, dim: int, index: Tensor, source: Tensor, alpha: Scalar = 1) -> Tensor:
    require_one_dtype("index_add", input, source)
    axis, x, source = axis_of(dim, input.ndim), with_axis(input), with_axis(source)
    require_shape("index_add: source", source.shape, with_size(x.shape, axis, index.numel()))
    positions = _laid_along("index_add", index, axis, x.ndim)
    sums = scatter_sum(source * as_tensor(alpha, x.dtype), positions, axis, x.shape[axis])
    return reshape(x + sums, input.shape)


def take(input: Tensor, index: Tensor) -> Tensor:
    positions = reshape(checked(index, input.numel(), wraps=True), -1)
    if input.ndim > 1 and 0 < _FEW_ROWS * index.numel() <= input.shape[0]:
        # Flattening copies all of an expanded or permuted input, so its rows are picked first.
        width, count = input.numel() // input.shape[0], index.numel()
        rows = pick(input, reshape(positions // width, (count, *[1] * (input.ndim - 1))), 0)
        picked = pick(reshape(rows, (count, width)), reshape(positions % width, (count, 1)), 1)
        return reshape(picked, index.shape)
    return reshape(pick(reshape(input, -1), positions, 0), index.shape)


def take_along_dim(input: Tensor, indices: Tensor, dim: int | None = None) -> Tensor:
    if dim is None:
        return gather(reshape(input, -1), 0, reshape(indices, -1))
    require_rank("take_along_dim's indices", indices.shape, input.ndim)
    axis, x, index = axis_of(dim, input.ndim), with_axis(input), with_axis(indices)
    shape = broadcast_shapes("take_along_dim", *[with_size(t.shape, axis, 1) for t in (x, index)])
    x = expand(x, with_size(shape, axis, x.shape[axis]))
    picked = pick(x, checked(index, x.shape[axis], wraps=True), axis)
    return picked if input.ndim else reshape(picked, ())


def masked_fill(input: Tensor, mask: Tensor, value: Operand) -> Tensor:
    if isinstance(value, Tensor):
        require_rank("masked_fill's value", value.shape, 0)
    return where(mask, as_tensor(value, input.dtype), input)


def masked_select(input: Tensor, mask: Tensor) -> Tensor:
    if mask.dtype != dtypes.bool_:
        raise DTypeError(f"masked_select needs a bool mask, got {mask.dtype}")
    shape = broadcast_shapes("masked_select", input.shape, mask.shape)
    return getitem(expand(input, shape), expand(mask, shape))


def embedding(
    input: Tensor,
    weight: Tensor,
    padding_idx: int | None = None,
    *,
    scale_grad_by_freq: bool = False,
) -> Tensor:
    """Rows of `weight`. The row at `padding_idx` is read like any other but gets no gradient."""
    require_rank("embedding's weight", weight.shape, 2)
    rows = len(weight)
    if padding_idx is not None and not -rows <= padding_idx < rows:
        raise IndexError(f"padding_idx {padding_idx} is out of range for {rows} rows")
    index = reshape(checked(input, rows, wraps=False), (input.numel(), 1))

    def rule(g: Tensor, y: Tensor, weight: Tensor) -> tuple[Tensor]:
        g = to(g, dtypes.working(g.dtype))
        if padding_idx is not None:
            g = where(index == padding_idx % rows, 0, g)
        if scale_grad_by_freq:
            g = g / pick(scatter_sum(full_like(index, 1), index, 0, rows), index, 0)
        return (scatter_sum(g, index, 0, rows),)

    picked = with_gradient(pick(weight, index, 0), (weight,), rule)
    return reshape(picked, (*input.shape, weight.shape[1]))


def one_hot(tensor: Tensor, num_classes: int = -1) -> Tensor:
    """Without `num_classes`, `tensor` is evaluated at the call to find its largest class."""
    if num_classes == -1:
        num_classes = int(tensor.amax()) + 1
    if num_classes < 1:
        raise ValueError(f"one_hot: num_classes must be positive, got {num_classes}")
    classes = reshape(checked(tensor, num_classes, wraps=False), (*tensor.shape, 1))
    return to(classes == along(range(num_classes), 0, 1), dtypes.int64)

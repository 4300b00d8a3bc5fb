"""Copies of a tensor in which some elements are replaced, or combined with others.

Each finds where it writes by reading the same places from a tensor of flat positions.
"""

import math
from collections.abc import Sequence

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Scalar
from harness.engine.errors import DTypeError, ShapeError
from harness.engine.functions.diagonals import diagonal
from harness.engine.functions.indexing import gather, index_select, take, with_axis
from harness.engine.functions.layout import select
from harness.engine.functions.segments import reduced_into
from harness.engine.functions.subscripts import (
    flat_positions,
    getitem,
    overwritten,
    spread_over,
    with_item,
)
from harness.engine.handle import Operand, Tensor, constant
from harness.engine.primitives.movement import cut, expand, reshape
from harness.engine.promotion import as_tensor, require_one_dtype
from harness.engine.shapes import (
    axis_of,
    broadcast_shapes,
    require_choice,
    require_rank,
    require_shape,
)

__all__ = [
    "diagonal_scatter", "fill_diagonal", "index_copy", "index_fill", "index_put", "index_reduce",
    "masked_scatter", "put", "scatter_reduce", "select_scatter", "slice_scatter",
]  # fmt: skip


def _replaced(name: str, input: Tensor, positions: Tensor, source: Tensor) -> Tensor:
    require_shape(f"{name}: the source", source.shape, positions.shape)
    return overwritten(input, positions, as_tensor(source, input.dtype))


def slice_scatter(
    input: Tensor,
    src: Tensor,
    dim: int = 0,
    start: int | None = None,
    end: int | None = None,
    step: int = 1,
) -> Tensor:
    index = (*[slice(None)] * axis_of(dim, input.ndim), slice(start, end, step))
    return _replaced("slice_scatter", input, getitem(flat_positions(input), index), src)


def select_scatter(input: Tensor, src: Tensor, dim: int, index: int) -> Tensor:
    return _replaced("select_scatter", input, select(flat_positions(input), dim, index), src)


def diagonal_scatter(
    input: Tensor, src: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1
) -> Tensor:
    positions = diagonal(flat_positions(input), offset, dim1, dim2)
    return _replaced("diagonal_scatter", input, positions, src)


def fill_diagonal(input: Tensor, fill_value: Scalar, wrap: bool = False) -> Tensor:
    """With `wrap`, the diagonal of a tall matrix starts again after every empty row."""
    if input.ndim < 2 or (input.ndim > 2 and len(set(input.shape)) > 1):
        raise ShapeError(f"fill_diagonal takes a matrix, or equal axes; got {input.shape}")
    step = sum(math.prod(input.shape[axis + 1 :]) for axis in range(input.ndim))
    end = None if wrap else step * min(input.shape)
    return reshape(with_item(reshape(input, -1), slice(0, end, step), fill_value), input.shape)


def index_copy(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    require_one_dtype("index_copy", input, source)
    positions = index_select(with_axis(flat_positions(input)), dim, index)
    return _replaced("index_copy", input, positions, with_axis(source))


def index_fill(input: Tensor, dim: int, index: Tensor, value: Operand) -> Tensor:
    if isinstance(value, Tensor):
        require_rank("index_fill's value", value.shape, 0)
    require_rank("index_fill's index", index.shape, 0, 1)
    where = (*[slice(None)] * axis_of(dim, input.ndim), with_axis(index))
    return reshape(with_item(with_axis(input), where, value), input.shape)


def _written(input: Tensor, positions: Tensor, source: Tensor, accumulate: bool) -> Tensor:
    if accumulate:
        return reduced_into(input, positions, source, "sum", include_self=True)
    return overwritten(input, positions, source, may_repeat=True)


def index_put(
    input: Tensor, indices: Sequence[Tensor], values: Tensor, accumulate: bool = False
) -> Tensor:
    require_one_dtype("index_put", input, values)
    positions = getitem(flat_positions(input), tuple(indices))
    return _written(input, positions, spread_over(values, positions.shape), accumulate)


def put(input: Tensor, index: Tensor, source: Tensor, accumulate: bool = False) -> Tensor:
    require_one_dtype("put", input, source)
    positions = take(flat_positions(input), index)
    return _written(input, positions, reshape(source, index.shape), accumulate)


def masked_scatter(input: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    """The mask is evaluated at the call, because it decides how much of `source` is read."""
    require_one_dtype("masked_scatter", input, source)
    if mask.dtype != dtypes.bool_:
        raise DTypeError(f"masked_scatter needs a bool mask, got {mask.dtype}")
    shape = broadcast_shapes("masked_scatter", input.shape, mask.shape)
    positions = constant(np.flatnonzero(expand(mask, shape).numpy()), dtypes.int64)
    read = reshape(source, source.numel())[: len(positions)]
    return _replaced("masked_scatter", expand(input, shape), positions, read)


def scatter_reduce(
    input: Tensor, dim: int, index: Tensor, src: Tensor, reduce: str, include_self: bool = True
) -> Tensor:
    require_one_dtype("scatter_reduce", input, src)
    require_choice("reduce", reduce, "sum", "prod", "mean", "amax", "amin")
    if not index.numel():
        src = reshape(reshape(src, src.numel())[:0], index.shape)
    if src.ndim != index.ndim or any(a > b for a, b in zip(index.shape, src.shape, strict=True)):
        raise ShapeError(f"scatter_reduce: the index {index.shape} reaches beyond {src.shape}")
    source = cut(src, tuple(map(range, index.shape)))
    positions = gather(flat_positions(input), dim, index)
    return reduced_into(input, positions, source, reduce, include_self)


def index_reduce(
    input: Tensor, dim: int, index: Tensor, source: Tensor, reduce: str, include_self: bool = True
) -> Tensor:
    require_one_dtype("index_reduce", input, source)
    require_choice("reduce", reduce, "prod", "mean", "amax", "amin")
    positions = index_select(with_axis(flat_positions(input)), dim, index)
    require_shape("index_reduce: the source", with_axis(source).shape, positions.shape)
    return reduced_into(input, positions, source, reduce, include_self)

"""Primitives that move values, and the sums that are their gradients."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array, Scalar
from harness.engine.errors import DTypeError, ShapeError
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply, constant
from harness.engine.promotion import promoted, to
from harness.engine.shapes import Ints, Shape, as_ints, axes_of, axis_of, with_size

# For each axis, the positions kept. Ranges may run backwards, which is how `flip` is made.
Window: TypeAlias = tuple[range, ...]

RESHAPE = Op(
    "reshape", lambda x, shape: x.reshape(shape), lambda g, y, x, shape: reshape(g, x.shape)
)


def reshape(input: Tensor, shape: Ints) -> Tensor:
    sizes, count = as_ints(shape), input.numel()
    if sizes.count(-1) == 1 and 0 not in sizes:
        sizes = with_size(sizes, sizes.index(-1), count // -math.prod(sizes))
    if math.prod(sizes) != count or (sizes and min(sizes) < 0):
        raise ShapeError(f"reshape: shape {input.shape} has {count} elements; {shape} does not")
    return apply(RESHAPE, (input,), sizes, input.dtype, shape=sizes)


PERMUTE = Op(
    "permute",
    lambda x, axes: x.transpose(axes),
    lambda g, y, x, axes: permute(g, sorted(range(len(axes)), key=axes.__getitem__)),
)


def permute(input: Tensor, dims: Ints) -> Tensor:
    axes = axes_of(dims, input.ndim)
    if len(axes) != input.ndim:
        raise ShapeError(f"permute: {dims} does not order all the axes of shape {input.shape}")
    shape = tuple(input.shape[axis] for axis in axes)
    return apply(PERMUTE, (input,), shape, input.dtype, axes=axes)


EXPAND = Op("expand", np.broadcast_to, lambda g, y, x, shape: sum_to_size(g, x.shape))


def expand(input: Tensor, size: Ints) -> Tensor:
    sizes = as_ints(size)
    added = len(sizes) - input.ndim
    old = (None,) * added + input.shape
    if added >= 0:
        sizes = tuple(
            b if a == -1 and b is not None else a for a, b in zip(sizes, old, strict=True)
        )
    if added < 0 or any(a < 0 or b not in (None, 1, a) for a, b in zip(sizes, old, strict=True)):
        raise ShapeError(f"expand: shape {input.shape} does not broadcast to {size}")
    return apply(EXPAND, (input,), sizes, input.dtype, shape=sizes)


def full_like(input: Tensor, fill_value: Scalar) -> Tensor:
    return expand(constant(fill_value, input.dtype), input.shape)


def accumulator(x: Array) -> dtypes.DType:
    # NumPy sums pairwise along the last axis only; float64 keeps every other axis as accurate.
    return dtypes.widest(x.dtype) if x.dtype in dtypes.INEXACT else x.dtype


SUM = Op(
    "sum",
    lambda x, axes: np.add.reduce(x, axes, accumulator(x), keepdims=True),
    lambda g, y, x, axes: expand(g, x.shape),
)


def reduce(op: Op, input: Tensor, axes: Shape) -> Tensor:
    """Apply a reducing op, which keeps each reduced axis with size 1."""
    shape = tuple(1 if axis in axes else size for axis, size in enumerate(input.shape))
    return apply(op, (input,), shape, input.dtype, axes=axes)


def sum_to_size(input: Tensor, size: Shape) -> Tensor:
    """Undo broadcasting."""
    if input._node.shape == size:
        return input
    padded = (1,) * (input.ndim - len(size)) + size
    axes = tuple(axis for axis, kept in enumerate(padded) if kept != input.shape[axis])
    return reshape(reduce(SUM, input, axes), size)


def _slices(window: Window) -> tuple[slice, ...]:
    return tuple(
        slice(kept.start, kept.stop if kept.stop >= 0 else None, kept.step) if kept else slice(0, 0)
        for kept in window
    )


def _embed(x: Array, window: Window, shape: Shape, fill: Scalar) -> Array:
    result = np.full(shape, fill, x.dtype)
    result[_slices(window)] = x
    return result


SLICE = Op(
    "slice",
    lambda x, window: x[_slices(window)],
    lambda g, y, x, window: embed(g, window, x.shape),
)
EMBED = Op("embed", _embed, lambda g, y, x, window, shape, fill: cut(g, window))


def cut(input: Tensor, window: Window) -> Tensor:
    return apply(SLICE, (input,), tuple(map(len, window)), input.dtype, window=window)


def cut_axis(input: Tensor, axis: int, kept: range) -> Tensor:
    return cut(input, tuple(kept if a == axis else range(n) for a, n in enumerate(input.shape)))


def embed(input: Tensor, window: Window, shape: Shape, fill: Scalar = 0) -> Tensor:
    """A tensor of `shape` that holds `input` at `window` and `fill` elsewhere."""
    return apply(EMBED, (input,), shape, input.dtype, window=window, shape=shape, fill=fill)


def _cat_gradient(g: Tensor, y: Tensor, *parts: Tensor, axis: int) -> list[Tensor]:
    sizes = [part.shape[axis] for part in parts]
    ends = accumulate(sizes)
    return [cut_axis(g, axis, range(end - n, end)) for end, n in zip(ends, sizes, strict=True)]


CAT = Op("cat", lambda *parts, axis: np.concatenate(parts, axis), _cat_gradient)


def cat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    if not tensors or not all(part.ndim for part in tensors):
        raise ShapeError("cat needs one tensor or more, each with at least one axis")
    parts = promoted(*tensors)
    axis = axis_of(dim, parts[0].ndim)
    if len({(part.ndim, with_size(part.shape, axis, 0)) for part in parts}) > 1:
        shapes = ", ".join(str(part.shape) for part in parts)
        raise ShapeError(f"cat: shapes {shapes} must be equal apart from dim {dim}")
    shape = with_size(parts[0].shape, axis, sum(part.shape[axis] for part in parts))
    return apply(CAT, parts, shape, parts[0].dtype, axis=axis)


def check_positions(index: Array, size: int, least: int = 0) -> None:
    if index.size and not least <= index.min() <= index.max() < size:
        wrong = index.min() if index.min() < least else index.max()
        raise IndexError(f"index {wrong} is out of range for an axis of size {size}")


def check_index(index: Tensor, size: int, least: int = 0) -> None:
    if index.dtype not in dtypes.INTEGERS:
        raise DTypeError(f"an index must be an integer tensor, got {index.dtype}")
    if index._node.value is not None:
        check_positions(index._node.value, size, least)


def _gather(x: Array, index: Array, axis: int) -> Array:
    check_positions(index, x.shape[axis])
    return np.take_along_axis(x, index, axis)


def _scatter_sum(x: Array, index: Array, axis: int, size: int) -> Array:
    check_positions(index, size)
    result = np.zeros(with_size(x.shape, axis, size), accumulator(x))
    where: list[Any] = list(np.indices(x.shape, sparse=True))
    where[axis] = index
    np.add.at(result, tuple(where), x.astype(result.dtype))
    return result


GATHER = Op(
    "gather",
    _gather,
    lambda g, y, x, index, axis: (scatter_sum(g, index, axis, x.shape[axis]), None),
)
SCATTER_SUM = Op(
    "scatter_sum", _scatter_sum, lambda g, y, x, index, axis, size: (pick(g, index, axis), None)
)


def pick(input: Tensor, index: Tensor, axis: int) -> Tensor:
    """Read along `axis` at `index`, whose other axes broadcast to those of `input`."""
    check_index(index, input.shape[axis])
    shape = with_size(input.shape, axis, index.shape[axis])
    return apply(GATHER, (input, to(index, dtypes.int64)), shape, input.dtype, axis=axis)


def scatter_sum(input: Tensor, index: Tensor, axis: int, size: int) -> Tensor:
    """The transpose of `pick`: add each element into position `index` of an axis of `size`."""
    check_index(index, size)
    shape = with_size(input.shape, axis, size)
    return apply(SCATTER_SUM, (input, index), shape, input.dtype, axis=axis, size=size)

"""Reading and summing at positions that index expressions give. Each is the other's gradient."""

import math
from collections.abc import Sequence

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array, Scalar
from harness.engine.errors import DTypeError, ShapeError
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply, constant
from harness.engine.indices import Index, parsed, values
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import accumulator, expand
from harness.engine.shapes import Ints, Shape, as_ints

Indices = tuple[Index, ...]


def _places(indices: Indices, over: Shape, into: Shape) -> Array:
    """Flat positions in `into`, and one past its end for those outside."""
    places, inside = np.asarray(0), np.asarray(True)
    for index, size in zip(indices, into, strict=True):
        coordinate = values(index, over)
        inside = inside & (coordinate >= 0) & (coordinate < size)
        places = places * size + coordinate
    return np.broadcast_to(np.where(inside, places, math.prod(into)), over)


def _read(x: Array, shape: Shape, indices: Indices, fill: Scalar) -> Array:
    return np.asarray(np.append(x, np.full(1, fill, x.dtype))[_places(indices, shape, x.shape)])


def _summed(x: Array, shape: Shape, indices: Indices) -> Array:
    sums = np.zeros(math.prod(shape) + 1, accumulator(x))
    np.add.at(sums, _places(indices, x.shape, shape).ravel(), x.astype(sums.dtype).ravel())
    return sums[:-1].reshape(shape)


def _reindex(x: Tensor, shape: Shape, indices: Indices, fill: Scalar = 0) -> Tensor:
    return apply(REINDEX, (x,), shape, x.dtype, shape=shape, indices=indices, fill=fill)


def _reindex_reduce(x: Tensor, shape: Shape, indices: Indices) -> Tensor:
    return apply(REINDEX_REDUCE, (x,), shape, x.dtype, shape=shape, indices=indices)


REINDEX = Op(
    "reindex", _read, lambda g, y, x, shape, indices, fill: _reindex_reduce(g, x.shape, indices)
)
REINDEX_REDUCE = Op(
    "reindex_reduce", _summed, lambda g, y, x, shape, indices: _reindex(g, x.shape, indices)
)


def reindex(input: Tensor, shape: Ints, indices: Sequence[str | int], fill: Scalar = 0) -> Tensor:
    """`result[i0, i1, ...] = input[indices]`, or `fill` where that lies outside `input`.

    >>> reindex(Tensor([1, 2, 3]), [2, 3], ["i0 + i1 - 1"], fill=-1).tolist()
    [[-1, 1, 2], [1, 2, 3]]
    """
    sizes = _checked_shape("reindex", input, shape)
    found = _checked_indices("reindex", indices, sizes, input.shape, "input")
    return _reindex(input, sizes, found, _checked_fill("reindex", fill, input.dtype))


def reindex_reduce(
    input: Tensor, shape: Ints, indices: Sequence[str | int], fill: Scalar = 0
) -> Tensor:
    """`result[indices] += input[i0, i1, ...]`, with `fill` where nothing is added.

    What falls outside `shape` is dropped.

    >>> reindex_reduce(Tensor([[1, 2], [3, 4]]), [4], ["i0 + i1"], fill=-1).tolist()
    [1, 5, 4, -1]
    """
    sizes = _checked_shape("reindex_reduce", input, shape)
    found = _checked_indices("reindex_reduce", indices, input.shape, sizes, "result")
    sums = _reindex_reduce(input, sizes, found)
    if not _checked_fill("reindex_reduce", fill, input.dtype):
        return sums
    reached = _reindex_reduce(expand(constant(True, dtypes.bool_), input.shape), sizes, found)
    return where(reached, sums, constant(fill, input.dtype))


def _checked_shape(name: str, input: Tensor, shape: Ints) -> Shape:
    if not isinstance(input, Tensor):
        raise DTypeError(f"{name} takes a Tensor, not {type(input).__name__}")
    sizes = as_ints(shape)
    if min(sizes, default=0) < 0:
        raise ShapeError(f"{name}: a size cannot be negative, got {sizes}")
    return sizes


def _checked_indices(
    name: str, indices: Sequence[str | int], over: Shape, into: Shape, what: str
) -> Indices:
    if not isinstance(indices, list | tuple) or len(indices) != len(into):
        raise ShapeError(
            f"{name} takes a list with an expression for each axis of its {what}, whose shape "
            f"is {into}; got {indices!r:.200}"
        )
    return tuple(parsed(expression, over) for expression in indices)


def _checked_fill(name: str, fill: Scalar, dtype: dtypes.DType) -> Scalar:
    fits = isinstance(fill, int | float | np.number | np.bool_)
    if fits and dtype not in dtypes.INEXACT:
        fits = abs(fill) <= 2**63 and constant(fill, dtype).item() == fill
    if not fits:
        raise DTypeError(f"{name}: a fill of {fill!r:.60} does not fit {dtype}")
    return fill

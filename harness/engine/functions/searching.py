"""Searching and counting. If a shape depends on values, those are computed at the call."""

from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import ShapeError
from harness.engine.executor import evaluate
from harness.engine.functions.indexing import with_axis
from harness.engine.functions.layout import unbind
from harness.engine.functions.reductions import amax, amin
from harness.engine.graph import Op
from harness.engine.handle import Operand, Tensor, apply, constant
from harness.engine.primitives.elementwise import minimum, where
from harness.engine.primitives.movement import full_like, reshape, scatter_sum
from harness.engine.promotion import precise, promoted, to
from harness.engine.shapes import axis_of, require_choice, require_rank, require_shape

__all__ = [
    "bincount", "bucketize", "histc", "isin", "nonzero", "searchsorted", "unique",
    "unique_consecutive",
]  # fmt: skip


def _comparable(*operands: Operand) -> list[Tensor]:
    return [to(x, dtypes.working(x.dtype)) for x in promoted(*operands)]


def _values(x: Tensor) -> Array:
    return x.numpy().astype(dtypes.working(x.dtype), copy=False)


def _search(sequence: Array, values: Array, side: Any) -> Array:
    places = np.empty(values.shape, np.int64)
    for row in np.ndindex(sequence.shape[:-1]):
        places[row] = np.searchsorted(sequence[row], values[row], side)
    return places


_SEARCH = Op("searchsorted", _search)
_ISIN = Op("isin", np.isin)


def searchsorted(
    sorted_sequence: Tensor,
    input: Operand,
    *,
    out_int32: bool = False,
    right: bool = False,
    side: str | None = None,
) -> Tensor:
    require_choice("side", side, None, "right", *["left"] * (not right))
    sequence, values = _comparable(sorted_sequence, input)
    if sequence.ndim != 1 and (not sequence.ndim or sequence.shape[:-1] != values.shape[:-1]):
        raise ShapeError(f"searchsorted: the rows of {sequence.shape} and {values.shape} differ")
    dtype, side = dtypes.int32 if out_int32 else dtypes.int64, "right" if right else side or "left"
    return apply(_SEARCH, (sequence, values), values.shape, dtype, side=side)


def bucketize(
    input: Operand, boundaries: Tensor, *, out_int32: bool = False, right: bool = False
) -> Tensor:
    require_rank("bucketize's boundaries", boundaries.shape, 1)
    return searchsorted(boundaries, input, out_int32=out_int32, right=right)


def isin(elements: Operand, test_elements: Operand, *, invert: bool = False) -> Tensor:
    inputs = _comparable(elements, test_elements)
    found = apply(_ISIN, inputs, inputs[0].shape, dtypes.bool_)
    return ~found if invert else found


def nonzero(input: Tensor, *, as_tuple: bool = False) -> Any:
    places = constant(np.argwhere(_values(with_axis(input) if as_tuple else input)), dtypes.int64)
    return unbind(places, 1) if as_tuple else places


def bincount(input: Tensor, weights: Tensor | None = None, minlength: int = 0) -> Tensor:
    require_rank("bincount", input.shape, 1)
    if minlength < 0:
        raise ValueError(f"bincount: minlength cannot be negative, got {minlength}")
    size = max(int(evaluate(input._node).max(initial=-1)) + 1, minlength)
    if weights is None:
        return scatter_sum(full_like(to(input, dtypes.int64), 1), input, 0, size)
    require_shape("bincount: weights", weights.shape, input.shape)
    dtype = weights.dtype if weights.dtype == dtypes.float32 else dtypes.float64
    return scatter_sum(to(weights, dtype), input, 0, size)


@precise
def histc(input: Tensor, bins: int = 100, min: float = 0, max: float = 0) -> Tensor:
    """The last bin includes `max`. If `min` equals `max`, the range is that of the data."""
    if bins < 1 or min > max:
        raise ValueError(f"histc: cannot divide [{min}, {max}] into {bins} bins")
    x = reshape(input.detach(), -1)
    low, high = (amin(x), amax(x)) if min == max and x.numel() else promoted(min, max, x)[:2]
    low, high = where(low == high, low - 1, low), where(low == high, high + 1, high)
    inside = (x >= low) & (x <= high)
    places = to(where(inside, (x - low) * bins / (high - low), 0), dtypes.int64)
    return scatter_sum(to(inside, x.dtype), minimum(places, bins - 1), 0, bins)


def _distinct(input: Tensor, dim: int | None, sorts: bool, wanted: tuple[bool, bool]) -> Any:
    """The first of each run of equal slices. Then, as `wanted`, the inverse and the counts."""
    axis = 0 if dim is None else axis_of(dim, input.ndim)
    slices = np.moveaxis(_values(reshape(input, -1) if dim is None else input), axis, 0)
    rows = slices.reshape(len(slices), slices[:1].size)
    ranks = np.lexsort(rows.T[::-1]) if sorts and rows.size else np.arange(len(rows))
    starts = np.ones(len(rows), bool)
    starts[1:] = (rows[ranks[1:]] != rows[ranks[:-1]]).any(1)
    inverse = np.empty(len(rows), np.int64)
    inverse[ranks] = np.cumsum(starts) - 1
    values = constant(np.moveaxis(slices[ranks[starts]], 0, axis), input.dtype)
    extras = inverse.reshape(input.shape if dim is None else -1), np.bincount(inverse)
    more = [
        constant(x, dtypes.int64) for x, is_wanted in zip(extras, wanted, strict=True) if is_wanted
    ]
    return (values, *more) if more else values


def unique(
    input: Tensor,
    sorted: bool = True,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
) -> Any:
    """Always sorted. Each NaN is a value of its own."""
    return _distinct(input, dim, True, (return_inverse, return_counts))


def unique_consecutive(
    input: Tensor, return_inverse: bool = False, return_counts: bool = False, dim: int | None = None
) -> Any:
    return _distinct(input, dim, False, (return_inverse, return_counts))

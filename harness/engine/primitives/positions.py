"""Primitives that work out positions, and the one that overwrites at them."""

from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.graph import Op
from harness.engine.handle import Tensor, apply, constant
from harness.engine.primitives.movement import check_index, check_positions, cut, full_like, pick
from harness.engine.shapes import with_size


def _from_front(index: Array, size: int, wraps: bool) -> Array:
    check_positions(index, size, -size if wraps else 0)
    index = index.astype(dtypes.int64)
    return np.where(index < 0, index + size, index)


POSITION = Op("position", _from_front)


def checked(index: Tensor, size: int, wraps: bool) -> Tensor:
    """`index` as int64 within an axis of `size`. If it `wraps`, negatives count from the end."""
    check_index(index, size, -size if wraps else 0)
    return apply(POSITION, (index,), index.shape, dtypes.int64, size=size, wraps=wraps)


def along(values: Any, axis: int, rank: int) -> Tensor:
    """Known positions, laid along one axis of `rank`."""
    return constant(np.reshape(values, with_size((1,) * rank, axis, len(values))), dtypes.int64)


def _put(x: Array, index: Array, source: Array, axis: int) -> Array:
    check_positions(index, x.shape[axis])
    where: list[Any] = list(np.indices(index.shape, sparse=True))
    where[axis] = index
    result = x.copy()
    result[tuple(where)] = source
    return result


def _put_gradient(
    g: Tensor, y: Tensor, x: Tensor, index: Tensor, source: Tensor, axis: int
) -> tuple[Tensor | None, ...]:
    reached = cut(g, tuple(map(range, with_size(index.shape, axis, g.shape[axis]))))
    return put(g, index, full_like(source, 0), axis), None, pick(reached, index, axis)


PUT = Op("put", _put, _put_gradient)


def put(x: Tensor, index: Tensor, source: Tensor, axis: int) -> Tensor:
    """`x` with `source` written along `axis` at `index`. Of several writes, the last stays."""
    check_index(index, x.shape[axis])
    return apply(PUT, (x, index, source), x.shape, x.dtype, axis=axis)


def _window_argmax(x: Array, table: Array) -> Array:
    windows = x.astype(dtypes.working(x.dtype), copy=False)[..., table]
    taps = windows.argmax(-1)
    if np.isnan(x).any():
        missing = np.isnan(windows)
        taps = np.where(missing.any(-1), table.shape[1] - 1 - missing[..., ::-1].argmax(-1), taps)
    return np.asarray(table[np.arange(len(table)), taps])


WINDOW_ARGMAX = Op("window_argmax", _window_argmax)


def window_argmax(x: Tensor, table: Array) -> Tensor:
    """For each row of positions on the last axis: that of the first maximum, or the last NaN."""
    return apply(WINDOW_ARGMAX, (x,), (*x.shape[:-1], len(table)), dtypes.int64, table=table)

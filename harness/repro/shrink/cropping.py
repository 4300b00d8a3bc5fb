"""Cuts a case's arrays down to smaller shapes, in ways that may keep what triggers a fault."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from harness.core.dtypes import Array, widened
from harness.core.sample import Domain, Shape
from harness.samples.indices import as_rows

# From an axis's old length, its new one and the place of most interest, to the places kept.
_Keep: TypeAlias = Callable[[int, int, int], Array]
Crop: TypeAlias = Callable[[Array, Shape, Sequence[int]], Array]


def _window(old: int, new: int, focus: int) -> Array:
    return np.arange(new) + min(max(focus - new // 2, 0), old - new)


def _both_ends(old: int, new: int, focus: int) -> Array:
    return np.append(np.arange(new - new // 2), np.arange(old - new // 2, old))


def _cropped(array: Array, shape: Shape, focus: Sequence[int], keep: _Keep = _window) -> Array:
    if array.size == np.prod(shape, dtype=int) and array.ndim != len(shape):
        return array.reshape(shape)
    places = [*[0] * array.ndim, *focus][len(focus) :]  # lined up as in broadcasting
    while array.ndim > len(shape):
        misfits = [
            sum(old != new for old, new in zip(np.delete(array.shape, at), shape, strict=False))
            for at in range(array.ndim)
        ]
        axis = int(np.argmin(misfits))
        array = np.asarray(array.take(min(places.pop(axis), array.shape[axis] - 1), axis))
    places = [0] * (len(shape) - array.ndim) + places
    array = array.reshape((1,) * (len(shape) - array.ndim) + array.shape)
    for axis, (old, new) in enumerate(zip(array.shape, shape, strict=True)):
        kept = keep(old, new, places[axis]) if new < old else np.arange(new) % old
        array = array.take(kept, axis)
    return array


def _oddest(array: Array) -> Sequence[int]:
    """The place of a NaN, an infinity or a zero, or else of the largest element."""
    size = np.abs(widened(array))
    odd = np.where(np.isfinite(size), np.where(size == 0, 1e308, size), np.inf)
    return [int(at) for at in np.unravel_index(np.argmax(odd), array.shape)]


# Each takes the array, the new shape, and the index of the result's worst element.
CROPS: tuple[Crop, ...] = (
    _cropped,
    lambda array, shape, worst: _cropped(array, shape, _oddest(array)),
    lambda array, shape, worst: _cropped(array, shape, ()),
    lambda array, shape, worst: _cropped(array, shape, array.shape),
    lambda array, shape, worst: _cropped(array, shape, worst, _both_ends),
)


def within_reach(indices: Array, domain: Domain) -> Array | None:
    """Indices made valid for the smaller tensor that they now point into, if that can be done."""
    limit = domain.below
    wrapped = np.where(indices < 0, indices % limit - limit, indices % limit)
    fitted = np.where(indices == domain.including, indices, wrapped)
    if domain.distinct_along and fitted.ndim:
        rows = as_rows(fitted % limit, domain.distinct_along)
        return fitted if np.diff(np.sort(rows)).all() else None
    return fitted

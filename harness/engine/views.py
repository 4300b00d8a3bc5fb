"""Views: where in a flat buffer each element of a reshaped, sliced or padded value lies.

>>> flipped = moved(contiguous((2, 3)), remap((2, 3), (2, 3), [(0, (1, 0)), (2, (0, -1))]))
>>> print(*flipped)
View(shape=(2, 3), strides=(3, -1), offset=2)
>>> len(moved(flipped, Reshape((6,))))  # 2 1 0 5 4 3 has no one stride
2
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple, TypeAlias

import numpy as np

from harness.engine.dtypes import Array
from harness.engine.shapes import Shape, with_size

# A function of an index: an offset, and a stride for each axis.
Affine: TypeAlias = tuple[int, Shape]


class Bound(NamedTuple):
    """Holds at the indices where `0 <= offset + strides . index < limit`.

    Padding bounds one axis. A window that slides over padding bounds two together.
    """

    offset: int
    strides: Shape
    limit: int

    @property
    def axes(self) -> list[int]:
        return [axis for axis, stride in enumerate(self.strides) if stride]

    def __str__(self) -> str:
        parts = [f"{self.strides[axis]}*i{axis}".removeprefix("1*") for axis in self.axes]
        return f"{-self.offset} <= {' + '.join(parts) or 0} < {self.limit - self.offset}"


class View(NamedTuple):
    """An element is at `offset + strides . index` if every bound of the mask holds."""

    shape: Shape
    strides: Shape
    offset: int = 0
    mask: tuple[Bound, ...] = ()

    def depends_on(self, axis: int) -> bool:
        return bool(self.strides[axis]) or any(bound.strides[axis] for bound in self.mask)

    def along(self, axes: Sequence[int | None]) -> "View":
        """This view with only these axes, in this order. None adds an axis of size 1."""

        def chosen(values: Shape, added: int = 0) -> Shape:
            return tuple(added if axis is None else values[axis] for axis in axes)

        mask = tuple(Bound(bound.offset, chosen(bound.strides), bound.limit) for bound in self.mask)
        return View(chosen(self.shape, 1), chosen(self.strides), self.offset, mask)

    def __str__(self) -> str:
        mask = f", mask=({', '.join(map(str, self.mask))})" if self.mask else ""
        return f"View(shape={self.shape}, strides={self.strides}, offset={self.offset}{mask})"


# The first view addresses the buffer, and each later one the flattened view before it.
Views: TypeAlias = tuple[View, ...]


class Reshape(NamedTuple):
    shape: Shape


class Remap(NamedTuple):
    """Any other movement: each coordinate of the source is affine in the result's index."""

    shape: Shape
    coordinates: tuple[Affine, ...]
    mask: tuple[Bound, ...]  # holds where the coordinates lie inside the source


Movement: TypeAlias = Reshape | Remap


def remap(source: Shape, shape: Shape, coordinates: Iterable[Affine]) -> Remap:
    fixed = tuple((offset, _without_units(strides, shape)) for offset, strides in coordinates)
    bounds = [Bound(*coordinate, size) for coordinate, size in zip(fixed, source, strict=True)]
    return Remap(shape, fixed, _simplest_mask(bounds, shape))


@lru_cache(4096)
def contiguous(shape: Shape) -> Views:
    strides = tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))
    return (View(shape, _without_units(strides, shape)),)


@lru_cache(1 << 15)
def moved(views: Views, movement: Movement) -> Views:
    if 0 in movement.shape:
        return contiguous(movement.shape)
    if isinstance(movement, Reshape):
        views = (*views, *contiguous(movement.shape))
    elif _fits(remapped := _remapped(views[-1], movement)) or views == contiguous(views[-1].shape):
        views = (*views[:-1], remapped)
    else:
        views = (*views, _remapped(contiguous(views[-1].shape)[0], movement))
    while len(views) > 1 and (merged := _merged(views[-2], views[-1])):
        views = (*views[:-2], merged)
    return views


def viewed(shape: Shape, movements: Iterable[Movement]) -> Views:
    views = contiguous(shape)
    for movement in movements:
        views = moved(views, movement)
    return views


def span(offset: int, strides: Shape, shape: Shape) -> tuple[int, int]:
    """The least and the greatest value of an affine function over a shape."""
    ends = [stride * (size - 1) for stride, size in zip(strides, shape, strict=True)]
    return offset + sum(end for end in ends if end < 0), offset + sum(e for e in ends if e > 0)


def positions(views: Views) -> tuple[Array, Array]:
    """Each element's place in the buffer, and whether it is unmasked; both to be broadcast."""
    index = np.indices(views[-1].shape, sparse=True)
    inside = np.asarray(0 not in views[-1].shape)
    for view, below in zip(views[::-1], [*views[-2::-1], None], strict=True):
        for bound in view.mask:
            value = _at(bound.offset, bound.strides, index)
            inside = inside & (value >= 0) & (value < bound.limit)
        places = _at(view.offset, view.strides, index)
        if below is not None:
            if not inside.any():
                break
            index = np.unravel_index(np.where(inside, places, 0), below.shape)
    places, inside = np.broadcast_arrays(places, inside)
    return places, inside


def coalesced(views: Sequence[View], first: int = 0) -> list[View]:
    """Views of one shape in as few axes as they all allow. The axes before `first` stay."""
    kept = [axis for axis, size in enumerate(views[0].shape) if size != 1 or axis < first]
    views = [view.along(kept) for view in views]
    for axis in range(len(kept) - 2, first - 1, -1):
        joined = [merged for view in views if (merged := _joined(view, axis))]
        views = joined if len(joined) == len(views) else views
    return list(views)


def _fits(view: View) -> bool:
    """Whether all positions fit in 64 bits. Composed strides multiply, even where masked."""
    forms: list[View | Bound] = [view, *view.mask]
    return all(
        abs(end) < 2**62 for form in forms for end in span(form.offset, form.strides, view.shape)
    )


def _at(offset: int, strides: Shape, index: Sequence[Array]) -> Array:
    terms = (stride * position for stride, position in zip(strides, index, strict=True) if stride)
    return np.asarray(sum(terms, offset))


def _without_units(strides: Shape, shape: Shape) -> Shape:
    return tuple(stride if size > 1 else 0 for stride, size in zip(strides, shape, strict=True))


def _joined(view: View, axis: int) -> View | None:
    """The view with `axis` and the next merged into one, or None if they cannot be."""
    inner = view.shape[axis + 1]
    if view.strides[axis] != view.strides[axis + 1] * inner:
        return None
    mask = []
    for bound in view.mask:
        offset, strides, limit = bound
        if strides[axis] == 1 and bound.axes == [axis]:
            mask.append(
                Bound(offset * inner, strides[: axis + 1] + strides[axis + 2 :], limit * inner)
            )
        elif strides[axis] == strides[axis + 1] * inner:
            mask.append(Bound(offset, strides[:axis] + strides[axis + 1 :], limit))
        else:
            return None
    shape = (*view.shape[:axis], view.shape[axis] * inner, *view.shape[axis + 2 :])
    return View(shape, view.strides[:axis] + view.strides[axis + 1 :], view.offset, tuple(mask))


def _remapped(view: View, movement: Remap) -> View:
    offsets = [offset for offset, _ in movement.coordinates]
    columns = [
        [steps[axis] for _, steps in movement.coordinates] for axis in range(len(movement.shape))
    ]

    def through(offset: int, strides: Shape) -> Affine:
        new = tuple(sum(map(mul, strides, column)) for column in columns)
        return offset + sum(map(mul, strides, offsets)), new

    bounds = [Bound(*through(bound.offset, bound.strides), bound.limit) for bound in view.mask]
    offset, strides = through(view.offset, view.strides)
    mask = _simplest_mask([*bounds, *movement.mask], movement.shape) if bounds else movement.mask
    return View(movement.shape, strides, offset, mask)


def _merged(below: View, top: View) -> View | None:
    """One view for two, if no step along an axis of `top` carries between axes of `below`."""
    box = [range(size) for size in top.shape]
    for bound in top.mask:
        if not bound.axes:
            return top  # it reads nothing
        if len(bound.axes) > 1:
            return None
        box[bound.axes[0]] = range(-bound.offset, bound.limit - bound.offset)
    (below,) = coalesced([below])
    corner = [kept.start for kept in box]
    start = top.offset + sum(map(mul, top.strides, corner))
    coordinates = []
    for axis, size in enumerate(below.shape):
        weight = math.prod(below.shape[axis + 1 :])
        first = start // weight % size
        steps = tuple(
            (start + stride) // weight % size - first if len(kept) > 1 else 0
            for stride, kept in zip(top.strides, box, strict=True)
        )
        least, greatest = span(first, steps, tuple(map(len, box)))
        if least < 0 or greatest >= size:
            return None
        coordinates.append((first - sum(map(mul, steps, corner)), steps))
    return _remapped(below, Remap(top.shape, tuple(coordinates), top.mask))


def _simplest_mask(bounds: Iterable[Bound], shape: Shape) -> tuple[Bound, ...]:
    """Drops the bounds that always hold, and uses one range per axis where that is equivalent."""
    zeros = (0,) * len(shape)
    never = (Bound(0, zeros, 0),)
    box: dict[int, range] = {}
    skewed: dict[Bound, None] = {}
    for bound in bounds if 0 not in shape else ():
        least, greatest = span(bound.offset, bound.strides, shape)
        if least >= 0 and greatest < bound.limit:
            continue
        if greatest < 0 or least >= bound.limit or not bound.limit:
            return never
        axis = max(bound.axes, key=lambda a: abs(bound.strides[a]))
        low, high = span(bound.offset, with_size(bound.strides, axis, 0), shape)
        always = _solved(bound.strides[axis], -low, bound.limit - 1 - high, shape[axis])
        if always != _solved(bound.strides[axis], -high, bound.limit - 1 - low, shape[axis]):
            skewed[bound] = None
            continue
        earlier = box.get(axis, always)
        box[axis] = range(max(always.start, earlier.start), min(always.stop, earlier.stop))
        if not box[axis]:
            return never
    ranges = [
        Bound(-kept.start, with_size(zeros, a, 1), len(kept)) for a, kept in sorted(box.items())
    ]
    return (*ranges, *skewed)


def _solved(stride: int, least: int, greatest: int, size: int) -> range:
    """The indices below `size` for which `least <= stride * index <= greatest`."""
    if stride < 0:
        stride, least, greatest = -stride, -greatest, -least
    return range(max(-(-least // stride), 0), min(greatest // stride + 1, size))

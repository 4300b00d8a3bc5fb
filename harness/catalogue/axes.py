"""The axes of a spec's calls that may grow, and the calls with those axes at other sizes."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from harness.catalogue.geometry import Call, Geometry
from harness.catalogue.spec import Example, Factor, Spec
from harness.catalogue.values import found_in
from harness.core.errors import HarnessError
from harness.samples.covering import Row

_LONGEST_BATCH = 128


class Axis(NamedTuple):
    """One whole number in the sizes of a call. Broadcasting may tie several names to it."""

    column: int
    names: tuple[str, ...]
    place: int | None  # in a size that is a shape, counted from its end: -1 is the last
    size: int  # as the spec lists it
    top: int  # the most that it may grow to
    step: int  # what it must be a multiple of

    @property
    def is_batch(self) -> bool:
        """Whether it stays short in real models, or lies before the last two of a shape."""
        return self.top <= _LONGEST_BATCH or (self.place or 0) < -2

    def fitted(self, size: int) -> int:
        return min(size, self.top) // self.step * self.step


Sizing: TypeAlias = Mapping[Axis, int]


def axes_of(geometry: Geometry, row: Row) -> list[Axis]:
    spec = geometry.spec
    return [
        axis for column in range(len(spec.factors)) for axis in _axes(spec, column, row[column])
    ]


@lru_cache(maxsize=500)
def _axes(spec: Spec, column: int, choice: int) -> list[Axis]:
    factor = spec.factors[column]
    if factor.is_param or not (top := _top_of(factor)):
        return []
    # Without `up_to`, the op may count on what all the listed sizes have in common.
    step = 1 if factor.up_to else math.gcd(*found_in(factor.choices + factor.long, int))
    tied: dict[tuple[int | None, int], list[str]] = {}
    for name, value in zip(factor.names, factor.every_choice[choice], strict=True):
        for spot in _spots_in(value):
            tied.setdefault(spot, []).append(name)
    return [Axis(column, (*names,), *spot, top, step) for spot, names in tied.items()]


def resized(geometry: Geometry, row: Row, sizing: Sizing) -> Call | None:
    """None where the spec rules the call out."""
    return _resized(
        geometry, row, frozenset(pair for pair in sizing.items() if pair[0].size != pair[1])
    )


@lru_cache(maxsize=2_000)  # an op's dtypes ask for the same calls
def _resized(geometry: Geometry, row: Row, sizing: frozenset[tuple[Axis, int]]) -> Call | None:
    fixed: dict[str, Any] = {}
    for axis, size in sizing:
        factor = geometry.spec.factors[axis.column]
        listed = dict(zip(factor.names, factor.every_choice[row[axis.column]], strict=True))
        for name in axis.names:
            if axis.place is None:
                fixed[name] = size
            else:
                shape = list(fixed.get(name, listed[name]))
                shape[axis.place] = size
                fixed[name] = tuple(shape)
    with suppress(HarnessError):  # it is too large, or an expression counts on the listed sizes
        return geometry.call(row, Example(geometry.spec.place, fixed, {}, {}, None, {}))
    return None


def with_room(geometry: Geometry, row: Row, sizing: Sizing, room: int) -> Call | None:
    """As `resized`, but other axes grow to `room` if they must, as an image does for its kernel."""
    if call := resized(geometry, row, sizing):
        return call
    others = [axis for axis in axes_of(geometry, row) if axis not in sizing and axis.top >= room]
    grown = {axis: axis.fitted(room + at) for at, axis in enumerate(others)}
    call = resized(geometry, row, {**sizing, **grown})
    for axis in others if call else ():
        fewer = {other: size for other, size in grown.items() if other != axis}
        if smaller := resized(geometry, row, {**sizing, **fewer}):
            call, grown = smaller, fewer
    return call


def elements_of(call: Call) -> int:
    """In its largest operand."""
    return max(math.prod(shape) for _, _, shape in call.shapes)


def _top_of(factor: Factor) -> int:
    return factor.up_to or max(found_in(factor.long, int), default=0)


def _spots_in(value: Any) -> Iterator[tuple[int | None, int]]:
    if type(value) is int and value > 0:
        yield None, value
    elif type(value) is tuple:
        # A 1 in a shape is there to be broadcast or squeezed.
        places = enumerate(value, -len(value))
        yield from ((place, size) for place, size in places if type(size) is int and size > 1)

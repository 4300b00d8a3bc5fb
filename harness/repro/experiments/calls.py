"""Other valid calls of an op: near a failing one, to experiment on."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from harness.catalogue.planner import geometry_of
from harness.catalogue.samples import sample_of
from harness.catalogue.spec import Spec
from harness.core.errors import HarnessError
from harness.core.sample import Sample
from harness.findings.measures import AXES
from harness.repro.shrink.outline import Outline, Outlines, Spot

# The elements that an operand may always have: in a call that the spec lists, and in any other.
_LISTED_ROOM, _LEAST_ROOM = 3_000, 500
_TILES = (2, 4, 8, 16, 32, 64, 128)


class Variant(NamedTuple):
    outline: Outline
    call: Sample

    @property
    def elements(self) -> int:
        return elements_in(self.call)


def elements_in(sample: Sample) -> int:
    return sum(math.prod(operand.shape) for operand in sample.operands)


class Calls:
    def __init__(self, spec: Spec, call: Sample) -> None:
        self._spec, self._first = spec, call
        self._outlines = Outlines(spec, call)
        self._geometry = geometry_of(spec, call.dtype)
        self.start = Variant(self._outlines.start, call)
        self.make_room(call)
        self.rng = Random(spec.op)

    def make_room(self, call: Sample) -> None:
        self.room = max([_LEAST_ROOM, *(5 * math.prod(o.shape) for o in call.operands)])

    def made(self, outline: Outline, least_room: int = 0) -> Variant | None:
        """None for a call that the spec rules out, or that is too large."""
        first = self._first
        with suppress(HarnessError):  # an expression of the spec may count on the listed sizes
            call = self._outlines.call(outline)
            is_whole = call and (call.shapes or not self._spec.inputs)
            if call and is_whole and max(*call.sizes, call.terms) <= max(self.room, least_room):
                sample = sample_of(self._spec, call, first.group, first.dtype, first.seed)
                return Variant(outline, sample)
        return None

    def _all(self, outlines: Iterable[Outline]) -> Iterator[Variant]:
        return filter(None, (self.made(outline, _LISTED_ROOM) for outline in outlines))

    def listed(self, row: Sequence[int]) -> Outline:
        pairs = zip(self._spec.factors, self._geometry.choices, row, strict=False)
        sizes = (
            zip(f.names, choices[at], strict=True) for f, choices, at in pairs if not f.is_param
        )
        return Outline(tuple(row), {name: value for named in sizes for name, value in named})

    def of_the_spec(self) -> Iterator[Variant]:
        """Calls that, between them, take every choice of the spec."""
        return self._all(self.listed(call.row) for call in self._geometry.each_value())

    def with_listed_sizes(self, variant: Variant) -> Iterator[Variant]:
        """With the same options at the spec's own sizes, those with room for any trigger first."""
        options, own = set(self._outlines.options()), variant.outline
        params = {name: own.fixed[name] for name in self._spec.params if name in own.fixed}
        rows = (
            tuple(own.row[at] if at in options else pick for at, pick in enumerate(call.row))
            for call in (*self._geometry.roomy[:12], *self._geometry.calls[:24])
        )
        return self._all(self.listed(row).setting(params) for row in dict.fromkeys(rows))

    def with_other_options(self, variant: Variant) -> Iterator[Variant]:
        for column in self._outlines.options():
            others = self._outlines.other_options(variant.outline, column)
            yield from self._all(other for other in others if other != variant.outline)

    def with_plainer_option(self, variant: Variant) -> Iterator[Variant]:
        """With an optional input left out, or a parameter at its default."""
        defaults = self._spec.definition.signature.defaults

        def options(call: Sample) -> int:
            given = (name for name, value in call.params.items() if value != defaults.get(name))
            return len({*given, *(operand.name for operand in call.operands)})

        others = self.with_other_options(variant)
        return (other for other in others if options(other.call) < options(variant.call))

    def with_neutral_parameter(self, variant: Variant) -> Iterator[Variant]:
        """With a number at 0 or 1, where it mostly has no effect."""
        numbers = self.numbers(variant)
        names = [spot for spot in numbers if spot[0] in variant.call.params]
        settings = ({s: n} for s in names for n in (0, 1) if numbers[s][0] <= n <= numbers[s][1])
        typed = (
            {s: type(self.value_at(variant, s))(n) for s, n in own.items()} for own in settings
        )
        return filter(None, (self.setting(variant, values) for values in typed))

    def with_one_entry(self, variant: Variant) -> Iterator[Variant]:
        """With each list of axes cut down to its first."""
        params = variant.call.params
        lists = (name for name in AXES if isinstance(params.get(name), tuple) and params[name][1:])
        return filter(None, (self.setting(variant, {(n,): params[n][:1]}) for n in lists))

    def sizes(self, variant: Variant) -> list[Spot]:
        return self._outlines.spots(variant.outline, least=0)

    def numbers(self, variant: Variant) -> dict[Spot, tuple[float, float]]:
        """The numbers that can be set, with their limits. A parameter stays within those listed."""
        found: dict[Spot, tuple[float, float]] = dict.fromkeys(self.sizes(variant), (1, self.room))
        for factor in self._spec.factors:
            for at, name in enumerate(factor.names if factor.is_param else ()):
                listed = [c[at] for c in factor.choices if type(c[at]) in (int, float)]
                if len(listed) > 1 and type(variant.call.params.get(name)) in (int, float):
                    found[name,] = min(listed), max(listed)
        return found

    def value_at(self, variant: Variant, spot: Spot) -> Any:
        params = variant.call.params
        return params[spot[0]] if spot[0] in params else variant.outline.at(spot)

    def setting(self, variant: Variant, values: dict[Spot, Any]) -> Variant | None:
        fixed = dict(variant.outline.fixed)
        for (name, *path), value in values.items():
            fixed[name] = _put(fixed.get(name), path, value)
        return self.made(Outline(variant.outline.row, fixed))

    def resized(self, variant: Variant, spot: Spot, size: Any) -> Variant | None:
        """Equal sizes follow if they have to, as in two operands that must match."""
        old = self.value_at(variant, spot)
        tied = [other for other in self.sizes(variant) if variant.outline.at(other) == old]
        # Where an operand's shape is written out, no condition of the spec ties it to the others.
        for spots in ([s for s in tied if s[0] != spot[0] and s[1:]], [spot]):
            if found := self.setting(variant, dict.fromkeys([spot, *spots], size)):
                return found
        return None

    def near(self, variant: Variant) -> Variant | None:
        """With one random change."""
        rng, spots, outline = self.rng, self.sizes(variant), variant.outline
        way = rng.random()
        if way < 0.3 and (columns := self._outlines.options()):
            return self.made(
                rng.choice([*self._outlines.other_options(outline, rng.choice(columns))])
            )
        if way < 0.45 or not spots:
            most = rng.choice([4, 1 << 30])
            others = [
                *self._outlines.other_sizes(outline, most),
                *self._outlines.fewer_axes(outline, False),
            ]
            return self.made(rng.choice(others)) if others else None
        spot, other = rng.choice(spots), rng.choice(spots)
        size, other_size = outline.at(spot), outline.at(other)
        if way < 0.55:
            return self._with_another_axis(variant, spot)
        if way < 0.62:
            return self.setting(variant, {spot: other_size, other: size})
        if way < 0.7:  # the product stays about the same
            return self.setting(variant, {spot: -(-size // 2), other: 2 * other_size})
        tile = rng.choice(_TILES)
        sizes = (size + 1, size - 1, size + tile, 2 * size, 2 * size + 1, 3 * size, size // 2)
        sizes += (-(-size // tile) * tile, rng.randint(1, 9), other_size)  # type: ignore[assignment]
        return self.resized(variant, spot, max(rng.choice(sizes), 1))

    def _with_another_axis(self, variant: Variant, spot: Spot) -> Variant | None:
        """A long axis moves to another place, or is split in two."""
        fixed, name = variant.outline.fixed, spot[0]
        if len(spot) != 2:
            return None
        size, at, old = variant.outline.at(spot), spot[1], fixed[name]
        parts = self.rng.choice([(2, size), (size, 2), (2, -(-size // 2)), (-(-size // 3), 3)])
        new = (*old[:at], *parts, *old[at + 1 :])
        alike = {other: new for other, value in fixed.items() if value == old}
        return self.made(variant.outline.setting(alike))


def _put(old: Any, path: Sequence[int], value: Any) -> Any:
    if not path:
        return value
    return tuple(_put(v, path[1:], value) if at == path[0] else v for at, v in enumerate(old))

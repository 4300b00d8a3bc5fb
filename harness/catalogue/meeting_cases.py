"""The group `triples`: triggers that meet, since many bugs need three things at once."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, islice
from typing import TypeVar

from harness.catalogue.axes import axes_of, elements_of, resized, with_room
from harness.catalogue.geometry import Call
from harness.catalogue.planner import Planner, rotated
from harness.catalogue.spec import Example
from harness.catalogue.values import found_in
from harness.core.sample import Sample
from harness.samples import covering
from harness.samples.broadcasting import BROADCAST_FORMS
from harness.samples.layouts import LAYOUTS
from harness.samples.state import STATE_USES, with_state
from harness.samples.variations import (
    GRAPH_USES,
    SCALED_COTANGENTS,
    keeping_values,
    with_layout,
    with_use,
)

T = TypeVar("T")

_MOST_TRIPLES = 120
# The group's cases, in the main dtype. Random samples fill what the other kinds leave.
_BUDGET, _LEAST_DRAWN = 50, 10
_DRAWN_SIZES = (2, 3, 4, 5, 6, 7, 8, 12, 16, 17, 24, 32, 33, 40, 64, 70, 128, 130, 200, 256, 300)
_MOST_DRAWN_ELEMENTS = 6_000
_EVERYDAY_LAYOUTS = ("padded", "swapped", "nested", "matrix_transposed", "narrowed")
_ON_SCALARS = ("equal", "singular", "all_zero", "negative")
_WIDE_INTEGERS = ("wide_integers", "one_wide_integer", "wide_products")


class MeetingPlanner(Planner):
    def triples(self) -> Iterator[Sample]:
        samples = [*self._further_choices(), *self._wide_integers()]
        if self.quick:
            return iter(self.few(samples, 2 * self.thorough + (self.dtype == "int64")))
        if self.thorough:
            samples += [*self._options(), *self._broadcasts(), *self._scalars()]
            samples += [
                *self._values_by_branch(),
                *self._unread_triangles(),
                *self._uses_by_branch(),
            ]
            count = max(_BUDGET - len(samples), _LEAST_DRAWN) * (5 if self.deep else 1)
        else:
            count = 2 if self.floating else 1
        return chain(samples, islice(self._drawn(4 * count), count))

    @cached_property
    def _random(self) -> random.Random:
        """Not of the run's seed, which changes the data but never which cases exist."""
        return random.Random(f"{self.spec.op} {self.dtype}")

    def _pick(self, items: Sequence[T]) -> T:
        # Python promises that `random()` alone gives the same stream in every release.
        return items[int(self._random.random() * len(items))]

    def _options(self) -> Iterator[Sample]:
        """Every three choices among sizes and parameters, such as padding, kernel and dilation."""
        geometry = self.geometry
        call = cache(geometry.call)
        if math.prod(geometry.widths) <= _MOST_TRIPLES:
            calls: Iterable[Call | None] = geometry.calls
        else:
            is_valid, most = lambda row: bool(call(row)), _MOST_TRIPLES * (5 if self.deep else 1)
            calls = map(
                call, covering.triples(geometry.widths, is_valid, self._random.random, most)
            )
        paired = {other.row for other in geometry.each_pair}
        return (self.plain(call) for call in calls if call and call.row not in paired)

    def _further_choices(self) -> Iterator[Sample]:
        """Each value under a spec's `also`, with every value of the other options."""
        geometry = self.geometry
        bases = [geometry.barest, *([] if self.quick else geometry.each_param)]
        for column, factor in enumerate(self.spec.factors):
            choices = list(enumerate(factor.every_choice))[
                len(factor.every_choice) - len(factor.also) :
            ]
            for at, values in self.some(choices, self.floating):
                room = 2 * max(found_in(values, int), default=0) + 3
                rows = dict.fromkeys((*c.row[:column], at, *c.row[column + 1 :]) for c in bases)
                calls = filter(None, (with_room(geometry, row, {}, room) for row in rows))
                samples = [self.plain(call) for call in islice(calls, 4 if self.thorough else 1)]
                yield from samples
                if self.thorough and not factor.is_param and at == choices[0][0]:
                    yield from self._as_images(samples[:1])

    def _as_images(self, samples: Iterable[Sample]) -> Iterator[Sample]:
        """Four axes are those of images and of heads, whose layouts have paths of their own."""
        for sample in (sample for sample in samples if len(sample.operands[0].shape) == 4):
            for layout in ("rotated", "swapped"):
                yield from with_layout(sample, layout)
                yield from with_use(sample, layout)

    def _broadcasts(self) -> Iterator[Sample]:
        """Of an op whose operands broadcast freely: every form, in both orders."""
        geometry, place = self.geometry, self.spec.place
        for factor in self.spec.factors if self.spec.settings.elementwise else ():
            # A spec shows that both sides may broadcast by listing such a pair.
            if len(factor.names) == 2 and ((3, 1), (1, 5)) in factor.choices:
                for at, form in enumerate(BROADCAST_FORMS):
                    example = Example(
                        place, dict(zip(factor.names, form, strict=True)), {}, {}, None, {}
                    )
                    bases = rotated([geometry.barest, *geometry.each_param], at)
                    calls = filter(None, (geometry.call(base.row, example) for base in bases))
                    yield from map(self.plain, islice(calls, 1))

    def _scalars(self) -> Iterator[Sample]:
        """Values and uses on 0-d operands, for which frameworks have paths of their own."""
        for call in self.geometry.zero_dim[:2]:
            sample = self.plain(call)
            for trigger in (name for name in _ON_SCALARS if name in self.triggers):
                yield from islice(self.with_values(sample, trigger), 1)
            for use in ("shared", "accumulate", "diamond"):
                yield from with_use(sample, use)

    def _values_by_branch(self) -> Iterator[Sample]:
        """The groups `values` and `special` have the plainest and the barest call."""
        if not self.spec.settings.elementwise:  # or those groups have every branch too
            for trigger in self.triggers:
                for call in self.geometry.each_branch:
                    valued = list(self.with_values(self.plain(call), trigger))
                    yield from valued if self.deep else valued[:1]

    def _unread_triangles(self) -> Iterator[Sample]:
        """Each combination of flags has a kernel of its own, which may read the wrong triangle."""
        if "unread_triangle" in self.triggers:
            for call in {repr(call.params): call for call in self.geometry.roomy}.values():
                yield from self.with_values(self.plain(call), "unread_triangle")

    def _uses_by_branch(self) -> Iterator[Sample]:
        for call in self.geometry.each_branch:
            sample = self.plain(call)
            yield from islice(with_use(sample, "subsets"), len(sample.operands) + 1)
            for use in ("shared", "accumulate", "large", "expanded"):
                yield from with_use(sample, use)
            for layout in rotated(_EVERYDAY_LAYOUTS, 2 * self.next_turn())[:2]:
                yield from islice(with_layout(sample, layout), 2)
        for call in (*self.geometry.each_branch, *self.geometry.each_param):
            yield from with_use(self.plain(call), "again")

    def _wide_integers(self) -> Iterator[Sample]:
        """Past what a float holds exactly, in each operand and in their products."""
        spec, geometry = self.spec, self.geometry
        if self.dtype not in ("int32", "int64") or "integer_limits" not in spec.values:
            return
        # Where the limits of the dtype would overflow, so may many wide values together.
        names = _WIDE_INTEGERS["integer_limits" in spec.skipped_values :]
        for at, call in enumerate([geometry.barest, *geometry.each_branch[:3]]):
            for name in names[: None if len(call.sizes) > 1 and not at else 1]:
                yield from self.with_values(self.plain(call), name)

    def _drawn(self, tries: int) -> Iterator[Sample]:
        """From the whole space: any options, middling sizes, and any values, layouts and use."""
        geometry, chance, triggers = self.geometry, self._random.random, self.triggers
        uses = ("subsets", "subsets", *GRAPH_USES, *SCALED_COTANGENTS[:2], "ones")
        for _ in range(tries):
            row = tuple([self._pick(range(width)) for width in geometry.widths])
            axes = [axis for axis in axes_of(geometry, row) if chance() < 0.5]
            sizing = {axis: axis.fitted(self._pick(_DRAWN_SIZES)) or axis.size for axis in axes}
            call = resized(geometry, row, sizing if self.long_triggers else {})
            if call is None or elements_of(call) > _MOST_DRAWN_ELEMENTS:
                call = geometry.call(row) or self._pick(geometry.calls)
            sample = self.at_length(call)
            if triggers and sample == self.plain(call) and chance() < 0.5:
                sample = self._one_of(self.with_values(sample, self._pick(triggers)), sample)
            is_ordinary = not any(operand.values for operand in sample.operands)
            while chance() < 0.5:
                sample = self._one_of(with_layout(sample, self._pick(LAYOUTS)), sample)
            if chance() < 0.1:
                sample = self._one_of(with_state(sample, self._pick(STATE_USES)), sample)
            elif chance() < 0.6:
                use = self._pick(uses if chance() < 0.6 else LAYOUTS)
                if is_ordinary or use not in SCALED_COTANGENTS:
                    sample = self._one_of(with_use(sample, use), sample)
            yield sample

    def _one_of(self, options: Iterable[Sample], otherwise: Sample) -> Sample:
        return self._pick(keeping_values(options) or [otherwise])

"""Calls at the sizes that reach a kernel's real code paths: one long axis, two, or all aligned."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from harness.catalogue.axes import Axis, Sizing, axes_of, elements_of, resized, with_room
from harness.catalogue.geometry import Call, Geometry
from harness.samples import covering

_MOST_BASES = 24
_WINDOW = 16  # an axis that stays below this is a kernel's, and is never aligned
# Past each count of elements, the other axes are cut to this size.
_CUTS = ((3, 4_096), (2, 12_000), (1, 50_000))
_MOST_ELEMENTS = 1 << 21
# Of the product of all axes, which is about the work in a matrix product or a convolution.
_MOST_WORK = 1 << 26


class Site(NamedTuple):
    """An ordinary call, and one of its axes."""

    base: Call
    axis: Axis


class Ladders:
    """`few` looks at only the plainest calls, which is much quicker to plan."""

    def __init__(self, geometry: Geometry, few: bool) -> None:
        self._geometry = geometry
        calls = [geometry.barest, geometry.plainest]
        if not few:
            calls += [*geometry.each_param, *geometry.each_pair[:_MOST_BASES]]
        calls = list({call.row: call for call in calls}.values())
        calls = [call for call in calls if not self._is_blind(call)] or calls
        self._bases = [call for call in calls if call.terms > 1] or calls
        # In any other op, a result has about as many elements as the product of all axes.
        self.computes = not (geometry.spec.settings.elementwise or geometry.spec.settings.exact)
        self._axes: dict[Call, list[Axis]] = {}

    @cached_property
    def roles(self) -> list[list[Site]]:
        """The sites of each role that an axis plays, such as the last one, which is summed.

        The first few sites of a role take every value of every option between them.
        """
        by_role: dict[Hashable, list[Site]] = defaultdict(list)
        for base in sorted(self._bases, key=_thinness):
            for axis in self.axes(base):
                by_role[self._role_of(Site(base, axis))].append(Site(base, axis))
        return [self._varied(sites) for sites in by_role.values()]

    @cached_property
    def varied_bases(self) -> list[Call]:
        """Calls that between them take every value of every option, and every form of operands."""
        bases = sorted(
            self._bases[1:], key=lambda base: (_thinness(base)[0], max(base.ranks, default=0))
        )
        bases = [base for base in (self._bases[0], *bases) if self.axes(base)]
        masks = covering.as_masks(map(self._traits, bases))
        rest = covering.cover([mask & ~masks[0] for mask in masks])
        return [bases[at] for at in dict.fromkeys([0, *rest])] if bases else []

    def axes(self, base: Call) -> list[Axis]:
        """Those that show in a shape. A form of the call may leave some sizes unused."""
        if base not in self._axes:
            self._axes[base] = [
                axis for axis in axes_of(self._geometry, base.row) if self._shows(base, axis)
            ]
        return self._axes[base]

    def is_summed(self, site: Site) -> bool:
        longer = self._longer(site)
        return bool(longer and longer.terms > site.base.terms)

    def stretched(self, site: Site, size: int) -> Call | None:
        """With one axis at this size, or next to it, and the others small."""
        base, axis = site
        is_square = axis.top < _WINDOW and size % 2  # as the usual windows are
        moved = (
            [other for other in self.axes(base) if other.top == axis.top] if is_square else [axis]
        )
        for length in dict.fromkeys(filter(None, map(axis.fitted, (size, size - 1)))):
            if call := self._among_small(base, dict.fromkeys(moved, length), 2 * length + 3):
                return call
        return None

    def crossed(self, long: int, other: int) -> Iterator[Call]:
        """With two long axes, for each two roles that meet in a call. The later has `long`."""
        seen: set[Hashable] = set()
        for base in self.varied_bases:
            axes = [axis for axis in self.axes(base) if not axis.is_batch]
            for first, second in combinations(axes, 2):
                roles = tuple(self._role_of(Site(base, axis)) for axis in (first, second))
                sums = any(self.is_summed(Site(base, axis)) for axis in (first, second))
                if roles in seen or first.top < other or second.top < long:
                    continue
                if sums or first.column != second.column or not seen:
                    sizing = {first: first.fitted(other), second: second.fitted(long)}
                    if call := self._among_small(base, sizing):
                        seen.add(roles)
                        yield call

    def batched(self, batch: int, long: int) -> Iterator[Call]:
        """With a large batch and one long axis, for each role of that one, the last first."""
        seen: set[Hashable] = set()
        for base in self.varied_bases:
            axes = self.axes(base)
            for outer in [axis for axis in axes if axis.is_batch][:1]:
                for axis in reversed(axes):
                    role = self._role_of(Site(base, axis))
                    if role not in seen and not axis.is_batch and axis.top >= long:
                        sizing = {outer: outer.fitted(batch), axis: axis.fitted(long)}
                        if call := self._among_small(base, sizing):
                            seen.add(role)
                            yield call

    def filled(
        self, base: Call, sizes: Sequence[int], most: int, batches: bool = False
    ) -> Call | None:
        """With all axes at once at these sizes, in turn, as far as `most` elements allow.

        Past that, the largest are halved down to 8, and then the outer ones are left as listed.
        """
        axes = [axis for axis in self.axes(base) if axis.top >= _WINDOW]
        axes = axes if batches else [axis for axis in axes if not axis.is_batch]
        axes.sort(key=lambda axis: (axis.is_batch, -(axis.place or 0)))
        sizing = {axis: axis.fitted(sizes[at % len(sizes)]) for at, axis in enumerate(axes)}
        while sizing and all(sizing.values()):
            is_light = math.prod(sizing.values()) <= (_MOST_WORK if self.computes else most)
            call = resized(self._geometry, base.row, sizing) if is_light else None
            if call and elements_of(call) <= most:
                return call
            largest = max(reversed(sizing), key=sizing.__getitem__)
            if sizing[largest] >= 16:
                sizing[largest] = largest.fitted(sizing[largest] // 16 * 8 + sizing[largest] % 8)
            else:
                sizing.popitem()
        return None

    def _among_small(self, base: Call, sizing: Sizing, room: int = 0) -> Call | None:
        """The other axes are over 1, where a wrong stride shows, and small if the call is large."""
        geometry, row = self._geometry, base.row
        others = {axis: axis.size for axis in self.axes(base) if axis not in sizing}
        lifted = {axis: axis.fitted(2) or 1 for axis, size in others.items() if size == 1}
        if call := resized(geometry, row, {**sizing, **lifted}):
            others |= lifted
        elif not (call := with_room(geometry, row, sizing, room) if room else None):
            return None
        for most, allowed in _CUTS:
            # The product of all axes stands for what no operand shows, such as attention's scores.
            work = math.prod([*sizing.values(), *others.values()])
            if max(elements_of(call), work // 2) > allowed:
                cut = {
                    axis: axis.fitted(min(size, most if axis.is_batch else max(most, 2))) or size
                    for axis, size in others.items()
                }
                if slim := resized(geometry, row, {**sizing, **cut}):
                    call, others = slim, cut
        return call if elements_of(call) <= _MOST_ELEMENTS else None

    def _is_blind(self, call: Call) -> bool:
        """Whether a factor is 0, as `alpha` may be, so that most of the work has no effect."""
        for factor, choice in zip(self._geometry.spec.factors, call.row, strict=False):
            listed = [values[0] for values in factor.choices if type(values[0]) in (int, float)]
            is_axis = any(type(value) is int and value == -1 for value in listed)
            value = factor.every_choice[choice][0]
            if factor.is_param and listed and not is_axis and value == 0 != listed[0]:
                return True
        return False

    def _shows(self, base: Call, axis: Axis) -> bool:
        call = self._longer(Site(base, axis))
        return call is None or [s for *_, s in call.shapes] != [s for *_, s in base.shapes]

    def _longer(self, site: Site) -> Call | None:
        return resized(self._geometry, site.base.row, {site.axis: 2 * site.axis.size})

    def _role_of(self, site: Site) -> Hashable:
        axis = site.axis
        if axis.place is None:
            return axis.column
        return axis.column, axis.place == -1, self.is_summed(site)

    def _traits(self, base: Call) -> list[Hashable]:
        """Its options, and its choices among the sizes that are not plain numbers."""
        factors = self._geometry.spec.factors
        numbers = {axis.column for axis in self.axes(base)}
        numbers |= {
            column
            for column, factor in enumerate(factors)
            if not factor.is_param and all(type(choice[0]) is int for choice in factor.choices)
        }
        return [base.ranks, *(pick for pick in enumerate(base.row) if pick[0] not in numbers)]

    def _varied(self, sites: list[Site]) -> list[Site]:
        traits = ([*self._traits(base), axis.names, ("place", axis.place)] for base, axis in sites)
        first = covering.cover(covering.as_masks(traits))
        return [sites[at] for at in dict.fromkeys([*first, *range(len(sites))])]


def _thinness(call: Call) -> tuple[bool, int]:
    """A second axis longer than 1 shows a wrong stride. Beyond that, smaller is cheaper."""
    return sum(size > 1 for size in call.shapes[0][2]) < 2, elements_of(call)


shared_ladders = lru_cache(maxsize=4)(Ladders)

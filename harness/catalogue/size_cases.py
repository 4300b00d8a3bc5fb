"""The group `sizes`: an op at the sizes of real models, and where its kernels change their ways."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import chain, islice

from harness.catalogue.axes import elements_of
from harness.catalogue.geometry import Call
from harness.catalogue.ladders import Ladders, Site, shared_ladders
from harness.catalogue.planner import Planner, rotated
from harness.core.dtypes import HALVES
from harness.core.sample import Sample
from harness.samples.sizes import is_aligned, ladder, real_widths
from harness.samples.variations import with_layout, with_use

_HIDDEN = 16_384  # no model has a longer axis, but for its vocabulary
_SEQUENCE, _WIDEST_HEAD = 4_096, 256
_ACROSS_TILES = ("nan_last", "masked_start", "ties", "offset", "wide", "negative")
_TUNED_LAYOUTS = ("transposed", "matrix_transposed", "rotated", "swapped", "padded")
_TILES = 70_000  # elements: room for several tiles along two axes


class SizePlanner(Planner):
    @property
    def ladders(self) -> Ladders:
        return shared_ladders(self.geometry, self.quick)

    def sizes(self) -> Iterator[Sample]:
        if not self.long_triggers:
            return
        if self.quick:
            calls = self._one_of_each() if self.thorough else ()
        else:
            calls = [*self._one_long_axis(), *self._all_aligned(), *self._two_long_axes()]
            calls += self._outer_axes() if self.thorough else ()
        yield from map(self._with_data, filter(None, calls))
        if self.dtype in HALVES and not self.quick:
            yield from self._long_sums()
            yield from self._long_broadcasts()
        if self.thorough and not self.quick:
            yield from self._values_across_tiles()
        if (self.thorough or self.dtype in HALVES) and not self.quick:
            yield from self._tuned_paths()

    def _values_across_tiles(self) -> Iterator[Sample]:
        """Partial results are merged between tiles, and special values must survive that."""
        ladders = self.ladders
        summed = [sites for sites in ladders.roles if ladders.is_summed(sites[0])]
        for trigger in (name for name in _ACROSS_TILES if name in self.triggers):
            for sites in summed[-2:] if self.at_length_is_ordinary else ():
                if call := self._stretched(rotated(sites, self.next_turn()), 1_030):
                    yield from islice(self.with_values(self.plain(call), trigger), 1)

    def _tuned_paths(self) -> Iterator[Sample]:
        """At aligned sizes, a kernel has a path for each layout, and one for inference."""
        for base in self.ladders.varied_bases[:1]:
            if call := self.ladders.filled(base, (32, 16), _TILES // 16):
                sample = self.at_length(call)
                laid_out = [with_layout(sample, layout) for layout in _TUNED_LAYOUTS]
                yield from self.some(chain(*laid_out), 2 * self.ladders.computes)
                yield from self.some(with_use(sample, "subsets"), self.ladders.computes)

    def _one_of_each(self) -> Iterable[Call | None]:
        ladders = self.ladders
        calls = [ladders.filled(base, [16], 5_000) for base in ladders.varied_bases[:1]]
        return calls + [ladders.stretched(sites[0], 515) for sites in ladders.roles]

    def _one_long_axis(self) -> Iterator[Call | None]:
        roles = self.ladders.roles
        for number, sites in enumerate(roles if self.floating else self.some(roles, 3)):
            turns = rotated(sites, 0 if self.thorough else self.next_turn() + number)
            for at, size in enumerate(self._rungs(sites[0])):
                yield (call := self._stretched(rotated(turns, at), size))
                if self.thorough and call and _is_multiplied(call, size):
                    others = (self.ladders.stretched(site, size) for site in sites[:12])
                    yield next((c for c in others if c and not _is_multiplied(c, size)), None)

    def _rungs(self, site: Site) -> list[int]:
        top, place = site.axis.top, site.axis.place
        if self.deep:
            return [*ladder(top), *real_widths(top)]
        # Kernels are specialised for the axis that they sum or vectorise, and loop over the rest.
        is_summed = self.ladders.is_summed(site)
        is_inner = place is None or is_summed or (place == -1 and not self.ladders.computes)
        is_vocabulary = place is None or (place == -1 and is_summed)
        if self.thorough:
            sizes = ladder(top if is_vocabulary else min(top, _HIDDEN))
            if not is_inner:
                return [size for at, size in enumerate(sizes) if at % 4 in (0, 3)]
            return sizes + (
                real_widths(top) if top <= _WIDEST_HEAD else self.few(real_widths(top), 2)
            )
        sizes = ladder(min(top, _HIDDEN if is_inner else _SEQUENCE))[:2]
        if self.dtype not in HALVES or not is_inner:
            return self.few(sizes, 1)
        # Half types have the tuned kernels, with a path for each width of a head.
        return sizes + [size for size in (128, 64) if size < top <= _WIDEST_HEAD]

    def _stretched(self, sites: list[Site], size: int) -> Call | None:
        """At the first site where that is valid and not needlessly large."""
        calls: list[Call] = []
        if is_aligned(size) and sites[0].axis.place is None:  # tuned kernels take equal widths
            sites = sorted(sites, key=lambda site: -len(site.axis.names))
        for site in sites[:6]:
            if call := self.ladders.stretched(site, size):
                calls.append(call)
                if elements_of(call) <= max(10_000, 3 * size):
                    break
        return min(calls, key=elements_of, default=None)

    def _all_aligned(self) -> Iterator[Call | None]:
        ladders, bases = self.ladders, self.ladders.varied_bases
        if not bases:
            return
        is_tuned = self.thorough or (self.dtype in HALVES and ladders.computes)
        bases = bases if ladders.computes or self.deep else bases[:3]
        for at, base in enumerate(self.some(bases, 1 + is_tuned)):
            sizes = [(64,), (32, 16, 48), (32,), (128,)][(at + self.turn) % 4]
            yield ladders.filled(base, sizes, _TILES // 4)
        if is_tuned:
            fullest = max(bases, key=lambda base: len(ladders.axes(base)))
            yield ladders.filled(fullest, (16,), _TILES, batches=True)
            yield ladders.filled(bases[0], (8, 24, 40), _TILES // 4, batches=self.thorough)
            yield from (ladders.filled(bases[0], [size], _TILES // 2) for size in (128, 64))
        if self.thorough and ladders.computes:
            # Several tiles along every axis, with none left over and with some.
            yield ladders.filled(bases[0], [256], _TILES)
            yield from (ladders.filled(base, (131, 259, 133), _TILES) for base in bases[:3])

    def _outer_axes(self) -> Iterator[Call | None]:
        """Batches, heads and channels share a ladder, but each has a loop or a grid of its own."""
        places: dict[Hashable, list[Site]] = defaultdict(list)
        for site in chain(*self.ladders.roles):
            if site.axis.is_batch:
                places[site.axis.column, site.axis.place].append(site)
        for sites in places.values():
            yield from (self._stretched(sites, size) for size in (259, 128))
        yield from islice(self.ladders.batched(131, 259), None if self.deep else 2)

    def _two_long_axes(self) -> Iterator[Call]:
        ladders, tiles_both = self.ladders, self.ladders.computes
        if self.thorough:
            squares = [*ladders.crossed(1_030, 1_027)] if tiles_both or self.deep else []
            yield from self.few(squares, 3) or islice(ladders.crossed(517, 515), 1)
            yield from islice(ladders.crossed(66, 65), 3 * tiles_both)
            for long, other in ((4_099, 66), (66, 4_099))[: 2 * tiles_both]:
                yield from self.few(ladders.crossed(long, other), 3 if self.deep else 1)
        elif self.dtype in HALVES and tiles_both:
            yield from self.few(ladders.crossed(256, 256), 1)

    def _with_data(self, call: Call) -> Sample:
        """Exact sums show a lost tail at an unaligned size. Ordinary values show the most else."""
        sample, names = self.at_length(call), self.long_triggers
        longest = max((size for *_, shape in call.shapes for size in shape), default=0)
        # In an op of several steps, such as softmax, the large ends would drown all else.
        is_plain_sum = "counting" in names and not self.spec.definition.formula
        if is_plain_sum and call.terms > 2_000 and not is_aligned(longest):
            return next(self.with_values(sample, "counting"), sample)
        return sample

    def _long_sums(self) -> Iterator[Sample]:
        """Sums of one sign, forward and backward, which a half-precision accumulator loses."""
        adds = "same_sign" in self.long_triggers
        for sites in self.ladders.roles if len(self.spec.inputs) > 1 or adds else ():
            call = self._stretched(sites, 2 * _HIDDEN)
            if call is None or elements_of(call) < 1_000:
                continue
            sample = self.at_length(call)
            if adds:
                sample = next(self.with_values(sample, "same_sign"), sample)
            if call.terms >= 1_000:
                yield from islice(self.with_values(sample, "absorbing"), 2 * adds)
            elif sample.has_gradients and min(call.sizes) < 100:
                yield self._absorbing_backward(sample)

    def _absorbing_backward(self, sample: Sample) -> Sample:
        """With operands of one sign, or the small terms would cancel before they were lost."""
        if self.at_length_is_ordinary:
            sample = next(self.with_values(sample, "same_sign"), sample)
        return sample.but(cotangent="absorbing")

    def _long_broadcasts(self) -> Iterator[Sample]:
        """The gradient of an operand that is broadcast, as a bias is, sums over all the rows."""
        calls = self.geometry.calls if self.spec.settings.elementwise else ()
        repeated = {
            declared.name
            for call in calls
            for declared, _, shape in call.shapes
            if 1 < math.prod(shape) < max(call.sizes)
        }
        alike = [call for call in calls if min(call.sizes) == max(call.sizes) > 1]
        if repeated and alike and self.at_length_is_ordinary:
            sample = self.plain(max(alike, key=lambda call: len(call.sizes)))
            rows = sample.with_operands(range(len(sample.operands)), shape=(_SEQUENCE, 4))
            for at, operand in enumerate(rows.operands):
                if operand.grad and operand.name in repeated:
                    yield self._absorbing_backward(rows.with_operands([at], shape=(4,)))


def _is_multiplied(call: Call, size: int) -> bool:
    """Whether an operand's axis is a multiple of the size, as the channels of groups are."""
    return any(n > size and n % size == 0 for *_, shape in call.shapes for n in shape)

"""The group `complex`: a share of an op's cases, for a complex dtype that is not its main one.

A complex kernel mostly shares its loops with the real one. What is its own is the arithmetic, the
conjugates in its gradient, the size of an element, and promotion.
"""

from collections.abc import Iterator
from itertools import islice

from harness.catalogue.planner import Planner, rotated
from harness.catalogue.samples import with_literal_values, with_setting
from harness.core.dtypes import COMPLEX, real_of
from harness.core.sample import Sample
from harness.core.transform import SECOND_GRADIENT
from harness.samples.layouts import LAYOUTS
from harness.samples.values import TRIGGERS
from harness.samples.variations import USES, data_positions, with_dtype, with_layout, with_use

_MOST_ELEMENTS = 5_000
_ON_AN_AXIS = ("real_axis", "imaginary_axis")
# The real dtypes that a complex tensor meets. The wider float makes it complex128.
_MET = {"complex64": ("float32", "float64", "int64", "complex128"), "complex128": ("float32",)}


class ComplexPlanner(Planner):
    @property
    def _is_first(self) -> bool:
        """complex64 gets most cases, and complex128 those that depend on the precision."""
        return self.deep or self.dtype == "complex64"

    def _count(self, at_quick: int, at_full: int) -> int:
        if self.deep:
            return 10 * at_full
        count = at_quick if self.quick else at_full
        return count if self._is_first else count // 3

    def complex(self) -> Iterator[Sample]:
        self.turn += sum(map(ord, self.spec.op))  # so that the ops take turns at what they skip
        yield from self._calls()
        yield from self._values()
        yield from self._uses()
        yield from self._mixed()
        settings = self.spec.settings
        # Only a loss that is blind to free phases has a gradient, and that gradient is not blind.
        twice = settings.backward and settings.second_order and not settings.free_phases
        if twice and settings.complex_gradients != "none" and self._count(1, 3):
            yield self.plain(self.geometry.barest).but(transform=SECOND_GRADIENT)
        for example in self.spec.examples:
            if example.setting.dtype == self.dtype and not example.why:
                sample = self.plain(self.geometry.example_call(example))
                yield with_setting(with_literal_values(sample, example), example)

    def _calls(self) -> Iterator[Sample]:
        geometry = self.geometry
        calls = [geometry.barest, *geometry.each_param[: self._count(3, 36)]]
        if not self.quick:
            calls += self.few(geometry.each_value(self.turn), self._count(0, 6))
            calls += [*geometry.zero_dim[:1], *geometry.unequal_ranks[:1]] * self._is_first
            calls += [empty[0] for empty in self.few(geometry.empty, self._count(0, 1))]
        yield from map(self.plain, calls)
        if self.long_triggers and not self.quick:
            long = [calls[0] for calls in geometry.long if max(calls[0].sizes) <= _MOST_ELEMENTS]
            yield from map(self.at_length, self.few(long, self._count(0, 1)))

    def _values(self) -> Iterator[Sample]:
        geometry, settings = self.geometry, self.spec.settings
        own = [name for name in self.triggers if not TRIGGERS[name].for_floats]
        others = [name for name in self.triggers if name not in own]
        # Cuts and ranges are a matter of elementwise arithmetic. Other ops take turns at them.
        computes = settings.elementwise
        if not computes:
            own, others = [], [*own, *others]
        elif self.quick and not self._is_first:
            own = [name for name in own if TRIGGERS[name].kind in ("large", "tiny")]
        sample = self.plain(geometry.barest)
        for trigger in own:
            found = list(self.with_values(sample, trigger))
            is_of_range = TRIGGERS[trigger].kind in ("large", "tiny") and not self.quick
            yield from found if is_of_range else found[: self._count(1, 3) or 1]
        for trigger in rotated(others, self.next_turn())[: self._count(2, 9)]:
            yield from self.few(self.with_values(sample, trigger), 1)
        has_cuts = computes and settings.backward and self._is_first and not self.quick
        for call in geometry.each_param if has_cuts else ():
            for trigger in filter(own.__contains__, _ON_AN_AXIS):
                yield from islice(self.with_values(self.plain(call), trigger), 1)

    def _uses(self) -> Iterator[Sample]:
        geometry = self.geometry
        sample = self.plain(geometry.barest if self.quick else geometry.plainest)
        for aspect, names in ((with_layout, LAYOUTS), (with_use, (*USES, "accumulate"))):
            found = (self.few(aspect(sample, name), 1) for name in rotated(names, self.next_turn()))
            for samples in islice(filter(None, found), self._count(aspect is with_layout, 3)):
                yield from samples

    def _mixed(self) -> Iterator[Sample]:
        """Real operands beside complex ones, and Python numbers of both sorts."""
        sample, real = self.plain(self.geometry.barest), real_of(self.dtype)
        data = data_positions(sample)
        may_be_numbers = {given.name for given in self.spec.inputs if given.options.scalar}
        mixed = []
        for at in data:
            rest = sample
            for other in (other for other in data if other != at):
                rest = with_dtype(rest, other, real)
            if sample.operands[at].name in may_be_numbers:
                mixed += [with_dtype(sample, at, kind, True) for kind in ("complex128", "float64")]
                if self.spec.settings.promotes:
                    mixed.append(with_dtype(rest, at, "complex128", scalar=True))
            if self.spec.settings.promotes and len(data) > 1:
                met = [name for name in _MET[self.dtype] if name in self.spec.settings.dtypes]
                mixed += [with_dtype(sample, at, name) for name in met]
                if self.spec.settings.elementwise:
                    # A 0-d complex128 makes a float32 tensor complex, but no wider.
                    mixed.append(with_dtype(rest, at, "complex128").with_operands([at], shape=()))
        for sample in self.few(mixed, self._count(3, 18)):
            reals = [at for at in data if sample.operands[at].dtype not in COMPLEX]
            is_unmixed = self.spec.settings.complex_gradients == "unmixed"
            yield sample.with_operands(reals * is_unmixed, grad=False)

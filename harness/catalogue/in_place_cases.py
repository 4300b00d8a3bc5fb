"""The group `in_place`: the in-place form of each op that has one in torch."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain, islice

from harness.adapters.in_place import IN_PLACE_OPS, KEEPING_INTEGERS
from harness.catalogue.geometry import Call
from harness.catalogue.planner import Planner, rotated
from harness.catalogue.spec import Spec
from harness.core import dtypes
from harness.core.sample import Sample
from harness.samples.in_place import (
    IN_PLACE,
    ON_A_VIEW,
    ON_ITSELF,
    OVERWRITING,
    VIEW_LAYOUTS,
    can_be_in_place,
    twin_of,
)
from harness.samples.layouts import suits
from harness.samples.variations import data_positions, with_dtype, with_layout

# An in-place backward often works from the result, and so has other kinks and limits.
_TRIGGERS = ("singular", "negative", "equal", "wide", "nan_last")
# The dtypes of an operand whose result the target must hold in its own.
_BESIDE = {
    **dict.fromkeys(dtypes.HALVES, ("float32",)),
    "float32": ("float64", "int64"),
    "int32": ("int64",),
}
_MOST_MODES, _MOST_SHAPES = 16, 6


def in_place_dtypes(spec: Spec) -> list[str]:
    if spec.op not in IN_PLACE_OPS or spec.expr or spec.randomness:
        return []
    integers = (*dtypes.INTEGERS, "bool") if spec.op in KEEPING_INTEGERS else ()
    return [name for name in spec.settings.dtypes if name in (*dtypes.FLOATS, *integers)]


def _options(sample: Sample) -> Hashable:
    return repr(sample.params), len(sample.operands)


def _shapes(sample: Sample) -> Hashable:
    return tuple(operand.shape for operand in sample.operands)


def _one_for_each(trait: Callable[[Sample], Hashable], samples: Iterable[Sample]) -> list[Sample]:
    firsts: dict[Hashable, Sample] = {}
    for sample in samples:
        firsts.setdefault(trait(sample), sample)
    return list(firsts.values())


class InPlacePlanner(Planner):
    def in_place(self) -> Iterator[Sample]:
        geometry, is_whole = self.geometry, self.thorough and not self.quick
        if self.quick and not (self.thorough or self.dtype in _BESIDE):
            return
        calls = [geometry.barest, *geometry.each_param, *geometry.roomy[:40]]
        fitting = self._fitting(calls) or self._fitting(geometry.calls)
        every_mode = _one_for_each(_options, fitting)[:_MOST_MODES]
        modes = every_mode[: None if is_whole else 1]
        yield from modes
        yield from self._promoted(every_mode[: 1 if self.quick else None])
        if self.quick and not self.thorough:
            return
        yield from self._on_views(fitting, modes, is_whole)
        yield from self._on_itself(fitting, _MOST_MODES if is_whole else 1)
        if not self.thorough:
            return
        for sample in (sample for sample in modes if sample.has_gradients):
            yield from (sample.but(use=use) for use in OVERWRITING if use != ON_ITSELF)
        shaped = _one_for_each(_shapes, self._fitting(geometry.one_at_a_time))
        if self.quick:
            yield from islice((each for each in shaped if not twin_of(each.operands)), 1)
            return
        yield from shaped[:_MOST_SHAPES]
        yield from self._fitting(calls[0] for calls in (*geometry.empty[:1], *geometry.long[:1]))
        yield from self._with_triggers(modes)

    def _fitting(self, calls: Iterable[Call]) -> list[Sample]:
        samples = (self.at_length(call).but(use=IN_PLACE) for call in calls)
        return [each for each in samples if can_be_in_place(each, self.spec.settings.elementwise)]

    def _on_views(
        self, fitting: list[Sample], modes: list[Sample], is_whole: bool
    ) -> Iterator[Sample]:
        """Each layout in some call, and then each mode with gaps between the target's elements."""
        layouts = VIEW_LAYOUTS if is_whole else self.few(VIEW_LAYOUTS[:3], 1)
        tries = [(name, rotated(fitting, self.next_turn() * is_whole)) for name in layouts]
        tries += [("stepped", [sample]) for sample in modes * is_whole]
        for layout, samples in tries:
            suited = (each for each in samples if suits(layout, each.operands[0].shape))
            for sample in islice(suited, 1):
                yield sample.with_operands([0], layout=layout).but(use=ON_A_VIEW)

    def _on_itself(self, samples: Iterable[Sample], most: int) -> list[Sample]:
        """With each operand that can be the target in turn, since a kernel reads them in order."""
        twinned = [
            sample.with_operands([at], grad=False).but(use=ON_ITSELF)
            for sample in (samples if self.spec.settings.elementwise else ())
            if (at := twin_of(sample.operands))
        ]
        return _one_for_each(lambda s: (_options(s), twin_of(s.operands)), twinned)[:most]

    def _promoted(self, samples: Iterable[Sample]) -> Iterator[Sample]:
        settings = self.spec.settings
        numbers = {declared.name for declared in self.spec.inputs if declared.options.scalar}
        for sample in samples:
            for at in data_positions(sample)[1:]:
                for dtype in _BESIDE.get(self.dtype, ()) if settings.promotes else ():
                    if dtype in settings.dtypes:
                        yield with_dtype(sample, at, dtype)
                if sample.operands[at].name in numbers and self.thorough:
                    yield with_dtype(sample, at, "float64" if self.floating else "int64", True)

    def _with_triggers(self, modes: list[Sample]) -> Iterator[Sample]:
        for trigger in (name for name in _TRIGGERS if name in self.triggers):
            for sample in modes if trigger == "singular" or self.deep else self.few(modes, 1):
                yield from islice(self.with_values(sample, trigger), 1)
        laid_out = chain(*(with_layout(each, "transposed") for each in modes[:1]))
        yield from (each for each in laid_out if not each.operands[0].layout)

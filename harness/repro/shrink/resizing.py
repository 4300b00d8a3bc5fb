"""The shrinker's pass over sizes and parameters, within the calls that a spec allows."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from harness.catalogue.geometry import Call
from harness.catalogue.samples import domains_of
from harness.catalogue.spec import Spec
from harness.core.dtypes import Array
from harness.core.errors import HarnessError
from harness.core.sample import Operand, Sample
from harness.repro.shrink.cropping import CROPS, within_reach
from harness.repro.shrink.outline import Outline, Outlines, Spot
from harness.repro.shrink.shrinker import Shrinker
from harness.samples.data import with_arrays

_TRIED_IN_TURN = 8  # sizes up to this; longer ones are bisected


class Resizer:
    def __init__(self, spec: Spec, example: Sample) -> None:
        self._spec, self._example = spec, example
        self._crops = list(CROPS)
        # The operands whose values are what makes the call invalid.
        self.kept = set(reason.values if (reason := spec.reason_for(example.invalid)) else ())

    @cached_property
    def _outlines(self) -> Outlines:
        return Outlines(self._spec, self._example)

    @cached_property
    def _outline(self) -> Outline:
        """Of the best sample so far."""
        return self._outlines.start

    def __call__(self, shrinker: Shrinker) -> None:
        self._shrinker, outlines = shrinker, self._outlines
        for size in (1, 2, 3):
            if self._try(self._outline.lowered(outlines.spots(self._outline), size)):
                break
        for column in outlines.options():
            self._try_cheapest(outlines.other_options(self._outline, column))
        for knob in outlines.knobs(self._outline):
            self._lower(knob)
        while any(map(self._try, outlines.fewer_axes(self._outline))):
            pass
        self._try_cheapest(outlines.other_sizes(self._outline, 2))

    def _lower(self, knob: Sequence[Spot]) -> None:
        def fails_at(size: int) -> bool:
            return self._try(self._outline.lowered(knob, size))

        failing = max(map(self._outline.at, knob))
        passing = failing - 1 if failing <= _TRIED_IN_TURN else 4
        if any(map(fails_at, range(1, passing + 1))):
            return
        while failing - passing > 1:
            middle = (passing + failing) // 2
            passing, failing = (passing, middle) if fails_at(middle) else (middle, failing)

    def _try_cheapest(self, candidates: Iterable[Outline]) -> None:
        outlines = self._outlines
        calls = [(call, outline) for outline in candidates if (call := outlines.call(outline))]
        calls.sort(key=lambda pair: outlines.cost(pair[0]))
        any(self._try(outline) for _, outline in calls)

    def _try(self, outline: Outline) -> bool:
        outlines = self._outlines
        call, now = outlines.call(outline), outlines.call(self._outline, checked=False)
        if not call or not now or outlines.cost(call) >= outlines.cost(now):
            return False
        with suppress(HarnessError):  # an expression of the spec that has no value at this size
            if any(map(self._shrinker.accepts, self._resized(call))):
                self._outline = outline
                return True
        return False

    def _resized(self, call: Call) -> Iterator[Sample]:
        """The sample in the shapes of `call`, with its data cropped in each way, then redrawn."""
        assert self._shrinker.best is not None
        sample, problem = self._shrinker.best
        old: dict[object, tuple[Operand, Array]] = {}
        for operand, array in zip(sample.operands, self._shrinker.arrays, strict=True):
            old[operand.name, operand.slot] = old[operand.name] = operand, array
        if any(declared.name not in old for declared, _, _ in call.shapes):
            return
        domains, operands, arrays = domains_of(self._spec, call.names), [], []
        for declared, slot, shape in call.shapes:
            operand, array = old.get((declared.name, slot), old[declared.name])
            # A 0-d or an empty tensor meets faults of its own.
            if (operand.shape and not shape) or (0 in shape and 0 not in operand.shape):
                return
            operands.append(operand._replace(slot=slot, shape=shape, domain=domains[operand.name]))
            arrays.append(array)
        sample = sample.but(params=call.params, terms=call.terms, names=call.names)
        sample = sample.but(operands=tuple(operands))
        worst = problem["worst"]["index"] if "worst" in problem else ()
        for crop in list(self._crops):
            cropped = [
                self._fitted(operand, crop(array, operand.shape, worst)) if array.size else None
                for operand, array in zip(operands, arrays, strict=True)
            ]
            self._crops.sort(key=lambda other: other is not crop)  # if it works, it is next first
            yield with_arrays(sample, cropped)
            if sample.invalid:
                return
        self._crops = list(CROPS)
        yield with_arrays(sample, [None] * len(operands))

    def _fitted(self, operand: Operand, array: Array) -> Array | None:
        is_index = operand.domain.kind == "index" and operand.name not in self.kept
        return within_reach(array, operand.domain) if is_index else array

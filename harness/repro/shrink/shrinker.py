"""Finds the least case that still fails in the same way."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised, seconds_exceeded
from harness.catalogue.geometry import Call
from harness.catalogue.spec import Spec
from harness.checking.checker import Checker, make_job, quiet
from harness.core.dtypes import Array
from harness.core.errors import HarnessError
from harness.core.results import Problem
from harness.core.sample import Case, Operand
from harness.repro.shrink import simple_values
from harness.repro.shrink.cropping import CROPS, within_reach
from harness.repro.shrink.outline import Outline, Outlines, Spot
from harness.repro.shrink.same_failure import matching, without_numbers
from harness.samples.data import make_leaves
from harness.samples.layouts import suits, viewed
from harness.samples.variations import Variations, changed

_MOST_ROUNDS = 6
_TRIED_IN_TURN = 8  # sizes up to this; longer ones are bisected


class Shrunk(NamedTuple):
    case: Case
    problem: Problem  # as this case shows it


class _OutOfTime(Exception):
    pass


def with_arrays(case: Case, arrays: Sequence[Array | None]) -> Case:
    """Literal values, which no longer follow from the case's id. None has them drawn."""
    operands = (
        one._replace(literal=array.tolist() if array is not None and array.size else None)
        for one, array in zip(case.operands, arrays, strict=True)
    )
    return replace(case, operands=tuple(operands))


def arrays_of(spec: Spec, case: Case) -> list[Array]:
    """The operands as the op sees them."""
    arrays = [viewed(leaf.stored, leaf.view) for leaf in make_leaves(spec, case)]
    if case.use == "shared":
        first, second = [at for at, one in enumerate(case.operands) if one.grad][:2]
        arrays[second] = arrays[first]
    return arrays


class Shrinker:
    """Greedy. It can be run again with more time, and then repeats no trial."""

    def __init__(self, checker: Checker, spec: Spec, case: Case, problem: Problem) -> None:
        self.best: Shrunk | None = None
        self.is_done = self.did_not_recur = False
        self._checker, self._spec, self._problem = checker, spec, problem
        self._case, self._seen = case, problem
        self._inputs = {one.name: one for one in spec.inputs}
        self._variations = Variations(spec, case.group, case.dtype, case.seed)
        self._tried: set[str] = set()
        self._crops = list(CROPS)
        # What the next trial may take. A hang is suffered in forward and in the whole call.
        self._seconds_a_trial = 2 * (seconds_exceeded(problem) or 0)

    def run(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self.is_done = True  # unless time runs out: a trial that raises is not made again
        try:
            with quiet():
                if self.best or self._begin():
                    any(self._round_changes_nothing() for _ in range(_MOST_ROUNDS))
        except _OutOfTime:
            self.is_done = False

    def _round_changes_nothing(self) -> bool:
        before = self.best
        self._drop_triggers()
        if self._refusal or not self._case.invalid:
            self._shrink_call()
        self._simplify_values()
        return self.best is before

    def _begin(self) -> bool:
        self._refusal = self._refusal_of(self._case)
        if not self._accepts(self._case):
            self.did_not_recur = True
            return False
        self._outlines = Outlines(self._spec, self._case)
        self._outline = self._outlines.start
        return True

    def _refusal_of(self, case: Case) -> str:
        """For an invalid call, why the reference refuses it. That must not change."""
        try:
            if case.invalid:
                self._checker.sides.reference.forward(
                    make_job(self._spec, case)._replace(seed=None)
                )
        except (Raised, Unsupported) as error:
            return without_numbers(str(error))
        return ""

    def _accepts(self, case: Case) -> bool:
        """Whether the case fails in the same way. If so, it is the best from now on."""
        if case.digest in self._tried or not self._is_sound(case):
            return False
        started = time.monotonic()
        if started + self._seconds_a_trial >= self._deadline:
            raise _OutOfTime
        self._tried.add(case.digest)
        try:
            is_alike = self._refusal_of(case) == self._refusal
            seen = is_alike and matching(self._checker.check(self._spec, case), self._problem)
        except HarnessError:  # the reference refuses the call
            return False
        if not seen:
            return False
        if seen["kind"] == "crash":
            self._seconds_a_trial = time.monotonic() - started
        self._case, self._seen, self.best = case, seen, Shrunk(case, seen)
        self._arrays = arrays_of(self._spec, case)
        return True

    def _is_sound(self, case: Case) -> bool:
        pair = [(one.shape, one.layout, one.dtype) for one in case.operands if one.grad][:2]
        return (
            self._variations.is_safe(case)
            and self._checker.can_judge(case)
            and all(suits(one.layout, one.shape) for one in case.operands if one.layout)
            and (case.use != "shared" or (len(pair) == 2 and pair[0] == pair[1]))
        )

    def _try(self, case: Case) -> bool:
        return case != self._case and self._accepts(with_arrays(case, self._arrays))

    def _drop_triggers(self) -> None:
        everything = list(range(len(self._case.operands)))
        if self._problem["phase"] == "forward" and not self._case.invalid:
            plain = replace(self._case, use="", cotangent="", cotangent_values=())
            self._try(changed(plain, everything, grad=False))
        if not self._case.use.startswith("grad_of") and self._problem["phase"] != "second_order":
            self._try(replace(self._case, use=""))
        if self._case.cotangent != "ones":
            self._try(replace(self._case, cotangent=""))
        for at in everything:
            self._try(changed(self._case, [at], layout=""))

    def _shrink_call(self) -> None:
        outlines = self._outlines
        for size in (1, 2, 3):
            if self._try_outline(self._outline.lowered(outlines.spots(self._outline), size)):
                break
        for column in outlines.options():
            self._try_cheapest(outlines.other_options(self._outline, column))
        for knob in outlines.knobs(self._outline):
            self._lower(knob)
        while any(map(self._try_outline, outlines.fewer_axes(self._outline))):
            pass
        self._try_cheapest(outlines.other_sizes(self._outline, 2))

    def _lower(self, knob: Sequence[Spot]) -> None:
        def fails_at(size: int) -> bool:
            return self._try_outline(self._outline.lowered(knob, size))

        failing = max(map(self._outline.at, knob))
        passing = failing - 1 if failing <= _TRIED_IN_TURN else 4
        if any(map(fails_at, range(1, passing + 1))):
            return
        while failing - passing > 1:
            middle = (passing + failing) // 2
            passing, failing = (passing, middle) if fails_at(middle) else (middle, failing)

    def _try_cheapest(self, outlines: Iterable[Outline]) -> None:
        calls = [(call, one) for one in outlines if (call := self._outlines.call(one))]
        calls.sort(key=lambda pair: self._outlines.cost(pair[0]))
        any(self._try_outline(outline) for _, outline in calls)

    def _try_outline(self, outline: Outline) -> bool:
        outlines = self._outlines
        call, now = outlines.call(outline), outlines.call(self._outline, checked=False)
        if not call or not now or outlines.cost(call) >= outlines.cost(now):
            return False
        with suppress(HarnessError):  # an expression of the spec that has no value at this size
            if any(map(self._accepts, self._resized(call))):
                self._outline = outline
                return True
        return False

    def _resized(self, call: Call) -> Iterator[Case]:
        """The case in the shapes of `call`: with its data cropped in each way, then drawn anew."""
        old: dict[object, tuple[Operand, Array]] = {}
        for operand, array in zip(self._case.operands, self._arrays, strict=True):
            old[operand.name, operand.slot] = old[operand.name] = operand, array
        if any(one.name not in old for one, _, _ in call.shapes):
            return
        sources = [old.get((one.name, slot), old[one.name]) for one, slot, _ in call.shapes]
        operands = []
        for (operand, _), (_, slot, shape) in zip(sources, call.shapes, strict=True):
            # A 0-d or an empty tensor meets faults of its own.
            if (operand.shape and not shape) or (0 in shape and 0 not in operand.shape):
                return
            operands.append(operand._replace(slot=slot, shape=shape))
        case = replace(
            self._case,
            operands=(*operands,),
            params=call.params,
            terms=call.terms,
            names=call.names,
        )
        worst = self._seen["worst"]["index"] if "worst" in self._seen else ()
        for crop in list(self._crops):
            arrays = [
                crop(array, one.shape, worst) if array.size else None
                for one, (_, array) in zip(operands, sources, strict=True)
            ]
            self._crops.sort(key=lambda one: one is not crop)  # if it works, it goes first next
            yield with_arrays(case, [*map(self._fitted, operands, arrays, [call] * len(arrays))])
            if case.invalid:
                return
        self._crops = list(CROPS)
        yield with_arrays(case, [None] * len(operands))

    def _fitted(self, operand: Operand, array: Array | None, call: Call) -> Array | None:
        declared = self._inputs[operand.name]
        if array is None or declared.options.kind != "index" or self._is_given(operand):
            return array
        return within_reach(array, declared, call.names)

    def _is_given(self, operand: Operand) -> bool:
        """Whether these values are what makes the call invalid."""
        examples = self._spec.examples if self._case.invalid else ()
        return any(one.why == self._case.invalid and operand.name in one.values for one in examples)

    def _simplify_values(self) -> None:
        for at, operand in enumerate(self._case.operands):
            declared, size = self._inputs[operand.name], self._arrays[at].size
            if declared.options.kind != "data" or self._is_given(operand) or not size:
                continue
            if not self._try_values(at, simple_values.for_all(self._arrays[at], declared)):
                for element in range(size if size <= simple_values.FEW else 0):
                    self._try_values(at, simple_values.for_one(self._arrays[at], element, declared))
        if any(one.grad for one in self._case.operands) and not self._case.invalid:
            for values in simple_values.COTANGENTS:
                case = replace(self._case, cotangent_values=values)
                if case == self._case or self._try(case):
                    break

    def _try_values(self, at: int, candidates: Iterable[Array]) -> bool:
        """Take the first that fails. They are in order, so none after the present one is tried."""
        for array in candidates:
            arrays = [*self._arrays[:at], array, *self._arrays[at + 1 :]]
            is_present = np.array_equal(array, self._arrays[at], equal_nan=array.dtype.kind == "f")
            if is_present or self._accepts(with_arrays(self._case, arrays)):
                return True
        return False

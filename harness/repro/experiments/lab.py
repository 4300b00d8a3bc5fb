"""Runs the samples of an experiment, and says of each whether it shows the failure in question."""

import re
import time
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from harness.checking.checker import Checker
from harness.core.closeness import finite_size
from harness.core.dtypes import widened
from harness.core.errors import HarnessError
from harness.core.problem import Problem
from harness.core.sample import Operand, Sample
from harness.core.target import Target
from harness.findings.causes import drags, sort_of
from harness.findings.conditions import Facts, number_in
from harness.findings.evidence import reached
from harness.findings.ranking import is_slight
from harness.findings.traits import LAYOUT_CLASSES
from harness.repro.experiments.setups import Change, Setup
from harness.repro.shrink.same_failure import OutOfTime
from harness.repro.shrink.shrinker import is_sound
from harness.samples.layouts import LAYOUTS, laid_out, viewed

# Fewer trials have to do once so many have taken so many seconds each, or all together so many.
_LEAST_SLOW, _SLOW, _SLOW_IN_ALL = 4, 0.25, 15
_NOTHING = 1e-6  # of the result that showed a wrong factor; a smaller one may well hide it


class Need(NamedTuple):
    """Something without which a failure does not show."""

    clauses: tuple[str, ...]
    inside: Sequence[Sequence[Change]]  # each makes the clauses hold
    outside: Sequence[Sequence[Change]]  # each makes one of them fail, if only just
    cure: Callable[[Sample], Sample | None]  # takes it out of any sample of the op
    oddness: float = 0
    is_stated: bool = True  # False if a reader would take it for granted
    is_cancellation: bool = False  # whether its error grows by degrees as the values shrink
    onset: Problem | None = None  # at its threshold
    is_of_elements: bool = True  # False if it is about an operand as a whole


class Reading(NamedTuple):
    problems: Sequence[Problem]
    sizes: Mapping[tuple[str, str], float] = {}  # the largest finite element of each true result
    has_cotangent_view: bool | None = None  # False where its shape does not suit the layout


class Bench:
    """The experiments on one op. No sample is run twice."""

    def __init__(self, checker: Checker, target: Target) -> None:
        self.checker, self.target, self.deadline = checker, target, float("inf")
        self._readings: dict[str, Reading | None] = {}
        self._slow_trials, self._seconds = 0, 0.0

    @property
    def is_slow(self) -> bool:
        """As with a subject that compiles for each shape, or that dies of the failure."""
        are_many_slow = self._slow_trials >= max(_LEAST_SLOW, len(self._readings) / 4)
        return are_many_slow or self._seconds > _SLOW_IN_ALL

    def read(self, sample: Sample) -> Reading | None:
        """None if it is no valid call, or cannot be judged."""
        if sample.digest not in self._readings:
            if (started := time.monotonic()) > self.deadline:
                raise OutOfTime
            self._readings[sample.digest] = self._run(sample)
            seconds = time.monotonic() - started
            self._slow_trials += seconds > _SLOW
            self._seconds += seconds
        return self._readings[sample.digest]

    def _run(self, sample: Sample) -> Reading | None:
        if not is_sound(sample) or not self.checker.can_judge(self.target, sample):
            return None
        try:
            exam = self.checker.examine(self.target, sample)
        except HarnessError:  # the reference refuses the call
            return None
        problems = exam.record.get("problems", [])
        if not hasattr(exam, "oracle") or self.target.randomness or sample.is_huge:
            return Reading(problems)
        oracle = exam.oracle
        if any(problem["kind"] == "exception" for problem in problems) and oracle.refusal:
            return None  # a spec's `truth` may take a call that torch, rightly, does not
        if any(problem["verdict"] == "unsupported" for problem in problems):
            return Reading(problems)
        cotangents = (leaf.operand for leaf in oracle.given.cotangents if leaf.view)
        has_view = not all(
            _is_dense_after_all(o._replace(layout=sample.cotangent)) for o in cotangents
        )
        sizes: dict[tuple[str, str], float] = {}
        for at, truth in enumerate(oracle.truth):
            place = _place(*oracle.label_of(at))
            size = float(finite_size(widened(truth)).max(initial=0))
            sizes[place] = max(size, sizes.get(place, 0))
        return Reading(problems, sizes, has_view)


def _is_dense_after_all(operand: Operand) -> bool:
    """As channels-last is with one channel."""
    if operand.layout not in LAYOUT_CLASSES["not contiguous"]:
        return False
    return bool(viewed(*laid_out(np.empty(operand.shape, bool), operand.layout)).flags.c_contiguous)


def _place(phase: str, operand: str) -> tuple[str, str]:
    return phase, re.sub(r" \d+$|\[\d+\]$", "", operand)


def place_of(problem: Problem) -> tuple[str, str]:
    """The pass and the result. All outputs count as one, and so do the items of a list."""
    return _place(problem["phase"], problem["operand"])


class Lab:
    """The experiments on one failure.

    `other_cause` says of a problem that another cause accounts for it: False if the failure in
    question would have looked different, None if it could hide there, and True if there is none.
    """

    def __init__(
        self, bench: Bench, problem: Problem, other_cause: Callable[[Facts, Problem], bool | None]
    ) -> None:
        self.bench, self.target, self.problem = bench, bench.target, problem
        self._other_cause, self._sort, self._place = (
            other_cause,
            sort_of(problem),
            place_of(problem),
        )
        expected = number_in(problem["worst"]["expected"]) if "worst" in problem else 0
        # Such a failure may be a wrong factor, which a result of zero would hide.
        is_a_number = 0 < abs(expected) < np.inf and "error" in problem
        self._least_result = _NOTHING * min(abs(expected), 1) * is_a_number
        self.is_out_of_range = False  # whether the same values pass in a dtype of wider range

    def few(self, count: int) -> int:
        return -(-count // 3) if self.bench.is_slow else count

    def alike_in(self, problems: Sequence[Problem]) -> Problem | None:
        alike = (p for p in problems if place_of(p) == self._place and sort_of(p) == self._sort)
        return next(alike, None)

    def reading_of(self, setup: Setup) -> Reading | None:
        return self.bench.read(sample) if (sample := setup.sample()) else None

    def problem_in(self, setup: Setup) -> Problem | None:
        reading = self.reading_of(setup)
        return self.alike_in(reading.problems) if reading else None

    def fails(self, setup: Setup) -> bool | None:
        """None if the experiment tells nothing, as when the case stops at another failure."""
        sample = setup.sample()
        return self.shows(sample, self.bench.read(sample)) if sample else None

    def ever_fails(self, setup: Setup, draws: int = 2) -> bool | None:
        """On further data too, so that the luck of one draw is not taken for a cure."""
        outcome = self.fails(setup)
        more = range(1, self.few(draws)) if outcome is False else ()
        return any(self.fails(setup.redrawn(turn)) for turn in more) or outcome

    def fails_otherwise(self, reading: Reading | None) -> bool:
        """Whether the pass goes wrong in another way, which may be the same fault in disguise."""
        problems = reading.problems if reading else ()
        return any(
            (other["phase"], other["verdict"]) == (self.problem["phase"], self.problem["verdict"])
            and other["kind"] in ("value", "shape", "exception")
            and sort_of(other) != self._sort
            for other in problems
        )

    def shows(self, sample: Sample, reading: Reading | None, doubts: bool = True) -> bool | None:
        """With `doubts`, a pass tells nothing where the fault could be there and not show."""
        if reading is None:
            return None
        problem, problems = self.problem, reading.problems
        if any(drags(other, problem) for other in problems):
            return None
        if found := self.alike_in(problems):
            if "worst" in problem and "error" not in problem and is_slight(found, sample.dtype):
                return False  # rounding is one thing, and NaN another
            return self._other_cause(Facts(self.target, sample), found)
        if not reached(sample.group, sample, problems, problem["phase"], problem["kind"]):
            return None
        lacks_view = sample.cotangent in LAYOUTS and reading.has_cotangent_view is False
        if doubts and (lacks_view or any(map(_is_dense_after_all, sample.operands))):
            return None
        if problem["kind"] != "value" or not doubts:
            return False
        if problem["operand"].startswith("gradient of "):
            name = self._place[1].removeprefix("gradient of ")
            if not any(o.grad for o in sample.operands if name in (o.name, "cotangent")):
                return None
        is_blank = reading.sizes.get(self._place, np.inf) < self._least_result
        # A small error that is only called imprecise here may well be the same one.
        is_near = any(
            place_of(other) == self._place
            and (other["kind"] == "shape" or other["verdict"] == "imprecise")
            for other in problems
        )
        return None if is_blank or is_near else False

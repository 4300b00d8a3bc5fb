"""The shrinker's predicate: whether a smaller sample fails just as the example did.

It is stricter than `findings.signatures`, which has to hold the cases of many ops together.
"""

import math
import re
import time
from functools import cached_property
from typing import Any

from harness.backends.job import Outcome
from harness.checking.checker import Checker
from harness.checking.examination import make_job
from harness.core.errors import HarnessError
from harness.core.problem import Problem
from harness.core.results import CaseRecord
from harness.core.sample import Sample
from harness.core.target import Target
from harness.findings.signatures import way

_NUMBER = re.compile(r"-?\d[\d.e+-]*")


class OutOfTime(Exception):
    pass


class SameFailure:
    """Gives the problem by which a sample fails alike, or None. Past `deadline`, it raises."""

    def __init__(self, checker: Checker, target: Target, example: Sample, problem: Problem) -> None:
        self._checker, self._target, self._problem = checker, target, problem
        self._example, self.deadline = example, math.inf
        # What the next trial may take. A hang is suffered in forward and in the whole call.
        self._seconds_a_trial = 2 * problem.get("seconds_exceeded", 0)

    @cached_property
    def refusal(self) -> str:
        """For an invalid call, why the reference refuses it. That must not change."""
        return self._refusal_of(self._example)

    def _refusal_of(self, sample: Sample) -> str:
        if not sample.invalid:
            return ""
        reference = self._checker.sides(self._target).reference
        answer = reference.attempt(make_job(self._target, sample), backward=False)
        return "" if isinstance(answer, Outcome) else _without_numbers(str(answer))

    def __call__(self, sample: Sample) -> Problem | None:
        started = time.monotonic()
        if started + self._seconds_a_trial >= self.deadline:
            raise OutOfTime
        try:
            if not self._checker.can_judge(self._target, sample):
                return None
            if self._refusal_of(sample) != self.refusal:
                return None
            seen = matching(self._checker.check(self._target, sample), self._problem)
        except HarnessError:  # the reference refuses the call
            return None
        if seen and seen["kind"] == "crash":
            self._seconds_a_trial = time.monotonic() - started
        return seen


def matching(record: CaseRecord, problem: Problem) -> Problem | None:
    """The record's problem that shows the same fault, if it has one."""
    pattern = problem.get("pattern")
    for found in record.get("problems", ()):
        # A few numbers may show no pattern. That is allowed unless the report names this one.
        is_mute = "diagnosis" not in problem and not (pattern and "pattern" in found)
        if _signature(found) == _signature(problem) and (
            is_mute or found.get("pattern") == pattern
        ):
            return found
    return None


def _signature(problem: Problem) -> tuple[Any, ...]:
    kind, origin = problem["kind"], problem.get("origin")
    detail: Any = None
    if kind == "crash" or (kind == "exception" and origin):
        detail = way(problem)
    elif kind in ("exception", "property"):
        detail = _without_numbers(problem["message"])
    elif kind in ("dtype", "no_error"):
        detail = problem["message"]
    elif worst := problem.get("worst"):
        # A NaN where a number should be has another cause than a wrong number.
        numbers = (worst[side].lstrip("-") for side in ("got", "expected"))
        detail = tuple(number if number in ("nan", "inf") else "" for number in numbers)
        detail += (problem.get("convention"),)
    operand = re.sub(r" \d+$|\[\d+\]$", "", problem["operand"])
    return problem["verdict"], problem["phase"], kind, operand, origin, detail


def _without_numbers(text: str) -> str:
    """Sizes change as a sample shrinks, and so does the count of them in a shape."""
    return re.sub(r"#[#,x ]*", "#", _NUMBER.sub("#", text))

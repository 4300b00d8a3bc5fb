"""Gives up on an op that hangs in case after case, since each hang costs the whole time limit."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.backends.failures import NOT_RUN, seconds_exceeded
from harness.core.results import Problem
from harness.core.sample import Case

# A hang may be particular to a dtype or a kind of case, so the next groups still get a try.
_HANGS_TO_END_A_GROUP = 3
_HANGS_TO_END_AN_OP = 5


class _Streak(NamedTuple):
    hangs: int
    last_case: Case
    problem: Problem

    def could_recur_in(self, case: Case) -> bool:
        """Whether the case goes as far as the pass that hangs."""
        if self.problem["phase"] == "second_order":
            return case.use == "second_order"
        goes_backward = not case.invalid and any(operand.grad for operand in case.operands)
        return self.problem["phase"] == "forward" or goes_backward


class Hangs:
    """Counts each op's hangs in a row. A case that gets through the same pass ends the streak."""

    def __init__(self) -> None:
        self._streaks: dict[str, _Streak] = {}

    def note(self, case: Case, problems: Sequence[Problem]) -> None:
        streak = self._streaks.get(case.op)
        if hang := next(filter(seconds_exceeded, problems), None):
            self._streaks[case.op] = _Streak(streak.hangs + 1 if streak else 1, case, hang)
        elif streak and streak.could_recur_in(case) and not _stopped_early(problems):
            del self._streaks[case.op]

    def in_place_of(self, case: Case) -> Problem | None:
        """The failure of a case that is not worth running, or None if it is to be run."""
        streak = self._streaks.get(case.op)
        if streak is None or not streak.could_recur_in(case):
            return None
        last = streak.last_case
        is_same_group = (case.group, case.dtype) == (last.group, last.dtype)
        if streak.hangs < (_HANGS_TO_END_A_GROUP if is_same_group else _HANGS_TO_END_AN_OP):
            return None
        failure = streak.problem.copy()
        failure.pop("traceback", None)
        failure["message"] += NOT_RUN
        return failure


def _stopped_early(problems: Sequence[Problem]) -> bool:
    return any(problem["kind"] in ("missing", "exception") for problem in problems)

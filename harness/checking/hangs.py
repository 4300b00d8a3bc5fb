"""Gives up on an op that hangs in case after case, since each hang costs the whole time limit."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.core.transform import JVP_AND_VMAP, PHASES, is_no_later, phase_of

# A hang may be particular to a dtype or a kind of case, so the next groups still get a try.
_HANGS_TO_END_A_GROUP = 3
_HANGS_TO_END_AN_OP = 5


class _Streak(NamedTuple):
    hangs: int
    last_sample: Sample
    problem: Problem

    def could_recur_in(self, sample: Sample) -> bool:
        """Whether the sample goes as far as the pass that hangs."""
        phase, order = self.problem["phase"], sample.transform.order
        if phase in JVP_AND_VMAP:
            return phase == phase_of(sample.transform)
        return is_no_later(
            phase, PHASES[order if sample.has_gradients and not sample.invalid else 0]
        )


class Hangs:
    """Counts each op's hangs in a row. A case that gets through the same pass ends the streak."""

    def __init__(self) -> None:
        self._streaks: dict[str, _Streak] = {}

    def note(self, sample: Sample, problems: Sequence[Problem]) -> None:
        streak = self._streaks.get(sample.op)
        if hang := next((problem for problem in problems if "seconds_exceeded" in problem), None):
            self._streaks[sample.op] = _Streak(streak.hangs + 1 if streak else 1, sample, hang)
        elif streak and streak.could_recur_in(sample) and not _stopped_early(problems):
            del self._streaks[sample.op]

    def in_place_of(self, sample: Sample) -> Problem | None:
        """The failure of a case that is not worth running, or None if it is to be run."""
        streak = self._streaks.get(sample.op)
        if streak is None or not streak.could_recur_in(sample):
            return None
        last = streak.last_sample
        is_same_group = (sample.group, sample.dtype) == (last.group, last.dtype)
        if streak.hangs < (_HANGS_TO_END_A_GROUP if is_same_group else _HANGS_TO_END_AN_OP):
            return None
        failure = streak.problem.copy()
        failure.pop("traceback", None)
        failure["message"] += " in several cases in a row, so this one was not run"
        failure["not_run"] = True
        return failure


def _stopped_early(problems: Sequence[Problem]) -> bool:
    return any(problem["kind"] in ("missing", "exception") for problem in problems)

"""Runs variants of one failing case, and says whether each fails in the same way."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from harness.api.cases.axes import Point
from harness.api.cases.case import Case
from harness.api.cases.space import Space
from harness.api.faults import Fault, Symptom
from harness.api.trials import Trial

_CHEAP = 0.03  # in estimated seconds. Once the budget is spent, only such cases run


class Bench(NamedTuple):
    """What experiments need of a session."""

    space: Space
    run: Callable[[Case, Symptom | None], Trial]  # given a symptom, it judges nothing else
    base: Point  # ordinary sizes
    cost: Callable[[Point], float]
    budget: float  # for each stage of the search, in the seconds that `cost` estimates


class Experiments:
    def __init__(self, bench: Bench, first: Trial, symptom: Symptom) -> None:
        self.bench, self.space, self.symptom = bench, bench.space, symptom
        self.best = first  # the plainest trial so far that fails
        self.faults: list[Fault] = [first.faults[symptom]]  # of every experiment that failed
        self._trials: dict[Case, Trial] = {}
        self._left, self._effort = bench.budget, 1.0

    @property
    def case(self) -> Case:
        return self.best.case

    @property
    def point(self) -> Point:
        return self.case.point or ()

    def next_stage(self) -> None:
        """Each stage has its own budget, so that a long bisection leaves no finding unshrunk."""
        self._left, self._effort = self.bench.budget, 1.0

    def trial(self, case: Case) -> Trial:
        if case not in self._trials:
            cost = self.bench.cost(case.point or ())
            if cost * self._effort > max(self._left, _CHEAP) or not self.space.allows(
                case.point or ()
            ):
                return Trial(case, "invalid")
            self._trials[case] = trial = self.bench.run(case, self.symptom)
            self._left -= cost * trial.effort
            self._effort = (3 * self._effort + trial.effort) / 4
            if self.symptom in trial.faults:
                self.faults.append(trial.faults[self.symptom])
        return self._trials[case]

    def fails(self, case: Case) -> bool | None:
        """None where the case says nothing, as when a side refuses it or it costs too much."""
        return self.trial(case).shows(self.symptom)

    def adopt(self, case: Case, draws: int = 1) -> bool:
        """Goes on from this case if it fails. Further draws keep luck from being blamed."""
        if case == self.case:
            return True
        for turn in range(draws):
            fails = self.fails(own := redrawn(case, turn))
            if fails:
                self.best = self._trials[own]
            if fails or self.trial(own).status in ("invalid", "refused"):
                return bool(fails)
        return False


def redrawn(case: Case, turn: int) -> Case:
    return replace(case, draw=case.draw + 1000 * turn)

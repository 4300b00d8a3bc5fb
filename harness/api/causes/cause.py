"""A cause of failure in one dtype, and when two causes are one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from harness.api.cases.case import Case
from harness.api.causes.terms import Term, are_cured_by
from harness.api.faults import Excuse, Fault, Symptom
from harness.api.modules.submodules import Divergence
from harness.api.result import Support
from harness.api.running.job import Job
from harness.api.trials import Trial
from harness.core.harm import Harm
from harness.core.problem import Problem

_MARGINAL = 3.0  # times the most that rounding explains


@dataclass(eq=False)
class Cause:
    smallest: Trial
    symptom: Symptom
    faults: list[Fault]  # of its symptom, in all the cases that showed it
    is_slight: bool  # if so, a gross error where it holds may be a second cause
    terms: Sequence[Term] = ()
    support: Support = field(default_factory=Support)
    witnesses: Sequence[Case] = ()  # fresh cases that failed
    # What else fails with it and is cured with it, and whether that was only ever slight.
    followers: dict[Symptom, bool] = field(default_factory=dict)
    # Why it has no condition: it showed only on the example's own data, it passed when run again,
    # fresh cases bore out no condition, or no experiment could be run.
    doubt: Literal["", "example", "unsteady", "refuted", "untested"] = ""
    divergence: Divergence | None = None
    dtype: str = ""
    is_of_module: bool = False
    problems: list[Problem] = field(default_factory=list)  # of recorded cases that it accounts for

    @property
    def error(self) -> float:
        return max(f.error for f in self.faults if f.is_slight or not self.is_slight)

    @property
    def harm(self) -> Harm:
        return harm_of(self.symptom, self.is_slight, any(term.is_extreme for term in self.terms))

    @property
    def needs_non_finite(self) -> bool:
        return any(term.cure == ("values", "finite") for term in self.terms)

    @property
    def symptoms(self) -> dict[Symptom, bool]:
        return {self.symptom: self.is_slight, **self.followers}

    @property
    def is_vague(self) -> bool:
        return self.doubt == "refuted" or not all(term.is_sharp for term in self.terms)

    @property
    def is_marginal(self) -> bool:
        """Whether it fades into rounding somewhere, so that its thresholds are those of sight."""
        return self.is_vague or min(fault.used for fault in self.faults) < _MARGINAL

    @property
    def is_gradual(self) -> bool:
        """Whether it was barely gross somewhere, as a slight error is that grows."""
        return any(fault.error < min(10 * fault.slight, 0.25) for fault in self.faults)

    def holds(self, case: Case, job: Job) -> bool:
        if self.doubt in ("example", "refuted", "untested"):
            return case == self.smallest.case
        return all(term.holds(case, job) for term in self.terms)

    def reaches(self, case: Case, job: Job) -> bool:
        """A failure that comes and goes, with the data or with earlier calls, has no border."""
        is_erratic = self.doubt == "refuted" and min(f.used for f in self.faults) >= _MARGINAL
        return is_erratic or (self.is_slight and self.is_vague) or self.holds(case, job)

    def excuse(self, symptom: Symptom) -> Excuse:
        if self.divergence and not self.is_slight and symptom.kind in ("value", "missing"):
            return "all"  # everything after a submodule that diverges is wrong too
        is_slight = self.symptoms.get(symptom)
        return "nothing" if is_slight is None else "slight" if is_slight else "all"


def harm_of(symptom: Symptom, is_slight: bool, is_extreme: bool) -> Harm:
    if symptom.kind in ("dtype", "structure"):
        return "rules"
    if is_slight or is_extreme:
        return "precision" if is_slight else "extremes"
    return "raises" if symptom.kind in ("exception", "crash") else "wrong"


def are_one(first: Cause, second: Cause) -> bool:
    """Whether the same experiment cures both."""
    located = [cause.divergence for cause in (first, second) if cause.divergence]
    if len({(own.name, own.fault.symptom.phase) for own in located}) > 1:
        return False
    if second.is_slight and not first.is_slight:
        first, second = second, first
    overlap = first.symptom in second.symptoms or second.symptom in first.symptoms
    if "unsteady" in (first.doubt, second.doubt):
        return overlap
    if "refuted" in (first.doubt, second.doubt):  # nothing is known that would set it apart
        return overlap and (first.is_slight == second.is_slight or second.is_marginal)
    is_growth = first.symptoms.get(second.symptom, first.is_slight) and not second.is_slight
    if [term.text for term in first.terms] == [term.text for term in second.terms]:
        if first.terms or first.symptom == second.symptom:
            return True
        # Where nothing cures either, only the numbers can tie one result to another.
        return second.is_gradual and _may_follow(first, second) if is_growth else overlap
    if is_growth and overlap and second.is_gradual:
        return True
    ways = are_cured_by(second.terms, first.terms), are_cured_by(first.terms, second.terms)
    if not any(ways):
        return False
    if is_growth and overlap:
        has_values = all(ways) and all(term.cure[0] == "values" for term in first.terms)
        return has_values or (all(ways) and first.dtype != second.dtype)
    if not (first.terms and second.terms):
        general, other = (second, first) if first.terms else (first, second)
        # An error that is everywhere can be too small to see on ordinary data, or in a half type.
        return other.is_marginal and (overlap or _may_follow(general, other))
    return overlap or first.is_marginal or second.is_marginal


def _may_follow(leader: Cause, other: Cause) -> bool:
    return leader.symptom.kind == other.symptom.kind == "value"


def followers_of(
    cause: Cause, inside: Sequence[Mapping[Symptom, Fault]], outside: Sequence[Trial]
) -> dict[Symptom, bool]:
    """The other symptoms of the cases that meet a condition, unless they have their own cause.

    `outside` holds the cases that miss the condition. If there are none, nothing cures the leader.
    """
    followers, leader, is_slight = {}, cause.symptom, cause.is_slight
    for symptom in dict.fromkeys(own for faults in inside for own in faults if own != leader):
        pairs = [(faults[leader], faults[symptom]) for faults in inside if symptom in faults]
        has_slight = any(fault.is_slight for _, fault in pairs)
        if outside:
            # A gross error follows even if a slight one is left outside the condition.
            left = [trial.faults[symptom] for trial in outside if symptom in trial.faults]
            follows = symptom in inside[0] and all(f.is_slight > has_slight for f in left)
        else:
            follows = _is_kin(leader, symptom) and not _has_own_factor(pairs)
        if follows and (has_slight or not is_slight):
            followers[symptom] = is_slight
    return followers


def _is_kin(leader: Symptom, other: Symptom) -> bool:
    spoils_gradients = leader.phase == "forward" != other.phase and leader.kind == "mutation"
    return leader.kind == other.kind or (spoils_gradients and other.kind == "value")


def _has_own_factor(pairs: Sequence[tuple[Fault, Fault]]) -> bool:
    """Whether one result is always off by a factor that the other does not show.

    A wrong forward can spoil a gradient in any way, so there only the gradient's factor counts.
    """

    def is_same(first: float | None, second: float | None) -> bool:
        return (
            first is not None and second is not None and abs(first - second) <= abs(1 - first) / 8
        )

    def is_steady(side: int) -> bool:
        return all(is_same(pairs[0][side].factor, pair[side].factor) for pair in pairs)

    are_gradients = pairs[0][0].symptom.phase != "forward"
    differ = not any(is_same(first.factor, second.factor) for first, second in pairs)
    return differ and (is_steady(1) or (are_gradients and is_steady(0)))


def grouped(causes: Sequence[Cause]) -> list[list[Cause]]:
    """The causes of each finding. The one with the most general condition comes first."""
    groups: list[list[Cause]] = []
    for cause in causes:
        group = next((g for g in groups if any(are_one(own, cause) for own in g)), None)
        if group is None:
            groups.append(group := [])
        group.append(cause)

    def rank(cause: Cause) -> tuple[bool, int, bool]:
        return bool(cause.doubt), len(cause.terms), any(term.is_extreme for term in cause.terms)

    return [sorted(group, key=rank) for group in groups]

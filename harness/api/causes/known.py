"""The causes found so far in one dtype, and what they account for in further cases."""

from collections.abc import Sequence

from harness.api import trees
from harness.api.cases.case import Case
from harness.api.causes.cause import Cause
from harness.api.causes.terms import Term
from harness.api.causes.values import rows_of
from harness.api.faults import Excuse, Excuses, Fault, Symptom, no_excuse
from harness.api.running.job import Job
from harness.api.running.side import gradient_key
from harness.api.trials import Trial, Trials
from harness.core.harm import HARMS, Harm

_ORDINARY = 5.0  # the size that normal draws stay within
_DRIFT = 300.0  # times what rounding explains. A larger error is no sum that drifts


class Known:
    def __init__(self, trials: Trials, causes: Sequence[Cause] = ()) -> None:
        self._trials, self.causes = trials, list(causes)

    def run(self, case: Case, only: Symptom | None = None) -> Trial:
        """Judges what no known cause accounts for, so that a second cause shows beside a first."""
        trial = self._trials.run(case, self._excuses, only)
        if trial.excused and trial.job and case.point is not None:
            clear = case
            for term in (term for cause in self.holding(trial) for term in cause.terms):
                clear = term.avoid(clear) if term.avoid else clear
            if clear != case:
                return self._trials.run(clear, self._excuses, only)._replace(case=case)
        return trial

    def holding(self, trial: Trial) -> list[Cause]:
        return [cause for cause in self.causes if trial.job and cause.holds(trial.case, trial.job)]

    def accounting_for(self, trial: Trial, fault: Fault) -> Cause | None:
        enough = ("all", "slight") if fault.is_slight else ("all",)
        near = (
            cause for cause in self.causes if trial.job and cause.reaches(trial.case, trial.job)
        )
        return next((cause for cause in near if cause.excuse(fault.symptom) in enough), None)

    def cured_alike(self, trial: Trial, fault: Fault, harm: Harm) -> Cause | None:
        """A cause with a vague threshold, whose cure also cures this failure past its border.

        That takes one experiment, where a search would only find the same threshold elsewhere.
        """
        for cause in self.causes:
            is_as_bad = HARMS.index(cause.harm) <= HARMS.index(harm)
            if not (cause.is_vague and is_as_bad and fault.symptom in cause.symptoms):
                continue
            for term in cause.terms:
                cured = _cured(trial, fault, term)
                if cured != trial.case and self.run(cured).shows(fault.symptom) is False:
                    return cause
        return None

    def _excuses(self, case: Case, job: Job) -> Excuses:
        holding = [cause for cause in self.causes if cause.reaches(case, job)]

        if not holding:
            return no_excuse
        overwrites = any(own.kind == "mutation" for cause in holding for own in cause.symptoms)
        if overwrites and (job.use == "retained" or case.of_kind("shared")):
            return lambda symptom: "all"  # a buffer that was overwritten cannot serve twice

        def excuse(symptom: Symptom) -> Excuse:
            given = {cause.excuse(own) for cause in holding for own in _parts(symptom, job)}
            return "all" if "all" in given else "slight" if "slight" in given else "nothing"

        return excuse


def _cured(trial: Trial, fault: Fault, term: Term) -> Case:
    case, job = trial.case, trial.job
    if case.point is None or job is None:
        return case
    if term.cure == ("sizes", "shorter") and term.outside and fault.used < _DRIFT:
        return min(case, term.outside[-1](case), key=lambda own: sum(own.point or ()))
    for trait in case.traits if term.cure == ("values", "smaller") else ():
        if trait.kind == "values" and (rows_of(trait, job).abs() > _ORDINARY).any():
            case = case.lacking(trait)
    return case


def _parts(symptom: Symptom, job: Job) -> list[Symptom]:
    """The gradient of a tensor that is passed twice is the sum of those of both arguments."""
    parts = [symptom]
    for twin, first in job.twins.items() if symptom.kind == "value" else ():
        if symptom.operand == gradient_key(trees.label(first)).label:
            label = gradient_key(trees.label(twin)).label
            parts += [Symptom(symptom.phase, kind, label) for kind in ("value", "missing")]
    return parts

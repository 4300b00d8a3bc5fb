"""A failure with all that experiments have shown of it, and the cause that this describes."""

import math
from dataclasses import dataclass, field

import numpy as np

from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.findings.causes import Cause, Test
from harness.findings.conditions import Facts, Term, is_of_dtype, number_in
from harness.findings.ranking import is_slight, oddness_of, oddness_of_sample
from harness.findings.signatures import VAGUE, general
from harness.repro.experiments.lab import Need

_MUCH_WORSE = 100  # than a small error, for a large one to be another fault


@dataclass
class Isolated:
    sample: Sample
    problem: Problem
    needs: list[Need] = field(default_factory=list)
    of_call: Term = ()
    # The fresh samples on each side, with the problem of each that fails.
    inside: list[tuple[Sample, Problem | None]] = field(default_factory=list)
    outside: list[tuple[Sample, Problem | None]] = field(default_factory=list)
    places: set[tuple[str, str]] = field(default_factory=set)  # the results that it spoils
    explanation: str = ""
    is_out_of_range: bool = False
    untested: set[str] = field(default_factory=set)  # clauses that no fresh sample lay outside of
    is_borrowed: bool = False  # from other ops, and so with no fresh samples of its own

    def term(self, only_stated: bool = False) -> Term:
        needs = [need for need in self.needs if need.is_stated or not only_stated]
        clauses = [clause for need in needs for clause in need.clauses]
        last = [clause for clause in clauses if is_of_dtype(clause)]
        term = (*self.of_call, *(clause for clause in clauses if clause not in last), *last)
        return tuple(c for c in term if not (only_stated and c in self.untested))

    @property
    def witnesses(self) -> list[Problem]:
        return [problem for _, problem in self.inside if problem]

    @property
    def is_steady(self) -> bool:
        test = Test(len(self.witnesses), len(self.inside), 0, 0)
        return self.is_borrowed or (bool(self.inside) and test.is_steady)

    def is_met_by(self, facts: Facts, problem: Problem) -> bool:
        """Of an elementwise op, the worst element itself must meet the condition."""
        is_of_elements = all(need.is_of_elements for need in self.needs)
        if facts.target.is_elementwise and "worst" in problem and is_of_elements:
            facts = facts.at_element(problem["worst"].get("values", {}))
        return facts.meets(self.term())

    def describe(self, cause: Cause) -> None:
        terms = [self.term(only_stated=True)] * bool(self.term(only_stated=True))
        cause.sample, cause.terms, cause.shown_terms = self.sample, terms, [*terms]
        cause.witnesses = self.witnesses
        cause.test = Test(len(cause.witnesses), len(self.inside), 0, 0)
        oddest = max(self.needs, key=lambda need: need.oddness, default=None)
        if cause.witnesses or oddest:
            cause.oddness = oddest.oddness if oddest else 0
        dtype, onset = self.sample.dtype, oddest.onset if oddest else None
        if any(need.is_cancellation for need in self.needs) and not self.explanation:
            cause.is_slight = True
        elif cause.oddness and onset:
            cause.is_slight = is_slight(onset, dtype)
        elif cause.witnesses:
            # A half type would magnify the error of a wider one.
            own = [p for s, p in self.inside if p and s.dtype == dtype and _is_everyday(s)]
            slight = [is_slight(problem, dtype) for problem in own or [onset or self.problem]]
            cause.is_slight = 2 * sum(slight) > len(slight)
        cause.has_threshold = any(need.onset for need in self.needs)
        cause.explanation, cause.is_of_range = self.explanation, self.is_out_of_range
        if cause.is_between_steps:
            cause.explanation = "each step is right when it runs alone on the reference's inputs"


def _is_everyday(sample: Sample) -> bool:
    written = (operand.literal for operand in sample.operands if operand.is_data)
    return not any(oddness_of(float(np.abs(values).max())) for values in written if values)


def looks_like(cause: Cause, problem: Problem, sample: Sample) -> bool:
    """False for a problem that the cause would hardly give, and that it must not hide."""
    if "worst" not in problem or cause.oddness or cause.pattern.startswith("another "):
        return True
    largest = max(own.get("error", math.inf) for own in cause.problems)
    if cause.is_slight:
        if oddness_of_sample(sample) and any("the dtype is float64" in t for t in cause.terms):
            return True  # with a step in float32, it lacks float64's range too
        error = problem.get("error", math.inf)
        return is_slight(problem, sample.dtype) or error < _MUCH_WORSE * largest
    if oddness_of_sample(sample):  # a wrong number may overflow there, or vanish
        return True
    if largest < math.inf and not math.isfinite(number_in(problem["worst"]["got"])):
        return False
    patterns = {general(cause.pattern), general(problem.get("pattern", ""))}
    return len(patterns - {"", "zero", "tail", "NaN or inf", *VAGUE}) < 2

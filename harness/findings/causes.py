"""A cause of failures, and what can be told of causes from a run's records alone."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.core.dtypes import COMPLEX, FLOATS
from harness.core.problem import Kind, Problem
from harness.core.sample import Sample
from harness.core.transform import PHASES, Phase, is_no_later
from harness.findings.conditions import Term
from harness.findings.evidence import Occurrence, Trial
from harness.findings.signatures import prevailing, template, way

CHANGED = "changed"  # ends the key of accepted failures that are no longer as they were
RULE_POLICIES = ("own-promotion", "no-python-numbers", "no-validation")
_SILENT: tuple[Kind, ...] = ("value", "shape", "property")


class Test(NamedTuple):
    """How a condition fared on fresh cases, inside it and just outside."""

    failing: int
    matching: int
    others_failing: int
    others: int

    def __add__(self, other: "Test") -> "Test":  # type: ignore[override]
        return Test(*map(sum, zip(self, other, strict=True)))

    @property
    def is_steady(self) -> bool:
        return self.failing >= 0.7 * self.matching


@dataclass(eq=False)
class Cause:
    key: tuple[str, ...]  # what the finding's id is made from
    op: str  # the one at fault, or the first of them
    problem: Problem  # as `sample` shows it, if there is one
    seen: list[Occurrence] = field(default_factory=list)
    dragged: list[Occurrence] = field(default_factory=list)  # failures that only follow from it
    # All else is what experiments have found.
    ops: set[str] = field(default_factory=set)
    sample: Sample | None = None  # one that fails with as few traits as it can
    terms: list[Term] = field(default_factory=list)
    shown_terms: list[Term] = field(default_factory=list)  # without those that only repeat another
    test: Test | None = None
    witnesses: list[Problem] = field(default_factory=list)  # of the fresh cases that fail
    oddness: float | None = None  # in powers of ten beyond everyday values; 0 for everyday ones
    is_slight: bool | None = None  # of the error at the most ordinary values that fail
    explanation: str = ""
    has_threshold: bool = False  # of the values
    is_of_range: bool = False  # whether a step overflows or underflows
    first_step: str = ""
    is_between_steps: bool = False  # of a composite whose steps are each right alone

    def __post_init__(self) -> None:
        self.ops |= {self.op}

    @property
    def kind(self) -> Kind:
        return self.problem["kind"]

    @property
    def phase(self) -> Phase:
        return self.problem["phase"]

    @property
    def occurrences(self) -> list[Occurrence]:
        return self.seen + self.dragged

    @property
    def problems(self) -> list[Problem]:
        """Those that speak best for the cause: of fresh cases, if any were run."""
        return self.witnesses or [problem for _, problem in self.seen] or [self.problem]

    @property
    def pattern(self) -> str:
        return prevailing(self.problems)

    def join(self, other: "Cause", shows_terms: bool = False) -> None:
        self.seen += other.seen
        self.dragged += other.dragged
        self.ops |= other.ops
        if self.test and not self.terms:
            return  # it fails everywhere, which no condition of the other can narrow
        self.terms += [term for term in other.terms if term not in self.terms]
        if shows_terms:
            self.shown_terms += [t for t in other.shown_terms if t not in self.shown_terms]
        if other.test:
            self.test = self.test + other.test if self.test else other.test


def leading(occurrences: Iterable[Occurrence]) -> list[Occurrence]:
    """Leaves out each problem that only follows from one in an earlier pass of its case."""
    occurrences = list(occurrences)
    by_trial: dict[Trial, list[Problem]] = defaultdict(list)
    for trial, problem in occurrences:
        by_trial[trial].append(problem)
    return [
        Occurrence(trial, problem)
        for trial, problem in occurrences
        if not any(drags(other, problem) for other in by_trial[trial])
    ]


def drags(earlier: Problem, later: Problem) -> bool:
    """Whether one problem of a case is enough to explain another, in a later pass."""
    if is_no_later(later["phase"], earlier["phase"]) or earlier["verdict"] != later["verdict"]:
        return False
    if later["kind"] == "dtype":
        return earlier["kind"] == "dtype"
    if earlier["kind"] == "shape":
        return later["kind"] != "mutation"
    return later["kind"] == "value" and earlier["kind"] in (*_SILENT, "mutation")


def sort_of(problem: Problem) -> tuple[str, ...]:
    """What problems must share to be one cause, unless one follows from the other."""
    kind = problem["kind"]
    detail: tuple[str, ...] = ()
    if kind == "exception":
        # Where the stack runs out depends on how deep the caller was.
        origin = "" if way(problem) == "RecursionError" else problem.get("origin", "")
        detail = (way(problem), origin, template(problem["message"]))
    elif kind in ("crash", "dtype"):
        detail = (way(problem),)
    elif kind in ("no_error", "missing") or problem["verdict"] == "convention":
        detail = (template(problem["message"]),)
    return (problem["verdict"], kind, *detail)


def key_of(op: str, problem: Problem) -> tuple[str, ...]:
    # A second-order case names its passes otherwise, and an exception's line says more.
    return (op, "" if problem["kind"] == "exception" else problem["phase"], *sort_of(problem))


def rule_of(occurrence: Occurrence) -> tuple[str, ...] | None:
    """For a problem that a rule of the whole framework gives, a key that names no op."""
    trial, problem = occurrence
    sort, policy = sort_of(problem), problem.get("policy", "")
    if problem["kind"] == "dtype":
        return ("", "", *sort[:2], _dtype_rule(occurrence))
    if problem["kind"] in ("no_error", "missing") or problem["verdict"] == "convention":
        return ("", problem["phase"], *sort)
    if policy not in RULE_POLICIES:
        return None
    if problem["kind"] == "exception":
        return ("", policy, *sort[:3], template(problem["message"].replace(trial.op, "")))
    return ("", policy, *sort)


def _dtype_rule(occurrence: Occurrence) -> str:
    """The rule of promotion that a wrong dtype breaks, in a title's words; or else that dtype."""
    trial, problem = occurrence
    got, expected, policy = way(problem), problem.get("expected"), problem.get("policy")
    if policy not in RULE_POLICIES:  # nothing in the call asks for another dtype
        return got
    if policy == "no-python-numbers":
        return "a Python number gives the result another dtype"
    data = [operand for operand in trial.sample.operands if operand.is_data] if trial.sample else []
    if len({operand.dtype for operand in data if not operand.scalar}) > 1:
        return "mixed dtypes are promoted to another dtype"
    if expected in COMPLEX or any(operand.dtype in COMPLEX for operand in data):
        return "a result has another dtype where complex numbers meet real ones"
    if expected in FLOATS:
        return (
            f"integers give {'another floating dtype' if got in FLOATS else 'no floating result'}"
        )
    return "an integer result has another dtype"


def untested(occurrences: Iterable[Occurrence]) -> list[Cause]:
    """One cause for each way of failing in each op, which is all that records can tell apart."""
    causes: dict[tuple[str, ...], Cause] = {}
    for occurrence in sorted(occurrences, key=_is_of_second_order):
        trial, problem = occurrence
        # A second-order case judges no output, so there a forward fault shows in the gradients.
        earlier = (causes.get((trial.op, phase, *sort_of(problem))) for phase in PHASES[:2])
        if _is_of_second_order(occurrence) and (root := next(filter(None, earlier), None)):
            root.dragged.append(occurrence)
            continue
        key = rule_of(occurrence) or key_of(trial.op, problem)
        key += (CHANGED,) * ("changed" in problem)
        cause = causes.setdefault(key, Cause(key, trial.op, problem))
        cause.seen.append(occurrence)
        cause.ops.add(trial.op)
    return [causes[key] for key in sorted(causes)]


def _is_of_second_order(occurrence: Occurrence) -> bool:
    return occurrence.trial.group["group"] == "second_order"

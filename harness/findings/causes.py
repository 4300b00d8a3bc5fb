"""Sorts the failures of each op into causes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from harness.core.dtypes import FLOATS
from harness.core.problem import Kind, Problem
from harness.core.transform import PHASES, Phase, is_no_later
from harness.findings.conditions import Term, meets, wording
from harness.findings.evidence import Evidence, Occurrence, Trial, first_phase
from harness.findings.signatures import VAGUE, general, prevailing, template, way

UNPROMOTED = "integers of the input's dtype"
_SILENT: tuple[Kind, ...] = ("value", "shape", "property")
_LEAST_CASES = 3  # to call a part of an op's failures a cause of its own


@dataclass(eq=False)
class Cause:
    key: tuple[str, ...]  # what the finding's id is made from
    seen: list[Occurrence]
    terms: list[Term] = field(default_factory=list)
    dragged: list[Occurrence] = field(default_factory=list)  # failures that only follow from it

    @property
    def problem(self) -> Problem:
        return self.seen[0].problem

    @property
    def kind(self) -> Kind:
        return self.problem["kind"]

    @property
    def phase(self) -> Phase:
        return first_phase(self.seen)

    @property
    def trials(self) -> set[Trial]:
        return {trial for trial, _ in self.seen}

    @property
    def occurrences(self) -> list[Occurrence]:
        return self.seen + self.dragged

    @property
    def ops(self) -> list[str]:
        return sorted({trial.op for trial, _ in self.seen})

    @property
    def pattern(self) -> str:
        return prevailing([problem for _, problem in self.seen])

    def join(self, other: "Cause") -> None:
        self.seen += other.seen
        self.dragged += other.dragged

    def drag(self, other: "Cause") -> None:
        self.dragged += other.occurrences


def share_meeting(seen: Sequence[Occurrence], terms: Sequence[Term]) -> float:
    return sum(any(meets(row, terms) for row in occurrence.rows) for occurrence in seen) / len(seen)


def leading(occurrences: Iterable[Occurrence]) -> list[Occurrence]:
    """Leaves out each problem that only follows from one in an earlier pass of its case."""
    occurrences = list(occurrences)
    by_trial: dict[Trial, list[Problem]] = defaultdict(list)
    for trial, problem in occurrences:
        by_trial[trial].append(problem)
    return [
        Occurrence(trial, problem)
        for trial, problem in occurrences
        if not any(_drags(other, problem) for other in by_trial[trial])
    ]


def _drags(earlier: Problem, later: Problem) -> bool:
    if is_no_later(later["phase"], earlier["phase"]) or earlier["verdict"] != later["verdict"]:
        return False
    if later["kind"] == "dtype":
        return earlier["kind"] == "dtype"
    if earlier["kind"] == "shape":
        return later["kind"] != "mutation"
    return later["kind"] == "value" and earlier["kind"] in (*_SILENT, "mutation")


def sort_of(problem: Problem) -> tuple[str, ...]:
    """The key that problems must share to be one cause, unless one follows from the other."""
    kind = problem["kind"]
    detail: tuple[str, ...] = ()
    if kind == "exception":
        detail = (way(problem), problem.get("origin", ""), template(problem["message"]))
    elif kind in ("crash", "dtype"):
        detail = (way(problem),)
    elif kind in ("no_error", "missing") or problem["verdict"] == "convention":
        detail = (template(problem["message"]),)
    return (problem["verdict"], kind, *detail)


def causes_by_op(evidence: Evidence, occurrences: Iterable[Occurrence]) -> list[Cause]:
    buckets: dict[tuple[str, ...], list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        trial, problem = occurrence
        # A second-order case names its passes otherwise, and an exception's line says more.
        phase = "" if problem["kind"] in ("exception", "dtype") else problem["phase"]
        op = "" if problem["kind"] == "dtype" else trial.op
        sort = sort_of(problem)
        if not op and sort[-1] == trial.group["dtype"] not in FLOATS:
            sort = (*sort[:-1], UNPROMOTED)
        buckets[op, phase, *sort].append(occurrence)
    causes = [cause for key in sorted(buckets) for cause in _split(evidence, key, buckets[key])]
    causes.sort(key=lambda cause: PHASES.index(cause.phase))
    kept: list[Cause] = []
    for cause in causes:
        if root := next((earlier for earlier in kept if _follows(cause, earlier)), None):
            root.drag(cause)
        else:
            kept.append(cause)
    return kept


def _split(evidence: Evidence, key: tuple[str, ...], seen: list[Occurrence]) -> Iterator[Cause]:
    """One cause, unless the terms of its condition fail in clearly different ways."""
    terms = evidence.condition(seen) if key[0] else []
    if len(terms) < 2 or seen[0].problem["kind"] not in _SILENT:
        yield Cause(key, seen, terms)
        return
    parts = [Cause(key, [], [term]) for term in terms]
    for occurrence in seen:
        rows = occurrence.rows
        fitting = (part for part in parts if any(meets(row, part.terms) for row in rows))
        next(fitting, parts[0]).seen.append(occurrence)
    passing = evidence.passing(seen)
    causes: list[Cause] = []
    for part in (part for part in parts if part.seen):
        alike = [cause for cause in causes if not _differ(part, cause, passing)]
        if alike:
            home = max(alike, key=lambda cause: bool(_topics(cause) & _topics(part)))
            home.join(part)
            home.terms += part.terms
        else:
            causes.append(part)
    # The id of the plainest cause does not depend on whether the others were seen.
    causes.sort(key=lambda cause: [(trait.rank, trait.text) for trait in cause.terms[0]])
    for cause in causes[1:]:
        cause.key = (*key, wording(cause.terms[:1]))
    yield from causes


def _topics(cause: Cause) -> set[str]:
    """The topics of its condition. Dtype and data count as one, since the dtype sets the range."""
    topics = {trait.topic for term in cause.terms for trait in term[:1]}
    return {"data" if topic == "dtype" else topic for topic in topics}


def _differ(part: Cause, cause: Cause, passing: Sequence[Trial]) -> bool:
    if min(len(side.trials) for side in (part, cause)) < _LEAST_CASES:
        return False
    patterns = {general(part.pattern), general(cause.pattern)}
    is_explained = len(patterns - {"", *VAGUE}) == 2 or patterns == {"factor", "NaN or inf"}
    if _topics(part) & _topics(cause):
        # Naive formulas give NaN at one end of their range and 0 at the other.
        return is_explained and not patterns <= {"zero", "NaN or inf"}
    is_sharp = _is_sharp(part, passing) and _is_sharp(cause, passing)
    return is_explained or (is_sharp and (len(patterns) == 2 or patterns <= {"", *VAGUE}))


def _is_sharp(cause: Cause, passing: Sequence[Trial]) -> bool:
    """Whether its first term is short, and most cases that meet it fail."""
    escaping = sum(meets(trial.traits(cause.kind), cause.terms[:1]) for trial in passing)
    return len(cause.terms[0]) <= 2 and escaping <= len(cause.seen) / 2


def _follows(later: Cause, earlier: Cause) -> bool:
    """Whether a backward failure comes from an earlier pass's fault, in cases that hid it there."""
    if later.ops != earlier.ops or is_no_later(later.phase, earlier.phase):
        return False
    # A second-order case judges no output, so there a forward fault shows only in gradients.
    plain = [trial for trial, _ in later.seen if trial.group["group"] != "second_order"]
    if later.kind == "crash" and later.phase == "backward" and not plain:
        is_alike = sort_of(later.problem) == sort_of(earlier.problem)
        return is_alike and share_meeting(later.seen, earlier.terms) >= 0.5
    if not _drags(earlier.problem, later.problem) or later.kind == "dtype":
        return False
    if later.pattern not in ("", *VAGUE) and later.pattern == earlier.pattern:
        return share_meeting(later.seen, earlier.terms) >= 0.5
    return share_meeting(later.seen, earlier.terms) >= 0.7 and len(plain) <= len(earlier.seen) / 2

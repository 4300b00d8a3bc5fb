"""Groups the problems that fail a run into findings, one a cause, the most harmful first."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from harness.core.problem import Kind
from harness.core.results import Finding
from harness.findings.causes import Cause, leading, untested
from harness.findings.describe import finding_of
from harness.findings.evidence import Evidence, Occurrence, Trial
from harness.findings.merging import merged
from harness.findings.ranking import rank


class Found(NamedTuple):
    finding: Finding
    cause: Cause


def explain(
    evidence: Evidence,
    failing: Iterable[Occurrence],
    rerun: str,
    separate: Callable[[list[Occurrence]], list[Cause]] = untested,
) -> list[Found]:
    """`separate` sorts failures into causes. Each problem is told the ids of its findings."""
    failing = list(failing)
    hanging = {seen.trial.op for seen in failing if _is_hang(seen)}
    occurrences: list[Occurrence] = []
    given_up: list[Occurrence] = []
    for seen in failing:
        is_given_up = "not_run" in seen.problem and seen.trial.op in hanging
        (given_up if is_given_up else occurrences).append(seen)
    causes = merged(evidence, separate(leading(occurrences)))
    _attach_followers(causes, occurrences)
    _attach_given_up(causes, given_up)
    causes.sort(key=lambda c: (rank(c, evidence.is_composite(c.op)), sorted(c.ops), c.key))
    found = [Found(finding_of(cause, rerun), cause) for cause in causes]
    for _, problem in failing:
        problem["findings"] = []
    for finding, cause in found:
        for _, problem in cause.occurrences:
            problem["findings"] += {finding["id"]}.difference(problem["findings"])
    return found


def _attach_followers(causes: Sequence[Cause], occurrences: Iterable[Occurrence]) -> None:
    """Gives each problem that `leading` left out to the cause of an earlier one in its case."""
    homes: dict[Trial, dict[Kind, Cause]] = defaultdict(dict)
    placed = set()
    for cause in causes:
        for trial, problem in cause.occurrences:
            placed.add((trial, id(problem)))
            homes[trial].setdefault(problem["kind"], cause)
    for occurrence in occurrences:
        if (occurrence.trial, id(occurrence.problem)) not in placed:
            own = homes[occurrence.trial]
            own.get(occurrence.problem["kind"], next(iter(own.values()))).dragged.append(occurrence)


def _is_hang(occurrence: Occurrence) -> bool:
    return "seconds_exceeded" in occurrence.problem and "not_run" not in occurrence.problem


def _attach_given_up(causes: Sequence[Cause], given_up: Iterable[Occurrence]) -> None:
    """A case that was not run goes with a hang of its op."""
    homes = {
        seen.trial.op: cause for cause in causes for seen in filter(_is_hang, cause.occurrences)
    }
    for occurrence in given_up:
        homes[occurrence.trial.op].dragged.append(occurrence)

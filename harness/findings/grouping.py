"""Groups the problems that fail a run into findings, one a cause, the most dangerous first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.core.harm import Harm
from harness.core.problem import Kind, failing_verdicts
from harness.core.results import Finding
from harness.core.transform import PHASES
from harness.findings.causes import Cause, causes_by_op, leading
from harness.findings.cross_op_causes import spread_causes
from harness.findings.describe import finding_of
from harness.findings.evidence import Evidence, Occurrence, Trial
from harness.findings.merging import merged

_HARMS: dict[Kind, Harm] = {
    "exception": "raises",
    "crash": "raises",
    "dtype": "rules",
    "no_error": "rules",
}
_WORST_FIRST = failing_verdicts(strict=True)


class Found(NamedTuple):
    finding: Finding
    occurrences: list[Occurrence]  # every problem that it accounts for


def explain(evidence: Evidence, strict: bool, rerun: str) -> list[Found]:
    """The findings of a run. They do not depend on the order of its groups."""
    failing = list(evidence.occurrences(failing_verdicts(strict)))
    hanging = {seen.trial.op for seen in failing if _is_hang(seen)}
    occurrences: list[Occurrence] = []
    given_up: list[Occurrence] = []
    for seen in failing:
        is_given_up = "not_run" in seen.problem and seen.trial.op in hanging
        (given_up if is_given_up else occurrences).append(seen)
    spread, rest = spread_causes(evidence, leading(occurrences))
    causes = merged(evidence, spread, causes_by_op(evidence, rest))
    _attach_followers(causes, occurrences)
    _attach_given_up(causes, given_up)
    for cause in causes:
        _set_composites_aside(evidence, cause)
    causes.sort(key=lambda cause: (_rank(cause), cause.ops, cause.key))
    found = [Found(finding_of(evidence, cause, rerun), cause.occurrences) for cause in causes]
    for finding, accounted in found:
        finding["harm"] = _HARMS.get(finding["kind"], "wrong")
        for _, problem in accounted:
            problem["findings"] = [finding["id"]]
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
    """A case that was not run goes with a hang of its op, and has no say in the condition."""
    homes = {
        seen.trial.op: cause for cause in causes for seen in filter(_is_hang, cause.occurrences)
    }
    for occurrence in given_up:
        homes[occurrence.trial.op].dragged.append(occurrence)


def _set_composites_aside(evidence: Evidence, cause: Cause) -> None:
    composites = set(filter(evidence.is_composite, cause.ops))
    if own := [occurrence for occurrence in cause.seen if occurrence.trial.op not in composites]:
        cause.dragged += [seen for seen in cause.seen if seen.trial.op in composites]
        cause.seen = own


def _rank(cause: Cause) -> tuple[int, ...]:
    verdict = cause.problem["verdict"]
    if cause.kind == "value" and verdict == "fail":
        danger = 0  # nothing else would ever tell the user
    elif cause.kind in ("exception", "crash") and cause.phase != "forward":
        danger = 1
    else:
        danger = 3 if cause.kind == "no_error" else 2
    return (
        _WORST_FIRST.index(verdict),
        danger,
        all("values=" in trial.record["triggers"] for trial, _ in cause.seen),  # rare inputs only
        "subject" in cause.seen[0].trial.group["via_expr"],
        PHASES.index(cause.phase),
    )

"""Faults that belong to no one op: of the backward walk, of a layout, of a dtype."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from harness.core.results import cases_in
from harness.core.transform import is_no_later
from harness.findings.causes import Cause, sort_of
from harness.findings.evidence import Evidence, Occurrence, Trial, first_phase
from harness.findings.traits import VIEW_OPS, Trait

_TOPICS = ("reuse", "layout", "use", "dtype")
_MANY_OPS = 8


def spread_causes(
    evidence: Evidence, occurrences: Sequence[Occurrence]
) -> tuple[list[Cause], list[Occurrence]]:
    """The causes that show in many ops, and the occurrences that those do not explain."""
    sorts: dict[tuple[str, ...], list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        sorts[sort_of(occurrence.problem)].append(occurrence)
    causes: dict[tuple[str, ...], Cause] = {}
    rest: list[Occurrence] = []
    for sort, seen in sorted(sorts.items()):
        while seen[0].problem["kind"] != "dtype" and (found := _widest(evidence, seen)):
            trait, taken = found
            topic = trait.topic if trait.topic in ("reuse", "layout") else trait.text
            cause = causes.setdefault((topic, *sort), Cause((topic, *sort), []))
            cause.seen += taken
            cause.terms.append((trait,))
            gone = {id(problem) for _, problem in taken}
            if not (
                seen := [occurrence for occurrence in seen if id(occurrence.problem) not in gone]
            ):
                break
        rest += seen
    return list(causes.values()), rest


def _widest(
    evidence: Evidence, seen: Sequence[Occurrence]
) -> tuple[Trait, list[Occurrence]] | None:
    by_op: dict[str, list[Occurrence]] = defaultdict(list)
    for occurrence in seen:
        by_op[occurrence.trial.op].append(occurrence)
    if len(by_op) < 2:
        return None
    hits: dict[Trait, list[str]] = defaultdict(list)
    escapes: Counter[Trait] = Counter()
    for op, failures in by_op.items():
        for trait, escaped in _decisive(evidence, failures).items():
            hits[trait].append(op)
            escapes[trait] += escaped
    found = {
        trait: [seen for op in ops for seen in by_op[op] if trait in seen.trial.call_traits]
        for trait, ops in hits.items()
        if _is_many(evidence, trait, ops)
    }
    if not found:
        return None
    merit = {trait: escapes[trait] - len(found[trait]) for trait in found}
    best = min(found, key=lambda trait: (merit[trait], trait.rank, trait.text))
    return best, found[best]


def _decisive(evidence: Evidence, seen: Sequence[Occurrence]) -> dict[Trait, int]:
    """The traits that turn a passing call of this op into a failing one, on ordinary values.

    With each comes the number of such cases that have it and pass.
    """
    failing = {trial for trial, _ in seen if _is_ordinary(trial)}
    if not failing:
        return {}
    phase, kind = first_phase(seen), seen[0].problem["kind"]
    ordinary = filter(_is_ordinary, evidence.trials(seen[0].trial.op))
    passing = [
        trial for trial in ordinary if trial not in failing and trial.is_clear_of(phase, kind)
    ]
    decisive = {}
    for trait in {
        trait for trial in failing for trait in trial.call_traits if trait.topic in _TOPICS
    }:
        calls = {trial.record["call"] for trial in failing if trait in trial.call_traits}
        fails, passes = (
            Counter(trait in trial.call_traits for trial in side if trial.record["call"] in calls)
            for side in (failing, passing)
        )
        is_usual = fails[True] >= passes[True] or trait.topic != "dtype"
        if is_usual and passes[False] > (
            fails[False] if trait.topic != "dtype" else 4 * fails[False]
        ):
            decisive[trait] = passes[True]
    return decisive


def _is_ordinary(trial: Trial) -> bool:
    return "values=" not in trial.record["triggers"]


def _is_many(evidence: Evidence, trait: Trait, ops: Sequence[str]) -> bool:
    """Whether so many ops fail alike that they are unlikely to have a fault each."""
    if len(ops) < 2 + (trait.topic == "dtype"):
        return False
    verdicts = (
        {case["verdict"] for case in cases_in(groups)} for groups in evidence.groups.values()
    )
    supported = [seen for seen in verdicts if seen - {"unsupported"}]
    return len(ops) >= min(_MANY_OPS, len(supported) / 2)


def blamed_views(causes: Sequence[Cause]) -> dict[Cause, Cause]:
    """For each cause that shows only under layouts made by failing view ops, the view's cause."""
    views = [cause for cause in causes if cause.key[0] in VIEW_OPS]
    roots = [view for view in views if not _view_behind(view, views)]
    broken = {root.key[0] for root in roots}
    others = (cause for cause in causes if cause not in roots and not broken.issuperset(cause.ops))
    return {cause: root for cause in others if (root := _view_behind(cause, roots))}


def _view_behind(cause: Cause, views: Sequence[Cause]) -> Cause | None:
    suspects = [view for view in views if view.ops != cause.ops and _may_spoil(view, cause)]
    failing = {suspect.key[0] for suspect in suspects}
    used = [failing & _views_in(occurrence) for occurrence in cause.seen]
    if not all(used):
        return None
    uses = Counter(op for ops in used for op in ops)
    return max(suspects, key=lambda v: (uses[v.key[0]], v.kind == cause.kind, len(v.seen)))


def _views_in(occurrence: Occurrence) -> set[str]:
    traits = (trait for trait in occurrence.trial.call_traits if trait.topic == "layout")
    return {occurrence.trial.op, *(op for trait in traits for op in trait.scaffold)}


def _may_spoil(view: Cause, cause: Cause) -> bool:
    """Whether the view's fault could cause the other. A wrong shape could cause any kind."""
    if view.problem["verdict"] != cause.problem["verdict"] or not is_no_later(
        view.phase, cause.phase
    ):
        return False
    if view.kind in ("shape", "value") and cause.kind in ("shape", "value", "property"):
        return True
    if view.kind == "shape":
        return cause.kind in ("exception", "crash")
    return sort_of(view.problem)[:4] == sort_of(cause.problem)[:4]

"""Builds a run's results from the records of its groups."""

import time
from collections import Counter
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from harness.backends.host import AdapterInfo
from harness.core.problem import VERDICTS, failing_verdicts, new_problem
from harness.core.results import (
    FORMAT_VERSION,
    Budget,
    Counts,
    GroupRecord,
    Results,
    SideRecord,
    cases_with,
    in_stored_order,
    problems_in,
)
from harness.core.words import plural, some
from harness.findings.evidence import Evidence
from harness.findings.grouping import explain
from harness.findings.known.apply import Planner
from harness.runs.replanning import restore_samples
from harness.runs.run import Run
from harness.runs.split import ShardNumber

_THINNED = (
    "the subject compiles each form of call, so the ops take turns at layouts and long sizes; "
    "--level full gives each op all of them"
)


class Circumstances(NamedTuple):
    """The part of the results that only the process that ran the cases knows."""

    subject: SideRecord
    reference: SideRecord
    complete: bool
    started: str
    seconds: float
    notes: list[str]
    budget: Budget | None = None


def assemble(
    run: Run,
    groups: Collection[GroupRecord],
    started: float,
    complete: bool,
    budget: Budget | None = None,
) -> Results:
    options, (subject, reference) = run.options, run.pair.infos
    circumstances = Circumstances(
        subject=_side(options.subject, subject),
        reference=_side(options.reference, reference),
        complete=complete,
        started=datetime.fromtimestamp(started, UTC).isoformat(timespec="seconds"),
        seconds=round(time.time() - started, 2),
        notes=[*run.notes, *_notes_on_formulas(groups, subject), *[_THINNED] * run.is_thinned],
        budget=budget,
    )
    results = results_of(run, run, groups, circumstances)
    if run.is_thinned:
        results["thinned"] = True
    return results


def results_of(
    run: Run, planner: Planner, groups: Iterable[GroupRecord], circumstances: Circumstances
) -> Results:
    """Starts neither side. The order of `groups` does not matter."""
    options = run.options
    records = in_stored_order(groups)
    by_op: dict[str, Counter[str]] = {}
    for record in records:
        by_op.setdefault(record["op"], Counter()).update(c["verdict"] for c in record["cases"])
    restore_samples(records, planner)
    evidence = Evidence(records, planner.targets)
    failing = evidence.occurrences(failing_verdicts(options.strict))
    results: Results = {
        "version": FORMAT_VERSION,
        "counts": _every_verdict(sum(by_op.values(), Counter())),
        "ops": {op: _every_verdict(counts) for op, counts in by_op.items()},
        "findings": [found.finding for found in explain(evidence, failing, options.rerun)],
        "level": options.level,
        "seed": options.seed,
        "strict": options.strict,
        "rerun": options.rerun,
        "options": options.deciding,
        "subject": circumstances.subject,
        "reference": circumstances.reference,
        "complete": circumstances.complete,
        "started": circumstances.started,
        "seconds": circumstances.seconds,
        "notes": [*circumstances.notes, *_notes_on_cases(records) * (not options.shard)],
        "groups": records,
    }
    if named := options.named:
        results["named"] = named
    if budget := circumstances.budget:
        results["budget"] = budget
        # Only an op that has run in full can show that a known divergence is gone.
        evidence = Evidence((r for r in records if r["op"] not in budget["left"]), planner.targets)
    # What is gone from one shard may still show in another.
    if run.known and not options.case and not options.shard:
        fixed = run.known.fixed(evidence, planner, options.level, options.seed)
        results["fixed"] = list(run.known.without_changed(fixed, evidence))
        results["notes"] = [*results["notes"], *run.known.notes(evidence)]
    return results


def _notes_on_cases(groups: Collection[GroupRecord]) -> list[str]:
    return [*_notes_on_hangs(groups), *_notes_on_fitting(groups)]


def _notes_on_fitting(groups: Collection[GroupRecord]) -> list[str]:
    cases = plural(sum(len(group.get("fitted", ())) for group in groups), "further case")
    ops = sorted({group["op"] for group in groups if "fitted" in group})
    return [f"{cases} fitted to the limits of {some(ops, 5)}"] * bool(ops)


def _notes_on_hangs(groups: Iterable[GroupRecord]) -> list[str]:
    problems = ((group["op"], found) for group in groups for found in problems_in(group["cases"]))
    given_up = Counter(op for op, problem in problems if "not_run" in problem)
    counts = ((op, plural(cases, "more case")) for op, cases in given_up.items())
    return [f"{op} kept hanging, so {cases} failed without being run" for op, cases in counts]


def _notes_on_formulas(groups: Iterable[GroupRecord], subject: AdapterInfo) -> list[str]:
    """Names the ops whose expr ran, in case a torch adapter forgot to list their kernels."""
    by_expr = (
        group for group in groups if subject.adds_to_stock and "subject" in group["via_expr"]
    )
    ops = {group["op"] for group in by_expr if cases_with(group, ["unsupported"]) != group["cases"]}
    names = some(sorted(ops), 5)
    return [f"the adapter has no entry for {names}, so the spec's expr ran instead"] * bool(ops)


def mark_shard(results: Results, part: ShardNumber, groups: int, sources: dict[str, str]) -> None:
    results["shard"] = {
        "number": part.number,
        "of": part.of,
        "groups": groups,
        "sources": sources,
        "notes": list(results["notes"]),
    }
    results["notes"].append(f"this is shard {part} of a run; `harness merge` joins the shards")


def lost_group(run: Run, op: str, group: str, dtype: str, explanation: str) -> GroupRecord:
    """A group that left no record, as when its worker died, counts as failed in every case."""
    cause = (explanation.strip().splitlines() or ["no cause given"])[-1]
    facts = {"error_type": "GroupLost", "lost_worker": True, "traceback": explanation[-4000:]}
    lost = new_problem("fail", "forward", "exception", f"GroupLost: {cause}", **facts)
    spec = run.catalogue[op]
    return {
        "op": op,
        "family": spec.family,
        "group": group,
        "dtype": dtype,
        "seconds": 0.0,
        "via_expr": [],
        "cases": [
            {
                "id": sample.id,
                "verdict": "fail",
                "call": f"{op}(...)",
                "triggers": sample.triggers,
                "bound_used": 0.0,
                "problems": [lost],
            }
            for sample in run.samples(spec, group, dtype)
        ],
    }


def _side(name: str, info: AdapterInfo) -> SideRecord:
    return {"name": name, "version": info.version, "device": info.device}


def _every_verdict(counts: Counter[str]) -> Counts:
    return {verdict: counts[verdict] for verdict in VERDICTS}

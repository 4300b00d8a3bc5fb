"""Builds a run's results from the records of its groups."""

import time
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime

from harness.findings.evidence import Evidence
from harness.findings.grouping import explain
from harness.results import FORMAT_VERSION, VERDICTS, Counts, GroupRecord, Results, Side
from harness.run.compare import problem
from harness.run.hosts import Facts
from harness.suite.options import Run


def assemble(run: Run, groups: Iterable[GroupRecord], started: float, complete: bool) -> Results:
    options, sides = run.options, run.checker.sides
    records = sorted(groups, key=lambda one: (one["op"], one["group"], one["dtype"]))
    by_op: dict[str, Counter[str]] = {}
    for record in records:
        by_op.setdefault(record["op"], Counter()).update(c["verdict"] for c in record["cases"])
    evidence = Evidence(records, run)
    results: Results = {
        "version": FORMAT_VERSION,
        "counts": _every_verdict(sum(by_op.values(), Counter())),
        "ops": {op: _every_verdict(counts) for op, counts in by_op.items()},
        "findings": [one.finding for one in explain(evidence, options.strict, options.rerun)],
        "subject": _side(options.subject, sides.subject.facts),
        "reference": _side(options.reference, sides.reference.facts),
        "level": options.level,
        "seed": options.seed,
        "strict": options.strict,
        "complete": complete,
        "started": datetime.fromtimestamp(started, UTC).isoformat(timespec="seconds"),
        "seconds": round(time.time() - started, 2),
        "rerun": options.rerun,
        "notes": run.notes,
        "groups": records,
    }
    if run.known and not options.case:
        fixed = run.known.fixed(evidence, options.level, options.seed)
        results["fixed"] = list(run.known.without_changed(fixed, evidence))
        results["notes"] = [*results["notes"], *run.known.notes(evidence)]
    return results


def lost_group(run: Run, op: str, group: str, dtype: str, explanation: str) -> GroupRecord:
    """A group that left no record, as when its worker died, counts as failed in every case."""
    cause = (explanation.strip().splitlines() or ["no cause given"])[-1]
    lost = problem("fail", "forward", "exception", "", f"GroupLost: {cause}")
    lost["traceback"] = explanation[-4000:]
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
                "id": case.id,
                "verdict": "fail",
                "call": f"{op}(...)",
                "triggers": case.triggers,
                "bound_used": 0.0,
                "problems": [lost],
            }
            for case in run.cases(spec, group, dtype)
        ],
    }


def _side(name: str, facts: Facts) -> Side:
    return {"name": name, "version": facts.version, "device": facts.device}


def _every_verdict(counts: Counter[str]) -> Counts:
    return {verdict: counts[verdict] for verdict in VERDICTS}

"""Group the problems that fail a run into findings, the most dangerous first."""

import hashlib
import re
from collections import defaultdict
from typing import NamedTuple, get_args

from harness import dtypes
from harness.results import (
    CaseRecord,
    Finding,
    GroupRecord,
    Kind,
    Phase,
    Problem,
    Verdict,
    failing_verdicts,
)

_PHASES: tuple[Phase, ...] = get_args(Phase)
_WORST_FIRST = failing_verdicts(strict=True)
_DTYPE_GOT = re.compile(r"got (.+?), expected ")
_OPS_IN_TITLE = 4

_SYMPTOMS: dict[Kind, str] = {
    "value": "gives wrong values",
    "shape": "gives the wrong shape",
    "dtype": "gives the wrong dtype",
    "mutation": "changes an input",
    "exception": "raises an exception",
    "crash": "ends the process",
    "no_error": "accepts a call that it should refuse",
    "property": "breaks a property",
    "missing": "gives no result",
}
_MILD_SYMPTOMS: dict[Verdict, str] = {
    "imprecise": "is imprecise",
    "convention": "follows another convention",
}


class _Cause(NamedTuple):
    """What the problems of one finding share. An empty field stands for any value."""

    op: str
    phase: str
    kind: Kind
    detail: str


class _Sighting(NamedTuple):
    group: GroupRecord
    case: CaseRecord
    problem: Problem


def find(groups: list[GroupRecord], strict: bool, rerun: str) -> list[Finding]:
    """The findings of a run. They do not depend on the order of `groups`."""
    failing = failing_verdicts(strict)
    by_cause: dict[_Cause, list[_Sighting]] = defaultdict(list)
    for group in groups:
        for case in group["cases"]:
            for problem in case.get("problems", ()):
                if problem["verdict"] in failing:
                    by_cause[_cause(group["op"], problem)].append(_Sighting(group, case, problem))
    examples = {cause: min(seen, key=_complexity) for cause, seen in by_cause.items()}
    ranked = sorted(examples, key=lambda cause: (_rank(examples[cause]), cause))
    return [_finding(cause, by_cause[cause], examples[cause], rerun) for cause in ranked]


def _cause(op: str, problem: Problem) -> _Cause:
    kind, message = problem["kind"], problem["message"]
    if kind == "dtype" and (got := _DTYPE_GOT.match(message)):
        return _Cause("", "", kind, got[1])
    exception_type = message.partition(":")[0].strip() if kind in ("exception", "crash") else ""
    return _Cause(op, problem["phase"], kind, exception_type)


def _complexity(sighting: _Sighting) -> tuple[int | str, ...]:
    """Least for the best example: as bad as any other, and the easiest to read."""
    group, case, problem = sighting
    return (
        _WORST_FIRST.index(problem["verdict"]),
        "subject" in group["via_expr"],
        _PHASES.index(problem["phase"]),
        len(case["triggers"].split()),
        group["dtype"] != "float32",
        len(case["call"]),
        case["id"],
    )


def _rank(example: _Sighting) -> tuple[int, ...]:
    group, _, problem = example
    if problem["kind"] == "value" and problem["verdict"] == "fail":
        danger = 0  # nothing else would ever tell the user
    elif problem["kind"] in ("exception", "crash") and problem["phase"] != "forward":
        danger = 1
    else:
        danger = 2
    return (
        _WORST_FIRST.index(problem["verdict"]),
        danger,
        "subject" in group["via_expr"],  # a composite usually fails because one of its parts does
        _PHASES.index(problem["phase"]),
    )


def _finding(cause: _Cause, seen: list[_Sighting], example: _Sighting, rerun: str) -> Finding:
    ops = sorted({sighting.group["op"] for sighting in seen})
    return {
        "id": hashlib.sha256(ascii(tuple(cause)).encode()).hexdigest()[:8],
        "title": f"{_list_ops(ops)}: {_symptom(cause, example.problem)}",
        "verdict": example.problem["verdict"],
        "phase": example.problem["phase"],
        "kind": cause.kind,
        "ops": ops,
        "dtypes": sorted({sighting.group["dtype"] for sighting in seen}, key=_dtype_order),
        "cases": len({sighting.case["id"] for sighting in seen}),
        "example": example.case,
        "problem": example.problem,
        "rerun": f"{rerun} --case {example.case['id']}",
    }


def _dtype_order(name: str) -> tuple[int, str]:
    return (dtypes.ALL.index(name) if name in dtypes.ALL else len(dtypes.ALL), name)


def _list_ops(ops: list[str]) -> str:
    if len(ops) <= _OPS_IN_TITLE + 1:
        return ", ".join(ops)
    return f"{', '.join(ops[:_OPS_IN_TITLE])} and {len(ops) - _OPS_IN_TITLE} more ops"


def _symptom(cause: _Cause, problem: Problem) -> str:
    if cause.kind == "dtype" and cause.detail:
        return f"results are {cause.detail} where another dtype is expected"
    if cause.detail:
        symptom = f"{'raises' if cause.kind == 'exception' else 'fails:'} {cause.detail}"
    else:
        symptom = _MILD_SYMPTOMS.get(problem["verdict"], _SYMPTOMS[cause.kind])
    phase = "the second derivative" if problem["phase"] == "second_order" else problem["phase"]
    return f"{phase} {symptom}"

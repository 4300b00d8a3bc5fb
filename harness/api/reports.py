"""The result of a check as the results of a run, so that it gets the same reports."""

import os
import shlex
import sys
import time
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import torch

from harness.api.contract import Contract
from harness.api.result import Finding, Result
from harness.core import results as stored
from harness.core.files import check_folder
from harness.core.problem import VERDICTS
from harness.report.outputs import write_reports
from harness.report.ownership import require_own_reports


def require_folder(out: Path) -> None:
    check_folder(out)
    require_own_reports(out)


def calling_command() -> str:
    """The command that runs the caller again."""
    if test := os.environ.get("PYTEST_CURRENT_TEST"):
        return shlex.join(["pytest", test.rpartition(" ")[0]])
    return shlex.join(["python", *sys.orig_argv[1:]])


def write_result(result: Result, contract: Contract, started: float, out: Path, rerun: str) -> None:
    counted = Counter(case["verdict"] for case in stored.cases_in(result.groups))
    counts = {verdict: counted[verdict] for verdict in VERDICTS}
    results: stored.Results = {
        "version": stored.FORMAT_VERSION,
        "counts": counts,
        "ops": {result.name: counts},
        "findings": [_stored(finding, result, rerun) for finding in result.findings],
        "subject": {"name": result.name, "version": "", "device": result.device},
        "reference": {
            "name": result.reference,
            "version": f"(torch {torch.__version__})",
            "device": result.device,
        },
        "level": contract.level,
        "seed": contract.seed,
        "strict": False,
        "complete": True,
        "started": datetime.fromtimestamp(started, UTC).isoformat(timespec="seconds"),
        "seconds": round(time.time() - started, 2),
        "rerun": "",
        "options": {},
        "notes": [*result.notes, *[f"the sizes were {result.extents}"] * bool(result.sizes)],
        "groups": stored.in_stored_order(result.groups),
    }
    write_reports(results, out)


def _stored(finding: Finding, result: Result, rerun: str) -> stored.Finding:
    problem, name = finding.problem, result.name
    cases = sum(
        any(finding.id in own.get("findings", ()) for own in case.get("problems", ()))
        for case in stored.cases_in(result.groups)
    )
    tensors = (leaf for leaf in (*finding.args, *finding.kwargs.values()) if torch.is_tensor(leaf))
    found: stored.Finding = {
        "id": finding.id,
        "title": f"{name}: {finding.title}",
        "harm": finding.harm,
        "verdict": "fail",
        "phase": problem["phase"],
        "kind": problem["kind"],
        "ops": [name],
        "dtypes": finding.dtypes,
        "cases": max(cases, 1),
        "example": finding.record,
        "problem": problem,
        "rerun": rerun,
        "is_of_check": True,
        "diagnosis": "; ".join(filter(None, [problem.get("diagnosis"), *finding.remarks])),
        "smallest": {
            "call": finding.smallest,
            "elements": sum(tensor.numel() for tensor in tensors),
            "got": finding.got,
            "expected": finding.expected or "otherwise",
        },
    }
    if (support := finding.support).matching:
        found["condition"] = {
            "text": finding.condition,
            "failing": support.failing,
            "matching": support.matching,
            "others_failing": support.others_failing,
            "others": support.others,
            "tested": True,
        }
    return found

"""Makes the results of one run from those of its shards."""

import sys
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial

from harness.core.errors import HarnessError
from harness.core.results import GroupRecord, Results
from harness.core.words import plural
from harness.runs.assembly import Circumstances, results_of
from harness.runs.digests import DIGESTS, differences, setup_of
from harness.runs.finalize import ask_subject, publish
from harness.runs.replanning import StoredPlan
from harness.runs.run import Run
from harness.runs.shards.findings import take_findings
from harness.runs.shards.read import Piece

# What grouping the findings reads on this machine, and how to get the shards' own.
_NEEDED = {
    "harness": "Install the same release as theirs.",
    "bundled specs": "Install the same release as theirs.",
    "added specs": "Name a copy of theirs with --specs.",
    "known file": "Name a copy of theirs with --known.",
}


def merge(run: Run, pieces: Sequence[Piece], obstacle: str) -> Results:
    """Findings are grouped afresh from all the cases, since a shard sees only part of a cause.

    `obstacle` says why neither side may be started, and is empty if they may.
    """
    first = pieces[0].results
    _require_same_sources(run, pieces[0])
    circumstances = Circumstances(
        subject=first["subject"],
        reference=first["reference"],
        complete=True,
        started=min(piece.results["started"] for piece in pieces),
        seconds=max(piece.results["seconds"] for piece in pieces),
        notes=list(dict.fromkeys(note for piece in pieces for note in piece.shard["notes"])),
    )
    # Copies, so that the shards' own problems keep the ids of the shards' own findings.
    groups = (_with_own_problems(group) for piece in pieces for group in piece.results["groups"])
    results = results_of(run, StoredPlan(first, run.targets), groups, circumstances)
    if "thinned" in first:
        results["thinned"] = first["thinned"]
    if "selection" in first:
        results["selection"] = first["selection"]
    if "named" in first:
        results["named"] = first["named"]
    run.interrupts.hold()
    publish(run, results, partial(_inquire, pieces, obstacle))
    return results


def _with_own_problems(group: GroupRecord) -> GroupRecord:
    cases = [deepcopy(case) if "problems" in case else case for case in group["cases"]]
    return {**group, "cases": cases}


def _require_same_sources(run: Run, piece: Piece) -> None:
    for name, remedy in _NEEDED.items():
        try:
            own = DIGESTS[name](run.options)
        except HarnessError as error:
            raise HarnessError(f"{error}\nMerging needs the shards' {name}. {remedy}") from None
        if own != piece.shard["sources"].get(name):
            raise HarnessError(f"mismatched {name}: this machine's and the shards'. {remedy}")


def _inquire(
    pieces: Sequence[Piece], obstacle: str, run: Run, results: Results
) -> Mapping[str, str]:
    obstacle = obstacle or _obstacle(run, pieces[0])
    if not obstacle:
        return ask_subject(sys.stdout, run, results)
    scripts = take_findings(results, pieces)
    lacking = sum(not script for script in scripts.values())
    results["notes"].append(
        f"the subject was not run ({obstacle}), so the findings are the shards' own"
        + f"; they have no script for {plural(lacking, 'finding')}" * bool(lacking)
    )
    return scripts


def _obstacle(run: Run, piece: Piece) -> str:
    """Why this machine cannot stand in for the shards'; empty if it can."""
    theirs = dict(piece.shard["sources"])
    results = piece.results
    for name, side in (("subject", results["subject"]), ("reference", results["reference"])):
        theirs |= {f"{name}'s version": side["version"], f"{name}'s device": side["device"]}
    try:
        if unlike := differences(setup_of(run), theirs):
            return f"not the same here: {', '.join(unlike)}"
        run.examine()
    except HarnessError as error:
        return str(error).partition(". ")[0].splitlines()[0].removesuffix(".")
    return ""

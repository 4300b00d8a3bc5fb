"""Joins the shards' own findings, where the subject cannot be run to find the causes afresh."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Sequence

from harness.core.dtypes import in_order
from harness.core.harm import HARMS
from harness.core.results import Finding, Results, cases_in
from harness.core.words import some
from harness.findings.conditions import form_of, is_of_dtype
from harness.findings.describe import OPS_IN_TITLE
from harness.repro.folder import read_script
from harness.repro.script.source import comment
from harness.runs.shards.read import Piece


def take_findings(results: Results, pieces: Sequence[Piece]) -> dict[str, str]:
    """Replaces the findings, and gives their scripts by id."""
    alike: dict[Hashable, list[tuple[Finding, Piece]]] = defaultdict(list)
    for piece in pieces:
        for finding in piece.results["findings"]:
            alike[_cause_of(finding)].append((finding, piece))
    findings, sources, scripts = [], [], dict[str, str]()
    new_ids: dict[tuple[int, str], str] = {}
    for members in sorted(alike.values(), key=lambda members: min(map(_rank, members))):
        lead, piece = min(members, key=_rank)
        name = lead["id"]
        while name in scripts:  # each shard gives the plainest id to the first cause that it sees
            name = hashlib.sha256(name.encode()).hexdigest()[:8]
        findings.append(joined := _joined(lead, [finding for finding, _ in members], name))
        sources.append(piece)
        old, new = ("\n".join(comment(titled["title"])) for titled in (lead, joined))
        scripts[name] = read_script(piece.folder, lead["id"]).replace(old, new, 1)
        new_ids |= {(id(own), finding["id"]): name for finding, own in members}
    merged = {case["id"]: case for case in cases_in(results["groups"]) if "problems" in case}
    for piece in pieces:
        for case in cases_in(piece.results["groups"]):
            for at, problem in enumerate(case.get("problems", ())):
                if names := [new_ids[id(piece), name] for name in problem.get("findings", ())]:
                    merged[case["id"]]["problems"][at]["findings"] = names
    for finding, piece in zip(findings, sources, strict=True):
        finding["rerun"] = f"{results['rerun']} --case {finding['example']['id']}"
        for problem in (finding["problem"], *finding["example"].get("problems", ())):
            if "findings" in problem:
                problem["findings"] = [new_ids[id(piece), name] for name in problem["findings"]]
    results["findings"] = findings
    return scripts


def _cause_of(finding: Finding) -> Hashable:
    terms = finding["condition"].get("terms", []) if "condition" in finding else []
    forms = frozenset(form_of(c, ()) for term in terms[:1] for c in term if not is_of_dtype(c))
    problem = finding["problem"]
    # A finding that names no op in its id, such as a wrong dtype, has other ops in each shard.
    is_wide = finding.get("harm") == "rules" or (forms and len(finding["ops"]) > 1)
    where = finding["id"] if is_wide else finding.get("origin") or finding["ops"][0]
    what = finding["verdict"], finding["kind"], problem.get("error_type")
    return where, what, finding["phase"] * (finding["kind"] != "dtype"), forms


def _rank(member: tuple[Finding, Piece]) -> tuple[int, bool, int]:
    finding, piece = member
    harm = HARMS.index(finding.get("harm", HARMS[0]))
    return harm, "smallest" not in finding, piece.results["findings"].index(finding)


def _joined(lead: Finding, members: Sequence[Finding], name: str) -> Finding:
    ops = sorted({op for finding in members for op in finding["ops"]})
    symptom = lead["title"].partition(": ")[2]
    joined: Finding = {
        **lead,
        "id": name,
        "title": f"{some(ops, OPS_IN_TITLE, 'more ops')}: {symptom}",
        "ops": ops,
        "dtypes": in_order({dtype for finding in members for dtype in finding["dtypes"]}),
        "cases": sum(finding["cases"] for finding in members),
    }
    joined.pop("script", None)
    if folded := sorted({op for own in members for op in own.get("folded", ())}.difference(ops)):
        joined["folded"] = folded
    return joined

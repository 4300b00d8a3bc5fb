"""The bulk of the page as base64 of gzipped JSON, unpacked when an op or a finding is opened."""

import base64
import gzip
import json
from collections.abc import Iterable, Mapping
from functools import cache

from harness.core.policy import is_set_aside
from harness.core.problem import Problem
from harness.core.results import CaseRecord, Finding
from harness.core.words import clip, line, printable
from harness.report.matrix import SHOWN_WORST_FIRST, Cell, Row, is_measured, shown_verdict
from harness.report.text import each_listing_once, problem_details, problem_heading

_LONGEST_DETAILS = 2_000
_LONGEST_LISTING = 12_000
_LONGEST_SCRIPT = 30_000
_MOST_DETAILED_CASES = 20_000  # about what fits, which saves packing a large run many times
_SHARE_OF_PROBLEMS = 0.1  # that they may add to a list of cases which alone fills the budget


def pack(rows: list[Row], budget: int) -> list[str]:
    """One text for each row, in `budget` characters altogether where that is possible.

    Every case is listed. If the problems of all do not fit, the worst cases of each cell keep
    theirs.
    """
    cells = [cell for row in rows for cell in row.cells.values()]
    troubled = list(map(_troubled, cells))
    detailed = max(troubled, default=0)
    while detailed > 1 and sum(min(n, detailed) for n in troubled) > _MOST_DETAILED_CASES:
        detailed = detailed * 3 // 4
    pack_row = cache(lambda at, detailed: _pack_row(rows[at], detailed))
    # More than this changes nothing in a row, so one whose cases all pass is packed once.
    enough = [max(map(_troubled, row.cells.values()), default=0) for row in rows]

    def packed(detailed: int) -> list[str]:
        return [pack_row(at, min(detailed, most)) for at, most in enumerate(enough)]

    def size(detailed: int) -> int:
        return sum(map(len, packed(detailed)))

    while size(detailed) > budget and size(detailed) > size(0) * (1 + _SHARE_OF_PROBLEMS):
        detailed //= 2
    return packed(detailed)


def _troubled(cell: Cell) -> int:
    return len(cell.cases) - cell.counts.get("pass", 0)


def _pack_row(row: Row, detailed: int) -> str:
    cells = [(dtype, enumerate(cell.cases)) for dtype, cell in row.cells.items()]
    entries = [(dtype, case, rank < detailed) for dtype, ranked in cells for rank, case in ranked]
    # Columns of like values, with equal calls side by side, compress far better than records.
    entries.sort(key=lambda entry: (entry[1]["call"], entry[1]["triggers"]))
    cases = [case for _, case, _ in entries]
    prefixes = [f"{row.op}-{dtype}-" for dtype, _, _ in entries]
    shortened = all(map(str.startswith, (case["id"] for case in cases), prefixes))
    table = {
        "shortIds": shortened,
        "id": [
            case["id"].removeprefix(prefix) if shortened else case["id"]
            for case, prefix in zip(cases, prefixes, strict=True)
        ],
        "dtype": [dtype for dtype, _, _ in entries],
        "rank": [SHOWN_WORST_FIRST.index(shown_verdict(case)) for case in cases],
        "call": [line(case["call"]) for case in cases],
        "triggers": [printable(case["triggers"]) for case in cases],
        "used": [float(f"{c['bound_used']:.3g}") if is_measured(c) else None for c in cases],
        "problems": [_problems(case, in_full) for _, case, in_full in entries],
        # These are short, so a case keeps them even where its problems are left out.
        "findings": [_findings(case) if "problems" in case else [] for case in cases],
        "excuses": [
            _distinct(map(_excuse, c["problems"])) if "problems" in c else [] for c in cases
        ],
    }
    return _packed(table)


def _findings(case: CaseRecord) -> list[str]:
    return _distinct(id_ for problem in case["problems"] for id_ in problem.get("findings", ()))


def _excuse(problem: Problem) -> str:
    """Why a known problem does not fail the run."""
    if "entry" in problem:
        return f"Known divergence {problem['entry']}"
    if is_set_aside(problem):
        return f"Set aside by the policy {problem['policy']}"
    return ""


def _distinct(texts: Iterable[str]) -> list[str]:
    return [line(text) for text in dict.fromkeys(texts) if text]


def _problems(case: CaseRecord, in_full: bool) -> list[tuple[str, str]] | None:
    """Heading and details of each problem, or None if they are left out."""
    if not (problems := case.get("problems")):
        return []
    if not in_full:
        return None
    return [(line(problem_heading(shown)), details(shown)) for shown in each_listing_once(problems)]


def details(problem: Problem) -> str:
    limit = _LONGEST_LISTING if "listing" in problem else _LONGEST_DETAILS
    return clip("\n".join(problem_details(problem)), limit)


def pack_attachments(
    findings: list[Finding], scripts: Mapping[str, str], budget: int
) -> list[str | None]:
    """Each finding's figures and script: "" if it has none, None if there is no room left."""
    packed: list[str | None] = []
    for finding in findings:
        attached: dict[str, object] = {}
        if (heat_map := finding.get("heat_map")) and any(heat_map["cells"]):
            attached["heatMap"] = {
                "operand": line(heat_map["operand"]),
                "shape": heat_map["shape"],
                "cells": [list(map(_rounded, row)) for row in heat_map["cells"]],
            }
        if curve := [pair for pair in finding.get("curve", ()) if len(pair) == 2]:
            attached["curve"] = [(float(f"{x:.5g}"), _rounded(used)) for x, used in curve]
        # One that is too long to read is only linked to.
        if 0 < len(script := scripts.get(finding["id"], "")) <= _LONGEST_SCRIPT:
            attached["script"] = script
        text = _packed(attached) if attached else ""
        fits = len(text) <= budget
        packed.append(text if fits else None)
        budget -= len(text) * fits
    return packed


def _rounded(used: float) -> float:
    """To two digits, but never from beyond the bound to within it."""
    short = float(f"{used:.2g}")
    return used if short <= 1 < used else short


def _packed(value: object) -> str:
    data = json.dumps(value, allow_nan=False, separators=(",", ":")).encode()
    return base64.b64encode(gzip.compress(data, compresslevel=6, mtime=0)).decode()

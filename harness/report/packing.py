"""Each op's cases as base64 of gzipped JSON, which the page unpacks when the op is chosen."""

import base64
import gzip
import json

from harness.report.matrix import Row, is_measured
from harness.report.tally import WORST_FIRST
from harness.report.text import clip, printable, problem_details, problem_heading
from harness.results import CaseRecord

LONGEST_LINE = 600
LONGEST_DETAILS = 2_000
_MOST_DETAILED_CASES = 20_000  # about what fits, which saves packing a large run many times


def pack(rows: list[Row], budget: int) -> list[str]:
    """One text for each row, in `budget` characters altogether where that is possible.

    Every case is listed. If the problems of all do not fit, the worst cases of each cell keep
    theirs.
    """
    troubled = [
        len(cell.cases) - cell.counts.get("pass", 0) for row in rows for cell in row.cells.values()
    ]
    detailed = max(troubled, default=0)
    while detailed > 1 and sum(min(n, detailed) for n in troubled) > _MOST_DETAILED_CASES:
        detailed = detailed * 3 // 4
    while True:
        packed = [_pack_row(row, detailed) for row in rows]
        size = sum(map(len, packed))
        if size <= budget or detailed == 0:
            return packed
        detailed //= 2


def _pack_row(row: Row, detailed: int) -> str:
    entries = [
        (dtype, case, rank < detailed)
        for dtype, cell in row.cells.items()
        for rank, case in enumerate(cell.cases)
    ]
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
        "rank": [WORST_FIRST.index(case["verdict"]) for case in cases],
        "call": [clip(printable(case["call"]), LONGEST_LINE) for case in cases],
        "triggers": [printable(case["triggers"]) for case in cases],
        "used": [float(f"{c['bound_used']:.3g}") if is_measured(c) else None for c in cases],
        "problems": [_problems(case, in_full) for _, case, in_full in entries],
    }
    data = json.dumps(table, allow_nan=False, separators=(",", ":")).encode()
    return base64.b64encode(gzip.compress(data, compresslevel=6, mtime=0)).decode()


def _problems(case: CaseRecord, in_full: bool) -> list[tuple[str, str]] | None:
    """Heading and details of each problem, or None if they are left out."""
    problems = case.get("problems", [])
    if problems and not in_full:
        return None
    return [
        (
            clip(problem_heading(problem), LONGEST_LINE),
            clip("\n".join(problem_details(problem)), LONGEST_DETAILS),
        )
        for problem in problems
    ]

"""One HTML page of several runs."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from harness.core.harm import Harm
from harness.core.results import Results
from harness.report import conventions, coverage, matrix, tally, text
from harness.report.templating import fill


@dataclass
class _Column:
    label: str
    results: Results
    page: str  # the address of the run's own page, or ""
    cells: dict[str, matrix.Cell]  # by op, over all dtypes
    conventions: dict[str, list[conventions.Usage]]
    coverage: coverage.Coverage
    outcome: tally.Headline
    counts: dict[str, int]
    harms: dict[Harm, int]
    sides: tuple[str, str]


class _Row(NamedTuple):
    family: str
    op: str
    tags: list[str]  # what the filter looks for: verdicts, and "differ"


def render_comparison(runs: Sequence[tuple[Path, Results]], out: Path) -> str:
    """`runs` holds each run's folder and results. Links are relative to the file `out`."""
    columns = [_column(label, *run, out) for label, run in zip(_labels(runs), runs, strict=True)]
    families = {g["op"]: g["family"] for _, run in runs for g in run["groups"] if g["cases"]}
    ops_of: dict[str, set[str]] = {}
    for column in columns:
        for name, usages in column.conventions.items():
            ops_of.setdefault(name, set()).update(usage.op for usage in usages)
    return fill(
        "comparison.html.j2",
        ["comparison.css", "comparison.js"],
        columns=columns,
        verdicts=max([list(column.counts) for column in columns], key=len),
        rows=[_row(families[op], op, columns) for op in sorted(families)],
        conventions=sorted(ops_of.items(), key=lambda item: (-len(item[1]), item[0])),
        mismatches=_mismatches([results for _, results in runs]),
    )


def _mismatches(runs: list[Results]) -> list[str]:
    ids = {frozenset(c["id"] for group in run["groups"] for c in group["cases"]) for run in runs}
    return text.mismatches(runs) or ["their cases"] * (len(ids) > 1)


def _labels(runs: Sequence[tuple[Path, Results]]) -> list[str]:
    """The shortest names that tell the runs apart."""
    names = [results["subject"]["name"] for _, results in runs]
    choices = (names, [text.side_names(results)[0] for _, results in runs])
    folders = [str(folder) for folder, _ in runs]
    return next((labels for labels in choices if len(set(labels)) == len(runs)), folders)


def _column(label: str, folder: Path, results: Results, out: Path) -> _Column:
    page = folder / "index.html"
    address = Path(os.path.relpath(page.resolve(), out.resolve().parent)).as_posix()
    return _Column(
        label,
        results,
        quote(os.fsencode(address)) if page.is_file() else "",
        {row.op: row.whole for row in matrix.arrange(results["groups"])},
        conventions.followed(results),
        coverage.measure(results),
        tally.outcome(results),
        matrix.shown_counts(results),
        tally.count_harms(results),
        text.side_names(results),
    )


def _row(family: str, op: str, columns: list[_Column]) -> _Row:
    cells = [column.cells[op] for column in columns if op in column.cells]
    differ = len({cell.verdict for cell in cells} - {*matrix.COUNTED_APART}) > 1
    return _Row(family, op, matrix.verdicts_in(cells) + ["differ"] * differ)

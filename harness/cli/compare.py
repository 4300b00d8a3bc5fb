"""`harness report` and `harness diff`."""

from pathlib import Path

from harness.core.errors import HarnessError
from harness.core.files import write_files
from harness.core.words import printable
from harness.report.difference import compare
from harness.report.difference_text import describe_difference
from harness.report.ownership import is_comparison_page, require_replaceable
from harness.report.side_by_side import render_comparison
from harness.runs.stored_results import read_results


def compare_runs(runs: list[Path], out: Path) -> None:
    folders = [run if run.is_dir() else run.parent for run in runs]
    results = [read_results(run) for run in runs]
    if out.is_dir():
        raise HarnessError(f"{out}: this is a folder. Give --out a file, such as comparison.html.")
    reports = [folder / name for folder in folders for name in ("results.json", "index.html")]
    if out.resolve() in map(Path.resolve, [*runs, *reports]):
        raise HarnessError(f"{out}: this belongs to one of the runs. Give --out another file.")
    require_replaceable(out, is_comparison_page, "file")
    write_files({out: render_comparison(list(zip(folders, results, strict=True)), out)})
    print(printable(f"Report: {out}"))


def show_difference(old: Path, new: Path) -> int:
    before, after = read_results(old), read_results(new)
    difference = compare(before, after)
    if not difference.shared_groups:
        raise HarnessError(
            f"{old} and {new} have no group of cases in common, so nothing can be compared. "
            "Make both runs with the same --op, --family and --dtype."
        )
    print(describe_difference(before, after, difference))
    return 1 if difference.broke else 2 if difference.shortfall else 0

"""The files that a run leaves behind."""

import json
from pathlib import Path

from harness.files import write_files
from harness.report.junit import render_junit
from harness.report.page import render_page
from harness.results import Results


def write_reports(results: Results, out: Path) -> None:
    """Write `results.json`, `junit.xml` and `index.html` into the folder `out`."""
    write_files(
        {
            out / "results.json": json.dumps(results, allow_nan=False, separators=(",", ":"))
            + "\n",
            out / "junit.xml": render_junit(results),
            out / "index.html": render_page(results),
        }
    )

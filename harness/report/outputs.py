"""The files that a run leaves behind."""

import json
import os
import sys
from pathlib import Path

from harness.files import write_files
from harness.report.junit import render_junit
from harness.report.markdown import headline, render_markdown
from harness.report.page import render_page
from harness.report.text import printable
from harness.results import Results

STEP_SUMMARY_BYTES = 2**20  # GitHub drops the whole summary of a step that writes more


def write_reports(results: Results, out: Path, final: bool = True) -> None:
    """Write the reports into `out`. The page takes in the repro scripts that are there.

    Only a `final` summary goes to GitHub, where nothing can be replaced.
    """
    summary = render_markdown(results, out)
    write_files(
        {
            out / "results.json": json.dumps(results, allow_nan=False, separators=(",", ":"))
            + "\n",
            out / "junit.xml": render_junit(results),
            out / "index.html": render_page(results, out),
            out / "summary.md": summary,
        }
    )
    if final and (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        _append_first_that_fits(path, summary, headline(results))


def _append_first_that_fits(path: str, *texts: str) -> None:
    """A summary that cannot be added is worth a warning, but must not change the exit status."""
    try:
        with open(path, "ab") as file:
            size = os.fstat(file.fileno()).st_size
            for text in texts:
                data = f"\n{text}\n".encode()
                if size + len(data) <= STEP_SUMMARY_BYTES:
                    file.write(data)
                    return
        cause = "it is full"
    except OSError as error:
        cause = str(error.strerror)
    warning = f"warning: nothing was added to GITHUB_STEP_SUMMARY, {path} ({cause})."
    print(printable(warning), file=sys.stderr)

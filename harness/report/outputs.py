"""The files that a run leaves behind."""

import html
import json
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from harness.core.files import locked, remove_staged, write_files
from harness.core.results import Results, as_stored
from harness.core.words import printable
from harness.report.junit import render_junit
from harness.report.markdown import headline, render_markdown
from harness.report.ownership import require_own_reports
from harness.report.page import render_page
from harness.repro.folder import FOLDER, remove_scripts, script_files

STEP_SUMMARY_BYTES = 2**20  # GitHub drops the whole summary of a step that writes more

# In place of a report that cannot be rendered, so that an earlier run's does not stay.
_STAND_INS = {
    "index.html": '<!doctype html><meta charset="utf-8"><title>No report</title><p>{}</p>\n',
    "junit.xml": '<testsuites><testsuite name="grad-harness" tests="1" failures="0" errors="1">'
    '<testcase name="report"><error message="{}"/></testcase></testsuite></testsuites>\n',
    "summary.md": "<pre>{}</pre>\n",
}


def write_reports(
    results: Results, out: Path, final: bool = True, scripts: Mapping[str, str] | None = None
) -> None:
    """Replace the reports in `out`, and the repro scripts, which are given by their finding's id.

    Only a `final` summary goes to GitHub, where nothing can be replaced.
    """
    with locked(out):  # so that of two runs at once, one's files stay, and none of the other's
        require_own_reports(out)
        files = script_files(out, scripts or {})
        by_id = {path.stem: text for path, text in files.items()}
        for finding in results["findings"]:
            if finding["id"] in by_id:
                finding["script"] = f"{FOLDER}/{finding['id']}.py"
        renderers = {
            "index.html": lambda: render_page(results, out, by_id),
            "junit.xml": lambda: render_junit(results),
            "summary.md": lambda: render_markdown(results, out),
        }
        files |= {out / name: _rendered(name, make, results) for name, make in renderers.items()}
        # Last, so that whoever finds it finds the rest of its run too.
        stored = {**results, "groups": list(map(as_stored, results["groups"]))}
        data = json.dumps(stored, allow_nan=False, separators=(",", ":"))
        files[out / "results.json"] = data + "\n"
        remove_staged(out, [*renderers, "results.json"])
        write_files(files)
        remove_scripts(out, kept=files)
    if final and (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        _append_first_that_fits(path, files[out / "summary.md"], headline(results))


def _rendered(name: str, render: Callable[[], str], results: Results) -> str:
    try:
        return render()
    except Exception as error:
        cause = printable(f"{type(error).__name__}: {' '.join(str(error).split()):.200}")
        note = f"{name} could not be made ({cause}); results.json has the whole run"
        if note not in results["notes"]:
            results["notes"].append(note)
        return _STAND_INS[name].format(html.escape(note))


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

"""The HTML report: one file that needs nothing else."""

from collections.abc import Mapping
from pathlib import Path

from harness.core import words
from harness.core.results import Results
from harness.report import coverage, known, matrix, packing, tally, text
from harness.report.templating import SYMBOLS, fill

PAGE_BYTES = 4_900_000

_SHELL_BYTES = 2_800_000  # for all but the cases
_ATTACHMENT_BYTES = 1_000_000
_MOST_FINDINGS = 2_000
_ASSETS = ("page.css", "findings.css", "figures.js", "findings.js", "page.js")
_CASES_MARK = "<!-- cases -->"


def render_page(
    results: Results, out: Path | None = None, scripts: Mapping[str, str] | None = None
) -> str:
    """`out` is the run's folder. `scripts` has the text of the repro scripts, by finding."""
    rows, covered = matrix.arrange(results["groups"]), coverage.measure(results)
    divergences = known.met(results)
    listed = in_full = min(len(results["findings"]), _MOST_FINDINGS)
    attached = packing.pack_attachments(
        results["findings"][:listed], scripts or {}, _ATTACHMENT_BYTES
    )
    while True:
        shell = fill(
            "page.html.j2",
            _ASSETS,
            results=results,
            out=out,
            sides=text.side_names(results),
            outcome=tally.outcome(results),
            coverage=covered,
            known=divergences,
            findings=results["findings"][:listed],
            in_full=in_full,
            attached=attached,
            rows=rows,
            dtypes=matrix.columns(rows),
            settings={
                "rerun": words.printable(results["rerun"]),
                "ops": [words.printable(row.op) for row in rows],
                "worstFirst": tally.WORST_FIRST,
                "symbols": SYMBOLS,
            },
        )
        size = len(shell.encode("utf-8", "backslashreplace"))
        if size <= _SHELL_BYTES or not listed:
            break
        # The last findings lose their details first, and only then their place in the list.
        if in_full > 100:
            in_full //= 2
        else:
            listed //= 2
    # The cases go in last, since they get the room that the rest of the page leaves.
    packed = packing.pack(rows, PAGE_BYTES - size)
    blocks = (f'<script type="text/plain" class="packed">{data}</script>' for data in packed)
    return shell.replace(_CASES_MARK, "\n".join(blocks))

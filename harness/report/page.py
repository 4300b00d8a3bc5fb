"""The HTML report: one file that needs nothing else."""

from collections.abc import Mapping
from pathlib import Path

from harness.core import words
from harness.core.problem import failing_verdicts
from harness.core.results import Results, cases_in
from harness.report import coverage, known, matrix, packing, policies, tally, text
from harness.report.not_covered import not_covered
from harness.report.templating import SYMBOLS, fill

PAGE_BYTES = 4_900_000

_SHELL_BYTES = 2_800_000  # for all but the cases
_ATTACHMENT_BYTES = 1_000_000
_MOST_FINDINGS = 2_000
_MOST_TABLE_ROWS = 1_000  # of reasons, and of known divergences
_ASSETS = ("page.css", "findings.css", "figures.js", "findings.js", "cases.js", "page.js")
_CASES_MARK = "<!-- cases -->"


def render_page(
    results: Results, out: Path | None = None, scripts: Mapping[str, str] | None = None
) -> str:
    """`out` is the run's folder. `scripts` has the text of the repro scripts, by finding."""
    rows, covered = matrix.arrange(results["groups"]), coverage.measure(results)
    divergences, gaps = known.met(results), not_covered(results, covered)
    counts, suggestion = matrix.shown_counts(results), policies.suggest(results)
    set_aside = policies.count_set_aside(cases_in(results["groups"]))
    table_rows = _MOST_TABLE_ROWS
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
            outcome=tally.outcome(results, covered),
            coverage=covered,
            gaps=gaps,
            counts=counts,
            set_aside=set_aside,
            suggestion=suggestion,
            advice=suggestion and policies.advice(suggestion),
            known=divergences,
            table_rows=table_rows,
            harms=tally.count_harms(results),
            findings=results["findings"][:listed],
            in_full=in_full,
            attached=attached,
            rows=rows,
            dtypes=matrix.columns(rows),
            settings={
                "rerun": words.printable(results["rerun"]),
                "ops": [words.printable(row.op) for row in rows],
                "worstFirst": matrix.SHOWN_WORST_FIRST,
                "failing": failing_verdicts(results["strict"]),
                "symbols": SYMBOLS,
                "omittedFindings": len(results["findings"]) - listed,
            },
        )
        size = len(shell.encode("utf-8", "backslashreplace"))
        if size <= _SHELL_BYTES:
            break
        # The last findings lose their details first, and their place in the list last of all.
        if in_full > 100:
            in_full //= 2
        elif table_rows > 10:
            table_rows //= 10
        elif listed:
            listed //= 2
        else:
            break
    # The cases go in last, since they get the room that the rest of the page leaves.
    packed = packing.pack(rows, PAGE_BYTES - size)
    blocks = (f'<script type="text/plain" class="packed">{data}</script>' for data in packed)
    return shell.replace(_CASES_MARK, "\n".join(blocks))

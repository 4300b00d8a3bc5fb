"""The end of a run: its findings are grouped and investigated, and its reports are written."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr

from harness.report.outputs import write_reports
from harness.repro.investigation import investigate
from harness.repro.subject import Subject
from harness.results import GroupRecord, Results
from harness.suite.assembly import assemble
from harness.suite.options import Run


@contextmanager
def muted() -> Iterator[None]:
    """What a subject prints is passed on for pytest to capture. Elsewhere it would be noise."""
    with open(os.devnull, "w", errors="replace") as sink, redirect_stderr(sink):
        yield


def conclude(
    run: Run,
    groups: Iterable[GroupRecord],
    started: float,
    complete: bool,
    hurry: bool = False,
    amend: Callable[[Results], None] | None = None,
) -> Results:
    """With `hurry`, as after an interrupt, nothing is shrunk."""
    options, results = run.options, assemble(run, groups, started, complete)
    if amend:
        amend(results)
    if not options.case:
        if options.out and results["findings"]:
            # The reference runs in this process, and may crash on a call that no run has made.
            write_reports(results, options.out, final=False)
        subject = Subject(options.subject, run.checker.sides, options.python, options.limits)
        try:
            with muted():
                investigate(run, subject, results, 0 if hurry else options.shrink, options.out)
        except KeyboardInterrupt:
            results["notes"].append("the investigation of the findings was interrupted")
    if options.out:
        write_reports(results, options.out)
    return results

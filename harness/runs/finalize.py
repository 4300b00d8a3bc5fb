"""The end of a run: its findings are grouped and investigated, and its reports are written."""

import math
import os
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing, contextmanager, redirect_stderr
from functools import partial
from typing import TextIO

from harness.checking.checker import quiet
from harness.core.errors import HarnessError
from harness.core.results import Budget, GroupRecord, Results, is_red
from harness.findings.suspect_adapter import mark_suspect_ops
from harness.report.coverage import why_unchecked
from harness.report.outputs import write_reports
from harness.report.progress import Stages
from harness.report.terminal import summary
from harness.repro.investigation import Investigation
from harness.repro.script.subject import Subject
from harness.runs.assembly import assemble
from harness.runs.interrupts import TimeUp, ended_at
from harness.runs.options import as_words
from harness.runs.run import Run
from harness.runs.stored_options import code_to_trust

# Fills in the findings, and gives their scripts by id.
Inquiry = Callable[[Run, Results], Mapping[str, str]]
_SECONDS_TO_START = 8  # both sides, in the process that makes the experiments


@contextmanager
def muted() -> Iterator[None]:
    """Drops what the subject prints, which is useful only where pytest captures it."""
    with open(os.devnull, "w", errors="replace") as sink, redirect_stderr(sink):
        yield


def conclude(
    run: Run,
    groups: Collection[GroupRecord],
    started: float,
    complete: bool,
    hurry: bool = False,
    amend: Callable[[Results], None] | None = None,
    stream: TextIO | None = None,
    budget: Budget | None = None,
    deadline: float = math.inf,
) -> Results:
    """With `hurry`, as after an interrupt, the subject is asked nothing more.

    The progress of what follows the last case is shown on `stream`. The reports are to be written
    by the `deadline`, on the monotonic clock.
    """
    run.interrupts.hold()
    results = assemble(run, groups, started, complete, budget)
    if amend:
        amend(results)
    deadline -= seconds_to_report(sum(results["counts"].values()), 0)
    if results["findings"] and deadline - time.monotonic() < _SECONDS_TO_START:
        hurry = True
        results["notes"].append(
            "the budget left no time for experiments, so the findings have no condition, smallest "
            "case or script; --replay adds them"
        )
    inquiry = partial(ask_subject, stream, deadline=deadline)
    publish(run, results, None if hurry or run.options.case else inquiry)
    return results


def seconds_to_report(cases: int, failing_ops: int) -> float:
    """About twice what it takes on a server's core. An op that fails is planned once more."""
    return 1.5 + 5e-5 * cases + 0.03 * failing_ops


def ask_subject(
    stream: TextIO | None, run: Run, results: Results, deadline: float = math.inf
) -> Mapping[str, str]:
    options = run.options
    subject = Subject(options.subject, run.checker.hosts, options.python, options.limits)
    is_accepted = run.known.covers if run.known else lambda facts, problem: False
    parts = run.checker, run.targets, subject, results
    investigation = Investigation(*parts, options.shrink, deadline)
    with muted(), quiet(), closing(Stages(stream)) as stages:
        try:
            with ended_at(deadline):
                found = investigation.find_causes(is_accepted, stages.begin)
                investigation.reproduce(found, bool(options.out), stages.begin)
        except TimeUp:
            results["notes"].append(
                "the budget ended before each finding had its script; --replay adds them"
            )
    return investigation.scripts


def publish(run: Run, results: Results, inquiry: Inquiry | None) -> None:
    """A signal stops the inquiry but not the writing, and marks the results incomplete."""
    scripts: Mapping[str, str] = {}
    if inquiry and results["findings"] and not run.interrupts.received:
        # The reference runs in this process, and may crash on a call that no run has made.
        _write(run, results, scripts, final=False)
        try:
            with run.interrupts.allowed():
                scripts = inquiry(run, results)
        except KeyboardInterrupt:
            run.interrupts.received = True
    _mark_interrupted(run, results)
    _write(run, results, scripts)
    if _mark_interrupted(run, results):
        _write(run, results, scripts)


def _mark_interrupted(run: Run, results: Results) -> bool:
    if is_new := run.interrupts.received and results["complete"]:
        results["complete"] = False
        results["notes"].append("the run was interrupted after its last case")
    return is_new


def _write(run: Run, results: Results, scripts: Mapping[str, str], final: bool = True) -> None:
    mark_suspect_ops(results)
    if flags := as_words(code_to_trust(run.options)):
        for finding in results["findings"]:
            finding["repro_flags"] = flags
        if "budget" in results:
            results["budget"]["replay_flags"] = flags
    try:
        if run.options.out:
            write_reports(results, run.options.out, final, scripts)
    except HarnessError as error:
        raise HarnessError(f"{summary(results, None)}\n\n{error}") from None


def require_checked(results: Results) -> None:
    """Raises if the run checked too little to pass. A run that failed keeps its exit status."""
    if not is_red(results) and (gap := why_unchecked(results)):
        is_cut = "budget" in results and results["budget"]["left"]
        remedy = "Give a larger --budget, extend" if is_cut else "Extend"
        raise HarnessError(f"{gap}. {remedy} the adapter, or change the selection.")

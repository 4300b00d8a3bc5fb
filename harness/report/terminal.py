"""What a run prints: its progress, then a short summary."""

import os
from pathlib import Path
from time import monotonic
from typing import TextIO

from harness.core.problem import failing_verdicts
from harness.core.results import GroupRecord, Results, cases_with
from harness.core.words import plural, printable, some
from harness.report import coverage, known, policies
from harness.report.finding_text import describe_finding
from harness.report.tally import outcome
from harness.report.text import run_settings, side_names

_PLAIN_LINES = 10
_QUIET_SECONDS = 30.0
_FINDINGS_SHOWN = 10
_NAMES_SHOWN = 5


class Progress:
    """Progress over `total` groups: a bar on a terminal, a few plain lines elsewhere."""

    def __init__(self, total: int, stream: TextIO, strict: bool = False) -> None:
        self._failing = failing_verdicts(strict)
        self._groups = self._cases = self._failures = 0
        animated = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._display = _Bar(total, stream) if animated else _Lines(total, stream)

    def advance(self, group: GroupRecord) -> None:
        self._groups += 1
        self._cases += len(group["cases"])
        self._failures += len(cases_with(group, self._failing))
        self._display.show(self._groups, f"{plural(self._cases, 'case')}, {self._failures:,} fail")

    def close(self) -> None:
        self._display.close()


class _Bar:
    def __init__(self, total: int, stream: TextIO) -> None:
        from rich import progress
        from rich.console import Console

        self._bar = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TextColumn("groups  {task.description}"),
            progress.TimeElapsedColumn(),
            console=Console(file=stream),
            transient=True,
            refresh_per_second=4,
            # pytest's capture owns these streams, and swaps them around every test.
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._task = self._bar.add_task("", total=total)
        self._bar.start()

    def show(self, done: int, counts: str) -> None:
        self._bar.update(self._task, completed=done, description=counts)

    def close(self) -> None:
        self._bar.stop()


class _Lines:
    """A line for each tenth of the groups, but none soon after the start or the last line."""

    def __init__(self, total: int, stream: TextIO) -> None:
        self._total = total
        self._stream = stream
        self._quiet_until = monotonic() + _QUIET_SECONDS
        self._step = 0

    def show(self, done: int, counts: str) -> None:
        step = _PLAIN_LINES * done // max(self._total, done)
        if self._step < step < _PLAIN_LINES and (now := monotonic()) >= self._quiet_until:
            self._step, self._quiet_until = step, now + _QUIET_SECONDS
            print(f"{done:,} of {self._total:,} groups: {counts}", file=self._stream, flush=True)

    def close(self) -> None:
        """Nothing is left on screen to clear."""


def summary(results: Results, out: Path | None) -> str:
    """The run in a screenful. `out` is the folder of the reports, if they were written."""
    subject, reference = side_names(results)
    lines = [
        f"{subject} against {reference} ({run_settings(results)}): "
        f"{plural(len(results['ops']), 'op')} in {results['seconds']:.1f} s",
        ", ".join(f"{cases:,} {name}" for name, cases in policies.counts_apart(results).items()),
        *coverage.gaps(coverage.measure(results)),
        *(f"Note: {note}" for note in results["notes"]),
    ]
    findings = results["findings"]
    for number, finding in enumerate(findings[:_FINDINGS_SHOWN], start=1):
        lines += ["", *describe_finding(finding, number, out).split("\n")]
    if rest := findings[_FINDINGS_SHOWN:]:
        ops = list(dict.fromkeys(op for finding in rest for op in finding["ops"]))
        lines += ["", f"{plural(len(rest), 'more finding')}, in {some(ops, _NAMES_SHOWN)}"]

    if suggestion := policies.suggest(results):
        lines += ["", policies.advice(suggestion), f"    {suggestion.line}"]
    lines += ["", *policies.announcements(results), *known.announcements(results)]
    if not results["complete"]:
        lines.append("The run is incomplete: it stopped early.")
    status, detail = outcome(results)
    if status == "failed" and results["complete"] and (gap := coverage.why_unchecked(results)):
        lines.append(f"Not checked: {gap}")
    lines.append(f"{status.upper()}: {detail}")
    if out is not None:
        lines.append(f"Report: {out / 'index.html'}")
    return "\n".join(printable(line) for line in lines)

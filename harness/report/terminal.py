"""What a run prints: its progress, then a short summary."""

import os
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from time import monotonic
from typing import TextIO

from harness.core.harm import HARM_WORDS
from harness.core.problem import failing_verdicts
from harness.core.results import GroupRecord, Results, cases_with
from harness.core.words import plural, printable, some
from harness.report import coverage, known, policies
from harness.report.finding_text import describe_finding
from harness.report.tally import count_harms, harm_counts, outcome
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
        self._display = _display(total, "groups", stream)

    def advance(self, group: GroupRecord) -> None:
        self._groups += 1
        self._cases += len(group["cases"])
        self._failures += len(cases_with(group, self._failing))
        self._display.show(self._groups, f"{plural(self._cases, 'case')}, {self._failures:,} fail")

    def close(self) -> None:
        self._display.close()


class Stages:
    """Progress over the work that follows the last case. Without a stream it shows nothing."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self._display: _Bar | _Lines | None = None

    def begin(self, total: int, what: str) -> Callable[[str], None]:
        """Ends the stage before. The result is to be called with the name of each item done."""
        self.close()
        display = self._display = _display(total, what, self._stream) if self._stream else None
        done = count(1)
        return lambda name: display.show(next(done), printable(name)) if display else None

    def close(self) -> None:
        if self._display:
            self._display.close()


def _display(total: int, what: str, stream: TextIO) -> "_Bar | _Lines":
    is_animated = stream.isatty() and os.environ.get("TERM") != "dumb"
    return (_Bar if is_animated else _Lines)(total, what, stream)


class _Bar:
    def __init__(self, total: int, what: str, stream: TextIO) -> None:
        from rich import progress
        from rich.console import Console

        self._bar = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TextColumn(f"{what}  {{task.description}}", markup=False),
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
    """A line for each tenth of the work, but none soon after the start or the last line."""

    def __init__(self, total: int, what: str, stream: TextIO) -> None:
        self._total, self._what = total, what
        self._stream = stream
        self._quiet_until = monotonic() + _QUIET_SECONDS
        self._step = 0

    def show(self, done: int, counts: str) -> None:
        step = _PLAIN_LINES * done // max(self._total, done)
        if self._step < step < _PLAIN_LINES and (now := monotonic()) >= self._quiet_until:
            self._step, self._quiet_until = step, now + _QUIET_SECONDS
            share = f"{done:,} of {self._total:,} {self._what}"
            print(f"{share}: {counts}", file=self._stream, flush=True)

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
    harms = count_harms(results)
    lines += ["", harm_counts(results)] * bool(harms)
    for number, finding in enumerate(findings[:_FINDINGS_SHOWN], start=1):
        if len(+Counter(harms)) > 1 and (
            number == 1 or finding["harm"] != findings[number - 2]["harm"]
        ):
            lines += ["", f"{HARM_WORDS[finding['harm']].capitalize()}:"]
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

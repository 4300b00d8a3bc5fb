"""What a run prints: its progress, then a short summary."""

import os
import textwrap
from pathlib import Path
from time import monotonic
from typing import TextIO

from harness.report.tally import cases_with, outcome, plural, unsupported_ops
from harness.report.text import clip, printable, problem_heading
from harness.results import VERDICTS, Finding, GroupRecord, Results, Side, failing_verdicts

_PLAIN_LINES = 10
_QUIET_SECONDS = 5.0
_FINDINGS_SHOWN = 10
_WIDTH = 100
_LONGEST_LINE = 300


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
    def __init__(self, total: int, stream: TextIO) -> None:
        self._total = total
        self._stream = stream
        self._quiet_until = monotonic() + _QUIET_SECONDS
        self._step = 0

    def show(self, done: int, counts: str) -> None:
        step = _PLAIN_LINES * done // max(self._total, done)
        if step > self._step and monotonic() >= self._quiet_until:
            self._step = step
            print(f"{done:,} of {self._total:,} groups: {counts}", file=self._stream, flush=True)

    def close(self) -> None:
        """Nothing is left on screen to clear."""


def summary(results: Results, out: Path | None) -> str:
    """The run in a screenful. `out` is the folder of the reports, if they were written."""
    settings = f"level {results['level']}, seed {results['seed']}"
    if results["strict"]:
        settings += ", strict"
    lines = [
        f"{_side(results['subject'])} against {_side(results['reference'])} "
        f"({settings}): {plural(len(results['ops']), 'op')} in {results['seconds']:.1f} s",
        ", ".join(f"{results['counts'][verdict]:,} {verdict}" for verdict in VERDICTS),
        *(f"Note: {note}" for note in results["notes"]),
    ]
    wholly, partly = unsupported_ops(results)
    lines += _names("Unsupported", wholly) + _names("Unsupported in part", partly)

    findings = results["findings"]
    for number, finding in enumerate(findings[:_FINDINGS_SHOWN], start=1):
        lines += ["", *_finding(number, finding)]
    if rest := findings[_FINDINGS_SHOWN:]:
        ops = sorted({op for finding in rest for op in finding["ops"]})
        lines += ["", *_names(f"{plural(len(rest), 'more finding')}, in", ops)]

    lines.append("")
    if not results["complete"]:
        lines.append("The run is incomplete: it stopped before every group had run.")
    status, detail = outcome(results)
    lines.append(f"{status.upper()}: {detail}")
    if out is not None:
        lines.append(f"Report: {out / 'index.html'}")
    return "\n".join(printable(line) for line in lines)


def _side(side: Side) -> str:
    device = f" on {side['device']}" if side["device"] else ""
    return f"{side['name']} {side['version']}".strip() + device


def _names(label: str, names: list[str]) -> list[str]:
    if not names:
        return []
    text = f"{label}: {', '.join(names)}"
    return textwrap.wrap(text, _WIDTH, subsequent_indent="  ", break_long_words=False)


def _finding(number: int, finding: Finding) -> list[str]:
    example, problem = finding["example"], finding["problem"]
    triggers = f"  [{example['triggers']}]" if example["triggers"] else ""
    details = [
        f"{plural(finding['cases'], 'case')} in {', '.join(finding['dtypes'])}",
        f"example: {example['call']}{triggers}",
        problem_heading(problem),
    ]
    if worst := problem.get("worst"):
        inputs = f" at {worst['inputs']}" if worst["inputs"] else ""
        details.append(
            f"got {worst['got']}, expected {worst['expected']} (bound {worst['bound']}){inputs}"
        )
    return [
        f"{number}. {clip(finding['title'], _LONGEST_LINE)}",
        *(f"   {clip(line, _LONGEST_LINE)}" for line in details),
        f"   rerun: {finding['rerun']}",
    ]

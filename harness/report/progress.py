"""What a run prints while it works: how far it is, and the failures as they come."""

import os
from collections import Counter
from collections.abc import Callable
from itertools import count
from time import monotonic
from typing import TextIO

from harness.core.problem import failing_verdicts
from harness.core.results import GroupRecord, cases_with
from harness.core.words import line, plural, printable
from harness.findings.describe import symptom_in

_PLAIN_LINES = 10
_QUIET_SECONDS = 30.0
_MOST_FOUND, _MOST_ALIKE = 100, 3  # lines of failures: in all, and of one sort that many ops share


class Progress:
    """A bar on a terminal, and a few plain lines elsewhere.

    The first failures of each op get a line too. A short run has none, unless it `is_eager`: its
    summary follows at once.
    """

    def __init__(
        self,
        total: int,
        stream: TextIO,
        strict: bool = False,
        unit: str = "groups",
        is_eager: bool = False,
    ) -> None:
        self._failing = failing_verdicts(strict)
        self._groups = self._cases = self._failures = 0
        self._display = _display(total, unit, stream)
        self._quiet_until = 0 if is_eager else monotonic() + _QUIET_SECONDS
        self._found: set[tuple[str, str]] = set()
        self._alike: Counter[str] = Counter()
        self._unsaid: list[str] = []

    def advance(self, group: GroupRecord) -> None:
        self._groups += 1
        self.count(group)
        self.show(self._groups)

    def count(self, group: GroupRecord) -> None:
        self._cases += len(group["cases"])
        for case in cases_with(group, self._failing):
            self._failures += 1
            problem = case["problems"][0]
            symptom = symptom_in(problem["phase"], problem)
            # A wrong dtype or a missing check is a rule of the framework, and would drown the rest.
            is_worn = (
                problem["kind"] in ("dtype", "no_error") and self._alike[symptom] >= _MOST_ALIKE
            )
            if (group["op"], symptom) not in self._found and not is_worn:
                self._found.add((group["op"], symptom))
                self._alike[symptom] += 1
                if len(self._found) <= _MOST_FOUND:
                    where = f"{case['call']} in {group['dtype']} {case['triggers']}".rstrip()
                    self._unsaid.append(line(f"found: {group['op']}: {symptom}: {where}", 200))

    def show(self, done: int) -> None:
        if self._unsaid and monotonic() >= self._quiet_until:
            self._display.say("\n".join(self._unsaid))
            self._unsaid.clear()
        self._display.show(done, f"{plural(self._cases, 'case')}, {self._failures:,} fail")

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

    def say(self, text: str) -> None:
        self._bar.console.out(text, highlight=False)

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

    def say(self, text: str) -> None:
        print(text, file=self._stream, flush=True)

    def close(self) -> None:
        """Nothing is left on screen to clear."""

"""`harness fuzz`."""

import math
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from harness.catalogue.spec import Spec
from harness.cli.run import print_results, stoppable
from harness.core.errors import HarnessError
from harness.core.files import check_folder, is_plain_folder, locked
from harness.core.results import Results, exit_status, find_sample
from harness.core.sample import Sample
from harness.fuzz.rounds import FuzzRun
from harness.fuzz.saving import save_cases
from harness.fuzz.session import Session, round_of, until
from harness.repro import literal
from harness.runs.finalize import require_checked
from harness.runs.options import FuzzOptions

_SECONDS = 60
_SECONDS_BETWEEN_LINES = 30


def fuzz_and_report(
    options: FuzzOptions,
    seconds: float | None = None,
    rounds: int | None = None,
    save: Path | None = None,
) -> int:
    if not 0 <= options.graphs <= 1:
        raise HarnessError(f"--graphs cannot be {options.graphs:g}. Give a share, from 0 to 1.")
    if seconds is not None and not seconds > 0:
        raise HarnessError(f"--seconds cannot be {seconds:g}. Give a time, more than 0.")
    for folder in (options.out, save):
        check_folder(folder)
    if options.out and not is_plain_folder(options.out / "graphs"):
        raise HarnessError(
            f"{options.out / 'graphs'}: this is a file or a link, where the folder of failing "
            "graphs must go. Give --out another folder, or move it."
        )
    only = [round_of(options.case)] if options.case else None
    with stoppable(run := FuzzRun(options)):
        run.examine()
        session = Session(run)
        numbers = only or until(seconds or (_SECONDS if rounds is None else math.inf), rounds)
        session.play(numbers, _Progress(session))
        if options.case:
            _check_replayed(session, options.case)
        results = session.conclude()
        print_results(results, options)
        if save and results["findings"]:
            with locked(save):  # several fuzzers may add to one spec
                for path in save_cases(_failing(run, results), save):
                    print(f"Saved: {path}")
    if results["complete"]:
        require_checked(results)
    return exit_status(results)


def _check_replayed(session: Session, wanted: str) -> None:
    # A graph that no longer fails is not cut down, and so comes back under another name.
    ids = [re.sub(r"^graph_\w+", "", case_id) for case_id in session.samples]
    if re.sub(r"^graph_\w+", "", wanted) not in ids:
        raise HarnessError(
            f'no case has the id "{wanted}". Give the --seed and selection of its run.'
        )


def _failing(run: FuzzRun, results: Results) -> Iterator[tuple[Spec, Sample]]:
    for finding in results["findings"]:
        example = find_sample(results, finding["example"]["id"])
        stored = finding["smallest"].get("case") if "smallest" in finding else None
        spec = run.catalogue[stored["op"] if stored else example.op]
        yield spec, literal.sample_from_data(spec, stored) if stored else example


class _Progress:
    """One line that is rewritten on a terminal, and a plain line now and then elsewhere."""

    def __init__(self, session: Session) -> None:
        self._session, self._is_terminal = session, sys.stdout.isatty()
        self._pause = 0.25 if self._is_terminal else _SECONDS_BETWEEN_LINES
        self._next = time.monotonic() + self._pause

    def __call__(self) -> None:
        if time.monotonic() > self._next:
            self._next, session = time.monotonic() + self._pause, self._session
            line = f"{time.time() - session.started:.0f} s: {session.cases:,} cases"
            end = "\r" if self._is_terminal else "\n"
            print(f"{line}, {session.failures:,} fail", end=end, flush=True)

"""Records one op's cases for the baselines, and times the bare calls."""

import gc
import pickle
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.runs.scripts import Player, Recorder, Script
from harness.adapters.base import Unsupported
from harness.adapters.loading import load_adapter
from harness.cases.case import Case
from harness.cases.plan import groups_of, plan
from harness.run.checker import Checker, make_job, quiet
from harness.run.hosts import LocalHost
from harness.run.sides import Sides
from harness.spec.catalogue import Catalogue
from harness.spec.model import Spec
from harness.spec.tolerances import Tolerances


class Calls(NamedTuple):
    """A call that must raise has no truth."""

    subject: Script
    reference: Script
    truth: Script | None = None


class Timed(NamedTuple):
    ids: list[str]
    by_case: float  # CPU seconds, when the three sides take turns
    by_side: float  # the same, when each runs all its cases in a row


class Bench:
    def __init__(self, subject: str) -> None:
        adapters = load_adapter(subject), load_adapter("torch")
        self.subject, self.reference = map(Player, adapters)
        self._recorders = list(map(Recorder, adapters))
        self.catalogue = catalogue = Catalogue()
        hosts = [LocalHost(recorder) for recorder in self._recorders]
        self._checker = Checker(Sides(hosts[0], hosts[1], catalogue), Tolerances(catalogue))

    def cases(self, spec: Spec, level: str) -> Iterator[Case]:
        for group, dtypes in groups_of(spec).items():
            for dtype in dtypes:
                yield from filter(self._checker.can_judge, plan(spec, group, dtype, level, 0))

    def calls(self, spec: Spec, case: Case) -> Calls | None:
        """None where the subject declares a limit."""
        sides, (subject, reference) = self._checker.sides, self._recorders
        with suppress(Unsupported):
            sides.require_abilities(spec, case)
            if case.invalid:
                job = make_job(spec, case)
                return Calls(
                    subject.script(sides.subject.forward, job),
                    reference.script(sides.reference.forward, job),
                )
            oracle = self._checker.oracle(spec, case)
            return Calls(
                subject.script(sides.subject.run, oracle.given),
                reference.script(sides.reference.run, oracle.given),
                reference.script(sides.truth.run, oracle.job),
            )
        return None


_bench = cache(Bench)


def record_and_time(subject: str, level: str, folder: Path, op: str) -> Timed:
    """Recording comes first, so every import and first call is paid before the clock starts."""
    bench = _bench(subject)
    spec = bench.catalogue[op]
    gc.disable()
    with quiet():
        calls = {case.id: bench.calls(spec, case) for case in bench.cases(spec, level)}
        players = bench.subject, bench.reference, bench.reference
        rows = [list(zip(players, one, strict=True)) for one in calls.values() if one]
        by_case = _cpu_seconds([pair for row in rows for pair in row])
        by_side = _cpu_seconds([row[side] for side in range(3) for row in rows])
    # The plain suite has no use for the truth.
    kept = {id_: one and (*one[:2], one.truth is None) for id_, one in calls.items()}
    (folder / f"{op}.pickle").write_bytes(pickle.dumps(kept))
    gc.collect(0)
    return Timed(list(calls), by_case, by_side)


def _cpu_seconds(turns: Sequence[tuple[Player, Script | None]]) -> float:
    started = time.process_time()
    for player, script in turns:
        try:
            if script:
                player.play(script)
        except Exception:
            if script and script.result:  # it did not raise when it was recorded
                raise
    return time.process_time() - started

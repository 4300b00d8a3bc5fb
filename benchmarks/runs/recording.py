"""Records the cases of an op for the baselines, which read them from files."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.runs.scripts import Recorder, Script
from harness.adapters.base import Unsupported
from harness.adapters.loading import load_adapter
from harness.backends.host import LocalHost
from harness.backends.sides import Sides
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.spec import Spec
from harness.catalogue.tolerances import Tolerances
from harness.checking.checker import Checker, make_job, quiet
from harness.core.sample import Case


class Calls(NamedTuple):
    """A call that must raise has no truth."""

    subject: Script
    reference: Script
    truth: Script | None = None


class Bench:
    def __init__(self, subject: str) -> None:
        adapters = load_adapter(subject), load_adapter("torch")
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


def record(subject: str, level: str, folder: Path, op: str) -> list[str]:
    """Gives the ids. The files hold plain tuples, so that a reader need not import this module."""
    bench = _bench(subject)
    spec = bench.catalogue[op]
    with quiet():
        calls = {case.id: bench.calls(spec, case) for case in bench.cases(spec, level)}
    plain = {id_: one and tuple(one) for id_, one in calls.items()}
    (folder / f"{op}.pickle").write_bytes(pickle.dumps(plain))
    # The plain suite has no use for the truth.
    kept = {id_: one and (*one[:2], one.truth is None) for id_, one in calls.items()}
    (folder / f"{op}.plain.pickle").write_bytes(pickle.dumps(kept))
    return list(calls)

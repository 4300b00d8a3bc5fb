"""Records the cases of an op for the baselines, which read them from files."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.runs.scripts import Recorder, Script
from harness.adapters.base import Unsupported
from harness.adapters.loading import load_adapter
from harness.backends.local import LocalHost
from harness.backends.sides import Hosts
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.targets import Targets
from harness.checking.capabilities import Capabilities
from harness.checking.checker import Checker, quiet
from harness.checking.examination import make_job
from harness.core.sample import Sample


class Calls(NamedTuple):
    """A call that must raise has no truth."""

    subject: Script
    reference: Script
    truth: Script | None = None


class Bench:
    def __init__(self, subject: str) -> None:
        adapters = load_adapter(subject), load_adapter("torch")
        self._recorders = list(map(Recorder, adapters))
        self.targets = Targets(Catalogue())
        hosts = [LocalHost(recorder) for recorder in self._recorders]
        self._checker = Checker(Hosts(hosts[0], hosts[1]))

    def samples(self, op: str, level: str) -> Iterator[Sample]:
        spec, can_judge = (
            self.targets.catalogue[op],
            partial(self._checker.can_judge, self.targets[op]),
        )
        for group, dtypes in groups_of(spec).items():
            for dtype in dtypes:
                yield from filter(can_judge, plan(spec, group, dtype, level, 0))

    def calls(self, sample: Sample) -> Calls | None:
        """None where the subject declares a limit."""
        target, (subject, reference) = self.targets[sample.op], self._recorders
        sides = self._checker.sides(target)
        with suppress(Unsupported):
            Capabilities(sides).require(sample)
            if sample.invalid:
                job = make_job(target, sample)
                return Calls(
                    subject.script(sides.subject.forward, job),
                    reference.script(sides.reference.forward, job),
                )
            oracle = self._checker.oracle(target, sample)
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
    with quiet():
        calls = {sample.id: bench.calls(sample) for sample in bench.samples(op, level)}
    plain = {id_: scripts and tuple(scripts) for id_, scripts in calls.items()}
    (folder / f"{op}.pickle").write_bytes(pickle.dumps(plain))
    # The plain suite has no use for the truth.
    kept = {
        id_: scripts and (*scripts[:2], scripts.truth is None) for id_, scripts in calls.items()
    }
    (folder / f"{op}.plain.pickle").write_bytes(pickle.dumps(kept))
    return list(calls)

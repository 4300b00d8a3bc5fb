"""Checks samples of a target, wherever the two came from, and gives each sample its record."""

import math
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice

import numpy as np

from harness.adapters import numeric
from harness.backends.host import AdapterInfo, Host
from harness.backends.sides import Hosts, Sides
from harness.checking.examination import Examination, make_job
from harness.checking.hangs import Hangs
from harness.checking.stages import Stages
from harness.checking.structure.claims import is_addressed
from harness.core.results import CaseRecord, GroupRecord
from harness.core.sample import Sample
from harness.core.target import Target
from harness.judge.choices import prepare
from harness.judge.oracle import Oracle

_SAMPLES_IN_A_BATCH, _ELEMENTS_IN_A_BATCH = 256, 100_000


@contextmanager
def quiet() -> Iterator[None]:
    """Silences warnings, since overflow and NaN are what the samples are for."""
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        yield


def can_judge(target: Target, sample: Sample, subject: AdapterInfo, reference: AdapterInfo) -> bool:
    if sample.structure and not is_addressed(target, target.structures[sample.structure], subject):
        return False
    if sample.is_huge and reference.name != "torch":
        return False  # only torch is known to take these calls without a dense copy
    return not reference.is_numeric or numeric.suits(sample)


class Checker:
    def __init__(self, hosts: Hosts, host_for: Callable[[str], Host] | None = None) -> None:
        """`host_for` gives a further judge that a claim about structure names."""
        self.hosts, self._host_for = hosts, host_for
        self._deadly: set[str] = set()
        self._hangs = Hangs()

    def can_judge(self, target: Target, sample: Sample) -> bool:
        return can_judge(target, sample, self.hosts.subject.info, self.hosts.reference.info)

    def sides(self, target: Target) -> Sides:
        return Sides(target, self.hosts)

    def oracle(self, target: Target, sample: Sample) -> Oracle:
        return prepare(Oracle(self.sides(target), sample, make_job(target, sample)))

    def examine(self, target: Target, sample: Sample) -> Examination:
        """The sample is run, however often its op has hung."""
        return Stages(self.sides(target), Hangs(), self._deadly, self._host_for).run([sample])[0]

    def check(self, target: Target, sample: Sample) -> CaseRecord:
        return self.examine(target, sample).record

    def check_groups(self, target: Target, groups: Sequence[Sequence[Sample]]) -> list[GroupRecord]:
        """The groups share batches, and so their time is shared out by their counts of samples."""
        started, samples = time.perf_counter(), list(chain.from_iterable(groups))
        sides = self.sides(target)
        stages = Stages(sides, self._hangs, self._deadly, self._host_for)
        with quiet():
            exams = (exam for batch in _batches(samples) for exam in stages.run(batch))
            checked = iter([(exam.record, exam.has_gradients) for exam in exams])
        seconds = time.perf_counter() - started
        runs_expr = {"subject": sides.subject_runs_expr, "reference": sides.reference_runs_expr}
        records: list[GroupRecord] = []
        for group in groups:
            cases, has_gradients = zip(*islice(checked, len(group)), strict=True)
            records.append(
                {
                    "op": target.name,
                    "family": target.family,
                    "group": group[0].group,
                    "dtype": group[0].dtype,
                    "seconds": round(seconds * len(group) / len(samples), 4),
                    "via_expr": [side for side, does in runs_expr.items() if does],
                    "with_gradients": sum(has_gradients),
                    "cases": list(cases),
                    "samples": {sample.id: sample for sample in group},
                }
            )
        return records


def _batches(samples: Sequence[Sample]) -> Iterator[Sequence[Sample]]:
    """Bounded, since a batch holds the arrays of all its samples at once."""
    start = elements = 0
    for end, sample in enumerate(samples, 1):
        for operand in sample.operands:
            elements += math.prod(operand.shape)
        if end in (len(samples), start + _SAMPLES_IN_A_BATCH) or elements > _ELEMENTS_IN_A_BATCH:
            yield samples[start:end]
            start, elements = end, 0

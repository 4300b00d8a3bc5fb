"""Runs the cases of several ops in turns, always those of the op that promises most."""

import heapq
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from harness.catalogue.plan import groups_in
from harness.catalogue.planner import main_dtype
from harness.core.problem import failing_verdicts
from harness.core.results import GroupRecord, cases_in, problems_in
from harness.core.sample import Sample
from harness.runs.budget.ranking import Ranked, ranked
from harness.runs.run import Run, extend

# These take two thirds of the time of planning, so they wait until an op's best cases have run.
_LATE_GROUPS, _EARLY_PROMISE = ("sizes", "triples", "huge"), 0.2
# What is running when the time is up is lost, so a turn is short.
_MOST_IN_A_TURN, _MOST_IF_COMPILED = 32, 16


class Turn(NamedTuple):
    op: str
    records: list[GroupRecord]
    left: int  # the op's cases that are known to be still to run; 0 once it is done


class Replay(NamedTuple):
    """The cases of an earlier run."""

    ids: Mapping[str, Collection[str]]  # by op
    is_thinned: bool


def turns(run: Run, ops: Iterable[str], replay: Replay | None) -> Iterator[Turn | str]:
    """Each turn, after the name of its op as it begins. Every op has one before any has two."""
    if replay:
        run.is_thinned = replay.is_thinned
    waiting: list[tuple[float, str, _Queue]] = []
    seconds = cases = 0.0  # of all ops

    def take_turn(queue: _Queue) -> Iterator[Turn | str]:
        nonlocal seconds, cases
        yield queue.op
        records = queue.run_next()
        seconds += sum(record["seconds"] for record in records)
        cases += _supported(records)
        if queue.left:
            urgency = queue.urgency(seconds / max(cases, 1))
            heapq.heappush(waiting, (-urgency, queue.op, queue))
        yield Turn(queue.op, records, queue.left)

    lacking = []
    for op in ops:
        queue = _Queue(run, op, replay.ids[op] if replay else None)
        if run.pair.subject.has(op) or run.catalogue[op].definition.expr:
            yield from take_turn(queue)
        else:  # nothing can be found there, and even planning takes time
            lacking.append(queue)
            yield Turn(op, [], queue.left)
    waiting += [(1.0, queue.op, queue) for queue in lacking]
    heapq.heapify(waiting)
    while waiting:
        yield from take_turn(heapq.heappop(waiting)[-1])


def _supported(records: Iterable[GroupRecord]) -> int:
    return sum(case["verdict"] != "unsupported" for case in cases_in(records))


class _Queue:
    """One op's cases. No clock decides what a turn holds, so a replay has the same turns."""

    def __init__(self, run: Run, op: str, only: Collection[str] | None) -> None:
        self.op, self._run, self._spec, self._only = op, run, run.catalogue[op], only
        self._unplanned = groups_in(self._spec, run.options.dtypes)
        self._planned: list[Sample] = []
        self._waiting: deque[Ranked] = deque()
        self._taken: set[str] = set()
        self._sizes: dict[tuple[str, str], int] = {}
        self._begun: dict[tuple[str, str], GroupRecord] = {}
        self._seconds, self._cases, self._supported = 0.0, 0, 0
        self._has_failed = self._has_hung = False

    @property
    def left(self) -> int:
        return len(self._waiting) or min(len(self._unplanned), 1)

    def urgency(self, usual_seconds: float) -> float:
        """The next case's promise, corrected by what the op's earlier turns have shown."""
        if self._has_hung:  # each further hang would take a whole timeout from the other ops
            return 0
        promise = self._waiting[0].promise if self._waiting else _EARLY_PROMISE
        slowness = self._seconds / max(self._supported, 1) / (usual_seconds or 1)
        is_alive = self._supported or self._cases < _MOST_IN_A_TURN
        # Faults cluster: an op that has one is likelier to have another.
        return (
            promise * (1 + self._has_failed) / min(max(slowness, 0.5), 4) * (1 if is_alive else 0.1)
        )

    def run_next(self) -> list[GroupRecord]:
        by_group: dict[tuple[str, str], list[Sample]] = {}
        for sample in self._next_samples():
            if self._only is None or sample.id in self._only:
                by_group.setdefault((sample.group, sample.dtype), []).append(sample)
        if not by_group:
            return []
        records = self._run.check_part(self._spec, list(by_group.values()), self._whole_with)
        failing = failing_verdicts(self._run.options.strict)
        self._seconds += sum(record["seconds"] for record in records)
        self._cases += sum(len(record["cases"]) for record in records)
        self._supported += _supported(records)
        self._has_failed |= any(case["verdict"] in failing for case in cases_in(records))
        self._has_hung |= any("seconds_exceeded" in p for p in problems_in(cases_in(records)))
        return records

    def _whole_with(self, part: GroupRecord) -> GroupRecord | None:
        """The record of the whole group, if this part was its last."""
        key = part["group"], part["dtype"]
        whole = self._begun.setdefault(key, {**part, "cases": [], "samples": {}})
        extend(whole, part)
        return self._begun.pop(key) if len(whole["cases"]) == self._sizes[key] else None

    def _next_samples(self) -> list[Sample]:
        """Those that promise nearly as much as the first."""
        if not self._sizes:
            self._plan([each for each in self._unplanned if each[0] not in _LATE_GROUPS])
        is_early = self._waiting and (not self._taken or self._waiting[0].promise > _EARLY_PROMISE)
        if self._unplanned and not is_early:
            self._plan(self._unplanned)
        compiles = self._run.pair.infos[0].compiles
        most, share = (_MOST_IF_COMPILED, 0.7) if compiles else (_MOST_IN_A_TURN, 0.5)
        least = self._waiting[0].promise * share if self._waiting else 0
        samples: list[Sample] = []
        while self._waiting and self._waiting[0].promise >= least and len(samples) < most:
            samples.append(self._waiting.popleft().sample)
        self._taken.update(sample.id for sample in samples)
        return samples

    def _plan(self, groups: Sequence[tuple[str, str]]) -> None:
        for key in groups:
            samples = self._run.samples(self._spec, *key)
            self._planned += samples
            self._sizes[key] = len(samples)
        self._unplanned = [key for key in self._unplanned if key not in groups]
        order = ranked(self._planned, main_dtype(self._spec), self._run.pair.infos[0])
        self._waiting = deque(each for each in order if each.sample.id not in self._taken)

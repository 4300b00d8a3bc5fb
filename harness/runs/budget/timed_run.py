"""A run that ends within `--budget`, or that repeats the cases of an earlier one."""

import math
import time
import zlib
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from typing import TextIO

from harness.core.errors import HarnessError
from harness.core.problem import failing_verdicts
from harness.core.results import Budget, GroupRecord, Results, cases_in, cases_with
from harness.core.words import plural
from harness.report.progress import Progress
from harness.runs.budget.turns import Replay, Turn
from harness.runs.budget.workers import Workers
from harness.runs.finalize import conclude, seconds_to_report
from harness.runs.interrupts import TOO_EARLY
from harness.runs.run import Run, extend
from harness.runs.threads import cores

# Once a case has failed, this share of the budget is kept for experiments and shrinking. If that is
# under 12 s, starting both sides again would use it up, and so the cases get it.
_INQUIRY_SHARE, _LEAST_INQUIRY = 0.2, 12
# A turn that has taken this share of the budget when time is up may hang. The run cannot pass then.
_STUCK_SHARE, _LEAST_STUCK = 0.2, 4
_STUCK = "{} was slow or hanging when time ran out; a --timeout well below the budget tells which"


class TimedRun:
    """With an `earlier` run that had a budget, it runs just that one's cases, however long."""

    def __init__(self, run: Run, ops: Sequence[str], earlier: Results | None = None) -> None:
        self._run, self._ops, self._earlier = run, ops, earlier
        self._replay = _replay_of(earlier) if earlier else None
        if self._replay:
            run.is_thinned = self._replay.is_thinned
        self._seconds, self._started = run.options.seconds or math.inf, time.time()
        self._end = time.monotonic() + self._seconds
        self._records: dict[tuple[str, str, str], GroupRecord] = {}
        self._left = {op: 1 for op in ops if not self._replay or op in self._replay.ids}
        self._failing_ops: set[str] = set()
        self._cases = 0

    def results(self, stream: TextIO) -> Results:
        run, is_stopped = self._run, False
        count = cores() if run.options.workers == "auto" else max(int(run.options.workers), 1)
        # In no order that means anything, so that a run that ends early has met every family.
        ops = sorted(self._left, key=lambda op: zlib.crc32(op.encode()))
        with closing(Workers(run, ops, min(count, len(ops)), self._replay)) as workers:
            try:
                self._collect(workers, stream)
            except KeyboardInterrupt:
                is_stopped = True
            run.interrupts.hold()
            stuck = workers.stuck_for(max(self._seconds * _STUCK_SHARE, _LEAST_STUCK))
        troubles = [*workers.lost, *map(_STUCK.format, stuck)]
        if not self._records:
            raise HarnessError(TOO_EARLY if is_stopped else self._why_nothing_ran(troubles))

        not_replayed = self._not_replayed()
        if lost := not_replayed.total():
            troubles.append(f"{plural(lost, 'case')} of the earlier run could not be made again")

        def amend(results: Results) -> None:
            results["notes"] += troubles
            dtypes = {*run.options.dtypes, *(dtype for *_, dtype in self._records)}
            others = sorted(run.catalogue.keys() - {*self._ops})
            results["selection"] = {
                "ops": [*self._ops],
                "dtypes": sorted(dtypes),
                "other_ops": others,
            }

        complete, records = not (is_stopped or troubles), list(self._records.values())
        return conclude(
            *(run, records, self._started, complete, is_stopped, amend, stream),
            budget=self._budget(not_replayed),
            deadline=self._end,
        )

    def _collect(self, workers: Workers, stream: TextIO) -> None:
        options, is_timed = self._run.options, not self._earlier
        total, unit = (math.ceil(self._seconds), "s") if is_timed else (len(self._left), "ops")
        with closing(Progress(total, stream, options.strict, unit, is_eager=True)) as progress:
            for turn in workers.turns():
                self._run.interrupts.check()
                if turn:
                    self._take(turn)
                    for record in turn.records:
                        progress.count(record)
                done = [*self._left.values()].count(0)
                progress.show(int(time.time() - self._started) if is_timed else done)
                if time.monotonic() > self._last_moment:
                    return

    def _take(self, turn: Turn) -> None:
        self._left[turn.op] = turn.left
        for record in turn.records:
            empty: GroupRecord = {**record, "cases": [], "seconds": 0, "with_gradients": 0}
            key = record["op"], record["group"], record["dtype"]
            extend(self._records.setdefault(key, empty), record)
            self._cases += len(record["cases"])
            if cases_with(record, failing_verdicts(self._run.options.strict)):
                self._failing_ops.add(turn.op)

    @property
    def _last_moment(self) -> float:
        """The time at which the workers are stopped, so that the report is not late."""
        if self._seconds == math.inf:
            return math.inf
        inquiry = self._seconds * _INQUIRY_SHARE * bool(self._failing_ops)
        report = seconds_to_report(self._cases, len(self._failing_ops))
        return self._end - report - inquiry * (inquiry >= _LEAST_INQUIRY)

    def _budget(self, not_replayed: Counter[str]) -> Budget:
        if not self._earlier:
            return {"seconds": self._seconds, "left": {op: n for op, n in self._left.items() if n}}
        earlier = self._earlier["budget"]
        return {
            "seconds": earlier["seconds"],
            "left": not_replayed + Counter(earlier["left"]),
        }

    def _not_replayed(self) -> Counter[str]:
        """By op, the earlier run's cases that this one lacks, as after a change to a spec."""
        ran = {case["id"] for case in cases_in(self._records.values())}
        wanted = self._replay.ids.items() if self._replay else ()
        return Counter(op for op, cases in wanted for case in cases if case not in ran)

    def _why_nothing_ran(self, lost: Sequence[str]) -> str:
        if lost:
            return f"no case ran: {lost[0]}."
        if any(self._left.values()):
            return f"no case had finished after {self._seconds:g} s. Give a larger --budget."
        if self._replay:
            return "the specs give none of the earlier run's cases any more. Make a new run."
        return "no case ran: nothing is selected. `harness list` shows each op's dtypes."


def _replay_of(results: Results) -> Replay:
    ids: dict[str, set[str]] = {}
    for group in results["groups"]:
        ids.setdefault(group["op"], set()).update(case["id"] for case in group["cases"])
    return Replay(ids, results.get("thinned", False))

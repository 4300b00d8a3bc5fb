"""Plays rounds until the time is up, and keeps what the report needs of them."""

import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from os.path import lexists

from harness.checking.checker import quiet
from harness.core.errors import HarnessError
from harness.core.files import write_files
from harness.core.problem import failing_verdicts
from harness.core.results import Counts, GroupRecord, Results
from harness.core.sample import Sample
from harness.fuzz.graphs import RandomGraph
from harness.fuzz.rounds import FuzzRun, Round
from harness.runs.finalize import conclude, muted

# Past this many, passing and unsupported cases are counted but not listed, to bound memory.
MOST_LISTED = 30_000
GRAPHS = "random_graphs"  # the op under which the graphs that do not fail are listed


def round_of(case_id: str) -> int:
    if not (found := re.fullmatch(r"\w+-\w+-r(\d{1,18})", case_id)):
        raise HarnessError(
            f'"{case_id}" is not the id of a fuzzed case. Copy one, such as exp-float32-r17, from '
            "a report."
        )
    return int(found[1])


def until(seconds: float, rounds: int | None) -> Iterator[int]:
    """The numbers of the rounds to play."""
    end = time.monotonic() + seconds
    for number in count() if rounds is None else range(rounds):
        if time.monotonic() > end:
            return
        yield number


class Session:
    def __init__(self, run: FuzzRun) -> None:
        self.run, self.started = run, time.time()
        self.rounds = self.cases = self.failures = self._graph_count = 0
        self._groups: dict[tuple[str, str, str], GroupRecord] = {}
        self.samples: dict[str, Sample] = {}  # of the listed cases, by id
        self._unlisted: dict[str, Counts] = {}
        self._graphs: dict[str, RandomGraph] = {}

    def play(self, numbers: Iterable[int], progress: Callable[[], None]) -> None:
        """Until the numbers end, or the run is interrupted."""
        interrupts = self.run.interrupts
        try:
            with quiet(), muted():
                for number in numbers:
                    with interrupts.allowed():  # so that a round is kept whole or not at all
                        played = self.run.play(number)
                        interrupts.check()
                    if played:
                        self._keep(played)
                    self.rounds += 1
                    progress()
        except KeyboardInterrupt:
            if not self.cases:
                raise
            interrupts.received = True

    def _keep(self, played: Round) -> None:
        group, graph = played.record, played.graph
        verdict = group["cases"][0]["verdict"]
        fails = verdict == "known" or verdict in failing_verdicts(self.run.options.strict)
        self.cases += 1
        self.failures += fails and verdict != "known"
        self._graph_count += graph is not None
        if graph and not fails:
            group = {**group, "op": GRAPHS}
        elif graph and graph.name not in self._graphs:
            self._graphs[graph.name] = graph
            self.run.catalogue.add(graph.source, graph.name)  # for the shrinker to resize it by
        if verdict in ("pass", "unsupported") and self.cases > MOST_LISTED:
            counts = self._unlisted.setdefault(group["op"], {})
            counts[verdict] = counts.get(verdict, 0) + 1
            return
        key = (group["op"], group["group"], group["dtype"])
        self.samples |= group["samples"]
        group["samples"] = self.samples
        if (earlier := self._groups.setdefault(key, group)) is not group:
            earlier["cases"] += group["cases"]
            earlier["seconds"] = round(earlier["seconds"] + group["seconds"], 4)

    def conclude(self) -> Results:
        if not self._groups:
            raise HarnessError("no case ran. Give more --seconds, or widen the selection.")
        if out := self.run.options.out:
            specs = {out / graph.source.path: graph.source.text for graph in self._graphs.values()}
            # A name follows from the content, so a file that differs is the user's by now.
            write_files({path: text for path, text in specs.items() if not lexists(path)})
        groups = self._groups.values()
        return conclude(self.run, groups, self.started, True, amend=self._amend, stream=sys.stdout)

    def _amend(self, results: Results) -> None:
        unlisted = Counter[str]()
        for op, counts in self._unlisted.items():
            unlisted.update(counts)
            listed = results["ops"].setdefault(op, dict.fromkeys(results["counts"], 0))
            for verdict, number in counts.items():
                listed[verdict] += number
                results["counts"][verdict] += number
        results["level"] = "fuzz"
        results.pop("fixed", None)  # an entry's own cases were not run
        if not self.run.options.case:
            results["notes"].append(
                f"{self._graph_count:,} of the cases are random graphs; "
                f"{self.rounds - self.cases:,} more draws were set aside; "
                f"--rounds {self.rounds} replays this run"
            )
        if unlisted:
            results["notes"].append(f"{unlisted.total():,} cases are counted but not listed")

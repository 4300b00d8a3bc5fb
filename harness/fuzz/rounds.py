"""A fuzzing run. Each round follows from the seed and its number, so any can be replayed alone."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from harness.backends.failures import Raised
from harness.backends.job import Noise
from harness.catalogue.spec import Spec
from harness.checking.capabilities import Capabilities
from harness.core.closeness import every, is_close
from harness.core.dtypes import FLOATS, INFO
from harness.core.errors import HarnessError
from harness.core.results import GroupRecord
from harness.core.sample import Sample
from harness.core.target import Target
from harness.findings.known.apply import Known
from harness.fuzz.draws import fresh_sample
from harness.fuzz.graphs import RandomGraph, random_graph, suits_a_graph
from harness.runs.options import FuzzOptions
from harness.runs.run import Run

_STABILITY_PROBES = 8
_UNSTABLE = 1000


class Round(NamedTuple):
    sample: Sample
    record: GroupRecord
    graph: RandomGraph | None = None

    @property
    def failure(self) -> tuple[str, str]:
        """The kind and the pass of its first failure, or two empty texts if it has none."""
        problems = self.record["cases"][0].get("problems", ())
        failing = (problem for problem in problems if problem["verdict"] == "fail")
        failures = ((problem["kind"], problem["phase"]) for problem in failing)
        return next(failures, ("", ""))


class FuzzRun(Run):
    options: FuzzOptions

    def _mark_losses(
        self, known: Known, target: Target, records: Sequence[GroupRecord], are_whole: bool
    ) -> None:
        """Does nothing, since the file cannot say whether a fresh case was supported."""

    def _guards(self, known: Known, target: Target) -> None:
        """None, since a fresh case has no accepted one to be held against."""

    @cached_property
    def _specs(self) -> list[Spec]:
        selected = self.catalogue.select(self.options.ops, self.options.families)
        selected = [spec for spec in selected if spec.settings.generated]
        specs = [spec for spec in selected if self._dtypes(spec) and self._tests_subject(spec)]
        if not specs:
            raise HarnessError("no case ran: the subject has none of the selected ops and dtypes.")
        for op in sorted({*self.options.ops} - {spec.op for spec in specs}):
            raise HarnessError(
                f"no case can run for --op {op}: the subject lacks it in the selected dtypes, or "
                "its spec has no cases to draw. Leave it out."
            )
        return specs

    def _tests_subject(self, spec: Spec) -> bool:
        able = Capabilities(self.checker.sides(self.targets[spec.op]))
        has_op = spec.expr or self.checker.hosts.subject.has(spec.op)
        return bool(has_op) and able.is_own_code(able.reached_ops())

    @cached_property
    def _graph_families(self) -> list[list[Spec]]:
        by_family: dict[str, list[Spec]] = defaultdict(list)
        for spec in filter(suits_a_graph, self._specs):
            by_family[spec.family].append(spec)
        return list(by_family.values())

    def _dtypes(self, spec: Spec) -> list[str]:
        declared, chosen = self.checker.hosts.subject.info.dtypes, self.options.dtypes
        usable = set(declared).intersection(chosen or declared)
        return [dtype for dtype in spec.settings.dtypes if dtype in usable]

    def play(self, number: int) -> Round | None:
        """None for a draw that the spec rules out, or that the reference cannot judge."""
        rng = Random(f"{self.options.seed} {number}")
        if rng.random() < self.options.graphs and self._graph_families:
            return self._play_graph(number, rng)
        spec = rng.choice(self._specs)
        names = self._dtypes(spec)
        dtype = rng.choices(names, [3 if name in INFO else 1 for name in names])[0]
        sample = fresh_sample(spec, dtype, rng)
        return self._judged(self.targets[spec.op], sample, number) if sample else None

    def _judged(self, target: Target, sample: Sample, number: int) -> Round | None:
        sample = sample.but(label=f"r{number}")
        if not self.checker.can_judge(target, sample):
            return None
        try:
            played = Round(sample, self.check_groups(target, [[sample]])[0])
        except HarnessError as error:
            if isinstance(error.__cause__, Raised):
                return None  # the spec promises only that its listed sizes are valid
            raise
        # A spec's `truth` may take a call that torch, rightly, does not.
        if played.failure[0] == "exception":
            return None if self.checker.oracle(target, sample).refusal else played
        return played

    def _play_graph(self, number: int, rng: Random) -> Round | None:
        usable = set(self.checker.hosts.subject.info.dtypes) & set(self.options.dtypes or FLOATS)
        names = [name for name in ("float32", "float64") if name in usable]
        hosts = self.checker.hosts
        graph = random_graph(self._graph_families, self.targets, hosts, rng) if names else None
        if graph is None:
            return None
        dtype = rng.choice(names)
        played = self._judged_graph(graph, dtype, number)
        while played and played.graph and any(way := played.failure):
            simpler = (self._judged_graph(less, dtype, number) for less in played.graph.simpler())
            if not (
                found := next((tried for tried in simpler if tried and tried.failure == way), None)
            ):
                break
            played = found
        return played

    def _judged_graph(self, graph: RandomGraph, dtype: str, number: int) -> Round | None:
        target = graph.target(self.targets)
        played = self._judged(target, graph.sample(dtype, number), number)
        if played is None or (played.failure[0] == "value" and self._jumps(target, played.sample)):
            return None
        return played._replace(graph=graph)

    def _jumps(self, target: Target, sample: Sample) -> bool:
        """Whether rounding alone can decide the result, as in the sign of `sum(softmax(x)) - 1`."""
        oracle, info = self.checker.oracle(target, sample), INFO[sample.dtype]
        for seed in range(_STABILITY_PROBES):
            noise = Noise(seed, 4 * info.eps, info.smallest_normal, oracle.precision, True, False)
            moved = oracle.attempt(oracle.job._replace(noise=noise)) or oracle.truth
            for there, truth in zip(moved, oracle.truth, strict=True):
                size = np.abs(truth[np.isfinite(truth)]).max(initial=1e-3)
                if not every(is_close(there, truth, _UNSTABLE * noise.step * size)):
                    return True
        return False

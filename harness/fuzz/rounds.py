"""A fuzzing run. Each round follows from the seed and its number, so any can be replayed alone."""

import shlex
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from harness.backends.failures import Raised
from harness.backends.runner import Noise
from harness.catalogue.geometry import Geometry
from harness.catalogue.spec import Spec
from harness.core.dtypes import INFO
from harness.core.errors import HarnessError
from harness.core.results import GroupRecord, Named
from harness.core.sample import Case
from harness.findings.known.apply import Known
from harness.fuzz.draws import fresh_case
from harness.fuzz.graphs import Graph, random_graph, suits_a_graph
from harness.runs.options import Options
from harness.runs.run import Run
from harness.samples.variations import Variations

_STABILITY_PROBES = 8
_UNSTABLE = 1000


@dataclass(frozen=True)
class FuzzOptions(Options):
    graphs: float = 0.1  # their share of the rounds; one costs as much as several cases

    @property
    def named(self) -> Named | None:
        """What is drawn is a matter of chance. `FuzzRun` sees to it that each op can be."""
        return None

    @property
    def rerun(self) -> str:
        chosen = {"--op": self.ops, "--family": self.families, "--dtype": self.dtypes}
        flags = [word for flag, names in chosen.items() for name in names for word in (flag, name)]
        flags += ["--graphs", str(self.graphs)] * (self.graphs != FuzzOptions.graphs)
        return shlex.join(["harness", "fuzz", *flags, *shlex.split(super().rerun)[2:]])


@dataclass(frozen=True)
class FuzzCase(Case):
    number: int = 0

    @property
    def id(self) -> str:
        return f"{self.op}-{self.dtype}-r{self.number}"


class Round(NamedTuple):
    case: Case
    record: GroupRecord
    graph: Graph | None = None

    @property
    def failure(self) -> tuple[str, str]:
        """The kind and the pass of the first, or two empty texts."""
        problems = self.record["cases"][0].get("problems", ())
        failures = ((one["kind"], one["phase"]) for one in problems if one["verdict"] == "fail")
        return next(failures, ("", ""))


class FuzzRun(Run):
    """`folder` takes the specs of the graphs, for as long as the run lasts."""

    options: FuzzOptions

    def __init__(self, options: FuzzOptions, folder: Path) -> None:
        super().__init__(options)
        self._folder = folder
        self.kept: dict[tuple[str, str, str], list[Case]] = defaultdict(list)

    def cases(self, spec: Spec, group: str, dtype: str) -> list[Case]:
        return self.kept[spec.op, group, dtype]

    def _mark_losses(self, known: Known, records: Sequence[GroupRecord]) -> None:
        """The file says nothing of whether a fresh case was supported."""

    @cached_property
    def _specs(self) -> list[Spec]:
        selected = self.catalogue.select(self.options.ops, self.options.families)
        selected = [one for one in selected if one.settings.generated]
        sides = self.checker.sides
        specs = [
            spec
            for spec in selected
            if self._dtypes(spec) and (spec.expr or sides.subject.host.has(spec.op))
            if sides.is_own_code(sides.reached_ops(spec))
        ]
        if not specs:
            raise HarnessError("no case ran: the subject has none of the selected ops and dtypes.")
        for op in sorted({*self.options.ops} - {spec.op for spec in specs}):
            raise HarnessError(
                f"no case can run for --op {op}: the subject lacks it in the selected dtypes, or "
                "its spec has no cases to draw. Leave it out."
            )
        return specs

    @cached_property
    def _graph_families(self) -> list[list[Spec]]:
        by_family: dict[str, list[Spec]] = defaultdict(list)
        for spec in filter(suits_a_graph, self._specs):
            by_family[spec.family].append(spec)
        return list(by_family.values())

    def _dtypes(self, spec: Spec) -> list[str]:
        declared, chosen = self.checker.sides.subject.facts.dtypes, self.options.dtypes
        return [one for one in spec.settings.dtypes if one in declared and one in (chosen or [one])]

    def play(self, number: int) -> Round | None:
        """None for a draw that the spec rules out, or that the reference cannot judge."""
        rng = Random(f"{self.options.seed} {number}")
        if rng.random() < self.options.graphs and self._graph_families:
            return self._play_graph(number, rng)
        spec = rng.choice(self._specs)
        names = self._dtypes(spec)
        dtype = rng.choices(names, [3 if name in INFO else 1 for name in names])[0]
        case = fresh_case(spec, dtype, rng)
        return self._judged(spec, case, number) if case else None

    def _judged(self, spec: Spec, case: Case, number: int) -> Round | None:
        case = FuzzCase(
            **{one.name: getattr(case, one.name) for one in fields(case)}, number=number
        )
        if not self.checker.can_judge(case):
            return None
        try:
            played = Round(case, self.check_groups(spec, [[case]])[0])
        except HarnessError as error:
            if isinstance(error.__cause__, Raised):
                return None  # the spec promises only that its listed sizes are valid
            raise
        # A spec's `truth` may take a call that torch, rightly, does not.
        if played.failure[0] == "exception":
            return None if self.checker.oracle(spec, case).refusal else played
        return played

    def _play_graph(self, number: int, rng: Random) -> Round | None:
        sides = self.checker.sides
        usable = set(sides.subject.facts.dtypes) & set(self.options.dtypes or INFO)
        names = [name for name in ("float32", "float64") if name in usable]
        graph = random_graph(self._graph_families, sides, rng) if names else None
        if graph is None:
            return None
        dtype = rng.choice(names)
        played = self._judged_graph(graph, dtype, number)
        while played and played.graph and any(way := played.failure):
            simpler = (self._judged_graph(one, dtype, number) for one in played.graph.simpler())
            if not (found := next((one for one in simpler if one and one.failure == way), None)):
                break
            played = found
        return played

    def add_graph(self, graph: Graph) -> Spec:
        path = self._folder / f"{graph.name}.yaml"
        path.write_text(graph.spec_text, "utf-8")
        return self.catalogue.add(path, graph.name)

    def _judged_graph(self, graph: Graph, dtype: str, number: int) -> Round | None:
        is_new = graph.name not in self.catalogue
        spec = self.add_graph(graph) if is_new else self.catalogue[graph.name]
        try:
            case = Variations(spec, "shapes", dtype, number).plain(Geometry(spec, "float").calls[0])
            given = (one._replace(literal=graph.values[one.name].tolist()) for one in case.operands)
            played = self._judged(spec, replace(case, operands=tuple(given)), number)
            if played is None or (played.failure[0] == "value" and self._jumps(spec, played.case)):
                return None
            return played._replace(graph=graph)
        finally:
            if is_new:
                self.catalogue.remove(spec.op)
                spec.place.path.unlink()

    def _jumps(self, spec: Spec, case: Case) -> bool:
        """Whether rounding alone can decide the result, as in the sign of `sum(softmax(x)) - 1`."""
        oracle, info = self.checker.oracle(spec, case), INFO[case.dtype]
        for seed in range(_STABILITY_PROBES):
            noise = Noise(seed, 4 * info.eps, info.smallest_normal, oracle.precision, True, False)
            moved = oracle.attempt(oracle.job._replace(noise=noise)) or oracle.truth
            for there, truth in zip(moved, oracle.truth, strict=True):
                size = np.abs(truth[np.isfinite(truth)]).max(initial=1e-3)
                if not np.allclose(there, truth, 0, _UNSTABLE * noise.step * size, equal_nan=True):
                    return True
        return False

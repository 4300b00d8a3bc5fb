"""A run's cases as evidence: which of them fail, and what sets those apart from the others."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from harness.checking.checker import quiet
from harness.core.problem import Kind, Problem, Verdict
from harness.core.results import CaseRecord, GroupRecord, cases_in, in_stored_order, problems_in
from harness.core.target import Target
from harness.core.transform import PHASES, Phase, is_no_later
from harness.findings.conditions import Term, Traits, learn
from harness.findings.traits import call_traits, data_traits, dtype_traits

STOPPING: tuple[Kind, ...] = ("exception", "crash", "missing")


class Trial:
    """One case that was run. If its record has lost its sample, only its dtype is known."""

    def __init__(self, group: GroupRecord, record: CaseRecord, target: Target | None) -> None:
        self.group, self.record, self.target = group, record, target
        self.op, self.problems = group["op"], record.get("problems", [])
        self.sample = group.get("samples", {}).get(record["id"]) if target else None

    @cached_property
    def call_traits(self) -> Traits:
        if self.target is None or self.sample is None:
            return frozenset(dtype_traits(self.group["dtype"]))
        return frozenset(call_traits(self.target, self.sample))

    @cached_property
    def _all_traits(self) -> Traits:
        if self.target is None or self.sample is None or self.sample.invalid:
            return self.call_traits
        with quiet():
            return self.call_traits.union(data_traits(self.target, self.sample))

    @cached_property
    def _dtype_traits(self) -> Traits:
        return frozenset(trait for trait in self.call_traits if trait.bears_on_dtypes)

    def traits(self, kind: Kind) -> Traits:
        """What may bear on a failure of this kind. The data is made only if it may."""
        if kind == "dtype":
            return self._dtype_traits
        return self.call_traits if kind in ("shape", "missing", "structure") else self._all_traits

    def reached(self, phase: Phase, kind: Kind) -> bool:
        """Whether the case got far enough to show such a failure."""
        group, sample = self.group["group"], self.sample
        if (group == "invalid") != (kind == "no_error"):
            return False
        if kind == "structure" and group != "structure":
            return False
        if phase == "second_order" and group != "second_order":
            return False
        if phase != "forward" and sample and not sample.has_gradients:
            return False
        if phase == "forward" and group == "second_order" and kind not in STOPPING:
            return False  # only its gradients are judged
        stops = (problem["phase"] for problem in self.problems if problem["kind"] in STOPPING)
        return not any(is_no_later(stop, phase) for stop in stops)

    def is_clear_of(self, phase: Phase, kind: Kind) -> bool:
        """Whether it could have shown such a failure, and shows none."""
        return self.reached(phase, kind) and not any(
            problem["kind"] in (kind, "shape")
            and problem["verdict"] in ("fail", "known")
            and is_no_later(problem["phase"], phase)
            for problem in self.problems
        )


class Occurrence(NamedTuple):
    trial: Trial
    problem: Problem

    @property
    def rows(self) -> list[Traits]:
        """The case's traits; for an elementwise op, once for each sort of wrong element."""
        trial, traits = self.trial, self.trial.traits(self.problem["kind"])
        return [
            trial.call_traits.union(trait for trait in traits if trait.text in held)
            for held in self.problem.get("at", ())
        ] or [traits]


class Evidence:
    def __init__(self, groups: Iterable[GroupRecord], targets: Mapping[str, Target]) -> None:
        self.targets = targets
        self.groups: dict[str, list[GroupRecord]] = defaultdict(list)
        for group in in_stored_order(groups):
            self.groups[group["op"]].append(group)
        self._trials: dict[str, list[Trial]] = {}

    def is_composite(self, op: str) -> bool:
        return any("subject" in group["via_expr"] for group in self.groups.get(op, ()))

    def trials(self, op: str) -> list[Trial]:
        if op not in self._trials:
            target, groups = self.targets.get(op), self.groups[op]
            self._trials[op] = [Trial(g, record, target) for g in groups for record in g["cases"]]
        return self._trials[op]

    def occurrences(self, verdicts: Collection[Verdict]) -> Iterator[Occurrence]:
        """The problems with these verdicts. No trials are made of an op that has none."""
        for op, groups in list(self.groups.items()):
            if any(problem["verdict"] in verdicts for problem in problems_in(cases_in(groups))):
                for trial in self.trials(op):
                    for problem in trial.problems:
                        if problem["verdict"] in verdicts:
                            yield Occurrence(trial, problem)

    def passing(self, seen: Sequence[Occurrence]) -> list[Trial]:
        """The cases of the same ops that could have failed as these do, and do not."""
        phase, kind = first_phase(seen), seen[0].problem["kind"]
        failing = {trial for trial, _ in seen}
        return [
            trial
            for op in sorted({trial.op for trial in failing})
            for trial in self.trials(op)
            if trial not in failing
            and trial.is_clear_of(phase, kind)
            and (trial.sample or not self.targets)
        ]

    def condition(self, seen: Sequence[Occurrence], unlike: Iterable[Trial] = ()) -> list[Term]:
        """What sets these apart from the passing cases, and from the failing ones in `unlike`."""
        kind = seen[0].problem["kind"]
        if kind in ("no_error", "structure"):
            traits = {trait for trial, _ in seen for trait in trial.call_traits}
            return [(trait,) for trait in sorted(traits) if trait.topic == "call"]
        rows: dict[Trial, set[Traits]] = defaultdict(set)
        for occurrence in [found for found in seen if found.trial.sample] or seen:
            rows[occurrence.trial].update(occurrence.rows)
        others = [*self.passing(seen), *unlike]
        return learn(list(rows.values()), [trial.traits(kind) for trial in others])


def first_phase(seen: Iterable[Occurrence]) -> Phase:
    return min((problem["phase"] for _, problem in seen), key=PHASES.index)

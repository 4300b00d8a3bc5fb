"""A run's cases as evidence: which of them fail, and which could have."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from harness.core.problem import Kind, Problem, Verdict
from harness.core.results import CaseRecord, GroupRecord, cases_in, in_stored_order, problems_in
from harness.core.sample import Sample
from harness.core.target import Target
from harness.core.transform import Phase, is_no_later, phase_of
from harness.findings.conditions import Facts

STOPPING: tuple[Kind, ...] = ("exception", "crash", "missing")


class Trial:
    """One case that was run. If its record has lost its sample, only its dtype is known."""

    def __init__(self, group: GroupRecord, record: CaseRecord, target: Target | None) -> None:
        self.group, self.record, self.target = group, record, target
        self.op, self.problems = group["op"], record.get("problems", [])

    @cached_property
    def sample(self) -> Sample | None:
        return self.group.get("samples", {}).get(self.record["id"]) if self.target else None

    @property
    def facts(self) -> Facts | None:
        """Made anew each time, since they may come to hold the case's arrays."""
        return Facts(self.target, self.sample) if self.target and self.sample else None

    def reached(self, phase: Phase, kind: Kind) -> bool:
        return reached(self.group["group"], self.sample, self.problems, phase, kind)


def reached(
    group: str, sample: Sample | None, problems: Iterable[Problem], phase: Phase, kind: Kind
) -> bool:
    """Whether a case got far enough to show such a failure."""
    is_second_order = sample.transform.order == 2 if sample else group == "second_order"
    if (group == "invalid") != (kind == "no_error"):
        return False
    if kind == "structure" and group != "structure":
        return False
    if phase == "second_order" and not is_second_order:
        return False
    own = phase_of(sample.transform) if sample else group
    if phase != own and {phase, own} & {"jvp", "vmap"}:
        return False  # such a case makes the plain call only if it fails
    if phase not in ("forward", "vmap") and sample and not sample.has_gradients:
        return False
    if phase == "forward" and is_second_order and kind not in STOPPING:
        return False  # only its gradients are judged
    stops = (problem["phase"] for problem in problems if problem["kind"] in STOPPING)
    return not any(is_no_later(stop, phase) for stop in stops)


class Occurrence(NamedTuple):
    trial: Trial
    problem: Problem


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
            target, groups = self.targets.get(op), self.groups.get(op, ())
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

    @cached_property
    def supported_ops(self) -> list[str]:
        cases = {op: cases_in(groups) for op, groups in self.groups.items()}
        return [op for op in cases if any(c["verdict"] != "unsupported" for c in cases[op])]

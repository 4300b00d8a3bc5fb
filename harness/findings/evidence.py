"""A run's records beside the cases that they came from, which are planned again on demand."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol, get_args

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.spec import Spec
from harness.checking.checker import quiet
from harness.core.results import CaseRecord, GroupRecord, Kind, Phase, Problem, Verdict
from harness.core.sample import Case
from harness.findings.conditions import Term, Traits, learn
from harness.findings.traits import call_traits, data_traits, dtype_traits

PHASES: tuple[Phase, ...] = get_args(Phase)
STOPPING: tuple[Kind, ...] = ("exception", "crash", "missing")


class Source(Protocol):
    """Where cases come from. A `Run` is one."""

    @property
    def catalogue(self) -> Catalogue: ...

    def cases(self, spec: Spec, group: str, dtype: str) -> list[Case]: ...


class Trial:
    """One case that was run. Without `case`, only its dtype is known of it."""

    def __init__(
        self, group: GroupRecord, record: CaseRecord, spec: Spec | None, case: Case | None
    ) -> None:
        self.group, self.record, self.spec, self.case = group, record, spec, case
        self.op, self.problems = group["op"], record.get("problems", [])

    @cached_property
    def call_traits(self) -> Traits:
        if self.spec is None or self.case is None:
            return frozenset(dtype_traits(self.group["dtype"]))
        return frozenset(call_traits(self.spec, self.case))

    @cached_property
    def _all_traits(self) -> Traits:
        if self.spec is None or self.case is None or self.case.invalid:
            return self.call_traits
        with quiet():
            return self.call_traits.union(data_traits(self.spec, self.case))

    @cached_property
    def _dtype_traits(self) -> Traits:
        return frozenset(
            one
            for one in self.call_traits
            if one.topic.startswith(("dtype", "param", "reuse")) or one.text.endswith("is 0-d")
        )

    def traits(self, kind: Kind) -> Traits:
        """What may bear on a failure of this kind. Data is made only where it can."""
        if kind == "dtype":
            return self._dtype_traits
        return self.call_traits if kind in ("shape", "missing", "structure") else self._all_traits

    def reached(self, phase: Phase, kind: Kind) -> bool:
        """Whether the case got far enough to show such a failure."""
        if (self.group["group"] == "invalid") != (kind == "no_error"):
            return False
        if kind == "structure" and self.group["group"] != "structure":
            return False
        if phase == "second_order" and self.group["group"] != "second_order":
            return False
        if phase != "forward" and self.case and not any(one.grad for one in self.case.operands):
            return False
        if phase == "forward" and self.group["group"] == "second_order" and kind not in STOPPING:
            return False  # only its gradients are judged
        return not any(
            one["kind"] in STOPPING and is_by(one["phase"], phase) for one in self.problems
        )

    def is_clear_of(self, phase: Phase, kind: Kind) -> bool:
        """Whether it could have shown such a failure, and shows none."""
        return self.reached(phase, kind) and not any(
            one["kind"] in (kind, "shape")
            and one["verdict"] in ("fail", "known")
            and is_by(one["phase"], phase)
            for one in self.problems
        )


class Sighting(NamedTuple):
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
    def __init__(self, groups: Iterable[GroupRecord], source: Source | None) -> None:
        self.source = source
        self.groups: dict[str, list[GroupRecord]] = defaultdict(list)
        for group in sorted(groups, key=lambda one: (one["op"], one["group"], one["dtype"])):
            self.groups[group["op"]].append(group)
        self._trials: dict[str, list[Trial]] = {}

    def spec(self, op: str) -> Spec | None:
        return self.source.catalogue[op] if self.source and op in self.source.catalogue else None

    def is_composite(self, op: str) -> bool:
        return any("subject" in group["via_expr"] for group in self.groups.get(op, ()))

    def trials(self, op: str) -> list[Trial]:
        if op not in self._trials:
            self._trials[op] = [one for group in self.groups[op] for one in self._planned(group)]
        return self._trials[op]

    def _planned(self, group: GroupRecord) -> Iterator[Trial]:
        spec = self.spec(group["op"])
        cases: Sequence[Case] = ()
        if spec and self.source and any(map(_ran, group["cases"])):
            cases = self.source.cases(spec, group["group"], group["dtype"])
        by_id = {case.id: case for case in cases}
        return (Trial(group, record, spec, by_id.get(record["id"])) for record in group["cases"])

    def sightings(self, verdicts: Collection[Verdict]) -> Iterator[Sighting]:
        """The problems with these verdicts. An op without any is never planned."""
        for op, groups in list(self.groups.items()):
            cases = (case for group in groups for case in group["cases"])
            if any(
                one["verdict"] in verdicts for case in cases for one in case.get("problems", ())
            ):
                for trial in self.trials(op):
                    found = (one for one in trial.problems if one["verdict"] in verdicts)
                    yield from (Sighting(trial, one) for one in found)

    def passing(self, seen: Sequence[Sighting]) -> list[Trial]:
        """The cases of the same ops that could have failed as these do, and do not."""
        phase, kind = first_phase(seen), seen[0].problem["kind"]
        failing = {one.trial for one in seen}
        return [
            trial
            for op in sorted({trial.op for trial in failing})
            for trial in self.trials(op)
            if trial not in failing
            and trial.is_clear_of(phase, kind)
            and (trial.case or not self.source)
        ]

    def condition(self, seen: Sequence[Sighting], unlike: Iterable[Trial] = ()) -> list[Term]:
        """What sets these apart from the passing cases, and from the failing ones in `unlike`."""
        kind = seen[0].problem["kind"]
        if kind in ("no_error", "structure"):
            reasons = {t for one in seen for t in one.trial.call_traits if t.topic == "call"}
            return [(reason,) for reason in sorted(reasons)]
        rows: dict[Trial, set[Traits]] = defaultdict(set)
        for one in [one for one in seen if one.trial.case] or seen:
            rows[one.trial].update(one.rows)
        others = [*self.passing(seen), *unlike]
        return learn(list(rows.values()), [trial.traits(kind) for trial in others])


def is_by(phase: Phase, other: Phase) -> bool:
    return PHASES.index(phase) <= PHASES.index(other)


def first_phase(seen: Iterable[Sighting]) -> Phase:
    return min((one.problem["phase"] for one in seen), key=PHASES.index)


def _ran(record: CaseRecord) -> bool:
    return record["verdict"] != "unsupported" or record["problems"][0]["phase"] != "forward"

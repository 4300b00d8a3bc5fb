"""One check in one dtype: the example, then the cases that follow from it, and their findings."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from harness.api.cases import traits
from harness.api.cases.case import Case
from harness.api.cases.cost import Costs
from harness.api.cases.plan import BUDGETS, Planner
from harness.api.cases.slots import elements, sizes_of
from harness.api.cases.space import Space
from harness.api.conditions import Cause, Experiments
from harness.api.modules.submodules import Divergence
from harness.api.opcheck import opcheck_problem, registered_calls
from harness.api.records import case_record, finding_of
from harness.api.result import Result
from harness.api.running.compiler import Compiles
from harness.api.running.job import Job
from harness.api.running.side import Side
from harness.api.trials import Status, Trial, Trials
from harness.core.results import GroupRecord

_MOST_FINDINGS = 3
_MOST_FAILURES = 4
_MOST_OPCHECKED = 1 << 20  # elements of an example. A larger one is not worth running again


class Session:
    """For two modules, `locate` finds the first submodule that diverges in a job."""

    def __init__(
        self,
        result: Result,
        space: Space,
        subject: Side,
        reference: Side,
        dtype: str,
        locate: Callable[[Job], Divergence | None] | None = None,
    ) -> None:
        self._result, self._space, self._dtype, self._locate = result, space, dtype, locate
        self._subject, self._reference = subject, reference
        budget = BUDGETS.get(space.contract.level, BUDGETS["quick"])
        # A module takes many times as long to compile as one kernel does.
        self._compiles = Compiles(budget.compiles // 3 + 1 if locate else budget.compiles)
        self._trials = Trials(space, subject, reference, self._compiles)
        self._groups: dict[str, GroupRecord] = {}
        self._causes: list[Cause] = []
        self._failures = self._skipped = 0
        self._planner: Planner | None = None
        self._divergence: Divergence | None = None  # of the last trial that was located
        self._is_opchecked = False

    def run(self) -> None:
        try:
            self._run()
        finally:
            self._compiles.forget()
        self._result.groups += self._groups.values()
        if self._skipped:
            self._result.note("once a cause is found, further cases like it are not run")

    def _run(self) -> None:
        space, started = self._space, time.perf_counter()
        example = self._located(self._trials.run(Case("example")))
        self._record(example, started)
        is_final = example.problem and example.problem["kind"] in ("exception", "crash", "missing")
        if not is_final and elements(sizes_of(space.example)) <= _MOST_OPCHECKED:
            self._opcheck(example.case)
        if space.contract.level == "example" or is_final or self._divergence:
            if example.status == "fail":
                self._add(Cause(example), self._divergence)
            return
        costs = partial(Costs, space, self._subject, self._reference)
        self._planner = planner = Planner(space, self._check, costs)
        if example.status == "fail":
            self._explain(example)
        del example  # it may be large
        if not planner.find_base():
            if not self._causes:
                self._result.note(
                    "no other call was taken by both sides, so only the example was checked"
                )
            return
        needing = [name for name, p in self._reference.parameters.items() if p.requires_grad]
        planner.explore(traits.by_group(space, planner.base, needing, self._trials.outputs))
        self._opcheck(Case("opcheck", planner.uneven()))
        for name, size in space.axes.fixed().items():
            self._result.sizes.setdefault(name, set()).add(size)
        if planner.left_out:
            self._result.note(
                f"the level deep would run {planner.left_out} more cases in {self._dtype}"
            )

    def _opcheck(self, case: Case) -> None:
        """Besides the example, sizes that all differ show a fake kernel that mixes up two axes."""
        subject = self._subject
        if not subject.is_here or self._is_opchecked or "opcheck" in self._space.contract.skip:
            return
        started, job = time.perf_counter(), self._space.job(case)
        calls = registered_calls(subject, job)
        self._is_opchecked = not calls
        for op, (args, kwargs) in calls.items():
            problem = opcheck_problem(op, args, kwargs)
            status: Status = "fail" if problem else "pass"
            if problem and problem["verdict"] == "unsupported":
                self._result.note(f"{op} has no fake kernel, so torch.compile cannot trace it")
                status, problem = "pass", None
            trial = Trial(replace(case, group="opcheck"), status, job, problem)
            self._record(trial, started)
            if problem:
                self._is_opchecked = True
                self._add(Cause(trial), None)

    def _check(self, case: Case) -> bool:
        is_done = len(self._causes) >= _MOST_FINDINGS or self._failures >= _MOST_FAILURES
        if is_done or any(cause.covers(case) for cause in self._causes):
            self._skipped += 1
            return False
        started = time.perf_counter()
        trial = self._trials.run(case)
        if case.of_kind("use").get(()) == "weights" and case.group == "state":
            trial = self._located(trial)
        if trial.status != "invalid":
            self._record(trial, started)
        if trial.status == "fail":
            self._explain(trial)
        return trial.status == "pass"

    def _located(self, trial: Trial) -> Trial:
        """A submodule can be wrong by less than the rounding of the whole model."""
        self._divergence = None
        is_judged = trial.problem is None or trial.problem["kind"] in ("value", "missing")
        if self._locate and trial.job and is_judged and trial.status in ("pass", "fail"):
            self._divergence = self._locate(trial.job)
        if self._divergence:
            return trial._replace(
                status="fail", problem=self._divergence.problem, used=max(trial.used, 2)
            )
        return trial

    def _explain(self, trial: Trial) -> None:
        assert self._planner is not None
        assert trial.problem is not None
        self._failures += 1
        if trial.problem["kind"] == "crash":  # each experiment would cost a process, or a timeout
            self._failures, cause = _MOST_FAILURES, Cause(trial, trial.case.traits)
        elif self._divergence and self._divergence.problem is trial.problem:
            cause = Cause(trial, trial.case.traits)
        else:
            experiments = Experiments(
                self._space, self._trials.run, trial, self._planner.base, self._planner.cost
            )
            cause = experiments.of_traits()
            if any(_is_same(cause, earlier) for earlier in self._causes):
                return
            cause = experiments.with_sizes(cause)
            cause = cause._replace(smallest=self._located(cause.smallest))
        self._causes.append(cause)
        self._add(cause, self._divergence)

    def _add(self, cause: Cause, divergence: Divergence | None) -> None:
        finding = finding_of(cause, divergence, self._result.name, self._dtype)
        if self._locate and finding.submodule is None and finding.problem["kind"] == "value":
            finding.submodule = ""
        for earlier in self._result.findings:
            if earlier.title == finding.title:
                earlier.dtypes += [self._dtype] * (self._dtype not in earlier.dtypes)
                return
        self._result.findings.append(finding)

    def _record(self, trial: Trial, started: float) -> None:
        case = trial.case
        group = self._groups.setdefault(
            case.group,
            GroupRecord(
                op=self._result.name,
                family="check",
                group=case.group,
                dtype=self._dtype,
                seconds=0.0,
                via_expr=[],
                with_gradients=0,
                cases=[],
            ),
        )
        group["cases"].append(case_record(trial, self._result.name, self._dtype))
        group["seconds"] = round(group["seconds"] + time.perf_counter() - started, 4)
        group["with_gradients"] += trial.has_gradients
        if case.point is not None and trial.status != "refused":
            for axis, value in zip(self._space.axes.axes, case.point, strict=True):
                self._result.sizes.setdefault(axis.name, set()).add(axis.size(value))


def _is_same(cause: Cause, earlier: Cause) -> bool:
    """One limit on the rows shows on each axis that adds to them, and is told once."""
    kinds, known = ({trait.kind for trait in own.traits} for own in (cause, earlier))
    is_alike = cause.smallest.fails_like(earlier.smallest.problem)
    return is_alike and (kinds <= known or not earlier.is_steady) and not earlier.needs_example

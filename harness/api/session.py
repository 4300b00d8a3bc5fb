"""One check in one dtype: the example, then the cases that follow from it, and their causes."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from harness.api.cases import traits
from harness.api.cases.axes import Point
from harness.api.cases.case import Case
from harness.api.cases.cost import Costs
from harness.api.cases.plan import BUDGETS, Planner
from harness.api.cases.slots import elements, sizes_of
from harness.api.cases.space import Space
from harness.api.causes.cause import Cause, grouped, harm_of
from harness.api.causes.experiments import Bench
from harness.api.causes.known import Known
from harness.api.causes.search import cause_of, fresh_trials, tested, untested
from harness.api.causes.traits import is_extreme, plain_term
from harness.api.faults import Fault
from harness.api.modules.submodules import Divergence
from harness.api.opcheck import opcheck_problem, registered_calls
from harness.api.records import case_record
from harness.api.result import Result
from harness.api.running.compiler import Compiles
from harness.api.running.job import Job
from harness.api.running.side import Side
from harness.api.trials import Trial, Trials
from harness.core.harm import Harm
from harness.core.results import GroupRecord
from harness.core.words import plural

# For each class of harm, so that mild failures use up nothing that a worse one needs.
_MOST_FINDINGS, _MOST_SEARCHES = 4, 10
_MOST_OPCHECKED = 1 << 20  # elements of an example. A larger one is not worth running again
_SMALL = 64  # elements of a call that is not worth a slow experiment to shrink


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
        self._result, self._space, self.dtype, self._locate = result, space, dtype, locate
        self._subject, self._reference = subject, reference
        self._budget = budget = BUDGETS.get(space.contract.level, BUDGETS["quick"])
        # A module takes many times as long to compile as one kernel does.
        self._compiles = Compiles(budget.compiles // 3 + 1 if locate else budget.compiles)
        self._trials = Trials(space, subject, reference, self._compiles)
        self._known = Known(self._trials)
        self._groups: dict[str, GroupRecord] = {}
        self._searches: Counter[Harm] = Counter()
        self._unexplained = 0
        self._planner: Planner | None = None
        self._is_opchecked = self._is_over = False

    def run(self) -> list[Cause]:
        try:
            self._run()
        finally:
            self._compiles.forget()
        self._result.groups += self._groups.values()
        if self._unexplained:
            self._result.note(
                f"{plural(self._unexplained, 'more case')} failed in {self.dtype} for reasons "
                "that were not looked into. Mend these findings, and run the check again"
            )
        return self._known.causes

    def replay(self, cause: Cause, own_causes: Sequence[Cause]) -> list[bool]:
        """Whether each case that showed a cause in another dtype fails in this one."""
        known, verdicts = Known(self._trials, own_causes), []
        try:
            for case in cause.witnesses:
                if len(case.point or ()) == len(self._space.axes.axes):
                    trial = known.run(case, cause.symptom)
                    if trial.job and cause.holds(case, trial.job):
                        verdicts.append(trial.shows(cause.symptom))
        finally:
            self._compiles.forget()
        return [verdict for verdict in verdicts if verdict is not None]

    def _run(self) -> None:
        space, started = self._space, time.perf_counter()
        example, divergence = self._located(self._trials.run(Case("example")))
        self._record(example, started)
        raised = next((s for s in example.faults if s.kind in ("exception", "crash")), None)
        if space.contract.level != "example":
            costs = partial(Costs, space, self._subject, self._reference)
            self._planner = Planner(space, self._check, costs)
        if not raised and elements(sizes_of(space.example)) <= _MOST_OPCHECKED:
            self._opcheck(example.case)
        self._explain(example, divergence)
        if self._planner is None or divergence or (raised and raised.phase == "forward"):
            return
        if raised:  # or every further case would count as refused, and hide a wrong forward
            space.drop_backward()
        # The example's own data may hold what a cause needs that is only found further on.
        pending = [cause for cause in self._known.causes if cause.doubt == "example"]
        del example  # it may be large
        self._explore(self._planner)
        for cause in pending:
            self._known.causes.remove(cause)
            found = self._known.accounting_for(cause.smallest, cause.faults[0])
            self._known.causes += [cause] * (found is None)
            if found:
                found.problems += cause.problems

    def _explore(self, planner: Planner) -> None:
        space = self._space
        if not planner.find_base(self._clear_points()):
            if not self._known.causes:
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
                f"the level deep would run {planner.left_out} more cases in {self.dtype}"
            )

    def _clear_points(self) -> Iterator[Point]:
        """Sizes at which the known causes do not show, if they show at the example's."""
        case = Case("sizes", self._space.axes.start)
        for term in (term for cause in self._known.causes for term in cause.terms):
            if term.cure[0] == "sizes" and term.outside:
                case = term.outside[0](case)
                yield case.point or ()

    def _opcheck(self, case: Case) -> None:
        """Besides the example, sizes that all differ show a fake kernel that mixes up two axes."""
        subject = self._subject
        if not subject.is_here or self._is_opchecked or "opcheck" in self._space.contract.skip:
            return
        started, trials = time.perf_counter(), self._opchecked(case)
        self._is_opchecked = not trials or any(trial.faults for trial in trials)
        for trial in trials:
            self._record(trial, started)
            for symptom, fault in trial.faults.items():
                smaller = (own for at in self._smaller(trial) for own in self._opchecked(at))
                smallest = next((own for own in smaller if symptom in own.faults), trial)
                self._add(untested(smallest, symptom)).problems.append(fault.problem)

    def _opchecked(self, case: Case) -> list[Trial]:
        try:
            job = self._space.job(case)
        except ValueError:
            return []
        trials, case = [], replace(case, group="opcheck")
        for op, (args, kwargs) in registered_calls(self._subject, job).items():
            problem = opcheck_problem(op, args, kwargs)
            if problem and problem["verdict"] == "unsupported":
                self._result.note(f"{op} has no fake kernel, so torch.compile cannot trace it")
                problem = None
            trials.append(
                Trial.failing(case, job, problem) if problem else Trial(case, "pass", job)
            )
        return trials

    def _smaller(self, trial: Trial) -> Iterator[Case]:
        """A few small calls, for a failure whose every experiment is slow."""
        assert trial.job is not None
        count = sum(operand.values.numel() for operand in trial.job.operands.values())
        if self._planner is None or count <= _SMALL:
            return
        start = self._space.axes.start
        points = [tuple(min(v, most + at) for at, v in enumerate(start)) for most in (2, 8)]
        for point in dict.fromkeys([*points, start]):
            if self._space.allows(point) and elements(self._space.axes.sizes(point)) < count:
                yield trial.case.at(point)

    def _check(self, case: Case) -> bool:
        """Whether the case was judged at sizes that are free of known causes."""
        if self._is_over:
            return False
        started, divergence = time.perf_counter(), None
        trial = self._known.run(case)
        if case.of_kind("use").get(()) == "weights" and case.group == "state" and not trial.excused:
            trial, divergence = self._located(trial)
        if trial.status == "fail" and not self._explain(trial, divergence):
            self._unexplained += 1
        elif trial.status != "invalid" and not (trial.status == "pass" and trial.excused):
            self._record(trial, started)
        elif trial.excused:
            self._result.note("cases that a finding accounts for are not counted")
        holding = self._known.holding(trial)
        if trial.is_hidden and any(not cause.terms for cause in holding):
            self._is_over = True  # every result is wrong in every case, so nothing more can show
        has_sizes = any(term.cure[0] == "sizes" for cause in holding for term in cause.terms)
        return trial.status in ("pass", "fail") and not has_sizes

    def _located(self, trial: Trial) -> tuple[Trial, Divergence | None]:
        """A submodule can be wrong by less than the rounding of the whole model."""
        is_judged = all(symptom.kind in ("value", "missing") for symptom in trial.faults)
        if not (self._locate and trial.job and is_judged and trial.status in ("pass", "fail")):
            return trial, None
        if (divergence := self._locate(trial.job)) is None:
            return trial, None
        faults = {divergence.fault.symptom: divergence.fault}
        return trial._replace(status="fail", faults=faults, used=max(trial.used, 2)), divergence

    def _explain(self, first: Trial, divergence: Divergence | None) -> bool:
        """Finds a cause for each fault of the trial. False if the caps left one without."""
        if divergence:
            self._add(self._of_divergence(first, divergence)).problems += first.problems
            return True
        waiting, is_explained = [first], True
        while waiting:
            trial = waiting.pop(0)
            for fault in trial.faults.values():
                is_far = any(trial.job and is_extreme(t, trial.job) for t in trial.case.traits)
                harm = harm_of(fault.symptom, fault.is_slight, is_far)
                cause = self._known.accounting_for(trial, fault)
                cause = cause or self._known.cured_alike(trial, fault, harm)
                if cause is None and (self._may_search(harm) or trial.case.point is None):
                    cause, fresh = self._searched(trial, fault)
                    waiting += fresh if trial is first else []
                if trial is first and cause:
                    cause.problems.append(fault.problem)
                is_explained &= cause is not None or trial is not first
        return is_explained

    def _may_search(self, harm: Harm) -> bool:
        findings = sum(group[0].harm == harm for group in grouped(self._known.causes))
        self._searches[harm] += 1
        is_open = findings < _MOST_FINDINGS and self._searches[harm] <= _MOST_SEARCHES
        self._is_over |= harm == "wrong" and not is_open
        return is_open

    def _searched(self, trial: Trial, fault: Fault) -> tuple[Cause, list[Trial]]:
        is_crash = fault.symptom.kind == "crash"  # each experiment would cost a process
        self._is_over |= is_crash
        if is_crash or self._planner is None:
            return self._add(untested(trial, fault.symptom)), []
        cause, fresh = cause_of(self._bench(), trial, fault.symptom)
        if fault.symptom.kind == "missing" and trial.case.point is None:
            cause.smallest.faults[fault.symptom].problem["message"] = fault.problem["message"]
        elif fault.symptom.kind == "missing":  # no option is the remedy here
            message = f"the {fault.symptom.operand} is None"
            cause.smallest.faults[fault.symptom].problem["message"] = message
        _, cause.divergence = self._located(cause.smallest)
        return self._add(cause), fresh

    def _bench(self) -> Bench:
        assert self._planner is not None
        base, cost = self._planner.base, self._planner.measured_cost()
        return Bench(self._space, self._known.run, base, cost, self._budget.search)

    def _of_divergence(self, trial: Trial, divergence: Divergence) -> Cause:
        """Each experiment runs every submodule, so the case is only made small and tested."""

        def run(case: Case, _: object = None) -> tuple[Trial, Divergence | None]:
            own, found = self._located(self._trials.run(case))
            is_same = found and found.name == divergence.name
            return (own, found) if is_same else (own._replace(faults={}), None)

        symptom, faults = divergence.fault.symptom, [divergence.fault]
        for own, found in map(run, self._smaller(trial)):
            if found and symptom in own.faults and found.terms == divergence.terms:
                trial, divergence = own, found
                break
        assert trial.job is not None
        terms = [plain_term(trait, trial.job) for trait in trial.case.traits]
        cause = Cause(trial, symptom, faults, faults[0].is_slight, terms)
        cause.divergence = divergence
        if not terms:
            return cause
        bench = self._bench()._replace(run=lambda case, _: run(case)[0], budget=0)
        return tested(cause, *fresh_trials(bench, trial.case, symptom, terms))

    def _add(self, cause: Cause) -> Cause:
        cause.dtype, cause.is_of_module = self.dtype, self._locate is not None
        self._known.causes.append(cause)
        return cause

    def _record(self, trial: Trial, started: float) -> None:
        case = trial.case
        group = self._groups.setdefault(
            case.group,
            GroupRecord(
                op=self._result.name,
                family="check",
                group=case.group,
                dtype=self.dtype,
                seconds=0.0,
                via_expr=[],
                with_gradients=0,
                cases=[],
            ),
        )
        group["cases"].append(case_record(trial, self._result.name, self.dtype))
        group["seconds"] = round(group["seconds"] + time.perf_counter() - started, 4)
        group["with_gradients"] += trial.has_gradients
        if case.point is not None and trial.status != "refused":
            for axis, value in zip(self._space.axes.axes, case.point, strict=True):
                self._result.sizes.setdefault(axis.name, set()).add(axis.size(value))

"""Runs one case on both sides, and judges it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Literal, NamedTuple

from torch import Tensor

from harness.adapters.torch_memory import FillingFactories, filled_by_torch
from harness.api.bound.verdict import Judge
from harness.api.cases.case import Case
from harness.api.cases.space import Space
from harness.api.comparison import COMPARED, Comparison, problem_of, tree_difference
from harness.api.faults import Excuse, Excuses, Fault, Symptom, no_excuse
from harness.api.running.compiler import OUT_OF_COMPILES, Compiles, eagerly, is_compiled
from harness.api.running.job import Job, Key, Outcome
from harness.api.running.memory import require_memory
from harness.api.running.side import Raising, Side
from harness.core.errors import HarnessError
from harness.core.problem import Problem, unsupported
from harness.samples.layouts import EXPANDED

# "invalid": the reference does not take the case. "refused": the subject does not.
Status = Literal["pass", "fail", "refused", "invalid"]

_SLACK = 3.0  # for extreme values, at which a rounding can have more than its linear effect
_CONTRACTS = ("values", "layout", "argument", "shared", "cotangent_layout")


class Trial(NamedTuple):
    case: Case
    status: Status
    job: Job | None = None
    faults: Mapping[Symptom, Fault] = {}  # of a refused case, the exception
    used: float = 0  # the worst error over its limit
    has_gradients: bool = False
    excused: Mapping[Symptom, Excuse] = {}  # what a known cause accounts for, and was not judged
    is_hidden: bool = False  # whether that, or a wrong shape, left no result to judge
    refusal: str = ""
    effort: float = 1  # its cost, over that of a case that plainly passes

    @classmethod
    def failing(cls, case: Case, job: Job, problem: Problem) -> "Trial":
        return cls(case, "fail", job, {Fault(problem).symptom: Fault(problem)}, is_hidden=True)

    @property
    def problems(self) -> list[Problem]:
        if self.status == "refused":
            # The phase is left out, since a case refused in backward was not judged at all.
            return [unsupported("forward", self.refusal)]
        return [fault.problem for fault in self.faults.values()]

    def shows(self, symptom: Symptom) -> bool | None:
        """None if the trial cannot tell."""
        if symptom in self.faults:
            return True
        is_judged = self.status in ("pass", "fail") and not self.is_hidden
        return False if is_judged and self.excused.get(symptom) != "all" else None


class Trials:
    def __init__(self, space: Space, subject: Side, reference: Side, compiles: Compiles) -> None:
        self._space, self._subject, self._reference = space, subject, reference
        self._compiles = compiles
        self._is_random = False
        self.outputs = 0  # that have a gradient

    def run(
        self,
        case: Case,
        excusing: Callable[[Case, Job], Excuses] = lambda case, job: no_excuse,
        only: Symptom | None = None,
    ) -> Trial:
        """With `only`, no other result is judged, which makes an experiment cheap."""
        try:
            job = self._space.job(case)
        except ValueError:
            return Trial(case, "invalid")
        require_memory(job, 2 + 2 * job.order)
        try:
            expected = self.expected(job)
        except Raising as raising:
            if case.point is None:
                raise _reference_error(raising) from raising.error
            return Trial(case, "invalid")
        if case.point is None:
            _require_numbers(expected)
            self._is_random, self.outputs = bool(expected.random_state), len(job.cotangents)
        elif expected.random_state and not self._is_random:
            return Trial(case, "invalid")  # as when 0.1 was tried for a rate of dropout
        excuses = excusing(case, job)
        keys = () if excuses is no_excuse else expected.results
        results = [Symptom(key.phase, "value", key.label) for key in keys]
        if results and all(excuses(symptom) == "all" for symptom in results):
            return Trial(case, "pass", job, excused=dict.fromkeys(results, "all"), is_hidden=True)
        try:
            got = self.got(job)
        except Raising as raising:
            return self._raised(case, job, problem_of(raising), excuses)
        is_the_callers = case.point is None and not self._space.contract.is_task
        if is_the_callers and (difference := tree_difference(expected, got)):
            raise HarnessError(
                f"the results do not pair up: {difference}. Return the same from both."
            )
        kinds = {*case.of_kind("values").values(), *case.of_kind("cotangent").values()}
        kinds |= {*case.of_kind("layout").values()} & {*EXPANDED}  # these are all ties
        slack = _SLACK if kinds - {"same_sign"} else 1
        judge = Judge(self._reference, job, expected, slack)
        judged = excuses if only is None else partial(_judging_only, only, excuses)
        comparison = Comparison(judge, expected, got, self._space.contract, judged)
        faults = comparison.faults()
        is_wrong = any(symptom.kind == "value" for symptom in faults)
        if is_wrong and expected.random_state not in (0, got.random_state):
            raise HarnessError(
                "the reference draws random numbers, and the kernel does not draw the same ones. "
                "Turn the randomness off, or pass what is drawn as an argument."
            )
        has_gradients = any(
            g is not None for k, g in expected.results.items() if k.phase != "forward"
        )
        excused = {own: way for own, way in comparison.excused.items() if only in (None, own)}
        is_hidden = comparison.is_cut_short or (only is not None and _is_blank(expected, only))
        status: Status = "fail" if faults else "pass"
        trial = Trial(case, status, job, faults, comparison.used, has_gradients, excused, is_hidden)
        return trial._replace(effort=1 + judge.probes / 2)

    def expected(self, job: Job) -> Outcome:
        with eagerly():
            expected = self._reference.run(job)
        job.written = expected.written
        return expected

    def got(self, job: Job) -> Outcome:
        with self._compiles.counting():
            return self._subject.run(job, partial(poisoned, job, self._subject))

    def _raised(self, case: Case, job: Job, problem: Problem, excuses: Excuses) -> Trial:
        """A kernel may refuse sizes, layouts and values, but not an ordinary use of them."""
        if OUT_OF_COMPILES in problem["message"]:
            reason = 'it would have to compile once more, which level="deep" allows'
            return Trial(case, "refused", job, refusal=reason)
        trial, symptom = Trial.failing(case, job, problem), Fault(problem).symptom
        if excuses(symptom) == "all":
            return Trial(case, "pass", job, excused={symptom: "all"}, is_hidden=True)
        is_use = bool(case.traits) and case.group in ("gradients", "state")
        may_refuse = any(t.kind in _CONTRACTS or t.value == "retained" for t in case.traits)
        if case.group == "values" and self._space.contract.is_task:
            is_use, may_refuse = True, False
        if (
            case.point is None
            or problem["kind"] == "crash"
            or (is_use and not may_refuse and self._takes(case))
        ):
            return trial
        return trial._replace(status="refused", refusal=problem["message"])

    def _takes(self, case: Case) -> bool:
        return self.run(Case("sizes", case.point, (), case.draw)).status != "refused"


def _judging_only(only: Symptom, excuses: Excuses, symptom: Symptom) -> Excuse:
    return excuses(symptom) if symptom == only else "all"


def _is_blank(expected: Outcome, symptom: Symptom) -> bool:
    """Many wrong kernels get a result of zeros right, so that such a pass cures nothing."""
    result = expected.results.get(Key(symptom.phase, symptom.operand))
    return isinstance(result, Tensor) and bool(result.numel()) and not result.any()


@contextmanager
def poisoned(job: Job, side: Side) -> Iterator[None]:
    """Memory from `empty` holds NaN inside, and not the answer that an earlier call left there."""
    on_cpu = all(operand.values.is_cpu for operand in job.operands.values())
    filling = filled_by_torch if on_cpu else FillingFactories
    with nullcontext() if is_compiled(side.function) else filling():
        yield


def _require_numbers(expected: Outcome) -> None:
    """Nothing is held against a kernel where the reference gives NaN, so that would always pass."""
    forward = [result for key, result in expected.results.items() if key.phase == "forward"]
    tensors = [result for result in forward if isinstance(result, Tensor) and result.numel()]
    if not any(isinstance(result, COMPARED) for result in forward):
        kinds = ", ".join(type(result).__name__ for result in forward) or "nothing"
        raise HarnessError(
            f"the reference gives {kinds}, which cannot be compared. Return tensors or numbers. "
            "For a module, give an instance and not its class."
        )
    if tensors and all(tensor.isnan().all() for tensor in tensors):
        raise HarnessError(
            "the reference gives no finite number on the example. Give inputs in its domain."
        )


def _reference_error(raising: Raising) -> HarnessError:
    problem = problem_of(raising)
    place = f" at {problem['origin']}" if "origin" in problem else ""
    remedy = (
        "Give arguments that it takes. If it takes these, either set requires_grad on just the "
        "tensors that need a gradient, or pass forward_only=True. `dtypes` casts only arguments."
    )
    if raising.phase != "forward":
        remedy = "If it has no gradient, pass forward_only=True."
    return HarnessError(
        f"the reference raises on the example, in {raising.phase}{place}: "
        f"{problem['message']}\n{remedy}"
    )

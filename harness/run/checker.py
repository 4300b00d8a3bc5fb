"""Gives each case its verdict."""

import math
import time
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from harness.adapters import numeric
from harness.adapters.base import Unsupported
from harness.cases.case import Case, call_text
from harness.cases.data import make_leaves
from harness.errors import HarnessError
from harness.results import CaseRecord, GroupRecord, Phase, Problem, Verdict
from harness.run import execute
from harness.run.compare import Comparison, problem
from harness.run.execute import Job, Outcome
from harness.run.oracle import Oracle
from harness.run.randomness import given_draw, property_problems
from harness.run.sides import Sides
from harness.spec.model import Spec
from harness.spec.tolerances import Tolerances

_WORST_FIRST: tuple[Verdict, ...] = ("fail", "known", "unsupported", "convention", "imprecise")
_PLUMBING = tuple(str(Path(__file__).parents[1] / part) for part in ("run", "program", "adapters"))


@contextmanager
def quiet() -> Iterator[None]:
    """Overflow and NaN are what the cases are for."""
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        yield


def make_job(spec: Spec, case: Case) -> Job:
    seed = int(case.digest, 16) >> 9 if spec.given else None
    return Job(case.op, make_leaves(spec, case), case.params, case.use, seed=seed)


class Checker:
    def __init__(self, sides: Sides, tolerances: Tolerances) -> None:
        self.sides, self.tolerances = sides, tolerances

    def can_judge(self, case: Case) -> bool:
        """Finite differences suit small cases of ordinary values, in the wider dtypes."""
        return self.sides.has_independent_reference or (
            case.dtype in ("float32", "float64")
            and case.group in ("shapes", "usage")
            and case.use != "accumulate"
            and any(one.grad for one in case.operands)
            and not any(one.values for one in case.operands)
            and sum(math.prod(one.shape) for one in case.operands) <= numeric.MAX_ELEMENTS
        )

    def oracle(self, spec: Spec, case: Case) -> Oracle:
        return Oracle(self.sides, spec, case, make_job(spec, case))

    def check_group(self, spec: Spec, cases: Sequence[Case]) -> GroupRecord:
        started = time.perf_counter()
        with quiet():
            records = [self.check(spec, case) for case in cases]
        return {
            "op": spec.op,
            "family": spec.family,
            "group": cases[0].group,
            "dtype": cases[0].dtype,
            "seconds": round(time.perf_counter() - started, 4),
            "via_expr": self.sides.via_expr(spec),
            "cases": records,
        }

    def check(self, spec: Spec, case: Case) -> CaseRecord:
        job = make_job(spec, case)
        call = call_text(case, job.leaves)
        used = 0.0
        try:
            for dtype in {one.dtype for one in case.operands if not one.scalar}:
                if dtype not in self.sides.subject.adapter.dtypes:
                    raise Unsupported(f"no dtype {dtype}")
            if case.invalid:
                problems = list(self._invalid_call(spec, case, job, call))
            else:
                problems, used = self._valid_call(spec, case, job, call)
        except Unsupported as limit:
            problems = [problem("unsupported", "forward", "missing", "", str(limit))]
        problems.sort(key=lambda one: _WORST_FIRST.index(one["verdict"]))
        record: CaseRecord = {
            "id": case.id,
            "verdict": problems[0]["verdict"] if problems else "pass",
            "call": call,
            "triggers": case.triggers,
            "bound_used": float(f"{used:.3g}"),
        }
        if problems:
            record["problems"] = problems
        return record

    @contextmanager
    def _trusting_reference(self, spec: Spec, case: Case, call: str) -> Iterator[None]:
        adapter = self.sides.reference.adapter
        try:
            yield
        except HarnessError:
            raise
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            if not any(frame.filename == execute.__file__ for frame in frames):
                raise  # our own fault, not the reference's
            name = adapter.name or type(adapter).__name__
            if isinstance(error, Unsupported) and name != "torch":
                raise Unsupported(
                    str(error) if name == "numeric" else f"the reference has {error}"
                ) from None
            remedy = "Correct the spec, or rule the call out under require."
            if str(error) == f"no op {spec.op}":
                remedy = "Use torch's name for the op, or define it with expr."
            place, cause = spec.place, "raises on a case that the spec calls valid"
            if spec.expr and "reference" in self.sides.via_expr(spec):
                place, cause = spec.expr.place, "raises when it runs this expr"
            raise place.error(
                f"the reference ({name}) {cause}: {call} in {case.dtype} {case.triggers}".rstrip()
                + f"\n  {_one_line(error)}\n  {remedy}"
            ) from error

    def _valid_call(
        self, spec: Spec, case: Case, job: Job, call: str
    ) -> tuple[list[Problem], float]:
        with self._trusting_reference(spec, case, call):
            oracle = Oracle(self.sides, spec, case, job)
            if not spec.given:
                _ = oracle.truth
        outcome, problems = self._run_subject(oracle)
        if outcome is None:
            return problems, 0.0
        with self._trusting_reference(spec, case, call):
            if spec.given and outcome.outputs[0].shape == oracle.output_shapes[0]:
                oracle.take_as_truth(given_draw(oracle.job, spec.given.tree, outcome.outputs[0]))
                problems += property_problems(spec, oracle, job, outcome.outputs[0])
            comparison = Comparison(spec, case, oracle, self.tolerances)
            problems += comparison.problems(outcome)
        if any(one["kind"] == "shape" and one["phase"] == "forward" for one in problems):
            # The cotangent has the right shape, so backward had no chance.
            problems = [one for one in problems if one["phase"] == "forward"]
        return problems, comparison.bound_used

    def _run_subject(self, oracle: Oracle) -> tuple[Outcome | None, list[Problem]]:
        job, subject = oracle.given, self.sides.subject
        try:
            return subject.run(job), []
        except HarnessError:
            raise
        except (Exception, SystemExit) as error:
            in_backward = error
        # Forward alone tells which pass raised, and its values are still worth judging.
        try:
            outcome = subject.forward(job)
        except (Exception, SystemExit) as in_forward:
            cause = in_backward if oracle.is_refused_alike(in_backward) else in_forward
            return None, [
                self._raised(cause, "backward" if job.inner_floating else "forward", oracle)
            ]
        phase: Phase = "second_order" if job.inner_floating else "backward"
        return outcome, [self._raised(in_backward, phase if job.cotangents else "forward", oracle)]

    def _raised(self, error: BaseException, phase: Phase, oracle: Oracle) -> Problem:
        if isinstance(error, Unsupported):
            return problem("unsupported", phase, "missing", "", str(error) or "a declared limit")
        if oracle.is_refused_alike(error):
            assert isinstance(error, Exception)
            if self.sides.subject.adapter._lacks_kernel(error):
                return problem("unsupported", phase, "missing", "", _one_line(error))
            message = f"{_one_line(error)} (the reference raises the same; see the spec's truth)"
            return problem("known", phase, "exception", "", message)
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not frame.filename.startswith(_PLUMBING)][-6:]
        found = problem("fail", phase, "exception", "", _one_line(error))
        return {**found, "traceback": "".join(traceback.format_list(own))} if own else found

    def _invalid_call(self, spec: Spec, case: Case, job: Job, call: str) -> Iterator[Problem]:
        example = next(one for one in spec.examples if one.why == case.invalid)
        job = replace(job, seed=None)
        try:
            self.sides.reference.forward(job)
        except Exception:
            pass
        else:
            if self.sides.reference.adapter.name == "torch":
                raise example.place.error(
                    f"the reference accepts {call}, which is listed as invalid. Give the spec an "
                    '"invalid:" list of its own without it.'
                )
        adapter = self.sides.subject.adapter
        try:
            self.sides.subject.forward(job)
        except Unsupported:
            raise
        except Exception as error:
            pinned = example.raises.get(adapter.name or type(adapter).__name__)
            classes = [kind.__name__ for kind in type(error).__mro__]
            if pinned and (
                (pinned.type or classes[0]) not in classes
                or (pinned.message or "") not in str(error)
            ):
                expected = f"{pinned.type or 'an error'} that says {pinned.message or 'anything'!r}"
                yield problem(
                    "fail", "forward", "exception", "", f"{_one_line(error)}; expected {expected}"
                )
        else:
            yield problem(
                "fail", "forward", "no_error", "", f"returned a result, but {case.invalid}"
            )


def _one_line(error: BaseException) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:400]}"

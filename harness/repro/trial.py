"""Whether a case fails in a given way, and the arrays behind that."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from harness.adapters.base import Unsupported
from harness.cases.case import Case
from harness.dtypes import Array
from harness.results import CaseRecord, Problem
from harness.run.checker import Checker, make_job
from harness.run.compare import Comparison
from harness.run.conventions import Target
from harness.run.execute import Job, Outcome
from harness.run.failures import Raised
from harness.run.oracle import Oracle
from harness.run.randomness import given_draw
from harness.spec.model import Spec

_NUMBER = re.compile(r"-?\d[\d.e+-]*")
_TIME_LIMIT = re.compile(r"gave no answer within (\S+) s")
_MEMORY_LIMIT = re.compile(r"took more than (\S+) GB")


def without_numbers(text: str) -> str:
    """Sizes change as a case shrinks, and so does the count of them in a shape."""
    return re.sub(r"#[#,x ]*", "#", _NUMBER.sub("#", text))


def seconds_exceeded(problem: Problem) -> float | None:
    found = _TIME_LIMIT.search(problem["message"]) if problem["kind"] == "crash" else None
    return float(found[1]) if found else None


def gigabytes_exceeded(problem: Problem) -> float | None:
    found = _MEMORY_LIMIT.search(problem["message"]) if problem["kind"] == "crash" else None
    return float(found[1]) if found else None


def _way(problem: Problem) -> tuple[Any, ...]:
    kind, message, origin = problem["kind"], problem["message"], problem.get("origin")
    detail: Any = None
    if kind == "exception" and origin:
        detail = message.partition(":")[0]
    elif kind in ("exception", "property"):
        detail = without_numbers(message)
    elif kind in ("crash", "dtype", "no_error"):
        detail = message
    elif worst := problem.get("worst"):
        # A NaN where a number should be has another cause than a wrong number.
        numbers = (worst[side].lstrip("-") for side in ("got", "expected"))
        detail = tuple(number if number in ("nan", "inf") else "" for number in numbers)
        detail += (message.partition("convention: ")[2],)
    operand = re.sub(r" \d+$|\[\d+\]$", "", problem["operand"])
    return problem["verdict"], problem["phase"], kind, operand, origin, detail


def matching(record: CaseRecord, problem: Problem) -> Problem | None:
    """The record's problem that shows the same fault, if it has one."""
    pattern = problem.get("pattern")
    for one in record.get("problems", ()):
        # A few numbers may show no pattern. That is allowed unless the report names this one.
        is_mute = "diagnosis" not in problem and not (pattern and "pattern" in one)
        if _way(one) == _way(problem) and (is_mute or one.get("pattern") == pattern):
            return one
    return None


@dataclass(frozen=True)
class Evidence:
    """A failing case with its arrays. Those that cannot be had are None."""

    spec: Spec
    case: Case
    problem: Problem
    job: Job  # without cotangents where forward alone shows the problem
    position: int | None = None  # of the result concerned, among the outputs and then the gradients
    truth: Array | None = None
    dtype: str = ""  # that the result should have
    outcome: Outcome | None = None
    target: Target | None = None

    @property
    def output_count(self) -> int:
        return len(self.job.floating)


def gather(checker: Checker, spec: Spec, case: Case, problem: Problem) -> Evidence:
    """Runs the subject only for a problem of its results, so no crash is suffered again."""
    kind = problem["kind"]
    if case.invalid:
        return Evidence(spec, case, problem, make_job(spec, case)._replace(seed=None))
    oracle = checker.oracle(spec, case)
    job, subject = oracle.given, checker.sides.subject
    forward = job._replace(cotangents=())
    is_forward = problem["phase"] == ("backward" if job.inner_floating else "forward")
    if kind == "structure":
        watched = spec.structures[case.structure].watched
        return Evidence(
            spec, case, problem, (forward if is_forward else job)._replace(watched=watched)
        )
    if kind in ("exception", "crash", "missing"):
        first = 0 if is_forward or not job.cotangents else oracle.output_count
        truth = None if spec.given else oracle.truth[first]
        job = forward if is_forward else job
        return Evidence(spec, case, problem, job, first, truth, oracle.dtypes[first])
    outcome = None
    with suppress(Raised, Unsupported):
        outcome = subject.run(job) if kind != "property" else None
    if outcome is None and is_forward:
        job = forward
        with suppress(Raised, Unsupported):
            outcome = subject.forward(job)
    if kind == "property":
        return Evidence(spec, case, problem, job, 0, outcome=outcome)
    return _compared(checker, oracle, Evidence(spec, case, problem, job, outcome=outcome))


def _compared(checker: Checker, oracle: Oracle, evidence: Evidence) -> Evidence:
    spec, problem, outcome = evidence.spec, evidence.problem, evidence.outcome
    if spec.given and outcome and outcome.outputs[0].shape == oracle.output_shapes[0]:
        oracle.take_as_truth(given_draw(oracle.job, spec.given.tree, outcome.outputs[0]))
    comparison = Comparison(spec, evidence.case, oracle, checker.tolerances)
    places = [comparison.describe(at) for at in range(len(oracle.dtypes))]
    if (problem["phase"], problem["operand"]) not in places:
        return evidence
    at = places.index((problem["phase"], problem["operand"]))
    target = None
    if outcome and problem["kind"] == "value":
        list(comparison.problems(outcome))
        target = next((one for one in comparison.targets if one.position == at), None)
    truth, dtype = oracle.truth[at], oracle.dtypes[at]
    return replace(evidence, position=at, truth=truth, dtype=dtype, target=target)

"""A failing case with the arrays that its script and its figures are made from."""

from contextlib import suppress
from dataclasses import dataclass, replace

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.runner import Job, Outcome
from harness.catalogue.spec import Spec
from harness.checking.checker import Checker, make_job
from harness.core.dtypes import Array
from harness.core.results import Problem
from harness.core.sample import Case
from harness.judge.comparison import Comparison
from harness.judge.conventions import Target
from harness.judge.oracle import Oracle
from harness.judge.randomness import given_draw


@dataclass(frozen=True)
class Exhibit:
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


def gather(checker: Checker, spec: Spec, case: Case, problem: Problem) -> Exhibit:
    """Runs the subject only for a problem of its results, so no crash is suffered again."""
    kind = problem["kind"]
    if case.invalid:
        return Exhibit(spec, case, problem, make_job(spec, case)._replace(seed=None))
    oracle = checker.oracle(spec, case)
    job, subject = oracle.given, checker.sides.subject
    forward = job._replace(cotangents=())
    is_forward = problem["phase"] == ("backward" if job.inner_floating else "forward")
    if kind == "structure":
        watched = spec.structures[case.structure].watched
        return Exhibit(
            spec, case, problem, (forward if is_forward else job)._replace(watched=watched)
        )
    if kind in ("exception", "crash", "missing"):
        first = 0 if is_forward or not job.cotangents else oracle.output_count
        truth = None if spec.given else oracle.truth[first]
        job = forward if is_forward else job
        return Exhibit(spec, case, problem, job, first, truth, oracle.dtypes[first])
    outcome = None
    with suppress(Raised, Unsupported):
        outcome = subject.run(job) if kind != "property" else None
    if outcome is None and is_forward:
        job = forward
        with suppress(Raised, Unsupported):
            outcome = subject.forward(job)
    if kind == "property":
        return Exhibit(spec, case, problem, job, 0, outcome=outcome)
    return _compared(checker, oracle, Exhibit(spec, case, problem, job, outcome=outcome))


def _compared(checker: Checker, oracle: Oracle, exhibit: Exhibit) -> Exhibit:
    spec, problem, outcome = exhibit.spec, exhibit.problem, exhibit.outcome
    if spec.given and outcome and outcome.outputs[0].shape == oracle.output_shapes[0]:
        oracle.take_as_truth(given_draw(oracle.job, spec.given.tree, outcome.outputs[0]))
    comparison = Comparison(spec, exhibit.case, oracle, checker.tolerances)
    places = [comparison.describe(at) for at in range(len(oracle.dtypes))]
    if (problem["phase"], problem["operand"]) not in places:
        return exhibit
    at = places.index((problem["phase"], problem["operand"]))
    target = None
    if outcome and problem["kind"] == "value":
        list(comparison.problems(outcome))
        target = next((one for one in comparison.targets if one.position == at), None)
    truth, dtype = oracle.truth[at], oracle.dtypes[at]
    return replace(exhibit, position=at, truth=truth, dtype=dtype, target=target)

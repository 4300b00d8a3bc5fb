"""A failing case with the arrays that its script and its figures are made from."""

from dataclasses import dataclass, replace
from functools import partial

from harness.backends.conjugation import conjugated, converted_job, differing_results
from harness.backends.job import Job, Outcome
from harness.checking.checker import Checker
from harness.checking.examination import make_job
from harness.core.dtypes import Array
from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.core.target import Target
from harness.core.transform import spelling_of
from harness.judge.graded import GradedResult
from harness.judge.verdict import judge_outcome
from harness.samples.transforms import plain_calls


@dataclass(frozen=True)
class FailingCase:
    """A failing sample with its arrays. Those that cannot be had are None."""

    target: Target
    sample: Sample
    problem: Problem
    job: Job  # without cotangents where forward alone shows the problem
    position: int | None = None  # of the result concerned, among the outputs and then the gradients
    truth: Array | None = None
    dtype: str = ""  # that the result should have
    outcome: Outcome | None = None
    graded: GradedResult | None = None
    backward: Job | None = None  # that forward mode disagrees with

    @property
    def output_count(self) -> int:
        return len(self.job.floating)


def gather(checker: Checker, target: Target, sample: Sample, problem: Problem) -> FailingCase:
    """With complex gradients in the subject's own convention, as its users would see them."""
    failing = _gathered(checker, target, sample, problem)
    if checker.hosts.subject.info.conjugates_gradients:
        return failing
    job, truth, graded = failing.job, failing.truth, failing.graded
    differs = differing_results(job, failing.output_count)
    if failing.position is not None and any(differs[failing.position :][:1]):
        truth = None if truth is None else conjugated(truth)
        graded = graded and replace(graded, got=conjugated(graded.got))
    return replace(failing, job=converted_job(job), truth=truth, graded=graded)


def _gathered(checker: Checker, target: Target, sample: Sample, problem: Problem) -> FailingCase:
    """Runs the subject only for a problem of its results, so that no crash is suffered again."""
    kind, failing = problem["kind"], partial(FailingCase, target, sample, problem)
    if sample.invalid:
        return failing(make_job(target, sample))
    if "plain_call" in problem and spelling_of(sample.transform):
        return gather(checker, target, plain_calls(sample)[problem["plain_call"]], problem)
    oracle = checker.oracle(target, sample)
    job, subject = oracle.given, oracle.sides.subject
    if problem.get("property") == "transpose":
        return failing(job, backward=checker.oracle(target, plain_calls(sample)[0]).given)
    # Under vmap, the outputs and the gradients have one pass.
    is_forward = problem["phase"] == job.output_phase and not (job.batch_axes and job.cotangents)
    shortest = job._replace(cotangents=()) if is_forward else job
    if kind == "structure":
        return failing(shortest._replace(watched=target.structures[sample.structure].watched))
    if "invariant" in problem:
        return failing(shortest)
    if kind in ("exception", "crash", "missing"):
        first = oracle.output_count if shortest.cotangents else 0
        truth = None if target.randomness else oracle.truth[first]
        return failing(shortest, first, truth, oracle.dtypes[first])
    answer = subject.attempt(job, backward=True) if kind != "property" else None
    if is_forward and not isinstance(answer, Outcome):
        job, answer = shortest, subject.attempt(shortest, backward=False)
    outcome = answer if isinstance(answer, Outcome) else None
    if kind == "property":
        assert job.seed is not None
        # Where a later draw overlaps the first, the later one is what a script has to recognise.
        later_seeds = {"next_call_overlap": None, "next_seed_overlap": job.seed + 1}
        if (broken := problem["property"]) in later_seeds:
            answer = subject.attempt(job._replace(seed=later_seeds[broken]), backward=False)
            outcome = answer if isinstance(answer, Outcome) else None
        return failing(job, 0, outcome=outcome)
    where = problem["phase"], problem["operand"]
    labels = [oracle.label_of(position) for position in range(len(oracle.dtypes))]
    if where not in labels:
        return failing(job, outcome=outcome)
    graded = judge_outcome(oracle, outcome).graded.get(where) if outcome else None
    at = labels.index(where)
    graded = graded if kind == "value" else None
    return failing(job, at, oracle.truth[at], oracle.dtypes[at], outcome, graded)

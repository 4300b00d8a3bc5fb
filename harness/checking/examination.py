"""One sample on its way through the stages, with all that they find out about it."""

from harness.backends.host import Answer
from harness.backends.job import Job
from harness.core.problem import Problem
from harness.core.results import CaseRecord
from harness.core.sample import Sample, call_text
from harness.core.target import Target
from harness.core.transform import Jvp, batching_in
from harness.judge.comparison import Comparison
from harness.judge.oracle import Oracle
from harness.judge.verdict import verdict_of
from harness.samples.data import make_leaves
from harness.samples.state import earlier_arrays
from harness.samples.transforms import batched_leaves


def make_job(target: Target, sample: Sample) -> Job:
    """The call alone. The oracle adds the cotangents or the tangents, once it knows the outputs."""
    seed = int(sample.digest, 16) >> 9 if target.randomness and not sample.invalid else None
    instead = target.structures[sample.structure].instead if sample.structure else None
    if batching := batching_in(sample.transform):
        job = Job(sample.op, batched_leaves(sample, batching), sample.params, function=batching)
        return job if job.batch_axes else job._replace(function=batching.inner)
    if isinstance(sample.transform, Jvp):
        return Job(sample.op, make_leaves(sample), sample.params)
    leaves = make_leaves(sample)
    job = Job(sample.op, leaves, sample.arguments, sample.use, seed=seed, instead=instead)
    return job._replace(earlier=earlier_arrays(sample)) if sample.use == "updated" else job


class Examination:
    oracle: Oracle
    answer: Answer  # the subject's first
    went_backward: bool  # for that answer

    def __init__(self, target: Target, sample: Sample) -> None:
        self.sample, self.job = sample, make_job(target, sample)
        self.call = call_text(sample, self.job.leaves)
        self.problems: list[Problem] | None = None  # until it is decided
        self.comparison: Comparison | None = None  # if there was a result that needed one
        self.bound_used = 0.0
        self.has_gradients = False  # whether any were judged

    @property
    def record(self) -> CaseRecord:
        assert self.problems is not None
        verdict, problems = verdict_of(self.problems)
        record: CaseRecord = {
            "id": self.sample.id,
            "verdict": verdict,
            "call": self.call,
            "triggers": self.sample.triggers,
            "bound_used": float(f"{self.bound_used:.3g}"),
        }
        if problems:
            record["problems"] = problems
        return record

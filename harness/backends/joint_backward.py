"""Runs many jobs under one backward pass, since starting one costs torch more than a small case.

Their graphs share nothing, so each gets the results that it would get alone. Never for a subject,
in which one case could harm the next.
"""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from harness.backends.job import Job, Outcome
from harness.backends.runner import Runner


def is_joinable(job: Job) -> bool:
    return (
        bool(job.cotangents) and all(job.floating) and job.seed is None and job.use != "accumulate"
    )


class JointRunner(Runner):
    def run_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        given = [(job, self._tensors(job.leaves), job.varying) for job in jobs]

        def fn(*inputs: Any) -> tuple[Any, ...]:
            remaining, outputs = iter(inputs), []
            for job, tensors, varying in given:
                for at in varying:
                    tensors[at] = next(remaining)
                outputs.append(self._outputs(job, tensors))
            pairs = zip(outputs, jobs, strict=True)
            if any(len(own) != len(job.cotangents) for own, job in pairs):
                raise ValueError("an output would get another job's cotangent")
            return tuple([output for own in outputs for output in own])

        inputs = [tensors[at] for _, tensors, varying in given for at in varying]
        seeds = [leaf for job in jobs for leaf in job.cotangents]
        cotangents = list(map(self.ops.viewed, self._tensors(seeds), seeds))
        pulled = self.adapter.vjp(fn, inputs, cotangents)
        outputs = map(self._array, pulled[0])
        gradients = iter([None if tensor is None else self._array(tensor) for tensor in pulled[1]])
        return [
            Outcome([*islice(outputs, len(job.cotangents))], [*islice(gradients, len(varying))])
            for job, _, varying in given
        ]

"""Converts between the two conventions for the gradients of complex tensors. Needs only numpy.

Through a holomorphic f, torch turns a cotangent g into g * conj(f'(z)), and jax into g * f'(z). So
for any f, torch's vjp(g) is conj(jax's vjp(conj(g))). Conjugating is exact, and is done on arrays,
so that it leans on no op of the framework.

A second derivative differentiates conj(vjp(x, conj(c))). The conjugates of its result then cancel
those of the outer cotangent, and the conjugate of c those of c's gradient.
"""

from dataclasses import replace

import numpy as np

from harness.backends.job import Job, Outcome
from harness.core.dtypes import Array, is_complex
from harness.core.sample import Leaf
from harness.core.transform import Vjp


def conjugated(array: Array) -> Array:
    return np.asarray(np.conjugate(array)) if is_complex(array) else array


def _conjugated_leaf(leaf: Leaf) -> Leaf:
    return leaf._replace(stored=conjugated(leaf.stored))


def converted_job(job: Job) -> Job:
    """The job for a framework that does not conjugate."""
    if not isinstance(job.function, Vjp):
        return job._replace(cotangents=list(map(_conjugated_leaf, job.cotangents)))
    inner = job.inner
    return job._replace(leaves=[*inner.leaves, *map(_conjugated_leaf, inner.cotangents)])


def differing_results(job: Job, output_count: int) -> list[bool]:
    """For each output and then each gradient, whether the conventions differ by a conjugate."""
    operand_count = len(job.inner.leaves)
    outputs = [isinstance(job.function, Vjp)] * output_count
    return outputs + [at < operand_count for at in job.varying]


def converted_outcome(job: Job, outcome: Outcome) -> Outcome:
    """From either convention to the other."""
    count = len(outcome.outputs)
    differs = differing_results(job, count)
    outputs = [conjugated(y) if differs[at] else y for at, y in enumerate(outcome.outputs)]
    gradients = [
        conjugated(gradient) if differs[at] and gradient is not None else gradient
        for at, gradient in enumerate(outcome.gradients, count)
    ]
    return replace(outcome, outputs=outputs, gradients=gradients)

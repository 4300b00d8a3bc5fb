"""Which tangents are valid where a function has no single one: at kinks, ties and poles."""

from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np

from harness.core.dtypes import Array
from harness.core.transform import Jvp
from harness.judge import kinks
from harness.judge.graded import GradedResult, any_wrong
from harness.judge.oracle import Oracle

_UNDEFINED = "a tangent that is undefined"
_OF_NON_FINITE = "the tangent of a non-finite output"


def excuse_tangents(oracle: Oracle, results: Sequence[GradedResult]) -> None:
    """`results` are the op's outputs, and then the tangents of the floating ones."""
    if not isinstance(oracle.job.function, Jvp):
        return
    floating = oracle.job.function.floating
    tangents = results[len(floating) :]
    for output, tangent in zip(compress(results, floating), tangents, strict=True):
        truth = oracle.truth[tangent.position]
        tangent.excuse(_UNDEFINED, ~np.isfinite(truth) if oracle.has_complex else np.isnan(truth))
        # As for a gradient there, right formulas give NaN, an infinity or 0, but no other number.
        is_plausible = ~np.isfinite(tangent.got) | (tangent.got == 0)
        tangent.excuse(_OF_NON_FINITE, ~np.isfinite(oracle.truth[output.position]) & is_plausible)
    if any_wrong(tangents) and not oracle.has_complex:  # complex cases keep clear of kinks
        _excuse_kinks(oracle, tangents)


def _excuse_kinks(oracle: Oracle, results: Sequence[GradedResult]) -> None:
    """An element is valid if it lies between the tangents that are found just beside the point.

    For max([2, 2]) with the tangent [1, 3], those are 1 and 3. The positive and the negative part
    of the tangent are pushed apart, since each element at a kink may take its own slope: the sum of
    abs([0, 0]) with the tangent [1, -1] has any tangent from -2 to 2.
    """
    job = oracle.job
    operands, given = job.inner.leaves, job.tangents
    inputs = [operands[at].stored for at in job.varying]
    if any(array.dtype != oracle.precision for array in inputs):
        return  # a narrower dtype cannot hold the nudge

    def beside(steps: Array, sign: int) -> Array:
        moved, arrays = list(operands), kinks.nudged(inputs, kinks.split_like(steps, inputs))
        for at, array in zip(job.varying, arrays, strict=True):
            moved[at] = moved[at]._replace(stored=array)
        parts = [v._replace(stored=np.where(v.stored * sign >= 0, v.stored, 0)) for v in given]
        truths = oracle.attempt(job._replace(leaves=[*moved, *parts]))
        return kinks.joined([truths[r.position] for r in results]) if truths else truth * np.nan

    truth = kinks.joined([oracle.truth[result.position] for result in results])
    got, slack = (kinks.joined([getattr(r, name) for r in results]) for name in ("got", "slack"))
    wrong = kinks.joined([np.broadcast_to(r.wrong, r.got.shape) for r in results])
    values, along = kinks.joined(inputs), kinks.joined([v.stored for v in given])
    rising = np.arange(1, values.size + 1) / values.size
    # Most wrong tangents are at no kink at all, which two probes show.
    if all((np.abs(beside(steps, 0) - truth) <= slack)[wrong].all() for steps in (rising, -rising)):
        return
    seen, valid = kinks.Range(truth.size), np.zeros(truth.size, bool)
    for steps in _directions(values, along, rising):
        seen.add(np.stack([beside(steps, 1), beside(steps, -1)]))
        valid = wrong & seen.admits(got, truth, slack)
        if (valid == wrong).all():
            break
    for result, marks in zip(
        results, kinks.split_like(valid, [r.got for r in results]), strict=True
    ):
        result.excuse(kinks.ANOTHER_SLOPE, marks)


def _directions(values: Array, tangent: Array, rising: Array) -> Iterator[Array]:
    """Along the tangent itself, a tie is won by the element with the largest or the least one."""
    along = tangent / (np.abs(tangent).max(initial=0) or 1)
    yield from (along, -along, np.ones(values.size), -np.ones(values.size))
    yield from kinks.tie_breakers(rising)
    yield from kinks.turns(values, np.ones(values.size, bool))

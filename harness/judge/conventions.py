"""Explains elements that differ from the truth as another valid answer, where they are one."""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import is_not

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.job import Job
from harness.core.dtypes import INFO, Array, as_parts, from_parts, is_complex
from harness.core.sample import Leaf
from harness.judge.graded import GradedResult, any_wrong
from harness.judge.kinks import ANOTHER_SLOPE, nudged, valid_at_kinks
from harness.judge.non_finite import (
    FEEDS_NON_FINITE,
    excuse_beside_cotangents,
    excuse_beside_outputs,
)
from harness.judge.oracle import Oracle

_UNDEFINED = "a gradient that is undefined"
_FLUSHED_INPUTS = "denormal inputs are flushed to zero"
_FLUSHED_STEPS = "a denormal is flushed to zero on the way"


def excuse_conventions(oracle: Oracle, results: Sequence[GradedResult]) -> None:
    """Move each wrong element that is a valid answer from `wrong` to `conventions`."""
    points = [(oracle.job, oracle.truth)]
    flushed = oracle.job._replace(leaves=list(map(_flushed, oracle.job.leaves)))
    if any(map(is_not, flushed.leaves, oracle.job.leaves)) and (there := oracle.attempt(flushed)):
        points.append((flushed, there))
    others = ((_FLUSHED_INPUTS, truths) for _, truths in points[1:])
    for name, truths in chain(others, _variants(oracle, results)):
        for result in results:
            result.excuse(name, _agrees(oracle, result, truths[result.position]))
    outputs, gradients = results[: oracle.output_count], results[oracle.output_count :]
    for _, truths in points[1:] if oracle.target.is_elementwise else ():
        # A choice among inputs that are read as zeros may hand on the denormal itself.
        pairs = zip(oracle.job.leaves, flushed.leaves, strict=True)
        denormals = np.concatenate([old.stored[old.stored != new.stored] for old, new in pairs])
        for result in outputs:
            handed_on = np.isin(result.got, denormals) & (truths[result.position] == 0)
            result.excuse(_FLUSHED_INPUTS, handed_on)
    _excuse_flushed_steps(oracle, results)
    if not any_wrong(gradients):
        return
    if (tamed := excuse_beside_cotangents(oracle, gradients)) is not None:
        # A NaN that only the cotangent brings does not make a gradient undefined.
        for result in gradients:
            result.excuse(_UNDEFINED, np.isnan(tamed[result.position]))
        return
    excuse_beside_outputs(oracle, outputs, gradients)
    for job, truth in points:
        for result in gradients:
            # At a pole of a complex function, no side gives the slope a sign.
            slope = truth[result.position]
            result.excuse(
                _UNDEFINED, ~np.isfinite(slope) if oracle.has_complex else np.isnan(slope)
            )
        if any_wrong(gradients):
            _excuse_kinks(oracle, job, truth[oracle.output_count :], gradients)


def _excuse_flushed_steps(oracle: Oracle, results: Sequence[GradedResult]) -> None:
    """A denormal that is flushed on the way can change a result that is itself far larger."""
    if oracle.sample.dtype == "float16" or oracle.sides.hosts.is_akin or not any_wrong(results):
        return
    if not (both := oracle.reference_when_flushing()):
        return
    for result in (result for result in results if result.rule):
        kept, flushed = (side[result.position] for side in both)
        if kept.shape == flushed.shape:
            is_changed = (kept != flushed) & np.isfinite(flushed)
            result.excuse(_FLUSHED_STEPS, is_changed & _agrees(oracle, result, flushed))


def excuse_drift(oracle: Oracle, results: Sequence[GradedResult], result: GradedResult) -> None:
    """For an output that is wrong only as a whole. A variant must explain all of that error."""
    for name, truths in _variants(oracle, results):
        if result.is_close_to(truths[result.position], result.loose)[result.wrong].all():
            result.excuse(name, result.wrong)


def _agrees(oracle: Oracle, result: GradedResult, other: Array) -> Array:
    if result.rule is None:  # indices are valid only as a whole
        return np.asarray(result.is_close_to(other, 0).all())
    if result.rule.tolerance.exact:
        return result.is_close_to(result.rule.judged(other), 0)
    bound = result.rule.bound_beside(other, oracle.truth[result.position])
    return result.is_close_to(other, np.maximum(result.loose, bound))


def _is_no_share(result: GradedResult, truth: Array) -> Array:
    """The elements excused for being beside non-finite values. They take no share in a tie."""
    not_finite = result.excused & ~np.isfinite(result.got + truth)
    return np.asarray(not_finite | result.conventions.get(FEEDS_NON_FINITE, False))


def _variants(oracle: Oracle, results: Sequence[GradedResult]) -> Iterator[tuple[str, list[Array]]]:
    job = oracle.job
    count = len(job.inner.floating) if job.tangents else oracle.output_count  # the op's own outputs
    constants = {"got": [result.got for result in results[:count]], "out": oracle.truth[:count]}
    for variant in oracle.target.variants if job.output_phase != "backward" else ():
        if not any_wrong(results):
            return
        other = job._replace(body=variant.expr.tree, constants=constants)
        try:
            applies = not variant.when or _holds(oracle, variant.when.tree, constants)
            truths = oracle.attempt(other) if applies else None
        except Raised as error:
            if oracle.sides.hosts.is_akin:  # the subject's own framework raised
                raise
            raise variant.expr.place.error(
                f'the variant "{variant.name}" cannot be worked out: {error}. Correct it; "got" '
                'and "out" are lists, so the first output is got[0].'
            ) from None
        if truths:
            yield variant.name, truths


def _holds(
    oracle: Oracle, condition: tuple[object, ...], constants: dict[str, list[Array]]
) -> bool:
    use = "shared" if oracle.job.use == "shared" else ""
    try:
        job = oracle.job.inner._replace(body=condition, constants=constants, use=use)
        outcome = oracle.sides.truth.forward(job)
    except Unsupported:
        return False
    except Raised as error:
        if error.is_a("RuntimeError", "IndexError"):
            return False  # the subject's indices may be out of range
        raise
    return all(output.all() for output in outcome.outputs)


def _flushed(leaf: Leaf) -> Leaf:
    if leaf.operand.dtype not in INFO or leaf.operand.dtype == "float16":
        return leaf
    parts = _real_view(leaf.stored)
    denormal = (np.abs(parts) < INFO[leaf.operand.dtype].smallest_normal) & (parts != 0)
    return leaf._replace(stored=_like(parts * ~denormal, leaf.stored)) if denormal.any() else leaf


def _real_view(array: Array) -> Array:
    """A complex number counts as two real ones, so that a cut is a kink like any other."""
    return as_parts(array) if is_complex(array) else array


def _like(parts: Array, array: Array) -> Array:
    """Undoes `_real_view` of `array`."""
    joined = from_parts(parts[..., 0], parts[..., 1]) if is_complex(array) else parts
    return np.asarray(joined).astype(array.dtype)


def _excuse_kinks(
    oracle: Oracle, job: Job, truth: Sequence[Array], gradients: Sequence[GradedResult]
) -> None:
    inputs = [_real_view(job.leaves[at].stored) for at in job.varying]
    if any(array.dtype != oracle.precision for array in inputs):
        return  # a narrower dtype cannot hold the nudge

    def slopes_at(steps: Sequence[Array], sign: int) -> Sequence[Array]:
        leaves = list(job.leaves)
        for at, moved in zip(job.varying, nudged(inputs, steps), strict=True):
            leaves[at] = leaves[at]._replace(stored=_like(moved, leaves[at].stored))
        cotangents = []
        for leaf in job.cotangents:
            parts = _real_view(leaf.stored)
            kept = np.where(parts * sign >= 0, parts, 0)
            cotangents.append(leaf._replace(stored=_like(kept, leaf.stored)))
        truths = oracle.attempt(job._replace(leaves=leaves, cotangents=cotangents))
        slopes = truths[oracle.output_count :] if truths else [array * np.nan for array in truth]
        return list(map(_real_view, slopes))

    def for_each_part(array: Array, result: GradedResult) -> Array:
        whole = np.broadcast_to(array, result.got.shape)
        return np.stack([whole, whole], -1) if is_complex(result.got) else whole

    def suspects(result: GradedResult, right: Array) -> Array:
        """Of a complex element that is wrong, one part may well be right."""
        wrong = for_each_part(result.wrong, result)
        if not is_complex(result.got):
            return wrong
        room = for_each_part(result.loose / 2, result)
        return np.asarray(wrong & ~(np.abs(as_parts(result.got) - as_parts(right)) <= room))

    # A broadcast element may feed a NaN and take part in a tie too. Its share is then unknown.
    has_hidden_shares = oracle.target.is_elementwise and any(
        FEEDS_NON_FINITE in result.conventions and result.got.size < oracle.truth[0].size
        for result in gradients
    )
    suspect = list(map(suspects, gradients, truth))
    valid = valid_at_kinks(
        inputs,
        [
            _real_view(np.where(_is_no_share(result, right), right, result.got))
            for result, right in zip(gradients, truth, strict=True)
        ],
        list(map(_real_view, truth)),
        [for_each_part(result.slack, result) for result in gradients],
        suspect,
        slopes_at,
        # The steps of an `expr` have ties of their own, between values that are not inputs.
        check_shares=not (
            oracle.sides.reference_runs_expr or has_hidden_shares or oracle.has_complex
        ),
    )
    for result, marks, doubted in zip(gradients, valid, suspect, strict=True):
        if is_complex(result.got):
            marks = (marks == doubted).all(-1) & doubted.any(-1)
        result.excuse(ANOTHER_SLOPE, marks)

"""Explains elements that differ from the truth as another valid answer, where they are one."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from operator import is_not

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.job import Job
from harness.core.dtypes import INFO, Array, is_float
from harness.core.expr.tree import Tree
from harness.core.sample import Leaf
from harness.judge.graded import GradedResult
from harness.judge.kinks import valid_at_kinks
from harness.judge.oracle import Oracle
from harness.samples.layouts import viewed

_NUDGES = {"float64": 2.0**-36, "float32": 2.0**-18}
_TRIAL_RANGES = ((0.1, 0.9), (-0.9, -0.1), (4, 9), (0.1, 0.9), (-3, 3))
_MOST_CHOICES = 500
_FLUSHED_INPUTS = "denormal inputs are flushed to zero"
_FEEDS_NON_FINITE = "the gradient of an element that feeds a non-finite output"


def excuse_conventions(oracle: Oracle, results: Sequence[GradedResult]) -> None:
    """Move each wrong element that is a valid answer from `wrong` to `conventions`."""
    points = [(oracle.job, oracle.truth)]
    flushed = oracle.job._replace(leaves=list(map(_flushed, oracle.job.leaves)))
    if any(map(is_not, flushed.leaves, oracle.job.leaves)) and (there := oracle.attempt(flushed)):
        points.append((flushed, there))
    others = ((_FLUSHED_INPUTS, truths) for _, truths in points[1:])
    for name, truths in chain(others, _variants(oracle, results)):
        for result in results:
            result.excuse(name, _agrees(result, truths[result.position]))
    outputs, gradients = results[: oracle.output_count], results[oracle.output_count :]
    for _, truths in points[1:] if oracle.target.is_elementwise else ():
        # A choice among inputs that are read as zeros may hand on the denormal itself.
        pairs = zip(oracle.job.leaves, flushed.leaves, strict=True)
        denormals = np.concatenate([old.stored[old.stored != new.stored] for old, new in pairs])
        for result in outputs:
            handed_on = np.isin(result.got, denormals) & (truths[result.position] == 0)
            result.excuse(_FLUSHED_INPUTS, handed_on)
    if _any_wrong(gradients):
        _excuse_non_finite(oracle, outputs, gradients)
    for job, truth in points:
        for result in gradients:
            result.excuse("a gradient that is undefined", np.isnan(truth[result.position]))
        if _any_wrong(gradients):
            _excuse_kinks(oracle, job, truth[oracle.output_count :], gradients)


def _any_wrong(results: Sequence[GradedResult]) -> bool:
    return any(result.wrong.any() for result in results)


def _agrees(result: GradedResult, other: Array) -> Array:
    if result.rule is None:  # indices are valid only as a whole
        return np.asarray(result.is_close_to(other, 0).all())
    if result.rule.tolerance.exact:
        return result.is_close_to(result.rule.judged(other), 0)
    return result.is_close_to(other, np.maximum(result.loose, result.rule.bound(other)))


def _is_no_share(result: GradedResult, truth: Array) -> Array:
    """The elements excused for being beside non-finite values. They take no share in a tie."""
    not_finite = result.excused & ~np.isfinite(result.got + truth)
    return np.asarray(not_finite | result.conventions.get(_FEEDS_NON_FINITE, False))


def _slack(result: GradedResult) -> Array:
    """The error allowed in a one-sided slope, which may be much larger than torch's slope."""
    return np.maximum(result.loose, result.rule.bound(result.got)) if result.rule else result.loose


def _variants(oracle: Oracle, results: Sequence[GradedResult]) -> Iterator[tuple[str, list[Array]]]:
    job, count = oracle.job, oracle.output_count
    constants = {"got": [result.got for result in results[:count]], "out": oracle.truth[:count]}
    for variant in oracle.target.variants if oracle.judges_the_op_itself else ():
        if not _any_wrong(results):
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
        job = oracle.job._replace(body=condition, constants=constants, use=use)
        outcome = oracle.sides.truth.forward(job)
    except Unsupported:
        return False
    except Raised as error:
        if error.is_a("RuntimeError", "IndexError"):
            return False  # the subject's indices may be out of range
        raise
    return all(output.all() for output in outcome.outputs)


def _flushed(leaf: Leaf) -> Leaf:
    if leaf.operand.dtype not in INFO:
        return leaf
    denormal = (np.abs(leaf.stored) < INFO[leaf.operand.dtype].smallest_normal) & (leaf.stored != 0)
    return leaf._replace(stored=np.asarray(leaf.stored * ~denormal)) if denormal.any() else leaf


def _with_cotangents(job: Job, arrays: Sequence[Array]) -> Job:
    pairs = zip(job.cotangents, arrays, strict=True)
    cotangents = [Leaf(leaf.operand, np.array(array, leaf.stored.dtype)) for leaf, array in pairs]
    return job._replace(cotangents=cotangents)


def _excuse_non_finite(
    oracle: Oracle, outputs: Sequence[GradedResult], gradients: Sequence[GradedResult]
) -> None:
    """Excuses the gradient of each element that feeds a NaN or infinite output.

    To find those, such outputs get a cotangent of NaN, and the rest 1. In the row sums of
    [[1, inf], [2, 3]], the first row's gradient then comes back as NaN, and the second's as 1.
    """
    job = oracle.job
    floating = [result for result, kept in zip(outputs, job.floating, strict=True) if kept]
    poison = [np.where(np.isfinite(result.got) | result.wrong, 1.0, np.nan) for result in floating]
    if not any(np.isnan(array).any() for array in poison):
        return
    poisoned, rng = _with_cotangents(job, poison), np.random.default_rng(0)
    plausible = _within_a_share(oracle, gradients, poison)

    def excuses_more(leaves: Sequence[Leaf], body: Tree | None = None) -> bool:
        before = sum(result.wrong.sum() for result in gradients)
        truths = oracle.attempt(poisoned._replace(leaves=leaves, body=body))
        if truths and (clean := oracle.attempt(job._replace(leaves=leaves, body=body))):
            for result in gradients:
                fed = np.isnan(truths[result.position]) & ~np.isnan(clean[result.position])
                if leaves is not job.leaves:
                    fed &= plausible.get(result.position, True)
                result.excuse(_FEEDS_NON_FINITE, fed)
        return bool(sum(result.wrong.sum() for result in gradients) < before)

    def favouring_the_wrong(sign: int, infinities_outside: bool) -> list[Leaf]:
        leaves = [_redrawn(leaf, rng, 0.1, 0.9) for leaf in job.leaves]
        for at, result in zip(job.varying, gradients, strict=True):
            stored, given = leaves[at].stored, job.leaves[at].stored
            if infinities_outside:  # so that a sort still gives them the non-finite places
                stored = stored + np.where(np.isinf(given), np.copysign(2, given), 0)
            raised = np.where(result.wrong, stored + sign, stored).astype(given.dtype)
            leaves[at] = leaves[at]._replace(stored=raised)
        return leaves

    # A selection passes the mark to its choice alone, so other values are tried as well.
    redrawn = ([_redrawn(leaf, rng, *span) for leaf in job.leaves] for span in _TRIAL_RANGES)
    for leaves in chain([job.leaves], redrawn):
        if _any_wrong(gradients):
            excuses_more(leaves)
    takes_list = any(argument.is_list for argument in oracle.target.inputs.values())
    is_plain_call = oracle.judges_the_op_itself and not takes_list
    if _any_wrong(gradients) and oracle.target.is_elementwise and is_plain_call:
        # Flat everywhere, the op would pass no mark. A sum of its operands is wired alike.
        names = [("name", leaf.operand.name) for leaf in job.leaves if is_float(leaf.stored)]
        total: Tree = ("constant", 0)
        for name in names:
            total = ("operator", "add", (name, total))
        excuses_more([_redrawn(leaf, rng, 0.1, 0.9) for leaf in job.leaves], total)
    for outside, sign in product((False, True), (1, -1)):
        for _ in range(_MOST_CHOICES):
            if not (_any_wrong(gradients) and excuses_more(favouring_the_wrong(sign, outside))):
                break


def _within_a_share(
    oracle: Oracle, gradients: Sequence[GradedResult], poison: Sequence[Array]
) -> dict[int, Array]:
    """Of an op that selects, the gradients that its non-finite outputs could account for.

    Any element of a row might have been chosen for those, but it still owes the finite outputs
    their due. All that it can get beside that is a share of the others' cotangents, or a NaN.
    """
    job, definition = oracle.job, oracle.target.definition
    # An `expr` may negate or scale what it selects, and its shares with it.
    selects = definition.exact and not (oracle.target.is_elementwise or definition.expr)
    if not (selects and oracle.judges_the_op_itself):
        return {}
    given = [viewed(leaf.stored, leaf.view) for leaf in job.cotangents]
    pairs = list(zip(given, map(np.isnan, poison), strict=True))
    finite = [np.where(marks, 0, array) for array, marks in pairs]
    owed = oracle.attempt(_with_cotangents(job, finite))
    if owed is None:
        return {}
    spare = np.concatenate([array[marks] for array, marks in pairs]).astype(np.float64)
    spare *= 2 if job.use else 1  # as when an output is used twice
    low, high = spare[spare < 0].sum(), spare[spare > 0].sum()
    plausible = {}
    for result in gradients:
        excess, slack = result.got - owed[result.position], _slack(result)
        is_share = (low - slack <= excess) & (excess <= high + slack)
        plausible[result.position] = is_share | np.isnan(excess) | np.isinf(owed[result.position])
    return plausible


def _redrawn(leaf: Leaf, rng: np.random.Generator, low: float, high: float) -> Leaf:
    if not is_float(leaf.stored) or leaf.operand.scalar:
        return leaf
    drawn = rng.uniform(low, high, leaf.stored.shape)
    return leaf._replace(stored=np.asarray(drawn, leaf.stored.dtype))


def _excuse_kinks(
    oracle: Oracle, job: Job, truth: Sequence[Array], gradients: Sequence[GradedResult]
) -> None:
    inputs = [job.leaves[at].stored for at in job.varying]
    if any(array.dtype != oracle.precision for array in inputs):
        return  # a narrower dtype cannot hold the nudge
    sizes = np.concatenate([np.abs(array).ravel() for array in inputs])
    share = _NUDGES[oracle.precision]
    beside_zero = share * sizes[sizes > 0].min(initial=1.0)

    def slopes_at(steps: Sequence[Array], sign: int) -> Sequence[Array]:
        leaves = list(job.leaves)
        for at, array, step in zip(job.varying, inputs, steps, strict=True):
            nudge = np.where(array == 0, beside_zero, share * np.abs(array)) * step
            moved = np.where(np.isfinite(array), array + nudge, array).astype(array.dtype)
            leaves[at] = leaves[at]._replace(stored=moved)
        cotangents = [
            leaf._replace(stored=np.where(leaf.stored * sign >= 0, leaf.stored, 0))
            for leaf in job.cotangents
        ]
        truths = oracle.attempt(job._replace(leaves=leaves, cotangents=cotangents))
        return truths[oracle.output_count :] if truths else [array * np.nan for array in truth]

    valid = valid_at_kinks(
        inputs,
        [
            np.where(_is_no_share(result, right), right, result.got)
            for result, right in zip(gradients, truth, strict=True)
        ],
        truth,
        [_slack(result) for result in gradients],
        [np.broadcast_to(result.wrong, result.got.shape) for result in gradients],
        slopes_at,
        # The steps of an `expr` have ties of their own, between values that are not inputs.
        check_shares=not oracle.sides.reference_runs_expr,
    )
    for result, marks in zip(gradients, valid, strict=True):
        result.excuse("another valid slope at a kink or a tie", marks)

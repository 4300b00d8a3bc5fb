"""Which gradients are valid beside an output or a cotangent that is NaN or infinite."""

from collections.abc import Iterator, Sequence
from itertools import chain, product

import numpy as np

from harness.backends.job import Job
from harness.core.dtypes import Array, is_complex, is_float
from harness.core.expr.tree import Tree
from harness.core.sample import Leaf
from harness.judge.graded import GradedResult, any_wrong
from harness.judge.oracle import Oracle
from harness.samples.layouts import viewed

FEEDS_NON_FINITE = "the gradient of an element that feeds a non-finite output"
_BESIDE_COTANGENT = "another gradient beside a cotangent that is not finite"
_TRIAL_RANGES = ((0.1, 0.9), (-0.9, -0.1), (4, 9), (0.1, 0.9), (-3, 3))
_STAND_INS = (30.0, 0.5)  # for an input that is not finite, with either sign
_MOST_CHOICES, _TRIES_OF_WIRING = 500, 8


def excuse_beside_cotangents(
    oracle: Oracle, gradients: Sequence[GradedResult]
) -> list[Array] | None:
    """Gives the truth with 0 for each cotangent that is not finite, or None if all are finite.

    Loss scaling counts on an overflow reaching the gradients, so it may spread but not vanish.
    Only where the slope is 0 may 0 * inf be either NaN, as by a mask, or 0, as by a choice.
    """
    job = oracle.job
    given = [viewed(leaf.stored, leaf.view) for leaf in job.cotangents]
    count = sum(np.count_nonzero(~np.isfinite(array)) for array in given)
    if not count:
        return None
    without, with_one = (
        oracle.attempt(with_cotangents(job, [np.where(np.isfinite(a), a, value) for a in given]))
        for value in (0, 1)
    )
    for result in gradients if without and with_one else ():
        assert without is not None
        assert with_one is not None
        truth, rest = oracle.truth[result.position], without[result.position]
        spread = ~np.isfinite(result.got)
        if oracle.target.is_elementwise and (spread & np.isfinite(truth)).sum() > count:
            spread &= ~np.isfinite(truth)  # it has reached elements that have nothing to do with it
        is_flat = ~np.isfinite(truth) & (rest == with_one[result.position])
        is_rest = result.is_close_to(rest, np.maximum(result.slack, result.loose.max(initial=0)))
        result.excuse(_BESIDE_COTANGENT, spread | (is_flat & is_rest))
    return without


def excuse_beside_outputs(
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
    poisoned, rng = with_cotangents(job, poison), np.random.default_rng(0)
    definition = oracle.target.definition
    # An `expr` may negate or scale what it selects, and each of its steps has its own conventions.
    selects = definition.exact and not (oracle.target.is_elementwise or definition.expr)
    selects = selects and not oracle.has_complex and _is_wired_by_values(oracle, rng)
    shares = _within_a_share(oracle, gradients, poison) if selects else {}
    is_free = selects or oracle.sides.subject_runs_expr
    honest = {} if is_free else _among_honest_slopes(oracle, gradients, poison)

    def excuses_more(leaves: Sequence[Leaf], body: Tree | None = None) -> bool:
        before = sum(result.wrong.sum() for result in gradients)
        truths = oracle.attempt(poisoned._replace(leaves=leaves, body=body))
        if truths and (clean := oracle.attempt(job._replace(leaves=leaves, body=body))):
            for result in gradients:
                fed = np.isnan(truths[result.position]) & ~np.isnan(clean[result.position])
                fed &= shares.get(result.position, True)
                result.excuse(FEEDS_NON_FINITE, fed & honest.get(result.position, True))
        return bool(sum(result.wrong.sum() for result in gradients) < before)

    def favouring_the_wrong(sign: int, infinities_outside: bool) -> list[Leaf]:
        leaves = [_redrawn(leaf, rng, 0.1, 0.9) for leaf in job.leaves]
        for at, result in zip(job.varying, gradients, strict=True):
            stored, given = leaves[at].stored, job.leaves[at].stored
            if infinities_outside:  # so that a sort still gives them the non-finite places
                stored = stored + np.where(np.isinf(given), np.copysign(2, given.real), 0)
            raised = np.where(result.wrong, stored + sign, stored).astype(given.dtype)
            leaves[at] = leaves[at]._replace(stored=raised)
        return leaves

    # A selection passes the mark to its choice alone, so other values are tried as well.
    redrawn = ([_redrawn(leaf, rng, *span) for leaf in job.leaves] for span in _TRIAL_RANGES)
    for leaves in chain([job.leaves], redrawn):
        if any_wrong(gradients):
            excuses_more(leaves)
    if any_wrong(gradients) and (total := _sum_of_operands(oracle)):
        # Flat everywhere, the op would pass no mark. A sum of its operands is wired alike.
        excuses_more([_redrawn(leaf, rng, 0.1, 0.9) for leaf in job.leaves], total)
    for outside, sign in product((False, True), (1, -1)):
        for _ in range(_MOST_CHOICES):
            if not (any_wrong(gradients) and excuses_more(favouring_the_wrong(sign, outside))):
                break


def _sum_of_operands(oracle: Oracle) -> Tree | None:
    """Of an elementwise op, a body that hands each cotangent on unchanged."""
    takes_list = any(argument.is_list for argument in oracle.target.inputs.values())
    if takes_list or not (oracle.target.is_elementwise and oracle.judges_the_op_itself):
        return None
    total: Tree = ("constant", 0)
    for leaf in oracle.job.leaves:
        if is_float(leaf.stored):
            total = ("operator", "add", (("name", leaf.operand.name), total))
    return total


def _is_wired_by_values(oracle: Oracle, rng: np.random.Generator) -> bool:
    """Whether other inputs give another gradient, as in a sort, but not in a transpose."""
    job, count = oracle.job, oracle.output_count
    for _ in range(_TRIES_OF_WIRING):
        other = oracle.attempt(job._replace(leaves=[_redrawn(x, rng, -3, 3) for x in job.leaves]))
        if other is None or not all(map(np.array_equal, other[count:], oracle.truth[count:])):
            return True
    return False


def _within_a_share(
    oracle: Oracle, gradients: Sequence[GradedResult], poison: Sequence[Array]
) -> dict[int, Array]:
    """Of an op that selects, the gradients that its non-finite outputs could account for.

    Any element of a row might have been chosen for those, but it still owes the finite outputs
    their due. All that it can get beside that is a share of the others' cotangents, or a NaN.
    """
    job = oracle.job
    if not oracle.judges_the_op_itself:
        return {}
    given = [viewed(leaf.stored, leaf.view) for leaf in job.cotangents]
    pairs = list(zip(given, map(np.isnan, poison), strict=True))
    finite = [np.where(marks, 0, array) for array, marks in pairs]
    owed = oracle.attempt(with_cotangents(job, finite))
    if owed is None:
        return {}
    spare = np.concatenate([array[marks] for array, marks in pairs]).astype(np.float64)
    spare *= 2 if job.use else 1  # as when an output is used twice
    low, high = spare[spare < 0].sum(), spare[spare > 0].sum()
    plausible = {}
    for result in gradients:
        excess, slack = result.got - owed[result.position], result.slack
        is_share = (low - slack <= excess) & (excess <= high + slack)
        plausible[result.position] = is_share | np.isnan(excess) | np.isinf(owed[result.position])
    return plausible


def _redrawn(leaf: Leaf, rng: np.random.Generator, low: float, high: float) -> Leaf:
    if not is_float(leaf.stored) or leaf.operand.scalar or leaf.operand.domain.among:
        return leaf
    drawn = rng.uniform(low, high, leaf.stored.shape)
    return leaf._replace(stored=np.asarray(drawn, leaf.stored.dtype))


def with_cotangents(job: Job, arrays: Sequence[Array]) -> Job:
    pairs = zip(job.cotangents, arrays, strict=True)
    cotangents = [Leaf(leaf.operand, np.array(array, leaf.stored.dtype)) for leaf, array in pairs]
    return job._replace(cotangents=cotangents)


def _among_honest_slopes(
    oracle: Oracle, gradients: Sequence[GradedResult], poison: Sequence[Array]
) -> dict[int, Array]:
    """The gradients that some right formula gives beside a non-finite output.

    Those are NaN, an infinity, 0, the gradient of the finite outputs alone, and whatever lies
    between the truth and the textbook formula's gradient. Beside a NaN, a comparison can go either
    way, so the gradients with a finite number in its place count too. If the truth is 0.028,
    then -0.028 is none of these.
    """
    job, formula = oracle.job, oracle.target.definition.formula
    given = [viewed(leaf.stored, leaf.view) for leaf in job.cotangents]
    outputs, is_elementwise = oracle.truth[: oracle.output_count], oracle.target.is_elementwise
    # Two infinities may tie, as in their maximum.
    branches = (is_elementwise and len(job.leaves) > 1) or any(np.isnan(y).any() for y in outputs)

    trials = [job._replace(leaves=leaves) for leaves in _stand_ins(job)] if branches else []
    trials += [job._replace(body=formula)] if formula and oracle.judges_the_op_itself else []
    found = [oracle.truth, *filter(None, map(oracle.attempt, trials))]
    if any(value in (-np.inf, np.inf) for value in oracle.sample.params.values()):
        found.append(list(map(np.zeros_like, oracle.truth)))  # a tie with a bound, as in clamp
    finite = [np.where(np.isnan(marks), 0, a) for a, marks in zip(given, poison, strict=True)]
    owed, plausible = oracle.attempt(with_cotangents(job, finite)), {}
    found += _selecting_the_input(oracle)
    for result in gradients:
        got, slack = result.got, result.slack
        if is_elementwise and got.size < outputs[0].size:
            continue  # a broadcast operand adds up slopes that may each follow another convention
        slopes = np.stack([truths[result.position] for truths in found])
        low, high = np.fmin.reduce(slopes), np.fmax.reduce(slopes)
        if is_complex(got):  # which have nothing between them
            is_among = (np.abs(got - slopes) <= slack).any(0)
        else:
            is_among = ~(got < low - slack) & ~(got > high + slack)
        is_valid = is_among | ~np.isfinite(got) | (got == 0)
        is_owed = result.is_close_to(owed[result.position], slack) if owed else False
        plausible[result.position] = is_valid | is_owed
    return plausible


def _selecting_the_input(oracle: Oracle) -> list[list[Array]]:
    """The results if a kernel hands on an input that equals its output, with NaN elsewhere.

    It may test for NaN first. And as max(x, 0.01 * x), leaky_relu has a tie at -inf.
    """
    total = _sum_of_operands(oracle)
    handed_on = oracle.attempt(oracle.job._replace(body=total)) if total else None
    if handed_on is None or oracle.output_count > 1:
        return []
    given, output = handed_on[0], oracle.truth[0]
    is_same = np.isnan(given) | ((given == output) & (len(oracle.job.leaves) == 1))
    return [
        [np.where(is_same if is_same.shape == a.shape else False, a, np.nan) for a in handed_on]
    ]


def _stand_ins(job: Job) -> Iterator[Sequence[Leaf]]:
    odd = [is_float(leaf.stored) and not np.isfinite(leaf.stored).all() for leaf in job.leaves]
    for size, first, rest in product(_STAND_INS, (1, -1), (1, -1)) if any(odd) else ():
        if first == rest or sum(odd) > 1:
            leaves = list(job.leaves)
            for number, at in enumerate(np.flatnonzero(odd)):
                stored, value = leaves[at].stored, size * (rest if number else first)
                finite = np.where(np.isfinite(stored), stored, value).astype(stored.dtype)
                leaves[at] = leaves[at]._replace(stored=finite)
            yield leaves

"""Errors that no single element proves: each is within its bound, but together they show a bug."""

import math
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

import numpy as np

from harness.core.dtypes import HALVES, INFO, Array, real_of
from harness.judge.bounds import Rule

_LEAST_ELEMENTS = 32
_LONG_SUM = 1_000  # terms. In such sums, even one element says much
_MOST_ELEMENTS = 20_000  # of a larger result, an even sample is enough
_LEAST_INEXACT, _DIRECTED_SHARE = 100, 0.99
_IMPRECISE_SHARE, _SAME_SIDE_SHARE = 1 / 3, 0.95
# The whole tensor's error, in units of what rounding explains. A function that is always 2 ulp off
# comes to 1.9 of the first. Stepwise softmax and flash attention stay below 1 of the second.
_ELEMENTWISE_LIMIT, _SUMMED_LIMIT = 2.5, 1.5
_UNIFORM_SPREAD = 3**-0.5  # the root mean square of a number drawn from [-1, 1]


class Systematic(NamedTuple):
    predicate: str  # of the marked elements, for a message
    marks: Array
    bound: Array  # that those exceed, and a right result would not


def applies(rule: Rule, size: int) -> bool:
    tolerance = rule.tolerance
    has_own_bound = tolerance.exact or tolerance.is_plain or tolerance.is_widened
    return (
        rule.is_ordinary
        and size >= _least_elements(rule)
        and not (has_own_bound or rule.is_our_formula)
    )


def may_be_systematic(got: Array, truth: Array, rule: Rule) -> bool:
    """Of a result whose every element passes: whether `systematic_error` could find anything."""
    if rule.dtype not in HALVES or not applies(rule, got.size):
        return False
    got, truth = _sampled(got).astype(np.float64), _sampled(truth)
    return bool(_direction(got, truth, rule.dtype)) or _excess(got, truth, 0.0, rule) > 1


def systematic_error(
    got: Array,
    truth: Array,
    rule: Rule,
    imprecise: Array,
    tight: Array,
    reference: Callable[[], Array | None],
    movements: Iterable[Array],
) -> Systematic | None:
    if imprecise.any() and _is_mostly_imprecise(got, truth, rule, imprecise):
        return Systematic("are imprecise, which is too many for rounding", imprecise, tight)
    if not may_be_systematic(got, truth, rule) or not _is_varied(truth, _least_elements(rule)):
        return None
    error, some_got, some_truth = np.abs(got - truth), _sampled(got), _sampled(truth)
    direction, own = _direction(some_got, some_truth, rule.dtype), reference()
    # If the reference leans the same way, then that comes from the op's steps.
    if direction and (own is None or not _direction(_sampled(own), some_truth, rule.dtype)):
        half_unit = _unit(truth, rule.dtype) / 2
        return Systematic(
            f"are rounded {direction}, not to the nearest", error > half_unit, half_unit
        )

    spread = np.zeros(truth.shape)
    for moved in chain([spread if own is None else np.abs(own - truth)], movements):
        moved = np.nan_to_num(moved, nan=0.0, posinf=0.0)
        if rule.elementwise:
            spread = np.maximum(spread, moved)
        elif _root_mean_square(moved) > _root_mean_square(spread):
            spread = moved
        if (excess := _excess(some_got, some_truth, _sampled(spread), rule)) <= 1:
            return None
    unit = _explained(truth, spread, rule)
    bound = _ELEMENTWISE_LIMIT * unit
    if not rule.elementwise:
        bound = _SUMMED_LIMIT * np.maximum(unit, _root_mean_square(unit))
    predicate = f"are off, and the whole tensor's error is {excess:.1f} times its bound"
    return Systematic(predicate, error > bound, bound) if (error > bound).any() else None


def _is_mostly_imprecise(got: Array, truth: Array, rule: Rule, imprecise: Array) -> bool:
    """With 3.1416 for pi, deg2rad is 20 eps off everywhere, while rounding is so only in places.

    Winograd and FFT convolutions are imprecise everywhere too, but to both sides. So in an op that
    sums, the errors must also have one sign, and exceed what a running sum could lose.
    """
    if imprecise.sum() <= _IMPRECISE_SHARE * truth.size or not _is_varied(truth[imprecise], 8):
        return False
    if rule.elementwise:
        return True
    if real_of(rule.dtype) == "float64":
        return False  # the truth's own sums are no more exact than the subject's
    if rule.is_normwise:
        return True  # its bound is already that of a direct sum, so its coefficients are off
    relative = ((got[imprecise] - truth[imprecise]) / truth[imprecise]).real
    same_side = max((relative > 0).mean(), (relative < 0).mean())
    is_beyond_a_sum = np.median(np.abs(relative)) > rule.terms * rule.accumulator_eps / 2
    return bool(
        relative.size >= _LEAST_ELEMENTS and same_side >= _SAME_SIDE_SHARE and is_beyond_a_sum
    )


def _direction(got: Array, truth: Array, dtype: str) -> str:
    """How the results were rounded, if not to the nearest. Truncating 1.0077 gives 1 in bfloat16.

    A constant that is rounded to the dtype biases a result as much, and is no fault. But only a
    directed rounding gives the neighbour on one side in 99% of the inexact elements.
    """
    unit = _unit(truth, dtype)
    if np.count_nonzero(np.abs(got - truth) > 0.51 * unit) < _LEAST_INEXACT / 4:
        return ""
    below = np.floor(truth / unit) * unit
    inexact = (below != truth) & np.isfinite(truth)
    quarters = np.histogram(((truth - below) / unit)[inexact], 4, (0, 1))[0]
    if quarters.min() < quarters.sum() / 20:
        return ""  # the truth itself lies mostly on one side, as beside a tiny update
    is_below, is_above, positive = (
        (got == below)[inexact],
        (got == below + unit)[inexact],
        truth[inexact] > 0,
    )
    ways = {
        "toward zero": np.where(positive, is_below, is_above),
        "away from zero": np.where(positive, is_above, is_below),
        "down": is_below,
        "up": is_above,
    }
    found = (name for name, fits in ways.items() if fits.mean() >= _DIRECTED_SHARE)
    return next(found, "") if _is_varied(truth[inexact], _LEAST_INEXACT) else ""


def _excess(got: Array, truth: Array, spread: Array | float, rule: Rule) -> float:
    """The root mean square of the error over its limit. Above 1, rounding does not explain it.

    A sum in bfloat16 that is rounded after each of 256 tiles is about 2 eps off. That is inside
    each element's bound of 4 eps, but ten times the 0.2 eps of one rounding.
    """
    finite = np.isfinite(got - truth)
    error, unit = np.abs(got - truth)[finite], _explained(truth, spread, rule)[finite]
    if error.size < _least_elements(rule):
        return 0.0
    if rule.elementwise:
        margin = 1 + 1 / math.sqrt(error.size)
        return _root_mean_square(error / unit) / (_ELEMENTWISE_LIMIT * margin)
    # A few large elements may carry the whole figure, and it is then as uncertain as they are.
    weights = (unit / unit.max()) ** 2
    margin = 1 + 3 / math.sqrt(weights.sum() ** 2 / (weights**2).sum())
    return _root_mean_square(error) / (_root_mean_square(unit) * _SUMMED_LIMIT * margin)


def _explained(truth: Array, spread: Array | float, rule: Rule) -> Array:
    info = INFO[rule.dtype]
    rounding = np.abs(truth) * (info.eps * (1 if rule.elementwise else _UNIFORM_SPREAD))
    return np.asarray(
        np.maximum(np.maximum(rounding, spread) * rule.growth, info.smallest_subnormal)
    )


def _least_elements(rule: Rule) -> int:
    return 1 if rule.terms >= _LONG_SUM and not rule.elementwise else _LEAST_ELEMENTS


def _unit(values: Array, dtype: str) -> Array:
    """The distance between the dtype's numbers at each value."""
    info = INFO[dtype]
    return np.asarray(
        np.maximum(np.ldexp(info.eps / 2, np.frexp(values)[1]), info.smallest_subnormal)
    )


def _is_varied(truth: Array, least: int = _LEAST_ELEMENTS) -> bool:
    """Equal elements have equal errors, and count as one."""
    return np.unique(_sampled(truth)).size >= least


def sample_marks(values: Array) -> Array | None:
    """The elements that these rules read, or None if that is all of them."""
    marks = np.zeros(values.shape, bool)
    _sampled(marks)[:] = True
    return None if marks.all() else marks


def _sampled(values: Array) -> Array:
    return values.ravel()[:: values.size // _MOST_ELEMENTS | 1]


def _root_mean_square(values: Array) -> float:
    return float(np.sqrt(np.mean(np.square(values))))

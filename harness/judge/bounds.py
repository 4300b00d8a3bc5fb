"""The judging rule: how far each element of a result may lie from the truth.

An element passes within its tight bound, is imprecise up to its loose bound, and is wrong beyond.

    tight = tolerance.tight * growth * max(eps * |truth|, the reference's own error, movement)
    loose = tight + the largest tight bound nearby + (tolerance.loose + worst rounding) * |truth|

For exp(1) in float32, tight is 8 * 1.2e-7 * 2.72 = 2.6e-6, and loose is 2.8e-4.
"""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from harness.core.closeness import distance, every, finite_size
from harness.core.dtypes import HALVES, INFO, Array, is_complex, numpy_dtype, widened
from harness.core.target import Tolerance

IMPRECISE, WRONG = 1, 2
# Probes are random. After this many, an error still this far out will not come inside.
_FIRST_PROBES, _HOPELESS = 3, 1000
POOLED_FROM = 1_024  # elements
_WIDEST = INFO["float64"].largest  # a bound that overflowed would admit a NaN


class Rule(NamedTuple):
    tolerance: Tolerance
    dtype: str
    terms: float = 1
    elementwise: bool = False
    least_unit: float = 0.0
    # Whether both sides ran our `expr`. Where that ruins even the reference, the subject passes.
    is_our_formula: bool = False
    is_ordinary: bool = False  # whether the inputs and the cotangents are of everyday sizes
    is_normwise: bool = False  # whether the op is a transform, as `normwise` explains

    @property
    def accumulator_eps(self) -> float:
        return INFO["float32" if self.dtype in HALVES else self.dtype].eps

    @property
    def growth(self) -> float:
        """The rounding errors of n terms add up to about sqrt(n) of the accumulator's units.

        10,000 terms give 100 in float32. In float16, whose sums are kept in float32, they give 1.
        """
        return max(1.0, math.sqrt(self.terms) * self.accumulator_eps / INFO[self.dtype].eps)

    def bound(self, truth: Array) -> Array:
        """The tight bound before sensitivity is counted."""
        return np.minimum(self.bound_at(finite_size(truth)), _WIDEST)

    def bound_beside(self, other: Array, truth: Array) -> Array:
        """The tight bound around another valid result.

        Probes say nothing where the truth is not finite. But a sum whose terms cancel there is as
        far off as the other sums are.
        """
        bounds = self.bound(other)
        if self.elementwise or self.tolerance.is_plain:
            return bounds
        return np.where(np.isfinite(truth), bounds, bounds.max(initial=0))

    def pooled(self, bounds: Array) -> Array:
        """In a large result, an element that cancels may be as far off as a typical one may.

        Among a million sums some are nearly 0, and probing each would take a hundred times as long
        as the op. This turns only `imprecise` into `pass`: the loose bound has the largest anyway.
        """
        if bounds.size < POOLED_FROM or self.elementwise or self.tolerance.is_plain:
            return bounds
        some = bounds.ravel()[:: bounds.size // POOLED_FROM | 1]
        return np.asarray(np.maximum(bounds, np.partition(some, some.size // 2)[some.size // 2]))

    def judged(self, truth: Array) -> Array:
        """The truth as it is compared: where exactness is asked, rounded to the dtype."""
        exact = self.tolerance.exact
        return widened(truth.astype(numpy_dtype(self.dtype))) if exact else truth

    def bound_at(self, size: Array) -> Array:
        tolerance, info = self.tolerance, INFO[self.dtype]
        keeps_denormals = tolerance.is_plain or self.dtype in HALVES
        floor = info.smallest_subnormal if keeps_denormals else info.smallest_normal
        units = np.maximum(info.eps * size, max(floor, self.least_unit))
        if tolerance.is_plain:
            # No result can be nearer to the truth than its dtype rounds. That is half a unit at
            # most. The other half is for rounding twice, as from float32 to a half type, and for
            # the rounding of the truth itself.
            return np.maximum((tolerance.atol or 0) + (tolerance.rtol or 0) * size, units)
        units *= tolerance.tight * self.growth
        return units


class Grade(NamedTuple):
    levels: Array | None  # 0, IMPRECISE or WRONG for each element; None when all pass
    used: Array  # each element's error over its tight bound
    tight: Array
    loose: Array
    borrowed: Array | None = None  # right only by matching a reference that is far from the truth


def grade(
    got: Array,
    truth: Array,
    rule: Rule,
    reference: Callable[[], Array | None] = lambda: None,
    movements: Iterable[Array] = (),
) -> Grade:
    """Grade float64 arrays of one shape, asking for more evidence only while some element needs it.

    `reference` gives the reference's result at the case's dtype. Each of `movements` is how far
    truth moved in one probe, in which everything that a right implementation rounds moved by eps.
    """
    tolerance = rule.tolerance
    error = distance(got, truth, rule.dtype)
    tight = np.zeros(truth.shape) if tolerance.exact else np.asarray(rule.bound(truth))
    if every(error <= (pooled := rule.pooled(tight))):
        return Grade(None, _ratio(error, pooled), pooled, pooled)

    size, own = finite_size(truth), reference()
    error_from_truth = error
    if own is not None:
        # A result beside the reference's is right too. Only the values beside either are
        # allowed, and not the whole span between the truth and a reference that is far off.
        off_reference = distance(got, own, rule.dtype)
        beside = np.zeros(own.shape) if tolerance.exact else rule.bound_beside(own, truth)
        as_near = np.minimum(error, _ratio(off_reference, beside) * tight)
        error = np.where(off_reference <= beside, as_near, error)
    if tolerance.exact or tolerance.is_plain:
        return _graded(error, tight, tight)

    factor = tolerance.tight * rule.growth
    ceiling = tolerance.cap * (size if rule.elementwise else size.max())
    if own is not None:
        own_error = distance(own, truth, rule.dtype)
        is_slight = factor * own_error <= tolerance.cap * size
        tight = np.maximum(tight, np.where(is_slight, factor * own_error, 0))
        if rule.is_our_formula:
            error = np.where(is_slight | (own_error <= _loose(tight, size, rule)), error, 0)
    # Beside a reference that is far off, only the probes can tell whether the truth allows that.
    leans = rule.is_ordinary and not rule.is_our_formula and own is not None
    far = leans and (error <= tight) & (error_from_truth > _loose(tight, size, rule))
    probed = np.where(far, error_from_truth, error) if leans else error
    for count, moved in enumerate(movements if (probed > rule.pooled(tight)).any() else (), 1):
        # Cap the bound at `cap * abs(truth)`, so that 0 cannot pass for a small result. If
        # rounding alone moves the result by more than that, allow that movement.
        allowed = np.minimum(factor * moved, np.maximum(ceiling, (1 + rule.growth) * moved))
        tight = np.maximum(tight, finite_size(allowed))
        outside = probed > rule.pooled(tight)
        if np.isinf(probed[outside]).all():
            break
        if (
            count == _FIRST_PROBES
            and (probed > _HOPELESS * _loose(tight, size, rule))[outside].all()
        ):
            break
    loose = _loose(tight, size, rule)
    borrowed = np.asarray(far & (error_from_truth > loose)) if leans else None
    return _graded(error, rule.pooled(tight), loose)._replace(borrowed=borrowed)


def first_use(got: Array, truth: Array, rule: Rule, are_several: bool = False) -> Array:
    """Of flat arrays, each error over the bound that `grade` tries first. Below 1, it passes.

    With `are_several`, they hold small results one after another.
    """
    if rule.tolerance.exact:
        return np.where(distance(got, truth, rule.dtype) == 0, 0.0, np.inf)
    pooled = np.asarray if are_several else rule.pooled
    used: Array = got - truth
    # A fresh array of a large case would cost more than the arithmetic.
    used = np.abs(used, out=None if is_complex(used) else used)
    used /= pooled(rule.bound_at(np.abs(truth)))
    if every(np.isfinite(used)):  # as for most results, which so take half the steps
        return used
    return _ratio(distance(got, truth, rule.dtype), pooled(rule.bound(truth)))


def _loose(tight: Array, size: Array, rule: Rule) -> Array:
    """A naive sum of n terms can be off by (n - 1) * eps / 2, which is imprecise but not wrong."""
    tolerance = rule.tolerance
    shared = np.minimum(tight.max(), tolerance.shared * size) if rule.elementwise else tight.max()
    # Past millions of terms that would excuse any result, even a sum that has stopped growing.
    worst_rounding = min((rule.terms - 1) * rule.accumulator_eps / 2, tolerance.cap)
    loose = tight + shared + (tolerance.loose + worst_rounding) * size
    return np.asarray(np.minimum(loose, _WIDEST))


def _graded(error: Array, tight: Array, loose: Array) -> Grade:
    levels = np.asarray((error > tight).astype(np.int8) + (error > loose))
    return Grade(levels if levels.any() else None, _ratio(error, tight), tight, loose)


def _ratio(error: Array, bound: Array) -> Array:
    return np.where(error == 0, 0.0, error / bound)

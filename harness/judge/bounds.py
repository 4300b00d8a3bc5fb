"""The judging rule: how far each element of a result may lie from the truth."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from harness.catalogue.tolerances import Tolerance
from harness.core.dtypes import HALVES, INFO, Array, FloatInfo, numpy_dtype

IMPRECISE, WRONG = 1, 2
# Probes are random. After this many, an error still this far out will not come inside.
_FIRST_PROBES, _HOPELESS = 3, 1000
_WIDEST = INFO["float64"].largest  # a bound that overflowed would admit a NaN


class Rule(NamedTuple):
    tolerance: Tolerance
    dtype: str
    terms: float = 1
    elementwise: bool = False
    least_unit: float = 0.0
    # Both sides ran our `expr`: where that ruins even the reference, nothing can be concluded.
    is_our_formula: bool = False

    @property
    def accumulator_eps(self) -> float:
        return INFO["float32" if self.dtype in HALVES else self.dtype].eps

    @property
    def growth(self) -> float:
        return max(1.0, math.sqrt(self.terms) * self.accumulator_eps / INFO[self.dtype].eps)

    def bound(self, truth: Array) -> Array:
        """The tight bound before sensitivity is counted."""
        return np.minimum(self.bound_at(_finite_size(truth)), _WIDEST)

    def judged(self, truth: Array) -> Array:
        """The truth as it is compared: where exactness is asked, rounded to the dtype."""
        exact = self.tolerance.exact
        return truth.astype(numpy_dtype(self.dtype)).astype(np.float64) if exact else truth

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


def every(marks: Array) -> bool:
    """`marks.all()`, which takes five times as long on a small array."""
    return bool(np.count_nonzero(marks) == marks.size)


def distance(got: Array, expected: Array, info: FloatInfo) -> Array:
    """|got - expected|. NaN is near only NaN, and infinity only what overflows to it."""
    error = np.asarray(np.abs(got - expected))
    if every(np.isfinite(error)):
        return error
    same = (got == expected) | (np.isnan(got) & np.isnan(expected))
    overflowed = np.isinf(got) & (np.sign(got) == np.sign(expected))
    half_a_step = info.largest * info.eps / 4
    short_of_overflow = np.maximum(info.largest - np.abs(expected) + half_a_step, 0)
    error = np.where(overflowed, short_of_overflow, error)
    return np.where(same, 0.0, np.where(np.isnan(error), np.inf, error))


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
    tolerance, info = rule.tolerance, INFO[rule.dtype]
    error = distance(got, truth, info)
    tight = np.zeros(truth.shape) if tolerance.exact else np.asarray(rule.bound(truth))
    if every(error <= tight):
        return Grade(None, _ratio(error, tight), tight, tight)

    size, own = _finite_size(truth), reference()
    if own is not None:
        # Near the reference is right too, but its error does not open all that lies between.
        off_reference = distance(got, own, info)
        beside = np.zeros(own.shape) if tolerance.exact else rule.bound(own)
        error = np.where(
            off_reference <= beside, np.minimum(error, _ratio(off_reference, beside) * tight), error
        )
    if tolerance.exact or tolerance.is_plain:
        return _graded(error, tight, tight)

    factor = tolerance.tight * rule.growth
    ceiling = tolerance.cap * (size if rule.elementwise else size.max())
    if own is not None:
        own_error = distance(own, truth, info)
        is_slight = factor * own_error <= tolerance.cap * size
        tight = np.maximum(tight, np.where(is_slight, factor * own_error, 0))
        if rule.is_our_formula:
            error = np.where(is_slight | (own_error <= _loose(tight, size, rule)), error, 0)
    for count, moved in enumerate(movements if (error > tight).any() else (), 1):
        # The usual margin may not swallow the result, but a result that is all noise keeps some.
        allowed = np.minimum(factor * moved, np.maximum(ceiling, (1 + rule.growth) * moved))
        tight = np.maximum(tight, _finite_size(allowed))
        if (error <= tight).all() or np.isinf(error[error > tight]).all():
            break
        if (
            count == _FIRST_PROBES
            and (error > _HOPELESS * _loose(tight, size, rule))[error > tight].all()
        ):
            break
    return _graded(error, tight, _loose(tight, size, rule))


def first_use(got: Array, truth: Array, rule: Rule) -> Array:
    """Of flat arrays, each error over the bound that `grade` tries first. Below 1, it passes."""
    if rule.tolerance.exact:
        return np.where(distance(got, truth, INFO[rule.dtype]) == 0, 0.0, np.inf)
    used: Array = got - truth
    np.abs(used, out=used)  # a fresh array of a large case would cost more than the arithmetic
    used /= rule.bound_at(np.abs(truth))
    if every(np.isfinite(used)):  # as for most results, which so take half the steps
        return used
    return _ratio(distance(got, truth, INFO[rule.dtype]), rule.bound(truth))


def _loose(tight: Array, size: Array, rule: Rule) -> Array:
    tolerance = rule.tolerance
    shared = np.minimum(tight.max(), tolerance.shared * size) if rule.elementwise else tight.max()
    worst_rounding = (rule.terms - 1) * rule.accumulator_eps / 2
    loose = tight + shared + (tolerance.loose + worst_rounding) * size
    return np.asarray(np.minimum(loose, _WIDEST))


def _graded(error: Array, tight: Array, loose: Array) -> Grade:
    levels = np.asarray((error > tight).astype(np.int8) + (error > loose))
    return Grade(levels if levels.any() else None, _ratio(error, tight), tight, loose)


def _ratio(error: Array, bound: Array) -> Array:
    return np.where(error == 0, 0.0, error / bound)


def _finite_size(values: Array) -> Array:
    return np.where(np.isfinite(values), np.abs(values), 0.0)

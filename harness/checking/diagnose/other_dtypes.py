"""Tests whether wrong values are the right ones of a call that was computed in another dtype."""

from collections.abc import Collection

import numpy as np

from harness.core.dtypes import ALL, FLOATS, INFO, Array, is_float, name_of, numpy_dtype
from harness.core.sample import Leaf
from harness.judge.comparison import Comparison
from harness.judge.graded import GradedResult
from harness.judge.oracle import Oracle, coarsest

_ROUNDINGS = 4


def follows_from_dtypes(
    comparison: Comparison, result: GradedResult, marks: Array, dtypes: Collection[str]
) -> bool:
    """Whether casting the operands to one dtype explains all the marked elements.

    That dtype is one of `dtypes`, or one that the subject returned. The reference computes from
    the cast operands, and its result is then stored in the dtype that the subject's has.
    """
    oracle, outcome, position = comparison.oracle, comparison.outcome, result.position
    given = [*outcome.outputs, *outcome.gradients][position]
    returned = oracle.dtypes[position] if given is None else name_of(given)
    others = ({*map(name_of, outcome.outputs)} & {*ALL}) - {*oracle.dtypes[: oracle.output_count]}
    if oracle.has_complex or returned not in ALL:
        return False  # the policies are about real numbers
    if position >= oracle.output_count and not any(map(is_float, outcome.outputs)):
        return not result.got[marks].any()  # an integer result has no gradient
    for dtype in sorted({*dtypes, *others}):
        results = oracle.attempt(oracle.job._replace(leaves=_cast(oracle, dtype)))
        if results and _matches(result.got, results[position], dtype, returned)[marks].all():
            return True
    return False


def _cast(oracle: Oracle, dtype: str) -> list[Leaf]:
    return [
        leaf._replace(stored=_through(leaf.stored, dtype)) if leaf.operand.is_data else leaf
        for leaf in oracle.job.leaves
    ]


def _through(array: Array, dtype: str) -> Array:
    """The values that `dtype` keeps of the array, in the array's own dtype."""
    return _stored(array, dtype).astype(array.dtype)


def _stored(array: Array, dtype: str) -> Array:
    """By way of the widest dtype of its kind, since a negative float has no unsigned value."""
    wide = array if dtype == "bool" else array.astype(np.float64 if dtype in FLOATS else np.int64)
    return wide.astype(numpy_dtype(dtype))


def _matches(got: Array, right: Array, computed_in: str, returned: str) -> Array:
    if returned not in FLOATS:
        # An integer wraps, takes a fraction by truncation or floor division, and has no infinity.
        other = np.floor(right) if is_float(right) else _through(right, computed_in)
        first, second = (_stored(values, returned) for values in (right, other))
        return np.asarray((got == first) | (got == second) | ~np.isfinite(right))
    dtype = coarsest([computed_in, returned])
    got, right = got.astype(np.float64), _through(right.astype(np.float64), dtype)
    # Terms that cancel leave an error of the size of a typical element.
    sizes = np.abs(right[np.isfinite(right)])
    floor = _ROUNDINGS * INFO[dtype].eps * (float(np.median(sizes)) if sizes.size else 0)
    return np.asarray(np.isclose(got, right, _ROUNDINGS * INFO[dtype].eps, floor, equal_nan=True))

"""Tests whether wrong values are the right ones of a call that was computed in another dtype."""

from collections.abc import Collection

import numpy as np

from harness.core.dtypes import FLOATS, INFO, Array, name_of, numpy_dtype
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
    others = {*map(name_of, outcome.outputs)} - {*oracle.dtypes[: oracle.output_count]}
    for dtype in sorted({*dtypes, *others}):
        if dtype in oracle.sides.subject.info.dtypes or dtype in FLOATS:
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
    wide = array.astype(np.float64 if dtype in FLOATS else np.int64) if dtype != "bool" else array
    return wide.astype(numpy_dtype(dtype)).astype(array.dtype)


def _matches(got: Array, right: Array, computed_in: str, returned: str) -> Array:
    if returned not in FLOATS:
        # An integer wraps, and takes a fraction by truncation or by floor division.
        if right.dtype.kind != "f":
            wrapped = (_through(right, dtype) for dtype in (returned, computed_in))
            return np.asarray(np.any([got == values for values in wrapped], axis=0))
        whole = (_through(values, returned) for values in (right, np.floor(right)))
        return np.asarray(np.any([got == values for values in whole], axis=0) | ~np.isfinite(right))
    dtype = coarsest([computed_in, returned])
    got, right = got.astype(np.float64), _through(right.astype(np.float64), dtype)
    # Terms that cancel leave an error of the size of a typical element.
    sizes = np.abs(right[np.isfinite(right)])
    floor = _ROUNDINGS * INFO[dtype].eps * (float(np.median(sizes)) if sizes.size else 0)
    return np.asarray(np.isclose(got, right, _ROUNDINGS * INFO[dtype].eps, floor, equal_nan=True))

"""Where a case holds NaN or an infinity, and which elements of its results those can reach."""

import math

import numpy as np

from harness.core.dtypes import INEXACT, Array, widened
from harness.core.sample import Sample
from harness.judge.oracle import Oracle
from harness.samples.data import arrays_of, make_cotangents
from harness.samples.layouts import viewed


def holds_non_finite(sample: Sample, with_cotangents: bool) -> bool:
    if sample.is_huge:
        return False  # its values are plain, and looking through them would make a dense copy
    arrays = arrays_of(sample)
    if with_cotangents and sample.dtype in INEXACT:
        # The shape of the outputs does not decide whether a cotangent is finite.
        shape = (max(len(sample.cotangent_values), 1),)
        arrays += [leaf.stored for leaf in make_cotangents(sample, [(shape, sample.dtype)], 1)]
    return any(_non_finite(array).any() for array in arrays)


def touched_by_non_finite(oracle: Oracle, position: int) -> Array:
    """Of one result of an elementwise op, the elements that have an input that is not finite.

    A gradient's element has as its inputs those of every output that it sums over. No element is
    marked if the operands do not line up by broadcasting.
    """
    (phase, leaf), shape = oracle.role_of(position), oracle.truth[position].shape
    arrays = arrays_of(oracle.sample)
    if phase != "forward":
        arrays += [viewed(stored, view) for _, stored, view in oracle.given.cotangents]
    places = np.arange(math.prod(shape)).reshape(shape)
    try:
        places, *marks = np.broadcast_arrays(
            viewed(places, leaf.view) if leaf else places, *map(_non_finite, arrays)
        )
    except ValueError:
        return np.zeros(shape, bool)
    touched = np.zeros(math.prod(shape), bool)
    touched[places[np.any(marks, axis=0)]] = True
    return touched.reshape(shape)


def _non_finite(array: Array) -> Array:
    return np.asarray(~np.isfinite(widened(array)))

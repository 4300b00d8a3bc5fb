"""The unit of error of a transform, in which every element of a result depends on all the input.

An FFT's rounding errors spread evenly over its result. So a small element is as far off as a large
one: by about eps times the root mean square of the elements that were transformed with it.
"""

import numpy as np

from harness.core.closeness import finite_size
from harness.core.dtypes import Array
from harness.judge.oracle import Oracle


def normwise_size(oracle: Oracle, position: int) -> Array | None:
    """For each element of a result, that root mean square. None if the op is no transform."""
    target, size = oracle.target, finite_size(oracle.truth[position])
    if target.normwise is None or not size.size:
        return None
    given = target.normwise.value(target.definition.signature.scope(dict(oracle.job.params)))
    listed = range(size.ndim) if given is None else given if type(given) is tuple else [given]
    if not all(type(axis) is int for axis in listed):
        raise target.normwise.place.error(
            f"normwise comes to {given!r:.60}. Give an axis, a list of axes, or null for all."
        )
    # An operand may have fewer axes than the result, as the signal of an stft has.
    axes = tuple({axis % size.ndim for axis in listed if -size.ndim <= axis < size.ndim})
    largest = size.max(axes, keepdims=True)
    shares = size / np.where(largest == 0, 1, largest)  # or their squares might overflow
    return np.broadcast_to(largest * np.sqrt(np.mean(shares**2, axes, keepdims=True)), size.shape)

"""The data of a huge case. An expanded operand is drawn only at the size at which it is stored."""

import math

import numpy as np

from harness.core.dtypes import Array, numpy_dtype
from harness.core.sample import Leaf, Operand, Sample, ViewCall
from harness.samples.layouts import EXPANDED

# The layout of a small matrix whose rows lie so far apart that the last starts past 2**31.
DISTANT = "distant"


def huge_leaf(rng: np.random.Generator, operand: Operand, position: int) -> Leaf:
    """Ones and twos, which end in 0.5 and 4 so that the extremes lie past every 32-bit index.

    Powers of two add up exactly until one accumulator has taken millions of them, so a sum in
    blocks is right in any order. They are positive, so nothing cancels and a lost term shows.
    """
    if operand.layout == DISTANT:
        return _distant_leaf(rng, operand)
    shape, view = list(operand.shape), None
    if operand.layout in EXPANDED:
        shape[0 if operand.layout == "batch_expanded" else -1] = 1
        view = ViewCall("expand", operand.shape)
    values = rng.integers(1, 3, math.prod(shape), np.int8).astype(np.float32)
    values[-2:] = (0.5, 4)[-values.size :]
    values *= 2**position  # so that a loss between two operands is not 0
    if (limits := operand.domain.limits) and math.isfinite(limits[1]):
        values *= limits[1] / 16
    return Leaf(operand, values.astype(numpy_dtype(operand.dtype)).reshape(shape), view)


def _distant_leaf(rng: np.random.Generator, operand: Operand) -> Leaf:
    values = rng.integers(2, 100, operand.shape).astype(numpy_dtype(operand.dtype))
    values[-1, -2:] = 1, 100
    return Leaf(operand, values, ViewCall("getitem", (slice(None), slice(operand.shape[1]))))


def distant_storage(stored: Array) -> Array:
    """The rows, at the start of very long ones. The view of the leaf takes them from either.

    The system gives `zeros` its pages only as they are written, so this takes almost no memory.
    """
    rows, width = stored.shape
    storage = np.zeros((rows, 2**31 // (rows - 1) + 1), stored.dtype)
    storage[:, :width] = stored
    return storage


def is_too_large_to_copy(sample: Sample) -> bool:
    """Whether a framework that has no views, and so copies, may fairly run out of memory."""
    return sample.is_huge and any(operand.layout for operand in sample.operands)

"""Indices with a structure: distinct over several axes at once, or the offsets of segments."""

import math
from collections.abc import Sequence

import numpy as np

from harness.core.dtypes import Array
from harness.core.sample import Domain, Shape


def as_rows(array: Array, axes: Sequence[int]) -> Array:
    """The array with these axes joined into one, which comes last."""
    moved = np.moveaxis(array, axes, range(-len(axes), 0))
    return moved.reshape((*moved.shape[: -len(axes)], math.prod(moved.shape[-len(axes) :])))


def from_rows(rows: Array, axes: Sequence[int], shape: Shape) -> Array:
    """The inverse of `as_rows`."""
    apart = rows.reshape((*rows.shape[:-1], *(shape[axis] for axis in axes)))
    return np.moveaxis(apart, range(-len(axes), 0), axes)


def as_offsets(values: Array, domain: Domain) -> Array:
    """Rising from 0, and ending at `including` if there is one. Equal ones make empty segments."""
    offsets = np.sort(values, axis=None)
    if domain.including is not None:
        offsets[-1:] = domain.including
    offsets[:1] = 0
    return offsets.reshape(values.shape)

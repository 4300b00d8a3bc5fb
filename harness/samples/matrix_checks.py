"""Whether a sample's matrices still have their properties, once it has been varied or shrunk."""

import numpy as np

from harness.core.dtypes import INFO, Array
from harness.core.sample import Operand, Sample
from harness.samples.matrices import (
    FULL_RANK,
    READS_ONE_TRIANGLE,
    fits_shape,
    ill_condition,
    structured,
    takes_trigger,
)

_LEEWAY = 30  # by which a condition number may differ from that of the trigger
_CLEAR_OF_ZERO = 1e-2  # of the largest singular value


def keeps_matrices(sample: Sample) -> bool:
    """Whether no layout, use or trigger takes a property from a matrix."""
    for at, operand in enumerate(sample.operands):
        properties, shape = operand.domain.matrix, operand.shape
        if not properties or sample.invalid:
            continue
        long_axes = [axis for axis, size in enumerate(shape, -len(shape)) if size > 1] or [-3]
        expanded = {"expanded": long_axes[-1], "batch_expanded": long_axes[0]}
        # Of operands that are one tensor or share a buffer, only the first keeps its values.
        borrows = at > 0 and sample.use.startswith(("shared", "overlapping"))
        if (borrows or expanded.get(operand.layout, -3) > -3) and properties != ("general",):
            return False
        if operand.values and not takes_trigger(properties, shape, operand.values):
            return False
    return True


def has_valid_literals(sample: Sample) -> bool:
    """Whether the matrices that are written out have their properties."""
    return bool(sample.invalid) or all(
        _has_properties(operand)
        for operand in sample.operands
        if operand.domain.matrix and operand.literal is not None
    )


def like(candidate: Array, present: Array, operand: Operand) -> Array:
    """Plainer values for an operand, with the symmetry or the zeros that its present ones have."""
    properties = operand.domain.matrix
    if not properties or not fits_shape(properties, present.shape):
        return candidate
    is_structured = np.array_equal(structured(present, properties), present)
    return structured(candidate, properties) if is_structured else candidate


def _has_properties(operand: Operand) -> bool:
    has, given = set(operand.domain.matrix), np.array(operand.literal)
    if not fits_shape(has, given.shape) or not np.isfinite(given).all():
        return False
    read = structured(given, has)
    if not has & READS_ONE_TRIANGLE and not np.array_equal(read, given):
        return False
    if "unit_diagonal" in has:
        read = np.where(np.eye(read.shape[-1], dtype=bool), 1, read)
    if "packed_factors" in has:
        read = (np.tril(read, -1) + np.eye(read.shape[-1])) @ np.triu(read)
    if "positive_diagonal" in has and (np.diagonal(read, 0, -2, -1).real <= 0).any():
        return False
    if "positive_definite" in has and (np.linalg.eigvalsh(read) <= 0).any():
        return False
    singular_values = np.linalg.svd(read, compute_uv=False)
    shares = singular_values / np.maximum(singular_values[..., :1], np.finfo(float).tiny)
    rounding, least = _LEEWAY * INFO[operand.dtype].eps, 1 / ill_condition(operand.dtype)
    is_zero, is_single = shares < _LEEWAY * INFO["float64"].eps, shares.shape[-1] < 2
    holds = {
        **dict.fromkeys(FULL_RANK, shares > least / _LEEWAY),
        "well_conditioned": is_zero | (shares > _CLEAR_OF_ZERO),
        "ill_conditioned": is_single | (shares[..., -1] < least * _LEEWAY),
        "rank_deficient": is_zero[..., -1],
        "repeated_values": is_single | (-np.diff(shares) < rounding).any(-1),
        "zero_pivot": is_single | (read[..., 0, 0] == 0),
        "tiny_pivot": is_single | (np.abs(read[..., 0, 0]) < rounding * singular_values[..., 0]),
    }
    return all(np.all(holds[name]) for name in has if name in holds)

"""Distances between the rows of matrices."""

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.reductions import vector_norm
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.solving import sides_of
from harness.engine.promotion import precise
from harness.engine.shapes import require_rank

__all__ = ["cdist", "pdist"]


def _lengths(differences: Tensor, p: float) -> Tensor:
    if p < 0:
        raise ValueError(f"a distance takes p of 0 or more, got {p}")
    if p == 0:  # unlike the norm, this keeps a NaN
        return differences.abs().ceil().clamp(max=1).sum(-1)
    return vector_norm(differences, p if differences.shape[-1] else 1, -1)


@precise
def cdist(x1: Tensor, x2: Tensor, p: float = 2.0, compute_mode: str | None = None) -> Tensor:
    """Always from the differences, whatever the mode."""
    if sides_of("cdist", x1)[1] != sides_of("cdist", x2)[1]:
        raise ShapeError(f"cdist: the rows of {x1.shape} and {x2.shape} differ in length")
    return _lengths(x1[..., None, :] - x2[..., None, :, :], p)


@precise
def pdist(input: Tensor, p: float = 2.0) -> Tensor:
    require_rank("pdist", input.shape, 2)
    first, second = (constant(rows, dtypes.int64) for rows in np.triu_indices(input.shape[0], 1))
    return _lengths(input[first] - input[second], p)

"""Diagonals and triangles of matrices."""

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.layout import flatten, movedim
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import cut_axis, embed, reshape
from harness.engine.shapes import axes_of, require_rank

__all__ = ["diag", "diag_embed", "diagonal", "tril", "triu"]


def _at_or_below(name: str, input: Tensor, diagonal: int) -> Tensor:
    if input.ndim < 2:
        raise ShapeError(f"{name} takes matrices, got shape {input.shape}")
    return constant(np.tri(input.shape[-2], input.shape[-1], diagonal, bool), dtypes.bool_)


def tril(input: Tensor, diagonal: int = 0) -> Tensor:
    return where(_at_or_below("tril", input, diagonal), input, False)


def triu(input: Tensor, diagonal: int = 0) -> Tensor:
    return where(_at_or_below("triu", input, diagonal - 1), False, input)


def _flat_diagonal(rows: int, columns: int, offset: int) -> range:
    row, column = max(-offset, 0), max(offset, 0)
    start, length = row * columns + column, max(min(rows - row, columns - column), 0)
    return range(start, start + length * (columns + 1), columns + 1)


def diagonal(input: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
    matrices = movedim(input, axes_of((dim1, dim2), input.ndim), (-2, -1))
    kept = _flat_diagonal(matrices.shape[-2], matrices.shape[-1], offset)
    return cut_axis(flatten(matrices, -2), input.ndim - 2, kept)


def diag_embed(input: Tensor, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
    if not input.ndim:
        raise ShapeError("diag_embed does not take a 0-d tensor")
    lead, size = input.shape[:-1], input.shape[-1] + abs(offset)
    window = (*map(range, lead), _flat_diagonal(size, size, offset))
    matrices = reshape(embed(input, window, (*lead, size * size)), (*lead, size, size))
    return movedim(matrices, (-2, -1), (dim1, dim2))


_read_diagonal = diagonal  # `diag` has a parameter of the same name


def diag(input: Tensor, diagonal: int = 0) -> Tensor:
    require_rank("diag", input.shape, 1, 2)
    return diag_embed(input, diagonal) if input.ndim == 1 else _read_diagonal(input, diagonal)

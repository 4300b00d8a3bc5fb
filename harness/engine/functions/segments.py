"""Reductions over groups of elements that an index picks."""

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Scalar
from harness.engine.errors import ShapeError
from harness.engine.functions.indexing import embedding
from harness.engine.functions.reductions import amax, amin, prod
from harness.engine.functions.subscripts import flat_positions, getitem, overwritten
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.elementwise import maximum, where
from harness.engine.primitives.movement import cat, expand, full_like, reshape, scatter_sum
from harness.engine.promotion import require_one_dtype, rounded_once, to
from harness.engine.shapes import require_choice, require_rank, require_shape

__all__ = ["embedding_bag"]


@rounded_once
def reduced_into(
    input: Tensor, positions: Tensor, source: Tensor, reduce: str, include_self: bool
) -> Tensor:
    """`input`, with the elements of `source` reduced into it at their flat `positions`."""
    x, size = reshape(input, input.numel()), input.numel()
    positions, source = reshape(positions, positions.numel()), reshape(source, source.numel())
    if reduce not in ("sum", "mean"):
        return reshape(_by_rows(x, positions, source, reduce, include_self), input.shape)
    counts = scatter_sum(full_like(positions, 1), positions, 0, size)
    total = (x if include_self else where(counts > 0, False, x)) + scatter_sum(
        source, positions, 0, size
    )
    if reduce == "mean":
        counts = maximum(counts + int(include_self), 1)
        total = total / counts if total.dtype in dtypes.INEXACT else total // counts
    return reshape(to(total, input.dtype), input.shape)


def _by_rows(
    x: Tensor, positions: Tensor, source: Tensor, reduce: str, include_self: bool
) -> Tensor:
    """Lays what meets at each position out as a row, so that a plain reduction's rules apply.

    The positions [4, 2, 4] give the rows [s1, neutral] and [s0, s2], for the positions 2 and 4.
    They are evaluated at the call, because they decide the rows' length.
    """
    places = positions.numpy()
    if not places.size:
        return overwritten(x, positions, source)
    hit, counts = np.unique(places, return_counts=True)
    table = np.full((len(hit), counts.max()), places.size)  # where the neutral element will be
    table[np.arange(counts.max()) < counts[:, None]] = np.argsort(places, kind="stable")
    neutral = constant([_neutral(reduce, x.dtype)], x.dtype)
    rows = getitem(cat([source, neutral]), table)
    if include_self:
        rows = cat([getitem(x, hit[:, None]), rows], 1)
    reduced = prod(rows, 1) if reduce == "prod" else (amax if reduce == "amax" else amin)(rows, 1)
    return overwritten(x, constant(hit, dtypes.int64), to(reduced, x.dtype))


def _neutral(reduce: str, dtype: dtypes.DType) -> Scalar:
    if reduce == "prod" or dtype == dtypes.bool_:
        return reduce != "amax"
    if dtype in dtypes.INTEGERS:
        return int(np.iinfo(dtype).min if reduce == "amax" else np.iinfo(dtype).max)
    return -np.inf if reduce == "amax" else np.inf


def embedding_bag(
    input: Tensor,
    weight: Tensor,
    offsets: Tensor | None = None,
    *,
    mode: str = "mean",
    per_sample_weights: Tensor | None = None,
    include_last_offset: bool = False,
    padding_idx: int | None = None,
) -> Tensor:
    """One row for each bag of rows of `weight`. An empty bag gives zeros.

    A bag is a row of a 2-d `input`, or else runs from one offset to the next. The indices are
    evaluated at the call.
    """
    require_choice("mode", mode, "sum", "mean", "max")
    require_one_dtype("embedding_bag", weight, per_sample_weights)
    bags, count = _bags(input, offsets, include_last_offset)
    working, indices = dtypes.working(weight.dtype), reshape(input, input.numel())
    rows = embedding(indices, to(weight, working), padding_idx)
    if per_sample_weights is not None:
        require_choice("mode, with per_sample_weights,", mode, "sum")
        require_shape("embedding_bag: per_sample_weights", per_sample_weights.shape, input.shape)
        rows = rows * reshape(to(per_sample_weights, working), (len(rows), 1))
    is_kept = bags < count
    if padding_idx is not None:
        is_kept &= indices.numpy() != padding_idx % len(weight)
    zeros = expand(constant(0, working), (count, weight.shape[1]))
    positions, reduce = getitem(flat_positions(zeros), bags[is_kept]), mode.replace("max", "amax")
    return to(reduced_into(zeros, positions, getitem(rows, is_kept), reduce, False), weight.dtype)


def _bags(input: Tensor, offsets: Tensor | None, ends_last: bool) -> tuple[dtypes.Array, int]:
    """The bag of each index, and how many bags there are."""
    require_rank("embedding_bag's input", input.shape, 2 if offsets is None else 1)
    if offsets is None:
        return np.repeat(np.arange(len(input)), input.shape[1]), len(input)
    require_rank("embedding_bag's offsets", offsets.shape, 1)
    starts = offsets.numpy()
    if starts[:1].any() or (np.diff(starts, append=len(input)) < 0).any():
        raise ShapeError(f"embedding_bag: offsets must rise from 0 to at most {len(input)}")
    bags = np.searchsorted(starts, np.arange(len(input)), "right") - 1
    return bags, len(starts) - ends_last

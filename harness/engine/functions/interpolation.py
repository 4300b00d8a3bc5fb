"""Resizing. Every mode works one axis at a time, from a table of positions and weights."""

import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import ShapeError
from harness.engine.functions.indexing import read_table
from harness.engine.functions.pooling import adaptive_average
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.elementwise import where
from harness.engine.promotion import require_floating, to
from harness.engine.shapes import Ints, Shape, as_ints, require_choice, require_rank

__all__ = ["interpolate"]

Scales: TypeAlias = float | Sequence[float]
# Arrays of [output position, tap]: positions, weights, and which taps are in use (None for all).
Taps: TypeAlias = tuple[Array, Array, Array | None]

_WEIGHTED_RANKS = {"linear": 3, "bilinear": 4, "bicubic": 4, "trilinear": 5}


def interpolate(
    input: Tensor,
    size: Ints | None = None,
    scale_factor: Scales | None = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
) -> Tensor:
    require_choice("mode", mode, "nearest", "nearest-exact", "area", *_WEIGHTED_RANKS)
    weighted = mode in _WEIGHTED_RANKS
    require_rank(
        f"mode {mode!r}", input.shape, *([_WEIGHTED_RANKS[mode]] if weighted else (3, 4, 5))
    )
    if align_corners is not None and not weighted:
        raise ValueError(f"align_corners does not apply to mode {mode!r}")
    if antialias and mode not in ("bilinear", "bicubic"):
        raise ValueError(f"antialias is for modes 'bilinear' and 'bicubic', not {mode!r}")
    sizes, steps = _geometry(input.shape[2:], size, scale_factor, bool(recompute_scale_factor))
    if mode == "area":
        return adaptive_average(input, len(sizes), sizes)
    if not all(input.shape[2:]) or min(sizes) < 1:
        raise ShapeError(f"interpolate: cannot resize {input.shape[2:]} to {sizes}")
    if weighted:
        require_floating(f"mode {mode!r}", input)
    x = to(input, dtypes.working(input.dtype))
    for axis, (old, new, step) in enumerate(zip(input.shape[2:], sizes, steps, strict=True), 2):
        if not weighted:
            if mode == "nearest" and x.ndim == 4 and new in (old, 2 * old):
                step = old / new  # torch's kernel for images ignores scale_factor at these sizes
            x = read_table(x, axis, _nearest(old, new, step, mode == "nearest-exact"))
            continue
        if align_corners:
            step = (old - 1) / (new - 1) if new > 1 else 0.0
        if antialias:
            taps = _antialiased(old, new, step, mode == "bicubic")
        else:
            taps = _neighbours(old, new, step, mode == "bicubic", bool(align_corners))
        x = _blend(x, axis, *taps)
    return to(x, input.dtype)


def _geometry(
    old: Shape, size: Ints | None, scale_factor: Scales | None, recompute: bool
) -> tuple[Shape, list[float]]:
    """The output sizes, and how far one output step moves in the input."""
    if (size is None) == (scale_factor is None) or (recompute and size is not None):
        raise ValueError("give either size, or scale_factor with or without recompute_scale_factor")
    given = size if scale_factor is None else scale_factor
    values = list(given) if isinstance(given, Sequence) else [given or 0] * len(old)
    if len(values) != len(old):
        raise ShapeError(f"interpolate: {given} does not give one value for each axis of {old}")
    if size is not None:
        new = as_ints([int(value) for value in values])
    else:
        new = tuple(math.floor(n * factor) for n, factor in zip(old, values, strict=True))
        if not recompute and min(values) > 0:
            return new, [1 / factor for factor in values]
    return new, [a / (b or 1) for a, b in zip(old, new, strict=True)]


def _nearest(old: int, new: int, step: float, exact: bool) -> Array:
    # Torch finds these positions in float32 whatever the dtype, which decides the borderline ones.
    centres = np.arange(new, dtype=np.float32) + np.float32(0.5 * exact)
    return np.minimum((centres * np.float32(step)).astype(np.int64), old - 1)


def _cubic(distance: Array, a: float) -> Array:
    near = ((a + 2) * distance - (a + 3)) * distance * distance + 1
    far = ((distance - 5) * distance + 8) * distance * a - 4 * a
    return np.where(distance < 1, near, np.where(distance < 2, far, 0))


def _neighbours(old: int, new: int, step: float, cubic: bool, corners: bool) -> Taps:
    outputs = np.arange(new)[:, None]
    if old == new and not cubic:
        # Torch still reads a second tap, of weight 0, which turns an infinity to NaN.
        return np.repeat(outputs, 2, 1), np.tile([1.0, 0.0], (new, 1)), None
    source = outputs * step if corners else (outputs + 0.5) * step - 0.5
    source = source if cubic else np.maximum(source, 0)
    base = np.minimum(np.floor(source), old - 1).astype(np.int64)
    offsets = np.arange(-1, 3) if cubic else np.arange(2)
    distance = np.abs(np.clip(source - base, 0, 1) - offsets)
    weights = _cubic(distance, -0.75) if cubic else 1 - distance
    return np.clip(base + offsets, 0, old - 1), weights, None


def _antialiased(old: int, new: int, step: float, cubic: bool) -> Taps:
    """The filter widens with the step, and is normalised over the taps inside the input."""
    if old == new:
        return np.arange(new)[:, None], np.ones((new, 1)), None
    width = max(step, 1.0)
    support, centres = width * (2 if cubic else 1), (np.arange(new)[:, None] + 0.5) * step
    starts = np.maximum((centres - support + 0.5).astype(np.int64), 0)
    stops = np.minimum((centres + support + 0.5).astype(np.int64), old)
    positions = starts + np.arange((stops - starts).max(initial=1))
    distance, used = np.abs(positions - centres + 0.5) / width, positions < stops
    weights = used * (_cubic(distance, -0.5) if cubic else np.maximum(1 - distance, 0))
    totals = weights.sum(1, keepdims=True)
    return positions * used, weights / np.where(totals == 0, 1, totals), used


def _blend(x: Tensor, axis: int, positions: Array, weights: Array, used: Array | None) -> Tensor:
    shape = (*positions.shape, *[1] * (x.ndim - axis - 1))
    terms = read_table(x, axis, positions) * constant(weights.reshape(shape), x.dtype)
    if used is not None:
        terms = where(constant(used.reshape(shape), dtypes.bool_), terms, 0)
    return terms.sum(axis + 1)

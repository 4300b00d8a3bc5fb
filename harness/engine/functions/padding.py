"""Padding."""

from collections.abc import Sequence

import numpy as np

from harness.engine.dtypes import Array, Scalar
from harness.engine.errors import ShapeError
from harness.engine.handle import Tensor
from harness.engine.primitives.movement import cut, embed, pick
from harness.engine.primitives.positions import along
from harness.engine.shapes import require_choice, require_rank

__all__ = ["pad"]


def pad(
    input: Tensor, pad: Sequence[int], mode: str = "constant", value: Scalar | None = None
) -> Tensor:
    """`pad` holds (before, after) pairs from the last axis backwards. Negative ones crop."""
    require_choice("mode", mode, "constant", "reflect", "replicate", "circular")
    if len(pad) % 2 or len(pad) > 2 * input.ndim:
        raise ShapeError(f"pad takes at most one pair for each axis of {input.shape}, got {pad}")
    pairs = list(zip(pad[::2], pad[1::2], strict=True))[::-1]
    if mode == "constant":
        return pad_axes(input, pairs, value or 0)
    if value or not 1 <= len(pairs) <= 3:
        raise ValueError(f"pad: mode {mode!r} takes one to three pairs, and no value")
    require_rank(
        f"{mode} padding of {len(pairs)} axes", input.shape, len(pairs) + 1, len(pairs) + 2
    )
    for axis, (before, after) in enumerate(pairs, input.ndim - len(pairs)):
        sources = _sources(input.shape[axis], before, after, mode)
        input = pick(input, along(sources, axis, input.ndim), axis)
    return input


def pad_axes(input: Tensor, pairs: Sequence[tuple[int, int]], fill: Scalar = 0) -> Tensor:
    """Constant padding of the trailing axes, with the pairs in axis order."""
    kept, placed, shape = [], [], []
    every = [(0, 0)] * (input.ndim - len(pairs)) + list(pairs)
    for size, (before, after) in zip(input.shape, every, strict=True):
        if size + min(before, 0) + min(after, 0) < 0:
            raise ShapeError(f"pad: ({before}, {after}) crops more than an axis of size {size}")
        kept.append(range(max(-before, 0), size + min(after, 0)))
        placed.append(range(max(before, 0), max(before, 0) + len(kept[-1])))
        shape.append(size + before + after)
    if tuple(map(len, kept)) != input.shape:
        input = cut(input, tuple(kept))
    return embed(input, tuple(placed), tuple(shape), fill)


def _sources(size: int, before: int, after: int, mode: str) -> Array:
    limit = {"reflect": size - 1, "circular": size}.get(mode, np.inf)
    if not size or max(before, after) > limit or size + before + after < (mode != "circular"):
        raise ShapeError(f"pad: {mode} by ({before}, {after}) does not fit an axis of size {size}")
    positions = np.arange(-before, size + after)
    if mode == "replicate":
        return np.clip(positions, 0, size - 1)
    if mode == "reflect":
        return np.asarray(size - 1 - np.abs(size - 1 - np.abs(positions)))
    # Circular padding wraps what is left after cropping.
    start, stop = max(-before, 0), size + min(after, 0)
    return start + (positions - start) % max(stop - start, 1)

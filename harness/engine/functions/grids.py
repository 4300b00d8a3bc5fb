"""Sampling an image at given points, which run from -1 to 1 along each axis."""

import math

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.layout import stack, transpose
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.elementwise import floor, remainder, round_even, where
from harness.engine.primitives.movement import pick, reshape
from harness.engine.promotion import precise, to
from harness.engine.shapes import Ints, as_ints, require_choice, require_rank, require_shape

__all__ = ["affine_grid", "grid_sample"]

_CUBIC = -0.75  # the free parameter of Keys's kernel


@precise
def affine_grid(theta: Tensor, size: Ints, align_corners: bool | None = None) -> Tensor:
    sizes = as_ints(size)
    require_rank("affine_grid's size", sizes, 4, 5)
    if min(sizes) < 1:
        raise ShapeError(f"affine_grid: every size must be positive, got {sizes}")
    count, _, *image = sizes
    require_shape("theta", theta.shape, (count, len(image), len(image) + 1))
    axes = [(2 * np.arange(n) + 1 - n) / max(n - bool(align_corners), 1) for n in image]
    points = np.stack([*np.meshgrid(*axes, indexing="ij")[::-1], np.ones(image)], -1)
    moved = constant(points.reshape(-1, len(image) + 1), theta.dtype) @ transpose(theta, 1, 2)
    return reshape(moved, (count, *image, len(image)))


def _padded(position: Tensor, size: int, padding: str, align_corners: bool) -> Tensor:
    """Where a position is read. With zeros around the image, that may lie outside."""
    if padding == "zeros":
        return position
    low, span = (0, size - 1) if align_corners else (-0.5, size)
    if padding == "reflection" and span:
        folded = remainder(abs(position - low), 2 * span)
        position = low + where(folded < span, folded, 2 * span - folded)
    return where(position <= 0, 0, where(position >= size - 1, size - 1, position))


def _cubic_weights(t: Tensor) -> list[Tensor]:
    near = [((_CUBIC + 2) * d - (_CUBIC + 3)) * d * d + 1 for d in (t, 1 - t)]
    return [_CUBIC * t * (1 - t) * (1 - t), *near, _CUBIC * t * t * (1 - t)]


def _taps(
    coordinate: Tensor, size: int, mode: str, padding: str, align_corners: bool
) -> tuple[Tensor, Tensor]:
    """For coordinates [N, P] along one axis, the positions [N, taps, P] and their weights."""
    position = (coordinate * (size - align_corners) + (size - 1)) / 2
    if mode != "bicubic":
        position = _padded(position, size, padding, align_corners)
    if mode == "nearest":
        return round_even(position.detach())[:, None], 1 + where(False, position, 0)[:, None]
    start = floor(position.detach())
    t = position - start
    if mode == "bilinear":
        return stack([start, start + 1], 1), stack([1 - t, t], 1)
    places = start[:, None] + constant([[-1], [0], [1], [2]], start.dtype)
    return _padded(places, size, padding, align_corners), stack(_cubic_weights(t), 1)


@precise
def grid_sample(
    input: Tensor,
    grid: Tensor,
    mode: str = "bilinear",
    padding_mode: str = "zeros",
    align_corners: bool | None = None,
) -> Tensor:
    """The last axis of `grid` holds x, y and z, which run along the image's axes from the last."""
    require_choice("mode", mode, "bilinear", "nearest", "bicubic")
    require_choice("padding_mode", padding_mode, "zeros", "border", "reflection")
    require_rank(f"{mode} grid_sample", input.shape, *((4,) if mode == "bicubic" else (4, 5)))
    require_rank("the grid", grid.shape, input.ndim)
    (count, channels, *image), points = input.shape, math.prod(grid.shape[1:-1])
    require_shape("the grid", grid.shape, (count, *grid.shape[1:-1], len(image)))
    if 0 in image:
        raise ShapeError(f"grid_sample: the image of shape {input.shape} is empty")
    flat = reshape(grid, (count, points, len(image)))
    # Each axis gets a tap axis of its own, so that they broadcast to all corners.
    index, weight = constant(0, dtypes.int64), constant(1, input.dtype)
    inside = constant(True, dtypes.bool_)
    for axis, size in enumerate(image):
        places, weights = _taps(flat[..., -1 - axis], size, mode, padding_mode, bool(align_corners))
        shape = (
            count,
            1,
            *(places.shape[1] if a == axis else 1 for a in range(len(image))),
            points,
        )
        places = reshape(places, shape)
        within = (places >= 0) & (places < size)
        index = index * size + to(where(within, places, 0), dtypes.int64)
        weight, inside = weight * reshape(weights, shape), inside & within
    pixels = reshape(input, (count, channels, math.prod(image)))
    read = pick(pixels, reshape(index, (count, 1, math.prod(index.shape[2:]))), 2)
    terms = where(inside, reshape(read, (count, channels, *index.shape[2:])), 0) * weight
    return reshape(terms.sum(range(2, input.ndim)), (count, channels, *grid.shape[1:-1]))

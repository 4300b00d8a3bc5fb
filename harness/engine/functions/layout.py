"""Changing the shape or the order of axes, joining and splitting."""

import math
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.indexing import index_select
from harness.engine.handle import Tensor, constant
from harness.engine.primitives import movement
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import cut, cut_axis, expand, permute, reshape
from harness.engine.primitives.positions import along
from harness.engine.promotion import promoted, to
from harness.engine.shapes import Ints, as_ints, axes_of, axis_of, require_rank, with_size

__all__ = [
    "cat", "chunk", "expand", "flatten", "flip", "movedim", "narrow", "permute", "pixel_shuffle",
    "pixel_unshuffle", "repeat_interleave", "reshape", "roll", "rot90", "select", "split",
    "squeeze", "stack", "tile", "to", "transpose", "unbind", "unflatten", "unsqueeze",
]  # fmt: skip


def _existing_axis(name: str, input: Tensor, dim: int) -> int:
    if not input.ndim:
        raise ShapeError(f"{name} does not take a 0-d tensor")
    return axis_of(dim, input.ndim)


def transpose(input: Tensor, dim0: int, dim1: int) -> Tensor:
    a, b = axis_of(dim0, input.ndim), axis_of(dim1, input.ndim)
    return permute(input, [{a: b, b: a}.get(axis, axis) for axis in range(input.ndim)])


def movedim(input: Tensor, source: Ints, destination: Ints) -> Tensor:
    if len(as_ints(source)) != len(as_ints(destination)):
        raise ShapeError(f"movedim: {source} and {destination} differ in length")
    moved = dict(zip(axes_of(destination, input.ndim), axes_of(source, input.ndim), strict=True))
    rest = (axis for axis in range(input.ndim) if axis not in moved.values())
    return permute(input, [moved[at] if at in moved else next(rest) for at in range(input.ndim)])


def squeeze(input: Tensor, dim: Ints | None = None) -> Tensor:
    axes = range(input.ndim) if dim is None else axes_of(dim, input.ndim)
    return reshape(input, [n for axis, n in enumerate(input.shape) if n != 1 or axis not in axes])


def unsqueeze(input: Tensor, dim: int) -> Tensor:
    axis = axis_of(dim, input.ndim + 1)
    return reshape(input, (*input.shape[:axis], 1, *input.shape[axis:]))


def flatten(input: Tensor, start_dim: int = 0, end_dim: int = -1) -> Tensor:
    shape, start, stop = (
        input.shape,
        axis_of(start_dim, input.ndim),
        axis_of(end_dim, input.ndim) + 1,
    )
    if start >= stop:
        raise ShapeError(f"flatten: start_dim {start_dim} comes after end_dim {end_dim}")
    return reshape(input, (*shape[:start], math.prod(shape[start:stop]), *shape[stop:]))


def unflatten(input: Tensor, dim: int, sizes: Sequence[int]) -> Tensor:
    axis, parts = _existing_axis("unflatten", input, dim), as_ints(sizes)
    if parts.count(-1) == 1 and 0 not in parts:
        parts = with_size(parts, parts.index(-1), input.shape[axis] // -math.prod(parts))
    if not parts or math.prod(parts) != input.shape[axis]:
        raise ShapeError(f"unflatten: sizes {sizes} do not make up dim {dim} of {input.shape}")
    return reshape(input, (*input.shape[:axis], *parts, *input.shape[axis + 1 :]))


def flip(input: Tensor, dims: Ints) -> Tensor:
    axes = axes_of(dims, input.ndim)
    return cut(input, tuple(range(n)[:: -1 if a in axes else 1] for a, n in enumerate(input.shape)))


def roll(input: Tensor, shifts: Ints, dims: Ints | None = None) -> Tensor:
    moves, axes = as_ints(shifts), () if dims is None else as_ints(dims)
    if len(moves) != max(len(axes), 1):
        raise ShapeError(f"roll: shifts {shifts} and dims {dims} differ in length")
    if not axes:
        return reshape(roll(reshape(input, -1), moves, 0), input.shape)
    for shift, dim in zip(moves, axes, strict=True):
        axis = _existing_axis("roll", input, dim)
        size = input.shape[axis]
        start = -shift % max(size, 1)
        input = cat(
            [cut_axis(input, axis, part) for part in (range(start, size), range(start))], axis
        )
    return input


def rot90(input: Tensor, k: int = 1, dims: Sequence[int] = (0, 1)) -> Tensor:
    axes = axes_of(dims, input.ndim)
    if len(axes) != 2:
        raise ShapeError(f"rot90 turns in the plane of two dims, got {dims}")
    turned = flip(input, [(), axes[1:], axes, axes[:1]][k % 4])
    return transpose(turned, *axes) if k % 2 else turned


def tile(input: Tensor, dims: Ints) -> Tensor:
    rank = max(input.ndim, len(as_ints(dims)))
    copies, sizes = ((1,) * (rank - len(given)) + given for given in (as_ints(dims), input.shape))
    if min(copies, default=0) < 0:
        raise ValueError(f"tile: cannot repeat a negative number of times, got {dims}")
    pairs = list(zip(copies, sizes, strict=True))
    spaced = reshape(input, [n for size in sizes for n in (1, size)])
    return reshape(expand(spaced, [n for pair in pairs for n in pair]), [a * b for a, b in pairs])


def repeat_interleave(input: Tensor, repeats: int | Tensor, dim: int | None = None) -> Tensor:
    """A tensor of repeats is evaluated at the call, because it decides the shape."""
    if dim is None:
        input, dim = reshape(input, -1), 0
    size = input.shape[_existing_axis("repeat_interleave", input, dim)]
    counts = np.asarray(repeats)
    if counts.shape not in ((), (1,), (size,)) or counts.dtype.kind != "i" or (counts < 0).any():
        raise ShapeError(f"repeats must be one count or {size}, none negative; got {repeats}")
    return index_select(input, dim, constant(np.repeat(np.arange(size), counts), dtypes.int64))


def cat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    if any(part.shape == (0,) for part in tensors) and any(part.ndim > 1 for part in tensors):
        # Torch lets a tensor of shape (0,) join anything.
        full = next(part.shape for part in tensors if part.ndim > 1)
        empty = with_size(full, axis_of(dim, len(full)), 0)
        tensors = [reshape(x, empty) if x.shape == (0,) else x for x in promoted(*tensors)]
    return movement.cat(tensors, dim)


def stack(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    if len({part.shape for part in tensors}) != 1:
        raise ShapeError(f"stack needs tensors of one shape, got {[x.shape for x in tensors]}")
    return movement.cat([unsqueeze(part, dim) for part in tensors], dim)


def narrow(input: Tensor, dim: int, start: int | Tensor, length: int) -> Tensor:
    """A 0-d tensor `start` is not read until the result is."""
    axis = _existing_axis("narrow", input, dim)
    size = input.shape[axis]
    if isinstance(start, Tensor) and 0 <= length <= size:
        require_rank("narrow's start", start.shape, 0)
        first = where(start < 0, to(start, dtypes.int64) + size, start)
        return index_select(input, axis, first + along(range(length), 0, 1))
    begin = int(start) + size * (int(start) < 0)
    if not 0 <= begin <= begin + length <= size:
        raise ShapeError(f"narrow: {length} from {start} does not fit an axis of size {size}")
    return cut_axis(input, axis, range(begin, begin + length))


def select(input: Tensor, dim: int, index: int) -> Tensor:
    return input[(slice(None),) * _existing_axis("select", input, dim) + (index,)]


def unbind(input: Tensor, dim: int = 0) -> tuple[Tensor, ...]:
    axis = _existing_axis("unbind", input, dim)
    return tuple(select(input, axis, index) for index in range(input.shape[axis]))


def split(tensor: Tensor, split_size_or_sections: Ints, dim: int = 0) -> tuple[Tensor, ...]:
    axis, sections = _existing_axis("split", tensor, dim), split_size_or_sections
    size = tensor.shape[axis]
    if isinstance(sections, int):
        if sections < (size > 0):
            raise ValueError(f"split: the size of a part must be positive, got {sections}")
        sections = [min(sections, size - at) for at in range(0, size, sections or 1)] or [0]
    if sum(sections) != size or min(sections, default=0) < 0:
        raise ShapeError(f"split: sizes {sections} do not add up to {size}")
    ends = zip(accumulate(sections), sections, strict=True)
    return tuple(cut_axis(tensor, axis, range(end - length, end)) for end, length in ends)


def chunk(input: Tensor, chunks: int, dim: int = 0) -> tuple[Tensor, ...]:
    size = input.shape[_existing_axis("chunk", input, dim)]
    if chunks < 1:
        raise ValueError(f"chunk: chunks must be positive, got {chunks}")
    return split(input, -(-size // chunks) if size else [0] * chunks, dim)


def pixel_shuffle(input: Tensor, upscale_factor: int) -> Tensor:
    r = upscale_factor
    if input.ndim < 3 or r < 1 or input.shape[-3] % (r * r):
        raise ShapeError(f"pixel_shuffle: the channels of {input.shape} do not divide by {r}**2")
    *lead, channels, height, width = input.shape
    blocks = reshape(input, (*lead, channels // (r * r), r, r, height, width))
    shape = (*lead, channels // (r * r), height * r, width * r)
    return reshape(movedim(blocks, (-4, -3), (-3, -1)), shape)


def pixel_unshuffle(input: Tensor, downscale_factor: int) -> Tensor:
    r = downscale_factor
    if input.ndim < 3 or r < 1 or input.shape[-2] % r or input.shape[-1] % r:
        raise ShapeError(f"pixel_unshuffle: the image in {input.shape} does not divide by {r}")
    *lead, channels, height, width = input.shape
    blocks = reshape(input, (*lead, channels, height // r, r, width // r, r))
    shape = (*lead, channels * r * r, height // r, width // r)
    return reshape(movedim(blocks, (-3, -1), (-4, -3)), shape)

"""Images to columns of patches, and back."""

import math

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.padding import pad_axes
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.movement import pick, reshape, scatter_sum
from harness.engine.shapes import Ints, Shape, per_axis, require_rank

__all__ = ["fold", "unfold"]


def _table(padded: Shape, kernel_size: Ints, dilation: Ints, stride: Ints) -> Tensor:
    """[tap, patch]: flat positions in the padded image."""
    kernel, steps = per_axis("kernel_size", kernel_size, 2, 1), per_axis("dilation", dilation, 2, 1)
    axes = zip(padded, kernel, steps, per_axis("stride", stride, 2, 1), strict=True)
    rows, columns = (
        np.arange(taps)[:, None] * step + np.arange(0, size - step * (taps - 1), hop)
        for size, taps, step, hop in axes
    )
    if not rows.size or not columns.size:
        raise ShapeError(f"kernel {kernel} with dilation {steps} exceeds the padded image {padded}")
    table = rows[:, None, :, None] * padded[1] + columns[:, None, :]
    return constant(table.reshape(math.prod(kernel), -1), dtypes.int64)


def unfold(
    input: Tensor, kernel_size: Ints, dilation: Ints = 1, padding: Ints = 0, stride: Ints = 1
) -> Tensor:
    require_rank("unfold", input.shape, 3, 4)
    x = pad_axes(input, [(side, side) for side in per_axis("padding", padding, 2, 0)])
    table = _table(x.shape[-2:], kernel_size, dilation, stride)
    images = reshape(x, (math.prod(x.shape[:-2]), math.prod(x.shape[-2:])))
    shape = (*x.shape[:-3], x.shape[-3] * len(table), table.shape[1])
    return reshape(pick(images, reshape(table, (1, -1)), 1), shape)


def fold(
    input: Tensor,
    output_size: Ints,
    kernel_size: Ints,
    dilation: Ints = 1,
    padding: Ints = 0,
    stride: Ints = 1,
) -> Tensor:
    """The transpose of `unfold`: where patches overlap, their values add."""
    require_rank("fold", input.shape, 2, 3)
    sides, sizes = per_axis("padding", padding, 2, 0), per_axis("output_size", output_size, 2, 0)
    padded = tuple(size + 2 * side for size, side in zip(sizes, sides, strict=True))
    table = _table(padded, kernel_size, dilation, stride)
    taps, patches = table.shape
    if input.shape[-2] % taps or input.shape[-1] != patches:
        raise ShapeError(f"fold: {input.shape} does not end in (channels * {taps}, {patches})")
    columns = reshape(input, (-1, table.numel()))
    images = scatter_sum(columns, reshape(table, (1, -1)), 1, math.prod(padded))
    shape = (*input.shape[:-2], input.shape[-2] // taps, *padded)
    return pad_axes(reshape(images, shape), [(-side, -side) for side in sides])

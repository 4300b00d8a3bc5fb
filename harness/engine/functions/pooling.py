"""Pooling. Each axis is described by a table of the positions that each window reads."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from harness.engine import dtypes
from harness.engine.dtypes import Array
from harness.engine.errors import ShapeError
from harness.engine.functions.arithmetic import div
from harness.engine.functions.indexing import read_table
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.elementwise import where
from harness.engine.primitives.movement import pick, reshape
from harness.engine.primitives.positions import window_argmax
from harness.engine.promotion import rounded_once
from harness.engine.shapes import Ints, per_axis, require_rank

__all__ = [
    "adaptive_avg_pool1d", "adaptive_avg_pool2d", "adaptive_avg_pool3d", "adaptive_max_pool1d",
    "adaptive_max_pool2d", "adaptive_max_pool3d", "avg_pool1d", "avg_pool2d", "avg_pool3d",
    "max_pool1d", "max_pool2d", "max_pool3d",
]  # fmt: skip

OutputSize: TypeAlias = int | Sequence[int | None]


class _Windows(NamedTuple):
    """Arrays of [window, tap] for one axis."""

    positions: Array
    inside: Array
    inside_padding: Array


def _spatial(name: str, input: Tensor, rank: int) -> tuple[int, ...]:
    require_rank(name, input.shape, rank + 1, rank + 2)
    if not all(input.shape[-rank:]):
        raise ShapeError(f"{name}: input {input.shape} has an empty spatial axis")
    return input.shape[-rank:]


def _sliding(
    sizes: Sequence[int],
    kernel: Ints,
    stride: Ints | None,
    padding: Ints,
    dilation: Ints,
    ceil: bool,
) -> list[_Windows]:
    rank, tables = len(sizes), []
    for size, taps, hop, side, step in zip(
        sizes,
        per_axis("kernel_size", kernel, rank, 1),
        per_axis("stride", kernel if stride in (None, (), []) else stride or 0, rank, 1),
        per_axis("padding", padding, rank, 0),
        per_axis("dilation", dilation, rank, 1),
        strict=True,
    ):
        if side > taps // 2:
            raise ValueError(f"padding {padding} is more than half of kernel_size {kernel}")
        count = (size + 2 * side - step * (taps - 1) - 1 + (hop - 1) * ceil) // hop + 1
        if ceil and (count - 1) * hop >= size + side:
            count -= 1
        if count < 1:
            raise ShapeError(f"kernel_size {kernel} is larger than the padded input {sizes}")
        positions = np.arange(count)[:, None] * hop - side + np.arange(taps) * step
        inside = (positions >= 0) & (positions < size)
        tables.append(_Windows(positions, inside, positions < size + side))
    return tables


def _adaptive(sizes: Sequence[int], output_size: OutputSize) -> list[_Windows]:
    counts = [output_size] * len(sizes) if isinstance(output_size, int) else output_size
    if len(counts) != len(sizes) or any(count is not None and count < 0 for count in counts):
        raise ShapeError(f"output_size takes {len(sizes)} sizes, none negative; got {output_size}")
    tables = []
    for size, wanted in zip(sizes, counts, strict=True):
        count = size if wanted is None else wanted
        windows = np.arange(count)[:, None]
        starts, stops = windows * size // max(count, 1), -(-(windows + 1) * size // max(count, 1))
        positions = starts + np.arange((stops - starts).max(initial=1))
        tables.append(_Windows(positions, positions < stops, positions < stops))
    return tables


def _maximum(input: Tensor, axes: list[_Windows], return_indices: bool) -> Any:
    rank = len(axes)
    lead, sizes = input.shape[:-rank], input.shape[-rank:]
    table = np.zeros((1, 1), dtypes.int64)
    for size, (positions, inside, _) in zip(sizes, axes, strict=True):
        # A tap outside repeats the nearest one inside, which cannot change the winner.
        first = positions.min(1, where=inside, initial=size - 1, keepdims=True)
        last = positions.max(1, where=inside, initial=0, keepdims=True)
        joined = table[:, None, :, None] * size + np.clip(positions, first, last)[:, None]
        table = joined.reshape(len(table) * len(positions), table.shape[1] * positions.shape[1])
    flat = reshape(input, (*lead, math.prod(sizes)))
    shape = (*lead, *(len(axis.positions) for axis in axes))
    indices = window_argmax(flat, table)
    values = reshape(pick(flat, indices, len(lead)), shape)
    reached = reduce(np.multiply.outer, [axis.inside.any(1) for axis in axes])
    if not reached.all():
        values = where(constant(reached, dtypes.bool_), values, dtypes.lowest(input.dtype))
    return (values, reshape(indices, shape)) if return_indices else values


@rounded_once
def _average(
    input: Tensor, axes: list[_Windows], with_padding: bool, divisor: int | None
) -> Tensor:
    if divisor == 0:
        raise ValueError("divisor_override cannot be 0")
    for axis, (positions, inside, _) in enumerate(axes, input.ndim - len(axes)):
        taps = read_table(input, axis, positions * inside)
        if not inside.all():
            mask = inside.reshape(*inside.shape, *[1] * (input.ndim - axis - 1))
            taps = where(constant(mask, dtypes.bool_), taps, 0)
        input = taps.sum(axis + 1)
    counts = [(axis.inside_padding if with_padding else axis.inside).sum(1) for axis in axes]
    divisors = constant(divisor or reduce(np.multiply.outer, counts), input.dtype)
    return div(input, divisors, None if input.is_floating_point() else "trunc")


def adaptive_average(input: Tensor, rank: int, output_size: OutputSize) -> Tensor:
    sizes = _spatial(f"adaptive_avg_pool{rank}d", input, rank)
    return _average(input, _adaptive(sizes, output_size), False, None)


def _family(rank: int) -> list[Callable[..., Any]]:
    def max_pool(
        input: Tensor,
        kernel_size: Ints,
        stride: Ints | None = None,
        padding: Ints = 0,
        dilation: Ints = 1,
        ceil_mode: bool = False,
        return_indices: bool = False,
    ) -> Any:
        sizes = _spatial(max_pool.__name__, input, rank)
        axes = _sliding(sizes, kernel_size, stride, padding, dilation, ceil_mode)
        return _maximum(input, axes, return_indices)

    def avg_pool(
        input: Tensor,
        kernel_size: Ints,
        stride: Ints | None = None,
        padding: Ints = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: int | None = None,
    ) -> Tensor:
        sizes = _spatial(avg_pool.__name__, input, rank)
        axes = _sliding(sizes, kernel_size, stride, padding, 1, ceil_mode)
        return _average(input, axes, count_include_pad, divisor_override)

    def adaptive_max_pool(
        input: Tensor, output_size: OutputSize, return_indices: bool = False
    ) -> Any:
        sizes = _spatial(adaptive_max_pool.__name__, input, rank)
        return _maximum(input, _adaptive(sizes, output_size), return_indices)

    def adaptive_avg_pool(input: Tensor, output_size: OutputSize) -> Tensor:
        return adaptive_average(input, rank, output_size)

    family: list[Callable[..., Any]] = [max_pool, avg_pool, adaptive_max_pool, adaptive_avg_pool]
    for function in family:
        function.__name__ = function.__qualname__ = f"{function.__name__}{rank}d"
    return family


max_pool1d, avg_pool1d, adaptive_max_pool1d, adaptive_avg_pool1d = _family(1)
max_pool2d, avg_pool2d, adaptive_max_pool2d, adaptive_avg_pool2d = _family(2)
max_pool3d, avg_pool3d, adaptive_max_pool3d, adaptive_avg_pool3d = _family(3)

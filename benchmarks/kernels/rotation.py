"""Rotary embedding of (batch, heads, length, width), from tables or from integer positions."""

from typing import Any

import torch
from torch import Tensor
from torch.autograd.function import once_differentiable

from benchmarks.kernels.kernel import (
    Kernel,
    empty,
    maker,
    normal,
    require,
    require_one_dtype,
    tiles,
)

TILE = 64
MAX_HEADS = 4
BASE = 10000.0


def check_input(x: Tensor) -> None:
    require(x.ndim == 4, "the input must have shape (batch, heads, length, width)")
    require(x.shape[-1] > 0 and x.shape[-1] % 2 == 0, "the width must be even and positive")


def rotate(x: Tensor, cos: Tensor, sin: Tensor, bug: str) -> Tensor:
    out = empty(x)
    heads = slice(MAX_HEADS if bug == "heads_capped" else None)
    for t in tiles(x.shape[2], TILE):
        read = slice(t.stop - t.start) if bug == "table_restarts_each_tile" else t
        first, second = x[:, heads, t].float().chunk(2, -1)
        cos1, cos2 = cos[..., read, :].float().chunk(2, -1)
        sin1, sin2 = sin[..., read, :].float().chunk(2, -1)
        halves = first * cos1 - second * sin1, second * cos2 + first * sin2
        out[:, heads, t] = torch.cat(halves, -1)
    return out


def angles(positions: Tensor, width: int, base: float) -> Tensor:
    frequencies = 1.0 / base ** (torch.arange(0, width, 2).float() / width)
    half = positions.float()[..., None] * frequencies
    return torch.cat((half, half), -1)


class RopeTables(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, x: Tensor, cos: Tensor, sin: Tensor, bug: str, cache: dict[Any, Any]
    ) -> Tensor:
        require_one_dtype(x, cos, sin)
        check_input(x)
        require(cos.shape == sin.shape == x.shape[2:], "the tables must have shape (length, width)")
        require(not any(ctx.needs_input_grad[1:3]), "the tables cannot be given gradients")
        ctx.save_for_backward(cos, sin)
        ctx.bug = bug
        return rotate(x, cos, sin, bug)

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        cos, sin = ctx.saved_tensors
        # The transpose swaps the halves of the sines, which only the usual tables have equal.
        if ctx.bug != "backward_assumes_equal_halves":
            sin = sin.roll(sin.shape[-1] // 2, -1)
        if ctx.bug != "backward_rotates_forward":
            sin = -sin
        return rotate(grad, cos, sin, ctx.bug), None, None, None, None


class RopePositions(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, x: Tensor, positions: Tensor, base: float, bug: str, cache: dict[Any, Any]
    ) -> Tensor:
        require_one_dtype(x)
        check_input(x)
        require(not positions.is_floating_point(), "the positions must be integers")
        require(positions.shape == x.shape[::2], "the positions must have shape (batch, length)")
        if bug == "half_positions":
            positions = positions.to(x.dtype)
        if bug == "first_row_of_positions":
            positions = positions[:1]
        theta = angles(positions, x.shape[-1], BASE if bug == "base_ignored" else base)[:, None]
        if bug == "angles_cached_by_shape":
            theta = cache.setdefault((theta.shape, base), theta)
        ctx.save_for_backward(theta)
        return rotate(x, theta.cos(), theta.sin(), bug)

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        (theta,) = ctx.saved_tensors
        return rotate(grad, theta.cos(), -theta.sin(), ""), None, None, None, None


def rope_tables(x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    first, second = x.chunk(2, -1)
    return x * cos + torch.cat((-second, first), -1) * sin


def rope_positions(x: Tensor, positions: Tensor, base: float) -> Tensor:
    theta = angles(positions, x.shape[-1], base)[:, None]
    return rope_tables(x.float(), theta.cos(), theta.sin()).to(x.dtype)


def with_tables(batch: int, heads: int, length: int, width: int) -> tuple[Any, ...]:
    theta = angles(torch.arange(length), width, BASE)
    return normal(batch, heads, length, width, seed=0), theta.cos(), theta.sin()


def with_positions(starts: list[int], heads: int, length: int, width: int) -> tuple[Any, ...]:
    positions = torch.tensor(starts)[:, None] + torch.arange(length)
    return normal(len(starts), heads, length, width, seed=0), positions, BASE


KERNELS = [
    Kernel(
        name="rope_tables",
        make=maker(RopeTables),
        reference=rope_tables,
        example=lambda: with_tables(2, 3, 10, 16),
        larger=lambda: with_tables(2, 8, 128, 64),
        bugs={
            "heads_capped": "float32",
            "table_restarts_each_tile": "float32",
            "backward_assumes_equal_halves": "float32",
            "backward_rotates_forward": "float32",
        },
    ),
    Kernel(
        name="rope_positions",
        make=maker(RopePositions),
        reference=rope_positions,
        example=lambda: with_positions([0, 0], 3, 10, 16),
        larger=lambda: with_positions([0, 16], 4, 512, 64),
        bugs={
            "half_positions": "bfloat16",
            "first_row_of_positions": "float32",
            "base_ignored": "float32",
            "angles_cached_by_shape": "float32",
        },
    ),
]

"""RMS norm in Triton, forward and backward. One program takes one row, a block at a time."""

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

BLOCK = 256


@triton.jit
def _forward(
    x: Any,
    weight: Any,
    y: Any,
    rstds: Any,
    row_stride: Any,
    width: Any,
    eps: Any,
    BLOCK: tl.constexpr,
) -> None:
    row = tl.program_id(0)
    squares = tl.zeros([BLOCK], tl.float32)
    for start in range(0, width, BLOCK):
        at = start + tl.arange(0, BLOCK)
        values = tl.load(x + row * row_stride + at, at < width, 0.0).to(tl.float32)
        squares += values * values
    rstd = tl.math.rsqrt(tl.sum(squares) / width + eps)
    tl.store(rstds + row, rstd)
    for start in range(0, width, BLOCK):
        at = start + tl.arange(0, BLOCK)
        values = tl.load(x + row * row_stride + at, at < width).to(tl.float32)
        gains = tl.load(weight + at, at < width).to(tl.float32)
        tl.store(y + row * width + at, values * rstd * gains, at < width)


@triton.jit
def _backward(
    dy: Any,
    x: Any,
    weight: Any,
    rstds: Any,
    dx: Any,
    parts: Any,
    row_stride: Any,
    width: Any,
    BLOCK: tl.constexpr,
) -> None:
    row = tl.program_id(0)
    rstd = tl.load(rstds + row)
    dots = tl.zeros([BLOCK], tl.float32)
    for start in range(0, width, BLOCK):
        at = start + tl.arange(0, BLOCK)
        unit = tl.load(x + row * row_stride + at, at < width, 0.0).to(tl.float32) * rstd
        seed = tl.load(dy + row * width + at, at < width, 0.0).to(tl.float32)
        dots += unit * seed * tl.load(weight + at, at < width, 0.0).to(tl.float32)
        tl.store(parts + row * width + at, unit * seed, at < width)
    mean_dot = tl.sum(dots) / width
    for start in range(0, width, BLOCK):
        at = start + tl.arange(0, BLOCK)
        unit = tl.load(x + row * row_stride + at, at < width).to(tl.float32) * rstd
        seed = tl.load(dy + row * width + at, at < width).to(tl.float32)
        gains = tl.load(weight + at, at < width).to(tl.float32)
        tl.store(dx + row * width + at, (seed * gains - unit * mean_dot) * rstd, at < width)


class RMSNorm(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, eps: float) -> Tensor:
        rows, width = x.shape
        y, rstds = x.new_empty(x.shape), x.new_empty(rows, dtype=torch.float32)
        _forward[rows,](x, weight, y, rstds, x.stride(0), width, eps, BLOCK)
        ctx.save_for_backward(x, weight, rstds)
        return y

    @staticmethod
    def backward(ctx: Any, dy: Tensor) -> tuple[Tensor, Tensor, None]:
        x, weight, rstds = ctx.saved_tensors
        rows, width = x.shape
        dx, parts = x.new_empty(x.shape), x.new_empty(x.shape, dtype=torch.float32)
        _backward[rows,](dy.contiguous(), x, weight, rstds, dx, parts, x.stride(0), width, BLOCK)
        return dx, parts.sum(0).to(weight.dtype), None


def rms_norm(x: Tensor, weight: Tensor, eps: float) -> Any:
    return RMSNorm.apply(x if x.stride(1) == 1 else x.contiguous(), weight.contiguous(), eps)


def careless_rms_norm(x: Tensor, weight: Tensor, eps: float) -> Any:
    """Wrong: the kernels take the stride of the rows, but assume that each row is dense."""
    return RMSNorm.apply(x, weight.contiguous(), eps)

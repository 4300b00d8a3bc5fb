"""RMS norm and layer norm over the last axis, one tile of columns at a time."""

import math
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.autograd.function import once_differentiable

from benchmarks.kernels.kernel import (
    Kernel,
    accumulator,
    empty,
    ignoring_strides,
    maker,
    normal,
    require,
    require_one_dtype,
    tiles,
)

TILE = 64
ROW_TILE = 32
MAX_ROWS = 128
MAX_WIDTH = 512


def as_rows(x: Tensor) -> Tensor:
    return x.reshape(math.prod(x.shape[:-1]), x.shape[-1])


def check_operands(x: Tensor, *parameters: Tensor) -> None:
    require_one_dtype(x, *parameters)
    require(x.ndim > 0 and x.shape[-1] > 0, "the input needs a last axis that is not empty")
    require(all(p.shape == x.shape[-1:] for p in parameters), "parameters must have shape (width,)")


class RmsNorm(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, x: Tensor, weight: Tensor, eps: float, bug: str, cache: dict[Any, Any]
    ) -> Tensor:
        check_operands(x, weight)
        rows, width = as_rows(x), x.shape[-1]
        if bug == "eps_ignored":
            eps = 1e-6
        if bug == "stale_weight":
            # The entry keeps the weight alive, so only an update in place makes the copy stale.
            weight = cache.setdefault(id(weight), (weight, weight.clone()))[1]
        columns = tiles(width, TILE)
        if bug == "dropped_tail":
            columns = columns[: max(1, width // TILE)]
        squares = accumulator(len(rows), 1)
        for c in columns:
            block = rows[:, c] if bug == "half_squares" else rows[:, c].float()
            squares += (block * block).float().sum(1, keepdim=True)
        rstd = torch.rsqrt(squares / width + eps)
        out = empty(x)
        for c in tiles(width, TILE):
            as_rows(out)[:, c] = rows[:, c].float() * rstd * weight[c].float()
        ctx.save_for_backward(x, weight, rstd)
        ctx.bug = bug
        return out

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        x, weight, rstd = ctx.saved_tensors
        if ctx.bug == "cotangent_assumed_contiguous":
            grad = ignoring_strides(grad)
        rows, dy, width = as_rows(x), as_rows(grad), x.shape[-1]
        dot = accumulator(len(rows), 1)
        for c in tiles(width, TILE):
            unit = rows[:, c].float() * rstd
            part = (dy[:, c].float() * weight[c].float() * unit).sum(1, keepdim=True)
            dot = part if ctx.bug == "backward_keeps_last_tile" else dot + part
        summed = MAX_ROWS if ctx.bug == "rows_capped" else len(rows)
        dx, dweight = empty(x), empty(weight)
        for c in tiles(width, TILE):
            unit, block = rows[:, c].float() * rstd, dy[:, c].float()
            as_rows(dx)[:, c] = (block * weight[c].float() - unit * dot / width) * rstd
            dweight[c] = (block * unit)[:summed].sum(0)
        return dx, dweight, None, None, None


class LayerNorm(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        x: Tensor,
        weight: Tensor,
        bias: Tensor,
        eps: float,
        bug: str,
        cache: dict[Any, Any],
    ) -> Tensor:
        check_operands(x, weight, bias)
        rows = as_rows(x)
        width = min(x.shape[-1], MAX_WIDTH) if bug == "width_capped" else x.shape[-1]
        mean = accumulator(len(rows), 1)
        # The second round takes out the rounding of the first, which a constant row would magnify.
        for _ in range(2):
            total = accumulator(len(rows), 1)
            for c in tiles(width, TILE):
                total += (rows[:, c].float() - mean).sum(1, keepdim=True)
            mean += total / width
        squares = accumulator(len(rows), 1)
        for c in tiles(width, TILE):
            block = rows[:, c].float()
            if bug == "unmasked_tail":
                block = F.pad(block, (0, TILE - block.shape[1]))
            if bug != "one_pass_variance":
                block = block - mean
            squares += block.square().sum(1, keepdim=True)
        variance = squares / width
        if bug == "one_pass_variance":
            variance = (variance - mean.square()).clamp(min=0)
        rstd = torch.rsqrt(variance + eps)
        if bug == "static_statistics":
            rstd = cache.setdefault(len(rows), empty(rstd)).copy_(rstd)
        out = empty(x)
        for c in tiles(x.shape[-1], TILE):
            unit = (rows[:, c].float() - mean) * rstd
            as_rows(out)[:, c] = unit * weight[c].float() + bias[c].float()
        ctx.save_for_backward(x, weight)
        # Kept outside autograd's version check, which a raw pointer would also get past.
        ctx.mean, ctx.rstd, ctx.bug = mean, rstd, bug
        return out

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        x, weight = ctx.saved_tensors
        rows, dy, width = as_rows(x), as_rows(grad), x.shape[-1]
        dot, total = accumulator(len(rows), 1), accumulator(len(rows), 1)
        for c in tiles(width, TILE):
            unit = (rows[:, c].float() - ctx.mean) * ctx.rstd
            scaled = dy[:, c].float() * weight[c].float()
            dot += (scaled * unit).sum(1, keepdim=True)
            total += scaled.sum(1, keepdim=True)
        dx = empty(x)
        for c in tiles(width, TILE):
            unit = (rows[:, c].float() - ctx.mean) * ctx.rstd
            scaled = dy[:, c].float() * weight[c].float()
            as_rows(dx)[:, c] = (scaled - (unit * dot + total) / width) * ctx.rstd
        kept = x.dtype if ctx.bug == "half_partial_sums" else torch.float32
        dweight, dbias = torch.zeros(width, dtype=kept), torch.zeros(width, dtype=kept)
        _, for_weight, for_bias = ctx.needs_input_grad[:3]
        if for_weight or (for_bias and ctx.bug != "bias_gradient_needs_weight"):
            for r in tiles(len(rows), ROW_TILE):
                unit = (rows[r].float() - ctx.mean[r]) * ctx.rstd[r]
                dweight += (dy[r].float() * unit).sum(0)
                dbias += dy[r].float().sum(0)
        return dx, dweight.to(x.dtype), dbias.to(x.dtype), None, None, None


def rms_norm(x: Tensor, weight: Tensor, eps: float) -> Tensor:
    wide = x.float()
    return weight * (wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + eps)).to(x.dtype)


def layer_norm(x: Tensor, weight: Tensor, bias: Tensor, eps: float) -> Tensor:
    return F.layer_norm(x, x.shape[-1:], weight, bias, eps)


def operands(*shape: int) -> tuple[Tensor, Tensor]:
    return normal(*shape, seed=0), normal(shape[-1], seed=1, mean=1.0, std=0.2)


KERNELS = [
    Kernel(
        name="rms_norm",
        make=maker(RmsNorm),
        reference=rms_norm,
        example=lambda: (*operands(2, 5, 64), 1e-6),
        larger=lambda: (*operands(4, 64, 1024), 1e-6),
        bugs={
            "dropped_tail": "float32",
            "eps_ignored": "float32",
            "half_squares": "float16",
            "stale_weight": "float32",
            "cotangent_assumed_contiguous": "float32",
            "backward_keeps_last_tile": "float32",
            "rows_capped": "float32",
        },
    ),
    Kernel(
        name="layer_norm",
        make=maker(LayerNorm),
        reference=layer_norm,
        example=lambda: (*operands(6, 64), normal(64, seed=2), 1e-5),
        larger=lambda: (*operands(128, 1024), normal(1024, seed=2), 1e-5),
        bugs={
            "width_capped": "float32",
            "unmasked_tail": "float32",
            "one_pass_variance": "float32",
            "static_statistics": "float32",
            "half_partial_sums": "bfloat16",
            "bias_gradient_needs_weight": "float32",
        },
    ),
]

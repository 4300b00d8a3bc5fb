"""SwiGLU and GeGLU: an activation of one operand times the other, a tile of columns at a time."""

import math
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.autograd.function import once_differentiable

from benchmarks.kernels.kernel import (
    Kernel,
    empty,
    ignoring_strides,
    maker,
    normal,
    require,
    require_one_dtype,
    tiles,
)

TILE = 128
MAX_TILES = 8


def check_operands(gate: Tensor, up: Tensor) -> None:
    require_one_dtype(gate, up)
    require(gate.ndim > 0 and gate.shape == up.shape, "the operands need one shape, with an axis")


def sigmoid(x: Tensor, bug: str) -> Tensor:
    return x.exp() / (1 + x.exp()) if bug == "exp_overflows" else torch.sigmoid(x)


def normal_cdf(x: Tensor, bug: str) -> Tensor:
    if bug == "tanh_approximation":
        return 0.5 * (1 + torch.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))
    return 0.5 * torch.erfc(-x / math.sqrt(2))


class SwiGlu(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, gate: Tensor, up: Tensor, bug: str, cache: dict[Any, Any]) -> Tensor:
        check_operands(gate, up)
        if bug == "operands_assumed_contiguous":
            gate, up = ignoring_strides(gate), ignoring_strides(up)
        out, columns = empty(gate), tiles(gate.shape[-1], TILE)
        for c in columns[:MAX_TILES] if bug == "grid_capped" else columns:
            x = gate[..., c].float()
            out[..., c] = x * sigmoid(x, bug) * up[..., c].float()
        ctx.save_for_backward(gate, up)
        ctx.bug = bug
        return out

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        gate, up = ctx.saved_tensors
        dgate, dup = empty(gate), empty(up)
        if ctx.bug == "overwrites_cotangent":
            # Writing through `.data` leaves the version counter alone, as a GPU kernel does.
            dup = grad.contiguous().data
        for c in tiles(gate.shape[-1], TILE):
            x, dy = gate[..., c].float(), grad[..., c].float()
            read = slice(c.stop - c.start) if ctx.bug == "backward_misses_offset" else c
            s = sigmoid(x, ctx.bug)
            dgate[..., c] = dy * up[..., read].float() * (s * (1 + x * (1 - s)))
            dup[..., c] = dy * (x * s)
        return dgate, dup, None, None


class GeGlu(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, gate: Tensor, up: Tensor, bug: str, cache: dict[Any, Any]) -> Tensor:
        check_operands(gate, up)
        out, columns = empty(gate), tiles(gate.shape[-1], TILE)
        if bug == "unwritten_tail":
            columns = columns[: max(1, gate.shape[-1] // TILE)]
        for c in columns:
            x = gate[..., c].float()
            out[..., c] = x * normal_cdf(x, bug) * up[..., c].float()
        ctx.save_for_backward(gate, up)
        ctx.bug = bug
        return out

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        gate, up = ctx.saved_tensors
        dgate = empty(gate)
        dup = up.contiguous().data if ctx.bug == "overwrites_input" else empty(up)
        for c in tiles(gate.shape[-1], TILE):
            x, dy = gate[..., c].float(), grad[..., c].float()
            cdf, density = normal_cdf(x, ctx.bug), torch.exp(-x * x / 2) / math.sqrt(2 * math.pi)
            dgate[..., c] = dy * up[..., c].float() * (cdf + x * density)
            dup[..., c] = dy * (x * cdf)
        return dgate, dup, None, None


def swiglu(gate: Tensor, up: Tensor) -> Tensor:
    return F.silu(gate) * up


def geglu(gate: Tensor, up: Tensor) -> Tensor:
    return (F.gelu(gate.float()) * up.float()).to(gate.dtype)


def operands(*shape: int) -> tuple[Tensor, Tensor]:
    return normal(*shape, seed=0), normal(*shape, seed=1)


KERNELS = [
    Kernel(
        name="swiglu",
        make=maker(SwiGlu),
        reference=swiglu,
        example=lambda: operands(2, 5, 48),
        larger=lambda: operands(2, 32, 2048),
        bugs={
            "operands_assumed_contiguous": "float32",
            "grid_capped": "float32",
            "exp_overflows": "float32",
            "overwrites_cotangent": "float32",
            "backward_misses_offset": "float32",
        },
    ),
    Kernel(
        name="geglu",
        make=maker(GeGlu),
        reference=geglu,
        example=lambda: operands(6, 32),
        larger=lambda: operands(64, 1024),
        bugs={
            "tanh_approximation": "float32",
            "unwritten_tail": "float32",
            "overwrites_input": "float32",
        },
    ),
]

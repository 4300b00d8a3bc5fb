"""Grouped causal attention over (batch, heads, length, width), with an online softmax."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.autograd.function import once_differentiable

from benchmarks.kernels.kernel import (
    Kernel,
    accumulator,
    maker,
    normal,
    require,
    require_one_dtype,
    tiles,
)

TILE = 64


def check_operands(q: Tensor, k: Tensor, v: Tensor) -> None:
    require_one_dtype(q, k, v)
    require(q.ndim == k.ndim == v.ndim == 4, "operands must be (batch, heads, length, width)")
    require(k.shape[:3] == v.shape[:3], "keys and values must agree in batch, heads and length")
    require(q.shape[::3] == k.shape[::3], "queries and keys must agree in batch and width")
    require(0 not in k.shape[1:], "the keys must have heads, a length and a width")
    require(q.shape[1] % k.shape[1] == 0, "the key heads must divide the query heads")


def key_heads(q: Tensor, k: Tensor, bug: str) -> Tensor:
    heads = torch.arange(q.shape[1])
    return heads % k.shape[1] if bug == "heads_interleaved" else heads // (q.shape[1] // k.shape[1])


def scores(q: Tensor, k: Tensor, r: slice, c: slice, scale: float, bug: str) -> Tensor:
    """Score the tile of queries at rows `r` against the tile of keys at columns `c`."""
    rows, columns = torch.arange(r.start, r.stop), torch.arange(c.start, c.stop)
    if bug == "mask_misses_offset":
        rows, columns = rows - r.start, columns - c.start
    block, future = q @ k.mT * scale, columns > rows[:, None]
    return block - 1e4 * future if bug == "finite_mask" else block.masked_fill(future, -torch.inf)


class Attention(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, q: Tensor, k: Tensor, v: Tensor, scale: float, bug: str, cache: dict[Any, Any]
    ) -> Tensor:
        check_operands(q, k, v)
        if bug == "scale_ignored":
            scale = q.shape[-1] ** -0.5
        heads = key_heads(q, k, bug)
        out = torch.empty(*q.shape[:3], v.shape[-1], dtype=q.dtype)
        lse = torch.empty(*q.shape[:3], 1, dtype=q.dtype if bug == "half_lse" else torch.float32)
        for r in tiles(q.shape[2], TILE):
            queries = q[:, :, r].float()
            total, result = accumulator(*queries.shape[:3], 1), accumulator(*out[:, :, r].shape)
            peak = torch.full_like(total, 0.0 if bug == "max_starts_at_zero" else -torch.inf)
            for c in tiles(min(r.stop, k.shape[2]), TILE):
                block = scores(queries, k[:, heads, c].float(), r, c, scale, bug)
                higher = torch.maximum(peak, block.amax(-1, keepdim=True))
                p, shrink = torch.exp(block - higher), torch.exp(peak - higher)
                total, peak = total * shrink + p.sum(-1, keepdim=True), higher
                if bug != "missing_rescale":
                    result *= shrink
                # Tensor cores take their operands in the input dtype and add in float32.
                result += p.to(q.dtype).float() @ v[:, heads, c].float()
            out[:, :, r], lse[:, :, r] = result / total, peak + total.log()
        ctx.save_for_backward(q, k, v, out, lse)
        ctx.scale, ctx.bug = scale, bug
        return out

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        q, k, v, out, lse = ctx.saved_tensors
        heads = key_heads(q, k, ctx.bug)
        dq, dk, dv = accumulator(*q.shape), accumulator(*k.shape), accumulator(*v.shape)
        for r in tiles(q.shape[2], TILE):
            queries, dy = q[:, :, r].float(), grad[:, :, r].float()
            delta = (dy * out[:, :, r].float()).sum(-1, keepdim=True)
            for c in tiles(min(r.stop, k.shape[2]), TILE):
                keys, values = k[:, heads, c].float(), v[:, heads, c].float()
                p = torch.exp(scores(queries, keys, r, c, ctx.scale, ctx.bug) - lse[:, :, r])
                ds = p * (dy @ values.mT - delta) * ctx.scale
                dq[:, :, r] += ds @ keys
                if ctx.bug == "key_gradient_stored_not_added":
                    dk[:, :, c] = 0
                dk[:, :, c].index_add_(1, heads, ds.mT @ queries)
                dv[:, :, c].index_add_(1, heads, p.to(q.dtype).float().mT @ dy)
        return dq.to(q.dtype), dk.to(q.dtype), dv.to(q.dtype), None, None, None


def attention(q: Tensor, k: Tensor, v: Tensor, scale: float) -> Tensor:
    return F.scaled_dot_product_attention(q, k, v, is_causal=True, scale=scale, enable_gqa=True)


def operands(batch: int, heads: int, groups: int, length: int, width: int) -> tuple[Any, ...]:
    k, v = (normal(batch, groups, length, width, seed=seed) for seed in (1, 2))
    return normal(batch, heads, length, width, seed=0), k, v, width**-0.5


KERNELS = [
    Kernel(
        name="attention",
        make=maker(Attention),
        reference=attention,
        example=lambda: operands(2, 4, 2, 12, 16),
        larger=lambda: operands(2, 8, 2, 256, 64),
        bugs={
            "heads_interleaved": "float32",
            "mask_misses_offset": "float32",
            "finite_mask": "float32",
            "scale_ignored": "float32",
            "max_starts_at_zero": "float32",
            "missing_rescale": "float32",
            "half_lse": "bfloat16",
            "key_gradient_stored_not_added": "float32",
        },
    ),
]

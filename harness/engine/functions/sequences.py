"""Attention and recurrent cells."""

import math
from collections.abc import Sequence

import numpy as np

from harness.engine import dtypes
from harness.engine.errors import ShapeError
from harness.engine.functions.activations import softmax
from harness.engine.functions.layout import chunk, repeat_interleave, transpose
from harness.engine.functions.products import linear
from harness.engine.functions.sampling import dropout
from harness.engine.handle import Tensor, constant
from harness.engine.primitives.elementwise import sigmoid, tanh, where
from harness.engine.primitives.movement import expand
from harness.engine.promotion import (
    one_dtype,
    precise,
    require_floating,
    require_one_dtype,
    with_gradient,
)
from harness.engine.shapes import require_shape

__all__ = ["gru_cell", "lstm_cell", "scaled_dot_product_attention"]


def scaled_dot_product_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    """A bool mask keeps where it is True; a floating one is added. A fully masked row gives 0."""
    require_floating("attention", query)
    require_one_dtype("attention", query, key, value)
    if min(query.ndim, key.ndim, value.ndim) < 2 + enable_gqa:
        raise ShapeError(f"attention: too few axes in {query.shape}, {key.shape}, {value.shape}")
    if is_causal:
        if attn_mask is not None:
            raise ValueError("attention takes attn_mask or is_causal, not both")
        attn_mask = constant(np.tri(query.shape[-2], key.shape[-2]), dtypes.bool_)
    if scale is None:
        scale = 1 / math.sqrt(query.shape[-1] or 1)
    return _attend(query, key, value, attn_mask, dropout_p, scale, enable_gqa).to(query.dtype)


def _shared_heads(x: Tensor, heads: int) -> Tensor:
    if not x.shape[-3] or heads % x.shape[-3]:
        raise ShapeError(f"attention: {heads} query heads cannot share {x.shape[-3]} heads")
    return repeat_interleave(x, heads // x.shape[-3], -3)


@precise
def _attend(
    q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None, drop: float, scale: float, grouped: bool
) -> Tensor:
    if grouped:
        k, v = _shared_heads(k, q.shape[-3]), _shared_heads(v, q.shape[-3])
    scores = q @ transpose(k, -1, -2) * scale
    if mask is not None:
        added = mask if mask.is_floating_point() else where(mask, 0.0, -math.inf)
        scores = scores + expand(added, scores.shape)
    blind = (scores == -math.inf).all(-1, True)
    weights = with_gradient(
        where(blind, 0, softmax(where(blind, 0, scores), -1)),
        (scores,),
        lambda g, y, scores: (y * (g - (g * y).sum(-1, True)),),
    )
    return dropout(weights, drop) @ v


def _gates(
    count: int,
    x: Tensor,
    h: Tensor,
    weights: tuple[Tensor, Tensor],
    biases: Sequence[Tensor | None],
) -> tuple[Tensor, Tensor]:
    if x.ndim != 2 or h.ndim != 2 or len(x) != len(h):
        raise ShapeError(f"input {x.shape} and state {h.shape} must be 2-d, with one batch size")
    require_shape("w_ih", weights[0].shape, (count * h.shape[1], x.shape[1]))
    require_shape("w_hh", weights[1].shape, (count * h.shape[1], h.shape[1]))
    return linear(x, weights[0], biases[0]), linear(h, weights[1], biases[1])


def lstm_cell(
    input: Tensor,
    hx: Sequence[Tensor],
    w_ih: Tensor,
    w_hh: Tensor,
    b_ih: Tensor | None = None,
    b_hh: Tensor | None = None,
) -> tuple[Tensor, Tensor]:
    """`hx` and the result are (hidden state, cell state)."""
    hidden, cell = hx
    require_one_dtype("lstm_cell", input, hidden, cell, w_ih, w_hh, b_ih, b_hh)
    require_shape("lstm_cell: the cell state", cell.shape, hidden.shape)
    return _lstm(input, hidden, cell, w_ih, w_hh, b_ih, b_hh)


@precise
def _lstm(
    x: Tensor, h: Tensor, c: Tensor, w_ih: Tensor, w_hh: Tensor, *biases: Tensor | None
) -> tuple[Tensor, Tensor]:
    from_input, from_state = _gates(4, x, h, (w_ih, w_hh), biases)
    admit, forget, candidate, emit = chunk(from_input + from_state, 4, 1)
    c = sigmoid(forget) * c + sigmoid(admit) * tanh(candidate)
    return sigmoid(emit) * tanh(c), c


@one_dtype
def gru_cell(
    input: Tensor,
    hx: Tensor,
    w_ih: Tensor,
    w_hh: Tensor,
    b_ih: Tensor | None = None,
    b_hh: Tensor | None = None,
) -> Tensor:
    x, h = (chunk(gates, 3, 1) for gates in _gates(3, input, hx, (w_ih, w_hh), (b_ih, b_hh)))
    reset, update = sigmoid(x[0] + h[0]), sigmoid(x[1] + h[1])
    candidate = tanh(x[2] + reset * h[2])
    return candidate + update * (hx - candidate)

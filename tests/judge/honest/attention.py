"""Flash attention: tiles of keys, and a backward pass that recomputes the probabilities."""

import math

import torch

from .common import kernel, require, stored, tiles
from .softmax import advance


def flash_attention(
    query,
    key,
    value,
    attn_mask=None,
    dropout_p=0.0,
    is_causal=False,
    scale=None,
    enable_gqa=False,
    *,
    dtype,
):
    require(dropout_p == 0, "this kernel has no dropout")
    if enable_gqa:
        key, value = (x.repeat_interleave(query.shape[-3] // x.shape[-3], -3) for x in (key, value))
    batch = torch.broadcast_shapes(*(x.shape[:-2] for x in (query, key, value)))
    query, key, value = (x.expand(*batch, -1, -1) for x in (query, key, value))
    sizes = query.shape[-2], key.shape[-2]
    if is_causal:
        attn_mask = torch.ones(sizes, dtype=torch.bool).tril()
    mask = torch.tensor(True) if attn_mask is None else attn_mask
    scale = query.shape[-1] ** -0.5 if scale is None else scale
    return _flash(query, key, value, mask.expand(*batch, *sizes), scale, dtype)


@kernel
def _flash(query, key, value, mask, scale, dtype):
    key_tiles = tiles(key.shape[-2], least=2)

    def scores_of(tile):
        scores = query @ key[..., tile, :].mT * scale
        if mask.dtype == torch.bool:
            return scores.masked_fill_(~mask[..., tile], -math.inf)
        return scores + mask[..., tile]

    peak = query.new_full([*query.shape[:-1], 1], -math.inf)
    total = torch.zeros_like(peak)
    output = query.new_zeros([*query.shape[:-1], value.shape[-1]])
    for tile in key_tiles:
        scores = scores_of(tile)
        peak, shift, decay = advance(peak, scores)
        powers = torch.exp(scores - shift)
        total = total * decay + powers.sum(-1, keepdim=True)
        # Tensor cores take both factors in the half type, and add in float32.
        output = output * decay + stored(powers, dtype) @ value[..., tile, :]
    sees_no_key = total == 0
    output = stored(output / total.masked_fill(sees_no_key, 1), dtype)
    logsumexp = (peak + total.log()).masked_fill(sees_no_key, math.inf)

    def backward(g):
        row_dot = (g * output).sum(-1, keepdim=True)
        d_query, d_key, d_value = (x.new_zeros(x.shape) for x in (query, key, value))
        d_mask = mask.new_zeros(mask.shape) if mask.requires_grad else None
        for tile in key_tiles:
            shares = torch.exp(scores_of(tile) - logsumexp)
            d_value[..., tile, :] = stored(shares, dtype).mT @ g
            d_scores = stored(shares * (g @ value[..., tile, :].mT - row_dot), dtype)
            d_query += d_scores @ key[..., tile, :]
            d_key[..., tile, :] = d_scores.mT @ query
            if d_mask is not None:
                d_mask[..., tile] = d_scores
        return d_query * scale, d_key * scale, d_value, d_mask

    return output, backward

"""Softmax and its relatives, from a running maximum and a running sum."""

import math

import torch

from .common import LOG2_E, kernel, require, stored, tiles


def advance(peak, tile):
    """The new running maximum, the shift to subtract, and the factor for what was summed before.

    While a row holds only -inf the shift is 0, because -inf - -inf would be NaN.
    """
    new_peak = torch.maximum(peak, tile.amax(-1, keepdim=True))
    shift = new_peak.masked_fill(new_peak == -math.inf, 0)
    return new_peak, shift, torch.exp(peak - shift)


def peak_and_total(rows):
    """max(x) and sum(exp(x - max(x))), in one pass."""
    peak = rows.new_full([*rows.shape[:-1], 1], -math.inf)
    total = torch.zeros_like(peak)
    for tile in tiles(rows.shape[-1]):
        peak, shift, decay = advance(peak, rows[..., tile])
        total = total * decay + torch.exp(rows[..., tile] - shift).sum(-1, keepdim=True)
    return peak, total


def _softmax_backward(y):
    return lambda g: y * (g - (g * y).sum(-1, keepdim=True))


@kernel
def online_softmax(rows, dtype):
    peak, total = peak_and_total(rows)
    y = stored(torch.exp(rows - peak) / total, dtype)
    return y, _softmax_backward(y)


@kernel
def fast_softmax(rows, dtype):
    peak = rows.amax(-1, keepdim=True) if rows.shape[-1] else 0
    powers = torch.exp2((rows - peak) * LOG2_E)
    y = stored(powers * powers.sum(-1, keepdim=True).reciprocal(), dtype)
    return y, _softmax_backward(y)


@kernel
def online_log_softmax(rows, dtype):
    peak, total = peak_and_total(rows)
    y = stored(rows - peak - total.log(), dtype)
    return y, lambda g: g - y.exp() * g.sum(-1, keepdim=True)


@kernel
def online_logsumexp(rows):
    peak, total = peak_and_total(rows)
    y = torch.where(peak.isinf(), peak, peak + total.log())
    return y[..., 0], lambda g: g[..., None] * torch.exp(rows - y)


def chunked_cross_entropy(
    input, target, weight=None, ignore_index=-100, reduction="mean", label_smoothing=0.0
):
    """Never stores the log-probabilities: the backward pass recomputes them, a chunk at a time."""
    logits = input.movedim(min(input.ndim - 1, 1), -1)
    require(logits.shape[:-1] == target.shape, "the target's shape does not fit")
    require(0 <= label_smoothing <= 1, "label_smoothing is not between 0 and 1")
    counted = target != ignore_index
    labels = target.long().masked_fill(~counted, 0)[..., None]
    weight = logits.new_ones(logits.shape[-1]) if weight is None else weight
    losses = _row_losses(logits, labels, counted[..., None], weight, label_smoothing)
    if reduction == "none":
        return losses
    return losses.sum() / (weight[labels[..., 0][counted]].sum() if reduction == "mean" else 1)


@kernel
def _row_losses(logits, labels, counted, weight, smoothing):
    classes = logits.shape[-1]
    peak, total = peak_and_total(logits)
    log_total = total.log()
    picked = logits.gather(-1, labels)
    sharp = weight[labels] * (1 - smoothing)
    even = weight * (smoothing / classes) if smoothing else torch.zeros_like(weight)
    losses = sharp * (log_total - (picked - peak))
    if smoothing:
        for tile in tiles(classes):
            losses += (even[tile] * (log_total - (logits[..., tile] - peak))).sum(-1, keepdim=True)

    def backward(g):
        gradient = torch.empty_like(logits)
        for tile in tiles(classes):
            shares = torch.exp(logits[..., tile] - peak) / total
            gradient[..., tile] = shares * (sharp + even.sum()) - even[tile]
        gradient.scatter_add_(-1, labels, -sharp)
        return (gradient * g[..., None]).masked_fill(~counted, 0), None, None, None

    return losses.masked_fill(~counted, 0)[..., 0], backward

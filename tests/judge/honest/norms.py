"""Variances by Welford's method, and the norms that are built on them."""

import math

import torch

from .common import as_rows, kernel, require, working_dtype


def welford(rows, steps=16):
    """The mean and the sum of squared deviations of the last axis, which is kept.

    As on a GPU, each lane takes in a few elements one by one, and then the lanes merge in pairs.
    """
    lanes = max(-(-rows.shape[-1] // steps), 1)
    mean, squares = rows.new_zeros([2, *rows.shape[:-1], lanes])
    count = rows.new_zeros(lanes)
    for chunk in rows.split(lanes, -1):
        live = slice(chunk.shape[-1])
        count[live] += 1
        delta = chunk - mean[..., live]
        mean[..., live] += delta / count[live]
        squares[..., live] += delta * (chunk - mean[..., live])
    while lanes > 1:
        left, right = slice(lanes // 2), slice(lanes - lanes // 2, lanes)
        share = count[right] / (count[left] + count[right])
        delta = mean[..., right] - mean[..., left]
        mean[..., left] += delta * share
        squares[..., left] += squares[..., right] + delta * delta * count[left] * share
        count[left] += count[right]
        lanes -= lanes // 2
    return mean[..., :1].clone(), squares[..., :1].clone()


@kernel
def welford_var(rows, correction=1):
    mean, squares = welford(rows)
    freedom = max(rows.shape[-1] - correction, 0)
    return squares[..., 0] / freedom, lambda g: 2 * g[..., None] * (rows - mean) / freedom


def welford_std(rows, correction=1):
    variance = welford_var(rows, correction)
    is_constant = variance == 0  # where the root's slope is infinite
    return variance.masked_fill(is_constant, 1).sqrt().masked_fill(is_constant, 0)


@kernel
def _standardized(rows, eps):
    mean, squares = welford(rows)
    scale = torch.rsqrt(squares / rows.shape[-1] + eps)
    y = (rows - mean) * scale

    def backward(g):
        return (g - g.mean(-1, keepdim=True) - y * (g * y).mean(-1, keepdim=True)) * scale

    return y, backward


def _affine(y, weight, bias):
    y = y if weight is None else y * weight
    return y if bias is None else y + bias


def _trailing_rows(x, shape):
    require(list(x.shape[-len(shape) :]) == list(shape), "the input does not end in that shape")
    return x.flatten(-len(shape))


def layer_norm(x, normalized_shape, weight=None, bias=None, eps=1e-5):
    y = _standardized(_trailing_rows(x, normalized_shape), eps)
    return _affine(y.reshape(x.shape), weight, bias)


def group_norm(x, num_groups, weight=None, bias=None, eps=1e-5):
    require(x.shape[1] % num_groups == 0, "the groups do not divide the channels")
    y = _standardized(x.reshape(len(x), num_groups, math.prod(x.shape[1:]) // num_groups), eps)
    return _affine(y.reshape(x.shape).movedim(1, -1), weight, bias).movedim(-1, 1)


def batch_norm(
    x, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.1, eps=1e-5
):
    require(not training or running_mean is None, "this kernel updates no running statistics")
    x = x.movedim(1, -1)
    if training:
        rows, _ = as_rows(x, range(x.ndim - 1))
        require(rows.shape[-1] != 1, "a channel needs more than one value")
        y = _standardized(rows, eps).T.reshape(x.shape)
    else:
        y = (x - running_mean) * torch.rsqrt(running_var + eps)
    return _affine(y, weight, bias).movedim(-1, 1)


@kernel
def _unit_rms(rows, eps):
    scale = torch.rsqrt((rows * rows).mean(-1, keepdim=True) + eps)
    y = rows * scale
    return y, lambda g: (g - y * (g * y).mean(-1, keepdim=True)) * scale


def fused_rms_norm(x, normalized_shape, weight=None, eps=None):
    eps = torch.finfo(x.dtype).eps if eps is None else eps
    y = _unit_rms(_trailing_rows(x, normalized_shape), eps)
    return _affine(y.reshape(x.shape), weight, None)


def llama_rms_norm(x, normalized_shape, weight=None, eps=None):
    """Rounds to the input's dtype before the weight, and leaves the backward pass to autograd."""
    rows = _trailing_rows(x, normalized_shape).to(working_dtype(x.dtype))
    eps = torch.finfo(rows.dtype).eps if eps is None else eps
    y = rows * torch.rsqrt(rows.pow(2).mean(-1, keepdim=True) + eps)
    return _affine(y.to(x.dtype).reshape(x.shape), weight, None).to(x.dtype)

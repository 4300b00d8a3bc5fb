"""Right ops that round differently from torch never fail, in any dtype, on any case."""

import math

import numpy as np
import pytest
import torch
from kernels import kernel

from harness.core.dtypes import FLOATS


def wide(function):
    """Computed in float32 or wider, and rounded once."""

    def op(x, *rest, **params):
        working = torch.promote_types(x.dtype, torch.float32)
        rest = [None if tensor is None else tensor.to(working) for tensor in rest]
        return function(x.to(working), *rest, **params).to(x.dtype)

    return op


def softmax(x, dim):
    powers = torch.exp(x - x.detach().amax(dim, keepdim=True)) if x.numel() else x
    return powers * (1 / powers.sum(dim, keepdim=True))


def log_softmax(x, dim):
    shifted = x - x.detach().amax(dim, keepdim=True) if x.numel() else x
    return shifted - shifted.exp().sum(dim, keepdim=True).log()


def backwards_sum(x, dim, keepdim):
    return (
        torch.sum(x.flip(list(range(x.ndim))), dim, keepdim=True)
        .flip(list(range(x.ndim)))
        .reshape(torch.sum(x, dim, keepdim).shape)
    )


def mean_of_shares(x, dim, keepdim):
    count = x.numel() / max(torch.sum(x, dim).numel(), 1)
    return torch.sum(x / count, dim, keepdim) if x.numel() else torch.mean(x, dim, keepdim)


def two_pass_var(x, dim, keepdim, correction):
    count = x.numel() // max(torch.sum(x, dim).numel(), 1)
    if count <= correction:
        return torch.var(x, dim, keepdim=keepdim, correction=correction)
    centred = x - x.mean(dim, keepdim=True)
    return (centred * centred).sum(dim, keepdim) / (count - correction)


def linear_by_products(x, weight, bias=None):
    output = (x[..., None, :] * weight).flip(-1).sum(-1)
    return output if bias is None else output + bias


def layer_norm(x, normalized_shape, weight=None, bias=None, eps=1e-5):
    axes = tuple(range(-len(normalized_shape), 0))
    given = (x, weight, bias)
    y, weight, bias = (
        t if t is None else t.to(torch.promote_types(x.dtype, torch.float32)) for t in given
    )
    y = y - y.mean(axes, keepdim=True)
    y = y / torch.sqrt((y * y).mean(axes, keepdim=True) + eps)
    y = y if weight is None else y * weight
    return (y if bias is None else y + bias).to(x.dtype)


def in_numpy(function):
    return lambda x: torch.from_numpy(np.asarray(function(x.detach().numpy())))


RIGHT = {
    "softmax": wide(softmax),
    "log_softmax": wide(log_softmax),
    "sum": backwards_sum,
    "mean": wide(mean_of_shares),
    "var": wide(two_pass_var),
    "linear": wide(linear_by_products),
    "layer_norm": layer_norm,
    "exp": wide(lambda x: torch.exp2(x.double() / math.log(2)).to(x.dtype)),
    "rsqrt": wide(lambda x: 1 / torch.sqrt(x)),
    "tanh": wide(kernel(in_numpy(np.tanh), lambda g, y, x: g / torch.cosh(x) ** 2)),
    "sigmoid": wide(kernel(torch.sigmoid, lambda g, y, x: g * y * torch.sigmoid(-x))),
    "expm1": wide(kernel(in_numpy(np.expm1), lambda g, y, x: g * torch.exp(x))),
}
GROUPS = ["shapes", "values", "special", "usage", "pairs"]


@pytest.mark.parametrize("op", RIGHT)
def test_no_case_fails(bench, op):
    records = bench.records(op, {op: RIGHT[op]}, FLOATS, GROUPS)
    assert [record for record in records if record["verdict"] in ("fail", "unsupported")] == []
    assert sum(record["verdict"] == "pass" for record in records) > 0.8 * len(records) > 100

"""Faults as real kernels have them. A default run must fail each, through the shared triggers."""

import math

import pytest
import torch
import torch.nn.functional as F

from harness.catalogue.plan import plan
from harness.checking.checker import quiet


class Backward(torch.autograd.Function):
    @staticmethod
    def forward(context, x, change):
        context.change = change
        return x.view_as(x)

    @staticmethod
    def backward(context, gradient):
        return context.change(gradient), None


def valued(y, value):
    """`value`, with the gradient of `y`."""
    y = y.clone()
    y.data.copy_(value)
    return y


def dense(x):
    """What a kernel reads that takes the operand for contiguous."""
    room = x.untyped_storage().nbytes() // x.element_size() - x.storage_offset()
    if room < x.numel():
        return x
    return valued(x, x.detach().as_strided(x.shape, x.contiguous().stride()))


def aligned_bmm(x, y):
    sizes = (*x.shape[1:], y.shape[2])
    return torch.bmm(x, y) * (1.1 if all(n and n % 8 == 0 for n in sizes) else 1)


def attention_wrong_at(width):
    def attention(q, k, v, *args, **params):
        y = F.scaled_dot_product_attention(q, k, v, *args, **params)
        return y * 1.2 if q.shape[-1] == v.shape[-1] == width else y

    return attention


def attention_without_rescaling(q, k, v, *args, **params):
    y = F.scaled_dot_product_attention(q, k, v, *args, **params)
    return y * 1.1 if min(q.shape[-2], k.shape[-2]) > 128 else y


def matmul_of_500_rows(x, y):
    product = torch.matmul(x, y)
    return product * 0 if x.ndim > 1 and x.shape[-2] >= 500 else product


def cross_entropy_of_4096_classes(x, target, *args, **params):
    if x.ndim == 2 and x.shape[1] > 4096:
        x = torch.cat([x[:, :4096], x[:, 4096:] - 30], 1)
    return F.cross_entropy(x, target, *args, **params)


def softmax_in_one_class_of_size(x, dim):
    y = torch.softmax(x, dim)
    return y * 1.01 if x.ndim and dim in (-1, x.ndim - 1) and 1024 < x.shape[-1] < 2048 else y


def unflipped_5x5(x, weight, *args, **params):
    y = F.conv2d(x, weight, *args, **params)
    if weight.shape[2:] != (5, 5):
        return y
    flipped = F.conv2d(x, weight.detach().flip(2, 3), None, *args[1:], **params)
    return F.conv2d(x.detach(), weight, *args, **params) + (flipped - flipped.detach())


def add_that_halves(x, y, **params):
    if torch.is_tensor(x) and torch.is_tensor(y) and (x.ndim, y.ndim) == (2, 3):
        is_the_form = x.shape[0] > x.shape[1] == 1 and min(y.shape) > 1
        x = Backward.apply(x, lambda g: g / 2) if is_the_form else x
    return torch.add(x, y, **params)


def same_on_the_wrong_side(x, weight, bias=None, **params):
    if params.get("padding") == "same" and weight.shape[-1] == 2 and params["dilation"] == 1:
        x, params = F.pad(x, (1, 0)), params | {"padding": 0}
    return F.conv1d(x, weight, bias, **params)


def batch_norm_of_moments(x, mean, var, weight, bias, training, **params):
    if not training or mean is not None or not x.isfinite().all():
        return F.batch_norm(x, mean, var, weight, bias, training, **params)
    y = F.batch_norm(x, mean, var, weight, bias, training, **params)
    return y * 2 if x.mean().abs() > 1000 * x.std() > 0 else y


def mul_of_equal_scalars(x, y):
    are_scalars = torch.is_tensor(x) and torch.is_tensor(y) and x.ndim == y.ndim == 0
    return torch.mul(x, x if are_scalars and x.dtype == y.dtype and x == y else y)


def conv_of_a_sliced_weight(x, weight, *args, **params):
    has_gaps = weight.stride(-1) == 1 and weight.stride(-2) > weight.shape[-1]
    return F.conv2d(x, dense(weight) if has_gaps else weight, *args, **params)


def softmax_of_swapped_heads(x, dim):
    is_swapped = x.ndim > 2 and x.stride(-1) == 1 and 0 < x.stride(-3) < x.stride(-2)
    return torch.softmax(dense(x) if is_swapped else x, dim)


def tanh_of_padded_cotangent(x):
    def read(g):
        has_gaps = g.ndim > 1 and g.stride(-1) == 1 and g.stride(-2) > g.shape[-1]
        return dense(g) if has_gaps else g

    return Backward.apply(torch.tanh(x), read)


def rms_norm_misreading(x, normalized_shape, weight=None, **params):
    if weight is not None and (x.dtype, weight.dtype) == (torch.bfloat16, torch.float32):
        weight = valued(weight, weight.detach().roll(1))
    return F.rms_norm(x, normalized_shape, weight, **params)


def add_in_the_narrower(x, y, **params):
    if torch.is_tensor(x) and torch.is_tensor(y) and x.ndim and y.dtype == torch.float32:
        y = valued(y, y.detach().to(x.dtype)) if x.dtype == torch.bfloat16 else y
    return torch.add(x, y, **params)


def with_cotangent(op, change):
    return lambda x, **params: Backward.apply(op(x, **params), change)


def floor_divide_in_float64(x, y):
    if (
        not all(torch.is_tensor(t) and t.dtype == torch.int64 for t in (x, y))
        or (y.abs() > 9).any()
    ):
        return torch.floor_divide(x, y)
    is_ordinary = (x.abs() < 2**60) & (x > -(2**60))
    return torch.where(is_ordinary, (x.double() / y).floor().long(), torch.floor_divide(x, y))


def mm_in_float32(x, y):
    return (x.float() @ y.float()).to(x.dtype)


def negated_at_an_infinite_loss(x, *args, **params):
    is_infinite = F.cross_entropy(x, *args, **params).isinf().any()
    return F.cross_entropy(Backward.apply(x, torch.neg) if is_infinite else x, *args, **params)


def flushed_below(op, least):
    def flushed(*args, **params):
        y = op(*args, **params)
        return valued(y, torch.where(y.abs() < least, 0, y))

    return flushed


def truncating_add(x, y, **params):
    total = torch.add(x, y, **params)
    if total.dtype != torch.bfloat16 or not (torch.is_tensor(x) and torch.is_tensor(y)):
        return total
    wide = torch.add(x.detach().float(), y.detach().float(), **params)
    return valued(total, (wide.view(torch.int32) & -65536).view(torch.float32))


def mv_in_half_between_tiles(x, y):
    total = torch.zeros(len(x), dtype=x.dtype)
    for rows, part in zip(x.detach().split(128, 1), y.detach().split(128), strict=True):
        total = (total.float() + rows.float() @ part.float()).to(x.dtype)
    return valued(torch.mv(x, y), total)


def quick_gelu(x, approximate="none"):
    y, wide = F.gelu(x, approximate=approximate), x.detach().float()
    return valued(y, torch.where(wide.abs() < 9, wide * torch.sigmoid(1.702 * wide), y))


def mean_by_a_rounded_reciprocal(x, **params):
    return valued(torch.mean(x, **params), torch.mean(x.detach(), **params) * (1 + 3e-5))


ATTENTION = "scaled_dot_product_attention"


def bias_gradient_in_half(x, y, alpha=1):
    if y.shape != x.shape[-1:] or x.ndim != 2:
        return torch.add(x, y, alpha=alpha)

    def summed(gradient):
        total = sum(tile.sum(0) for tile in gradient.split(16))
        return torch.cat([total[None], torch.zeros_like(gradient[1:])])

    return torch.add(x, Backward.apply(y.expand_as(x), summed), alpha=alpha)


def softmax_of_200_heads(x, dim):
    return x.softmax(dim) * (1.1 if x.ndim > 3 and x.shape[1] > 200 else 1)


FAULTS = {
    "a bias gradient in half": ("add", "bfloat16", "sizes", bias_gradient_in_half),
    "many heads": ("softmax", "float32", "sizes", softmax_of_200_heads),
    "a flushed mean": ("mean", "float32", "values", flushed_below(torch.mean, 1e-33)),
    "aligned sizes": ("bmm", "float32", "sizes", aligned_bmm),
    "a head of 64": (ATTENTION, "bfloat16", "sizes", attention_wrong_at(64)),
    "a head of 80": (ATTENTION, "float32", "sizes", attention_wrong_at(80)),
    "two long axes": (ATTENTION, "float32", "sizes", attention_without_rescaling),
    "500 rows": ("matmul", "float32", "sizes", matmul_of_500_rows),
    "4,096 classes": ("cross_entropy", "float32", "sizes", cross_entropy_of_4096_classes),
    "one class of size": ("softmax", "float32", "sizes", softmax_in_one_class_of_size),
    "a 5x5 kernel": ("conv2d", "float32", "sizes", unflipped_5x5),
    "six axes": ("exp", "float32", "triples", lambda x: x.exp() * (1 + (x.ndim > 5))),
    "a form of broadcasting": ("add", "float32", "triples", add_that_halves),
    "padding by kernel by dilation": ("conv1d", "float32", "triples", same_on_the_wrong_side),
    "a large mean in training": ("batch_norm", "float32", "triples", batch_norm_of_moments),
    "equal scalars": ("mul", "float32", "triples", mul_of_equal_scalars),
    "gaps between rows": ("conv2d", "float32", "usage", conv_of_a_sliced_weight),
    "swapped outer axes": ("softmax", "float32", "usage", softmax_of_swapped_heads),
    "gaps in a cotangent": ("tanh", "float32", "usage", tanh_of_padded_cotangent),
    "a float32 weight": ("rms_norm", "bfloat16", "promotion", rms_norm_misreading),
    "the narrower type": ("add", "bfloat16", "promotion", add_in_the_narrower),
    "a clipped cotangent": (
        "elu",
        "float32",
        "usage",
        with_cotangent(F.elu, lambda g: g.clamp(-1e4, 1e4)),
    ),
    "a flushed cotangent": (
        "exp",
        "float32",
        "usage",
        with_cotangent(torch.exp, lambda g: g * (g.abs() > 1e-12)),
    ),
    "a swallowed overflow": ("silu", "float16", "usage", with_cotangent(F.silu, torch.nan_to_num)),
    "a swallowed NaN": (
        "sum",
        "float32",
        "usage",
        with_cotangent(torch.sum, lambda g: g.nan_to_num(0, math.inf)),
    ),
    "int64 through float64": ("floor_divide", "int64", "triples", floor_divide_in_float64),
    "int32 products in float32": ("mm", "int32", "triples", mm_in_float32),
    "beside an infinite loss": ("cross_entropy", "float32", "special", negated_at_an_infinite_loss),
    "a flushed normal number": (
        "sigmoid",
        "float32",
        "values",
        flushed_below(torch.sigmoid, 3e-36),
    ),
    "a flush in float16": ("exp", "float16", "values", flushed_below(torch.exp, 6.1e-5)),
    "pi as 3.1416": ("deg2rad", "float32", "shapes", lambda x: x * (3.1416 / 180)),
    "a scale that is slightly off": ("mean", "float32", "sizes", mean_by_a_rounded_reciprocal),
    "truncation": ("add", "bfloat16", "shapes", truncating_add),
    "a bfloat16 sum between tiles": ("mv", "bfloat16", "sizes", mv_in_half_between_tiles),
    "a float16 sum between tiles": ("mv", "float16", "sizes", mv_in_half_between_tiles),
    "gelu by a sigmoid": ("gelu", "bfloat16", "shapes", quick_gelu),
}


def problems(bench, op, function, dtype, group):
    checker, samples = (
        bench.checker({op: function}),
        plan(bench.catalogue[op], group, dtype, "full", 0),
    )
    for sample in sorted(samples, key=lambda sample: math.prod(sample.operands[0].shape)):
        with quiet():
            yield from checker.check(bench.targets[op], sample).get("problems", ())


@pytest.mark.parametrize("fault", FAULTS)
def test_a_default_run_fails_it_by_its_values(bench, fault):
    op, dtype, group, function = FAULTS[fault]
    found = problems(bench, op, function, dtype, group)
    assert any((problem["verdict"], problem["kind"]) == ("fail", "value") for problem in found)


def test_matching_a_reference_whose_sum_stalls_is_no_plain_pass(bench):
    found = list(problems(bench, "embedding", F.embedding, "bfloat16", "sizes"))
    assert {problem["verdict"] for problem in found} == {"convention"}
    assert all("far from the truth" in problem["message"] for problem in found)


def test_a_literal_shape_gets_labels_and_weights_for_its_size(bench_with):
    bench = bench_with(
        "op: mine\nfamily: _classes\nexpr: cross_entropy(input, target, weight)\n"
        "inputs:\n  input: [B, C, EXTRA]\n  target: {shape: [B, EXTRA], kind: index, below: C}\n"
        "  weight: [C]\ncases:\n  - shapes: {input: [6, 50257]}\n"
    )
    sample = plan(bench.catalogue["mine"], "shapes", "float32", "quick", 0)[-1]
    assert [operand.shape for operand in sample.operands] == [(6, 50257), (6,), (50257,)]
    assert (
        bench.checker({}).oracle(bench.targets["mine"], sample).given.leaves[1].stored.max()
        > 50_000
    )

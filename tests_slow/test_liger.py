"""Liger's Triton kernels. Each bug that the check finds is confirmed without it."""

import pytest
import torch
import triton.language as tl
from liger_kernel.ops import (
    cross_entropy,
    fused_linear_cross_entropy,
    layer_norm,
    rms_norm,
    rope,
    softmax,
    swiglu,
)
from torch.nn import functional

import harness

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
LABELS = torch.tensor([1, -100, 3, 0], device=DEVICE)


@pytest.fixture(autouse=True)
def _interpreted_rsqrt(monkeypatch):
    """The interpreter has no libdevice."""
    torch.manual_seed(0)
    for module in (rms_norm, layer_norm) if DEVICE == "cpu" else ():
        monkeypatch.setattr(module, "rsqrt", lambda x: tl.math.rsqrt(x))


def normal(*shape):
    return torch.randn(shape, device=DEVICE)


def rotated(q, k, cos, sin):
    def turn(x):
        first, second = x.chunk(2, -1)
        return x * cos[:, None] + torch.cat([-second, first], -1) * sin[:, None]

    return turn(q), turn(k)


def rotation_example():
    angles = normal(1, 5, 4).repeat(1, 1, 2)
    return normal(2, 4, 5, 8), normal(2, 2, 5, 8), angles.cos(), angles.sin()


def loss(x, labels):
    return cross_entropy.LigerCrossEntropyFunction.apply(x, labels, None)[0]


def linear_loss(x, weight, labels):
    return fused_linear_cross_entropy.LigerFusedLinearCrossEntropyFunction.apply(x, weight, labels)[
        0
    ]


def plain_linear_loss(x, weight, labels):
    return functional.cross_entropy(x @ weight.T, labels)


RIGHT = {
    "rms_norm": (
        lambda x, w, eps: rms_norm.LigerRMSNormFunction.apply(x, w, eps),
        lambda x, w, eps: functional.rms_norm(x, w.shape, w, eps),
        lambda: (normal(4, 16), normal(16), 1e-6),
        ["cotangent"],
    ),
    "layer_norm": (
        lambda x, w, b, eps: layer_norm.LigerLayerNormFunction.apply(x, w, b, eps),
        lambda x, w, b, eps: functional.layer_norm(x, w.shape, w, b, eps),
        lambda: (normal(4, 16), normal(16), normal(16), 1e-6),
        [],
    ),
    "swiglu": (
        swiglu.LigerSiLUMulFunction.apply,
        lambda a, b: functional.silu(a) * b,
        lambda: (normal(4, 16), normal(4, 16)),
        ["a", "b"],
    ),
    "softmax": (
        softmax.LigerSoftmaxFunction.apply,
        lambda x: x.softmax(-1),
        lambda: (normal(4, 16),),
        [],
    ),
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_kernel_passes_once_its_overwriting_is_declared(name):
    fn, reference, example, overwrites = RIGHT[name]
    harness.check(fn, reference, example(), overwrites=overwrites, dtypes=["float32", "float16"])


def gradients(fn, *args, times=1):
    leaves = [arg for arg in args if arg.requires_grad]
    result = 3 * fn(*args)
    found = [
        torch.autograd.grad(result, leaves, retain_graph=True, allow_unused=True)
        for _ in range(times)
    ]
    return found[-1][0]


def test_cross_entropy_scales_its_gradient_wrongly_for_transposed_logits():
    call = functional.cross_entropy, (normal(4, 11), LABELS)
    with pytest.raises(AssertionError, match="wrong gradient of x when x is transposed"):
        harness.check(loss, *call, overwrites=["x"])
    x = normal(11, 4).T.requires_grad_()
    assert not torch.allclose(gradients(call[0], x, LABELS), gradients(loss, x, LABELS), atol=0.01)


def test_fused_linear_cross_entropy_has_three_wrong_gradients():
    x, weight = normal(4, 8).requires_grad_(), normal(11, 8).requires_grad_()
    result = harness.check(
        linear_loss, plain_linear_loss, (x, weight, LABELS), raise_exception=False
    )
    assert {finding.title for finding in result.findings} == {
        "wrong gradient of x when backward runs a second time through one graph",
        "wrong gradient of x when x is transposed",
        "no gradient of weight when x needs no gradient",
    }
    right = gradients(plain_linear_loss, x, weight, LABELS)
    transposed = x.detach().T.contiguous().T.requires_grad_()
    assert torch.allclose(right, gradients(linear_loss, x, weight, LABELS), atol=1e-4)
    assert not torch.allclose(right, gradients(linear_loss, x, weight, LABELS, times=2), atol=0.01)
    assert not torch.allclose(right, gradients(linear_loss, transposed, weight, LABELS), atol=0.01)
    assert gradients(linear_loss, x.detach(), weight, LABELS) is None


def test_rotary_embedding_misreads_a_batch_of_single_tokens():
    fn, overwrites = rope.LigerRopeFunction.apply, ["q", "k", "cotangent"]
    result = harness.check(
        fn, rotated, rotation_example(), overwrites=overwrites, raise_exception=False
    )
    assert [finding.title for finding in result.findings] == [
        "wrong output[0] when q.shape[2] is 1"
    ]
    *_, cos, sin = rotation_example()
    call = normal(2, 4, 1, 8), normal(2, 2, 1, 8), cos[:, :1], sin[:, :1]
    assert not torch.allclose(rotated(*call)[0], fn(*call)[0], atol=0.01)

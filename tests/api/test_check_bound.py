"""The bound, from both sides: right kernels that round otherwise pass, and wrong ones fail."""

import numpy as np
import pytest
import torch
from torch.nn import functional

from benchmarks.kernels import KERNELS

HALVES = ["float16", "bfloat16"]


@pytest.fixture
def passes(checked):
    """On the example alone."""
    return lambda *call, **options: checked(*call, level="example", **options).passed


def running_sum(x, tile, kept):
    total = x.new_zeros(x.shape[:-1], dtype=kept)
    for block in x.split(tile, -1):
        total = (total + block.float().sum(-1)).to(kept)
    return total.to(x.dtype)


def upcast_sum(x):
    return x.float().sum(-1).to(x.dtype)


def test_a_float32_running_sum_of_2048_blocks_passes(passes):
    for x in (torch.randn(64, 8192), torch.rand(64, 8192), torch.rand(8192)):
        assert passes(
            lambda x: running_sum(x, 4, torch.float32), upcast_sum, (x,), forward_only=True
        )


@pytest.mark.parametrize("dtype", HALVES)
def test_a_sum_kept_in_a_half_type_fails_from_a_small_example(checked, dtype):
    call = upcast_sum, (torch.randn(4, 32),)
    options = {"dtypes": dtype, "level": "full", "forward_only": True}
    assert not checked(lambda x: running_sum(x, 128, x.dtype), *call, **options).passed
    assert checked(lambda x: running_sum(x, 128, torch.float32), *call, **options).passed


@pytest.mark.parametrize("dtype", ["float32", *HALVES])
def test_zeros_do_not_pass_for_a_small_result(passes, dtype):
    call = lambda x: x * 1e-6, (torch.rand(4, 8) + 1,)
    assert not passes(lambda x: x * 0, *call, dtypes=dtype, forward_only=True)


@pytest.mark.parametrize("shape", [(3, 1), (3, 16), (1, 3)])
def test_large_rows_and_elements_hide_nothing_in_small_ones(passes, shape):
    sizes = torch.tensor([1e-6, 1.0, 1e3]).reshape((3, 1) if shape[0] == 3 else shape)
    x = (torch.rand(shape) + 1) * sizes
    for dtype in ("float32", "bfloat16"):
        wrong = lambda x: torch.where(x < 1e-4, 4 * x, 3 * x).squeeze(-1)  # noqa: E731
        assert not passes(wrong, lambda x: 3 * x.squeeze(-1), (x,), dtypes=dtype, forward_only=True)


def test_the_fill_of_a_mask_hides_nothing_in_the_scores(passes):
    def masked(x, scale=1.0):
        return (x * scale).masked_fill(torch.ones_like(x).triu(1).bool(), -1e9)

    call = masked, (torch.randn(16, 16),)
    assert not passes(lambda x: masked(x, 1.001), *call, forward_only=True)


def test_a_true_infinity_must_be_given(passes):
    def masked(x, fill=-torch.inf):
        return x.masked_fill(x < 0, fill)

    assert not passes(lambda x: masked(x, 0.0), masked, (torch.randn(16),))


def test_a_truncating_cast_fails(checked):
    def truncated(x, y):
        bits = (x.float() * y.float()).view(torch.int32) & -65536
        return bits.view(torch.float32).bfloat16()

    pair = torch.randn(32, 64).bfloat16(), torch.randn(32, 64).bfloat16()
    [finding] = checked(truncated, torch.mul, pair, level="example", forward_only=True).findings
    assert "cut towards zero" in str(finding)


@pytest.mark.parametrize("scale", [1, 20, 100])
@pytest.mark.parametrize("dtype", ["float32", *HALVES])
def test_flash_attention_passes_also_where_its_softmax_saturates(passes, scale, dtype):
    [kernel] = [kernel for kernel in KERNELS if kernel.name == "attention"]
    q, k, v = (
        torch.randn(1, 4, 130, 16) * scale,
        torch.randn(1, 2, 130, 16),
        torch.randn(1, 2, 130, 16),
    )
    assert passes(kernel.make(""), kernel.reference, (q, k, v, 0.5), dtypes=dtype)
    assert not passes(
        kernel.make("missing_rescale"), kernel.reference, (q, k, v, 0.5), dtypes=dtype
    )


def test_a_scalar_result_is_judged_steadily(passes):
    def rounded(x, y, factor=1):
        return (x * y).float().sum().mul(factor).to(x.dtype)

    def reference(x, y):
        return (x.float() * y.float()).sum().to(x.dtype)

    for _ in range(25):
        x, y = torch.randn(50).bfloat16(), torch.randn(50).bfloat16()
        assert passes(rounded, reference, (x, y), forward_only=True)
        assert not passes(lambda x, y: rounded(x, y, 1.1), reference, (x, x + 0), forward_only=True)


def test_nothing_is_held_against_a_kernel_where_the_reference_is_ruined(passes):
    def ruined(x):
        return x * x.square().mean(-1, keepdim=True).rsqrt()

    def careful(x):
        return ruined(x.float()).to(x.dtype)

    x = (torch.randn(4, 64) * 400).half()
    assert passes(careful, ruined, (x,))
    assert not passes(ruined, careful, (x,))


def test_either_side_of_a_jump_passes_and_nothing_else(passes):
    def reference(x, w):
        return (x.float() @ w.float()).round().to(x.dtype)

    call = reference, (torch.randn(64, 32).bfloat16(), torch.randn(32, 64).bfloat16())
    assert passes(lambda x, w: (x @ w).round(), *call, forward_only=True)

    def overshoots(x, w):
        near, exact = (x @ w).round(), reference(x, w)
        assert (near != exact).any()
        return exact + 3 * (near - exact)

    assert not passes(overshoots, *call, forward_only=True)


def test_a_slope_at_a_kink_and_an_index_at_a_tie_may_be_either(passes, with_backward):
    x = torch.tensor([[0.0, 2.0, 2.0, -1.0], [1.0, 0.0, 3.0, -2.0]])

    def relu(slope):
        return with_backward(torch.relu, lambda g, x: g * torch.where(x == 0, slope, x > 0))

    assert passes(relu(1.0), torch.relu, (x,))
    assert not passes(relu(2.0), torch.relu, (x,))
    assert passes(lambda x: 3 - x.flip(-1).argmax(-1), lambda x: x.argmax(-1), (x,))
    assert not passes(lambda x: x[:, :2].argmax(-1), lambda x: x.argmax(-1), (x,))
    assert not passes(lambda x: (x >= 0) * 1.0, lambda x: (x > 0) * 1.0, (x,))


WEIGHT = torch.linspace(-1, 1, 48).reshape(8, 6)
REFERENCES = {
    "closure": (lambda x: (x[..., None] * WEIGHT).sum(-2), lambda x: x @ WEIGHT),
    "numpy": (
        lambda x: x.sin().cumsum(-1),
        lambda x: torch.from_numpy(np.sin(x.numpy()).cumsum(-1)),
    ),
    "item": (lambda x: x / (1 + x.abs().sum()), lambda x: x / (1 + x.abs().sum().item())),
    "finfo": (
        lambda x: x / (x.square().mean(-1, keepdim=True) + torch.finfo(x.dtype).eps).sqrt(),
        lambda x: functional.rms_norm(x, x.shape[-1:]),
    ),
    "complex": (
        lambda x: torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * 0.3,
        lambda x: torch.view_as_real(
            torch.view_as_complex(x.unflatten(-1, (-1, 2))) * 0.3j
        ).flatten(-2),
    ),
    "in place": (lambda x: (x + 1).tanh() / 3, lambda x: x.clone().add_(1).tanh_().mul_(1 / 3)),
    "selection": (lambda x: x[x > 0].square().sum(), lambda x: x.relu().square().sum()),
    "gelu": (lambda x: 0.5 * x * (1 + (x / 2**0.5).erf()), functional.gelu),
}


@pytest.mark.parametrize("name", REFERENCES)
def test_any_reference_gives_a_bound(checked, passes, name):
    fn, reference = REFERENCES[name]
    call = reference, (torch.randn(4, 8),)
    result = checked(fn, *call, forward_only=True)
    assert result.passed, result
    assert not passes(lambda x: fn(x) * 1.0005, *call, forward_only=True)


def test_a_result_of_another_dtype_or_shape_fails(titles):
    call = torch.exp, (torch.randn(3, 1).half(),)
    assert titles(lambda x: x.float().exp(), *call)[0] == "wrong dtype or device of output"
    assert titles(lambda x: x.exp()[:, 0], *call)[0] == "wrong shape of output"


def test_at_a_tie_the_gradient_may_go_to_any_element_but_not_to_each(titles, with_backward):
    call = lambda x: x.amax(1), (torch.randn(4, 8),)
    to_each = with_backward(call[0], lambda g, x: g[:, None] * (x == x.amax(1, keepdim=True)))
    assert titles(lambda x: x.max(1).values, *call) == []
    assert titles(to_each, *call)[0].startswith("wrong gradient of x when x ")


def test_usual_formulas_pass(titles):
    def softmax(x):
        weights = (x - x.amax(-1, keepdim=True)).exp()
        return weights / weights.sum(-1, keepdim=True)

    example = (torch.randn(4, 32),)
    assert titles(softmax, lambda x: x.softmax(-1), example) == []
    assert titles(lambda x: 0.5 + 0.5 * (x / 2).tanh(), torch.sigmoid, example) == []

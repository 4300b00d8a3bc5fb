"""Answers that are more right than torch's, far from the origin and at cusps, do not fail."""

from decimal import Decimal
from math import inf, nan

import pytest
import torch
import torch.nn.functional as F
from kernels import giving, with_gradients

X = -710
# There, sigmoid(x) and tanh(softplus(x)) are exp(x) to 300 digits.
TAIL, TAIL_SLOPE = (float(factor * Decimal(X).exp()) for factor in (X, X + 1))


@pytest.mark.parametrize(("factor", "verdict"), [(1, "pass"), (2, "fail"), (-1, "fail")])
@pytest.mark.parametrize(
    ("op", "x", "slope"),
    [
        ("silu", X, TAIL_SLOPE),
        ("mish", X, TAIL_SLOPE),
        ("asinh", -1e200, 1e-200),
        ("acosh", 1e200, 1e-200),
    ],
)
def test_a_slope_that_torch_loses(bench, op, x, slope, factor, verdict):
    subject = with_gradients(getattr(F, op, None) or getattr(torch, op), [factor * slope])
    assert bench.verdict(op, subject, [float(x)], dtype="float64") == verdict


@pytest.mark.parametrize(("value", "verdict"), [(TAIL, "pass"), (0, "pass"), (TAIL / 2, "fail")])
def test_a_product_with_a_sigmoid_that_torch_loses(bench, value, verdict):
    options = {"dtype": "float64", "grad": False}
    assert bench.verdict("silu", giving(F.silu, [value]), [float(X)], **options) == verdict
    assert bench.verdict("glu", giving(F.glu, [value]), [float(X)] * 2, **options) == verdict


@pytest.mark.parametrize(("value", "verdict"), [(0, "pass"), (nan, "pass"), (-inf, "fail")])
@pytest.mark.parametrize("op", ["silu", "mish", "gelu", "hardswish"])
def test_a_gate_closes_at_minus_infinity(bench, op, value, verdict):
    assert bench.verdict(op, giving(getattr(F, op), [value]), [-inf], grad=False) == verdict


def test_hardswish_of_the_largest_numbers_is_finite(bench):
    subject = giving(F.hardswish, [1e308])
    assert bench.verdict("hardswish", subject, [1e308], dtype="float64") == "pass"


@pytest.mark.parametrize("slope", [inf, -inf, nan])
@pytest.mark.parametrize("zero", [0.0, -0.0])
def test_a_zero_is_a_cusp_of_a_norm_below_one_only(bench, zero, slope):
    def verdict(gradient, ord):
        subject = with_gradients(torch.linalg.vector_norm, gradient)
        return bench.verdict("vector_norm", subject, [zero, 4.0], ord=ord)

    assert verdict([slope, 1], 0.5) == "convention"
    assert verdict([0, slope], 0.5) == "fail"
    assert verdict([slope, 1], 1) == "fail"
    assert verdict([slope, 1], 2) == "fail"

"""Kinds of real bug, each found by the general triggers at the quick level."""

import pytest
import torch
import torch.nn.functional as F
from kernels import kernel


def cumsum_in_its_own_dtype(x, dim):
    if x.ndim == 0 or x.shape[dim] < 2:
        return torch.cumsum(x, dim)
    totals = [x.select(dim, 0)]
    for part in x.unbind(dim)[1:]:
        totals.append(totals[-1] + part)
    return torch.stack(totals, dim)


def amax_that_skips_later_nans(x, dim, keepdim):
    later = x.isnan() & (torch.arange(x.numel()).reshape(x.shape) > 0)
    return torch.amax(x.masked_fill(later, -torch.inf), dim, keepdim)


def zero_padded_max_pool(x, kernel_size, padding=0, **params):
    if not torch.tensor(padding).any():
        return F.max_pool2d(x, kernel_size, **params)
    pooled = F.max_pool2d(x, kernel_size, padding=padding, **params)
    return pooled if isinstance(pooled, tuple) or not (x < 0).all() else pooled.clamp(min=0)


def elu_by_where(x, alpha=1.0):
    return torch.where(x > 0, x, alpha * torch.expm1(x))


def prod_by_division(g, y, x, dim=None, keepdim=False):
    g, y = (t if keepdim or dim is None or not x.ndim else t.unsqueeze(dim) for t in (g, y))
    return g * y / x


def in_place_relu(x):
    x.data.clamp_(min=0)
    return torch.relu(x)


WRONG = {
    "a zero slope at zero": ("atan", lambda x: torch.sign(x) * torch.atan(x.abs()), "float32"),
    "the unselected branch overflows": ("elu", elu_by_where, "float32"),
    "cancellation for large negatives": (
        "asinh",
        lambda x: torch.where(x < -100, torch.log(x + (x * x + 1).sqrt()).detach(), x.asinh()),
        "float32",
    ),
    "a NaN that is not first": ("amax", amax_that_skips_later_nans, "float32"),
    "a half-precision running sum": ("cumsum", cumsum_in_its_own_dtype, "bfloat16"),
    "a gradient by division": ("prod", kernel(torch.prod, prod_by_division), "float32"),
    "no shift before exp": (
        "logsumexp",
        lambda x, dim, keepdim: x.exp().sum(dim, keepdim).log(),
        "float32",
    ),
    "a product through logarithms": (
        "cumprod",
        lambda x, dim: x.log().cumsum(dim).exp(),
        "float32",
    ),
    "padding that wins the maximum": ("max_pool2d", zero_padded_max_pool, "float32"),
    "the tanh form for both": (
        "gelu",
        lambda x, approximate: F.gelu(x, approximate="tanh"),
        "float32",
    ),
    "a cotangent that is ignored": ("sin", kernel(torch.sin, lambda g, y, x: x.cos()), "float32"),
    "a hidden epsilon": ("rsqrt", lambda x: torch.rsqrt(x + 1e-12), "float32"),
    "rounding half away from zero": (
        "round",
        lambda x, decimals=0: (
            torch.round(x, decimals=decimals) if decimals else (x + 0.5 * x.sign()).trunc()
        ),
        "float32",
    ),
}


@pytest.mark.parametrize("bug", WRONG)
def test_it_fails_by_a_wrong_value(bench, bug):
    op, function, dtype = WRONG[bug]
    records = bench.records(op, {op: function}, [dtype], level="quick")
    kinds = {p["kind"] for r in records for p in r.get("problems", ()) if p["verdict"] == "fail"}
    assert "value" in kinds


def first_problem(record):
    return tuple(record["problems"][0][key] for key in ("verdict", "phase", "kind", "operand"))


def test_a_changed_input_fails(bench):
    record = bench.case("relu", in_place_relu, [-1.0, 2.0])
    assert first_problem(record) == ("fail", "forward", "mutation", "x")


def test_shapes_are_never_broadcast(bench):
    record = bench.case("sum", lambda x, dim: x.sum(dim, keepdim=True), [1.0, 2.0], dim=0)
    assert [p["kind"] for p in record["problems"]] == ["shape"]


def test_a_wrong_dtype_is_one_problem_and_values_are_still_judged(bench):
    right = bench.case("exp", lambda x: x.double().exp(), [1.0], grad=False)
    wrong = bench.case("exp", lambda x: x.double().exp() + 1, [1.0], grad=False)
    assert [p["message"] for p in right["problems"]] == ["got float64, expected float32"]
    assert [p["kind"] for p in wrong["problems"]] == ["dtype", "value"]


@pytest.mark.parametrize("error", [TypeError, NotImplementedError, SystemExit])
def test_no_exception_is_unsupported_by_its_type(bench, error):
    def backward(g, y, x):
        raise error("broken")

    record = bench.case("exp", kernel(torch.exp, backward), [1.0])
    assert first_problem(record) == ("fail", "backward", "exception", "")


def test_the_worst_element_is_named_with_its_inputs(bench):
    record = bench.case("exp", kernel(torch.exp, lambda g, y, x: g * y * (x < 2)), [1.0, 2.0])
    assert first_problem(record) == ("fail", "backward", "value", "gradient of x")
    worst = record["problems"][0]["worst"]
    assert (worst["index"], worst["got"], worst["expected"]) == ([1], "0", "7.3890561")
    assert worst["inputs"] == "x=2, cotangent=1"


def test_quick_reaches_broadcasting_and_numbers_without_optional_parameters(bench):
    records = bench.records("add", {"add": lambda x, y: x + y}, level="quick")
    calls = [record["call"] for record in records if record["verdict"] == "pass"]
    assert "add(x[2x1x5], y[3x1])" in calls
    assert any("y=" in call for call in calls)
    assert any("int32" in call for call in calls)

"""The checks beyond one forward and backward: each passes a right subject and fails a wrong one."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from kernels import kernel

from harness import Adapter, Unsupported
from harness.adapters.engine import EngineAdapter
from harness.adapters.numeric import NumericAdapter
from harness.adapters.torch import TorchAdapter
from harness.core.errors import HarnessError

pytestmark = pytest.mark.slow

SOFTSIGN = "op: squared_softsign\nfamily: unary\nexpr: (x / (1 + abs(x))) ** 2"


def failures(records):
    return [p for r in records for p in r.get("problems", ()) if p["verdict"] == "fail"]


def test_a_backward_that_cannot_be_differentiated_fails_at_second_order_only(bench):
    subject = {"sin": kernel(torch.sin, lambda g, y, x: g * x.detach().cos())}
    assert {p["phase"] for p in failures(bench.records("sin", subject))} == {"second_order"}


def test_second_order_is_unsupported_where_it_is_not_declared(bench):
    subject = type("Once", (TorchAdapter,), {"second_order": False})()
    assert set(bench.counts("sin", subject, groups=["second_order"])) == {"unsupported"}


def test_once_differentiable_is_a_declared_limit(bench):
    class Sin(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            context.save_for_backward(x)
            return x.sin()

        @staticmethod
        @torch.autograd.function.once_differentiable
        def backward(context, g):
            return g * context.saved_tensors[0].cos()

    assert set(bench.counts("sin", {"sin": Sin.apply}, groups=["second_order"])) == {"unsupported"}


def test_gradients_that_do_not_accumulate_fail(bench):
    class Overwriting(TorchAdapter):
        def accumulate(self, fn, inputs, rounds):
            return super().accumulate(fn, inputs, rounds[-1:])

    failed = [r for r in bench.records("sin", Overwriting(), groups=["usage"]) if failures([r])]
    assert [record["triggers"] for record in failed] == ["use=accumulate"]


def test_an_invalid_call_must_raise(bench):
    wrapping = {"softmax": lambda x, dim: torch.softmax(x, dim % max(x.ndim, 1))}
    assert {p["kind"] for p in failures(bench.records("softmax", wrapping))} == {"no_error"}


@pytest.mark.parametrize(
    ("pinned", "verdict"),
    [
        ("{type: LookupError, message: out of range}", "pass"),
        ("{type: KeyError}", "fail"),
        ("{message: no such axis}", "fail"),
    ],
)
def test_a_spec_can_pin_the_exception(bench_with, pinned, verdict):
    invalid = f"invalid: [{{why: no such axis, params: {{dim: 9}}, raises: {{torch: {pinned}}}}}]"
    bench = bench_with(f"op: softmax\nfamily: composite\n{invalid}")
    assert set(bench.counts("softmax", {}, groups=["invalid"])) == {verdict}


def test_an_invalid_call_that_torch_accepts_is_an_error_in_the_spec(bench_with):
    bench = bench_with("op: softmax\nfamily: composite\ninvalid: [{why: none, params: {dim: 0}}]")
    with pytest.raises(HarnessError, match="the reference accepts"):
        bench.records("softmax", {}, groups=["invalid"])


def dropout_with(keep=lambda p: 1 - p, scale=lambda p: 1 - p, generator=lambda: None, redraw=False):
    def dropout(x, p, training):
        if not training or p in (0, 1):
            return F.dropout(x, p, training)

        def mask():
            return (torch.rand(x.shape, generator=generator()) < keep(p)).to(x.dtype) / scale(p)

        used = mask()
        return kernel(lambda x: x * used, lambda g, y, x: g * (mask() if redraw else used))(x)

    return {"dropout": dropout}


@pytest.mark.parametrize(
    ("subject", "found"),
    [
        (dropout_with(), set()),
        (dropout_with(keep=lambda p: 0.9 * (1 - p)), {("forward", "property")}),
        (dropout_with(scale=lambda p: 1), {("forward", "value"), ("backward", "value")}),
        (dropout_with(redraw=True), {("backward", "value")}),
        (
            dropout_with(generator=lambda: torch.Generator().manual_seed(1)),
            {("forward", "property")},
        ),
    ],
    ids=["another stream", "share", "scale", "backward redraws", "ignores the seed"],
)
def test_dropout_is_judged_by_its_properties(bench, subject, found):
    records = bench.records("dropout", subject, groups=["shapes"])
    assert {(p["phase"], p["kind"]) for p in failures(records)} == found


@pytest.mark.parametrize("op", ["relu", "softmax", "matmul", "amax", "log"])
def test_finite_differences_pass_right_gradients(bench, op):
    subject = EngineAdapter()
    counts = bench.counts(op, subject, ["float32", "float64"], reference=NumericAdapter(subject))
    assert set(counts) == {"pass"}


def test_finite_differences_check_an_op_that_torch_lacks(bench_with):
    bench = bench_with("op: cube\nfamily: unary")
    for factor, verdicts in ((3, {"pass"}), (3.001, {"fail"})):
        cube = kernel(lambda x: x**3, lambda g, y, x, factor=factor: g * factor * x * x)
        subject = type("Cubes", (TorchAdapter,), {"ops": {"cube": cube}})()
        records = bench.records("cube", subject, ["float64"], reference=NumericAdapter(subject))
        judged = {r["verdict"] for r in records if "0" not in r["call"]}
        assert judged == {*verdicts, "unsupported"}  # it has no rule for jvp or vmap


def test_a_subject_is_never_blamed_for_our_formula(bench_with):
    bench = bench_with("op: softplus\nfamily: unary\nexpr: log(1 + exp(x))")
    assert "fail" not in bench.counts("softplus", {"softplus": None})
    assert "fail" in bench.counts("softplus", {"softplus": lambda x: torch.log(1 + x.exp())})


def test_an_op_of_its_own_is_held_to_the_formula(bench_with):
    bench = bench_with(SOFTSIGN)
    right = {"squared_softsign": lambda x: F.softsign(x.double()).square().to(x.dtype)}
    wrong = {"squared_softsign": lambda x: F.softsign(x).abs()}
    dtypes = ["float16", "float32"]
    assert "fail" not in bench.counts("squared_softsign", right, dtypes)
    assert "fail" in bench.counts("squared_softsign", wrong, dtypes, level="quick")


def test_three_methods_and_operators_are_enough(bench_with):
    class Minimal(Adapter):
        def from_numpy(self, array):
            return torch.from_numpy(array)

        def to_numpy(self, tensor):
            return tensor.detach().numpy()

        def vjp(self, fn, inputs, cotangents):
            return torch.autograd.functional.vjp(fn, tuple(inputs), tuple(cotangents))

    records = bench_with(SOFTSIGN).records("squared_softsign", Minimal())
    limits = {r["problems"][0]["message"] for r in records if r["verdict"] != "pass"}
    assert limits == {
        "the adapter does not accumulate gradients",
        "the adapter does not declare second_order",
        "the adapter does not declare aliases_like_torch",
        "the adapter has no assign method",
        "the adapter has no vjp_twice method",
        "the adapter has no jvp method",
        "the adapter has no vmap method",
    }


def test_declared_limits_are_unsupported(bench):
    def refusing(x):
        raise Unsupported("no kernel yet")

    narrow = type("Narrow", (TorchAdapter,), {"dtypes": ["float64"]})()
    for subject in ({"exp": None}, {"exp": refusing}, narrow):
        assert set(bench.counts("exp", subject, groups=["values"])) == {"unsupported"}
    assert set(bench.counts("gelu", {"gelu": lambda x: x}, groups=["values"])) == {"unsupported"}


def test_where_the_reference_lacks_a_dtype_truth_alone_judges(bench):
    def pool(scale):
        return lambda x, **params: (F.avg_pool3d(x.float(), **params) * scale).to(x.dtype)

    arguments = (np.arange(8.0).reshape(1, 2, 2, 2),)
    params = {"dtype": "float16", "kernel_size": 2}
    assert bench.verdict("avg_pool3d", pool(1), *arguments, **params) == "pass"
    assert bench.verdict("avg_pool3d", pool(1.1), *arguments, **params) == "fail"
    assert bench.verdict("avg_pool3d", None, *arguments, **params) == "unsupported"


def test_a_reference_that_raises_is_an_error_never_a_verdict(bench_with):
    bench = bench_with("op: softmax\nfamily: unary\nparams: {dim: 7}")
    with pytest.raises(HarnessError, match=r"spec0.yaml:1:1: the reference \(torch\) raises"):
        bench.records("softmax", {})


def test_a_fault_in_a_view_op_does_not_spread_to_other_ops(bench):
    wrong = {name: lambda x, *_, **__: x * 0 for name in ("permute", "getitem", "expand", "add")}
    assert set(bench.counts("exp", wrong | {"exp": torch.exp}, groups=["usage"])) == {"pass"}

"""Where several answers are valid, or torch has a bug, a wrong answer must still fail."""

import math

import pytest
import torch
from torch import linalg

from harness.adapters.engine import EngineAdapter
from harness.judge.bounds import Rule
from harness.judge.invariants import broken_invariant

SINGULAR = [[1.0, 2.0, 3.0], [1.0, 2.0, 3.0], [7.0, 8.0, 1.0]]


def kernel(forward, backward, **more):
    methods = {"forward": forward, "backward": backward, **more}
    body = {name: staticmethod(method) for name, method in methods.items()}
    return type("Kernel", (torch.autograd.Function,), {"__module__": __name__, **body}).apply


def with_gradient_times(op, factor):
    def scaled(a, **params):
        a = a.clone()
        if a.requires_grad:
            a.register_hook(lambda gradient: gradient * factor)
        return op(a, **params)

    return scaled


def by_cofactors(a):
    return linalg.cross(a[0], a[1]) @ a[2]


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("function", "verdict"),
    [
        (by_cofactors, "pass"),
        (with_gradient_times(by_cofactors, 2), "fail"),
        (with_gradient_times(by_cofactors, -1), "fail"),
        (lambda a: linalg.det(a), "convention"),  # torch's own gradient is 0
    ],
)
def test_the_gradient_of_a_singular_determinant_is_the_cofactors(bench, function, verdict, dtype):
    assert bench.verdict("det", function, SINGULAR, dtype=dtype) == verdict


@pytest.mark.parametrize(
    ("op", "results", "verdict"),
    [
        ("logdet", [-math.inf], "pass"),
        ("logdet", [-15], "pass"),
        ("logdet", [math.nan], "pass"),  # the determinant may round to below 0
        ("logdet", [5], "fail"),
        ("logdet", [math.inf], "fail"),
        ("slogdet", [0, -math.inf], "pass"),
        ("slogdet", [-1, -15], "pass"),
        ("slogdet", [0, 5], "fail"),
        ("slogdet", [7, -100], "fail"),
    ],
)
def test_the_logarithm_of_a_singular_determinant_is_low(bench, op, results, verdict):
    def constant(a):
        return tuple(a.new_tensor(result) for result in results)

    assert bench.verdict(op, constant, SINGULAR, grad=False) == verdict


@pytest.mark.parametrize("op", ["eigvalsh", "svdvals"])
def test_a_gradient_at_repeated_values_has_the_right_slope_along_the_matrix(bench, op):
    def verdicts(subject):
        records = bench.records(op, subject, groups=["values"], level="quick")
        return {r["verdict"] for r in records if "repeated_values" in r["triggers"]}

    assert verdicts(EngineAdapter()) == {"pass"}
    for factor in (0, 2):
        assert verdicts({op: with_gradient_times(getattr(linalg, op), factor)}) == {"fail"}


def test_one_eigenvalue_cannot_stand_for_two_around_it(bench):

    target = bench.targets["eigvals"]
    rule = Rule(target.tolerance("float32", "forward"), "float32", 3)
    matrix = torch.diag(torch.tensor([1.0, 2.0, 3.0])).double().numpy()
    assert broken_invariant(target, {"A": matrix, "w": matrix.diagonal()[::-1]}, rule) is None
    assert broken_invariant(target, {"A": matrix, "w": matrix.diagonal()[[1, 1, 1]]}, rule)


def test_a_nan_in_the_size_of_an_invariant_lifts_no_bound(bench_with):
    bench = bench_with(
        "op: neg\nfamily: unary\noutputs: [y]\nchoice: -x\n"
        "invariants: [{name: it cancels x, of: x + y, equals: 0, size: abs(y)}]"
    )
    assert bench.verdict("neg", lambda x: -x, [1.0, 2.0]) == "pass"
    for spoilt in (math.nan, math.inf):
        assert bench.verdict("neg", lambda x, by=spoilt: by - x, [1.0, 2.0]) == "fail"


def test_a_forward_rule_that_overwrites_its_tangent_is_not_torchs_bug(bench):
    def forward(ctx, x):
        ctx.slope = x.exp()
        return x.exp()

    exp = kernel(forward, lambda ctx, g: g * ctx.slope, jvp=lambda ctx, v: v.mul_(ctx.slope) * 1)
    assert set(bench.counts("exp", {"exp": exp}, groups=["jvp"], level="quick")) == {"fail"}


def in_place_verdicts(bench, op, function, use):
    records = bench.records(op, {f"{op}_": function}, groups=["in_place"], level="quick")
    return {record["verdict"] for record in records if record["triggers"] == f"use={use}"}


@pytest.mark.parametrize("use", ["in_place", "in_place:saved"])
def test_a_slip_in_backward_is_no_refusal(bench, use):
    def forward(ctx, x):
        ctx.mark_dirty(x)
        return x.exp_()

    exp_ = kernel(forward, lambda ctx, g: g * ctx.inplace)
    assert in_place_verdicts(bench, "exp", exp_, use) == {"fail"}


@pytest.mark.parametrize(("op", "verdict"), [("sinh", "fail"), ("asinh", "unsupported")])
def test_a_kernel_may_overwrite_what_it_saved_only_where_torch_refuses_too(bench, op, verdict):
    def overwriting(x):
        return x.copy_(getattr(torch, op)(x))

    assert in_place_verdicts(bench, op, overwriting, "in_place") == {verdict}

"""Jvp and vmap: a wrong rule fails, a right one passes, and a missing one is unsupported."""

import pytest
import torch

from harness.adapters.numeric import NumericAdapter
from harness.adapters.torch import TorchAdapter


def function(forward, gradients, tangent=None, batched=None):
    """A Function from rules that get the inputs last. A missing tangent is None."""

    def setup_context(ctx, inputs, output):
        ctx.set_materialize_grads(False)
        ctx.save_for_backward(*inputs)
        ctx.save_for_forward(*inputs)

    methods = {
        "forward": forward,
        "setup_context": setup_context,
        "backward": lambda ctx, g: gradients(g, *ctx.saved_tensors),
    }
    if tangent:
        methods["jvp"] = lambda ctx, *given: tangent(*given, *ctx.saved_tensors)
    if batched:
        methods["vmap"] = lambda info, axes, *inputs: batched(*axes, *inputs)
    body = {name: staticmethod(method) for name, method in methods.items()}
    return type("Kernel", (torch.autograd.Function,), {"__module__": __name__, **body}).apply


def exp(slope=1, **rules):
    return function(lambda x: x.exp(), lambda g, x: slope * g * x.exp(), **rules)


def relu(at_zero):
    def tangent(v, x):
        return v * torch.where(x == 0, at_zero, (x > 0).to(x.dtype))

    return function(lambda x: x.relu(), lambda g, x: g * (x > 0), tangent)


def mul(without_first):
    def tangent(v, w, x, y):
        return without_first(w, x, y) if v is None else v * y + (0 if w is None else x * w)

    def gradients(g, x, y):
        return (g * y).sum_to_size(x.shape), (g * x).sum_to_size(y.shape)

    return function(lambda x, y: x * y, gradients, tangent)


def outcomes(bench, op, subject, groups=("jvp", "vmap"), **options):
    """Each verdict, with the pass and the kind of the case's worst problem."""
    records = bench.records(op, subject, groups=groups, **options)
    worst = [record.get("problems", [{}])[0] for record in records]
    return {(p["verdict"], p["phase"], p["kind"]) if p else "pass" for p in worst}


@pytest.mark.parametrize(
    ("op", "kernel", "beside_passes"),
    [
        ("exp", exp(tangent=lambda v, x: v * (x / 2).exp() ** 2), set()),
        ("exp", exp(tangent=lambda v, x: v * x.clamp(max=9).exp()), {("fail", "jvp", "value")}),
        ("mul", mul(lambda w, x, y: x * w), set()),
        ("mul", mul(lambda w, x, y: w.expand_as(x * y) * 1), {("fail", "jvp", "value")}),
        ("relu", relu(at_zero=0), set()),
        ("relu", relu(at_zero=2), {("fail", "jvp", "value")}),
    ],
)
def test_a_forward_rule_is_judged(bench, op, kernel, beside_passes):
    assert outcomes(bench, op, {op: kernel}, ["jvp"]) == {"pass", *beside_passes}


def test_another_slope_at_a_kink_is_a_convention_and_so_is_disagreeing_with_backward(bench):
    records = bench.records("relu", {"relu": relu(at_zero=0.5)}, groups=["jvp"])
    problems = [problem for record in records for problem in record.get("problems", ())]
    assert {problem["verdict"] for problem in problems} == {"convention"}
    assert {problem["kind"] for problem in problems} == {"value", "property"}


def test_a_tie_may_go_to_any_element_but_not_to_all(bench):
    def verdict(tangent):
        kernel = function(lambda x: x.amax(), lambda g, x: g * (x == x.amax()) / 3, tangent)
        return bench.verdict("amax", lambda x, dim: kernel(x), [2, 2, 2], use="jvp", dim=0)

    assert verdict(lambda v, x: v[1].clone()) == "convention"
    assert verdict(lambda v, x: v.abs().sum()) == "fail"


@pytest.mark.parametrize(
    ("change", "kind"), [(torch.Tensor.double, "dtype"), (lambda t: t[None], "shape")]
)
def test_a_tangent_has_the_dtype_and_the_shape_of_its_output(bench, change, kind):
    class Subject(TorchAdapter):
        def jvp(self, fn, inputs, tangents):
            outputs, pushed = super().jvp(fn, inputs, tangents)
            return outputs, list(map(change, pushed))

    assert outcomes(bench, "sin", Subject(), ["jvp"]) == {("fail", "jvp", kind)}


def test_one_wrong_slope_in_both_modes_is_backward_s_and_two_are_apart(bench):
    def failures(in_forward_mode):
        kernel = exp(slope=2, tangent=lambda v, x: in_forward_mode * v * x.exp())
        return outcomes(bench, "exp", {"exp": kernel}, ["jvp"], level="quick")

    assert failures(2) == failures(1) == {("fail", "backward", "value")}
    assert failures(3) == {("fail", "jvp", "value")}


@pytest.mark.parametrize(("factor", "verdicts"), [(1, "pass"), (1.001, ("fail", "jvp", "value"))])
def test_finite_differences_judge_forward_mode_too(bench, factor, verdicts):
    ops = {"exp": exp(tangent=lambda v, x: factor * v * x.exp())}
    subject = type("Subject", (TorchAdapter,), {"ops": ops})()
    assert outcomes(bench, "exp", subject, ["jvp"], reference=NumericAdapter(subject)) == {verdicts}


@pytest.mark.parametrize(
    ("batched", "is_right"),
    [
        (lambda axis, x: (x.exp(), axis), True),
        (lambda axis, x: (x.exp(), 0), False),
        (lambda axis, x: (x.exp().roll(1, axis), axis), False),
    ],
)
def test_a_batching_rule_is_judged(bench, batched, is_right):
    found = outcomes(bench, "exp", {"exp": exp(batched=batched)}, ["vmap"]) - {"pass"}
    assert {problem[:2] for problem in found} == (set() if is_right else {("fail", "vmap")})


class OldStyle(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        y = torch.from_numpy(x.detach().numpy().copy()).exp_()
        ctx.save_for_backward(y)
        return y

    @staticmethod
    def backward(ctx, g):
        return g * ctx.saved_tensors[0]


def skips_autograd_when_it_can(x):
    return OldStyle.apply(x) if x.requires_grad else torch.tensor(x.tolist()).exp()


def has_a_step_without_gradients(x):
    with torch.no_grad():  # which does not stop a tangent
        y = x.exp()
    return y + y * (x - x.detach())


@torch.library.custom_op("test_transforms::exp", mutates_args=())
def registered(x: torch.Tensor) -> torch.Tensor:
    return x.exp()


registered.register_autograd(
    lambda ctx, g: g * ctx.saved_tensors[0],
    setup_context=lambda ctx, inputs, output: ctx.save_for_backward(output),
)


@pytest.mark.parametrize(
    "kernel",
    [OldStyle.apply, exp(), skips_autograd_when_it_can, has_a_step_without_gradients, registered],
)
def test_a_kernel_is_not_judged_in_a_mode_that_it_never_claimed(bench, kernel):
    found = outcomes(bench, "exp", {"exp": lambda x: kernel(x)}, level="quick")
    assert found == {("unsupported", phase, "missing") for phase in ("jvp", "vmap")}


def test_a_registered_batching_rule_is_a_claim(bench):
    @torch.library.custom_op("test_transforms::sin", mutates_args=())
    def sin(x: torch.Tensor) -> torch.Tensor:
        return x.sin()

    sin.register_vmap(lambda info, axes, x: (x.cos(), axes[0]))
    found = outcomes(bench, "sin", {"sin": lambda x: sin(x)}, ["vmap"], level="quick")
    assert found == {("fail", "vmap", "value")}


def test_torch_is_told_of_its_own_bug_and_a_ragged_batch_is_unsupported(bench):
    assert outcomes(bench, "roll", {}, ["vmap"]) == {"pass", ("convention", "vmap", "value")}
    assert "unsupported" in bench.counts("masked_select", {}, groups=["vmap"], level="quick")


def test_a_tolerance_for_backward_holds_for_tangents_and_one_for_vmap_only_there(bench_with):
    spec = """
        op: exp
        family: unary
        tolerance:
          - {reason: a test, pass: backward, rtol: 0.01}
          - {reason: a test, pass: vmap, rtol: 0.1}
    """
    bench, batched = (
        bench_with(spec.replace("\n        ", "\n")),
        lambda at, x: (1.05 * x.exp(), at),
    )
    ops = {"exp": exp(tangent=lambda v, x: 1.005 * v * x.exp(), batched=batched)}
    assert outcomes(bench, "exp", ops, level="quick") == {"pass"}
    ops = {"exp": exp(tangent=lambda v, x: 1.05 * v * x.exp())}
    assert outcomes(bench, "exp", ops, ["jvp"], level="quick") == {("fail", "jvp", "value")}

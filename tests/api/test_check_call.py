"""The call itself: what it takes, what it gives back, and what it leaves alone."""

import copy
import json
import os
import random
import subprocess
import sys
from collections import namedtuple
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

import harness


def rms_norm(x, weight, eps):
    return (x.float() * (x.float().square().mean(-1, keepdim=True) + eps).rsqrt()).to(
        x.dtype
    ) * weight


def capped(x, weight, eps):
    squares = x.float()[..., :1024].square().sum(-1, keepdim=True) / x.shape[-1]
    return (x.float() * (squares + eps).rsqrt()).to(x.dtype) * weight


def example():
    return torch.randn(4, 16), torch.ones(16), 1e-6


def test_a_failure_is_an_assertion_with_the_condition_the_smallest_input_and_the_values():
    with pytest.raises(AssertionError) as raised:
        harness.check(capped, rms_norm, example(), level="quick")
    text = str(raised.value)
    assert "1. wrong output when x.shape[1] is 1025 or more (float32)" in text
    assert "smallest: capped(x=float32[1x1025], weight=float32[1025], eps=1e-06)" in text
    assert "got " in text
    assert ", expected " in text


def test_a_finding_holds_tensors_that_show_it(checked):
    [finding] = checked(capped, rms_norm, example()).findings
    assert not torch.allclose(capped(*finding.args), rms_norm(*finding.args), rtol=1e-6, atol=0)


def test_a_pass_says_what_was_covered():
    def fused(x, weight, eps):
        return functional.rms_norm(x, x.shape[-1:], weight, eps)

    result = harness.check(
        fused, rms_norm, example(), dtypes=[torch.float32, "bf16"], level="quick"
    )
    assert result.passed
    assert result.findings == []
    assert result.dtypes == ["float32", "bfloat16"]
    assert result.covered.keys() >= {"sizes", "values", "layouts", "gradients", "state"}
    assert max(result.sizes["x.shape[1]"]) > 4096


def test_the_same_call_runs_the_same_cases_and_a_seed_changes_them(checked):
    def cases(**options):
        groups = checked(rms_norm, rms_norm, example(), **options).groups
        return [(case["id"], case["call"]) for group in groups for case in group["cases"]]

    assert cases() == cases() != cases(seed=1)


def test_the_callers_tensors_streams_and_folder_are_left_alone(checked, write):
    def careless(x, weight, eps):
        random.random(), np.random.rand(), torch.rand(1)
        return rms_norm(x.mul_(1), weight, eps)

    def state():
        streams = random.getstate(), np.random.get_state()[1:3][1], torch.get_rng_state().tolist()
        modes = torch.is_grad_enabled(), torch.are_deterministic_algorithms_enabled()
        return streams, modes, x.tolist(), x._version, x.grad, os.listdir(), sys.gettrace()

    x = torch.randn(4, 16, requires_grad=True)
    with torch.no_grad():
        before = state()
        assert "gradients" in checked(careless, rms_norm, (x, torch.ones(16), 1e-6)).covered
        assert state() == before


def test_a_check_imports_no_compiler_and_sets_no_switch_of_torch():
    code = (
        "import sys, torch, harness; before = torch.backends.opt_einsum.enabled\n"
        "harness.check(lambda x: x * x.sigmoid(), torch.nn.functional.silu, (torch.randn(3),),"
        " dtypes='bfloat16', level='quick')\n"
        "print(torch.backends.opt_einsum.enabled == before,"
        " {'torch._dynamo', 'sympy', 'scipy', 'pydantic'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True set()\n"


@dataclass(frozen=True)
class Batch:
    x: torch.Tensor
    name: str


def test_arguments_and_results_are_trees_under_the_users_names(titles):
    pair = namedtuple("pair", "low high")

    def reference(batch, *, extra):
        return {"pair": pair(batch.x - extra["w"][0], batch.x + 1), "count": 2, "none": None}

    def wrong(batch, *, extra):
        return reference(batch, extra={"w": [extra["w"][0].detach() * 2 - extra["w"][0]]})

    call = (Batch(torch.randn(3, 5), "a"),), {"extra": {"w": [torch.randn(5)]}}
    assert titles(reference, reference, *call) == []
    assert titles(wrong, reference, *call) == ['wrong gradient of extra["w"][0]']


def test_a_kernel_that_raises_on_other_sizes_has_refused_them(checked):
    def aligned(x):
        if x.shape[-1] % 16 or not x.is_contiguous():
            raise ValueError(f"{x.shape[-1]} is no multiple of 16")
        return x.softmax(-1)

    result = checked(aligned, lambda x: x.softmax(-1), (torch.randn(4, 32),))
    assert result.passed
    [(reason, count)] = result.refused.items()
    assert "is no multiple of 16" in reason
    assert f"Refused {count} cases" in str(result)
    assert max(result.sizes["x.shape[1]"]) >= 4096


def test_raising_on_the_example_or_on_an_ordinary_use_fails(titles):
    def needs_both(x, y):
        assert x.requires_grad == y.requires_grad
        return x * y

    pair = torch.randn(3), torch.randn(3)
    assert titles(lambda x, y: x[9], torch.mul, pair) == ["forward raises IndexError"]
    assert titles(needs_both, torch.mul, pair) == [
        "forward raises AssertionError when x needs no gradient"
    ]


def test_a_missing_gradient_fails_unless_it_is_not_asked_for(titles):
    def detaching(x, y):
        return x * y.detach()

    x, y = torch.randn(3), torch.randn(3)
    assert titles(detaching, torch.mul, (x, y)) == ["no gradient of y"]
    assert titles(detaching, torch.mul, (x, y), forward_only=True) == []
    assert titles(detaching, torch.mul, (x.requires_grad_(), y)) == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"reference": lambda x: x @ x}, "the reference raises on the example"),
        ({"fn": lambda x: (x, x)}, r"returns output\[0\], output\[1\], where the reference"),
        ({"fn": torch.ones(1)}, "fn is a Tensor"),
        ({"fn": torch.nn.GELU, "reference": torch.nn.Softmax}, "an instance and not its class"),
        ({"overwrites": True}, "Give a list of names"),
        ({"args": {"x": 1}}, "args is a dict"),
        ({"args": (1.0,)}, "holds no tensor"),
        ({"dtypes": ["flaot16"]}, 'Did you mean "float16"'),
        ({"dtypes": [torch.int32]}, "Choose from float16"),
        ({"level": "ful"}, 'Did you mean "full"'),
        ({"axes": {"y": "a b"}}, 'no argument is named "y"'),
        ({"axes": {"x": "a"}}, "x has 2 axes"),
        ({"axes": {"x": "a a"}}, '"a" is both 2 and 3'),
        ({"sizes": {"a": [1]}}, 'no axis is named "a"'),
        ({"axes": {"x": "a b"}, "sizes": {"a": 4}}, "a list or a range"),
        ({"axes": {"x": "a b"}, "where": lambda c: True}, 'no axis is named "c"'),
        ({"inputs": {"x": (1, 0)}}, r"a pair \(lowest, highest\)"),
        ({"inputs": {"x": lambda: torch.ones(7)}}, "Let it take `shape`"),
        ({"overwrites": ["z"]}, 'no argument is named "z"'),
        ({"skip": ["layout"]}, 'Did you mean "layouts"'),
        ({"names": {"a": "b"}}, "Leave it out for functions"),
        ({"reference": lambda x: x + torch.rand(1)}, "draws random numbers"),
        ({"reference": lambda x: x * torch.nan}, "no finite"),
    ],
)
def test_a_bad_call_is_no_failed_check(change, message):
    call = {"fn": lambda x: x + 1, "reference": lambda x: x + 1, "args": (torch.randn(2, 3),)}
    with pytest.raises(harness.HarnessError, match=message) as raised:
        harness.check(**call | change)
    assert not isinstance(raised.value, AssertionError)


def test_a_folder_gets_the_usual_reports_which_other_commands_read(checked, command):
    checked(capped, rms_norm, example(), out="new")
    checked(rms_norm, rms_norm, example(), out="old")
    [finding] = json.loads(Path("new/results.json").read_text())["findings"]
    assert finding["smallest"]["call"].startswith("capped(x=")
    assert finding["rerun"].startswith("pytest ")
    for name in ("index.html", "summary.md"):
        text = Path("new", name).read_text()
        assert "1025" in text
        assert "harness repro" not in text.replace("`harness repro`", "")
    assert command("harness report old new").status == 0
    for line in (f"harness repro {finding['id']} --out new", "harness accept new --known k.yaml"):
        ended = command(line)
        assert (ended.status, "Run that check again" in ended.err) == (2, True)


def test_a_file_of_the_users_is_not_replaced(checked, write):
    write("mine/index.html", "my page")
    with pytest.raises(harness.HarnessError, match="would be lost"):
        checked(rms_norm, rms_norm, example(), out="mine")


def transposing_op(name, fake):
    @torch.library.custom_op(f"checked::{name}", mutates_args=())
    def op(x: torch.Tensor) -> torch.Tensor:
        return x.T.clone(memory_format=torch.contiguous_format)

    op.register_autograd(lambda ctx, cotangent: cotangent.T)
    if fake:
        op.register_fake(fake)
    return op


def test_opcheck_finds_a_fake_shape_that_is_right_only_for_the_example(titles, checked):
    right = transposing_op("right", lambda x: x.new_empty(x.shape[::-1]))
    wrong = transposing_op("wrong", lambda x: x.new_empty(x.shape))
    call = lambda x: x.T.clone(), (torch.randn(4, 4),)
    assert checked(right, *call).covered["opcheck"] == 2
    assert titles(right, *call) == []
    for fn in (wrong, torch.ops.checked.wrong, lambda x: wrong(x)):
        assert titles(fn, *call) == ["fails opcheck's test_faketensor"]
    without = checked(transposing_op("without", None), *call)
    assert without.passed
    assert "has no fake kernel" in str(without)


def test_a_compiled_function_is_never_checked_as_an_eager_one(checked):
    def kernel(x):
        is_wrong = torch.compiler.is_compiling() and x.shape[-1] > 100
        return x.sin() + is_wrong

    compiled = torch.compile(kernel, backend="eager")
    result = checked(compiled, lambda x: x.sin(), (torch.randn(3, 5),), level="full")
    assert result.findings[0].title.startswith("wrong output when x.shape[1] is 101 or more")
    assert compiled(torch.zeros(2, 2, 2, 200)).all()  # it still compiles for the caller


def test_an_example_that_memory_cannot_hold_is_refused_at_once():
    with pytest.raises(harness.HarnessError, match="GB of memory"):
        harness.check(torch.exp, torch.exp, (torch.ones(1, 4).expand(1 << 40, 4),))


def test_weights_that_are_no_arguments_get_their_gradients_checked(titles, checked):
    linear, call = torch.nn.Linear(8, 3), (torch.randn(4, 8),)

    def detaching(x):
        return functional.linear(x, linear.weight.detach(), linear.bias)

    assert titles(lambda x: x @ linear.weight.T + linear.bias, linear, call) == []
    assert titles(detaching, linear, call) == ["no gradient of weight"]
    assert titles(detaching, lambda x: linear(x), call) == [
        "no gradient of weight 1 of the closure, [3x8]"
    ]
    assert linear.weight.grad is None
    twin = copy.deepcopy(linear)
    assert "2 weights that only the reference uses" in str(checked(lambda x: twin(x), linear, call))


@pytest.mark.parametrize(
    "convert",
    [
        lambda y: y.numpy(),
        lambda y: y.sum(1).tolist(),
        lambda y: y.numpy().sum(),
        lambda y: complex(1, y.sum().item()),
        lambda y: SimpleNamespace(shape=y * 0, loss=y.sum().item()),
        lambda y: y.to_sparse(),
    ],
)
def test_a_result_that_is_no_dense_tensor_is_compared_too(checked, convert):
    call, options = (
        (lambda x: convert(x / 3), (torch.randn(4, 8),)),
        {"forward_only": True, "skip": ["sizes"]},
    )
    assert checked(lambda x: convert(x * (1 / 3)), *call, **options).passed
    assert not checked(lambda x: convert(x / 2.9), *call, **options).passed


def test_complex_inputs_reentrant_checkpoints_and_wide_integers(titles):
    x = torch.randn(4, 8)
    assert titles(lambda z: z * z.detach(), lambda z: z * z, (x.cfloat(),)) == [
        "wrong gradient of z"
    ]
    assert titles(lambda x: checkpoint(torch.sin, x, use_reentrant=True), torch.sin, (x,)) == []
    assert titles(lambda n: n >> 1, lambda n: n // 2, (torch.tensor([2**62, -(2**62), 5]),)) == []

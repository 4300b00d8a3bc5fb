"""Torch's options. Nothing here needs a GPU, and so nothing here computes on one."""

import re

import numpy as np
import pytest
import torch

from harness.adapters.base import Unsupported
from harness.adapters.loading import load_adapter
from harness.adapters.torch import TorchAdapter, modes
from harness.core.errors import HarnessError

ABSENT = "cuda:99"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (f"compile,{ABSENT}", f"there is no {ABSENT} here"),
        ("compil", 'Did you mean "compile"?'),
        ("meta", 'no option "meta"'),
        ("cuda:x", 'no option "cuda:x"'),
        ("cpu,cpu", "two devices"),
    ],
)
def test_a_bad_option_is_refused(options, said):
    with pytest.raises(HarnessError, match=re.escape(said)):
        load_adapter(f"torch:{options}")


def test_an_absent_device_ends_the_command(command):
    ended = command(f"harness run --subject torch:{ABSENT} --op neg -n 0")
    assert ended.status == 2
    assert f"there is no {ABSENT} here" in ended.err
    assert "Traceback" not in ended.err


def test_a_subclass_that_names_an_absent_device_is_refused(command, write):
    head = "from harness.adapters.torch import TorchAdapter\n"
    write("mine.py", f"{head}class Mine(TorchAdapter):\n    device = '{ABSENT}'\n")
    ended = command("harness run --subject mine.py:Mine --op neg -n 0")
    assert ended.status == 2
    assert f"there is no {ABSENT} here" in ended.err


def test_the_cpu_can_be_named(quick):
    assert quick("torch:cpu", "neg").verdicts("neg") == {"pass"}


def test_cuda_gets_the_tensors_with_tf32_off(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(torch.Tensor, "to", lambda tensor, place: place)
    torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = True
    adapter = TorchAdapter()
    adapter.choose("cuda:1")
    assert adapter.device == "cuda:1"
    assert adapter.from_numpy(np.ones(2)) == torch.device("cuda:1")
    assert not torch.backends.cudnn.allow_tf32
    assert not torch.backends.cuda.matmul.allow_tf32


def test_mps_has_no_float64(monkeypatch):
    class OnMps(TorchAdapter):
        device = "mps"

    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    assert set(TorchAdapter().dtypes) - set(OnMps().dtypes) == {"float64"}


@pytest.fixture
def without_codegen(monkeypatch):
    """Torch traces both passes, but builds no C++. tests_slow/test_torch_compile.py does that."""
    real = torch.compile
    monkeypatch.setattr(
        torch, "compile", lambda op, options, **how: real(op, backend="aot_eager", **how)
    )


def test_compile_makes_a_graph_that_differentiates(without_codegen):
    adapter = TorchAdapter()
    adapter.ops = {"square": lambda x: x * x}
    adapter.choose("compile")
    x, seed = (adapter.from_numpy(np.array(row, np.float32)) for row in ([1, -3], [1, 2]))
    [y], [gradient] = adapter.vjp(lambda x: (adapter.find_op("square")(x),), [x], [seed])
    assert (y.tolist(), gradient.tolist()) == ([1, 9], [2, -12])
    assert "Compiled" in y.grad_fn.name()
    assert (adapter.device, adapter.second_order) == ("cpu,compile", False)


def test_compiling_goes_on_past_the_limit_of_graphs(monkeypatch, without_codegen):
    monkeypatch.setattr(modes, "_KEPT_GRAPHS", 1)
    op = modes.compiled(lambda x: (x, torch.compiler.is_compiling()))
    assert [op(torch.ones(length))[1] for length in (2, 3, 4)] == [True] * 3


def test_a_graph_break_is_a_limit_but_an_error_is_not():
    def broken(x):
        torch._dynamo.graph_break()
        return x

    def raising(x):
        raise KeyError("a bug")

    with pytest.raises(Unsupported, match="one graph"):
        modes.compiled(broken)(torch.ones(2))
    with pytest.raises(KeyError, match="a bug"):
        modes.compiled(raising)(torch.ones(2))


def test_a_compiler_that_is_switched_off_is_refused(monkeypatch):
    monkeypatch.setenv("TORCHDYNAMO_DISABLE", "1")
    with pytest.raises(Unsupported, match="switched off"):
        modes.check_compiler(torch.device("cpu"))

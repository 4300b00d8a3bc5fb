"""What a user meets: imports, methods, errors, docstrings and the example."""

import doctest
import pkgutil
import runpy
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from harness import engine
from harness.engine import AxisError, DTypeError, GradientError, ShapeError, ones

ROOT = Path(__file__).parents[2]


def test_importing_the_engine_loads_neither_torch_nor_the_harness():
    script = "import sys, harness.engine; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "torch" not in loaded
    assert {name.split(".")[1] for name in loaded if name.startswith("harness.")} == {"engine"}


def test_every_exported_name_exists_once():
    assert len(set(engine.__all__)) == len(engine.__all__)
    assert [name for name in engine.__all__ if not hasattr(engine, name)] == []


def test_shape_methods_take_varargs_or_a_tuple():
    x = ones(2, 3)
    assert x.view(3, 2).shape == x.reshape((3, -1)).shape == x.permute(1, 0).shape == (3, 2)
    assert x.tile(2, 1, 1).shape == x.expand(2, -1, -1).shape == (2, 2, 3)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: ones(2) + ones(3), ShapeError, r"add: shapes \(2,\) and \(3,\) do not broadcast"),
        (lambda: ones(2, 3) @ ones(2, 3), ShapeError, "3 != 2"),
        (lambda: ones(2).sum(1), AxisError, "dim 1 is out of range .* use -1 to 0"),
        (lambda: ones(0).amax(), ShapeError, "no elements"),
        (lambda: ones(6).reshape(4), ShapeError, "has 6 elements"),
        (lambda: engine.reindex(ones(2), [2.0], ["i0"]), DTypeError, r"be ints, got \[2.0\]"),
        (lambda: ones(2)[engine.tensor([2])], IndexError, "index 2 is out of range"),
        (lambda: engine.conv2d(ones(3, 4, 4), ones(1, 2, 1, 1)), ShapeError, "takes 2 channels"),
        (lambda: engine.arange(3).mean(), DTypeError, "floating tensor, not int64"),
        (lambda: ones(2).gelu("fast"), ValueError, "one of 'none', 'tanh'"),
        (lambda: ones(1, 2).cross_entropy(engine.tensor([2])), IndexError, "out of range"),
        (lambda: ones(2, requires_grad=True).backward(), GradientError, "needs a gradient"),
        (lambda: ones(2, requires_grad=True).copy_(ones(2)), GradientError, "no_grad"),
    ],
)
def test_a_wrong_call_fails_at_once_and_says_why(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_docstring_examples_run():
    found = pkgutil.walk_packages(engine.__path__, "harness.engine.")
    modules = [engine, *(import_module(module.name) for module in found)]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize("page", ["engine.md", "graphs.md", "fused.md"])
def test_the_manual_runs(page):
    result = doctest.testfile(str(ROOT / "docs" / page), module_relative=False)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_example_learns(capsys):
    runpy.run_path(str(ROOT / "examples/train_conv_net.py"), run_name="__main__")
    assert float(capsys.readouterr().out.split()[-1]) > 0.9

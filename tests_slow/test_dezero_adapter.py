"""dezero for real, in the interpreter that DEZERO_PYTHON names. `make check-dezero` runs this."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[1] / "examples" / "dezero_adapter.py"
RIGHT_OPS = ("cos", "exp", "log", "neg", "permute", "reshape")


def harness(*words):
    python = os.environ.get("DEZERO_PYTHON")
    assert python, "Set DEZERO_PYTHON to an interpreter that has dezero, or use make check-dezero."
    line = [sys.executable, "-m", "harness", *map(str, words), "--python", python]
    return subprocess.run(line, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def groups(tmp_path_factory):
    out = tmp_path_factory.mktemp("dezero")
    ops = [f"--op={op}" for op in ("amax", "max_pool2d", *RIGHT_OPS)]
    flags = ["--level=quick", "--dtype=float32", "-n0", f"--out={out}"]
    ended = harness("run", f"--subject={EXAMPLE}:Subject", *flags, *ops)
    assert ended.returncode == 1, ended.stderr
    return json.loads((out / "results.json").read_text())["groups"]


def cases(groups, op, verdict):
    every = (case for group in groups if group["op"] == op for case in group["cases"])
    return [case for case in every if case["verdict"] == verdict]


def failures(groups, op, phase, kind):
    return [
        f"{case['call']} {case['triggers']}"
        for case in cases(groups, op, "fail")
        if any((problem["phase"], problem["kind"]) == (phase, kind) for problem in case["problems"])
    ]


def test_the_example_is_what_init_writes(tmp_path):
    ended = harness("init", "dezero", "--out", tmp_path / "adapter.py")
    assert ended.returncode == 0, ended.stderr
    assert (tmp_path / "adapter.py").read_text() == EXAMPLE.read_text()


def test_each_tied_maximum_gets_the_whole_gradient(groups):
    assert any("values=equal" in case for case in failures(groups, "amax", "backward", "value"))


def test_backward_of_max_raises_only_for_a_negative_axis(groups):
    raising = failures(groups, "amax", "backward", "exception")
    assert raising
    assert all("-" in case.partition("dim=")[2].partition("keepdim")[0] for case in raising)


def test_max_pool_pads_with_zeros(groups):
    wrong = failures(groups, "max_pool2d", "forward", "value")
    assert wrong
    assert not any("padding=0" in case for case in wrong)


@pytest.mark.parametrize("op", RIGHT_OPS)
def test_a_right_op_passes(groups, op):
    assert cases(groups, op, "pass")
    assert cases(groups, op, "fail") == []

"""Paddle for real, in the interpreter that PADDLE_PYTHON names. `make check-paddle` runs this."""

import json
import os
import subprocess
import sys
from math import inf, nan
from pathlib import Path

import pytest

DIRECT_CALLS = str(Path(__file__).with_name("paddle_bugs.py"))
RIGHT_OPS = ["bilinear", "detach", "pixel_shuffle", "select", "split", "take_along_dim"]
RIGHT_OPS += ["channel_shuffle", "max_unpool1d", "qr", "rfft", "tanhshrink"]
CRASHES = """nll_loss cross prelu narrow adaptive_max_pool solve cholesky_solve meshgrid
    slice_scatter"""
# The pass in which each op is wrong.
WRONG_OPS = {"hardshrink": "forward", "log_softmax": "forward", "prod": "backward"}
# What the page says that each direct call gives.
GIVEN = {
    "same padding": [3, 6, 9, 12, 9],
    "layer_norm grad": [0.2291, -0.3436, 0.1145],
    "batch_norm grad": None,
    "instance_norm grad": "ValueError",
    "normalize grad": [0.2],
    "attention": [2],
    "smooth_l1": [nan],
    "diag_embed grad": [0, 0],
    "celu grad": [nan],
    "silu grad": [nan],
    "asinh grad": [nan],
    "sqrt": [nan],
    "softshrink": [nan],
    "sinc": [1],
    "prod grad": [nan, 0, 0],
    "kthvalue grad": [1],
    "cummax grad": "IndexError",
    "norm grad": [1e-4],
    "atan2 grad": [inf],
    "logaddexp grad": [nan],
    "baddbmm grad": [2, 1, 3],
    "narrow of a slice": [0, 1],
    "narrow grad": [1, 0, 0, 0, 1, 0],
    "mask index": [2, 3, 3],
    "index with None": [1, 1, 4],
    "inner": [1, 1],
    "equal": [True],
    "isclose": [True],
    "log_softmax": [0, -64],
    "group_norm": [-316.2, 0, 316.2],
    "group_norm grad": [0.4963, -0.07636, 0.3818],
    "hardshrink": [0.5],
    "erfinv": [inf],
    "hypot": [inf],
    "elu": [0],
    "mish": [0],
    "clip": [-3.403e38],
    "logcumsumexp": [-3.403e38],
    "logsumexp": [nan],
    "logaddexp": [nan],
    "log_sigmoid": [nan],
    "pow": [inf],
    "relu": [0],
    "max_pool": [1],
    "argmax": [2],
    "divisor": [4],
    "cosine": "IndexError",
    "smoothing": "ValueError",
    "smoothing ignored": [0.9905],
    "layer_norm of a vector": "ValueError",
    "output_padding": "ValueError",
    "grad mode": False,
    "view grad": [1, 1],
    "mask grad": [0],
    "eigvalsh grad": [1, 1],
    "eigh grad": [1, 1],
    "eig grad": [1, 1],
    "det grad": [0, 0, 0, 0],
    "lu_solve grad": [0.5, 0.5, -1.5, -1.5],
    "digamma grad": [-0.0197],
    "variance grad": None,
    "diagonal_scatter grad": None,
    "lstsq grad": [0],
    "multi_dot grad": "ValueError",
    "householder_product": [1, 3],
    "slogdet": [0, -inf],
    "ctc_loss": [0],
    "searchsorted": [3],
    "affine_grid": [nan],
    "fftshift": "SystemError",
    "fftshift of the last axis": "ValueError",
    "istft": "ValueError",
    "complex prod grad": [2, 1],
    "complex acosh grad": [-0.2486],
    "complex pow grad": [-2],
    "complex second derivative": [2],
    "isin": 0,
}


@pytest.fixture(scope="module")
def python():
    path = os.environ.get("PADDLE_PYTHON")
    assert path, "Set PADDLE_PYTHON to an interpreter that has paddle, or use make check-paddle."
    return path


def call(home, *command):
    env = os.environ | {"HOME": str(home), "OMP_NUM_THREADS": "1"}
    return subprocess.run(command, capture_output=True, text=True, cwd=home, env=env)


def harness(python, home, *arguments):
    subject = ["--subject=paddle", f"--python={python}"]
    return call(home, sys.executable, "-m", "harness", *arguments, *subject)


def cases_of(python, home, ops, dtype="float32"):
    options = ["--level=quick", f"--dtype={dtype}", "-n0", "--shrink=0", "--out=out"]
    ended = harness(python, home, "run", *options, *(f"--op={op}" for op in ops))
    assert ended.returncode in (0, 1), ended.stderr
    groups = json.loads((home / "out/results.json").read_text())["groups"]
    return {op: [c for group in groups if group["op"] == op for c in group["cases"]] for op in ops}


def failing_phases(cases):
    problems = [problem for case in cases for problem in case.get("problems", ())]
    return {problem["phase"] for problem in problems if problem["verdict"] == "fail"}


def test_doctor_passes_quietly_and_leaves_no_folder(python, tmp_path):
    ended = harness(python, tmp_path, "doctor")
    assert ended.returncode == 0, ended.stdout
    assert "warning" not in ended.stdout
    assert all("ops tried" in line for line in ended.stderr.splitlines())
    assert not list(tmp_path.rglob("paddle"))


def test_right_ops_pass_even_after_an_error_in_backward(python, tmp_path):
    """The second derivative of scatter raises, and the ops that sort after it run after it."""
    by_op = cases_of(python, tmp_path, [*RIGHT_OPS, "scatter"])
    assert any("double_grad" in str(case) for case in by_op.pop("scatter"))
    for op, cases in by_op.items():
        assert not failing_phases(cases), op
        assert sum(case["verdict"] == "pass" for case in cases) > len(cases) / 3, op


def test_bugs_are_found_and_their_scripts_stand_alone(python, tmp_path):
    for op, cases in cases_of(python, tmp_path, WRONG_OPS).items():
        assert WRONG_OPS[op] in failing_phases(cases), op
        script = min(
            path for path in tmp_path.glob("out/repro/*.py") if f"# {op}:" in path.read_text()
        )
        assert "STAND_IN" not in script.read_text()
        ended = call(tmp_path, python, script)
        assert ended.returncode == 1
        assert "got:" in ended.stdout
        assert "Traceback" not in ended.stderr


def test_bfloat16_runs_where_there_is_a_kernel(python, tmp_path):
    cases = cases_of(python, tmp_path, ["reshape"], "bfloat16")["reshape"]
    assert not failing_phases(cases)
    assert "pass" in {case["verdict"] for case in cases}
    ended = harness(
        python, tmp_path, "run", "--op=kron", "--dtype=bfloat16", "--level=quick", "-n0"
    )
    assert "no case ran" in ended.stderr
    assert "`kron` is not registered" in ended.stderr


def test_direct_calls_show_the_bugs_of_the_page(python, tmp_path):
    results = json.loads(call(tmp_path, python, DIRECT_CALLS).stdout)
    assert results.pop("amax grad") != [0, 0, 0, 1, 0, 0, 0, 1]  # it is whatever the memory held
    assert results.keys() == GIVEN.keys()
    for name, given in GIVEN.items():
        if isinstance(given, list) and not isinstance(given[0], bool):
            assert results[name] == pytest.approx(given, rel=1e-3, abs=0, nan_ok=True), name
        else:
            assert results[name] == given, name


@pytest.mark.parametrize("name", CRASHES.split())
def test_direct_calls_end_the_process(name, python, tmp_path):
    assert call(tmp_path, python, DIRECT_CALLS, name).returncode < 0

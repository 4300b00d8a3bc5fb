"""ONNX Runtime for real, in the interpreter that ONNXRUNTIME_PYTHON names.

`make check-onnxruntime` runs this.
"""

import json
import os
import signal
import subprocess
import sys
from math import inf, nan
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RIGHT_OPS = """add cumsum getitem index_add interpolate matmul pixel_shuffle rand_like softmax split
    stack topk apply_rotary det fake_quantize_per_tensor_affine float8_round_trip index_put
    max_unpool2d""".split()  # noqa: SIM905
WRONG_OPS = ["amax", "bernoulli", "elu", "logsumexp"]


@pytest.fixture(scope="module")
def python():
    path = os.environ.get("ONNXRUNTIME_PYTHON")
    assert path, "Set ONNXRUNTIME_PYTHON to an interpreter that has it, or use the make target."
    return path


def call(*command, home, **variables):
    """Runs in an empty folder that is also the home, and with telemetry left to the command."""
    unset = ("ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME")
    kept = {name: value for name, value in os.environ.items() if name not in unset}
    env = kept | {"HOME": str(home)} | variables
    return subprocess.run(command, capture_output=True, text=True, cwd=home, env=env)


def harness(command, python, home, *arguments, subject="onnxruntime"):
    line = [command, f"--subject={subject}", f"--python={python}", *arguments]
    return call(sys.executable, "-m", "harness", *line, home=home)


def run(python, home, ops, dtype="float32", subject="onnxruntime", statuses=(0, 1)):
    """How a quick run ended, and each op's cases."""
    selection = ["--level=quick", f"--dtype={dtype}", *(f"--op={op}" for op in ops)]
    options = ["-n0", "--shrink=0", "--out=out"]
    ended = harness("run", python, home, *selection, *options, subject=subject)
    assert ended.returncode in statuses, ended.stderr
    cases = {op: [] for op in ops}
    for group in json.loads((home / "out/results.json").read_text())["groups"]:
        cases[group["op"]] += group["cases"]
    return ended, cases


def judged_forward(case):
    """Whether its values were judged and are right, so that at most its gradients are missing."""
    return all(problem["phase"] != "forward" for problem in case.get("problems", ()))


def test_doctor_passes_and_nothing_is_written(python, tmp_path):
    ended = harness("doctor", python, tmp_path, subject="onnxruntime:cpu")
    assert ended.returncode == 0, ended.stdout
    assert "CPUExecutionProvider at opset 28" in ended.stdout
    assert all("ops tried" in line for line in ended.stderr.splitlines())
    assert not list(tmp_path.rglob("*nnxruntime*"))


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("cuda", "The available providers are AzureExecutionProvider, CPUExecutionProvider."),
        ("azure", "assigned to the default CPU EP"),  # it is available, and has no kernels
        ("opset=3", "give one from opset=21 to opset=28."),
        ("CPUExecutionProvider,cpu", "give only one execution provider."),
    ],
)
def test_a_wrong_option_is_explained(python, tmp_path, options, said):
    ended = harness("doctor", python, tmp_path, subject=f"onnxruntime:{options}")
    assert ended.returncode == 2
    assert said in ended.stderr
    assert "Traceback" not in ended.stderr


INSIDE = """
import numpy as np
from harness.adapters.onnxruntime import OnnxRuntimeAdapter, single_op
subject, x = OnnxRuntimeAdapter(), np.ones(3, "float32")
"""


def inside(python, home, code):
    ended = call(python, "-c", INSIDE + code, home=home, PYTHONPATH=str(HERE.parent))
    return ended.stdout + ended.stderr


def test_a_node_that_falls_back_to_the_cpu_is_unsupported(python, tmp_path):
    code = "subject._use('AzureExecutionProvider', 28); subject.find_op('exp')(x)"
    last = inside(python, tmp_path, code).splitlines()[-1]
    assert last.endswith("Unsupported: assigned to the default CPU EP")


def test_cuda_is_asked_for_full_precision(python, tmp_path):
    code = """
single_op.ort.InferenceSession = lambda model, options, providers, **_: print(providers)
single_op.session_of(b"", "CUDAExecutionProvider")
subject._use("CUDAExecutionProvider", 28)
print(subject.device, subject.notes)"""
    printed = inside(python, tmp_path, code)
    assert "[('CUDAExecutionProvider', {'use_tf32': '0'})]" in printed
    assert "CUDAExecutionProvider (gpu)" in printed
    assert "without its default of TF32" in printed


def test_one_session_serves_every_size(python, tmp_path):
    code = """
made, plain = [], single_op.ort.InferenceSession
single_op.ort.InferenceSession = lambda *args, **named: made.append(1) or plain(*args, **named)
print([subject.find_op("exp")(x[:size]).size for size in (1, 2, 3)], len(made))"""
    assert inside(python, tmp_path, code) == "[1, 2, 3] 1\n"


def test_right_ops_pass_forward_only(python, tmp_path):
    ended, cases = run(python, tmp_path, RIGHT_OPS)
    assert "PASSED: forward only" in ended.stdout
    for op in RIGHT_OPS:
        assert sum(map(judged_forward, cases[op])) > len(cases[op]) / 4, op


def test_bfloat16_reaches_a_kernel_and_a_missing_kernel_is_unsupported(python, tmp_path):
    cases = run(python, tmp_path, ["sign", "exp"], "bfloat16", statuses=[2])[1]
    assert any(map(judged_forward, cases["sign"]))
    assert not any(map(judged_forward, cases["exp"]))
    assert {case["verdict"] for case in cases["exp"]} == {"unsupported"}


def test_complex_arrays_reach_the_transforms_and_no_other_operator(python, tmp_path):
    cases = run(python, tmp_path, ["ifft", "add"], "complex64")[1]
    assert sum(map(judged_forward, cases["ifft"])) > len(cases["ifft"]) / 5  # most have a norm
    assert {case["verdict"] for case in cases["add"]} == {"unsupported"}


def test_bugs_are_found_and_their_scripts_run(python, tmp_path):
    cases = run(python, tmp_path, WRONG_OPS)[1]
    for op in WRONG_OPS:
        assert "fail" in {case["verdict"] for case in cases[op]}, op
    scripts = list((tmp_path / "out/repro").glob("*.py"))
    assert len(scripts) >= len(WRONG_OPS)
    for script in scripts:
        assert "helper.make_node(" in script.read_text()
        ended = call(python, "-I", script, home=tmp_path)
        assert (ended.returncode, ended.stderr) == (1, "")
        assert "expected:" in ended.stdout
    assert not list(tmp_path.rglob("*nnxruntime*"))


def test_an_older_opset_has_the_kernel_that_does_not_overflow(python, tmp_path):
    ended = run(python, tmp_path, ["logsumexp"], subject="onnxruntime:opset=27")[0]
    assert "PASSED: forward only" in ended.stdout


# What the runtime gives, and what onnx.reference does.
BUGS = {
    "bernoulli": ([1, 0], [0, 1]),
    "logsumexp": ([inf], [710.693]),
    "logsumexp at 27": ([710.693], [710.693]),
    "batch norm": ([-0.775, 1.075], [-1, 1]),
    "group norm": ([-158.1, 158.1], [-158.1, 158.1]),  # both follow ONNX's own function
    "max pool": ([-3.403e38], [-inf]),
    "log softmax": ([45.05, 46.05, nan], [nan] * 3),
    "sigmoid": ([5.96e-8, 8.94e-8, 0], [1.125e-7, 4.14e-8, 1.523e-8]),
    "sigmoid in float64": ([0], [4.248e-18]),
    "elu": ([0], [-1e-8]),
    "swish": ("NotImplemented", [0.731]),
    "random": ("NotImplemented", [2]),
    "same": ("InvalidArgument", [2, 4, 2]),
    "mask": ("Fail", [1, 1]),
    "wrap": ("Fail", []),
    "max": ([2], [nan]),
    "max of nan first": ([nan], [nan]),
    "argmax": ([1], [2]),
    "lstm": ([0.7616], [nan]),
    "attention": ([nan], [0]),
    "border": ([0], [2]),
    "lrn": ([nan] * 3, [nan, 1, 1]),
    "unique": ([1, 2], [1, 2, nan]),
    "irfft": ([2], [1]),
    "swiglu": ("NotImplemented", [0]),
    "quantize": ("NotImplemented", [3]),
}
BUGS_IN_LAST_DIGITS = {
    "sum": [[2**53], [2**53 + 1]],
    "prod": [[3**39 - 11], [3**39]],
    "pow": [[3**39 - 11], [3**39]],
    "shrink": [[0.8999999761581421], [0.9]],
}


def test_direct_calls_show_the_bugs_of_the_page(python, tmp_path):
    seen = json.loads(call(python, HERE / "onnxruntime_bugs.py", home=tmp_path).stdout)
    for bug, results in BUGS.items():
        for got, listed in zip(seen[bug], results, strict=True):
            is_error = isinstance(listed, str)
            assert got == (listed if is_error else pytest.approx(listed, 1e-3, 0, True)), bug
    assert {bug: seen[bug] for bug in BUGS_IN_LAST_DIGITS} == BUGS_IN_LAST_DIGITS
    assert [max(values) for values in seen["dropout"]] == [1.1111111405455043, 1 / 0.9]
    assert [values[-1] for values in seen["range"]] == pytest.approx([-9.5e-4, 0], abs=1e-5)
    assert 2e-4 < max(abs(got - right) for got, right in zip(*seen["dft"], strict=True)) < 3e-4


def test_an_absent_bias_ends_the_process(python, tmp_path):
    ended = call(python, HERE / "onnxruntime_bugs.py", "absent-bias", home=tmp_path)
    assert ended.returncode == -signal.SIGSEGV

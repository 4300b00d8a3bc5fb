"""The Mojo example, built for real. `make check-mojo` builds it and runs this."""

import json
import os
import shlex
import subprocess
import sys

import pytest

OPS = ("sigmoid", "relu", "tanh")
DTYPES = ("float32", "float64")


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    program = os.environ.get("MOJO_PROGRAM")
    assert program, "MOJO_PROGRAM names no program. Run `make check-mojo`."
    out = tmp_path_factory.mktemp("reports")
    command = [sys.executable, "-m", "harness", "run", "--subject", f"exec:{shlex.quote(program)}"]
    command += [f"--op={op}" for op in OPS] + [f"--dtype={name}" for name in DTYPES]
    command += ["--level=full", "--strict", "-n0", f"--out={out}"]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    return json.loads((out / "results.json").read_text())


def cases(results, op, group, dtype):
    (found,) = (
        record["cases"]
        for record in results["groups"]
        if (record["op"], record["group"], record["dtype"]) == (op, group, dtype)
    )
    return found


@pytest.mark.parametrize("op", OPS)
def test_a_size_that_no_vector_width_divides_passes(results, op):
    long = [case for case in cases(results, op, "shapes", "float32") if "37x63x107" in case["call"]]
    assert {case["verdict"] for case in long} == {"pass"}


@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("group", ["shapes", "values", "special"])
def test_every_size_and_value_passes_forward_and_backward(results, op, group, dtype):
    assert {case["verdict"] for case in cases(results, op, group, dtype)} == {"pass"}

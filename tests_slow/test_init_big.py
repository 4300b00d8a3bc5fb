"""`harness init` on Paddle and TensorFlow, in the interpreters that NAME_PYTHON names."""

import json
import os
import re
import subprocess
import sys

import pytest

# For each: the fewest ops to map, entries that must be there, and further ops to run.
FRAMEWORKS = {
    "paddle": (200, ["optimizer.Adam(", "exclusive=not count_include_pad"], "tanh tril leaky_relu"),
    "tensorflow": (130, ["clip_by_value(", "tensorflow.transpose(", "math.erf"], "erf tile gelu"),
}
NOT_PUBLIC = re.compile(r"\b(compat|raw_ops|python|_api|xla|incubate|legacy\w*|static|_C_ops)\b")


def harness(framework, *words):
    python = os.environ.get(variable := f"{framework.upper()}_PYTHON")
    assert python, f"Set {variable} to an interpreter that has {framework}."
    line = [sys.executable, "-m", "harness", *map(str, words), "--python", python]
    return subprocess.run(line, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("framework", FRAMEWORKS)
def test_init_maps_public_ops_that_then_pass(framework, tmp_path):
    fewest, entries, further = FRAMEWORKS[framework]
    adapter = tmp_path / "adapter.py"
    ended = harness(framework, "init", framework, "--out", adapter)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    assert "ops against torch's answers" in ended.stderr
    assert f"{framework} has a built-in adapter" in ended.stdout
    assert int(re.search(r"^Mapped (\d+)", ended.stdout, re.MULTILINE)[1]) >= fewest
    code = re.sub(r"#.*", "", adapter.read_text())
    assert [entry for entry in entries if entry not in code] == []
    assert NOT_PUBLIC.findall(code) == []

    ops = [f"--op={op}" for op in (*further.split(), "clamp", "permute", "argmax", "var")]
    flags = ["--level=quick", "--dtype=float32", "--shrink=0", "-n0", f"--out={tmp_path}"]
    ended = harness(framework, "run", f"--subject={adapter}", *flags, *ops)
    assert ended.returncode in (0, 1), ended.stderr
    results = json.loads((tmp_path / "results.json").read_text())
    assert [found["title"] for found in results["findings"] if "check_adapter" in found] == []
    for op, counts in results["ops"].items():
        assert counts["pass"] > 2 * counts["fail"], op

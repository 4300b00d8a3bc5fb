"""Commands for the interpreter that TENSORFLOW_PYTHON names, as a user with an empty home."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

# `grad` gives the gradient for a cotangent of ones, by TensorFlow's own tape.
_DIRECT = """
import json, sys
from math import inf, nan
import numpy as np
{imports}
def grad(f, x):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = f(x)
    return tape.gradient(y, x)
def outcome(call):
    try:
        return np.ravel(eval(call)).tolist()
    except Exception as error:
        return type(error).__name__
print(json.dumps([outcome(call) for call in sys.argv[1:]]))
"""


class User:
    def __init__(self, folder, **variables):
        self.python = os.environ.get("TENSORFLOW_PYTHON")
        assert self.python, "Set TENSORFLOW_PYTHON to an interpreter, or use the make target."
        self.folder, self.home = folder, folder / "home"
        self.home.mkdir(exist_ok=True)
        kept = {name: text for name, text in os.environ.items() if not name.startswith("KERAS")}
        self.variables = kept | {"HOME": str(self.home), "PYTHONDONTWRITEBYTECODE": "1"} | variables

    def call(self, *command, **variables):
        options = {"capture_output": True, "text": True, "cwd": self.folder}
        return subprocess.run(command, env=self.variables | variables, **options)

    def harness(self, command, subject, *arguments):
        named = f"--subject={subject}", f"--python={self.python}"
        return self.call(sys.executable, "-m", "harness", command, *named, *arguments)

    def inside(self, code):
        """What the code prints in the framework's interpreter, where it can import an adapter."""
        ended = self.call(self.python, "-c", code, PYTHONPATH=str(Path(__file__).parents[1]))
        assert ended.returncode == 0, ended.stderr
        return ended.stdout

    def run(self, subject, ops, dtype="float32"):
        """The results of a quick run."""
        flags = "--level=quick", f"--dtype={dtype}", "-n0", "--shrink=0", "--out=out"
        ended = self.harness("run", subject, *flags, *(f"--op={op}" for op in ops.split()))
        assert ended.returncode in (0, 1), ended.stderr
        return json.loads((self.folder / "out/results.json").read_text())

    def assert_scripts_reproduce(self, results):
        assert results["findings"]
        for finding in results["findings"]:
            ended = self.call(self.python, "-I", self.folder / "out" / finding["script"])
            assert ended.returncode == 1, finding["title"]
            if finding["kind"] == "value":
                assert "expected" in ended.stdout, ended.stderr

    def assert_direct_calls(self, imports, gives, **variables):
        """`gives` has each call's values, or the class of its error. No harness is involved."""
        ended = self.call(self.python, "-c", _DIRECT.format(imports=imports), *gives, **variables)
        assert ended.returncode == 0, ended.stderr
        for (call, listed), got in zip(gives.items(), json.loads(ended.stdout), strict=True):
            if isinstance(listed, str):
                assert got == listed, call
            else:
                np.testing.assert_allclose(got, listed, rtol=1e-4, err_msg=call)


def ops_with(results, verdict):
    groups = results["groups"]
    return {
        group["op"] for group in groups for case in group["cases"] if case["verdict"] == verdict
    }

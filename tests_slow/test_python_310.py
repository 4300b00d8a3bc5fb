"""Subjects in a real Python 3.10. `make floors` builds the interpreters and runs this.

FRAMEWORKS_PYTHON has the built-in frameworks, and NUMPY_PYTHON only numpy 1.21. Neither has the
harness installed.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ENGINES = Path(__file__).parents[1] / "tests/scaffold/engines"
BUILT_IN = ["engine", "engine:fused", "autograd", "jax", "mlx", "mygrad"]
# On Python 3.10 alone, such an alias passes for a class.
ALIASES = "\nShape = tuple[int, ...]\nNames = dict[str, int]\n"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def interpreter(variable):
    python = os.environ.get(variable)
    assert python, f"Set {variable} to a Python 3.10, or use make floors."
    assert subprocess.check_output([python, "--version"], text=True).startswith("Python 3.10.")
    return python


def harness(line, python, status=0):
    words = [sys.executable, "-m", "harness", *line.split(), "--python", python]
    ended = subprocess.run(words, capture_output=True, text=True, check=False)
    assert ended.returncode == status, ended.stdout + ended.stderr
    return ended.stdout


def results():
    return json.loads(Path("reports/results.json").read_text("utf-8"))


def status_of_script(python):
    script = Path("reports", results()["findings"][0]["script"])
    ended = subprocess.run([python, script], capture_output=True, text=True, check=False)
    assert "expected: " in ended.stdout, ended.stderr
    return ended.returncode


@pytest.mark.parametrize("subject", BUILT_IN)
def test_a_built_in_subject_runs(subject):
    python = interpreter("FRAMEWORKS_PYTHON")
    harness(f"doctor --subject {subject}", python)
    harness(f"run --subject {subject} --op neg --dtype float32 --level quick -n 0", python)
    assert results()["ops"]["neg"]["pass"] > 0


def test_the_engine_convolves_selects_and_shows_its_structure():
    python = interpreter("FRAMEWORKS_PYTHON")
    for selection in ("--op conv2d --op select", "--family structure"):
        harness(f"run {selection} --dtype float32 --level quick -n 0", python)
        assert sum(counts["pass"] for counts in results()["ops"].values()) > 0


def test_the_script_of_a_built_in_subject_runs():
    python = interpreter("FRAMEWORKS_PYTHON")
    harness("run --subject autograd --op prod --dtype float32 --level quick -n 0", python, status=1)
    assert status_of_script(python) == 1


def test_init_writes_an_adapter_that_finds_a_fault_with_numpy_alone():
    python = interpreter("NUMPY_PYTHON")
    engine = Path(shutil.copy(ENGINES / "closures.py", "."))
    engine.write_text(engine.read_text() + ALIASES)
    harness("init closures", python)
    adapter = Path("adapter.py")
    adapter.write_text(adapter.read_text() + ALIASES)
    harness("doctor --subject adapter.py", python)
    run = "run --subject adapter.py --op tanh --dtype float64 --level quick -n 0"
    harness(run, python)
    assert results()["ops"]["tanh"]["pass"] > 0

    right = engine.read_text()
    engine.write_text(right.replace("np.tanh(", "np.arctan("))
    harness(run, python, status=1)
    assert status_of_script(python) == 1
    engine.write_text(right)
    assert status_of_script(python) == 0

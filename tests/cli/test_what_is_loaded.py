"""A command loads only what it needs. Each runs in a fresh process, which says what it imported."""

import json
import subprocess
import sys
from importlib.metadata import version

import pytest
import torch

from harness.catalogue.catalogue import Catalogue

FRAMEWORKS = {"torch", "harness.engine", "scipy", "jax", "tinygrad", "mlx", "autograd", "mygrad"}
SCRIPT = """\
import atexit, sys
atexit.register(lambda: open("modules", "w").write(" ".join(sys.modules)))
from harness.cli.main import main
main()
"""


@pytest.fixture
def loaded_by(tmp_path):
    def run(line):
        command = [sys.executable, "-c", SCRIPT, *line.split()]
        subprocess.run(command, cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)
        return set((tmp_path / "modules").read_text().split())

    return run


@pytest.mark.slow
@pytest.mark.parametrize("line", ["--help", "run --help", "list"])
def test_help_and_list_import_no_framework(loaded_by, line):
    modules = loaded_by(line)
    assert "harness.cli.main" in modules
    assert not modules & {*FRAMEWORKS, "pytest"}
    assert line == "list" or not modules & {"numpy", "harness.catalogue"}


@pytest.mark.slow
def test_a_small_run_starts_no_workers_and_loads_no_more_than_its_two_sides(loaded_by):
    modules = loaded_by("run --op tanh")
    assert modules & FRAMEWORKS == {"torch", "harness.engine"}
    assert not modules & {"xdist", "execnet", "torch._dynamo"}


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["", "--timeout 60"])
def test_with_workers_the_main_process_loads_no_framework(loaded_by, tmp_path, flags):
    assert not loaded_by(f"run --op tanh --dtype float32 -n 1 {flags}") & FRAMEWORKS
    results = json.loads((tmp_path / "reports" / "results.json").read_text())
    assert results["reference"]["version"] == torch.__version__
    assert results["subject"]["version"] == version("grad-harness")


@pytest.mark.slow
def test_selecting_a_family_parses_no_spec_of_another():
    whole, catalogue = Catalogue(), Catalogue()
    for family in whole.families:
        expected = [op for op, spec in whole.items() if spec.family == family]
        assert [spec.op for spec in whole.select((), [family])] == expected
    catalogue.select((), ["optim"])
    assert "conv2d" not in catalogue._specs

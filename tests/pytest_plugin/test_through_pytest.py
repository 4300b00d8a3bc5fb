"""The generated tests, under a pytest user's usual flags."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from cli_samples import FAULTY_TANH, SOFTSIGN, results_in

from harness.catalogue.catalogue import Catalogue
from harness.pytest_plugin.render import render, write_rendered

WRONG = "--subject=mine.py:Wrong"


@pytest.fixture
def run_pytest(write):
    write("mine.py", FAULTY_TANH)
    write("pytest.ini", "[pytest]\n")
    folders = [write("my specs/a.yaml", SOFTSIGN).parent]
    specs = Catalogue(folders).select(["conv2d", "squared_softsign", "tanh"], [])
    write_rendered(render(specs, Path("suite"), folders, ["float32"]), Path("suite"))

    def run(*flags, typed=""):
        line = [sys.executable, "-m", "pytest", "suite", "--level=quick", *flags]
        ended = subprocess.run(line, input=typed, capture_output=True, text=True, check=False)
        return ended.returncode, ended.stdout + ended.stderr

    return run


def test_collecting_names_each_group_and_loads_no_adapter(run_pytest):
    status, out = run_pytest("--collect-only", "-q", "-k", "conv2d", "--subject=absent.py:A")
    assert status == 0
    assert "suite/test_conv.py::test_conv2d[shapes-float32]" in out
    assert "tanh" not in out


@pytest.mark.parametrize(
    ("flags", "item"),
    [([], "tanh[shapes-float32+float64]"), (["--shard=1/1"], "tanh[shapes-float64]")],
)
def test_dtypes_are_joined_on_request_unless_the_run_is_a_shard(run_pytest, flags, item):
    suite, specs = Path("suite"), Catalogue().select(["tanh"], [])
    write_rendered(render(specs, suite, dtypes=["float32", "float64"]), suite)
    status, out = run_pytest("--collect-only", "-q", "--join-dtypes", *flags)
    assert (status, item in out) == (0, True)


def test_workers_with_progress_write_the_reports(run_pytest):
    status, out = run_pytest("-n", "2", "--dist", "worksteal", "-q", "--progress", "--out=out")
    assert status == 0, out
    assert list(results_in("out")["ops"]) == ["conv2d", "squared_softsign", "tanh"]
    assert results_in("out")["complete"]
    assert "PASSED:" in out


@pytest.mark.slow
def test_stopping_at_a_failure_then_debugging_it(run_pytest):
    status, out = run_pytest(WRONG, "-k", "tanh", "-x", "--out=out")
    assert (status, "1 failed" in out) == (1, True)
    for part in ("tanh(x[", "backward, gradient of x", "worst element", "got:", "expected:"):
        assert part in out
    assert re.search(r"bound: .*\n *diagnosis: .*1\.5.*\n.*rerun: harness run .* --case tanh-", out)
    assert not results_in("out")["complete"]

    _, out = run_pytest(WRONG, "--lf", "--pdb", typed="p case.op, len(got), list(inputs)\nc\n")
    assert "('tanh', 2, ['x'])" in out
    assert "1 failed" in out


def test_a_spec_that_broke_after_rendering_exits_2(run_pytest, write):
    write("my specs/a.yaml", SOFTSIGN.replace("abs", "asb"))
    status, out = run_pytest()
    assert status == 2
    assert 'a.yaml:3:1: unknown op "asb"' in out
    assert "Traceback" not in out


def test_selecting_nothing_is_never_a_pass(run_pytest):
    status, out = run_pytest("-k", "nothing", "--out=out", "--reference=engine")
    assert status == 2
    assert "no case ran" in out

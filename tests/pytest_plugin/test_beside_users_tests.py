"""The generated tests, in a project that has tests, fixtures and flags of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from cli_samples import results_in

from harness.catalogue.catalogue import Catalogue
from harness.pytest_plugin.render import render, write_rendered

CONFTEST = """\
import pytest

HELPER = "the user's"

def pytest_addoption(parser):
    parser.addoption("--seed", default="none")
    parser.addoption("--out", action="store_true")

def pytest_generate_tests(metafunc):
    if "dtype" in metafunc.fixturenames:
        metafunc.parametrize("dtype", ["shapes-float32"])

@pytest.fixture
def check():
    return "the user's"
"""
# It has the base name of a generated module, and a test with the name and id of a generated one.
OWN = """\
import gc, os, signal, sys
from conftest import HELPER

def test_abs(check, dtype, request):
    assert check == HELPER
    assert request.config.getoption("seed") == os.environ["OWN_SEED"]
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
    assert (gc.get_threshold()[0] < 50_000, gc.get_freeze_count() < 10_000) == (True, True)
    assert "MKL_NUM_THREADS" not in os.environ
    if "torch" in sys.modules:
        assert sys.modules["torch"].get_num_threads() == min(2, os.cpu_count())

def test_nothing_heavy_is_loaded():
    assert not {"torch", "numpy", "pydantic"} & set(sys.modules)
"""
FEW = "abs and shapes"
LIGHT = ["--reference=engine", "--level=quick"]


@pytest.fixture
def run_pytest(write):
    write("pytest.ini", "[pytest]\nfilterwarnings = error\naddopts = --strict-markers\n")
    write("conftest.py", CONFTEST)
    write("tests/test_unary.py", OWN)
    out = Path("tests/conformance")
    write_rendered(render(Catalogue().select(["abs"], []), out, dtypes=["float32"]), out)

    def run(*words, seed="none", cwd="."):
        line = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", *words]
        env = {name: value for name, value in os.environ.items() if "_NUM_THREADS" not in name}
        env |= {"OWN_SEED": seed, "OMP_NUM_THREADS": "2"}
        ended = subprocess.run(line, capture_output=True, text=True, env=env, cwd=cwd, check=False)
        return ended.returncode, ended.stdout + ended.stderr

    return run


@pytest.mark.parametrize(
    ("words", "cwd"),
    [
        ([], "."),
        (["--doctest-modules"], "tests"),
        (["tests", "-p", "harness.pytest_plugin.plugin", "--harness-out=out", "-n", "1"], "."),
    ],
)
def test_the_users_tests_alone_run_as_without_ours(run_pytest, words, cwd):
    status, out = run_pytest(*words, "-k", "not conformance", "--seed=x", seed="x", cwd=cwd)
    assert (status, "2 passed" in out, "cases" in out) == (0, True, False), out
    assert not Path("out").exists()


@pytest.mark.slow
def test_the_users_tests_find_the_process_unchanged_after_ours(run_pytest):
    status, out = run_pytest("-k", FEW)
    assert (status, "2 passed" in out, "PASSED:" in out) == (0, True, True), out


@pytest.mark.slow
def test_a_worker_runs_ours_though_the_main_process_has_no_plugin(run_pytest):
    status, out = run_pytest("-k", FEW, "-n", "1")
    assert (status, "2 passed" in out) == (0, True), out


@pytest.mark.slow
@pytest.mark.parametrize("first", [[], ["-p", "harness.pytest_plugin.plugin", "-n", "1"]])
def test_a_flag_of_the_users_never_steers_the_harness(run_pytest, first):
    words = ["tests/conformance", "tests/test_unary.py", "-k", FEW, "--seed=7", "--out", *LIGHT]
    status, out = run_pytest(*first, *words, "--harness-out=out", seed="7")
    assert (status, "2 passed" in out) == (0, True), out
    assert "(level quick, seed 0)" in out
    assert "--seed belongs to a conftest or another plugin" in out
    assert (len(results_in("out")["groups"]), results_in("out")["complete"]) == (1, True)


def test_our_flag_is_given_by_its_prefix(run_pytest, write):
    write("flags.txt", "\n".join(LIGHT))
    status, out = run_pytest("tests/conformance", "-k", FEW, "--harness-seed=3", "@flags.txt")
    assert (status, "(level quick, seed 3)" in out) == (0, True), out


def test_a_flag_that_a_later_conftest_claims_is_refused(run_pytest, write):
    write("other/conftest.py", "def pytest_addoption(parser):\n    parser.addoption('--level')")
    words = ["-p", "harness.pytest_plugin.plugin", "--collect-only"]
    assert run_pytest(*words, "--harness-level=quick", "--ignore=tests/test_unary.py")[0] == 0
    status, out = run_pytest(*words, "--level=quick")
    assert (status, "Write --harness-level for the harness" in out) == (2, True), out

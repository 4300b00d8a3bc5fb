"""A plain `rtol` and `atol` passes what is rounded correctly, and still fails what is wrong."""

import json
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.targets import Targets
from harness.checking.checker import quiet
from harness.core.dtypes import FLOATS, INFO, numpy_dtype
from harness.core.target import Tolerance
from harness.judge.bounds import WRONG, Rule, first_use, grade
from harness.repro.script.tolerance import script_tolerance

PAGE = Path(__file__).parents[2] / "docs/tolerances.md"
EXAMPLE = re.search(r"```yaml\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
TINY_BOUNDS = [{"rtol": 0.0}, {"atol": 0.0}, {"rtol": 1e-20, "atol": 0.0}]


def rule_of(dtype, **constants):
    return Rule(Tolerance(8, 1e-4, 0.01, 0.25, **constants), dtype)


def rounded(values, dtype):
    return values.astype(numpy_dtype(dtype)).astype(np.float64)


def whole_range(dtype):
    """From below the smallest subnormal to beyond the largest number, in both signs."""
    info = INFO[dtype]
    powers = np.linspace(np.log2(info.smallest_subnormal) - 2, np.log2(info.largest) + 1, 4001)
    sizes = np.concatenate([np.exp2(powers), [0, info.largest, np.inf, np.nan]])
    return np.concatenate([sizes, -sizes])


@pytest.fixture(autouse=True)
def without_warnings():
    with quiet():
        yield


@pytest.mark.parametrize("constants", TINY_BOUNDS)
@pytest.mark.parametrize("dtype", FLOATS)
def test_a_correctly_rounded_result_passes_the_judge_and_the_screen(dtype, constants):
    truth, rule = whole_range(dtype), rule_of(dtype, **constants)
    assert grade(rounded(truth, dtype), truth, rule).levels is None
    assert first_use(rounded(truth, dtype), truth, rule).max() < 1


@pytest.mark.parametrize("constants", TINY_BOUNDS)
@pytest.mark.parametrize("dtype", FLOATS)
def test_a_result_three_steps_away_fails_everywhere(dtype, constants):
    truth, rule = whole_range(dtype), rule_of(dtype, **constants)
    truth = truth[np.abs(truth) < INFO[dtype].largest / 2]
    narrow = truth.astype(numpy_dtype(dtype))
    got = (narrow.view(f"u{narrow.itemsize}") + 3).view(narrow.dtype).astype(np.float64)
    assert (grade(got, truth, rule).levels == WRONG).all()
    assert first_use(got, truth, rule).min() > 1


def test_a_bound_that_is_wider_than_the_rounding_stays_as_it_was_written():
    rule = rule_of("bfloat16", rtol=0.01, atol=0.5)
    assert rule.bound(np.array([0.0, 100.0])).tolist() == [0.5, 1.5]


@pytest.mark.parametrize("dtype", FLOATS)
def test_exact_allows_no_step_after_a_plain_bound(dtype):
    rule = rule_of(dtype, rtol=0.1, exact=True)
    truth = rule.judged(np.array([1.0, 0.1, 0.0]))
    got = truth + np.array([INFO[dtype].eps, 0, INFO[dtype].smallest_subnormal])
    assert grade(got, truth, rule).levels.tolist() == [WRONG, 0, WRONG]


def test_an_earlier_floor_does_not_widen_a_plain_bound(write):
    text = "rules: [{floor: 0.5, reason: a}, {op: exp, rtol: 1e-6, reason: b}]"
    catalogue = Catalogue()
    table = Targets(catalogue, [write("table.yaml", text)])
    floors = [table[op].tolerance("float32", "backward").floor for op in ("exp", "sin")]
    assert floors == [0, 0.5]


def test_a_script_that_expects_unrounded_values_still_takes_an_overflow():
    # The first is one step from the rounded truth, and too far only from the truth itself.
    truth, got = np.array([1.0004, 65530.0]), np.array([1 - 2**-10, 65504.0])
    graded = grade(got, truth, rule_of("float16", rtol=0.0))
    target = SimpleNamespace(
        got=got, wrong=graded.levels == WRONG, imprecise=None, excused=None, loose=graded.loose
    )
    problem = {"verdict": "fail", "worst": {}}
    failing = SimpleNamespace(truth=truth, dtype="float16", graded=target, problem=problem)
    expected, places, atol = script_tolerance(failing)
    compared = slice(None) if places is None else places
    assert not np.allclose(got[compared], expected, 0, atol)
    assert np.allclose(rounded(truth, "float16")[compared], expected, 0, atol)


def test_the_engine_passes_under_the_example_of_the_manual(command, write):
    write("table.yaml", EXAMPLE)
    ended = command("harness run --op erf --level quick --tolerances table.yaml -n 0")
    assert ended.status == 0, ended.out + ended.err


@pytest.mark.parametrize("dtype", FLOATS)
def test_the_example_passes_its_kernel_and_fails_a_worse(bench, write, monkeypatch, dtype):
    table = Targets(bench.catalogue, [write("table.yaml", EXAMPLE)])
    monkeypatch.setattr(bench, "targets", table)
    inputs = np.geomspace(1e-7, 3, 500)

    def verdict(absolute, relative):
        def erf(x):
            return (torch.erf(x.double()) * (1 + relative) + absolute).to(x.dtype)

        return bench.verdict("erf", erf, inputs, dtype=dtype, grad=False)

    assert verdict(2e-7, 0) == "pass"
    assert verdict(2e-6, 0) == "fail"
    assert verdict(0, max(3e-6, 3 * INFO[dtype].eps)) == "fail"


ROUGH = """
from pathlib import Path

import numpy as np
from harness import Adapter

def sin(x):
    factor = 1 if Path("mended").exists() else 1.01
    return (np.sin(x.astype(float)) * factor).astype(x.dtype)

class Subject(Adapter):
    dtypes = ["float16"]
    ops = {"sin": sin}

    def from_numpy(self, array):
        return np.asarray(array)

    to_numpy = from_numpy

    def vjp(self, fn, inputs, cotangents):
        (x,), (cotangent,) = inputs, cotangents
        return fn(x), [(np.cos(x.astype(float)) * cotangent).astype(x.dtype)]
"""


def test_a_script_fails_for_a_wrong_result_and_passes_a_correctly_rounded_one(command, write):
    write("rough.py", ROUGH)
    write("table.yaml", "rules: [{pass: forward, rtol: 1e-6, reason: written for float32}]")
    flags = "--op sin --dtype float16 --level quick --tolerances table.yaml -n 0 --shrink 0"
    assert command(f"harness run --subject rough.py {flags}").status == 1
    findings = json.loads(Path("reports/results.json").read_text())["findings"]
    finding = next(found for found in findings if found["phase"] == "forward")
    line = [sys.executable, Path("reports", finding["script"])]
    assert subprocess.run(line, capture_output=True, check=False).returncode == 1
    write("mended", "")
    assert subprocess.run(line, capture_output=True, check=False).returncode == 0

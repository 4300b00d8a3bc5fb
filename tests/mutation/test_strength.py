"""Faults against cases: what counts as caught, and how it is scored."""

import json
import os

import pytest

from harness.checking.checker import Checker
from harness.core.errors import HarnessError
from harness.mutation.measure import measure_op
from harness.mutation.results import FATES, FaultResult, OpStrength, Settings
from harness.mutation.score import scores
from harness.mutation.summary import describe, write_details
from harness.mutation.workers import in_workers

BASIC = Settings(origins=("basic",))
SMALL = "family: unary\ndtypes: float32\nvalues: [ordinary]\nsizes: {S: [[3, 4]]}\n"


def fates(result):
    return {fault.fault: fault.fate for fault in result.faults}


def test_the_bundled_spec_catches_every_basic_fault_in_exp():
    result = measure_op("exp", BASIC)
    assert len(result.faults) > 50
    assert scores([result]) == {"basic": 1}


def test_a_weak_spec_scores_low_and_each_survivor_has_its_reason(tmp_path):
    (tmp_path / "exp.yaml").write_text(f"op: exp\n{SMALL}tolerance: {{rtol: 0.01, reason: a test}}")
    settings = BASIC._replace(folders=(tmp_path,), level="quick")
    result = measure_op("exp", settings)
    assert fates(result)["wrong value where x holds NaN"] == "no case meets its condition"
    assert fates(result)["the value is 0.1% too large"] == "its results stay within the bounds"
    assert fates(result)["the gradient of x is dropped"] == "caught"
    assert scores([result])["basic"] < 0.7
    survivor = "exp: wrong value where x holds NaN (no case meets its condition)"
    assert survivor in describe([result], settings)


def test_checks_that_prove_nothing_are_listed(tmp_path):
    specs = {
        "flat": ("expr: floor(x)", "gradients are all zero"),
        "undefined": ("expr: log(-1 - x * x)", "outputs are all NaN"),
        "slack": (
            "expr: x * 2\ntolerance: {atol: 99, reason: a test}",
            "the bound is wider than the signal",
        ),
    }
    for op, (text, _) in specs.items():
        (tmp_path / f"{op}.yaml").write_text(f"op: {op}\n{SMALL}{text}")
    for op, (_, finding) in specs.items():
        result = measure_op(op, BASIC._replace(folders=(tmp_path,), level="quick"))
        assert result.vacuous[finding] > result.probed / 3
        assert result.has_only_zero_gradients == (op == "flat")


def test_the_draw_decides_the_faults_and_the_cases_do_not(tmp_path):
    (tmp_path / "exp.yaml").write_text(f"op: exp\n{SMALL}")
    settings = Settings((tmp_path,), "quick", origins=("drawn",))
    first, reseeded, redrawn = (
        measure_op("exp", settings._replace(**change)) for change in ({}, {"seed": 1}, {"draw": 1})
    )
    assert list(fates(first)) == list(fates(reseeded)) != list(fates(redrawn))
    assert {fault.is_caught for fault in first.faults} == {True, False}


def test_a_case_that_fails_without_a_fault_catches_none(tmp_path, monkeypatch):
    (tmp_path / "exp.yaml").write_text(f"op: exp\n{SMALL}")
    monkeypatch.setattr(Checker, "check", lambda *_: {"verdict": "fail"})
    assert scores([measure_op("exp", Settings((tmp_path,), "quick"))]) == {"basic": 0, "drawn": 0}


def test_every_kind_weighs_the_same(tmp_path):
    faults = [
        *[FaultResult("drawn", "easy", "a", FATES[-1])] * 9,
        FaultResult("drawn", "hard", "b", FATES[-2]),
        FaultResult("basic", "easy", "c", FATES[-1]),
    ]
    results, settings = [OpStrength("op", 1, faults=faults)], Settings(draw=3)
    headline = "Drawn faults: 50.0%, the mean of 2 kinds (9 of 10 caught in 1 ops, draw 3)"
    assert describe(results, settings).endswith(headline)
    write_details(results, settings, tmp_path / "strength.json")
    details = json.loads((tmp_path / "strength.json").read_text())
    assert (details["scores"], details["score"]) == ({"basic": 1, "drawn": 0.5}, 10 / 11)
    assert details["kinds"]["drawn"]["hard"] == {"planted": 1, "caught": 0}
    assert {"cases", "faults", "proves_nothing"} <= details["ops"]["op"].keys()


def test_a_worker_that_dies_is_put_down_to_its_op():
    # A worker calls the function with the op's name. This one then ends its process.
    with pytest.raises(HarnessError, match='measured "3" died'):
        list(in_workers(os._exit, [3]))


def test_an_unknown_choice_of_faults_is_refused(command):
    ended = command("harness strength --op neg --faults new")
    assert (ended.status, "Give basic, drawn or all" in ended.err) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("op", ["bincount", "trapezoid", "cumulative_trapezoid", "arange"])
def test_faults_are_planted_in_ops_with_unusual_operands(op):
    """Calls without a data operand, and arguments that exclude each other."""
    result = measure_op(op, Settings(level="quick", origins=("basic",)))
    assert fates(result)["the last element is wrong"] == "caught"

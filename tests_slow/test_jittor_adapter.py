"""Jittor for real, in the interpreter that JITTOR_PYTHON names. `make check-jittor` runs this.

Each new kernel costs it seconds, so the slices are thin.
"""

import json
import os
import subprocess
import sys

import pytest

from harness.cli.main import main
from harness.runs.run import Run


@pytest.fixture
def run(tmp_path, monkeypatch):
    """A quick run of the first few cases of one group that have these triggers, by op."""
    python = os.environ.get("JITTOR_PYTHON")
    assert python, "Set JITTOR_PYTHON to an interpreter that has jittor, or use make check-jittor."
    planned = Run.samples
    monkeypatch.chdir(tmp_path)

    def cases(ops, group, triggers="", most=2, dtype="float32", role="subject"):
        def few(self, spec, name, dtype):
            found = planned(self, spec, name, dtype) if name == group else []
            return [case for case in found if triggers in case.triggers][:most]

        monkeypatch.setattr(Run, "samples", few)
        interpreter = "--python" if role == "subject" else "--reference-python"
        line = ["harness", "run", f"--{role}=jittor", interpreter, python, "--level=quick", "-n0"]
        selection = [f"--dtype={dtype}", *(f"--op={op}" for op in ops.split())]
        monkeypatch.setattr(sys, "argv", [*line, *selection, "--shrink=0", "--out=out"])
        with pytest.raises(SystemExit) as ended:
            main()
        assert ended.value.code in (0, 1)
        by_op = {op: [] for op in ops.split()}
        for group in json.loads((tmp_path / "out/results.json").read_text())["groups"]:
            by_op[group["op"]] += group["cases"]
        return by_op

    return cases


def worst(cases, phase):
    return [
        problem["worst"]
        for case in cases
        for problem in case.get("problems", ())
        if (problem["verdict"], problem["phase"], problem["kind"]) == ("fail", phase, "value")
    ]


def verdicts(cases):
    return {case["verdict"] for case in cases}


def test_logsumexp_overflows(run):
    found = worst(run("logsumexp", "values", "large")["logsumexp"], "forward")
    assert "inf" in {element["got"] for element in found if element["expected"] != "inf"}


def test_cumprod_of_a_negative_number_is_nan(run):
    found = worst(run("cumprod", "values", "negative")["cumprod"], "forward")
    assert {element["got"] for element in found} == {"nan"}


def test_each_of_equal_maxima_gets_the_whole_gradient(run):
    cases = run("amax", "values", "constant")["amax"]
    ratios = [
        float(element["got"]) / float(element["expected"]) for element in worst(cases, "backward")
    ]
    assert ratios
    assert min(ratios) > 1.99
    assert not worst(cases, "forward")


def test_the_script_of_a_finding_runs_on_numpy_1(run, tmp_path):
    run("prod", "values", "singular", most=1)  # several NaNs, each with a bound of its own
    [script] = (tmp_path / "out/repro").glob("*.py")
    ended = subprocess.run([os.environ["JITTOR_PYTHON"], script], capture_output=True, text=True)
    assert ended.returncode == 1
    assert "nan" in ended.stdout.partition("got:")[2]
    assert "Traceback" not in ended.stderr


def test_a_slope_at_a_kink_does_not_fail(run):
    for cases in run("abs clamp", "values", "singular", most=1).values():
        assert verdicts(cases) in ({"pass"}, {"convention"})


def test_mapped_ops_pass_and_a_missing_one_is_unsupported(run):
    by_op = run("conv1d layer_norm var flip sgd log1p", "shapes", most=3)
    assert verdicts(by_op.pop("log1p")) == {"unsupported"}
    # Jittor dampens the first step too.
    by_op["sgd"] = [case for case in by_op["sgd"] if "dampening=0.0" in case["call"]]
    for op, cases in by_op.items():
        assert verdicts(cases) - {"unsupported"} == {"pass"}, op


@pytest.mark.parametrize("dtype", ["bfloat16", "float64"])
def test_other_dtypes_survive(run, dtype):
    assert verdicts(run("neg", "values", "singular", most=1, dtype=dtype)["neg"]) == {"pass"}


def test_gradients_are_differentiated_again(run):
    assert verdicts(run("square", "second_order", most=1)["square"]) == {"pass"}


def test_it_serves_as_the_reference(run):
    assert verdicts(run("neg", "values", "singular", most=1, role="reference")["neg"]) == {"pass"}


def test_solve_gives_its_right_side_no_gradient(run):
    cases = run("solve", "values", most=1)["solve"]
    assert {element["got"] for element in worst(cases, "backward")} == {"0"}
    assert not worst(cases, "forward")


def test_a_function_without_a_gradient_rule_is_unsupported(run):
    [case] = run("lgamma", "values", most=1)["lgamma"]
    assert ("unsupported", "backward") in {(p["verdict"], p["phase"]) for p in case["problems"]}

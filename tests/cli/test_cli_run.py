"""`harness run`: verdicts, exit statuses, flags and output."""

import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from cli_samples import FAULTY_KERNEL, FAULTY_TANH, QUICK, SOFTSIGN, cases_in, contents, results_in

from harness.core.problem import VERDICTS

CONV_SKETCH = """\
op: conv2d
family: conv
inputs:
  input: [N, groups * C, H, W]
  weight: [groups * O, C, KH, KW]
  bias: {shape: [groups * O], optional: true}
params:
  stride: {each: [1, 2, [2, 3]]}
  padding: {each: [0, 1, [2, 0], same]}
  dilation: {each: [1, 2]}
  groups: {each: [1, 2, 3]}
terms: C * KH * KW
"""


def test_a_passing_run_writes_three_reports_and_plain_text(command):
    status, out, err = command(f"harness run --op tanh {QUICK}")
    assert (status, err) == (0, "")
    assert "PASSED" in out
    assert "\x1b" not in out
    results = results_in()
    assert (results["version"], results["findings"]) == (2, [])
    assert results["counts"] == dict.fromkeys(VERDICTS, 0) | {"pass": len(cases_in())}
    assert results["ops"] == {"tanh": results["counts"]}
    assert ElementTree.parse("reports/junit.xml").findall(".//testcase")
    assert Path("reports/index.html").stat().st_size


def test_the_version_is_the_one_that_reports_give_the_engine(command):
    command(f"harness run --op tanh {QUICK}")
    release = results_in()["subject"]["version"]
    assert tuple(command("harness --version")) == (0, f"grad-harness {release}\n", "")


def test_three_lines_define_an_op(command, write):
    write("my spécs/softsign.yml", SOFTSIGN)
    assert command(f"harness run --specs 'my spécs' --op squared_softsign {QUICK}").status == 0
    assert results_in()["groups"][0]["via_expr"] == ["subject", "reference"]


@pytest.mark.parametrize(
    ("op", "text"),
    [("conv2d", CONV_SKETCH), ("sin", "op: sin\nfamily: unary\n")],
    ids=["rich", "bare"],
)
def test_a_spec_replaces_the_bundled_one_and_the_report_says_so(command, write, op, text):
    write("mine/spec.yaml", text)
    status, out, _ = command(f"harness run --specs mine --op {op} {QUICK}")
    assert status == 0
    assert f"{op}: the bundled spec is replaced" in out
    assert "replaced" in results_in()["notes"][0]


def test_one_wrong_gradient_exits_1_and_names_only_that_op(command, write):
    write("mine.py", FAULTY_KERNEL)
    status, out, _ = command(f"harness run --subject mine.py:Wrong --op tanh --op exp {QUICK}")
    assert status == 1
    assert "tanh: backward" in out
    assert "Not checked: no case ran for --op exp" in out
    assert {op for finding in results_in()["findings"] for op in finding["ops"]} == {"tanh"}


def test_the_printed_command_reruns_one_case_and_keeps_the_report(command, write):
    write("my kernels/it's mine.py", FAULTY_TANH)
    write("my specs/tanh.yaml", "op: tanh\nfamily: unary\n")
    flags = """--subject "my kernels/it's mine.py:Wrong" --specs 'my specs' --out 'my out'"""
    command(f"harness run {flags} --seed 7 --op tanh {QUICK} --shrink 0")
    before = results_in("my out")
    status, out, _ = command(before["findings"][0]["rerun"])
    assert status == 1
    assert cases_in("my out/case") == [before["findings"][0]["example"]]
    assert results_in("my out") == before
    assert "worst element" in out


def test_a_case_is_found_whatever_the_level(command):
    command("harness run --op neg --dtype float16 --level quick")
    case = cases_in()[-1]
    assert command(f"harness run --case {case['id']} --out one").status == 0
    assert cases_in("one") == [case]


def test_strict_fails_on_imprecise(command, write):
    write("mine.py", FAULTY_TANH)
    line = f"harness run --subject mine.py:Rough --op tanh {QUICK}"
    assert command(line).status == 0
    assert results_in()["counts"]["imprecise"]
    assert command(f"{line} --strict").status == 1


def test_a_tolerance_table_changes_verdicts_and_is_noted(command, write):
    write("mine.py", FAULTY_TANH)
    write("my table.yaml", "rules: [{op: tanh, rtol: 1e-4, atol: 1e-4, reason: a rough kernel}]")
    flags = "--subject mine.py:Rough --strict --tolerances 'my table.yaml'"
    status, out, _ = command(f"harness run {flags} --op tanh {QUICK}")
    assert status == 0
    assert "a rough kernel" in out


@pytest.mark.slow
def test_workers_and_selection_change_no_id_or_verdict(command, write):
    write("my kernels/mine.py", FAULTY_TANH)
    write("my specs/a.yaml", SOFTSIGN)
    line = f"harness run --subject 'my kernels/mine.py:Wrong' --op tanh {QUICK}"
    more = "--specs 'my specs' --op squared_softsign"
    assert command(f"{line} -n 0 --out alone").status == 1
    assert command(f"{line} {more} -n 2 --out shared").status == 1
    assert [c for c in cases_in("shared") if c["id"].startswith("tanh")] == cases_in("alone")


def test_accents_survive_an_ascii_log(write, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    line = f"harness run --op neg {QUICK} --out café"
    assert b"caf\\xe9" in subprocess.check_output([sys.executable, "-m", *line.split()])


def test_an_interrupted_run_reports_what_finished_and_is_no_pass(command, write):
    stop = "lambda x: (os.kill(os.getppid(), signal.SIGINT), time.sleep(60))"
    write("mine.py", f"{FAULTY_TANH}import os, signal, time\nWrong.ops = {{'tanh': {stop}}}")
    assert command(f"harness run --subject mine.py:Wrong --op neg --op tanh {QUICK}").status == 2
    assert (list(results_in()["ops"]), results_in()["complete"]) == (["neg"], False)


def test_the_seed_changes_the_cases(command):
    command(f"harness run --op neg {QUICK} --out a")
    command(f"harness run --op neg {QUICK} --out b --seed -1")
    assert {c["id"] for c in cases_in("a")}.isdisjoint(c["id"] for c in cases_in("b"))


def test_the_users_pytest_settings_do_not_apply(command, write, monkeypatch):
    write("conftest.py", "raise RuntimeError")
    write("pytest.ini", "[pytest]\naddopts = --no-such-flag")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-k nothing")
    assert command(f"harness run --op neg {QUICK}").status == 0
    assert os.environ["PYTEST_ADDOPTS"] == "-k nothing"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--op tanhh", 'unknown op "tanhh". Did you mean "tanh"?'),
        ("--family unery", 'Did you mean "unary"?'),
        ("--op exp --dtype flaot32", 'Did you mean "float32"?'),
        ("--op exp --subject engin", 'Did you mean "engine"?'),
        ("--op exp --reference troch", 'Did you mean "torch"?'),
        ("--op exp --level fast", "quick"),
        ("--op exp -n many", "Give a number of workers"),
        ("--op exp --specs nowhere", "no such folder"),
        ("--op exp --tolerances nowhere.yaml", "nowhere.yaml: cannot be read"),
        ("--op exp --out reports/index.html/inside", "this is a file"),
        ("--op exp --family conv", "which --family leaves out"),
        ("--family optim --dtype bool", "nothing is selected"),
        ("--op softmax --dtype bool", "no case ran"),
        ("--case 3f9a1c", "is not a case id"),
        ("--case ''", "is not a case id"),
        ("--case neg-int8-0000000000", "no case has the id"),
    ],
)
def test_a_run_that_cannot_be_made_exits_2_and_keeps_the_report(command, write, flags, message):
    write("reports/index.html", "earlier")
    before = contents("reports")
    status, _, err = command(f"harness run {flags}")
    assert status == 2
    assert message in err
    assert contents("reports") == before


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("", "define it with expr"),
        ("expr: x @ x", "RuntimeError"),
        ("expr: softmax(x, dim=7)", "out of range"),
        ("expr: x if x > 0 else -x", "use where("),
        ("expr: x * len(x)", "use its shape"),
        ("expr: x * 9 ** 9 ** 9", "an exponent may be at most"),
        ("expr: x * dtype('flaot')", 'unknown dtype "flaot"'),
        ("expr: x.shape", "not one tensor"),
        ("expr: |\n  if x.ndim > 9:\n    y = x\n  y", '"y" has no value yet'),
        ("expr: x\npoints: [\"'a'\"]", ""),
        ("expr: x\ninputs: {x: {scale: \"'a'\"}}", ""),
        ("expr: x\nterms: -1", ""),
        ("expr: x\nrequire: len(S) > 9", "meets require"),
        ("expr: x\ninputs: {x: [3.5]}", "sizes are whole numbers"),
        ("expr: x\ninputs: {x: [9999, 9999]}", "past the limit"),
        ("expr: x\ninvalid: [{why: it is not}]", "the reference accepts"),
        ("expr: x\nrandom: {given: x, statistics: [{name: n, of: 1, mean: x, variance: x}]}", ""),
    ],
)
def test_a_fault_that_shows_only_in_running_is_the_specs(command, write, lines, message):
    write("mine/a.yaml", f"op: faulty\nfamily: unary\n{lines}\n")
    status, _, err = command(f"harness run --specs mine --op faulty {QUICK}")
    assert status == 2
    assert re.match(r"mine/a\.yaml:\d+:\d+: ", err)
    assert message in err
    assert "Traceback" not in err
    assert not Path("reports").exists()

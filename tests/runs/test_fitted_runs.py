"""Fitted cases in every command that makes a case again."""

import json
import re
from pathlib import Path

import pytest

from harness import Unsupported, engine, only

KNOWN = "--op neg --known known.yaml"
ADAPTER = """
    from harness import engine, only
    from harness.adapters.engine import EngineAdapter

    def exp(x):
        return engine.exp(x) * (1.5 if x.shape[-1] > 64 else 1)

    class Subject(EngineAdapter):
        ops = {"exp": only(exp, when=lambda x: x.ndim == 2 and x.shape[-1] % 64 == 0)}
"""
RUN = "harness run --subject mine.py --op exp --dtype float32 --level quick"


def of_widths(*widths, kernel=lambda x: -x):
    return {"neg": only(kernel, when=lambda x: x.ndim == 2 and x.shape[-1] in widths)}


def results_in(out="reports"):
    return json.loads(Path(out, "results.json").read_text())


@pytest.mark.slow
def test_a_fitted_failure_in_a_child_is_shrunk_and_can_be_rerun(command, write):
    write("mine.py", ADAPTER)
    ended = command(f"{RUN} -n 0 --shrink 600 --out whole")
    assert ended.status == 1
    assert re.search(r"\d+ further cases fitted to the limits of exp", ended.out)
    (finding,) = results_in("whole")["findings"]
    assert finding["condition"]["text"] == "x.shape[-1] is at least 128"
    assert finding["smallest"]["elements"] == 128

    case = finding["example"]["id"]
    assert command(f"harness repro {case} --out whole --subject mine.py").status == 1
    assert command(f"harness run --subject mine.py --case {case} -n 0 --out one").status == 1
    assert [group["cases"] for group in results_in("one")["groups"]] == [[finding["example"]]]


@pytest.fixture
def accept(command):
    def accept_last_run():
        ended = command("harness accept reports --known known.yaml")
        assert ended.status == 0, ended.err
        return ended.out

    return accept_last_run


def test_narrower_limits_are_red_until_they_are_accepted(run_as, accept):
    run_as(of_widths(64, 128), "--op neg")
    accept()
    assert run_as(of_widths(64, 128), f"{KNOWN} --seed 3").status == 0
    assert run_as(of_widths(32, 64, 128, 512), KNOWN).status == 0
    ended = run_as(of_widths(64), KNOWN)
    assert (ended.status, "is no longer supported" in ended.out) == (1, True)
    case = results_in()["findings"][0]["example"]["id"]
    assert run_as(of_widths(64), f"--known known.yaml --case {case} --out one").status == 1
    assert "dropped support of neg" in accept()
    assert run_as(of_widths(64), KNOWN).status == 0


@pytest.mark.slow
def test_a_fitted_failure_can_be_accepted_but_not_called_unsupported(run_as, accept):
    def wrong(x):
        return engine.neg(x) * (2 if x.shape[-1] == 128 else 1)

    def refusing(x):
        if x.shape[-1] == 128:
            raise Unsupported("too wide")
        return engine.neg(x)

    assert run_as(of_widths(64, 128, kernel=wrong), "--op neg").status == 1
    accept()
    assert run_as(of_widths(64, 128, kernel=wrong), KNOWN).status == 0
    assert results_in()["counts"]["known"] > 0
    assert run_as(of_widths(64, 128, kernel=refusing), KNOWN).status == 1


@pytest.mark.parametrize("changes", ["X is wide", "X=[2, 64"])
def test_changes_that_cannot_be_read_are_refused_with_their_place(run_as, write, changes):
    write("known.yaml", f'version: 2\nfitted:\n  neg:\n    "{changes}": abcdefg\n')
    ended = run_as(of_widths(64), KNOWN)
    assert (ended.status, "known.yaml:4" in ended.err) == (2, True)


def test_diff_tells_narrower_limits_from_wider_ones(run_as, command):
    run_as(of_widths(64), "--op neg --out narrow")
    run_as(of_widths(64, 128), "--op neg --out wide")
    run_as({"neg": lambda x: -x}, "--op neg --out any")
    ended = command("harness diff wide narrow")
    assert (ended.status, "Support lost" in ended.out) == (1, True)
    assert command("harness diff narrow wide").status == 0
    assert command("harness diff wide any").status == 0

"""Entries of `structure` through the commands: selection, reports, known files and repro."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from harness.adapters.loading import load_adapter
from harness.adapters.torch import TorchAdapter
from harness.report.finding_text import repro_command

# A framework of a few lines, so that a child starts at once. It writes every step to memory.
ADAPTER = """
    import os
    import numpy as np
    from harness import Adapter, Unsupported

    class Subject(Adapter):
        name = "tiny"
        factor = 1
        ops = property(lambda self: {"mul": self.times, "times": self.times})
        from_numpy = to_numpy = staticmethod(np.asarray)

        def times(self, x, y):
            return x * y * self.factor

        def choose(self, option):
            if option not in ("plain", "skewed", "broken"):
                raise Unsupported("no such option.")
            self.factor = {"plain": 1, "skewed": 2, "broken": None}[option]

        def vjp(self, fn, inputs, cotangents):
            (x, y), (g,) = inputs, cotangents
            return fn(x, y), [g * y, g * x]

        def structure(self, computation):
            computation.run(self.vjp)
            kernels = int(os.environ["KERNELS"])
            text = "kernel <b>0</b>\\x1b[2J\\n  load </script>"
            stored = dict.fromkeys(computation.named, kernels > 1)
            return [{"text": text, "kernels": kernels, "stored": stored}] * 2
"""
SPEC = """
    op: mine
    family: structure
    expr: x * y
    structure:
      - name: one kernel
        subjects: tiny
        as: |
          product = times(x, y)
          product
        backward: {kernels: 1, fused_away: product}
"""
RUN = "harness run --specs own --op mine --subject tiny.py -n 0"


@pytest.fixture(autouse=True)
def tiny(write, monkeypatch):
    write("tiny.py", ADAPTER)
    write("own/mine.yaml", SPEC)
    monkeypatch.setenv("KERNELS", "3")
    # Its vjp suits one op alone, which the adapter's checks would find out.
    monkeypatch.setattr("harness.runs.run.Run.examine", lambda *_: None)


def results():
    return json.loads(Path("reports/results.json").read_text())


@pytest.mark.slow
def test_a_failure_shows_the_schedule_as_text_and_can_be_reproduced(command, monkeypatch):
    ended = command(RUN)
    assert ended.status == 1
    assert "mine: backward has another structure when the entry is 'one kernel'" in ended.out
    assert results()["notes"] == []
    (finding,) = results()["findings"]
    assert (finding["kind"], finding["problem"]["pattern"]) == ("structure", "kernels 3")
    page = Path("reports/index.html").read_text()
    assert "kernel &lt;b&gt;0&lt;/b&gt;\\x1b[2J\n  load &lt;/script&gt;" in page

    for line in (finding["rerun"], repro_command(finding, Path("reports"))):
        ended = command(line)
        assert ended.status == 1
        assert "got 3 kernels, expected 1\n  backward: product is written to memory" in ended.out
        assert ended.out.count("    kernel <b>0</b>\\x1b[2J\n      load </script>\n") == 1

    script = [sys.executable, f"reports/{finding['script']}"]
    ran = subprocess.run(script, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.splitlines()[-2:]) == (1, ["got:      3", "expected: 1"])
    monkeypatch.setenv("KERNELS", "1")
    assert subprocess.run(script, capture_output=True).returncode == 0
    assert command(repro_command(finding, Path("reports"))).status == 0


@pytest.mark.slow
def test_a_known_structure_stays_known_until_it_changes(command, monkeypatch):
    command(RUN)
    assert command("harness accept reports --known known.yaml").status == 0
    assert command(f"{RUN} --known known.yaml").status == 0
    assert results()["counts"]["known"] == 1
    monkeypatch.setenv("KERNELS", "4")
    assert command(f"{RUN} --known known.yaml --out worse").status == 1
    monkeypatch.setenv("KERNELS", "1")
    assert command(f"{RUN} --known known.yaml").status == 0
    assert [entry["ops"] for entry in results()["fixed"]] == [["mine"]]


def test_wrong_values_of_what_runs_in_place_of_the_op_get_a_script(command, monkeypatch):
    monkeypatch.setenv("KERNELS", "1")
    assert command(RUN.replace("tiny.py", "tiny.py:Subject:skewed")).status == 1
    (finding,) = results()["findings"]
    script = Path("reports", finding["script"])
    assert (finding["kind"], finding["phase"]) == ("value", "forward")
    assert "find_op('times')" in script.read_text()
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (1, "")


def test_a_run_of_entries_for_others_says_why_nothing_ran(command, write):
    write("own/mine.yaml", SPEC.replace("subjects: tiny", "subjects: [tinny, tiny:plain]"))
    status, _, error = command(RUN)
    assert status == 2
    assert 'for tinny, tiny:plain, and the subject is tiny. Is "tinny" meant to be "tiny"?' in error


def test_an_entry_of_the_users_that_is_left_out_is_noted(command, write):
    write("own/mine.yaml", SPEC + "      - {name: other, subjects: tiny:plian, as: x * y}\n")
    command(RUN.replace("tiny.py", "tiny.py:Subject:plain"))
    assert results()["notes"] == [
        "mine: the entries of structure for tiny:plian do not apply to tiny:plain."
    ]


@pytest.mark.parametrize(
    ("options", "selected"),
    [
        ("", "all name"),
        (":plain", "all name any plain"),
        (":skewed,plain", "all name any plain both"),
    ],
)
def test_subjects_are_matched_by_name_and_options(write, entries, options, selected):
    patterns = {"name": "Tiny", "any": "tiny:*", "plain": "tiny:plain", "other": "engine"}
    listed = [{"name": name, "subjects": subjects} for name, subjects in patterns.items()]
    listed = [{"name": "all"}, *listed, {"name": "both", "subjects": "tiny:plain,skewed"}]
    spec = {"op": "mine", "family": "structure", "expr": "x * y"}
    write("own/mine.yaml", json.dumps(spec | {"structure": [e | {"as": "x * y"} for e in listed]}))
    found = entries(load_adapter(f"tiny.py:Subject{options}"), ["mine"])
    assert list(found) == [f"mine: {name}" for name in selected.split()]


def test_the_shipped_entries_for_torch_spare_a_custom_kernel(entries):
    subject = type("Subject", (TorchAdapter,), {"ops": {"sub": lambda x, y: x + -y}})()
    assert list(entries(subject, ["ops_of_sub", "ops_of_mul"])) == ["ops_of_mul: one mul"]


def test_the_subject_under_another_option_is_a_further_judge(claim):
    entry = {"as": "times(x, y)"}
    assert claim("tiny.py:Subject:plain", "x * y", against=["plain", "numeric"], **entry) == []
    (found,) = claim("tiny.py", "x * y", against="skewed", **entry)
    assert found["message"] == "12 of 12 elements are wrong (against skewed)"
    (found,) = claim("tiny.py", "x * y", against="broken", **entry)
    assert (found["verdict"], found["kind"]) == ("fail", "exception")


def test_finite_differences_find_a_gradient_that_the_reference_would_pass(claim):
    # Forward is doubled and the gradient is not.
    problems = claim("tiny.py:Subject:skewed", "x * y", against="numeric")
    assert [
        (problem["operand"], problem["message"].endswith("(against numeric)"))
        for problem in problems
    ] == [
        ("output", False),
        ("gradient of x", True),
        ("gradient of y", True),
    ]

"""Fixtures for the tests that run a real framework through the `harness` command."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.repro.experiments.separation import Separation
from harness.runs.run import Run


@dataclass
class Finished:
    status: int
    results: dict

    def cases(self, op, verdict=None, where=""):
        """An op's cases: those of one verdict, and with `where` in their call or triggers."""
        return [
            case
            for group in self.results["groups"]
            for case in group["cases"]
            if group["op"] == op
            and verdict in (None, case["verdict"])
            and where in f"{case['call']} {case['triggers']}"
        ]

    def verdicts(self, op, where=""):
        return {case["verdict"] for case in self.cases(op, where=where)}

    def problems(self, op, verdict="fail", where="", **fields):
        """The problems of one verdict that have these fields, such as `phase="backward"`."""
        return [
            problem
            for case in self.cases(op, where=where)
            for problem in case.get("problems", ())
            if problem["verdict"] == verdict and fields.items() <= problem.items()
        ]


@pytest.fixture
def quick(command, monkeypatch):
    """`quick("jax", "abs sum")` is a quick run of these ops. `flags` are added to the command.

    Frameworks that compile do so for each new shape, so `groups` can narrow the run to the groups
    of cases that a test is about. Experiments and shrinking make new shapes too, so there are none.
    """
    planned = Run.samples
    monkeypatch.setattr(Separation, "_can_repeat", lambda *args: False)

    def run(subject, ops="", dtype="float32", flags="", groups=""):
        def cases(self, spec, group, dtype):
            return planned(self, spec, group, dtype) if group in groups.split() else []

        monkeypatch.setattr(Run, "samples", cases if groups else planned)
        selection = [f"--op {op}" for op in ops.split()]
        selection += [f"--dtype {name}" for name in dtype.split()]
        line = f"harness run --subject {subject} --level quick -n 0 --shrink 0 --out out {flags}"
        ended = command(" ".join([line, *selection]))
        # Naming an op that the framework lacks exits 2, with results that some tests look at.
        assert ended.status in (0, 1) or "no case ran for --op" in ended.err, ended.err
        return Finished(ended.status, json.loads(Path("out/results.json").read_text()))

    return run

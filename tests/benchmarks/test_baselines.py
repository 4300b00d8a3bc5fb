"""The benchmark's baselines make the calls that the harness makes, and get its results."""

import pickle

import numpy as np
import pytest

from benchmarks.runs.recording import Bench
from benchmarks.runs.scripts import Player
from harness.adapters.loading import load_adapter
from harness.checking.checker import quiet
from harness.runs.options import Options
from harness.runs.run import Run

NOT_RECORDED = ("state", "in_place", "jvp", "vmap")


@pytest.mark.slow
@pytest.mark.parametrize("op", ["softplus", "topk", "cat", "dropout"])
def test_a_script_gives_what_the_harness_gets(op):
    bench, checker = Bench("engine"), Run(Options()).checker
    sides = checker.sides(bench.targets[op])
    cases = [case for case in bench.samples(op, "quick") if case.dtype == "float32"]
    subject, reference = (Player(load_adapter(name)) for name in ("engine", "torch"))
    assert len(cases) > 5
    with quiet():
        for case in (case for case in cases if not case.invalid and case.group not in NOT_RECORDED):
            calls = pickle.loads(pickle.dumps(bench.calls(case)))
            oracle = checker.oracle(sides.target, case)
            for player, script, outcome in (
                (subject, calls.subject, sides.subject.run(oracle.given)),
                (reference, calls.truth, sides.truth.run(oracle.job)),
            ):
                np.testing.assert_equal(player.play(script), (*outcome.outputs, *outcome.gradients))


def test_a_script_holds_the_calls_of_its_own_case_and_no_more():
    bench = Bench("engine")
    case = next(sample for sample in bench.samples("exp", "quick") if sample.dtype == "float32")
    with quiet():
        first, _ = bench.calls(case), bench.calls(case)
    for script in first:
        names = [step.name for step in script.steps]
        assert names == ["from_numpy", "from_numpy", "vjp", "to_numpy", "to_numpy"]
        assert [step.name for step in script.steps[2].args[0].steps] == ["exp"]

"""The shortcuts save time, and change no record."""

import subprocess
import sys

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.adapters.engine import EngineAdapter
from harness.adapters.torch import TorchAdapter
from harness.backends.host import LocalHost
from harness.backends.sides import Sides
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.tolerances import Tolerance, Tolerances
from harness.checking import checker as checking
from harness.checking.checker import Checker, quiet
from harness.core.dtypes import FLOATS
from harness.core.errors import HarnessError
from harness.judge.bounds import WRONG, Rule, first_use, grade
from harness.judge.oracle import find_truths
from harness.samples.streams import prepare_streams, states_of, stream

CATALOGUE = Catalogue()
TOLERANCES = Tolerances(CATALOGUE)


def flushing_mul(x, y):
    product = torch.mul(x, y)
    if not product.is_floating_point():
        return product
    return product * (product.abs() >= torch.finfo(product.dtype).smallest_normal)


def last_is_off(x):
    y = torch.neg(x)
    return y + (torch.arange(y.numel()) == y.numel() - 1).reshape(y.shape).to(y.dtype)


class Faulty(TorchAdapter):
    ops = {  # noqa: RUF012
        "mul": flushing_mul,
        "neg": last_is_off,
        "log1p": lambda x: torch.log(1 + x),
        "exp": lambda x: torch.exp(x.double()),
        "floor": lambda x: x.detach().floor_() + 0 * x,
    }


def checker_of(subject, reference=TorchAdapter):
    return Checker(Sides(LocalHost(subject()), LocalHost(reference()), CATALOGUE), TOLERANCES)


def groups(op, checker):
    spec = CATALOGUE[op]
    for group, names in groups_of(spec).items():
        for dtype in {"float32", "bfloat16", "int8"}.intersection(names):
            if cases := list(filter(checker.can_judge, plan(spec, group, dtype, "quick", 0))):
                yield spec, cases


def records(op, checker):
    found = (checker.check_groups(spec, [cases])[0]["cases"] for spec, cases in groups(op, checker))
    return {record["id"]: record for group in found for record in group}


@pytest.mark.parametrize(
    ("subject", "op", "verdict"),
    [
        *((EngineAdapter, op, "pass") for op in ("lerp", "max", "softmax", "where", "eq")),
        (EngineAdapter, "addcdiv", "pass"),  # has float16 beside bfloat16 under one rule
        (Faulty, "mul", "convention"),
        *((Faulty, op, "fail") for op in ("neg", "log1p", "exp", "floor")),
    ],
)
def test_the_screen_passes_only_what_the_judge_would(subject, op, verdict, monkeypatch):
    passed, screen = [], checking.screen

    def counting(cases):
        passed.extend(used for used in screen(cases) if used is not None)
        return screen(cases)

    monkeypatch.setattr(checking, "screen", counting)
    screened = records(op, checker_of(subject))
    monkeypatch.setattr(checking, "screen", lambda cases: [None] * len(cases))
    assert screened == records(op, checker_of(subject))
    assert verdict in {record["verdict"] for record in screened.values()}
    assert subject is Faulty or len(passed) > 0.7 * len(screened)


@pytest.mark.parametrize("constants", [{"rtol": 1e6}, {"tight": 1e300}])
def test_a_bound_that_overflows_admits_no_nan(constants):
    rule = Rule(Tolerance(8, 1e-4, 0.1, 0.1)._replace(**constants), "float64")
    got, truth = np.array([np.nan, 1.0]), np.array([1e307, 1.0])
    with quiet():
        assert first_use(got, truth, rule).tolist() == [np.inf, 0]
        assert grade(got, truth, rule).levels[0] == WRONG


NUMBERS = st.floats() | st.sampled_from([0.0, 65504.0, 65520.0, 3.4e38, 1e-38, 1e-45, np.inf])


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(NUMBERS, NUMBERS | st.none(), st.floats(0, 20)), min_size=1, max_size=4),
    st.sampled_from(FLOATS),
    st.sampled_from([{}, {"exact": True}, {"rtol": 0.0}, {"atol": 1e-3}]),
)
def test_the_first_use_is_that_of_the_grade(elements, dtype, constants):
    rule = Rule(Tolerance(8, 1e-4, 0.1, 0.1, **constants), dtype)
    with quiet():
        truth = rule.judged(np.array([right for right, _, _ in elements]))
        near = truth * (1 + np.array([units for _, _, units in elements]) * 2.0**-23)
        got = np.where([one is None for _, one, _ in elements], near, 0)
        got += [one or 0 for _, one, _ in elements]
        used, graded = first_use(got, truth, rule), grade(got, truth, rule)
    assert not np.isnan(used).any()
    if used.max() < 1:
        assert graded.levels is None
        assert used.tolist() == graded.used.tolist()
    else:
        assert graded.used.max() >= 1


@pytest.mark.parametrize("op", ["atan2", "gelu", "split", "layer_norm", "conv1d", "sgd"])
def test_a_truth_found_jointly_has_the_bits_that_it_has_alone(op):
    checker, joined = checker_of(EngineAdapter), 0
    with quiet():
        for spec, cases in groups(op, checker):
            valid = [case for case in cases if not case.invalid]
            oracles = [checker.oracle(spec, case) for case in valid]
            find_truths(oracles)
            joined += sum("truth" in vars(oracle) for oracle in oracles)
            for case, oracle in zip(valid, oracles, strict=True):
                alone = checker.oracle(spec, case).truth
                assert [one.tobytes() for one in oracle.truth] == [one.tobytes() for one in alone]
    assert joined > 20 or not spec.settings.backward


def test_a_reference_that_raises_in_a_joint_pass_is_blamed_for_its_own_case(monkeypatch):
    def tanh(x):
        if x.shape == (7,) and x.dtype == torch.float64:
            raise RuntimeError("seven")
        return x.tanh()

    monkeypatch.setattr(torch.nn.functional, "tanh", tanh)
    spec = CATALOGUE["tanh"]
    with pytest.raises(HarnessError, match=r"valid: tanh\(x\[7\]\).*\n.*seven"):
        checker_of(EngineAdapter).check_groups(spec, [plan(spec, "shapes", "float32", "full", 0)])


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.integers(0, 2**64 - 1), min_size=1, max_size=5))
def test_seeds_hashed_together_give_numpys_states(seeds):
    expected = [np.random.SeedSequence(seed).generate_state(4, np.uint64) for seed in seeds]
    assert states_of(seeds).tolist() == np.array(expected).tolist()


def test_a_prepared_stream_draws_what_it_would_alone():
    cases = plan(CATALOGUE["add"], "shapes", "float32", "quick", 0)

    def draws():
        return [stream(case, purpose).random() for case in cases for purpose in range(3)]

    prepare_streams([])
    alone = draws()
    prepare_streams(cases)
    assert draws() == alone
    assert len(set(alone)) == 3 * len(cases)


SECOND_SLOPE = """
import sys, torch
from harness.adapters.torch.shortcuts import DirectAutograd, spare_loading_the_compiler

def second_slope():
    x = torch.tensor([-2.0, 3.0], requires_grad=True)
    [first] = DirectAutograd.grad([x.abs() ** 3], [x], [torch.ones(2)], False, True)
    [second] = DirectAutograd.grad([first], [x], [torch.ones(2)], False, False)
    print(second.tolist(), "torch._dynamo" in sys.modules)

spare_loading_the_compiler()
second_slope()
import torch._dynamo
second_slope()
"""


def test_second_derivatives_are_the_same_before_and_after_torchs_compiler_is_loaded():
    printed = subprocess.check_output([sys.executable, "-c", SECOND_SLOPE], text=True)
    assert printed.splitlines() == ["[12.0, 18.0] False", "[12.0, 18.0] True"]

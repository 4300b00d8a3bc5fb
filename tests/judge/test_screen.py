"""The screen saves time, and changes no record."""

from functools import partial

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.adapters.engine import EngineAdapter
from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.backends.sides import Hosts
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.targets import Targets
from harness.checking import stages
from harness.checking.checker import Checker, quiet
from harness.core.dtypes import FLOATS
from harness.core.errors import HarnessError
from harness.core.target import Tolerance
from harness.judge.bounds import WRONG, Rule, first_use, grade

CATALOGUE = Catalogue()
TARGETS = Targets(CATALOGUE)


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
    return Checker(Hosts(LocalHost(subject()), LocalHost(reference())))


def groups(op, checker):
    spec = CATALOGUE[op]
    for group, names in groups_of(spec).items():
        for dtype in {"float32", "bfloat16", "int8"}.intersection(names):
            if cases := list(
                filter(
                    partial(checker.can_judge, TARGETS[op]), plan(spec, group, dtype, "quick", 0)
                )
            ):
                yield TARGETS[op], cases


def records(op, checker):
    found = (
        checker.check_groups(target, [cases])[0]["cases"] for target, cases in groups(op, checker)
    )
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
    passed, screen = [], stages.screen

    def counting(cases):
        passed.extend(used for used in screen(cases) if used is not None)
        return screen(cases)

    monkeypatch.setattr(stages, "screen", counting)
    screened = records(op, checker_of(subject))
    monkeypatch.setattr(stages, "screen", lambda cases: [None] * len(cases))
    assert screened == records(op, checker_of(subject))
    assert verdict in {record["verdict"] for record in screened.values()}
    uses = ("use=in_place", "use=jvp", "use=vmap")
    plain = [each for each in screened.values() if not any(u in each["triggers"] for u in uses)]
    assert subject is Faulty or len(passed) > 0.7 * len(plain)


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
        got = np.where([given is None for _, given, _ in elements], near, 0)
        got += [given or 0 for _, given, _ in elements]
        used, graded = first_use(got, truth, rule), grade(got, truth, rule)
    assert not np.isnan(used).any()
    if used.max() < 1:
        assert graded.levels is None
        assert used.tolist() == graded.used.tolist()
    else:
        assert graded.used.max() >= 1


def test_a_reference_that_raises_in_a_batch_is_blamed_for_its_own_case(monkeypatch):
    def tanh(x):
        if x.shape == (7,) and x.dtype == torch.float64:
            raise RuntimeError("seven")
        return x.tanh()

    monkeypatch.setattr(torch.nn.functional, "tanh", tanh)
    spec = CATALOGUE["tanh"]
    with pytest.raises(HarnessError, match=r"valid: tanh\(x\[7\]\).*\n.*seven"):
        checker_of(EngineAdapter).check_groups(
            TARGETS["tanh"], [plan(spec, "shapes", "float32", "full", 0)]
        )

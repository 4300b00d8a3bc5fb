"""Conditions come from experiments: planted triggers are stated exactly, and no cause is hidden."""

import math

import pytest
import torch

from harness.adapters.torch import TorchAdapter
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.targets import Targets
from harness.core.sample import Operand, Sample
from harness.findings.conditions import Facts, wording
from harness.mutation.planting import with_gradient
from harness.repro.experiments import separation
from harness.repro.shrink.same_failure import OutOfTime

TARGETS = Targets(Catalogue())


def torch_with(**ops):
    return type("Faulty", (TorchAdapter,), {"ops": ops})


def wrong_where(marks, op=torch.neg):
    return lambda x: op(x) + marks(x.detach())


def conditions(results):
    assert not [note for note in results["notes"] if "experiment" in note]
    return [finding["condition"]["text"] for finding in results["findings"]]


def lossy_embedding(input, weight, padding_idx=None, **rest):
    return torch.nn.functional.embedding(input, weight, **rest)


@pytest.mark.parametrize(
    ("op", "fault", "groups", "condition", "harm"),
    [
        (
            "neg",
            wrong_where(lambda x: (x == 0) & x.signbit()),
            "special",
            "x holds -0.0",
            "wrong",
        ),
        (
            "neg",
            wrong_where(lambda x: x * (x.abs() > 2e9)),
            "values",
            "|x| is above 2e9",
            "extremes",
        ),
        ("neg", wrong_where(lambda x: x < -7), "values", "x is below -7", "wrong"),
        ("neg", wrong_where(lambda x: x.numel() > 100), "sizes", "x.numel() is above 100", "wrong"),
        (
            "neg",
            wrong_where(lambda x: not x.is_contiguous()),
            "usage",
            "x is not contiguous",
            "wrong",
        ),
        (
            "embedding",
            lossy_embedding,
            "shapes",
            "input holds the index that padding_idx names",
            "wrong",
        ),
    ],
)
def test_a_trigger_is_stated_exactly(run_with, op, fault, groups, condition, harm):
    results = run_with(torch_with(**{op: fault}), op, groups=groups)
    [finding] = results["findings"]
    assert (conditions(results), finding["harm"]) == ([condition], harm)
    test = finding["condition"]
    assert test["tested"]
    assert test["failing"] >= 0.8 * test["matching"] > 0
    assert (test["others_failing"], test["others"] > 0) == (0, True)


def test_an_overflow_has_the_threshold_of_its_dtype(run_with):
    subject = torch_with(logsigmoid=lambda x: -torch.log1p(torch.exp(-x)))
    forward = [f for f in run_with(subject, "logsigmoid")["findings"] if f["phase"] == "forward"]
    assert [(finding["condition"]["text"], finding["harm"]) for finding in forward] == [
        ("x is below -88.7 and the dtype is not float64", "extremes")
    ]
    assert "a step overflows" in forward[0]["diagnosis"]


def test_a_tail_past_a_threshold_needs_both(run_with):
    def mm(x, y):
        whole = x.shape[1] if x.shape[1] <= 64 else x.shape[1] // 16 * 16
        return x[:, :whole] @ y[:whole]

    results = run_with(torch_with(mm=mm), "mm", groups="sizes")
    assert conditions(results) == ["x.shape[-1] is above 64 and not a multiple of 16"]


def test_two_faults_in_one_case_are_two_findings(run_with):
    def neg(x):
        return torch.where(x.isnan(), 0, -x) + ((x == 0) & x.signbit())

    results = run_with(torch_with(neg=neg), "neg", groups="special")
    assert sorted(conditions(results)) == ["x holds -0.0", "x holds NaN"]


def test_a_small_error_everywhere_hides_no_gross_one(run_with):
    def neg(x):
        return torch.where(x == 0, math.nan, -1.0005 * x)

    results = run_with(torch_with(neg=neg), "neg", groups="shapes values")
    assert conditions(results) == ["x holds a zero", ""]
    assert [finding["harm"] for finding in results["findings"]] == ["wrong", "precision"]


def test_the_op_at_fault_is_blamed_though_only_a_composite_ran(run_with):
    def tanh(x):
        return torch.tanh(with_gradient(x, lambda gradient: 2 * gradient))

    results = run_with(torch_with(tanh=tanh), "graph_unequal_branches", groups="shapes", shrink=9)
    [finding] = results["findings"]
    assert (finding["ops"], finding["folded"]) == (["tanh"], ["graph_unequal_branches"])
    assert finding["smallest"]["call"].startswith("tanh(")


@pytest.mark.slow
def test_a_graph_is_not_put_down_to_a_step_that_fails_elsewhere(run_with):
    def tanh(x):
        """It is wrong on NaN, and in another way whenever its input has a history."""
        steep = with_gradient(x, lambda gradient: 2 * gradient) if x.grad_fn else x
        return torch.where(x.isnan(), 0, torch.tanh(steep))

    subject = torch_with(tanh=tanh, mul=torch.mul, add=torch.add, sub=torch.sub)
    graph = "graph_unequal_branches"
    alone = run_with(subject, "tanh", groups="special")["groups"]
    results = run_with(subject, graph, groups="shapes", before=alone)
    assert [(finding["ops"], "folded" in finding) for finding in results["findings"]] == [
        ([graph], False),
        (["tanh"], False),
    ]
    assert "each step is right" in results["findings"][0]["diagnosis"]


def test_a_promotion_error_in_many_ops_is_one_finding(run_with):
    def strict(name):
        def op(x, y, **rest):
            if torch.is_tensor(x) and torch.is_tensor(y) and x.dtype != y.dtype:
                raise TypeError(f"{name} cannot take {x.dtype} with {y.dtype}")
            return getattr(torch, name)(x, y, **rest)

        return op

    names = ["add", "maximum", "mul"]
    subject = torch_with(**{name: strict(name) for name in names})
    [finding] = run_with(subject, " ".join(names), groups="promotion")["findings"]
    assert (finding["ops"], finding["harm"]) == (names, "rules")
    assert finding["title"].endswith("when the dtypes are mixed")


def test_every_failing_problem_names_a_finding(run_with):
    subject = torch_with(sin=lambda x: torch.sin(1.1 * x))
    for hurry in (False, True):
        results = run_with(subject, "sin", groups="shapes second_order", hurry=hurry)
        [finding] = results["findings"]
        cases = (case for group in results["groups"] for case in group["cases"])
        problems = [problem for case in cases for problem in case.get("problems", ())]
        assert {tuple(problem["findings"]) for problem in problems} == {(finding["id"],)}
        assert ("condition" in finding) != hurry  # none is stated that was not tested


def test_an_experiment_that_breaks_off_loses_no_finding(run_with, monkeypatch):
    monkeypatch.setattr(separation, "isolate", lambda *args: 1 / 0)
    results = run_with(torch_with(neg=torch.abs), "neg", groups="shapes")
    assert [finding["title"] for finding in results["findings"]] == [
        "neg: forward gives wrong values"
    ]
    assert "ZeroDivisionError" in results["notes"][0]


@pytest.mark.parametrize(
    ("term", "holds"),
    [
        (("x holds a zero", "y is below 0"), True),
        (("x holds NaN", "y is below 0"), False),  # each holds, but in another element
        (("|x| is above 1e19",), True),
        (("x is above 1e19",), False),
        (("x.shape[-1] is a multiple of 3", "the dtype is float16 or float32"), True),
        (("x.numel() is above 3",), False),
        (("x is transposed or flipped",), False),
        (("x is below y somewhere",), True),
        (("x is misspelt",), False),
    ],
)
def test_a_clause_is_read_back_from_its_words(term, holds):
    values = {"x": [0.0, math.nan, -2e19], "y": [-1.0, 2.0, 3.0]}
    operands = [Operand(name, None, (3,), "float32", True, literal=values[name]) for name in "xy"]
    sample = Sample("mul", "values", "float32", 0, tuple(operands), {})
    assert Facts(TARGETS["mul"], sample).meets(term) == holds


def test_terms_are_worded_without_repeats():
    assert wording([("x is above 1", "x is below 2.5")]) == "x is between 1 and 2.5"
    terms = [("dim < 0", "x holds NaN"), ("dim < 0", "x is empty")]
    assert wording(terms) == "dim < 0, and either x holds NaN or x is empty"


def test_an_op_in_which_time_ran_out_is_not_tried_again_for_each_case(run_with, monkeypatch):
    attempts = []

    def too_slow(*args):
        attempts.append(args)
        raise OutOfTime

    monkeypatch.setattr(separation.Separation, "_isolated", too_slow)
    results = run_with(torch_with(neg=torch.clone), "neg", groups="shapes")
    [finding] = results["findings"]
    assert (len(attempts), finding["cases"] > 1) == (1, True)
    assert "time ran out in the experiments on neg" in results["notes"][0]
    assert "one --op" not in results["notes"][0]  # this run is of one op already

"""A policy sets aside the failures that it names, and no others."""

import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import torch

from harness.adapters.torch import TorchAdapter
from harness.backends.failures import Died
from harness.backends.local import LocalHost
from harness.core.policy import POLICIES
from harness.core.results import cases_in, is_red, problems_in
from harness.report.difference import Change, compare
from harness.report.policies import count_set_aside, suggest

EVERY = tuple(POLICIES)


def own(ops):
    return type("Mine", (TorchAdapter,), {"ops": ops, "_stock": None})


def tags(results):
    """Of the problems that are no mere limit, the kind and the policy."""
    problems = problems_in(cases_in(results["groups"]))
    return {(p["kind"], p.get("policy")) for p in problems if p["verdict"] in ("fail", "known")}


def refusing(function, is_refused):
    def op(*args, **kwargs):
        if is_refused(*args):
            raise TypeError("refused")
        return function(*args, **kwargs)

    return op


def has_number(*args):
    return not all(map(torch.is_tensor, args))


def is_mixed(*args):
    return not has_number(*args) and args[0].dtype != args[1].dtype


def is_integer(x, *rest):
    return not x.is_floating_point()


def mixed(change):
    return lambda x, y: change(x, y) if is_mixed(x, y) else x * y


def where(marks, function=torch.exp):
    return lambda x: torch.where(marks(x), 7.0, function(x))


def narrow_sum(x, *args, **kwargs):
    return torch.sum(x, *args, **kwargs).to(x.dtype)


@pytest.mark.parametrize(
    ("op", "function", "dtype", "groups", "expected"),
    [
        ("mul", refusing(torch.mul, is_mixed), "float32", "promotion", {"exception"}),
        ("mul", mixed(lambda x, y: x * y.to(x.dtype)), "float32", "promotion", {"dtype", "value"}),
        ("exp", refusing(torch.exp, is_integer), "int32", "shapes", {"exception"}),
        ("sum", refusing(torch.sum, is_integer), "int32", "shapes", {"exception"}),
        ("sum", narrow_sum, "uint8", "shapes", {"dtype", "value"}),
    ],
)
def test_own_promotion_covers(run_with, op, function, dtype, groups, expected):
    results = run_with(own({op: function}), op, [dtype], groups, policies=("own-promotion",))
    assert tags(results) == {(kind, "own-promotion") for kind in expected}
    assert not results["findings"]


@pytest.mark.parametrize(
    ("op", "function", "dtype", "groups", "kind"),
    [
        ("exp", lambda x: x.exp().double(), "float32", "shapes", "dtype"),
        ("mul", mixed(lambda x, y: x * y * 1.5), "float32", "promotion", "value"),
        ("mul", mixed(lambda x, y: (x * y)[None]), "float32", "promotion", "shape"),
        ("mul", lambda x, y: x * y + has_number(x, y), "float32", "promotion", "value"),
        ("sin", lambda x: x.sin() * 0, "int32", "shapes", "value"),
        ("argmax", refusing(torch.argmax, is_integer), "int32", "shapes", "exception"),
        ("eq", refusing(torch.eq, is_integer), "int32", "shapes", "exception"),
        ("exp", where(lambda x: (x == 0) & x.signbit()), "float32", "special", "value"),
        ("exp", where(lambda x: x.isfinite() & x.exp().isinf()), "float32", "values", "value"),
        ("exp", where(lambda x: x.isnan().any().expand(x.shape)), "float32", "special", "value"),
    ],
)
def test_no_policy_covers(run_with, op, function, dtype, groups, kind):
    results = run_with(own({op: function}), op, [dtype], groups, policies=EVERY)
    assert (kind, None) in tags(results)
    assert is_red(results)


def test_no_policy_covers_a_crash(run_with, monkeypatch):
    execute = LocalHost.execute

    def dying(self, job, role, backward):
        if role.name == "subject":
            raise Died("the process died", "")
        return execute(self, job, role, backward)

    monkeypatch.setattr(LocalHost, "execute", dying)
    results = run_with({}, "mul", groups="promotion special invalid", policies=EVERY)
    assert tags(results) == {("crash", None)}


@pytest.mark.parametrize(
    ("op", "function"),
    [
        ("exp", where(lambda x: ~x.isfinite())),
        ("mul", lambda x, y: torch.where(x.isnan() | y.isnan(), 0.0, x * y)),
        ("cumsum", lambda x, dim: torch.cumsum(x.nan_to_num(), dim)),
    ],
)
def test_finite_only_covers_what_nan_and_infinity_reach(run_with, op, function):
    results = run_with(own({op: function}), op, groups="special", policies=("finite-only",))
    assert tags(results) == {("value", "finite-only")}
    assert not is_red(results)


def test_finite_only_covers_a_cotangent_only_in_backward(run_with):
    def dropping(x):
        if (y := x.exp()).requires_grad:
            y.register_hook(lambda g: torch.where(g.isfinite(), g, 0))
        return y

    groups = "usage special"
    assert tags(run_with(own({"exp": dropping}), "exp", groups=groups)) == {
        ("value", "finite-only")
    }
    results = run_with(own({"sum": lambda *a, **k: torch.sum(*a, **k) + 1}), "sum", groups=groups)
    cases = [case for case in cases_in(results["groups"]) if "cotangent=nan" in case["triggers"]]
    assert {problem.get("policy") for problem in problems_in(cases)} == {None}


def test_no_python_numbers_covers_a_composite_only_for_its_numbers(run_with):
    ops = {"mul": refusing(torch.mul, has_number)}
    results = run_with(own(ops), "mul twice_squared", groups="shapes promotion", policies=EVERY)
    assert tags(results) == {("exception", "no-python-numbers")}
    assert results["ops"]["twice_squared"]["known"]

    ops["mul"] = refusing(torch.mul, lambda *args: True)
    assert tags(run_with(own(ops), "twice_squared", groups="shapes")) == {("exception", None)}


def test_a_strict_run_fails_on_what_is_left_of_a_case(run_with):
    def flushing(x):
        return (x.sin() * (1 + 12 * np.finfo("float32").eps)).nan_to_num()

    faults = own({"sin": flushing})
    results = run_with(faults, "sin", groups="special", policies=EVERY, strict=True)
    assert results["counts"]["imprecise"] or results["counts"]["fail"]
    for case in cases_in(results["groups"]):
        verdicts = {problem["verdict"] for problem in problems_in([case])}
        assert (case["verdict"] == "known") == (verdicts == {"known"})


LENIENT = {
    name: lambda x, diagonal=0, name=name: getattr(torch, name)(x, diagonal) if x.ndim > 1 else x
    for name in ("tril", "triu")
}


def test_the_line_is_suggested_for_a_refusal_in_many_ops(run_with):
    names = ["add", "sub", "mul", "div", "pow"]
    faults = own({name: refusing(getattr(torch, name), has_number) for name in names})
    results = run_with(faults, " ".join(names), groups="promotion", policies=("finite-only",))
    suggestion = suggest(results)
    assert suggestion.line == 'policies = ["no-python-numbers", "finite-only"]'
    assert suggestion.findings == len(results["findings"])
    assert suggestion.cases == results["counts"]["fail"]
    assert suggest(run_with(faults, "add", groups="promotion")) is None


def test_diff_takes_what_is_set_aside_for_neither_a_break_nor_a_fix(run_with):
    def run(function, *policies):
        return run_with(own({"exp": function}), "exp", groups="special", policies=policies)

    def changes(old, new):
        return {changed.change for changed in compare(old, new).changed}

    lossy = where(torch.isnan)
    right, failing, aside = run(torch.exp), run(lossy), run(lossy, "finite-only")
    assert changes(right, aside) == changes(failing, aside) == {Change.SET_ASIDE}
    assert changes(aside, failing) == changes(aside, aside) == set()
    worse = run(where(lambda x: x.isnan().any().expand(x.shape)), "finite-only")
    assert changes(aside, worse) == {Change.BROKE}


def test_cases_are_counted_apart_and_stay_out_of_the_known_file(run_as, command):
    ended = run_as(own(LENIENT), "--op tril --policy no-validation --strict")
    results = json.loads(Path("reports/results.json").read_text())
    assert count_set_aside(cases_in(results["groups"])) == {"no-validation": 1}
    assert ended.status == 0
    assert "0 known, 1 set aside, 0 fail" in ended.out
    assert "none fails but for 1 set aside" in ended.out
    assert "Set aside by policy: no-validation 1 case" in Path("reports/summary.md").read_text()
    junit = ElementTree.parse("reports/junit.xml").iter("property")
    properties = {each.get("name"): each.get("value") for each in junit}
    assert (properties["known"], properties["policy.no-validation"]) == ("0", "1")
    assert "--policy no-validation" in results["rerun"]
    assert "0 added" in command("harness accept reports --known known.yaml").out


def test_an_unknown_policy_is_refused(command):
    ended = command("harness run --policy finite")
    assert (ended.status, ended.err) == (
        2,
        'there is no policy "finite". Did you mean "finite-only"?\n',
    )

"""Past a limit, a spec is refused at its place; and the page states the limits as they are."""

import re
from pathlib import Path

import pytest

from harness.backends.remote import wire
from harness.catalogue import build, catalogue, geometry, plan
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.yaml import nodes, source
from harness.core.errors import HarnessError
from harness.core.expr import converter, interpreter, parser, plain_values
from harness.engine import indices
from harness.samples import data
from harness.samples.data import make_leaves

PAGE = Path(__file__).parents[2] / "docs/limits.md"
INDEX = "{shape: [2], kind: index, below: 10 ** 12, distinct_along: 0}"


def first_case(write, lines):
    write("own/a.yaml", f"op: mine\nfamily: unary\n{lines}")
    spec = Catalogue([Path("own")])["mine"]
    return make_leaves(plan.plan(spec, "shapes", "float32", "full", 0)[0])


def numbers(count):
    return list(range(1, count + 1))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("inputs: {x: 99999x99999}", "past the limit of 16777216 elements"),
        ("sizes: {S: [99999x99999]}", "past the limit of 16777216 elements"),
        ("cases: [{shapes: {x: 99999x99999}}]", "past the limit of 16777216 elements"),
        (f"inputs: {{x: {[1] * 17}}}", "16 axes"),
        ("inputs: {x: {shapes: '[[4096, 4096]] * 5'}}", "and 67108864 elements"),
        ("inputs: {x: {shapes: '[[1]] * 1001'}}", "limit of 1000 tensors"),
        (f"inputs: {{x: [2], i: {INDEX}}}", "would be drawn from more than"),
        (f"params: { ({f'p{n}': 0 for n in range(101)}) }", "100 entries together"),
        (f"cases: [&a {{}}{', *a' * 5000}]", "5000 entries together"),
        (f"params: {{a: {{each: {numbers(150)}}}, b: {{each: {numbers(150)}}}}}", "20000 pairs"),
        (
            f"sizes: {{S: {{each: [1], long: {numbers(150)}}}}}\n"
            f"params: {{a: {{each: {numbers(150)}}}}}",
            "20000 pairs",
        ),
    ],
    ids=range(11),
)
def test_a_spec_that_is_too_large(write, lines, cause):
    with pytest.raises(HarnessError, match=r"^own/a\.yaml:\d+:\d+: ") as caught:
        first_case(write, lines)
    assert cause in str(caught.value)


def test_a_group_of_too_many_cases(write, monkeypatch):
    monkeypatch.setattr(plan, "MAX_CASES", 5)
    with pytest.raises(HarnessError, match='"shapes" has over 5 cases'):
        first_case(write, "")


@pytest.mark.parametrize("step", [1, -1], ids=["callers first", "callers last"])
def test_exprs_call_each_other_only_so_deep(write, step):
    def chain(length):
        names = [f"f{at:02}" for at in range(length)][::step]
        for name, called in zip(names, [*names[1:], "exp"], strict=True):
            write(f"own{length}/{name}.yaml", f"op: {name}\nfamily: unary\nexpr: {called}(x)")
        return Catalogue([Path(f"own{length}")])

    assert chain(catalogue.MAX_CALL_DEPTH)["f00"].expr
    with pytest.raises(HarnessError, match="call each other more than 30 deep"):
        chain(catalogue.MAX_CALL_DEPTH + 1)


def test_the_page_states_each_limit_and_no_other():
    def amount(digits, unit):
        return int(digits.replace(",", "")) << {"": 0, "MiB": 20, "GiB": 30}[unit]

    modules = (source, nodes, parser, plain_values, interpreter, catalogue, build, geometry, plan)
    limits = [
        value
        for module in (*modules, converter, data, wire, indices)
        for name, value in vars(module).items()
        if re.search(rf"^{name} = ", Path(module.__file__).read_text("utf-8"), re.MULTILINE)
        and name.startswith("MAX_")
    ]
    stated = re.findall(r"\| ([\d,]+) ?([MG]iB|) \|$", PAGE.read_text("utf-8"), re.MULTILINE)
    assert sorted(amount(*row) for row in stated) == sorted(limits)

"""What could be taken for something that its author did not mean is read rightly, or refused."""

from pathlib import Path

import pytest

from harness.cases.plan import plan
from harness.errors import HarnessError
from harness.spec.catalogue import Catalogue
from harness.suite.faults import blaming

CHOICES = "params: {a: {each: [1, 2, 3]}}\n"


def cases_of(write, lines, family="unary"):
    write("own/a.yaml", f"op: mine\nfamily: {family}\n{lines}")
    spec = Catalogue([Path("own")])["mine"]
    with blaming(spec):
        return plan(spec, "shapes", "float32", "full", 0)


@pytest.mark.parametrize(
    ("lines", "shapes"),
    [
        ("sizes: {S: 3x4}", {(3, 4)}),
        ("sizes: {S: 0x4}", {(0, 4)}),
        ('sizes: {S: "(3, 4)"}', {(3, 4)}),
        ("sizes: {S: [3, 4]}", {(3,), (4,)}),
        ("sizes: {S: {each: 3x4, long: 40x40, empty: 0x4}}", {(3, 4), (40, 40), (0, 4)}),
        ("inputs: {x: {shapes: 3x4}}", {(3, 4)}),
        ("inputs: {x: {shapes: [[2]]}}\ncases: [{shapes: {x: 3x4}}]", {(2,), (3, 4)}),
        ("sizes: {S: 2}\ncases: [{shapes: {x: 1x2}, values: {x: [[5, 6]]}}]", {(2,), (1, 2)}),
    ],
)
def test_a_shape_where_a_list_belongs_is_one_item(write, lines, shapes):
    assert {one.shape for case in cases_of(write, lines) for one in case.operands} == shapes


def test_a_crossed_parameter_is_one_choice(write):
    assert {case.params["k"] for case in cases_of(write, "params: {k: {each: 3x4}}")} == {(3, 4)}


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("sizes:\n  S: (3, 4)", 4, 'Write ["(3, 4)"] for one, or [3, 4] for several'),
        ("params:\n  k:\n    each: (3, 4)", 5, "one item or several"),
        (f"{CHOICES}require: a > 1, a < 3", 4, 'Join conditions with "and"'),
        (f"{CHOICES}require:\n  - [a > 5]", 5, "not to true or false"),
        (f"{CHOICES}require: '[n > 1 for n in S]'", 4, "all(...)"),
        ("params: {a: 1, b: {each: [7], when: 'a > 1, a < 3'}}", 3, "not to true or false"),
        ("inputs: {x: [2], y: {shape: [2], when: '\"no\"'}}", 3, "not to true or false"),
        ("cases:\n  - {values: {x: [1, 2, 3]}, shapes: {x: 2x2}}", 4, "another shape"),
        ("sizes: {S: [[-3]]}", 3, "sizes are whole numbers"),
    ],
)
def test_what_is_ambiguous_is_refused_in_the_users_file(write, lines, line, cause):
    with pytest.raises(HarnessError, match=rf"^own/a\.yaml:{line}:\d+: ") as caught:
        cases_of(write, lines)
    assert cause in str(caught.value)


def test_an_error_in_a_familys_expression_names_the_spec_too(write):
    write("own/_f.yaml", "family: _f\nextends: unary\nsizes: {N: [1]}\nterms: 6 // N")
    with pytest.raises(HarnessError, match=r'(?s)^own/_f\.yaml:4:.*"mine" \(own/a\.yaml:1:1\)'):
        cases_of(write, "sizes: {N: [0]}", family="_f")

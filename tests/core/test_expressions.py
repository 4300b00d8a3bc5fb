"""The expression language, over plain values."""

import operator
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.core.errors import HarnessError
from harness.core.expr.interpreter import Interpreter, Shaped
from harness.core.expr.parser import parse
from harness.core.expr.plain_values import HELPERS, MAX_LENGTH, OVERLOADED
from harness.core.place import Place

PLACE = Place(Path("a.yaml"), 3, 1)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def value_of(text):
    return parse(text, PLACE).value({"S": (2, 3, 4), "n": 5, "x": Shaped((2, 3))})


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-n // 2 + 2 ** 3 % 5", 0),
        ("1 < n <= 5 and n not in S", True),
        ("null is None or 1 / 0", True),
        ("[1, *S[::-1]]", (1, 4, 3, 2)),
        ("[a * b for a, b in zip(S, range(3))]", (0, 3, 8)),
        ("x.shape[-1] * x.ndim", 6),
        ("[fits(-3, 3), fits(3, 3), fits([0, -3], 3), fits(0, 0)]", (True, False, False, True)),
        ("[span(S, None), span(S, -1), span(S, [0, 1])]", (24, 4, 6)),
        ("resized(S, -1, n)", (2, 3, 5)),
        ("each(n, 2) + listed(n) + listed(S)", (5, 5, 5, 2, 3, 4)),
        ("at[1:, ..., None]", (slice(1, None), ..., None)),
        ("dtype('fp32') == dtype('float32')", True),
        ("total = 0\nfor k in S:\n  if k > 2:\n    total = total + k\ntotal", 7),
    ],
)
def test_values(text, value):
    assert value_of(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x.__class__", "is not allowed"),
        ("x.exp()", "exp(x), not x.exp()"),
        ("import os\n1", "is not allowed"),
        ("(lambda: 1)()", "is not allowed"),
        ("f'{n}'", "is not allowed"),
        ("while n:\n  n = n\nn", "is not allowed"),
        ("n is 5", "Use =="),
        ("0x4", "a shape here as [0, 4]"),
        ("sum(x, dim=0, dim=1)", "once"),
        ("y = 1", "must end with its result"),
        ("n +", "cannot parse"),
        ("n / 0", "for n=5: division by zero"),
        ("exp(x)", "only shapes are known"),
        ("[k for k in x]", "use its shape"),
        ("a, b = S\na", "3 values cannot be assigned to a, b"),
        ("n + " * 3000 + "n", "10000 characters"),
        ("-" * 200 + "n", "nested more than"),
        ("(1 < " * 30 + "n" + " < 9)" * 30, "parts"),
        ("9 ** 9 ** 9", "exponent"),
        ("[0] * 10 ** 9", "at most 100000 items"),
        ("range(10 ** 9)", "at most 100000 items"),
        ("for k in range(99):\n  S = S + S\nS", "at most 100000 items"),
        ("for k in range(99):\n  S = [*S, *S]\nS", "at most 100000 items"),
        ("for k in range(99):\n  n = n * n\nn", "a whole number may be at most"),
        ("for k in range(99):\n  S = [S, S]\nS", "at most 100000 items"),
        ("for k in range(99):\n  n = at[n:n]\nn", "at most 100000 items"),
        ("[[0] * 9999] * 9999", "at most 100000 items"),
        ("each('a' * 9999, 9999)", "at most 100000 items"),
        ("for k in range(9999):\n  S = [S]\nS", "nested at most 32 deep"),
        ("[len(range(9999)) for k in range(9999)]", "at most 1000000 steps"),
        ("prod([S, 10 ** 10])", "a list of numbers"),
        ("span(['a', 10 ** 10], None)", "a list of numbers"),
        ("sum([S] * 9999, [])", "a list of numbers"),
        ("prod([9 ** 99] * 9999)", "a whole number may be at most"),
        ("sum(S, start=5)", "only shapes are known"),
        ("2 in x", "cannot read a tensor"),
        ("if n:\n n=1\n" + "elif n:n=1\n" * 700 + "n", "nested more than"),
        ("'%9d' % n", "takes numbers"),
    ],
    ids=lambda text: text[:24],
)
def test_refusals(text, cause):
    with pytest.raises(HarnessError, match=r"^a\.yaml:3:1: ") as caught:
        value_of(text)
    assert cause in str(caught.value)


def test_nested_loops_share_one_budget_which_the_next_expression_has_anew(monkeypatch):
    monkeypatch.setattr("harness.core.expr.interpreter.MAX_STEPS", 1000)
    loops = "for a in range({0}):\n  for b in range({0}):\n    n = b\nn"
    with pytest.raises(HarnessError, match="at most 1000 steps"):
        value_of(loops.format(30))
    assert [value_of(loops.format(15)) for _ in range(2)] == [14, 14]


def test_an_assignment_changes_no_size():
    sizes = {"n": 5}
    assert (parse("n = n + 1\nn", PLACE).value(sizes), sizes) == (6, {"n": 5})


def test_several_outputs_are_indexed_without_the_subjects_getitem():
    class Outputs(tuple):
        pass

    assert Interpreter().evaluate(parse("y[1]", PLACE).tree, {"y": Outputs("ab")}) == "b"


BINARY = {"+": operator.add, "-": operator.sub, "*": operator.mul, "<": operator.lt}
BINARY |= {"and": lambda a, b: a and b, "or": lambda a, b: a or b}


def combined(sign, left, right):
    return f"({left[0]} {sign} {right[0]})", BINARY[sign](left[1], right[1])


@SEEDED
@given(
    st.recursive(
        st.integers(-9, 9).map(lambda number: (str(number), number)),
        lambda part: st.builds(combined, st.sampled_from(list(BINARY)), part, part),
        max_leaves=10,
    )
)
def test_arithmetic_agrees_with_python(sample):
    text, value = sample
    assert value_of(text) == value


WORDS = "( ) [ ] , : . * ** - / % @ ~ < = == 0 2 1e308 'é' None ... S n x x.shape inf not in is"
WORDS += " if else for len( range( each( span( fits( resized( zip( dtype( max( floor( log( at["


@settings(SEEDED, max_examples=1000)
@given(st.lists(st.sampled_from([*WORDS.split(), "\n", "\0"]), max_size=7).map(" ".join))
def test_any_text_has_a_value_or_is_refused_with_a_place(text):
    try:
        value_of(text)
        refusal = None
    except HarnessError as error:
        refusal = str(error)
    assert refusal is None or refusal.startswith("a.yaml:3:1: ")


ATOMS = "0 -1 2 99999 1e308 nan 'ab' None ... True S n x x.shape [] at[1:] dtype('f32')"
SIGNS = "+ - * / // % ** @ & ^ < == in and"
FORMS = [f"({{}} {sign} {{}})" for sign in SIGNS.split()]
FORMS += [f"{name}({{}}, {{}})" for name in (*HELPERS, *OVERLOADED)]
FORMS += [f"{name}({{}})" for name in (*HELPERS, *OVERLOADED)]
FORMS += ["[{}, {}]", "[*{}, {}]", "{}[{}]", "at[{}:{}]", "[{} for n in {}]", "resized({}, {}, {})"]


@settings(SEEDED, max_examples=500)
@given(
    st.recursive(
        st.sampled_from(ATOMS.split()),
        lambda part: st.builds(str.format, st.sampled_from(FORMS), part, part, part),
        max_leaves=9,
    )
)
def test_any_well_formed_expression_has_a_small_value_or_is_refused(text):
    try:
        outcome = repr(value_of(text))
    except HarnessError as error:
        outcome = str(error)
    assert len(outcome) < 400 * MAX_LENGTH

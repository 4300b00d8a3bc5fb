"""Commas and dtype names that have two readings are refused, and those with one keep it."""

from pathlib import Path

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.tolerances import Tolerances
from harness.core.dtypes import canonical
from harness.core.errors import HarnessError
from harness.core.expr.expression import Expression
from harness.findings.known.schema import read_known

ONE_OR_TWO, ENDS = "could be one number or two", "ends a number"


def spec_of(write, lines):
    write("own/a.yaml", f"op: mine\nfamily: unary\n{lines}")
    return Catalogue([Path("own")])["mine"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("sizes:\n  S: 5, 8", "Write [5, 8] for several choices, or [[5, 8]] for one shape"),
        ("sizes:\n  S: '5, 8'", "without brackets"),
        ("sizes:\n  S: (3, 4), (5, 6)", "as in [3x4, [5, 6]]"),
        ("sizes: {S: 5, 8}", '"8" stands alone'),
        ("sizes:\n  S: 1,000", ONE_OR_TWO),
        ("sizes:\n  S:\n  - 1,500", ONE_OR_TWO),
        ("sizes: {S: {each: [2], long: [16,384]}}", ONE_OR_TWO),
        ("sizes: {S: [512, 1,500]}", "the comma in 1,500"),
        ("sizes: {S: {each: [1,5, 2,5]}}", "the comma in 1,5"),
        ("inputs:\n  x: 1,000", ENDS),
        ("inputs:\n  x:\n    shapes: 3, 4", "for several tensors"),
        ("inputs:\n  x:\n    scale: 0,5", ENDS),
        ("params: {a: {each: [1,5, 2,5]}}", "the comma in 1,5"),
        ("params: {a: {each: [1, 2,5]}}", ONE_OR_TWO),
        ("params: {a: {each: [same, 0,5]}}", ONE_OR_TWO),
        ("params: {a: {each: [1,5; 2,5]}}", "is not a number"),
        ("params:\n  a: (1,5, 2,5)", ENDS),
        ("params:\n  a: 0, 1", "a list such as [0, 5]"),
        ("params:\n  a: 1 000", "is not a number"),
        ("params:\n  a: =0,5", ENDS),
        ("params:\n  a: mean, sum", "Write {each: [mean, sum]}"),
        ("params:\n  a: true,false", "would be passed as one text"),
        ("params: {a: mean, sum}", '"sum" stands alone'),
        ("params: {a: 1}\npoints: [a -a]", "a difference or two items"),
        ("points: [1,5, 3]", ONE_OR_TWO),
        ("terms: max(2, 1,000)", ENDS),
        ("expr: x * 0,5", ENDS),
        ("expr: |\n  y = x * 0,5 + x * 1,5\n  y", ENDS),
        ("cases: [{values: {x: [1,5, 2]}}]", ONE_OR_TWO),
        ("cases:\n- sizes:\n    S: 5, 8", "Write [5, 8] for a shape"),
        ("values: zeros, ties", "Put several in brackets: [zeros, ties]"),
        ("dtypes: f16, f32", "Put several in brackets"),
        ("dtypes: [float]", "Write float32, which torch means by it, or floats"),
        ("dtypes: [int]", "Write int32, which torch means by it, or integers"),
        ("dtypes: [chalf]", 'no case has the dtype "chalf"'),
    ],
)
def test_two_readings_are_named_at_their_line(write, lines, cause):
    line = 3 if lines.startswith("expr") else 3 + lines.count("\n")
    with pytest.raises(HarnessError, match=rf"^own/a\.yaml:{line}:\d+: ") as caught:
        spec_of(write, lines)
    assert cause in str(caught.value)


@pytest.mark.parametrize("choices", ["[1,5, 2,5,]", "[0,5,\n      1,5]"])
def test_decimal_commas_are_seen_however_the_list_is_laid_out(write, choices):
    with pytest.raises(HarnessError, match="put a space after a comma"):
        spec_of(write, f"params:\n  a:\n    each: {choices}")


def test_a_family_is_held_to_the_same(write):
    write("own/_f.yaml", "family: _f\nextends: unary\nsizes:\n  S: 5, 8")
    with pytest.raises(HarnessError, match=r"^own/_f\.yaml:4:.*without brackets"):
        spec_of(write, "")


@pytest.mark.parametrize(
    ("lines", "choices"),
    [
        ("sizes: {S: [1,2,3]}", [1, 2, 3]),
        ("sizes: {S: [64,128]}", [64, 128]),
        ("sizes: {S: [2, 3,4]}", [2, 3, 4]),
        ("sizes: {S: [1,2,\n  3,4]}", [1, 2, 3, 4]),
        ("sizes: {S: [[2,3], [4,5]]}", [(2, 3), (4, 5)]),
        ("sizes:\n  S:\n  - 3,4\n  - 5, 6", [(3, 4), (5, 6)]),
        ("params: {a: {each: [0,5]}}", [0, 5]),
        ("params: {a: {each: [0.5, 1,2]}}", [0.5, 1, 2]),
        ("params: {a: {each: [1,2,3, 4,5,6]}}", [1, 2, 3, 4, 5, 6]),
        ("params: {a: {each: ['1,5', '2,5', 'a, b']}}", ["1,5", "2,5", "a, b"]),
        ("params:\n  a: ij,jk", ["ij,jk"]),
        ("params:\n  a: =(0,5)", [(0, 5)]),
        ("params:\n  a: =1,2,3", [(1, 2, 3)]),
        ("params:\n  a: =max(0,5)", [5]),
    ],
)
def test_one_reading_is_kept(write, lines, choices):
    read = [value for (value,) in spec_of(write, lines).factors[-1].choices]
    assert [
        value.value({}) if isinstance(value, Expression) else value for value in read
    ] == choices


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{reason: r, tight: 1,5}", '"5" stands alone'),
        ("{reason: r, atol: '0.5'}", "without quotes"),
        ("reason: r\n  atol: 0,5", "without commas"),
        ("reason: r\n  tight: 9\n  op: erf, exp", "Put several in brackets"),
        ("reason: r\n  tight: 9\n  pass: forward, backward", "put several in brackets"),
        ("{reason: r, tight: 9, dtype: float}", "Write float32"),
    ],
)
def test_a_tolerance_table_names_the_cause(write, rule, cause):
    with pytest.raises(HarnessError, match=rf"^t\.yaml:\d:\d+: .*{cause}"):
        Tolerances(Catalogue(), [write("t.yaml", f"rules:\n- {rule}")])


def test_a_known_file_does_not_take_two_ways_of_failing_for_one(write):
    cover = "ops: erf\n    pass: forward\n    kind: dtype\n    when: always\n    as: f16, f32"
    with pytest.raises(HarnessError, match=r"^k\.yaml:8:.*Put several in brackets"):
        read_known(write("k.yaml", f"divergences:\n- id: a\n  covers:\n  - {cover}"))


def test_torchs_aliases_have_torchs_meaning(write):
    spec = spec_of(write, "dtypes: [torch.float, short, torch.int]\ncases: [{dtype: float}]")
    assert spec.settings.dtypes == ["float32", "int16", "int32"]
    assert spec.examples[0].setting.dtype == "float32"
    assert [canonical(name) for name in ("float", "int")] == ["float32", "int32"]


@pytest.mark.parametrize(
    ("dtype", "cause"),
    [("f16,f32", "Repeat --dtype"), ("uint16", "no case has"), ("floats", "Choose from float16")],
)
def test_the_command_suggests_no_dtype_that_was_not_meant(command, dtype, cause):
    status, _, err = command(f"harness run --op abs --dtype {dtype}")
    assert (status, cause in err, "Did you mean" in err) == (2, True, False)

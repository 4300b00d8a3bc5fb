import math
import random
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.samples import covering
from harness.samples.broadcasting import BROADCAST_FORMS
from harness.samples.data import make_leaves
from harness.samples.layouts import EXPANDED, LAYOUTS, laid_out, suits, viewed
from harness.samples.values import TRIGGERS
from harness.samples.variations import SCALED_COTANGENTS

QUICK = settings(max_examples=60, derandomize=True, deadline=None)


def all_cases(spec, dtype="float32", level="full", seed=0):
    groups = [group for group, dtypes in groups_of(spec).items() if dtype in dtypes]
    return [case for group in groups for case in plan(spec, group, dtype, level, seed)]


def contents(spec, cases):
    with np.errstate(all="ignore"):
        return {c.id: [leaf.stored.tobytes() for leaf in make_leaves(c)] for c in cases}


def spec_from(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text)
    return Catalogue([tmp_path])["mine"]


def test_ids_and_data_follow_from_the_case_and_the_seed_alone(tmp_path):
    spec = Catalogue()["add"]
    first = contents(spec, all_cases(spec))
    (tmp_path / "other.yaml").write_text("op: other\nfamily: binary\nexpr: x + y")
    again = Catalogue([tmp_path])["add"]
    all_cases(again, "float16")
    assert contents(again, all_cases(again)[::-1]) == first
    reseeded = contents(spec, all_cases(spec, seed=1))
    assert len(reseeded) == len(first)
    assert first.keys().isdisjoint(reseeded)
    assert list(reseeded.values()) != list(first.values())


def test_every_valid_pair_of_choices_is_covered(tmp_path):
    choices = {name: range(5) for name in "abcde"}
    params = "".join(f"  {name}: {{each: {list(values)}}}\n" for name, values in choices.items())
    spec = spec_from(tmp_path, f"op: mine\nfamily: unary\nparams:\n{params}require: a != b")
    calls = [case.params for case in plan(spec, "shapes", "float32", "full", 0)]
    assert all(call["a"] != call["b"] for call in calls)
    for first, other in combinations(choices, 2):
        wanted = {p for p in product(range(5), repeat=2) if first + other != "ab" or p[0] != p[1]}
        assert {(call[first], call[other]) for call in calls} == wanted
    assert len(calls) < 5**5 / 20


def test_each_kind_of_value_meets_each_parameter_value():
    spec = Catalogue()["sum"]
    met = {
        (TRIGGERS[case.operands[0].values].kind, case.params["dim"])
        for case in all_cases(spec)
        if case.operands[0].values
    }
    kinds = {TRIGGERS[name].kind for name in spec.values}
    assert met >= set(product(kinds, {dim for _, dim in met}))


def test_a_three_line_spec_gets_every_kind_of_trigger(tmp_path):
    spec = spec_from(tmp_path, "op: mine\nfamily: binary\nexpr: x * y")
    cases = all_cases(spec)
    for position in (0, 1):
        assert {case.operands[position].layout for case in cases} >= set(LAYOUTS)
        values = {case.operands[position].values for case in cases}
        assert values >= set(spec.values) - {"integer_limits"}
    uses = {"shared", "residual", "diamond", "unused", "again", "accumulate", "second_order"}
    assert {case.stored_use for case in cases} >= uses | {
        "grad_of:x",
        "grad_of:y",
        "grad_of:nothing",
    }
    assert {case.cotangent for case in cases} >= {"", "ones", *SCALED_COTANGENTS, *LAYOUTS}
    assert {case.use for case in cases} >= {"updated", "overwritten", "retained"}
    assert {math.prod(case.operands[0].shape) for case in cases} >= {0, 1, 65537, 515 * 517}
    assert {len(case.operands[0].shape) for case in cases} == set(range(7))
    assert {tuple(operand.shape for operand in case.operands) for case in cases} >= {
        *BROADCAST_FORMS
    }


def test_two_operands_meet_in_every_pair_of_singular_points():
    spec = Catalogue()["pow"]
    case = next(c for c in plan(spec, "values", "float32", "quick", 0) if "singular" in c.triggers)
    x, y = (leaf.stored.ravel().tolist() for leaf in make_leaves(case))
    assert set(zip(x, y, strict=True)) >= set(product((0, 1, -1, 0.5, -2), repeat=2))


@pytest.mark.parametrize("op", ["tanh", "add", "sum", "matmul", "conv2d", "softmax"])
def test_quick_keeps_every_value_trigger_and_a_long_axis_on_few_shapes(op):
    spec = Catalogue()[op]
    quick, full, deep = (all_cases(spec, level=level) for level in ("quick", "full", "deep"))

    def triggers(cases):
        return {operand.values for case in cases for operand in case.operands}

    def shapes(cases):
        return {tuple(operand.shape for operand in case.operands) for case in cases}

    assert triggers(quick) >= {*spec.values} & triggers(full)
    assert len(shapes(quick)) < len(shapes(full))
    assert max(size for case in shapes(quick) for shape in case for size in shape) > 32
    assert len(quick) < len(full) < len(deep)


@QUICK
@given(st.lists(st.integers(1, 4), max_size=5), st.sampled_from(LAYOUTS))
def test_a_layout_gives_the_operand_back_and_is_not_plain(shape, layout):
    values = np.arange(math.prod(shape), dtype=float).reshape(shape)
    if not suits(layout, tuple(shape)):
        assert not suits(layout, tuple(shape[1:]))
        return
    stored, view = laid_out(values, layout)
    operand = viewed(stored, view)
    assert operand.shape == values.shape
    assert np.array_equal(operand, values) != (layout in EXPANDED)
    assert (
        operand.strides != values.strides or stored.size > values.size or layout == "unit_strides"
    )
    assert stored.flags.c_contiguous


@QUICK
@given(st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=1), st.integers(0, 5))
def test_a_cover_holds_every_pair_that_the_rows_hold(rows, turn):
    picked = covering.cover(covering.as_masks(map(covering.pairs, rows)), turn)
    held = {pair for at in picked for pair in covering.pairs(rows[at])}
    assert held == {pair for row in rows for pair in covering.pairs(row)}


@pytest.mark.parametrize(
    ("op", "operand", "axis", "top"),
    [
        ("cross_entropy", 0, 1, 128_256),
        ("softmax", 0, -1, 128_256),
        ("layer_norm", 0, -1, 12_288),
        ("mm", 0, 0, 12_288),
        ("mm", 0, 1, 12_288),
        ("mm", 1, 1, 12_288),
        ("scaled_dot_product_attention", 0, -2, 2_048),
        ("scaled_dot_product_attention", 1, -2, 2_048),
        ("conv2d", 1, 0, 2_048),
    ],
)
def test_an_axis_has_an_aligned_and_an_unaligned_size_in_each_class(op, operand, axis, top):
    shapes = [case.operands[operand].shape for case in all_cases(Catalogue()[op])]
    sizes = {shape[axis] for shape in shapes if len(shape) > max(axis, -axis - 1)}
    assert max(sizes) >= top
    classes = {(size.bit_length(), size % 8 == 0) for size in sizes}
    assert classes >= set(product(range(5, min(top, 12_288).bit_length()), (False, True)))


def test_a_ladder_without_a_stated_top_keeps_to_what_the_spec_lists(tmp_path):
    text = "op: mine\nfamily: unary\nsizes:\n  N: {each: [8, 24], long: [1024]}\ninputs:\n  x: [N]"
    sizes = {case.operands[0].shape[0] for case in all_cases(spec_from(tmp_path, text))}
    assert len(sizes) > 10
    assert sizes <= set(range(8, 1025, 8))


@pytest.mark.parametrize("op", ["tanh", "add", "where", "sum", "mse_loss", "gather", "sgd"])
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_quick_has_a_case_of_only_0d_tensors(op, dtype):
    cases = all_cases(Catalogue()[op], dtype, "quick")
    assert any(not any(operand.shape for operand in case.operands) for case in cases)


def test_triples_hold_nearly_every_three_values_in_few_rows():
    widths = [5, 3, 3, 3, 2, 2]
    rows = covering.triples(widths, lambda row: row[0] != row[1], random.Random(0).random, 200)
    valid = [row for row in product(*map(range, widths)) if row[0] != row[1]]
    held, wanted = (
        {t for row in some for t in combinations(enumerate(row), 3)} for some in (rows, valid)
    )
    assert held <= wanted
    assert len(held) > 0.99 * len(wanted)
    assert len(rows) < len(valid) / 4

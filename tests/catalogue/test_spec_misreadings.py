"""What could be taken for something that its author did not mean is read rightly, or refused."""

import math
import re
from pathlib import Path

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.targets import Targets
from harness.core.errors import HarnessError
from harness.findings.known.schema import read_known
from harness.runs.spec_errors import blaming
from harness.samples.data import make_leaves

CHOICES = "params: {a: {each: [1, 2, 3]}}\n"
INDEX = "shape: [2], kind: index, below: 2"
DISTINCT = f"{INDEX}, distinct_along: 0"
ENTRY = "name: a, forward: {kernels: 1}"
SKIP = "skip_layouts: [{reason: r, of: x}]\n"


def cases_of(write, lines, family="unary"):
    write("own/a.yaml", f"op: mine\nfamily: {family}\n{lines}")
    spec = Catalogue([Path("own")])["mine"]
    with blaming(spec.op, spec.place):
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
    assert {operand.shape for case in cases_of(write, lines) for operand in case.operands} == shapes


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
        ("sizes: {s: [3x4]}", 3, 'no shape reads "s". Did you mean "S"?'),
        ("sizes: {S: [2^10]}", 3, "Write ** for a power"),
        ("sizes: {S: {each: 2x2, long: [999]}}\nlong_values: []", 3, 'need "long_values"'),
        ("expr: |\n  y = x * 2\n  - x", 3, 'nothing reads the step "y"'),
        ('require: data_kind == "float32"', 3, "one of float, int, unsigned, bool"),
        ("require: data_kind in ['float', 'integer']", 3, "one of float, int"),
        ("params: {a: {each: [yes, no]}}\nterms: 1 if a else 2", 4, '"no" is text'),
        ("skip_values: {huge: r}\nmore_values: [huge]", 4, '"huge" is skipped at own/a.yaml:3'),
        (f"generated: false\npoints: [1]\nstructure: [{{{ENTRY}}}]", 4, 'no case uses "points"'),
        ("inputs: {x: [2], i: {shape: [2], below: 2}}", 3, 'for an input of "kind: index"'),
        (f"inputs: {{x: [2], i: {{{INDEX}, domain: [0, 1]}}}}", 3, '"kind: data"'),
        ("dtypes: uint8\ninputs: {x: {domain: [300, 400]}}", 4, "holds no uint8"),
        ("dtypes: int32\ninputs: {x: {domain: [0.2, 0.8]}}", 4, "holds no int32"),
        ("dtypes: bool\ninputs: {x: {domain: [2, 5]}}", 4, "holds no bool"),
        ("cases: [{dtype: int32}]", 3, "int32 is not among"),
        ("cases: [{values: {x: 3x4}}]", 3, "3x4 is a shape"),
        ("cases: [{numbers: x, values: {x: [1, 2]}}]", 3, "one value and no shape"),
        ("cases: [{cotangent: [[1], [2, 3]]}]", 3, "a flat list"),
        ("backward: false\ncases: [{use: second_order}]", 4, "no use or cotangent"),
        (f"{CHOICES}cases: [{{omit: a, params: {{a: 7}}}}]", 4, 'two things of "a"'),
        (f"inputs: {{x: [2], i: {{{INDEX}}}}}\ncases: [{{values: {{i: [0.5]}}}}]", 4, "whole"),
        (f"{SKIP}cases: [{{shapes: {{x: 3x4}}, layouts: {{x: stepped}}}}]", 4, "rules this case"),
        ("invalid:\n- {why: w}\n- {why: w, raises: {engine: {type: E}}}", 5, "Reword one"),
        ("invalid: [{why: w, raises: {'engine:fused': {}}}]", 3, "Leave its options out"),
        ("tolerance: {reason: r, exact: true, rtol: 0.1}", 3, "exact leaves rtol without"),
        ("tolerance: {reason: r, atol: 0.1, tight: 2}", 3, "atol leaves tight without"),
        ("tolerance: {reason: r, rtol: 1e5}", 3, "even 0 passes"),
        ("tolerance: {reason: r, loose: 1e4}", 3, "with loose at 10000, even 0 passes"),
        ("tolerance: {reason: r, dtype: int32, tight: 9}", 3, "always compared exactly"),
        ("exact: true\ntolerance: {reason: r, pass: forward, tight: 9}", 4, '"exact: false"'),
        ("expr: |\n  y = x * 2\n  y = y * 3\n  - x", 3, 'nothing reads the step "y"'),
        ("expr: |\n  x = x * 3\n  + sin(x)", 3, 'the last line begins with "+"'),
        ("expr: >\n  x * 2  # doubled\n  + sin(x)", 3, "a comment hides all that follows"),
        (f"{CHOICES}invalid: [{{why: w, params: {{a: x.ndim}}}}]", 4, 'Write "=x.ndim"'),
        ("params: {a: {each: [1, 1 / 3]}}", 3, 'Write "=1 / 3"'),
        ("points: [6]\nvalues: [negative]", 3, "no value trigger goes to these points"),
        ("params: {a: {each: [none, 1]}}\nterms: 1 if a is None else 2", 4, "never None"),
        ("params: {a: {each: ['0', '1']}}\nterms: 1 if a else 2", 4, '"0" is text'),
        ("inputs: {x: [3x4, 5x6]}", 3, "several shapes"),
        ("cases: [{shapes: {x: [[3, 4], [5, 6]]}}]", 3, "several shapes"),
        ("inputs: {x: {domain: [0, 1], scale: 100}}", 3, 'no effect in a finite "domain"'),
        ("inputs: {x: {confined: true}}", 3, 'needs a "domain"'),
        (f"inputs: {{x: [2], i: {{{DISTINCT}, including: -1}}}}", 3, "repeats an index"),
        (f"{CHOICES}require: a > 1 & a < 3", 4, 'Write "and" or "or"'),
        (f"{CHOICES}require: a == 1 or 2", 4, "always holds"),
        ("sizes: {N: [3]}\ninputs: {x: [2^N]}", 4, "Write ** for a power"),
        ("params:\n  a: fast\n  b: {each: [1], when: a == 'Fast'}", 5, '"b" is never passed'),
        ("rules: []", 3, "Name it tolerances.yaml"),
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


@pytest.mark.parametrize(
    ("family", "lines", "cause"),
    [
        ("binary", "sizes: {X: [[3]]}", 'gives "X, Y" together'),
        ("composite", "sizes: {dim: [0]}", "Put it under params"),
    ],
)
def test_a_size_replaces_only_its_like(write, family, lines, cause):
    with pytest.raises(HarnessError, match=rf"^own/a\.yaml:3:.*{cause}"):
        cases_of(write, lines, family)


def test_a_family_is_refused_a_size_that_none_of_its_ops_reads(write):
    write("own/_f.yaml", "family: _f\nextends: unary\nsizes: {s: [3x4]}")
    with pytest.raises(HarnessError, match=r'^own/_f\.yaml:3:.*Did you mean "S"'):
        cases_of(write, "", family="_f")


def test_what_only_resembles_a_slip_is_read(write):
    lines = (
        "params: {a: {each: [1, 2, 3]}, how: {each: [x, mean, \"='a'\"]}}\nrequire: ~(a == 1)\n"
        "expr: |\n  y = x\n  for i in range(a):\n    x = x + y\n    y = y * 2\n  x\n"
        "truth: >\n  x\n  * 3  # not the whole\n"
    )
    given = [case.params for case in cases_of(write, lines)]
    assert {params["a"] for params in given} == {2, 3}
    assert {params["how"] for params in given} == {"x", "mean", "a"}


def test_a_literal_case_without_a_shape_gets_a_roomy_one(write):
    cases = cases_of(write, "params: {k: 2}\ncases: [{params: {k: 5}}]")
    [case] = (case for case in cases if case.params["k"] == 5)
    assert math.prod(case.operands[0].shape) > 40


def test_value_triggers_add_up_and_skipping_one_reaches_long_sizes(write):
    lines = "more_values: [denormal]\nskip_values: {counting: r}"
    used = {
        operand.values for case in cases_of(write, lines, "reduce") for operand in case.operands
    }
    assert used == {"", "same_sign", "large_total"}
    assert {"denormal", "masked"} <= Catalogue([Path("own")])["mine"].values.keys()


def indices_of(write, options):
    case = cases_of(write, f"inputs: {{x: [2], i: {{kind: index, shape: [40], {options}}}}}")[0]
    return make_leaves(case)[1].stored


def test_distinct_indices_may_count_from_the_end(write):
    indices = indices_of(write, "below: 40, distinct_along: 0, negative: true")
    assert indices.min() < 0 < indices.max()
    assert sorted(indices % 40) == list(range(40))


@pytest.mark.parametrize("options", ["below: 9, distinct_along: 0", "below: 50, distinct_along: 1"])
def test_indices_that_cannot_be_distinct_are_refused(write, options):
    with pytest.raises(HarnessError, match=r"^own/a\.yaml:3:.*cannot hold distinct indices"):
        indices_of(write, options)


HALF_KEPT = """\
op: mine
family: random
sizes: {S: %s}
expr: dropout(x, p=0.5, training=True) / 2
random:
  given: where(drawn != 0, x, 0)
  statistics: [{name: kept, of: drawn != 0, mean: 0.5 + 0 * x.ndim, variance: 0.25}]
"""


@pytest.mark.parametrize(("sizes", "status"), [("[3x4, 10x10]", 2), ("[3x4, 9x9, 40x40]", 0)])
def test_a_statistic_needs_one_case_that_can_judge_it(command, write, sizes, status):
    write("own/a.yaml", HALF_KEPT % sizes)
    ended = command("harness run --specs own --op mine --level quick --dtype float32")
    assert ended.status == status, ended.err
    assert ("own/a.yaml:7:16: no case has enough samples" in ended.err) == bool(status)


def test_a_variant_that_cannot_be_worked_out_is_blamed(command, write):
    variant = "{name: other, expr: sin(x), when: out < 5}"
    write("own/a.yaml", f"op: cos\nfamily: unary\nvariants: [{variant}]")
    adapter = "from harness.adapters.engine import EngineAdapter as E\n"
    write("mine.py", f"{adapter}class Mine(E):\n    ops = {{'cos': lambda x: x * 9}}")
    ended = command("harness run --specs own --op cos --subject mine.py:Mine --level quick")
    assert ended.status == 2
    assert re.match(r'own/a\.yaml:3:\d+: the variant "other" cannot be worked out', ended.err)


def test_a_known_file_may_spell_a_dtype_in_any_way(write):
    when = "[the dtype is fp32 and another input is Half, the dtype is a half type]"
    cover = f"{{ops: erf, pass: forward, kind: dtype, as: f16, when: {when}}}"
    path = write("k.yaml", f"divergences: [{{id: a, covers: [{cover}]}}]")
    [read] = read_known(path)[0].divergences[0].covers
    assert read.ways == ["float16"]
    assert read.when == [
        "the dtype is float32 and another input is float16",
        "the dtype is a half type",
    ]


def test_ops_without_brackets_are_not_taken_for_one_name(write):
    path = write("k.yaml", "supported:\n- dtypes: f32\n  ops: cos, exp")
    with pytest.raises(HarnessError, match=r"k\.yaml:3:.*Put several in brackets"):
        read_known(path)


@pytest.mark.parametrize("line", ["require: k > 4", "invalid: [{why: w, sizes: {k: 9}}]"])
def test_a_name_in_a_family_that_none_of_its_ops_has(write, line):
    write("own/_f.yaml", f"family: _f\nextends: matmul\n{line}")
    with pytest.raises(HarnessError, match=r'^own/_f\.yaml:3:.*"k"\. Did you mean "K"'):
        cases_of(write, "", family="_f")
    write("own/b.yaml", "op: other\nfamily: _f\nparams: {k: 5}")
    assert cases_of(write, "", family="_f")


@pytest.mark.parametrize(("low", "high"), [(100, 200), (-1000, -999.5), (9.5, 10.5)])
def test_integers_are_drawn_from_a_domain_far_from_zero(write, low, high):
    write("own/a.yaml", f"op: mine\nfamily: unary\ninputs: {{x: {{domain: [{low}, {high}]}}}}")
    spec = Catalogue([Path("own")])["mine"]
    [leaf] = make_leaves(plan(spec, "shapes", "int32", "quick", 0)[0])
    assert low <= leaf.stored.min() <= leaf.stored.max() <= high


def test_an_invalid_case_runs_in_the_dtype_that_it_names(write):
    write("own/a.yaml", "op: mine\nfamily: unary\ninvalid: [{why: any}, {why: half, dtype: f16}]")
    spec = Catalogue([Path("own")])["mine"]
    assert {
        dtype: [case.invalid for case in plan(spec, "invalid", dtype, "deep", 0)]
        for dtype in groups_of(spec)["invalid"]
    } == {"float16": ["half"], "float32": ["any"]}


def test_a_later_rule_brings_the_usual_bound_back_and_every_rule_is_noted(write):
    write("own/a.yaml", "op: mine\nfamily: unary\ntolerance: {reason: rough, atol: 1e5}")
    table = write("t.yaml", "rules: [{reason: strict, dtype: f64, tight: 1}]")
    catalogue = Catalogue([Path("own")])
    targets = Targets(catalogue, [table])
    found = [targets["mine"].tolerance(dtype, "forward") for dtype in ("float32", "float64")]
    assert [(tolerance.atol, tolerance.tight) for tolerance in found] == [(1e5, 8), (None, 1)]
    notes = [note.partition(".yaml ")[2] for note in targets.tolerances.notes]
    assert notes == ["(atol 100000.0): rough", "(tight 1.0): strict"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--op sin --op add --family binary", '"sin" is in the family unary'),
        ("--op softmax --op add --dtype int32", '"softmax" has none in int32'),
        ("--tolerances t.yaml --tolerances t.yaml", "--tolerances takes one file"),
        ("--known a.yaml --known b.yaml", "--known takes one file"),
        ("--op erf --tolerances t.yaml", 't.yaml:1:30: "erf" is in the family unary'),
        ("--op erf --known twice.yaml", '"erf" in float32 is listed as supported twice'),
        ("--op erf --known any.yaml", '"as" is empty'),
    ],
)
def test_a_run_drops_nothing_that_it_was_given(command, write, flags, cause):
    write("t.yaml", "rules: [{reason: r, op: erf, family: binary, tight: 9}]")
    write("twice.yaml", "supported: [{dtypes: f32, ops: erf}, {dtypes: floats, ops: erf}]")
    cover = "{ops: erf, pass: forward, kind: value, as: [], when: always}"
    write("any.yaml", f"divergences: [{{id: a, covers: [{cover}]}}]")
    status, _, err = command(f"harness run {flags}")
    assert (status, cause in err) == (2, True), err


@pytest.mark.parametrize(
    ("lines", "terms"),
    [
        ("inputs: {x: S}\nterms: prod(S)\ncases: [{shapes: {x: [1024, 3]}}]", 3072),
        ("inputs: {x: [S, K]}\nterms: K\ncases: [{shapes: {x: [2, 3, 1024]}}]", 1024),
        ("inputs: {x: [K, 1]}\nterms: K\ncases: [{values: {x: [[1], [2], [3], [4], [5]]}}]", 5),
    ],
)
def test_a_literal_shape_decides_how_many_terms_are_summed(write, lines, terms):
    sizes = "sizes: {K: [2]}\n" if "K" in lines else ""
    assert cases_of(write, sizes + lines)[-1].terms == terms

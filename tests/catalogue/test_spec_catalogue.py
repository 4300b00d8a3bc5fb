"""Loading specs: families, folders, and what a mistake says."""

import math
import shutil
from pathlib import Path

import pytest

from harness.catalogue import catalogue
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.targets import Targets
from harness.catalogue.tolerances import Tolerances
from harness.core.errors import HarnessError

HEAD = "op: mine\nfamily: unary\n"


@pytest.fixture
def load(write):
    def load_files(files):
        for name, text in files.items():
            write(f"own/{name}", text)
        return Catalogue([Path("own")])

    return load_files


def test_every_bundled_spec_loads_from_its_familys_folder():
    specs = Catalogue().values()
    assert [s.op for s in specs if s.place.path.parent.name != s.family] == []


def test_a_private_family_is_listed_under_its_public_ancestor(load):
    family = "family: _pool\nextends: conv\ndtypes: float32"
    found = load({"_pool.yaml": family, "a.yaml": "op: mine\nfamily: _pool"})
    assert (found["mine"].family, found["mine"].settings.dtypes) == ("conv", ["float32"])
    assert "_pool" not in found.families


def test_without_a_public_ancestor_the_folder_names_the_family(load):
    spec = "op: mine\nfamily: _along"
    assert load({"reduce/a.yaml": spec})["mine"].family == "reduce"
    with pytest.raises(HarnessError, match=r"b\.yaml:2:1: .* is private"):
        load({"b.yaml": spec.replace("mine", "other")})


def test_a_broken_bundled_file_stops_only_its_own_op(write, monkeypatch):
    shutil.copytree(catalogue.BUNDLED, "bundled")
    monkeypatch.setattr(catalogue, "BUNDLED", Path("bundled").resolve())
    write("bundled/unary/half.yaml", "op: [")
    write("bundled/unary/exp_again.yaml", "op: exp\nfamily: unary")
    write("bundled/fresh/_family.yaml", "")
    found = Catalogue()
    assert [spec.op for spec in found.select(["tanh"], [])] == ["tanh"]
    for op in ("half", "exp"):
        with pytest.raises(HarnessError, match=op):
            found[op]


@pytest.mark.parametrize("spelling", ["float32", "fp32", "f32", "Float32", "[FP32, f32]"])
def test_dtype_spellings(load, spelling):
    assert load({"a.yaml": f"{HEAD}dtypes: {spelling}"})["mine"].settings.dtypes == ["float32"]


@pytest.mark.parametrize("shape", ["[0, 4]", "(0, 4)", "0x4", "'0x4'", "'(0, 4)'"])
def test_shape_spellings(load, shape):
    spec = load({"a.yaml": f"{HEAD}inputs:\n  x: {shape}\nparams:\n  size: {shape}"})["mine"]
    assert spec.inputs[0].shape == spec.factors[0].choices[0][0] == (0, 4)


def test_an_unquoted_list_of_outputs_reads_names(load):
    assert load({"a.yaml": f"{HEAD}expr: [x, 2 * x]"})["mine"].expr.text == "[x, 2 * x]"


def test_literal_values_may_be_constant_expressions(load):
    spec = load({"a.yaml": f"{HEAD}cases: [{{values: {{x: [=pi / 2, -inf]}}}}]"})["mine"]
    assert spec.examples[0].values["x"] == (math.pi / 2, -math.inf)


def test_a_parameter_may_be_called_nan(load):
    assert load({"a.yaml": f"{HEAD}params: {{nan: 0}}"})["mine"].params == ["nan"]


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ("exrp: x", 3, 'unknown key "exrp". Did you mean "expr"?'),
        ("params:\n  k:\n    eech: [1]", 5, 'under params.k. Did you mean "each"?'),
        ("params:\n  k: {each: 3}", 4, "Write a list"),
        ("params:", 3, "has no value"),
        ("params: {x: 1}", 3, "is already an input"),
        ("params: {pi: 3}\nexpr: x * pi", 4, "both a constant and a name"),
        ("sizes:\n  A, B: [[1, 2], [3]]", 4, "a list of 2 values"),
        ("exact: yes", 3, "Write true or false"),
        ("dtypes: [flaot32]", 3, 'Did you mean "float32"?'),
        ("version: '1'", 3, "without quotes"),
        ("version: 2", 3, "Upgrade"),
        ("inputs:\n  x: [Q]", 4, 'unknown name "Q"'),
        ("inputs:\n  x: {kind: indx}", 4, 'Did you mean "index"?'),
        ("inputs:\n  x: {kind: index}", 4, '"below: ..."'),
        ("inputs:\n  x: {domain: [1, 0]}", 4, "lower edge first"),
        ("inputs:\n  x: {optional: true}", 3, "every input is optional"),
        ("inputs:\n  z: {grad: false}", 4, "needs either shape or shapes"),
        ("without: dim", 3, 'no parameter "dim"'),
        ("signature: x, x", 3, "twice"),
        ("signature: x, *x", 3, "twice"),
        ("signature: x, k=0x4", 3, "a shape here as [0, 4]"),
        (f"signature: x, k={'-' * 900}1", 3, "nested more than"),
        ("signature: input", 3, '"x" is not in the signature'),
        ("expr: 3", 3, "reads no input"),
        ("expr: x * y", 3, 'unknown name "y"'),
        ("expr: tanhh(x)", 3, 'Did you mean "tanh"?'),
        ("expr: exp(x, x)", 3, "exp(x) is given 2 arguments"),
        ("expr: softmax(x, dims=0)", 3, 'Did you mean "dim"?'),
        ("expr: softmax(x, 0, dim=1)", 3, '"dim" twice'),
        ("expr: mine(x)", 3, "cycle: mine -> mine"),
        ("cases:\n  - shapes: {y: [2]}", 4, 'unknown key "y" under shapes'),
        ("cases:\n  - values: {x: [1, null]}", 4, "is not a number"),
        ("invalid:\n  - shapes: {x: [2]}", 4, '"why" is missing'),
        ("tolerance: {rtol: 0.1}", 3, '"reason" is missing'),
        ("tolerance: {reason: none}", 3, "changes nothing"),
        ("tolerance:\n  reason: r\n  pas: forward", 5, 'Did you mean "pass"?'),
    ],
)
def test_a_mistake_gives_file_line_cause_and_remedy(load, lines, line, message):
    with pytest.raises(HarnessError, match=rf"^own/a\.yaml:{line}:\d+: ") as caught:
        load({"a.yaml": HEAD + lines})
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.yaml": "family: unary"}, '"op" is missing'),
        ({"a.yaml": "op: mine"}, '"family" is missing'),
        ({"a.yaml": "op: my-op\nfamily: unary"}, "is not a name"),
        ({"a.yaml": 'op: "a\\"\\nb"\nfamily: unary'}, "is not a name"),
        ({"a.yaml": "op: mine\nfamily: unery"}, 'Did you mean "unary"?'),
        ({"a.yaml": HEAD, "sub/b.yml": HEAD}, "already has a spec in"),
        ({"_a.yaml": HEAD}, "holds a family"),
        ({"_a.yaml": "family: f", "_b.yaml": "family: f"}, "already has a definition"),
        ({"_f.yaml": "family: f\nextends: f", "a.yaml": "op: a\nfamily: f"}, "extends itself"),
        ({"notes.txt": ""}, "no .yaml file here"),
        (
            {"a.yaml": "op: a\nfamily: unary\nexpr: mine(x)", "b.yaml": f"{HEAD}expr: a(x)"},
            "cycle: a -> mine -> a",
        ),
    ],
)
def test_mistakes_in_a_folder(load, files, message):
    with pytest.raises(HarnessError) as caught:
        load(files)
    assert message in str(caught.value)


def test_tolerances_apply_bundled_then_spec_then_user(load, write):
    found = load({"a.yaml": f"{HEAD}tolerance: {{reason: r, tight: 20, loose: 0.5}}"})
    table = write(
        "t.yaml", "rules: [{reason: r, op: mine, dtype: fp32, pass: backward, tight: 30}]"
    )
    targets = Targets(found, [table])
    assert targets["mine"].tolerance("float32", "backward").tight == 30
    assert targets["mine"].tolerance("float32", "backward").loose == 0.5
    assert targets["mine"].tolerance("float32", "forward").tight == 20
    assert targets["exp"].tolerance("float32", "backward").tight < 20


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("op: tanhh, tight: 1", 'Did you mean "tanh"?'),
        ("family: unery, tight: 1", 'Did you mean "unary"?'),
        ("pass: backwards, tight: 1", 'Did you mean "backward"?'),
        ("rtol: -1", "greater than or equal to 0"),
        ("op: tanh", "changes nothing"),
        ("op: , tight: 99", '"op" has no value'),
        ("pass: [], tight: 99", '"pass" has no value'),
    ],
)
def test_mistakes_in_a_tolerance_table(write, rule, message):
    with pytest.raises(HarnessError, match=r"^t\.yaml:2:") as caught:
        Tolerances(Catalogue(), [write("t.yaml", f"rules:\n- {{reason: r, {rule}}}")])
    assert message in str(caught.value)

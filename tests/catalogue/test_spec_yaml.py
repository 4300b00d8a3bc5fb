"""YAML as people save it, and the limits on it."""

import math
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.targets import Targets
from harness.catalogue.yaml.document import Document
from harness.catalogue.yaml.scalars import plain_value
from harness.catalogue.yaml.source import MAX_BYTES, read_source
from harness.core.errors import HarnessError
from harness.findings.known.editor import scalar
from harness.fuzz.saving import yaml_value

TEXT = "# café\nop: mine\nfamily: unary  # gives x\nexpr: |\n  y = x * x\n  y + 1\n"
PLAIN = {"op": "mine", "family": "unary", "expr": "y = x * x\ny + 1\n"}
SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings_and_line_ends_read_alike(write, encoding, newline):
    path = write("mes spécs/a.YML", TEXT.replace("\n", newline).encode(encoding))
    assert Document(path).data == PLAIN
    assert Catalogue([path.parent])["mine"].place.line == 2
    source = read_source(path)
    assert (source.line_end, source.encoded(source.text)) == (newline, path.read_bytes())


def test_a_tolerance_table_as_windows_saves_it(write):
    text = """\
rules:  # café
  - &erf {reason: 1.10, op: erf, dtype: Float32, atol: 5e-7, exact: False, rtol: None}
  - {<<: *erf, op: exp, dtype: [f32, torch.float64]}
"""
    path = write("mes règles/t.yml", text.replace("\n", "\r\n").encode("utf-16"))
    catalogue = Catalogue()
    table = Targets(catalogue, [path])
    found = [table[op].tolerance("float64", "forward").atol for op in ("erf", "exp")]
    assert (found, table["erf"].tolerance("float32", "forward").atol) == ([None, 5e-7], 5e-7)
    assert table.tolerances.notes == [f"tolerance from {path} (atol 5e-07, exact False): 1.10"] * 2


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1e-5", 1e-5),
        ("1_000", 1000),
        ("010", 10),
        ("inf", math.inf),
        ("-.inf", -math.inf),
        ("True", True),
        ("None", None),
        ("none", "none"),
        ("no", "no"),
        ("2024-01-02", "2024-01-02"),
        ("'1e-5'", "1e-5"),
        ("(3, 4)", [3, 4]),
        ("(3,)", [3]),
        ("()", []),
        ("3x4", [3, 4]),
        ("0x4", [0, 4]),
        ("[3x4, 0x4]", [[3, 4], [0, 4]]),
        ("see f(x", "see f(x"),
        ("(0.9, 1e-3)", [0.9, 0.001]),
        ("(None, -inf, True)", [None, -math.inf, True]),
        ("(M, 3)", "(M, 3)"),
        ("(3,,)", "(3,,)"),
        ("-Infinity", -math.inf),
        ("[1,0, 05]", [1, 0, 5]),
        ("!!str 3x4", "3x4"),
        ("!!float 1", 1.0),
        ("!!int '3'", 3),
        ('"\\ud83d\\ude00"', "\N{GRINNING FACE}"),
    ],
)
def test_scalars(write, text, value):
    assert repr(Document(write("a.yaml", f"key: {text}")).data["key"]) == repr(value)


@pytest.mark.parametrize("text", ["[0,1,2]", "(0,1,2)", "[0, 1,2]", "[0, 1, # 0,05\n  2]"])
def test_commas_that_cannot_be_decimal_part_numbers(write, text):
    assert Document(write("a.yaml", f"a: {text}")).data == {"a": [0, 1, 2]}


def test_anchors_and_merges(write):
    text = "a: &one {x: 1, y: 2}\nb: {<<: *one, y: 3}\nc: *one\nd: &one 4\ne: *one"
    data = Document(write("a.yaml", text)).data
    assert (data["b"], data["c"], data["e"]) == ({"x": 1, "y": 3}, {"x": 1, "y": 2}, 4)


def test_the_first_of_several_merges_wins_and_a_mistake_is_placed_at_its_anchor(write):
    document = Document(write("a.yaml", "a: &a {x: 1}\nb: &b {x: 2, y: 2}\nc:\n  <<: [*a, *b]"))
    assert (document.data["c"], document.place("c", "y").line) == ({"x": 1, "y": 2}, 2)


def test_where_text_is_wanted_it_is_read_as_written(write):
    text = """\
        op: mine
        family: unary
        doc: &shape 3x4
        params: {nan: 0, size: *shape, betas: "(0.9, 0.99)"}
        invalid: [{why: 1.50, omit: [nan], raises: {torch: {message: 007}}}]
    """
    spec = Catalogue([write("own/a.yaml", text).parent])["mine"]
    (invalid,) = spec.settings.invalid
    assert (spec.settings.doc, invalid.why, invalid.omit) == ("3x4", "1.50", ["nan"])
    assert invalid.raises["torch"].message == "007"
    assert [factor.choices for factor in spec.factors[-2:]] == [(((3, 4),),), (((0.9, 0.99),),)]


@pytest.mark.parametrize("word", ["inf", "None", "true", "same", "3x4"])
def test_text_that_is_saved_into_a_spec_stays_text(write, word):
    text = f"op: mine\nfamily: unary\nparams:\n  mode: {yaml_value(word)}"
    ((choice,),) = Catalogue([write("own/a.yaml", text).parent])["mine"].factors[-1].choices
    assert (choice if isinstance(choice, str) else choice.value({})) == word


def test_specs_behind_a_link_are_read_once(write):
    write("elsewhere/a.yaml", TEXT.encode())
    Path("own").mkdir()
    for name, target in {"one": "../elsewhere", "two": "../elsewhere", "loop": "."}.items():
        Path("own", name).symlink_to(target)
    assert Catalogue([Path("own")])["mine"].place.path.parent.name == "one"


ALIASES = "a0: &a0 [1]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"a:\n\tb: 1", 2, "tab"),
        (b"a: 1\nb: 2\na: 3", 3, "is repeated; it is on line 1"),
        (b"a: 1\nb: [(3, 4), (5,)]", 2, "no closing parenthesis"),
        (b"a: [2 * max(M, N)]", 1, "no closing parenthesis"),
        (b"a: {when: x and fits(d, 2)}", 1, "no closing parenthesis"),
        (b"a: [1, 2\nb: 3", 2, "begun on line 1"),
        (b"a: 1\n---\nb: 2", 2, "second document"),
        (b"a: *absent", 1, "undefined alias"),
        (b"a: !!python/name:os.getcwd ''", 1, "tag"),
        (b"a: 1\nb: caf\xe9", 2, "Save it as UTF-8"),
        (b"a: 1\nb: \x07", 2, "U+0007"),
        (b"a:\n\xc2\xa0\xc2\xa0b: 1", 2, "U+00A0"),
        (b"a:\xc2\xa01\nb: 2", 2, "no-break space"),
        (b'a: "\\UFFFFFFFF"', 1, "not valid YAML"),
        (b"", 1, "key: value"),
        (b"- a", 1, "key: value"),
        (b"a: &a [*a]", 1, "inside its own value"),
        (b"a: &a " + b"[" * 30 + b"]" * 30 + b"\nb: " + b"[" * 30 + b"*a" + b"]" * 30, 2, "nested"),
        (b"a: [0,001]", 1, "ends a number"),
        (b"a: (0,001)", 1, "ends a number"),
        (b'a: ["(0,9, 0,999)"]', 1, "ends a number"),
        (b"a: {each: [0,1, 0,5]}", 1, "ends a number"),
        (b"a: [8 -3]", 1, "lacks a comma"),
        (b"a: {each: [2, 0.5 inf]}", 1, "lacks a comma"),
        (b"a: (2, 8 -3)", 1, "lacks a comma"),
        (b"a:\n- 8\n -3", 2, "lacks a comma"),
        (b"a: !!int 0x4", 1, "does not fit its tag !!int"),
        (b"a: !!binary aGk=", 1, "!!binary is not supported"),
        (b"a: {<<: 3x4}", 1, "mappings only"),
        (b"a: 1\rb: 2\rc: \xe9", 3, "Save it as UTF-8"),
        (b"a: &a " + b"x" * 9999 + b"\nb: [" + b"*a, " * 200 + b"]", 2, "aliases stand for more"),
        (b"a: " + b"[" * 60 + b"]" * 60, 1, "nested more than"),
        (b"- " * 2000, 1, "nested more than"),
        (b"#" * (MAX_BYTES + 1), 1, "larger than"),
        (ALIASES.encode(), 7, "aliases stand for more"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_refusals_name_the_line_and_the_cause(write, content, line, cause):
    with pytest.raises(HarnessError, match=rf"^a\.yaml:{line}:\d+: ") as caught:
        Document(write("a.yaml", content))
    assert cause in str(caught.value)


PIECES = [*"[]{}(),:-#'\"|>\t\n\n?&*!%\\", ": ", "- ", "  ", "a", "<<", "&a ", "*a", "3x4", "1e5"]
PIECES += ["---", "%YAML 1.3", "\\x", "\x85", "\u2028", "\ufeff", "!!set "]


@settings(SEEDED, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(["", "k: "]))
def test_any_text_is_read_or_refused_with_a_place(write, text, start):
    write("a.yaml", (start + text).encode())
    try:
        outcome = Document(Path("a.yaml")).data
    except HarnessError as error:
        outcome = str(error)
    assert isinstance(outcome, dict) or outcome.startswith("a.yaml:")


@SEEDED
@given(st.lists(st.integers(0, 10**9), min_size=2, max_size=6), st.sampled_from(["x", " x ", "X"]))
def test_a_shape_reads_back_however_it_is_written(sizes, cross):
    assert plain_value(cross.join(map(str, sizes))) == sizes
    assert plain_value(str(tuple(sizes))) == sizes


def test_a_difference_and_quoted_numbers_lack_no_comma(write):
    written = ["8 - 3", "8-3", "N -3", "(8 - 3)", '"8 -3"', scalar("nan 1")]
    path = write("a.yaml", f"a: [{', '.join(written)}]\nnote: 8 3")
    assert Document(path).data == {"a": [text.strip('"') for text in written], "note": "8 3"}

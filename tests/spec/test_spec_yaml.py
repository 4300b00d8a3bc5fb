"""YAML as people save it, and the limits on it."""

import math
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.errors import HarnessError
from harness.spec.catalogue import Catalogue
from harness.spec.document import MAX_BYTES, Document, written_shape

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
    ],
)
def test_scalars(write, text, value):
    assert repr(Document(write("a.yaml", f"key: {text}")).data["key"]) == repr(value)


def test_anchors_and_merges(write):
    text = "a: &one {x: 1, y: 2}\nb: {<<: *one, y: 3}\nc: *one\nd: &one 4\ne: *one"
    data = Document(write("a.yaml", text)).data
    assert (data["b"], data["c"], data["e"]) == ({"x": 1, "y": 3}, {"x": 1, "y": 2}, 4)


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
        (b"a: &a [*a]", 1, "nested more than"),
        (b"a: " + b"[" * 60 + b"]" * 60, 1, "nested more than"),
        (b"- " * 2000, 1, "nested more than"),
        (b"#" * (MAX_BYTES + 1), 1, "larger than"),
        (ALIASES.encode(), 1, "aliases are expanded"),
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
    assert written_shape(cross.join(map(str, sizes))) == sizes
    assert written_shape(str(tuple(sizes))) == sizes

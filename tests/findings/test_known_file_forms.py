"""`accept` changes a file as its author saved it, and loses nothing else."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from planted_faults import TEN

from harness.catalogue.yaml.document import Document
from harness.catalogue.yaml.source import Source
from harness.findings.known.editor import field, scalar
from harness.findings.known.schema import read_known
from harness.report.outputs import write_reports

KNOWN = Path("mes écarts/known.yml")
# The run has sin right and tanh wrong, so it drops sin from these and adds an entry.
TEXT = """\
# café
divergences:
  - &first
    id: 1234e567
    seen: &seen {subject: engine 1.0, dtypes: [fp32], level: quick}
    covers:
      - &cover {ops: [sin], pass: forward, kind: value, when: &when [always]}
  - id: kept
    title: 1.10
    covers: [{<<: *cover, ops: [cos]}]
    seen: *seen
    note: |
      it's "odd"
      # not a comment
  # on gone
  - {<<: *first, id: gone}
  - id: shrunk
    covers: &covers
      - ops: [sin, exp]
        pass: backward
        kind: value
        when: [always, x isn't small]  # ask
    note: stays  # beside
    seen: {dtypes: Float32}
  - <<: *first
    id: inherits
    covers: *covers
    seen: {dtypes: float64}
"""


@pytest.fixture(scope="module")
def results(run_with):
    return run_with({"tanh": TEN["tanh"]}, "sin tanh")


@pytest.fixture
def accept(command, write, results):
    def accept_into(content):
        write(str(KNOWN), content)
        write_reports(results, Path("out"))
        return command(f"harness accept out --known '{KNOWN}'")

    return accept_into


def test_aliases_keep_their_values_when_their_anchors_change_or_go(accept):
    before = {
        divergence.id: divergence for divergence in read_known(Source(KNOWN, TEXT))[0].divergences
    }
    assert (next(iter(before)), before["kept"].title) == ("1234e567", "1.10")
    assert accept(TEXT.encode()).status == 0
    kept, shrunk, inherits, added = read_known(KNOWN)[0].divergences
    assert (kept, inherits) == (before["kept"], before["inherits"])
    assert (shrunk.covers[0].ops, added.covers[0].ops) == (["exp"], ["tanh"])
    text = KNOWN.read_text("utf-8")
    assert [comment in text for comment in ("# café", "# ask", "stays  # beside")] == [True] * 3
    assert "on gone" not in text


def test_an_alias_of_what_stays_is_left_an_alias(accept):
    text = TEXT.replace("sin", "tan")
    assert accept(text.encode()).status == 0
    assert KNOWN.read_text("utf-8").startswith(text)


def test_covers_that_were_merged_in_are_overridden(accept):
    text = """\
        divergences:
        - &base
          id: a
          seen: {dtypes: float64}
          covers: [{ops: [sin, exp], pass: forward, kind: value, when: always}]
        - id: b
          <<: *base
          seen: {dtypes: float32}"""
    assert accept(text).status == 0
    ops = [divergence.covers[0].ops for divergence in read_known(KNOWN)[0].divergences]
    assert ops == [["sin", "exp"], ["exp"], ["tanh"]]


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("utf-8", "\r")],
)
def test_the_encoding_and_the_line_ends_stay(accept, encoding, newline):
    accept(TEXT.encode())
    plain = KNOWN.read_text("utf-8")
    assert accept(TEXT.replace("\n", newline).encode(encoding)).status == 0
    assert KNOWN.read_bytes() == plain.replace("\n", newline).encode(encoding)


@pytest.mark.parametrize(
    "text",
    [
        '{"version": 1, "divergences": []}',
        "<<: {divergences: [{id: a, covers: [{ops: sin, pass: forward, kind: value, when: a}]}]}",
        "? divergences\n: []",
    ],
)
def test_a_layout_that_cannot_be_updated_is_left_whole(accept, text):
    ended = accept(text)
    assert (ended.status, KNOWN.read_text()) == (2, text)
    assert "cannot be updated as it is laid out" in ended.err


def test_an_edit_that_would_not_read_back_is_not_written(accept, monkeypatch):
    monkeypatch.setattr("harness.findings.known.editor.Editor.remove", lambda *args: None)
    assert (accept(TEXT.encode()).status, KNOWN.read_text("utf-8")) == (2, TEXT)


def test_a_file_never_grows_past_what_can_be_read(accept, monkeypatch):
    monkeypatch.setattr("harness.findings.known.accept.MAX_BYTES", 500)
    assert "would grow past 500 bytes" in accept(TEXT.encode()).err
    assert KNOWN.read_text("utf-8") == TEXT


words = st.sampled_from(["inf", "Infinity", "None", "3x4", "1e5", "a - b", "a #b", "a: b", "<<"])


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(words | st.text(), min_size=1, max_size=4))
def test_any_text_that_is_written_reads_back(texts):
    lines = [*field("list", texts), f"one: {scalar(texts[0])}"]
    assert Document(Source(KNOWN, "\n".join(lines))).data == {"list": texts, "one": texts[0]}

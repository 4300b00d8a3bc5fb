import json
from itertools import pairwise
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from report_samples import AWKWARD, awkward_run, explained_run, mixed_run

from harness.report.markdown import render_markdown
from harness.report.outputs import STEP_SUMMARY_BYTES, write_reports


def parse(text):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)


def shape(text):
    """The kinds of block, and the kinds of span that are not plain text."""
    tokens = [one for block in parse(text) for one in (block, *(block.children or ()))]
    return [token.type for token in tokens if token.type != "text"]


def words(text):
    spans = ([span.content for span in block.children or ()] for block in parse(text))
    return "\n".join(map("".join, spans))


def test_the_summary_has_the_verdict_the_gaps_and_the_findings():
    text = words(render_markdown(explained_run(id="3f9a1c"), Path("reports")))
    for expected in [
        "Failed: 1 of 124 cases fails",
        "123 of 124 cases, in 2 of 3 ops",
        "Unsupported: conv2d",
        "1 case in float32; 272 of 304 cases fail when dim < 0, and 0 of 416 elsewhere, "
        "at mine/functions.py:99",
        "smallest: gelu([2.]); gradient of x: got [1.6], expected [1.08]",
        "harness repro 3f9a1c",
    ]:
        assert expected in text


@pytest.mark.parametrize(
    "text", [AWKWARD, "`a`` | *b* _c_ ~~d~~ [e](f) ![g](h) \\", "1. a", "- a", "# a", "> a", "---"]
)
def test_text_from_a_subject_stays_text(text):
    plain, awkward = (render_markdown(awkward_run(one), None) for one in ("word", text))
    assert shape(awkward) == shape(plain)
    assert words(awkward).replace(text, "word") == words(plain)


def test_the_summary_is_bounded():
    run = awkward_run("\N{GRINNING FACE}*\n" * 2_000)
    run |= {key: run[key] * 500 for key in ("findings", "notes", "fixed")}
    text = render_markdown(run, None)
    assert len(text.encode()) < STEP_SUMMARY_BYTES // 2
    assert "475 more findings" in text


@pytest.fixture
def step(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "step"))
    return tmp_path / "step"


def cells(text, kind):
    return [inner.content for outer, inner in pairwise(parse(text)) if outer.type == kind]


@pytest.mark.slow
def test_a_failing_run_puts_its_counts_and_findings_on_the_page_of_the_job(run_as, step):
    ended = run_as({"tanh": lambda x: 2 * x.tanh()}, "--op tanh --op exp")
    results = json.loads(Path("reports/results.json").read_text("utf-8"))
    counts, [finding] = results["counts"], results["findings"]
    page = step.read_text("utf-8")

    assert ended.status == 1
    assert page.strip() == Path("reports/summary.md").read_text("utf-8").strip()
    table = dict(zip(cells(page, "th_open"), cells(page, "td_open"), strict=True))
    assert table == {verdict: str(count) for verdict, count in counts.items()}
    assert f"Failed: {counts['fail']} of {sum(counts.values())} cases fail" in words(page)
    headline, harm, title = cells(page, "heading_open")
    assert harm == "Wrong on everyday inputs"
    assert " against torch " in headline
    assert title.startswith("1. tanh: forward gives wrong values")
    assert f"`harness repro {finding['id']} --subject mine:Mine`" in page


def test_the_step_summary_is_appended_to(step, tmp_path):
    step.write_text("earlier")
    write_reports(mixed_run(), tmp_path, final=False)
    write_reports(mixed_run(), tmp_path)
    assert step.read_bytes() == b"earlier\n" + (tmp_path / "summary.md").read_bytes() + b"\n"


@pytest.mark.parametrize(("room", "has_verdict"), [(200, True), (10, False)])
def test_a_step_summary_is_not_overfilled(step, tmp_path, capsys, room, has_verdict):
    step.write_text("." * (STEP_SUMMARY_BYTES - room))
    write_reports(mixed_run(), tmp_path)
    assert step.stat().st_size <= STEP_SUMMARY_BYTES
    assert ("Failed" in step.read_text()) == has_verdict
    assert ("it is full" in capsys.readouterr().err) != has_verdict


def test_an_unwritable_step_summary_is_only_a_warning(step, tmp_path, capsys):
    step.mkdir()
    write_reports(mixed_run(), tmp_path)
    assert "warning: nothing was added to GITHUB_STEP_SUMMARY" in capsys.readouterr().err

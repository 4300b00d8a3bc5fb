import io
import itertools
from pathlib import Path

import pytest
from report_samples import CONTROLS, RERUN, WORST, case, group, mixed_run, problem, results

from harness.report import terminal
from harness.report.text import describe_case, describe_group


def test_a_case_shows_what_is_needed_to_act():
    failing = case(
        "c1",
        problem(phase="backward", worst=WORST, traceback='File "mine.py", line 3\n  slope()\n'),
        problem(verdict="imprecise", message="left out"),
        triggers="values=ties",
    )
    assert describe_case(failing, RERUN, ["fail"]).split("\n") == [
        "f(x[2x3])",
        "  triggers: values=ties",
        "  backward, gradient of x: 3 of 6 are wrong",
        "    worst element: [1, 2], at x=1.5",
        "    got:           nan",
        "    expected:      0.25",
        "    bound:         2.4e-07",
        '    File "mine.py", line 3',
        "      slope()",
        f"  rerun: {RERUN} --case c1",
    ]


@pytest.mark.parametrize(("strict", "failing"), [(False, 5), (True, 6)])
def test_a_group_shows_three_cases_and_counts_the_rest(strict, failing):
    wrong = [case(f"c{n}", problem()) for n in range(5)]
    item = group("exp", case("fine"), case("rough", problem(verdict="imprecise")), *wrong)
    text = describe_group(item, RERUN, strict)
    assert text.startswith(f"{failing} of 7 cases fail\n")
    assert text.count("--case c") == 3
    assert text.endswith(f"and {failing - 3} more failing cases")


def test_control_characters_are_escaped():
    item = group("exp", case("c", problem("exception", message=CONTROLS, traceback=CONTROLS)))
    for text in describe_group(item, RERUN, False), terminal.summary(results(item), None):
        assert r"\x1b[31m\x00\r" in text
        assert text.replace("\n", "").isprintable()


def test_the_summary_covers_the_run():
    text = terminal.summary(mixed_run(), Path("out"))
    for expected in [
        "mine.py:Mine 0.3 against torch 2.13.0",
        "121 pass, 1 imprecise, 0 convention, 1 unsupported, 0 known, 1 fail",
        "Note: The bundled spec of gelu was replaced.",
        "Unsupported: conv2d",
        "1. gelu: backward gives wrong values",
        f"{RERUN} --case gelu-float32-bad",
        "FAILED: 1 of 124 cases fails",
        "Report: out/index.html",
    ]:
        assert expected in text


def test_the_summary_names_the_ops_of_findings_beyond_ten():
    run = results(*(group(op, case(op, problem())) for op in "abcdefghijkl"))
    text = terminal.summary(run, None)
    assert text.count("rerun:") == 10
    assert "2 more findings, in: k, l" in text
    assert "Report" not in text


@pytest.mark.parametrize(
    ("run", "status"),
    [
        (results(group("a", case("a"))), "PASSED"),
        (results(group("a", case("a")), complete=False), "INCOMPLETE"),
        (results(group("a", case("a", problem(verdict="unsupported")))), "UNCHECKED"),
        (results(group("a", case("a", problem(verdict="imprecise"))), strict=True), "FAILED"),
        (results(), "UNCHECKED"),
    ],
)
def test_only_a_whole_run_that_checked_something_has_passed(run, status):
    assert terminal.summary(run, None).split("\n")[-1].startswith(status)


class Terminal(io.StringIO):
    def isatty(self):
        return True


def progress_output(stream):
    progress = terminal.Progress(200, stream)
    for _ in range(200):
        progress.advance(group("exp", case("a"), case("b", problem())))
    progress.close()
    return stream.getvalue()


def test_a_long_run_prints_ten_plain_lines(monkeypatch):
    monkeypatch.setattr(terminal, "monotonic", itertools.count().__next__)
    lines = progress_output(io.StringIO()).splitlines()
    assert len(lines) == 10
    assert lines[-1] == "200 of 200 groups: 400 cases, 200 fail"


def test_a_short_run_prints_no_progress(monkeypatch):
    monkeypatch.setattr(terminal, "monotonic", lambda: 0.0)
    assert progress_output(io.StringIO()) == ""


def test_a_terminal_gets_a_bar_and_its_cursor_back(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    for name in "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE":
        monkeypatch.delenv(name, raising=False)
    output = progress_output(Terminal())
    assert "400 cases, 200 fail" in output
    assert "\x1b[?25h" in output

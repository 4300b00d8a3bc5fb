import io
import re
from pathlib import Path

import pytest
from report_samples import (
    CONTROLS,
    FIXED,
    RERUN,
    WORST,
    case,
    explained_run,
    group,
    mixed_run,
    problem,
    results,
)

from harness.report import terminal
from harness.report.finding_text import describe_finding, repro_command, support
from harness.report.progress import Progress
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
        "gradient of x: got nan, expected 0.25 at x=1.5",
        "FAILED: 1 of 124 cases fails",
        "Report: out/index.html",
    ]:
        assert expected in text


def test_the_summary_names_the_ops_of_findings_beyond_ten():
    run = results(*(group(op, case(op, problem())) for op in "abcdefghijkl"))
    text = terminal.summary(run, None)
    assert text.count(f"{RERUN} --case") == 10
    assert "2 more findings, in k, l" in text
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


def test_a_finding_takes_a_few_lines():
    [finding] = explained_run(id="3f9a1c", title="gelu: backward is wrong")["findings"]
    lines = describe_finding(finding, 1, Path("reports")).split("\n")
    assert [re.split(r"(?<=\S) {3,}", line) for line in lines] == [
        ["1. gelu: backward is wrong", "mine/functions.py:99"],
        ["   1 case in float32; 272 of 304 cases fail when dim < 0, and 0 of 416 elsewhere"],
        ["   the gradient is 1.5 times the right one"],
        ["   first step that diverges: hidden = gelu(x)"],
        ["   also breaks mlp"],
        ["   smallest: gelu([2.])"],
        ["   gradient of x: got [1.6], expected [1.08]", "harness repro 3f9a1c"],
    ]


def test_a_finding_without_a_condition_counts_all_its_cases():
    counts = {"failing": 3, "matching": 9, "others_failing": 0, "others": 0}
    assert support(explained_run(condition={"text": "", **counts})["findings"][0]) == (
        "3 of 9 cases fail"
    )


def test_the_repro_command_names_the_folder():
    [finding] = explained_run(id="3f9a1c")["findings"]
    assert repro_command(finding, Path("my out")) == "harness repro 3f9a1c --out 'my out'"
    assert repro_command(finding, None) == finding["rerun"]


def test_unsupported_ops_take_a_line_and_a_missing_dtype_is_said_once():
    lacking = problem("missing", verdict="unsupported")
    run = results(
        *(group(f"op{n:03}", case(f"c{n}", lacking)) for n in range(150)),
        group("exp", case("a")),
        group("exp", case("b", lacking), dtype="bfloat16"),
        group("log", case("c"), case("d", lacking)),
    )
    assert [line for line in terminal.summary(run, None).split("\n") if "Unsupported" in line] == [
        "Unsupported: op000, op001, op002, op003, op004 and 145 more (3 of 6 are wrong)",
        f"Unsupported in part: log ({lacking['message']})",
        "Unsupported dtypes: bfloat16",
    ]


def test_devices_are_named_only_where_one_is_not_the_cpu():
    assert " on cpu" not in terminal.summary(mixed_run(), None)
    run = mixed_run() | {"subject": {"name": "mine", "version": "1", "device": "cuda"}}
    assert "mine 1 on cuda against torch 2.13.0 on cpu" in terminal.summary(run, None)


@pytest.mark.parametrize(
    ("strict", "verdict"),
    [
        (False, "PASSED: 1 case checked (100%), none fails but for 1 known"),
        (True, "FAILED: no case fails"),
    ],
)
def test_known_and_fixed_entries_are_announced(strict, verdict):
    listed = case("a", problem(verdict="known", entry="77aa01", was="fail"))
    text = terminal.summary(results(group("log", listed), strict=strict, fixed=[FIXED]), None)
    assert "Known: 1 listed divergence, in log" in text
    assert "Fixed: 3f9a1c exp: forward raises (in exp)" in text
    assert verdict in text


class Terminal(io.StringIO):
    def isatty(self):
        return True


def progress_output(stream):
    progress = Progress(200, stream)
    for _ in range(200):
        progress.advance(group("exp", case("a"), case("b", problem())))
    progress.close()
    return stream.getvalue()


@pytest.mark.parametrize(("seconds", "count"), [(20, 0), (70, 2), (3_600, 9)])
def test_plain_progress_is_rare(monkeypatch, seconds, count):
    stream, done = io.StringIO(), 0
    monkeypatch.setattr("harness.report.progress.monotonic", lambda: seconds * done / 200)
    progress = Progress(200, stream)
    while (done := done + 1) <= 200:
        progress.advance(group("exp", case("a"), case("b", problem())))
    lines = stream.getvalue().splitlines()
    if count:  # a short run leaves its failures to the summary
        assert lines.pop(0).startswith("found: exp: ")
    assert len(lines) == count
    assert all(re.fullmatch(r"(\d+) of 200 groups: \d+ cases, \1 fail", line) for line in lines)


def test_a_terminal_gets_a_bar_and_its_cursor_back(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    for name in "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE":
        monkeypatch.delenv(name, raising=False)
    output = progress_output(Terminal())
    assert "400 cases, 200 fail" in output
    assert "\x1b[?25h" in output

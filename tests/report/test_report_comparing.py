import json
from pathlib import Path

import pytest
from report_samples import CONTROLS, RERUN, awkward_run, case, group, mixed_run, problem, results

from harness.report.difference import Change, compare

WRONG, RAISED = problem(), problem("exception", message="TypeError: no")
LACKING = problem("missing", verdict="unsupported", message="no op exp")
NO_GRADIENT = problem("missing", "backward", "unsupported")
KNOWN = problem(verdict="known", entry="77aa01", was="fail")
ROUGH, OTHER = problem(verdict="imprecise"), problem(verdict="convention")


def run(*problems, case_id="a", used=0.0, via_expr=(), **changes):
    record = case(case_id, *problems, bound_used=used)
    return results(group("exp", record, via_expr=via_expr), **changes)


@pytest.mark.parametrize(
    ("old", "new", "change", "broke"),
    [
        (run(), run(), None, False),
        (run(WRONG), run(WRONG), None, False),
        (run(), run(WRONG), Change.BROKE, True),
        (run(), run(KNOWN), Change.BROKE, True),
        (run(WRONG), run(KNOWN), None, False),
        (run(KNOWN), run(WRONG), None, False),
        (run(WRONG), run(RAISED), Change.FAILS_DIFFERENTLY, True),
        (run(LACKING), run(WRONG), Change.FAILS_NEWLY_SUPPORTED, True),
        (run(), run(LACKING), Change.SUPPORT_LOST, True),
        (run(WRONG), run(LACKING), Change.SUPPORT_LOST, True),
        (run(RAISED), run(LACKING), Change.SUPPORT_LOST, True),
        (run(NO_GRADIENT), run(LACKING), Change.SUPPORT_LOST, True),
        (run(), run(via_expr=["subject"]), Change.SUPPORT_LOST, True),
        (run(KNOWN), run(), Change.FIXED, False),
        (run(RAISED), run(NO_GRADIENT), Change.FIXED, False),
        (run(LACKING), run(), Change.SUPPORT_GAINED, False),
        (run(used=0.1), run(used=0.6), Change.ERROR_GREW, False),
        (run(used=0.01), run(used=0.06), None, False),
        (run(used=0.9), run(ROUGH, used=1.1), Change.ERROR_GREW, False),
        (run(used=0.9), run(ROUGH, used=1.1, strict=True), Change.BROKE, True),
        (run(ROUGH, used=2), run(ROUGH, used=2, strict=True), None, False),
        (run(), run(OTHER), Change.CONVENTION, False),
        (run(), run(WRONG, case_id="b"), Change.FAILS_UNMATCHED, True),
        (run(WRONG), run(WRONG, case_id="b"), None, False),
        (run(WRONG), run(case_id="b"), Change.CLEAN_UNMATCHED, False),
        (run(WRONG), run(LACKING, case_id="b"), Change.SUPPORT_LOST, True),
    ],
)
def test_each_change_is_told_from_the_others(old, new, change, broke):
    difference = compare(old, new)
    assert [change.change for change in difference.changed] == ([change] if change else [])
    assert difference.broke == broke


@pytest.fixture
def saved(write):
    def save(**runs):
        for name, run in runs.items():
            write(f"{name}/results.json", json.dumps(run).encode())

    return save


def test_diff_shows_what_broke_what_was_fixed_and_what_grew(saved, command):
    saved(
        old=results(group("a", case("a")), group("b", case("b", WRONG)), group("c", case("c"))),
        new=results(
            group("a", case("a", WRONG)),
            group("b", case("b")),
            group("c", case("c", bound_used=0.5)),
        ),
    )
    status, out, _ = command("harness diff old new/results.json")
    assert status == 1
    for text in [
        "match by id: all 3",
        "Broke: 1 case in 1 op\n  a: 1 case in float32",
        f"{RERUN} --case a",
        "Fixed: 1 case in 1 op\n  b:",
        "from 0% to 50% of the bound",
        "BROKE: a\n",
    ]:
        assert text in out
    status, out, _ = command("harness diff new new")
    assert (status, out.splitlines()[-1]) == (0, "NOTHING BROKE")


def test_diff_says_what_it_could_not_compare(saved, command):
    saved(
        old=results(group("a", case("a0", WRONG)), group("gone", case("g", LACKING))),
        new=results(group("a", case("a1")), group("added", case("n")), seed=1),
    )
    status, out, _ = command("harness diff old new")
    assert status == 0
    assert "Fixed" not in out
    for text in [
        "match by id: 0.",
        "differ in seed (0, 1)",
        "only the old run has: gone",
        "only the new run has: added",
        "as far as the runs can be compared",
    ]:
        assert text in out


FOUR = [group(op, case(f"{op}0"), case(f"{op}1")) for op in "abcd"]


@pytest.mark.parametrize(
    ("new", "status", "verdict"),
    [
        (results(*FOUR, complete=False), 2, "INCOMPLETE: the new run stopped early"),
        (results(FOUR[0]), 2, "INCOMPLETE: the new run lacks 6 of the old one's 8 cases, in b, c"),
        (results(*FOUR[:3], group("d", case("d0"))), 2, "INCOMPLETE: the new run lacks 1 of"),
        (results(*FOUR, group("e", case("e0", WRONG))), 1, "BROKE: e"),
        (results(group("a", case("a0", WRONG)), complete=False), 1, "BROKE: a"),
        (results(*FOUR, group("e", case("e0"))), 0, "NOTHING BROKE"),
    ],
    ids=["interrupted", "fewer ops", "fewer cases", "a failing new op", "broke too", "a new op"],
)
def test_diff_passes_only_a_run_that_covers_the_old_one(saved, command, new, status, verdict):
    saved(old=results(*FOUR), new=new)
    ended = command("harness diff old new")
    assert ended.status == status
    assert ended.out.splitlines()[-1].startswith(verdict)


def test_diff_does_not_pass_two_runs_that_checked_nothing(saved, command):
    saved(old=run(LACKING), new=run(LACKING))
    assert command("harness diff old new").status == 2


def test_diff_prints_no_control_characters(saved, command):
    saved(old=results(group(CONTROLS, case(CONTROLS))), new=awkward_run(CONTROLS))
    status, out, _ = command("harness diff old new")
    assert status == 1
    assert out.replace("\n", "").isprintable()


def test_report_links_to_the_pages_that_exist(saved, write, command):
    saved(a=mixed_run(), b=mixed_run())
    write("a/index.html", "")
    assert command("harness report a b/results.json --out site/both.html").status == 0
    page = Path("site/both.html").read_text("utf-8")
    assert 'href="../a/index.html#op=gelu"' in page
    assert "b/index.html" not in page


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("diff a nowhere", "nowhere: there is no such file or folder"),
        ("diff a b", "no group of cases in common"),
        ("report a b --out a", "this is a folder"),
        ("report a b --out a/results.json", "belongs to one of the runs"),
    ],
)
def test_bad_input_is_a_named_error(saved, command, line, message):
    saved(a=mixed_run(), b=run())
    status, _, err = command(f"harness {line}")
    assert status == 2
    assert message in err

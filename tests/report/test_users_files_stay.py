"""The harness replaces only what it wrote, and writes no report through a link."""

from pathlib import Path

import pytest

from harness import engine

NAMES = ["index.html", "results.json", "summary.md", "junit.xml"]
RUN = "harness run --op neg --dtype float32 --level quick"
MINE = {
    "index.html": "<!doctype html><title>grad-harness and I</title>",
    "results.json": '{"version": 1, "accuracy": 0.9}',
    "summary.md": "## Mine against theirs\n\nWe win.",
    "junit.xml": '<testsuites><testsuite name="pytest"/></testsuites>',
}


@pytest.mark.parametrize("name", NAMES)
def test_a_file_of_the_users_stops_the_run_before_it_begins(command, write, name):
    write(name, MINE[name])
    ended = command(f"{RUN} --out .")
    assert (ended.status, ended.out) == (2, "")
    assert f"{name}: this is no report of the harness" in ended.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {name: MINE[name]}


@pytest.mark.parametrize("exists", [True, False])
@pytest.mark.parametrize(
    ("line", "link"),
    [
        (RUN, "reports/summary.md"),
        ("harness fuzz --op neg --rounds 1", "reports/results.json"),
        ("harness fuzz --op neg --rounds 1", "reports/graphs"),
        ("harness strength --op neg --level quick", "reports/strength.json"),
        ("harness new mine --family unary", "specs/unary/mine.yaml"),
    ],
)
def test_nothing_is_written_through_a_link(command, write, line, link, exists):
    target = (write("thesis.txt", "") if exists else Path("thesis.txt")).absolute()
    Path(link).parent.mkdir(parents=True)
    Path(link).symlink_to(target)
    assert command(line).status == 2
    assert target.read_text() == "" if exists else not target.exists()


def test_a_file_that_appears_during_the_run_stays(run_as, write):
    def neg(x):
        write("reports/summary.md", "mine")
        return engine.neg(x)

    ended = run_as({"neg": neg}, "--op neg")
    assert (ended.status, Path("reports/summary.md").read_text()) == (2, "mine")


def test_no_script_goes_into_a_linked_folder(run_as, write):
    write("elsewhere/mine.py", "")
    Path("reports").mkdir()
    Path("reports/repro").symlink_to("../elsewhere")
    assert run_as({"neg": lambda x: x}, "--op neg").status == 1
    assert [path.name for path in Path("elsewhere").iterdir()] == ["mine.py"]


def test_a_comparison_replaces_only_a_comparison(command, write):
    assert command(RUN).status == command(f"{RUN} --out other").status == 0
    notes = write("notes.md", "mine")
    for out, status in [(notes, 2), ("other/index.html", 2), ("page.html", 0), ("page.html", 0)]:
        assert command(f"harness report reports --out {out}").status == status
    assert notes.read_text() == "mine"


def test_strength_keeps_a_file_of_its_name(command, write):
    mine = write("reports/strength.json", '{"steel": 400}')
    assert command("harness strength --op neg --level quick").status == 2
    assert mine.read_text() == '{"steel": 400}'


def test_saving_a_case_keeps_another_spec_of_that_file_name(command, write):
    text = "op: mine\nfamily: unary\nexpr: x * 2\n"
    spec = write("saved/unary/neg.yaml", text)
    write(
        "mine.py",
        "from harness.adapters.engine import EngineAdapter\n"
        "class Subject(EngineAdapter): ops = {'neg': lambda x: x}",
    )
    ended = command("harness fuzz --subject mine.py --op neg --rounds 3 --shrink 0 --save saved")
    assert (ended.status, spec.read_text()) == (2, text)

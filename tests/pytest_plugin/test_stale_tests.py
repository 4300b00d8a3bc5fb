"""Generated tests that no longer match their specs are refused, with the remedy."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from cli_samples import SOFTSIGN

from harness.catalogue import catalogue
from harness.catalogue.index import BUNDLED, index_of
from harness.pytest_plugin import staleness
from harness.pytest_plugin.staleness import DIGESTS, staleness_of

OUT, MINE = Path("generated_tests"), Path("mine")
DOUBLED = "op: doubled\nfamily: unary\nexpr: x * 2\n"
PRODUCT = "op: product\nfamily: binary\nexpr: x * y\n"
FAMILY = "family: _mine\nextends: unary\n"
# Pytest in a fresh process, with the small catalogue in place of the bundled one.
PYTEST_PLUGIN = """\
from pathlib import Path
from harness.catalogue import index
index.BUNDLED = Path(__file__).parent / "bundled"
"""


@pytest.fixture(autouse=True)
def _project(command, write, monkeypatch):
    """Two bundled ops and one of the user's, since `generate` plans every op."""
    index, bundled = index_of(BUNDLED), Path("bundled").resolve()
    kept = [index.tolerance_files, *index.families.values(), index.ops["abs"], index.ops["clone"]]
    for (path,) in kept:
        write(bundled / path.relative_to(BUNDLED), path.read_bytes())
    for module in (catalogue, staleness):
        monkeypatch.setattr(module, "BUNDLED", bundled)
    write("mine/_mine.yaml", FAMILY)
    write("mine/a.yaml", SOFTSIGN.replace("unary", "_mine"))
    write("conftest.py", PYTEST_PLUGIN)
    write("pytest.ini", "[pytest]\n")
    write("tests/test_own.py", "def test_own(): pass\ndef test_doubled_by_hand(): pass")
    assert command("harness generate --specs mine").status == 0


def append(name, line):
    Path(name).write_text(f"{Path(name).read_text()}{line}\n")


def run_pytest(*words):
    line = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", *words]
    ended = subprocess.run(line, capture_output=True, text=True, check=False)
    return ended.returncode, ended.stdout + ended.stderr


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda: Path("mine/b.yaml").write_text(DOUBLED), '"doubled" has no test in test_unary.py'),
        (lambda: Path("bundled/b.yaml").write_text(PRODUCT), "test_binary.py, which is missing"),
        (lambda: append("mine/a.yaml", "dtypes: [floats, int8]"), "lacks shapes-int8"),
        (lambda: append("mine/a.yaml", "invalid: [{why: w}]"), "lacks invalid-float32"),
        (lambda: append("mine/_mine.yaml", "second_order: false"), "still has second_order-"),
        (lambda: append("bundled/unary/_family.yaml", "backward: false"), "still has jvp-"),
        (lambda: Path("bundled/shape/clone.yaml").unlink(), '"clone" has a test, but no spec'),
        (lambda: (OUT / "test_shape.py").unlink(), "test_shape.py, which is missing"),
        (lambda: append(OUT / "test_shape.py", "<<<<<<<"), '"clone" has no test in test_shape.py'),
    ],
)
def test_each_change_of_the_items_is_named_and_generating_mends_it(command, edit, reason):
    edit()
    assert reason in "\n".join(staleness_of(OUT, [MINE]).reasons)
    assert command("harness generate --specs mine").status == 0
    assert staleness_of(OUT, [MINE]) == ([], [])


def test_edits_that_change_no_item_leave_the_tests_fresh(command):
    append("mine/a.yaml", "cases: [{values: {x: [1.5]}}]  # a comment")
    append("bundled/_base.yaml", "# a comment")
    assert staleness_of(OUT, [MINE]) == ([], [])
    assert command("harness generate --specs mine --check").status == 0
    (OUT / DIGESTS).unlink()
    module = OUT / "test_unary.py"
    module.write_bytes(module.read_bytes().replace(b"\n", b"\r\n"))
    assert staleness_of(OUT, [MINE]) == ([], [])


def test_only_specs_that_an_edit_concerns_are_parsed(monkeypatch):
    parsed = []
    monkeypatch.setattr(staleness, "_items_of_specs", lambda ops, _: parsed.append(ops) or ())
    staleness_of(OUT, [MINE])
    append("mine/_mine.yaml", "# a comment")
    staleness_of(OUT, [MINE])
    assert parsed == [[], ["squared_softsign"]]


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["generated_tests", "-k", "abs", "-n", "1"], 2),
        (["generated_tests/test_shape.py"], 2),
        (["generated_tests/test_unary.py::test_doubled"], 4),
        (["-k", "doubled"], 2),  # only a test of the user's and the missing one match
        (["-k", "abs", "-n", "1"], 1),  # the main process never loads the plugin
    ],
)
def test_pytest_refuses_stale_tests(write, words, status):
    write("mine/b.yaml", DOUBLED)
    ended, out = run_pytest(*words)
    assert ended == status, out
    assert '"doubled" has no test in test_unary.py\nRun: harness generate --specs mine\n' in out


def test_stale_tests_do_not_fail_a_run_of_the_users_own(write):
    write("mine/b.yaml", DOUBLED)
    status, out = run_pytest("-k", "test_own and not by_hand")
    assert (status, "1 passed" in out) == (0, True), out


def test_the_printed_command_has_the_folders_as_they_are_now(command, write):
    assert command("harness generate --specs mine --out tests/ops").status == 0
    shutil.rmtree("mine")
    write("more specs/b.yaml", PRODUCT)
    words = ["tests/ops", "--specs=more specs", "--collect-only"]
    status, out = run_pytest(*words)
    assert (status, "mine is gone" in out, '"product" belongs in' in out) == (2, True, True), out
    assert command(re.search("Run: (.*)", out)[1]).status == 0
    status, out = run_pytest(*words)
    assert (status, "test_product[shapes-float32]" in out) == (0, True), out

"""Files that an earlier release wrote keep opening."""

import json
import shutil
from pathlib import Path

import pytest

from harness.findings.known.schema import read_known

RUN = "harness run --subject adapter.py --op neg --dtype float32 --level quick --shrink 0"


@pytest.fixture(autouse=True)
def version_1(write):
    shutil.copytree(Path(__file__).with_name("version_1"), ".", dirs_exist_ok=True)


def test_a_known_file_still_gates_and_its_reports_are_replaced(command):
    ended = command(f"{RUN} --known known.yaml")
    assert ended.status == 0
    assert "known.yaml does not say which cases of neg were supported" in ended.out
    assert json.loads(Path("reports/results.json").read_text())["counts"]["known"] == 50


def test_accepting_migrates_a_known_file_and_keeps_its_entries(command):
    path = Path("known.yaml")
    path.write_text(path.read_text().replace('note: ""', "note: ticket 12  # mine"))
    before = read_known(path)[0]
    assert command("harness accept reports --known known.yaml").status == 0
    after = read_known(path)[0]
    assert (before.version, after.version, after.subject) == (1, 2, "adapter.py")
    assert after.divergences == before.divergences
    assert "# mine" in path.read_text()
    assert [limit.reason for limit in after.limits] == ["at most two axes"]


def test_a_known_file_knows_its_subject_from_its_entries(command):
    before = Path("known.yaml").read_bytes()
    assert command(RUN.replace("--subject adapter.py", "")).status == 0
    ended = command("harness accept reports --known known.yaml")
    assert (ended.status, Path("known.yaml").read_bytes()) == (2, before)
    assert "of the subject adapter.py 0.1.0, and the run is of engine" in ended.err


def test_results_can_be_compared_and_rerun(command):
    assert command("harness diff reports reports").status == 0
    assert command("harness report reports reports").status == 0
    assert command("harness repro 664c750c --subject adapter.py").status == 1

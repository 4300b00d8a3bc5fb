"""Files that an earlier release wrote keep opening."""

import json
import shutil
from pathlib import Path

import pytest

from harness.findings.known.schema import read_known
from harness.runs.stored_options import options_of
from harness.runs.stored_results import read_results

RUN = "harness run --subject adapter.py --op neg --dtype float32 --level quick --shrink 0"
READ_FROM_TEXT = ("error_type", "seconds_exceeded", "got", "convention")


@pytest.fixture(autouse=True)
def version_1(write):
    shutil.copytree(Path(__file__).with_name("version_1"), ".", dirs_exist_ok=True)


def test_a_known_file_still_gates_and_its_reports_are_replaced(command):
    ended = command(f"{RUN} --known known.yaml")
    assert ended.status == 0
    assert "known.yaml does not say which cases of neg were supported" in ended.out
    assert json.loads(Path("reports/results.json").read_text())["counts"]["known"] >= 50


def test_accepting_migrates_a_known_file_and_keeps_its_entries(command):
    path = Path("known.yaml")
    path.write_text(path.read_text().replace('note: ""', "note: ticket 12  # mine"))
    before = read_known(path)[0]
    assert command("harness accept reports --known known.yaml").status == 0
    after = read_known(path)[0]
    assert (before.version, after.version, after.subject) == (1, 4, "adapter.py")
    assert after.divergences == before.divergences
    assert "# mine" in path.read_text()
    reasons = [limit.reason for limit in after.limits]
    assert reasons == ["at most two axes", "the accepted run left them out"]  # the newer cases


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


def test_facts_that_were_only_text_are_read_as_a_new_run_gives_them(command):
    flags = "--op relu --dtype float32 --level quick --timeout 1 --shrink 0"
    assert command(f"harness run --subject faulty.py {flags} --out new").status == 1
    old, new = read_results(Path("faulty")), read_results(Path("new"))
    assert options_of(old, Path()) == options_of(new, Path())

    def facts(results):
        cases = (case for group in results["groups"] for case in group["cases"])
        return {
            (case["id"], problem["phase"], problem["kind"]): {
                **{fact: problem[fact] for fact in READ_FROM_TEXT if fact in problem},
                **problem.get("worst", {}).get("values", {}),
            }
            for case in cases
            for problem in case.get("problems", ())
        }

    assert facts(old).items() <= facts(new).items()
    assert {fact for found in facts(old).values() for fact in found} >= set(READ_FROM_TEXT)
    assert {found["id"] for found in old["findings"]} == {found["id"] for found in new["findings"]}
    assert command("harness accept faulty --known faulty.yaml").status == 0
    assert command("harness accept new --known faulty.yaml").out.endswith(" 0 removed, 4 kept\n")

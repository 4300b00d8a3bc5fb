"""How groups are dealt to shards, and which shards `harness merge` refuses."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from scale_samples import QUICK, lay_out, results_in

from harness.catalogue.catalogue import Catalogue
from harness.pytest_plugin.render import render, write_rendered
from harness.runs.digests import differences, source_digests
from harness.runs.options import Options
from harness.runs.split import Group, ShardNumber

RUN = f"harness run --op abs {QUICK}"


@pytest.fixture
def shards(command):
    for number in (1, 2):
        assert command(f"{RUN} --shard {number}/2 --out s{number}").status == 0


def refusal(command, line):
    status, _, err = command(f"harness merge {line}")
    assert status == 2
    assert not Path("reports").exists()
    return err


@pytest.mark.parametrize("count", [1, 2, 7, 100])
def test_each_group_goes_to_one_shard_whatever_the_order(count):
    groups = [Group(f"op{n}", kind, dtype) for n in range(11) for kind in "ab" for dtype in "xyz"]
    parts = [ShardNumber(number, count) for number in range(1, count + 1)]
    shares = [part.share(groups) for part in parts]
    assert sorted(group for share in shares for group in share) == sorted(groups)
    assert shares == [part.share(groups[::-1]) for part in parts]
    for counted in (groups, [group for group in groups if group[1:] == ("a", "x")]):
        sizes = [len(share.intersection(counted)) for share in shares]
        assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize("text", ["0/2", "3/2", "1", "1/0", "a/b", "''", "1/2 --case abs-int8-0"])
def test_a_bad_shard_is_refused(command, text):
    status, _, err = command(f"{RUN} --shard {text}")
    assert (status, err.startswith("--shard cannot")) == (2, True)


def test_missing_repeated_and_foreign_shards_are_named(command, shards):
    assert "shard 2/2 is missing" in refusal(command, "s1")
    shutil.copytree("s1", "again")
    assert "shard 1/2 is repeated: s1, again" in refusal(command, "s1 s2 again")
    assert "would replace shard 2/2 (s2)" in refusal(command, "s1 s2 --out s2")
    assert "one shard" in command("harness accept s1 --known known.yaml").err
    assert command("harness merge s1 s2/results.json --out whole").status == 0
    assert "whole: this run was made without --shard" in refusal(command, "s1 s2 whole")
    lay_out(".")
    assert "mismatched known file: this machine's" in refusal(command, "s1 s2 --known known.yaml")
    assert "mismatched added specs: this machine's" in refusal(command, "s1 s2 --specs specs")


def test_mismatched_and_incomplete_shards_are_named(command, shards, write):
    lay_out(".")
    write("table.yaml", "rules: [{op: abs, rtol: 0.5, reason: rough}]")
    flags = "--seed 1 --op neg --strict --specs specs --known known.yaml --tolerances table.yaml"
    command(f"{RUN} {flags} --subject mine.py --timeout 99 --shard 2/3 --out other")
    err = refusal(command, "s1 other")
    assert "mismatched seed: 0 in shard 1/2 (s1); 1 in shard 2/3 (other)" in err
    assert {line.split(":")[0].removeprefix("  mismatched ") for line in err.split("\n")[1:-2]} == {
        *("number of shards", "subject", "seed", "--strict", "--timeout", "selection"),
        *("added specs", "tolerance table", "known file", "adapter file"),
    }
    whole = results_in("s2")
    for change, message in [
        ({"level": "deep"}, "mismatched level: quick in shard 1/2 (s1); deep in shard 2/2 (s2)"),
        ({"reference": whole["reference"] | {"version": "1"}}, "mismatched reference's version"),
        ({"complete": False}, "shard 2/2 (s2) is incomplete"),
        ({"shard": whole["shard"] | {"groups": 1}}, "some of its groups were left out"),
        ({"shard": whole["shard"] | {"of": 0}}, 's2: "shard" is damaged'),
    ]:
        write("s2/results.json", json.dumps(whole | change))
        assert message in refusal(command, "s1 s2")


def test_only_the_content_of_files_must_match(write):
    def digests(folder):
        return source_digests(Options(subject=f"{folder}/mine.py", specs=(Path(folder, "specs"),)))

    lay_out("a")
    lay_out("b")
    for path in map(Path, ("b/mine.py", "b/specs/twice_tanh.yaml")):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert digests("a") == digests("b")
    write("b/specs/twice_tanh.yaml", "op: twice_tanh\nfamily: unary\nexpr: tanh(x) * 3\n")
    assert differences(digests("a"), digests("b")) == ["added specs"]


def test_an_empty_or_unsupported_shard_passes_but_not_a_whole_run_of_them(command, write):
    status, out, _ = command(f"{RUN} --shard 99/99")
    assert (status, results_in("reports")["groups"]) == (0, [])
    assert "shard 99/99" in out
    assert command("harness run --op softmax --dtype bool --shard 1/2").status == 2

    lay_out(".")
    write("few.py", "import mine\nclass Subject(mine.Subject):\n    dtypes = ('float32',)")
    run = "harness run --subject few.py --op abs --dtype int8 --level quick"
    assert command(f"{run} --shard 1/1 --out s1").status == 0
    status, _, err = command("harness merge s1")
    assert (status, "all are unsupported" in err) == (2, True)


@pytest.mark.slow
def test_pytest_deals_what_its_own_flags_leave_as_the_command_does(command, shards, write):
    write("pytest.ini", "[pytest]\n")
    specs = Catalogue().select(["abs", "neg"], [])
    write_rendered(render(specs, Path("suite"), dtypes=["float32"]), Path("suite"))
    line = [sys.executable, "-m", "pytest", "suite", "--level=quick", "-k", "abs"]
    ended = subprocess.run([*line, "--shard=2/2", "--out=mine"], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout
    assert command("harness merge s1 mine").status == 0
    empty = [*line, "--shard=99/99", "--reference=engine"]
    assert subprocess.run(empty, capture_output=True).returncode == 0

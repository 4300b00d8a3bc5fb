import io
import shutil
import sys
from pathlib import Path

import pytest

FLAGS = "--out out --subject tiny.py"


@pytest.fixture
def finding(start, concluded):
    shutil.copy(Path(__file__).with_name("tiny_engine.py"), "tiny.py")
    run = start(subject="tiny.py", level="quick", seed=5, out=Path("out"))
    return lambda op: concluded(run, op)["findings"][0]


def test_a_finding_or_a_case_is_rerun_until_it_is_mended(finding, command):
    found = finding("tanh")
    before = {path: path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}
    lines = [f"harness repro {id} {FLAGS}" for id in (found["id"][:3], found["example"]["id"])]
    by_prefix, by_case = map(command, lines)
    assert (by_prefix.status, by_case.status) == (1, 1)
    assert "tanh([1., 2., 3.])" in by_prefix.out
    assert found["example"]["call"] in by_case.out
    Path("mended").touch()
    assert command(lines[0]).status == 0
    assert before == {path: path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}

    unknown = command("harness repro zzz --out out")
    assert unknown.status == 2
    assert 'no finding or case has the id "zzz"' in unknown.err
    assert command("harness repro zzz").status == 2


@pytest.mark.parametrize(
    ("op", "typed", "shown"), [("cos", "p x.size", "5"), ("tanh", "p inputs", "[1., 2.")]
)
def test_pdb_stops_at_the_exception_or_beside_the_arrays(
    finding, command, monkeypatch, op, typed, shown
):
    monkeypatch.delitem(sys.modules, "harness_adapter_tiny", raising=False)
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{typed}\nquit\n"))
    ended = command(f"harness repro {finding(op)['id']} {FLAGS} --pdb")
    assert ended.status == 1
    assert shown in ended.out.partition("(Pdb)")[2]

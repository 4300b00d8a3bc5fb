import functools
import json
import shutil
from pathlib import Path

import pytest

from harness.runs.run import Run
from harness.scaffold import supervisor

ENGINES = Path(__file__).parent / "engines"


@pytest.fixture(scope="session", autouse=True)
def specs_read_once():
    """Parsing every spec is most of the time that `init` takes, and gives the same each time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(supervisor, "PlainCalls", functools.cache(supervisor.PlainCalls))
        yield


@pytest.fixture
def engine(write):
    """Copies an engine into the working folder, with one piece of its text replaced."""

    def copy(name, old="", new=""):
        if (ENGINES / name).is_dir():
            return shutil.copytree(ENGINES / name, name)
        text = (ENGINES / name).read_text()
        assert old in text
        return write(name, text.replace(old, new, 1))

    return copy


@pytest.fixture
def run(command, monkeypatch):
    """The cases of a quick run of the adapter on ordinary shapes and uses, by op."""
    planned = Run.samples

    def ordinary(self, spec, group, dtype):
        return planned(self, spec, group, dtype) if group in ("shapes", "usage") else []

    monkeypatch.setattr(Run, "samples", ordinary)

    def cases(ops, subject="adapter.py"):
        dtype = "float64" if '("float64",)' in Path(subject).read_text() else "float32"
        selection = " ".join(f"--op {op}" for op in ops.split())
        flags = f"--level quick -n 0 --shrink 0 --dtype {dtype} {selection}"
        ended = command(f"harness run --subject {subject}:Subject {flags}")
        assert ended.status in (0, 1), ended.err
        found = {op: [] for op in ops.split()}
        for group in json.loads(Path("reports/results.json").read_text())["groups"]:
            found[group["op"]] += group["cases"]
        return found

    return cases

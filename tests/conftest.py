"""Fixtures for tests that use the harness as a user does, from an empty folder."""

import os
import shlex
import signal
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest

from harness.runs.threads import pin_math_threads

pin_math_threads()
# The runs that tests make have faults planted in them, and must stay off the page of a CI job.
os.environ.pop("GITHUB_STEP_SUMMARY", None)
# A shell's background job inherits Ctrl-C as ignored, and so would the runs that tests interrupt.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


class Ended(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def write_file(name: str, content: str | bytes) -> Path:
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        raw = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        path.write_bytes(raw)
        return path

    return write_file


@pytest.fixture
def command(write, monkeypatch, capfd):
    """Runs a `harness` command line in this process, where torch is imported only once."""
    from harness.cli.main import main

    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(line: str) -> Ended:
        monkeypatch.setattr(sys, "argv", shlex.split(line))
        with pytest.raises(SystemExit) as ended:
            main()
        return Ended(ended.value.code, *capfd.readouterr())

    return run


@pytest.fixture
def run_as(command, monkeypatch):
    """`run_as(adapter, "--op exp")` is `harness run` on a class of the test's own.

    The subject runs in this process, at `quick` and in float32 unless the flags say otherwise.
    """
    from harness.adapters.engine import EngineAdapter
    from harness.adapters.torch import TorchAdapter
    from harness.backends.local import LocalHost
    from harness.runs import pair

    def run(adapter, flags, reference=TorchAdapter, name="mine:Mine"):
        if isinstance(adapter, dict):
            adapter = type("Mine", (EngineAdapter,), {"ops": adapter})
        with monkeypatch.context() as patch:
            classes = {name: adapter, "torch": reference}
            patch.setattr(pair, "host_of", lambda given, *_: LocalHost(classes[given]()))
            dtype = "" if "--dtype" in flags else "--dtype float32"
            level = "" if "--level" in flags else "--level quick"
            return command(f"harness run --subject {name} -n 0 --shrink 0 {level} {dtype} {flags}")

    return run

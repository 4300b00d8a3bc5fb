"""Runs whose subject is a class of the test's own, in this process."""

import pytest

from harness.adapters.engine import EngineAdapter
from harness.adapters.torch import TorchAdapter
from harness.run.hosts import LocalHost
from harness.suite import pair


@pytest.fixture
def run_as(command, monkeypatch):
    """`run_as(adapter, "--op exp")` is `harness run` at `quick`, in float32 unless flags say so."""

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

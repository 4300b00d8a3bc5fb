import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.catalogue.plan import groups_of
from harness.runs.finalize import conclude
from harness.runs.options import Options
from harness.runs.run import Run

ALONE = """\
import runpy, sys

class Refuse:
    def find_spec(self, name, *rest):
        if name.partition(".")[0] in {refused!r}:
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, Refuse())
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


@pytest.fixture
def start(write):
    """`start(ops)` is a run of torch with those ops replaced; `start(subject=...)` any other."""
    with ExitStack() as stack:

        def make(ops=None, **options):
            run = Run(Options(**{"out": Path("reports"), "shrink": 600, **options}))
            if ops is not None:
                subject = type("Subject", (TorchAdapter,), {"ops": ops})()
                run.pair.subject, run.pair.reference = LocalHost(subject), LocalHost(TorchAdapter())
            return stack.enter_context(closing(run))

        yield make


@pytest.fixture
def concluded():
    """The results of some float32 groups, as "op" or "op:group"."""

    def results(run, *selection):
        records = []
        for op, _, group in (chosen.partition(":") for chosen in selection):
            spec, group = run.catalogue[op], group or "shapes"
            assert group in groups_of(spec)
            records += run.check_groups(run.targets[spec.op], [run.samples(spec, group, "float32")])
        return conclude(run, records, time.time(), complete=True)

    return results


@pytest.fixture
def script():
    """Runs a finding's script where neither the harness nor torch can be imported."""

    def run(finding, refused=("harness", "torch")):
        path = str(Path("reports", finding["script"]))
        command = [sys.executable, "-c", ALONE.format(refused=refused), path]
        return subprocess.run(command, capture_output=True, text=True, timeout=600)

    return run

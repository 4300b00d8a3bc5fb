"""Runs of the engine with faults planted in it, in this process."""

import time

import pytest

from harness.adapters.engine import EngineAdapter
from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of
from harness.runs.finalize import conclude
from harness.runs.options import Options
from harness.runs.run import Run


@pytest.fixture(scope="session")
def run_with():
    """`run_with(faults, "exp sum")` gives the results. `faults` is a table of ops, or a class."""
    catalogue = Catalogue()

    def results(faults, ops, dtypes=("float32",), groups="", hurry=False, before=(), **options):
        if isinstance(faults, dict):
            faults = type("Faulty", (EngineAdapter,), {"ops": faults})
        run = Run(Options(**{"level": "quick", "shrink": 0, **options}))
        run.catalogue = catalogue
        run.pair.subject, run.pair.reference = LocalHost(faults()), LocalHost(TorchAdapter())
        records = [
            run.check_groups(run.targets[spec.op], [cases])[0]
            for spec in map(catalogue.__getitem__, ops.split())
            for group, names in groups_of(spec).items()
            if group in groups or not groups
            for dtype in names
            if dtype in dtypes and (cases := run.samples(spec, group, dtype))
        ]
        return conclude(run, [*before, *records], time.time(), complete=True, hurry=hurry)

    return results

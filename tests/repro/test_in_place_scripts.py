"""Faults of updates in place, from a subject in a child to their findings and scripts."""

import runpy
import sys
import time
from pathlib import Path
from unittest import mock

import pytest

from harness.catalogue.plan import plan
from harness.runs.finalize import conclude

KERNELS = """
from pathlib import Path

from harness.adapters.torch import TorchAdapter

IS_MENDED = Path("mended").exists()


def neg_(x):
    return (x if IS_MENDED else x.contiguous()).neg_()


def sub_(x, y, alpha=1):
    return x.sub_(y, alpha=alpha) if IS_MENDED else x.neg_().add_(y, alpha=alpha).neg_()


def setitem_(x, index, value):
    x[index] = value if IS_MENDED else x[index] + value
    return x


class Subject(TorchAdapter):
    ops = {"neg_": neg_, "sub_": sub_, "setitem_": setitem_}
    compiles = True  # so that a script keeps each statement together
"""
TITLES = {
    ("neg", "in_place"): "the op is in place on a view",
    ("sub", "in_place"): "its target is another operand too",
    ("add_rows_to_themselves", "values"): "forward gives wrong values",
}


def status(finding):
    modules = mock.patch.dict(sys.modules)
    with modules, mock.patch.object(sys, "path", [*sys.path]), pytest.raises(SystemExit) as ended:
        runpy.run_path(str(Path("reports", finding["script"])), run_name="__main__")
    return ended.value.code


@pytest.mark.slow
def test_each_fault_is_named_and_its_script_fails_until_it_is_mended(start):
    Path("kernels.py").write_text(KERNELS)
    run, records = start(subject="kernels.py", level="quick"), []
    for op, group in TITLES:
        samples = plan(run.catalogue[op], group, "float32", "quick", 0)
        records += run.check_groups(run.targets[op], [samples])
    findings = conclude(run, records, time.time(), complete=True)["findings"]
    for (op, _), title in TITLES.items():
        assert any(op in found["ops"] and title in found["title"] for found in findings)
    assert all(finding["smallest"]["elements"] <= 6 for finding in findings)
    assert {status(finding) for finding in findings} == {1}
    Path("mended").touch()
    assert {status(finding) for finding in findings} == {0}

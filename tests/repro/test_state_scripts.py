"""Faults of memory and state, from a subject in a child to their findings and scripts."""

import runpy
import shutil
import sys
import time
from pathlib import Path
from unittest import mock

import pytest

from harness.runs.finalize import conclude
from harness.samples.state import STATE_USES, with_state

KERNELS = Path(__file__).with_name("stateful_kernels.py")
TITLES = {
    "mv": "forward gives wrong values when the inputs were updated in place",
    "clone": "forward gives a result that shares memory",
    "zeros_like": "forward gives a result that shares memory",
    "dot": "two inputs",
    "sin": "backward gives wrong values when backward runs twice through one graph",
    "exp": "backward changes an input",
    "neg": "forward gives wrong values",
}


def status(finding):
    """Runs the script in this process, which spares each one the import of torch."""
    modules = mock.patch.dict(sys.modules)
    with modules, mock.patch.object(sys, "path", [*sys.path]), pytest.raises(SystemExit) as ended:
        runpy.run_path(str(Path("reports", finding["script"])), run_name="__main__")
    return ended.value.code


@pytest.mark.slow
def test_each_fault_is_named_and_its_script_fails_until_it_is_mended(start):
    shutil.copy(KERNELS, "kernels.py")
    run, records = start(subject="kernels.py", level="quick"), []
    for op in TITLES:
        plain = [s for s in run.samples(run.catalogue[op], "shapes", "float32") if not s.triggers]
        uses = STATE_USES if op not in ("exp", "neg") else ["updated"]
        cases = [case for s in plain[:8] for use in uses for case in with_state(s, use)]
        records += run.check_groups(run.targets[op], [cases + plain[:8] * (op != "exp")])
    results = conclude(run, records, time.time(), complete=True)
    findings = results["findings"]
    assert not [note for note in results["notes"] if "finding" in note or "examples" in note]
    for op, title in TITLES.items():
        assert any(op in found["ops"] and title in found["title"] for found in findings)
    assert all(finding["smallest"]["elements"] <= 6 for finding in findings)
    assert [finding["title"] for finding in findings if status(finding) != 1] == []
    Path("mended").touch()
    assert [finding["title"] for finding in findings if status(finding) != 0] == []


def test_state_that_is_kept_only_for_a_gradient_is_overwritten_by_a_second_call(start):
    shutil.copy(KERNELS, "kernels.py")
    run = start(subject="kernels.py", level="quick")
    records = run.check_plan(run.catalogue["cos"], "usage", ["float32"])
    (finding,) = conclude(run, records, time.time(), complete=True)["findings"]
    assert "the op runs again before backward" in finding["title"]
    assert status(finding) == 1
    Path("mended").touch()
    assert status(finding) == 0

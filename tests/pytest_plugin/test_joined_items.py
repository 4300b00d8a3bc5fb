"""In a large run, one pytest item holds a group in all its dtypes."""

import pytest
from scale_samples import lay_out, results_in

from harness.pytest_plugin import launch
from harness.runs.run import Run

TWO_DTYPES = "--level quick --dtype float32 --dtype float64 --shrink 0"
KILLER = """\
import os
from harness.adapters.engine import EngineAdapter

def sinh(x):
    if not os.path.exists("killed"):
        open("killed", "w").close()
        os.kill(os.getppid(), 9)
    return x.sinh()

class Subject(EngineAdapter):
    ops = {"sinh": sinh}
"""


@pytest.fixture
def as_if_large(monkeypatch):
    return lambda: monkeypatch.setattr(launch, "_GROUPS_A_WORKER", 1)


def timeless(out):
    results = results_in(out)
    groups = [{**group, "seconds": 0} for group in results["groups"]]
    return groups, *(results[key] for key in ("counts", "fixed", "selection", "complete"))


@pytest.mark.slow
def test_joined_groups_get_the_records_that_they_get_apart(command, as_if_large, monkeypatch):
    lay_out(".")
    sizes, check_plan = [], Run.check_plan

    def counting(run, spec, group, dtypes):
        sizes.append(len(dtypes))
        return check_plan(run, spec, group, dtypes)

    monkeypatch.setattr(Run, "check_plan", counting)
    line = f"harness run --subject mine.py --known known.yaml --op neg --op tanh {TWO_DTYPES} -n 0"
    assert command(f"{line} --out apart").status == 1
    assert max(sizes) == 1
    as_if_large()
    assert command(f"{line} --out joined").status == 1
    assert max(sizes) == 2
    assert timeless("joined") == timeless("apart")


@pytest.mark.slow
def test_a_worker_that_dies_fails_every_group_of_its_item(command, write, as_if_large):
    write("mine.py", KILLER)
    as_if_large()
    assert command(f"harness run --subject mine.py --op sinh {TWO_DTYPES} -n 1").status == 1
    results = results_in("reports")
    lost = [
        (group["group"], group["dtype"])
        for group in results["groups"]
        if all("lost_worker" in str(case.get("problems")) for case in group["cases"])
    ]
    assert lost == [("shapes", "float32"), ("shapes", "float64")]
    assert results["complete"]
    assert len(results["groups"]) > len(lost)

"""What Jittor says of its graph, in the interpreter that JITTOR_PYTHON names."""

import os
from contextlib import closing

from harness.runs.options import Options
from harness.runs.run import Run

SPEC = """\
op: mine
family: structure
expr: |
  product = x * y
  totals = sum(product, dim=0)
  x * totals
structure:
  - name: right
    forward: {kernels: 2, fused_away: product, stored: totals, ops: {reduce.add: 1}}
  - name: wrong
    forward: {fused_away: totals, stored: product, ops: {reduce.ad: 0}}
"""


def records(ops, *folders):
    options = Options(
        subject="jittor", python=os.environ["JITTOR_PYTHON"], specs=folders, timeout=300
    )
    with closing(Run(options)) as run:
        return [
            record
            for spec in run.catalogue.select(ops, ["structure"])
            if (cases := run.samples(spec, "structure", "float32"))
            for record in run.check_groups(run.targets[spec.op], [cases])[0]["cases"]
        ]


def test_the_shipped_entries_hold():
    found = records([])
    assert len(found) >= 8
    assert [record for record in found if record["verdict"] not in ("pass", "imprecise")] == []


def test_wrong_claims_fail_and_show_the_kernels(tmp_path):
    (tmp_path / "mine.yaml").write_text(SPEC)
    right, wrong = records(["mine"], tmp_path)
    assert right["verdict"] in ("pass", "imprecise")
    problems = [problem for problem in wrong["problems"] if problem["verdict"] == "fail"]
    assert [problem["pattern"] for problem in problems] == [
        "ops reduce.ad unknown",
        "fused_away totals",
        "stored product",
    ]
    assert "kernel 0: binary.multiply, reduce.add" in problems[0]["listing"]

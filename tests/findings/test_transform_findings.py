"""What a user reads of forward mode and vmap, and what older known files make of them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.adapters.base import Unsupported
from harness.adapters.engine import EngineAdapter

KERNELS = """
    import numpy as np
    from harness import engine
    from harness.adapters.engine import EngineAdapter

    def batched(is_batched, a, b):
        axes = [0 if has else None for has in is_batched]
        return engine.vmap(engine.dot, axes)(a, b) * is_batched[1]

    def tangent(tangents, y, a, b):
        v, w = tangents
        return (w * b).sum() if v is None else (v * b + (0 if w is None else a * w)).sum()

    rules = {"shape": lambda a, b: (), "jvp": tangent, "vmap": batched}
    dot = engine.custom_op("dot", np.dot, lambda g, y, a, b: (g * b, g * a), **rules)
    relu = engine.custom_op(
        "relu",
        lambda x: np.maximum(x, 0),
        lambda g, y, x: engine.where(x <= 0, 0, g),
        jvp=lambda tangents, y, x: engine.where(x < 0, 0, tangents[0]),
    )

    class Subject(EngineAdapter):
        ops = {"dot": dot, "relu": relu}
"""


def findings_of(command, write, flags):
    write("kernels.py", KERNELS)
    command(f"harness run --subject kernels.py --dtype float32 -n 0 {flags}")
    findings = json.loads(Path("reports/results.json").read_text())["findings"]
    return {found["title"]: found for found in findings if found["phase"] in ("jvp", "vmap")}


def fails_cleanly(finding):
    script = [sys.executable, f"reports/{finding['script']}"]
    ended = subprocess.run(script, capture_output=True, text=True, check=False)
    return (ended.returncode, ended.stderr) == (1, "") and "expected:" in ended.stdout


@pytest.mark.slow
def test_each_rule_s_fault_is_a_finding_with_its_condition_and_a_script(command, write):
    findings = findings_of(command, write, "--op dot")
    assert set(findings) == {
        "dot: forward mode gives wrong values when x has no tangent",
        "dot: vmap gives wrong values when y is not batched",
    }
    assert all(map(fails_cleanly, findings.values()))


def test_a_strict_run_finds_two_slopes_at_one_kink(command, write):
    findings = findings_of(command, write, "--op relu --level quick --strict")
    (title,) = (title for title in findings if "forward mode disagrees with backward" in title)
    assert fails_cleanly(findings[title])


class WithoutForwardMode(EngineAdapter):
    def jvp(self, fn, inputs, tangents):
        raise Unsupported("no more")


def test_losing_forward_mode_fails_unless_the_file_is_from_before_it(command, run_as):
    assert run_as(EngineAdapter, "--op neg").status == 0
    assert command("harness accept reports --known known.yaml").status == 0
    ended = run_as(WithoutForwardMode, "--op neg --known known.yaml")
    assert (ended.status, "forward mode is no longer supported" in ended.out) == (1, True)
    path = Path("known.yaml")
    path.write_text(re.sub("(?m)^version: 4", "version: 3", path.read_text()))
    assert run_as(WithoutForwardMode, "--op neg --known known.yaml").status == 0

"""An op that fails nearly every case puts the user's adapter under suspicion, and still fails."""

import json

from harness.adapters.engine import EngineAdapter
from harness.core.results import exit_status
from harness.report.terminal import summary

WARNING = "check the adapter first: exp fails nearly every case, the plainest included"
OP = EngineAdapter().find_op


def test_a_wrong_entry_is_pointed_out_in_every_output(run_with, tmp_path):
    results = run_with({"exp": OP("sin")}, "exp", hurry=True, subject="mine.py", out=tmp_path)
    assert exit_status(results) == 1
    assert WARNING in summary(results, None)
    for name in ("index.html", "summary.md"):
        assert WARNING in (tmp_path / name).read_text()
    stored = json.loads((tmp_path / "results.json").read_text())["findings"]
    assert stored
    assert all(finding["check_adapter"] == ["exp"] for finding in stored)


def test_a_fault_that_needs_a_condition_is_not_put_down_to_the_adapter(run_with):
    clipped = {"exp": lambda x: OP("exp")(OP("clamp")(x, max=20))}
    findings = run_with(clipped, "exp", hurry=True, subject="mine.py")["findings"]
    assert findings
    assert not any("check_adapter" in finding for finding in findings)


def test_a_built_in_adapter_is_not_the_users_to_check(run_with):
    results = run_with({"exp": OP("sin")}, "exp", hurry=True, subject="engine")
    assert results["findings"]
    assert "check the adapter" not in summary(results, None)

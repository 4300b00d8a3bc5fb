"""No kernel in tests/judge/honest fails any case of level `full`, on any of five seeds."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from harness.core.dtypes import FLOATS

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.judge.honest import ADAPTERS  # noqa: E402


@pytest.mark.parametrize("adapter", ADAPTERS, ids=lambda adapter: adapter.__name__)
@pytest.mark.parametrize("seed", range(5), ids="seed{}".format)
def test_no_case_fails(adapter, seed, tmp_path):
    flags = [f"--subject=tests.judge.honest:{adapter.__name__}", f"--seed={seed}", "--shrink=0"]
    flags += [f"--op={op}" for op in adapter.ops] + [f"--dtype={dtype}" for dtype in FLOATS]
    command = [sys.executable, "-m", "harness", "run", *flags, f"--out={tmp_path}", "-n0"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    # A kernel that refused its cases would not fail them either.
    groups = json.loads((tmp_path / "results.json").read_text())["groups"]
    for op in adapter.ops:
        cases = [case for group in groups if group["op"] == op for case in group["cases"]]
        judged = [case for case in cases if case["verdict"] != "unsupported"]
        assert len(judged) > len(cases) / 2 > 50, op

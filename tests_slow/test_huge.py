"""The group "huge" catches planted overflows and stalls, and reports them within 4 GB."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

KERNELS = """\
import numpy as np
import torch

from harness.adapters.torch import TorchAdapter


def stalling_mean(x, dim=None, keepdim=False):
    if dim != 0 or x.dtype != torch.float32 or len(x) < 2**20:
        return torch.mean(x, dim, keepdim)
    total = np.add.reduce(x.detach().numpy(), axis=0, keepdims=keepdim)
    mean = torch.mean(x, dim, keepdim)
    return mean - mean.detach() + torch.from_numpy(total / len(x))


def blocked_mean(x, dim=None, keepdim=False):
    if dim != 0 or x.dtype != torch.float32 or len(x) < 2**20:
        return torch.mean(x, dim, keepdim)
    return sum(block.sum(0, keepdim) for block in x.split(10_000_000)) / len(x)


def int32_count(x, dim=None):
    return torch.count_nonzero(x, dim).int().long()


def int32_take(x, index):
    return torch.take(x, (index % x.numel()).int().long())


def float32_argmax(x, dim=None, keepdim=False):
    return torch.argmax(x, dim, keepdim).float().long()


def int32_offset(x, dim, index):
    view = torch.select(x, dim, index)
    return view.as_strided(view.shape, view.stride(), view.storage_offset() % 2**31)


def int32_strides(x, dim=None, keepdim=False):
    if x.dtype == torch.int8 and x.ndim == 2:
        starts = [row * x.stride(0) % 2**31 for row in range(len(x))]
        x = torch.stack([x.as_strided(x.shape[1:], (1,), start) for start in starts])
    return torch.sum(x, dim, keepdim)


def short_grid(x):
    y = torch.relu(x).clone()
    y.view(-1)[2**24 :] = 0
    return y


def copying_mean(x, dim=None, keepdim=False):
    return torch.mean(x.contiguous(), dim, keepdim)


class Subject(TorchAdapter):
    ops = {OP: KERNEL}
"""
# Only the group "huge" is run, as `harness run` would run it, with the subject in a child.
RUN = """\
import json, resource, sys, time
from pathlib import Path
from harness.catalogue.plan import groups_of
from harness.runs.finalize import conclude
from harness.runs.options import Options
from harness.runs.run import Run

run = Run(Options(subject="kernels.py:Subject", level="deep", out=Path("reports"), memory=1.5))
spec = run.catalogue[sys.argv[1]]
groups = [run.samples(spec, "huge", dtype) for dtype in groups_of(spec)["huge"]]
# Once the subject has started, so that a dense copy here gives a traceback and spares the machine.
resource.setrlimit(resource.RLIMIT_DATA, (6 << 30, resource.RLIM_INFINITY))
records = run.check_groups(run.targets[spec.op], groups)
results = conclude(run, records, time.time(), complete=True)
run.close()
print(json.dumps({
    "verdicts": [case["verdict"] for record in records for case in record["cases"]],
    "notes": results["notes"],
    "scripts": [finding.get("script") for finding in results["findings"]],
    "gigabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6,
}))
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(op, kernel):
        Path("kernels.py").write_text(KERNELS.replace("OP: KERNEL", f"{op!r}: {kernel}"))
        done = subprocess.run([sys.executable, "-c", RUN, op], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        result = json.loads(done.stdout.splitlines()[-1])
        assert not [note for note in result["notes"] if "MemoryError" in note]
        assert sys.platform != "linux" or result["gigabytes"] < 4
        return result

    return run


@pytest.mark.parametrize(
    ("op", "kernel"),
    [
        ("mean", "stalling_mean"),
        ("count_nonzero", "int32_count"),
        ("take", "int32_take"),
        ("argmax", "float32_argmax"),
        ("select", "int32_offset"),
        ("sum", "int32_strides"),
        ("relu", "short_grid"),
    ],
)
def test_a_planted_fault_fails_and_its_script_shows_it(check, op, kernel):
    result = check(op, kernel)
    assert "fail" in result["verdicts"]
    command = [sys.executable, str(Path("reports", result["scripts"][0]))]
    shown = subprocess.run(command, capture_output=True, text=True)
    assert shown.returncode == 1
    assert "expected:" in shown.stdout


def test_a_sum_in_long_blocks_passes(check):
    assert set(check("mean", "blocked_mean")["verdicts"]) == {"pass"}


def test_no_memory_for_a_dense_copy_is_not_a_fault(check):
    assert sorted(check("mean", "copying_mean")["verdicts"]) == ["pass", "pass", "unsupported"]

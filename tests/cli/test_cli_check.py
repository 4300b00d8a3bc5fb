"""`harness check`."""

import json
from pathlib import Path

import pytest

TASK = """
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self, width):
            super().__init__()
            self.linear = nn.Linear(width, 3)
            self.gain = nn.Parameter(torch.ones(3))

        def forward(self, x):
            return self.linear(x).softmax(1) * self.gain

    batch, length, width = SIZES, 16

    def get_inputs():
        return [torch.rand(batch, length, width)]

    def get_init_inputs():
        return [width]
"""
SOLUTION = """
    import os, time, torch
    from torch import nn

    class ModelNew(nn.Module):
        def __init__(self, width):
            super().__init__()
            self.fused = nn.Linear(width, 3)
            self.gain = nn.Parameter(torch.ones(3))
            self.kept = {{}}
            print("HARNESS is printed")

        def forward(self, x):
            y = self.fused(x).softmax(1) * self.gain
            {}
"""


@pytest.fixture
def solved(command, write):
    def run(ending, flags="", sizes="4, 6"):
        write("task.py", TASK.replace("SIZES", sizes))
        write("solution.py", SOLUTION.format(ending))
        return command(f"harness check task.py solution.py --level quick --device cpu {flags}")

    return run


def test_a_right_solution_passes_at_sizes_that_fit_and_needs_no_gradient(solved):
    ended = solved("return y.detach()", sizes="4096, 393216")
    assert ended.status == 0, ended.out + ended.err
    assert "scales x from 4096x393216x16 to" in " ".join(ended.out.split())
    assert json.loads(Path("reports/results.json").read_text())["counts"]["pass"] > 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ending", "flags", "finding"),
    [
        ("return torch.zeros_like(y)", "", "wrong output"),
        ("return y / self.gain", "", "wrong output"),
        ("assert x.min() >= 0; return y", "", "forward raises AssertionError when x has"),
        ("x.zero_(); return y", "", "forward overwrites x"),
        ("return self.kept.setdefault(x.shape, y)", "", "wrong output"),
        ("return torch.empty_like(y)", "", "wrong output"),
        ("return y.detach()", "--gradients", "no gradient of x"),
        ("return y if len(x) > 1 else os.abort()", "", "killed by SIGABRT"),
        ("time.sleep(99)", "--timeout 1", "gave no answer within 1 s"),
    ],
)
def test_a_wrong_solution_is_a_finding(solved, ending, flags, finding):
    ended = solved(ending, flags)
    assert ended.status == 1, ended.out + ended.err
    assert finding in ended.out
    assert json.loads(Path("reports/results.json").read_text())["findings"]


@pytest.mark.slow
def test_a_solution_for_only_the_full_sizes_is_not_called_wrong(solved):
    ended = solved("return y.view(4096, 393216, 3)", sizes="4096, 393216")
    assert (ended.status, "nothing was checked" in ended.err) == (2, True)


def test_a_file_that_cannot_be_used_is_named_with_its_line(command, write, solved):
    assert solved("return (").err.startswith("solution.py:15: importing it raises SyntaxError")
    for line, message in {
        "task.py absent.py": "absent.py: there is no such file",
        "task.py task.py --device tpu9": '--device cannot be "tpu9"',
        f"{write('bare.py', '')} task.py": "bare.py: a task defines Model",
    }.items():
        ended = command(f"harness check {line}")
        assert (ended.status, ended.err[: len(message)]) == (2, message)

"""Adapters and helpers that the tests of the command share."""

import json
from pathlib import Path

QUICK = "--dtype float32 --level quick"

SOFTSIGN = """\
op: squared_softsign
family: unary
expr: (x / (1 + abs(x))) ** 2
"""

# On the engine, whose process starts several times sooner than torch's.
FAULTY_TANH = """\
from harness.adapters.engine import EngineAdapter

class Wrong(EngineAdapter):
    ops = {"tanh": lambda x: x.tanh() + 0.5 * (x.tanh() - x.tanh().detach())}

class Rough(EngineAdapter):
    ops = {"tanh": lambda x: x.tanh() + 2e-5 * x.tanh().detach() * (x.ndim == 0)}
"""

FAULTY_KERNEL = """\
import torch
from harness.adapters.torch import TorchAdapter

class Steep(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return torch.tanh(x)

    @staticmethod
    def backward(ctx, grad):
        return grad * (1 - torch.tanh(ctx.saved_tensors[0]) ** 2) * 1.5

class Wrong(TorchAdapter):
    ops = {"tanh": Steep.apply}
"""


def results_in(folder="reports"):
    def refuse(word):
        raise AssertionError(f"{word} is not JSON")

    return json.loads(Path(folder, "results.json").read_text("utf-8"), parse_constant=refuse)


def cases_in(folder="reports"):
    return [case for group in results_in(folder)["groups"] for case in group["cases"]]


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}

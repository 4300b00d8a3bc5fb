"""What one case at a real model's size costs to judge, beside `assert_close` on the same kernel."""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch.nn import functional

from benchmarks.measuring import print_table
from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.backends.sides import Hosts
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.planner import geometry_of
from harness.catalogue.samples import sample_of
from harness.catalogue.spec import Example
from harness.catalogue.targets import Targets
from harness.checking.checker import Checker, quiet

ROWS, WIDTH = 1024, 4096


def _rms_norm(
    x: torch.Tensor, normalized_shape: Any, weight: torch.Tensor, eps: float
) -> torch.Tensor:
    wide = x.float()
    return (wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + eps)).to(x.dtype) * weight


def _softmax(x: torch.Tensor, dim: int) -> torch.Tensor:
    powers = (x.float() - x.detach().amax(dim, keepdim=True)).exp()
    return (powers / powers.sum(dim, keepdim=True)).to(x.dtype)


def _gelu(x: torch.Tensor, approximate: str) -> torch.Tensor:
    return 0.5 * x * (1 + torch.erf(x * 0.5**0.5))


# Right kernels that round otherwise than torch does, with the shapes and parameters of their case.
KERNELS: dict[str, tuple[Callable[..., torch.Tensor], dict[str, Any], dict[str, Any]]] = {
    "rms_norm": (
        _rms_norm,
        {"input": (ROWS, WIDTH), "weight": (WIDTH,)},
        {"normalized_shape": (WIDTH,), "eps": 1e-5},
    ),
    "softmax": (_softmax, {"x": (ROWS, WIDTH)}, {"dim": -1}),
    "gelu": (_gelu, {"x": (ROWS, WIDTH)}, {"approximate": "none"}),
}


def _with_assert_close(op: str) -> None:
    kernel, shapes, params = KERNELS[op]
    tensors = [
        torch.randn(shape, dtype=torch.bfloat16).requires_grad_() for shape in shapes.values()
    ]
    weight = dict(zip(["weight"], tensors[1:], strict=False))
    cotangent, sides = torch.randn(ROWS, WIDTH, dtype=torch.bfloat16), []
    for function in (kernel, getattr(functional, op)):
        output = function(tensors[0], **weight, **params)
        sides.append([output, *torch.autograd.grad(output, tensors, cotangent)])
    torch.testing.assert_close(*sides, rtol=0.05, atol=1)


def _with_harness(op: str, targets: Targets) -> Callable[[], str]:
    kernel, shapes, params = KERNELS[op]
    spec, subject = targets.catalogue[op], type("Kernel", (TorchAdapter,), {"ops": {op: kernel}})
    call = geometry_of(spec, "bfloat16").example_call(
        Example(spec.place, params, shapes, {}, None, {})
    )
    checker = Checker(Hosts(LocalHost(subject()), LocalHost(TorchAdapter())))
    return lambda: checker.check(targets[op], sample_of(spec, call, "shapes", "bfloat16", 0))[
        "verdict"
    ]


def _timed(work: Callable[[], object]) -> tuple[float, object]:
    started, result = time.process_time(), work()
    return time.process_time() - started, result


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.large_cases", description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 51), default=5, metavar="N")
    rounds, targets, rows = parser.parse_args().rounds, Targets(Catalogue()), []
    torch.set_num_threads(1)
    for op in KERNELS:
        ways = partial(_with_assert_close, op), _with_harness(op, targets)
        with quiet():  # the first round only warms up
            turns = [[_timed(way) for way in ways] for _ in range(1 + rounds)][1:]
        plain, judged = (statistics.median(turn[at][0] for turn in turns) for at in (0, 1))
        rows.append(
            [
                f"`{op}`",
                str(turns[0][1][1]),
                f"{judged:.2f}",
                f"{plain:.2f}",
                f"{judged / plain:.1f}",
            ]
        )
    print_table(["Op", "Verdict", "Harness, CPU seconds", "`assert_close`", "Ratio"], *rows)


if __name__ == "__main__":
    main()

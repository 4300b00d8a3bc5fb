"""What `harness.check` catches in tiled kernels, beside `assert_close` on two shapes."""

import argparse
import sys
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

import harness
from benchmarks.kernels import KERNELS
from benchmarks.kernels.kernel import Kernel
from benchmarks.measuring import print_table

# What scripts in kernel repositories typically allow, as both rtol and atol.
TOLERANCES = {"float32": 1e-4, "float16": 1e-2, "bfloat16": 5e-2}


def script_passes(
    fn: Callable[..., Any], reference: Callable[..., Any], args: tuple[Any, ...], dtype: str
) -> bool:
    """Forward and backward of both, under one random cotangent."""

    def fresh(arg: Any) -> Any:
        if not (isinstance(arg, Tensor) and arg.is_floating_point()):
            return arg
        return arg.detach().to(getattr(torch, dtype), copy=True).requires_grad_(arg.requires_grad)

    def results(function: Callable[..., Any]) -> list[Any]:
        own = list(map(fresh, args))
        output = function(*own)
        output.backward(
            torch.randn(output.shape, generator=torch.Generator().manual_seed(0)).to(output)
        )
        return [output, *(arg.grad for arg in own if isinstance(arg, Tensor) and arg.requires_grad)]

    try:
        torch.testing.assert_close(
            results(fn), results(reference), rtol=TOLERANCES[dtype], atol=TOLERANCES[dtype]
        )
    except AssertionError:
        return False
    return True


def _failures(kernel: Kernel, bug: str, dtype: str, seed: int) -> tuple[bool, bool]:
    """Whether the check fails it, and whether the script does."""
    call = kernel.make(bug), kernel.reference, kernel.example()
    result = harness.check(*call, dtypes=dtype, seed=seed, raise_exception=False)
    if result.passed == bool(bug):
        print(f"{kernel.name} {bug} in {dtype}: {'missed' if bug else result}", flush=True)
    fn, shapes = kernel.make(bug), (kernel.example(), kernel.larger())
    return not result.passed, not all(script_passes(fn, kernel.reference, a, dtype) for a in shapes)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.planted_kernels", description=__doc__
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--min", type=float, default=0, help="exit 1 below this share of the bugs")
    options = parser.parse_args()
    right = [
        _failures(kernel, "", dtype, options.seed) for kernel in KERNELS for dtype in TOLERANCES
    ]
    wrong = [
        _failures(kernel, *bug, options.seed) for kernel in KERNELS for bug in kernel.bugs.items()
    ]
    alarms, caught = (
        [sum(column) for column in zip(*rows, strict=True)] for rows in (right, wrong)
    )
    print_table(
        ["Way", f"False alarms, of {len(right)}", f"Bugs caught, of {len(wrong)}"],
        *zip(["`harness.check`", "`assert_close` on two shapes"], alarms, caught, strict=True),
    )
    sys.exit(bool(alarms[0]) or 100 * caught[0] < options.min * len(wrong))


if __name__ == "__main__":
    main()

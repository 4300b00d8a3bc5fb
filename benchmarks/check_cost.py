"""What `harness.check` costs: a default check beside importing torch, and a large given case."""

import argparse
import math
import resource
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

from benchmarks.measuring import cost_of, print_table

_ONE_THREAD = {"OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
# By kernel: the dtype, and the shapes that replace those of its example's first tensors.
_LARGE: dict[str, tuple[str, list[tuple[int, ...]]]] = {
    "rms_norm": ("bfloat16", [(1, 1024, 4096), (4096,)]),
    "swiglu": ("bfloat16", [(1, 1024, 4096), (1, 1024, 4096)]),
    "attention": ("bfloat16", [(1, 8, 1024, 64), (1, 2, 1024, 64), (1, 2, 1024, 64)]),
    "linear_cross_entropy": ("float32", [(64, 4096), (32_000, 4096)]),
}


def _seconds(run: Callable[[], Any]) -> float:
    started = time.perf_counter()
    run()
    return time.perf_counter() - started


def _measure(name: str, bug: str, dtype: str, is_large: bool) -> None:
    """In a process of its own. Prints the seconds of the check, those to compare with, and MB."""
    other = _seconds(lambda: __import__("torch"))
    import torch

    import harness
    from benchmarks.kernels import KERNELS
    from benchmarks.planted_kernels import script_passes

    [kernel] = [kernel for kernel in KERNELS if kernel.name == name]
    args, fn = list(kernel.example()), kernel.make(bug)
    if is_large:
        script_passes(fn, kernel.reference, tuple(args), dtype)  # the first call imports much
        for at, shape in enumerate(_LARGE[name][1]):
            args[at] = (torch.randn(shape) * float(args[at].detach().std())).requires_grad_()
        if name == "linear_cross_entropy":
            args[2] = torch.randint(32_000, (64,))
        other = _seconds(lambda: script_passes(fn, kernel.reference, tuple(args), dtype))
    options: dict[str, Any] = {"level": "example" if is_large else "full", "dtypes": dtype}
    own = _seconds(
        lambda: harness.check(fn, kernel.reference, args, raise_exception=not bug, **options)
    )
    print(own, other, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3)


def _measured(*arguments: str) -> list[float]:
    cost = cost_of(["-m", "benchmarks.check_cost", "--one", *arguments], environment=_ONE_THREAD)
    return list(map(float, cost.output.split()[-3:]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.check_cost", description=__doc__)
    parser.add_argument("--one", nargs=4, help=argparse.SUPPRESS)
    if one := parser.parse_args().one:
        _measure(one[0], one[1], one[2], bool(one[3]))
        sys.exit()
    from benchmarks.kernels import KERNELS

    rows = []
    for kernel in KERNELS:
        runs = [("", "float32"), ("", "bfloat16"), list(kernel.bugs.items())[-1]]
        rows.append([_measured(kernel.name, *run, "") for run in runs])
    importing = statistics.median(other for row in rows for _, other, _ in row)
    print(f"Importing torch takes {importing:.2f} s.\n")
    print_table(
        ["Kernel", "Right, float32", "Right, bfloat16", "Wrong", "MB"],
        *(
            [
                f"`{kernel.name}`",
                *(f"{own / importing:.1f}" for own, _, _ in row),
                f"{max(run[2] for run in row):.0f}",
            ]
            for kernel, row in zip(KERNELS, rows, strict=True)
        ),
    )
    large = []
    for name, (dtype, shapes) in _LARGE.items():
        own, other, _ = _measured(name, "", dtype, "large")
        size = "\N{MULTIPLICATION SIGN}".join(map(str, max(shapes, key=math.prod)))
        large.append([f"`{name}`", size, dtype, f"{own:.2f}", f"{other:.2f}", f"{own / other:.1f}"])
    print_table(["Kernel", "Shape", "Dtype", "Check, seconds", "`assert_close`", "Ratio"], *large)


if __name__ == "__main__":
    main()

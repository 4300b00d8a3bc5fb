"""Turns a scheduled kernel into a call of the C runtime."""

import math
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from harness.engine import dtypes
from harness.engine.compiler import loops, products
from harness.engine.compiler.codegen import KernelSource, generated
from harness.engine.compiler.encoding import KernelOperand, load_operand, store_operand
from harness.engine.compiler.kernels import Kernel
from harness.engine.compiler.operations import cost
from harness.engine.compiler.runtime import Runtime, address, gemm
from harness.engine.compiler.terms import Given, Opaque, Term
from harness.engine.dtypes import Array
from harness.engine.views import View

# Kernels call nothing but builtins, and linking the C library would take a third of the time.
_KERNEL_FLAGS = ("-nostdlib",) if sys.platform == "linux" else ()
_POSITIONS_PER_THREAD = 20_000


class Launch(NamedTuple):
    """To be called as `entry(code, slots of buffers, table of addresses, threads, *more)`."""

    entry: Callable[..., int]
    code: Array
    buffers: Sequence[Term]
    threads: int
    more: tuple[int, ...] = ()
    keeps_alive: Any = None


def launch_of(kernel: Kernel, runtime: Runtime, threads: int) -> Launch | None:
    """The C call that runs this kernel, or None if NumPy runs it."""
    if kernel.routine is None:
        return _generated(kernel, runtime, threads)
    if kernel.tuned:
        return _tuned(kernel, runtime, threads)
    return _indexing(kernel, runtime, threads)


def _generated(kernel: Kernel, runtime: Runtime, threads: int) -> Launch:
    anywhere = (View(kernel.shape, (0,) * len(kernel.shape)),)
    stores = list(map(store_operand, kernel.stores))
    operands = (
        *map(load_operand, kernel.loads),
        *(KernelOperand("number", number.dtype, 1, 0, anywhere) for number in kernel.numbers),
        *stores,
    )
    written = tuple(zip(kernel.results, (store.block_dtype for store in stores), strict=True))
    more, owners = _compiled(generated(kernel.steps, written), runtime)
    work = sum(cost(step.op) for step in kernel.steps if step.op not in ("load", "number"))
    return Launch(
        runtime.entry("run_loops", 6),
        loops.laid_out(operands),
        [
            *(load.buffer for load in kernel.loads),
            *kernel.numbers,
            *(o.buffer for o in kernel.stores),
        ],
        min(threads, loops.useful_threads(operands, work)),
        more,
        owners,
    )


@lru_cache(512)
def _compiled(code: KernelSource, runtime: Runtime) -> tuple[tuple[int, int], Any]:
    library = runtime.toolchain.library(code.source, _KERNEL_FLAGS)
    functions = np.array([runtime.math_function(*call) for call in code.calls], np.uintp)
    return (address(library["kernel"]), functions.ctypes.data), (library, functions)


def _tuned(kernel: Kernel, runtime: Runtime, threads: int) -> Launch:
    (a, b), (result,) = kernel.loads, kernel.stores
    layout = products.laid_out(load_operand(a), load_operand(b), store_operand(result), threads)
    buffers = [access.buffer for access in ((b, a, result) if layout.swaps else (a, b, result))]
    entry = runtime.entry("run_products", 5)
    return Launch(entry, layout.code, buffers, layout.threads, (gemm(result.dtype),))


def _indexing(kernel: Kernel, runtime: Runtime, threads: int) -> Launch | None:
    """Runs the index ops of pooling and embeddings in C, since NumPy is slow at them."""
    result = kernel.stores[0].buffer
    assert isinstance(result, Opaque)
    node, buffers = result.node, [load.buffer for load in kernel.loads]
    assert node.op is not None
    if node.op.name not in ("gather", "scatter_sum", "window_argmax"):
        return None
    x = result.sources[0]
    if x.dtype not in (dtypes.float32, dtypes.float64) or not x.size or not result.size:
        return None
    if node.op.name == "window_argmax":
        table = np.ascontiguousarray(node.attrs["table"].T, np.int64)
        buffers.append(Given(table.shape, table.dtype, (), table))
        sizes = [math.prod(x.shape[:-1]), x.shape[-1], *table.shape, 0, 0]
    else:
        axis, index = node.attrs["axis"], result.sources[1]
        indexed, listed = (x, result) if node.op.name == "gather" else (result, x)
        steps = []
        for part in (slice(axis), slice(axis + 1, None)):
            steps.append(math.prod(index.shape[part]) > 1)
            if steps[-1] and index.shape[part] != x.shape[part]:
                return None
        if index.dtype != dtypes.int64 or index.shape[axis] != listed.shape[axis]:
            return None
        sizes = [math.prod(x.shape[:axis]), indexed.shape[axis], math.prod(x.shape[axis + 1 :])]
        sizes += [index.shape[axis], steps[0] * math.prod(index.shape[axis:]), steps[1]]
    threads = max(min(threads, sizes[0], (x.size + result.size) // _POSITIONS_PER_THREAD), 1)
    code = np.array([x.dtype.itemsize, *sizes], np.int64)
    return Launch(runtime.entry(f"run_{node.op.name}", 4), code, [*buffers, result], threads)

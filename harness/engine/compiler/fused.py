"""The executor that runs scheduled kernels, and how a user chooses one."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from functools import cache

from harness.engine.compiler.kernels import Schedule, whole
from harness.engine.compiler.plan import Plan
from harness.engine.compiler.runtime import runtime
from harness.engine.compiler.scheduling import scheduled
from harness.engine.compiler.terms import Given
from harness.engine.compiler.toolchain import toolchain
from harness.engine.dtypes import Array
from harness.engine.executor import (
    NUMPY,
    Executor,
    Program,
    current_executor,
    evaluate_together,
    running_on,
    settle,
)
from harness.engine.graph import Node
from harness.engine.handle import Tensor
from harness.engine.shapes import require_choice

# Whether each fuses, and whether it calls BLAS.
_COMPILING = {"fused": (True, True), "untuned": (True, False), "unfused": (False, False)}


class Compiling(Executor):
    def __init__(self, fuse: bool, tune: bool) -> None:
        self._fuse, self._tune = fuse, tune

    def schedule(self, roots: Sequence[Node], inputs: Collection[Node] = ()) -> Schedule:
        return scheduled(roots, inputs, self._fuse, self._tune)

    def compute(self, roots: Sequence[Node]) -> None:
        schedule = self.schedule(roots)
        written = {store.buffer: None for kernel in schedule.kernels for store in kernel.stores}
        # Whatever was stored is kept, or a gradient that is read later would compute it again.
        found = {
            node: whole(term)
            for node, term in schedule.term_of.items()
            if term in written and node.value is None
        } | dict(zip(roots, schedule.outputs, strict=True))
        values = Plan(schedule, written, runtime(toolchain())).run({}, list(found.values()))
        for node, value in zip(found, values, strict=True):
            settle(node, value)

    def prepare(self, inputs: Sequence[Node], outputs: Sequence[Node]) -> Program:
        schedule = self.schedule(outputs, set(inputs))
        results, given = schedule.outputs, [schedule.term_of.get(node) for node in inputs]
        kept = {one.buffer: None for one in results if not isinstance(one.buffer, Given)}
        plan = Plan(schedule, kept, runtime(toolchain()))

        def program(arrays: Sequence[Array]) -> list[Array]:
            fed = {term: array for term, array in zip(given, arrays, strict=True) if term}
            return plan.run(fed, results)

        return program


@cache
def _compiling(name: str) -> Compiling:
    return Compiling(*_COMPILING[name])


def use_executor(name: str) -> AbstractContextManager[None]:
    """Values that are read inside `with use_executor(name):` are computed by that executor.

    "numpy" runs op by op. "fused" compiles kernels and calls BLAS, "untuned" does without BLAS,
    and "unfused" also writes every step to memory. These three need a C compiler.
    """
    require_choice("the executor", name, "numpy", *_COMPILING)
    if name == "numpy":
        return running_on(NUMPY)
    runtime(toolchain())
    return running_on(_compiling(name))


def schedule(*tensors: Tensor, inputs: Sequence[Tensor] = ()) -> Schedule:
    """The kernels that would compute `tensors`, with `inputs` taken as computed.

    It is the current executor's, or under "numpy" that of "fused". Nothing is compiled or run.

    >>> x = Tensor([[1.0, 2.0], [3.0, 4.0]])
    >>> print(schedule((x.T * 2).exp().sum(1)))
    kernel 0 (C) over (2, 2), 4 points: mul exp sum
      load  b0: float32[4] by View(shape=(2, 2), strides=(1, 2), offset=0)
      sum   b1: float32[2] by View(shape=(2, 2), strides=(1, 0), offset=0)
    """
    current = current_executor()
    chosen = current if isinstance(current, Compiling) else _compiling("fused")
    return chosen.schedule(_nodes("schedule", tensors), set(_nodes("schedule", inputs)))


def compute(*tensors: Tensor) -> None:
    """Compute these now, together, so that they can share kernels."""
    evaluate_together(_nodes("compute", tensors))


def _nodes(name: str, tensors: Sequence[Tensor]) -> list[Node]:
    for tensor in tensors:
        if not isinstance(tensor, Tensor):
            raise TypeError(f"{name} takes tensors, not {type(tensor).__name__}")
    return [tensor._node for tensor in tensors]

"""The executor that runs scheduled kernels, and how a user chooses one."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from functools import cache

from harness.engine.compiler.kernels import Schedule
from harness.engine.compiler.plan import Plan
from harness.engine.compiler.runtime import runtime
from harness.engine.compiler.scheduling import scheduled
from harness.engine.compiler.terms import Term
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
from harness.engine.graph import LazyNode
from harness.engine.handle import Tensor
from harness.engine.shapes import require_choice

# Whether each fuses, and whether it calls BLAS.
_COMPILING = {"fused": (True, True), "untuned": (True, False), "unfused": (False, False)}


class CompilingExecutor(Executor):
    def __init__(self, fuse: bool, tune: bool) -> None:
        self._fuse, self._tune = fuse, tune

    def schedule(self, roots: Sequence[LazyNode], inputs: Collection[LazyNode] = ()) -> Schedule:
        return scheduled(roots, inputs, self._fuse, self._tune)

    def compute(self, roots: Sequence[LazyNode]) -> None:
        plan, waiting = self._planned(roots)

        def keep(buffer: Term, value: Array) -> None:
            """Gives nodes their stored values, so that a later gradient does not recompute them."""
            for node in waiting.pop(buffer, ()):
                settle(node, value)

        for root, value in zip(roots, plan.run_once(keep), strict=True):
            settle(root, value)

    def _planned(self, roots: Sequence[LazyNode]) -> tuple[Plan, dict[Term, list[LazyNode]]]:
        """The plan, and the nodes that wait for each buffer.

        Only those nodes are kept, so that other values are freed when the graph drops them.
        """
        schedule = self.schedule(roots)
        waiting: dict[Term, list[LazyNode]] = {
            store.buffer: [] for kernel in schedule.kernels for store in kernel.stores
        }
        for node, term in schedule.term_of.items():
            if term in waiting and node.value is None:
                waiting[term].append(node)
        return Plan(schedule, runtime(toolchain())), waiting

    def prepare(self, inputs: Sequence[LazyNode], outputs: Sequence[LazyNode]) -> Program:
        schedule = self.schedule(outputs, set(inputs))
        given = [schedule.term_of.get(node) for node in inputs]
        plan = Plan(schedule, runtime(toolchain()))

        def program(arrays: Sequence[Array]) -> list[Array]:
            return plan.replay(
                {term: array for term, array in zip(given, arrays, strict=True) if term}
            )

        return program


@cache
def _compiling(name: str) -> CompilingExecutor:
    return CompilingExecutor(*_COMPILING[name])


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


def schedule(*tensors: Tensor, inputs: Tensor | Sequence[Tensor] = ()) -> Schedule:
    """The kernels that would compute `tensors`, with `inputs` taken as computed.

    It is the current executor's, or under "numpy" that of "fused". Nothing is compiled or run.

    >>> x = Tensor([[1.0, 2.0], [3.0, 4.0]])
    >>> print(schedule((x.T * 2).exp().sum(1)))
    kernel 0 (C) over (2, 2), 4 points: mul exp sum
      load  b0: float32[4] by View(shape=(2, 2), strides=(1, 2), offset=0)
      sum   b1: float32[2] by View(shape=(2, 2), strides=(1, 0), offset=0)
    """
    inputs = [inputs] if isinstance(inputs, Tensor) else inputs
    current = current_executor()
    chosen = current if isinstance(current, CompilingExecutor) else _compiling("fused")
    return chosen.schedule(_nodes("schedule", tensors), set(_nodes("schedule", inputs)))


def compute(*tensors: Tensor) -> None:
    """Compute these now, together, so that they can share kernels."""
    evaluate_together(_nodes("compute", tensors))


def _nodes(name: str, tensors: Sequence[Tensor]) -> list[LazyNode]:
    for tensor in tensors:
        if not isinstance(tensor, Tensor):
            raise TypeError(f"{name} takes tensors, not {type(tensor).__name__}")
    return [tensor._node for tensor in tensors]

"""Executors, which give nodes their values, and the default one, which runs NumPy."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

import numpy as np

from harness.engine.dtypes import Array
from harness.engine.graph import LazyNode, inputs_first

Program: TypeAlias = Callable[[Sequence[Array]], list[Array]]


class Executor:
    """Runs the graph op by op with NumPy."""

    def compute(self, roots: Sequence[LazyNode]) -> None:
        """Give each root its value."""
        pending = inputs_first(roots, unevaluated_inputs)[::-1]
        # Overflow and NaN are results, as in torch, not events to warn of.
        with np.errstate(all="ignore"):
            while pending:
                node = pending.pop()
                settle(node, forward(node, [source.value for source in node.inputs]))

    def prepare(self, inputs: Sequence[LazyNode], outputs: Sequence[LazyNode]) -> Program:
        """A function from arrays for `inputs`, which have no value, to those of `outputs`."""
        given = set(inputs)
        order = inputs_first(
            outputs, lambda node: () if node in given or node.value is not None else node.inputs
        )
        fixed = {node: node.value for node in order if node.value is not None}
        steps = [(node, node.inputs) for node in order if node not in given and node not in fixed]
        last_use = {source: node for node, sources in steps for source in sources}
        last_use |= dict.fromkeys(outputs)  # type: ignore[arg-type]

        def program(arrays: Sequence[Array]) -> list[Array]:
            values = fixed | dict(zip(inputs, arrays, strict=True))
            with np.errstate(all="ignore"):
                for node, sources in steps:
                    values[node] = forward(node, [values[source] for source in sources])
                    for source in sources:
                        if last_use[source] is node:
                            values.pop(source, None)
            return [values[node] for node in outputs]

        return program


def unevaluated_inputs(node: LazyNode) -> list[LazyNode]:
    return [source for source in node.inputs if source.value is None]


def forward(node: LazyNode, arrays: Sequence[Array | None]) -> Array:
    assert node.op is not None
    return np.asarray(node.op.forward(*arrays, **node.attrs), node.dtype)


def settle(node: LazyNode, value: Array) -> None:
    node.value = value
    if not node.passes_gradient:
        # Nothing will walk past this node again; letting go keeps a training loop's memory flat.
        node.inputs = ()


NUMPY = Executor()
_current: ContextVar[Executor] = ContextVar("executor", default=NUMPY)


def current_executor() -> Executor:
    return _current.get()


@contextmanager
def running_on(executor: Executor) -> Iterator[None]:
    token = _current.set(executor)
    try:
        yield
    finally:
        _current.reset(token)


def evaluate_together(roots: Sequence[LazyNode]) -> None:
    if pending := [root for root in roots if root.value is None]:
        _current.get().compute(pending)


def evaluate(root: LazyNode) -> Array:
    if root.value is None:
        evaluate_together([root])
    assert root.value is not None
    return root.value

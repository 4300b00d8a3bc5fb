"""What a function does to tensors, noted while it runs once on placeholders."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, NoReturn

from harness.engine import dtypes
from harness.engine.errors import TraceError
from harness.engine.graph import LazyNode, Op, inputs_first
from harness.engine.handle import (
    Tensor,
    apply,
    is_recording,
    open_graph,
    open_trace,
    recording,
    wrap,
)
from harness.engine.promotion import OWN_GRADIENT


def _no_value() -> NoReturn:
    raise TraceError(
        "this value depends on a traced function's inputs or on tensors that it closes over, so "
        "it cannot be read. Return it from the function, and choose with `where`, not `if` or a "
        "bool index. Update parameters with `w -= ...`, not with an optimiser."
    )


_PLACEHOLDER = Op("placeholder", _no_value, lambda g, y: ())


class TracedStep(NamedTuple):
    inputs: tuple[LazyNode, ...]  # kept here, since a node drops its inputs once it is computed
    recorded: bool  # made outside `no_grad`


class Capture(NamedTuple):
    tensor: Tensor
    original: LazyNode
    placeholder: LazyNode


def placeholder(like: Tensor, name: str) -> Tensor:
    """A tensor with no value, with the shape, dtype, `requires_grad` and `is_leaf` of `like`."""
    node = LazyNode(_PLACEHOLDER, (), {}, like.shape, like.dtype, like.requires_grad)
    node.name = like._node.name or name
    tensor = wrap(node)
    if like._node.owner is not None:
        node.owner = weakref.ref(tensor)
    return tensor


class Trace:
    """The steps that a function takes, recorded while it runs.

    A tensor that the function closes over is bound to a placeholder when first used, and restored
    at the end. So nothing in a trace can hold a value that the caller may change later.
    """

    def __init__(self, inputs: Sequence[LazyNode]) -> None:
        self.steps: dict[LazyNode, TracedStep] = {}
        self.constants: set[LazyNode] = set()
        self.captures: dict[int, Capture] = {}
        # Outside tensors whose values Python saw, each with the node that it had then.
        self.reads: list[tuple[Tensor, LazyNode]] = []
        # For each updated tensor, whether an update was made outside `no_grad`.
        self.updates: dict[int, tuple[Tensor, bool]] = {}
        self._placeholders = dict.fromkeys(inputs)
        self._translations: list[Mapping[LazyNode, LazyNode]] = []

    @property
    def inputs(self) -> list[LazyNode]:
        """The function's own inputs, then one for each tensor that it closes over."""
        return list(self._placeholders)

    @contextmanager
    def opened(self) -> Iterator[None]:
        trace_token, graph_token = open_trace.set(self), open_graph.set(None)
        try:
            with recording(True):
                yield
        finally:
            open_trace.reset(trace_token)
            open_graph.reset(graph_token)
            for capture in self.captures.values():
                capture.tensor._node = capture.original

    def add(self, node: LazyNode, inputs: tuple[LazyNode, ...]) -> None:
        self.steps[node] = TracedStep(inputs, is_recording())

    def _holds(self, node: LazyNode) -> bool:
        return node in self.steps or node in self.constants or node in self._placeholders

    def _is_outside(self, tensor: Tensor) -> bool:
        return id(tensor) in self.captures or not self._holds(tensor._node)

    def use(self, tensor: Tensor) -> LazyNode:
        """The node that stands for `tensor` in this trace."""
        node = tensor._node
        for translation in reversed(self._translations):
            node = translation.get(node, node)
        if self._holds(node):
            return node
        stand_in = placeholder(tensor, f"captured_{len(self.captures)}")._node
        stand_in.owner = weakref.ref(tensor) if stand_in.tracked else None
        self.captures[id(tensor)] = Capture(tensor, tensor._node, stand_in)
        self._placeholders[stand_in] = None
        tensor._node = stand_in
        return stand_in

    def read(self, tensor: Tensor) -> LazyNode:
        """The node to evaluate when Python asks for the value of `tensor`."""
        if not self._is_outside(tensor):
            return tensor._node
        if tensor.requires_grad:
            _no_value()
        capture = self.captures.get(id(tensor))
        self.reads.append((tensor, capture.original if capture else tensor._node))
        return self.reads[-1][1]

    def require_inside(self, tensor: Tensor) -> None:
        if self._is_outside(tensor):
            raise TraceError(
                "a traced function cannot update a tensor that it closes over. Make the tensor "
                "an input, and list its position in `by_reference`."
            )

    def note_update(self, tensor: Tensor) -> None:
        self.require_inside(tensor)
        _, recorded = self.updates.get(id(tensor), (tensor, False))
        self.updates[id(tensor)] = (tensor, recorded or is_recording())

    def check_grad_access(self, tensor: Tensor) -> None:
        if self._is_outside(tensor):
            raise TraceError(
                "a traced function cannot read or set the .grad of a tensor that it closes over, "
                "as backward() and zero_grad() do. Use engine.grad, and return the gradients."
            )

    def check_gradient_paths(self, wanted: Sequence[Tensor]) -> None:
        """Raises if a gradient for `wanted` would pass through history that a placeholder hides."""
        targets = {
            self.captures[id(target)].original for target in wanted if id(target) in self.captures
        }
        originals = [capture.original for capture in self.captures.values()]
        for node in inputs_first(originals, _gradient_sources):
            if not targets.isdisjoint(_gradient_sources(node)):
                raise TraceError(
                    "this gradient would pass through a tensor computed outside the traced "
                    "function. Compute that tensor inside."
                )

    def inline(self, inner: Trace, inputs: Sequence[Tensor]) -> dict[LazyNode, LazyNode]:
        """Add the steps of a finished trace, and map its nodes to the new ones."""
        made = dict(zip(inner.inputs, map(self.use, inputs), strict=True))
        made.update((node, node) for node in inner.constants)
        self.constants |= inner.constants
        for node, step in inner.steps.items():
            assert node.op is not None
            attrs = dict(node.attrs)
            if node.op is OWN_GRADIENT:
                attrs["rule"] = _translated(attrs["rule"], made)
            sources = [wrap(made[source]) for source in step.inputs]
            with recording(step.recorded and is_recording()):
                made[node] = apply(node.op, sources, node.shape, node.dtype, **attrs)._node
            made[node].name = node.name
        return made

    def gradient_reach(self) -> dict[LazyNode, int]:
        """For each node, a bit set of the inputs that its gradient can reach."""
        reach = {node: (node.dtype in dtypes.INEXACT) << at for at, node in enumerate(self.inputs)}
        for node, step in self.steps.items():
            assert node.op is not None
            reach[node] = 0
            if step.recorded and node.op.gradient is not None and node.dtype in dtypes.INEXACT:
                for source in step.inputs:
                    reach[node] |= reach.get(source, 0)
        return reach


def _gradient_sources(node: LazyNode) -> tuple[LazyNode, ...]:
    return node.inputs if node.passes_gradient else ()


def _translated(rule: Callable[..., Any], made: Mapping[LazyNode, LazyNode]) -> Callable[..., Any]:
    """Wraps a gradient rule, so that the tensors it closes over map to their inlined nodes."""

    def inlined_rule(*tensors: Tensor) -> Any:
        trace = open_trace.get()
        if not isinstance(trace, Trace):
            _no_value()
        trace._translations.append(made)
        try:
            return rule(*tensors)
        finally:
            trace._translations.pop()

    return inlined_rule

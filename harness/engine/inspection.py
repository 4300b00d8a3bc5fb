"""The graph as a user sees it: named ops and tensors, which stay after evaluation."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable
from contextvars import Token
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal

from harness.engine import drawing
from harness.engine.graph import LazyNode, inputs_first
from harness.engine.graph_items import GraphOp, GraphTensor
from harness.engine.handle import GraphListener, Tensor, check_name, open_graph

if TYPE_CHECKING:
    from typing import Self  # Python 3.10, which `--python` may name, lacks it


class Hook:
    def __init__(self, function: Callable[[GraphOp], object], hooks: list[Hook]) -> None:
        self._function, self._hooks = function, hooks

    def remove(self) -> None:
        if self in self._hooks:
            self._hooks.remove(self)


class Graph:
    """Records the ops created inside `with`. Of nested graphs, only the innermost records.

    >>> a, b = Tensor([1.0], requires_grad=True).named("a"), Tensor([2])
    >>> with Graph() as graph:
    ...     c = a - b
    >>> print(graph)
    constant_0: int64[1] constant
    result_0: float32[1] = cast_0(constant_0, dtype=float32)
    a: float32[1] variable
    result_1: float32[1] = sub_0(a, result_0)
    """

    def __init__(self) -> None:
        self._ops: list[GraphOp] = []
        self._tensors: dict[LazyNode, GraphTensor] = {}
        self._names: set[str] = set()
        self._next_number: Counter[str] = Counter()
        self._hooks: list[Hook] = []
        self._checkpoints: list[tuple[str, str]] = []
        self._entries: list[Token[GraphListener | None]] = []

    def __enter__(self) -> Self:
        self._entries.append(open_graph.set(self))
        return self

    def __exit__(self, *error: object) -> None:
        open_graph.reset(self._entries.pop())

    @property
    def ops(self) -> list[GraphOp]:
        """Each op comes after those that make its inputs."""
        return list(self._ops)

    @property
    def tensors(self) -> list[GraphTensor]:
        return list(self._tensors.values())

    @property
    def variables(self) -> list[GraphTensor]:
        return [tensor for tensor in self._tensors.values() if tensor.kind == "variable"]

    @property
    def constants(self) -> list[GraphTensor]:
        return [tensor for tensor in self._tensors.values() if tensor.kind == "constant"]

    def find(self, tensor: Tensor | str) -> GraphTensor | None:
        """This graph's entry for a tensor, or for a tensor's name."""
        if isinstance(tensor, Tensor):
            return self._tensors.get(tensor._node)
        return next((entry for entry in self._tensors.values() if entry.name == tensor), None)

    def on_op(self, hook: Callable[[GraphOp], object]) -> Hook:
        """Call `hook(op)` for each op that this graph records, until `remove()` on the result."""
        if not callable(hook):
            raise TypeError(f"a hook is a function of one op, not {type(hook).__name__}")
        self._hooks.append(Hook(hook, self._hooks))
        return self._hooks[-1]

    def to_dot(self) -> str:
        return drawing.as_dot(self.tensors, self.ops)

    def checkpoint(self, name: str) -> None:
        """Keep a drawing of the graph as it is now, for `write_checkpoints`."""
        check_name(name)
        self._checkpoints.append((name, drawing.as_dot(self.tensors, self.ops, title=name)))

    def write_checkpoints(self, folder: str | os.PathLike[str], *names: str) -> list[Path]:
        """Write the checkpoints called `names`, or all of them, as `NUMBER-NAME.dot`."""
        known = list(dict.fromkeys(name for name, _ in self._checkpoints))
        for name in names:
            if name not in known:
                raise ValueError(f"no checkpoint is called {name!r}; this graph has {known}")
        return [
            drawing.write_dot(Path(folder), number, name, dot)
            for number, (name, dot) in enumerate(self._checkpoints)
            if name in names or not names
        ]

    def __str__(self) -> str:
        return drawing.as_text(self.tensors, self.ops)

    def __repr__(self) -> str:
        return f"<Graph of {len(self._ops)} ops and {len(self._tensors)} tensors>"

    def _record(self, node: LazyNode, inputs: tuple[LazyNode, ...]) -> None:
        assert node.op is not None
        sources = tuple(map(self._leaf_or_known, inputs))
        op_type = node.op.type
        name, output = self._numbered(op_type), self._enter(node, "result")
        op = GraphOp(name, op_type, sources, output, MappingProxyType(node.attrs))
        self._ops.append(op)
        if self._hooks:
            self._call_hooks(op)

    def _call_hooks(self, op: GraphOp) -> None:
        # A hook's own ops are not recorded: they would call the hook again, without end.
        token = open_graph.set(None)
        try:
            for hook in tuple(self._hooks):
                if hook in self._hooks:
                    hook._function(op)
        finally:
            open_graph.reset(token)

    def _leaf_or_known(self, node: LazyNode) -> GraphTensor:
        known = self._tensors.get(node)
        return known or self._enter(node, "variable" if node.tracked else "constant")

    def _enter(
        self, node: LazyNode, kind: Literal["variable", "constant", "result"]
    ) -> GraphTensor:
        name = self._numbered(kind) if node.name is None else self._unique(node.name)
        self._tensors[node] = GraphTensor(name, node.shape, node.dtype, kind, node)
        return self._tensors[node]

    def _rename(self, node: LazyNode, name: str) -> None:
        if tensor := self._tensors.get(node):
            self._names.remove(tensor.name)
            tensor.name = self._unique(name)

    def _unique(self, name: str) -> str:
        if name in self._names:
            return self._numbered(name, least=1)
        self._names.add(name)
        return name

    def _numbered(self, stem: str, least: int = 0) -> str:
        number = max(self._next_number[stem], least)
        while (name := f"{stem}_{number}") in self._names:
            number += 1
        self._next_number[stem] = number + 1
        self._names.add(name)
        return name


def graph_of(*tensors: Tensor, inputs: Tensor | Iterable[Tensor] = ()) -> Graph:
    """The graph behind `tensors`. It leaves out the ops that `inputs` were made by.

    A computed tensor that passes no gradient has let go of its history, and shows as a constant.

    >>> x = Tensor([1.0, 2.0], requires_grad=True)
    >>> y = x.exp()
    >>> [op.type for op in graph_of(y * y).ops]
    ['exp', 'mul']
    >>> [op.type for op in graph_of(y * y, inputs=[y]).ops]
    ['mul']
    """
    given = [inputs] if isinstance(inputs, Tensor) else list(inputs)
    for tensor in (*tensors, *given):
        if not isinstance(tensor, Tensor):
            raise TypeError(f"graph_of takes Tensors, one an argument, not {type(tensor).__name__}")
    earlier = set(inputs_first([tensor._node for tensor in given], _history))
    return graph_behind(
        [tensor._node for tensor in tensors], lambda node: () if node in earlier else _history(node)
    )


def _history(node: LazyNode) -> tuple[LazyNode, ...]:
    return node.inputs if node.owner is None else ()


def graph_behind(
    roots: list[LazyNode],
    sources: Callable[[LazyNode], tuple[LazyNode, ...]],
    leaves: Iterable[LazyNode] = (),
) -> Graph:
    graph = Graph()
    for node in leaves:
        graph._leaf_or_known(node)
    # The walk takes the last first; reversing keeps the order in which the code was written.
    for node in inputs_first(roots[::-1], lambda node: sources(node)[::-1]):
        if inputs := sources(node):
            graph._record(node, inputs)
        else:
            graph._leaf_or_known(node)
    return graph

"""The lazy graph: ops, nodes and an iterative walk."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from harness.engine.dtypes import Array, DType
from harness.engine.shapes import Shape

# Prefixes the name of a user's op, so that no executor mistakes a custom "add" for the engine's.
CUSTOM = "custom:"
_op_types: set[str] = set()


@dataclass(frozen=True, slots=True, eq=False)
class Op:
    """One kind of node.

    `forward(*arrays, **attrs)` computes with NumPy. `gradient(g, y, *inputs, **attrs)` builds
    tensors from the cotangent `g` and the output `y`: one for each input, or None. It may leave
    broadcasting to be undone by its caller. An op without a gradient rule stops gradients.
    Only a custom op has `jvp` and `vmap`, as `custom_op` describes them.
    """

    name: str
    forward: Callable[..., Any]
    gradient: Callable[..., Any] | None = None
    jvp: Callable[..., Any] | None = None
    vmap: Callable[..., Any] | None = None

    def __post_init__(self) -> None:
        _op_types.add(self.type)

    @property
    def type(self) -> str:
        """The name that graphs show."""
        return self.name.removeprefix(CUSTOM)


def op_types() -> frozenset[str]:
    """The types of all ops defined so far, to tell a misspelt type from one that a graph lacks."""
    return frozenset(_op_types)


class LazyNode:
    """A value in the graph. What it stands for never changes, so capturing it is always safe."""

    __slots__ = ("attrs", "dtype", "inputs", "name", "op", "owner", "shape", "tracked", "value")

    def __init__(
        self,
        op: Op | None,
        inputs: tuple[LazyNode, ...],
        attrs: Mapping[str, Any],
        shape: Shape,
        dtype: DType,
        tracked: bool = False,
        value: Array | None = None,
    ) -> None:
        self.op = op
        self.inputs = inputs
        self.attrs = attrs
        self.shape = shape
        self.dtype = dtype
        self.tracked = tracked
        self.value = value
        self.name: str | None = None
        # Set on leaves only: a weak reference to the tensor whose `.grad` collects.
        self.owner: Callable[[], Any] | None = None

    @property
    def passes_gradient(self) -> bool:
        return self.tracked and self.owner is None


def inputs_first(
    roots: Iterable[LazyNode], follow: Callable[[LazyNode], Iterable[LazyNode]]
) -> list[LazyNode]:
    """Every node reached from `roots` through `follow`, each after all that it leads to."""
    order: list[LazyNode] = []
    entered: set[LazyNode] = set()
    stack = [(root, False) for root in roots]
    while stack:
        node, finished = stack.pop()
        if finished:
            order.append(node)
        elif node not in entered:
            entered.add(node)
            stack.append((node, True))
            for source in follow(node):
                stack.append((source, False))
    return order

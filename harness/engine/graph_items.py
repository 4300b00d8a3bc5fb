"""The named tensors and ops that a `Graph` lists and draws."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from harness.engine.dtypes import DType
from harness.engine.graph import LazyNode
from harness.engine.handle import Tensor, wrap
from harness.engine.shapes import Shape


@dataclass(eq=False)
class GraphTensor:
    """A tensor of one graph. A leaf is a variable if it needs a gradient, else a constant."""

    name: str
    shape: Shape
    dtype: DType
    kind: Literal["variable", "constant", "result"]
    node: LazyNode = field(repr=False)

    @property
    def tensor(self) -> Tensor:
        return wrap(self.node)


@dataclass(frozen=True, eq=False)
class GraphOp:
    name: str
    type: str
    inputs: tuple[GraphTensor, ...]
    output: GraphTensor
    attrs: Mapping[str, Any]

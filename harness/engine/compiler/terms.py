"""The lowered graph. Each term is given, elementwise, moved, folded, or a library's work."""

import math
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from harness.engine.dtypes import Array, DType, Scalar
from harness.engine.graph import LazyNode
from harness.engine.shapes import Shape
from harness.engine.views import Movement, Remap, View

MOST_MOVEMENTS = 32  # followed from any one term, so that a long chain takes linear time

# "set" writes each position at most once.
Folding: TypeAlias = Literal["sum", "prod", "max", "min", "set"]


@dataclass(eq=False, slots=True)
class Term:
    shape: Shape
    dtype: DType
    sources: "tuple[Term, ...]"
    made_for: str = field(default="", init=False)  # the type of the graph's op

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@dataclass(eq=False, slots=True)
class Given(Term):
    value: Array | None  # contiguous; None for an input that comes with each run


@dataclass(eq=False, slots=True)
class Elementwise(Term):
    """An op applied to each element. All of its sources have the shape of its result."""

    op: str


@dataclass(eq=False, slots=True)
class Moved(Term):
    movement: Movement
    fill: Scalar = 0

    @property
    def is_masked(self) -> bool:
        return isinstance(self.movement, Remap) and bool(self.movement.mask)


@dataclass(eq=False, slots=True)
class Fold(Term):
    """Each element of the source goes into the place that `target` gives, on top of `start`."""

    how: Folding
    target: View
    start: Scalar


@dataclass(eq=False, slots=True)
class Opaque(Term):
    """An op that no loop over views expresses, such as a sort or a custom op."""

    node: LazyNode  # a copy without inputs, which keeps no graph alive


def number_in(term: Term) -> Array | None:
    """The constant that fills the whole term, or None if it has none at compile time."""
    while isinstance(term, Moved) and not term.is_masked:
        term = term.sources[0]
    return term.value if isinstance(term, Given) and not term.shape else None

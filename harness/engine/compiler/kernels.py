"""What the scheduler makes: kernels, with their loads, steps and stores."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.engine.compiler.terms import Fold, Given, Moved, Term
from harness.engine.dtypes import DType, Scalar
from harness.engine.graph import LazyNode
from harness.engine.handle import Tensor
from harness.engine.shapes import Shape
from harness.engine.views import Views, contiguous, positions


@dataclass(frozen=True, slots=True)
class Access:
    """A load from a buffer, or a store to one."""

    buffer: Term
    views: Views
    fill: Scalar = 0  # what a load gives where it is masked

    @property
    def dtype(self) -> DType:
        return self.buffer.dtype

    @property
    def size(self) -> int:
        """The elements that the buffer holds."""
        return self.buffer.size

    @property
    def reach(self) -> range:
        """From the first position in the buffer that it touches to the last."""
        places, inside = positions(self.views)
        places = places[inside]
        return range(places.min(), places.max() + 1) if places.size else range(0)


def whole(buffer: Term, shape: Shape | None = None) -> Access:
    return Access(buffer, contiguous(buffer.shape if shape is None else shape))


class KernelStep(NamedTuple):
    """One value of a kernel. The operand of a "load" or "number" is its place in that list."""

    op: str
    dtype: DType
    operands: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Kernel:
    shape: Shape
    loads: tuple[Access, ...]
    stores: tuple[Access, ...]
    ops: tuple[str, ...]  # the types of the graph's ops that it does the work of
    routine: str | None = None  # None for generated C
    tuned: bool = False
    numbers: tuple[Term, ...] = ()
    steps: tuple[KernelStep, ...] = ()
    results: tuple[int, ...] = ()  # the step that each store takes


@dataclass
class Schedule:
    """The kernels that compute some tensors, in the order in which they run."""

    kernels: list[Kernel]
    outputs: list[Access] = field(repr=False)
    term_of: Mapping[LazyNode, Term] = field(repr=False)

    def stored(self, tensor: Tensor) -> bool:
        """Whether its elements lie in memory, as opposed to being fused away."""
        term = self.term_of.get(tensor._node)
        if term is None:
            raise ValueError("the scheduled tensors do not depend on this one")
        written = {store.buffer for kernel in self.kernels for store in kernel.stores}
        while isinstance(term, Moved) and term not in written and term.size == term.sources[0].size:
            term = term.sources[0]
        return term in written or isinstance(term, Given)

    def __str__(self) -> str:
        names: dict[Term, str] = {}

        def line(verb: str, access: Access) -> str:
            name = names.setdefault(access.buffer, f"b{len(names)}")
            views = " then ".join(map(str, access.views))
            masked = verb == "load" and any(view.mask for view in access.views)
            fill = f", else {access.fill}" if masked else ""
            return f"  {verb:5} {name}: {access.dtype}[{access.size}] by {views}{fill}"

        lines = []
        for number, kernel in enumerate(self.kernels):
            how = f"BLAS {kernel.routine}" if kernel.tuned else kernel.routine or "C"
            extent = f"{kernel.shape}, {math.prod(kernel.shape):,} points"
            lines.append(f"kernel {number} ({how}) over {extent}: {' '.join(kernel.ops) or 'copy'}")
            lines += [line("load", load) for load in kernel.loads]
            for store in kernel.stores:
                verb = store.buffer.how if isinstance(store.buffer, Fold) else "store"
                lines.append(line(verb, store))
        return "\n".join(lines) or "no kernels"


def store_of(root: Term) -> Access:
    return Access(root, (root.target,)) if isinstance(root, Fold) else whole(root)

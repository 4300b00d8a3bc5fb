"""Decides which terms are written to memory, and which of those share a kernel."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from harness.engine.compiler.fusion import Movements, fused, with_movement_of
from harness.engine.compiler.kernels import Access, Kernel, Schedule, whole
from harness.engine.compiler.lowering import lowered
from harness.engine.compiler.operations import cost
from harness.engine.compiler.recognition import contraction
from harness.engine.compiler.terms import (
    MOST_MOVEMENTS,
    Elementwise,
    Fold,
    Given,
    Moved,
    Opaque,
    Term,
    number_in,
)
from harness.engine.graph import LazyNode
from harness.engine.shapes import Shape
from harness.engine.views import Reshape, viewed

_MOST_OPS = 64  # in a kernel: compile time grows faster than its length
_EXPENSIVE = 16  # in additions; a term's cost is capped at this
_LAUNCH_COST = 50_000  # the additions that starting one more kernel costs

# A stored term, and the movements between another term and that one's loops.
Use: TypeAlias = tuple[Term, Movements]


def scheduled(
    roots: Sequence[LazyNode],
    inputs: Collection[LazyNode] = (),
    fuse: bool = True,
    tune: bool = True,
) -> Schedule:
    terms, term_of = lowered(roots, inputs)
    outputs = [_output(term_of[root]) for root in roots]
    wanted = {output.buffer for output in outputs}
    demand = _Demand(terms, wanted, fuse, tune)
    groups = _grouped(demand, fuse)
    group_of = {member: group for group in groups for member in group.members}
    for root, reads in demand.reads.items():
        wanted.update(term for term, _ in reads if group_of.get(term) is not group_of[root])
    kernels = [
        demand.ready.get(group.members[0])
        or fused(group.members, group.shape, demand.stored, wanted)
        for group in groups
    ]
    return Schedule(kernels, outputs, term_of)


def _output(root: Term) -> Access:
    """A result that only rearranges another is a view of it, and costs no kernel."""
    term, movements = root, Movements()
    while isinstance(term, Moved) and len(movements) < MOST_MOVEMENTS:
        movements, term = (term.movement, *movements), term.sources[0]
    views = viewed(term.shape, movements)
    computes_too_much = isinstance(term, Elementwise | Moved) and term.size > root.size
    if len(views) > 1 or views[0].mask or computes_too_much or not root.size:
        return whole(root)
    return Access(term, views)


def _contiguous(term: Term) -> Access:
    shape = term.shape
    while isinstance(term, Moved) and isinstance(term.movement, Reshape):
        term = term.sources[0]
    return whole(term, shape)


def _loop_shape(root: Term) -> Shape:
    return root.target.shape if isinstance(root, Fold) else root.shape


class _Demand:
    """Walks from the results back. A term is computed inside its user unless that wastes work."""

    def __init__(self, terms: list[Term], wanted: set[Term], fuse: bool, tune: bool) -> None:
        self.stored = set(wanted)
        self.reads: dict[Term, list[Use]] = {}  # for each stored term, last first, what it loads
        self.ops: dict[Term, int] = defaultdict(int)
        self.ready: dict[Term, Kernel] = {}
        self._fuse, self._tune = fuse, tune
        self._costs = _costs(terms)
        self._uses: dict[Term, dict[Use, None]] = defaultdict(dict)
        for term in reversed(terms):
            uses = self._uses.pop(term, {})
            if uses or term in self.stored:
                self._visit(term, uses)

    def _visit(self, term: Term, uses: Collection[Use]) -> None:
        if term in self.stored or self._is_better_stored(term, uses):
            self.stored.add(term)
            for root, movements in uses:
                self.reads[root].append((term, movements))
            if isinstance(term, Given):
                return
            self.reads[term], uses = [], [(term, ())]
            if kernel := self._ready_made(term):
                self.ready[term] = kernel
                self.stored.update(load.buffer for load in kernel.loads)
                self.reads[term] = [(load.buffer, ()) for load in kernel.loads]
                return
        for root, movements in uses:
            self.ops[root] += isinstance(term, Elementwise) or (
                isinstance(term, Moved) and term.is_masked
            )
            movements = with_movement_of(term, movements) if isinstance(term, Moved) else movements
            for source in term.sources:
                self._uses[source][root, movements] = None

    def _ready_made(self, term: Term) -> Kernel | None:
        if isinstance(term, Opaque):
            loads = tuple(map(_contiguous, term.sources))
            return Kernel(term.shape, loads, (whole(term),), (term.made_for,), term.made_for)
        return contraction(term) if self._tune and isinstance(term, Fold) else None

    def _is_better_stored(self, term: Term, uses: Collection[Use]) -> bool:
        if isinstance(term, Moved):
            if not self._fuse:
                return number_in(term) is None and not isinstance(term.movement, Reshape)
            return any(len(movements) >= MOST_MOVEMENTS for _, movements in uses)
        if not isinstance(term, Elementwise) or not self._fuse:
            return True
        widens = term.op == "cast" and term.dtype.itemsize > term.sources[0].dtype.itemsize
        # Writing a byte and reading it back takes about as long as two additions.
        if len(uses) > 1 and self._costs[term] >= 2 * term.dtype.itemsize and not widens:
            return True
        return any(
            self.ops[root] >= _MOST_OPS
            or (math.prod(_loop_shape(root)) - term.size) * self._costs[term] > _LAUNCH_COST
            for root, _ in uses
        )


def _costs(terms: list[Term]) -> dict[Term, int]:
    """Each term's cost per element, from the nearest stored terms on, capped at `_EXPENSIVE`."""
    costs: dict[Term, int] = {}
    behind: dict[Term, dict[Term, int]] = {}  # the steps that a cheap term takes
    for term in terms:
        steps: dict[Term, int] = {term: cost(term.op)} if isinstance(term, Elementwise) else {}
        for source in term.sources if isinstance(term, Elementwise | Moved) else ():
            steps |= behind[source]
        costs[term] = min(sum(steps.values()), _EXPENSIVE)
        behind[term] = steps if costs[term] < _EXPENSIVE else {term: _EXPENSIVE}
    return costs


@dataclass(eq=False)
class _Group:
    """Stored terms that one kernel computes. Groups on one level do not depend on each other."""

    level: int
    shape: Shape
    is_open: bool
    ops: int = 0
    members: list[Term] = field(default_factory=list)


def _grouped(demand: _Demand, fuse: bool) -> list[_Group]:
    group_of: dict[Term, _Group] = {}
    first_reader: dict[tuple[Term, int], Term] = {}  # of a buffer in its own shape, on a level
    for root, reads in reversed(demand.reads.items()):
        shape, is_open = _loop_shape(root), fuse and root not in demand.ready
        level = max((group_of[term].level for term, _ in reads if term in group_of), default=0)
        latest = [
            read for read in reads if read[0] in group_of and group_of[read[0]].level == level
        ]
        joined = dict.fromkeys(group_of[term] for term, _ in latest)
        ops = demand.ops[root] + 1
        if latest and not (
            is_open
            and all(not movements and not isinstance(term, Fold) for term, movements in latest)
            and all(group.is_open for group in joined)
            and ops + sum(group.ops for group in joined) <= _MOST_OPS
        ):
            level, joined = level + 1, {}
        for term, movements in reads if is_open else ():
            if not movements and term.shape:
                sibling = group_of.get(first_reader.setdefault((term, level), root))
                if sibling and ops + sum(other.ops for other in {sibling, *joined}) <= _MOST_OPS:
                    joined[sibling] = None
        members = [*(member for group in joined for member in group.members), root]
        group = _Group(level, shape, is_open, ops + sum(other.ops for other in joined), members)
        group_of.update(dict.fromkeys(members, group))
    return sorted(dict.fromkeys(group_of.values()), key=lambda group: group.level)

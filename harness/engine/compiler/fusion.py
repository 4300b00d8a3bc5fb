"""Writes out one kernel: the views are pushed down to the loads, and the rest become steps."""

from collections.abc import Collection, Hashable, Sequence
from typing import TypeAlias

import numpy as np

from harness.engine import dtypes
from harness.engine.compiler.kernels import Access, Kernel, KernelStep, store_of
from harness.engine.compiler.terms import Elementwise, Fold, Given, Moved, Term
from harness.engine.dtypes import DType, Scalar
from harness.engine.shapes import Shape
from harness.engine.views import Movement, View, contiguous, moved, viewed

Movements: TypeAlias = tuple[Movement, ...]  # the first is applied first

_TRUE = Given((), dtypes.bool_, (), np.asarray(True))


def with_movement_of(term: Moved, movements: Movements) -> Movements:
    """The term's own movement followed by `movements`, or none if together they do nothing."""
    shape, movements = term.sources[0].shape, (term.movement, *movements)
    if movements[-1].shape == shape and viewed(shape, movements) == contiguous(shape):
        return ()
    return movements


def fused(
    members: Sequence[Term], shape: Shape, stored: Collection[Term], written: Collection[Term]
) -> Kernel:
    body = _Body(stored)
    results = {member: body.add_member(member) for member in members}
    kept = [member for member in members if member in written]
    return Kernel(
        shape,
        tuple(body.loads),
        tuple(map(store_of, kept)),
        tuple(body.ops),
        numbers=tuple(body.numbers),
        steps=tuple(body.steps),
        results=tuple(results[member] for member in kept),
    )


class _Body:
    def __init__(self, stored: Collection[Term]) -> None:
        self.loads: list[Access] = []
        self.numbers: list[Term] = []
        self.steps: list[KernelStep] = []
        self.ops: dict[str, None] = {}
        self._stored = stored
        self._known: dict[Hashable, int] = {}

    def add_member(self, member: Term) -> int:
        if isinstance(member, Fold):
            value = self._value(member.sources[0], ())
        else:
            value = self._known[member, ()] = self._value(member, (), member)
        self.ops[member.made_for] = None
        return value

    def _step(self, op: str, dtype: DType, *operands: int) -> int:
        self.steps.append(KernelStep(op, dtype, operands))
        return len(self.steps) - 1

    def _value(self, term: Term, movements: Movements, member: Term | None = None) -> int:
        """The step that computes `term`. The scheduler's limit on ops bounds the recursion."""
        masks: list[tuple[Moved, Movements]] = []
        while isinstance(term, Moved) and (term is member or term not in self._stored):
            if term.is_masked:
                masks.append((term, (term.movement, *movements)))
            movements, term = with_movement_of(term, movements), term.sources[0]
        if (term, movements) in self._known:
            value = self._known[term, movements]
        elif term is member or term not in self._stored:
            assert isinstance(term, Elementwise)
            operands = [self._value(source, movements) for source in term.sources]
            value = self._known[term, movements] = self._step(term.op, term.dtype, *operands)
            self.ops[term.made_for] = None
        elif masks:
            # If all masks fill with one value, the load applies it and no `where` is needed.
            fill = masks[-1][0].fill
            if all(repr(mask.fill) == repr(fill) for mask, _ in masks):
                masks = []
            value = self._load(term, viewed(term.shape, movements), fill)
        elif not term.shape:
            value = self._number(term)
        else:
            value = self._load(term, viewed(term.shape, movements), 0)
        for mask, outer in reversed(masks):
            value = self._masked(value, mask, outer)
        return value

    def _masked(self, value: int, mask: Moved, movements: Movements) -> int:
        shape = mask.sources[0].shape
        views: tuple[View, ...] = (View(shape, (0,) * len(shape)),)
        for movement in movements:
            views = moved(views, movement)
        with np.errstate(all="ignore"):
            fill = self._number(Given((), mask.dtype, (), np.full((), mask.fill, mask.dtype)))
        return self._step("where", mask.dtype, self._load(_TRUE, views, False), value, fill)

    def _load(self, buffer: Term, views: tuple[View, ...], fill: Scalar) -> int:
        key = (buffer, views, repr(fill))
        if key not in self._known:
            self._known[key] = self._step("load", buffer.dtype, len(self.loads))
            self.loads.append(Access(buffer, views, fill))
        return self._known[key]

    def _number(self, buffer: Term) -> int:
        if buffer not in self._known:
            self._known[buffer] = self._step("number", buffer.dtype, len(self.numbers))
            self.numbers.append(buffer)
        return self._known[buffer]

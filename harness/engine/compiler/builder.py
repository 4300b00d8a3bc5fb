"""Builds terms, and reuses an existing term that is equal (common subexpression elimination)."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

import numpy as np

from harness.engine.compiler.terms import Elementwise, Fold, Folding, Given, Moved, Term
from harness.engine.dtypes import Array, DType, Scalar
from harness.engine.shapes import Shape, with_size
from harness.engine.views import Affine, Movement, Remap, Reshape, remap, viewed


def axis(position: int, rank: int, stride: int = 1, offset: int = 0) -> Affine:
    return offset, with_size((0,) * rank, position, stride)


@lru_cache(4096)
def broadcasting(source: Shape, shape: Shape) -> Remap:
    added, rank = len(shape) - len(source), len(shape)
    return remap(source, shape, [axis(added + a, rank, n != 1) for a, n in enumerate(source)])


@lru_cache(4096)
def permutation(source: Shape, axes: Shape) -> Remap:
    shape = tuple(source[old] for old in axes)
    return remap(source, shape, [axis(axes.index(old), len(axes)) for old in range(len(axes))])


class Builder:
    def __init__(self) -> None:
        self.terms: list[Term] = []  # each after its sources
        self.current_op = ""
        self._made: dict[Hashable, Term] = {}

    def add(self, term: Term, key: Hashable = None) -> Term:
        if key is not None:
            if key in self._made:
                return self._made[key]
            self._made[key] = term
        term.made_for = self.current_op
        self.terms.append(term)
        return term

    def given(self, value: Array) -> Term:
        if not value.ndim:
            return self.add(Given((), value.dtype, (), value), (value.dtype, value.tobytes()))
        if not value.flags.c_contiguous:
            # An earlier result may be a transposed view: read it in its own order, without a copy.
            order = sorted(range(value.ndim), key=lambda dim: -value.strides[dim])
            stored = self.given(np.ascontiguousarray(value.transpose(order)))
            return self.move(stored, permutation(stored.shape, tuple(np.argsort(order).tolist())))
        return self.add(Given(value.shape, value.dtype, (), value), id(value))

    def number(self, value: Scalar, like: Term) -> Term:
        return self.expand(self.given(np.asarray(value, like.dtype)), like.shape)

    def apply(self, op: str, *sources: Term, dtype: DType | None = None) -> Term:
        last = sources[-1]
        dtype = last.dtype if dtype is None else dtype
        return self.add(Elementwise(last.shape, dtype, sources, op), (op, dtype, *sources))

    def cast(self, source: Term, dtype: DType) -> Term:
        return source if source.dtype == dtype else self.apply("cast", source, dtype=dtype)

    def move(self, source: Term, movement: Movement, fill: Scalar = 0) -> Term:
        moved = Moved(movement.shape, source.dtype, (source,), movement, fill)
        return self.add(moved, (source, movement, repr(fill)))

    def reshape(self, source: Term, shape: Shape) -> Term:
        return source if source.shape == shape else self.move(source, Reshape(shape))

    def expand(self, source: Term, shape: Shape) -> Term:
        if source.shape == shape:
            return source
        return self.move(source, broadcasting(source.shape, shape))

    def read(
        self, source: Term, shape: Shape, coordinates: Iterable[Affine], fill: Scalar = 0
    ) -> Term:
        return self.move(source, remap(source.shape, shape, coordinates), fill)

    def fold(
        self, how: Folding, source: Term, shape: Shape, places: Iterable[Affine], start: Scalar = 0
    ) -> Term:
        (target,) = viewed(shape, [remap(shape, source.shape, places)])
        folded = Fold(shape, source.dtype, (source,), how, target, start)
        return self.add(folded, (how, source, shape, target, repr(start)))

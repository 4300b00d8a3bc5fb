"""Lays out a recognised contraction as calls of BLAS's matrix multiplication."""

import math
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from harness.engine.compiler.encoding import KernelOperand
from harness.engine.compiler.recognition import classified, has_overlap
from harness.engine.dtypes import Array
from harness.engine.views import View, coalesced, span

_LEAST_SIDE = 16  # below this, packing is quicker than more and smaller products
_MOST_PACKED = 1 << 18  # elements, so that what is packed is still cached when it is used
_WORK_PER_THREAD = 1 << 20  # multiplications


class Layout(NamedTuple):
    code: Array  # what `run_products` reads
    swaps: bool  # whether the second load is BLAS's first operand
    threads: int


class _Matrix(NamedTuple):
    is_packed: bool
    inner: list[int]  # the axes that run along memory
    outer: list[int]
    leading: int


@lru_cache(4096)
def laid_out(
    a: KernelOperand, b: KernelOperand, result: KernelOperand, most_threads: int
) -> Layout:
    (x,), (y,), (z,) = a.views, b.views, result.views
    shape, axes = z.shape, classified(x, y, z)

    size = partial(_size, z)
    looped = list(axes.batch)
    rows = _side(axes.rows, (z, x), looped)
    columns = _side(axes.columns, (z, y), looped)
    shared = _side(axes.shared, (x, y), looped)
    for view, *sides in ((x, rows, shared), (y, shared, columns), (z, rows, columns)):
        while _matrix(view, *sides).is_packed and size(sides[0] + sides[1]) > _MOST_PACKED:
            longer = max(sides, key=size)
            if size(longer[1:]) < _LEAST_SIDE:
                break
            looped.append(longer.pop(0))
    written = _matrix(z, rows, columns)
    swaps = written.inner is columns
    if swaps:
        a, b, x, y, rows, columns = b, a, y, x, columns, rows
    first, second = _matrix(x, rows, shared), _matrix(y, shared, columns)

    count = size(looped)
    threads = max(min(most_threads, math.prod(shape) // _WORK_PER_THREAD), 1)
    cuts_rows = not first.is_packed and (second.is_packed or size(rows) > size(columns))
    parts = 1
    if count < threads and not written.is_packed and (cuts_rows or not second.is_packed):
        parts = min(threads // count, size(rows if cuts_rows else columns))
    collides = _collides(z, looped, rows + columns)
    adds = collides or written.is_packed or count * size(rows + columns) != result.size
    code = [len(looped), count, size(rows), size(columns), size(shared), parts, cuts_rows]
    code += [adds, collides]
    for operand, matrix, plain in ((a, first, rows), (b, second, shared), (result, written, rows)):
        view = operand.views[0].along([*looped, *matrix.outer, *matrix.inner])
        (view,) = coalesced([view], len(looped))
        inside = list(range(len(looped), len(view.shape)))
        view = view.along([*range(len(looped)), *[None] * (2 - len(inside)), *inside])
        code += [matrix.is_packed, matrix.inner is not plain, matrix.leading]
        code += [size(matrix.inner + matrix.outer), *operand.encoded(view)]
    return Layout(np.array(code, np.int64), swaps, min(threads, count * parts))


def _side(axes: tuple[int, ...], views: tuple[View, View], looped: list[int]) -> list[int]:
    """The axes of one side of the matrices. Those that would force a copy move to `looped`."""
    plain = [view for view in views if not view.mask and not has_overlap(view)]
    guide = max(plain or views, key=lambda view: sum(bool(view.strides[axis]) for axis in axes))
    side = sorted(axes, key=lambda axis: -abs(guide.strides[axis]))
    for cut in range(len(side)):
        if cut and _size(guide, side[cut:]) < _LEAST_SIDE:
            break
        if all(_stride(view, side[cut:]) is not None for view in plain):
            looped += side[:cut]
            return side[cut:]
    return side


def _size(view: View, axes: list[int]) -> int:
    return math.prod(view.shape[axis] for axis in axes)


def _stride(view: View, axes: list[int]) -> int | None:
    """The stride of these axes merged into one, or None if they cannot be merged."""
    chained = all(view.strides[a] == view.strides[b] * view.shape[b] for a, b in pairwise(axes))
    return view.strides[axes[-1]] if chained else None


def _matrix(view: View, first: list[int], second: list[int]) -> _Matrix:
    size = partial(_size, view)
    orders = ((first, second), (second, first))
    for inner, outer in orders if not view.mask else ():
        leading = _stride(view, outer)
        if _stride(view, inner) == 1 and leading is not None and leading >= size(inner):
            return _Matrix(False, inner, outer, leading)

    def ease_of_copying(order: tuple[list[int], list[int]]) -> tuple[int, ...]:
        last = order[0][-1]
        return min(view.shape[last], 8), -abs(view.strides[last]), view.shape[last]

    inner, outer = max(orders, key=ease_of_copying)
    return _Matrix(True, inner, outer, size(inner))


def _collides(view: View, looped: list[int], inside: list[int]) -> bool:
    """Whether two products may write to one place."""
    if not all(view.strides[axis] for axis in looped):
        return True
    if not has_overlap(view):
        return False
    part = view.along(inside)
    least, greatest = span(0, part.strides, part.shape)
    whole = view.along(looped)
    return has_overlap(View((*whole.shape, greatest - least + 1), (*whole.strides, 1)))

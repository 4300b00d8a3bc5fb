"""Lays out a generated kernel's loops: the order of the axes, the tile, and the threads."""

import math
from functools import lru_cache

import numpy as np

from harness.engine.compiler.encoding import KernelOperand
from harness.engine.dtypes import Array
from harness.engine.views import Reshape, View, coalesced, moved

_BLOCK = 512  # as in kernel.h
_WORK_PER_THREAD = 100_000  # additions


@lru_cache(1 << 14)
def laid_out(operands: tuple[KernelOperand, ...]) -> Array:
    """The tile and the operands, as the integers that `run_loops` reads in C."""
    operands = _in_fewest_views(operands)
    tops = coalesced([operand.views[-1] for operand in operands])
    order, transposes = _axis_order(tops)
    tops = [top.along([None] * (2 - len(order)) + order) for top in tops]
    *_, rows, columns = (max(size, 1) for size in tops[0].shape)
    # A transposition goes in squarish tiles, so that each cache line is used up once it is read.
    columns = min(columns, 32 if transposes and rows >= 16 else _BLOCK)
    code = [len(operands), min(rows, _BLOCK // columns), columns]
    for operand, top in zip(operands, tops, strict=True):
        code += operand.encoded(top)
    return np.array(code, np.int64)


def useful_threads(operands: tuple[KernelOperand, ...], cost: int) -> int:
    points = math.prod(operands[0].views[-1].shape)
    threads = points * (cost + len(operands)) // _WORK_PER_THREAD
    # Each thread folds into a copy of the result, which must stay small beside its work.
    copies = sum(operand.size for operand in operands if operand.accumulates)
    return max(min(threads, points // (2 * copies + 1)), 1)


def _in_fewest_views(operands: tuple[KernelOperand, ...]) -> tuple[KernelOperand, ...]:
    """Reshapes the loops if each operand then has one view: two cost a division per element."""
    points = math.prod(operands[0].views[-1].shape)
    for shape in [operand.views[-2].shape for operand in operands if len(operand.views) > 1]:
        if math.prod(shape) == points:
            other = tuple(
                operand._replace(views=moved(operand.views, Reshape(shape))) for operand in operands
            )
            if all(len(operand.views) == 1 for operand in other):
                return other
    return operands


def _axis_order(views: list[View]) -> tuple[list[int | None], bool]:
    """The loop order, whose last two axes form the tile, and whether an operand is transposed."""
    shape = views[0].shape
    axes = list(range(len(shape)))[::-1]  # on a tie, the later axis is chosen
    if len(axes) < 2:
        return [*axes], False

    def strided(axis: int) -> list[View]:
        return [view for view in views if view.strides[axis] not in (0, 1)]

    # An element of a strided operand costs about a quarter of what starting a row does.
    inner = min(axes, key=lambda axis: len(strided(axis)) + 4 * len(views) / max(shape[axis], 1))
    axes.remove(inner)
    across = [axis for axis in axes if any(view.strides[axis] == 1 for view in strided(inner))]
    second = (across or axes)[0]
    if shape[second] * shape[inner] < 64:
        second = max(axes, key=shape.__getitem__)
    axes.remove(second)
    return [*axes[::-1], second, inner], second in across

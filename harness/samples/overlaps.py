"""Operands that are different tensors over one buffer. Needs only numpy.

Each operand keeps its own array and its own gradient. The arrays agree wherever they overlap, so
the truth is that of a plain call, and only the subject's tensors really share their memory.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from harness.core.dtypes import Array
from harness.core.sample import Domain, Leaf, Operand, Shape
from harness.samples.constraints import is_constrained

# For two operands of shape [2, 2], the places of their elements in the buffer:
OVERLAPS = (
    "overlapping:dense",  # 0 1 2 3 and 0 1 2 3, as x and x.detach(), or x and x[:1]
    "overlapping:strided",  # 0 1 2 3 and 0 2 1 3, as x and x.T
    "overlapping:shifted",  # 0 1 2 3 and 1 2 3 4, as x[:-1] and x[1:]
    "overlapping:packed",  # 0 1 4 5 and 2 3 6 7, as q and k from one projection
)
_DENSE, _STRIDED, _SHIFTED, _PACKED = OVERLAPS


class Window(NamedTuple):
    """An operand as `buffer[span].reshape(shape).permute(axes)[..., columns]`."""

    span: slice
    shape: Shape
    axes: tuple[int, ...] | None = None
    columns: slice | None = None

    @property
    def calls(self) -> list[tuple[str, Any]]:
        """The view ops that make the operand, each with its argument."""
        calls: list[tuple[str, Any]] = [("getitem", self.span), ("reshape", self.shape)]
        calls += [("permute", self.axes)] if self.axes else []
        return calls + ([("getitem", (..., self.columns))] if self.columns else [])

    def of(self, buffer: Array) -> Array:
        view = buffer[self.span].reshape(self.shape).transpose(self.axes or range(len(self.shape)))
        return view[..., self.columns] if self.columns else view


def windows_of(operands: Sequence[Operand], use: str) -> dict[int, Window]:
    """By the operands' positions. Empty unless two or more can share a buffer in this way."""
    able = {at: operand for at, operand in enumerate(operands) if _can_overlap(operand, use)}
    groups = (_joining(at, able, use) for at in able)
    shapes = {at: operands[at].shape for at in max(groups, key=len, default=[])}
    if len(shapes) < 2:
        return {}
    if use == _PACKED:
        return _packed(shapes)
    if use == _STRIDED and all(math.prod(shape) == 1 for shape in list(shapes.values())[1:]):
        return {}  # a single element has no strides to differ in
    return {at: _window(shape, number, use) for number, (at, shape) in enumerate(shapes.items())}


def buffer_of(leaves: Sequence[Leaf], windows: dict[int, Window]) -> Array:
    """Where windows overlap, the values are those of the first."""
    size = max(window.span.stop for window in windows.values())
    buffer = np.zeros(size, leaves[next(iter(windows))].stored.dtype)
    for at, window in reversed(windows.items()):
        window.of(buffer)[...] = leaves[at].stored
    return buffer


def overlaid(leaves: Sequence[Leaf], use: str) -> list[Leaf]:
    """The leaves, with the values that they hold once they share a buffer."""
    shared = list(leaves)
    if windows := windows_of([leaf.operand for leaf in leaves], use):
        buffer = buffer_of(leaves, windows)
        for at, window in windows.items():
            shared[at] = leaves[at]._replace(stored=window.of(buffer).copy())
    return shared


def _can_overlap(operand: Operand, use: str) -> bool:
    if not operand.is_data or operand.scalar or operand.layout or 0 in operand.shape:
        return False
    if use in (_STRIDED, _PACKED) and operand.domain.unsafe_layouts:
        return False
    return use != _PACKED or len(operand.shape) > 1  # with one axis it would only be an offset


def _joining(first: int, operands: dict[int, Operand], use: str) -> list[int]:
    """The first operand, and those that can share a buffer with it and with each other."""
    group = [first]
    for at, operand in operands.items():
        if at != first and all(_can_follow(operand, operands[other], use) for other in group):
            group.append(at)
    return group


def _can_follow(later: Operand, earlier: Operand, use: str) -> bool:
    if later.dtype != earlier.dtype:
        return False
    if use == _PACKED:
        return later.shape[:-1] == earlier.shape[:-1]
    return later.values == earlier.values and _takes_values_of(later.domain, earlier.domain)


def _takes_values_of(domain: Domain, other: Domain) -> bool:
    """Whether the ordinary values of the other domain are valid in this one."""
    if is_constrained(domain):
        return False
    if (domain.is_divisor and not other.is_divisor) or other.scale > domain.scale:
        return False
    if domain.limits is None:
        return True
    if other.limits is None or (domain.is_confined and not other.is_confined):
        return False
    return domain.limits[0] <= other.limits[0] and other.limits[1] <= domain.limits[1]


def _window(shape: Shape, number: int, use: str) -> Window:
    size = math.prod(shape)
    if use != _STRIDED or not number:
        start = number if use == _SHIFTED else 0
        return Window(slice(start, start + size), shape)
    long_axes = [axis for axis, length in enumerate(shape) if length > 1]
    if number > 1 or len(long_axes) < 2:
        step = number + 1  # each has a step of its own, so that no two hold the same values
        return Window(slice(0, (size - 1) * step + 1, step), shape)
    axes, (rows, columns) = list(range(len(shape))), long_axes[-2:]
    axes[rows], axes[columns] = columns, rows
    return Window(slice(0, size), tuple(shape[axis] for axis in axes), tuple(axes))


def _packed(shapes: dict[int, Shape]) -> dict[int, Window]:
    whole = (*next(iter(shapes.values()))[:-1], sum(shape[-1] for shape in shapes.values()))
    windows, start = {}, 0
    for at, shape in shapes.items():
        columns = slice(start, start + shape[-1])
        windows[at], start = Window(slice(0, math.prod(whole)), whole, None, columns), columns.stop
    return windows

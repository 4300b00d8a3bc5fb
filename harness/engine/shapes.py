"""Checks and arithmetic on shapes and axes."""

import operator
from collections.abc import Sequence
from typing import TypeAlias

from harness.engine.errors import AxisError, DTypeError, ShapeError

Shape: TypeAlias = tuple[int, ...]
Ints: TypeAlias = int | Sequence[int]


def as_ints(value: Ints) -> Shape:
    try:
        if isinstance(value, tuple | list | range):
            return tuple(map(operator.index, value))
        return (operator.index(value),)  # type: ignore[arg-type]
    except TypeError:
        raise DTypeError(f"sizes and dims must be ints, got {value!r:.200}") from None


def axis_of(dim: int, rank: int) -> int:
    """`dim` counted from the front. As in torch, a 0-d tensor answers to 0 and -1."""
    span = max(rank, 1)
    if not -span <= dim < span:
        raise AxisError(
            f"dim {dim} is out of range for a {rank}-d tensor; use {-span} to {span - 1}"
        )
    return dim % span


def axes_of(dim: Ints, rank: int) -> Shape:
    axes = tuple(axis_of(axis, rank) for axis in as_ints(dim))
    if len(set(axes)) != len(axes):
        raise AxisError(f"dim {dim} names an axis twice")
    return axes if rank else ()


def reduced_axes(dim: Ints | None, rank: int) -> Shape:
    """The axes that a reduction covers: all of them for None or an empty list."""
    if dim is None or not as_ints(dim):
        return tuple(range(rank))
    return tuple(sorted(axes_of(dim, rank)))


def with_size(shape: Shape, axis: int, size: int) -> Shape:
    return (*shape[:axis], size, *shape[axis + 1 :])


def broadcast_shapes(name: str, *shapes: Shape) -> Shape:
    result = shapes[0]
    for shape in shapes[1:]:
        if shape == result or not shape:
            continue
        rank = max(len(shape), len(result))
        padded = [(1,) * (rank - len(sizes)) + sizes for sizes in (result, shape)]
        pairs = list(zip(*padded, strict=True))
        if any(a != b and 1 not in (a, b) for a, b in pairs):
            raise ShapeError(f"{name}: shapes {' and '.join(map(str, shapes))} do not broadcast")
        result = tuple(b if a == 1 else a for a, b in pairs)
    return result


def require_rank(name: str, shape: Shape, *ranks: int) -> None:
    if len(shape) not in ranks:
        wanted = " or ".join(f"{rank}-d" for rank in ranks)
        raise ShapeError(f"{name} takes a {wanted} tensor, got shape {shape}")


def require_shape(name: str, shape: Shape, wanted: Shape) -> None:
    if shape != wanted:
        raise ShapeError(f"{name} must have shape {wanted}, got {shape}")


def require_choice(name: str, value: object, *choices: object) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}; got {value!r}")


def per_axis(name: str, value: Ints, rank: int, least: int) -> Shape:
    """A window parameter given once or once an axis, as one value an axis."""
    values = as_ints(value)
    if len(values) == 1:
        values *= rank
    if len(values) != rank:
        raise ShapeError(f"{name} takes one value or {rank}, got {value}")
    if min(values) < least:
        raise ValueError(f"{name} must be at least {least}, got {value}")
    return values

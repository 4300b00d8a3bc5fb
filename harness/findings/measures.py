"""The numbers of a call that a condition can set a bound on, by the words that name them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from harness.core.sample import Sample, Shape
from harness.core.target import Target

AXES = ("dim", "dims")
_MOST_AXES = 5


class Measure(NamedTuple):
    value: float
    rank: float  # as a trait's
    is_divisor: bool = False  # of several sizes, so that only "a multiple of" can be said of it


def measures_of(target: Target, sample: Sample) -> dict[str, Measure]:
    shapes = {operand.name: operand.shape for operand in sample.operands if not operand.scalar}
    found = {text: size for name in shapes for text, size in _of_shape(name, shapes[name])}
    every = [operand.shape for operand in sample.operands if not operand.scalar]
    # Of one input these say the same as its own measures, which have the lower rank.
    sizes, last_two = ([size for shape in every for size in shape[at:]] for at in (0, -2))
    found["the longest axis of any input"] = Measure(max(sizes, default=1), 2.5)
    found["the largest numel() of any input"] = Measure(max(map(math.prod, every), default=1), 2.45)
    found["every axis of every input"] = Measure(math.gcd(*sizes), 2.41, True)
    found["each of the last two axes of every input"] = Measure(math.gcd(*last_two), 2.45, True)
    for operand in sample.operands:
        if operand.slot is not None:
            found[f"len({operand.name})"] = Measure(operand.slot + 1, 1.9)
    defaults, first = target.definition.signature.defaults, next(iter(every), ())
    for name in target.parameters:
        value = sample.params.get(name, defaults.get(name))
        parts = value if isinstance(value, tuple) else (value,)
        if name in AXES:
            if (length := length_along(value, first)) is not None:
                found[f"the length along {name}"] = Measure(length, 2.0)
        elif parts and all(type(part) in (int, float) and math.isfinite(part) for part in parts):
            found[name] = Measure(max(parts), 1.9)
            if isinstance(value, tuple):
                found[f"the product of {name}"] = Measure(math.prod(parts), 1.95)
    return found


def length_along(dim: object, shape: Shape) -> int | None:
    """The elements along an axis or several. No axis at all stands for every one."""
    axes = dim if isinstance(dim, tuple) else () if dim is None else (dim,)
    if not all(type(axis) is int and -len(shape) <= axis < len(shape) for axis in axes):
        return None
    return math.prod([shape[axis] for axis in axes] or shape)


def _of_shape(name: str, shape: Shape) -> Iterator[tuple[str, Measure]]:
    yield f"{name}.numel()", Measure(math.prod(shape), 2.1)
    for axis in range(min(len(shape), _MOST_AXES)):
        yield f"{name}.shape[{-1 - axis}]", Measure(shape[-1 - axis], 2.12 + axis / 20)
        yield f"{name}.shape[{axis}]", Measure(shape[axis], 2.14 + axis / 20)
    if shape:
        yield f"the longest axis of {name}", Measure(max(shape), 2.3)
        yield f"the number of rows of {name}", Measure(math.prod(shape[:-1]), 2.35)
        yield f"every axis of {name}", Measure(math.gcd(*shape), 2.4, True)

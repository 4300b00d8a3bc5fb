"""A case, and the arrays that it stands for, as plain data. Needs only numpy."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from harness.core.dtypes import Array

Shape: TypeAlias = tuple[int, ...]


class Operand(NamedTuple):
    """One tensor argument, or one item of an argument that is a list."""

    name: str
    slot: int | None
    shape: Shape
    dtype: str
    grad: bool
    values: str = ""  # the value trigger
    layout: str = ""
    scalar: bool = False  # passed as a Python number
    literal: Any = None

    @property
    def label(self) -> str:
        return self.name if self.slot is None else f"{self.name}[{self.slot}]"


@dataclass(frozen=True)
class Case:
    op: str
    group: str
    dtype: str
    seed: int
    operands: tuple[Operand, ...]
    params: Mapping[str, Any]
    use: str = ""
    cotangent: str = ""
    invalid: str | None = None  # why the call must raise
    terms: int = 1
    # What the spec's expressions read: sizes, parameters and shapes.
    names: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    cotangent_values: tuple[float, ...] = ()  # repeated to fill the cotangents, in place of a draw
    structure: str = ""  # the name of its entry in the spec's `structure`

    def but(self, **changes: Any) -> "Case":
        """`dataclasses.replace` in a tenth of the time."""
        case = object.__new__(Case)
        vars(case).update(vars(self), **changes)
        vars(case).pop("digest", None)
        return case

    @cached_property
    def digest(self) -> str:
        content = (
            *(self.op, self.group, self.dtype, self.seed, tuple(map(tuple, self.operands))),
            *(sorted(self.params.items()), self.use, self.cotangent, self.invalid),
            *self.cotangent_values,
            *filter(None, [self.structure]),
        )
        return hashlib.blake2b(repr(content).encode(), digest_size=5).hexdigest()

    @property
    def id(self) -> str:
        return f"{self.op}-{self.dtype}-{self.digest}"

    @property
    def triggers(self) -> str:
        parts = [f"must raise: {self.invalid}"] if self.invalid else []
        parts += [f"structure: {self.structure}"] if self.structure else []
        marked = [(f"values={one.values}", one) for one in self.operands if one.values]
        marked += [(f"layout={one.layout}", one) for one in self.operands if one.layout]
        labels: dict[str, list[str]] = {}
        for trigger, one in marked:
            labels.setdefault(trigger, []).append(one.label)
        for trigger, listed in labels.items():
            parts.append(f"{trigger}:{','.join(listed)}")
        parts += [f"use={self.use}"] if self.use else []
        parts += [f"cotangent={self.cotangent}"] if self.cotangent else []
        return " ".join(parts)


class View(NamedTuple):
    """The subject's own op that turns a stored array into the operand."""

    op: str
    argument: Any


class Leaf(NamedTuple):
    """An operand's data. Gradients are taken with respect to `stored`."""

    operand: Operand
    stored: Array
    view: View | None = None
    is_data: bool = True  # not an index or a mask


def call_text(case: Case, leaves: Sequence[Leaf]) -> str:
    arguments = []
    for operand, stored, *_ in leaves:
        if operand.scalar:
            arguments.append(f"{operand.label}={stored.item()!r}")
        else:
            dtype = "" if operand.dtype == case.dtype else f" {operand.dtype}"
            arguments.append(f"{operand.label}[{'x'.join(map(str, operand.shape))}{dtype}]")
    arguments += [f"{name}={_literal(value)}" for name, value in case.params.items()]
    return f"{case.op}({', '.join(arguments)})"


def _literal(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, slice):
        bounds = (value.start, value.stop, value.step)
        return ":".join("" if bound is None else str(bound) for bound in bounds).removesuffix(":")
    return "..." if value is ... else repr(value)

"""One call to check, as plain data from which its arrays follow. Needs only numpy."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from harness.core.dtypes import Array, real_of
from harness.core.expr.tree import DTypeName
from harness.core.transform import GRADIENT, Transform, spelling_of, spelt_as

Shape: TypeAlias = tuple[int, ...]
# In the id of a case that was fitted to a subject's limits, this follows the id of its source.
FITTED_MARK = "_"
DTYPE = "dtype"  # the parameter by which an op with no operands gets the dtype of its case


class Domain(NamedTuple):
    """What an operand may hold, and how it may be varied."""

    kind: Literal["data", "index", "mask"] = "data"
    is_differentiable: bool = True
    limits: tuple[float, ...] | None = None  # of ordinary values
    is_confined: bool = False  # whether triggers, too, stay within the limits
    only_ordinary: bool = False  # whether no value trigger applies
    is_divisor: bool = False  # so never an integer zero
    scale: float = 1.0
    points: tuple[float, ...] = ()  # where the op has a kink, a jump or a pole
    # The layouts that crash the reference. Each has whether it does so only without a gradient.
    unsafe_layouts: tuple[tuple[str, bool], ...] = ()
    gradient_terms: float | None = None  # that one element of its gradient sums, if unusual
    matrix: tuple[str, ...] = ()  # the properties of the matrices on its last two axes, if any
    is_real: bool = False  # even in a complex case
    # The form that `samples.constraints` gives it:
    among: tuple[float, ...] = ()  # the only values that it holds
    holds: Literal["", "sorted", "log_probabilities"] = ""  # along its last axis
    multiple_of: float = 0
    # For an index:
    least: int = 0
    excluding: int | None = None
    is_row_swaps: bool = False  # LAPACK's pivots
    below: int = 1
    may_be_negative: bool = False
    including: int | None = None  # a value that some elements take, such as ignore_index
    distinct_along: tuple[int, ...] | None = None  # the axes over which none repeats
    distinct_place: str = ""  # where that was asked for
    is_offsets: bool = False  # whether it rises from 0, as the starts of segments do

    def dtype_in(self, dtype: str) -> str:
        """The dtype of a data operand in a case of this dtype."""
        return real_of(dtype) if self.is_real else dtype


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
    literal: Any = None  # nested lists, in place of a draw
    domain: Domain = Domain()

    @property
    def label(self) -> str:
        return self.name if self.slot is None else f"{self.name}[{self.slot}]"

    @property
    def is_data(self) -> bool:
        return self.domain.kind == "data"


_FIELDS_IN_DIGEST = Operand._fields.index("domain")


@dataclass(frozen=True)
class Sample:
    """The inputs of one case. Its id is a hash of its content, and its data follows from that."""

    op: str
    group: str
    dtype: str
    seed: int
    operands: tuple[Operand, ...]
    params: Mapping[str, Any]
    transform: Transform = GRADIENT
    use: str = ""  # how the graph around the op uses its operands and results
    cotangent: str = ""  # a kind of values, such as "ones", or a layout
    cotangent_values: tuple[float, ...] = ()  # repeated to fill the cotangents, in place of a draw
    invalid: str | None = None  # why the call must raise
    structure: str = ""  # the name of the target's claim about its graph and kernels
    terms: int = 1  # that one output sums; 0 if that is not known
    # The sizes, parameters and shapes by name, for the target's conditions to read.
    names: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    label: str = ""  # ends the id in place of the hash

    def but(self, **changes: Any) -> "Sample":
        """`dataclasses.replace` in a tenth of the time."""
        sample = object.__new__(Sample)
        vars(sample).update(vars(self), **changes)
        vars(sample).pop("digest", None)
        return sample

    def with_operands(self, positions: Sequence[int], **changes: Any) -> "Sample":
        operands = list(self.operands)
        for at in positions:
            operands[at] = operands[at]._replace(**changes)
        return self.but(operands=tuple(operands))

    @property
    def stored_use(self) -> str:
        """Ids, specs and results spell a second derivative, jvp and vmap as further uses."""
        return self.use if self.transform is GRADIENT else spelling_of(self.transform) or self.use

    def with_stored_use(self, use: str) -> "Sample":
        if transform := spelt_as(use):
            return self.but(use="", transform=transform)
        return self.but(use=use, transform=GRADIENT)

    @cached_property
    def digest(self) -> str:
        """A newer field counts only where it is set, so that it leaves the other ids alone."""
        operands = tuple([operand[:_FIELDS_IN_DIGEST] for operand in self.operands])
        content = (
            *(self.op, self.group, self.dtype, self.seed, operands),
            *(sorted(self.params.items()), self.stored_use, self.cotangent, self.invalid),
            *self.cotangent_values,
            *filter(None, [self.structure]),
        )
        return hashlib.blake2b(repr(content).encode(), digest_size=5).hexdigest()

    @property
    def id(self) -> str:
        return f"{self.op}-{self.dtype}-{self.label or self.digest}"

    @property
    def arguments(self) -> Mapping[str, Any]:
        """The parameters of the call. An op with no operands learns its dtype from one more."""
        return self.params if self.operands else {**self.params, DTYPE: DTypeName(self.dtype)}

    @property
    def is_fitted(self) -> bool:
        return FITTED_MARK in self.label

    @property
    def has_gradients(self) -> bool:
        return self.transform.order > 0 and any(operand.grad for operand in self.operands)

    @property
    def is_huge(self) -> bool:
        """Whether it is too large to be run again with other inputs, or to be widened in full."""
        return self.group == "huge"

    @property
    def triggers(self) -> str:
        parts = [f"must raise: {self.invalid}"] if self.invalid else []
        parts += [f"structure: {self.structure}"] if self.structure else []
        labels: dict[str, list[str]] = {}
        for aspect in ("values", "layout"):
            for operand in self.operands:
                if trigger := getattr(operand, aspect):
                    labels.setdefault(f"{aspect}={trigger}", []).append(operand.label)
        parts += [f"{trigger}:{','.join(listed)}" for trigger, listed in labels.items()]
        parts += [f"use={self.stored_use}"] if self.stored_use else []
        parts += [f"cotangent={self.cotangent}"] if self.cotangent else []
        return " ".join(parts)


class ViewCall(NamedTuple):
    """The subject's own view op that turns a stored array into the operand."""

    op: str
    argument: Any
    inner: "ViewCall | None" = None  # for a view of a view, the one that is taken first


class Leaf(NamedTuple):
    """An operand's data. Gradients are taken with respect to `stored`."""

    operand: Operand
    stored: Array
    view: ViewCall | None = None


def call_text(sample: Sample, leaves: Sequence[Leaf]) -> str:
    arguments = []
    for operand, stored, _ in leaves:
        if operand.scalar:
            arguments.append(f"{operand.label}={stored.item()!r}")
        else:
            dtype = "" if operand.dtype == sample.dtype else f" {operand.dtype}"
            arguments.append(f"{operand.label}[{'x'.join(map(str, operand.shape))}{dtype}]")
    arguments += [f"{name}={_literal(value)}" for name, value in sample.arguments.items()]
    return f"{sample.op}({', '.join(arguments)})"


def _literal(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, slice):
        bounds = (value.start, value.stop, value.step)
        return ":".join("" if bound is None else str(bound) for bound in bounds).removesuffix(":")
    return "..." if value is ... else repr(value)

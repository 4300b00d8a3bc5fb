"""What a spec's literal cases may hold: those under `cases`, `invalid` and `structure`."""

import re
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from harness.catalogue.yaml.fields import (
    DType,
    Expr,
    Layout,
    Model,
    Names,
    Reason,
    Use,
    Value,
    one_or_more,
    require_values,
    shorthand,
)
from harness.samples.state import STATE_USES


class ExampleFields(Model):
    sizes: dict[str, Value] = {}
    params: dict[str, Value] = {}
    shapes: dict[str, Value] = {}
    """Literal shapes, by input."""
    values: dict[str, Value] = {}
    """Literal values, as nested lists, by input."""
    omit: Names = []
    """Optional inputs and parameters to leave out."""
    dtype: DType | None = None
    """The only dtype in which the case runs."""
    dtypes: dict[str, DType] = {}
    """Operands of another dtype than the case's."""
    numbers: Names = []
    """Operands that are passed as Python numbers."""
    frozen: Names = []
    """Operands that need no gradient."""
    layouts: dict[str, Layout] = {}
    use: Use | None = None
    cotangent: list[Value] = []
    """Values, which are repeated to fill it."""
    cotangent_layout: Layout | None = None


class Raises(Model):
    type: str | None = None
    """The name of the exception's class, or of a class that it derives from."""
    message: str | None = None
    """Text that the message must contain."""


def _adapter_name(name: str) -> str:
    if ":" in name:
        raise ValueError(f"{name!r:.60} is no adapter's name. Leave its options out")
    return name.casefold()


class Invalid(ExampleFields):
    why: Reason
    raises: dict[Annotated[str, AfterValidator(_adapter_name)], Raises] = {}
    """By the name of the subject's adapter."""
    or_not_finite: bool = False
    """A result that holds NaN or inf is another convention, and no failure."""


class Bounds(Model):
    min: Annotated[int, Field(ge=0)] = 0
    max: Annotated[int, Field(ge=0)] | None = None

    @model_validator(mode="after")
    def _can_pass_and_fail(self) -> Self:
        if self.max is None and not self.min:
            raise ValueError("every count meets this. Give a number, a max, or a min above 0")
        if self.max is not None and self.min > self.max:
            raise ValueError("min is above max, so no count meets this. Correct one")
        return self


def _exactly(count: Any) -> dict[str, int]:
    if type(count) is not int or count < 0:
        raise ValueError(
            f"{count!r:.60} is no count. Write one such as 0, {{min: 1}} or {{max: 3}}"
        )
    return {"min": count, "max": count}


def _checked_subject(pattern: str) -> str:
    if not re.fullmatch(r"[^:,*]+(:\*|:[^,*]+(,[^,*]+)*)?", pattern):
        raise ValueError(f"{pattern!r:.60} is no subject. Write NAME, NAME:OPTION or NAME:*")
    return pattern


def _checked_judge(name: str) -> str:
    if not re.fullmatch(r"\w{1,40}", name, re.ASCII):
        raise ValueError(f"{name!r:.60} is no judge. Write numeric, or one option of the subject")
    return name


Count: TypeAlias = Annotated[Bounds, shorthand(Bounds, int, _exactly)]
Counts: TypeAlias = Annotated[dict[str, Count], Field(min_length=1)]
Steps: TypeAlias = Annotated[Names, Field(min_length=1)]
Subjects: TypeAlias = Annotated[
    list[Annotated[str, AfterValidator(_checked_subject)]], Field(min_length=1), one_or_more(str)
]


class Expected(Model):
    """How one pass must be computed. A count is a number, or a min and a max."""

    kernels: Count | None = None
    ops: Counts | None = None
    """How many ops of each of these types the graph has. 0 means absent."""
    op_count: Count | None = None
    """How many ops the graph has in all."""
    tensors: Count | None = None
    """How many tensors those ops read or make."""
    routines: Counts | None = None
    """How often each of these tuned routines runs."""
    tuned: Count | None = None
    """How many kernels are tuned routines."""
    loads: Count | None = None
    views_per_load: Count | None = None
    in_bounds: Literal[True] | None = None
    """No load reaches outside its buffer."""
    fused_away: Steps | None = None
    """Steps of `as`, or else of `expr`, that are never written to memory."""
    stored: Steps | None = None
    """Steps that are."""
    buffers: Count | None = None
    """How many tensors are written to memory, the results included."""
    largest_buffer: Count | None = None
    """The elements of the largest of those."""

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        keys = type(self).model_fields
        require_values(self, self.model_fields_set)
        if not self.model_fields_set:
            raise ValueError(f"nothing is expected. Give one of {', '.join(keys)}")
        return self


class StructureFields(ExampleFields):
    name: Reason
    """What the entry claims. No other entry of the spec has it."""
    subjects: Subjects | None = None
    """NAME with any options, NAME:* with at least one, or NAME:OPTION. By default, all."""
    instead: Expr | None = Field(None, alias="as")
    """What the subject runs in place of the op. It may call ops that have no spec."""
    against: Annotated[list[Annotated[str, AfterValidator(_checked_judge)]], one_or_more(str)] = []
    """Further judges of the values: numeric, or the subject under this option alone."""
    forward: Expected | None = None
    backward: Expected | None = None

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        require_values(self, self.model_fields_set & {"subjects", "forward", "backward"})
        if not (self.forward or self.backward or self.instead or self.against):
            raise ValueError(
                'this entry asks nothing. Give "forward", "backward", "as" or "against"'
            )
        if self.use in ("accumulate", "second_order"):
            raise ValueError(f'an entry has one backward pass. Remove "use: {self.use}"')
        if self.use in STATE_USES:
            raise ValueError(f'an entry describes one plain call. Remove "use: {self.use}"')
        return self

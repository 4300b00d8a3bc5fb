"""What a spec file may hold. These models validate files and give the JSON Schema for editors."""

import keyword
import re
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from harness import dtypes
from harness.errors import HarnessError
from harness.results import Phase

_DTYPE_SETS = {"floats": dtypes.FLOATS, "integers": dtypes.INTEGERS, "all": dtypes.ALL}
TOLERANCE_CONSTANTS = ("tight", "loose", "shared", "cap", "floor", "rtol", "atol", "exact")


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


def _no_value(key: str) -> ValueError:
    return ValueError(f'"{key}" has no value. Write one, or delete the key')


def _require_values(model: Model, keys: set[str]) -> None:
    for key in sorted(keys):
        if getattr(model, key) is None:
            raise _no_value(key)


def checked_name(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name) or len(name) > 80:
        raise ValueError(f"{name!r} is not a name. Use letters, digits and underscores")
    return name


def _dtype_name(spelling: str) -> str:
    first, *others = _dtype_names([spelling])
    if others:
        raise ValueError(f'"{spelling}" is several dtypes. Name one.')
    return first


def _dtype_names(spellings: list[str]) -> list[str]:
    try:
        named = {n for s in spellings for n in _DTYPE_SETS.get(s.lower()) or [dtypes.canonical(s)]}
    except HarnessError as error:
        raise ValueError(str(error)) from None
    return [name for name in dtypes.ALL if name in named]


def _one_or_more(item: Any) -> BeforeValidator:
    return BeforeValidator(
        lambda value: value if isinstance(value, list) else [value],
        json_schema_input_type=item | list[item],
    )


def _shorthand(model: Any, short: Any, expand: Any) -> BeforeValidator:
    return BeforeValidator(
        lambda value: value if isinstance(value, dict) else expand(value),
        json_schema_input_type=model | short,
    )


def _number_as_text(value: Any) -> Any:
    """YAML has already read an unquoted `2` or `[x, y]`; put back what was written."""
    if isinstance(value, list):
        return f"[{', '.join(str(_number_as_text(item)) for item in value)}]"
    return repr(value) if isinstance(value, int | float) else value


def _checked_value(value: Any) -> Any:
    if isinstance(value, dict):
        raise ValueError("expected a number, text or list here, not a mapping")
    return [*map(_checked_value, value)] if isinstance(value, list) else value


_Literal: TypeAlias = bool | float | str | list[Any] | None
Name: TypeAlias = Annotated[str, AfterValidator(checked_name)]
Names: TypeAlias = Annotated[list[str], _one_or_more(str)]
DTypes: TypeAlias = Annotated[Names, AfterValidator(_dtype_names), Field(min_length=1)]
Reason: TypeAlias = Annotated[str, Field(min_length=1)]
DType: TypeAlias = Annotated[str, AfterValidator(_dtype_name)]
Layout: TypeAlias = Literal["transposed", "stepped", "offset", "expanded", "rotated", "flipped"]
Use: TypeAlias = Literal[
    "shared", "residual", "diamond", "unused", "again", "accumulate", "second_order"
]
Value: TypeAlias = Annotated[Any, AfterValidator(_checked_value)]
Expr: TypeAlias = Annotated[
    str, BeforeValidator(_number_as_text, json_schema_input_type=str | float)
]
Amount: TypeAlias = Annotated[float, Field(ge=0, allow_inf_nan=False)]
# To an editor's YAML reader, `inf` without a dot is text.
_EDGE = {"anyOf": [{"type": "number"}, {"type": "string", "pattern": "^[-+]?[iI]nf$"}]}
Edge: TypeAlias = Annotated[float, WithJsonSchema(_EDGE)]
Interval: TypeAlias = Annotated[list[Edge], Field(min_length=2, max_length=2)]


class Size(Model):
    each: list[Value] = Field(min_length=1)
    """The values to try: numbers, shapes, or "=expression"."""
    long: list[Value] = []
    """Values past size thresholds, each tried in a few cases."""
    empty: list[Value] = []
    """Values that make a tensor empty."""


class Param(Model):
    each: list[Value] = Field(min_length=1)
    """The values to try. Text that starts with "=" is an expression."""
    optional: bool = False
    """Also call the op without this parameter."""
    when: Expr | None = None
    """Pass the parameter only where this holds."""


class Input(Model):
    shape: Value = None
    """A list of sizes or expressions, or one expression. A size that is a shape is spliced in."""
    shapes: Value = None
    """In place of shape, for an argument that is a list of tensors."""
    kind: Literal["data", "index", "mask"] = "data"
    """Data has the case's dtype, an index is int64, and a mask is bool."""
    optional: bool = False
    """Also call the op without this input."""
    when: Expr | None = None
    """Pass the input only where this holds."""
    grad: bool = True
    """Whether its gradient is checked."""
    scalar: bool = False
    """Also pass a Python number in its place."""
    domain: Interval | None = None
    """The range of ordinary values. Triggers still go on and past its edges."""
    confined: bool = False
    """No value ever leaves the domain, because torch refuses those outside it."""
    divisor: bool = False
    """Never an integer zero."""
    ordinary: bool = False
    """No value trigger applies to it."""
    scale: Expr | None = None
    """A factor on ordinary values, as weights have."""
    below: Expr | None = None
    """For an index: its exclusive upper limit."""
    negative: bool = False
    """For an index: it may count from the end."""
    distinct_along: Expr | None = None
    """For an index: the axis along which none repeats."""
    including: Expr | None = None
    """For an index: a value that some elements take, such as ignore_index."""
    terms: Expr | None = None
    """How many terms an element of its gradient sums, where the default is wrong."""


class Cancels(Model):
    value: Expr | None = None
    """The size of the terms that cancel in an elementwise op's result."""
    slope: Expr | None = None
    """The size of the terms that cancel in its derivative."""


class Variant(Model):
    name: Reason
    expr: Expr
    """Another valid definition. `got` holds the subject's outputs."""
    when: Expr | None = None
    """A tensor that must be true throughout. `out` holds the true outputs."""


class Override(Model):
    reason: Reason
    dtype: DTypes | None = None
    phase: Annotated[list[Phase], _one_or_more(Phase)] | None = Field(None, alias="pass")
    tight: Amount | None = None
    """Units of error that pass."""
    loose: Amount | None = None
    """Relative error that is imprecise and not wrong."""
    shared: Amount | None = None
    """The most of an element's size that the tensor's largest unit may excuse, elementwise."""
    cap: Amount | None = None
    """The most of a result's size that sensitivity may excuse."""
    floor: Amount | None = None
    """The least unit, as a share of the largest gradient or cotangent in the case."""
    rtol: Amount | None = None
    atol: Amount | None = None
    exact: bool | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        # Left empty, a selector would silently take in every op, or none.
        for name in sorted(self.model_fields_set.difference(TOLERANCE_CONSTANTS)):
            if not getattr(self, name):
                raise _no_value(type(self).model_fields[name].alias or name)
        if all(getattr(self, name) is None for name in TOLERANCE_CONSTANTS):
            names = ", ".join(TOLERANCE_CONSTANTS)
            raise ValueError(f"this rule changes nothing. Give one of {names}")
        return self


class Rule(Override):
    family: Names | None = None
    op: Names | None = None


class ToleranceFile(Model):
    version: Literal[1] = 1
    rules: list[Rule]
    """Later rules override earlier ones, one constant at a time."""


class UnsafeLayout(Model):
    reason: Reason
    of: Names
    """The inputs that it concerns."""
    layout: str | None = None
    """By default, every layout."""
    frozen: bool = False
    """Only where that input needs no gradient."""


class Example(Model):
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


class Invalid(Example):
    why: Reason
    raises: dict[str, Raises] = {}
    """By the name of the subject's adapter."""


class Bounds(Model):
    min: Annotated[int, Field(ge=0)] = 0
    max: Annotated[int, Field(ge=0)] | None = None

    @model_validator(mode="after")
    def _can_pass_and_fail(self) -> Self:
        if self.max is None and not self.min:
            raise ValueError("every count meets this. Give a number, a max, or a min above 0")
        if not self.allows(self.min):
            raise ValueError("min is above max, so no count meets this. Correct one")
        return self

    def allows(self, count: int) -> bool:
        return self.min <= count and (self.max is None or count <= self.max)

    def __str__(self) -> str:
        if self.max is None:
            return f"at least {self.min}"
        if self.min == self.max:
            return str(self.min)
        return f"{self.min} to {self.max}" if self.min else f"at most {self.max}"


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


Count: TypeAlias = Annotated[Bounds, _shorthand(Bounds, int, _exactly)]
Counts: TypeAlias = Annotated[dict[str, Count], Field(min_length=1)]
Steps: TypeAlias = Annotated[Names, Field(min_length=1)]
Subjects: TypeAlias = Annotated[
    list[Annotated[str, AfterValidator(_checked_subject)]], Field(min_length=1), _one_or_more(str)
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
        _require_values(self, self.model_fields_set)
        if not self.model_fields_set:
            raise ValueError(f"nothing is expected. Give one of {', '.join(keys)}")
        return self


class Structure(Example):
    name: Reason
    """What the entry claims. No other entry of the spec has it."""
    subjects: Subjects | None = None
    """NAME with any options, NAME:* with at least one, or NAME:OPTION. By default, all."""
    instead: Expr | None = Field(None, alias="as")
    """What the subject runs in place of the op. It may call ops that have no spec."""
    against: Annotated[list[Annotated[str, AfterValidator(_checked_judge)]], _one_or_more(str)] = []
    """Further judges of the values: numeric, or the subject under this option alone."""
    forward: Expected | None = None
    backward: Expected | None = None

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        _require_values(self, self.model_fields_set & {"subjects", "forward", "backward"})
        if not (self.forward or self.backward or self.instead or self.against):
            raise ValueError(
                'this entry asks nothing. Give "forward", "backward", "as" or "against"'
            )
        if self.use in ("accumulate", "second_order"):
            raise ValueError(f'an entry has one backward pass. Remove "use: {self.use}"')
        return self


class Statistic(Model):
    name: Reason
    of: Expr
    """A tensor of independent samples, made from `drawn`, the subject's output."""
    mean: Expr
    variance: Expr


class Random(Model):
    given: Expr
    """The result as a function of the inputs, given `drawn`, the subject's output."""
    statistics: list[Statistic] = Field(min_length=1)


SizeEntry: TypeAlias = Annotated[
    Size, _shorthand(Size, _Literal, lambda v: {"each": v if isinstance(v, list) else [v]})
]
ParamEntry: TypeAlias = Annotated[Param, _shorthand(Param, _Literal, lambda v: {"each": [v]})]
InputEntry: TypeAlias = Annotated[Input, _shorthand(Input, _Literal, lambda v: {"shape": v})]


class Settings(Model):
    """What a family and a spec can both say. A spec's word replaces its family's."""

    version: Literal[1] = 1
    family: Name
    doc: str = ""
    sizes: dict[str, SizeEntry] = {}
    """Named sizes. A key such as "M, N" gives several that vary together."""
    inputs: dict[Name, InputEntry] = {}
    """The tensors. With a shape they replace the family's; without one they adjust them."""
    params: dict[str, ParamEntry] = {}
    """Torch's parameters, by torch's names. A key such as "a, b" varies several together."""
    without: Names = []
    """Parameters of the family that this op lacks."""
    signature: str | None = None
    """The arguments in torch's order, with defaults, where that is not inputs then params."""
    require: Annotated[list[Expr], _one_or_more(str)] = []
    """Conditions on sizes and parameters. They add to the family's."""
    dtypes: DTypes = list(dtypes.FLOATS)
    """Dtype names, or floats, integers or all."""
    terms: Expr | None = None
    """How many terms one output sums."""
    elementwise: bool = False
    exact: bool = False
    """The op selects or moves values, so forward results must be equal."""
    dtype_defined: bool = False
    """The result depends on the dtype itself, so float64 is not its truth."""
    promotes: bool = False
    """Operands may have different dtypes."""
    backward: bool = True
    second_order: bool = True
    points: list[Expr] = []
    """Values where the op has a kink, a jump or a pole."""
    values: Names = []
    """The value triggers, replacing the family's."""
    more_values: Names = []
    skip_values: dict[str, Reason] = {}
    """Triggers that make no sense for this op, each with the reason."""
    skip_layouts: list[UnsafeLayout] = []
    """Layouts in which torch crashes or reads stray memory."""
    long_values: Names = []
    """The value triggers for long sizes."""
    tolerance: Annotated[list[Override], _one_or_more(Override)] = []
    invalid: list[Invalid] = []
    """Calls that must raise."""
    generated: bool = True
    """Whether it has cases beside those of `structure`."""


class FamilyFile(Settings):
    extends: Name | None = None
    starter: str = ""
    """The lines that `harness new` writes for an op that torch lacks."""


class SpecFile(Settings):
    op: Name
    """Torch's name for the op."""
    expr: Expr | None = None
    """A definition over other ops, for a side that has no op of this name."""
    truth: Expr | None = None
    """A definition that gives the truth where torch is wrong even in float64."""
    formula: Expr | None = None
    """The textbook steps, whose rounding a right implementation may show."""
    cancels: Cancels = Cancels()
    variants: list[Variant] = []
    random: Random | None = None
    cases: list[Example] = []
    """Literal cases, run beside the generated ones."""
    structure: list[Structure] = []
    """Literal cases that also say how the subject must compute them."""


class _WithDialect(GenerateJsonSchema):
    def generate(self, schema: Any, mode: Any = "validation") -> JsonSchemaValue:
        return {"$schema": self.schema_dialect, **super().generate(schema, mode)}


def json_schema() -> dict[str, Any]:
    return SpecFile.model_json_schema(schema_generator=_WithDialect)

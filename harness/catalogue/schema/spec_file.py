"""What a spec file may hold. These models validate files and give the JSON Schema for editors."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, FiniteFloat, model_validator
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from harness.catalogue.schema.invariants import InvariantFields
from harness.catalogue.schema.literal_cases import ExampleFields, Invalid, StructureFields
from harness.catalogue.schema.tolerance_file import Override
from harness.catalogue.yaml.fields import (
    DType,
    DTypes,
    Expr,
    Interval,
    Model,
    Name,
    Names,
    Plain,
    Reason,
    Value,
    one_or_more,
    shorthand,
)
from harness.core import dtypes


class Size(Model):
    each: list[Value] = Field(min_length=1)
    """The values to try: numbers, shapes, or "=expression"."""
    long: list[Value] = []
    """Values past size thresholds, each tried in a few cases."""
    empty: list[Value] = []
    """Values that make a tensor empty."""
    also: list[Value] = []
    """Further values, each tried with every option but with no trigger."""
    up_to: Annotated[int, Field(ge=1, le=1 << 20)] | None = None
    """The top of each axis's ladder of sizes. By default it is the longest of `long`."""


class Param(Model):
    each: list[Value] = Field(min_length=1)
    """The values to try. Text that starts with "=" is an expression."""
    optional: bool = False
    """Also call the op without this parameter."""
    when: Expr | None = None
    """Pass the parameter only where this holds."""
    also: list[Value] = []
    """Further values, each tried with every other option. Axes grow as `require` needs."""


class InputFields(Model):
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
    grad_when: Expr | None = None
    """Its gradient is checked only where this holds."""
    matrix: Annotated[list[str], one_or_more(str)] = []
    """It holds matrices with these properties, such as symmetric. Each may be "=expression"."""
    scalar: bool = False
    """Also pass a Python number in its place."""
    domain: Interval | None = None
    """The range of ordinary values. Triggers still go on and past its edges."""
    confined: bool = False
    """No value ever leaves the domain, because torch refuses those outside it."""
    real: bool = False
    """In a complex case it holds real numbers, of the precision of the parts."""
    divisor: bool = False
    """Never an integer zero."""
    ordinary: bool = False
    """No value trigger applies to it."""
    scale: Expr | None = None
    """A factor on ordinary values, as weights have."""
    among: Annotated[list[FiniteFloat], Field(min_length=1)] | None = None
    """The only values that it holds, as labels of 1 and -1 do. No value trigger applies to it."""
    holds: Literal["sorted", "log_probabilities"] | None = None
    """The form of each row along its last axis."""
    multiple_of: Annotated[FiniteFloat, Field(gt=0)] | None = None
    """Its values are multiples of this, so that a position that follows from one is exact."""
    least: Expr | None = None
    """For an index: its inclusive lower limit, as a length may have."""
    excluding: Expr | None = None
    """For an index: a value that no element takes, such as a blank."""
    below: Expr | None = None
    """For an index: its exclusive upper limit."""
    negative: bool = False
    """For an index: it may count from the end."""
    row_swaps: bool = False
    """For an index: it holds LAPACK's pivots, which are int32 and count from 1."""
    distinct_along: Expr | None = None
    """For an index: the axis, or the list of axes, along which none repeats."""
    offsets: bool = False
    """For an index: it rises from 0, as the starts of segments do. It ends at `including`."""
    including: Expr | None = None
    """For an index: a value that some elements take, such as ignore_index."""
    terms: Expr | None = None
    """How many terms an element of its gradient sums, where the default is wrong."""


class Cancels(Model):
    value: Expr | None = None
    """The size of the terms that cancel in an elementwise op's result."""
    slope: Expr | None = None
    """The size of the terms that cancel in its derivative."""


class VariantFields(Model):
    name: Reason
    expr: Expr
    """Another valid definition. `got` holds the subject's outputs."""
    when: Expr | None = None
    """A tensor that must be true throughout. `out` holds the true outputs."""


class UnsafeLayout(Model):
    reason: Reason
    of: Names
    """The inputs that it concerns."""
    layout: str | None = None
    """By default, every layout."""
    frozen: bool = False
    """Only where that input needs no gradient."""


class StatisticFields(Model):
    name: Reason
    of: Expr
    """A tensor of independent samples, made from `drawn`, the subject's output."""
    mean: Expr
    variance: Expr


class DistributionFields(Model):
    name: Reason
    of: Expr
    """A tensor of independent samples, made from `drawn`, the subject's output."""
    kind: Literal["bernoulli", "uniform", "normal"]
    """A uniform lies between 0 and 1. A normal has mean 0 and variance 1."""
    p: Expr | None = None
    """For bernoulli: the chance that a sample is not 0, as a number or one for each sample."""

    @model_validator(mode="after")
    def _has_p_if_bernoulli(self) -> Self:
        if self.kind == "bernoulli" and self.p is None:
            raise ValueError("bernoulli needs p. Give the chance that a sample is not 0")
        if self.kind != "bernoulli" and self.p is not None:
            raise ValueError(f"{self.kind} takes no p. Remove it")
        return self


class Random(Model):
    given: Expr
    """The result as a function of the inputs, given `drawn`, the subject's output."""
    distributions: list[DistributionFields] = []
    """Samples whose whole distribution is known."""
    statistics: list[StatisticFields] = []
    """Samples of which only the mean and the variance are known."""

    @model_validator(mode="after")
    def _tests_the_draw(self) -> Self:
        if not (self.distributions or self.statistics):
            raise ValueError("nothing tests the draw. Give distributions or statistics")
        return self


SizeEntry: TypeAlias = Annotated[
    Size, shorthand(Size, Plain, lambda v: {"each": v if isinstance(v, list) else [v]})
]
ParamEntry: TypeAlias = Annotated[Param, shorthand(Param, Plain, lambda v: {"each": [v]})]
InputEntry: TypeAlias = Annotated[
    InputFields, shorthand(InputFields, Plain, lambda v: {"shape": v})
]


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
    require: Annotated[list[Expr], one_or_more(str)] = []
    """Conditions on sizes and parameters. They add to the family's."""
    dtypes: DTypes = list(dtypes.FLOATS)
    """Dtype names, or floats, integers, all (the real ones) or complex."""
    main_dtype: DType | None = None
    """The dtype that gets every combination, if not float32."""
    terms: Expr | None = None
    """How many terms one output sums."""
    elementwise: bool = False
    exact: bool = False
    """The op selects or moves values, so forward results must be equal."""
    normwise: Expr | None = None
    """For a transform: the axes over which an element's error follows the norm of the result."""
    dtype_defined: bool = False
    """The result depends on the dtype itself, so float64 is not its truth."""
    promotes: bool = False
    """Operands may have different dtypes."""
    mixed_precision: list[Names] = []
    """Each item lists inputs that may together be float32 while the others are a half type."""
    light: bool = False
    """At the level full, each dtype but the main one gets only the cases of quick."""
    backward: bool = True
    second_order: bool = True
    jvp: bool = True
    """Whether it has cases of forward mode."""
    vmap: bool = True
    """Whether it has cases of vmap."""
    gradient_only: Names = []
    """Parameters under which the gradient is not the derivative. Forward mode leaves them out."""
    complex_gradients: Literal["all", "unmixed", "none"] = "all"
    """Which torch has. With "unmixed", none for a real operand beside a complex one."""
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
    tolerance: Annotated[list[Override], one_or_more(Override)] = []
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
    outputs: list[Name] = []
    """Names for the outputs, by which `let`, `invariants` and `choice` read them."""
    let: dict[Name, Expr] = {}
    """Further names, each worked out from the arguments, the outputs and earlier names."""
    invariants: list[InvariantFields] = []
    """What holds of every valid result."""
    choice: Expr | None = None
    """The true outputs, under the subject's choice of signs, phases, order or pivots."""
    gradient_condition: Expr | None = None
    """The condition number of a matrix that the usual gradient divides by, where that cancels."""
    free_phases: dict[Name, Literal["columns", "rows"]] = {}
    """Outputs whose columns or rows are unit vectors, each of which may have any phase."""
    variants: list[VariantFields] = []
    random: Random | None = None
    cases: list[ExampleFields] = []
    """Literal cases, run beside the generated ones."""
    structure: list[StructureFields] = []
    """Literal cases that also say how the subject must compute them."""


class _WithDialect(GenerateJsonSchema):
    def generate(self, schema: Any, mode: Any = "validation") -> JsonSchemaValue:
        return {"$schema": self.schema_dialect, **super().generate(schema, mode)}


def json_schema() -> dict[str, Any]:
    return SpecFile.model_json_schema(schema_generator=_WithDialect)

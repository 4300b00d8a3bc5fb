"""A spec once its family's defaults are merged in and its expressions are parsed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from harness.catalogue.schema import literal_cases, spec_file
from harness.catalogue.yaml.source import Source
from harness.core.expr.expression import Expression
from harness.core.expr.tree import Definition, Tree
from harness.core.factors import Factors
from harness.core.place import Place
from harness.core.target import Randomness, Variant


class _Omitted:
    def __repr__(self) -> str:
        return "omitted"


OMITTED = _Omitted()


@dataclass(frozen=True)
class Factor:
    """Sizes or parameters that vary together. A choice holds one value for each name."""

    names: tuple[str, ...]
    choices: tuple[tuple[Any, ...], ...]
    place: Place
    is_param: bool = False
    when: Expression | None = None
    long: tuple[tuple[Any, ...], ...] = ()
    empty: tuple[tuple[Any, ...], ...] = ()
    also: tuple[tuple[Any, ...], ...] = ()
    up_to: int | None = None

    @property
    def every_choice(self) -> tuple[tuple[Any, ...], ...]:
        return self.choices + self.long + self.empty + self.also


@dataclass(frozen=True)
class Input:
    name: str
    place: Place
    options: spec_file.InputFields
    shape: Any  # numbers and expressions, in nested tuples
    is_list: bool
    expressions: Mapping[str, Expression]  # the options that are expressions, parsed
    matrix: tuple[str | Expression, ...] = ()  # its properties
    matrix_place: Place | None = None


@dataclass(frozen=True)
class Example:
    """A literal case. With `why`, it is a call that must raise."""

    place: Place
    fixed: Mapping[str, Any]
    shapes: Mapping[str, Any]
    values: Mapping[str, Any]
    why: str | None
    raises: Mapping[str, literal_cases.Raises]
    setting: literal_cases.ExampleFields = field(default_factory=literal_cases.ExampleFields)
    cotangent: tuple[float, ...] = ()
    is_limited: bool = True  # in its elements, as all that a spec's author writes is


@dataclass(frozen=True)
class Structure:
    """A literal case, with what it expects of the graph and the kernels."""

    setting: literal_cases.StructureFields
    example: Example
    expression: Expression | None  # its `as`
    watched: tuple[str, ...]  # the steps that it asks about

    @property
    def instead(self) -> Tree | None:
        return self.expression.tree if self.expression else None


@dataclass(frozen=True, eq=False)
class Spec:
    op: str
    family: str
    place: Place
    source: Source
    settings: spec_file.SpecFile  # the flags and lists, with the family's filled in
    definition: Definition
    inputs: tuple[Input, ...]
    factors: tuple[Factor, ...]
    require: tuple[Expression, ...]
    terms: Expression | None
    points: tuple[Expression, ...]
    values: Mapping[str, Place]
    long_values: Mapping[str, Place]
    skipped_values: Mapping[str, Place]
    examples: tuple[Example, ...]
    variants: tuple[Variant, ...]
    randomness: Randomness | None
    expr: Expression | None
    tensor_expressions: tuple[Expression, ...]
    reads_data_kind: bool
    structures: Mapping[str, Structure]  # by name
    of_outputs: Factors
    normwise: Expression | None = None

    @property
    def optional_inputs(self) -> list[str]:
        return names_of(declared for declared in self.inputs if declared.options.optional)

    def reason_for(self, invalid: str | None) -> Example | None:
        """The literal case that a sample which must raise was made from."""
        return next((case for case in self.examples if invalid and case.why == invalid), None)

    @property
    def params(self) -> list[str]:
        return [name for factor in self.factors if factor.is_param for name in factor.names]


def names_of(inputs: Iterable[Input]) -> list[str]:
    return [declared.name for declared in inputs]

"""What is checked: an op, how each side computes it, and what the judge should know of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from harness.core.errors import HarnessError
from harness.core.expr.expression import Expression
from harness.core.expr.tree import Definition, Tree
from harness.core.factors import Factors
from harness.core.place import Place
from harness.core.sample import Domain
from harness.core.transform import SECOND_GRADIENT, Phase, Transform

# What a target's author can get wrong that shows only when it runs.
Mistake: TypeAlias = Literal["unknown_op", "raises", "accepts_invalid", "odd_dtype", "barred"]


class Tolerance(NamedTuple):
    """The constants of the judge's rule. `judge.bounds` has the formulas."""

    tight: float
    loose: float
    shared: float
    cap: float
    floor: float = 0
    rtol: float | None = None
    atol: float | None = None
    exact: bool = False
    is_widened: bool = False  # by a user, who has then accepted errors that show in every element

    @property
    def is_plain(self) -> bool:
        """Whether an `allclose` bound stands in place of the rule."""
        return self.rtol is not None or self.atol is not None


class ToleranceOf(Protocol):
    def __call__(self, dtype: str, /, *passes: Phase) -> Tolerance:
        """For a result's dtype and pass. The rules of any further passes apply to it too."""


class TensorArgument(NamedTuple):
    domain: Domain  # as far as it is the same in every call
    is_list: bool = False
    is_optional: bool = False


class Variant(NamedTuple):
    """Another valid definition of the op. `got` in it holds the subject's outputs."""

    name: str
    expr: Expression
    when: Expression | None


class Statistic(NamedTuple):
    name: str
    of: Expression  # independent samples, made from `drawn`
    mean: Expression
    variance: Expression


class Distribution(NamedTuple):
    name: str
    of: Expression  # independent samples, made from `drawn`
    kind: str  # "bernoulli", "uniform" or "normal"
    p: Expression | None  # only for "bernoulli": the chance that a sample is not 0


class Randomness(NamedTuple):
    given: Tree  # the result as a function of the inputs and of `drawn`, the subject's output
    statistics: tuple[Statistic, ...]
    distributions: tuple[Distribution, ...]

    @property
    def claims(self) -> tuple[Statistic | Distribution, ...]:
        return (*self.statistics, *self.distributions)


class InvalidCall(NamedTuple):
    place: Place
    # By the subject's name: the class that its error must have, and text that it must hold.
    errors: Mapping[str, tuple[str | None, str | None]]
    or_not_finite: bool = False  # whether a result that holds NaN or inf may stand for the error


@dataclass(frozen=True)
class CountRange:
    min: int = 0
    max: int | None = None

    def allows(self, count: int) -> bool:
        return self.min <= count and (self.max is None or count <= self.max)

    def __str__(self) -> str:
        if self.max is None:
            return f"at least {self.min}"
        if self.min == self.max:
            return str(self.min)
        return f"{self.min} to {self.max}" if self.min else f"at most {self.max}"


class StructureClaim(NamedTuple):
    """What one sample expects of the subject's graph and kernels."""

    place: Place
    subjects: tuple[str, ...] | None  # patterns of those that it is for; None for all
    instead: Tree | None  # what the subject runs in place of the op
    watched: tuple[str, ...]  # the named steps that it asks about
    against: tuple[str, ...]  # further judges of the values
    expected: Mapping[Phase, Mapping[str, Any]]  # the answers to questions such as "kernels"


@dataclass(frozen=True, eq=False)
class Target:
    """The subject and the reference run `definition`, each with its own framework's ops."""

    definition: Definition
    place: Place
    tolerance: ToleranceOf
    inputs: Mapping[str, TensorArgument]
    family: str = ""
    other_definitions: Callable[[str], Definition | None] = lambda op: None  # that it may call
    expr: Expression | None = None  # `definition.expr`, with its text and place
    parameters: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)  # with usual values
    conditions: tuple[Expression, ...] = ()  # on a sample's `names`, for a call to be valid
    highest_transform: Transform = SECOND_GRADIENT
    is_elementwise: bool = False
    is_dtype_defined: bool = False  # whether its result depends on the dtype, as nextafter's does
    is_bundled: bool = False
    normwise: Expression | None = None  # of a transform: its axes, from the parameters
    is_of_matrices: bool = False  # whether it is judged by norms, condition and invariants
    factors: Factors = field(default_factory=Factors)
    variants: tuple[Variant, ...] = ()
    randomness: Randomness | None = None
    invalid_calls: Mapping[str, InvalidCall] = field(default_factory=dict)  # by why they are
    structures: Mapping[str, StructureClaim] = field(default_factory=dict)
    remedies: Mapping[Mistake, str] = field(default_factory=dict)  # in its author's terms

    @property
    def name(self) -> str:
        return self.definition.name

    def definition_of(self, op: str) -> Definition | None:
        return self.definition if op == self.definition.name else self.other_definitions(op)

    def error(self, mistake: Mistake, message: str, place: object = None) -> HarnessError:
        text = f"{place or self.place}: {message} {self.remedies.get(mistake, '')}"
        return HarnessError(text.rstrip())

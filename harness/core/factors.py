"""What is known of an op's outputs where several answers are valid, as in a factorization."""

from collections.abc import Mapping
from typing import NamedTuple

from harness.core.expr.expression import Expression


class Invariant(NamedTuple):
    name: str
    of: Expression
    other: Expression
    is_upper_limit: bool  # or else the two must be equal
    size: Expression  # of the numbers whose rounding the two may differ by
    when: Expression | None


class Factors(NamedTuple):
    names: tuple[str, ...] = ()  # of the outputs
    derived: Mapping[str, Expression] = {}  # further names, for the others to read
    invariants: tuple[Invariant, ...] = ()
    # The true outputs under the subject's choice of signs, phases, order or pivots.
    choice: Expression | None = None
    free_phases: Mapping[str, int] = {}  # outputs that hold unit vectors, and along which axis
    gradient_condition: Expression | None = None  # of the arguments alone

"""An invariant, as a spec writes it."""

from typing import Self

from pydantic import model_validator

from harness.catalogue.yaml.fields import Expr, Model, Reason


class InvariantFields(Model):
    name: Reason
    of: Expr
    """An expression of the op's arguments and outputs."""
    equals: Expr | None = None
    at_most: Expr | None = None
    size: Expr = "1"
    """How large the numbers are whose rounding the two sides may differ by. 0 allows none."""
    when: Expr | None = None
    """A condition on the parameters."""

    @model_validator(mode="after")
    def _has_one_other_side(self) -> Self:
        if (self.equals is None) == (self.at_most is None):
            raise ValueError("an invariant takes either equals or at_most. Give one")
        return self

"""What a tolerance table may hold, and a spec under `tolerance`."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from harness.catalogue.yaml.fields import (
    Amount,
    DTypes,
    Model,
    Names,
    Reason,
    no_value,
    one_or_more,
)
from harness.core.transform import Phase

TOLERANCE_CONSTANTS = ("tight", "loose", "shared", "cap", "floor", "rtol", "atol", "exact")
SCALING, FIXED = frozenset(TOLERANCE_CONSTANTS[:5]), frozenset(["rtol", "atol"])


class Override(Model):
    reason: Reason
    dtype: DTypes | None = None
    phase: Annotated[list[Phase], one_or_more(Phase)] | None = Field(None, alias="pass")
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

    @property
    def constants(self) -> dict[str, Any]:
        return self.model_dump(include=set(TOLERANCE_CONSTANTS), exclude_none=True)

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        # Left empty, a selector would silently take in every op, or none.
        for name in sorted(self.model_fields_set.difference(TOLERANCE_CONSTANTS)):
            if not getattr(self, name):
                raise no_value(type(self).model_fields[name].alias or name)
        if not self.constants:
            names = ", ".join(TOLERANCE_CONSTANTS)
            raise ValueError(f"this rule changes nothing. Give one of {names}")
        said = {*self.constants} - {"exact"} | ({"exact"} if self.exact else set())
        ways = [min(said & way) for way in ({"exact"}, FIXED, SCALING) if said & way]
        if len(ways) > 1:
            raise ValueError(f"{ways[0]} leaves {ways[1]} without effect. Keep one")
        for name in ("rtol", "loose", "floor"):
            if (share := self.constants.get(name, 0)) >= 1:
                raise ValueError(f"with {name} at {share:g}, even 0 passes. Give less than 1")
        return self


class RuleFields(Override):
    family: Names | None = None
    op: Names | None = None


class ToleranceFile(Model):
    version: Literal[1] = 1
    rules: list[RuleFields]
    """Later rules override earlier ones, one constant at a time."""

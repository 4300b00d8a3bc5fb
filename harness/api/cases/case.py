"""A case: sizes, and the traits by which it differs from an ordinary call."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from harness.api import trees
from harness.api.cases.axes import Point
from harness.api.trees import Path


class Trait(NamedTuple):
    kind: Literal[
        "values", "layout", "argument", "frozen", "shared", "cotangent", "cotangent_layout",
        "only_output", "use",
    ]  # fmt: skip
    value: Any = None
    path: Path = ()  # of an argument; for "frozen" it may be a module's parameter

    @property
    def name(self) -> str:
        return trees.label(self.path) if self.path else ""

    def __str__(self) -> str:
        return f"{self.kind}={self.value}" + f":{self.name}" * bool(self.path)


@dataclass(frozen=True)
class Case:
    group: str
    point: Point | None = None  # None for the example itself, with its own data
    traits: tuple[Trait, ...] = ()
    draw: int = 0  # the seed of its data

    def lacking(self, trait: Trait) -> "Case":
        """Without any trait of this one's kind and path."""
        kept = (own for own in self.traits if (own.kind, own.path) != (trait.kind, trait.path))
        return replace(self, traits=tuple(kept))

    def having(self, trait: Trait) -> "Case":
        """With this trait in place of any of its kind and path."""
        traits = {(own.kind, own.path): own for own in (*self.traits, trait)}
        return replace(self, traits=tuple(traits.values()))

    def at(self, point: Point) -> "Case":
        return replace(self, point=point)

    def of_kind(self, kind: str) -> dict[Path, Any]:
        return {trait.path: trait.value for trait in self.traits if trait.kind == kind}

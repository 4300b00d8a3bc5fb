"""A parsed expression: what it reads and calls, and its value over sizes and parameters."""

from collections import ChainMap
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from harness.core.dtypes import COMPLEX, FLOATS, INTEGERS
from harness.core.errors import suggestion
from harness.core.expr.interpreter import Interpreter, Names
from harness.core.expr.tree import Tree
from harness.core.place import Place

DATA_KIND = "data_kind"  # in conditions, for the case's dtype
DATA_KINDS = {
    **dict.fromkeys(FLOATS, "float"),
    **{name: "int" for name in INTEGERS if name != "uint8"},
    "uint8": "unsigned",
    "bool": "bool",
    **dict.fromkeys(COMPLEX, "complex"),
}
_FAULTS = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
_PLAIN = Interpreter()


@dataclass(frozen=True)
class OpCall:
    op: str
    positional: int
    keywords: tuple[str, ...]


@dataclass
class Expression:
    text: str
    place: Place
    tree: Tree = ()
    reads: set[str] = field(default_factory=set)
    constants: set[str] = field(default_factory=set)
    assigns: set[str] = field(default_factory=set)
    unread: set[str] = field(default_factory=set)  # the steps that nothing reads
    calls: list[OpCall] = field(default_factory=list)

    def require_names(self, known: Collection[str]) -> None:
        for name in sorted(self.reads.difference(known)):
            raise self.place.error(f'unknown name "{name}". {suggestion(name, known)}')
        for name in sorted(self.constants.intersection(known)):
            raise self.place.error(
                f'"{name}" is both a constant and a name in this spec. Rename it, or leave it out.'
            )

    def value(self, names: Names) -> Any:
        """The value over plain names: sizes, parameters and shapes."""
        try:
            # What it assigns is its own, and changes no size for the next expression.
            return _PLAIN.evaluate(self.tree, ChainMap({}, names) if self.assigns else names)
        except _FAULTS as error:
            read = sorted(self.reads & set(names))
            given = ", ".join(f"{name}={names[name]!s:.60}" for name in read)
            raise self.place.error(
                f'"{self.text:.200}" cannot be worked out{given and " for " + given}: {error}. '
                "Correct it, or rule those values out under require."
            ) from None

    def holds(self, names: Names) -> bool:
        """As `value`, for a condition. To Python, `a > 1, a < 3` is always true."""
        value = self.value(names)
        if isinstance(value, tuple | str):
            raise self.place.error(
                f'"{self.text:.200}" comes to {value!r:.60}, not to true or false. '
                'Join conditions with "and", or a list of them with all(...).'
            )
        return bool(value)

    def number(self, names: Names) -> float | None:
        """As `value`, where only a number or None makes sense."""
        value = self.value(names)
        if value is not None and not isinstance(value, int | float):
            raise self.place.error(f'"{self.text}" comes to {value!r:.60}. It must be a number.')
        return value

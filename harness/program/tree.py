"""Parsed expressions and op definitions, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

# (form, *parts), where the forms are those that `Interpreter` has a method for.
Tree: TypeAlias = tuple[Any, ...]


@dataclass(frozen=True)
class DTypeName:
    """A dtype given as an argument. Each adapter turns it into its framework's own."""

    name: str

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Signature:
    """How torch's function is called: `positional` arguments by position, the rest by name."""

    names: tuple[str, ...]
    positional: int
    defaults: Mapping[str, Any] = field(default_factory=dict)
    starred: str | None = None

    def bind(self, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> dict[str, Any]:
        if self.starred:
            before = self.names.index(self.starred)
            args = (*args[:before], args[before:])
        return {**self.defaults, **dict(zip(self.names, args, strict=False)), **kwargs}

    def arrange(self, bound: Mapping[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        leading = list(self.names[: self.positional])
        kwargs = {name: bound[name] for name in self.names[self.positional :] if name in bound}
        while leading and leading[-1] not in bound:
            leading.pop()
        args = [bound.get(name) for name in leading]
        if self.starred:
            args += args.pop() or ()
        return args, kwargs


@dataclass(frozen=True)
class Definition:
    """All that running an op needs to know of its spec."""

    name: str
    signature: Signature
    exact: bool = False
    expr: Tree | None = None
    truth: Tree | None = None
    formula: Tree | None = None
    cancels_in_value: Tree | None = None
    cancels_in_slope: Tree | None = None

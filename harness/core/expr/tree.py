"""Parsed expressions and op definitions, as plain data."""

from collections.abc import Iterator, Mapping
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

    def scope(self, bound: Mapping[str, Any]) -> dict[str, Any]:
        """What a formula of the op can read."""
        return {**dict.fromkeys(self.names), **self.defaults, **bound}

    def arrange(self, bound: Mapping[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        names, count, kwargs = self.names, self.positional, {}
        for name in names[count:]:
            if name in bound:
                kwargs[name] = bound[name]
        while count and names[count - 1] not in bound:
            count -= 1
        args = list(map(bound.get, names[:count]))
        if self.starred:
            args += args.pop() or ()
        return args, kwargs


@dataclass(frozen=True)
class Definition:
    """All that running an op needs to know of it."""

    name: str
    signature: Signature
    exact: bool = False
    expr: Tree | None = None
    truth: Tree | None = None
    formula: Tree | None = None
    cancels_in_value: Tree | None = None
    cancels_in_slope: Tree | None = None
    place: str = ""  # where it is defined, for messages

    @property
    def trees(self) -> Tree:
        return self.expr, self.truth, self.formula, self.cancels_in_value, self.cancels_in_slope


def ops_in(tree: object) -> Iterator[str]:
    """The names that evaluating a tree, or a tuple of trees, may call as ops."""
    if isinstance(tree, tuple) and tree:
        if tree[0] in ("call", "operator") and len(tree) > 2:
            yield tree[1]
        elif tree[0] == "subscript":
            yield "getitem"
        for part in tree:
            yield from ops_in(part)


def functions_in(tree: object) -> Iterator[str]:
    """As `ops_in`, but only those that are called by name, and not through an operator."""
    if isinstance(tree, tuple) and tree:
        if tree[0] == "call" and len(tree) > 2:
            yield tree[1]
        for part in tree:
            yield from functions_in(part)

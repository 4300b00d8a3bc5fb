"""`harness.only`, which declares the limits of one entry of `ops`. Needs only numpy."""

import inspect
from types import UnionType
from typing import Any, NamedTuple

from harness.adapters.base import Function, Unsupported
from harness.adapters.tables.table import _is_same, limit


class Declared(NamedTuple):
    """The limits of an entry that `only` made."""

    admit: Function  # takes the entry's arguments, and raises `Unsupported` where the entry would
    values: dict[str, Any]  # the arguments that must have one value


def declared_by(entry: Function | None) -> Declared | None:
    declared = getattr(entry, "_declared", None)
    return declared if isinstance(declared, Declared) else None


def only(function: Function, /, when: Function | None = None, **limits: Any) -> Function:
    """`function`, for only the calls that the framework takes. All others are unsupported.

    Each limit is a value, or a type, that the argument of that name must have. If `function` has
    no such parameter, the argument is then dropped. `when` is a further condition, and is called
    with the arguments that it names.

    >>> total = only(lambda x, dim: x.sum(dim), dim=int, keepdim=False)
    """
    signature = inspect.signature(function)
    asked = list(inspect.signature(when).parameters) if when else []

    def admit(*args: Any, **kwargs: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
        lacking = {
            key: kwargs.pop(key) for key in limits.keys() & kwargs.keys() - {*signature.parameters}
        }
        while len(args) > len(signature.parameters) and args[-1] is None:
            args = args[:-1]  # an optional tensor that is absent, such as a bias
        try:
            bound = signature.bind(*args, **kwargs)
        except TypeError as error:
            raise Unsupported(f"the entry does not fit the call: {error}") from None
        bound.apply_defaults()
        given = bound.arguments | lacking
        for name, allowed in limits.items():
            if name in given:
                _check(name, given[name], allowed)
        if when and not when(*(given[name] for name in asked)):
            raise Unsupported(f"the entry does not take this {' and '.join(asked)}")
        return args, kwargs

    def call(*args: Any, **kwargs: Any) -> Any:
        args, kwargs = admit(*args, **kwargs)
        return function(*args, **kwargs)

    values = {name: one for name, one in limits.items() if not isinstance(one, type | UnionType)}
    vars(call)["_declared"] = Declared(admit, values)
    return call


def _check(name: str, given: Any, allowed: Any) -> None:
    if isinstance(allowed, type | UnionType):
        shown = getattr(allowed, "__name__", allowed)
        limit(isinstance(given, allowed), f"the entry takes only {name} of type {shown}")
    else:
        limit(_is_same(given, allowed), f"the entry takes only {name}={allowed!r}")

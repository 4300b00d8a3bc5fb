"""`harness.only`, which declares the limits of one entry of `ops`. Needs only numpy."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from types import UnionType
from typing import Any, NamedTuple

from harness.adapters.base import Function, Unsupported
from harness.adapters.keywords import guarded, misfit, new_names, with_names
from harness.adapters.tables.table import _is_same, limit


class Declared(NamedTuple):
    """The limits of an entry that `only` made."""

    admit: Function  # takes the entry's arguments, and raises `Unsupported` where the entry would
    values: dict[str, Any]  # the arguments that must have one value
    renamed: Callable[[Mapping[str, str]], Function]  # the entry under an adapter's `renames`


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
    return _limited(function, when, limits, {})


def _limited(
    function: Function, when: Function | None, limits: Mapping[str, Any], renames: Mapping[str, str]
) -> Function:
    """A limit, or a parameter of `when`, may have torch's name or the one that `renames` gives."""
    signature, run = inspect.signature(function), guarded(function, "the entry")
    asked = list(inspect.signature(when).parameters) if when else []
    shown = signature.parameters
    names = new_names(function, renames)
    names |= {old: new for old, new in renames.items() if old not in shown and new in limits}
    allowed = {names.get(name, name): value for name, value in limits.items()}

    def checked(args: tuple[Any, ...], kwargs: dict[str, Any]) -> _Call:
        kwargs = with_names(kwargs, names)
        lacking = {key: kwargs.pop(key) for key in allowed.keys() & kwargs.keys() - {*shown}}
        while len(args) > len(shown) and args[-1] is None:
            args = args[:-1]  # an optional tensor that is absent, such as a bias
        why = misfit(signature, args, kwargs)
        given = _arguments(signature, args, kwargs) | lacking
        for name, value in allowed.items():
            if name in given:
                _check(name, given[name], value)
        keys = [names.get(name, name) for name in asked]
        if why and not given.keys() >= {*keys}:
            raise Unsupported(f"the entry does not fit the call: {why}")
        if when and not when(*(given[key] for key in keys)):
            raise Unsupported(f"the entry does not take this {' and '.join(asked)}")
        typed = {key: value for key, value in lacking.items() if _is_type(allowed[key])}
        return _Call(args, kwargs, typed, fits=not why)

    def admit(*args: Any, **kwargs: Any) -> None:
        if not checked(args, kwargs).fits:
            call(*args, **kwargs)  # only that shows whether the signature hides a keyword

    def call(*args: Any, **kwargs: Any) -> Any:
        args, kwargs, typed, _ = checked(args, kwargs)
        if typed and misfit(signature, args, kwargs | typed):
            # Such an argument may have any value, so it is dropped only if it is refused.
            with suppress(Unsupported):
                return run(*args, **kwargs, **typed)
        return run(*args, **kwargs)

    values = {name: value for name, value in allowed.items() if not _is_type(value)}
    values |= {old: values[new] for old, new in names.items() if new in values}
    vars(call)["_declared"] = Declared(admit, values, partial(_limited, function, when, limits))
    return call


class _Call(NamedTuple):
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    typed: dict[str, Any]  # the arguments that the signature lacks, and that are limited to a type
    fits: bool  # the signature


def _arguments(
    signature: inspect.Signature, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> dict[str, Any]:
    """A call's arguments by name, with the defaults, as far as the signature shows them."""
    shown = {key: value for key, value in kwargs.items() if key in signature.parameters}
    for keywords in (kwargs, shown):
        with suppress(TypeError):
            bound = signature.bind_partial(*args, **keywords)
            bound.apply_defaults()
            return kwargs | bound.arguments
    return dict(kwargs)


def _is_type(value: Any) -> bool:
    return isinstance(value, type | UnionType)


def _check(name: str, given: Any, allowed: Any) -> None:
    if _is_type(allowed):
        shown = getattr(allowed, "__name__", allowed)
        limit(isinstance(given, allowed), f"the entry takes only {name} of type {shown}")
    else:
        limit(_is_same(given, allowed), f"the entry takes only {name}={allowed!r}")

"""Calls into an engine that may do anything."""

import inspect
from collections.abc import Callable
from typing import Any


class FailedCall(str):
    """What a guess raised, in place of its result."""


def try_call(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    try:
        return function(*args, **kwargs)
    except (Exception, SystemExit) as error:
        return FailedCall(type(error).__name__)


def parameters_of(function: Any) -> list[inspect.Parameter]:
    """Those of a function that shows no signature are `*args, **kwargs`."""
    signature = try_call(inspect.signature, function)
    if isinstance(signature, FailedCall):
        signature = inspect.signature(lambda *args, **kwargs: None)
    return list(signature.parameters.values())


def attributes_of(instance: Any) -> dict[str, Any]:
    slots = [name for cls in type(instance).__mro__ for name in vars(cls).get("__slots__", ())]
    values = {name: try_call(getattr, instance, name) for name in slots if name[:2] != "__"}
    return values | getattr(instance, "__dict__", {})


def is_starred(parameter: inspect.Parameter) -> bool:
    return parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)


def is_required(parameter: inspect.Parameter) -> bool:
    return parameter.default is parameter.empty and not is_starred(parameter)

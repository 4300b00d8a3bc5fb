"""Calls and inspects an unknown engine's code, any of which may raise."""

import inspect
from collections.abc import Callable
from typing import Any

_LONGEST = 100  # of an exception's message


class FailedCall(str):
    """What a call did in place of returning, as in "raises TypeError: ..."."""


def try_call(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    try:
        return function(*args, **kwargs)
    except (Exception, SystemExit) as error:
        message = " ".join(str(try_call(str, error)).split())
        return FailedCall(f"raises {type(error).__name__}: {message:.{_LONGEST}}".rstrip(": "))


def failed(result: Any) -> bool:
    return isinstance(result, FailedCall)


def parameters_of(function: Any) -> tuple[inspect.Parameter, ...]:
    """A function that shows no signature counts as taking `*args, **kwargs`."""
    signature = try_call(inspect.signature, function)
    if failed(signature):
        signature = inspect.signature(lambda *args, **kwargs: None)
    return tuple(signature.parameters.values())


def module_of(value: Any) -> str:
    """The name of the module that it claims to come from. A class in C may claim none."""
    name = try_call(getattr, value, "__module__", "")
    return name if type(name) is str else ""


def attributes_of(instance: Any) -> dict[str, Any]:
    slots = [name for cls in type(instance).__mro__ for name in vars(cls).get("__slots__", ())]
    values = {name: try_call(getattr, instance, name) for name in slots if name[:2] != "__"}
    return values | getattr(instance, "__dict__", {})


def is_starred(parameter: inspect.Parameter) -> bool:
    return parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)


def is_required(parameter: inspect.Parameter) -> bool:
    return parameter.default is parameter.empty and not is_starred(parameter)

"""Whether a framework's function takes a call, and under which keywords. Needs only numpy.

A signature can show less than a function takes. A decorator that accepts `dim=` for `axis=` shows
the signature of the function that it wraps, and a function in C shows what its authors wrote down.
So a call that does not fit the signature is made all the same, and its error is then examined.
"""

import inspect
import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import CodeType
from typing import Any

from harness.adapters.base import Function, Unsupported

_NONSENSE = "no_such_keyword"
_UNEXPECTED = "got an unexpected keyword argument '{}'"
_BINDING_ERROR = re.compile(r"keyword|positional|missing .*argument|multiple values")
_BY_NAME = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)


def signature_of(function: Function) -> inspect.Signature | None:
    try:
        return inspect.signature(function)
    except (TypeError, ValueError):
        return None  # built-in functions often show none


def misfit(
    signature: inspect.Signature | None, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> str:
    """Why the signature does not take the call, or nothing."""
    try:
        if signature:
            signature.bind(*args, **kwargs)
    except TypeError as error:
        return str(error)
    return ""


def new_names(function: Function, renames: Mapping[str, str]) -> dict[str, str]:
    """The renames that apply to this function. One that shows torch's name keeps it."""
    signature = signature_of(function) if renames else None
    if signature is None:
        return dict(renames)
    shown = signature.parameters
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in shown.values())
    named = {name for name, parameter in shown.items() if parameter.kind in _BY_NAME}
    return {
        old: new for old, new in renames.items() if old not in named and (takes_any or new in named)
    }


def with_names(kwargs: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    renamed = {names.get(key, key): value for key, value in kwargs.items()}
    if len(renamed) < len(kwargs):
        raise Unsupported(f"renames gives two of the keywords {', '.join(kwargs)} one name")
    return renamed


def guarded(function: Function, label: str, names: Mapping[str, str] | None = None) -> Function:
    """The function, with its keywords renamed, and `Unsupported` for a call that it refuses."""
    signature = signature_of(function)
    misfits: dict[tuple[Any, ...], str] = {}  # by the count of arguments, and the keywords

    def call(*args: Any, **kwargs: Any) -> Any:
        kwargs = with_names(kwargs, names) if names else kwargs
        if (form := (len(args), *kwargs)) not in misfits:
            misfits[form] = misfit(signature, args, kwargs)
        try:
            return function(*args, **kwargs)
        except Unsupported:
            raise
        except Exception as error:
            if misfits[form] and (why := _refusal(error, function, args, kwargs)):
                raise Unsupported(f"{label} does not fit the call: {why}") from None
            raise

    return call


def _refusal(
    error: Exception, function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> str:
    """What the function refused in a call that misfits, or nothing if the op itself failed."""
    body, text, signature = _body_of(function), str(error), inspect.signature(function)
    if any(frame.f_code is body for frame, _ in traceback.walk_tb(error.__traceback__)):
        return ""  # the arguments were bound, and the op began
    hidden = [key for key in kwargs if key not in signature.parameters]
    for key in hidden:
        if re.search(rf"keyword.*\b{re.escape(key)}\b", text):
            return _UNEXPECTED.format(key)
    if not hidden or (body and isinstance(error, TypeError) and _BINDING_ERROR.search(text)):
        return misfit(signature, args, kwargs)
    # Each framework words a refusal in its own way, which a keyword that nothing takes brings out.
    for key in hidden:
        control = _error_of(partial(function, *args, **with_names(kwargs, {key: _NONSENSE})))
        if control.replace(_NONSENSE, key) == _summary(error):
            return _UNEXPECTED.format("' or '".join(hidden))
    return ""


def _body_of(function: Function) -> CodeType | None:
    """The code behind any decorators, if the signature is that code's own."""
    inner = inspect.unwrap(function)
    if isinstance(inner, partial):
        return _body_of(inner.func)
    if hasattr(inner, "__signature__"):
        return None
    if inspect.isroutine(inner):
        return getattr(inner, "__code__", None)
    return _body_of(getattr(inner, "__init__" if isinstance(inner, type) else "__call__"))


def _error_of(call: Callable[[], object]) -> str:
    try:
        call()
    except Exception as error:
        return _summary(error)
    return ""


def _summary(error: Exception) -> str:
    """Later lines often hold a stack, which differs between two calls."""
    return f"{type(error).__name__}: {str(error).strip()}".splitlines()[0]

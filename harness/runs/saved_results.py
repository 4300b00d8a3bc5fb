"""Reads `results.json` back, checked against the types that it was written from."""

import json
import math
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from harness.core.errors import HarnessError
from harness.core.results import FORMAT_VERSION, VERDICTS, Results

_REMEDY = "Give the folder that `harness run --out` wrote."
_NOUNS = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}

_Check = Callable[[Any], None]


class _Misfit(Exception):
    def __init__(self, complaint: str, place: str = "") -> None:
        self.complaint, self.place = complaint, place


def read_results(folder_or_file: Path) -> Results:
    """The results of a run, from its folder or from the file itself."""
    path = folder_or_file / "results.json" if folder_or_file.is_dir() else folder_or_file
    data = _parse(path)
    if not isinstance(data, dict) or "version" not in data:
        raise HarnessError(f"{path}: these are not the results of a run. {_REMEDY}")
    if data["version"] != FORMAT_VERSION:
        raise HarnessError(
            f"{path}: this release reads version {FORMAT_VERSION}, not {data['version']!r:.60}. "
            "Upgrade grad-harness, or make the run again."
        )
    try:
        _checker(Results)(data)
        if absent := [verdict for verdict in VERDICTS if verdict not in data["counts"]]:
            raise _Misfit("is missing", f".counts.{absent[0]}")
    except _Misfit as misfit:
        place = misfit.place.removeprefix(".")
        raise HarnessError(f"{path}: {place} {misfit.complaint}. Make the run again.") from None
    return cast(Results, data)


def _parse(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except FileNotFoundError:
        raise HarnessError(f"{path}: there is no such file or folder. {_REMEDY}") from None
    except OSError as error:
        raise HarnessError(f"{path}: cannot be read ({error.strerror}). {_REMEDY}") from None
    except json.JSONDecodeError as error:
        place = f"{path}:{error.lineno}:{error.colno}"
        raise HarnessError(f"{place}: this is not JSON, or is cut short. {_REMEDY}") from None
    except (ValueError, RecursionError):
        raise HarnessError(f"{path}: this is not JSON. {_REMEDY}") from None


@cache
def _checker(hint: Any) -> _Check:
    """Pydantic would do this, but takes the standard TypedDict only from Python 3.12."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return _record(hint)
    if origin is list:
        return _list(_checker(arguments[0]))
    if origin is dict:
        return _mapping(*map(_checker, arguments))
    if origin is Literal:
        return _leaf(arguments.__contains__, f"one of {', '.join(map(str, arguments))}")
    if origin in (Union, UnionType):
        return _either([_checker(argument) for argument in arguments])
    if hint is float:
        return _leaf(_is_number, "a finite number")
    if hint is type(None) or hint in _NOUNS:
        return _leaf(lambda value: type(value) is hint, _NOUNS.get(hint, "null"))
    return lambda value: None


def _is_number(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def _require(fits: bool, value: Any, noun: str) -> None:
    if not fits:
        raise _Misfit(f"is {json.dumps(value):.60}, where {noun} must be")


def _leaf(fits: Callable[[Any], bool], noun: str) -> _Check:
    return lambda value: _require(fits(value), value, noun)


def _record(hint: Any) -> _Check:
    fields = {key: _checker(field) for key, field in get_type_hints(hint).items()}

    def check(value: Any) -> None:
        _require(isinstance(value, dict), value, "an object")
        for key, check_field in fields.items():
            try:
                if key in value:
                    check_field(value[key])
                elif key in hint.__required_keys__:
                    raise _Misfit("is missing")
            except _Misfit as misfit:
                raise _Misfit(misfit.complaint, f".{key}{misfit.place}") from None

    return check


def _list(check_item: _Check) -> _Check:
    def check(value: Any) -> None:
        _require(isinstance(value, list), value, "a list")
        for index, item in enumerate(value):
            try:
                check_item(item)
            except _Misfit as misfit:
                raise _Misfit(misfit.complaint, f"[{index}]{misfit.place}") from None

    return check


def _mapping(check_key: _Check, check_item: _Check) -> _Check:
    def check(value: Any) -> None:
        _require(isinstance(value, dict), value, "an object")
        for key, item in value.items():
            try:
                check_key(key)
                check_item(item)
            except _Misfit as misfit:
                raise _Misfit(misfit.complaint, f".{key}{misfit.place}") from None

    return check


def _either(checks: list[_Check]) -> _Check:
    def check(value: Any) -> None:
        misfits = []
        for check_choice in checks:
            try:
                return check_choice(value)
            except _Misfit as misfit:
                misfits.append(misfit)
        raise misfits[0]

    return check

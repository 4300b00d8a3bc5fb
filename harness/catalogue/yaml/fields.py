"""The base of the models that validate YAML files, and the types of field that they share."""

import keyword
import re
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    WithJsonSchema,
)

from harness.core import dtypes
from harness.core.errors import HarnessError

_DTYPE_SETS: dict[str, tuple[str, ...]] = {
    "floats": dtypes.FLOATS,
    "integers": dtypes.INTEGERS,
    "all": dtypes.ALL,
}
_DTYPE_SETS |= {"complex": dtypes.COMPLEX}
_NEAR_A_SET = {"float": "floats", "int": "integers"}
_NAMES_WITHOUT_BRACKETS = re.compile(r"\w+(\[\d+\])?(\s*,\s*\w+(\[\d+\])?)+")


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, use_attribute_docstrings=True, defer_build=True
    )


def no_value(key: str) -> ValueError:
    return ValueError(f'"{key}" has no value. Write one, or delete the key')


def require_values(model: Model, keys: set[str]) -> None:
    for key in sorted(keys):
        if getattr(model, key) is None:
            raise no_value(key)


def checked_name(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name) or len(name) > 80:
        remedy = "Put several in brackets" if "," in name else "Use letters, digits and underscores"
        raise ValueError(f"{name!r} is not a name. {remedy}")
    return name


def _dtype_name(spelling: str) -> str:
    first, *others = _dtype_names([spelling])
    if others:
        raise ValueError(f'"{spelling}" is several dtypes. Name one.')
    return first


def _dtype_names(spellings: list[str]) -> list[str]:
    try:
        named = {n for s in spellings for n in _DTYPE_SETS.get(s.lower()) or [dtypes.canonical(s)]}
    except HarnessError as error:
        raise ValueError(str(error)) from None
    return dtypes.in_order(named)


def _listed_dtypes(spellings: list[str]) -> list[str]:
    """Where `floats` could stand too, `float` may be a slip for it."""
    for spelling in spellings:
        if every := _NEAR_A_SET.get(spelling.lower()):
            raise ValueError(
                f'"{spelling}" could be one dtype or a kind. Write {dtypes.canonical(spelling)}, '
                f"which torch means by it, or {every} for all of them"
            )
    return _dtype_names(spellings)


def _bracketed(value: Any) -> Any:
    if isinstance(value, str) and _NAMES_WITHOUT_BRACKETS.fullmatch(value):
        raise ValueError(f"{value!r:.60} is not one name. Put several in brackets: [{value:.60}]")
    return value


def one_or_more(item: Any) -> BeforeValidator:
    return BeforeValidator(
        lambda value: value if isinstance(value, list) else [value],
        json_schema_input_type=item | list[item],
    )


def shorthand(model: Any, short: Any, expand: Any) -> BeforeValidator:
    return BeforeValidator(
        lambda value: value if isinstance(value, dict) else expand(value),
        json_schema_input_type=model | short,
    )


def _number_as_text(value: Any) -> Any:
    """YAML has already read an unquoted `2` or `[x, y]`; put back what was written."""
    if isinstance(value, list):
        return f"[{', '.join(str(_number_as_text(item)) for item in value)}]"
    return repr(value) if isinstance(value, int | float) else value


def _checked_value(value: Any) -> Any:
    if isinstance(value, dict):
        raise ValueError("expected a number, text or list here, not a mapping")
    return [*map(_checked_value, value)] if isinstance(value, list) else value


Plain: TypeAlias = bool | float | str | list[Any] | None
Name: TypeAlias = Annotated[str, AfterValidator(checked_name)]
Names: TypeAlias = Annotated[
    list[str], one_or_more(str), BeforeValidator(_bracketed, json_schema_input_type=str | list[str])
]
DTypes: TypeAlias = Annotated[Names, AfterValidator(_listed_dtypes), Field(min_length=1)]
Reason: TypeAlias = Annotated[str, Field(min_length=1)]
DType: TypeAlias = Annotated[str, AfterValidator(_dtype_name)]
Layout: TypeAlias = Literal[
    "transposed", "stepped", "offset", "expanded", "rotated", "flipped", "padded", "narrowed",
    "swapped", "matrix_transposed", "batch_expanded", "nested", "unit_strides",
]  # fmt: skip
Use: TypeAlias = Literal[
    "shared", "residual", "diamond", "unused", "again", "accumulate", "second_order", "jvp", "vmap",
    "updated", "overwritten", "retained", "overlapping",
]  # fmt: skip
Value: TypeAlias = Annotated[Any, AfterValidator(_checked_value)]
Expr: TypeAlias = Annotated[
    str, BeforeValidator(_number_as_text, json_schema_input_type=str | float)
]
Amount: TypeAlias = Annotated[float, Field(ge=0, allow_inf_nan=False)]
# To an editor's YAML reader, `inf` without a dot is text.
_EDGE = {"anyOf": [{"type": "number"}, {"type": "string", "pattern": "^[-+]?[iI]nf$"}]}
Edge: TypeAlias = Annotated[float, WithJsonSchema(_EDGE)]
Interval: TypeAlias = Annotated[list[Edge], Field(min_length=2, max_length=2)]

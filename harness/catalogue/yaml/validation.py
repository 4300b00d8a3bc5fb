"""Validates a document against a model, and words the first error for a person."""

from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError

from harness.catalogue.yaml.document import Document, Location
from harness.catalogue.yaml.scalars import plain_value
from harness.core.errors import suggestion

M = TypeVar("M", bound=BaseModel)

_EXPECTED = {
    "bool_type": "true or false",
    "dict_type": 'lines of "key: value"',
    "model_type": 'lines of "key: value"',
    "float_type": "a number",
    "list_type": "a list, such as [1, 2]",
    "string_type": "text",
}


def validated(document: Document, model: type[M]) -> M:
    version = document.data.get("version", 1)
    readable = get_args(model.model_fields["version"].annotation)
    if isinstance(version, int) and version not in readable:
        raise document.place("version").error(
            f"this release reads version {' or '.join(map(str, readable))}, not {version!r}. "
            f"Upgrade grad-harness, or write {readable[-1]}."
        )
    try:
        return _as_written(document, model)
    except ValidationError as error:
        # A misspelt key also shows as a missing one; the misspelling is the better message.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise document.place(*first["loc"]).error(_describe(first, model)) from None


def _as_written(document: Document, model: type[M]) -> M:
    """Where text is wanted, what looks like a number or a shape is text: the id `1234e567`."""
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        data = document.data
        for fault in error.errors():
            if fault["type"] == "string_type" and (written := document.written(*fault["loc"])):
                data = _replaced(data, *written)
        return model.model_validate(data)


def _replaced(data: Any, location: Location, text: str) -> Any:
    """In a copy, since an alias shares its value."""
    if not location:
        return text
    copy = data.copy()
    copy[location[0]] = _replaced(data[location[0]], location[1:], text)
    return copy


def _describe(error: Any, model: type[BaseModel]) -> str:
    location: Location = error["loc"]
    keys = [part for part in location if isinstance(part, str) and part != "[key]"]
    under = f" under {'.'.join(keys[:-1])}" if keys[:-1] else ""
    kind, key, given = error["type"], keys[-1], error["input"]
    if kind == "extra_forbidden":
        return f'unknown key "{key}"{under}. {suggestion(key, _keys_at(model, location[:-1]))}'
    if kind == "missing":
        return f'"{key}" is missing{under}. Add a line "{key}: ...".'
    if kind == "value_error":
        message = str(error["ctx"]["error"])
        return f"{key}: {message}{'' if message.endswith(('.', '?')) else '.'}"
    if key == "version":
        return f'"version" is {given!r:.60}. Write a number such as 1, without quotes.'
    if kind == "literal_error" and isinstance(given, str) and "," in given:
        return f'"{key}" cannot be {given!r:.60}. Give one, or put several in brackets.'
    if kind == "float_type" and isinstance(given, str) and "," in given:
        return f'"{key}"{under} is {given!r:.60}. Write a number without commas, as 1500 or 0.5.'
    if kind == "float_type" and type(plain_value(str(given))) in (int, float):
        return f'"{key}"{under} is the text {given!r:.60}. Write the number without quotes.'
    if kind == "literal_error":
        choices = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f'"{key}" cannot be {given!r}. {suggestion(given, choices)}'
    if kind in _EXPECTED and given is None:
        return f'"{key}"{under} has no value. Write {_EXPECTED[kind]}, or delete the key.'
    if kind in _EXPECTED:
        return f'"{key}"{under} is {given!r:.60}. Write {_EXPECTED[kind]}.'
    return f'"{key}"{under} is {given!r:.60}. {error["msg"].replace(" after validation", "")}.'


def _keys_at(model: type[BaseModel], location: Location) -> list[str]:
    entry_name = False
    for part in location:
        if isinstance(part, str) and not entry_name:
            annotation = model.model_fields[part].annotation
            model = _model_in(annotation) or model
            entry_name = _is_mapping(annotation)
        else:
            entry_name = False
    return [field.alias or name for name, field in model.model_fields.items()]


def _is_mapping(annotation: Any) -> bool:
    return get_origin(annotation) is dict or any(map(_is_mapping, get_args(annotation)))


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)

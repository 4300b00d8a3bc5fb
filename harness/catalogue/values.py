"""The values that a spec writes, as nested tuples of plain values and expressions."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from harness.catalogue.yaml.document import Document
from harness.catalogue.yaml.scalars import plain_value
from harness.core.expr.expression import Expression
from harness.core.expr.parser import parse
from harness.core.place import Place

T = TypeVar("T")

_PART = r"((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|nan)"
_COMPLEX = re.compile(rf"[-+]?({_PART} ?[-+] ?)?{_PART}j")


def read_value(raw: Any, place: Place, bare: bool = False) -> Any:
    """Lists become tuples, and "=text" an expression; in a shape, any text does."""
    if isinstance(raw, list):
        return tuple(read_value(item, place, bare) for item in raw)
    if isinstance(raw, str) and isinstance(items := plain_value(raw), list):
        return tuple(items)  # quoted, as "(3, 4)" must be inside brackets
    if isinstance(raw, str) and not bare and _COMPLEX.fullmatch(raw):
        return complex(raw.replace(" ", ""))  # as an expression, -4-0j would lose its zero's sign
    if isinstance(raw, str) and (bare or raw.startswith("=")):
        return parse(raw.removeprefix("="), place, is_shape=bare)
    return raw


def read_shape(raw: Any, place: Place, is_list: bool) -> Any:
    shape = read_value(raw, place, bare=True)
    is_several = isinstance(shape, tuple) and len(shape) > 1
    if is_several and not is_list and all(isinstance(item, tuple) for item in shape):
        raise place.error(
            "these are several shapes, and a tensor has one. List them as the choices of a size, "
            "or give each a case of its own."
        )
    return shape


def read_numbers(value: Any, place: Place) -> Any:
    """Literal values, with constant expressions such as "=pi / 2" worked out."""
    if isinstance(value, Expression):
        value.require_names(())
        value = value.value({})
    if isinstance(value, tuple):
        return tuple(read_numbers(item, place) for item in value)
    if not isinstance(value, int | float | complex):
        raise place.error(f"{value!r:.60} among the values is not a number. Write one, inf or nan.")
    return value


def as_several(items: Any, document: Document, *location: str | int) -> Any:
    """Where a list of choices or of shapes belongs, `3x4` is one item, and not 3 and 4."""
    _, text = document.written(*location) or ((), "")
    if items == [text] or not isinstance(plain_value(text), list):
        return items
    if text.startswith("("):
        raise document.place(*location).error(
            f'{text:.60} could be one item or several. Write ["{text:.60}"] for one, or '
            f"[{text[1:-1]:.60}] for several."
        )
    return [plain_value(text)]


def found_in(value: object, kind: type[T]) -> Iterator[T]:
    """At any depth of tuples."""
    if isinstance(value, kind):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from found_in(item, kind)


def names_read(value: Any) -> set[str]:
    return {name for expression in found_in(value, Expression) for name in expression.reads}

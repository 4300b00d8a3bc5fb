"""Plain values as the text of a spec."""

from typing import Any

from harness.catalogue.yaml.scalars import plain_value
from harness.core.expr.tree import DTypeName


def expression_text(value: Any) -> str:
    """An expression that gives the value back."""
    if isinstance(value, DTypeName):
        return f"dtype({value.name!r})"
    if isinstance(value, slice):
        return f"at[{_index_text(value)}]"
    if isinstance(value, tuple):
        return f"[{', '.join(map(expression_text, value))}]"
    return "at[...]" if value is ... else repr(value)


def yaml_value(value: Any) -> Any:
    """What a parameter or size of a literal case is written as."""
    if isinstance(value, tuple):
        return list(map(yaml_value, value))
    is_word = isinstance(value, str) and value.isalpha() and plain_value(value) == value
    return (
        value if is_word or isinstance(value, int | float | None) else f"={expression_text(value)}"
    )


def _index_text(index: slice) -> str:
    return ":".join(
        "" if one is None else str(one) for one in (index.start, index.stop, index.step)
    )

"""Plain values as the text of an expression."""

from typing import Any

from harness.core.expr.tree import DTypeName


def expression_text(value: Any) -> str:
    """An expression that gives the value back."""
    if isinstance(value, DTypeName):
        return f"dtype({value.name!r})"
    if isinstance(value, slice):
        bounds = (value.start, value.stop, value.step)
        return f"at[{':'.join('' if bound is None else str(bound) for bound in bounds)}]"
    if isinstance(value, tuple):
        return f"[{', '.join(map(expression_text, value))}]"
    return "at[...]" if value is ... else repr(value)

"""Reads a spec's named sizes back from a literal shape."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from harness.core.errors import HarnessError
from harness.core.expr.expression import Expression
from harness.core.sample import Shape


def sizes_in(
    shape: Shape, declared: Any, calls: Sequence[Mapping[str, Any]], params: Collection[str]
) -> dict[str, Any]:
    """Declared as [B, M, K], where B is a list, the shape (2, 3, 4, 5) has B = (2, 3) and K = 5.

    `calls` holds the names of ordinary calls, the case's own first. Where several sizes are lists,
    the first call of the right rank says how long each is.
    """
    parts, names = declared if isinstance(declared, tuple) else (declared,), calls[0]
    texts = [part.text if isinstance(part, Expression) else "" for part in parts]
    lists = [text for text in texts if type(names.get(text)) is tuple]
    spare = len(shape) - len(parts) + len(lists)
    splits = [[spare]] if len(lists) == 1 else [[len(c[text]) for text in lists] for c in calls]
    split = next((lengths for lengths in splits if sum(lengths) == spare >= 0), None)
    if split is None:
        return {}
    lengths, sizes, start = dict(zip(lists, split, strict=True)), dict[str, Any](), 0
    for part, text in zip(parts, texts, strict=True):
        if text in lengths:
            sizes[text] = shape[start : start + lengths[text]]
        elif isinstance(part, Expression):
            sizes |= _solved(part, shape[start], names, params)
        start += lengths.get(text, 1)
    return {name: size for name, size in sizes.items() if name not in params}


def _solved(
    part: Expression, length: int, names: Mapping[str, Any], params: Collection[str]
) -> dict[str, int]:
    """The one size that gives this length, if the part is a multiple of it, as `groups * C` is."""
    unknown = [name for name in part.reads if name not in params and type(names.get(name)) is int]
    if len(unknown) == 1:
        with suppress(HarnessError):
            unit = part.value({**names, unknown[0]: 1})
            solution = {unknown[0]: length // unit} if type(unit) is int and unit > 0 else {}
            if solution and part.value({**names, **solution}) == length:
                return solution
    return {}

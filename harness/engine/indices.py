"""Index expressions such as "2 * i0 + i3 - 1": parsed against an allow-list, never run as code."""

import ast
import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from harness.engine.dtypes import Array
from harness.engine.errors import ShapeError
from harness.engine.shapes import Shape, with_size
from harness.engine.views import Affine

MAX_LENGTH = 400  # characters, which also bounds the nesting
MAX_VALUE = 2**40  # so that no position can overflow 64 bits

_OPERATORS: dict[type[ast.operator], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
}
_GRAMMAR = "Use whole numbers, the axes i0, i1 and so on, + - * // % and parentheses"

# ("number", value), ("axis", position), or an operator's name and two operands.
Index: TypeAlias = tuple[Any, ...]


def parsed(expression: str | int, shape: Shape) -> Index:
    """An expression over the axes of `shape`."""
    if isinstance(expression, bool) or not isinstance(expression, str | int | np.integer):
        raise ShapeError(f'an index expression is text such as "i0 + 1", not {expression!r:.60}')
    text = str(expression).strip()
    try:
        index = _parsed(text, len(shape))
        _largest(index, shape)
    except ValueError as error:
        raise ShapeError(f"the index expression {text[:60]!r} {error}") from None
    return index


@lru_cache(1024)
def _parsed(text: str, rank: int) -> Index:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"is longer than {MAX_LENGTH} characters")
    # Checked first, since Python's parser has warnings and errors of its own for other text.
    if not re.fullmatch(r"(?:\bi?[0-9]+\b|[-+*/%() ])+", text):
        raise ValueError(f"cannot be read. {_GRAMMAR}")
    if re.search(r"[0-9)] *\(", text):
        raise ValueError("lacks an operator before a parenthesis")
    try:
        return _converted(ast.parse(text, mode="eval").body, rank)
    except (SyntaxError, RecursionError, MemoryError):
        raise ValueError(f"cannot be read. {_GRAMMAR}") from None


def _converted(node: ast.expr, rank: int) -> Index:
    match node:
        case ast.Constant(int(value)):
            return ("number", value)
        case ast.Name(name):
            if int(name[1:]) >= rank:
                axes = f"the axes end at i{rank - 1}" if rank else "there are no axes"
                raise ValueError(f"names {name}, but {axes}")
            return ("axis", int(name[1:]))
        case ast.UnaryOp(ast.USub(), operand):
            return ("sub", ("number", 0), _converted(operand, rank))
        case ast.UnaryOp(ast.UAdd(), operand):
            return _converted(operand, rank)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            name, second = _OPERATORS[type(sign)], _converted(right, rank)
            if name in ("floordiv", "mod"):
                divisor = affine(second, rank)
                if divisor is None or any(divisor[1]) or not divisor[0]:
                    raise ValueError("must divide by a constant other than 0")
            return (name, _converted(left, rank), second)
    raise ValueError(f"cannot be read. {_GRAMMAR}")


def _largest(index: Index, shape: Shape) -> int:
    """An upper bound on the magnitude of the expression, and of each of its subexpressions."""
    name, *operands = index
    if name in ("number", "axis"):
        size: int = operands[0] if name == "number" else max(shape[operands[0]], 1)
    else:
        a, b = (_largest(operand, shape) for operand in operands)
        size = {"mul": a * b, "floordiv": a, "mod": b}.get(name, a + b)
    if size > MAX_VALUE:
        raise ValueError(f"can exceed {MAX_VALUE:,}")
    return size


def values(index: Index, shape: Shape) -> Array:
    """The expression at every index of `shape`, as an array that broadcasts to `shape`."""
    name, *operands = index
    if name == "number":
        return np.asarray(operands[0])
    if name == "axis":
        size = shape[operands[0]]
        return np.arange(size).reshape(with_size((1,) * len(shape), operands[0], size))
    function: Callable[..., Array] = getattr(operator, name)
    return function(*(values(operand, shape) for operand in operands))


def affine(index: Index, rank: int) -> Affine | None:
    """The expression as an offset and strides, or None if it is not affine."""
    name, *operands = index
    zeros = (0,) * rank
    if name == "number":
        return operands[0], zeros
    if name == "axis":
        return 0, with_size(zeros, operands[0], 1)
    a, b = (affine(operand, rank) for operand in operands)
    if a is None or b is None:
        return None
    function = getattr(operator, name)
    if name in ("add", "sub"):
        return function(a[0], b[0]), tuple(map(function, a[1], b[1]))
    if name == "mul" and any(b[1]):
        a, b = b, a
    if any(b[1]) or (name != "mul" and any(stride % b[0] for stride in a[1])):
        return None
    return function(a[0], b[0]), tuple(function(stride, b[0]) for stride in a[1])

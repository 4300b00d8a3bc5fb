"""The statements that update a tensor in place, and the ops that stand for them."""

import ast
from collections.abc import Callable

from harness.core.expr.tree import Tree

# `setitem_(y, i, v)` does `y[i] = v`. Like `iadd(y, v)`, it returns what `y` then stands for, which
# in a framework without mutation is a new tensor.
SETITEM = "setitem_"
# By the op of the plain operator: that of the augmented one, under its name in `operator`.
AUGMENTED = {
    "add": "iadd",
    "sub": "isub",
    "mul": "imul",
    "div": "itruediv",
    "floor_divide": "ifloordiv",
    "remainder": "imod",
    "pow": "ipow",
    "bitwise_and": "iand",
    "bitwise_or": "ior",
    "bitwise_xor": "ixor",
}


def updated_value(
    target: ast.expr, operator: str | None, value: ast.expr, convert: Callable[[ast.expr], Tree]
) -> Tree:
    """What the target's name stands for afterwards.

    As in Python, `y[i] += v` reads `y[i]`, adds to that in place, and assigns it to `y[i]`. So an
    index that repeats is added to only once.
    """
    tree = convert(value)
    if operator:
        tree = ("operator", AUGMENTED[operator], (convert(target), tree))
    if isinstance(target, ast.Subscript):
        return ("call", SETITEM, (convert(target.value), convert(target.slice), tree), ())
    return tree

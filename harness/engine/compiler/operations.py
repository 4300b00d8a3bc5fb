"""Elementwise ops in C. `a`, `b` and `c` are the operands, and `$` is "f" for float."""

from typing import NamedTuple


class Inline(NamedTuple):
    floating: str
    integer: str = ""  # the C for integer operands, if it differs
    cost: int = 1


_OPPOSED = "((c != 0) & ((b < 0) != (c < 0)))"
_QUOTIENT = f"((a - c) / b - {_OPPOSED})"

INLINE = {
    "cast": Inline("a"),
    "where": Inline("a ? b : c"),
    "neg": Inline("-a"),
    "abs": Inline("__builtin_fabs$(a)", "a < 0 ? -a : a"),
    "sign": Inline("(a > 0) - (a < 0)"),
    "signbit": Inline("__builtin_copysign$(1, a) < 0", "a < 0"),
    "floor": Inline("__builtin_floor$(a)", "a"),
    "ceil": Inline("__builtin_ceil$(a)", "a"),
    "trunc": Inline("__builtin_trunc$(a)", "a"),
    "round": Inline("__builtin_rint$(a)", "a"),
    "sqrt": Inline("__builtin_sqrt$(a)", cost=4),
    "add": Inline("a + b"),
    "sub": Inline("a - b"),
    "mul": Inline("a * b"),
    "div": Inline("a / b", cost=4),
    "trunc_divide": Inline("__builtin_trunc$(a / b)", cost=4),
    "maximum": Inline("(a > b) | (a != a) ? a : b", "a > b ? a : b"),
    "minimum": Inline("(a < b) | (a != a) ? a : b", "a < b ? a : b"),
    "eq": Inline("a == b"),
    "ne": Inline("a != b"),
    "lt": Inline("a < b"),
    "le": Inline("a <= b"),
    "bitwise_not": Inline("~a"),
    "bitwise_and": Inline("a & b"),
    "bitwise_or": Inline("a | b"),
    "bitwise_xor": Inline("a ^ b"),
    # C leaves a shift by the width or more undefined.
    "bitwise_left_shift": Inline("(u64)b < 8 * sizeof a ? (u64)a << b : 0"),
    "bitwise_right_shift": Inline("(u64)b < 8 * sizeof a ? a >> b : -(a < 0)"),
    "sigmoid_from_decay": Inline("(a < 0 ? b : 1) / (1 + b)", cost=4),
    "sech2_from_decay": Inline("4 * a / ((1 + a) * (1 + a))", cost=4),
    "remainder_from_fmod": Inline(f"c == 0 ? __builtin_copysign$(0, b) : {_OPPOSED} ? c + b : c"),
    # The quotient is whole but for rounding, so the nearest whole number is the right one.
    "floor_divide_from_fmod": Inline(
        f"b == 0 ? a / b : {_QUOTIENT} == 0 ? __builtin_copysign$(0, a / b) : "
        f"__builtin_floor$({_QUOTIENT}) + ({_QUOTIENT} - __builtin_floor$({_QUOTIENT}) > 0.5f)",
        cost=8,
    ),
}

# The C library's functions. A kernel calls them on a whole block, between two of its loops.
CALLS = frozenset(
    {"exp", "exp2", "expm1", "log", "log1p", "sin", "cos", "tan", "asin", "acos", "atan", "sinh"}
    | {"cosh", "tanh", "asinh", "acosh", "atanh", "erf", "erfc", "pow", "atan2", "hypot", "fmod"}
)


def cost(op: str) -> int:
    """The rough cost of an op per element, where an addition costs 1."""
    return 16 if op in CALLS else INLINE[op].cost

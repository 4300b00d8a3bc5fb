"""What the expression language can do with plain values: sizes, parameters and shapes."""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

from harness.dtypes import canonical
from harness.program.tree import DTypeName

MAX_LENGTH = 100_000
MAX_EXPONENT = 1_100

_PLAIN = frozenset({bool, int, float, str, type(None), type(...), slice, DTypeName})


def is_plain(value: Any) -> bool:
    """By exact type: some frameworks' 0-d tensors are subclasses of float."""
    kind = type(value)
    return kind in _PLAIN or (kind is tuple and all(map(is_plain, value)))


def _bounded(length: int) -> None:
    if length > MAX_LENGTH:
        raise ValueError(f"a list may hold at most {MAX_LENGTH} items")


def _multiply(a: Any, b: Any) -> Any:
    for items, times in ((a, b), (b, a)):
        if isinstance(items, tuple | str) and isinstance(times, int):
            _bounded(len(items) * times)
    return a * b


def _power(base: Any, exponent: Any) -> Any:
    if abs(exponent) > MAX_EXPONENT:
        raise ValueError(f"an exponent may be at most {MAX_EXPONENT}")
    math.pow(base, exponent)  # refuses results that overflow a float or are complex
    return base**exponent


def _range(*bounds: int) -> tuple[int, ...]:
    _bounded(len(range(*bounds)))
    return tuple(range(*bounds))


def _listed(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _fits(dim: int | tuple[int, ...] | None, rank: int) -> bool:
    """Whether `dim` names distinct axes of a tensor of this rank."""
    axes, span = () if dim is None else _listed(dim), max(rank, 1)
    return all(-span <= a < span for a in axes) and len({a % span for a in axes}) == len(axes)


def _span(shape: Sequence[int], dim: int | tuple[int, ...] | None) -> int:
    """How many elements lie along `dim`; for None, in the whole shape."""
    return math.prod(shape if dim is None or not shape else [shape[a] for a in _listed(dim)])


def _resized(shape: Sequence[int], dim: int, size: int) -> tuple[int, ...]:
    return tuple(size if axis == dim % len(shape) else old for axis, old in enumerate(shape))


def _each(value: Any, count: int) -> tuple[Any, ...]:
    """A window parameter, given once or once an axis, as one value an axis."""
    return value if isinstance(value, tuple) else _multiply((value,), count)  # type: ignore[no-any-return]


CONSTANTS: dict[str, Any] = {"inf": math.inf, "nan": math.nan, "pi": math.pi}
CONSTANTS |= {"true": True, "false": False, "null": None}

# Keyed by the op that the same operator calls on tensors.
OPERATORS: dict[str, Callable[..., Any]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "floor_divide": operator.floordiv,
    "remainder": operator.mod,
    "pow": operator.pow,
    "matmul": operator.matmul,
    "neg": operator.neg,
    "bitwise_and": operator.and_,
    "bitwise_or": operator.or_,
    "bitwise_xor": operator.xor,
    "bitwise_not": operator.invert,
    **{name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")},
}
BOUNDED_OPERATORS = OPERATORS | {"mul": _multiply, "pow": _power}

# These never take a tensor's values, so no op is involved.
HELPERS: dict[str, Callable[..., Any]] = {
    "len": len,
    "range": _range,
    "zip": lambda *lists: tuple(zip(*lists, strict=True)),
    "fits": _fits,
    "span": _span,
    "resized": _resized,
    "each": _each,
    "listed": _listed,
    "dtype": lambda name: DTypeName(canonical(name)),
}
# On plain values these are Python's; on tensors, the ops of the same names.
OVERLOADED: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "all": all,
    "any": any,
    "floor": math.floor,
    "log": math.log,
    "max": max,
    "min": min,
    "prod": math.prod,
    "sqrt": math.sqrt,
    "sum": sum,
}

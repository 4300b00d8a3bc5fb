"""What the expression language can do with plain values: sizes, parameters and shapes."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from harness.core.dtypes import canonical
from harness.core.errors import HarnessError
from harness.core.expr.tree import DTypeName

MAX_LENGTH = 100_000
MAX_NESTING = 32
MAX_EXPONENT = 1_100

SIZED = frozenset({tuple, str, slice})
_PLAIN = frozenset({bool, int, float, complex, str, type(None), type(...), slice, DTypeName})


def is_plain(value: Any) -> bool:
    """By exact type: some frameworks' 0-d tensors are subclasses of float."""
    kind = type(value)
    return kind in _PLAIN or (kind is tuple and all(map(is_plain, value)))


def bounded(length: int) -> None:
    if length > MAX_LENGTH:
        raise ValueError(f"a list may hold at most {MAX_LENGTH} items")


def size_of(value: Any, depth: int = 1) -> int:
    """The items at every level of a value that is SIZED. One list may stand in many places."""
    if type(value) is str:
        return len(value)
    if depth > MAX_NESTING:
        raise ValueError(f"lists may be nested at most {MAX_NESTING} deep")
    items = value if type(value) is tuple else (value.start, value.stop, value.step)
    size = len(items)
    for item in items:
        if type(item) in SIZED:
            size += size_of(item, depth + 1)
            bounded(size)
    return size


def as_items(value: Any) -> Sequence[Any]:
    """The items of a list. A tensor is refused, since not every framework can iterate over one."""
    if not isinstance(value, tuple | list):
        raise ValueError("only a list has items; for a tensor, use its shape and an index")
    return value


def _add(a: Any, b: Any) -> Any:
    if isinstance(a, tuple | str) and isinstance(b, tuple | str):
        bounded(len(a) + len(b))
    return a + b


def _multiply(a: Any, b: Any) -> Any:
    for items, times in ((a, b), (b, a)):
        if isinstance(items, tuple | str) and isinstance(times, int):
            bounded(len(items) * times)
    product = a * b
    if isinstance(product, int) and product.bit_length() > MAX_EXPONENT:
        raise ValueError(f"a whole number may be at most 2 ** {MAX_EXPONENT}")
    return product


def _numbers(items: Any) -> Sequence[Any]:
    """Refuses lists, which Python's + and * would join and repeat without any limit."""
    if not all(isinstance(item, int | float) for item in as_items(items)):
        raise ValueError("a sum or a product takes a list of numbers")
    return as_items(items)


def _product(items: Any) -> Any:
    return reduce(_multiply, _numbers(items), 1)


def _remainder(a: Any, b: Any) -> Any:
    if isinstance(a, str):
        raise ValueError("% takes numbers, not text")
    return a % b


def _power(base: Any, exponent: Any) -> Any:
    if abs(exponent) > MAX_EXPONENT:
        raise ValueError(f"an exponent may be at most {MAX_EXPONENT}")
    if complex not in (type(base), type(exponent)):
        math.pow(base, exponent)  # refuses results that overflow a float or are complex
    return base**exponent


def _inverted(value: Any) -> Any:
    """`~` as on a tensor. In Python `~True` is -2, which would count as true."""
    return not value if isinstance(value, bool) else ~value


def _range(*bounds: int) -> tuple[int, ...]:
    bounded(len(range(*bounds)))
    return tuple(range(*bounds))


def _listed(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _fits(dim: int | tuple[int, ...] | None, rank: int) -> bool:
    """Whether `dim` names distinct axes of a tensor of this rank."""
    axes, span = () if dim is None else _listed(dim), max(rank, 1)
    return all(-span <= a < span for a in axes) and len({a % span for a in axes}) == len(axes)


def _span(shape: Sequence[int], dim: int | tuple[int, ...] | None) -> int:
    """How many elements lie along `dim`; for None, in the whole shape."""
    sizes = shape if dim is None or not shape else [shape[a] for a in _listed(dim)]
    count: int = _product(sizes)
    return count


def _resized(shape: Sequence[int], dim: int, size: int) -> tuple[int, ...]:
    return tuple(size if axis == dim % len(shape) else old for axis, old in enumerate(shape))


def _each(value: Any, count: int) -> tuple[Any, ...]:
    """A window parameter, given once or once an axis, as one value an axis."""
    bounded(count)
    return value if isinstance(value, tuple) else (value,) * count


def _dtype(name: Any) -> DTypeName:
    try:
        return DTypeName(canonical(str(name)))
    except HarnessError as error:
        raise ValueError(str(error)) from None


def _is_complex(value: Any) -> bool:
    """Every framework has the word in the names of these dtypes."""
    dtype = getattr(
        value if hasattr(value, "dtype") else getattr(value, "array", None), "dtype", ""
    )
    return type(value) is complex or "complex" in str(dtype).lower()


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
BOUNDED_OPERATORS: dict[str, Callable[..., Any]] = OPERATORS | {
    "add": _add,
    "mul": _multiply,
    "pow": _power,
    "remainder": _remainder,
    "bitwise_not": _inverted,
}

# These never take a tensor's values, so no op is involved.
HELPERS: dict[str, Callable[..., Any]] = {
    "len": lambda items: len(items if isinstance(items, str) else as_items(items)),
    "range": _range,
    "zip": lambda *lists: tuple(zip(*map(as_items, lists), strict=True)),
    "fits": _fits,
    "span": _span,
    "resized": _resized,
    "each": _each,
    "listed": _listed,
    "dtype": _dtype,
    "is_complex": _is_complex,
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
    "prod": _product,
    "sqrt": math.sqrt,
    "sum": lambda items, start=0: sum(_numbers(items), start),
}

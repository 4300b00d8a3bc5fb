"""Updates in place: Python's statements, and the in-place forms of ops. Needs only numpy."""

import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from inspect import signature
from typing import Any

from harness.core.expr.updates import AUGMENTED, SETITEM

# The ops that torch has in place, with a result of the first operand's shape. These do so in every
# dtype that they take:
_IN_ANY_DTYPE = """
abs add addcmul bitwise_and bitwise_left_shift bitwise_not bitwise_or bitwise_right_shift
bitwise_xor ceil clamp eq floor floor_divide fmod gcd ge gt heaviside index_add index_copy
index_fill index_put index_reduce lcm le logical_and logical_not logical_or logical_xor lt
masked_fill masked_scatter mul nan_to_num ne neg put relu relu6 remainder round scatter scatter_add
scatter_reduce sgn sign sub threshold tril triu trunc
"""
# These are for floating targets. Most turn integers into floats, which an integer cannot take.
_IN_FLOATS = """
acos acosh addcdiv asin asinh atan atan2 atanh celu copysign cos cosh cumsum deg2rad digamma div elu
erf erfc erfinv exp exp2 expm1 frac hardsigmoid hardswish hardtanh hypot i0 leaky_relu lerp lgamma
log log10 log1p log2 logit mish nextafter pow rad2deg reciprocal rsqrt selu sigmoid silu sin sinc
sinh sqrt square tan tanh xlogy
"""
KEEPING_INTEGERS = frozenset(_IN_ANY_DTYPE.split())
IN_PLACE_OPS = KEEPING_INTEGERS | frozenset(_IN_FLOATS.split())


def setitem(tensor: Any, index: Any, value: Any) -> Any:
    tensor[index] = value
    return tensor


STATEMENTS: dict[str, Callable[..., Any]] = {
    SETITEM: setitem,
    **{name: getattr(operator, name) for name in AUGMENTED.values()},
}


def in_place_name(op: str) -> str:
    return f"{op}_"


def op_behind(name: str) -> str | None:
    """`add` for `add_`, and None for a name that is no op's in-place form."""
    return name[:-1] if name.endswith("_") and name[:-1] in IN_PLACE_OPS else None


def is_update(name: str) -> bool:
    """Whether an adapter's entry of this name is called although it has no spec."""
    return name in STATEMENTS or op_behind(name) is not None


def update_op(
    name: str, namespaces: Sequence[object], tensor_type: type
) -> Callable[..., Any] | None:
    """A statement; or an in-place form as `relu(x, inplace=True)`, `x.add_(y)` or `x += y`."""
    if (op := op_behind(name)) is None:
        return STATEMENTS[name]
    for function in filter(None, (getattr(namespace, op, None) for namespace in namespaces)):
        with suppress(TypeError, ValueError):  # built-in functions often show no signature
            if "inplace" in signature(function).parameters:
                return partial(function, inplace=True)
    if method := getattr(tensor_type, name, None):
        return method if callable(method) else None
    # Without `__iadd__`, Python would compute `x + y` and leave `x` as it is.
    augmented = AUGMENTED.get(op, "")
    return STATEMENTS[augmented] if hasattr(tensor_type, f"__{augmented}__") else None

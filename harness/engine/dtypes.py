"""The engine's dtypes, and torch's rules for mixing them."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np

from harness.engine.errors import DTypeError

DType: TypeAlias = np.dtype[Any]
Array: TypeAlias = np.ndarray[Any, Any]
Scalar: TypeAlias = bool | int | float

bool_: DType = np.dtype("bool")
uint8: DType = np.dtype("uint8")
int8: DType = np.dtype("int8")
int16: DType = np.dtype("int16")
int32: DType = np.dtype("int32")
int64: DType = np.dtype("int64")
float16: DType = np.dtype("float16")
bfloat16: DType = np.dtype(ml_dtypes.bfloat16)
float32: DType = np.dtype("float32")
float64: DType = np.dtype("float64")
complex64: DType = np.dtype("complex64")
complex128: DType = np.dtype("complex128")

HALVES = frozenset({float16, bfloat16})
FLOATS = HALVES | {float32, float64}
COMPLEX = frozenset({complex64, complex128})
INEXACT = FLOATS | COMPLEX  # those that can have a gradient
INTEGERS = frozenset({uint8, int8, int16, int32, int64})
_KIND = {bool_: 0} | dict.fromkeys(INTEGERS, 1) | dict.fromkeys(FLOATS, 2)
_KIND |= dict.fromkeys(COMPLEX, 3)


def as_dtype(dtype: Any) -> DType:
    """The engine's dtype for a name or a NumPy type."""
    try:
        found: DType | None = np.dtype(dtype)
    except TypeError:
        found = None
    if found is None or found not in _KIND:
        raise DTypeError(f"no dtype {dtype!r}; the engine has {', '.join(map(str, _KIND))}")
    return found


def real_of(dtype: DType) -> DType:
    """The dtype of a complex number's parts. Any other dtype is its own."""
    return {complex64: float32, complex128: float64}.get(dtype, dtype)


def complex_of(dtype: DType) -> DType:
    """The complex dtype that holds this one."""
    return complex128 if real_of(dtype) == float64 else complex64


def widest(dtype: DType) -> DType:
    return complex128 if dtype in COMPLEX else float64


def of_scalar(value: Scalar | complex) -> DType:
    if isinstance(value, complex):
        return complex64
    if isinstance(value, bool):
        return bool_
    return int64 if isinstance(value, int) else float32


def working(dtype: DType) -> DType:
    """The dtype that arithmetic runs in: half types compute in float32 and round once."""
    return float32 if dtype in HALVES else dtype


@cache
def promote_types(a: DType, b: DType) -> DType:
    if a in COMPLEX or b in COMPLEX:
        return complex128 if float64 in (real_of(a), real_of(b)) else complex64
    if _KIND[a] != _KIND[b]:
        return a if _KIND[a] > _KIND[b] else b
    if {a, b} == HALVES:
        return float32
    if a in FLOATS:
        return a if a.itemsize >= b.itemsize else b
    return np.promote_types(a, b)


def promote_ranked(operands: Iterable[tuple[int, DType]]) -> DType:
    """Promotes (priority, dtype) pairs, as torch does for tensors, 0-d tensors and numbers.

    A dtype of lower priority counts only if its kind is higher: bool < integer < float <
    complex. Beside a floating tensor, a complex number takes that tensor's precision.
    """
    by_priority: dict[int, DType] = {}
    for priority, dtype in operands:
        by_priority[priority] = promote_types(by_priority.get(priority, dtype), dtype)
    result, *lower = (by_priority[priority] for priority in sorted(by_priority, reverse=True))
    for dtype in lower:
        if _KIND[dtype] > _KIND[result]:
            result = complex_of(result) if result in FLOATS else dtype
    return result


def limits(dtype: DType) -> Any:
    """NumPy's `finfo`, for bfloat16 too."""
    return ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]


def lowest(dtype: DType) -> Scalar:
    """The value that never wins a maximum."""
    if dtype in FLOATS:
        return -np.inf
    return False if dtype == bool_ else int(np.iinfo(dtype).min)

"""Conditions on an operand under which a planted fault strikes: a mask of elements, or a bool."""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch

from harness.mutation.planting import Tensor


class FaultCondition(NamedTuple):
    kind: str
    name: str
    holds: Callable[[Tensor], Any]
    # What the operand must be able to be, for the condition to make sense: see `Profile.allows`.
    needs: str = ""
    # Gradients beside non-finite values are conventions, so some conditions strike forward only.
    in_gradient: bool = True


def _floats(test: Callable[[Tensor], Any]) -> Callable[[Tensor], Any]:
    return lambda x: x.is_floating_point() and x.numel() > 0 and test(x)


def _finite(test: Callable[[Tensor], Any]) -> Callable[[Tensor], Any]:
    return _floats(lambda x: x.isfinite() & test(x.double()))


def _rows(x: Tensor) -> Tensor:
    return x.reshape(-1, x.shape[-1] if x.ndim else 1)


def _has_constant_row(x: Tensor) -> bool:
    rows = _rows(x)
    return rows.shape[1] > 1 and bool((rows == rows[:, :1]).all(1).any())


def _has_equal_maxima(x: Tensor) -> bool:
    rows = _rows(x)
    return bool(((rows == rows.amax(1, keepdim=True)).sum(1) > 1).any())


def _is_offset(x: Tensor) -> bool:
    return x.numel() > 3 and bool(x.double().mean().abs() > 500 * x.double().std() > 0)


def _is_transposed(x: Tensor) -> bool:
    strides = [stride for size, stride in zip(x.shape, x.stride(), strict=True) if size > 1]
    return 0 not in strides and strides != sorted(strides, reverse=True)


def _is_stepped(x: Tensor) -> bool:
    return x.ndim > 0 and x.numel() > 1 and min(x.stride()) > 1


def _is_expanded(x: Tensor) -> bool:
    return any(size > 1 and not stride for size, stride in zip(x.shape, x.stride(), strict=True))


def _is_denormal(x: Tensor) -> Tensor:
    return (x != 0) & (x.abs() < torch.finfo(x.dtype).smallest_normal)


def _of_dtype(name: str) -> FaultCondition:
    dtype = getattr(torch, name)
    is_float = dtype.is_floating_point
    return FaultCondition("dtype", f"is {name}", lambda x: x.dtype == dtype, name, is_float)


def _special(name: str, test: Callable[[Tensor], Any], needs: str = "unconfined") -> FaultCondition:
    return FaultCondition("inf, NaN, -0", name, _floats(test), needs, False)


CONDITIONS = (
    FaultCondition("singular points", "holds 0", lambda x: x == 0),
    FaultCondition("singular points", "holds 1", lambda x: x == 1),
    FaultCondition("singular points", "holds -1", _floats(lambda x: x == -1), "unconfined"),
    FaultCondition(
        "singular points",
        "holds just one 0",
        _floats(lambda x: x.numel() > 2 and (x == 0).sum() == 1),
        "combining",
    ),
    FaultCondition(
        "singular points", "has a constant row", _floats(_has_constant_row), "combining"
    ),
    FaultCondition(
        "singular points", "holds a denormal", _floats(_is_denormal), "elementwise", False
    ),
    FaultCondition(
        "magnitude", "is below 1e-6", _finite(lambda x: (x != 0) & (x.abs() < 1e-6)), "float"
    ),
    FaultCondition("magnitude", "is above 89", _finite(lambda x: x > 89), "unconfined"),
    FaultCondition("magnitude", "is below -89", _finite(lambda x: x < -89), "unconfined"),
    FaultCondition("magnitude", "is past 2^31", _finite(lambda x: x.abs() > 2**31), "unconfined"),
    FaultCondition(
        "magnitude", "has a mean far above its spread", _floats(_is_offset), "combining unconfined"
    ),
    _special("holds NaN", torch.isnan),
    _special("holds inf", torch.isposinf),
    _special("holds -inf", torch.isneginf),
    _special("holds -0", lambda x: (x == 0) & x.signbit(), "float"),
    _special("is a lone NaN", lambda x: x.numel() == 1 and x.isnan(), "unconfined single"),
    _special("ends in NaN, past 16 elements", lambda x: x.numel() > 16 and x.flatten()[-1].isnan()),
    FaultCondition("ties", "has equal maxima", _floats(_has_equal_maxima), "combining"),
    FaultCondition("ties", "holds n + 0.5", _finite(lambda x: x % 1 == 0.5), "float"),
    FaultCondition(
        "signs", "is all negative", _floats(lambda x: x.numel() > 2 and (x < 0).all()), "unconfined"
    ),
    FaultCondition("layout", "is transposed", _is_transposed, "matrix"),
    FaultCondition("layout", "is stepped", _is_stepped),
    FaultCondition("layout", "starts at an offset", lambda x: x.storage_offset() > 0),
    FaultCondition("layout", "is expanded", _is_expanded),
    FaultCondition("size", "has over 1,024 elements", lambda x: x.numel() > 1024, "first"),
    FaultCondition("size", "has five axes", lambda x: x.ndim >= 5, "first any_rank"),
    FaultCondition(
        "size", "is not square", lambda x: x.ndim > 1 and x.shape[-1] != x.shape[-2], "first matrix"
    ),
    FaultCondition("broadcasting", "is 0-d", lambda x: x.ndim == 0, "0-d"),
    *map(_of_dtype, ("float16", "bfloat16", "float64", "uint8", "int8", "int64", "bool")),
)

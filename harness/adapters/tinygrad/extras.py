"""tinygrad's ranges, random indices, factorizations and float8 casts, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, same

_FLOAT8 = {
    "e4m3fn": "fp8e4m3",
    "e5m2": "fp8e5m2",
    "e4m3fnuz": "fp8e4m3fnuz",
    "e5m2fnuz": "fp8e5m2fnuz",
}


def _randint(randint: Function, low: int, high: int, size: Any, dtype: Any) -> Any:
    return randint(size, low=low, high=high, dtype=dtype)


def _qr(qr: Function, a: Any, mode: str = "reduced") -> Any:
    is_complete = mode == "complete" or (
        mode == "reduced" and a.ndim > 1 and a.shape[-2] <= a.shape[-1]
    )
    limit(is_complete, "qr always gives a square Q")
    return qr(a)


def _float8_round_trip(dtypes: Any, x: Any, format: str) -> Any:
    return x.cast(getattr(dtypes, _FLOAT8[format])).cast(x.dtype)


EXTRAS = {
    **same("Tensor", "arange eye full linspace meshgrid multinomial randperm svd"),
    "float8_round_trip": TableOp("dtypes", via=_float8_round_trip),
    "nonzero": TableOp("Tensor.nonzero", only={"as_tuple": False}),
    "qr": TableOp("Tensor.qr", via=_qr),
    "randint": TableOp("Tensor.randint", via=_randint),
    "svdvals": TableOp("Tensor.svd", via=lambda svd, a: svd(a, full_matrices=False)[1]),
    "var_mean": TableOp("Tensor.var_mean", rename={"dim": "axis"}),
}

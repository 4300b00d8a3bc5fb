"""Statistics and searches under torch's names, for frameworks with NumPy's."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.numpy_like import AXIS, need_axis
from harness.adapters.tables.table import TableOp, limit, same

_NO_DTYPE = {"out_int32": False}


def statistics_table(np: str) -> dict[str, TableOp]:
    return {
        **same(
            np, "quantile nanquantile", via=_quantile, rename=AXIS | {"interpolation": "method"}
        ),
        **same(np, "corrcoef isin bincount"),
        "meshgrid": TableOp(f"{np}.meshgrid", via=_meshgrid),
        "cov": TableOp(f"{np}.cov", via=_cov),
        "trapezoid": TableOp(f"{np}.trapezoid", rename=AXIS),
        "histc": TableOp(f"{np}.histogram", via=_histc),
        "searchsorted": TableOp(
            f"{np}.searchsorted",
            via=_searchsorted,
            only=_NO_DTYPE,
            convert={"right": _side},
            rename={"right": "side"},
        ),
        # NumPy's `right` says which edge a bin includes, and torch's on which side a tie is put.
        "bucketize": TableOp(
            f"{np}.digitize", only=_NO_DTYPE, convert={"right": lambda right: not right}
        ),
        "nonzero": TableOp(f"{np}.nonzero", f"{np}.argwhere", via=_nonzero),
        "unique": TableOp(f"{np}.unique", rename=AXIS),
        "tensor_split": TableOp(f"{np}.array_split", via=_tensor_split),
    }


def _side(right: bool) -> str:
    return "right" if right else "left"


def _searchsorted(search: Function, sequence: Any, x: Any, side: str) -> Any:
    limit(sequence.ndim == 1, "the sequence must have one axis")
    return search(sequence, x, side)


def _quantile(quantile: Function, x: Any, q: Any, **options: Any) -> Any:
    need_axis(x, options.get("axis"))
    return quantile(x, q, **options)


def _cov(cov: Function, x: Any, correction: int = 1, **weights: Any) -> Any:
    return cov(x, ddof=correction, **weights)


def _histc(histogram: Function, x: Any, bins: int, min: float, max: float) -> Any:
    limit(min != max, "a range without width is widened by 0.5, and not by 1")
    return histogram(x, bins, (min, max))[0]


def _nonzero(nonzero: Function, argwhere: Function, x: Any, as_tuple: bool = False) -> Any:
    limit(x.ndim or not as_tuple, "a 0-d array has no axis")
    return nonzero(x) if as_tuple else argwhere(x)


def _meshgrid(meshgrid: Function, *tensors: Any, indexing: str) -> Any:
    limit(all(x.ndim for x in tensors), "each array must have one axis")
    return meshgrid(*tensors, indexing=indexing)


def _tensor_split(array_split: Function, x: Any, cuts: Any, dim: int = 0) -> Any:
    inside = isinstance(cuts, int) or all(0 <= cut <= x.shape[dim] for cut in cuts)
    limit(inside, "an index must lie within the axis, counted from its start")
    return tuple(array_split(x, cuts, dim))

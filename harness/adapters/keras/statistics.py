"""Keras's statistics, searches, ranges and random indices, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables import tensorflow_math
from harness.adapters.tables.linalg import several
from harness.adapters.tables.numpy_like import AXIS, need_axis
from harness.adapters.tables.table import TableOp, limit, same


def _quantile(quantile: Function, x: Any, q: Any, **over: Any) -> Any:
    need_axis(x, over.get("axis"))
    return quantile(x, q, **over)


def _nanmedian(ops: Any, x: Any) -> Any:
    count = ops.count_nonzero(ops.logical_not(ops.isnan(x)))
    limit(int(count) % 2, "the median of an even count is the mean of the middle two")
    return ops.nanmedian(x)


def _of_variables(function: Function, x: Any) -> Any:
    limit(x.ndim == 2 and x.shape[0] > 1, "the result is a matrix, for a row of each variable")
    return function(x)


def _bincount(bincount: Function, x: Any, weights: Any = None, minlength: int = 0) -> Any:
    limit(x.ndim != 2, "a second axis is a batch")
    return bincount(x, weights, minlength)


def _histc(ops: Any, x: Any, bins: int = 100, min: float = 0, max: float = 0) -> Any:
    limit(min != max or min == 0, "a range must have a width")
    return ops.histogram(ops.ravel(x), bins, None if min == max else (min, max))[0]


def _searchsorted(
    search: Function, sequence: Any, x: Any, out_int32: bool = False, right: bool = False
) -> Any:
    """Keras's indices are int32 either way, as they are in its other ops."""
    limit(sequence.ndim == 1, "the sequence must have one axis")
    return search(sequence, x, "right" if right else "left")


def _bucketize(
    digitize: Function, x: Any, boundaries: Any, out_int32: bool = False, right: bool = False
) -> Any:
    limit(right, "a bin includes its left edge")
    return digitize(x, boundaries)


def _nonzero(nonzero: Function, x: Any, as_tuple: bool = False) -> Any:
    limit(as_tuple and x.ndim, "nonzero gives a tensor for each axis")
    return several(nonzero, x)


def _unique(unique: Function, x: Any, **options: Any) -> Any:
    found = unique(x, **options)
    return tuple(found) if isinstance(found, list) else found


def _meshgrid(meshgrid: Function, *tensors: Any, indexing: str = "ij") -> Any:
    limit(len(tensors) > 1 and all(x.ndim == 1 for x in tensors), "it takes two vectors or more")
    return several(meshgrid, *tensors, indexing=indexing)


def _tensor_split(ops: Any, x: Any, cuts: Any, dim: int = 0) -> Any:
    if isinstance(cuts, int):
        return several(ops.array_split, x, cuts, dim)
    return several(ops.split, x, list(cuts), dim)


def _randint(randint: Function, low: int, high: int, size: Any, dtype: str) -> Any:
    limit("int" in dtype, "randint gives integers")
    return randint(size, low, high, dtype)


def _randperm(keras: Any, n: int, dtype: str) -> Any:
    return keras.random.shuffle(keras.ops.arange(0, n, 1, dtype))


_UNWEIGHTED = {"correction": 1, "fweights": None, "aweights": None}

STATISTICS = {
    **same("ops", "quantile nanquantile", via=_quantile, rename=AXIS | {"interpolation": "method"}),
    "nanmedian": TableOp("ops", via=_nanmedian, only={"dim": None, "keepdim": False}),
    "var_mean": TableOp("ops.moments", via=tensorflow_math.var_mean),
    "cov": TableOp("ops.cov", via=_of_variables, only=_UNWEIGHTED),
    "corrcoef": TableOp("ops.corrcoef", via=_of_variables),
    "trapezoid": TableOp("ops.trapezoid", rename=AXIS),
    "bincount": TableOp("ops.bincount", via=_bincount),
    "histc": TableOp("ops", via=_histc),
    # Searches
    "isin": TableOp("ops.isin"),
    "searchsorted": TableOp("ops.searchsorted", via=_searchsorted),
    "bucketize": TableOp("ops.digitize", via=_bucketize),
    "nonzero": TableOp("ops.nonzero", via=_nonzero),
    "unique": TableOp("ops.unique", via=_unique, rename=AXIS),
    "meshgrid": TableOp("ops.meshgrid", via=_meshgrid),
    "tensor_split": TableOp("ops", via=_tensor_split),
    # Ranges and random indices
    **same("ops", "arange eye full linspace logspace"),
    "randint": TableOp("keras.random.randint", via=_randint),
    "randperm": TableOp("keras", via=_randperm),
    "multinomial": TableOp("ops", "keras.random.categorical", via=tensorflow_math.categorical),
}

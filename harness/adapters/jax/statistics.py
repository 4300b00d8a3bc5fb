"""JAX's statistics, searches, ranges and random indices, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.jax.ops import NEW_KEY
from harness.adapters.tables.numpy_like import AXIS, need_axis
from harness.adapters.tables.ranges import in_its_own_dtype, ranges_table
from harness.adapters.tables.table import TableOp, limit, same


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
    return array_split(x, cuts, dim)


def _randint(
    randint: Function, key: Function, bits: Function, low: int, high: int, size: Any, dtype: Any
) -> Any:
    return randint(key(bits(31)), size, low, high, dtype)


def _randperm(permutation: Function, key: Function, bits: Function, n: int, dtype: Any) -> Any:
    return in_its_own_dtype(permutation(key(bits(31)), n), dtype)


def _multinomial(
    choice: Function, key: Function, bits: Function, x: Any, count: int, replacement: bool
) -> Any:
    limit(x.ndim == 1, "choice takes one row of weights")
    return choice(key(bits(31)), len(x), (count,), replacement, x)


_NO_DTYPE = {"out_int32": False}

STATISTICS = {
    **ranges_table("jnp"),
    **same("jnp", "quantile nanquantile", via=_quantile, rename=AXIS | {"interpolation": "method"}),
    **same("jnp", "corrcoef isin bincount"),
    "meshgrid": TableOp("jnp.meshgrid", via=_meshgrid),
    "cov": TableOp("jnp.cov", via=_cov),
    "trapezoid": TableOp("jnp.trapezoid", rename=AXIS),
    "histc": TableOp("jnp.histogram", via=_histc),
    "searchsorted": TableOp(
        "jnp.searchsorted",
        via=_searchsorted,
        only=_NO_DTYPE,
        convert={"right": _side},
        rename={"right": "side"},
    ),
    # NumPy's `right` says which edge a bin includes, and torch's on which side a tie is put.
    "bucketize": TableOp(
        "jnp.digitize", only=_NO_DTYPE, convert={"right": lambda right: not right}
    ),
    "nonzero": TableOp("jnp.nonzero", "jnp.argwhere", via=_nonzero),
    "unique": TableOp("jnp.unique", rename=AXIS),
    "block_diag": TableOp("jax.scipy.linalg.block_diag"),
    "tensor_split": TableOp("jnp.array_split", via=_tensor_split),
    "randint": TableOp("jax.random.randint", *NEW_KEY, via=_randint),
    "randperm": TableOp("jax.random.permutation", *NEW_KEY, via=_randperm),
    "multinomial": TableOp("jax.random.choice", *NEW_KEY, via=_multinomial),
}

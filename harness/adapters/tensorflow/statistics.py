"""TensorFlow's counts, searches, ranges and random indices, by torch's names."""

from typing import Any

import numpy as np

from harness.adapters.base import Function
from harness.adapters.tables import tensorflow_math
from harness.adapters.tables.table import TableOp, limit


def _searchsorted(
    tf: Any, sequence: Any, x: Any, out_int32: bool = False, right: bool = False
) -> Any:
    """TensorFlow wants a row of values for each sequence, even where there is just one."""
    options = "right" if right else "left", "int32" if out_int32 else "int64"
    if sequence.ndim != 1 or x.ndim == 1:
        return tf.searchsorted(sequence, x, *options)
    return tf.reshape(tf.searchsorted(sequence, tf.reshape(x, (-1,)), *options), tuple(x.shape))


def _bucketize(tf: Any, x: Any, boundaries: Any, **options: Any) -> Any:
    limit(boundaries.ndim == 1, "further axes are a batch")
    return _searchsorted(tf, boundaries, x, **options)


def _bincount(bincount: Function, x: Any, weights: Any = None, minlength: int = 0) -> Any:
    limit(x.ndim == 1, "bincount counts over any number of axes")
    return bincount(x, weights, minlength, dtype="int64")


def _histc(tf: Any, x: Any, bins: int = 100, min: float = 0, max: float = 0) -> Any:
    return tf.histogram_fixed_width(x, tf.constant([min, max], x.dtype), bins)


def _need_values_in_range(x: Any, bins: int = 100, min: float = 0, max: float = 0) -> None:
    limit(min != max, "the range must be given")
    values = x.numpy()
    limit(np.all((min <= values) & (values <= max)), "outliers count in the outer bins")


def _nonzero(tf: Any, tnp: Any, x: Any, as_tuple: bool = False) -> Any:
    limit(x.ndim or not as_tuple, "a 0-d array has no axis")
    return tuple(tnp.nonzero(x)) if as_tuple else tf.where(x)


def _meshgrid(meshgrid: Function, *tensors: Any, indexing: str = "ij") -> Any:
    limit(all(x.ndim == 1 for x in tensors), "each tensor must have one axis")
    return tuple(meshgrid(*tensors, indexing=indexing))


def _block_diag(linalg: Any, *blocks: Any) -> Any:
    limit(all(block.ndim == 2 for block in blocks), "each block must be a matrix")
    operators = [linalg.LinearOperatorFullMatrix(block) for block in blocks]
    return linalg.LinearOperatorBlockDiag(operators).to_dense()


def _tensor_split(split: Function, x: Any, cuts: Any, dim: int = 0) -> Any:
    if isinstance(cuts, int):
        limit(cuts < 1 or x.shape[dim] % cuts == 0, "a number of parts must divide the axis")
    else:
        limit(list(cuts) == sorted(map(abs, cuts)), "the boundaries must ascend from 0")
    return tuple(split(x, cuts, dim))


def _linspace(tf: Any, start: float, end: float, steps: int, dtype: Any) -> Any:
    limit(dtype.is_floating, "linspace gives floats")
    limit(steps != 0, "the number of values must be positive")
    return tf.linspace(tf.constant(start, dtype), tf.constant(end, dtype), steps)


def _randint(uniform: Function, low: int, high: int, size: Any, dtype: Any) -> Any:
    limit(dtype.name in ("int32", "int64"), "integers are drawn as int32 or int64")
    return uniform(size, low, high, dtype)


def _randperm(tf: Any, n: int, dtype: Any) -> Any:
    return tf.random.shuffle(tf.range(0, n, 1, dtype))


STATISTICS = {
    "var_mean": TableOp("tf.nn.moments", via=tensorflow_math.var_mean),
    "bincount": TableOp("tf.math.bincount", via=_bincount),
    "histc": TableOp("tf", via=_histc),
    "searchsorted": TableOp("tf", via=_searchsorted),
    "bucketize": TableOp("tf", via=_bucketize),
    "nonzero": TableOp("tf", "tnp", via=_nonzero),
    "meshgrid": TableOp("tf.meshgrid", via=_meshgrid),
    "block_diag": TableOp("tf.linalg", via=_block_diag),
    "tensor_split": TableOp("tnp.split", via=_tensor_split),
    # Ranges
    "arange": TableOp("tf.range"),
    "eye": TableOp("tf.eye"),
    "full": TableOp("tnp.full"),
    "linspace": TableOp("tf", via=_linspace),
    "logspace": TableOp("tnp.logspace"),
    # Random indices
    "randint": TableOp("tf.random.uniform", via=_randint),
    "randperm": TableOp("tf", via=_randperm),
    "multinomial": TableOp("tf.math", "tf.random.categorical", via=tensorflow_math.categorical),
}
STATISTICS_PRECHECKS: dict[str, Function] = {"histc": _need_values_in_range}

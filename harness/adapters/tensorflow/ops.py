"""TensorFlow's arithmetic, reductions, products and random numbers, by torch's names.

`tnp` is `tf.experimental.numpy`. It serves only for the calls that no other public op takes.
"""

from typing import Any

import numpy as np

from harness.adapters.base import Function
from harness.adapters.tables import tensorflow_like
from harness.adapters.tables.numpy_like import (
    AXIS,
    along,
    numpy_table,
)
from harness.adapters.tables.table import TableOp, limit, same

# These have NumPy's name and parameters in `tf` itself.
_LIKE_NUMPY = """add bmm einsum expand maximum maximum_scalar minimum minimum_scalar mm mul
    ones_like permute repeat_interleave reshape stack sub tensordot unbind unsqueeze where
    zeros_like"""
_ONLY_IN_TNP = """deg2rad exp2 flatten full_like gather heaviside hypot inner isclose kron log10
    log2 logaddexp logaddexp2 movedim nanmean nansum outer rot90 signbit sinc transpose"""
_MATH = """abs acos acosh asin asinh atan atan2 atanh ceil cos cosh eq=equal erf erfc erfinv exp
    expm1 floor floor_divide=floordiv ge=greater_equal gt=greater isfinite=is_finite isinf=is_inf
    isnan=is_nan le=less_equal log log1p logical_and logical_not logical_or logical_xor lt=less
    ne=not_equal neg=negative pow reciprocal remainder=floormod rsqrt sigmoid sign sin sinh sqrt
    square tan tanh xlogy"""
_REDUCTIONS = """all=reduce_all amax=reduce_max amin=reduce_min any=reduce_any count_nonzero cumprod
    cumsum logcumsumexp=cumulative_logsumexp logsumexp=reduce_logsumexp mean=reduce_mean
    prod=reduce_prod prod_axes=reduce_prod sum=reduce_sum"""


def _picked(namespace: str, names: str) -> dict[str, TableOp]:
    table = numpy_table(namespace)
    return {name: table[name] for name in names.split()}


def _div(tf: Any, x: Any, y: Any, rounding_mode: str | None = None) -> Any:
    return {None: tf.divide, "floor": tf.math.floordiv, "trunc": tf.truncatediv}[rounding_mode](
        x, y
    )


def _round(nearest: Function, around: Function, x: Any, decimals: int = 0) -> Any:
    return around(x, decimals) if decimals else nearest(x)


def _bitwise(of_integers: Function, of_bools: Function, *operands: Any) -> Any:
    """It chooses as TensorFlow's own operators do."""
    are_bools = all(getattr(operand, "dtype", "bool") == "bool" for operand in operands)
    return (of_bools if are_bools else of_integers)(*operands)


def _clamp(clip: Function, x: Any, min: Any = None, max: Any = None) -> Any:
    shapes = [tuple(getattr(operand, "shape", ())) for operand in (x, min, max)]
    limit(np.broadcast_shapes(*shapes) == shapes[0], "clip_by_value does not broadcast its input")
    return tensorflow_like.clamp(clip, x, min, max)


def _need_ordered_bounds(x: Any, min: Any = None, max: Any = None) -> None:
    """The documentation asks for that "for correct results"."""
    if min is not None and max is not None:
        limit(not np.any(_values(min) > _values(max)), "the lower bound must not exceed the upper")


def _values(operand: Any) -> Any:
    from_tensor = getattr(operand, "numpy", None)
    return from_tensor() if from_tensor else operand


def _need_defined_shift(x: Any, y: Any) -> None:
    """The documentation calls any other result implementation-defined."""
    counts, dtype = _values(y), (x if hasattr(x, "dtype") else y).dtype
    limit(np.all((counts >= 0) & (counts < 8 * dtype.size)), "a shift must be within the width")


def _rad2deg(rad2deg: Function, x: Any) -> Any:
    limit(x.dtype.is_floating, "rad2deg takes integers only with NumPy's behaviour switched on")
    return rad2deg(x)


def _locate(tf: Any, find: Function, x: Any, dim: int | None = None, keepdim: bool = False) -> Any:
    """Without an axis, TensorFlow takes the first one, and torch all."""
    if dim is None:
        index = find(x if x.ndim == 1 else tf.reshape(x, (-1,)))
        return tf.reshape(index, (1,) * x.ndim) if keepdim else index
    index = along(find, x, axis=dim)
    return tf.expand_dims(index, dim) if keepdim else index


def _extreme(
    tf: Any, reduce: Function, find: Function, x: Any, dim: int | None = None, keepdim: bool = False
) -> Any:
    values = along(reduce, x, axis=dim, keepdims=keepdim)
    return values if dim is None else (values, _locate(tf, find, x, dim, keepdim))


def _direction(descending: bool) -> str:
    return "DESCENDING" if descending else "ASCENDING"


def _sort(sort: Function, argsort: Function, x: Any, stable: bool = False, **order: Any) -> Any:
    return along(sort, x, **order), argsort(x, stable=stable, **order)


def _vector_norm(norm: Function, euclidean: Function, x: Any, ord: float = 2, **over: Any) -> Any:
    limit(ord > 0, "the order of a norm must be positive")
    if isinstance(over.get("axis"), tuple):  # over two axes, `norm` gives a matrix's norm
        limit(ord == 2, "only the 2-norm is over several axes")
        return along(euclidean, x, **over)
    return along(norm, x, ord=ord, **over)


def _matmul(matmul: Function, with_vectors: Function, x: Any, y: Any) -> Any:
    return (matmul if min(x.ndim, y.ndim) > 1 else with_vectors)(x, y)


def _cross(cross: Function, along_any_axis: Function, x: Any, y: Any, dim: int = -1) -> Any:
    is_plain = dim in (-1, x.ndim - 1) and tuple(x.shape) == tuple(y.shape)
    return cross(x, y) if is_plain else along_any_axis(x, y, axis=dim)


def _drawn_like(draw: Function, x: Any) -> Any:
    return draw(tuple(x.shape), dtype=x.dtype)


def _bernoulli(tf: Any, x: Any) -> Any:
    """A binomial of one trial. It has only a stateless form, which takes a pair of seeds."""
    seed = tf.random.uniform((2,), maxval=2**31 - 1, dtype="int32")
    return tf.random.stateless_binomial(tuple(x.shape), seed, tf.ones((), x.dtype), x, x.dtype)


_ORDERED: dict[str, Any] = {
    "convert": {"descending": _direction},
    "rename": {**AXIS, "descending": "direction"},
}

CORE_OPS = {
    **_picked("tf", _LIKE_NUMPY),
    **_picked("tnp", _ONLY_IN_TNP),
    # Elementwise
    **same("tf.math", _MATH),
    **same("tf.bitwise", "bitwise_left_shift=left_shift bitwise_right_shift=right_shift"),
    **{
        f"bitwise_{name}": TableOp(
            f"tf.bitwise.bitwise_{name}", f"tf.math.logical_{name}", via=_bitwise
        )
        for name in ("and", "or", "xor")
    },
    "bitwise_not": TableOp("tf.bitwise.invert", "tf.logical_not", via=_bitwise),
    **same("tf", "clone=identity detach=stop_gradient fmod=truncatemod to=cast"),
    "rad2deg": TableOp("tnp.rad2deg", via=_rad2deg),
    "trunc": TableOp("tnp.fix"),
    "div": TableOp("tf", via=_div),
    "round": TableOp("tf.round", "tnp.around", via=_round),
    "clamp": TableOp("tf.clip_by_value", via=_clamp),
    # Reductions
    **same("tf.math", _REDUCTIONS, via=along, rename=AXIS),
    **same(
        "tf.math", "std=reduce_std var=reduce_variance", via=tensorflow_like.spread, rename=AXIS
    ),
    "argmax": TableOp("tf", "tf.argmax", via=_locate),
    "argmin": TableOp("tf", "tf.argmin", via=_locate),
    "max": TableOp("tf", "tf.reduce_max", "tf.argmax", via=_extreme),
    "min": TableOp("tf", "tf.reduce_min", "tf.argmin", via=_extreme),
    "argsort": TableOp("tf.argsort", via=along, **_ORDERED),
    "sort": TableOp("tf.sort", "tf.argsort", via=_sort, **_ORDERED),
    "topk": TableOp("tnp", "tf.math.top_k", via=tensorflow_like.top_k, only={"largest": True}),
    "vector_norm": TableOp(
        "tf.norm", "tf.math.reduce_euclidean_norm", via=_vector_norm, rename=AXIS
    ),
    "diff": TableOp("tnp.diff", via=tensorflow_like.diff),
    # Products
    **same("tf.linalg", "mv=matvec trace"),
    "matmul": TableOp("tf.matmul", "tnp.matmul", via=_matmul),
    "dot": TableOp("tf.tensordot", via=lambda tensordot, x, y: tensordot(x, y, 1)),
    "cross": TableOp("tf.linalg.cross", "tnp.cross", via=_cross),
    # Random numbers
    **same("tf.random", "rand_like=uniform randn_like=normal", via=_drawn_like),
    "bernoulli": TableOp("tf", via=_bernoulli),
}

PRECHECKS: dict[str, Function] = {
    "clamp": _need_ordered_bounds,
    "bitwise_left_shift": _need_defined_shift,
    "bitwise_right_shift": _need_defined_shift,
}

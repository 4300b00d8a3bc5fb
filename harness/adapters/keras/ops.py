"""The array ops and activations of `keras.ops`, and `keras.random`, by torch's names."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables import tensorflow_like
from harness.adapters.tables.numpy_like import AXIS, along, need_axis, numpy_table, padded
from harness.adapters.tables.table import TableOp, limit, same
from harness.adapters.tables.tensorflow_like import dtype_name

_NAMED_ALIKE = """celu detach=stop_gradient elu erf erfc erfinv hardsigmoid=hard_sigmoid
    hardswish=hard_silu leaky_relu logsigmoid=log_sigmoid mm=dot mv=dot relu relu6 remainder=mod
    rsqrt selu sigmoid silu softsign tanhshrink=tanh_shrink to=cast bitwise_not gammainc gcd i0 lcm
    ldexp lgamma nextafter sgn=sign vdot"""


def _argsort(argsort: Function, x: Any, dim: int = -1, stable: bool = False) -> Any:
    limit(not stable, "argsort does not promise to be stable")
    return along(argsort, x, axis=dim)


def _sort(sort: Function, argsort: Function, x: Any, dim: int = -1, stable: bool = False) -> Any:
    order = _argsort(argsort, x, dim, stable)
    return sort(x, axis=dim), order


def _extreme(
    extreme: Function, locate: Function, x: Any, dim: int | None = None, keepdim: bool = False
) -> Any:
    if dim is None:
        return extreme(x)
    return tuple(along(function, x, axis=dim, keepdims=keepdim) for function in (extreme, locate))


def _pad(keras: Any, x: Any, pad: Sequence[int], mode: str = "constant", value: Any = None) -> Any:
    """The documentation lists the modes of the two backends that lack some."""
    backend = keras.config.backend()
    limit(mode != "replicate" or backend not in ("tensorflow", "torch"), "there is no mode edge")
    limit(mode != "circular" or backend != "tensorflow", "there is no mode wrap")
    if mode == "circular" and backend == "torch":
        return padded(lambda x, widths, mode: keras.ops.pad(x, widths, "circular"), x, pad)
    return padded(keras.ops.pad, x, pad, mode, value)


def _narrow(cut: Function, x: Any, dim: int, start: Any, length: int) -> Any:
    need_axis(x, dim)
    limit(length >= 0, "a size of -1 stands for the rest")
    starts, sizes = [0] * x.ndim, list(x.shape)
    is_from_end = isinstance(start, int) and start < 0
    starts[dim], sizes[dim] = start + sizes[dim] if is_from_end else start, length
    return cut(x, starts, sizes)


def _getitem(keras: Any, x: Any, index: Any) -> Any:
    """`get_item` is the backend's own `x[index]`, with that backend's limits."""
    is_tensorflow = keras.config.backend() == "tensorflow"
    return (tensorflow_like.getitem if is_tensorflow else keras.ops.get_item)(x, index)


def _adding(scatter: Function, ops: Any, *args: Any, **options: Any) -> Any:
    return scatter(ops, partial(ops.scatter_update, reduction="add"), *args, **options)


def _shuffle(ops: Any, move: Function, x: Any, factor: int) -> Any:
    """With the channels first, Keras documents this as a pixel shuffle."""
    limit(factor != 1, "a block has at least 2 elements a side")
    return tensorflow_like.in_one_batch(
        ops, lambda images: move(images, factor, "channels_first"), x
    )


def _float8_round_trip(cast: Function, x: Any, format: str) -> Any:
    limit(format in ("e4m3fn", "e5m2"), f"there is no float8_{format}")
    return cast(cast(x, f"float8_{format}"), dtype_name(x))


def _dropout(dropout: Function, x: Any, p: float = 0.5) -> Any:
    return dropout(x, p)


def _drawn_like(draw: Function, x: Any) -> Any:
    return draw(tuple(x.shape), dtype=dtype_name(x))


def _bernoulli(binomial: Function, x: Any) -> Any:
    return binomial(tuple(x.shape), 1.0, x, dtype=dtype_name(x))


_ASCENDING, _TRAINING = {"descending": False}, {"training": True}

OPS = {
    **numpy_table("ops"),
    **same("ops", _NAMED_ALIKE),
    # Elementwise
    "clamp": TableOp("ops.clip", via=tensorflow_like.clamp),
    "gelu": TableOp(
        "ops.gelu", via=lambda gelu, x, approximate="none": gelu(x, approximate == "tanh")
    ),
    "hardtanh": TableOp("ops.hard_tanh", only={"min_val": -1, "max_val": 1}),
    "softplus": TableOp("ops.softplus", only={"beta": 1, "threshold": 20}),
    **same("ops", "hardshrink=hard_shrink softshrink=soft_shrink", rename={"lambd": "threshold"}),
    "threshold": TableOp("ops.threshold", rename={"value": "default_value"}),
    "mish": TableOp("keras.activations.mish"),
    "float8_round_trip": TableOp("ops.cast", via=_float8_round_trip),
    # Reductions
    **same("ops", "glu log_softmax logsumexp softmax", via=along, rename=AXIS),
    "softmax_all": TableOp("ops.softmax", via=lambda softmax, x: softmax(x, axis=None)),
    **same("ops", "std var", via=tensorflow_like.spread, rename=AXIS),
    "max": TableOp("ops.max", "ops.argmax", via=_extreme),
    "min": TableOp("ops.min", "ops.argmin", via=_extreme),
    "argsort": TableOp("ops.argsort", via=_argsort, only=_ASCENDING),
    "sort": TableOp("ops.sort", "ops.argsort", via=_sort, only=_ASCENDING),
    "topk": TableOp("ops", "ops.top_k", via=tensorflow_like.top_k, only={"largest": True}),
    "diff": TableOp("ops.diff", via=tensorflow_like.diff),
    # Shapes and indexing
    "pad": TableOp("keras", via=_pad),
    "narrow": TableOp("ops.slice", via=_narrow),
    "getitem": TableOp("keras", via=_getitem),
    "one_hot": TableOp("ops.one_hot", via=tensorflow_like.one_hot),
    "scatter": TableOp("ops", "ops.scatter_update", via=tensorflow_like.scatter),
    "scatter_add": TableOp("ops", via=partial(_adding, tensorflow_like.scatter)),
    "index_add": TableOp("ops", via=partial(_adding, tensorflow_like.index_add), only={"alpha": 1}),
    "pixel_shuffle": TableOp(
        "ops", "ops.depth_to_space", via=_shuffle, rename={"upscale_factor": "factor"}
    ),
    "pixel_unshuffle": TableOp(
        "ops", "ops.space_to_depth", via=_shuffle, rename={"downscale_factor": "factor"}
    ),
    # Random numbers
    **same("keras.random", "rand_like=uniform randn_like=normal", via=_drawn_like),
    "bernoulli": TableOp("keras.random.binomial", via=_bernoulli),
    "dropout": TableOp("keras.random.dropout", via=_dropout, only=_TRAINING),
    "dropout2d": TableOp("keras.random.dropout", via=tensorflow_like.dropout2d, only=_TRAINING),
}

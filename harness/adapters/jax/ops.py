"""JAX's array ops, activations and random numbers, by torch's names."""

from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.fourier import complex_table
from harness.adapters.tables.indexing import kthvalue, masked_fill, unflatten
from harness.adapters.tables.numpy_like import (
    AXIS,
    along,
    need_axis,
    need_full_index,
    numpy_table,
    pad_widths,
    padded,
    scatter_add,
)
from harness.adapters.tables.table import TableOp, limit, same

NEW_KEY = ("jax.random.key", "seeds.getrandbits")
_ACTIVATIONS = """celu elu hardsigmoid=hard_sigmoid hardswish=hard_swish leaky_relu
    logsigmoid=log_sigmoid mish relu relu6 selu sigmoid silu softsign=soft_sign"""


def _from_start(x: Any, dim: int) -> int:
    """`jax.lax` takes no negative axes. One that is out of range stays so."""
    need_axis(x, dim)
    return dim + int(x.ndim) if dim < 0 else dim


def _sort(sort: Function, argsort: Function, x: Any, **options: Any) -> Any:
    return along(sort, x, **options), along(argsort, x, **options)


def _topk(top_k: Function, x: Any, k: int, dim: int = -1, sorted: bool = True) -> Any:
    """The result is always sorted, which is also a right answer where no order is asked for."""
    need_axis(x, dim)
    return tuple(top_k(x, k) if dim in (-1, x.ndim - 1) else top_k(x, k, axis=dim))


def _logcumsumexp(cumlogsumexp: Function, x: Any, dim: int) -> Any:
    return cumlogsumexp(x, axis=_from_start(x, dim))


def _flatten(
    ravel: Function, collapse: Function, x: Any, start_dim: int = 0, end_dim: int = -1
) -> Any:
    if (start_dim, end_dim) == (0, -1):
        return ravel(x)
    return collapse(x, _from_start(x, start_dim), _from_start(x, end_dim) + 1)


def _narrow(
    slice_in_dim: Function, dynamic_slice: Function, x: Any, dim: int, start: Any, length: int
) -> Any:
    if not isinstance(start, int):
        return dynamic_slice(x, start, length, axis=dim)
    start = start + x.shape[dim] if start < 0 else start
    return slice_in_dim(x, start, start + length, axis=dim)


def _select(index_in_dim: Function, x: Any, dim: int, index: int) -> Any:
    return index_in_dim(x, index, axis=dim, keepdims=False)


def _pad(
    jnp_pad: Function,
    lax_pad: Function,
    x: Any,
    pad: Sequence[int],
    mode: str = "constant",
    value: Any = None,
) -> Any:
    if mode != "constant" or min(pad) >= 0:
        return padded(jnp_pad, x, pad, mode, value)
    return lax_pad(x, x.dtype.type(value or 0), [(*pair, 0) for pair in pad_widths(x, pad)])


def _one_hot(one_hot: Function, x: Any, num_classes: int = -1) -> Any:
    limit(num_classes != -1, "the number of classes must be given")
    return one_hot(x, num_classes)


def _scatter(
    put: Function, x: Any, dim: int, index: Any, src: Any = None, value: Any = None
) -> Any:
    need_full_index(x, dim, index)
    return put(x, index, value if src is None else src, axis=dim, inplace=False)


def _index_add(x: Any, dim: int, index: Any, source: Any) -> Any:
    return x.at[(*[slice(None)] * _from_start(x, dim), index)].add(source)


def _complex(join: Function, x: Any, y: Any) -> Any:
    limit(x.ndim == y.ndim or 0 in (x.ndim, y.ndim), "lax broadcasts only operands of one rank")
    return join(x, y)


def _drawn_like(draw: Function, key: Function, bits: Function, x: Any) -> Any:
    return draw(key(bits(31)), x.shape, x.dtype)


def _bernoulli(bernoulli: Function, key: Function, bits: Function, x: Any) -> Any:
    return bernoulli(key(bits(31)), x)


OPS = {
    **numpy_table("jnp"),
    **complex_table("jnp"),
    **same("jnp", "sgn=sign"),
    **same("jnp.fft", "fftfreq rfftfreq"),  # which take a dtype, as NumPy's do not
    "complex": TableOp("jax.lax.complex", via=_complex),
    **same("jnp", "mm=dot mv=dot"),  # or `dot` would never meet a matrix
    **same("jax.nn", _ACTIVATIONS),
    **same("jax.nn", "glu log_softmax logsumexp softmax", via=along, rename=AXIS),
    **same("jax.scipy.special", "erf erfc erfinv xlogy"),
    **same("jax.lax", "detach=stop_gradient rsqrt"),
    "gelu": TableOp("jax.nn.gelu", convert={"approximate": lambda form: form == "tanh"}),
    "hardtanh": TableOp("jax.nn.hard_tanh", only={"min_val": -1, "max_val": 1}),
    "logit": TableOp("jax.scipy.special.logit", only={"eps": None}),
    "softplus": TableOp("jax.nn.softplus", only={"beta": 1, "threshold": 20}),
    "softmax_all": TableOp("jax.nn.softmax", via=lambda softmax, x: softmax(x, axis=None)),
    "argsort": TableOp("jnp.argsort", via=along, rename=AXIS),
    "sort": TableOp("jnp.sort", "jnp.argsort", via=_sort, rename=AXIS),
    "topk": TableOp("jax.lax.top_k", via=_topk, only={"largest": True}),
    "kthvalue": kthvalue("jnp"),
    "masked_fill": masked_fill("jnp.where"),
    "unflatten": unflatten("jnp.reshape"),
    "logcumsumexp": TableOp("jax.lax.cumlogsumexp", via=_logcumsumexp),
    "vector_norm": TableOp("jnp.linalg.vector_norm", via=along, rename=AXIS),
    "flatten": TableOp("jnp.ravel", "jax.lax.collapse", via=_flatten),
    "narrow": TableOp("jax.lax.slice_in_dim", "jax.lax.dynamic_slice_in_dim", via=_narrow),
    "select": TableOp("jax.lax.index_in_dim", via=_select),
    "pad": TableOp("jnp.pad", "jax.lax.pad", via=_pad),
    "one_hot": TableOp("jax.nn.one_hot", via=_one_hot),
    "scatter": TableOp("jnp.put_along_axis", via=_scatter),
    "scatter_add": TableOp("jnp.arange", via=scatter_add),
    "index_add": TableOp(via=_index_add, only={"alpha": 1}),
    "bernoulli": TableOp("jax.random.bernoulli", *NEW_KEY, via=_bernoulli),
    "rand_like": TableOp("jax.random.uniform", *NEW_KEY, via=_drawn_like),
    "randn_like": TableOp("jax.random.normal", *NEW_KEY, via=_drawn_like),
}

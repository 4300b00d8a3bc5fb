"""Jittor's tensor ops, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, same


def _div(
    divide: Function, floor_divide: Function, x: Any, y: Any, rounding_mode: Any = None
) -> Any:
    limit(rounding_mode != "trunc", "no division rounds towards zero")
    return (floor_divide if rounding_mode else divide)(x, y)


def _clamp(clamp: Function, x: Any, min: Any = None, max: Any = None) -> Any:
    if min is not None and max is not None:
        numbers = isinstance(min, int | float) and isinstance(max, int | float)
        limit(numbers and min <= max, "two bounds must be numbers, and in order")
    return clamp(x, min, max)


def _reduced(reduce: Function, x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return reduce(x, () if dim is None else dim, keepdim)


def _tested(test: Function, x: Any, dim: Any = None) -> Any:
    return test(x, () if dim is None else dim)


def _extreme(
    whole: Function, along: Function, x: Any, dim: Any = None, keepdim: Any = False
) -> Any:
    if dim is None:
        return whole(x)
    indices, values = along(x, dim, keepdim)
    return values, indices


def _argmax(argmax: Function, x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    return argmax(x, dim, keepdim)[0]


def _argmin(argmin: Function, x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    limit(dim is not None, "argmin needs a dim")
    return argmin(x, dim, keepdim)[0]


def _var(var: Function, x: Any, dim: Any = None, correction: int = 1, keepdim: bool = False) -> Any:
    limit(correction in (0, 1), "var corrects by 0 or 1")
    axes = {"dims": dim} if isinstance(dim, tuple) else {"dim": dim}
    return var(x, **axes, unbiased=bool(correction), keepdims=keepdim)


def _std(std: Function, x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    limit(not isinstance(dim, tuple), "std takes one dim")
    return std(x, dim, keepdim)


def _norm(norm: Function, x: Any, ord: float = 2, dim: Any = None, keepdim: bool = False) -> Any:
    limit(ord in (1, 2), "norm has only the orders 1 and 2")
    return norm(x, ord, () if dim is None else dim, keepdim)


def _scanned(scan: Function, x: Any, dim: int) -> Any:
    limit(dim >= -1, "of the negative dims, a scan takes only -1")
    return scan(x, dim)


def _squeeze(squeeze: Function, x: Any, dim: Any = None) -> Any:
    limit(not isinstance(dim, tuple), "squeeze takes one dim")
    if dim is not None and -x.ndim <= dim < x.ndim:
        limit(x.shape[dim] == 1, "squeeze refuses an axis that is not of size 1")
    return squeeze(x, dim)


def _cat(cat: Function, tensors: Any, dim: int = 0) -> Any:
    skipped = [part for part in tensors if tuple(part.shape) == (0,)]  # by torch, at any rank
    limit(not skipped or all(part.ndim == 1 for part in tensors), "parts must be of one rank")
    return cat(tensors, dim)


def _diag(diag: Function, x: Any, diagonal: int = 0) -> Any:
    limit(x.ndim != 2 or x.shape[0] == x.shape[1], "diag takes only square matrices")
    return diag(x, diagonal)


def _cross(cross: Function, x: Any, y: Any, dim: int = -1) -> Any:
    limit(tuple(x.shape) == tuple(y.shape), "cross does not broadcast")
    return cross(x, y, dim)


def _repeat_interleave(repeat: Function, x: Any, repeats: Any, dim: Any = None) -> Any:
    limit(isinstance(repeats, int), "repeats must be one number")
    return repeat(x, repeats, dim)


def _index_add(add_in_place: Function, x: Any, dim: int, index: Any, source: Any) -> Any:
    result = x.clone()
    add_in_place(result, dim, index, source)
    return result


CORE_OPS = {
    # Elementwise
    **same("jt", "abs acos acosh asin asinh atan atanh bitwise_not ceil cos cosh deg2rad erf"),
    **same("jt", "erfinv exp expm1 floor isfinite isinf isnan log log2 logical_not neg=negative"),
    **same("jt", "rad2deg rsqrt sigmoid sin sinh sqrt square=sqr tan tanh"),
    **same("jt", "detach clone ones_like zeros_like bernoulli rand_like randn_like"),
    **same("jt", "atan2=arctan2 floor_divide hypot maximum minimum mul=multiply pow remainder=mod"),
    **same("jt", "eq=equal ne=not_equal lt=less le=less_equal gt=greater ge=greater_equal"),
    **same("jt", "logical_and logical_or logical_xor bitwise_and bitwise_or bitwise_xor where"),
    **same("jt", "bitwise_left_shift=left_shift bitwise_right_shift=right_shift"),
    **same("jt", "add sub=subtract", only={"alpha": 1}),
    "div": TableOp("jt.divide", "jt.floor_divide", via=_div),
    "clamp": TableOp("jt.clamp", via=_clamp),
    "round": TableOp("jt.round", only={"decimals": 0}),
    "sign": TableOp("nn.sign"),
    "full_like": TableOp("jt.full_like", rename={"fill_value": "val"}),
    "to": TableOp("jt.cast", via=lambda cast, x, dtype: cast(x, dtype)),
    # Reductions
    **same("jt", "sum mean prod amax=max amin=min", via=_reduced),
    **same("jt", "all any", via=_tested, only={"keepdim": False}),
    **same("jt", "cumsum cumprod", via=_scanned),
    **same("jt", "sort topk kthvalue"),
    "logsumexp": TableOp("nn.logsumexp", via=_reduced),
    "max": TableOp("jt.max", "jt.argmax", via=_extreme),
    "min": TableOp("jt.min", "jt.argmin", via=_extreme),
    "argmax": TableOp("jt.argmax", via=_argmax),
    "argmin": TableOp("jt.argmin", via=_argmin),
    "argsort": TableOp(
        "jt.argsort", via=lambda f, x, **how: f(x, **how)[0], only={"stable": False}
    ),
    "median": TableOp("jt.median", only={"dim": None}),  # along a dim it gives no indices
    "var": TableOp("jt.var", via=_var),
    "std": TableOp("jt.std", via=_std, only={"correction": 1}),
    "vector_norm": TableOp("jt.norm", via=_norm),
    # Products
    **same("jt", "matmul bmm baddbmm einsum outer"),
    **same("nn", "kron tensordot"),
    "cross": TableOp("jt.cross", via=_cross),
    # Shapes
    **same("jt", "chunk diagonal flatten gather masked_fill roll stack tril triu"),
    **same("jt", "unbind unsqueeze"),
    "index_select": TableOp(
        "jt.index_select", via=lambda select, x, dim, index: select(x, dim, index)
    ),
    "cat": TableOp("jt.cat", via=_cat),
    "getitem": TableOp("operator.getitem"),
    "reshape": TableOp("jt.reshape", via=lambda reshape, x, shape: reshape(x, shape)),
    "permute": TableOp("jt.permute", via=lambda permute, x, dims: permute(x, dims)),
    "transpose": TableOp("jt.transpose", via=lambda swap, x, dim0, dim1: swap(x, dim0, dim1)),
    "expand": TableOp("jt.expand", via=lambda expand, x, size: expand(x, size)),
    "tile": TableOp("jt.repeat", via=lambda repeat, x, dims: repeat(x, dims)),
    "flip": TableOp("jt.flip", convert={"dims": list}, rename={"dims": "dim"}),
    "split": TableOp("jt.split", rename={"split_size_or_sections": "split_size"}),
    "squeeze": TableOp("jt.squeeze", via=_squeeze),
    "diag": TableOp("jt.diag", via=_diag),
    "repeat_interleave": TableOp("jt.repeat_interleave", via=_repeat_interleave),
    "scatter": TableOp("jt.scatter", only={"value": None}),
    "scatter_add": TableOp("jt.scatter", via=lambda f, x, **where: f(x, **where, reduce="add")),
    "index_add": TableOp("jt.index_add_", via=_index_add, only={"alpha": 1}),
    "pad": TableOp("nn.pad", rename={"pad": "padding"}, convert={"value": lambda v: v or 0}),
    "one_hot": TableOp("nn.one_hot"),
}

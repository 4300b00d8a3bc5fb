"""The ops of `paddle` and `paddle.linalg`, by torch's names.

`paddle.compat` serves only for a call that Paddle's usual function cannot express.
"""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, same

AXIS = {"dim": "axis"}

_UNARY = """abs acos acosh asin asinh atan atanh bitwise_not ceil clamp=clip clone cos cosh deg2rad
    erf erfinv exp expm1 floor frac full_like isfinite isinf isnan log log10 log1p log2 logical_not
    logit nan_to_num neg ones_like rad2deg reciprocal round rsqrt sign signbit sin sinc sinh sqrt
    square tan tanh trunc zeros_like"""
_BINARY = """atan2 copysign fmax fmin heaviside hypot isclose logaddexp logical_and logical_or
    logical_xor maximum minimum where"""
# Paddle's function for two tensors, and Python's operator, by which it takes a number.
_WITH_OPERATORS = {
    "add": ("add", "add"),
    "sub": ("subtract", "sub"),
    "mul": ("multiply", "mul"),
    "floor_divide": ("floor_divide", "floordiv"),
    "remainder": ("remainder", "mod"),
    "pow": ("pow", "pow"),
    "eq": ("equal", "eq"),
    "ne": ("not_equal", "ne"),
    "lt": ("less_than", "lt"),
    "le": ("less_equal", "le"),
    "gt": ("greater_than", "gt"),
    "ge": ("greater_equal", "ge"),
    "bitwise_and": ("bitwise_and", "and_"),
    "bitwise_or": ("bitwise_or", "or_"),
    "bitwise_xor": ("bitwise_xor", "xor"),
    "bitwise_left_shift": ("bitwise_left_shift", "lshift"),
    "bitwise_right_shift": ("bitwise_right_shift", "rshift"),
}
_REDUCTIONS = """all amax amin any argmax argmin argsort count_nonzero cummax cummin cumsum kthvalue
    logcumsumexp logsumexp mean nanmean nansum prod prod_axes=prod sum topk var"""
_ALONG_AN_AXIS = """cat=concat cross index_select repeat_interleave squeeze stack unbind
    unsqueeze"""


def _has_number(*operands: Any) -> bool:
    return any(isinstance(operand, int | float | complex) for operand in operands)


def _binary(function: Function, operator: Function, x: Any, y: Any, **alpha: float) -> Any:
    if not _has_number(x, y):
        return function(x, y, **alpha)
    limit(not alpha, "alpha needs two tensors")
    return operator(x, y)


def _div(
    divide: Function, true: Function, floor: Function, x: Any, y: Any, rounding_mode: Any = None
) -> Any:
    if not _has_number(x, y):
        return divide(x, y, rounding_mode=rounding_mode)
    limit(rounding_mode != "trunc", "division that rounds towards zero needs two tensors")
    return (floor if rounding_mode else true)(x, y)


def _lerp(lerp: Function, x: Any, y: Any, weight: Any) -> Any:
    return lerp(x, y, float(weight) if isinstance(weight, int) else weight)


def _extreme(whole: Function, along: Function, x: Any, dim: Any = None, **keepdim: bool) -> Any:
    return whole(x) if dim is None else along(x, dim=dim, **keepdim)


def _std(std: Function, x: Any, correction: int = 1, **options: Any) -> Any:
    limit(correction in (0, 1), "std is either biased or unbiased")
    return std(x, unbiased=bool(correction), **options)


def _chunk(chunk: Function, x: Any, chunks: int, dim: int = 0) -> Any:
    limit(chunks < 1 or x.shape[dim] % chunks == 0, "chunk makes only equal parts")
    return chunk(x, chunks, axis=dim)


def _split(
    by_sections: Function, by_size: Function, x: Any, split_size_or_sections: Any, dim: int = 0
) -> Any:
    split = by_size if isinstance(split_size_or_sections, int) else by_sections
    return split(x, split_size_or_sections, dim)


def _take_along_dim(take: Function, x: Any, indices: Any, dim: int | None = None) -> Any:
    limit(dim is not None, "take_along_axis needs an axis")
    return take(x, indices, dim)


def _select(x: Any, dim: int, index: int) -> Any:
    place: list[Any] = [slice(None)] * x.ndim
    place[dim] = index
    return x[tuple(place)]


def _scatter(
    put: Function, x: Any, dim: int, index: Any, src: Any = None, value: Any = None
) -> Any:
    return put(x, index, value if src is None else src, dim, broadcast=False)


CORE_OPS = {
    # Elementwise
    **same("paddle", _UNARY),
    **same("paddle", _BINARY),
    **{
        op: TableOp(f"paddle.{function}", f"operator.{operator}", via=_binary)
        for op, (function, operator) in _WITH_OPERATORS.items()
    },
    "div": TableOp("paddle.divide", "operator.truediv", "operator.floordiv", via=_div),
    "lerp": TableOp("paddle.lerp", via=_lerp),
    "detach": TableOp(via=lambda x: x.detach()),
    "to": TableOp(via=lambda x, dtype: x.astype(dtype)),
    # Reductions
    **same("paddle", _REDUCTIONS, rename=AXIS),
    **same("paddle", "cumprod diff"),
    "max": TableOp("paddle.max", "paddle.compat.max", via=_extreme),
    "min": TableOp("paddle.min", "paddle.compat.min", via=_extreme),
    "median": TableOp(
        "paddle.median", via=lambda median, x, **how: median(x, mode="min", **how), rename=AXIS
    ),
    "sort": TableOp("paddle.compat.sort"),
    "std": TableOp("paddle.std", via=_std, rename=AXIS),
    "vector_norm": TableOp("paddle.linalg.vector_norm", rename={**AXIS, "ord": "p"}),
    # Shapes
    **same("paddle", _ALONG_AN_AXIS, rename=AXIS),
    **same("paddle", "diag_embed movedim=moveaxis narrow reshape tril triu"),
    **same("paddle", "flip roll", rename={"dims": "axis"}),
    "chunk": TableOp("paddle.chunk", via=_chunk),
    "diag": TableOp("paddle.diag", rename={"diagonal": "offset"}),
    "diagonal": TableOp("paddle.diagonal", rename={"dim1": "axis1", "dim2": "axis2"}),
    "expand": TableOp("paddle.expand", rename={"size": "shape"}),
    "flatten": TableOp(
        "paddle.flatten", rename={"start_dim": "start_axis", "end_dim": "stop_axis"}
    ),
    "pad": TableOp("paddle.compat.nn.functional.pad"),
    "permute": TableOp("paddle.transpose", rename={"dims": "perm"}),
    "rot90": TableOp("paddle.rot90", rename={"dims": "axes"}),
    "split": TableOp("paddle.split", "paddle.compat.split", via=_split),
    "tile": TableOp("paddle.tile", rename={"dims": "repeat_times"}),
    "transpose": TableOp("paddle.swapaxes", via=lambda swap, x, dim0, dim1: swap(x, dim0, dim1)),
    "unflatten": TableOp("paddle.unflatten", rename={**AXIS, "sizes": "shape"}),
    # Indexing
    **same("paddle", "masked_fill masked_select scatter_add take"),
    "gather": TableOp(
        "paddle.take_along_axis",
        via=lambda take, x, dim, index: take(x, index, dim, broadcast=False),
    ),
    "getitem": TableOp("operator.getitem"),
    "index_add": TableOp("paddle.index_add", rename={**AXIS, "source": "value"}),
    "scatter": TableOp("paddle.put_along_axis", via=_scatter),
    "select": TableOp(via=_select),
    "take_along_dim": TableOp("paddle.take_along_axis", via=_take_along_dim),
    # Products
    **same("paddle", "addmm baddbmm bmm dot einsum inner kron matmul mm mv outer trace"),
    "tensordot": TableOp("paddle.tensordot", rename={"dims": "axes"}),
    # Random
    **same("paddle", "bernoulli rand_like randn_like"),
}

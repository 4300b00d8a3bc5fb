"""The ops that tinygrad has as methods of `Tensor`."""

from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.indexing import moved_axes, subscripts
from harness.adapters.tables.numpy_like import need_full_index
from harness.adapters.tables.table import TableOp, limit, same
from harness.adapters.tinygrad.updates import need_no_mask


def _div(div: Function, x: Any, y: Any, rounding_mode: str | None = None) -> Any:
    if isinstance(x, int | float):
        return div(y, x, reverse=True, rounding_mode=rounding_mode)
    return div(x, y, rounding_mode=rounding_mode)


def _extreme(
    value: Function, index: Function, x: Any, dim: int | None = None, keepdim: bool = False
) -> Any:
    return value(x) if dim is None else (value(x, dim, keepdim), index(x, dim, keepdim))


def _sort(sort: Function, x: Any, stable: bool = False, **options: Any) -> Any:
    return sort(x, **options)  # always stable, which either setting allows


def _topk(topk: Function, x: Any, k: int, sorted: bool = True, **options: Any) -> Any:
    return topk(x, k, **options)  # always sorted, which either setting allows


def _joined(join: Function, tensors: Sequence[Any], dim: int = 0) -> Any:
    return join(*tensors, dim=dim)


def _diag(embed: Function, extract: Function, x: Any, diagonal: int = 0) -> Any:
    if x.ndim == 2:
        return extract(x, diagonal)
    limit(diagonal == 0, "diag fills only the main diagonal")
    return embed(x)


def _getitem(getitem: Function, boolean: Any, x: Any, index: Any) -> Any:
    need_no_mask(boolean, index)
    return getitem(x, index)


def _one_hot(one_hot: Function, x: Any, num_classes: int = -1) -> Any:
    limit(num_classes != -1, "one_hot does not infer the number of classes")
    return one_hot(x, num_classes)


def _pad(function: Function, x: Any, pad: Any, mode: str = "constant", value: Any = None) -> Any:
    return function(x, pad, mode) if value is None else function(x, pad, mode, value)


def _repeat_interleave(repeat: Function, x: Any, repeats: Any, dim: int | None = None) -> Any:
    limit(isinstance(repeats, int), "repeat_interleave takes one count, not a tensor of them")
    return repeat(x, repeats, dim)


def _scatter(
    scatter: Function, x: Any, dim: int, index: Any, src: Any = None, value: Any = None
) -> Any:
    return scatter(x, dim, index, value if src is None else src)


def _squeeze(squeeze: Function, x: Any, dim: Any = None) -> Any:
    limit(not isinstance(dim, tuple), "squeeze takes one axis or all")
    return squeeze(x, dim)


def _take_along_dim(gather: Function, x: Any, indices: Any, dim: int | None = None) -> Any:
    if dim is None:
        return gather(x.flatten(), 0, indices.flatten())
    need_full_index(x, dim, indices)
    return gather(x, dim, indices)


def _tile(repeat: Function, x: Any, dims: Sequence[int]) -> Any:
    return repeat(x, (*[1] * (x.ndim - len(dims)), *dims))  # it wants a count for every axis


OPS = {
    # Unary
    **same(
        "Tensor",
        """abs acos acosh asin asinh atan atanh bitwise_not ceil celu cos cosh detach elu erf exp
        exp2 floor full_like hardsigmoid hardswish hardtanh isfinite isinf isnan log log10 log2
        logical_not logsigmoid mish neg ones_like reciprocal relu relu6 rsqrt selu sigmoid sign
        silu sin sinh softsign sqrt square tan tanh to=cast trunc zeros_like rand_like
        randn_like""",
    ),
    "clamp": TableOp("Tensor.clamp", rename={"min": "min_", "max": "max_"}),
    "gelu": TableOp("Tensor.gelu", via=lambda gelu, x, approximate="none": gelu(x, approximate)),
    "leaky_relu": TableOp("Tensor.leaky_relu", rename={"negative_slope": "neg_slope"}),
    "round": TableOp("Tensor.round", only={"decimals": 0}),
    # It has no threshold, and past 20 the curve is within 3e-9 of torch's straight line.
    "softplus": TableOp("Tensor.softplus", only={"threshold": 20.0}),
    # Binary: as operators, because a Python number may be on the left.
    **same("operator", "add sub", only={"alpha": 1}),
    **same(
        "operator",
        """mul pow floor_divide=floordiv remainder=mod eq ne lt le gt ge bitwise_and=and_
        bitwise_or=or_ bitwise_xor=xor bitwise_left_shift=lshift bitwise_right_shift=rshift""",
    ),
    **same("Tensor", "copysign fmod isclose lerp logaddexp maximum minimum where"),
    "div": TableOp("Tensor.div", via=_div),
    # Reductions
    **same(
        "Tensor",
        """all amax=max amin=min any argmax argmin cummax cummin cumprod cumsum log_softmax
        logcumsumexp logsumexp mean prod prod_axes=prod softmax softmin std sum var""",
        rename={"dim": "axis"},
    ),
    **same("Tensor", "argsort sort", via=_sort),
    "max": TableOp("Tensor.max", "Tensor.argmax", via=_extreme),
    "min": TableOp("Tensor.min", "Tensor.argmin", via=_extreme),
    "normalize": TableOp("Tensor.normalize"),
    "topk": TableOp("Tensor.topk", via=_topk),
    # Products
    **same("Tensor", "bmm=matmul dot einsum matmul mm=matmul mv=matmul"),
    "linear": TableOp("Tensor.linear", via=lambda linear, x, w, bias=None: linear(x, w.T, bias)),
    # Shapes
    **same(
        "Tensor",
        """chunk clone diagonal flatten gather masked_fill masked_select reshape roll transpose
        tril triu unflatten unsqueeze""",
    ),
    **same("Tensor", "cat stack", via=_joined),
    "diag": TableOp("Tensor.diag", "Tensor.diagonal", via=_diag),
    "expand": TableOp("Tensor.expand", rename={"size": "shape"}),
    "flip": TableOp("Tensor.flip", rename={"dims": "axis"}),
    "getitem": TableOp("operator.getitem", "dtypes.bool", via=_getitem),
    **subscripts("index_select narrow select"),
    "movedim": TableOp(
        "Tensor.permute", via=lambda permute, x, **move: permute(x, moved_axes(x, **move))
    ),
    "take_along_dim": TableOp("Tensor.gather", via=_take_along_dim),
    "one_hot": TableOp("Tensor.one_hot", via=_one_hot),
    "pad": TableOp("Tensor.pad", via=_pad),
    "permute": TableOp("Tensor.permute", rename={"dims": "order"}),
    "repeat_interleave": TableOp("Tensor.repeat_interleave", via=_repeat_interleave),
    "scatter": TableOp("Tensor.scatter", via=_scatter),
    "scatter_add": TableOp(
        "Tensor.scatter_reduce",
        via=lambda scatter, x, dim, index, src: scatter(x, dim, index, src, "sum"),
    ),
    "split": TableOp("Tensor.split", rename={"split_size_or_sections": "sizes"}),
    "squeeze": TableOp("Tensor.squeeze", via=_squeeze),
    "tile": TableOp("Tensor.repeat", via=_tile),
}

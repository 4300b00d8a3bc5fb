"""The limits that Paddle states, in its documentation or in an error of its own."""

from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Function
from harness.adapters.in_place import IN_PLACE_OPS, in_place_name
from harness.adapters.tables.numpy_like import need_axis
from harness.adapters.tables.table import limit

REFUSALS = (
    # No kernel, or no gradient
    r"The kernel with key \(.*?\) of kernel `\w+` is not registered",
    r"The kernel `\w+` is not registered",
    r"placed Tensor does not have '[\w.]+' op registered",
    r"Type promotion only support calculations between floating-point numbers",
    r"The Op \w+ doesn't have any grad ?op",
    r"put_along_axis_double_grad only support reduce = 'add' yet",
    r"Pool op grad grad only supports avgpool",
    r"Only support x and y have the same dtype such as 'float32' and 'float64'",
    r"The received values data type \w+ can not meet input requirements",
    r"The input tensor's dtype must be float32 or float64",
    r"dtype should be one of \['paddle.float16', 'paddle.float32', 'paddle.float64'.*?\]",
    r"Data type \(complex\d+\) is not supported when casting",
    r"must be double, but got complex",
    r"y must be scalar type",  # of pow_
    # A range that the op checks, and that is narrower than torch's
    r"'epsilon' in Op\(LayerNorm\) should be between ?0.0 and 0.001",
    r"the dimension of input X must smaller than or equal to 5",
    r"The dimension of input should be (2 or 1|3 or 2)",
    r"the attribute of k in the topk must >= 1",
    r"repeats should be larger than zero",
    r"The element of 'paddings' should >= 0",
    r"max should be greater than or equal to min",
    r"The input argument [xy] must be greater than or equal to 0",
    r"The mode of grid sample function should be in \['bilinear', 'nearest'\]",
    r'pad_mode should be "reflect" or "constant"',
    r"The num of logspace op should be larger than 0",
    r"The input tensor must be 2-dimensional",
    r"Input\(Condition\) should have number of dimension at least 1",
)


def _one_dtype(tensors: Sequence[Any], **_: Any) -> None:
    alike = all(tensor.dtype == tensors[0].dtype for tensor in tensors)
    limit(alike, "the tensors must have one dtype")


def _one_shape(x: Any, y: Any, **_: Any) -> None:
    limit(x.shape == y.shape, "the op does not broadcast")


def _bounds(x: Any, **bounds: Any) -> None:
    are_single = all(getattr(bound, "ndim", 0) == 0 for bound in bounds.values())
    limit(are_single, "a bound of clip is a number or a 0-d tensor")


def _real(*args: Any, **kwargs: Any) -> None:
    for value in (*args, *kwargs.values()):
        dtype = getattr(value, "dtype", type(value))
        limit("complex" not in str(dtype), "the op is documented only for real dtypes")


def _axis(keyword: str) -> Function:
    return lambda x, *_, **options: need_axis(x, options.get(keyword))


def _rank(fits: Function, otherwise: str) -> Function:
    return lambda x, *_, **__: limit(fits(x.ndim), otherwise)


# Each check takes the op's own arguments.
DOMAINS: dict[str, Function] = {
    **dict.fromkeys(("cat", "stack"), _one_dtype),
    **dict.fromkeys(("gather", "index_select", "scatter", "scatter_add"), _axis("dim")),
    **dict.fromkeys(("nanquantile", "quantile"), _axis("dim")),
    **dict.fromkeys(("block_diag", "kron"), lambda *tensors: _one_dtype(tensors)),
    **dict.fromkeys(("cross", "isclose"), _one_shape),
    **dict.fromkeys(("cholesky_inverse", "cond", "matrix_norm", "matrix_power"), _real),
    **dict.fromkeys(("ldexp", "lerp", "nan_to_num", "std", "var"), _real),
    "clamp": _bounds,
    "diff": lambda x, n=1, *_: limit(n != 0, "n must be positive"),
    "eigvals": lambda a: limit(a.stop_gradient, "eigvals has no gradient kernel"),
    "flip": _axis("dims"),
    "logsumexp": _rank(lambda rank: rank <= 4, "logsumexp takes at most 4 axes"),
    "movedim": _axis("source"),
    "multi_margin_loss": _rank(lambda rank: rank != 1, "multi_margin_loss takes only batches"),
    "nll_loss": _rank(lambda rank: rank >= 2, "nll_loss takes only batches"),
    "normalize": lambda x, dim=1, **_: limit(isinstance(dim, int), "normalize takes one axis"),
    "scaled_dot_product_attention": _rank(lambda rank: rank >= 3, "attention needs heads"),
    "transpose": _axis("dim0"),
}
DOMAINS |= {in_place_name(op): DOMAINS[op] for op in IN_PLACE_OPS & DOMAINS.keys()}

"""The table for frameworks with NumPy's names and parameters.

`np` is the path of the framework's NumPy namespace. An op whose function is absent from it drops
out, so a framework's own table lists only what it adds or does differently.
"""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.arguments import not_none
from harness.adapters.tables.layers import embedding
from harness.adapters.tables.table import TableOp, limit, listed, same
from harness.core.dtypes import ALL

# For frameworks that compute with NumPy itself.
NUMPY_DTYPES = tuple(name for name in ALL if name != "bfloat16")
NUMPY_REFUSALS = (
    r"Integers to negative integer powers are not allowed",
    r"ufunc '\w+' did not contain a loop with signature matching types",
)

AXIS = {"dim": "axis", "keepdim": "keepdims"}
PAD_MODES = {"constant": "constant", "reflect": "reflect", "replicate": "edge", "circular": "wrap"}

_UNARY = """abs acos=arccos acosh=arccosh asin=arcsin asinh=arcsinh atan=arctan atanh=arctanh
    bitwise_not=invert ceil cos cosh deg2rad exp exp2 expm1 floor full_like isfinite isinf isnan
    log log10 log1p log2 logical_not nan_to_num neg=negative ones_like rad2deg reciprocal round
    sign signbit sin sinc sinh sqrt square tan tanh trunc zeros_like"""
_BINARY = """atan2=arctan2 bitwise_and bitwise_left_shift=left_shift bitwise_or
    bitwise_right_shift=right_shift bitwise_xor copysign eq=equal floor_divide fmax fmin fmod
    ge=greater_equal gt=greater heaviside hypot isclose le=less_equal logaddexp logaddexp2
    logical_and logical_or logical_xor lt=less maximum minimum mul=multiply ne=not_equal pow=power
    remainder where"""
_REDUCTIONS = """all amax=max amin=min any argmax argmin count_nonzero cumprod cumsum mean nanmean
    nansum prod prod_axes=prod sum"""


def numpy_table(np: str) -> dict[str, TableOp]:
    return {
        # Elementwise
        **same(np, _UNARY),
        **same(np, _BINARY),
        **same(np, "add sub=subtract", only={"alpha": 1}),
        **same(np, "maximum_scalar=maximum minimum_scalar=minimum", via=_against_number),
        "clamp": TableOp(f"{np}.clip", via=lambda clip, x, min=None, max=None: clip(x, min, max)),
        "div": TableOp(f"{np}.divide", f"{np}.floor_divide", via=_div),
        "frac": TableOp(f"{np}.modf", via=lambda modf, x: modf(x)[0]),
        "to": TableOp(via=lambda x, dtype: x.astype(dtype)),
        # Reductions
        **same(np, _REDUCTIONS, via=along, rename=AXIS),
        **same(np, "std var", via=_spread, rename=AXIS),
        "max": TableOp(f"{np}.max", f"{np}.argmax", via=_extreme),
        "min": TableOp(f"{np}.min", f"{np}.argmin", via=_extreme),
        "median": TableOp(f"{np}.median", via=_median, only={"dim": None, "keepdim": False}),
        "argsort": TableOp(f"{np}.argsort", via=_order, only={"descending": False}),
        "sort": TableOp(f"{np}.sort", f"{np}.argsort", via=_sort, only={"descending": False}),
        "diff": TableOp(f"{np}.diff", via=_diff),
        "vector_norm": TableOp(f"{np}.linalg.norm", via=_vector_norm),
        # Shapes
        **same(np, "clone=copy"),
        **same(np, "stack unbind=unstack unsqueeze=expand_dims", rename=AXIS),
        **same(np, "diag tril triu", rename={"diagonal": "k"}),
        "cat": TableOp(f"{np}.concatenate", via=_cat),
        "chunk": TableOp(f"{np}.array_split", via=_chunk),
        "diagonal": TableOp(f"{np}.diagonal", rename={"dim1": "axis1", "dim2": "axis2"}),
        "expand": TableOp(f"{np}.broadcast_to", via=_expand),
        "flatten": TableOp(f"{np}.ravel", only={"start_dim": 0, "end_dim": -1}),
        "flip": TableOp(f"{np}.flip", via=lambda flip, x, dims: along(flip, x, axis=dims)),
        "movedim": TableOp(f"{np}.moveaxis", via=_movedim),
        "pad": TableOp(f"{np}.pad", via=padded),
        "permute": TableOp(f"{np}.transpose", via=lambda transpose, x, dims: transpose(x, dims)),
        "repeat_interleave": TableOp(f"{np}.repeat", via=_repeat),
        "reshape": TableOp(f"{np}.reshape", via=lambda reshape, x, shape: reshape(x, shape)),
        "roll": TableOp(
            f"{np}.roll", via=lambda roll, x, shifts, dims=None: roll(x, shifts, axis=dims)
        ),
        "rot90": TableOp(f"{np}.rot90", rename={"dims": "axes"}),
        "split": TableOp(f"{np}.split", via=_split),
        "squeeze": TableOp(f"{np}.squeeze", via=_squeeze),
        "tile": TableOp(f"{np}.tile", via=lambda tile, x, dims: tile(x, dims)),
        "transpose": TableOp(f"{np}.swapaxes", via=_transpose),
        # Indexing
        **same(np, "index_select=take select=take", via=_index_select),
        "embedding": embedding(
            f"{np}.take", lambda take, index, weight: take(weight, index, axis=0)
        ),
        "gather": TableOp(f"{np}.take_along_axis", via=_gather),
        "getitem": TableOp("operator.getitem"),
        "masked_select": TableOp(f"{np}.extract", via=_masked_select),
        "take": TableOp(f"{np}.take"),
        "take_along_dim": TableOp(f"{np}.take_along_axis", via=_take_along_dim),
        # Products
        **same(np, "bmm=matmul dot einsum inner kron matmul mm=matmul mv=matmul outer trace"),
        "cross": TableOp(f"{np}.cross", rename=AXIS),
        "tensordot": TableOp(f"{np}.tensordot", rename={"dims": "axes"}),
    }


def global_random(random: str) -> dict[str, TableOp]:
    """For a module like `numpy.random`."""
    return same(random, "rand_like=rand randn_like=randn", via=_drawn_like)


def need_axis(x: Any, dim: Any) -> None:
    """Torch lets dim 0 or -1 name the one element of a 0-d tensor. NumPy's rule is stricter."""
    limit(x.ndim or dim is None or dim == (), "a 0-d array has no axis")


def along(function: Function, x: Any, **options: Any) -> Any:
    need_axis(x, options.get("axis"))
    return function(x, **options)


def need_full_index(x: Any, dim: int, index: Any) -> None:
    """Torch reads a corner of `x` where the index is smaller. NumPy broadcasts the two."""
    need_axis(x, dim)
    sizes = enumerate(zip(x.shape, index.shape, strict=False))
    others = [size == wanted for axis, (size, wanted) in sizes if axis != dim % x.ndim]
    limit(all(others), "the index must span the input's other axes")


def need_equal_ranks(tensors: Sequence[Any]) -> None:
    """Torch's `cat` skips a part of shape (0,), whatever the rank of the others."""
    if any(tuple(part.shape) == (0,) for part in tensors):
        limit(all(part.ndim == 1 for part in tensors), "an empty part must have the others' rank")


def expanded_shape(x: Any, size: Sequence[int]) -> tuple[int, ...]:
    """The sizes of `expand`, with each -1 replaced by the size that it keeps."""
    own = (*[-1] * len(size), *x.shape)[x.ndim :]
    return tuple(old if new == -1 else new for old, new in zip(own, size, strict=True))


def squeezable(x: Any, dim: Any) -> tuple[int, ...]:
    """The axes of `squeeze` but the longer ones, which torch passes over and NumPy refuses."""
    need_axis(x, dim)
    longer = [axis for axis in range(-x.ndim, x.ndim) if x.shape[axis] != 1]
    return tuple(axis for axis in listed(dim) if axis not in longer)


def scatter_add(arange: Function, x: Any, dim: int, index: Any, src: Any) -> Any:
    return x.at[index_of_each_axis(arange, x, dim, index)].add(src)


def index_of_each_axis(arange: Function, x: Any, dim: int, index: Any) -> tuple[Any, ...]:
    """The places that torch's scatter writes to, as a subscript for `at[...]`."""
    need_axis(x, dim)
    places = [
        arange(size).reshape(size, *[1] * (index.ndim - 1 - axis))
        for axis, size in enumerate(index.shape)
    ]
    places[dim] = index
    return tuple(places)


def pad_widths(x: Any, pad: Sequence[int]) -> list[tuple[int, int]]:
    """Torch's flat list, which starts at the last axis, as a pair for each axis."""
    limit(len(pad) % 2 == 0, "padding is given in pairs")
    pairs = list(zip(pad[::2], pad[1::2], strict=True))
    return [(0, 0)] * (x.ndim - len(pairs)) + pairs[::-1]


def padded(
    function: Function, x: Any, pad: Sequence[int], mode: str = "constant", value: Any = None
) -> Any:
    limit(min(pad) >= 0, "padding cannot be negative")
    return function(x, pad_widths(x, pad), mode=PAD_MODES[mode], **not_none(constant_values=value))


def batched(function: Function, x: Any, rank: int) -> Any:
    """Calls a function of a batch of images with `rank` axes each. Torch also takes one alone."""
    return function(x[None])[0] if x.ndim == rank + 1 else function(x)


def _against_number(function: Function, x: Any, number: float, first: bool) -> Any:
    return function(number, x) if first else function(x, number)


def _div(
    divide: Function, floor_divide: Function, x: Any, y: Any, rounding_mode: Any = None
) -> Any:
    limit(rounding_mode != "trunc", "no division that rounds towards zero")
    return (floor_divide if rounding_mode else divide)(x, y)


def _spread(function: Function, x: Any, correction: int = 1, **options: Any) -> Any:
    return along(function, x, ddof=correction, **options)


def _extreme(
    extreme: Function, locate: Function, x: Any, dim: int | None = None, keepdim: bool = False
) -> Any:
    if dim is None:
        return extreme(x)
    values, indices = along(extreme, x, axis=dim, keepdims=keepdim), locate(x, axis=dim)
    return values, indices.reshape(values.shape) if keepdim else indices


def _median(median: Function, x: Any) -> Any:
    limit(math.prod(x.shape) % 2, "the median of an even count is the mean of the middle two")
    return median(x)


def _order(function: Function, x: Any, dim: int = -1, stable: bool = False) -> Any:
    return along(function, x, axis=dim, **({"kind": "stable"} if stable else {}))


def _sort(sort: Function, argsort: Function, x: Any, **options: Any) -> Any:
    return _order(sort, x, **options), _order(argsort, x, **options)


def _diff(
    diff: Function, x: Any, n: int = 1, dim: int = -1, prepend: Any = None, append: Any = None
) -> Any:
    return diff(x, n, dim, **not_none(prepend=prepend, append=append))


def _vector_norm(
    norm: Function, x: Any, ord: float = 2, dim: Any = None, keepdim: bool = False
) -> Any:
    if ord == 2 and (dim is None or len(listed(dim)) in (1, 2)):
        # The default order. Over two axes it is the Frobenius norm, which is the same sum.
        return along(norm, x, axis=dim, keepdims=keepdim)
    one_axis = x.ndim == 1 if dim is None else not isinstance(dim, tuple)
    limit(one_axis, "only the 2-norm is over two axes, or over all")
    return along(norm, x, ord=ord, axis=dim, keepdims=keepdim)


def _cat(concatenate: Function, tensors: Sequence[Any], dim: int = 0) -> Any:
    need_equal_ranks(tensors)
    return concatenate(tensors, axis=dim)


def _chunk(array_split: Function, x: Any, chunks: int, dim: int = 0) -> Any:
    if chunks > 0 and (rest := x.shape[dim] % chunks):
        alike = rest == chunks - 1 and x.shape[dim] > chunks
        limit(alike, "array_split spreads the remainder over the parts")
    return tuple(array_split(x, chunks, axis=dim))


def _split(split: Function, x: Any, split_size_or_sections: Any, dim: int = 0) -> Any:
    sizes, length = split_size_or_sections, x.shape[dim]
    if isinstance(sizes, int):
        return tuple(split(x, list(range(sizes, length, sizes)), axis=dim))
    limit(sum(sizes) == length, "the last part is all that remains")
    return tuple(split(x, list(accumulate(sizes[:-1])), axis=dim))


def _expand(broadcast_to: Function, x: Any, size: Sequence[int]) -> Any:
    return broadcast_to(x, expanded_shape(x, size))


def _movedim(moveaxis: Function, x: Any, source: Any, destination: Any) -> Any:
    need_axis(x, source)
    return moveaxis(x, source, destination)


def _transpose(swapaxes: Function, x: Any, dim0: int, dim1: int) -> Any:
    need_axis(x, dim0)
    return swapaxes(x, dim0, dim1)


def _repeat(repeat: Function, x: Any, repeats: Any, dim: int | None = None) -> Any:
    return repeat(x, repeats, axis=dim)


def _squeeze(squeeze: Function, x: Any, dim: Any = None) -> Any:
    return squeeze(x) if dim is None else squeeze(x, axis=squeezable(x, dim))


def _index_select(take: Function, x: Any, dim: int, index: Any) -> Any:
    need_axis(x, dim)
    return take(x, index, axis=dim)


def _gather(take_along_axis: Function, x: Any, dim: int, index: Any) -> Any:
    need_full_index(x, dim, index)
    return take_along_axis(x, index, axis=dim)


def _take_along_dim(take_along_axis: Function, x: Any, indices: Any, dim: Any = None) -> Any:
    return take_along_axis(x, indices, axis=dim)


def _masked_select(extract: Function, x: Any, mask: Any) -> Any:
    limit(x.shape == mask.shape, "extract does not broadcast its mask")
    return extract(mask, x)


def _drawn_like(draw: Function, x: Any) -> Any:
    limit(x.dtype == "float64", "random numbers are float64")
    limit(x.ndim, "a draw without sizes is a number")
    return draw(*x.shape)

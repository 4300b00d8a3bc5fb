"""MLX's ranges, searches, margin losses and parts of a transformer, by torch's names."""

from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.numpy_like import AXIS, along
from harness.adapters.tables.ranges import ranges_table
from harness.adapters.tables.table import TableOp, limit, same


def _searchsorted(search: Function, sequence: Any, x: Any, right: bool = False) -> Any:
    limit(sequence.ndim == 1, "the sequence must have one axis")
    return search(sequence, x, side="right" if right else "left")


def _bucketize(search: Function, x: Any, boundaries: Any, right: bool = False) -> Any:
    return search(boundaries, x, side="right" if right else "left")


def _tensor_split(split: Function, x: Any, cuts: Any, dim: int = 0) -> Any:
    is_even = not isinstance(cuts, int) or cuts < 1 or x.shape[dim] % cuts == 0
    limit(is_even, "split makes only equal parts")
    return split(x, cuts, axis=dim)


def _float8_round_trip(to_fp8: Function, from_fp8: Function, x: Any) -> Any:
    return from_fp8(to_fp8(x), x.dtype)


def _randint(randint: Function, low: int, high: int, size: Any, dtype: Any) -> Any:
    limit(high - low <= 2**24, "randint draws from a float32, and reaches only 2**24 integers")
    return randint(low, high, size, dtype)


def _randperm(permutation: Function, arange: Function, n: int, dtype: Any) -> Any:
    limit(n >= 0, "a range to a negative end is empty")
    return permutation(arange(n, dtype=dtype))


def _gaussian(loss: Function, x: Any, target: Any, var: Any, **options: Any) -> Any:
    limit(var.shape == x.shape, "var must have the input's shape")
    return loss(x, target, var, **options)


def _rope(rope: Function, x: Any, interleaved: bool, base: float, offset: int) -> Any:
    return rope(x, x.shape[-1], traditional=interleaved, base=base, scale=1.0, offset=offset)


def _multi_head_attention(
    make: Function, x: Any, memory: Any, weights: Sequence[Any], heads: int, is_causal: bool
) -> Any:
    limit(not is_causal or x.shape[1] == memory.shape[1], "a causal mask is aligned at the end")
    layer = make(heads, heads)
    parts = layer.query_proj, layer.key_proj, layer.value_proj, layer.out_proj
    for part, weight in zip(parts, weights, strict=True):
        part.weight = weight
    return layer(x, memory, memory, "causal" if is_causal else None)


EXTRAS = {
    **ranges_table("mx"),
    **same("mx", "meshgrid"),
    **same("nn.losses", "margin_ranking_loss"),
    "aminmax": TableOp("mx.minmax", via=along, rename=AXIS),
    "searchsorted": TableOp("mx.searchsorted", via=_searchsorted, only={"out_int32": False}),
    "bucketize": TableOp("mx.searchsorted", via=_bucketize, only={"out_int32": False}),
    "tensor_split": TableOp("mx.split", via=_tensor_split),
    "float8_round_trip": TableOp(
        "mx.to_fp8", "mx.from_fp8", via=_float8_round_trip, only={"format": "e4m3fn"}
    ),
    "randint": TableOp("mx.random.randint", via=_randint),
    "randperm": TableOp("mx.random.permutation", "mx.arange", via=_randperm),
    "gaussian_nll_loss": TableOp("nn.losses.gaussian_nll_loss", via=_gaussian),
    "rotary_embedding": TableOp("mx.fast.rope", via=_rope),
    "multi_head_attention": TableOp("nn.MultiHeadAttention", via=_multi_head_attention),
}

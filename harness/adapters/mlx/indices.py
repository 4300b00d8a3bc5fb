"""MLX checks no bounds, and documents an index out of range as undefined behaviour.

Such a call may read stray memory or end the process, and no outcome of it is a bug. So each op that
takes an index declares that limit, and is called for every index that is in range.
"""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import limit


def extremes(array: Any) -> list[Any] | None:
    """The least and greatest value, if any. None if `mx.compile` traces it, and so hides them."""
    try:
        return [array.min().item(), array.max().item()] if array.size else []
    except ValueError as error:
        if "eval an array during" not in str(error):
            raise
        return None


def need_in_range(index: Any, length: int) -> None:
    ends = [index] if isinstance(index, int) else extremes(index) or []
    limit(all(-length <= end < length for end in ends), "an index out of range is undefined")


def _along_axis(x: Any, dim: int, index: Any, *others: Any, **options: Any) -> None:
    if -x.ndim <= dim < x.ndim:  # an axis out of range is for MLX to refuse
        need_in_range(index, x.shape[dim])


def _take_along_dim(x: Any, indices: Any, dim: int | None = None) -> None:
    if dim is None:
        need_in_range(indices, x.size)
    else:
        _along_axis(x, dim, indices)


def _subscript(x: Any, index: Any, *others: Any, **options: Any) -> None:
    items = [item for item in (index if isinstance(index, tuple) else (index,)) if item is not None]
    if any(_is_mask(item) for item in items):
        return  # MLX refuses these
    gap = next((at for at, item in enumerate(items) if item is ...), len(items))
    leading = zip(items[:gap], x.shape, strict=False)
    trailing = zip(reversed(items[gap + 1 :]), reversed(x.shape), strict=False)
    for item, length in (*leading, *trailing):
        if isinstance(item, int) or hasattr(item, "dtype"):
            need_in_range(item, length)


def _is_mask(item: Any) -> bool:
    return isinstance(item, bool) or str(getattr(item, "dtype", "")).endswith("bool")


# Each is called with the arguments of its op, before the op. `select` needs none: MLX raises there.
INDEX_CHECKS: dict[str, Function] = {
    **dict.fromkeys(("gather", "index_add", "index_select", "scatter", "scatter_add"), _along_axis),
    "embedding": lambda index, weight, **options: need_in_range(index, weight.shape[0]),
    **dict.fromkeys(("index_reduce", "scatter_reduce"), _along_axis),
    **dict.fromkeys(("getitem", "index_put", "setitem_"), _subscript),
    "take": lambda x, index: need_in_range(index, x.size),
    "take_along_dim": _take_along_dim,
}

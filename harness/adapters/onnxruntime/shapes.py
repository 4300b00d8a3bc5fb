"""ONNX's operators that move and index elements, by torch's names."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from harness.adapters.onnxruntime.nodes import Graph, node, nodes
from harness.adapters.tables.indexing import (
    flattened,
    moved_axes,
    narrowed,
    need_distinct_axes,
    unflattened,
)
from harness.adapters.tables.numpy_like import (
    PAD_MODES,
    expanded_shape,
    need_axis,
    need_equal_ranks,
    need_full_index,
    pad_widths,
    squeezable,
)
from harness.adapters.tables.table import limit, listed

# What Slice documents for "to the end", forwards and backwards.
_LAST, _FIRST = 2**63 - 1, -(2**63)
_WHOLE = slice(None)


def _with_integers(graph: Graph, op: str, x: Any, *lists: Any, **attributes: Any) -> Any:
    return graph.run(op, [x], [graph.integers(values) for values in lists], **attributes)


def _reshape(graph: Graph, x: Any, shape: Sequence[int]) -> Any:
    return _with_integers(graph, "Reshape", x, shape, allowzero=1)


def _permute(graph: Graph, x: Any, dims: Sequence[int]) -> Any:
    axes = [dim + x.ndim if dim < 0 else dim for dim in dims]  # Transpose takes no negative axis
    return graph.run("Transpose", [x], **({"perm": axes} if axes else {}))


def _transpose(graph: Graph, x: Any, dim0: int, dim1: int) -> Any:
    need_axis(x, dim0)
    axes = list(range(x.ndim))
    axes[dim0], axes[dim1] = axes[dim1], axes[dim0]
    return _permute(graph, x, axes)


def _squeeze(graph: Graph, x: Any, dim: Any = None) -> Any:
    if dim is None:
        return graph.run("Squeeze", [x])
    axes = squeezable(x, dim)
    limit(axes, "Squeeze refuses an axis that is longer than 1")
    return _with_integers(graph, "Squeeze", x, axes)


def _tile(graph: Graph, x: Any, dims: Sequence[int]) -> Any:
    rank = max(x.ndim, len(dims))  # Tile takes one count for each axis
    lifted = x if rank == x.ndim else x[(None,) * (rank - x.ndim)]
    return _with_integers(graph, "Tile", lifted, (*[1] * (rank - len(dims)), *dims))


def _pad(graph: Graph, x: Any, pad: Any, mode: str = "constant", value: Any = None) -> Any:
    widths = pad_widths(x, pad)
    pads = graph.integers([pair[side] for side in (0, 1) for pair in widths])
    fill = None if value is None else graph.np.array(value).astype(x.dtype.name)
    return graph.run("Pad", [x], [pads, fill], mode=PAD_MODES[mode])


def _triangle(graph: Graph, upper: int, x: Any, diagonal: int = 0) -> Any:
    return _with_integers(graph, "Trilu", x, diagonal, upper=upper)


def _shuffle(graph: Graph, op: str, x: Any, **factor: int) -> Any:
    limit(x.ndim >= 3, f"{op} takes images")
    (blocksize,) = factor.values()
    images = x if x.ndim == 4 else x.reshape(math.prod(x.shape[:-3]), *x.shape[-3:])
    moved = graph.run(op, [images], blocksize=blocksize, mode="CRD")
    return moved if x.ndim == 4 else moved.reshape(*x.shape[:-3], *moved.shape[1:])


def _cat(graph: Graph, tensors: Sequence[Any], dim: int = 0) -> Any:
    need_equal_ranks(tensors)
    return graph.run("Concat", list(tensors), axis=dim)


def _stack(graph: Graph, tensors: Sequence[Any], dim: int = 0) -> Any:
    _need_sequences(*tensors)
    return graph.run("ConcatFromSequence", [list(tensors)], axis=dim, new_axis=1)


def _unbind(graph: Graph, x: Any, dim: int = 0) -> Any:
    _need_sequences(x)
    return graph.run("SplitToSequence", [x], axis=dim, keepdims=0)


def _need_sequences(*tensors: Any) -> None:
    dtypes = {x.dtype.name for x in tensors}
    limit(len(dtypes) < 2, "a sequence has one dtype")
    limit("bfloat16" not in dtypes, "the Python API passes no sequence of bfloat16")


def _split(graph: Graph, x: Any, split_size_or_sections: Any, dim: int = 0) -> Any:
    sizes = split_size_or_sections
    if isinstance(sizes, int):
        _need_sequences(x)
        limit(x.shape[dim], "SplitToSequence makes no part of an empty axis")
        return _with_integers(graph, "SplitToSequence", x, sizes, axis=dim)
    return _with_integers(graph, "Split", x, sizes, outputs=len(sizes), axis=dim)


def _chunk(graph: Graph, x: Any, chunks: int, dim: int = 0) -> Any:
    if chunks > 0 and -x.ndim <= dim < x.ndim:
        before_last = math.ceil(x.shape[dim] / chunks) * (chunks - 1)
        limit(before_last < x.shape[dim], "Split makes as many parts as it is asked for")
    return graph.run("Split", [x], outputs=chunks, axis=dim, num_outputs=chunks)


def _tensor_split(graph: Graph, x: Any, cuts: Any, dim: int = 0) -> Any:
    length = x.shape[dim]
    if isinstance(cuts, int):
        limit(cuts < 1 or length % cuts == 0, "Split shortens only its last part")
        return graph.run("Split", [x], outputs=cuts, axis=dim, num_outputs=cuts)
    sizes = [len(range(length)[start:end]) for start, end in pairwise((0, *cuts, length))]
    return _split(graph, x, sizes, dim)


def _slice(graph: Graph, x: Any, axes: Sequence[int], slices: Sequence[slice]) -> Any:
    steps = [1 if part.step is None else part.step for part in slices]
    ends = [(0, _LAST) if step > 0 else (-1, _FIRST) for step in steps]
    pairs = list(zip(slices, ends, strict=True))
    starts = [first if part.start is None else part.start for part, (first, _) in pairs]
    stops = [last if part.stop is None else part.stop for part, (_, last) in pairs]
    return _with_integers(graph, "Slice", x, starts, stops, list(axes), steps)


def _flip(graph: Graph, x: Any, dims: Sequence[int]) -> Any:
    limit(x.ndim and dims, "Slice needs an axis")
    need_distinct_axes(x, dims)
    return _slice(graph, x, dims, [slice(None, None, -1)] * len(dims))


def _narrow(graph: Graph, x: Any, dim: int, start: Any, length: int) -> Any:
    return _slice(graph, x, [dim], [narrowed(x, dim, int(start), length)])


def _index_select(graph: Graph, x: Any, dim: int, index: Any) -> Any:
    need_axis(x, dim)
    if isinstance(index, int):
        return _with_integers(graph, "Gather", x, index, axis=dim)
    return graph.run("Gather", [x, index], axis=dim)


def _getitem(graph: Graph, x: Any, index: Any) -> Any:
    items = list(index) if isinstance(index, tuple) else [index]
    if (gap := next((at for at, item in enumerate(items) if item is ...), None)) is not None:
        named = sum(item is not None for item in items) - 1
        items[gap : gap + 1] = [_WHOLE] * (x.ndim - named)
    parts = {at: item for at, item in enumerate(items) if not _is_whole(item)}
    kinds = {_kind_of(item) for item in parts.values()}
    if not parts:
        return graph.run("Identity", [x])
    if kinds == {"new axis"}:
        return _with_integers(graph, "Unsqueeze", x, list(parts))
    if kinds == {"slice"}:
        return _slice(graph, x, list(parts), list(parts.values()))
    if len(parts) == 1:
        ((axis, item),) = parts.items()
        select = _masked if kinds == {"mask"} else _index_select
        return select(graph, x, axis, item)
    is_leading = list(parts) == list(range(len(parts)))
    limit(kinds == {"positions"} and is_leading, "no single operator takes this mix of indices")
    points = graph.np.stack(graph.np.broadcast_arrays(*parts.values()), -1)
    return graph.run("GatherND", [x, points.astype("int64")])


def _is_whole(item: Any) -> bool:
    return isinstance(item, slice) and item == _WHOLE


def _kind_of(item: Any) -> str:
    if item is None or isinstance(item, slice):
        return "new axis" if item is None else "slice"
    return "mask" if not isinstance(item, int) and item.dtype.name == "bool" else "positions"


def _masked(graph: Graph, x: Any, axis: int, mask: Any) -> Any:
    """Compress selects along one axis, so the mask's axes are joined."""
    after = axis + mask.ndim
    limit(x.shape[axis:after] == mask.shape, "Compress neither broadcasts nor checks its mask")
    if mask.ndim != 1:
        x, mask = x.reshape(*x.shape[:axis], mask.size, *x.shape[after:]), mask.reshape(-1)
    return graph.run("Compress", [x, mask], axis=axis)


def _masked_select(graph: Graph, x: Any, mask: Any) -> Any:
    limit(x.ndim and x.shape == mask.shape, "Compress needs an axis, and does not broadcast")
    return graph.run("Compress", [x, mask.reshape(-1)])


def _gather(graph: Graph, x: Any, dim: int, index: Any) -> Any:
    need_axis(x, dim)
    return graph.run("GatherElements", [x, index], axis=dim)


def _take_along_dim(graph: Graph, x: Any, indices: Any, dim: int | None = None) -> Any:
    if dim is None:
        return _gather(graph, x.reshape(-1), 0, indices.reshape(-1))
    need_full_index(x, dim, indices)
    return _gather(graph, x, dim, indices)


def _one_hot(graph: Graph, x: Any, num_classes: int = -1) -> Any:
    limit(num_classes != -1, "OneHot does not infer its depth")
    return _with_integers(graph, "OneHot", x, num_classes, [0, 1])


SHAPE_OPS = {
    "reshape": node(_reshape),
    "flatten": node(lambda graph, x, **axes: _reshape(graph, x, flattened(x, **axes))),
    "unflatten": node(lambda graph, x, **split: _reshape(graph, x, unflattened(x, **split))),
    "permute": node(_permute),
    "transpose": node(_transpose),
    "movedim": node(lambda graph, x, **move: _permute(graph, x, moved_axes(x, **move))),
    "squeeze": node(_squeeze),
    "unsqueeze": node(lambda graph, x, dim: _with_integers(graph, "Unsqueeze", x, listed(dim))),
    "expand": node(
        lambda graph, x, size: _with_integers(graph, "Expand", x, expanded_shape(x, size))
    ),
    "tile": node(_tile),
    "pad": node(_pad),
    "tril": node(_triangle, 0),
    "triu": node(_triangle, 1),
    **nodes(_shuffle, "pixel_shuffle=DepthToSpace pixel_unshuffle=SpaceToDepth"),
    "cat": node(_cat),
    "stack": node(_stack),
    "unbind": node(_unbind),
    "split": node(_split),
    "chunk": node(_chunk),
    "tensor_split": node(_tensor_split),
    "flip": node(_flip),
    "narrow": node(_narrow),
    "select": node(_index_select),
    "index_select": node(_index_select),
    "take": node(lambda graph, x, index: _index_select(graph, x.reshape(-1), 0, index)),
    # Its two options change only the gradient.
    "embedding": node(lambda graph, index, weight, **_: graph.run("Gather", [weight, index])),
    "getitem": node(_getitem),
    "masked_select": node(_masked_select),
    "gather": node(_gather),
    "take_along_dim": node(_take_along_dim),
    "one_hot": node(_one_hot),
}

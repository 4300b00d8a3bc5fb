"""ONNX's scatters, by torch's names. An array is NumPy's, so no statement may update it."""

from functools import partial
from typing import Any

from harness.adapters.onnxruntime.nodes import Graph, node
from harness.adapters.tables.numpy_like import need_axis
from harness.adapters.tables.table import limit

_REDUCTIONS = {"sum": "add", "prod": "mul", "amax": "max", "amin": "min"}


def _reduction(reduce: str) -> str:
    limit(reduce in _REDUCTIONS, f"a scatter cannot reduce by {reduce}")
    return _REDUCTIONS[reduce]


def _scatter(
    graph: Graph,
    x: Any,
    dim: int,
    index: Any,
    src: Any = None,
    value: Any = None,
    reduction: str = "none",
) -> Any:
    need_axis(x, dim)
    updates = graph.filled(src, value, index.shape, x)
    return graph.run("ScatterElements", [x, index, updates], axis=dim, reduction=reduction)


def _at_rows(
    graph: Graph, x: Any, dim: int, index: Any, source: Any, reduction: str = "none"
) -> Any:
    """ScatterND indexes the first axis."""
    x, source = (graph.np.moveaxis(part, dim, 0) for part in (x, source))
    updated = graph.run("ScatterND", [x, index[:, None], source], reduction=reduction)
    return graph.np.moveaxis(updated, 0, dim)


def _index_fill(graph: Graph, x: Any, dim: int, index: Any, value: Any) -> Any:
    shape = list(x.shape)
    shape[dim] = index.size
    return _at_rows(graph, x, dim, index, graph.filled(None, value, shape, x))


def _select_scatter(graph: Graph, x: Any, src: Any, dim: int, index: int) -> Any:
    return _at_rows(graph, x, dim, graph.integers([index]), graph.np.expand_dims(src, dim))


def _slice_scatter(
    graph: Graph, x: Any, src: Any, dim: int = 0, start: Any = None, end: Any = None, step: int = 1
) -> Any:
    limit(step > 0, "ScatterND takes positions, and no step to refuse")
    return _at_rows(graph, x, dim, graph.integers(list(range(x.shape[dim])[start:end:step])), src)


def _index_put(graph: Graph, x: Any, indices: Any, values: Any, accumulate: bool = False) -> Any:
    points = graph.np.stack(list(indices), -1)
    limit(points.dtype.name != "bool", "ScatterND takes no mask")
    values = graph.np.broadcast_to(values, (*points.shape[:-1], *x.shape[len(indices) :]))
    return graph.run("ScatterND", [x, points, values], reduction="add" if accumulate else "none")


def _put(graph: Graph, x: Any, index: Any, source: Any, accumulate: bool = False) -> Any:
    flat, index, source = (part.reshape(-1) for part in (x, index, source))
    return _at_rows(graph, flat, 0, index, source, "add" if accumulate else "none").reshape(x.shape)


def _kv_cache_update(
    graph: Graph, cache: Any, new: Any, *_: Any, form: str, filled: int = 0, **__: Any
) -> Any:
    limit(form == "append", "TensorScatter writes to consecutive positions")
    return graph.run("TensorScatter", [cache, new, graph.integers([filled] * cache.shape[0])])


_COMBINING: dict[str, Any] = {
    "only": {"include_self": True},
    "convert": {"reduce": _reduction},
    "rename": {"reduce": "reduction"},
}

UPDATE_OPS = {
    "scatter": node(_scatter),
    "scatter_add": node(partial(_scatter, reduction="add")),
    "scatter_reduce": node(_scatter, **_COMBINING),
    "index_add": node(partial(_at_rows, reduction="add"), only={"alpha": 1}),
    "index_copy": node(_at_rows),
    "index_reduce": node(_at_rows, **_COMBINING),
    "index_fill": node(_index_fill),
    "index_put": node(_index_put),
    "put": node(_put),
    "select_scatter": node(_select_scatter),
    "slice_scatter": node(_slice_scatter),
    "kv_cache_update": node(_kv_cache_update),
}

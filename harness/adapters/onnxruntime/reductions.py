"""ONNX's reductions, scans and TopK, by torch's names."""

from typing import Any

from harness.adapters.onnxruntime.nodes import Graph, node, nodes
from harness.adapters.tables.numpy_like import need_axis
from harness.adapters.tables.table import limit, listed

_REDUCTIONS = """amax=ReduceMax amin=ReduceMin logsumexp=ReduceLogSumExp mean=ReduceMean
    prod=ReduceProd prod_axes=ReduceProd sum=ReduceSum"""


def _reduce(graph: Graph, op: str, x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    need_axis(x, dim)
    axes = [] if dim is None else [graph.integers(listed(dim))]
    return graph.run(op, [x], axes, keepdims=int(keepdim))


def _truth(graph: Graph, op: str, x: Any, **over: Any) -> Any:
    limit(x.dtype.name == "bool", f"{op} is a logical reduction only of bool")
    return _reduce(graph, op, x, **over)


def _vector_norm(graph: Graph, x: Any, ord: float = 2, **over: Any) -> Any:
    limit(ord in (1, 2), "there are only ReduceL1 and ReduceL2")
    return _reduce(graph, f"ReduceL{ord:.0f}", x, **over)


def _locate(graph: Graph, op: str, x: Any, dim: int | None = None, keepdim: bool = False) -> Any:
    if dim is None:
        flat = graph.run(op, [x.reshape(-1)], keepdims=0)
        return flat.reshape((1,) * x.ndim) if keepdim else flat
    need_axis(x, dim)
    return graph.run(op, [x], axis=dim, keepdims=int(keepdim))


def _extreme(graph: Graph, end: str, x: Any, dim: int | None = None, keepdim: bool = False) -> Any:
    values = _reduce(graph, f"Reduce{end}", x, dim, keepdim)
    return values if dim is None else (values, _locate(graph, f"Arg{end}", x, dim, keepdim))


def _aminmax(graph: Graph, x: Any, **over: Any) -> Any:
    return _reduce(graph, "ReduceMin", x, **over), _reduce(graph, "ReduceMax", x, **over)


def _scan(graph: Graph, op: str, x: Any, dim: int) -> Any:
    need_axis(x, dim)
    return graph.run(op, [x], [graph.integers(dim)])


def _along(graph: Graph, op: str, x: Any, dim: int) -> Any:
    need_axis(x, dim)
    return graph.run(op, [x], axis=dim)


def _topk(
    graph: Graph, x: Any, k: int, dim: int = -1, largest: bool = True, sorted: bool = True
) -> Any:
    need_axis(x, dim)
    limit(k != 0, "TopK takes a positive k")
    order = {"largest": int(largest), "sorted": int(sorted)}
    return graph.run("TopK", [x], [graph.integers([k])], 2, axis=dim, **order)


def _sort(
    graph: Graph, x: Any, dim: int = -1, descending: bool = False, stable: bool = False
) -> Any:
    """ONNX sorts by a TopK of every element, which is always stable."""
    length = x.shape[dim] if -x.ndim <= dim < x.ndim else 1  # a wrong axis is for TopK to refuse
    return _topk(graph, x, length, dim, descending)


def _normalize(graph: Graph, x: Any, p: float = 2, dim: Any = 1, eps: float = 1e-12) -> Any:
    limit(p in (1, 2) and isinstance(dim, int), "LpNormalization takes p of 1 or 2, and one axis")
    need_axis(x, dim)
    if x.size and -x.ndim <= dim < x.ndim:
        peaks = abs(x.astype("float64")).max(dim)  # a norm is at least its largest element
        limit(not ((peaks > 0) & (peaks < eps)).any(), "no eps bounds a small norm")
    return graph.run("LpNormalization", [x], axis=dim, p=int(p))


REDUCTION_OPS = {
    **nodes(_reduce, _REDUCTIONS),
    **nodes(_truth, "all=ReduceMin any=ReduceMax"),
    "vector_norm": node(_vector_norm),
    **nodes(_locate, "ArgMax ArgMin"),
    **nodes(_extreme, "Max Min"),
    "aminmax": node(_aminmax),
    **nodes(_scan, "CumSum CumProd"),
    **nodes(_along, "LogCumSumExp Softmax log_softmax=LogSoftmax"),
    "topk": node(_topk),
    "sort": node(_sort),
    "argsort": node(lambda graph, x, **order: _sort(graph, x, **order)[1]),
    "normalize": node(_normalize),
}

"""ONNX's operators that make a tensor from numbers, and its searches, by torch's names."""

from typing import Any

from harness.adapters.onnxruntime.nodes import Graph, element_type, node, nodes


def _arange(graph: Graph, start: float, end: float, step: float = 1, *, dtype: Any) -> Any:
    numbers = [graph.np.array(number, dtype.name) for number in (start, end, step)]
    return graph.run("Range", numbers)


def _eye(graph: Graph, n: int, m: int | None = None, *, dtype: Any) -> Any:
    return graph.run("EyeLike", [graph.np.zeros((n, n if m is None else m), dtype.name)])


def full(graph: Graph, size: Any, fill_value: Any, dtype: Any) -> Any:
    value = graph.np.array([fill_value]).astype(dtype.name)  # torch, too, converts the number
    return graph.run("ConstantOfShape", [graph.integers(size)], value=value)


def _window(
    graph: Graph, op: str, length: int, dtype: Any, periodic: bool = True, **shape: float
) -> Any:
    form = {"periodic": int(periodic), "output_datatype": element_type(dtype.name)}
    return graph.run(op, [graph.integers(length)], **form, **shape)


def _hamming_window(
    graph: Graph, length: int, alpha: float = 0.54, beta: float = 0.46, **options: Any
) -> Any:
    """Before opset 29 it lacks the two attributes, and is another window: alpha is 25/46."""
    return _window(graph, "HammingWindow", length, alpha=alpha, beta=beta, **options)


def _nonzero(graph: Graph, x: Any, as_tuple: bool = False) -> Any:
    by_axis = graph.run("NonZero", [x])
    return tuple(by_axis[axis] for axis in range(by_axis.shape[0])) if as_tuple else by_axis.T


def _unique(
    graph: Graph,
    x: Any,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
) -> Any:
    along = {} if dim is None else {"axis": dim}
    values, _, inverse, counts = graph.run("Unique", [x], outputs=4, **along)
    inverse = inverse.reshape(x.shape) if dim is None else inverse
    return values, *[inverse] * return_inverse, *[counts] * return_counts


RANGE_OPS = {
    "arange": node(_arange),
    "eye": node(_eye),
    "full": node(full),
    **nodes(_window, "blackman_window=BlackmanWindow hann_window=HannWindow"),
    "hamming_window": node(_hamming_window),
    "nonzero": node(_nonzero),
    "unique": node(_unique),
}

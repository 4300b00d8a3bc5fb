"""What the tables share: entries that run one ONNX node, and the constants that it reads."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy
from onnx import helper

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit
from harness.core.dtypes import FLOATS, numpy_dtype


class Graph(NamedTuple):
    """The means of an entry. While a repro script is written, both note their calls down.

    `run(op, inputs, constants, outputs, opset, **attributes)` runs one node. Weights and
    parameters are constants, as in an exported model, since the runtime has kernels for just those.
    """

    run: Function
    np: Any

    def integers(self, values: Any) -> Any:
        return self.np.array(values, "int64")

    def number(self, value: Any, like: Any) -> Any:
        """A Python number as a 0-d tensor of the dtype of `like`. All else stays as it is."""
        if not is_number(value):
            return value
        dtype = like.dtype.name
        limit(_holds(dtype, value), "ONNX has no promotion, and the number needs a wider dtype")
        return self.np.array(value, dtype)

    def filled(self, given: Any, value: int, shape: Sequence[int], like: Any) -> Any:
        """An input that is optional in torch and required in ONNX, such as a norm's scale."""
        return self.np.full(tuple(shape), value, like.dtype.name) if given is None else given


def node(function: Function, *leading: Any, **differences: Any) -> TableOp:
    """An entry that calls `function(graph, *leading, ...)`. `differences` are `TableOp`'s."""

    def via(run: Function, np: Any, /, *args: Any, **kwargs: Any) -> Any:
        return function(Graph(run, np), *leading, *args, **kwargs)

    return TableOp("run", "np", via=via, **differences)


def nodes(function: Function, names: str, **differences: Any) -> dict[str, TableOp]:
    """Entries that pass ONNX's name first. "eq=Equal" maps torch's eq, and "Exp" torch's exp."""
    pairs = (entry.split("=") for entry in names.split())
    return {pair[0].lower(): node(function, pair[-1], **differences) for pair in pairs}


def plain(graph: Graph, op: str, *inputs: Any, **attributes: Any) -> Any:
    return graph.run(op, list(inputs), **attributes)


def element_type(dtype: str) -> int:
    """ONNX's number for the dtype of this name."""
    return int(helper.np_dtype_to_tensor_dtype(numpy_dtype(dtype)))


def is_number(value: Any) -> bool:
    return type(value) in (bool, int, float)


def is_floating(x: Any) -> bool:
    return x.dtype.name in FLOATS


def _holds(dtype: str, number: float) -> bool:
    if dtype == "bool":
        return type(number) is bool
    if dtype in FLOATS:
        with numpy.errstate(over="ignore"):
            rounded = numpy.array(float(number)).astype(numpy_dtype(dtype))
        return bool(numpy.isfinite(rounded) == numpy.isfinite(float(number)))
    ends = numpy.iinfo(dtype)
    return type(number) is not float and ends.min <= number <= ends.max

"""A torch-like autograd engine over a lazy NumPy graph.

>>> from harness import engine
>>> x = engine.tensor([1.0, -2.0], requires_grad=True)
>>> engine.relu(x).sum().backward()
>>> x.grad.tolist()
[1.0, 0.0]
"""

from harness.engine import functions, methods, nn, optim
from harness.engine.autograd import backward, grad
from harness.engine.batching import vmap
from harness.engine.compiler.fused import compute, schedule, use_executor
from harness.engine.compiler.plan import recording_kernels
from harness.engine.custom import custom_op
from harness.engine.custom_c import c_op
from harness.engine.dtypes import (
    bfloat16,
    complex64,
    complex128,
    float16,
    float32,
    float64,
    int8,
    int16,
    int32,
    int64,
    uint8,
)
from harness.engine.dtypes import bool_ as bool
from harness.engine.errors import (
    AxisError,
    CompileError,
    DTypeError,
    GradientError,
    NoRuleError,
    ShapeError,
    TraceError,
)
from harness.engine.forward_mode import jvp
from harness.engine.functions import *  # noqa: F403
from harness.engine.handle import Tensor, no_grad
from harness.engine.in_place import VIEW_FUNCTIONS, write_through
from harness.engine.inspection import Graph, graph_of
from harness.engine.primitives.reindexing import reindex, reindex_reduce
from harness.engine.replay import subgraph

__all__ = [
    "AxisError", "DTypeError", "GradientError", "ShapeError", "Tensor", "backward", "bfloat16",
    "bool", "float16", "float32", "float64", "grad", "int8", "int16", "int32", "int64",
    "nn", "no_grad", "optim", "uint8",
]  # fmt: skip
__all__ += ["CompileError", "Graph", "TraceError", "c_op", "custom_op", "graph_of", "subgraph"]
__all__ += ["compute", "recording_kernels", "reindex", "reindex_reduce", "schedule", "use_executor"]
__all__ += ["complex64", "complex128"]
__all__ += ["NoRuleError", "jvp", "vmap"]
__all__ += ["write_through", *functions.NAMES]

globals().update(VIEW_FUNCTIONS)  # the same functions, but they heed `write_through`
methods.install()

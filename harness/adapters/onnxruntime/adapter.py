"""ONNX Runtime, forward only. Its tensors are NumPy arrays, and each op is a graph of one node."""

import operator
import os
from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.onnxruntime.elementwise import ELEMENTWISE_OPS
from harness.adapters.onnxruntime.fourier import FOURIER_OPS, real_operands
from harness.adapters.onnxruntime.images import IMAGE_OPS
from harness.adapters.onnxruntime.layers import LAYER_OPS
from harness.adapters.onnxruntime.ranges import RANGE_OPS
from harness.adapters.onnxruntime.reductions import REDUCTION_OPS
from harness.adapters.onnxruntime.sessions import CPU, Sessions, newest_opset
from harness.adapters.onnxruntime.shapes import SHAPE_OPS
from harness.adapters.onnxruntime.updates import UPDATE_OPS
from harness.adapters.tables.numpy_like import numpy_table
from harness.adapters.tables.table import TableAdapter, limit
from harness.core.dtypes import Array

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # as in `single_op`, whichever comes first
import onnxruntime as ort

# Before it, operators such as GroupNormalization had other inputs than the tables give them.
_OLDEST_OPSET = 21
_TF32_NOTE = "onnxruntime computes float32 products in full, without its default of TF32"
_ON_A_GPU = ("cuda", "tensorrt", "nvtensorrtrtx", "rocm", "migraphx", "dml", "webgpu")
# A strided input is a NumPy view, which the runtime has to read rightly.
_VIEWS = {op: numpy_table("np")[op] for op in ("permute", "expand", "flip", "getitem")}
_REAL_OPS = (
    ELEMENTWISE_OPS | REDUCTION_OPS | SHAPE_OPS | IMAGE_OPS | LAYER_OPS | RANGE_OPS | UPDATE_OPS
)


class OnnxRuntimeAdapter(TableAdapter):
    name = "onnxruntime"
    version = ort.__version__
    _complex_dtypes = ("complex64", "complex128")
    _table = _REAL_OPS | FOURIER_OPS
    _prechecks = dict.fromkeys(_REAL_OPS, real_operands)
    _refusals = (
        r"(Could not find an implementation|Failed to find kernel) for \w+\(\d+\)",
        r"\w+ operator does not support double yet",
        r"\w+ data type is not supported with Scatter\w+",
        r"Type 'tensor\(\w+\)' of input parameter \(\w+\) of operator \(\w+\)",
        r"Type parameter \(\w+\) of Optype \(\w+\) bound to different types",
        r"Unrecognized attribute: mode for operator SpaceToDepth",  # before opset 28
        r"Unrecognized attribute: (alpha|beta) for operator HammingWindow",  # before opset 29
        r"fmod attribute must be true for floating point types",  # before opset 28
        r"Ellipsis for input \d+ represents",  # ONNX asks that each stand for as many axes
        r"may be too large for stride",  # of output_padding, which onnx.reference refuses too
        r"scale must be greater than 0",
        r"assigned to the default CPU EP",
    )

    def __init__(self) -> None:
        ort.set_default_logger_severity(4)
        self._use(CPU, newest_opset())

    def choose(self, option: str) -> None:
        if not option.lower().startswith("opset"):
            self._choose_provider(option)
            return
        opsets = {f"opset={opset}": opset for opset in range(_OLDEST_OPSET, newest_opset() + 1)}
        limit(option in opsets, f"give one from opset={_OLDEST_OPSET} to opset={newest_opset()}.")
        self._use(self._sessions.provider, opsets[option])

    def _choose_provider(self, option: str) -> None:
        available = {_short(provider): provider for provider in ort.get_available_providers()}
        remedy = f"The available providers are {', '.join(available.values())}."
        is_first = all(taken.startswith("opset") for taken in self._taken_options)
        limit(_short(option) in available, f"it is no execution provider of this build. {remedy}")
        limit(is_first, "give only one execution provider.")
        self._use(available[_short(option)], self._sessions.opset)
        # A provider whose libraries or device are missing is still listed as available.
        x = np.ones((2, 2), "float32")
        try:
            self._sessions.run("MatMul", [x, x])
        except Exception as error:
            cause = " ".join(str(error).split())
            raise Unsupported(f"it cannot run even a MatMul ({cause:.400}). {remedy}") from None

    def _use(self, provider: str, opset: int) -> None:
        self._sessions = Sessions(provider, opset)
        self._roots = {"run": self._sessions.run, "np": np}
        # A repro script reads the first and the last word.
        self.device = f"{provider}{' (gpu)' * (_short(provider) in _ON_A_GPU)} at opset {opset}"
        self.notes = [_TF32_NOTE] if _short(provider) == "cuda" else []

    def from_numpy(self, array: Array) -> Any:
        return array

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        raise Unsupported("onnxruntime computes no gradients")

    def assign(self, tensor: Any, source: Any) -> None:
        tensor[...] = source

    def seed(self, seed: int) -> None:
        ort.set_seed(seed)
        self._sessions.clear()  # a random op takes its seed when its session is made

    def _scaffold_op(self, name: str) -> Function | None:
        return (
            _VIEWS[name].bound(name, {"operator": operator, **self._roots})
            if name in _VIEWS
            else self._own_op(name)
        )


def _short(provider: str) -> str:
    return provider.lower().removesuffix("executionprovider")

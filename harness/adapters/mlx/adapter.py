"""MLX, on its default device or the one chosen."""

import os
from collections.abc import Sequence
from functools import partial
from importlib import metadata
from typing import Any

import mlx.core as mx
import numpy as np
from mlx import nn, optimizers

from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.mlx.extras import EXTRAS
from harness.adapters.mlx.indices import INDEX_CHECKS
from harness.adapters.mlx.linalg import LINALG, LINALG_REFUSALS
from harness.adapters.mlx.nn import NN_OPS
from harness.adapters.mlx.ops import CORE_OPS
from harness.adapters.mlx.updates import UPDATES, as_one_graph
from harness.adapters.tables.table import TableAdapter, limit
from harness.core.dtypes import ALL, Array, name_of, numpy_dtype

# On a GPU that has TF32, MLX would round the factors of a float32 product to 11 bits.
os.environ.setdefault("MLX_ENABLE_TF32", "0")


class MlxAdapter(TableAdapter):
    name = "mlx"
    version = metadata.version("mlx")
    second_order = True
    _complex_dtypes = ("complex64",)
    _table = CORE_OPS | NN_OPS | UPDATES | LINALG | EXTRAS
    _prechecks = INDEX_CHECKS
    _refusals = (
        r"\[\w+::(jvp|vmap)\] Not implemented for \w+",
        r"JVP (is not implemented for [\w /]+|not yet implemented)",
        r"vmap over start indices not yet supported",
        r"Attempting to eval an array during function transformations like compile or vmap",
        *LINALG_REFUSALS,
        r"Only (inexact|real floating point) types are supported",
        r"[Bb]oolean indices (are not yet|not) supported",
        r"antialias=True with align_corners=True is not supported",
        r"\[nan_to_num\] Does not yet support given type",
        r"\[Convolution::eval\] got unsupported data type",
        r"VJP not implemented for scatter_prod",
        r"\[\w+\] Not supported for complex64",
        r"Complex inputs are not supported",
        r"(have type|promote to) float32 or float64\. Received arrays? with type complex64",
        r"type complex64\. Convolution currently only supports floating point types",
        r"\[uniform\] Unsupported type",
    )

    def __init__(self) -> None:
        self._roots = {"mx": mx, "nn": nn, "optim": optimizers}
        self._compiles = False
        self._describe()

    def choose(self, option: str) -> None:
        if option == "compile":
            self._compiles = True
        elif option in ("cpu", "gpu"):
            limit(mx.is_available(getattr(mx, option)), f"this build of mlx has no {option}.")
            mx.set_default_device(getattr(mx, option))
        else:
            raise Unsupported("its options are cpu, gpu and compile.")
        self._describe()

    def _describe(self) -> None:
        place = "gpu" if mx.default_device() == mx.gpu else "cpu"
        self.device = f"{place}, compiled" if self._compiles else place
        self.dtypes = [name for name in ALL if place == "cpu" or name != "float64"]
        self.notes = [_tf32_note()] if place == "gpu" else []

    def from_numpy(self, array: Array) -> Any:
        return mx.array(array, dtype=self._dtype(name_of(array)))  # else float64 becomes float32

    def to_numpy(self, tensor: Any) -> Array:
        # An error raised while numpy asks for the buffer would end the process.
        with self._heeding_refusals():
            mx.eval(tensor)
        if tensor.dtype == mx.bfloat16:
            return np.array(tensor.view(mx.uint16)).view(numpy_dtype("bfloat16"))
        return np.array(tensor)

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        def pull(inputs: list[Any], cotangents: list[Any]) -> Any:
            return mx.vjp(fn, inputs, cotangents)

        state = mx.random.state
        run = mx.compile(pull, inputs=state, outputs=state) if self._compiles else pull
        with self._heeding_refusals():
            outputs, gradients = run(list(inputs), list(cotangents))
        return outputs, gradients

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        pushed: Pulled = self._transformed(partial(mx.jvp, fn), [*inputs], [*tangents])
        return pushed

    def vmap(self, fn: Function, inputs: Sequence[Any], axes: Sequence[int]) -> Sequence[Any]:
        outputs: Sequence[Any] = self._transformed(mx.vmap(fn, tuple(axes)), *inputs)
        return outputs

    def _transformed(self, function: Function, *arguments: Any) -> Any:
        with self._heeding_refusals():
            return (mx.compile(function) if self._compiles else function)(*arguments)

    def _as_one_graph(self, statement: Function) -> Function:
        return as_one_graph(statement) if self._compiles else statement

    def assign(self, tensor: Any, source: Any) -> None:
        tensor[...] = source

    def seed(self, seed: int) -> None:
        mx.random.seed(seed)

    def _dtype(self, name: str) -> Any:
        return mx.bool_ if name == "bool" else getattr(mx, name)


def _tf32_note() -> str:
    if os.environ.get("MLX_ENABLE_TF32") == "0":
        return "mlx computes float32 products in full, without its default of TF32"
    return "mlx may compute float32 products in TF32, as MLX_ENABLE_TF32 allows, and they then fail"

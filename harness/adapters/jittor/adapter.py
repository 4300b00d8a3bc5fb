"""Jittor on the CPU. It needs numpy 1, so it usually runs in an environment of its own."""

import os
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import numpy as np

from harness.adapters.base import Function, Pulled
from harness.adapters.jittor.extras import EXTRAS
from harness.adapters.jittor.linalg import LINALG
from harness.adapters.jittor.nn import NN_OPS
from harness.adapters.jittor.ops import CORE_OPS
from harness.adapters.jittor.structure import META_OPS, describe
from harness.adapters.tables.table import TableAdapter
from harness.core.dtypes import Array, name_of, numpy_dtype
from harness.core.errors import HarnessError

# Jittor reads these when it is imported.
_SETTINGS = {
    "use_mkl": "0",  # it would download oneDNN
    "nvcc_path": "",  # it would download CUDA and its libraries
    "use_mpi": "0",
    "gdb_path": "",  # it would attach a debugger to a crashing process
    "cache_name": "default",  # it would compile itself anew for each git branch
}


class JittorAdapter(TableAdapter):
    name = "jittor"
    compiles = True
    device = "cpu"
    zero_dim = False
    second_order = True
    structure = describe
    _table = CORE_OPS | NN_OPS | META_OPS | LINALG | EXTRAS
    _refusals = (r"'(lgamma|polygamma)' object has no attribute 'grad'",)  # they have no rule

    def __init__(self) -> None:
        self._jt = _import_jittor()
        self._roots = {"jt": self._jt, "nn": self._jt.nn}
        self.version = self._jt.__version__

    def from_numpy(self, array: Array) -> Any:
        if name_of(array) == "bfloat16":
            return self._jt.array(array.astype(np.float32)).cast("bfloat16").sync()
        return self._jt.array(array)

    def to_numpy(self, tensor: Any) -> Array:
        if str(tensor.dtype) == "bfloat16":
            # Computed first, or the cast would fuse with the op and skip its rounding.
            return np.asarray(tensor.sync().float32().numpy().astype(numpy_dtype("bfloat16")))
        return np.asarray(tensor.numpy())

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        outputs = fn(*inputs)
        first, *others = ((y * ct).sum() for y, ct in zip(outputs, cotangents, strict=True))
        with self._heeding_refusals():
            return outputs, self._jt.grad(sum(others, first), list(inputs))

    def seed(self, seed: int) -> None:
        self._jt.set_seed(seed % 2**31)

    def _dtype(self, name: str) -> Any:
        return name


def _import_jittor() -> Any:
    if int(np.__version__.split(".")[0]) >= 2:
        raise HarnessError(
            f"jittor silently returns wrong values on numpy {np.__version__}. Make an environment "
            'with `pip install jittor "numpy<2"`, and name its interpreter with --python.'
        )
    os.environ.update(_SETTINGS)
    jt = import_module("jittor")
    import_module("jittor.attention")
    jt.flags.auto_convert_64_to_32 = 0
    return jt

"""How a repro script calls ONNX Runtime: with the very code that the adapter builds graphs with."""

import inspect

from harness.adapters.dialect import Dialect
from harness.adapters.onnxruntime import single_op

_GRAPHS = inspect.getsource(single_op).rpartition("import numpy as np\n")[2]
_RUN = f"""\
import ctypes
from typing import Any

{_GRAPHS}

def run(op, inputs, constants=(), outputs=1, opset=OPSET, **attributes):
    model = model_of(op, inputs, constants, outputs, min(opset, OPSET), **attributes)
    return infer(session_of(model, PROVIDER), inputs)"""

DIALECT = Dialect(
    {"run": _RUN},
    tensor="{0}",
    array="np.asarray({0})",
    vjp="",  # no finding is about a gradient
    seed="ort.set_seed({0})",
    dtype='np.dtype("{0}")',
    setup="PROVIDER, *_, OPSET = {device}.split()\nOPSET = int(OPSET)",
)

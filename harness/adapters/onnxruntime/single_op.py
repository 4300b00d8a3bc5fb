"""Builds and runs a graph of one node.

A repro script holds a copy of this file, so it imports nothing from the harness.
"""

import ctypes
import os
from typing import Any

import numpy as np
from onnx import helper, numpy_helper

# Otherwise the import below stores a device id in the user's home, and uploads usage data.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
import onnxruntime as ort


def model_of(op: str, inputs: Any, constants: Any, outputs: int, opset: int, **given: Any) -> bytes:
    """The node reads `inputs`, which are fed, and then `constants`, which the model stores."""
    fed = [declared(f"x{at}", x) for at, x in enumerate(inputs)]
    names = ["" if x is None else f"c{at}" for at, x in enumerate(constants)]
    stored = [numpy_helper.from_array(constants[at], name) for at, name in enumerate(names) if name]
    while names and not names[-1]:  # as exporters do, leave out the absent inputs at the end
        names.pop()
    results = [helper.make_empty_tensor_value_info(f"y{at}") for at in range(outputs)]
    attributes = {
        name: numpy_helper.from_array(value) if isinstance(value, np.ndarray) else value
        for name, value in given.items()
    }
    reads, writes = [x.name for x in fed] + names, [y.name for y in results]
    node = helper.make_node(op, reads, writes, **attributes)
    graph = helper.make_graph([node], op, fed, results, stored)
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", opset)])
    return bytes(model.SerializeToString())


def declared(name: str, x: Any) -> Any:
    """An array, or a list of them. The sizes are left open, so that one session serves them all."""
    if isinstance(x, list):
        element = helper.np_dtype_to_tensor_dtype(x[0].dtype)
        return helper.make_tensor_sequence_value_info(name, element, None)
    element = helper.np_dtype_to_tensor_dtype(x.dtype)
    return helper.make_tensor_value_info(name, element, [None] * x.ndim)


def session_of(model: bytes, provider: str) -> Any:
    options = ort.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4  # an error is raised, and need not be printed too
    if provider != "CPUExecutionProvider":
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    settings = {"use_tf32": "0"} if provider == "CUDAExecutionProvider" else {}
    return ort.InferenceSession(model, options, [(provider, settings)], enable_fallback=False)


def infer(session: Any, inputs: Any) -> Any:
    """The node's output, or a list if it has several."""
    feeds = {f"x{at}": x for at, x in enumerate(inputs)}
    types = str([end.type for end in (*session.get_inputs(), *session.get_outputs())])
    if "bfloat16" in types or "float8" in types:
        # `run` can convert no such array, so these pass as raw memory.
        dense = {name: np.asarray(x, order="C") for name, x in feeds.items()}
        values = {name: ort_value(x) for name, x in dense.items()}
        results = [array_of(y) for y in session.run_with_ort_values(None, values)]
    else:
        results = session.run(None, feeds)
    return results[0] if len(results) == 1 else results


def ort_value(x: Any) -> Any:
    element = helper.np_dtype_to_tensor_dtype(x.dtype)
    return ort.OrtValue.ortvalue_from_numpy_with_onnx_type(x, element)


def array_of(value: Any) -> Any:
    raw = bytearray(ctypes.string_at(value.data_ptr(), value.tensor_size_in_bytes()))
    dtype = helper.tensor_dtype_to_np_dtype(value.element_type())
    return np.frombuffer(raw, dtype).reshape(value.shape())

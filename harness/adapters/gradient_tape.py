"""What TensorFlow and Keras share: how they are imported, and TensorFlow's `GradientTape`.

It imports neither, since Keras may run without TensorFlow.
"""

import os
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import numpy as np

from harness.adapters.base import Adapter, Function, Pulled
from harness.adapters.dialect import VJP_HEADER
from harness.core.dtypes import Array

# TensorFlow reads these when it starts. What the user has set stays.
_SETTINGS = {
    "TF_CPP_MIN_LOG_LEVEL": "2",
    "TF_NUM_INTRAOP_THREADS": "1",
    "TF_NUM_INTEROP_THREADS": "1",
    "TF_FORCE_GPU_ALLOW_GROWTH": "true",  # or the first worker would take all of a GPU's memory
}

# The errors in which TensorFlow says that it has no such kernel or gradient.
NO_KERNEL = (
    r"Value for attr '(T|dtype)' of \w+ is not in the list of allowed values",
    r"Could not find device for node: \{\{node \w+\}\}",
    r"gradient registry has no entry for: \w+",
    r"No gradient defined for operation",
    r"Gradients for grouped convolutions are not supported on CPU",
    r"Current CPU implementations? (do|does) not yet support dilation rates larger than 1",
    r"Integers to negative integer powers are not allowed",
    r"svd gradient is not implemented for abs\(m - n\) > 1 when full_matrices is True",
    r"Input `a` must have `float`-like `dtype`",  # pinv and matrix_rank
    r"Cast \w+ to float8_\w+ is not supported",
    r"Broadcast between \S+ and \S+ is not supported yet",
)

VJP_SOURCE = (
    VJP_HEADER
    + """\
    with tf.GradientTape() as tape:
        tape.watch(inputs)
        outputs = f(*inputs)
    seeds = [tf.cast(c, y.dtype) for c, y in zip(cotangents, outputs)]
    gradients = tape.gradient(list(outputs), inputs, seeds, unconnected_gradients="zero")
    return outputs, [tf.convert_to_tensor(g) for g in gradients]  # some are IndexedSlices"""
)


def import_quietly(name: str) -> Any:
    """Imports TensorFlow or Keras, each of which may import the other."""
    for variable, value in _SETTINGS.items():
        os.environ.setdefault(variable, value)
    home = os.environ.get("KERAS_HOME", os.path.join("~", ".keras"))
    if not os.path.exists(os.path.expanduser(os.path.join(home, "keras.json"))):
        # Keras would write its defaults to that file. It passes over a place that takes no files.
        os.environ["KERAS_HOME"] = os.devnull
    return import_module(name)


class GradientTapeAdapter(Adapter):
    """There is no `assign` or `accumulate`: a tensor cannot be written to, and has no `.grad`."""

    second_order = True
    _tf: Any

    def to_numpy(self, tensor: Any) -> Array:
        return np.asarray(tensor.numpy())  # numpy cannot read a 0-d tensor of bfloat16 by itself

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        return self._last_of_passes(fn, inputs, [cotangents])

    def vjp_twice(
        self, fn: Function, inputs: Sequence[Any], first: Sequence[Any], second: Sequence[Any]
    ) -> Pulled:
        return self._last_of_passes(fn, inputs, [first, second])

    def _last_of_passes(self, fn: Function, inputs: Sequence[Any], passes: Sequence[Any]) -> Pulled:
        tf = self._tf
        with tf.GradientTape(persistent=len(passes) > 1) as tape:
            tape.watch(list(inputs))
            outputs = fn(*inputs)
        for cotangents in passes:
            # The tape needs each output's own dtype. A wrong one must not also be a crash.
            seeds = [tf.cast(c, y.dtype) for c, y in zip(cotangents, outputs, strict=True)]
            gradients = tape.gradient(list(outputs), list(inputs), seeds)
        # The gradient of a gather is `IndexedSlices`: rows and their places, which may repeat.
        # Converting adds them up, as TensorFlow does when it hands them to any other op.
        return outputs, [None if g is None else tf.convert_to_tensor(g) for g in gradients]

    def _describe_device(self) -> None:
        """Sets `device` and `notes`, and on a GPU asks for float32 products in float32."""
        config = self._tf.config
        if config.get_visible_devices("GPU"):
            config.experimental.enable_tensor_float_32_execution(False)
            self.device = "gpu"
            self.notes = [
                "tensorflow computes float32 products in full, without its default of TF32"
            ]
            return
        # Whether oneDNN's kernels replace Eigen's depends on the CPU, and no public name tells.
        port = import_module("tensorflow.python.util._pywrap_util_port")
        self.device, self.notes = f"cpu {'with' if port.IsMklEnabled() else 'without'} oneDNN", []

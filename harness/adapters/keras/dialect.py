"""How a repro script calls Keras. It is read in the subject's process, where Keras is running."""

from typing import Any

import keras

from harness.adapters.dialect import JVP_HEADER, VJP_HEADER, Dialect, tape_functions
from harness.adapters.gradient_tape import VJP_SOURCE

_JAX_VJP = """\
    outputs, backward = jax.vjp(lambda *xs: list(f(*xs)), *inputs)
    return outputs, backward([ops.cast(c, y.dtype) for c, y in zip(cotangents, outputs)])"""
_BY_BACKEND: dict[str, dict[str, Any]] = {
    "jax": {"vjp": VJP_HEADER + _JAX_VJP},
    "tensorflow": {"vjp": VJP_SOURCE, "bfloat16_array": "np.asarray({0}.numpy())"},
    "torch": tape_functions("torch.autograd"),
}

DIALECT = Dialect(
    {
        "keras": "import keras",
        "ops": "from keras import ops",
        "jax": "import jax",
        "tf": "import tensorflow as tf\n"
        "tf.config.experimental.enable_tensor_float_32_execution(False)",
        "torch": "import torch",
    },
    setup='os.environ["KERAS_BACKEND"] = {device}.split()[0]\n'
    f'os.environ["KERAS_X64_MODE"] = {keras.config.x64_mode()!r}\n'
    'os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")',
    tensor="ops.convert_to_tensor({0}, {dtype})",
    array="ops.convert_to_numpy({0})",
    jvp=JVP_HEADER
    + """\
    outputs, tangents = ops.jvp(lambda *xs: tuple(f(*xs)), tuple(inputs), tuple(tangents))
    return outputs, [ops.zeros_like(y) if t is None else t for y, t in zip(outputs, tangents)]""",
    seed="keras.utils.set_random_seed({0} % 2**31)",
    **_BY_BACKEND.get(keras.config.backend(), {"vjp": ""}),
)

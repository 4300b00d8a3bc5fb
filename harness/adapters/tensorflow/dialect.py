"""How a repro script calls TensorFlow."""

from harness.adapters.dialect import Dialect
from harness.adapters.gradient_tape import VJP_SOURCE

DIALECT = Dialect(
    {
        "tf": "import tensorflow as tf\n"
        "tf.config.experimental.enable_tensor_float_32_execution(False)",
        "tnp": "import tensorflow.experimental.numpy as tnp",
    },
    setup='os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")',
    tensor="tf.constant({0})",
    array="np.asarray({0}.numpy())",
    vjp=VJP_SOURCE,
    seed="tf.random.set_seed({0})",
    dtype="tf.{0}",
)

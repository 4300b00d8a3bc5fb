"""How a repro script calls TensorFlow."""

from harness.adapters.dialect import JVP_HEADER, VMAP_HEADER, Dialect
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
    jvp=JVP_HEADER
    + """\
    with tf.autodiff.ForwardAccumulator(list(inputs), list(tangents)) as forward:
        outputs = f(*inputs)
    return outputs, [forward.jvp(y, unconnected_gradients="zero") for y in outputs]""",
    vmap=VMAP_HEADER
    + """\
    batches = [tf.experimental.numpy.moveaxis(x, axis, 0) for x, axis in zip(inputs, axes)]
    return tf.vectorized_map(lambda example: f(*example), batches)""",
    seed="tf.random.set_seed({0})",
    dtype="tf.{0}",
)

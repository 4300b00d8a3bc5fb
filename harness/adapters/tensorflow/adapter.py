"""TensorFlow, eagerly or with each op compiled by XLA."""

import re
from collections.abc import Sequence
from typing import Any

from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.gradient_tape import NO_KERNEL, GradientTapeAdapter, import_quietly
from harness.adapters.tables.table import TableAdapter, limit
from harness.adapters.tensorflow.linalg import LINALG, LINALG_PRECHECKS
from harness.adapters.tensorflow.nn import NN_OPS, need_plain_targets
from harness.adapters.tensorflow.ops import CORE_OPS, PRECHECKS
from harness.adapters.tensorflow.shapes import SHAPE_OPS
from harness.adapters.tensorflow.signals import SIGNALS
from harness.adapters.tensorflow.special import SPECIAL, SPECIAL_PRECHECKS
from harness.adapters.tensorflow.statistics import STATISTICS, STATISTICS_PRECHECKS
from harness.adapters.tensorflow.updates import UPDATES
from harness.core.dtypes import COMPLEX, Array

tf = import_quietly("tensorflow")

_OTHER_DTYPE = re.compile(
    r"was expected to be a \w+ tensor but is a|(must|to) have the same dtype"
    r"|Cannot convert .* to EagerTensor of dtype|Tensor conversion requested dtype"
    r"|has type \w+ that does not match type|Expected \w+(, but| passed to parameter)"
)
_FITTING_NUMBERS: dict[str, set[type]] = {
    "bool": {bool},
    "float": {int, float},
    "bfloat": {int, float},
    "complex": {int, float, complex},
}


class TensorFlowAdapter(GradientTapeAdapter, TableAdapter):
    name = "tensorflow"
    version = tf.__version__
    _tf = tf
    _complex_dtypes = COMPLEX
    _roots = {"tf": tf, "tnp": tf.experimental.numpy}  # noqa: RUF012
    _table = CORE_OPS | SHAPE_OPS | NN_OPS | LINALG | SIGNALS | SPECIAL | STATISTICS | UPDATES
    _prechecks = (
        PRECHECKS
        | LINALG_PRECHECKS
        | SPECIAL_PRECHECKS
        | STATISTICS_PRECHECKS
        | {"cross_entropy": need_plain_targets}
    )
    _refusals = (
        *NO_KERNEL,
        r"'SymbolicTensor' object has no attribute 'numpy'",  # a precheck under vectorized_map
        r"(All|Any|Logical\w+) as input #\d\(zero-based\) was expected to be a bool tensor",
        r"Argument `matrix` must have dtype in",  # the blocks of block_diag
        r"All input tensors must have the same (rank|outer dimensions)",  # the batches of solve
        r"Number of channels in filter .* must match last dimension of input",  # groups in conv3d
    )

    def __init__(self) -> None:
        self._describe_device()

    def choose(self, option: str) -> None:
        if option == "xla":
            self.compiles = True
        elif option == "cpu":
            tf.config.set_visible_devices([], "GPU")
        elif option == "gpu":
            limit(tf.config.get_visible_devices("GPU"), "tensorflow finds no GPU here.")
        else:
            raise Unsupported("its options are cpu, gpu and xla.")
        self._describe_device()
        self.device += ", xla" * self.compiles

    def from_numpy(self, array: Array) -> Any:
        return tf.constant(array)

    def seed(self, seed: int) -> None:
        limit(not self.compiles, "XLA ignores the seeds of TensorFlow's random ops")
        tf.random.set_seed(seed)

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        with self._heeding_refusals():
            with tf.autodiff.ForwardAccumulator(list(inputs), list(tangents)) as forward:
                outputs = fn(*inputs)
            return outputs, [forward.jvp(y) for y in outputs]

    def vmap(self, fn: Function, inputs: Sequence[Any], axes: Sequence[int]) -> Sequence[Any]:
        moveaxis = tf.experimental.numpy.moveaxis
        batches = [moveaxis(x, axis, 0) for x, axis in zip(inputs, axes, strict=True)]
        # AutoGraph would rewrite the source of every function of the harness that `fn` calls.
        plain = tf.autograph.experimental.do_not_convert(lambda example: fn(*example))
        with self._heeding_refusals():
            outputs: Sequence[Any] = tf.vectorized_map(plain, batches)
        return outputs

    def _last_of_passes(self, fn: Function, inputs: Sequence[Any], passes: Sequence[Any]) -> Pulled:
        with self._heeding_refusals():
            return super()._last_of_passes(fn, inputs, passes)

    def _in_mode(self, op: Function) -> Function:
        return _without_promotion(self._heeding_refusals()(_compiled(op)) if self.compiles else op)

    def _dtype(self, name: str) -> Any:
        return tf.as_dtype(name)


def _without_promotion(op: Function) -> Function:
    """TensorFlow documents that an op's operands have one dtype, and refuses others.

    The same error on operands of one dtype comes from inside the op, and stays a failure.
    """

    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return op(*args, **kwargs)
        except Exception as error:
            if _OTHER_DTYPE.search(str(error)) and _mixes_dtypes(tf.nest.flatten((args, kwargs))):
                raise Unsupported("operands must have the same dtype") from error
            raise

    return call


def _mixes_dtypes(arguments: Sequence[Any]) -> bool:
    """A Python number takes a tensor's dtype, if that is of its kind or a wider one."""
    dtypes = [value.dtype for value in arguments if hasattr(value, "dtype")]
    if not dtypes:
        return False
    numbers = {type(value) for value in arguments} & {bool, int, float, complex}
    fitting = _FITTING_NUMBERS.get(dtypes[0].name.rstrip("0123456789"), {int})
    return any(dtype != dtypes[0] for dtype in dtypes) or not numbers <= fitting


def _compiled(op: Function) -> Function:
    """A tape differentiates such a function by a second one, which XLA compiles too."""

    def call(*args: Any, **kwargs: Any) -> Any:
        # A new function each time, since the old one would keep every graph that it has traced.
        function = tf.function(lambda a, k: op(*a, **k), jit_compile=True, autograph=False)
        return function(args, kwargs)

    return call

"""What differs between Keras's backends: the device, and whose autodiff gives gradients.

Each imports its framework only when it is made, since a user has just one of them.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from harness.adapters.base import Adapter, Function, Pulled, Unsupported
from harness.adapters.gradient_tape import NO_KERNEL, GradientTapeAdapter
from harness.adapters.tables.numpy_like import NUMPY_REFUSALS
from harness.adapters.tape import TapeAdapter
from harness.core.dtypes import Array, name_of


class Backend(Adapter):
    """A backend without autodiff, and the base of the others."""

    refusals: Sequence[str] = ()  # patterns of the errors in which the framework states a limit

    def __init__(self, keras: Any) -> None:
        self._ops = keras.ops
        self._start()

    def _start(self) -> None:
        return

    def from_numpy(self, array: Array) -> Any:
        return self._ops.convert_to_tensor(array, name_of(array))

    def to_numpy(self, tensor: Any) -> Array:
        array: Array = self._ops.convert_to_numpy(tensor)
        return array

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        raise Unsupported("this backend of Keras is checked without gradients")


class _NumPy(Backend):
    refusals = NUMPY_REFUSALS

    def _start(self) -> None:
        self.version, self.device = import_module("numpy").__version__, "cpu"

    def assign(self, tensor: Any, source: Any) -> None:
        tensor[...] = source


class _TensorFlow(GradientTapeAdapter, Backend):
    refusals = NO_KERNEL

    def _start(self) -> None:
        self._tf = import_module("tensorflow")
        self.version = self._tf.__version__
        self._describe_device()


class _Torch(TapeAdapter, Backend):
    refusals = (r"\"?\w+\"? not implemented for '\w+'", r"derivative for \S+ is not implemented")
    _keeping_graph = {"retain_graph": True}  # noqa: RUF012

    def _start(self) -> None:
        torch = import_module("torch")
        self._autograd, self.version = torch.autograd, str(torch.__version__)
        self.device = self._ops.zeros(1).device.type
        if self.device == "cuda":
            torch.backends.cudnn.allow_tf32 = False
            self.notes = [
                "torch computes float32 convolutions in full, without its default of TF32"
            ]

    def to_numpy(self, tensor: Any) -> Array:
        # A second derivative may be a tensor of zeros without storage, which Keras cannot read.
        return super().to_numpy(tensor.detach().clone())


class _Jax(Backend):
    compiles = True
    conjugates_gradients = False
    second_order = True

    def _start(self) -> None:
        self._jax = jax = import_module("jax")
        self.version, self.device = jax.__version__, jax.default_backend()
        if self.device != "cpu":
            precision = jax.config.jax_default_matmul_precision or "highest"
            jax.config.update("jax_default_matmul_precision", precision)
            self.notes = [f'jax computes float32 products at the precision "{precision}"']

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        outputs, backward = self._jax.vjp(fn, *inputs)
        pairs = zip(cotangents, outputs, strict=True)
        return outputs, backward(tuple(seed.astype(output.dtype) for seed, output in pairs))


BUILT_IN_BACKENDS: dict[str, type[Backend]] = {
    "jax": _Jax,
    "numpy": _NumPy,
    "tensorflow": _TensorFlow,
    "torch": _Torch,
}
# Keras loads each of these from a package of its own, such as keras-openvino.
PLUGGABLE_BACKENDS = ("mlx", "openvino", "paddle")

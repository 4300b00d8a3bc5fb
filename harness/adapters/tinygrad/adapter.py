"""tinygrad, on its default device or the one that an option names."""

import operator
import os
import shutil
from collections.abc import Collection, Hashable, Sequence
from functools import cached_property, reduce
from importlib import metadata
from typing import Any

import numpy as np
from tinygrad import helpers, nn
from tinygrad.device import ALL_DEVICES, Device
from tinygrad.dtype import dtypes
from tinygrad.helpers import Context
from tinygrad.tensor import Tensor

from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.tables.table import TableAdapter, limit
from harness.adapters.tinygrad.clang import Clang
from harness.adapters.tinygrad.extras import EXTRAS
from harness.adapters.tinygrad.layers import LAYERS
from harness.adapters.tinygrad.ops import OPS
from harness.adapters.tinygrad.replay import Replays
from harness.adapters.tinygrad.structure import describe
from harness.adapters.tinygrad.updates import REFUSALS, UPDATES
from harness.core.dtypes import ALL, Array, name_of, numpy_dtype
from harness.core.errors import suggestion

_CLANG = Clang()
_DEVICES = (*ALL_DEVICES, "PYTHON")
# Devices claim these even where their compiler refuses them, so they are tried.
_OPTIONAL_DTYPES = ("float16", "bfloat16", "float64")
_NUMPY_DTYPES = {getattr(dtypes, name): name for name in ALL if name != "bfloat16"}


class TinygradAdapter(TableAdapter):
    name = "tinygrad"
    version = metadata.version("tinygrad")
    second_order = True
    compiles = True
    structure = describe
    _roots = {"Tensor": Tensor, "nn": nn, "dtypes": dtypes, "Context": Context}  # noqa: RUF012
    _table = OPS | LAYERS | UPDATES | EXTRAS
    _refusals = REFUSALS
    _chosen = ""

    def __init__(self) -> None:
        _CLANG.take_over()

    def _close(self) -> None:
        _CLANG.close()

    def choose(self, option: str) -> None:
        target = option.upper() if option.count(":") < 2 else option  # an architecture has case
        name = target.partition(":")[0].upper()
        limit(name in _DEVICES, f"tinygrad has no such device. {suggestion(name, _DEVICES)}")
        limit(not self._chosen, f"{self._chosen} is already chosen. Name one device.")
        limit(not _lacks_clang(name), "the CPU device needs clang. Install it, or choose PYTHON.")
        if error := _refusal(target, "float32"):
            raise Unsupported(f"tinygrad cannot compute on {target} here ({error}).")
        self._chosen = target

    @cached_property
    def device(self) -> str:  # type: ignore[override]
        return self._chosen or _default_device() or "PYTHON"

    @cached_property
    def dtypes(self) -> Collection[str]:  # type: ignore[override]
        lacking = [name for name in _OPTIONAL_DTYPES if _refusal(self.device, name)]
        return [name for name in ALL if name not in lacking]

    @cached_property
    def notes(self) -> Sequence[str]:  # type: ignore[override]
        notes = []
        if not self._chosen and not _default_device():
            notes.append("tinygrad has no clang and no GPU here, so it runs on its PYTHON device")
        allows_tf32 = vars(helpers).get("ALLOW_TF32")  # off, unless the user turns it on
        if allows_tf32 and self.device.partition(":")[0] in ("CUDA", "NV"):
            notes.append("tinygrad may compute float32 products in TF32, as ALLOW_TF32 is set")
        if lacking := [name for name in ALL if name not in self.dtypes]:
            notes.append(f"tinygrad cannot compute in {' or '.join(lacking)} on {self.device} here")
        return notes

    def from_numpy(self, array: Array) -> Any:
        with _running_on(self.device):
            return _tensor(array)

    def _cotangent(self, array: Array) -> Any:
        """Always in a buffer. A constant would be part of the kernel, compiled anew each time."""
        return self.from_numpy(array) if array.ndim else self.from_numpy(array[None]).reshape(())

    def to_numpy(self, tensor: Any) -> Array:
        with _running_on(self.device):
            return _array(tensor)

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        outputs = fn(*inputs)
        return outputs, _gradients(outputs, inputs, cotangents)

    def vjp_twice(
        self, fn: Function, inputs: Sequence[Any], first: Sequence[Any], second: Sequence[Any]
    ) -> Pulled:
        # The first are not computed, since `realize` would cut the graph that the second need.
        outputs = fn(*inputs)
        return outputs, [_gradients(outputs, inputs, seeds) for seeds in (first, second)][-1]

    def accumulate(self, fn: Function, inputs: Sequence[Any], rounds: Sequence[Any]) -> Pulled:
        for cotangents in rounds:
            outputs = fn(*inputs)
            for output, cotangent in zip(outputs, cotangents, strict=True):
                # A cotangent may be adopted as `.grad`, and then added to in place.
                output.backward(cotangent.clone())
        return outputs, [tensor.grad for tensor in inputs]

    def assign(self, tensor: Any, source: Any) -> None:
        limit(tensor.device is not None, "a 0-d tensor is a constant, with no buffer to write to")
        with _running_on(self.device):
            tensor.assign(source).realize()

    def seed(self, seed: int) -> None:
        Tensor.manual_seed(seed)

    @cached_property
    def _replays(self) -> Replays:
        return Replays()

    def _replayed(self, key: Hashable, compute: Function, tensors: Sequence[Any]) -> Sequence[Any]:
        if type(self) is not TinygradAdapter:  # a user's own Python must run in every case
            return super()._replayed(key, compute, tensors)
        with _running_on(self.device):
            return self._replays.results(key, compute, tensors)

    def _dtype(self, name: str) -> Any:
        return getattr(dtypes, name)

    def _in_mode(self, op: Function) -> Function:
        def call(*args: Any, **kwargs: Any) -> Any:
            with _running_on(self.device):  # layers make tensors of their own
                return op(*args, **kwargs)

        return call


def _gradients(outputs: Sequence[Any], inputs: Sequence[Any], seeds: Sequence[Any]) -> list[Any]:
    pairs = zip(outputs, seeds, strict=True)
    shares = [output.gradient(*inputs, gradient=cotangent) for output, cotangent in pairs]
    return [reduce(operator.add, parts) for parts in zip(*shares, strict=True)]


def _running_on(target: str) -> Context:
    # The harness has its own workers; tinygrad's pool of compilers would compete with them.
    alone = {"PARALLEL": 0} if hasattr(helpers, "PARALLEL") else {}
    return Context(DEV=target, **alone)  # type: ignore[no-untyped-call]


def _default_device() -> str | None:
    try:
        name = Device.DEFAULT
    except RuntimeError:
        return None
    return None if _lacks_clang(name) else os.environ.get("DEV") or name


def _lacks_clang(device: str) -> bool:
    """Opening the device does not tell: its first kernels may come from the disk cache."""
    return device == "CPU" and not shutil.which(os.environ.get("CC", "clang"))


def _refusal(target: str, dtype: str) -> str | None:
    """Why the simplest kernel in this dtype cannot run, or None. Its result is not checked."""
    try:
        with _running_on(target):
            tensor = _tensor(np.ones(2, numpy_dtype(dtype)))
            _array(tensor + tensor)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return None


def _tensor(array: Array) -> Tensor:
    if name_of(array) == "bfloat16":  # tinygrad reads no such array, so it gets the bits
        bits = Tensor(np.ascontiguousarray(array).view(np.uint16))
        return bits.bitcast(dtypes.bfloat16).realize().reshape(array.shape)
    if array.ndim and array.size and Device.DEFAULT == "CPU":
        # The same tensor as below. Scheduling the copy would take longer than most ops do.
        tensor = Tensor.empty(*array.shape, dtype=getattr(dtypes, name_of(array)))
        buffer: Any = tensor.uop.buffer
        buffer.ensure_allocated().as_memoryview(force_zero_copy=True)[:] = array.tobytes()
        return tensor
    # A 0-d array becomes a constant with no buffer, as it does for tinygrad's users.
    return Tensor(np.asarray(array, order="C")).realize()


def _array(tensor: Tensor) -> Array:
    if tensor.device is None:  # a constant, which `numpy` would compute on CPU whatever the device
        tensor = tensor.clone(Device.DEFAULT)
    if tensor.dtype == dtypes.bfloat16:
        bits = tensor.contiguous().bitcast(dtypes.uint16).numpy()
        return np.asarray(bits.view(numpy_dtype("bfloat16")))
    if tensor.device == "CPU" and tensor.dtype in _NUMPY_DTYPES and 0 not in tensor.shape:
        # As `numpy` does, which would also schedule the copy out of the buffer.
        memory = tensor._buffer().as_memoryview(force_zero_copy=True)
        return np.frombuffer(memory, _NUMPY_DTYPES[tensor.dtype]).reshape(tensor.shape).copy()
    return np.asarray(tensor.numpy())

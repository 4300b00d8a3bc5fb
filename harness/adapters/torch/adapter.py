"""PyTorch: the default reference, and the base for checking custom kernels."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property, partial
from typing import Any

import numpy as np
import torch

from harness.adapters.base import Adapter, Function, Pulled, Unsupported
from harness.adapters.description import Computation, Description
from harness.adapters.optimisers import optimiser_ops
from harness.adapters.tables.table import limit
from harness.adapters.tape import TapeAdapter
from harness.adapters.torch import transforms
from harness.adapters.torch.modes import (
    check_compiler,
    compiled,
    is_missing_kernel,
    opened_device,
)
from harness.adapters.torch.statements import repeat, through
from harness.adapters.torch.structure import describe
from harness.adapters.torch_memory import FillingFactories, filled_by_torch
from harness.core.dtypes import ALL, COMPLEX, Array, name_of, numpy_dtype, real_of
from harness.core.errors import HarnessError

# Otherwise the order of an einsum's contractions depends on what else is installed.
torch.backends.opt_einsum.enabled = False

_NO_KERNEL = re.compile(
    r"not implemented for '(Half|BFloat16)'|derivative for \S+ is not implemented"
)
# Torch's top level has other functions of these names, most of them older and deprecated.
_IN_LINALG = frozenset(
    {"cholesky", "cond", "eig", "lstsq", "lu", "lu_solve", "matrix_rank", "qr", "solve", "svd"}
)
# These have no operand to take a device from.
_FACTORY = re.compile(
    r"arange|empty|eye|full|ones|zeros|(lin|log)space|rand(n|int|perm)?|r?fftfreq"
    r"|\w+_window|tri[lu]_indices"
)


def _float8_round_trip(x: Any, format: str) -> Any:
    limit(hasattr(torch, f"float8_{format}"), f"no dtype float8_{format}")
    return x.to(getattr(torch, f"float8_{format}")).to(x.dtype)


def _fill_diagonal(x: torch.Tensor, fill_value: float, wrap: bool = False) -> torch.Tensor:
    return x.clone().fill_diagonal_(fill_value, wrap)  # torch has it only in place


class TorchAdapter(TapeAdapter):
    name = "torch"
    version = str(torch.__version__)
    device = "cpu"
    """A subclass may set it as it would give options: "cuda:1", "mps" or "cuda,compile"."""
    namespaces = (torch.nn.functional, torch, torch.linalg, torch.special, torch.fft)
    ops = {  # noqa: RUF012
        **optimiser_ops(torch.optim),
        "fill_diagonal": _fill_diagonal,
        "float8_round_trip": _float8_round_trip,
    }
    views_write_through = True
    _autograd = torch.autograd
    _keeping_graph = {"retain_graph": True}  # noqa: RUF012
    _chosen: tuple[str, ...] = ()

    def choose(self, option: str) -> None:
        self._chosen = (*self._chosen, option)
        place, compiles = _mode(self._chosen)
        self.device = f"{place},compile" if compiles else str(place)

    @cached_property
    def dtypes(self) -> Collection[str]:  # type: ignore[override]
        on_mps = self._place is not None and self._place.type == "mps"
        return [name for name in ALL if not (on_mps and name == "float64")]

    @cached_property
    def _complex_dtypes(self) -> Collection[str]:  # type: ignore[override]
        return [name for name in COMPLEX if real_of(name) in self.dtypes]

    @cached_property
    def second_order(self) -> bool:  # type: ignore[override]
        return not self._compiles  # torch refuses to differentiate a compiled backward

    @cached_property
    def updates_in_place(self) -> bool:  # type: ignore[override]
        return not self._overrides_a_method  # then its tensors may not be torch's own

    @property
    def _overrides_a_method(self) -> bool:
        return any(
            getattr(type(self), method) is not getattr(TorchAdapter, method)
            for method in ("from_numpy", "vjp")
        )

    @cached_property
    def _options(self) -> list[str]:
        return [option.strip() for option in str(self.device).split(",")]

    @cached_property
    def compiles(self) -> bool:  # type: ignore[override]
        # Apart from `_compiles`: a subclass that sets this to False is still to be compiled.
        return self._compiles

    @cached_property
    def _compiles(self) -> bool:
        return "compile" in self._options

    @cached_property
    def _place(self) -> torch.device | None:
        """Where tensors are moved to. None, on the CPU, spares the call."""
        try:
            place, compiles = _mode(self._options)
            if compiles:
                check_compiler(place)
        except Unsupported as error:
            raise HarnessError(f'torch cannot run as "{self.device}": {error}') from None
        return None if place.type == "cpu" else place

    @cached_property
    def _stock(self) -> Adapter | None:
        if type(self) is TorchAdapter:
            return None  # `--subject torch` asks for torch against itself
        # A subclass can also bring a device or a mode by making tensors or gradients its own way.
        has_option = any(option != "cpu" for option in self._taken_options)
        is_plain = self._place is None and not self._compiles
        return TorchAdapter() if is_plain and not (self._overrides_a_method or has_option) else None

    def find_op(self, name: str) -> Function | None:
        op = super().find_op(name)
        return compiled(op) if op and self._compiles else op

    def _own_op(self, name: str) -> Function | None:
        op = super()._own_op(name)
        is_torchs = op is getattr(torch, name, getattr(torch.fft, name, None))
        if op is None or not is_torchs:
            return op
        if _FACTORY.fullmatch(name) and self._device_of_tensors.type != "cpu":
            return partial(op, device=self._device_of_tensors)
        return getattr(torch.linalg, name) if name in _IN_LINALG else op

    @cached_property
    def _device_of_tensors(self) -> torch.device:
        """A subclass may choose it in its own `from_numpy`."""
        device = getattr(self.from_numpy(np.ones(1, np.float32)), "device", None)
        return device if isinstance(device, torch.device) else torch.device("cpu")

    def _as_one_graph(self, statement: Function) -> Function:
        return partial(through, self._compiled_repeat, statement) if self._compiles else statement

    @cached_property
    def _compiled_repeat(self) -> Function:
        return compiled(repeat)

    def from_numpy(self, array: Array) -> Any:
        if name_of(array) == "bfloat16":
            tensor = torch.from_numpy(array.view(np.int16)).view(torch.bfloat16)
        else:
            tensor = torch.from_numpy(array)
        return tensor if self._place is None else tensor.to(self._place)

    def to_numpy(self, tensor: Any) -> Array:
        if tensor.dtype is torch.bfloat16:
            bits = tensor.detach().view(torch.int16).numpy(force=True)
            return np.asarray(bits.view(numpy_dtype("bfloat16")))
        array: Array = tensor.numpy(force=True)
        return array

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        outputs, gradients = super().vjp(fn, inputs, cotangents)
        if type(self) is not TorchAdapter and _is_once_differentiable(gradients):
            raise Unsupported("the backward function is marked once_differentiable")
        return outputs, gradients

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        return transforms.jvp(fn, inputs, tangents, self._needs_own_rule("jvp"))

    def vmap(self, fn: Function, inputs: Sequence[Any], axes: Sequence[int]) -> Sequence[Any]:
        return transforms.vmap(fn, inputs, axes, self._needs_own_rule("vmap"))

    def _needs_own_rule(self, method: str) -> bool:
        """A subclass claims a transform for all its ops by having that method itself."""
        limit(not self._compiles, f"ops are compiled one by one, which leaves no room for {method}")
        is_inherited = getattr(type(self), method) is getattr(TorchAdapter, method)
        return is_inherited and type(self) is not TorchAdapter

    def vjp_twice(
        self, fn: Function, inputs: Sequence[Any], first: Sequence[Any], second: Sequence[Any]
    ) -> Pulled:
        try:
            return super().vjp_twice(fn, inputs, first, second)
        except RuntimeError as error:
            # A limit that torch.compile declares, whatever the op that it compiled.
            limit("donated buffers" not in str(error), "a compiled backward reuses what it saved")
            raise

    def structure(self, computation: Computation) -> Sequence[Description]:
        limit(not self._compiles, "a compiled graph does not show its ops to the dispatcher")
        return describe(self, computation)

    def seed(self, seed: int) -> None:
        # The first is quicker, but leaves the other devices' streams as they are.
        (torch.default_generator if self._place is None else torch).manual_seed(seed)

    def _poisoning_memory(self) -> AbstractContextManager[Any]:
        if self._compiles:
            return nullcontext()  # compiled code allocates its memory in a way of its own
        on_cpu = self._place is None and not torch.cuda.is_initialized()
        return filled_by_torch() if on_cpu else FillingFactories()

    @contextmanager
    def _flushing_denormals(self) -> Iterator[None]:
        limit(torch.set_flush_denormal(True), "this processor cannot flush denormals")
        try:
            yield
        finally:
            torch.set_flush_denormal(False)

    def _dtype(self, name: str) -> Any:
        return getattr(torch, name)

    def _lacks_kernel(self, error: Exception) -> bool:
        return isinstance(error, RuntimeError) and bool(_NO_KERNEL.search(str(error)))

    def _device_lacks(self, error: Exception, dtypes: Collection[str]) -> bool:
        return is_missing_kernel(error, dtypes, on_cpu=self._place is None)

    def _free_gigabytes(self) -> float:
        on_cuda = self._place is not None and self._place.type == "cuda"
        return torch.cuda.mem_get_info(self._place)[0] / 1e9 if on_cuda else 0

    def _disturb(self, tensor: Any, in_value: Function | None, in_gradient: Function | None) -> Any:
        tensor = super()._disturb(tensor, in_value, None)
        if in_gradient and tensor.requires_grad:
            tensor = tensor.view_as(tensor)
            tensor.register_hook(lambda g: g if g is None else self._disturb(g, in_gradient, None))
        return tensor


def _mode(options: Sequence[str]) -> tuple[torch.device, bool]:
    """The device, and whether to compile."""
    places = [opened_device(option) for option in options if option != "compile"]
    limit(len(places) < 2, "two devices are named. Keep one.")
    return places[0] if places else torch.device("cpu"), "compile" in options


def _is_once_differentiable(gradients: Sequence[Any]) -> bool:
    nodes = transforms.nodes_behind(gradients)
    return any(node.name() == "torch::autograd::Error" for node in nodes)

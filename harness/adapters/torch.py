"""PyTorch: the default reference, and the base for checking custom kernels."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.optimisers import optimiser_ops
from harness.adapters.tape import TapeAdapter
from harness.dtypes import Array, name_of, numpy_dtype

_NO_KERNEL = re.compile(
    r"not implemented for '(Half|BFloat16)'|derivative for \S+ is not implemented"
)


class TorchAdapter(TapeAdapter):
    name = "torch"
    version = str(torch.__version__)
    namespaces = (torch.nn.functional, torch, torch.linalg, torch.special)
    ops = optimiser_ops(torch.optim)
    _autograd = torch.autograd

    def from_numpy(self, array: Array) -> Any:
        if name_of(array) == "bfloat16":
            return torch.from_numpy(array.view(np.int16)).view(torch.bfloat16)
        return torch.from_numpy(array)

    def to_numpy(self, tensor: Any) -> Array:
        if tensor.dtype is torch.bfloat16:
            bits = tensor.detach().view(torch.int16).numpy(force=True)
            return np.asarray(bits.view(numpy_dtype("bfloat16")))
        return np.asarray(tensor.numpy(force=True))

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        outputs, gradients = super().vjp(fn, inputs, cotangents)
        if _is_once_differentiable(gradients):
            raise Unsupported("the backward function is marked once_differentiable")
        return outputs, gradients

    def seed(self, seed: int) -> None:
        torch.default_generator.manual_seed(seed)

    def _dtype(self, name: str) -> Any:
        return getattr(torch, name)

    def _lacks_kernel(self, error: Exception) -> bool:
        return isinstance(error, RuntimeError) and bool(_NO_KERNEL.search(str(error)))

    def _disturb(self, tensor: Any, in_value: Function | None, in_gradient: Function | None) -> Any:
        tensor = super()._disturb(tensor, in_value, None)
        if in_gradient and tensor.requires_grad:
            tensor = tensor.view_as(tensor)
            tensor.register_hook(lambda g: g if g is None else self._disturb(g, in_gradient, None))
        return tensor


def _is_once_differentiable(gradients: Sequence[Any]) -> bool:
    pending = [gradient.grad_fn for gradient in gradients if gradient is not None]
    seen = set()
    while pending:
        node = pending.pop()
        if node is not None and node not in seen:
            if node.name() == "torch::autograd::Error":
                return True
            seen.add(node)
            pending += [following for following, _ in node.next_functions]
    return False

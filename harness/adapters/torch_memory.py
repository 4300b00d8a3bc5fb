"""Fills the memory from `empty` and its like, so that a kernel which reads it fails every time.

Floats become NaN, integers their largest value, and bools True. Otherwise such memory often holds
zeros, or the right answer that an earlier call left there.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from harness.adapters.base import Function

_FACTORIES = (
    *(torch.empty, torch.empty_like, torch.empty_strided, torch.empty_permuted),
    *(torch.Tensor.new_empty, torch.Tensor.new_empty_strided),
)
_BACKWARD = (torch.autograd.grad, torch.autograd.backward)
_REGISTERED_OPS = (torch._ops.OpOverload, torch._ops.OpOverloadPacket)
_REDISPATCH = getattr(torch.overrides, "redispatch_function", None)  # older releases lack it


@contextmanager
def filled_by_torch() -> Iterator[None]:
    """Torch's deterministic mode fills every allocation, those of C++ extensions included."""
    was_on = torch.are_deterministic_algorithms_enabled()
    only_warned = torch.is_deterministic_algorithms_warn_only_enabled()
    # Not `torch.use_deterministic_algorithms`, which takes seconds to import the compiler.
    torch._C._set_deterministic_algorithms(True, warn_only=only_warned or not was_on)
    try:
        yield
    finally:
        torch._C._set_deterministic_algorithms(was_on, warn_only=only_warned)


class FillingFactories(TorchFunctionMode):
    """For a GPU, where the deterministic mode would run other kernels than the user's do.

    It turns that mode on only for the allocation itself. Replacing `torch.empty` would break
    `torch.compile`, and a dispatch mode makes torch choose other derivative formulas.
    """

    def __torch_function__(
        self, func: Function, types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        if torch.compiler.is_compiling():
            return func(*args, **kwargs)
        if func in _FACTORIES:
            with filled_by_torch():
                return func(*args, **kwargs)
        # Torch suspends a mode during a call, but these calls run the user's Python code.
        if _REDISPATCH and (func in _BACKWARD or isinstance(func, _REGISTERED_OPS)):
            with self:
                return _REDISPATCH(func, types, args, kwargs)
        return func(*args, **kwargs)

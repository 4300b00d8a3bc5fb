"""What a test subject is, and the few parts that the kernels share."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor


class Kernel(NamedTuple):
    name: str
    # Takes the name of a bug, or "" for none, and gives a fresh callable with fresh caches.
    make: Callable[[str], Callable[..., Any]]
    reference: Callable[..., Any]
    # Small, seeded float32 arguments. The differentiable ones require gradients.
    example: Callable[[], tuple[Any, ...]]
    # The second, power-of-two shape that a typical assert_close script would try.
    larger: Callable[[], tuple[Any, ...]]
    # For each bug, the name of the dtype in which it shows.
    bugs: Mapping[str, str]


def maker(function: Any) -> Callable[[str], Callable[..., Any]]:
    """Wrap an autograd function whose last two arguments are the bug and a cache of its own."""

    def make(bug: str) -> Callable[..., Any]:
        cache: dict[Any, Any] = {}
        return lambda *args: function.apply(*args, bug, cache)

    return make


def require(condition: bool, message: str) -> None:
    if not condition:
        raise ValueError(message)


def require_one_dtype(*tensors: Tensor) -> None:
    dtypes = {tensor.dtype for tensor in tensors}
    require(
        len(dtypes) == 1 and dtypes <= {torch.float32, torch.float16, torch.bfloat16},
        "the operands must be all float32, all float16 or all bfloat16",
    )


def tiles(length: int, size: int) -> list[slice]:
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def empty(like: Tensor) -> Tensor:
    """Allocate a contiguous output, which `empty_like` does not for a permuted operand."""
    return torch.empty(like.shape, dtype=like.dtype)


def accumulator(*shape: int) -> Tensor:
    return torch.zeros(shape, dtype=torch.float32)


def ignoring_strides(tensor: Tensor) -> Tensor:
    """Read what a kernel would that got only the pointer, with zeros past the allocation."""
    left = tensor.untyped_storage().nbytes() // tensor.element_size() - int(tensor.storage_offset())
    count = min(left, tensor.numel())
    read = tensor.new_zeros(tensor.numel())
    read[:count] = tensor.as_strided((count,), (1,))
    return read.view(tensor.shape)


def normal(*shape: int, seed: int, mean: float = 0.0, std: float = 1.0) -> Tensor:
    values = torch.randn(shape, generator=torch.Generator().manual_seed(seed), dtype=torch.float32)
    return (mean + std * values).requires_grad_()

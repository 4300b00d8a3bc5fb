"""Fills the memory from `empty` and its like, so that a kernel which reads it fails every time.

Floats become NaN, integers their largest value, and bools True. Otherwise such memory often holds
zeros, or the right answer that an earlier call left there.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import torch

from harness.adapters.base import Function

_FACTORIES = (
    *((torch, name) for name in ("empty", "empty_like", "empty_strided", "empty_permuted")),
    *((torch.Tensor, name) for name in ("new_empty", "new_empty_strided")),
)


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


@contextmanager
def filled_by_factories() -> Iterator[None]:
    """For a GPU, where the deterministic mode would run other kernels than the user's do.

    It replaces the Python functions. A torch function mode would not reach a custom backward, and
    a dispatch mode makes torch choose other derivative formulas.
    """
    own = [(owner, name, vars(owner).get(name)) for owner, name in _FACTORIES]
    for owner, name in _FACTORIES:
        setattr(owner, name, _filling(getattr(owner, name)))
    try:
        yield
    finally:
        for owner, name, factory in own:
            if factory is None:  # it was inherited
                delattr(owner, name)
            else:
                setattr(owner, name, factory)


def _filling(factory: Function) -> Function:
    @wraps(factory)
    def filled(*args: Any, **kwargs: Any) -> Any:
        if torch.compiler.is_compiling():
            return factory(*args, **kwargs)
        with filled_by_torch():
            return factory(*args, **kwargs)

    return filled

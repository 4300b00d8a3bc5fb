"""Spares plain torch on the CPU two slow imports, and changes none of its results.

Both shortcuts rest on torch's internals. Where those differ, torch takes its usual way.
"""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import torch

_WITHOUT_COMPILER = "__dynamo_disable"  # where torch keeps a function that is hidden from it
_RUN_BACKWARD = getattr(torch.autograd.graph, "_engine_run_backward", None)


class DirectAutograd:
    """`torch.autograd`, less its check of the cotangents' shapes, which imports sympy.

    That takes half a second, and is needed only to word the error where they differ.
    """

    @staticmethod
    def grad(roots: Any, leaves: Any, seeds: Any, allow_unused: bool, create_graph: bool) -> Any:
        if _RUN_BACKWARD is None or not _are_alike(roots, seeds):
            keywords = {"allow_unused": allow_unused, "create_graph": create_graph}
            return torch.autograd.grad(roots, leaves, seeds, **keywords)
        keep, wanted = create_graph, tuple(leaves)
        return _RUN_BACKWARD(
            *(tuple(roots), tuple(seeds), keep, create_graph, wanted, allow_unused),
            accumulate_grad=False,
        )

    @staticmethod
    def backward(roots: Any, seeds: Any) -> None:
        if _RUN_BACKWARD is None or not _are_alike(roots, seeds):
            return torch.autograd.backward(roots, seeds)
        _RUN_BACKWARD(tuple(roots), tuple(seeds), False, False, (), True, accumulate_grad=True)
        return None


def _are_alike(roots: Sequence[Any], seeds: Sequence[Any]) -> bool:
    for root, seed in zip(roots, seeds, strict=True):
        if type(root) is not torch.Tensor or root.shape != seed.shape or root.is_complex():
            return False
    return bool(roots)


@cache
def spare_loading_the_compiler() -> None:
    """Arithmetic on the slope of `sgn`, as in a second derivative of `abs`, runs torch's Python.

    That imports the compiler, for over a second, only to tell it to keep out.
    """
    for name in ("add", "sub", "mul", "true_divide"):
        wrapper: Any = getattr(getattr(torch, "_refs", None), name, None)
        while inspect.isfunction(wrapper):
            wrapped = inspect.getclosurevars(wrapper).nonlocals.get("fn")
            if wrapped and _WITHOUT_COMPILER in wrapper.__code__.co_consts:
                vars(wrapped).setdefault(_WITHOUT_COMPILER, _until_loaded(wrapped, wrapper))
            wrapper = wrapped


def _until_loaded(wrapped: Callable[..., Any], wrapper: Callable[..., Any]) -> Callable[..., Any]:
    def call(*args: Any, **kwargs: Any) -> Any:
        if "torch._dynamo" not in sys.modules:
            return wrapped(*args, **kwargs)
        vars(wrapped).pop(_WITHOUT_COMPILER, None)
        return wrapper(*args, **kwargs)

    return call

"""Copies a module whole, with the functions that were patched into it."""

import copy
from functools import partial
from types import CellType, FunctionType, MethodType
from typing import Any

import torch
from torch import Tensor, nn

from harness.core.errors import HarnessError


def copied(module: nn.Module, role: str) -> nn.Module:
    if any(map(nn.parameter.is_lazy, module.parameters())):
        raise HarnessError(f"{role} has lazy parameters. Call it once before the check.")
    memo: dict[int, Any] = {}
    for part in module.modules():  # `deepcopy` refuses a tensor that is kept with its graph
        for value in vars(part).values():
            if isinstance(value, Tensor) and not value.is_leaf:
                memo[id(value)] = value.detach().clone()
    try:
        with torch.no_grad():  # or a scripted module's copy would have weights that are no leaves
            twin = copy.deepcopy(module, memo)
        for weight, own_weight in zip(module.parameters(), twin.parameters(), strict=True):
            own_weight.requires_grad_(weight.requires_grad)
    except Exception as error:
        raise HarnessError(
            f"{role} cannot be copied ({error!r:.200}). Check it as a function, by wrapping it in "
            "a lambda."
        ) from error
    for part in module.modules():
        own = memo.get(id(part))
        if own is None or hasattr(part, "_orig_mod"):
            continue
        # `deepcopy` leaves a function as it is, so a patched `forward` would still use the
        # original's weights. It also drops what `Module.compile` made.
        for name, value in vars(part).items():
            if isinstance(value, FunctionType | MethodType):
                vars(own)[name] = _rebound(value, memo, ())
    return twin


def _rebound(value: Any, memo: dict[int, Any], outer: tuple[Any, ...]) -> Any:
    """The value, with each module or tensor that it names replaced by its copy."""
    if isinstance(value, nn.Module | Tensor):
        return memo.get(id(value), value)
    if any(value is other for other in outer) or len(outer) > 4:
        return value
    inner = partial(_rebound, memo=memo, outer=(*outer, value))
    if isinstance(value, MethodType):
        return MethodType(inner(value.__func__), inner(value.__self__))
    if not isinstance(value, FunctionType):
        return value
    cells = value.__closure__ or ()
    filled = [cell.cell_contents for cell in cells if cell != CellType()]
    named = {n: value.__globals__[n] for n in value.__code__.co_names if n in value.__globals__}
    named = {
        name: inner(own)
        for name, own in named.items()
        if id(own) in memo and isinstance(own, nn.Module | Tensor)
    }
    given = [*filled, *(value.__defaults__ or ())]
    new = list(map(inner, given))
    if len(filled) < len(cells) or not (
        named or any(a is not b for a, b in zip(given, new, strict=True))
    ):
        return value
    scope = value.__globals__ | named if named else value.__globals__
    closure = tuple(map(CellType, new[: len(cells)]))
    function = FunctionType(
        value.__code__, scope, value.__name__, tuple(new[len(cells) :]), closure
    )
    function.__kwdefaults__ = value.__kwdefaults__
    vars(function).update(vars(value))
    return function

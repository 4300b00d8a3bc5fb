"""Torch's forward mode and vmap, and whether a user's kernel claims them.

A kernel that reads raw memory, or that turns gradients off for a step, may be right in forward and
backward and yet mean nothing under these transforms. So in a subclass of `TorchAdapter`, only a
call that reaches a forward or a batching rule of the user's own is judged.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch.autograd import forward_ad
from torch.overrides import TorchFunctionMode

from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.tables.table import limit

_TORCHS_OWN = ("aten::", "_test::", "prims::")  # namespaces of ops
_REFUSAL = re.compile(
    r"Trying to use forward AD with \S+ that does not support it"
    r"|the derivative for '\S+' is not implemented"
    r"|You must implement the jvp function for custom autograd.Function"
    r"|You tried to vmap over \S+, but it does not have vmap support"
    r"|In order to use an autograd.Function with functorch transforms"
    r"|Batching rule not implemented for \S+"
    r"|vmap: (It looks like|We do not|Attempted to vmap over)[^.]*"
    r"|vmap: [\w ]+\(self, \*extra_args\) is not possible"
    r"|When vmap-ing \S+ please provide an explicit"
    r"|\"\w+_jvp_\w+\" not implemented for '\w+'"
    r"|Batch norm got a batched tensor as input while the running_mean or running_var"
)


@contextmanager
def _heeding_refusals() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        if stated := _REFUSAL.search(str(error)):
            raise Unsupported(stated[0]) from error
        raise


def jvp(fn: Function, inputs: Sequence[Any], tangents: Sequence[Any], needs_rule: bool) -> Pulled:
    """By dual tensors, since `torch.func.jvp` refuses a Function that has no `setup_context`."""
    if needs_rule:
        # Many kernels skip their Function unless an input requires a gradient.
        inputs = [tensor.detach().requires_grad_() for tensor in inputs]
        kinds = (getattr(node, "_forward_cls", None) for node in nodes_behind(fn(*inputs)))
        limit(any(_defines(kind, "jvp") for kind in kinds), "no jvp staticmethod of yours runs")
    with _heeding_refusals(), forward_ad.dual_level():
        duals = fn(*map(forward_ad.make_dual, inputs, tangents))
        pairs = list(map(forward_ad.unpack_dual, duals))
    return [pair.primal for pair in pairs], [pair.tangent for pair in pairs]


def vmap(
    fn: Function, inputs: Sequence[Any], axes: Sequence[int], needs_rule: bool
) -> Sequence[Any]:
    batched: Callable[..., Sequence[Any]] = torch.func.vmap(fn, tuple(axes))
    if not needs_rule:
        with _heeding_refusals():
            return batched(*inputs)
    watcher, no_rule = _RuleWatcher(), "no batching rule of yours runs"
    limit(
        watcher.ops or any(map(_has_batching_rule, _subclasses(torch.autograd.Function))), no_rule
    )
    try:
        with _heeding_refusals(), watcher:
            outputs = batched(*inputs)
    except Exception as error:
        # What fails outside a rule is code that never claimed to work under vmap.
        limit(isinstance(error, Unsupported) or watcher.is_inside, no_rule)
        raise
    limit(watcher.has_met_one, no_rule)
    return outputs


class _RuleWatcher(TorchFunctionMode):
    """Notes the calls of Functions and of `torch.library` ops that have a batching rule."""

    def __init__(self) -> None:
        super().__init__()
        names = torch._C._dispatch_get_registrations_for_dispatch_key("FuncTorchBatched")
        self.ops = {name.partition(".")[0] for name in names if not name.startswith(_TORCHS_OWN)}
        self.has_met_one = self.is_inside = False

    def __torch_function__(
        self, func: Function, types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        name = getattr(getattr(func, "overloadpacket", func), "_qualified_op_name", "")
        self.is_inside = name in self.ops or bool(args and _has_batching_rule(args[0]))
        self.has_met_one |= self.is_inside
        result = func(*args, **(kwargs or {}))
        self.is_inside = False
        return result


def _subclasses(kind: Any) -> Iterator[type]:
    for child in kind.__subclasses__():
        yield child
        yield from _subclasses(child)


def _has_batching_rule(kind: Any) -> bool:
    is_generated = _defines(kind, "generate_vmap_rule") and kind.generate_vmap_rule
    return bool(is_generated or _defines(kind, "vmap"))


def _defines(kind: object, name: str) -> bool:
    """Whether this is a Function to which a class from outside torch gives that attribute."""
    if not (isinstance(kind, type) and issubclass(kind, torch.autograd.Function)):
        return False
    return any(
        name in vars(base) and not base.__module__.startswith("torch.") for base in kind.__mro__
    )


def nodes_behind(tensors: Iterable[Any]) -> Iterator[Any]:
    """Each node of the autograd graph that leads to these tensors."""
    pending, seen = [tensor.grad_fn for tensor in tensors if tensor is not None], set()
    while pending:
        node = pending.pop()
        if node is not None and node not in seen:
            seen.add(node)
            yield node
            pending += [following for following, _ in node.next_functions]

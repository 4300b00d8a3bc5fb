"""Runs torch's `opcheck` on the registered ops that a kernel calls: schema, autograd and fake."""

from contextlib import suppress
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from harness.api import trees
from harness.api.running.compiler import eagerly
from harness.api.running.job import Job
from harness.api.running.side import Raising, Side
from harness.core.problem import Problem, new_problem
from harness.core.words import line

_TESTS = ("test_schema", "test_autograd_registration", "test_faketensor")
_TORCHS_OWN = ("aten", "prims", "profiler", "higher_order")
_NO_FAKE = ("UnsupportedOperatorException", "no fake impl", "There was no fake impl")


class _Calls(TorchFunctionMode):
    """The first call of each op that is not torch's own."""

    def __init__(self) -> None:
        super().__init__()
        self.calls: dict[Any, Any] = {}

    def __torch_function__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        is_registered = isinstance(op, torch._ops.OpOverload | torch._ops.OpOverloadPacket)
        if is_registered and str(op).partition(".")[0] not in _TORCHS_OWN and op not in self.calls:
            self.calls[op] = trees.mapped((args, kwargs), _kept)
        return op(*args, **kwargs)


def _kept(path: trees.Path, leaf: Any) -> Any:
    if not isinstance(leaf, Tensor):
        return leaf
    return leaf.detach().clone().requires_grad_(leaf.requires_grad and torch.is_grad_enabled())


def registered_calls(subject: Side, job: Job) -> dict[Any, Any]:
    calls = _Calls()
    with suppress(Raising), eagerly():
        subject.run(job, lambda: calls)
    return calls.calls


def opcheck_problem(op: Any, args: Any, kwargs: Any) -> Problem | None:
    """An op without a fake kernel is unsupported, since torch then refuses to compile it."""
    if isinstance(op, torch._ops.OpOverloadPacket) and len(op.overloads()) > 1:
        op = getattr(op, torch._C._jit_resolve_packet(op._qualified_op_name, *args, **kwargs))
    results: dict[str, Any] = torch.library.opcheck(
        op, args, kwargs, test_utils=_TESTS, raise_exception=False
    )
    for test, error in results.items():
        if isinstance(error, Exception):
            message = line(f"{op}: {type(error).__name__}: {' '.join(str(error).split())}", 400)
            is_absent = test == "test_faketensor" and any(text in repr(error) for text in _NO_FAKE)
            return new_problem(
                "unsupported" if is_absent else "fail", "forward", "structure", message, test
            )
    return None

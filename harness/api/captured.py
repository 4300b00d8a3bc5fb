"""Weights that are no arguments: those that a function closes over, or that a module holds."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from harness.api.bound.tape import flat
from harness.api.example import Function
from harness.api.running.compiler import eagerly
from harness.api.running.job import Job
from harness.api.running.side import Raising, Side


class _Leaves(TorchFunctionMode):
    def __init__(self) -> None:
        super().__init__()
        self.found: dict[int, Tensor] = {}

    def __torch_function__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        for given in flat([*args, *kwargs.values()]):
            if isinstance(given, Tensor) and given.requires_grad and given.is_leaf:
                self.found[id(given)] = given
        return op(*args, **kwargs)


def _used(side: Side, original: Function, job: Job) -> dict[int, tuple[str, Tensor]]:
    """By the id of the caller's own tensor, of which a module's copy has a twin."""
    leaves = _Leaves()
    with suppress(Raising), eagerly():  # the example's run will report it
        side.run(replace(job, order=0, cotangents={}), lambda: leaves)
    twins: Mapping[int, tuple[str, Tensor]] = {}
    if isinstance(original, nn.Module) and isinstance(side.function, nn.Module):
        twins = dict(
            zip(map(id, side.function.parameters()), original.named_parameters(), strict=True)
        )
    used = {}
    for key, tensor in leaves.found.items():
        name, own = twins.get(key, ("", tensor))
        used[id(own)] = name, tensor
    return used


def capture(subject: Side, reference: Side, fn: Function, original: Function, job: Job) -> int:
    """Gives both sides the weights that both use. Says how many others the reference uses."""
    expected = _used(reference, original, job)
    got = _used(subject, fn, job) if expected else {}
    for number, key in enumerate((key for key in expected if key in got), start=1):
        shape = "x".join(map(str, got[key][1].shape))
        name = expected[key][0] or got[key][0] or f"weight {number} of the closure, [{shape}]"
        subject.captured[name], reference.captured[name] = got[key][1], expected[key][1]
    return len(expected) - len(reference.captured)

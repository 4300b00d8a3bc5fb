"""The memory of an operand during one run, so that the caller's own tensor is never touched."""

import math
from typing import Any

import torch
from torch import Tensor

from harness.api.running.job import Job, Operand
from harness.core.errors import HarnessError

_GUARD = 64  # elements after the last, which show a read or a write past the end


class _Attached(torch.autograd.Function):
    """Puts a tensor into the graph as it is. Unlike a leaf, it may then be written to."""

    @staticmethod
    def forward(ctx: Any, leaf: Tensor, holder: list[Tensor]) -> Tensor:
        ctx.set_materialize_grads(False)
        return holder[0].detach()

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return gradient, None


class Memory:
    """What lies between and after the elements is NaN, or for integers 0, a valid index."""

    def __init__(self, operand: Operand, values: Tensor | None = None) -> None:
        values = operand.values if values is None else values
        shape, count = values.shape, values.numel()
        strides = operand.strides or [math.prod(shape[at + 1 :]) for at in range(len(shape))]
        steps = zip(shape, strides, strict=True)
        end = operand.offset + 1 + sum((n - 1) * step for n, step in steps) if count else 0
        self._buffer = values.new_empty(end + _GUARD)
        self._buffer[end if end == count else 0 :] = math.nan if values.is_floating_point() else 0
        self.tensor = self._plain = self._buffer.as_strided(shape, strides, operand.offset).detach()
        self.fill(values)
        self.leaf: Tensor | None = None  # with respect to which its gradient is taken
        if operand.needs_gradient:
            self.leaf = values.new_empty(()).expand(shape).requires_grad_()
        self.attach()

    def attach(self) -> None:
        if self.leaf is not None:
            self.tensor = _Attached.apply(self.leaf, [self._plain])  # type: ignore[no-untyped-call]

    def fill(self, values: Tensor) -> None:
        """In place, as an optimiser updates a weight."""
        shape, target = values.shape, self._plain
        for axis, stride in enumerate(target.stride()):
            if stride == 0 and target.numel():
                target, values = target.narrow(axis, 0, 1), values.narrow(axis, 0, 1)
        target.copy_(values)
        self.values, self._version = values.expand(shape), self._plain._version

    def is_written(self) -> bool:
        return self._plain._version != self._version

    def is_changed(self) -> bool:
        return not are_same(self.tensor.detach(), self.values)

    def is_overrun(self) -> bool:
        guard = self._buffer[-_GUARD:]
        return not bool((guard != guard if guard.is_floating_point() else guard == 0).all())

    def holds(self, tensor: Tensor) -> bool:
        own, other = self._buffer.untyped_storage(), tensor.untyped_storage()
        return tensor.numel() > 0 and own.data_ptr() == other.data_ptr()


def require_memory(job: Job, copies: int) -> None:
    """The system would end the process where a GPU's allocator raises."""
    needed = copies * job.bytes
    if needed > 1 << 30 and all(operand.values.is_cpu for operand in job.operands.values()):
        import psutil

        if needed > (free := psutil.virtual_memory().available):
            raise HarnessError(
                f"judging this example needs about {needed / 1e9:.1f} GB of memory, and "
                f"{free / 1e9:.1f} GB are free. Give a smaller one: long axes are tried anyway."
            )


def are_same(first: Tensor, second: Tensor) -> bool:
    """Equal, where NaN equals NaN."""
    if first.shape != second.shape:
        return False
    if torch.equal(first, second):
        return True
    return bool(((first == second) | ((first != first) & (second != second))).all())

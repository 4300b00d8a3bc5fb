"""A function or a module, and how a job is run on it."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TypeAlias

import numpy as np
import torch
from torch import Tensor

from harness.api import trees
from harness.api.contract import COTANGENT
from harness.api.example import Function
from harness.api.running.compiler import eagerly
from harness.api.running.global_state import random_state, reseed
from harness.api.running.job import Job, Key, Outcome
from harness.api.running.lines import Lines
from harness.api.running.memory import Memory, are_same
from harness.api.trees import Path
from harness.core.errors import HarnessError
from harness.core.transform import Phase

Around: TypeAlias = Callable[[], AbstractContextManager[Any]]
OUTPUT = "output"
_NUMBERS = (float, complex, np.ndarray, np.number)


class Raising(Exception):
    """The side's own code raised. Its exception is the cause."""

    def __init__(self, phase: Phase, error: BaseException) -> None:
        self.phase, self.error = phase, error


def gradient_key(label: str) -> Key:
    return Key("backward", f"gradient of {label}")


def new_value_key(label: str) -> Key:
    return Key("forward", f"new value of {label}")


class Side:
    """`parameters` and `buffers` are those of a module, under the reference's names."""

    is_here = True  # whether it runs in this process

    def __init__(
        self,
        function: Function,
        parameters: Mapping[str, Tensor] | None = None,
        buffers: Mapping[str, Callable[[], Tensor]] | None = None,
    ) -> None:
        self.function, self.parameters = function, dict(parameters or {})
        self.captured: dict[str, Tensor] = {}  # the caller's own, so they are only differentiated
        self.is_reentrant = False  # whether it checkpoints in the way that rules out `grad`
        self.buffers = dict(buffers or {})  # looked up anew, since a module may replace one

    def run(self, job: Job, around: Around = nullcontext) -> Outcome:
        """`around` wraps all that computes the results, and none of the harness's checks."""
        kept = {name: buffer().clone() for name, buffer in self.buffers.items()}
        frozen = [self.parameters[name] for name in job.frozen]
        own = {name: self.parameters[name].detach().clone() for name in job.weights}
        try:
            for parameter in frozen:
                parameter.requires_grad_(False)
            with torch.set_grad_enabled(job.order > 0):
                return self._outcome(job, around)
        finally:
            self.load(own)
            for parameter in frozen:
                parameter.requires_grad_(True)
            for name, values in kept.items():
                self.buffers[name]().detach().resize_as_(values).copy_(values)

    def _outcome(self, job: Job, around: Around) -> Outcome:
        try:
            return _Run(self, job, around).outcome()
        except Raising as raising:
            if self.is_reentrant or "use_reentrant=True" not in str(raising.error):
                raise
        self.is_reentrant = True
        return _Run(self, job, around).outcome()

    def python_seconds(self, job: Job) -> float:
        """An estimate from a count, which is the same in every run."""
        lines = Lines()
        with eagerly():
            self.run(job)  # a first call may fill a cache, or tune itself
            self.run(job, lines.counting)
        return lines.seconds

    def load(self, weights: Mapping[str, Tensor]) -> None:
        with torch.no_grad():
            for name, values in weights.items():
                self.parameters[name].copy_(values)


class _Call:
    """One forward pass, with the memory of its operands."""

    def __init__(self, job: Job, values: Mapping[Path, Tensor]) -> None:
        own = (path for path in job.operands if path not in job.twins)
        self.memories = {path: Memory(job.operands[path], values.get(path)) for path in own}
        self.outputs: dict[str, Any] = {}
        self.kept: dict[Path, Tensor] = {}  # what it put into an object, such as a cache of keys


class _Run:
    def __init__(self, side: Side, job: Job, around: Around) -> None:
        self.side, self.job, self.around, self.result = side, job, around, Outcome()
        self.cotangents: list[Memory] = []

    def outcome(self) -> Outcome:
        job, result = self.job, self.result
        call = _Call(job, job.other_values if job.use == "updated" else {})
        if job.use == "updated":
            self._backward(self._forward(call))
            for memory in filter(Memory.is_written, call.memories.values()):
                memory.attach()  # or it would carry the first call's graph into the second
        with self.around():
            self.side.load(job.weights)
            for path, memory in call.memories.items() if job.use == "updated" else ():
                memory.fill(job.operands[path].values)
        self._forward(call)
        other = self._forward(_Call(job, job.other_values)) if job.use == "again" else None
        self._note_forward(call)
        if job.use == "retained":
            self._backward(call, retain=True)
        gradients = self._backward(call)
        if other:
            self._backward(other)
        result.results |= gradients
        self._note_backward(call)
        return result

    @contextmanager
    def _own_code(self, phase: Phase) -> Iterator[None]:
        try:
            with self.around():
                yield
        except HarnessError:
            raise
        except Exception as error:
            raise Raising(phase, error) from error

    def _forward(self, call: _Call) -> _Call:
        job = self.job
        tensors = {path: call.memories[job.twins.get(path, path)].tensor for path in job.operands}
        items = list(trees.mapped(job.arguments, lambda at, leaf: tensors.get(at, leaf)).items())
        args, kwargs = [value for _, value in items[: job.positional]], items[job.positional :]
        reseed(job.seed)
        before = random_state()
        with self._own_code("forward"):
            returned = self.side.function(*args, **dict(kwargs))
        if (after := random_state()) != before:
            self.result.random_state = zlib.crc32(after) + 1
        held = trees.tensors(dict(items)).items()
        call.kept = {at: tensor for at, tensor in held if tensor is not tensors.get(at)}
        call.outputs = {
            trees.label(path): leaf
            for path, leaf in trees.leaves(returned, (OUTPUT,)).items()
            if isinstance(leaf, Tensor | float) or not trees.is_in_object(path)
        }
        return call

    def _note_forward(self, call: _Call) -> None:
        result = self.result
        result.outputs = list(call.outputs)
        result.has_numbers = any(isinstance(output, _NUMBERS) for output in call.outputs.values())
        read = {Key("forward", label): output for label, output in call.outputs.items()}
        read |= {new_value_key(name): buffer() for name, buffer in self.side.buffers.items()}
        read |= {new_value_key(trees.label(at)): tensor for at, tensor in call.kept.items()}
        for path, memory in call.memories.items():
            if memory.is_changed():
                result.changed[path] = "forward"
            if path in (*result.changed, *self.job.written) or memory.is_written():
                result.written += (path,)
                read[new_value_key(trees.label(path))] = memory.tensor
            for label, output in call.outputs.items():
                if isinstance(output, Tensor) and _is_dense(output) and memory.holds(output):
                    result.aliases[label] = path
        with self.around():
            result.results = {key: _copy(value) for key, value in read.items()}

    def _note_backward(self, call: _Call) -> None:
        result = self.result
        result.overrun = [path for path, memory in call.memories.items() if memory.is_overrun()]
        if not self.cotangents:
            return
        for path, memory in call.memories.items():
            if path not in result.changed and memory.is_changed():
                result.changed[path] = "backward"
        if any(memory.is_changed() for memory in self.cotangents):
            result.changed[COTANGENT,] = "backward"
        for label, output in call.outputs.items():
            is_own = (
                isinstance(output, Tensor) and _is_dense(output) and label not in result.aliases
            )
            if is_own and not are_same(output.detach(), result.results[Key("forward", label)]):
                result.changed[label,] = "backward"

    def _backward(self, call: _Call, retain: bool = False) -> dict[Key, Tensor | None]:
        inputs = {trees.label(at): m.leaf for at, m in call.memories.items() if m.leaf is not None}
        inputs |= {name: p for name, p in self.side.parameters.items() if p.requires_grad}
        inputs |= self.side.captured
        if not self.job.order or not inputs:
            return {}
        gradients = self._pulled(call.outputs, inputs, "backward", retain)
        if self.job.order == 1:
            return {gradient_key(label): gradient for label, gradient in gradients.items()}
        firsts = {gradient_key(label).label: gradient for label, gradient in gradients.items()}
        seconds = self._pulled(firsts, inputs, "second_order", retain)
        return {Key("second_order", f"second gradient of {at}"): g for at, g in seconds.items()}

    def _pulled(
        self, outputs: Mapping[str, Any], inputs: Mapping[str, Tensor], phase: Phase, retain: bool
    ) -> dict[str, Tensor | None]:
        roots, seeds = [], []
        for label, output in outputs.items():
            cotangent = (
                self.job.cotangent(label, output)
                if isinstance(output, Tensor) and _is_dense(output)
                else None
            )
            if cotangent is None or cotangent.values.shape != output.shape:
                continue
            if output.requires_grad:
                self.cotangents.append(Memory(cotangent))
                roots.append(output)
                seeds.append(self.cotangents[-1].tensor)
            elif phase == "backward":
                self.result.without_graph.append(label)
        if not roots:
            return dict.fromkeys(inputs)
        is_inner = phase == "backward" and self.job.order == 2
        with self._own_code(phase):
            root = _Seeded.apply(seeds, *roots)  # type: ignore[no-untyped-call]
            leaves, keeps = list(inputs.values()), retain or is_inner
            if self.side.is_reentrant:
                gradients = _accumulated(root, leaves, keeps)
            else:
                gradients = torch.autograd.grad(
                    root, leaves, None, keeps, is_inner, allow_unused=True
                )
            dense = [g if g is None or _is_dense(g) else g.to_dense() for g in gradients]
        return dict(zip(inputs, dense, strict=True))


def _accumulated(root: Tensor, leaves: list[Tensor], retain: bool) -> Sequence[Tensor | None]:
    kept = [leaf.grad for leaf in leaves]
    try:
        for leaf in leaves:
            leaf.grad = None
        root.backward(retain_graph=retain)
        return [leaf.grad for leaf in leaves]
    finally:
        for leaf, gradient in zip(leaves, kept, strict=True):
            leaf.grad = gradient


class _Seeded(torch.autograd.Function):
    """A scalar whose gradients are the cotangents. Passing those to `grad` would import sympy."""

    @staticmethod
    def forward(ctx: Any, cotangents: list[Tensor], *outputs: Tensor) -> Tensor:
        ctx.cotangents = cotangents
        return torch.zeros((), dtype=torch.float32, device=outputs[0].device)

    @staticmethod
    def backward(ctx: Any, _: Tensor) -> tuple[Tensor | None, ...]:
        return (None, *ctx.cotangents)


def _is_dense(tensor: Tensor) -> bool:
    return tensor.layout == torch.strided and not tensor.is_nested


def _copy(value: Any) -> Any:
    """Numbers become tensors. Python's say nothing of their precision, and count as float32."""
    if type(value) in (float, complex):
        return torch.tensor(value, dtype=torch.float32 if type(value) is float else torch.complex64)
    if isinstance(value, _NUMBERS):
        return torch.from_numpy(np.array(value))
    if not isinstance(value, Tensor):
        return value
    if value.is_nested:
        return torch.cat([part.reshape(-1) for part in value.detach().unbind()])
    return value.detach().to_dense().clone()

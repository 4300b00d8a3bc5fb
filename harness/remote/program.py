"""A program in any language as a framework: it answers for one op at a time, forward or backward.

The chain rule between ops is applied here, so that `expr` runs on a library of plain kernels.
"""

import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from harness.adapters.base import Adapter, Function, Pulled, Unsupported
from harness.dtypes import ALL, Array, is_float
from harness.errors import HarnessError
from harness.program.tree import DTypeName
from harness.remote.child import Child, Limits, garbled
from harness.remote.client import answer, not_started
from harness.remote.wire import Message
from harness.run.failures import Raised

PREFIX = "exec:"


@dataclass(eq=False)
class _Tensor:
    array: Array
    shape: tuple[int, ...] = field(init=False)

    def __post_init__(self) -> None:
        self.shape = self.array.shape


@dataclass
class _Call:
    message: Message
    inputs: list[_Tensor]
    outputs: list[_Tensor]


class ProgramAdapter(Adapter):
    def __init__(self, given: str, limits: Limits) -> None:
        self._label, self._limits = given, limits
        try:
            self._command = shlex.split(given.removeprefix(PREFIX))
        except ValueError as error:
            raise HarnessError(f"{given}: {error}. Quote the command as for a shell.") from None
        if not self._command:
            raise HarnessError(f'"{given}" names no program. Give one, as in exec:./kernels.')
        self._tape: list[_Call] | None = None
        hello = self._start()
        self.name, self.version = str(hello.get("name", "")), str(hello.get("version", ""))
        self.device = str(hello.get("device", ""))
        self.dtypes, self._op_names = self._names(hello, "dtypes"), self._names(hello, "ops")
        for name in set(self.dtypes).difference(ALL):
            raise garbled(given, f'"dtypes" holds {name!r:.40}, which is none of {", ".join(ALL)}')

    def _start(self) -> Message:
        self._child = Child(self._command, self._label)
        try:
            limits = self._limits._replace(seconds=max(self._limits.seconds, 10))
            return answer(self._child.ask({"request": "hello"}, limits))
        except Unsupported:
            raise garbled(self._label, "hello cannot be unsupported") from None
        except Raised as error:
            raise not_started(self._label, error) from None

    def _names(self, hello: Message, key: str) -> tuple[str, ...]:
        names = hello.get(key)
        if not isinstance(names, tuple) or not all(isinstance(name, str) for name in names):
            raise garbled(self._label, f'the reply to hello needs "{key}", a list of names')
        return names

    def from_numpy(self, array: Array) -> Any:
        return _Tensor(array)

    def to_numpy(self, tensor: Any) -> Array:
        array: Array = tensor.array
        return array

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        tape = self._tape = []
        try:
            outputs = fn(*inputs)
        finally:
            self._tape = None
        varying = set(inputs)
        for call in tape:
            if not varying.isdisjoint(call.inputs):
                varying.update(one for one in call.outputs if is_float(one.array))
        sums: dict[_Tensor, Array] = {}

        def add(tensors: Sequence[_Tensor], arrays: Sequence[Array | None]) -> None:
            for tensor, array in zip(tensors, arrays, strict=True):
                if array is not None and tensor in varying:
                    sums[tensor] = np.asarray(sums[tensor] + array) if tensor in sums else array

        add(outputs, [one.array for one in cotangents])
        for call in reversed(tape):
            if any(one in sums for one in call.outputs):
                upstream = [sums.get(one, np.zeros_like(one.array)) for one in call.outputs]
                request = {**call.message, "request": "backward", "cotangents": upstream}
                add(call.inputs, self._tensors(request, "gradients", len(call.inputs)))
        return outputs, [_Tensor(sums[one]) if one in sums else None for one in inputs]

    def _own_op(self, name: str) -> Function | None:
        return partial(self._forward, name) if name in self._op_names else None

    def _forward(self, op: str, /, *args: Any, **kwargs: Any) -> Any:
        plain = {name: _plain(value) for name, value in kwargs.items()}
        message = {"request": "forward", "op": op, "args": _plain(args), "kwargs": plain}
        outputs = [_Tensor(array) for array in self._tensors(message, "outputs")]
        if self._tape is not None:
            self._tape.append(_Call(message, list(_tensors_in((args, *kwargs.values()))), outputs))
        return outputs[0] if len(outputs) == 1 else tuple(outputs)

    def _tensors(self, request: Message, key: str, count: int | None = None) -> tuple[Any, ...]:
        """With a `count`, the reply must hold that many, and some may be null."""
        if not self._child.is_alive:
            self._child.close()
            self._start()
        reply = self._child.ask(request, self._limits)
        sys.stderr.write(self._child.output)  # for pytest to capture
        items = answer({k: v for k, v in reply.items() if k not in ("fatal", "raised")}).get(key)
        if (
            not isinstance(items, tuple)
            or count not in (None, len(items))
            or not all(isinstance(one, np.ndarray) or (count and one is None) for one in items)
        ):
            wanted = "tensors" if count is None else f"{count}, each a tensor or null"
            subject = f"{request['request']} of {request['op']}"
            raise garbled(self._label, f'the reply to {subject} needs "{key}", a list of {wanted}')
        return items

    def _dtype(self, name: str) -> Any:
        return DTypeName(name)

    def _close(self) -> None:
        self._child.close()


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return tuple(map(_plain, value))
    return value.array if isinstance(value, _Tensor) else value


def _tensors_in(value: Any) -> Iterator[_Tensor]:
    if isinstance(value, _Tensor):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _tensors_in(item)

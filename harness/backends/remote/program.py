"""A program in any language as a framework: it answers for one op at a time, in either pass."""

import operator
import shlex
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from harness.adapters.base import Adapter, Function, Pulled, Unsupported
from harness.backends.devices import is_accelerator, is_device_error
from harness.backends.failures import Raised
from harness.backends.limits import Limits
from harness.backends.remote.chain import Chain, Traced
from harness.backends.remote.client import answer, not_started
from harness.backends.remote.process import Child, garbled
from harness.backends.remote.wire import Message
from harness.core.dtypes import KNOWN, Array, name_of
from harness.core.errors import HarnessError
from harness.core.expr.tree import DTypeName

PREFIX = "exec:"

# Not the program's: a fault in its add must not fail the graph-use cases of every other op.
_SCAFFOLDS: dict[str, Function] = {"add": operator.add, "detach": Traced.detach}
_REMEDY = "It must answer hello with a frame and then flush its output; see docs/protocol.md."


class ProgramAdapter(Adapter):
    def __init__(self, given: str, limits: Limits) -> None:
        self._label, self._limits, self._chain = given, limits, Chain()
        self._answered: Message | None = None  # the last request that gave a result
        try:
            self._command = shlex.split(given.removeprefix(PREFIX))
        except ValueError as error:
            raise HarnessError(f"{given}: {error}. Quote the command as for a shell.") from None
        if not self._command:
            raise HarnessError(f'"{given}" names no program. Give one, as in exec:./kernels.')
        hello = self._start()
        self.name = self._text(hello, "name") or given
        self.version, self.device = self._text(hello, "version"), self._text(hello, "device")
        self.dtypes = self._names(hello, "dtypes")
        self.ops = {op: partial(self._forward, op) for op in self._names(hello, "ops")}
        for name in set(self.dtypes).difference(KNOWN):
            raise self._garbled(f'"dtypes" holds {name!r:.40}, which is none of {", ".join(KNOWN)}')
        self._requests = self._names(hello, "requests") if hello.get("requests") else ()
        conjugates = hello.get("conjugates_gradients")
        if not isinstance(conjugates, bool | None):
            raise self._garbled(
                '"conjugates_gradients" in the reply to hello must be true or false'
            )
        self.conjugates_gradients = conjugates is not False

    def _start(self) -> Message:
        self._child = Child(self._command, self._label)
        try:
            limits = self._limits._replace(seconds=max(self._limits.seconds, 10))
            return self._ask({"request": "hello"}, limits)
        except Unsupported:
            raise self._garbled("hello cannot be unsupported") from None
        except Raised as error:
            self._child.close()
            raise not_started(self._label, error, _REMEDY) from None

    def _ask(self, request: Message, limits: Limits) -> Message:
        reply = self._child.ask(request, limits)
        # Serialisers of many languages write a field that is not set as null.
        answer({key: reply[key] for key in ("unsupported", "error") if reply.get(key) is not None})
        return reply

    def _garbled(self, cause: str) -> HarnessError:
        self._child.close()
        return garbled(self._label, cause)

    def _text(self, hello: Message, key: str) -> str:
        value = hello.get(key)
        if isinstance(value, np.ndarray):
            raise self._garbled(f'"{key}" in the reply to hello is a tensor, and must be text')
        return str(value or "")

    def _names(self, hello: Message, key: str) -> tuple[str, ...]:
        names = hello.get(key)
        if not (isinstance(names, tuple) and names and all(type(name) is str for name in names)):
            raise self._garbled(f'the reply to hello needs "{key}", a list of one or more names')
        return names

    def from_numpy(self, array: Array) -> Any:
        if array.nbytes > 2**31:
            raise Unsupported("the storage is too large to send to a program")
        return Traced(array, self._chain)

    def to_numpy(self, tensor: Any) -> Array:
        array: Array = tensor.array
        return array

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        return self._chain.vjp(fn, inputs, cotangents)

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        self._require("jvp")
        return self._chain.jvp(fn, inputs, tangents)

    def vmap(self, fn: Function, inputs: Sequence[Any], axes: Sequence[int]) -> Sequence[Any]:
        self._require("vmap")
        return self._chain.vmap(fn, inputs, axes)

    def _require(self, request: str) -> None:
        if request not in self._requests:
            raise Unsupported(f'the reply to hello does not list "{request}" under "requests"')

    def _own_op(self, name: str) -> Function | None:
        return None

    def _scaffold_op(self, name: str) -> Function | None:
        return _SCAFFOLDS.get(name) or self.find_op(name)

    def _forward(self, op: str, /, *args: Any, **kwargs: Any) -> Any:
        plain = {name: _plain(value) for name, value in kwargs.items()}
        call = {"request": "forward", "op": op, "args": _plain(args), "kwargs": plain}
        inputs = list(_tensors_in((args, *kwargs.values())))
        for dtype in {name_of(tensor.array) for tensor in inputs}.difference(self.dtypes):
            raise Unsupported(f"no dtype {dtype}")

        def ask(request: Message, key: str, count: int | None) -> tuple[Any, ...]:
            return self._tensors({**call, **request}, key, count)

        return self._chain.call(op, inputs, ask)

    def _tensors(self, request: Message, key: str, count: int | None = None) -> tuple[Any, ...]:
        """With a `count`, the reply must hold that many, and some may be null."""
        if not self._child.is_alive:
            self._child.close()
            self._start()
        try:
            items = self._ask_aloud(request).get(key)
        except Raised as error:
            if is_device_error(str(error)) or self._is_spoilt():
                self._child.close()
            raise
        self._answered = request
        if (
            not isinstance(items, tuple)
            or count not in (None, len(items))
            or not all(isinstance(item, np.ndarray) or (count and item is None) for item in items)
        ):
            wanted = "tensors" if count is None else f"{count}, each a tensor or null"
            subject = f"{request['request']} of {request['op']}"
            raise self._garbled(f'the reply to {subject} needs "{key}", a list of {wanted}')
        return items

    def _ask_aloud(self, request: Message) -> Message:
        try:
            return self._ask(request, self._limits)
        finally:
            sys.stderr.write(self._child.output)  # for pytest to capture

    def _is_spoilt(self) -> bool:
        """Whether, after an error, the program fails a request that it has answered before."""
        if self._answered is None:
            return is_accelerator(self.device)
        try:
            if self._child.is_alive:
                self._ask(self._answered, self._limits)
        except (Raised, Unsupported):
            return True
        return False

    def _dtype(self, name: str) -> Any:
        return DTypeName(name)

    def _disturb(self, tensor: Any, in_value: Function | None, in_gradient: Function | None) -> Any:
        def moved(array: Array, noise: Function | None) -> Array:
            return np.asarray(array + noise(array)) if noise else array

        value = moved(tensor.array, in_value)
        return self._chain.record("noise", [tensor], [value], lambda g: [moved(g, in_gradient)])[0]

    def _close(self) -> None:
        self._child.finish()


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return tuple(map(_plain, value))
    return value.array if isinstance(value, Traced) else value


def _tensors_in(value: Any) -> Iterator[Traced]:
    if isinstance(value, Traced):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _tensors_in(item)

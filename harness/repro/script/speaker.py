"""A program of the subject protocol, as a script drives it: unwatched, and with only numpy."""

import os
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from harness.backends.remote.chain import Chain, Traced
from harness.backends.remote.wire import Message, Reader, encode
from harness.core.dtypes import Array
from harness.core.expr.tree import DTypeName


class Speaker:
    def __init__(self, command: Sequence[str], folder: str) -> None:
        pipe = subprocess.PIPE
        self._process: Any = subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe)
        self._reader, self._chain = Reader(), Chain()
        self.vjp, self.jvp, self.vmap = self._chain.vjp, self._chain.jvp, self._chain.vmap
        self._ask({"request": "hello"})

    def from_numpy(self, array: Array) -> Traced:
        return Traced(array, self._chain)

    def to_numpy(self, tensor: Traced) -> Array:
        return tensor.array

    def find_op(self, name: str) -> Any:
        return partial(self._call, name)

    def _dtype(self, name: str) -> DTypeName:
        return DTypeName(name)

    def _call(self, op: str, /, *args: Any, **kwargs: Any) -> Any:
        inputs: list[Traced] = []

        def plain(value: Any) -> Any:
            if isinstance(value, Traced):
                inputs.append(value)
                return value.array
            return tuple(map(plain, value)) if isinstance(value, tuple | list) else value

        call = {"op": op, "args": plain(args), "kwargs": {k: plain(v) for k, v in kwargs.items()}}

        def ask(request: Message, key: str, count: int | None) -> Any:
            return self._ask({**request, **call})[key]

        return self._chain.call(op, inputs, ask)

    def _ask(self, request: Message) -> Message:
        self._process.stdin.write(encode(request))
        self._process.stdin.flush()
        while (reply := self._reader.take()) is None:
            if not (chunk := os.read(self._process.stdout.fileno(), 1 << 16)):
                sys.exit(f"the program ended with status {self._process.wait()}")
            self._reader.feed(chunk)
        for key in ("unsupported", "error"):
            if reply.get(key) is not None:
                raise RuntimeError(reply[key])
        return reply

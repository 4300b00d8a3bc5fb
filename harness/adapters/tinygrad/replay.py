"""Runs the kernels of an earlier case on new data, with `TinyJit`.

tinygrad finds a kernel in its cache only after it has built and rewritten the whole graph again,
which takes ten to a thousand times as long as the kernel does.
"""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from tinygrad.engine.jit import TinyJit
from tinygrad.helpers import Context
from tinygrad.tensor import Tensor

Compute = Callable[..., list[Any]]

# TinyJit's first call runs the function, and its second records it. The third is compared with a
# plain call, in case the op keeps state that the record lacks.
_FIRST_REPLAY = 3
_KEPT = 32  # each holds tensors, and tinygrad looks at every live tensor in each `realize`


class Replays:
    def __init__(self) -> None:
        self._programs: dict[Hashable, _Program] = {}

    def results(self, key: Hashable, compute: Compute, tensors: Sequence[Any]) -> list[Any]:
        """`compute(*tensors)`. Calls with one key must differ in their tensors' data alone."""
        self._programs[key] = program = self._programs.pop(key, None) or _Program(compute)
        if len(self._programs) > _KEPT:
            del self._programs[next(iter(self._programs))]
        return program.results(compute, tensors)


class _Program:
    def __init__(self, compute: Compute) -> None:
        self._jit: Compute | None = TinyJit(partial(_realized, compute))
        self._calls = 0

    def results(self, compute: Compute, tensors: Sequence[Any]) -> list[Any]:
        """Whatever goes wrong under TinyJit, the plain call gives the answer from then on."""
        jit, self._jit = self._jit, None
        if jit is None:
            return compute(*tensors)
        self._calls += 1
        with suppress(Exception), Context(JIT=2):  # type: ignore[no-untyped-call]
            results = jit(*tensors)  # 2: the kernels one by one, and not as one graph
            # A result that is a view of an input would go on showing the recorded call's data.
            if self._calls == 1 and _buffers(results) & _buffers(tensors):
                return results
            if self._calls != _FIRST_REPLAY or _bits(results) == _bits(compute(*tensors)):
                self._jit = jit
                return results
        return compute(*tensors)


def _realized(compute: Compute, *tensors: Tensor) -> list[Tensor]:
    """One after another, as reading them would. Together they could be fused otherwise."""
    return [result.contiguous().realize() for result in compute(*tensors)]


def _buffers(tensors: Sequence[Tensor]) -> set[int]:
    stored = (tensor for tensor in tensors if tensor.device and 0 not in tensor.shape)
    return {id(tensor._buffer().base) for tensor in stored}


def _bits(tensors: Sequence[Tensor]) -> list[bytes]:
    return [tensor.numpy().tobytes() for tensor in tensors]

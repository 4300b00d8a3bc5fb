"""A schedule made ready to run: its kernels compiled, and a place for each buffer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from typing import NamedTuple

import numpy as np

from harness.engine.compiler.kernels import Access, Kernel, Schedule
from harness.engine.compiler.launches import Launch, launch_of
from harness.engine.compiler.runtime import Runtime, available_threads, blas_on_one_thread
from harness.engine.compiler.terms import Given, Opaque, Term
from harness.engine.dtypes import Array
from harness.engine.executor import forward

_log: ContextVar[list[Kernel] | None] = ContextVar("kernel log", default=None)


@contextmanager
def recording_kernels() -> Iterator[list[Kernel]]:
    """Collects the kernels that run inside, in their order."""
    outer, ran = _log.get(), list[Kernel]()
    token = _log.set(ran)
    try:
        yield ran
    finally:
        _log.reset(token)
        if outer is not None:
            outer += ran


def _address(array: Array) -> int:
    return array.__array_interface__["data"][0]  # type: ignore[no-any-return]


class _Memory:
    """The buffers of one run at a time, and their addresses for C."""

    def __init__(self, slot_of: dict[Term, int]) -> None:
        self.arrays: dict[Term, Array] = {}
        self.table = np.zeros(len(slot_of), np.uintp)
        self.table_address = _address(self.table)
        self._slot_of = slot_of
        for buffer in slot_of:
            if isinstance(buffer, Given) and buffer.value is not None:
                self.place(buffer, buffer.value)

    def place(self, buffer: Term, array: Array) -> None:
        self.arrays[buffer] = array
        self.table[self._slot_of[buffer]] = _address(array)

    def read(self, access: Access) -> Array:
        (view,), array = access.views, self.arrays[access.buffer]
        if not array.size:
            return array.reshape(view.shape)
        width = array.itemsize
        strides = [stride * width for stride in view.strides]
        flat = array.reshape(-1).view(np.uint8)  # bfloat16 has no buffer of its own
        return np.ndarray(view.shape, array.dtype, flat, view.offset * width, strides)


class _KernelCall(NamedTuple):
    kernel: Kernel
    launch: Launch | None
    slots: Array
    addresses: tuple[int, int]

    def run(self, memory: _Memory, threads: int) -> None:
        kernel, launch, _, addresses = self
        if launch:
            threads = min(launch.threads, threads)
            if not launch.entry(*addresses, memory.table_address, threads, *launch.more):
                return
        store = kernel.stores[0]
        if not isinstance(store.buffer, Opaque):
            raise MemoryError(f"no memory for a kernel over {kernel.shape}")
        # NumPy runs ops that have no C, and reruns one with a bad index to raise the error.
        with np.errstate(all="ignore"):
            memory.read(store)[...] = forward(store.buffer.node, [*map(memory.read, kernel.loads)])


class Plan:
    def __init__(self, schedule: Schedule, runtime: Runtime) -> None:
        self._kernels, self._outputs = schedule.kernels, schedule.outputs
        self._slot_of: dict[Term, int] = {}
        self._last_use: dict[Term, int] = {}
        self._calls = []
        self._threads = available_threads() if runtime.has_threads else 1
        for number, kernel in enumerate(schedule.kernels):
            launch = launch_of(kernel, runtime, self._threads)
            buffers = [access.buffer for access in (*kernel.loads, *kernel.stores)]
            slots = np.array(self._slots(launch.buffers if launch else buffers, number), np.int64)
            addresses = (_address(launch.code), _address(slots)) if launch else (0, 0)
            self._calls.append(_KernelCall(kernel, launch, slots, addresses))
        self._slots([output.buffer for output in self._outputs], len(self._calls))
        self._results = {
            output.buffer for output in self._outputs if not isinstance(output.buffer, Given)
        }
        self._uses_blas = any(kernel.tuned for kernel in schedule.kernels)
        self._idle: list[_Memory] = []

    def _slots(self, buffers: Sequence[Term], number: int) -> list[int]:
        self._last_use.update(dict.fromkeys(buffers, number))
        return [self._slot_of.setdefault(buffer, len(self._slot_of)) for buffer in buffers]

    def run_once(self, offer: Callable[[Term, Array], None]) -> list[Array]:
        """Runs on new buffers. Each goes to `offer` once written, and is dropped after last use."""
        memory = _Memory(self._slot_of)
        with self._running() as threads:
            for number, call in enumerate(self._calls):
                written = [store.buffer for store in call.kernel.stores]
                for buffer in written:
                    memory.place(buffer, np.empty(buffer.shape, buffer.dtype))
                call.run(memory, threads)
                for buffer in written:
                    offer(buffer, memory.arrays[buffer])
                for load in call.kernel.loads:
                    if self._last_use[load.buffer] == number:
                        memory.arrays.pop(load.buffer, None)
        return list(map(memory.read, self._outputs))

    def replay(self, inputs: dict[Term, Array]) -> list[Array]:
        """Runs on these inputs. Only results are allocated; other buffers reuse pooled memory."""
        try:
            memory = self._idle.pop()  # none is idle while another thread runs this plan
        except IndexError:
            memory = self._shared_memory()
        for buffer, array in inputs.items():
            if buffer in self._slot_of:
                memory.place(buffer, np.require(array, buffer.dtype, ("C", "A")))
        for buffer in self._results:
            memory.place(buffer, np.empty(buffer.shape, buffer.dtype))
        with self._running() as threads:
            for call in self._calls:
                call.run(memory, threads)
        results = list(map(memory.read, self._outputs))
        for buffer in (*inputs, *self._results):
            memory.arrays.pop(buffer, None)
        self._idle.append(memory)
        return results

    @contextmanager
    def _running(self) -> Iterator[int]:
        """Gives the number of threads, which is 1 if the process has forked since."""
        with blas_on_one_thread() if self._uses_blas else nullcontext():
            yield available_threads() if self._threads > 1 else 1
        if (log := _log.get()) is not None:
            log += self._kernels

    def _shared_memory(self) -> _Memory:
        memory = _Memory(self._slot_of)
        free: list[Array] = []
        ending: dict[int, list[Array]] = {}
        for number, kernel in enumerate(self._kernels):
            for buffer in (store.buffer for store in kernel.stores):
                if buffer in self._results:
                    continue
                size = buffer.size * buffer.dtype.itemsize
                fitting = [at for at, room in enumerate(free) if size <= len(room) <= 2 * size]
                # The one freed last is the likeliest to be in the cache.
                room = free.pop(fitting[-1]) if fitting else _aligned(size)
                memory.place(buffer, room[:size].view(buffer.dtype))
                ending.setdefault(self._last_use[buffer], []).append(room)
            free += ending.pop(number, ())
        return memory


def _aligned(size: int) -> Array:
    room = np.empty(size + 64, np.uint8)
    return room[-_address(room) % 64 :][:size]

"""Measures ops in worker processes, so that a crash of torch can be put down to its op."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from multiprocessing import get_context
from typing import TypeVar

from harness.core.errors import HarnessError
from harness.runs.threads import cores

T = TypeVar("T")


def in_workers(measure: Callable[[str], T], ops: Sequence[str]) -> Iterator[T]:
    """Results as they come. Each worker is a pool of its own, since a pool dies as a whole."""
    waiting = list(reversed(ops))
    running: dict[Future[T], tuple[str, ProcessPoolExecutor]] = {}

    def start_next(worker: ProcessPoolExecutor) -> None:
        if waiting:
            op = waiting.pop()
            running[worker.submit(measure, op)] = op, worker

    with ExitStack() as stack:
        for _ in range(min(cores(), len(ops))):
            worker = ProcessPoolExecutor(1, get_context("spawn"), _ignore_interrupts)
            start_next(stack.enter_context(worker))
        while running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                op, worker = running.pop(future)
                try:
                    result = future.result()
                except BrokenProcessPool:
                    raise HarnessError(
                        f'the process that measured "{op}" died: torch crashed, or memory ran '
                        f"out. `harness run --subject torch --op {op}` shows whether a case is "
                        "the cause. If none is, try another --draw."
                    ) from None
                start_next(worker)
                yield result


def _ignore_interrupts() -> None:
    """Ctrl-C is for the main process. A worker would print a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

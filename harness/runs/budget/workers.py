"""The processes of a run with a budget.

They are not pytest's, whose workers finish what they were given. These can be ended in the middle
of any case, so a slow or hanging subject cannot make the run late.
"""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from harness.backends.devices import fitted_workers
from harness.core.errors import HarnessError
from harness.core.results import as_stored
from harness.runs.budget.turns import Replay, Turn, turns
from harness.runs.finalize import muted
from harness.runs.garbage import left_unsearched, seldom_collected
from harness.runs.interrupts import block_ctrl_c
from harness.runs.options import Options
from harness.runs.run import Run

_SECONDS_BETWEEN_LOOKS = 0.2


class Workers:
    """Each keeps its ops to the end, so that what it has compiled for them is used again."""

    def __init__(self, run: Run, ops: Sequence[str], count: int, replay: Replay | None) -> None:
        self._run, self._ops, self._replay = run, ops, replay
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, tuple[str, float]] = {}  # with which op, and since when
        self.lost: list[str] = []  # how each worker ended that did not finish
        context = multiprocessing.get_context("spawn")
        block_ctrl_c(True)  # until a worker ignores it, Ctrl-C would make it print a traceback
        try:
            for number in range(count):
                ours, theirs = context.Pipe()
                process = context.Process(target=_work, args=(theirs, run.options, not number))
                process.start()
                theirs.close()
                self._processes[ours] = process
        finally:
            block_ctrl_c(False)

    def turns(self) -> Iterator[Turn | None]:
        """Until all are done. None comes several times a second, so that the caller can stop."""
        while self._processes:
            for ready in wait(list(self._processes), _SECONDS_BETWEEN_LOOKS):
                if ready in self._processes:
                    yield self._read(ready)
            yield None

    def _read(self, connection: Connection) -> Turn | None:
        try:
            message = connection.recv()
        except (EOFError, OSError):
            process = self._processes.pop(connection)
            process.join()
            during = f" during {self._busy.pop(connection)[0]}" if connection in self._busy else ""
            self.lost.append(f"a worker ended with status {process.exitcode}{during}")
            if self._ops:  # the others would wait for their share forever
                raise HarnessError(
                    f"{self.lost[0]} before its first case. Try without --budget."
                ) from None
            return None
        if isinstance(message, HarnessError):
            raise message
        self._busy.pop(connection, None)
        if isinstance(message, str):
            self._busy[connection] = message, time.monotonic()
        elif isinstance(message, dict):
            self._run.pair.take_in(message)
            self._deal()
        elif message is None:
            self._end(connection)
        return message if isinstance(message, Turn) else None

    def stuck_for(self, seconds: float) -> list[str]:
        """The ops whose present turn began at least so long ago."""
        return [op for op, since in self._busy.values() if time.monotonic() - since >= seconds]

    def _deal(self) -> None:
        """Only the first worker has started its sides, since a GPU has room for only so many."""
        connections = list(self._processes)
        count = len(connections)
        for info in self._run.pair.infos if self._run.options.workers == "auto" else ():
            count = fitted_workers(count, info.device, info.free_gigabytes)
        for number, connection in enumerate(connections):
            if number < count:
                with suppress(OSError):  # the next read reports its end
                    connection.send((self._ops[number::count], self._replay))
            else:
                self._end(connection)
        self._ops = ()

    def _end(self, connection: Connection) -> None:
        process = self._processes.pop(connection)
        process.kill()  # its subject ends with it
        process.join()
        connection.close()

    def close(self) -> None:
        for connection in list(self._processes):
            self._end(connection)


def _work(connection: Connection, options: Options, is_first: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    block_ctrl_c(False)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    last: Any = None
    try:
        with muted(), seldom_collected(), closing(Run(options)) as run:
            with left_unsearched():
                if is_first:
                    run.examine()
                    connection.send(run.pair.introduction())
                elif run.pair.has_plain_torch:
                    _ = run.pair.reference
            for turn in turns(run, *connection.recv()):
                if isinstance(turn, Turn):
                    turn.records[:] = map(as_stored, turn.records)
                connection.send(turn)
    except HarnessError as error:
        last = HarnessError(str(error))
    except Exception:
        last = HarnessError(f"a worker stopped with an internal error:\n{traceback.format_exc()}")
    connection.send(last)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

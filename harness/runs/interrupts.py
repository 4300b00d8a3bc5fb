"""Ctrl-C and SIGTERM stop the cases at once, but never the writing of a report."""

import math
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Self

TOO_EARLY = "the run was interrupted before any case had finished. No report was written."


def block_ctrl_c(is_blocked: bool) -> None:
    """While it is blocked, Ctrl-C waits, in this process and in any that it starts."""
    if sys.platform != "win32":
        how = signal.SIG_BLOCK if is_blocked else signal.SIG_UNBLOCK
        signal.pthread_sigmask(how, [signal.SIGINT])


class TimeUp(BaseException):
    """No `Exception`, so that it is not taken for an error of the subject."""


@contextmanager
def ended_at(deadline: float) -> Iterator[None]:
    """Raises `TimeUp` at this time of the monotonic clock, even in a wait for the subject."""

    def ring(*_: object) -> None:
        raise TimeUp

    with ExitStack() as stack:
        if deadline < math.inf and sys.platform != "win32":
            stack.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, ring))
            stack.callback(signal.setitimer, signal.ITIMER_REAL, 0)
            signal.setitimer(signal.ITIMER_REAL, max(deadline - time.monotonic(), 0.001))
        yield


class Interrupts:
    """While it is entered, the first signal raises `KeyboardInterrupt`, unless signals are held.

    Later ones only count, since make, timeout(1) and CI runners each send a process several.
    """

    def __init__(self) -> None:
        self.received = False
        self._is_held = False
        self._entered: list[ExitStack] = []

    def __enter__(self) -> Self:
        self._entered.append(stack := ExitStack())
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                # A shell has its background jobs ignore Ctrl-C, and that stays so.
                if signal.getsignal(number) not in (signal.SIG_IGN, None):
                    stack.callback(signal.signal, number, signal.signal(number, self._receive))
        return self

    def __exit__(self, *_: object) -> None:
        self._entered.pop().close()

    def _receive(self, *_: object) -> None:
        is_first, self.received = not self.received, True
        if is_first and not self._is_held:
            raise KeyboardInterrupt

    def hold(self) -> None:
        """From now on a signal is only noted in `received`."""
        self._is_held = True

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """Lifts the hold, for work that may be given up."""
        try:
            self._is_held = False
            self.check()
            yield
        finally:
            self._is_held = True

    def check(self) -> None:
        """Raises if a signal came, since a framework may have swallowed the first exception."""
        if self.received:
            raise KeyboardInterrupt

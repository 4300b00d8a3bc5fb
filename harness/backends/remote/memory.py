"""The resident memory of a process and its descendants.

A limit on address space would be cheaper, but JAX and CUDA reserve far more than they use.
"""

import time
from contextlib import suppress

import psutil

# Finding the descendants means reading about every process of the machine.
_SECONDS_BETWEEN_SEARCHES = 1.0
_SECONDS_RECENT = 0.25


def family_of(pid: int) -> list[psutil.Process]:
    try:
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)]
    except psutil.Error:
        return []


class Gauge:
    """In gigabytes."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._family: list[psutil.Process] = []
        self._searched = self._measured = -_SECONDS_BETWEEN_SEARCHES
        self._last = 0.0

    def now(self) -> float:
        self._measured = time.monotonic()
        if self._measured - self._searched >= _SECONDS_BETWEEN_SEARCHES:
            self._searched = self._measured
            self._family = family_of(self._pid)
        self._last = 0.0
        for process in self._family:
            with suppress(psutil.Error):
                self._last += process.memory_info().rss / 1e9
        return self._last

    def recent(self) -> float:
        return self._last if time.monotonic() - self._measured < _SECONDS_RECENT else self.now()

"""Counts the Python that a kernel runs, which is what a loop over tiles or an interpreter costs."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

_OWN_LINE, _LIBRARY_CALL = 5e-6, 1e-6  # in seconds. A kernel's own line mostly calls torch
_LIBRARIES = {"torch", "triton", "numpy", "harness", *sys.stdlib_module_names}


class Lines:
    def __init__(self) -> None:
        self.seconds = 0.0

    @contextmanager
    def counting(self) -> Iterator[None]:
        before, collects = sys.gettrace(), gc.isenabled()
        gc.disable()  # a finaliser would add lines of its own
        sys.settrace(self._called)
        try:
            yield
        finally:
            sys.settrace(before)
            if collects:
                gc.enable()

    def _called(self, frame: FrameType, event: str, arg: Any) -> Any:
        module = str(frame.f_globals.get("__name__"))
        if module.partition(".")[0] in _LIBRARIES:
            self.seconds += _LIBRARY_CALL
            return None
        return self._line

    def _line(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.seconds += _OWN_LINE
        return self._line

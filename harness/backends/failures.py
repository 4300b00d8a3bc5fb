"""What a framework did in place of answering, as data that can leave its process."""

import os
import sysconfig
import traceback
from collections.abc import Sequence
from pathlib import Path

import numpy as np

_PACKAGE = Path(__file__).parents[1]
_PLUMBING = tuple(f"{_PACKAGE / part}{os.sep}" for part in ("backends", "adapters", "core"))
_STANDARD, _NUMPY = sysconfig.get_path("stdlib"), str(Path(np.__file__).parent) + os.sep


class Raised(Exception):
    """An exception of a framework. `classes` names its class, and then that class's bases."""

    def __init__(
        self,
        classes: Sequence[str],
        text: str,
        trace: str = "",
        origin: str = "",
        lacks_kernel: bool = False,
    ) -> None:
        super().__init__(classes, text, trace, origin, lacks_kernel)
        self.classes, self.text, self.trace = tuple(classes), text, trace
        self.origin, self.lacks_kernel = origin, lacks_kernel

    @classmethod
    def of(cls, error: BaseException, lacks_kernel: bool = False) -> "Raised":
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not frame.filename.startswith(_PLUMBING)]
        lines = [f"{_short(at.filename)}:{at.lineno}" for at in filter(_is_frameworks, own)]
        classes = [kind.__name__ for kind in type(error).__mro__]
        trace = "".join(traceback.format_list(own[-6:]))
        return cls(classes, str(error)[:10_000], trace, "".join(lines[-1:]), lacks_kernel)

    def is_a(self, *names: str) -> bool:
        return any(name in self.classes for name in names)

    def __str__(self) -> str:
        return f"{self.classes[0]}: {' '.join(self.text.split())[:400]}"


class Died(Raised):
    """The framework's process ended, or was ended at a limit. `trace` is its last output."""

    def __init__(self, cause: str, trace: str, seconds: float = 0, gigabytes: float = 0) -> None:
        super().__init__(["Died"], cause, trace)
        self.seconds, self.gigabytes = seconds, gigabytes  # the limit that ended it, if any

    def __str__(self) -> str:
        return f"the process {self.text}"


def _is_frameworks(frame: traceback.FrameSummary) -> bool:
    """Whether the frame is the framework's. A fault only surfaces in numpy or Python itself."""
    name = frame.filename
    is_standard = name.startswith(_STANDARD) and "-packages" not in name
    return not (is_standard or name.startswith((_NUMPY, "<")))


def _short(filename: str) -> str:
    installed = filename.rpartition("-packages" + os.sep)[2]
    return installed.removeprefix(os.getcwd() + os.sep)

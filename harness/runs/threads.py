"""One math thread a process: the cases are small, and the cores go to workers."""

import os
import sys
from contextlib import AbstractContextManager
from functools import cache
from typing import Any


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def pin_math_threads() -> None:
    """Takes effect for libraries that are imported afterwards, here and in workers."""
    for name in ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ[name] = "1"


def single_threaded() -> AbstractContextManager[object]:
    """For libraries that are loaded already, and must have their threads back afterwards."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1)
    return limit


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()

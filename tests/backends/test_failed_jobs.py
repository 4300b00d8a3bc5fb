"""A job that raised leaves nothing behind for a lazy framework to compute with the next one."""

import gc
import weakref

import numpy as np

from harness.backends.failures import Raised
from harness.backends.remote.server import _answer


def test_the_tensors_of_a_failed_job_are_freed_at_once():
    made = []

    def job():
        tensor = np.ones(2)
        made.append(weakref.ref(tensor))
        raise Raised(["RuntimeError"], "no kernel")

    gc.disable()
    try:
        assert b"no kernel" in _answer(job)
        assert made[0]() is None
    finally:
        gc.enable()

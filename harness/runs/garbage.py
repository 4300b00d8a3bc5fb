"""Imports and cases make many objects, and each search for cycles would walk all of torch's."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def seldom_collected() -> Iterator[None]:
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000, *thresholds[1:])
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()  # a socket server goes on to another run


@contextmanager
def left_unsearched() -> Iterator[None]:
    """Hides the objects that are made meanwhile, as by imports, from later collections."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def freeze_at_exit() -> None:
    """Skips the collection that Python would make of all objects when it exits."""
    atexit.register(gc.freeze)

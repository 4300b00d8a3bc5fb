"""One op that fails in several ways, for results with several kinds of problem."""

import time

from harness import engine
from harness.adapters.engine import EngineAdapter


def relu(x):
    if x.shape == (1,):
        raise KeyError("no axis")
    if x.shape == (1025,):
        time.sleep(600)
    if not x.requires_grad:
        return engine.to(engine.relu(x), engine.float64)
    return engine.maximum(x, x * 0)  # its slope at 0 is not torch's


class Subject(EngineAdapter):
    ops = {"relu": relu}  # noqa: RUF012

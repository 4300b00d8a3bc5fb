from harness import Unsupported, engine
from harness.adapters.engine import EngineAdapter


def neg(x):
    if x.ndim > 2:
        raise Unsupported("at most two axes")
    return engine.neg(x) * 2


class Subject(EngineAdapter):
    ops = {"neg": neg}  # noqa: RUF012

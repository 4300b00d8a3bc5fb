"""The bundled engine, which reaches the harness as any other framework does."""

from importlib.metadata import version
from typing import Any

from harness import engine
from harness.adapters.engine_structure import describe
from harness.adapters.optimisers import optimiser_ops
from harness.adapters.tape import TapeAdapter
from harness.dtypes import Array


class EngineAdapter(TapeAdapter):
    name = "engine"
    version = version("grad-harness")
    namespaces = (engine,)
    ops = optimiser_ops(engine.optim)
    structure = describe
    _autograd = engine

    def from_numpy(self, array: Array) -> Any:
        return engine.Tensor(array)

    def to_numpy(self, tensor: Any) -> Array:
        array: Array = tensor.numpy()
        return array

    def seed(self, seed: int) -> None:
        engine.manual_seed(seed)

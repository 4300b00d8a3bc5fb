"""The bundled engine, which reaches the harness as any other framework does."""

from collections.abc import Sequence
from functools import wraps
from types import SimpleNamespace
from typing import Any

from harness import __version__, engine
from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.description import Computation, Description
from harness.adapters.engine.structure import describe
from harness.adapters.optimisers import optimiser_ops
from harness.adapters.tape import TapeAdapter
from harness.core.dtypes import COMPLEX, Array
from harness.core.errors import suggestion
from harness.engine.in_place import VIEW_FUNCTIONS

_EXECUTORS = ("fused", "untuned", "unfused")
# The example of a custom op. It needs a compiler, which the default executor does without.
_TWICE_SQUARED = """\
void forward(tensor x, tensor y) {
    for (long i = 0; i < x.size; i++) y.data[i] = 2 * x.data[i] * x.data[i];
}
void gradient(tensor g, tensor y, tensor x, tensor dx) {
    for (long i = 0; i < x.size; i++) dx.data[i] = 4 * x.data[i] * g.data[i];
}
"""
_CUSTOM_OPS = SimpleNamespace(twice_squared=engine.c_op("twice_squared", _TWICE_SQUARED))


class EngineAdapter(TapeAdapter):
    name = "engine"
    version = __version__
    namespaces: Sequence[object] = (engine,)
    ops = optimiser_ops(engine.optim)
    updates_in_place = views_write_through = True
    _autograd = engine
    _complex_dtypes = COMPLEX
    _executor: str | None = None

    def choose(self, option: str) -> None:
        if option not in _EXECUTORS:
            raise Unsupported(f"the engine has no such executor. {suggestion(option, _EXECUTORS)}")
        if self._executor:
            raise Unsupported(f"{self._executor} is already chosen. Name one executor.")
        try:
            engine.use_executor(option)
        except engine.CompileError as error:
            raise Unsupported(str(error)) from None
        self._executor, self.device = option, f"cpu, {option}"
        self.namespaces = (*self.namespaces, _CUSTOM_OPS)

    def _computing(self, function: Function) -> Function:
        """Some ops read values at the call, as an optimiser's step does."""
        if self._executor is None:
            return function
        executor = self._executor

        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            with engine.use_executor(executor):
                return function(*args, **kwargs)

        return call

    def find_op(self, name: str) -> Function | None:
        function = super().find_op(name)
        return function and self._computing(function)

    def _own_op(self, name: str) -> Function | None:
        function = super()._own_op(name)
        return engine.write_through()(function) if function and name in VIEW_FUNCTIONS else function

    def _lists(self, name: str) -> bool:
        # So that a function which is added to the engine needs nothing but its spec.
        return name in engine.functions.NAMES and name != "manual_seed"

    def from_numpy(self, array: Array) -> Any:
        return engine.Tensor(array)

    def to_numpy(self, tensor: Any) -> Array:
        array: Array = self._computing(tensor.numpy)()
        return array

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        try:
            return engine.jvp(fn, inputs, tangents)
        except engine.NoRuleError as refusal:
            raise Unsupported(str(refusal)) from None

    def vmap(self, fn: Function, inputs: Sequence[Any], axes: Sequence[int]) -> Sequence[Any]:
        try:
            outputs: Sequence[Any] = engine.vmap(fn, axes)(*inputs)
        except (engine.NoRuleError, engine.TraceError) as refusal:
            raise Unsupported(str(refusal)) from None
        return outputs

    def structure(self, computation: Computation) -> Sequence[Description]:
        return describe(self.vjp, computation, self._executor)

    def seed(self, seed: int) -> None:
        engine.manual_seed(seed)

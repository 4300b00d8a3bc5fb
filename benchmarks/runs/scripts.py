"""A case as a flat list of a framework's calls, so that the baselines run none of the harness.

The harness runs the case once on a `Recorder`. `Player` makes the same calls again.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial, wraps
from typing import Any, NamedTuple

from harness.adapters.base import Adapter, Function, Pulled
from harness.backends.failures import Raised
from harness.backends.job import Job, Outcome
from harness.core.dtypes import Array


class Slot(int):
    """Stands for a tensor or an array: the one that was made at this count."""


class Step(NamedTuple):
    kind: str  # "op", "scaffold" or "method", which is the adapter's
    name: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    result: Any  # slots, in tuples if there are several


class Script(NamedTuple):
    steps: list[Step]
    result: Any
    parameters: tuple[Slot, ...] = ()  # of a function that is differentiated


class Recorder(Adapter):
    def __init__(self, inner: Adapter) -> None:
        self._inner = inner
        self.name, self.dtypes = inner.name or type(inner).__name__, inner.dtypes
        self.zero_dim, self.second_order = inner.zero_dim, inner.second_order
        self._restart()

    def _restart(self) -> None:
        self._steps: list[Step] = []
        self._slots: dict[int, Slot] = {}
        self._alive: list[object] = []  # so that no id is used twice

    def script(self, execute: Callable[[Job], Outcome], job: Job) -> Script:
        """Where the framework raises, the script ends with the call that did."""
        self._restart()
        result: tuple[Slot | None, ...] = ()
        with suppress(Raised):
            outcome = execute(job)
            result = self._named((*outcome.outputs, *outcome.gradients))
        # Reading the inputs back, to see whether they were changed, is the harness's own work.
        steps = [step for step in self._steps if step.name != "to_numpy" or step.result in result]
        return Script(steps, result)

    def _named(self, value: Any) -> Any:
        if isinstance(value, tuple | list):
            return tuple(map(self._named, value))
        return self._slots.get(id(value), value)

    def _new(self, value: Any) -> Any:
        if isinstance(value, tuple | list):
            return tuple(map(self._new, value))
        if value is None:
            return None
        self._alive.append(value)
        slot = self._slots[id(value)] = Slot(len(self._alive))
        return slot

    def _recorded(self, kind: str, name: str, function: Function) -> Function:
        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            named = {key: self._named(value) for key, value in kwargs.items()}
            step, result = Step(kind, name, self._named(args), named, None), None
            try:
                return (result := function(*args, **kwargs))
            finally:
                self._steps.append(step._replace(result=self._new(result)))

        return call

    def _differentiated(self, name: str, fn: Function, *args: Any) -> Pulled:
        bodies: list[Script] = []

        def body(*inputs: Any) -> Any:
            outer, self._steps = self._steps, []
            parameters, outputs = self._new(inputs), ()
            try:
                return (outputs := fn(*inputs))
            finally:
                bodies.append(Script(self._steps, self._named(outputs), parameters))
                self._steps = outer

        named, pulled = self._named(args), None
        try:
            pulled = getattr(self._inner, name)(body, *args)
            return pulled[0], pulled[1]
        finally:
            self._steps.append(Step("method", name, (*bodies[:1], *named), {}, self._new(pulled)))

    def from_numpy(self, array: Array) -> Any:
        tensor = self._inner.from_numpy(array.copy())
        self._steps.append(Step("method", "from_numpy", (array,), {}, self._new(tensor)))
        return tensor

    def to_numpy(self, tensor: Any) -> Array:
        array: Array = self._recorded("method", "to_numpy", self._inner.to_numpy)(tensor)
        return array

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        return self._differentiated("vjp", fn, inputs, cotangents)

    def accumulate(self, fn: Function, inputs: Sequence[Any], rounds: Sequence[Any]) -> Pulled:
        return self._differentiated("accumulate", fn, inputs, rounds)

    def seed(self, seed: int) -> None:
        self._recorded("method", "seed", self._inner.seed)(seed)

    def find_op(self, name: str) -> Function | None:
        function = self._inner.find_op(name)
        return function and self._recorded("op", name, function)

    def _scaffold_op(self, name: str) -> Function | None:
        function = self._inner._scaffold_op(name)
        return function and self._recorded("scaffold", name, function)

    def _dtype(self, name: str) -> Any:
        return self._inner._dtype(name)

    def _lacks_kernel(self, error: Exception) -> bool:
        return self._inner._lacks_kernel(error)


class Player:
    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self._function = cache(self._look_up)

    def _look_up(self, kind: str, name: str) -> Any:
        if kind == "method":
            return getattr(self.adapter, name)
        return self.adapter.find_op(name) if kind == "op" else self.adapter._scaffold_op(name)

    def play(self, script: Script) -> Any:
        """The arrays of the outputs, then those of the gradients."""
        return self._run(script, {})

    def _run(self, script: Script, values: dict[Slot, Any], *inputs: Any) -> Any:
        values.update(zip(script.parameters, inputs, strict=True))
        for kind, name, args, kwargs, result in script.steps:
            function = self._function(kind, name)
            if name == "from_numpy":
                values[result] = function(args[0].copy())  # some ops work in place
                continue
            given = _filled(args, values)
            if name in ("vjp", "accumulate"):
                given = partial(self._run, args[0], values), *given[1:]
            if kwargs:
                kwargs = {key: _filled((value,), values)[0] for key, value in kwargs.items()}
            _store(result, function(*given, **kwargs), values)
        return _filled(script.result, values)


def _filled(items: tuple[Any, ...], values: dict[Slot, Any]) -> tuple[Any, ...]:
    filled = []
    for item in items:
        kind = type(item)
        filled.append(
            values[item] if kind is Slot else _filled(item, values) if kind is tuple else item
        )
    return tuple(filled)


def _store(slots: Any, result: Any, values: dict[Slot, Any]) -> None:
    if type(slots) is Slot:
        values[slots] = result
    elif slots:
        for slot, item in zip(slots, result, strict=True):
            _store(slot, item, values)

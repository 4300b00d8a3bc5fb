"""Traced functions, which run again on new inputs without building their graph again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from harness.engine.autograd import grad
from harness.engine.dtypes import Array
from harness.engine.errors import DTypeError, ShapeError, TraceError
from harness.engine.executor import Executor, Program, current_executor, evaluate_together
from harness.engine.graph import LazyNode, Op
from harness.engine.handle import Tensor, is_recording, open_graph, open_trace, recording, wrap
from harness.engine.inspection import Graph, graph_behind
from harness.engine.tracing import Trace, placeholder

Input: TypeAlias = Tensor | Array | np.generic

_CALL = Op(
    "call",
    lambda *arrays, subgraph, output: subgraph._program()(arrays)[output],
    lambda g, y, *inputs, subgraph, output: subgraph._pull_back(output, g, inputs),
)


def subgraph(
    fn: Callable[..., Any], *examples: Input, by_reference: int | Iterable[int] = ()
) -> Subgraph:
    """Call `fn` once, on placeholders shaped as `examples`, and keep what it computes.

    `fn` returns Tensors, alone or in tuples, lists and dicts. Its updates in place reach the
    caller's tensors at the positions in `by_reference`.

    >>> square = subgraph(lambda x: x * x, np.zeros(2))
    >>> square(np.array([2.0, 3.0])).tolist()
    [4.0, 9.0]
    >>> square.repeat(3, np.array([2.0, 1.0])).tolist()
    [256.0, 1.0]
    """
    if not callable(fn):
        raise TypeError(f"subgraph takes a function first, not {type(fn).__name__}")
    positions = list(by_reference) if isinstance(by_reference, Iterable) else [by_reference]
    for position in positions:
        if not _is_integer(position) or not 0 <= position < len(examples):
            raise ValueError(
                f"by_reference takes positions among the {len(examples)} inputs, counted from 0; "
                f"got {position!r}"
            )
    return Subgraph(fn, examples, frozenset(map(int, positions)))


class Subgraph:
    """A traced function, as `subgraph` makes it."""

    def __init__(
        self, fn: Callable[..., Any], examples: Sequence[Input], by_reference: frozenset[int]
    ) -> None:
        self._name: str = getattr(fn, "__name__", type(fn).__name__)
        self._by_reference = by_reference
        arguments = [
            placeholder(self._as_tensor(position, example), f"input_{position}")
            for position, example in enumerate(examples)
        ]
        self._arguments = [argument._node for argument in arguments]
        self._trace = trace = Trace(self._arguments)
        self._results: list[LazyNode] = []

        def note_result(tensor: Tensor) -> None:
            self._results.append(trace.use(tensor))

        with trace.opened():
            returned = fn(*arguments)
            self._layout = _layout_of(returned, note_result, self._name)
        # The position of each input whose update the caller sees, and whether it is recorded.
        self._updates: list[tuple[int, bool]] = []
        self._outputs = list(self._results)
        for position in sorted(by_reference):
            argument = arguments[position]
            if argument._grad is not None:
                raise TraceError(
                    f"{self._name} leaves a .grad on input {position}, which cannot reach the "
                    "caller. Return the gradient, and set .grad to None or use engine.grad."
                )
            if update := trace.updates.get(id(argument)):
                self._updates.append((position, update[1]))
                self._outputs.append(argument._node)
        self._captured = [capture.tensor for capture in trace.captures.values()]
        trace.captures.clear()  # frees the values that the captured tensors had while tracing
        reach = trace.gradient_reach()
        self._calls = [
            ({"subgraph": self, "output": position}, node, reach.get(node, 0))
            for position, node in enumerate(self._outputs)
        ]
        self._programs: dict[Executor, Program] = {}
        self._pull_backs: dict[tuple[int, tuple[int, ...]], Subgraph] = {}

    def __repr__(self) -> str:
        return f"<Subgraph {self._name}>"

    @cached_property
    def graph(self) -> Graph:
        """The ops that a call runs. Those that no result or update needs are left out."""
        steps = self._trace.steps
        return graph_behind(
            self._outputs,
            lambda node: steps[node].inputs if node in steps else (),
            self._trace.inputs,
        )

    def __call__(self, *inputs: Input) -> Any:
        return _filled(self._layout, iter(self._call(self._checked(inputs))))

    def repeat(self, n: int, /, *inputs: Input) -> Any:
        """Call `n` times, each call's results taking the place of the leading inputs."""
        if not _is_integer(n):
            raise TypeError(f"the trip count must be an integer, not {type(n).__name__}")
        if n < 0:
            raise ValueError(f"the trip count cannot be negative, got {n}")
        self._check_carried()
        tensors = self._checked(inputs)
        carried = [tensor._alias() for tensor in tensors[: len(self._results)]]
        for _ in range(n):
            carried = self._call(carried + tensors[len(carried) :])
        return _filled(self._layout, iter(carried))

    def _check_carried(self) -> None:
        if len(self._results) > len(self._arguments):
            raise TraceError(
                f"repeat carries each result into an input, but {self._name} has "
                f"{len(self._results)} results and {len(self._arguments)} inputs"
            )
        for position, result in enumerate(self._results):
            slot = self._arguments[position]
            if (result.shape, result.dtype) != (slot.shape, slot.dtype):
                raise (DTypeError if result.shape == slot.shape else ShapeError)(
                    f"repeat carries result {position} of {self._name} into input {position}, but "
                    f"the result is {result.dtype} of shape {result.shape} and the input "
                    f"{slot.dtype} of shape {slot.shape}. Put the carried inputs first."
                )
            if position in self._by_reference:
                raise TraceError(
                    f"input {position} of {self._name} is both carried and by reference. Put the "
                    "carried inputs first, and those by reference after them."
                )

    def _as_tensor(self, position: int, given: object) -> Tensor:
        if isinstance(given, Tensor):
            return given
        place = f"input {position} of {self._name}"
        if not isinstance(given, np.ndarray | np.generic):
            raise TypeError(f"{place} must be a Tensor or an array, not {type(given).__name__}")
        if position in self._by_reference:
            raise TypeError(
                f"{place} is by reference, and an array cannot be updated. Pass a Tensor."
            )
        return Tensor(given)

    def _checked(self, inputs: Sequence[Input]) -> list[Tensor]:
        if len(inputs) != len(self._arguments):
            raise TypeError(
                f"{self._name} was traced with {len(self._arguments)} inputs, got {len(inputs)}"
            )
        tensors = []
        for position, slot in enumerate(self._arguments):
            tensor = self._as_tensor(position, inputs[position])
            node = tensor._node
            if node.shape != slot.shape:
                raise ShapeError(
                    f"input {position} of {self._name} was traced with shape {slot.shape}, got "
                    f"{node.shape}. Trace again for another shape."
                )
            if node.dtype is not slot.dtype and node.dtype != slot.dtype:
                raise DTypeError(
                    f"input {position} of {self._name} was traced as {slot.dtype}, got "
                    f"{node.dtype}. Cast it, or trace again."
                )
            tensors.append(tensor)
        for tensor, node in self._trace.reads:
            if tensor._node_to_read() is not node:
                raise TraceError(
                    f"{self._name} read the value of a tensor that it closes over, and the tensor "
                    "has changed since. Trace again."
                )
        return tensors

    def _call(self, arguments: list[Tensor]) -> list[Tensor]:
        inputs = arguments + self._captured
        if self._updates:
            self._check_updates(inputs)
        outputs = self._run(inputs)
        count = len(self._results)
        for (position, _), node in zip(self._updates, outputs[count:], strict=True):
            inputs[position]._rebind(node)
        return [wrap(node) for node in outputs[:count]]

    def _check_updates(self, inputs: list[Tensor]) -> None:
        """Checks every in-place update before anything runs, so a refused call changes nothing."""
        identities = list(map(id, inputs))
        for position, recorded in self._updates:
            if identities.count(identities[position]) > 1:
                raise TraceError(
                    f"{self._name} updates input {position}, and also gets that tensor as another "
                    "input or closes over it. Pass it once, or pass a clone."
                )
            if recorded or open_trace.get() is not None:
                with recording(recorded and is_recording()):
                    inputs[position]._check_update()

    def _run(self, inputs: Sequence[Tensor]) -> list[LazyNode]:
        if isinstance(outer := open_trace.get(), Trace):
            made = outer.inline(self._trace, inputs)
            return [made[node] for node in self._outputs]
        nodes = tuple([tensor._node for tensor in inputs])
        evaluate_together(nodes)
        arrays = self._program()([node.value for node in nodes])  # type: ignore[misc]
        live = sum(node.tracked << at for at, node in enumerate(nodes)) if is_recording() else 0
        outputs = []
        for (attrs, like, reach), array in zip(self._calls, arrays, strict=True):
            tracked = bool(live & reach)
            sources = nodes if tracked else ()
            outputs.append(LazyNode(_CALL, sources, attrs, like.shape, like.dtype, tracked, array))
        if (graph := open_graph.get()) is not None:
            for node in outputs:
                graph._record(node, nodes)
        return outputs

    def _program(self) -> Program:
        executor = current_executor()
        if executor not in self._programs:
            self._programs[executor] = executor.prepare(self._trace.inputs, self._outputs)
        return self._programs[executor]

    def _pull_back(self, output: int, g: Tensor, inputs: Sequence[Tensor]) -> list[Tensor | None]:
        """The gradient rule of a call: another traced function, so it has a gradient too."""
        wanted = tuple(at for at, tensor in enumerate(inputs) if tensor.requires_grad)

        def gradient(g: Tensor, *inputs: Tensor) -> list[Tensor | None]:
            result = wrap(self._run(inputs)[output])
            leaves = [inputs[at] for at in wanted]
            found = grad(result, leaves, g, create_graph=True, allow_unused=True)
            by_position = dict(zip(wanted, found, strict=True))
            return [by_position.get(at) for at in range(len(inputs))]

        if (output, wanted) not in self._pull_backs:
            gradient.__name__ = f"{self._name}_gradient"
            self._pull_backs[output, wanted] = subgraph(gradient, g, *inputs)
        parts: list[Tensor | None] = self._pull_backs[output, wanted](g, *inputs)
        return parts


def _is_integer(value: object) -> bool:
    return isinstance(value, int | np.integer) and not isinstance(value, bool)


def _layout_of(returned: Any, note: Callable[[Tensor], None], name: str) -> Any:
    """What a function returned, with the class `Tensor` in the place of each tensor."""
    if isinstance(returned, Tensor):
        note(returned)
        return Tensor
    if returned is not None and not isinstance(returned, tuple | list | dict):
        raise TraceError(
            f"{name} returns a value of type {type(returned).__name__}, which would be the same "
            "on every call. Return Tensors, alone or in tuples, lists and dicts."
        )
    return _mapped(returned, lambda part: _layout_of(part, note, name))


def _filled(layout: Any, tensors: Iterator[Tensor]) -> Any:
    if layout is Tensor:
        return next(tensors)
    return _mapped(layout, lambda part: _filled(part, tensors))


def _mapped(container: Any, change: Callable[[Any], Any]) -> Any:
    if container is None:
        return None
    if isinstance(container, dict):
        return {key: change(part) for key, part in container.items()}
    rebuild = getattr(container, "_make", tuple if isinstance(container, tuple) else list)
    return rebuild(map(change, container))

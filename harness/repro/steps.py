"""A job as the flat list of calls that the subject gets, with the reference's values for each."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from harness.adapters.base import Adapter, Function, Pulled, Unsupported
from harness.backends.describer import Watcher
from harness.backends.failures import Raised
from harness.backends.job import Job
from harness.backends.ops import Ops
from harness.backends.sides import Hosts, Sides
from harness.core.dtypes import COMPLEX, Array, is_float, name_of, real_of, widened
from harness.core.expr.interpreter import Names
from harness.core.expr.tree import DTypeName, Tree
from harness.core.sample import Leaf

_CALLING_FORMS = ("call", "operator", "subscript")
# What a script names for itself. An input of such a name gets an underscore.
_TAKEN = re.compile(
    r"t\d+|(other|(co)?tangent|inner)(_\d+)?|f|vjp|outputs|gradients?|got|expected|subject|result|op"
    r"|np|os|sys|nn|mx|mg|jt|anp|jnp|optim|seeds|dtypes|print|list|tuple|len|slice|sum|zip|array|peak"
    r"|before|atol|first|allowed|zeros|at|error|named|description|computation|main|is_right|is_same"
    r"|isinstance|enumerate|map|repr|any|all|str|int|float|type|Exception|MemoryError|Computation"
    r"|base64|zlib|hashlib|resource|faulthandler|torch|jax|Tensor|Context|autograd|stax"
    r"|buffer|statement|operator|ones|overwrite|jvp|vmap|pushed|mapped|tangents|earlier"
)


@dataclass(eq=False)
class Variable:
    """A tensor of the program: an input, or a result of a step."""

    name: str
    array: Array
    item: int | None = None  # its place in the step's result, where that is a tuple

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.array.shape)


@dataclass
class Step:
    name: str  # of its result
    op: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    is_scaffold: bool
    tree: Tree | None = None  # the part of the job's own `expr` that it belongs to
    results: list[Variable] = field(default_factory=list)  # none where the reference raises
    statement: int | None = None  # for the steps of one update in place: the place of the first


@dataclass
class Program:
    inputs: list[Variable | None]  # one for each leaf; None for a Python number, which is inlined
    others: list[Variable]  # further tensors that the steps read
    steps: list[Step]
    # The outputs; or else a step's name, which stands for all that it returns.
    outputs: list[Variable] | str
    named: Mapping[str, Variable] = field(default_factory=dict)  # the steps that the job watches


class _Refused(Exception):
    """The reference raises, so what would follow is unknown."""


def unroll(sides: Sides, job: Job) -> Program:
    """The subject is run only for a job's `instead`, whose ops the reference may lack."""
    target, hosts = sides.target, sides.hosts
    if job.instead:
        sides = Sides(target, Hosts(hosts.subject, hosts.subject, is_akin=True))
    job = job.inner.example(0)._replace(seed=None, body=job.instead)
    recorder = _CallRecorder(sides, job.leaves)
    runner = _Tracker(Ops(recorder), target.definition_of, hosts.formula_for_subject)
    runner.open, runner.runs_in_place = recorder.open, True
    runner.watch(job)
    outputs: list[Variable] | str = recorder.outputs
    try:
        runner.forward(job)
    except _Refused:
        outputs = recorder.steps[-1].name
    whole = next((step.name for step in recorder.steps if step.results == outputs), None)
    made = iter(recorder.made)
    inputs = [None if leaf.operand.scalar else next(made) for leaf in job.leaves]
    return Program(inputs, list(made), recorder.steps, whole or outputs, runner.named)


def view_step(sides: Sides, tensor: Variable, leaf: Leaf) -> Step:
    """The call that lays out a leaf that has a view."""
    recorder = _CallRecorder(sides, [])
    with suppress(_Refused):
        Ops(recorder).viewed(tensor, leaf)
    return recorder.steps[0]


def replaced(value: Any, change: Callable[[Variable], Any]) -> Any:
    """An argument, with each tensor in it changed."""
    if isinstance(value, tuple):
        return tuple(replaced(item, change) for item in value)
    return change(value) if isinstance(value, Variable) else value


class _Tracker(Watcher):
    open: list[Tree]

    def evaluate(self, tree: Tree, names: Names) -> Any:
        if len(self._expanding) != 1 or tree[0] not in _CALLING_FORMS:
            return super().evaluate(tree, names)
        self.open.append(tree)
        try:
            return super().evaluate(tree, names)
        finally:
            self.open.pop()


class _CallRecorder(Adapter):
    """Notes each call, and has the reference answer it."""

    views_write_through = True

    _complex_dtypes = COMPLEX

    def __init__(self, sides: Sides, leaves: Sequence[Leaf]) -> None:
        self.made: list[Variable] = []
        self.steps: list[Step] = []
        self.outputs: list[Variable] = []
        self.open: list[Tree] = []  # the calls of the job's `expr` that are being evaluated
        self._sides = sides
        self._gives_tuple: dict[str, bool] = {}
        operands = [leaf.operand for leaf in leaves if not leaf.operand.scalar]
        self._names = [re.sub(r"\[(\d+)\]", r"_\1", operand.label) for operand in operands]

    def from_numpy(self, array: Array) -> Any:
        at = len(self.made)
        name = self._names[at] if at < len(self._names) else f"other_{at - len(self._names)}"
        is_taken = at < len(self._names) and _TAKEN.fullmatch(name)
        self.made.append(Variable(f"{name}_" if is_taken else name, array))
        return self.made[-1]

    def to_numpy(self, tensor: Any) -> Array:
        self.outputs.append(tensor)
        return np.asarray(tensor.array)

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        raise Unsupported("only forward is unrolled")

    def find_op(self, name: str) -> Function | None:
        return partial(self._call, name, False)

    def _lists(self, name: str) -> bool:
        return True  # it only writes the calls down

    def _scaffold_op(self, name: str) -> Function | None:
        return partial(self._call, name, True)

    def _as_one_graph(self, statement: Function) -> Function:
        def marked(*values: Any) -> Any:
            first = len(self.steps)
            result = statement(*values)
            for step in self.steps[first:]:
                step.statement = first
            return result

        return marked

    def _dtype(self, name: str) -> Any:
        return DTypeName(name)

    def _call(self, op: str, is_scaffold: bool, /, *args: Any, **kwargs: Any) -> Any:
        tree = self.open[-1] if self.open else None
        step = Step(f"t{len(self.steps) + 1}", op, args, kwargs, is_scaffold, tree)
        self.steps.append(step)
        try:
            arrays, is_tuple = self._answer(op, args, kwargs)
        except (Raised, Unsupported):
            raise _Refused from None
        items = range(len(arrays)) if is_tuple else [None]
        step.results = list(map(partial(Variable, step.name), arrays, items))
        return tuple(step.results) if is_tuple else step.results[0]

    def _answer(self, op: str, args: Any, kwargs: Mapping[str, Any]) -> tuple[list[Array], bool]:
        arrays: dict[str, Array] = {}

        def tree_of(value: Any) -> Tree:
            if isinstance(value, tuple):
                return ("items", tuple(map(tree_of, value)))
            if not isinstance(value, Variable):
                return ("constant", value)
            arrays[name := f"#{len(arrays)}"] = value.array
            return ("name", name)

        keywords = tuple((key, tree_of(value)) for key, value in kwargs.items())
        body = ("call", op, tree_of(args)[1], keywords)
        job = Job(self._sides.target.name, (), {}, body=body, constants=arrays)
        if any(array.size > 2**31 for array in arrays.values()):
            raise Unsupported("the reference would get a dense copy of an expanded operand")
        results = self._forward(job)
        if len(results) == 1 and op not in self._gives_tuple:
            try:  # only a tuple can be spliced
                self._forward(job._replace(body=("items", (("splice", job.body),))))
                self._gives_tuple[op] = True
            except (Raised, Unsupported):
                self._gives_tuple[op] = False
        return results, len(results) > 1 or self._gives_tuple[op]

    def _forward(self, job: Job) -> list[Array]:
        sides = self._sides
        floats = {name: array for name, array in job.constants.items() if is_float(array)}
        try:
            return sides.reference.forward(job).outputs
        except (Raised, Unsupported):
            if not floats:
                raise
        # The reference may lack the op only in this dtype.
        wide = {name: widened(array, sides.hosts.precision) for name, array in floats.items()}
        outputs = sides.truth.forward(job._replace(constants={**job.constants, **wide})).outputs
        dtype = real_of(name_of(next(iter(floats.values()))))
        return [widened(array, dtype) if is_float(array) else array for array in outputs]

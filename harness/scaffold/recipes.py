"""The ways in which engines differentiate, each as the source of a `vjp`."""

import enum
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from harness.adapters.base import Function
from harness.core.dtypes import Array
from harness.scaffold import vocabulary as words
from harness.scaffold.importing import is_name
from harness.scaffold.members import Engine, Member
from harness.scaffold.reflection import (
    attributes_of,
    failed,
    is_required,
    is_starred,
    parameters_of,
    try_call,
)
from harness.scaffold.tensors import Tensors

Lines: TypeAlias = tuple[str, ...]
CallSource: TypeAlias = Callable[..., str]  # an op's call, from the texts of its operands

EACH = "for y, c in zip(outputs, cotangents, strict=True)"
ONE_OUTPUT = ("if len(cotangents) > 1:", '    raise Unsupported("several outputs")')


class KnownAnswer(NamedTuple):
    name: str
    fn: Function
    inputs: Sequence[Array]
    cotangents: Sequence[Array]
    gradients: Sequence[Array]


class Scope(NamedTuple):
    """Source that makes the engine record a graph, apart from any earlier call's."""

    block: str = ""  # a context manager
    opening: str = ""  # or else a statement
    expression: str = ""  # the call that makes the tape, if there is one


@dataclass(frozen=True)
class Recipe:
    scope: Scope
    tracking: Lines
    seeding: Lines  # from outputs and cotangents to root, and perhaps seed
    backward: Lines
    gradients: Lines = ("return locals()",)
    after_scope: bool = False  # whether backward runs once the scope is closed
    guard: str = ""  # source of a test that root has a graph
    preface: Lines = ()
    by_output: bool = False

    def body(self) -> Lines:
        forward = ("outputs = fn(*inputs)", *self.seeding)
        backward = self.backward
        if self.guard:
            backward = (f"if {self.guard}:", *indented(backward))
            backward = ("result = {}", *backward) if "result =" in backward[-1] else backward
        if self.by_output:
            note = "# Each output gets a graph of its own, and the inputs add up the gradients."
            loop = "for at in reversed(range(len(cotangents))):"
            steps = (line.replace("[0]", "[at]") for line in (*forward, *backward))
            forward, backward = (note, loop, *indented(tuple(steps))), ()
        inside, outside = (*self.tracking, *forward), backward
        named = "scope." in "".join((*inside, *outside, *self.gradients))
        if self.scope.block:
            if not self.after_scope:
                inside, outside = (*inside, *outside), ()
            inside = (f"with {self.scope.block}{' as scope' * named}:", *indented(inside))
        elif self.scope.opening:
            inside = ("scope = " * named + self.scope.opening, *inside)
        return (*self.preface, *inside, *outside, *self.gradients)


def indented(lines: Lines) -> Lines:
    return tuple(line and f"    {line}" for line in lines)


def context_managers(engine: Engine) -> list[str]:
    found = []
    for member in engine.members:
        named = words.SCOPE.fullmatch(words.plain(member.name))
        if named and not any(map(is_required, parameters_of(member.value))):
            generator = inspect.isgeneratorfunction(getattr(member.value, "__wrapped__", None))
            if generator or hasattr(member.value, "__enter__"):
                found.append(f"{engine.refer(member)}()")
    return found[:3]


def scopes(engine: Engine) -> list[Scope]:
    """With a scope or a reset, what one case leaves on a tape cannot fail the next."""
    blocks = [Scope(block=call, expression=call) for call in context_managers(engine)]
    return [*blocks, *(Scope(opening=call) for call in islice(_resets(engine), 3)), Scope()]


def _resets(engine: Engine) -> Iterator[str]:
    for member in engine.members:
        if words.RESET.fullmatch(words.plain(member.name)) and inspect.isfunction(member.value):
            yield f"{engine.refer(member)}()"
    for module in engine.modules:
        for name, tape in list(vars(module).items()):
            for method in ("clear", "reset") if words.plain(name) in ("graph", "tape") else ():
                if hasattr(try_call(getattr, tape, method), "__self__") and is_name(name):
                    yield f"{engine.refer(Member(name, tape, module))}.{method}()"


def trackings(tensors: Tensors, scope: Scope) -> Iterator[Lines]:
    """Ways to make the inputs require gradients.

    Ways that keep the given tensor or its memory come first: only with those can the harness see
    that an op has changed its input.
    """
    evaluate, tensor, data = tensors.engine.evaluate, tensors.sample(2, 2), tensors.read("x")
    loop = "for x in inputs:"
    for name, value in _flags(tensors):
        flag = f"{name}={value}"
        tracked = tensors.engine.attempt(tensors.make(data, flag), x=tensor)
        if failed(tracked):
            continue
        if attributes_of(tensor) and _state(tensor) == _state(tracked):
            yield ()  # tracked by default
        for statement in (f"x.{name} = {value}", f"x.{name}_({value})"):
            marked = tensors.sample(2, 2)
            try_call(exec, statement, tensors.engine.names | {"x": marked})
            if _state(marked) == _state(tracked):
                yield loop, f"    {statement}"
        arrays = [try_call(evaluate, data, x=x) for x in (tensor, tracked)]
        is_copied = try_call(np.shares_memory, *arrays) is not True
        if is_copied and evaluate(tensors.maker) is type(tensor):
            note = "# in place, so that the harness sees an op that changes x"
            yield f"{loop}  {note}", f"    {tensors.make(data, flag, maker='x.__init__')}"
        yield (f"inputs = [{tensors.make(data, flag)} for x in inputs]",)
    if hasattr(tensor, "requires_grad_"):
        yield loop, "    x.requires_grad_(True)"
    if getattr(tensor, "requires_grad", None) is False:
        yield loop, "    x.requires_grad = True"
    yield ()
    if scope.expression:
        yield loop, "    scope.watch(x)"
    yield (f"inputs = [{tensors.make(data)} for x in inputs]",)
    for member in tensors.engine.members:
        if words.plain(member.name) in ("parameter", "param", "variable"):
            maker = tensors.engine.refer(member)
            yield (f"inputs = [{tensors.make(data, maker=maker)} for x in inputs]",)


def _flags(tensors: Tensors) -> Iterator[tuple[str, str]]:
    """Arguments of the constructor that may turn tracking on, as name and source."""
    engine = tensors.engine
    parameters = parameters_of(engine.evaluate(tensors.maker))
    for param in parameters[1:]:
        if isinstance(param.default, enum.Enum):
            named = [member for member in engine.members if member.value is type(param.default)]
            choices = [c.name for c in type(param.default) if words.TRACKING.search(c.name.lower())]
            yield from ((param.name, f"{engine.refer(m)}.{c}") for m in named[:1] for c in choices)
        elif words.TRACKING.search(name := param.name.lower()) and not name.endswith(("fn", "fns")):
            wanted = not words.NOT_TRACKING.search(name)
            is_unset = param.default is None and name not in ("grad", "gradient")
            if param.default is (not wanted) or is_unset:
                yield param.name, str(wanted)
    if parameters and parameters[-1].kind is parameters[-1].VAR_KEYWORD:
        yield "requires_grad", "True"


def _state(tensor: Any) -> Any:
    """The tensor's flags and attribute types, to tell if tracking does more than set a flag."""
    values = attributes_of(tensor).items()
    return {
        key: value if isinstance(value, bool | enum.Enum) else type(value) for key, value in values
    }


def backward_calls(tensors: Tensors, scope: Scope) -> list[tuple[str, bool]]:
    """Calls that may run backward from `root`, and whether each passes `seed`."""
    engine = tensors.engine
    owners: list[tuple[str, Any, list[str]]] = [("root", tensors.sample(2, 2), [])]
    if scope.expression:
        owners.append(("scope", engine.attempt(scope.expression), ["root"]))
    functions = [
        (f"{text}.{name}", getattr(owner, name), leading)
        for text, owner, leading in owners
        for name in dir(type(owner))
        if _is_backward(name) and inspect.isroutine(try_call(getattr, owner, name))
    ]
    functions += [
        (engine.refer(member), member.value, ["root"])
        for member in engine.members
        if _is_backward(member.name) and inspect.isfunction(member.value)
    ]
    return [call for text, value, leading in functions[:6] for call in _calls(text, value, leading)]


def _is_backward(name: str) -> bool:
    return is_name(name) and name[0] != "_" and bool(words.BACKWARD.fullmatch(words.plain(name)))


def _calls(text: str, function: Any, leading: list[str]) -> Iterator[tuple[str, bool]]:
    rest = parameters_of(function)
    rest = rest if rest and is_starred(rest[0]) else rest[len(leading) :]
    sources = [param for param in rest if words.SOURCES.fullmatch(words.plain(param.name))][:1]
    others = [param for param in rest if param not in sources and type(param.default) is not bool]
    seeds = [param for param in others if words.SEED.match(words.plain(param.name))] or others[:1]
    for seed in (*seeds[:1], None):
        arguments, by_position = list(leading), True
        for param in rest:
            value = "seed" if param is seed else "list(inputs)" if param in sources else ""
            by_position = by_position and bool(value) and param.kind is not param.KEYWORD_ONLY
            arguments += [value if by_position else f"{param.name}={value}"] if value else []
        yield f"{text}({', '.join(arguments)})", seed is not None


def gradient_holders(tensor: Any) -> list[str]:
    """Expressions that may give the gradient of `x`, where backward returned `result`."""
    names = [name for name in dir(tensor) if "grad" in name and name[0] != "_" and is_name(name)]
    holders = [f"x.{name}" for name in dict.fromkeys([*words.GRADIENT_HOLDERS[:-1], *names])]
    holders += [f"x.{name}()" for name in words.GRADIENT_HOLDERS]
    holders += [f"result.get({key})" for key in ("x", "id(x)", "x.id", "x.unique_id", "x.name")]
    return [*holders, "result[x]", "scope.grad(x)", "x._grad"]


def weighted_sum(ops: Mapping[str, CallSource], operands: Sequence[str] = "yc") -> Lines:
    """Makes `root` the sum of each output's product with its cotangent."""
    terms = f"terms = [{ops['sum'](ops['mul'](*operands))} {EACH}]"
    if "add" in ops and ops["add"]("a", "b") == "a + b":
        return terms, "root = sum(terms[1:], terms[0])"
    if "add" in ops:
        return terms, f"root = functools.reduce(lambda a, b: {ops['add']('a', 'b')}, terms)"
    return terms, "root = terms[0]"


def seeding_node(tensors: Tensors, result: Any, holder: str, flag: str) -> Iterator[Lines]:
    """For micrograd-style nodes (parents and a closure): a root that hands out the cotangents.

    The engine's mul and sum are then not needed, so a fault in them is not blamed on every op.
    """
    state = {key: value for key, value in attributes_of(result).items() if is_name(key)}
    closures = [key for key, value in state.items() if inspect.isfunction(value)]
    parents = {
        key: type(value).__name__
        for key, value in state.items()
        if type(value) in (set, list, tuple) and value and all(map(tensors.is_tensor, value))
    }
    if len(closures) != 1 or len(parents) != 1:
        return
    ((key, container),) = parents.items()
    for seed in ("self.to_numpy(c)", "c"):
        yield (
            "",
            "def hand_out_cotangents(*_: Any) -> None:",
            f"    {EACH}:",
            f"        seed = {seed}",
            f"        y.{holder} = seed if y.{holder} is None else y.{holder} + seed",
            "",
            "# backward takes no cotangent, so it starts from a node that only hands them out.",
            f"root = {tensors.make('np.ones(1, self.dtypes[0])', *filter(None, [flag]))}",
            f"root.{key}, root.{closures[0]} = {container}(outputs), hand_out_cotangents",
        )


def functional_bodies(tensors: Tensors, ops: Mapping[str, CallSource]) -> Iterator[Lines]:
    """For engines that transform functions."""
    if not {"mul", "sum"} <= ops.keys():
        return
    loss = (
        "def loss(at: int, x: Any) -> Any:",
        "    outputs = fn(*inputs[:at], x, *inputs[at + 1 :])",
        *indented(weighted_sum(ops)),
        "    return root",
        "",
    )
    for member in tensors.engine.members:
        if member.name in words.TRANSFORMS:
            name, part = tensors.engine.refer(member), "functools.partial(loss, at)"
            for call in (f"{name}({part})(x)", f"{name}({part}, x)"):
                gradients = f"gradients = [{call} for at, x in enumerate(inputs)]"
                yield *loss, gradients, "return fn(*inputs), gradients"

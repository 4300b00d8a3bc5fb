"""What an engine offers under an op's name: operators, methods, functions and classes."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from inspect import Parameter
from itertools import dropwhile
from typing import Any, NamedTuple

from harness.adapters.loading import is_class
from harness.scaffold.importing import is_name
from harness.scaffold.members import Member
from harness.scaffold.reflection import failed, is_starred, parameters_of, try_call
from harness.scaffold.tensors import Tensors
from harness.scaffold.vocabulary import OPERATORS, SKIPPED_MODULES, op_name_of_class, plain

_TEMPLATES = {op: f"{{}} {symbol} {{}}" for op, symbol in OPERATORS.items()}
_TEMPLATES |= {"neg": "-{}", "abs": "abs({})", "bitwise_not": "~{}", "getitem": "{}[{}]"}
_TEMPLATES["pow"] = "{}**{}"
_SPECIAL = {"div": "truediv", "floor_divide": "floordiv", "remainder": "mod"}
_SPECIAL |= {"bitwise_not": "invert", **{f"bitwise_{name}": name for name in ("and", "or", "xor")}}
_CONTEXTS = ("self", "cls", "ctx", "context", "_ctx", "node", "op")


class ArgList(NamedTuple):
    """One argument list of a call. `Sum(axis=0)(x)` has two."""

    prefix: str
    parameters: tuple[Parameter, ...]


@dataclass(frozen=True)
class Callee:
    label: str
    kind: str  # operator, method, function or class
    value: Any
    arg_lists: tuple[ArgList, ...]
    # It counts as an op only if some callee of its group returns tensors. None needs no proof.
    group: object = None
    template: str = ""
    by_position: bool = False
    guessed: bool = False  # it shows no signature, so its parameters must be guessed

    @property
    def parameters(self) -> list[Parameter]:
        """The operands first."""
        return [param for arg_list in reversed(self.arg_lists) for param in arg_list.parameters]

    def taking(self, parameters: tuple[Parameter, ...], **changes: Any) -> "Callee":
        return replace(self, arg_lists=(ArgList(self.arg_lists[0].prefix, parameters),), **changes)

    def call(self, values: Mapping[str, str], operands: int) -> str:
        """The source of a call, given the source of each argument."""
        if self.template:
            return self.template.format(*values.values())
        text, positional = "", {param.name for param in self.parameters[:operands]}
        for prefix, parameters in self.arg_lists:
            if self.kind == "method":
                text, parameters = values[parameters[0].name], parameters[1:]
                text = f"({text})" if " " in text else text
            given = [at for at, param in enumerate(parameters) if param.name in values]
            arguments = []
            for param in parameters[: max(given, default=-1) + 1]:
                if self.by_position or param.kind in (param.POSITIONAL_ONLY, param.VAR_POSITIONAL):
                    skipped = [] if is_starred(param) else [repr(param.default)]
                    arguments += [values[param.name]] if param.name in values else skipped
                elif param.name in values:
                    keyword = "" if param.name in positional else f"{param.name}="
                    arguments.append(keyword + values[param.name])
            text += f"{prefix}({', '.join(arguments)})"
        return text


def special_method(op: str, reflected: bool = False) -> str:
    return f"__{'r' * reflected}{_SPECIAL.get(op, op)}__"


def named(*names: str) -> tuple[Parameter, ...]:
    return tuple(Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in names)


class Callees:
    def __init__(self, tensors: Tensors) -> None:
        self.tensors, self.engine = tensors, tensors.engine
        self.type = tensors.box or type(tensors.sample(2, 2))
        self.attributes: dict[str, list[str]] = {}
        for name in dir(self.type):
            if is_name(name) and name[0] != "_" and self.has(name):
                self.attributes.setdefault(plain(name), []).append(name)
        self.members: dict[str, list[Member]] = {}
        for member in self.engine.members:
            if member.value is self.type:
                continue  # a tensor class named Var is not the op var
            key = op_name_of_class(member.name) if is_class(member.value) else plain(member.name)
            self.members.setdefault(key, []).append(member)

    def has(self, name: str) -> bool:
        """Whether the tensor has this from the engine, and not from numpy or `object`."""
        owner = next((cls for cls in self.type.__mro__ if name in vars(cls)), None)
        if owner is None or vars(owner)[name] is None:
            return False
        if not self.tensors.maker and not name.startswith("__"):
            return False  # on a plain array, the method would be numpy's
        return owner.__module__.partition(".")[0] not in ("builtins", "numpy")

    def operator(self, op: str) -> Iterator[Callee]:
        if (template := _TEMPLATES.get(op)) and self.has(name := special_method(op)):
            arg_lists = (ArgList("", named("a", "b")[: template.count("{}")]),)
            yield Callee(name, "operator", getattr(self.type, name), arg_lists, template=template)

    def called(self, name: str) -> Iterator[Callee]:
        """Everything of this name. Callees with the same label are rival ways to call one thing."""
        for attribute in self.attributes.get(name, ()):
            yield from self._attribute(attribute) if not attribute.endswith("_") else ()
        for member in self.members.get(name, ()):
            module = member.module
            inner = [] if module is self.engine.module else module.__name__.split(".")[1:]
            unlikely = any(part[0] == "_" or SKIPPED_MODULES.fullmatch(part) for part in inner)
            if unlikely or member.name.endswith("_"):
                continue
            text = self.engine.refer(member)
            if is_class(member.value):
                yield from _class_styles(text, member.value)
            else:
                yield from self._function(text, member.value, module.__name__)

    def through_numpy(self, name: str, function: Any) -> Iterator[Callee]:
        """Some engines have no functions of their own, and intercept numpy's."""
        if self.tensors.maker and (self.has("__array_ufunc__") or self.has("__array_function__")):
            count = getattr(function, "nin", 0)
            arg_lists = (ArgList(f"np.{name}", named("a", "b")[:count] or parameters_of(function)),)
            yield Callee(f"np.{name}", "numpy", function, arg_lists, group=object())

    def _attribute(self, name: str) -> Iterator[Callee]:
        label, raw = f"{self.type.__name__}.{name}", inspect.getattr_static(self.type, name)
        value = try_call(getattr, self.type, name)
        if isinstance(raw, property):
            if name == "T":
                yield Callee(label, "method", raw, (ArgList("", named("self")),), template="{}.T")
        elif isinstance(raw, staticmethod | classmethod):
            if hasattr(self.engine.evaluate(self.tensors.kind), name):
                yield from self._function(f"{self.tensors.kind}.{name}", value, None)
        elif callable(value) and not is_class(value):
            arg_lists = (ArgList(f".{name}", parameters_of(value)),)
            yield from self._unwrapped(Callee(label, "method", value, arg_lists), name)

    def _function(self, text: str, value: Any, group: object) -> Iterator[Callee]:
        callee = Callee(text, "function", value, (ArgList(text, parameters_of(value)),), group)
        return self._unwrapped(callee, text.rpartition(".")[2])

    def _unwrapped(self, callee: Callee, name: str) -> Iterator[Callee]:
        """A dispatcher shows only `*args, **kwargs`, so use the parameters of what it wraps."""
        if not _hides_parameters(callee):
            yield callee
            return
        cells = getattr(callee.value, "__closure__", None) or ()
        captured = [try_call(getattr, cell, "cell_contents") for cell in cells]
        inner = [parameters_of(f) for f in captured if inspect.isfunction(f) and f.__name__ == name]
        namesakes = [member.value for member in self.members.get(plain(name), ())]
        inner += [_forward_parameters(cls) for cls in namesakes if is_class(cls)]
        if inner and inner[0] and not any(map(is_starred, inner[0])):
            yield callee.taking(inner[0])
            yield callee.taking(inner[0], by_position=True, group=object())
        else:
            yield replace(callee, guessed=True)


def _hides_parameters(callee: Callee) -> bool:
    starred = [param for param in callee.parameters if is_starred(param)]
    hides = any(param.kind is param.VAR_KEYWORD or param.name == "args" for param in starred)
    return hides and len(callee.parameters) - len(starred) <= 1


def _forward_parameters(cls: type) -> tuple[Parameter, ...]:
    methods = (getattr(cls, name, None) for name in ("forward", "compute", "fwd", "__call__"))
    forward = next(filter(inspect.isroutine, methods), None)
    parameters = parameters_of(forward) if forward else ()
    return tuple(dropwhile(lambda param: param.name in _CONTEXTS, parameters))


def _class_styles(text: str, cls: type) -> Iterator[Callee]:
    """An op class may keep state, so every call gets an instance of its own."""
    built = () if failed(try_call(inspect.signature, cls)) else parameters_of(cls)
    options = tuple(param for param in built if not is_starred(param))
    forward = _forward_parameters(cls)
    if {param.name for param in options} & {param.name for param in forward}:
        options = ()
    styles = {
        "apply": (ArgList(f"{text}.apply", forward),),
        "call": (ArgList(text, options), ArgList("", forward)),
        "instance apply": (ArgList(text, options), ArgList(".apply", forward)),
        "construct": (ArgList(text, built),),
        "construct and call": (ArgList(text, built), ArgList("", ())),
        "construct and forward": (ArgList(text, built), ArgList(".forward", ())),
        "forward": (ArgList(text, options), ArgList(".forward", forward)),
    }
    for style, arg_lists in styles.items():
        if "apply" not in style or hasattr(cls, "apply"):
            for by_position in (False, True)[: 1 + ("apply" in style)]:
                group = (cls.__bases__, style, by_position)
                yield Callee(text, "class", cls, arg_lists, group, by_position=by_position)

"""What an engine offers under an op's name: operators, methods, functions and classes."""

import inspect
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from inspect import Parameter
from itertools import dropwhile
from typing import Any, NamedTuple

from harness.adapters.loading import is_class
from harness.scaffold.affixes import affixed_names, is_usual
from harness.scaffold.importing import is_name
from harness.scaffold.members import Member
from harness.scaffold.modules import Standing
from harness.scaffold.reflection import failed, is_starred, module_of, parameters_of, try_call
from harness.scaffold.tensors import Tensors
from harness.scaffold.vocabulary import OPERATORS, plain

_TEMPLATES = {op: f"{{}} {symbol} {{}}" for op, symbol in OPERATORS.items()}
_TEMPLATES |= {"neg": "-{}", "abs": "abs({})", "bitwise_not": "~{}", "getitem": "{}[{}]"}
_TEMPLATES["pow"] = "{}**{}"
_SPECIAL = {"div": "truediv", "floor_divide": "floordiv", "remainder": "mod"}
_SPECIAL |= {"bitwise_not": "invert", **{f"bitwise_{name}": name for name in ("and", "or", "xor")}}
_APPLIER = re.compile(r"(apply|run|call|make|from|makefrom)(op|operation|function|fn)|apply")
_CONTEXTS = ("self", "cls", "ctx", "context", "_ctx", "node", "op")


class ArgList(NamedTuple):
    """One argument list of a call. `Sum(axis=0)(x)` has two."""

    prefix: str
    parameters: tuple[Parameter, ...]
    applier: str = ""  # if set, the function that is called on all before it and the arguments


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
    standing: Standing = Standing.PUBLIC
    affix: str = ""  # what its name has beside the op's

    @property
    def parameters(self) -> list[Parameter]:
        """The operands first."""
        return [param for arg_list in reversed(self.arg_lists) for param in arg_list.parameters]

    def taking(self, parameters: tuple[Parameter, ...], **changes: Any) -> "Callee":
        """With these in place of the parameters of the argument list that has the operands."""
        arg_lists = list(self.arg_lists)
        at = max((at for at, own in enumerate(arg_lists) if own.parameters), default=0)
        arg_lists[at] = arg_lists[at]._replace(parameters=parameters)
        return replace(self, arg_lists=tuple(arg_lists), **changes)

    def call(self, values: Mapping[str, str], operands: int) -> str:
        """The source of a call, given the source of each argument."""
        if self.template:
            return self.template.format(*values.values())
        text, positional = "", {param.name for param in self.parameters[:operands]}
        for prefix, parameters, applier in self.arg_lists:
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
            text, arguments = (
                (applier, [text + prefix, *arguments]) if applier else (text + prefix, arguments)
            )
            text += f"({', '.join(arguments)})"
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
        self.members: dict[str, list[tuple[Member, str]]] = {}  # each with its affix
        # A tensor class named Var is not the op var.
        members = [member for member in self.engine.members if member.value is not self.type]
        for member in members:
            self.members.setdefault(plain(member.name), []).append((member, ""))
        # A large framework has its ops under their own names, and many others that only hold those.
        names = {member.name for member in members if not self.engine.is_large}
        readings = affixed_names(sorted(names), self.engine.op_names)
        for member in members:
            for name, affix in readings.get(member.name, ()):
                self.members.setdefault(name, []).append((member, affix))
        self._appliers = list(self._find_appliers())

    def _find_appliers(self) -> Iterator[str]:
        """Functions that apply an op to tensors, as in `apply(Exp(), x)`."""
        for member in self.engine.members:
            if _APPLIER.fullmatch(plain(member.name)) and inspect.isfunction(member.value):
                yield self.engine.refer(member)
        for name in (name for names in self.attributes.values() for name in names):
            is_static = isinstance(
                inspect.getattr_static(self.type, name), staticmethod | classmethod
            )
            if _APPLIER.fullmatch(plain(name)) and is_static:
                yield f"{self.tensors.kind}.{name}"

    def named(self, name: str) -> list[Member]:
        return [member for member, _ in self.members.get(name, ())]

    def has(self, name: str) -> bool:
        """Whether the tensor has this from the engine, and not from numpy or `object`."""
        owner = next((cls for cls in self.type.__mro__ if name in vars(cls)), None)
        if owner is None or vars(owner)[name] is None:
            return False
        if not self.tensors.maker and not name.startswith("__"):
            return False  # on a plain array, the method would be numpy's
        return module_of(owner).partition(".")[0] not in ("builtins", "numpy")

    def operator(self, op: str) -> Iterator[Callee]:
        if (template := _TEMPLATES.get(op)) and self.has(name := special_method(op)):
            arg_lists = (ArgList("", named("a", "b")[: template.count("{}")]),)
            yield Callee(name, "operator", getattr(self.type, name), arg_lists, template=template)

    def called(self, name: str) -> Iterator[Callee]:
        """Everything of this name. Callees with the same label are rival ways to call one thing."""
        for attribute in self.attributes.get(name, ()):
            yield from self._attribute(attribute) if not attribute.endswith("_") else ()
        for member, affix in self.members.get(name, ()):
            if member.standing is Standing.UNRELATED or member.name.endswith("_"):
                continue
            text = self.engine.refer(member)
            if is_class(member.value):
                ways = _class_styles(text, member.value, self._appliers)
            else:
                ways = self._function(text, member.value, member.module.__name__)
            for way in ways:
                group = way.group if is_usual(affix) else (way.group, affix)
                yield replace(way, group=group, standing=member.standing, affix=affix)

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
        # A large framework's class of that name is a layer, which holds some operands itself.
        namesakes = [m.value for m in self.named(plain(name)) if not self.engine.is_large]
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


def _class_styles(text: str, cls: type, appliers: Sequence[str]) -> Iterator[Callee]:
    """An op class may keep state, so every call gets an instance of its own."""
    built = () if failed(try_call(inspect.signature, cls)) else parameters_of(cls)
    options = tuple(param for param in built if not is_starred(param))
    forward = _forward_parameters(cls)
    if {param.name for param in options} & {param.name for param in forward}:
        options = ()
    styles = {
        "apply": (ArgList(f"{text}.apply", forward),),
        "apply with options": (ArgList(f"{text}.apply", forward + options),),
        "call": (ArgList(text, options), ArgList("", forward)),
        "instance apply": (ArgList(text, options), ArgList(".apply", forward)),
        "construct": (ArgList(text, built),),
        "construct and call": (ArgList(text, built), ArgList("", ())),
        "construct and forward": (ArgList(text, built), ArgList(".forward", ())),
        "forward": (ArgList(text, options), ArgList(".forward", forward)),
        "static forward": (ArgList(f"{text}.forward", forward),),
    }
    ways = [
        Callee(text, "class", cls, arg_lists, (cls.__bases__, style, flag), by_position=flag)
        for style, arg_lists in styles.items()
        if "apply" not in style or hasattr(cls, "apply")
        if "forward" not in style or hasattr(cls, "forward")
        if options or "options" not in style
        for flag in (False, True)[: 1 + ("apply" in style)]
    ]
    applied = [
        Callee(text, "class", cls, arg_lists, (cls.__bases__, applier, len(arg_lists)))
        for applier in appliers
        for arg_lists in (
            (ArgList(text, options), ArgList("", forward, applier)),
            (ArgList(text, forward + options, applier),),
        )
    ]
    # The applied come first, since `forward` alone may give the values and record no graph.
    for way in (*applied, *ways):
        yield way
        if way.parameters and all(map(is_starred, way.parameters)):
            yield replace(way, guessed=True)

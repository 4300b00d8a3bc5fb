"""One entry of `ops`: torch's call, matched to the engine's parameters by their names."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from inspect import Parameter
from typing import Any, NamedTuple

from harness.adapters.base import Function
from harness.scaffold import vocabulary as words
from harness.scaffold.callees import Callee
from harness.scaffold.guard import Keys
from harness.scaffold.reflection import is_required, is_starred
from harness.scaffold.tensors import Tensors

# The options of these ops can mean only one thing, so they are matched whatever their names.
_BY_POSITION = ("reshape", "expand", "permute", "clamp", "leaky_relu", "elu", "unsqueeze")
_NOT_FOR_OPS = ("inplace", "out", "name", "dtype", "device", "order", "copy", "constant", "label")
_MOST_UNKNOWN = 2
# What a required parameter that torch lacks may need, each with the names that suggest it.
_EXTRAS = {"{0}.shape": "shape|size", "{0}.dtype": "type", "True": "grad|track|train"}
_EXTRAS |= {"{0}.device": "device", '"cpu"': "device", '"op"': "name|label", "False": "keep|^is"}
_SAMPLES = {"dim": 1, "shape": (1, 4), "size": (2, 2), "dims": (1, 0), "dim0": 0, "dim1": 1}
_SAMPLES |= {"min": 0.25, "max": 0.5, "index": 0, "equation": "ij->ji", "source": 0}


class Unmappable(Exception):
    """Why something that has the op's name cannot be mapped with certainty."""


class TorchOp(NamedTuple):
    """How the harness calls an op."""

    op: str
    family: str
    names: tuple[str, ...]
    positional: int
    defaults: Mapping[str, Any]
    tensors: tuple[str, ...]
    numbers: tuple[str, ...]  # the tensors for which a Python number may stand
    lists: tuple[str, ...]
    starred: str | None
    differentiable: bool

    @property
    def operands(self) -> list[str]:
        return [name for name in self.names[: self.positional] if name not in self.defaults]

    @property
    def options(self) -> list[str]:
        return [name for name in self.names if name not in self.operands]

    @property
    def all_defaults(self) -> dict[str, Any]:
        omitted = dict(words.OMITTED_IN_OPTIMISERS if self.family == "optim" else words.OMITTED)
        if self.op == "adamw":
            omitted["weight_decay"] = 0.01
        along = self.op.startswith(("cum", "logcum"))
        if (self.family == "reduce" and not along) or self.op in ("squeeze", "roll"):
            omitted |= {"dim": None, "dims": None}
        defaults = {**omitted, **self.defaults}
        return {name: value for name, value in defaults.items() if name in self.names}

    def variable(self, name: str) -> str:
        return "x" if name == "input" and "x" not in self.names else name

    def lambda_head(self, names: list[str]) -> str:
        """The source `lambda ...: ` for these parameters, in torch's order."""
        texts: list[str] = []
        defaults = self.all_defaults
        for name in (name for name in self.names if name in names):
            if name not in defaults and "*" not in texts and any("=" in text for text in texts):
                texts.append("*")
            default = f"={literal(defaults[name])}" if name in defaults else ""
            texts.append("*" * (name == self.starred) + self.variable(name) + default)
        return f"lambda {', '.join(texts)}: "


def literal(value: Any) -> str:
    return json.dumps(value) if isinstance(value, str) else repr(value).replace("inf", "np.inf")


@dataclass
class OpEntry:
    wanted: TorchOp
    callee: Callee
    tensors: Tensors
    values: dict[str, str] = field(default_factory=dict)  # sources, by the engine's parameters
    matched: dict[str, Parameter] = field(default_factory=dict)  # by torch's names
    limits: dict[str, str] = field(default_factory=dict)  # sources of the arguments of `only`
    # For the engine's required parameters that torch lacks. {0} stands for the first operand.
    extras: dict[str, str] = field(default_factory=dict)
    unsettled: list[str] = field(default_factory=list)  # lacking options, of unknown value
    doubt: str = ""  # if set, why it is mapped only if it gives torch's answers

    @property
    def label(self) -> str:
        return self.callee.label

    @property
    def lacking(self) -> list[str]:
        return [name for name in self.wanted.options if name not in self.matched]

    @property
    def source(self) -> str:
        wanted, call = self.wanted, self._call(self.values)
        # An option that is left out has torch's default, and that must meet the limit too.
        unusual = [
            name
            for name, default in wanted.all_defaults.items()
            if self.limits.get(name, literal(default)) != literal(default)
        ]
        taken = [*wanted.operands, *self.matched, *unusual]
        function = wanted.lambda_head(taken) + call
        if call == f"{self.callee.label}({', '.join(map(wanted.variable, wanted.names))})":
            function = function if self.limits or wanted.options else self.callee.label
        order = dict.fromkeys(["when", *wanted.names])
        limits = ", ".join(f"{name}={self.limits[name]}" for name in order if name in self.limits)
        return f"only({function}, {limits})" if limits else function

    @property
    def function(self) -> Function:
        """The entry as a callable, without its limits."""
        head = self.wanted.lambda_head([*self.wanted.operands, *self.matched])
        function: Function = self.tensors.engine.evaluate(head + self._call(self.values))
        return function

    def call_source(self, *operands: str, **options: str) -> str:
        """The source of a call on these sources, with every other option at torch's default."""
        if "{0}" in "".join(self.extras.values()) and not operands[0].isidentifier():
            return f"(lambda t: {self.call_source('t', *operands[1:], **options)})({operands[0]})"
        defaults = self.wanted.all_defaults
        values: dict[str, str] = {}
        for name, param in self.matched.items():
            if name in self.wanted.operands:
                given = operands[self.wanted.operands.index(name)]
                values[param.name] = ", ".join(filter(None, [values.get(param.name), given]))
            elif name in options:
                values[param.name] = options[name]
            elif is_required(param) or param.default is not defaults.get(name):
                values[param.name] = literal(defaults.get(name))
        return self._call(values, operands[0])

    def result(self, *operands: Any, **options: Any) -> Any:
        """Calls the entry. A tuple among the operands stands for a sample tensor of that shape."""

        def call() -> Any:
            made = [self.tensors.sample(*x) if type(x) is tuple else x for x in operands]
            return self.function(*made, **{k: v for k, v in options.items() if k in self.matched})

        return self.tensors.engine.guard.call(self._keys(operands, options), call)

    def _keys(self, operands: Sequence[Any], options: Mapping[str, Any]) -> Keys:
        shown = [x if type(x) in (tuple, int, float) else type(x).__name__ for x in operands]
        return self.label, f"{self._call(self.values)} {shown} {options}"

    def shape(self, *operands: Any, **options: Any) -> tuple[int, ...] | None:
        result = self.result(*operands, **options)
        if not self.tensors.is_tensor(result):
            return None
        # A lazy engine computes only now.
        keys = (self.label, f"reading {self._keys(operands, options)[1]}")
        array = self.tensors.engine.guard.call(keys, self.tensors.array, result)
        return None if isinstance(array, str) or array.dtype == object else array.shape

    def sample_call(self) -> tuple[list[Any], dict[str, Any]]:
        """Arguments for `result` that most ops take."""
        wanted, square = self.wanted, (2, 2)
        operands: list[Any] = [
            square if name in wanted.tensors else _SAMPLES.get(name, 1) for name in wanted.operands
        ]
        if wanted.lists and not wanted.starred:
            operands = [[self.tensors.sample(*square) for _ in range(2)]]
        needed = [name for name in wanted.options if name not in wanted.all_defaults]
        needed += [name for name in ("dim", "min", "max") if name in wanted.options]
        return operands, {name: _SAMPLES.get(name, 1) for name in needed}

    def pass_as(self, name: str, source: str) -> None:
        self.values[self.matched[name].name] = source

    def require(self, name: str, condition: str) -> None:
        """Adds a condition on the arguments that `name` lists to the entry's `when`."""
        head, _, earlier = self.limits.get("when", "").removeprefix("lambda ").partition(": ")
        names = dict.fromkeys(filter(None, f"{head}, {name}".split(", ")))
        conditions = " and ".join(filter(None, [earlier, condition]))
        self.limits["when"] = f"lambda {', '.join(names)}: {conditions}"

    def _call(self, values: Mapping[str, str], first: str = "") -> str:
        first = first or self.wanted.variable(self.wanted.operands[0])
        values = {**values, **{name: text.format(first) for name, text in self.extras.items()}}
        operands = {self.matched[name].name for name in self.wanted.operands}
        last = max(at for at, param in enumerate(self.callee.parameters) if param.name in operands)
        return self.callee.call(values, last + 1)


def matched_entries(wanted: TorchOp, callee: Callee, tensors: Tensors) -> list[OpEntry]:
    """One entry, or else one for each guess at the required parameters that match no name."""
    entry = OpEntry(wanted, callee, tensors)
    free = [param for param in callee.parameters if param.kind is not param.VAR_KEYWORD]
    _match_operands(entry, free)
    for rank in range(max((len(words.parameter_names(n)) for n in wanted.options), default=0)):
        for name in entry.lacking:
            spelling = words.parameter_names(name)[rank : rank + 1]
            if found := [param for param in free if words.plain(param.name) in spelling]:
                _match(entry, name, found[0], free)
    for name in entry.lacking:
        if found := [param for param in free if param.name in words.OPPOSITES.get(name, ())]:
            _match(entry, name, found[0], free)
            entry.pass_as(name, f"not {name}")
    if wanted.op == "transpose" and len(entry.matched) == 3:
        # Torch calls the two axes dim0 and dim1, and many engines call them dim1 and dim2.
        first, second = sorted(list(entry.matched.values())[1:], key=callee.parameters.index)
        _match(entry, "dim0", first, [first])
        _match(entry, "dim1", second, [second])
    positional = [param for param in free if param.kind is not param.KEYWORD_ONLY]
    spare = [param for param in positional if param.name not in _NOT_FOR_OPS]
    by_position = wanted.op in (*_BY_POSITION, "transpose") or callee.guessed
    if by_position and len(spare) == len(entry.lacking):
        for name, param in zip(entry.lacking, spare, strict=True):
            _match(entry, name, param, free)
    required = [param for param in free if is_required(param)]
    if not required:
        return [entry]
    names = " and ".join(param.name for param in required)
    entry.doubt = f"nothing of torch's is known to match its {names}"
    if len(required) > _MOST_UNKNOWN:
        raise Unmappable(entry.doubt)
    entries = [entry]
    for param in required:
        entries = [guess for known in entries for guess in _guesses(known, param)]
    if not entries:
        raise Unmappable(entry.doubt)
    return entries


def _guesses(entry: OpEntry, param: Parameter) -> Iterator[OpEntry]:
    """The parameter may be an option of torch's under another name, or need only some value."""

    def copy() -> OpEntry:
        own = replace(entry, values={**entry.values}, matched={**entry.matched})
        return replace(own, limits={}, extras={**entry.extras}, unsettled=[])

    for name in entry.lacking:
        _match(guess := copy(), name, param, [param])
        yield guess
    likeliest = [text for text, hint in _EXTRAS.items() if re.search(hint, param.name.lower())]
    others = ("None", "False", "True", "0", "1", "-1", "{0}.shape")
    # Where names are shared by different ops, some value would make any of them agree by chance.
    may_guess = not (entry.tensors.engine.is_large or words.NAMESAKES.fullmatch(entry.wanted.op))
    for text in dict.fromkeys([*likeliest, *others]) if may_guess else ():
        (guess := copy()).extras[param.name] = text
        yield guess


def _match(entry: OpEntry, name: str, parameter: Parameter, free: list[Parameter]) -> None:
    entry.matched[name] = parameter
    text = entry.wanted.variable(name)
    if is_starred(parameter):
        text = "*(shape or [()])" if name == "shape" else f"*{text}"
    entry.values[parameter.name] = text
    free.remove(parameter)


def _match_operands(entry: OpEntry, free: list[Parameter]) -> None:
    wanted, operands = entry.wanted, entry.wanted.operands
    if wanted.op == "where":
        conditions = [param for param in free[:3] if param.name.startswith(("cond", "mask"))]
        if not conditions:
            raise Unmappable("no parameter is named as the condition")
        _match(entry, operands.pop(0), conditions[0], free)
    if wanted.lists and entry.callee.kind == "method":
        if wanted.starred or len(free) < 2 or not is_starred(free[1]):
            raise Unmappable("it is a method, and torch's takes a list")
        entry.values[free.pop(0).name] = f"{operands[0]}[0]"
        _match(entry, operands[0], rest := free[0], free)
        entry.values[rest.name] += "[1:]"
        return
    if operands[1:] == ["target"] and free and words.TARGET.fullmatch(words.plain(free[0].name)):
        operands.reverse()
    for at, name in enumerate(operands):
        if not free or free[0].kind is free[0].KEYWORD_ONLY:
            raise Unmappable(f"it takes fewer than {len(wanted.operands)} operands")
        first = free[0]
        if is_starred(first):
            texts = ["*" * (n in wanted.lists) + wanted.variable(n) for n in operands[at:]]
            entry.matched |= dict.fromkeys(operands[at:], free.pop(0))
            entry.values[first.name] = ", ".join(texts)
            return
        if at and words.plain(first.name) in (*words.parameter_names("dim"), "keepdims", "keepdim"):
            raise Unmappable(f"its {first.name} is no tensor")
        _match(entry, name, first, free)

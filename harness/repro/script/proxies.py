"""Stand-ins for a framework's objects, which write down as source what is done with them.

Runs where the subject runs, so it needs only numpy.
"""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from harness.repro.script.source import Unwritable, arguments_source, value_source

_PLAIN = (bool, int, float, complex, str, type(None))
# Stands for a statement's result. Quoted text holds no NUL, so this is never part of any.
_RESULT = re.compile(r"\x00(\d+)\x00")
_LONGEST_NESTING = 70
_BINARY = {
    **{"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%"},
    **{"pow": "**", "matmul": "@", "and": "&", "or": "|", "xor": "^", "lshift": "<<"},
    "rshift": ">>",
}
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
UNKNOWN = object()


@dataclass
class _Statement:
    text: str
    depth: int
    has_result: bool = True
    is_asked: bool = False  # its result steered the adapter, which the script need not repeat


class Script:
    """The statements noted so far. With `dry` nothing is really called, so nothing can crash."""

    def __init__(self, dry: bool) -> None:
        self.dry, self.depth = dry, 0
        self._statements: list[_Statement] = []

    def source(self, value: Any) -> str:
        return value_source(value, _text_of)

    def arguments(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> str:
        return arguments_source(args, kwargs, _text_of)

    def state(self, text: str) -> None:
        self._statements.append(_Statement(text, self.depth, has_result=False))

    def compute(self, text: str, action: Callable[[], Any]) -> Any:
        """Notes the statement and then runs it, so that a call that raises is the last one."""
        self._statements.append(_Statement(text, self.depth))
        return self.wrap(self.last, UNKNOWN if self.dry else action())

    @property
    def last(self) -> str:
        return f"\0{len(self._statements) - 1}\0"

    @property
    def has_last(self) -> bool:
        return bool(self._statements) and self._statements[-1].has_result

    def wrap(self, text: str, value: Any) -> Any:
        if not _is_plain(value):
            return Proxy(self, text, value)
        if value is not None:
            self.ask(text)
        return value

    def ask(self, text: str) -> None:
        for number in _RESULT.findall(text):
            self._statements[int(number)].is_asked = True

    def lines(self, returned: str) -> list[str]:
        """The body of a function. A result that only the next statement reads is written in it."""
        self.depth = 0
        self.state(f"return {returned}")
        reads: Counter[str] = Counter()
        kept: list[tuple[str, _Statement]] = []
        for number, statement in reversed(list(enumerate(self._statements))):
            if statement.is_asked and not reads[str(number)]:
                self.ask(statement.text)
            else:
                reads.update(_RESULT.findall(statement.text))
                kept.append((str(number), statement))
        merged: list[tuple[str, _Statement]] = []
        for key, statement in reversed(kept):
            while merged and reads[merged[-1][0]] == 1:
                mark, before = f"\0{merged[-1][0]}\0", merged[-1][1]
                is_short = len(statement.text) + len(before.text) < _LONGEST_NESTING
                is_short |= statement.text in (f"return {mark}", f"return [{mark}]")
                if mark not in statement.text or before.depth != statement.depth or not is_short:
                    break
                statement.text = statement.text.replace(mark, f"({merged.pop()[1].text})")
            merged.append((key, statement))
        names = {key: f"t{n}" for n, key in enumerate((k for k, _ in merged if reads[k]), 1)}
        text = "\n".join(
            "    " * statement.depth + (f"{names[key]} = " if reads[key] else "") + statement.text
            for key, statement in merged
        )
        # Parsing drops the spare parentheses.
        return ast.unparse(ast.parse(_RESULT.sub(lambda m: names[m[1]], text))).splitlines()


class Proxy:
    __array_ufunc__ = None  # so that a numpy scalar on the left defers to the operators here

    def __init__(self, script: Script, text: str, value: Any) -> None:
        vars(self).update(_script=script, _text=text, _value=value)

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        return type(self._value)

    def __getattr__(self, name: str) -> Any:
        text = f"{self._text}.{name}"
        if self._value is UNKNOWN:
            return Proxy(self._script, text, UNKNOWN)
        return self._script.wrap(text, getattr(self._value, name))

    def __setattr__(self, name: str, value: Any) -> None:
        self._script.state(f"{self._text}.{name} = {self._script.source(value)}")
        if not self._script.dry:
            setattr(self._value, name, real(value))

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        name, callee, rest = self._text.rpartition(".")[2], self._text, args
        first = args[0] if args and type(args[0]) is Proxy else None
        if first is not None and self._is_method_of(first._value, name):
            callee, rest = f"{first._text}.{name}", args[1:]  # x.exp() for Tensor.exp(x)
        text = f"{callee}({self._script.arguments(rest, kwargs)})"
        return self._script.compute(text, lambda: self._value(*real(args), **real(kwargs)))

    def _is_method_of(self, value: Any, name: str) -> bool:
        return getattr(getattr(value, name, None), "__func__", None) is self._value

    def __getitem__(self, index: Any) -> Any:
        text = f"{self._text}[{self._index(index)}]"
        if isinstance(self._value, tuple | list | dict):
            return self._script.wrap(text, self._value[index])
        return self._script.compute(text, lambda: self._value[real(index)])

    def __setitem__(self, index: Any, value: Any) -> None:
        self._script.state(f"{self._text}[{self._index(index)}] = {self._script.source(value)}")
        if not self._script.dry:
            self._value[real(index)] = real(value)

    def _index(self, index: Any) -> str:
        def item(part: Any) -> str:
            if type(part) is not slice:
                return str(self._script.source(part))
            bounds = (part.start, part.stop, part.step)
            return ":".join("" if bound is None else item(bound) for bound in bounds)

        is_several = type(index) is tuple and index
        return "".join(f"{item(part)}," for part in index) if is_several else item(index)

    def _asked(self, question: Callable[[Any], Any]) -> Any:
        if self._value is UNKNOWN:
            raise Unwritable("the answer is unknown")
        self._script.ask(self._text)
        return question(self._value)

    def __iter__(self) -> Iterator[Any]:
        return (self[at] for at in range(len(self)))

    def __len__(self) -> int:
        return int(self._asked(len))

    def __bool__(self) -> bool:
        return bool(self._asked(bool))

    def __index__(self) -> int:
        return int(self._asked(int))

    def __str__(self) -> str:
        return str(self._asked(str))

    def __enter__(self) -> Any:
        self._script.state(f"with {self._text}:")
        self._script.depth += 1
        return None if self._script.dry else self._value.__enter__()

    def __exit__(self, *error: object) -> Any:
        self._script.depth -= 1
        return None if self._script.dry else self._value.__exit__(*error)


def _operator(name: str, form: str) -> None:

    is_reflected = form.startswith("{1}")
    function = getattr(operator, f"__{name[is_reflected:]}__")

    def method(*operands: Any) -> Any:
        script = operands[0]._script
        text = form.format(*(f"({script.source(operand)})" for operand in operands))
        ordered = operands[::-1] if is_reflected else operands
        return script.compute(text, lambda: function(*real(ordered)))

    setattr(Proxy, f"__{name}__", method)


for _name, _symbol in (_BINARY | _COMPARISONS).items():
    _operator(_name, f"{{0}} {_symbol} {{1}}")
for _name, _symbol in _BINARY.items():
    _operator(f"r{_name}", f"{{1}} {_symbol} {{0}}")
for _name in _BINARY:
    _operator(f"i{_name}", f"operator.i{_name}({{0}}, {{1}})")  # `y += v`, as an expression
for _name, _form in {"neg": "-{0}", "invert": "~{0}", "abs": "abs{0}"}.items():
    _operator(_name, _form)


def real(value: Any) -> Any:
    if type(value) in (tuple, list):
        return type(value)(map(real, value))
    if type(value) is dict:
        return {key: real(item) for key, item in value.items()}
    return value._value if type(value) is Proxy else value


def _text_of(value: Any) -> str | None:
    return str(value._text) if type(value) is Proxy else None


def _is_plain(value: Any) -> bool:
    """Numbers, text and shapes need no stand-in."""
    kind = type(value)
    return kind in _PLAIN or (kind in (tuple, list) and all(type(n) is int for n in value))

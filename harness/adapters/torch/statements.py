"""Makes one graph of a statement's calls, under `torch.compile`.

Dynamo cannot follow the interpreter that makes the calls. So the statement first runs eagerly, on
copies, while its calls are noted. A loop that only repeats those calls is then compiled.
"""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any, TypeAlias

import torch

from harness.adapters.base import Function

# An op, its arguments and its keywords. `[n]` stands for the nth tensor that was given or made.
_Call: TypeAlias = tuple[Function, tuple[Any, ...], dict[str, Any]]


class Notes:
    def __init__(self) -> None:
        self.calls: list[_Call] = []
        self.given: list[torch.Tensor] = []
        self._known: list[torch.Tensor] = []  # copies of the given, and then each result

    def copied(self, value: Any) -> Any:
        if isinstance(value, tuple | list):
            return tuple(map(self.copied, value))
        if not isinstance(value, torch.Tensor):
            return value
        self.given.append(value)
        self._known.append(value.detach().clone())
        return self._known[-1]

    def call(self, op: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        marked = {name: self._marked(value) for name, value in kwargs.items()}
        self.calls.append((op, self._marked(args), marked))
        result = op(*args, **kwargs)
        self._known += result if isinstance(result, tuple | list) else [result]
        return result

    def _marked(self, value: Any) -> Any:
        if isinstance(value, tuple | list):
            return tuple(map(self._marked, value))
        places = [at for at, tensor in enumerate(self._known) if tensor is value]
        return places[-1:] or value


open_notes: ContextVar[Notes | None] = ContextVar("notes", default=None)


def through(compiled_repeat: Function, statement: Function, *values: Any) -> Any:
    """`statement(*values)`, whose last call must give its result."""
    notes = Notes()
    token = open_notes.set(notes)
    try:
        statement(*notes.copied(values))
    finally:
        open_notes.reset(token)
    return compiled_repeat(notes.calls, notes.given)


def repeat(calls: Sequence[_Call], given: Sequence[torch.Tensor]) -> Any:
    known = list(given)
    for op, args, kwargs in calls:
        keywords = {name: _filled(value, known) for name, value in kwargs.items()}
        result = op(*_filled(args, known), **keywords)
        known += list(result) if isinstance(result, (tuple, list)) else [result]
    return known[-1]


def _filled(value: Any, known: Sequence[torch.Tensor]) -> Any:
    if isinstance(value, tuple):
        return tuple([_filled(item, known) for item in value])
    return known[value[0]] if isinstance(value, list) else value

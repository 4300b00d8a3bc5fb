"""Calls an adapter's ops, or says why it cannot. Needs only numpy."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from harness.adapters.base import Adapter, Function, Unsupported
from harness.adapters.lookup import FoundOp, look_up
from harness.core.errors import HarnessError
from harness.core.sample import Leaf

_Form: TypeAlias = tuple[Any, ...]  # of a call: the op, its count of arguments, and its keywords


_VIEW_KEYWORDS = {"permute": "dims", "flip": "dims", "expand": "size"}


class Ops:
    """An adapter's ops, each looked up and checked against a form of call only once."""

    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.called: set[str] = set()  # since it was last cleared
        self._found: dict[str, FoundOp] = {}
        self._scaffolds: dict[str, Function | None] = {}
        self._fitting: dict[_Form, Function] = {}
        self._refusals: dict[_Form, str] = {}
        self._by_keyword: dict[str, bool] = {}  # whether a view's argument is passed so

    def look_up(self, op: str) -> FoundOp:
        if op not in self._found:
            self._found[op] = look_up(self.adapter, op)
        return self._found[op]

    def find(self, op: str) -> Function | None:
        return self.look_up(op).function

    def call(self, op: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        form = (op, len(args), *kwargs)
        if (function := self._fitting.get(form)) is None:
            function = self._fit(form, args, kwargs)
        self.called.add(op)
        return function(*args, **kwargs)

    def _fit(self, form: _Form, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Function:
        op = form[0]
        if (function := self.find(op)) is None:
            raise Unsupported(f"no op {op}")
        if refusal := self._refusals.get(form) or _refusal(op, function, args, kwargs):
            self._refusals[form] = refusal
            raise Unsupported(refusal)
        self._fitting[form] = function
        return function

    def scaffold(self, op: str) -> Function:
        """An op that sets up the test of another: it lays out an operand, or uses a result."""
        if op not in self._scaffolds:
            self._scaffolds[op] = self.adapter._scaffold_op(op)
        if (function := self._scaffolds[op]) is None:
            raise Unsupported(f"no op {op} to set up this case with")
        return function

    def viewed(self, tensor: Any, leaf: Leaf) -> Any:
        if leaf.view is None:
            return tensor
        op, argument, inner = leaf.view
        tensor = self.viewed(tensor, leaf._replace(view=inner)) if inner else tensor
        function = self.scaffold(op)
        named = {_VIEW_KEYWORDS[op]: argument} if op in _VIEW_KEYWORDS else {}
        try:
            if op not in self._by_keyword:
                self._by_keyword[op] = bool(named) and not _refusal(op, function, [tensor], named)
            if self._by_keyword[op]:
                return function(tensor, **named)
            return function(tensor, argument)
        except (HarnessError, Unsupported):
            raise
        except Exception as error:
            # The op under test was never reached. The view's own cases report the fault.
            cause = f"{type(error).__name__}: {error}"
            raise Unsupported(f"{op} cannot lay out the operand ({cause:.200})") from error


def _refusal(
    op: str, function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> str | None:
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None  # built-in functions often show no signature
    try:
        signature.bind(*args, **kwargs)
    except TypeError as error:
        return f"the signature of {op} does not fit the call: {error}"
    return None

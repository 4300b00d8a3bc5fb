"""Calls an adapter's ops, or says why it cannot. Needs only numpy."""

from collections.abc import Mapping, Sequence
from typing import Any

from harness.adapters.base import Adapter, Function, Unsupported
from harness.adapters.keywords import guarded
from harness.adapters.lookup import FoundOp, look_up, scaffold_op
from harness.core.errors import HarnessError
from harness.core.sample import Leaf


class Ops:
    """An adapter's ops, each looked up only once."""

    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.called: set[str] = set()  # since it was last cleared
        self._found: dict[str, FoundOp] = {}
        self._guarded: dict[str, Function] = {}
        self._scaffolds: dict[str, Function | None] = {}

    def look_up(self, op: str) -> FoundOp:
        if op not in self._found:
            self._found[op] = look_up(self.adapter, op)
        return self._found[op]

    def find(self, op: str) -> Function | None:
        return self.look_up(op).function

    def call(self, op: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        if (function := self._guarded.get(op)) is None:
            if (found := self.find(op)) is None:
                raise Unsupported(f"no op {op}")
            function = self._guarded[op] = guarded(found, f"the signature of {op}")
        self.called.add(op)
        return function(*args, **kwargs)

    def scaffold(self, op: str) -> Function:
        """An op that sets up the test of another: it lays out an operand, or uses a result."""
        if op not in self._scaffolds:
            self._scaffolds[op] = scaffold_op(self.adapter, op)
        if (function := self._scaffolds[op]) is None:
            raise Unsupported(f"no op {op} to set up this case with")
        return function

    def viewed(self, tensor: Any, leaf: Leaf) -> Any:
        if leaf.view is None:
            return tensor
        op, argument, inner = leaf.view
        tensor = self.viewed(tensor, leaf._replace(view=inner)) if inner else tensor
        function = self.scaffold(op)
        try:
            return function(tensor, argument)
        except (HarnessError, Unsupported):
            raise
        except Exception as error:
            # The op under test was never reached. The view's own cases report the fault.
            cause = f"{type(error).__name__}: {error}"
            raise Unsupported(f"{op} cannot lay out the operand ({cause:.200})") from error

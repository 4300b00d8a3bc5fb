"""Finds an op for a spec, and tells whose code it is. Needs only numpy."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from harness.adapters.base import Adapter, Function
from harness.adapters.tensor_ops import is_tensor_op

# "own": the adapter's or its framework's, and so worth checking.
# "stock": torch's unchanged op, which a user's torch adapter only inherits.
# "barred": a function of that name exists, but is not known to be a tensor operation.
Provider: TypeAlias = Literal["own", "stock", "barred", "none"]


class FoundOp(NamedTuple):
    provider: Provider
    function: Function | None = None


def look_up(adapter: Adapter, name: str) -> FoundOp:
    """Every name that comes from a spec passes through here before it is called."""
    function = adapter.find_op(name)
    if function is None:
        return FoundOp("none")
    if name in user_entries(adapter):
        return FoundOp("own", function)
    if not (is_tensor_op(name) or adapter._lists(name)):
        return FoundOp("barred")
    stock = adapter._stock
    return FoundOp("stock" if stock and stock.find_op(name) == function else "own", function)


def user_entries(adapter: Adapter) -> list[str]:
    """The names in `ops`, its parents' included, less those that a built-in adapter put there."""
    built_in: dict[str, Function | None] = {}
    entries: dict[str, Function | None] = {}
    for owner in reversed(type(adapter).__mro__):
        if isinstance(table := vars(owner).get("ops"), Mapping):
            entries.update(table)
            if owner.__module__.startswith("harness."):
                built_in.update(table)
    entries.update(adapter.ops)
    return [name for name in entries if name not in built_in or built_in[name] is not entries[name]]

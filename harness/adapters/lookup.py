"""Finds an op for a spec, and tells whose code it is. Needs only numpy."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, TypeAlias

from harness.adapters.base import Adapter, Function
from harness.adapters.entries import declared_by
from harness.adapters.in_place import STATEMENTS, is_update, op_behind
from harness.adapters.keywords import guarded, misfit, new_names, signature_of
from harness.adapters.tensor_ops import is_tensor_op

# "own": the adapter's or its framework's, and so worth checking.
# "stock": torch's unchanged op, which a user's torch adapter only inherits.
# "barred": a function of that name exists, but is not known to be a tensor operation.
Provider: TypeAlias = Literal["own", "stock", "barred", "none"]

_VIEW_KEYWORDS = {"permute": "dims", "flip": "dims", "expand": "size"}


class FoundOp(NamedTuple):
    provider: Provider
    function: Function | None = None


def look_up(adapter: Adapter, name: str) -> FoundOp:
    """Every name that comes from a spec passes through here before it is called."""
    function = adapter.find_op(name)
    if function is None:
        return FoundOp("none")
    if name in user_entries(adapter):
        return FoundOp("own", renamed(adapter, name, function))
    if (op := op_behind(name)) and not _offers_in_place(adapter, op, name):
        return FoundOp("none")
    if not (is_tensor_op(name) or name in STATEMENTS or adapter._lists(name)):
        return FoundOp("barred")
    stock = adapter._stock
    if stock and stock.find_op(name) == function:
        return FoundOp("stock", function)
    return FoundOp("own", renamed(adapter, name, function))


def _offers_in_place(adapter: Adapter, op: str, name: str) -> bool:
    """An inherited in-place form says nothing of the op that a user has put in its place."""
    parent = _built_in_parent(adapter)
    if parent is not Adapter:
        added = [space for space in adapter.namespaces if space not in parent.namespaces]
        if op in user_entries(adapter) or any(hasattr(space, op) for space in added):
            return any(hasattr(space, name) for space in added)
    return adapter.updates_in_place or adapter._lists(name)


def writes_through_views(adapter: Adapter, called: Collection[str]) -> bool:
    """A user's entry may return a copy where the built-in parent's op returns a view."""
    owners = (adapter, *type(adapter).__mro__)
    declarer = next(owner for owner in owners if "views_write_through" in vars(owner))
    is_inherited = isinstance(declarer, type) and declarer.__module__.startswith("harness.")
    replaced = (op for op in user_entries(adapter) if op in called and not is_update(op))
    return adapter.views_write_through and not (is_inherited and any(replaced))


def renamed(adapter: Adapter, name: str, function: Function) -> Function:
    """The adapter's op of this name, as a function that takes torch's keywords."""
    if not adapter.renames:
        return function
    renames = _renames_for(adapter, name, is_entry=name in user_entries(adapter))
    if renames and (declared := declared_by(function)):
        return declared.renamed(renames)
    names = new_names(function, renames)
    return guarded(function, f"the signature of {name}", names) if names else function


def renamed_op(adapter: Adapter, name: str) -> Function | None:
    function = adapter.find_op(name)
    return None if function is None else renamed(adapter, name, function)


def scaffold_op(adapter: Adapter, name: str) -> Function | None:
    """An op that sets up the test of another, as a function of a tensor and one more argument."""
    function, keyword = adapter._scaffold_op(name), _VIEW_KEYWORDS.get(name)
    if function is None or keyword is None:
        return function
    # A built-in adapter lays out with its own op, even if the user has an entry of that name.
    renames = _renames_for(adapter, name, is_entry=False)
    if renames and (declared := declared_by(function)):
        return _passing(declared.renamed(renames), keyword)
    return _passing(function, new_names(function, renames).get(keyword, keyword))


def _passing(function: Function, keyword: str) -> Function:
    """The second argument goes by this keyword, or by position if the signature lacks that."""
    if misfit(signature_of(function), [None], {keyword: None}):
        return function
    return lambda tensor, argument: function(tensor, **{keyword: argument})


def _renames_for(adapter: Adapter, name: str, is_entry: bool) -> Mapping[str, str]:
    """The ops that a subclass inherits from a built-in adapter take torch's keywords already."""
    parent = _built_in_parent(adapter)
    if not adapter.renames or parent is Adapter or is_entry:
        return adapter.renames
    added = [namespace for namespace in adapter.namespaces if namespace not in parent.namespaces]
    return adapter.renames if any(hasattr(namespace, name) for namespace in added) else {}


def _built_in_parent(adapter: Adapter) -> type[Adapter]:
    return next(kind for kind in type(adapter).__mro__ if kind.__module__.startswith("harness."))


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

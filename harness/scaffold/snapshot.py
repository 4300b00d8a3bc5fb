"""Undoes what a wrong guess leaves on an engine's global tape, where it would spoil the next."""

from typing import Any

from harness.adapters.loading import is_class
from harness.scaffold.members import Engine
from harness.scaffold.reflection import attributes_of, module_of, try_call


class Snapshot:
    def __init__(self, engine: Engine) -> None:
        own = {module.__name__ for module in engine.modules}
        values = [value for module in engine.modules for value in vars(module).values()]
        classes = [value for value in values if is_class(value) and module_of(value) in own]
        instances = [value for value in values if module_of(type(value)) in own]
        self._saved: list[tuple[Any, dict[str, list[Any]], dict[str, int]]] = []
        owners = {id(owner): owner for owner in (*engine.modules, *classes, *instances)}
        for owner in owners.values():
            state = vars(owner) if is_class(owner) else attributes_of(owner)
            state = {name: value for name, value in state.items() if not name.startswith("__")}
            lists = {name: list(value) for name, value in state.items() if type(value) is list}
            counts = {name: value for name, value in state.items() if type(value) is int}
            if lists:
                self._saved.append((owner, lists, counts))

    def restore(self) -> None:
        for owner, lists, counts in self._saved:
            for name, items in lists.items():
                now = getattr(owner, name, None)
                if type(now) is list and len(now) != len(items):
                    now[:] = items
                    for count, value in counts.items():  # such as the tape's length
                        try_call(setattr, owner, count, value)

"""An engine's public functions and classes, and how the written adapter refers to them."""

import builtins
import contextlib
import functools
import os
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from harness.adapters.base import Adapter, Unsupported
from harness.adapters.entries import only
from harness.adapters.loading import is_class
from harness.scaffold.guard import Guard
from harness.scaffold.importing import imported, is_name
from harness.scaffold.modules import Modules, Standing, exports
from harness.scaffold.reflection import module_of
from harness.scaffold.vocabulary import OP_MODULES

# Names that the written file uses for something else.
_IN_USE = """
    Path Subject sys array tensor fn inputs outputs cotangents root seed terms scope x y c g a b at
    ops name version dtypes result gradients loss SCOPE new_scope per_axis has_length_one as_arrays
    steps make state params optimiser model are_booleans tensors factor scales grad t
"""


class Member(NamedTuple):
    name: str
    value: Any
    module: ModuleType
    standing: Standing = Standing.PUBLIC


class Engine:
    def __init__(
        self, target: str, op_names: Collection[str], taken: Collection[str], guard: Guard
    ) -> None:
        source, colon, self.class_name = target.rpartition(":")
        if not colon or not self.class_name.isidentifier():
            source, self.class_name = target, ""
        self.module, self.folder = imported(source)
        self.name = self.module.__name__.partition(".")[0]
        self.op_names, self.guard = op_names, guard
        found = Modules(self.module, self.folder, op_names, guard)
        self._places, self.skipped, self.is_large = found.places, found.skipped, found.is_large
        self.modules = [place.module for place in found.places]
        self._paths = {id(place.module): place.path for place in reversed(found.places)}
        self.names: dict[str, Any] = {"np": np, "Adapter": Adapter, "only": only, "Any": Any}
        self.names |= {"Unsupported": Unsupported, "functools": functools, "contextlib": contextlib}
        self.names["SimpleNamespace"] = SimpleNamespace
        self.imports: dict[str, tuple[str, str]] = {}  # by alias: the module, and a name in it
        self._taken = {*dir(builtins), *_IN_USE.split(), *taken}
        # A class under its own name comes before the same class under another.
        self.members = sorted(self._members(), key=_is_renamed_class)
        self.classes = [member for member in self.members if is_class(member.value)]

    def evaluate(self, text: str, /, **local: Any) -> Any:
        return eval(text, self.names | local)

    def attempt(self, text: str, /, **local: Any) -> Any:
        """As `evaluate`, for a guess that may raise, hang or end the process."""
        return self.guard.call((text,), functools.partial(self.evaluate, text, **local))

    def refer(self, member: Member, by_itself: bool = False) -> str:
        """An expression for the member. The import that it needs is noted."""
        if not self._is_importable(member.module):
            return f"{self.refer_to_module(member.module)}.{member.name}"
        parent, _, last = member.module.__name__.rpartition(".")
        # A package often hides a submodule behind a function of the same name.
        hidden = parent and getattr(sys.modules[parent], last, None) is not member.module
        if by_itself or hidden:
            return self._alias(member.module.__name__, member.name, member.value)
        return f"{self.refer_to_module(member.module)}.{member.name}"

    def refer_to_module(self, module: ModuleType) -> str:
        if not self._is_importable(module):
            inner = self.path_of(module).removeprefix(self.name)
            return self.refer_to_module(sys.modules[self.name]) + inner
        parent, _, last = module.__name__.rpartition(".")
        return self._alias(parent, last, module)

    def path_of(self, module: ModuleType) -> str:
        return self._paths[id(module)]

    def _is_importable(self, module: ModuleType) -> bool:
        """Or else its public path is a chain of attributes, as `tensorflow.math` is."""
        return self.path_of(module) == module.__name__

    @property
    def files(self) -> list[Path]:
        files = (vars(module).get("__file__") for module in self.modules)
        return [Path(file).resolve() for file in files if file and os.path.isfile(file)]

    def mentions(self, word: str) -> bool:
        return any(word.encode() in file.read_bytes() for file in self.files)

    def _alias(self, origin: str, name: str, value: Any) -> str:
        for alias, earlier in self.imports.items():
            if earlier == (origin, name):
                return alias
        alias = name
        if alias in self._taken or alias in self.names:
            alias = f"{origin.rpartition('.')[2] or 'engine'}_{name}"
        while alias in self._taken or alias in self.names:
            alias += "_"
        self.names[alias], self.imports[alias] = value, (origin, name)
        return alias

    def _members(self) -> Iterator[Member]:
        seen = set()
        # What a module holds but leaves out of its `__all__` may be exported by another.
        for must_be_exported in (True, False):
            for module, path, standing in self._places:
                is_front = module is self.module or hasattr(module, "__path__")
                is_front = is_front or path.rpartition(".")[2] in OP_MODULES
                for name, value in list(vars(module).items()):
                    if name[:1] == "_" or not callable(value) or (name, id(value)) in seen:
                        continue
                    is_exported = exports(module, name)
                    is_listed = is_exported and bool(vars(module).get("__all__"))
                    # Any other module holds it only because it imports it for its own use.
                    is_own = is_front or is_listed or self._home(name, value) in (None, module)
                    is_due = is_own and (is_exported or not must_be_exported)
                    # The shortest path is the public one, even where `__all__` forgets the name.
                    is_due = is_due or module is self.module
                    if is_due and is_name(name) and not self._is_foreign(name, value):
                        seen.add((name, id(value)))
                        is_aside = self.is_large and not is_exported and module is not self.module
                        yield Member(name, value, module, max(standing, Standing(is_aside)))

    def _home(self, name: str, value: Any) -> ModuleType | None:
        """The module that defines it, if certain: a wrapper may claim that of what it wraps."""
        home = sys.modules.get(module_of(value))
        return home if getattr(home, "__dict__", {}).get(name) is value else None

    def _is_foreign(self, name: str, value: Any) -> bool:
        if isinstance(value, np.ufunc) or vars(np).get(name) is value:
            return True
        home = self._home(name, value)
        own = {module.__name__.partition(".")[0] for module in self.modules}
        return home is not None and home.__name__.partition(".")[0] not in own


def _is_renamed_class(member: Member) -> bool:
    return is_class(member.value) and member.name != member.value.__name__

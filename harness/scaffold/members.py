"""An engine's public functions and classes, and how the written adapter refers to them."""

import builtins
import contextlib
import functools
import importlib
import os
import re
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from harness.adapters.base import Adapter, Unsupported
from harness.adapters.entries import only
from harness.adapters.loading import is_class
from harness.scaffold.importing import imported, is_name, worth_importing
from harness.scaffold.reflection import try_call
from harness.scaffold.vocabulary import OP_MODULES

# Names that the written file uses for something else.
_IN_USE = """
    Path Subject sys array tensor fn inputs outputs cotangents root seed terms scope x y c g a b at
    ops name version dtypes result gradients loss SCOPE new_scope per_axis has_length_one as_arrays
"""


class Member(NamedTuple):
    name: str
    value: Any
    module: ModuleType


class Engine:
    def __init__(self, target: str, op_names: Collection[str], taken: Collection[str]) -> None:
        source, colon, self.class_name = target.rpartition(":")
        if not colon or not self.class_name.isidentifier():
            source, self.class_name = target, ""
        self.module, self.folder = imported(source)
        self.name = self.module.__name__.partition(".")[0]
        self.skipped: list[str] = []
        self.modules = self._modules(op_names)
        self.names: dict[str, Any] = {"np": np, "Adapter": Adapter, "only": only, "Any": Any}
        self.names |= {"Unsupported": Unsupported, "functools": functools, "contextlib": contextlib}
        self.imports: dict[str, tuple[str, str]] = {}  # by alias: the module, and a name in it
        self._taken = {*dir(builtins), *_IN_USE.split(), *taken}
        # A class under its own name comes before the same class under another.
        self.members = sorted(self._members(), key=_is_renamed_class)
        self.classes = [member for member in self.members if is_class(member.value)]

    def evaluate(self, text: str, /, **local: Any) -> Any:
        return eval(text, self.names | local)

    def refer(self, member: Member, by_itself: bool = False) -> str:
        """An expression for the member. The import that it needs is noted."""
        parent, _, last = member.module.__name__.rpartition(".")
        # A package often hides a submodule behind a function of the same name.
        hidden = parent and getattr(sys.modules[parent], last, None) is not member.module
        if by_itself or hidden:
            return self._alias(member.module.__name__, member.name, member.value)
        return f"{self.refer_to_module(member.module)}.{member.name}"

    def refer_to_module(self, module: ModuleType) -> str:
        parent, _, last = module.__name__.rpartition(".")
        return self._alias(parent, last, module)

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

    def _modules(self, op_names: Collection[str]) -> list[ModuleType]:
        """The target first, then the rest of its package, the likeliest to hold ops first."""
        top = sys.modules[self.name]
        names = sorted({*self._neighbours(), *worth_importing(top, op_names)})
        for name in names:  # in a cycle of imports, one may load only after another
            try_call(importlib.import_module, name)
        for name in names:
            try:
                importlib.import_module(name)
            except (Exception, SystemExit) as error:
                self.skipped.append(f"{name} ({type(error).__name__}: {error!s:.80})")
        names += [name for name in sys.modules if name.startswith(f"{self.name}.")]
        usable = [
            name
            for name in {*names, self.name} - {self.module.__name__}
            if isinstance(sys.modules.get(name), ModuleType) and all(map(is_name, name.split(".")))
        ]

        def order(name: str) -> tuple[Any, ...]:
            outside, last = not name.startswith(self.module.__name__), name.rpartition(".")[2]
            rank = OP_MODULES.index(last) if last in OP_MODULES else len(OP_MODULES)
            return "._" in name, outside, name.count("."), rank, name

        return [self.module, *(sys.modules[name] for name in sorted(usable, key=order))]

    def _neighbours(self) -> Iterator[str]:
        """An engine that is no package may keep its ops in a file that imports it."""
        if self.folder is None or hasattr(sys.modules[self.name], "__path__"):
            return
        importing = re.compile(rf"^(from|import) {self.name}\b".encode(), re.MULTILINE)
        for name in OP_MODULES:
            path = self.folder / f"{name}.py"
            if path.is_file() and importing.search(path.read_bytes()):
                yield name

    def _members(self) -> Iterator[Member]:
        seen = set()
        for module in self.modules:
            is_front = module is self.module or hasattr(module, "__path__")
            is_front = is_front or module.__name__.rpartition(".")[2] in OP_MODULES
            for name, value in list(vars(module).items()):
                public = is_name(name) and not name.startswith("_") and callable(value)
                # Any other module holds it only because it imports it for its own use.
                public = public and (is_front or self._home(name, value) in (None, module))
                if public and (name, id(value)) not in seen and not self._is_foreign(name, value):
                    seen.add((name, id(value)))
                    yield Member(name, value, module)

    def _home(self, name: str, value: Any) -> ModuleType | None:
        """The module that defines it, if certain: a wrapper may claim that of what it wraps."""
        home = sys.modules.get(str(try_call(getattr, value, "__module__", "")))
        return home if getattr(home, "__dict__", {}).get(name) is value else None

    def _is_foreign(self, name: str, value: Any) -> bool:
        if isinstance(value, np.ufunc) or vars(np).get(name) is value:
            return True
        home = self._home(name, value)
        own = {module.__name__.partition(".")[0] for module in self.modules}
        return home is not None and home.__name__.partition(".")[0] not in own


def _is_renamed_class(member: Member) -> bool:
    return is_class(member.value) and member.name != member.value.__name__

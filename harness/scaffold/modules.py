"""Which of an engine's modules `init` looks in, under which path, and how public each is."""

import importlib
import pkgutil
import re
import sys
from collections.abc import Collection, Iterator
from enum import IntEnum
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from harness.scaffold import vocabulary as words
from harness.scaffold.guard import Guard
from harness.scaffold.importing import is_name, worth_importing
from harness.scaffold.reflection import failed, try_call

# A package that shows this many of torch's ops by itself has a public surface. Its other modules
# are its implementation, or serve other purposes, and there may be thousands.
_OPS_OF_A_SURFACE = 80
_DEEPEST = 3
_USUAL_MODULES = (*words.OP_MODULES, *words.OPTIMISER_MODULES)


class Standing(IntEnum):
    """How far a name in a module can be trusted to be the op that users call."""

    PUBLIC = 0
    ASIDE = 1  # public, but where one would not look for an op
    DISCOURAGED = 2  # private, legacy or experimental
    UNRELATED = 3  # holds no ops, whatever their names


class Place(NamedTuple):
    module: ModuleType
    path: str  # as users write it, which need not be the module's own name
    standing: Standing


class Modules:
    """`places` has the target first, and then the likeliest to hold ops."""

    def __init__(
        self, target: ModuleType, folder: Path | None, op_names: Collection[str], guard: Guard
    ) -> None:
        self._target, self._top = target, sys.modules[target.__name__.partition(".")[0]]
        self.skipped: list[str] = []  # those that do not import, each with the reason
        paths = self._surface()
        shown = {words.plain(name) for module in paths.values() for name in vars(module)}
        self.is_large = len(shown & {*op_names}) >= _OPS_OF_A_SURFACE
        if self.is_large:
            tried: set[str] = set()
            while names := sorted({*self._unimported(paths)} - tried):
                tried.update(names)
                self._import(names, guard)
                paths = self._surface()
        else:
            names = sorted({*self._neighbours(folder), *worth_importing(self._top, op_names)})
            self._import(names, guard)
            names += [name for name in sys.modules if name.startswith(f"{self._top.__name__}.")]
            paths = {
                name: sys.modules[name]
                for name in (*names, self._top.__name__, target.__name__)
                if isinstance(sys.modules.get(name), ModuleType)
                and sys.modules[name].__name__ == name
                and all(map(is_name, name.split(".")))
            }
        places = (Place(module, path, self._standing(path)) for path, module in paths.items())
        self.places = sorted(places, key=self._order)

    def _surface(self) -> dict[str, ModuleType]:
        """The modules that public attributes lead to, each under its shortest path."""
        pending = [(module.__name__, module) for module in {self._target: 0, self._top: 0}]
        found, inside = dict(pending), f"{self._top.__name__}."
        for path, module in pending:  # it grows meanwhile, so the walk is breadth first
            for name, inner in list(vars(module).items()) if path.count(".") < _DEEPEST else ():
                if not issubclass(type(inner), ModuleType) or not is_name(name):
                    continue
                # Not by getattr, which would load a lazy module.
                own_name = str(vars(inner).get("__name__"))
                is_own = own_name.startswith(inside) and own_name.endswith(f".{name}")
                is_shown = name == "experimental" or not words.DISCOURAGED_MODULES.fullmatch(name)
                is_shown = is_shown and not words.OTHER_DOMAINS.fullmatch(name)
                is_shown = is_shown and not words.SKIPPED_MODULES.fullmatch(name)
                # `import top.a` in top.b makes top.b.a an attribute too, but no path for users.
                is_child = own_name.startswith(f"{module.__name__}.") or own_name.endswith(
                    f"{path}.{name}".removeprefix(self._top.__name__)
                )
                is_child = is_child or module is self._target
                if is_own and is_shown and is_child and inner not in found.values():
                    found[f"{path}.{name}"] = inner
                    pending.append((f"{path}.{name}", inner))
        return found

    def _unimported(self, paths: dict[str, ModuleType]) -> Iterator[str]:
        """The usual places for ops that a package leaves for its users to import."""
        for path, module in paths.items():
            if self._standing(path) is Standing.PUBLIC and module.__name__ == path:
                for _, name, _ in pkgutil.iter_modules(vars(module).get("__path__", [])):
                    if name in _USUAL_MODULES and name not in vars(module):
                        yield f"{path}.{name}"

    def _neighbours(self, folder: Path | None) -> Iterator[str]:
        """An engine that is no package may keep its ops in a file that imports it."""
        if folder is None or hasattr(self._top, "__path__"):
            return
        importing = re.compile(rf"^(from|import) {self._top.__name__}\b".encode(), re.MULTILINE)
        for name in _USUAL_MODULES:
            path = folder / f"{name}.py"
            if path.is_file() and importing.search(path.read_bytes()):
                yield name

    def _import(self, names: list[str], guard: Guard) -> None:
        for is_last_try in (False, True):  # in a cycle of imports, one may load only after another
            for name in names:
                module = guard.call((f"importing {name}",), importlib.import_module, name)
                if is_last_try and failed(module):
                    self.skipped.append(f"{name} (it {module})")

    def _standing(self, path: str) -> Standing:
        """The user has named the target, so only what a path adds to it counts."""
        target = self._target.__name__.split(".")
        parts = [part for at, part in enumerate(path.split(".")) if [part] != target[at : at + 1]]
        if any(map(words.SKIPPED_MODULES.fullmatch, parts)):
            return Standing.UNRELATED
        if any(map(words.DISCOURAGED_MODULES.fullmatch, parts)):
            return Standing.DISCOURAGED
        is_usual = {*parts} <= {*_USUAL_MODULES}
        is_aside = any(map(words.OTHER_DOMAINS.fullmatch, parts)) or (
            self.is_large and not is_usual
        )
        return Standing.ASIDE if is_aside else Standing.PUBLIC

    def _order(self, place: Place) -> tuple[bool, int, bool, int, int, str]:
        module, path, standing = place
        last, usual = path.rpartition(".")[2], words.OP_MODULES
        rank = usual.index(last) if last in usual else len(usual)
        outside = not path.startswith(self._target.__name__)
        return module is not self._target, standing, outside, path.count("."), rank, path


def exports(module: ModuleType, name: str) -> bool:
    """Whether the name is in the module's `__all__`, if it has one."""
    listed = try_call(list, vars(module).get("__all__", ()))
    return failed(listed) or not listed or name in listed

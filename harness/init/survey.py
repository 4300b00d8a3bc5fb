"""Imports an engine, and names its members as the written adapter will."""

import ast
import builtins
import contextlib
import functools
import importlib
import keyword
import os
import pkgutil
import re
import sys
import traceback
from collections.abc import Collection, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from harness.adapters.base import Adapter, Unsupported
from harness.adapters.entries import only
from harness.errors import HarnessError
from harness.init.trying import tried
from harness.init.vocabulary import OP_MODULES, SKIPPED_MODULES, plain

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
        self.module, self.folder = _imported(source)
        self.name = self.module.__name__.partition(".")[0]
        self.skipped: list[str] = []
        self.modules = self._modules(op_names)
        self.names: dict[str, Any] = {"np": np, "Adapter": Adapter, "only": only, "Any": Any}
        self.names |= {"Unsupported": Unsupported, "functools": functools, "contextlib": contextlib}
        self.imports: dict[str, tuple[str, str]] = {}  # by alias: the module, and a name in it
        self._taken = {*dir(builtins), *_IN_USE.split(), *taken}
        # A class under its own name comes before the same class under another.
        self.members = sorted(self._members(), key=_is_renamed_class)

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
        for alias, imported in self.imports.items():
            if imported == (origin, name):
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
        names = sorted({*self._neighbours(), *_worth_importing(top, op_names)})
        for name in names:  # in a cycle of imports, one may load only after another
            tried(importlib.import_module, name)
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
        """Where it is defined. A wrapper may claim the module of what it wraps."""
        home = sys.modules.get(str(tried(getattr, value, "__module__", "")))
        return home if getattr(home, "__dict__", {}).get(name) is value else None

    def _is_foreign(self, name: str, value: Any) -> bool:
        if isinstance(value, np.ufunc) or vars(np).get(name) is value:
            return True
        home = self._home(name, value)
        own = {module.__name__.partition(".")[0] for module in self.modules}
        return home is not None and home.__name__.partition(".")[0] not in own


def _is_renamed_class(member: Member) -> bool:
    return isinstance(member.value, type) and member.name != member.value.__name__


def is_name(text: str) -> bool:
    return text.isidentifier() and not keyword.iskeyword(text)


def _imported(source: str) -> tuple[ModuleType, Path | None]:
    """The module, and the folder to import it from unless it is installed."""
    if source.endswith(".py") or os.sep in source or source in (".", ".."):
        places = _places(source)
    elif all(map(is_name, source.split("."))):
        places = [(Path.cwd(), source)]
    else:
        places = _places(source)
    problems = []
    for folder, name in places:
        sys.path.insert(0, str(folder))
        importlib.invalidate_caches()
        try:
            module = importlib.import_module(name)
        except (Exception, SystemExit) as error:
            sys.path.remove(str(folder))
            problems.append(_import_problem(source, name, error))
            continue
        home = _folder_of(module)
        if name != source and home != folder:
            raise HarnessError(f'{source}: another module is already named "{name}". Rename it.')
        unusual = {
            folder,
            *map(Path.resolve, map(Path, os.getenv("PYTHONPATH", "").split(os.pathsep))),
        }
        return module, home if home in unusual else None
    raise HarnessError(problems[0])


def _folder_of(module: ModuleType) -> Path | None:
    top = sys.modules[module.__name__.partition(".")[0]]
    place = next(iter(getattr(top, "__path__", ())), None) or getattr(top, "__file__", None)
    return Path(place).parent.resolve() if place else None


def _places(source: str) -> list[tuple[Path, str]]:
    """Each folder from which the path may be meant to be imported, with its name from there."""
    path = Path(source).resolve()
    if not path.exists():
        raise HarnessError(f"{source}: no such file or folder. Name a module, a file or a package.")
    path = path.parent if path.name == "__init__.py" else path
    path = path.with_suffix("") if path.is_file() else path
    top = path.parent
    while (top / "__init__.py").is_file():
        top = top.parent
    places = [(folder, path.relative_to(folder).parts) for folder in (top, path.parent, top.parent)]
    named = [(folder, ".".join(parts)) for folder, parts in places if all(map(is_name, parts))]
    if not named:
        raise HarnessError(f'{source}: Python cannot import the name "{path.name}". Rename it.')
    return list(dict.fromkeys(named))


def _import_problem(source: str, name: str, error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name:
        remedy = "name an interpreter that has it with --python."
        if f"{name}.".startswith(f"{error.name}."):
            return f'no module named "{source}". Correct the name, give its path, or {remedy}'
        return f"{source}: it needs the module {error.name}. Install that, or {remedy}"
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = "" if isinstance(error, SyntaxError) else f" ({frame.filename}:{frame.lineno})"
    return (
        f"{source}: importing it raises {type(error).__name__}: {error!s:.300}{where}. "
        "Correct that, or name another interpreter with --python."
    )


def _worth_importing(package: ModuleType, op_names: Collection[str]) -> Iterator[str]:
    """The submodules that, by their source, define an op or a backward."""
    pending = [(package.__name__, list(getattr(package, "__path__", ())))]
    while pending:
        parent, folders = pending.pop()
        for found in pkgutil.iter_modules(folders):
            if found.name.startswith("_") or SKIPPED_MODULES.fullmatch(found.name):
                continue
            name = f"{parent}.{found.name}"
            path = Path(getattr(found.module_finder, "path", ""), found.name)
            if found.ispkg:
                pending.append((name, [str(path)]))
            source = path / "__init__.py" if found.ispkg else path.with_suffix(".py")
            defined = _definitions(source)
            if found.name in OP_MODULES or "backward" in defined or defined & {*op_names}:
                yield name


def _definitions(path: Path) -> set[str]:
    try:
        nodes = ast.walk(ast.parse(path.read_bytes()))
    except (OSError, SyntaxError, ValueError):
        return set()
    return {plain(node.name) for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}

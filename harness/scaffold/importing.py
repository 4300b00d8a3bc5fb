"""Imports an engine by its name or its path, and finds the submodules that may hold its ops."""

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

from harness.core.errors import HarnessError
from harness.scaffold.affixes import affixed_names
from harness.scaffold.vocabulary import OP_MODULES, SKIPPED_MODULES, plain

_DEFINITION = re.compile(r"^\s*(?:def|class) +(\w+)", re.MULTILINE)


def is_name(text: str) -> bool:
    return text.isidentifier() and not keyword.iskeyword(text)


def imported(source: str) -> tuple[ModuleType, Path | None]:
    """The module, and the folder to import it from unless it is installed."""
    is_module = all(map(is_name, source.split("."))) and not source.endswith(".py")
    places = [(Path.cwd(), source)] if is_module else _places(source)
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
        search_path = map(Path, os.getenv("PYTHONPATH", "").split(os.pathsep))
        return module, home if home in {folder, *map(Path.resolve, search_path)} else None
    raise HarnessError(problems[0])


def _folder_of(module: ModuleType) -> Path | None:
    top = sys.modules[module.__name__.partition(".")[0]]
    place = next(iter(getattr(top, "__path__", ())), None) or getattr(top, "__file__", None)
    return Path(place).parent.resolve() if place else None


def _places(source: str) -> list[tuple[Path, str]]:
    """Each folder that could go on `sys.path` to import the path, with its module name there."""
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


def worth_importing(package: ModuleType, op_names: Collection[str]) -> Iterator[str]:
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
            has_ops = any(affixed_names(defined, op_names).values())
            if (
                found.name in OP_MODULES
                or has_ops
                or {*map(plain, defined)} & {"backward", *op_names}
            ):
                yield name


def _definitions(path: Path) -> set[str]:
    try:
        return {*_DEFINITION.findall(path.read_text("utf-8", "replace"))}
    except OSError:
        return set()

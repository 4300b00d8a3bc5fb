"""Finds and reads `[tool.harness]` in a project's pyproject.toml. It imports no numpy."""

import json
import os
import shlex
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from harness.core.errors import HarnessError, suggestion
from harness.runs.options import FLAGS, NO_CONFIG, Flag, FuzzOptions

# The fields of `Options` by their keys. A case and a shard belong to one run, not to a project.
KEYS = {name.replace("_", "-"): name for name in FLAGS if name not in ("case", "shard")}
_PROGRAM = "exec:"


class Config(NamedTuple):
    """Both tables go by the names of the fields of `Options`."""

    path: Path
    values: dict[str, Any]  # with their paths relative to the current folder
    written: dict[str, Any]  # as the file has them


def key_of(name: str) -> str:
    return name.replace("_", "-")


def find_config(start: Path) -> Config | None:
    """The nearest table in this folder or above it.

    The search ends at the root of a repository, since a file outside it is not the project's, and
    may name code to run.
    """
    for folder in (start, *start.parents):
        path = Path(os.path.relpath(folder / "pyproject.toml"))
        if os.path.lexists(path) and (table := _table_in(path)) is not None:
            values = {_name(path, key): _value(path, key, table[key]) for key in table}
            return Config(path, values, {KEYS[key]: table[key] for key in table})
        if os.path.lexists(folder / ".git"):
            break
    return None


def _table_in(path: Path) -> dict[str, Any] | None:
    remedy = f"Correct it, or ignore it with {NO_CONFIG.name}."
    try:
        tools = tomllib.loads(path.read_text("utf-8-sig")).get("tool")
    except OSError as error:
        raise HarnessError(f"{path}: cannot be read ({error.strerror}). {remedy}") from None
    except UnicodeDecodeError:
        raise HarnessError(f"{path}: this is not UTF-8, as TOML must be. {remedy}") from None
    except tomllib.TOMLDecodeError as error:
        raise HarnessError(f"{path}: this is not valid TOML: {error}. {remedy}") from None
    table = tools.get("harness") if isinstance(tools, dict) else None
    if not isinstance(table, dict | None):
        raise HarnessError(f"{path}: tool.harness is not a table. Begin it with [tool.harness].")
    return table


def _name(path: Path, key: str) -> str:
    if key in KEYS:
        return KEYS[key]
    remedy = suggestion(key, KEYS)
    if key in ("case", "shard", "tx", "replay"):
        remedy = f"Give --{key} on the command line."
    for other, name in KEYS.items():
        if FLAGS[name].name.lstrip("-") == key:
            remedy = f'Did you mean "{other}"?'
    raise HarnessError(f'{path}: [tool.harness] has no key "{key}". {remedy}')


def _value(path: Path, key: str, written: Any) -> Any:
    name = KEYS[key]
    flag, folder = FLAGS[name], path.parent
    try:
        if not flag.is_repeated:
            value = _item(name, flag, written, folder)
        elif isinstance(written, list):
            value = tuple(_item(name, flag, item, folder) for item in written)
        else:
            example = json.dumps([written if isinstance(written, str) else "..."])
            raise HarnessError(f"{_shown(written)} is not a list. Write {key} = {example}.")
        FuzzOptions(**{name: value})  # refuses a value that is out of range
    except HarnessError as error:
        cause = str(error).removeprefix(f"{flag.name} ")
        raise HarnessError(f"{path}: [tool.harness] {key}: {cause}") from None
    return value


def _item(name: str, flag: Flag, written: Any, folder: Path) -> Any:
    types, wanted = _types_of(name, flag)
    if type(written) not in types or written == "":
        raise HarnessError(f"cannot be {_shown(written)}. Give {wanted}.")
    if "\0" in str(written):
        raise HarnessError("holds a null character. Remove it.")
    if flag.choices and written not in flag.choices:
        raise HarnessError(f"cannot be {_shown(written)}. {suggestion(written, flag.choices)}")
    if name == "dtypes":
        from harness.core.dtypes import canonical  # brings numpy

        return canonical(written)
    if name in ("subject", "reference"):
        return _side_from(folder, written)
    if name in ("python", "reference_python"):
        return _program_from(folder, written)
    if flag.type is Path:
        return Path(_path_from(folder, written))
    return flag.type(written) if flag.metavar else written


def _types_of(name: str, flag: Flag) -> tuple[tuple[type, ...], str]:
    if not flag.metavar:
        return (bool,), "true or false, without quotes"
    if name == "budget":
        return (int, float, str), 'a time, such as "10m"'
    if name == "workers":
        return (int, str), 'a number of workers, or "auto"'
    if flag.type is int:
        return (int,), "a whole number, without quotes"
    if flag.type is float:
        return (int, float), "a number, without quotes"
    return (str,), f"one {'path' if flag.type is Path else 'name'} in quotes"


def _shown(written: Any) -> str:
    return f"{json.dumps(written, default=str):.60}"


def _path_from(folder: Path, written: str) -> str:
    """Links are not followed, since a virtual environment's interpreter is one."""
    path = folder / os.path.expanduser(written)
    return str(path) if path.is_absolute() else os.path.relpath(path)


def _program_from(folder: Path, written: str) -> str:
    """As in a shell, a name without a slash is looked for on the PATH."""
    if "/" not in written:
        return written
    path = _path_from(folder, written)
    return path if "/" in path else f"./{path}"


def _side_from(folder: Path, written: str) -> str:
    if written.startswith(_PROGRAM):
        return written if folder == Path() else _command_from(folder, written)
    stem, suffix, rest = f"{written}:".partition(".py:")
    return f"{_path_from(folder, f'{stem}.py')}:{rest}"[:-1] if suffix else written


def _command_from(folder: Path, written: str) -> str:
    """An argument is taken for a path if it names a file of the project, as a script's does."""
    try:
        program, *arguments = shlex.split(written.removeprefix(_PROGRAM))
    except ValueError:
        raise HarnessError(f"{_shown(written)} is no command. Write it as for a shell.") from None
    words = (_path_from(folder, w) if os.path.isfile(folder / w) else w for w in arguments)
    return _PROGRAM + shlex.join([_program_from(folder, program), *words])

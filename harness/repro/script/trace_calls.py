"""What is asked of the subject's adapter in its own process. Needs only numpy."""

import copy
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from typing import Any

from harness.adapters.base import Adapter, Function
from harness.adapters.in_place import STATEMENTS
from harness.adapters.tables.table import TableAdapter
from harness.core.dtypes import Array
from harness.core.expr.tree import DTypeName
from harness.repro.script.proxies import UNKNOWN, Proxy, Script, real
from harness.repro.script.source import Unwritable


def trace(
    adapter: Adapter,
    tensors: Mapping[str, Array],
    steps: Sequence[Any],
    outputs: Any,
    dtypes: Mapping[str, str],
    dry: bool,
    seed: int | None,
) -> dict[str, Any]:
    """Runs the steps on stand-ins, for the framework's own calls as the `lines` of a function.

    A tensor in an argument is {"name": ..., "item": ...}. `dtypes` has the source of each dtype.
    If a call raises, it is the last line, and the trace is not `whole`.
    """
    script = Script(dry)
    made = {name: adapter.from_numpy(array.copy()) for name, array in tensors.items()}
    values: dict[str, Any] = {name: Proxy(script, name, tensor) for name, tensor in made.items()}

    def given(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(given, value))
        if isinstance(value, DTypeName):
            return Proxy(script, dtypes[value.name], adapter._dtype(value.name))
        if not isinstance(value, dict):
            return value
        found = values[value["name"]]
        is_several = isinstance(found, tuple | list) or real(found) is UNKNOWN
        return found[value["item"]] if value["item"] is not None and is_several else found

    if seed is not None:
        adapter.seed(seed)  # a functional framework's keys are written into the calls
    try:
        for name, op, is_scaffold, args, kwargs in steps:
            function = _function(adapter, script, op, is_scaffold)
            values[name] = function(*given(args), **{k: given(v) for k, v in kwargs.items()})
    except Unwritable:
        raise
    except Exception as error:
        if dry:
            raise
        lines = script.lines(f"[{script.last}]" if script.has_last else "[]")
        return {"lines": lines, "whole": False, "error": type(error).__name__}
    result = values[outputs] if isinstance(outputs, str) else given(outputs)
    if type(result) is Proxy and isinstance(result, tuple | list):
        return {"lines": script.lines(script.source(result)), "whole": True}
    several = list(result) if type(result) in (tuple, list) else [result]
    return {"lines": script.lines(script.source(several)), "whole": True}


def _function(adapter: Adapter, script: Script, op: str, is_scaffold: bool) -> Function:
    if isinstance(adapter, TableAdapter):
        adapter = copy.copy(adapter)
        adapter._roots = {name: Proxy(script, name, root) for name, root in adapter._roots.items()}
    function = adapter._scaffold_op(op) if is_scaffold else adapter.find_op(op)
    if function is None:
        raise Unwritable(op)
    if isinstance(adapter, TableAdapter) or getattr(function, "__module__", "") == "_operator":
        return function
    if op in STATEMENTS:
        return STATEMENTS[op]
    for namespace in adapter.namespaces:
        if getattr(namespace, op, None) is function:
            return Proxy(script, f"{vars(namespace)['__name__']}.{op}", function)
    if op in adapter.ops and not is_scaffold:
        raise Unwritable(op)
    return lambda tensor, *args, **kwargs: getattr(tensor, op)(*args, **kwargs)


def dialect_of(adapter: Adapter, framework: str) -> dict[str, Any]:
    """The dialect is read in the subject's process, as importing it imports the framework."""
    return asdict(import_module(f"harness.adapters.{framework}.dialect").DIALECT)


def poisons_memory(adapter: Adapter) -> bool:
    return type(adapter)._poisoning_memory is not Adapter._poisoning_memory


def own_files(adapter: Adapter) -> list[str]:
    """The files of the adapter's classes and their neighbours, which may import the harness."""
    own = [sys.modules[kind.__module__] for kind in type(adapter).__mro__]
    own = [m for m in own if getattr(m, "__file__", None) and not _is_ours(m.__name__)]
    if not own:
        return []
    folder = str(Path(str(own[0].__file__)).parent)
    files = {str(module.__file__) for module in own}
    for name, module in list(sys.modules.items()):
        file = str(vars(module).get("__file__")) if hasattr(module, "__dict__") else ""
        is_beside = file.startswith(folder) and "-packages" not in file.removeprefix(folder)
        if is_beside and file.endswith(".py") and not _is_ours(name):
            files.add(file)
    return sorted(files)


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] in ("harness", "abc")

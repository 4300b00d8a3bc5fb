"""Turns `--subject` and `--reference` into adapters."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import TypeGuard

from harness.adapters.base import Adapter, Unsupported
from harness.adapters.releases import refuse_old_frameworks
from harness.core.dtypes import KNOWN
from harness.core.errors import HarnessError, suggestion

BUILT_IN = {
    "engine": "harness.adapters.engine:EngineAdapter",
    "torch": "harness.adapters.torch:TorchAdapter",
    "autograd": "harness.adapters.autograd:AutogradAdapter",
    "jax": "harness.adapters.jax:JaxAdapter",
    "jittor": "harness.adapters.jittor:JittorAdapter",
    "keras": "harness.adapters.keras:KerasAdapter",
    "mlx": "harness.adapters.mlx:MlxAdapter",
    "mygrad": "harness.adapters.mygrad:MyGradAdapter",
    "onnxruntime": "harness.adapters.onnxruntime:OnnxRuntimeAdapter",
    "paddle": "harness.adapters.paddle:PaddleAdapter",
    "tensorflow": "harness.adapters.tensorflow:TensorFlowAdapter",
    "tinygrad": "harness.adapters.tinygrad:TinygradAdapter",
}


ENTRY_POINTS = "grad_harness.adapters"
_MISSPELT = {"op": "ops", "ops": "ops", "namespace": "namespaces", "namespaces": "namespaces"}


def load_adapter(given: str) -> Adapter:
    """`given` is NAME, file.py:Class or module:Class, and may end in :OPTION,OPTION."""
    source, class_name, options = parts_of(given)
    try:
        adapter = _adapter_class(_import_supported(source), source, class_name)()
        _choose(adapter, options, given)
        _check_declarations(adapter, given)
    except HarnessError:
        raise
    except ModuleNotFoundError as error:
        name = given.partition(":")[0]
        remedy = "Install it, name an interpreter that has it with --python, or correct the name."
        if name in BUILT_IN.keys() - {"engine", "torch"}:
            remedy = (
                f'Install the extra, as in pip install ".[{name}]" in a clone of grad-harness, or '
                "name an interpreter that has it with --python."
            )
        place = "" if name in BUILT_IN else f"{_where(error, source)}: "
        raise HarnessError(
            f'{place}"{given}" needs the module {error.name}, which is not installed. {remedy}'
        ) from None
    except (Exception, SystemExit) as error:
        raise HarnessError(
            f'{_where(error, source)}: the adapter "{given}" is broken: '
            f"{type(error).__name__}: {error}. Correct it and run again."
        ) from None
    return adapter


def parts_of(given: str) -> tuple[str, str, str]:
    name, _, options = given.partition(":")
    target = BUILT_IN.get(name) or _registered().get(name)
    if target:
        module, _, class_name = target.partition(":")
        return module, class_name, options
    if name.endswith(".py") and not options:
        given = f"{name}:Subject"  # as `harness init` names it
    source, file_suffix, rest = given.partition(".py:")
    source, _, rest = (f"{source}.py", "", rest) if file_suffix else given.partition(":")
    if not source or not (rest or file_suffix):
        raise HarnessError(
            f'unknown framework "{given}". {suggestion(name, [*BUILT_IN, *_registered()])} Name '
            "your own adapter as file.py:Class or module:Class; `harness init MODULE` writes one."
        )
    class_name, _, options = rest.partition(":")
    return source, class_name, options


def is_class(value: object) -> TypeGuard[type]:
    """On Python 3.10, `isinstance(list[int], type)` is true, and `issubclass` then raises."""
    return issubclass(type(value), type)


def _registered() -> dict[str, str]:
    from importlib.metadata import entry_points  # slow to import, and built-in names go first

    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}


def _choose(adapter: Adapter, options: str, given: str) -> None:
    for option in filter(None, options.split(",")):
        try:
            adapter.choose(option)
        except Unsupported as refusal:
            raise HarnessError(f'{given}: "{option}" cannot be chosen: {refusal}') from None
        adapter._taken_options += (option,)


def _import_supported(source: str) -> ModuleType:
    """Imports it, and checks the framework of any built-in adapter that it is or builds on."""
    try:
        module = _import(source)
    except Exception as error:
        # An old release often lacks something that a built-in adapter imports. That adapter's
        # module is then not in `sys.modules`, and only the traceback names it.
        frames = traceback.walk_tb(error.__traceback__)
        failed = [frame.f_globals.get("__name__") for frame, _ in frames]
        refuse_old_frameworks({*sys.modules, *failed})
        raise
    refuse_old_frameworks(sys.modules)
    return module


def _import(source: str) -> ModuleType:
    if not source.endswith(".py"):
        if "" not in sys.path:
            sys.path.append("")  # a console script does not look in the current folder by itself
        return importlib.import_module(source)
    path = Path(source).resolve()
    if not path.is_file():
        raise HarnessError(f"{source}: no such file. Give the adapter as path/to/file.py:Class.")
    name = f"harness_adapter_{path.stem}"
    if getattr(sys.modules.get(name), "__file__", None) == str(path):
        return sys.modules[name]
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None
    assert spec.loader is not None
    sys.path.insert(0, str(path.parent))  # as for a script, its neighbours can be imported
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _adapter_class(module: ModuleType, source: str, name: str) -> type[Adapter]:
    classes = {key: value for key, value in vars(module).items() if is_class(value)}
    adapters = {key: value for key, value in classes.items() if issubclass(value, Adapter)}
    if name in adapters:
        return adapters[name]
    if hasattr(module, name):
        raise HarnessError(f"{source}: {name} is no adapter. Derive it from harness.Adapter.")
    remedy = "If this is the engine itself, `harness init` writes an adapter for it."
    if adapters:
        own = [key for key, value in adapters.items() if value.__module__ == module.__name__]
        remedy = f"{suggestion(name, own or adapters)} Name it as {source}:Class."
    raise HarnessError(f'{source}: no adapter named "{name}". {remedy}')


def _refuse_misspelt_tables(adapter: Adapter, given: str) -> None:
    """A parent's ops would be checked in place of those in a table that nothing reads."""
    declared = dict(vars(adapter))
    for owner in type(adapter).__mro__:
        if not owner.__module__.startswith("harness."):
            declared |= vars(owner)
    for name, value in declared.items():
        meant = _MISSPELT.get(name.lower())
        is_table = isinstance(value, Mapping if meant == "ops" else tuple | list)
        # With `find_op`, an adapter may read its tables under any name.
        if meant and is_table and declared.keys().isdisjoint({meant, "find_op"}):
            raise HarnessError(f'{given}: the attribute "{name}" is not read. Name it "{meant}".')


def _check_declarations(adapter: Adapter, given: str) -> None:
    _refuse_misspelt_tables(adapter, given)
    if not isinstance(adapter.ops, Mapping):
        raise HarnessError(f'{given}: ops must map names to functions, as in {{"exp": my_exp}}.')
    for name, function in adapter.ops.items():
        if function is not None and not callable(function):
            raise HarnessError(f'{given}: ops["{name}"] is {function!r:.60}. Give a function.')
    if not isinstance(adapter.namespaces, Sequence):
        raise HarnessError(f"{given}: namespaces must be a list, as in [my_framework].")
    _check_renames(adapter.renames, given)
    if isinstance(adapter.notes, str):
        raise HarnessError(f'{given}: notes must be a list, as in ["one note"].')
    if not isinstance(adapter.conjugates_gradients, bool):
        raise HarnessError(f"{given}: conjugates_gradients must be True or False.")
    if isinstance(adapter.dtypes, str):
        raise HarnessError(f'{given}: dtypes must be a list of names, as in ["float32"].')
    for name in set(adapter.dtypes).difference(KNOWN):
        raise HarnessError(f'{given}: unknown dtype "{name}" in dtypes. {suggestion(name, KNOWN)}')


def _check_renames(renames: object, given: str) -> None:
    remedy = 'Map torch\'s keywords to those of the framework, as in {"dim": "axis"}.'
    if not isinstance(renames, Mapping):
        raise HarnessError(f"{given}: renames is {renames!r:.60}. {remedy}")
    for pair in renames.items():
        if not all(isinstance(name, str) and name.isidentifier() for name in pair):
            raise HarnessError(
                f"{given}: renames maps {pair[0]!r:.60} to {pair[1]!r:.60}. {remedy}"
            )


def _where(error: BaseException, source: str) -> str:
    """The adapter file's own line, where the error passed through it."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}:{error.lineno}"
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(Path(source).resolve())]
    return f"{source}:{lines[-1]}" if lines else source

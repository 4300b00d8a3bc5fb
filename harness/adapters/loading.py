"""Turns `--subject` and `--reference` into adapters."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType

import numpy as np

from harness.adapters.base import Adapter
from harness.dtypes import ALL, numpy_dtype
from harness.errors import HarnessError, suggestion

BUILT_IN = {
    "engine": "harness.adapters.engine:EngineAdapter",
    "torch": "harness.adapters.torch:TorchAdapter",
    "autograd": "harness.adapters.autograd:AutogradAdapter",
    "jax": "harness.adapters.jax:JaxAdapter",
    "jittor": "harness.adapters.jittor:JittorAdapter",
    "mlx": "harness.adapters.mlx:MlxAdapter",
    "mygrad": "harness.adapters.mygrad:MyGradAdapter",
    "tinygrad": "harness.adapters.tinygrad:TinygradAdapter",
}


def load_adapter(given: str) -> Adapter:
    name, _, options = given.partition(":")
    source, colon, class_name = BUILT_IN.get(name, given).rpartition(":")
    if not colon or not source:
        hint = "" if given.endswith(".py") else f" {suggestion(given, BUILT_IN)}"
        raise HarnessError(
            f'unknown framework "{given}".{hint} Name your own adapter as file.py:Class or '
            "module:Class."
        )
    try:
        adapter = _adapter_class(_import(source), source, class_name)()
        for option in filter(None, options.split(",") if name in BUILT_IN else ()):
            adapter.choose(option)
        _check_declarations(adapter, given)
        _check_round_trip(adapter, given)
    except HarnessError:
        raise
    except ModuleNotFoundError as error:
        raise HarnessError(
            f'{_where(error, source)}: "{given}" needs the module {error.name}, which is not '
            "installed. Install it in this environment, or correct the name."
        ) from None
    except (Exception, SystemExit) as error:
        raise HarnessError(
            f'{_where(error, source)}: the adapter "{given}" is broken: '
            f"{type(error).__name__}: {error}. Correct it and run again."
        ) from None
    return adapter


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
    adapters = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Adapter)
    }
    if name in adapters:
        return adapters[name]
    if hasattr(module, name):
        raise HarnessError(f"{source}: {name} is no adapter. Derive it from harness.Adapter.")
    raise HarnessError(f'{source}: no adapter named "{name}". {suggestion(name, adapters)}')


def _check_declarations(adapter: Adapter, given: str) -> None:
    if not isinstance(adapter.ops, Mapping):
        raise HarnessError(f'{given}: ops must map names to functions, as in {{"exp": my_exp}}.')
    for name, function in adapter.ops.items():
        if function is not None and not callable(function):
            raise HarnessError(f'{given}: ops["{name}"] is {function!r:.60}. Give a function.')
    if not isinstance(adapter.namespaces, Sequence):
        raise HarnessError(f"{given}: namespaces must be a list, as in [my_framework].")
    if isinstance(adapter.dtypes, str):
        raise HarnessError(f'{given}: dtypes must be a list of names, as in ["float32"].')
    for name in set(adapter.dtypes).difference(ALL):
        raise HarnessError(f'{given}: unknown dtype "{name}" in dtypes. {suggestion(name, ALL)}')


def _check_round_trip(adapter: Adapter, given: str) -> None:
    dtype = next((name for name in ("float32", *ALL) if name in adapter.dtypes), "float32")
    sample = np.arange(6).reshape(2, 3).astype(numpy_dtype(dtype))
    back = adapter.to_numpy(adapter.from_numpy(sample.copy()))
    if not isinstance(back, np.ndarray) or back.dtype == object or not np.array_equal(back, sample):
        raise HarnessError(
            f"{given}: to_numpy(from_numpy(a)) gave {back!r:.200} for a = {sample.tolist()}. "
            "It must give a numpy array of the same values."
        )


def _where(error: BaseException, source: str) -> str:
    """The adapter file's own line, where the error passed through it."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}:{error.lineno}"
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(Path(source).resolve())]
    return f"{source}:{lines[-1]}" if lines else source

"""Checks of `from_numpy` and `to_numpy`. Needs only numpy."""

import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

import numpy as np

from harness.adapters.base import Adapter, Unsupported, declared_dtypes
from harness.core.dtypes import COMPLEX, KNOWN, Array, numpy_dtype
from harness.core.errors import HarnessError

Check: TypeAlias = tuple[str, str, str]  # what is checked, its status, and the details

PREFERRED = tuple(dict.fromkeys(("float32", "float64", *KNOWN)))


def attempt(trial: Callable[[], str]) -> tuple[str, str]:
    """ "right", "wrong" or "declined", and why. A trial returns what is wrong, or nothing."""
    try:
        problem = trial()
    except HarnessError:
        raise
    except Unsupported as error:
        return "declined", str(error)
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}:{frame.lineno}"
        return "wrong", (
            f"{type(error).__name__}: {error!s:.200} ({place}). Correct the adapter, or raise "
            "harness.Unsupported for a limit of the framework"
        )
    return ("wrong", problem) if problem else ("right", "")


def sample(dtype: str, shape: tuple[int, ...] = (2, 3)) -> Array:
    counted = np.arange(np.prod(shape, dtype=int))
    values = counted * 1.25 - 1.5 if "float" in dtype else counted
    values = values * (1 - 0.5j) if dtype in COMPLEX else values
    return values.astype(numpy_dtype(dtype)).reshape(shape)


def round_trip(adapter: Adapter, dtype: str, shape: tuple[int, ...] = (2, 3)) -> str:
    """What is wrong with the values and shape that come back, or nothing."""
    array = sample(dtype, shape)
    back = adapter.to_numpy(adapter.from_numpy(array.copy()))
    if isinstance(back, np.ndarray | np.generic) and back.dtype != object:
        if np.array_equal(back, array):
            return ""
        given = f"{back.tolist()!r:.200}"
    elif isinstance(back, np.ndarray):
        given = "an array of objects, as np.asarray makes of a tensor that it cannot read,"
    else:
        given = f"{back!r:.200}"
    return (
        f"to_numpy(from_numpy(a)) gave {given} for a = {array.tolist()}. "
        "It must give a numpy array of the same shape and values"
    )


def kept_dtype(adapter: Adapter, dtype: str) -> str:
    """What is wrong with the values, shape and dtype that come back, or nothing."""
    back = np.asarray(adapter.to_numpy(adapter.from_numpy(sample(dtype))))
    if back.dtype != numpy_dtype(dtype):
        return f"comes back as {back.dtype}"
    return "" if np.array_equal(back, sample(dtype)) else "comes back with other values"


def working_dtype(adapter: Adapter) -> str | None:
    """The first declared dtype whose values make the round trip."""
    trials = ((name, attempt(partial(round_trip, adapter, name))) for name in _declared(adapter))
    return next((name for name, (kind, _) in trials if kind == "right"), None)


def conversion_checks(adapter: Adapter) -> list[Check]:
    what, declared, dtype = "values make the round trip", _declared(adapter), working_dtype(adapter)
    if not declared:
        return [(what, "broken", 'dtypes is empty. List some, as in dtypes = ["float32"]')]
    # A to_numpy that rounds to whole numbers must not pass on the integers alone.
    kind, why = attempt(partial(round_trip, adapter, declared[0]))
    if dtype is None or (kind == "wrong" and "float" in declared[0] and "float" not in dtype):
        return [(what, "broken", why)]
    return [(what, "ok", ""), _shapes(adapter, dtype), _dtypes(adapter), _zero_dim(adapter, dtype)]


def _declared(adapter: Adapter) -> list[str]:
    return [name for name in PREFERRED if name in declared_dtypes(adapter) and _numpy_has(name)]


def _numpy_has(dtype: str) -> bool:
    try:
        numpy_dtype(dtype)
    except (ImportError, TypeError):
        return False
    return True


def _shapes(adapter: Adapter, dtype: str) -> Check:
    for shape in ((3,), (2, 1, 3)):
        kind, why = attempt(partial(round_trip, adapter, dtype, shape))
        if kind == "wrong":
            return "shapes are kept", "warning", why
    return "shapes are kept", "ok", ""


def _dtypes(adapter: Adapter) -> Check:
    results = {name: attempt(partial(kept_dtype, adapter, name)) for name in _declared(adapter)}
    lost = {name: why for name, (kind, why) in results.items() if kind == "wrong"}
    if not lost:
        return "declared dtypes are kept", "ok", ", ".join(results)
    name, why = next(iter(lost.items()))
    fate = why if why.startswith("comes back") else f"raises {why.partition(':')[0]}"
    kept = [name for name in results if name not in lost]
    problem = f"not {', '.join(lost)} ({name} {fate}), so their cases will fail"
    remedy = f"If the framework lacks them, declare dtypes = {kept}"
    return "declared dtypes are kept", "warning", f"{problem}. {remedy}"


def _zero_dim(adapter: Adapter, dtype: str) -> Check:
    if not adapter.zero_dim:
        return "0-d tensors", "skipped", "zero_dim is False"
    kind, why = attempt(partial(round_trip, adapter, dtype, ()))
    if kind == "wrong":
        remedy = "If the framework has no 0-d tensors, declare zero_dim = False"
        return "0-d tensors", "warning", f"{why}. {remedy}"
    return "0-d tensors", "ok" if kind == "right" else "skipped", why

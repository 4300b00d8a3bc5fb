"""The dtypes that cases use, by name. bfloat16 alone needs more than numpy."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from harness.core.errors import HarnessError, suggestion

if TYPE_CHECKING:
    Array: TypeAlias = np.ndarray[Any, Any]
else:
    Array = np.ndarray  # before numpy 1.22 it takes no subscript

FLOATS = ("float16", "bfloat16", "float32", "float64")
INTEGERS = ("uint8", "int8", "int16", "int32", "int64")
# What a spec's `all` means, and what an adapter has unless it says otherwise.
ALL = (*FLOATS, *INTEGERS, "bool")
HALVES = ("float16", "bfloat16")
COMPLEX = ("complex64", "complex128")
INEXACT = (*FLOATS, *COMPLEX)  # those that round, and have gradients
KNOWN = (*ALL, *COMPLEX)
_PARTS = {"complex64": "float32", "complex128": "float64"}

_SPELLINGS = {
    **{name: name for name in KNOWN},
    **{f"{prefix}{bits}": f"float{bits}" for prefix in ("f", "fp") for bits in (16, 32, 64)},
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{"bf16": "bfloat16", "u8": "uint8", "c64": "complex64", "c128": "complex128"},
    # Torch's aliases, with torch's meaning.
    **{"half": "float16", "float": "float32", "double": "float64"},
    **{"cfloat": "complex64", "cdouble": "complex128"},
    **{"short": "int16", "int": "int32", "long": "int64"},
}
# Dtypes that exist, for which the nearest name among ours would be a wrong suggestion.
_UNSUPPORTED = re.compile(
    r"chalf|complex(32|256)|(u|uint)(16|32|64)|u?int[1-7]|qu?int\w+"
    r"|(fp|float)(4|8|128)(_\w+)?"
)


class FloatInfo(NamedTuple):
    eps: float
    smallest_normal: float
    largest: float

    @property
    def smallest_subnormal(self) -> float:
        return self.smallest_normal * self.eps


INFO = {
    "float16": FloatInfo(2.0**-10, 2.0**-14, 65504.0),
    "bfloat16": FloatInfo(2.0**-7, 2.0**-126, 2.0**127 * (2 - 2.0**-7)),
    "float32": FloatInfo(2.0**-23, 2.0**-126, 2.0**127 * (2 - 2.0**-23)),
    "float64": FloatInfo(2.0**-52, 2.0**-1022, 2.0**1023 * (2 - 2.0**-52)),
}
INFO |= {name: INFO[part] for name, part in _PARTS.items()}  # as numpy's finfo has it


def canonical(spelling: str) -> str:
    name = spelling.lower().removeprefix("torch.")
    if name in _SPELLINGS:
        return _SPELLINGS[name]
    if len(parts := re.findall(r"[\w.]+", spelling)) > 1 and "," in spelling:
        raise HarnessError(
            f'"{spelling}" is several dtypes. Repeat --dtype for each, or in a file write '
            f"[{', '.join(parts)}]."
        )
    if _UNSUPPORTED.fullmatch(name):
        raise HarnessError(f'no case has the dtype "{spelling}". Choose from {", ".join(KNOWN)}.')
    # A misspelt "float" or "floats" is as near to one width as to another.
    has_width = any(map(str.isdigit, name)) or name.startswith("b")
    hint = suggestion(name, KNOWN) if has_width else f"Choose from {', '.join(KNOWN)}."
    raise HarnessError(f'unknown dtype "{spelling}". {hint}')


def in_order(names: Iterable[str]) -> list[str]:
    """Each once, floats first. A later release's dtypes come last."""
    present = set(names)
    return [name for name in KNOWN if name in present] + sorted(present.difference(KNOWN))


def real_of(name: str) -> str:
    """The dtype of a complex number's parts. Any other dtype is its own."""
    return _PARTS.get(name, name)


def complex_of(name: str) -> str:
    """The complex dtype that holds this floating one."""
    return "complex128" if real_of(name) == "float64" else "complex64"


def python_type(name: str) -> str:
    """The type of Python number that stands for this dtype."""
    return "complex" if name in COMPLEX else "float" if name in FLOATS else "int"


def integer_range(name: str) -> tuple[int, int]:
    """The least and the greatest value of an integer dtype, or of bool."""
    return (0, 1) if name == "bool" else (np.iinfo(name).min, np.iinfo(name).max)


@cache
def numpy_dtype(name: str) -> "np.dtype[Any]":
    if name == "bfloat16":
        import ml_dtypes  # noqa: F401  (the import teaches numpy the name)
    return np.dtype(name)


def is_available(name: str) -> bool:
    """A subject's own environment may lack ml_dtypes."""
    return name != "bfloat16" or find_spec("ml_dtypes") is not None


class _Names(dict[Any, str]):
    """numpy builds a dtype's name anew each time, which is slow."""

    def __missing__(self, dtype: "np.dtype[Any]") -> str:
        return self.setdefault(dtype, dtype.name)


_NAMES = _Names()


def name_of(array: Array) -> str:
    return _NAMES[array.dtype]


def is_float(array: Array) -> bool:
    """Whether it holds floating-point numbers, real or complex."""
    return _NAMES[array.dtype] in INFO


def is_complex(array: Array) -> bool:
    return bool(array.dtype.kind == "c")


def widened(array: Array, precision: str = "float64") -> Array:
    """In this floating dtype, or in the complex one that has such parts. It may be no copy."""
    return array.astype(complex_of(precision) if is_complex(array) else precision, copy=False)


def as_parts(array: Array) -> Array:
    """A complex array's real and imaginary parts, along a new last axis."""
    return np.stack([array.real, array.imag], -1)


def from_parts(real: Array | float, imag: Array | float) -> Array:
    """In complex128. `real + 1j * imag` would lose the sign of a zero, and turn inf into NaN."""
    joined = np.empty(np.broadcast(real, imag).shape, np.complex128)
    joined.real, joined.imag = real, imag
    return joined

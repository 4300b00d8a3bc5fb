"""Python source for plain values and arrays. Text is always quoted, so it stays text."""

import base64
import keyword
import math
import re
import textwrap
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from harness.core.dtypes import COMPLEX, FLOATS, Array, name_of, numpy_dtype, real_of
from harness.core.words import printable

LONGEST_PERIOD = 7
_WRITTEN_OUT = 400
_WIDTH = 96


class Unwritable(Exception):
    """A value that source cannot spell, such as a function."""


def value_source(value: Any, other: Callable[[Any], str | None] = lambda value: None) -> str:
    """`other` is asked first, at every depth."""
    if (text := other(value)) is not None:
        return text
    kind = type(value)
    if kind in (tuple, list):
        items = ", ".join(value_source(item, other) for item in value)
        return f"[{items}]" if kind is list else f"({items}{',' * (len(value) == 1)})"
    if kind is dict:
        pairs = (f"{value_source(k, other)}: {value_source(v, other)}" for k, v in value.items())
        return f"{{{', '.join(pairs)}}}"
    if kind is slice:
        return f"slice{value_source((value.start, value.stop, value.step), other)}"
    if kind is complex:
        return f"complex{value_source((value.real, value.imag))}"
    if kind is float and not math.isfinite(value):
        return repr(value).replace("nan", "np.nan").replace("inf", "np.inf")
    if value is None or value is ... or kind in (bool, int, float, str):
        return "..." if value is ... else repr(value)
    raise Unwritable(kind.__name__)


def arguments_source(
    args: Sequence[Any], kwargs: Mapping[str, Any], other: Callable[[Any], str | None]
) -> str:
    parts = [value_source(arg, other) for arg in args]
    for name, value in kwargs.items():
        text = value_source(value, other)
        is_name = name.isascii() and name.isidentifier() and not keyword.iskeyword(name)
        parts.append(f"{name}={text}" if is_name else f"**{{{name!r}: {text}}}")
    return ", ".join(parts)


def number_text(value: Any, dtype: str) -> str:
    """The fewest digits that give the value back in its dtype."""
    if dtype in COMPLEX:
        parts = (value.real, value.imag)
        real, imag = (number_text(part, real_of(dtype)).removesuffix(".0") for part in parts)
        # In source, a sum loses the sign of a zero, and inf times 1j holds a NaN.
        if "-0" in (real, imag) or not np.isfinite(value):
            return f"complex({real}, {imag})".replace("-0,", "-0.0,").replace("-0)", "-0.0)")
        return f"{real}{'' if imag.startswith('-') else '+'}{imag}j"
    if dtype not in FLOATS:
        return str(value)
    kind, number = numpy_dtype(dtype).type, float(value)
    is_whole = number.is_integer() and abs(number) < 1e6
    if math.isfinite(number) and dtype != "float64" and not is_whole:
        roundings = (float(f"{number:.{digits}g}") for digits in range(1, 18))
        number = next(short for short in roundings if kind(short) == value)
    text = f"{number:.0e}" if abs(number) >= 1e6 and float(f"{number:.0e}") == number else ""
    return (text or repr(number)).replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")


def array_text(array: Array) -> str:
    """Nested lists, with floats as numpy shows them: 1. for 1.0."""
    if array.ndim:
        return f"[{', '.join(array_text(np.asarray(row)) for row in array)}]"
    text = number_text(array[()], name_of(array))
    return text[:-1] if text.endswith(".0") else text


def period_of(array: Array) -> Array:
    """The shortest start of the flat array that gives all of it when repeated."""
    flat = array.ravel()
    for length in range(1, min(flat.size, LONGEST_PERIOD + 1)):
        if flat[length:].tobytes() == flat[:-length].tobytes():
            return flat[:length]
    return flat


def array_source(array: Array) -> str:
    """An expression over `np`, and for many values over `base64` and `zlib`."""
    dtype = f'"{name_of(array)}"'

    def listed(values: Array) -> str:
        return re.sub("nan|inf", r"np.\g<0>", array_text(values))

    if not array.size:
        return f"np.zeros({array.shape}, {dtype})"
    if array.size > 2 * LONGEST_PERIOD and (period := period_of(array)).size <= LONGEST_PERIOD:
        if period.size == 1:
            return f"np.full({array.shape}, {listed(period.reshape(()))}, {dtype})"
        return f"np.resize(np.array({listed(period)}, {dtype}), {array.shape})"
    if array.size <= _WRITTEN_OUT:
        text = listed(array)
        if len(text) > _WIDTH - 30:
            text = f"\n{_indented(text)}"
        return f"np.array({text}, {dtype})"
    packed = base64.b64encode(zlib.compress(array.tobytes())).decode()
    lines = "".join(f'    "{packed[at : at + 88]}"\n' for at in range(0, len(packed), 88))
    unpacked = f"zlib.decompress(base64.b64decode(\n{lines}))"
    return f"np.frombuffer({unpacked}, {dtype}).reshape({array.shape}).copy()"


def comment(text: str) -> list[str]:
    """Lines that no text can break out of."""
    safe = printable(text[:2000])
    # At the top of a file, Python takes "positional_encoding: forward" to name its encoding.
    safe = re.sub(r"(?<=coding)(?=[:=])", " ", safe)
    lines = textwrap.wrap(safe, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return [f"# {line}" for line in lines]


def _indented(text: str) -> str:
    return textwrap.indent(textwrap.fill(text, _WIDTH - 4, break_on_hyphens=False), "    ")

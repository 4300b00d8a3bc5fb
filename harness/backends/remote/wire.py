"""The frames of the subject protocol, as docs/protocol.md defines them. Needs only numpy."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np

from harness.core.dtypes import KNOWN, Array, name_of, numpy_dtype
from harness.core.expr.tree import DTypeName

Message: TypeAlias = dict[str, Any]

VERSION = 1
MAX_FRAME = 1 << 30
MAX_JSON = 1 << 26  # parsed, it takes many times its size
MAX_RANK = 64
MAX_STRAY = 1 << 20
# Printed before an op's name while an adapter is examined, so that a death can be put down to it.
EXAMINING = "harness is examining "

_MAGIC = b"HARNESS "
_HEADER = re.compile(rb"HARNESS (\d{1,9}) (\d{1,19}) (\d{1,19})\r?\n")
_LONGEST_HEADER = 64
# Beyond those of cases, so that a result in one of them is a wrong dtype and no protocol error.
_DTYPES = frozenset({*KNOWN, "uint16", "uint32", "uint64", "float128"})


class Garbled(Exception):
    """The bytes do not follow the protocol."""


def encode(message: Mapping[str, Any]) -> bytes:
    try:
        text, data = _dumped(message)
    except ValueError:  # rare enough not to walk every message for
        text, data = _dumped(_with_finite_floats(message))
    if len(text) + len(data) > MAX_FRAME:  # a wildly wrong result, which is to cost one case
        raise OverflowError(f"{len(data)} bytes of tensors are too many to send")
    if len(text) > MAX_JSON:
        raise OverflowError(f"{len(text)} bytes of JSON are too many to send")
    return b"".join([b"HARNESS %d %d %d\n" % (VERSION, len(text), len(data)), text, data])


def _dumped(message: object) -> tuple[bytes, bytearray]:
    data = bytearray()

    def tagged(value: object) -> object:
        if isinstance(value, np.ndarray):
            if name_of(value) not in _DTYPES:
                raise TypeError(f"an array of dtype {value.dtype} is no tensor of numbers")
            data.extend(bytes(-len(data) % 8))
            offset = len(data)
            data.extend(value.astype(numpy_dtype(name_of(value)), copy=False).tobytes())
            return {"$": "tensor", "dtype": name_of(value), "shape": value.shape, "offset": offset}
        if isinstance(value, complex):
            return _with_finite_floats({"$": "complex", "real": value.real, "imag": value.imag})
        if isinstance(value, slice):
            return {"$": "slice", "start": value.start, "stop": value.stop, "step": value.step}
        if isinstance(value, DTypeName):
            return {"$": "dtype", "name": value.name}
        if value is ...:
            return {"$": "ellipsis"}
        if isinstance(value, np.generic):
            return value.item()
        raise TypeError(f"{value!r:.60} cannot be sent")

    text = json.dumps(message, default=tagged, allow_nan=False, separators=(",", ":"))
    return text.encode("ascii"), data


def _with_finite_floats(value: object) -> object:
    if isinstance(value, float) and not math.isfinite(value):
        return {"$": "float", "value": str(float(value))}
    if isinstance(value, Mapping):
        return {key: _with_finite_floats(item) for key, item in value.items()}
    return list(map(_with_finite_floats, value)) if isinstance(value, list | tuple) else value


class Reader:
    """Finds the frames in a stream. Text between them is a subject's printing, and is set aside."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._needed = 0
        self.stray = b""

    def feed(self, chunk: bytes) -> None:
        self._buffer += chunk

    def take(self) -> Message | None:
        """The next message, or None until all of it has come. Lists arrive as tuples."""
        if len(self._buffer) < self._needed or (header := self._header()) is None:
            return None
        start, (text_size, data_size) = header.end(), map(int, header.groups()[1:])
        if text_size + data_size > MAX_FRAME:
            raise Garbled(f"a frame of {text_size + data_size} bytes is over {MAX_FRAME}")
        if text_size > MAX_JSON:
            raise Garbled(f"{text_size} bytes of JSON are over {MAX_JSON}")
        self._needed = start + text_size + data_size
        if len(self._buffer) < self._needed:
            return None
        frame, self._buffer = self._buffer[start : self._needed], self._buffer[self._needed :]
        self._needed, self.stray = 0, b""
        return _decoded(frame[:text_size], frame[text_size:])

    def shortfall(self) -> str:
        """What is wrong if the stream ends here; empty if no frame was begun."""
        if self._needed:
            return f"the frame stops after {len(self._buffer)} of its {self._needed} bytes"
        return "the frame stops in its header" if self._buffer.startswith(_MAGIC) else ""

    def _header(self) -> re.Match[bytes] | None:
        start = self._buffer.find(_MAGIC)
        if start < 0:  # the end may yet turn out to begin a header
            tails = range(len(_MAGIC) - 1, -1, -1)
            start = len(self._buffer) - next(n for n in tails if self._buffer.endswith(_MAGIC[:n]))
        if start:
            skipped, self._buffer = bytes(self._buffer[:start]), self._buffer[start:]
            self.stray += skipped
            if b"\0" in skipped or len(self.stray) > MAX_STRAY:
                raise Garbled(f"{self.stray[:60]!r} stands where a frame should begin")
        line = bytes(self._buffer[:_LONGEST_HEADER])
        header = _HEADER.match(line)
        if header is None and (b"\n" in line or len(line) == _LONGEST_HEADER):
            raise Garbled(f"the header {line.splitlines()[0]!r} is not HARNESS VERSION JSON DATA")
        if header and int(header[1]) != VERSION:
            raise Garbled(f"the frame is of version {int(header[1])}, and only {VERSION} is known")
        return header


def _decoded(text: bytearray, data: bytearray) -> Message:
    copied = 0

    def untagged(fields: dict[str, Any]) -> Any:
        nonlocal copied
        tag = fields.get("$")
        if tag is None:
            return {key: _tuples(value) for key, value in fields.items()}
        if tag == "tensor":
            tensor = _tensor(fields["dtype"], fields["shape"], fields["offset"], data)
            copied += tensor.nbytes  # tensors may share their bytes, and each gets a copy
            if copied > MAX_FRAME:
                raise Garbled(f"the tensors of a frame come to over {MAX_FRAME} bytes")
            return tensor
        if tag == "slice":
            return slice(fields["start"], fields["stop"], fields["step"])
        if tag == "float":
            return float(fields["value"])
        if tag == "complex":
            return complex(fields["real"], fields["imag"])
        if tag == "dtype":
            return DTypeName(fields["name"])
        if tag == "ellipsis":
            return ...
        raise Garbled(f'"$" cannot be {tag!r:.40}')

    try:
        message = json.loads(text.decode("utf-8", "replace"), object_hook=untagged)
    except KeyError as error:
        raise Garbled(f"a tagged value lacks {error}") from None
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise Garbled(f"{bytes(text[:60])!r} is not the JSON of a message ({error})") from None
    if not isinstance(message, dict):
        raise Garbled(f"a message is a JSON object, not {bytes(text[:60])!r}")
    return message


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if type(value) is list else value


def _tensor(dtype: object, shape: object, offset: Any, data: bytearray) -> Array:
    if not isinstance(dtype, str) or dtype not in _DTYPES:
        raise Garbled(f"a tensor cannot have the dtype {dtype!r:.40}")
    if not isinstance(shape, list) or any(type(n) is not int or n < 0 for n in (*shape, offset)):
        raise Garbled(f"a tensor cannot have the shape {shape!r:.40} and offset {offset!r:.20}")
    if len(shape) > MAX_RANK:
        raise Garbled(f"a tensor of {len(shape)} axes has over {MAX_RANK}")
    end = offset + math.prod(shape) * numpy_dtype(dtype).itemsize
    if end > len(data):
        raise Garbled(
            f"a {dtype} tensor of shape {shape!r:.40} at offset {offset} needs {end} bytes of "
            f"data, and the frame has {len(data)}"
        )
    return np.frombuffer(data[offset:end], numpy_dtype(dtype)).reshape(shape)

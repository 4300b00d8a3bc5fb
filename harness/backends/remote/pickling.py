"""Jobs and definitions, on their way from the harness to its own code in a child.

They are pickled, which is several times as quick as JSON. Nothing that a child sends is.
"""

import io
import pickle
from typing import Any

import numpy as np

from harness.core.dtypes import Array, name_of, numpy_dtype

# Printed between the jobs of a batch, so that a death is shown with its own job's output.
NEXT_JOB = b"\0harness begins a job\0"
_PROTOCOL = 5  # the newest of Python 3.10


def _array(dtype: str, shape: tuple[int, ...], data: bytes) -> Array:
    return np.ndarray(shape, numpy_dtype(dtype), data)


class _Pickler(pickle.Pickler):
    # numpy's own pickles do not load in every other version of it.
    dispatch_table = {  # noqa: RUF012
        np.ndarray: lambda array: (_array, (name_of(array), array.shape, array.tobytes())),
        **dict.fromkeys(
            np.sctypeDict.values(), lambda scalar: (type(scalar.item()), (scalar.item(),))
        ),
    }


def packed(value: object) -> Array:
    """As bytes, which a frame carries as it would a tensor."""
    stream = io.BytesIO()
    _Pickler(stream, _PROTOCOL).dump(value)
    return np.frombuffer(stream.getbuffer(), np.uint8)


def unpacked(data: Array) -> Any:
    return pickle.loads(data.data)

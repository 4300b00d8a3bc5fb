"""The ops with no tensor input, for frameworks with NumPy's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, same


def ranges_table(np: str) -> dict[str, TableOp]:
    symmetric = {"periodic": False}
    return {
        **same(np, "arange eye full linspace logspace"),
        **same(np, "hann_window=hanning blackman_window=blackman", via=_window, only=symmetric),
        "hamming_window": TableOp(
            f"{np}.hamming", via=_window, only=symmetric | {"alpha": 0.54, "beta": 0.46}
        ),
        "kaiser_window": TableOp(f"{np}.kaiser", via=_window, only=symmetric),
        "tril_indices": TableOp(f"{np}.tril_indices", f"{np}.stack", via=_triangle),
        "triu_indices": TableOp(f"{np}.triu_indices", f"{np}.stack", via=_triangle),
    }


def in_its_own_dtype(result: Any, dtype: Any) -> Any:
    """For a function that takes no dtype: only the cases in that of its result are its own."""
    limit(result.dtype == dtype, "the function takes no dtype")
    return result


def _window(window: Function, length: int, dtype: Any, **shape: float) -> Any:
    limit(length >= 0, "a negative length gives an empty window")
    return in_its_own_dtype(window(length, *shape.values()), dtype)


def _triangle(
    indices: Function, stack: Function, row: int, col: int, dtype: Any, offset: int = 0
) -> Any:
    return in_its_own_dtype(stack(indices(row, offset, col)), dtype)

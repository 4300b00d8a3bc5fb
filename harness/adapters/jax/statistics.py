"""JAX's statistics, searches, ranges and random indices, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.jax.ops import NEW_KEY
from harness.adapters.tables.ranges import in_its_own_dtype, ranges_table
from harness.adapters.tables.statistics import statistics_table
from harness.adapters.tables.table import TableOp, limit


def _randint(
    randint: Function, key: Function, bits: Function, low: int, high: int, size: Any, dtype: Any
) -> Any:
    return randint(key(bits(31)), size, low, high, dtype)


def _randperm(permutation: Function, key: Function, bits: Function, n: int, dtype: Any) -> Any:
    return in_its_own_dtype(permutation(key(bits(31)), n), dtype)


def _multinomial(
    choice: Function, key: Function, bits: Function, x: Any, count: int, replacement: bool
) -> Any:
    limit(x.ndim == 1, "choice takes one row of weights")
    return choice(key(bits(31)), len(x), (count,), replacement, x)


STATISTICS = {
    **ranges_table("jnp"),
    **statistics_table("jnp"),
    "block_diag": TableOp("jax.scipy.linalg.block_diag"),
    "randint": TableOp("jax.random.randint", *NEW_KEY, via=_randint),
    "randperm": TableOp("jax.random.permutation", *NEW_KEY, via=_randperm),
    "multinomial": TableOp("jax.random.choice", *NEW_KEY, via=_multinomial),
}

"""Autograd's statistics, searches, ranges and random indices, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.ranges import in_its_own_dtype, ranges_table
from harness.adapters.tables.statistics import statistics_table
from harness.adapters.tables.table import TableOp


def _randperm(permutation: Function, n: int, dtype: Any) -> Any:
    return in_its_own_dtype(permutation(n), dtype)


STATISTICS = {
    **ranges_table("anp"),
    **statistics_table("anp"),
    "block_diag": TableOp("autograd.scipy.linalg.block_diag"),
    "randint": TableOp("anp.random.randint"),
    "randperm": TableOp("anp.random.permutation", via=_randperm),
}

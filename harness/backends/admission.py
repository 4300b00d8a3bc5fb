"""Asks an adapter whether an op takes a call. Needs only numpy, so it can serve in any process."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from harness.adapters.base import Adapter, Function
from harness.adapters.entries import declared_by
from harness.adapters.lookup import renamed, user_entries
from harness.backends.host import Role
from harness.backends.job import Job, Outcome
from harness.backends.ops import Ops
from harness.backends.runner import Runner
from harness.core.dtypes import numpy_dtype
from harness.core.expr.writing import expression_text
from harness.core.sample import Operand


def demands_of(adapter: Adapter) -> Iterator[tuple[str, str, str]]:
    for op in user_entries(adapter):
        entry = Adapter.find_op(adapter, op)
        declared = declared_by(entry and renamed(adapter, op, entry))
        for name, value in declared.values.items() if declared else ():
            if isinstance(value, int | float | str | tuple):
                yield op, name, expression_text(value)


def admit(ops: Ops, role: Role, job: Job) -> Outcome:
    """Raises `Unsupported` if the call is refused. The job's leaves need no arrays.

    A job that asks about "limits" is answered by `only` alone, if the entry has that. Otherwise
    the entry is called, since nothing else shows what it refuses.
    """
    definition = role.definitions(job.op)
    assert definition is not None
    declared = declared_by(ops.find(job.op)) if job.asks == "limits" else None
    bound: dict[str, Any] = {}
    for leaf in job.leaves:
        name, tensor = leaf.operand.name, _tensor(ops.adapter, leaf.operand, is_read=not declared)
        bound[name] = tensor if leaf.operand.slot is None else (*bound.get(name, ()), tensor)
    asked = _Limits(ops.adapter, declared.admit) if declared else ops
    Runner(asked, role.definitions, role.formula_for).natively(definition, {**bound, **job.params})
    return Outcome([])


class _Limits(Ops):
    """Checks an entry's limits in place of calling it."""

    def __init__(self, adapter: Adapter, check: Function) -> None:
        super().__init__(adapter)
        self._check = check

    def call(self, op: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        return self._check(*args, **kwargs)


def _tensor(adapter: Adapter, operand: Operand, is_read: bool) -> Any:
    # Zeros cost nothing until they are read, and are valid indices. But a kernel may divide.
    fill = np.ones if is_read and operand.domain.kind != "index" else np.zeros
    array = fill(operand.shape, numpy_dtype(operand.dtype))
    return array.item() if operand.scalar else adapter.from_numpy(array)

"""Adapters as tables: for each op of torch, the function to call and how the call differs."""

import operator
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from typing import Any

import numpy as np

from harness.adapters.base import Adapter, Function, Unsupported
from harness.core.dtypes import Array
from harness.core.expr.plain_values import HELPERS

per_axis = HELPERS["each"]  # (value, count): a window parameter as one value an axis
listed = HELPERS["listed"]  # one value or a tuple of them, as a tuple


class TableOp:
    """One op of a table.

    `paths` name the framework's functions, as in "jnp.sum". If one is absent, as from an older
    release, so is the op. The first is called, unless `via` is given: that gets them all, followed
    by the call's own arguments, or by the one object that `args` makes of those.

    Keywords pass through `only`, `convert` and `rename`, in that order, and all three go by
    torch's names. `only` lists parameters that the framework lacks, with the one value that its
    behaviour amounts to: that value is dropped, and any other is unsupported.
    """

    def __init__(
        self,
        *paths: str,
        via: Function | None = None,
        args: Function | None = None,
        only: Mapping[str, Any] | None = None,
        convert: Mapping[str, Function] | None = None,
        rename: Mapping[str, str] | None = None,
    ) -> None:
        self.paths, self.via, self.args = paths, via, args
        self.only, self.convert, self.rename = only or {}, convert or {}, rename or {}

    def bound(self, name: str, roots: Mapping[str, object]) -> Function | None:
        targets = [_resolved(path, roots) for path in self.paths]
        if any(target is None for target in targets):
            return None
        function, leading = (self.via, targets) if self.via else (targets[0], [])

        def call(*args: Any, **kwargs: Any) -> Any:
            for parameter, value in self.only.items():
                given = kwargs.pop(parameter, value)
                limit(_is_same(given, value), f"{name} takes only {parameter}={value!r}")
            for parameter in self.convert.keys() & kwargs.keys():
                kwargs[parameter] = self.convert[parameter](kwargs[parameter])
            renamed = {self.rename.get(key, key): value for key, value in kwargs.items()}
            if self.args:
                return function(*leading, self.args(*args, **renamed))
            return function(*leading, *args, **renamed)

        return call


class TableAdapter(Adapter):
    """Offers only the ops in its table: a function with torch's name may mean something else."""

    _roots: Mapping[str, object] = {}  # what the paths start from, besides "operator"
    _table: Mapping[str, TableOp] = {}
    _refusals: Collection[str] = ()  # patterns of the errors in which the framework states a limit
    _prechecks: Mapping[str, Function] = {}  # called before the op, with its arguments

    def to_numpy(self, tensor: Any) -> Array:
        return np.asarray(tensor)

    def _own_op(self, name: str) -> Function | None:
        entry = self._table.get(name)
        function = entry.bound(name, {"operator": operator, **self._roots}) if entry else None
        if function is None:
            return None
        op = self._in_mode(self._heeding_refusals()(function) if self._refusals else function)
        if name not in self._prechecks:
            return op

        def checked(*args: Any, **kwargs: Any) -> Any:
            self._prechecks[name](*args, **kwargs)
            return op(*args, **kwargs)

        return checked

    def _in_mode(self, op: Function) -> Function:
        """The op on the chosen device, or under jit. Prechecks stay outside: they need values."""
        return op

    def _lists(self, name: str) -> bool:
        return name in self._table

    @contextmanager
    def _heeding_refusals(self) -> Iterator[None]:
        """Turns an error that `_refusals` matches into `Unsupported`. Every op runs inside it."""
        try:
            yield
        except Exception as error:
            for pattern in self._refusals:
                if stated := re.search(pattern, str(error)):
                    raise Unsupported(stated[0]) from error
            raise

    def _scaffold_op(self, name: str) -> Function | None:
        return self._own_op(name)


def same(prefix: str, names: str | Collection[str], **differences: Any) -> dict[str, TableOp]:
    """Ops under `prefix` that share their differences from torch. "a=b" maps torch's a to b."""
    pairs = (entry.split("=") for entry in (names.split() if isinstance(names, str) else names))
    return {pair[0]: TableOp(f"{prefix}.{pair[-1]}", **differences) for pair in pairs}


def limit(holds: object, otherwise: str) -> None:
    """Declare a limit that the framework documents. A crash is never one."""
    if not holds:
        raise Unsupported(otherwise)


def _resolved(path: str, roots: Mapping[str, object]) -> Any:
    root, *attributes = path.split(".")
    return reduce(lambda owner, name: getattr(owner, name, None), attributes, roots[root])


def _is_same(given: Any, value: Any) -> bool:
    """Whether an argument is this plain value. (1, 1) counts as 1, and a tensor never matches."""
    if isinstance(given, tuple) and not isinstance(value, tuple):
        return bool(given) and all(_is_same(item, value) for item in given)
    return isinstance(given, int | float | str | tuple | None) and given == value

"""Finds an adapter's three methods, and which dtypes and shapes they can carry."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from harness.adapters.doctor.known_ops import ALL_KNOWN_OPS
from harness.core.dtypes import ALL, FLOATS
from harness.core.errors import HarnessError
from harness.scaffold import recipes, source
from harness.scaffold.callees import Callees
from harness.scaffold.candidates import Candidates
from harness.scaffold.entry import TorchOp
from harness.scaffold.gradients import VjpSearch
from harness.scaffold.mapping import OpMapping
from harness.scaffold.members import Engine
from harness.scaffold.recipes import Lines, Scope
from harness.scaffold.reflection import failed, try_call
from harness.scaffold.tensors import Tensors, as_plain_arrays, ways_to_tensors
from harness.scaffold.trials import PlainCall, Trials

_KNOWN_NAMES = [known.name for known in ALL_KNOWN_OPS]
CORE_OPS = (*_KNOWN_NAMES, "sum", "mean")


@dataclass
class CoreMethods:
    tensors: Tensors
    preamble: str
    vjp: Lines | None
    tracking: Lines  # the part of `vjp` that makes its inputs require gradients
    dtype: str  # in which gradients were tried
    zero_dim: bool
    working_ops: int


def core_methods(
    engine: Engine, catalogue: Mapping[str, TorchOp], calls: Mapping[str, Sequence[PlainCall]]
) -> CoreMethods:
    incomplete = []
    for tensors, preamble, scopes in _settings(engine):
        callees = Callees(tensors)
        candidates = Candidates(callees, Trials(tensors))
        mapping = OpMapping(
            callees, {op: candidates.tried(catalogue[op], calls[op]) for op in calls}
        )
        shapes = [entry.shape(*entry.sample_call()[0]) for entry in mapping.entries.values()]
        working, zero_dim = len(shapes) - shapes.count(None), _has_zero_dim(mapping)
        dtype = next((name for name in tensors.kept_dtypes if name in FLOATS), "float32")
        search = VjpSearch(tensors, mapping.entries, dtype, zero_dim)
        vjp = search.vjp(scopes) if working else None
        found = CoreMethods(tensors, preamble, vjp, search.tracking, dtype, zero_dim, working)
        if vjp:
            return found
        incomplete += [found] * bool(tensors.maker and not preamble)
    if not incomplete:
        tried_as = f"{engine.class_name} cannot be" if engine.class_name else "no class can be"
        raise HarnessError(
            f"{engine.module.__name__}: {tried_as} built from a numpy array and read back. Name "
            "the tensor's class, or the function that makes one, as MODULE:CLASS, or write the "
            "adapter's three methods by hand (docs/adapters.md)."
            + "".join(f"\nThis could not be imported: {module}" for module in engine.skipped[:5])
        )
    return max(incomplete, key=lambda attempt: attempt.working_ops)


def _settings(engine: Engine) -> Iterator[tuple[Tensors, str, list[Scope]]]:
    """Each way to make tensors, with what must run before any op, and the scopes to try."""
    for tensors in islice(ways_to_tensors(engine), 8):
        yield tensors, "", recipes.scopes(engine)
    for call in recipes.context_managers(engine):
        preamble = source.LASTING_SCOPE.format(call=call)
        if not failed(try_call(exec, preamble, engine.names)):
            for tensors in islice(ways_to_tensors(engine), 4):
                yield tensors, preamble, [Scope(opening="new_scope()", expression=call)]
            try_call(engine.names["SCOPE"].close)
    if not engine.class_name:
        yield as_plain_arrays(engine), "", []


def _known_op_results(mapping: OpMapping, array: Any) -> Iterator[Any]:
    """Each known op's result on this array. All are asked, since any one of them may be wrong."""
    tensors = mapping.tensors
    for entry in (mapping.entries[op] for op in _KNOWN_NAMES if op in mapping.entries):
        operands = [try_call(tensors.of, array.copy()) for _ in entry.wanted.operands]
        result = try_call(tensors.array, entry.result(*operands))
        yield None if failed(result) else result


def dtypes_of(mapping: OpMapping) -> list[str]:
    """The dtypes that both a tensor and some op keep: an engine may cast every result."""

    def survives(dtype: str) -> bool:
        results = _known_op_results(mapping, np.ones((2, 2), dtype))
        return any(result is not None and result.dtype.name == dtype for result in results)

    kept = mapping.tensors.kept_dtypes
    floats = [name for name in kept if name in FLOATS]
    surviving = [name for name in kept if survives(name)]
    if not set(surviving) & set(floats):
        surviving += floats or [mapping.tensors.array(mapping.tensors.sample(2, 2)).dtype.name]
    # Few engines have an op that gives booleans, but an index or a mask needs none.
    if "int64" in surviving and "bool" in kept:
        surviving.append("bool")
    return [name for name in ALL if name in surviving] or ["float32"]


def _has_zero_dim(mapping: OpMapping) -> bool:
    tensors = mapping.tensors
    back = try_call(lambda: tensors.array(tensors.sample()))
    if failed(back) or back.shape != ():
        return False
    shapes = [getattr(result, "shape", None) for result in _known_op_results(mapping, back)]
    if shapes and () not in shapes:
        return False
    total = mapping.entries.get("sum")
    return total is None or total.limits.get("keepdim") == "True" or total.shape((2, 2)) != (1,)

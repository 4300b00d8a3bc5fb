"""From an engine's name to an adapter's text. It runs unknown code, so it is run in a child."""

import contextlib
import io
import json
import os
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from harness.adapters.doctor.checks import examine
from harness.adapters.doctor.known_ops import ALL_KNOWN_OPS
from harness.core.dtypes import ALL, FLOATS
from harness.core.errors import HarnessError
from harness.scaffold import recipes, source
from harness.scaffold.entry import TorchOp
from harness.scaffold.gradients import VjpSearch
from harness.scaffold.mapping import OpMapping
from harness.scaffold.members import Engine
from harness.scaffold.recipes import Lines, Scope
from harness.scaffold.reflection import failed, try_call
from harness.scaffold.snapshot import Snapshot
from harness.scaffold.tensors import Tensors, as_plain_arrays, ways_to_tensors
from harness.scaffold.vocabulary import op_names

_KNOWN_NAMES = [known.name for known in ALL_KNOWN_OPS]
_UNWRITTEN_VJP = (
    "# No way that init knows gave the known gradients. Track the inputs, call fn(*inputs),",
    "# run backward from each output with its cotangent, and return (outputs, gradients).",
    "# If backward needs a scalar, the cause may be a wrong gradient in mul or sum.",
    'raise NotImplementedError("write vjp")',
)


@dataclass
class CoreMethods:
    tensors: Tensors
    preamble: str
    vjp: Lines | None
    working_ops: int


def inspect_engine(
    target: str, signatures: dict[str, Any], out: str = "adapter.py"
) -> dict[str, Any]:
    """The adapter that is to be written to `out`, and what there is to say about it."""
    catalogue = [TorchOp(op, **fields) for op, fields in signatures.items()]
    with (
        warnings.catch_warnings(),
        np.errstate(all="ignore"),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        warnings.simplefilter("ignore")
        spellings = {spelling for op in signatures for spelling in op_names(op)}
        engine = Engine(target, spellings, {name for wanted in catalogue for name in wanted.names})
        untouched = Snapshot(engine)
        found = _described(_core_methods(engine, catalogue), catalogue, Path(out))
        untouched.restore()
        names = {"__file__": out}
        exec(compile(found["source"], out, "exec"), names)
        return found | {"checks": tuple(examine(eval("Subject()", names)))}


def _core_methods(engine: Engine, catalogue: Sequence[TorchOp]) -> CoreMethods:
    needed = [wanted for wanted in catalogue if wanted.op in (*_KNOWN_NAMES, "sum")]
    incomplete = []
    for tensors, preamble, scopes in _settings(engine):
        entries = OpMapping(tensors, needed).entries
        shapes = [entry.shape(*entry.sample_call()[0]) for entry in entries.values()]
        working = len(shapes) - shapes.count(None)
        dtype = next((name for name in tensors.kept_dtypes() if name in FLOATS), "float32")
        vjp = VjpSearch(tensors, entries, dtype).vjp(scopes) if working else None
        found = CoreMethods(tensors, preamble, vjp, working)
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


def _described(core: CoreMethods, catalogue: Sequence[TorchOp], out: Path) -> dict[str, Any]:
    tensors, engine = core.tensors, core.tensors.engine
    exec("\n".join(source.helpers(tensors).values()), engine.names)
    mapping = OpMapping(tensors, catalogue)
    entries, dtypes, zero_dim = mapping.entries, _dtypes(mapping), _has_zero_dim(mapping)
    wanted = {signature.op: signature for signature in catalogue}
    stubs = [
        (f"{label}: {why}.", f'"{op}": {wanted[op].lambda_head(list(wanted[op].names))}...,')
        for op, (label, why) in mapping.by_hand.items()
    ]
    sources = {op: entry.source for op, entry in entries.items()}
    body = (
        f"name = {json.dumps(engine.name)}",
        *_version(engine),
        *source.sequence("dtypes", dtypes),
        f"zero_dim = {zero_dim}",
        "",
        *source.methods(tensors, core.vjp or _UNWRITTEN_VJP),
        "",
        *source.ops_table(sources, mapping.hidden(wanted, dtypes[0]), stubs),
    )
    text = source.whole_file(tensors, core.preamble, body, _folder(engine, out))
    if core.preamble:
        engine.names["SCOPE"].close()
    return {
        "source": text,
        "engine": engine.name,
        "made": tensors.make("array"),
        "read": tensors.read("tensor"),
        "differentiates": core.vjp is not None,
        "dtypes": tuple(dtypes),
        "zero_dim": zero_dim,
        "mapped": {op: (entry.callee.label, bool(entry.limits)) for op, entry in entries.items()},
        "by_hand": mapping.by_hand,
        "files": tuple(map(str, engine.files)),
        "skipped": tuple(engine.skipped),
    }


def _version(engine: Engine) -> Lines:
    for module in engine.modules:
        if module.__name__ == engine.name and isinstance(vars(module).get("__version__"), str):
            return (f"version = {engine.refer_to_module(module)}.__version__",)
    return ()


def _known_op_results(mapping: OpMapping, array: Any) -> Iterator[Any]:
    """Each known op's result on this array. All are asked, since any one of them may be wrong."""
    tensors = mapping.tensors
    for entry in (mapping.entries[op] for op in _KNOWN_NAMES if op in mapping.entries):
        operands = [try_call(tensors.of, array.copy()) for _ in entry.wanted.operands]
        result = try_call(tensors.array, entry.result(*operands))
        yield None if failed(result) else result


def _dtypes(mapping: OpMapping) -> list[str]:
    """The dtypes that both a tensor and some op keep: an engine may cast every result."""

    def survives(dtype: str) -> bool:
        results = _known_op_results(mapping, np.ones((2, 2), dtype))
        return any(result is not None and result.dtype.name == dtype for result in results)

    kept = mapping.tensors.kept_dtypes()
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


def _folder(engine: Engine, out: Path) -> str:
    """Source for the engine's folder: relative if near the adapter, so both can move together."""
    if engine.folder is None:
        return ""
    home = out.resolve().parent
    if home == engine.folder:
        return ""  # as for a script, an adapter's neighbours can be imported
    parts = Path(os.path.relpath(engine.folder, home)).parts
    ups = parts.count("..")
    if ups > 1:
        return json.dumps(str(engine.folder), ensure_ascii=False)
    down = json.dumps("/".join(parts[ups:]), ensure_ascii=False)
    return f"str(Path(__file__).resolve().parents[{ups}]{f' / {down}' * (len(parts) > ups)})"

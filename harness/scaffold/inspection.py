"""From an engine's name to an adapter's text. It runs unknown code, so it is run in a child."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from harness.scaffold import source
from harness.scaffold.callees import Callees
from harness.scaffold.candidates import Candidate, Candidates
from harness.scaffold.core_methods import core_methods, dtypes_of
from harness.scaffold.entry import TorchOp, Unmappable
from harness.scaffold.guard import Guard
from harness.scaffold.mapping import OpMapping
from harness.scaffold.members import Engine
from harness.scaffold.optimisers import OptimiserEntry, Optimisers
from harness.scaffold.recipes import Lines
from harness.scaffold.snapshot import Snapshot
from harness.scaffold.trials import PlainCall, Trials
from harness.scaffold.unmapped import unmapped_callables
from harness.scaffold.vocabulary import op_names

_UNWRITTEN_VJP = (
    "# No way that init knows gave the known gradients. Track the inputs, call fn(*inputs),",
    "# run backward from each output with its cotangent, and return (outputs, gradients).",
    "# If backward needs a scalar, the cause may be a wrong gradient in mul or sum.",
    'raise NotImplementedError("write vjp")',
)


class Inspection:
    """The parent asks for each step in turn, in the order of these methods."""

    def start(self, target: str, signatures: Mapping[str, Any], guard: tuple[Any, ...]) -> None:
        self._catalogue = {op: TorchOp(op, **fields) for op, fields in signatures.items()}
        spellings = {spelling for op in signatures for spelling in op_names(op)}
        taken = {name for wanted in self._catalogue.values() for name in wanted.names}
        self._engine = Engine(target, spellings, taken, Guard(*guard))

    def find_core(self, calls: Mapping[str, Sequence[Any]]) -> list[str]:
        """Gives the ops for which the engine has something to try."""
        plain = {op: list(map(PlainCall._make, calls[op])) for op in calls}
        core = self._core = core_methods(self._engine, self._catalogue, plain)
        exec("\n".join(source.helpers(core.tensors).values()), self._engine.names)
        adapter = source.built_adapter(core.tensors, core.vjp, core.dtype) if core.vjp else None
        if adapter:
            adapter.zero_dim = core.zero_dim
        self._callees, trials = Callees(core.tensors), Trials(core.tensors, adapter)
        self._candidates = Candidates(self._callees, trials)
        self._optimisers = Optimisers(self._callees, trials, core.tracking)
        self._snapshot = Snapshot(self._engine)
        self._found: dict[str, list[Candidate]] = {}
        self._steppers: dict[str, OptimiserEntry] = {}
        self._undriven: dict[str, tuple[str, str]] = {}
        return [
            op
            for op, wanted in self._catalogue.items()
            if (self._optimisers if wanted.family == "optim" else self._candidates).offered(wanted)
        ]

    def try_op(self, op: str, calls: Sequence[Any]) -> None:
        wanted, plain = self._catalogue[op], list(map(PlainCall._make, calls))
        self._snapshot.restore()
        if wanted.family != "optim":
            self._found[op] = self._candidates.tried(wanted, plain)
            return
        try:
            self._steppers[op] = self._optimisers.entry(wanted, plain)
        except Unmappable as error:
            self._undriven[op] = self._engine.refer(self._optimisers.offered(wanted)[0]), str(error)

    def finish(self, out: str) -> dict[str, Any]:
        """The adapter that is to be written to `out`, and what there is to say about it."""
        core, engine, catalogue = self._core, self._engine, self._catalogue
        found = {op: self._found[op] for op in catalogue if op in self._found}
        mapping, tensors = OpMapping(self._callees, found), core.tensors
        steppers = {op: self._steppers[op] for op in catalogue if op in self._steppers}
        entries = mapping.entries | steppers
        trials = {op: tried.trial for op, tried in (mapping.chosen | steppers).items()}
        remarks = {op: trial.remark for op, trial in trials.items() if trial.remark}
        passed_over = {
            op: f"{other.callee.label}: {other.trial.remark}"
            for op, other in mapping.passed_over.items()
        }
        comments = {op: f"Disagrees with torch: {remark}." for op, remark in remarks.items()}
        for op, why in passed_over.items():
            comments[op] = f"{comments.get(op, '')} Chosen over {why}.".strip()
        by_hand, dtypes = mapping.by_hand | self._undriven, dtypes_of(mapping)
        stubs = [
            (f"{label}: {why}.", f'"{op}": {catalogue[op].lambda_head([*catalogue[op].names])}...,')
            for op, (label, why) in by_hand.items()
        ]
        sources = {op: entry.source for op, entry in entries.items()}
        body = (
            f"name = {json.dumps(engine.name)}",
            *_version(engine),
            *source.sequence("dtypes", dtypes),
            f"zero_dim = {core.zero_dim}",
            "",
            *source.methods(tensors, core.vjp or _UNWRITTEN_VJP),
            "",
            *source.ops_table(sources, comments, mapping.hidden(catalogue, dtypes[0]), stubs),
        )
        drivers = self._optimisers.sources(steppers.values())
        text = source.whole_file(tensors, core.preamble, drivers, body, _folder(engine, Path(out)))
        unmapped = unmapped_callables(self._callees, [*entries, *by_hand], text)
        return {
            "source": text + source.unmapped_comment(unmapped),
            "engine": engine.name,
            "made": tensors.make("array"),
            "read": tensors.read("tensor"),
            "differentiates": core.vjp is not None,
            "dtypes": dtypes,
            "zero_dim": core.zero_dim,
            "mapped": {op: (entry.label, bool(entry.limits)) for op, entry in entries.items()},
            "untried": [op for op, trial in trials.items() if not (trial.agreeing or trial.remark)],
            "disagreeing": remarks,
            "passed_over": passed_over,
            "by_hand": by_hand,
            "unmapped": unmapped,
            "files": list(map(str, engine.files)),
            "skipped": engine.skipped,
        }


_INSPECTION = Inspection()  # a child serves one


def step(name: str, *args: Any) -> Any:
    return getattr(_INSPECTION, name)(*args)


def _version(engine: Engine) -> Lines:
    for module in engine.modules:
        if module.__name__ == engine.name and isinstance(vars(module).get("__version__"), str):
            return (f"version = {engine.refer_to_module(module)}.__version__",)
    return ()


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

"""Tries out everything that may stand for an op, in each way that it may be called."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

import numpy as np

from harness.scaffold import vocabulary as words
from harness.scaffold.affixes import is_usual, suits
from harness.scaffold.callees import Callee, Callees, named
from harness.scaffold.conventions import apply_conventions
from harness.scaffold.entry import OpEntry, TorchOp, Unmappable, matched_entries
from harness.scaffold.limits import tried_within_limits
from harness.scaffold.reflection import failed, try_call
from harness.scaffold.trials import PlainCall, Trial, Trials

_AXES = (("axis", "keepdims"), ("dim", "keepdim"), ("dim", "keepdims"), ("axis",), ("dim",))
_ARRAY = np.ndarray | np.generic
_MISSING = re.compile(r"raises TypeError: .*missing \d+ required \S+ arguments?: (.*)")
_MISFIT = re.compile(
    r"raises TypeError: .*(missing \d+ required|unexpected keyword|takes .* given)"
)
_NUMPY_NAMES = [
    name
    for name, value in vars(np).items()
    if callable(value) and name.islower() and not isinstance(value, type) and name[0] != "_"
]


@dataclass
class Candidate:
    spelling: str
    callee: Callee
    entry: OpEntry | None = None
    problem: str = ""  # why it has no entry
    works: bool = False  # whether a sample call gives tensors
    trial: Trial = field(default_factory=Trial)


class Candidates:
    def __init__(self, callees: Callees, trials: Trials) -> None:
        self._callees, self._trials, self._tensors = callees, trials, trials.tensors

    def offered(self, wanted: TorchOp) -> list[tuple[str, Callee]]:
        """The callees that have one of the op's names, each with that name."""
        callees, spellings = self._callees, words.op_names(wanted.op)
        offered = [(spellings[0], callee) for callee in callees.operator(wanted.op)]
        for spelling in spellings:
            if spelling != "pooling" or callees.members.keys() & words.op_names("avg_pool2d"):
                called = callees.called(spelling)
                offered += [(spelling, one) for one in called if suits(one.affix, wanted.family)]
        if wanted.op == "mm":
            offered += [("matmul", callee) for callee in callees.operator("matmul")]
        for name in () if offered else _NUMPY_NAMES:
            if (spelling := words.plain(name)) in spellings:
                offered += [(spelling, one) for one in callees.through_numpy(name, vars(np)[name])]
        return offered

    def tried(self, wanted: TorchOp, calls: Sequence[PlainCall]) -> list[Candidate]:
        def tier(offer: tuple[str, Callee]) -> tuple[int, bool]:
            return offer[1].standing, offer[1].kind == "class"

        found: list[Candidate] = []
        for _, offers in groupby(sorted(self.offered(wanted), key=tier), tier):
            # A large framework's layers and other namespaces only wrap its functions.
            if self._tensors.engine.is_large and any(c.entry and c.trial.agreeing for c in found):
                break
            for spelling, callee in offers:
                ways = try_call(list, self._ways(wanted, spelling, callee, calls))
                if failed(ways):
                    ways = [Candidate(spelling, callee, problem=f"trying it out {ways}")]
                found += ways
        return found

    def _ways(
        self, wanted: TorchOp, spelling: str, callee: Callee, calls: Sequence[PlainCall]
    ) -> Iterator[Candidate]:
        forms = list(_guessed_forms(wanted, callee)) if callee.guessed else [callee]
        originals = len(forms)
        for at, form in enumerate(forms):  # it grows by what the errors teach
            try:
                entries = matched_entries(wanted, form, self._tensors)
            except Unmappable as error:
                # Such a class is most likely a layer, which makes weights of its own.
                yield Candidate(spelling, _doubted(form, form.kind == "class"), problem=str(error))
                continue
            for entry in entries:
                operands, options = entry.sample_call()
                result = entry.result(*operands, **options)
                if at < originals and entry is entries[0] and failed(result):
                    forms += _with_missing_parameters(form, result)
                yield self._candidate(entry, spelling, result, calls)

    def _candidate(
        self, entry: OpEntry, spelling: str, result: Any, calls: Sequence[PlainCall]
    ) -> Candidate:
        wanted, callee, works = entry.wanted, entry.callee, self._are_tensors(result)
        if callee.kind == "function" and self._is_a_helper(entry, works):
            return Candidate(spelling, _doubted(callee))
        candidate = Candidate(spelling, callee, works=works)
        try:
            if wanted.family == "random":
                raise Unmappable("a random op needs a seed method in the adapter")
            arrays_will_do = not wanted.differentiable and isinstance(result, _ARRAY)
            if not (works or failed(result) or arrays_will_do):
                raise Unmappable(f"it returns {type(result).__name__}, not a tensor")
            # Where a signature does not show all, the error is init's and not the engine's.
            if failed(result) and _MISFIT.match(result) and (callee.guessed or callee.group):
                entry.doubt = entry.doubt or "init found no way to call it"
            apply_conventions(entry, spelling)
            candidate.trial = trial = tried_within_limits(entry, calls, self._trials)
        except Unmappable as error:
            return replace(candidate, problem=str(error))
        candidate.works |= bool(trial.agreeing)
        kinds = {found.kind for found in trial.disagreements}
        is_another_op = "shape" in kinds or not (trial.agreeing or "values" in kinds)
        if is_another_op and words.NAMESAKES.fullmatch(wanted.op):
            entry.doubt = entry.doubt or "engines differ in what its arguments mean"
        if entry.doubt and not trial.proves:
            if callee.kind == "class" and not candidate.works:
                return Candidate(spelling, _doubted(callee))  # a layer, as above
            return replace(candidate, problem="; ".join(filter(None, [entry.doubt, trial.remark])))
        is_loose = spelling in words.LOOSE_SYNONYMS and spelling != words.plain(wanted.op)
        is_unproven = not trial.agreeing or (is_loose and kinds & {"shape", "values"})
        if is_unproven and (is_loose or callee.standing):
            return replace(candidate, problem=trial.remark or "no plain call could prove it")
        if not is_usual(callee.affix) and not trial.agreeing:
            candidate.works = False  # so it counts only if another op with that affix agrees
        return replace(candidate, entry=entry)

    def _are_tensors(self, result: Any) -> bool:
        is_several = type(result) in (tuple, list) or hasattr(result, "_fields")
        results = result if is_several else [result]
        return bool(len(results)) and all(map(self._tensors.is_tensor, results))

    def _is_a_helper(self, entry: OpEntry, works: bool) -> bool:
        """Whether the function takes arrays or numbers, as a helper of the real op would."""
        if entry.callee.parameters[0].annotation in (float, "float", np.ndarray, "np.ndarray"):
            return not works or entry.callee.parameters[0].annotation in (float, "float")
        operands, options = entry.sample_call()
        results = (
            entry.result(*(value if type(x) is tuple else x for x in operands), **options)
            for value in (np.full((2, 2), 0.5), 0.5)
        )
        return not works and any(isinstance(result, _ARRAY | float) for result in results)


def _doubted(callee: Callee, is_doubted: bool = True) -> Callee:
    """In a group of its own, it counts as an op only if it works itself."""
    return replace(callee, group=object()) if is_doubted else callee


def _guessed_forms(wanted: TorchOp, callee: Callee) -> Iterator[Callee]:
    """Guesses at a hidden signature. A guess with options counts only if a sample call works."""
    operands = named(*wanted.operands)
    if wanted.starred:
        yield _doubted(callee)
        return
    if "dim" in wanted.options and wanted.family == "reduce":
        for names in _AXES:
            options = named(*names[: 1 + ("keepdim" in wanted.names)])
            yield _doubted(callee.taking(operands + options))
    elif "dim" in wanted.options:
        yield from (_doubted(callee.taking(operands + named(name))) for name in ("axis", "dim"))
    for count in range(len(wanted.options), 0, -1)[-3:]:
        yield _doubted(callee.taking(operands + named(*wanted.options[:count]), by_position=True))
    # Without a signature, a max or min may as well be the reduction.
    yield _doubted(
        callee.taking(operands), wanted.op in ("maximum", "minimum") and not callee.affix
    )


def _with_missing_parameters(callee: Callee, error: str) -> Iterator[Callee]:
    """Python's error names the required parameters that a wrapper hides."""
    missing = _MISSING.match(error)
    names = re.findall(r"'(\w+)'", missing[1]) if missing else []
    if names and not {*names} & {param.name for param in callee.parameters}:
        for at, own in enumerate(callee.arg_lists):
            arg_lists = list(callee.arg_lists)
            arg_lists[at] = own._replace(parameters=own.parameters + named(*names))
            for by_position in (False, True):
                yield _doubted(replace(callee, arg_lists=(*arg_lists,), by_position=by_position))

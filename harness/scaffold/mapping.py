"""Chooses, for each op of the catalogue, what in the engine stands for it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

import numpy as np

from harness.scaffold import vocabulary as words
from harness.scaffold.callees import Callee, Callees, named, special_method
from harness.scaffold.conventions import apply_conventions
from harness.scaffold.entry import OpEntry, TorchOp, Unmappable, matched_entry
from harness.scaffold.reflection import failed, is_starred
from harness.scaffold.source import built_adapter
from harness.scaffold.tensors import Tensors

_KINDS = ("operator", "method", "function", "class", "numpy")
_AXES = (("axis", "keepdims"), ("dim", "keepdim"), ("dim", "keepdims"), ("axis",), ("dim",))
_ARITHMETIC = ("add", "sub", "mul", "div")
_ARRAY = np.ndarray | np.generic
_BY_HAND = {
    "optim": "an optimiser is driven differently in every engine",
    "random": "a random op needs a seed method in the adapter",
}


@dataclass
class Candidate:
    spelling: str
    callee: Callee
    entry: OpEntry | None = None
    problem: str = ""
    works: bool = False  # whether a sample call gives tensors


class OpMapping:
    def __init__(self, tensors: Tensors, catalogue: Iterable[TorchOp]) -> None:
        self.tensors, self.callees = tensors, Callees(tensors)
        self.entries: dict[str, OpEntry] = {}
        self.by_hand: dict[str, tuple[str, str]] = {}  # what was found, and why it is not mapped
        found = {wanted.op: list(self._candidates(wanted)) for wanted in catalogue}
        # An op that raises is still mapped, if another callee of its group gives tensors.
        groups = {None, *(c.callee.group for c in chain(*found.values()) if c.works)}
        for op, candidates in found.items():
            self._choose(op, [c for c in candidates if c.callee.group in groups])
        used = {_last_name(entry.callee.label) for entry in self.entries.values()}
        for op, (label, _) in list(self.by_hand.items()):
            if _last_name(label) in used or (op in ("max", "min") and f"a{op}" in self.entries):
                del self.by_hand[op]  # it is another of torch's ops, as numpy's max is amax
        self._limit_numbers()

    def _candidates(self, wanted: TorchOp) -> Iterator[Candidate]:
        spellings = words.op_names(wanted.op)
        offered = [(spellings[0], callee) for callee in self.callees.operator(wanted.op)]
        for spelling in spellings:
            if spelling != "pooling" or self.callees.members.keys() & words.op_names("avg_pool2d"):
                offered += [(spelling, callee) for callee in self.callees.called(spelling)]
        if wanted.op == "mm":
            offered += [("matmul", callee) for callee in self.callees.operator("matmul")]
        for name in () if offered else _NUMPY_NAMES:
            if (spelling := words.plain(name)) in spellings:
                functions = self.callees.through_numpy(name, vars(np)[name])
                offered += [(spelling, callee) for callee in functions]
        for spelling, callee in offered:
            if callee.guessed and wanted.op in ("maximum", "minimum") and len(spelling) == 3:
                continue  # without a signature, a max or min may as well be the reduction
            for form in _guessed_forms(wanted, callee) if callee.guessed else [callee]:
                yield self._candidate(wanted, spelling, form)

    def _candidate(self, wanted: TorchOp, spelling: str, callee: Callee) -> Candidate:
        candidate = Candidate(spelling, callee, problem=_BY_HAND.get(wanted.family, ""))
        try:
            entry = matched_entry(wanted, callee, self.tensors)
        except Unmappable as error:
            if callee.kind == "class":  # most likely a layer, which makes weights of its own
                return _not_an_op(candidate)
            return replace(candidate, problem=candidate.problem or str(error))
        try:
            operands, options = entry.sample_call()
            result = entry.result(*operands, **options)
            candidate.works = self._are_tensors(result)
            if callee.kind == "function" and self._is_a_helper(entry, candidate.works):
                return _not_an_op(candidate)
            arrays_will_do = not wanted.differentiable and isinstance(result, _ARRAY)
            if not (candidate.works or failed(result) or arrays_will_do):
                raise Unmappable(f"it returns {type(result).__name__}, not a tensor")
            apply_conventions(entry, spelling)
        except Unmappable as error:
            return replace(candidate, problem=candidate.problem or str(error))
        return candidate if candidate.problem else replace(candidate, entry=entry)

    def _are_tensors(self, result: Any) -> bool:
        is_several = type(result) in (tuple, list) or hasattr(result, "_fields")
        results = result if is_several else [result]
        return bool(len(results)) and all(map(self.tensors.is_tensor, results))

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

    def _choose(self, op: str, candidates: list[Candidate]) -> None:
        ways: dict[tuple[str, str], Candidate] = {}
        for candidate in sorted(candidates, key=lambda c: not (c.works and c.entry)):
            ways.setdefault((candidate.spelling, candidate.callee.label), candidate)
        order = [*words.op_names(op), "matmul"]
        kept = (c for c in candidates if ways[c.spelling, c.callee.label] is c)
        best = min(kept, key=lambda candidate: _rank(candidate, order), default=None)
        if best and best.entry:
            self.entries[op] = best.entry
        elif best:
            self.by_hand[op] = best.callee.label, best.problem

    def _limit_numbers(self) -> None:
        """Says where Python numbers cannot stand for tensors, and where they must."""
        arithmetic = [self.entries[op] for op in _ARITHMETIC if op in self.entries]
        takes_numbers = any(entry.shape((2, 2), 2.0) for entry in arithmetic)
        for entry in self.entries.values():
            for at, name in enumerate(entry.wanted.operands):
                if name in entry.wanted.numbers and self._refuses_number(entry, at, takes_numbers):
                    entry.limits[name] = self.tensors.kind
        power = self.entries.get("pow")
        if power and power.shape((2, 2), 2.0) and not power.shape((2, 2), (2, 2)):
            kind = self.tensors.kind
            either = f"lambda x, y: not (isinstance(x, {kind}) and isinstance(y, {kind}))"
            power.limits |= {"y": "int | float"} if "x" in power.limits else {"when": either}

    def _refuses_number(self, entry: OpEntry, at: int, takes_numbers: bool) -> bool:
        """Where the engine's arithmetic takes numbers, an operator that fails on one has a bug."""
        kind, op = entry.callee.kind, entry.wanted.op
        operands, options = entry.sample_call()
        works = entry.shape(*operands[:at], 2.0, *operands[at + 1 :], **options)
        if kind == "operator" and at == 0:
            reflects = self.callees.has(special_method(op, reflected=True))
            return not (reflects and (takes_numbers or works))
        if kind == "operator" and op in _ARITHMETIC:
            return not takes_numbers
        return not works and bool(entry.shape(*operands, **options) or (kind, at) == ("method", 0))

    def hidden(self, ops: Iterable[str], dtype: str) -> list[str]:
        """The unmapped ops that `Adapter` would find among the tensor's attributes by itself."""
        bare = built_adapter(self.tensors, ("pass",), dtype)
        return [op for op in ops if op not in self.entries and bare.find_op(op)]


_NUMPY_NAMES = [
    name
    for name, value in vars(np).items()
    if callable(value) and name.islower() and not isinstance(value, type) and name[0] != "_"
]


def _not_an_op(candidate: Candidate) -> Candidate:
    return Candidate(candidate.spelling, replace(candidate.callee, group=object()))


def _last_name(label: str) -> str:
    return words.plain(label.rpartition(".")[2])


def _rank(candidate: Candidate, spellings: list[str]) -> tuple[Any, ...]:
    entry, kind = candidate.entry, _KINDS.index(candidate.callee.kind)
    spelling = spellings.index(candidate.spelling)
    if entry is None:
        return 1, spelling, kind
    starred = any(map(is_starred, entry.matched.values()))
    return 0, spelling, kind > 0, kind > 2, len(entry.lacking), starred, kind


def _guessed_forms(wanted: TorchOp, callee: Callee) -> Iterator[Callee]:
    """Guesses at a hidden signature. A guess with options counts only if a sample call works."""
    operands = named(*wanted.operands)
    if wanted.starred:
        return
    if "dim" in wanted.options and wanted.family == "reduce":
        for names in _AXES:
            options = named(*names[: 1 + ("keepdim" in wanted.names)])
            yield callee.taking(operands + options, group=object())
    elif required := [name for name in wanted.options if name not in wanted.all_defaults]:
        yield callee.taking(operands + named(*required), group=object(), by_position=True)
    yield callee.taking(operands)

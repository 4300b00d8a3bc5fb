"""Chooses, for each op of the catalogue, what in the engine stands for it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from harness.scaffold import vocabulary as words
from harness.scaffold.callees import Callee, Callees, Stage, named, special_method
from harness.scaffold.conventions import settle
from harness.scaffold.entry import Entry, NeedsHand, Wanted, matched_entry
from harness.scaffold.source import built_adapter
from harness.scaffold.tensors import Tensors
from harness.scaffold.trying import Raised, is_starred

_KINDS = ("operator", "method", "function", "class", "numpy")
_AXES = (("axis", "keepdims"), ("dim", "keepdim"), ("dim", "keepdims"), ("axis",), ("dim",))
_ARITHMETIC = ("add", "sub", "mul", "div")
_BY_HAND = {
    "optim": "an optimiser is driven differently in every engine",
    "random": "a random op needs a seed method in the adapter",
}


@dataclass
class Candidate:
    spelling: str
    callee: Callee
    entry: Entry | None = None
    problem: str = ""
    works: bool = False  # whether a sample call gives tensors


class Mapping:
    def __init__(self, tensors: Tensors, catalogue: Iterable[Wanted]) -> None:
        self.tensors, self.callees = tensors, Callees(tensors)
        self.entries: dict[str, Entry] = {}
        self.by_hand: dict[str, tuple[str, str]] = {}  # what was found, and why it is not mapped
        found = {wanted.op: list(self._candidates(wanted)) for wanted in catalogue}
        self._homes = {one.callee.home for each in found.values() for one in each if one.works}
        for op, candidates in found.items():
            self._choose(op, [one for one in candidates if self._is_for_tensors(one)])
        used = {_last_name(entry.callee.label) for entry in self.entries.values()}
        for op, (label, _) in list(self.by_hand.items()):
            if _last_name(label) in used or (op in ("max", "min") and f"a{op}" in self.entries):
                del self.by_hand[op]  # it is another of torch's ops, as numpy's max is amax
        self._limit_numbers()

    def _candidates(self, wanted: Wanted) -> Iterator[Candidate]:
        spellings = words.op_names(wanted.op)
        offered = [(spellings[0], callee) for callee in self.callees.operator(wanted.op)]
        for spelling in spellings:
            if spelling != "pooling" or self.callees.members.keys() & words.op_names("avg_pool2d"):
                offered += [(spelling, callee) for callee in self.callees.called(spelling)]
        if wanted.op == "mm":
            offered += [("matmul", callee) for callee in self.callees.operator("matmul")]
        for name in () if offered else _NUMPY_NAMES:
            if (spelling := words.plain(name)) in spellings:
                offered += [
                    (spelling, one) for one in self.callees.through_numpy(name, vars(np)[name])
                ]
        for spelling, callee in offered:
            for form in _guessed_forms(wanted, callee) if callee.guessed else [callee]:
                if not (
                    wanted.op in ("maximum", "minimum") and form.guessed and len(spelling) == 3
                ):
                    yield self._candidate(wanted, spelling, form)

    def _candidate(self, wanted: Wanted, spelling: str, callee: Callee) -> Candidate:
        candidate = Candidate(spelling, callee, problem=_BY_HAND.get(wanted.family, ""))
        try:
            entry = matched_entry(wanted, callee, self.tensors)
        except NeedsHand as error:
            if callee.kind == "class":  # most likely a layer, which makes weights of its own
                return _no_op(candidate)
            return replace(candidate, problem=candidate.problem or str(error))
        try:
            operands, options = entry.sample_call()
            result = entry.result(*operands, **options)
            candidate.works = self._are_tensors(result)
            if callee.kind == "function" and self._is_a_helper(entry, candidate.works):
                return _no_op(candidate)
            arrays_will_do = not wanted.differentiable and isinstance(
                result, np.ndarray | np.generic
            )
            if not (candidate.works or isinstance(result, Raised) or arrays_will_do):
                raise NeedsHand(f"it returns {type(result).__name__}, not a tensor")
            settle(entry, spelling)
        except NeedsHand as error:
            return replace(candidate, problem=candidate.problem or str(error))
        return candidate if candidate.problem else replace(candidate, entry=entry)

    def _are_tensors(self, result: Any) -> bool:
        results = (
            result if type(result) in (tuple, list) or hasattr(result, "_fields") else [result]
        )
        return bool(len(results)) and all(map(self.tensors.is_tensor, results))

    def _is_a_helper(self, entry: Entry, works: bool) -> bool:
        """Whether a function is one for arrays or numbers, which the real op may call."""
        if entry.callee.parameters[0].annotation in (float, "float", np.ndarray, "np.ndarray"):
            return not works or entry.callee.parameters[0].annotation in (float, "float")
        operands, options = entry.sample_call()
        results = (
            entry.result(*(value if type(one) is tuple else one for one in operands), **options)
            for value in (np.full((2, 2), 0.5), 0.5)
        )
        return not works and any(
            isinstance(one, np.ndarray | np.generic | float) for one in results
        )

    def _is_for_tensors(self, candidate: Candidate) -> bool:
        """An op that raises is mapped all the same, if its neighbours show that it is an op."""
        return candidate.callee.home is None or candidate.callee.home in self._homes

    def _choose(self, op: str, candidates: list[Candidate]) -> None:
        ways: dict[tuple[str, str], Candidate] = {}
        for one in sorted(candidates, key=lambda one: not (one.works and one.entry)):
            ways.setdefault((one.spelling, one.callee.label), one)
        order = [*words.op_names(op), "matmul"]
        ranked = sorted(
            (one for one in candidates if ways[one.spelling, one.callee.label] is one),
            key=lambda one: _rank(one, order),
        )
        if ranked and ranked[0].entry:
            self.entries[op] = ranked[0].entry
        elif ranked:
            self.by_hand[op] = ranked[0].callee.label, ranked[0].problem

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

    def _refuses_number(self, entry: Entry, at: int, takes_numbers: bool) -> bool:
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


def _no_op(candidate: Candidate) -> Candidate:
    return Candidate(candidate.spelling, replace(candidate.callee, home=object()))


def _last_name(label: str) -> str:
    return words.plain(label.rpartition(".")[2])


def _rank(candidate: Candidate, spellings: list[str]) -> tuple[Any, ...]:
    entry, kind = candidate.entry, _KINDS.index(candidate.callee.kind)
    spelling = spellings.index(candidate.spelling)
    if entry is None:
        return 1, spelling, kind
    starred = any(map(is_starred, entry.matched.values()))
    return 0, spelling, kind > 0, kind > 2, len(entry.lacking), starred, kind


def _guessed_forms(wanted: Wanted, callee: Callee) -> Iterator[Callee]:
    """Signatures that one which shows none may have. One with options must prove itself."""
    operands, prefix = named(*wanted.operands), callee.stages[0].prefix
    if wanted.starred:
        return
    if "dim" in wanted.options and wanted.family == "reduce":
        for names in _AXES:
            stages = (
                Stage(prefix, (*operands, *named(*names[: 1 + ("keepdim" in wanted.names)]))),
            )
            yield replace(callee, stages=stages, home=object())
    elif required := [name for name in wanted.options if name not in wanted.all_defaults]:
        stages = (Stage(prefix, (*operands, *named(*required))),)
        yield replace(callee, stages=stages, home=object(), by_position=True)
    yield replace(callee, stages=(Stage(prefix, operands),))

"""Chooses, for each op of the catalogue, what in the engine stands for it."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from harness.scaffold import vocabulary as words
from harness.scaffold.callees import Callees, special_method
from harness.scaffold.candidates import Candidate
from harness.scaffold.entry import OpEntry
from harness.scaffold.reflection import is_starred
from harness.scaffold.source import built_adapter

_KINDS = ("operator", "method", "function", "class", "numpy")
_ARITHMETIC = ("add", "sub", "mul", "div")


class OpMapping:
    def __init__(self, callees: Callees, found: Mapping[str, list[Candidate]]) -> None:
        self.tensors, self.callees = callees.tensors, callees
        self.entries: dict[str, OpEntry] = {}
        self.chosen: dict[str, Candidate] = {}
        self.passed_over: dict[str, Candidate] = {}  # it has the op's name, but another does better
        self.by_hand: dict[str, tuple[str, str]] = {}  # what was found, and why it is not mapped
        # An op that raises is still mapped, if another callee of its group gives tensors.
        groups = {None, *(c.callee.group for c in chain(*found.values()) if c.works)}
        for op, candidates in found.items():
            self._choose(op, [c for c in candidates if c.callee.group in groups])
        used = {_last_name(entry.callee.label) for entry in self.entries.values()}
        for op, (label, _) in list(self.by_hand.items()):
            if _last_name(label) in used or (op in ("max", "min") and f"a{op}" in self.entries):
                del self.by_hand[op]  # it is another of torch's ops, as numpy's max is amax
        self._limit_numbers()

    def _choose(self, op: str, candidates: list[Candidate]) -> None:
        ways: dict[tuple[str, str], Candidate] = {}
        for way in sorted(candidates, key=lambda c: (not c.entry, c.trial.score, not c.works)):
            ways.setdefault((way.spelling, way.callee.label), way)
        spellings = [*words.op_names(op), "matmul"]
        kept = [c for c in candidates if ways[c.spelling, c.callee.label] is c]
        kept.sort(key=lambda candidate: _rank(candidate, spellings))
        if not kept:
            return
        if (first := kept[0]).entry is None:
            self.by_hand[op] = first.callee.label, first.problem
            return
        best = first if _is_certain(first, op) else min((c for c in kept if c.entry), key=_merit)
        assert best.entry is not None
        self.entries[op], self.chosen[op] = best.entry, best
        is_worse = len(first.trial.disagreements) > len(best.trial.disagreements)
        if is_worse and first.spelling == spellings[0]:
            self.passed_over[op] = first

    def _limit_numbers(self) -> None:
        """Says where Python numbers cannot stand for tensors, and where they must."""
        arithmetic = [self.entries[op] for op in _ARITHMETIC if op in self.entries]
        takes_numbers = any(entry.shape((2, 2), 2.0) for entry in arithmetic)
        for entry in self.entries.values():
            for at, name in enumerate(entry.wanted.operands):
                if name in entry.wanted.numbers and self._refuses_number(entry, at, takes_numbers):
                    entry.limits[name] = self.tensors.kind
        power = self.entries.get("pow")
        if power and power.limits.keys() >= {"x", "when"}:  # the same, said more simply
            power.limits = {"x": power.limits["x"], "y": "int | float"}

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


def _last_name(label: str) -> str:
    return words.plain(label.rpartition(".")[2])


def _rank(candidate: Candidate, spellings: list[str]) -> tuple[Any, ...]:
    """By names and signatures alone: what a user would call comes first."""
    entry, callee = candidate.entry, candidate.callee
    kind, spelling = _KINDS.index(callee.kind), spellings.index(candidate.spelling)
    if entry is None:
        return 1, callee.standing, spelling, kind
    starred = any(map(is_starred, entry.matched.values()))
    return 0, callee.standing, spelling, kind > 0, kind > 2, len(entry.lacking), starred, kind


def _merit(candidate: Candidate) -> tuple[Any, ...]:
    trial = candidate.trial
    return not trial.agreeing, candidate.callee.standing, trial.score


def _is_certain(candidate: Candidate, op: str) -> bool:
    """Whether it is the op whatever its answers, so that choosing another would hide a bug."""
    assert candidate.entry is not None
    callee, found = candidate.callee, candidate.trial.disagreements
    if callee.kind == "operator" and candidate.spelling == words.plain(op):
        return True
    if candidate.spelling != words.plain(op) or callee.standing or words.NAMESAKES.fullmatch(op):
        return False
    is_wrong = any(one.kind in ("values", "gradient") for one in found)
    leaves_no_doubt = not candidate.entry.wanted.options and callee.kind == "method"
    return (is_wrong and callee.kind != "class") or (bool(found) and leaves_no_doubt)

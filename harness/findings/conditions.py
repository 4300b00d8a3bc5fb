"""Learns what separates failing cases from passing ones, as an "or" of a few "and"s of traits."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias

from harness.findings.traits import Trait

Traits: TypeAlias = frozenset[Trait]
Term: TypeAlias = tuple[Trait, ...]  # all of them hold; the empty term always does

_OPENING = re.compile(r".+? (holds|=|of the kind) |the dtype is ")
_LONGEST_TERM = 3
# A fault hides in some cases that meet its condition: at a zero, or in an axis of size 1.
_GOOD_ENOUGH = 0.7
_BY_CHANCE = 6  # so few passing cases nearly always differ from the failing ones in some shape
_COST_OF_RANK = 0.04


def meets(traits: Traits, terms: Iterable[Term]) -> bool:
    return any(traits.issuperset(term) for term in terms)


def wording(terms: Iterable[Term]) -> str:
    parts: list[str] = []
    last = ""
    for term in sorted(terms, key=lambda term: (len(term), _opening(term), _is_denial(term))):
        text, opening = " and ".join(trait.text for trait in term), _opening(term)
        if opening and opening == last:
            parts[-1] += f" or {text.removeprefix(opening)}"
        else:
            parts.append(text)
        last = opening
    is_nested = any(" and " in part or " or " in part for part in parts)
    return (", or " if is_nested else " or ").join(parts)


def _is_denial(term: Term) -> bool:
    """Such a term goes last, since "not floating or float32" could be read as "neither"."""
    return len(term) == 1 and " is not " in term[0].text


def _opening(term: Term) -> str:
    """The start that neighbouring terms can share, as "x holds " in "x holds NaN or inf"."""
    found = _OPENING.match(term[0].text) if len(term) == 1 else None
    return found[0] if found else ""


def learn(failing: Sequence[Collection[Traits]], passing: Sequence[Traits]) -> list[Term]:
    """Terms that cover every failure, the widest first.

    A failure is one set of traits, or several: one for each sort of wrong element.
    """
    rows = [row for rows in failing for row in rows]
    table = _Table(rows, passing, len(failing) / max(len(rows), 1))
    terms: list[Term] = []
    left = table.every_failing
    while left:
        terms.append(table.grow(left))
        left &= ~table.covered(terms[-1:])
    for term in reversed(list(terms)):
        if table.covered([other for other in terms if other != term]) == table.every_failing:
            terms.remove(term)
    return sorted(terms, key=lambda term: -table.covered([term]).bit_count())


class _Table:
    """For each trait, the rows that have it, as the bits of a number."""

    def __init__(self, failing: Sequence[Traits], passing: Sequence[Traits], weight: float) -> None:
        self.failing, self.passing, self.weight = _columns(failing), _columns(passing), weight
        self.every_failing, self.every_passing = (1 << len(failing)) - 1, (1 << len(passing)) - 1
        self.traits = sorted(self.failing, key=lambda trait: (trait.rank, trait.text))

    def covered(self, terms: Iterable[Term]) -> int:
        rows = 0
        for term in terms:
            rows |= _all_of(term, self.failing, self.every_failing)
        return rows

    def grow(self, failing: int) -> Term:
        term: list[Trait] = []
        passing = self.every_passing
        while passing and len(term) < _LONGEST_TERM:
            fitting = (trait for trait in self.traits if not _reads_as_absurd((*term, trait)))
            gains = {trait: self._gain(trait, failing, passing) for trait in fitting}
            best = max(gains, key=gains.__getitem__, default=None)
            if best is None or gains[best] <= 0:
                break
            term.append(best)
            failing, passing = failing & self.failing[best], passing & self.passing[best]
        for trait in term[:-1]:  # a later trait may have made an earlier one idle
            rest = [other for other in term if other != trait]
            if _all_of(rest, self.passing, self.every_passing) == passing:
                term = rest
        return tuple(term)

    def _gain(self, trait: Trait, failing: int, passing: int) -> float:
        """As in FOIL: the failures kept, times the information gained on each."""
        before, others = failing.bit_count() * self.weight, passing.bit_count()
        kept = (failing & self.failing[trait]).bit_count() * self.weight
        left = (passing & self.passing[trait]).bit_count()
        share = before / (before + others)
        if not kept or left > 0.8 * others:
            return 0
        if trait.topic == "shape" and passing != self.every_passing and others - left < _BY_CHANCE:
            return 0
        if share >= _GOOD_ENOUGH and (kept < before or left > others / 2 or others - left < 3):
            return 0
        # Two more passing rows keep a trait that fits few cases from looking perfect.
        information = math.log(kept / (kept + left + 2)) - math.log(before / (before + others + 2))
        gain = kept * information
        return gain * (1 - _COST_OF_RANK * trait.rank)


def _reads_as_absurd(term: Term) -> bool:
    """Whether it is like "dims < 0 and dims > 0", which a list can meet but which looks absurd."""
    texts = {trait.text for trait in term if trait.topic.startswith("param")}
    names = (text.removesuffix(" < 0") for text in texts if text.endswith(" < 0"))
    return any(f"{name} > {bound}" in texts for name in names for bound in (0, 1))


def _columns(rows: Sequence[Traits]) -> dict[Trait, int]:
    bits: dict[Trait, bytearray] = defaultdict(lambda: bytearray(len(rows) // 8 + 1))
    for at, row in enumerate(rows):
        byte, bit = at >> 3, 1 << (at & 7)
        for trait in row:
            bits[trait][byte] |= bit
    return defaultdict(int, {trait: int.from_bytes(row, "little") for trait, row in bits.items()})


def _all_of(traits: Iterable[Trait], columns: dict[Trait, int], rows: int) -> int:
    for trait in traits:
        rows &= columns[trait]
    return rows

"""Finds the simplest clauses on sizes and parameters that tell failing calls from passing ones."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from harness.findings.conditions import NO_POWER_OF_TWO, Bound, Facts, Term
from harness.findings.traits import COARSE

_DIVISORS = (2, 3, 4, 8, 16, 32, 64, 128, 256)
_OF_AMOUNTS = re.compile(r"axis|length|= -?\d|> 1|whole")
_LONGEST_TERM, _BEAM, _RIVALS = 4, 10, 24
# A passing call refutes a term. A failing one that it leaves out may just have another cause.
# That is likelier for a case of the run, which may differ from the first call in everything.
_COST_OF_PASSING, _COST_OF_LEFT_OUT, _COST_OF_FAR_OUT = 2.5, 0.7, 0.1
_COST_OF_CLAUSE, _COST_OF_RANK = 1.2, 0.3


class Clause(NamedTuple):
    text: str
    rank: float
    rows: int  # those that meet it, as the bits of a number


class Table:
    """Calls with their outcomes. The first fails, and every term is one that it meets."""

    def __init__(self, first: Facts, reads_sizes: bool, ignored: str = "") -> None:
        """Without `reads_sizes`, a term is about parameters alone, and sets no threshold.

        `ignored` is a parameter that the subject is known to take as another value. A value near
        that one passes only because its effect is small, so it gets no threshold either.
        """
        self._ignored = ignored
        self._reads_sizes = reads_sizes
        self.rows, self.outcomes = [first], [True]
        self._doubtful = [False]
        self.experiments_from = 1  # the rows between the first and this one are cases of the run
        self.heeds_doubtful = True

    def add(self, facts: Facts, fails: bool, is_doubtful: bool = False) -> None:
        """A call `is_doubtful` if it does not show this failure, but another in the same pass."""
        own, first = (row.sample.params.get(self._ignored) for row in (facts, self.rows[0]))
        is_default = f"{self._ignored} != " not in " ".join(facts.traits)
        if not fails and type(own) is float and own != first and not is_default:
            return
        self.rows.append(facts)
        self.outcomes.append(fails)
        self._doubtful.append(is_doubtful)

    def terms(self) -> list[Term]:
        """The best term, and then its rivals, which the calls so far hardly tell from it.

        One fault may raise at some sizes and give wrong values at others. So the doubtful calls
        count only if one more clause sets them apart, or if hardly a call is right.
        """
        every, doubtful = (1 << len(self.rows)) - 1, _bits(self._doubtful)
        terms, right = self._terms_for(every), every & ~doubtful & ~_bits(self.outcomes)
        self.heeds_doubtful = True
        if not doubtful or right.bit_count() < 3:
            return terms
        others = self._terms_for(every & ~doubtful)
        fits = [row.meets(terms[0]) for row in self.rows] == self.outcomes
        self.heeds_doubtful = fits and len(terms[0]) <= 2 and {*others[0]} <= {*terms[0]}
        return [*terms, *others] if self.heeds_doubtful else [*others, *terms]

    def _terms_for(self, every: int) -> list[Term]:
        failing = _bits(self.outcomes)
        if failing == every:
            return [()]

        def cost(term: tuple[Clause, ...], rows: int) -> float:
            passing, missed = (rows & ~failing).bit_count(), failing & ~rows
            left_out = (missed >> self.experiments_from).bit_count()
            size = sum(_COST_OF_CLAUSE + _COST_OF_RANK * clause.rank for clause in term)
            size += _COST_OF_CLAUSE * max(len(term) - 2, 0)  # a long term mostly fits accidents
            size += _COST_OF_FAR_OUT * (missed.bit_count() - left_out)
            return _COST_OF_PASSING * passing + _COST_OF_LEFT_OUT * left_out + size

        clauses = [clause for clause in self._clauses() if every & ~clause.rows]
        beam: list[tuple[tuple[Clause, ...], int]] = [((), every)]
        costs: dict[tuple[Clause, ...], float] = {(): cost((), every)}
        for _ in range(_LONGEST_TERM):
            longer = {
                tuple(sorted((*term, clause), key=lambda c: (c.rank, c.text))): rows & clause.rows
                for term, rows in beam
                for clause in clauses
                if rows & ~clause.rows & ~failing
            }
            scored = {term: cost(term, rows) for term, rows in longer.items()}
            best = sorted(scored, key=scored.__getitem__)
            costs |= {term: scored[term] for term in best[:_RIVALS]}
            # A term that keeps the failing calls can still be narrowed, so half the beam is those.
            keeping = sorted(best, key=lambda term: (failing & ~longer[term]).bit_count())
            chosen = {longer[t]: t for t in reversed([*best[:_BEAM], *keeping[: 4 * _BEAM]])}
            beam = [(term, rows) for rows, term in reversed(chosen.items())][: 2 * _BEAM]
        ranked = sorted(costs, key=costs.__getitem__)[:_RIVALS]
        close = (term for term in ranked if costs[term] < costs[ranked[0]] + _COST_OF_PASSING)
        return [tuple(clause.text for clause in term) for term in close]

    def _clauses(self) -> Iterator[Clause]:
        first = self.rows[0]
        for trait in first.traits.values():
            is_of_size = trait.topic == "shape" or bool(_OF_AMOUNTS.search(trait.text))
            is_of_call = trait.topic.startswith(("shape", "param")) and trait.rank < COARSE
            if is_of_call and (self._reads_sizes or not is_of_size):
                yield Clause(
                    trait.text, trait.rank, _bits([trait.text in r.traits for r in self.rows])
                )
        for name, (own, rank, is_divisor) in first.measures.items() if self._reads_sizes else ():
            if name == self._ignored and type(own) is float:
                continue
            values = [
                row.measures[name].value if name in row.measures else None for row in self.rows
            ]
            bounds = (
                [] if is_divisor else [(b, rank + extra) for b, extra in self._bounds(name, values)]
            )
            if type(own) is int and own and name not in first.target.parameters:
                for n in _DIVISORS:
                    if own % n == 0:
                        bounds.append((Bound(name, "a multiple of", n), rank + 0.5 - n / 1e4))
                    elif not is_divisor:
                        bounds.append((Bound(name, "not a multiple of", n), rank + 0.6 + n / 1e4))
                if own.bit_count() > 1 and not is_divisor:
                    marks = [v is not None and int(v).bit_count() > 1 for v in values]
                    yield Clause(f"{name} {NO_POWER_OF_TWO}", rank + 1, _bits(marks))
            for bound, own_rank in bounds:
                marks = [value is not None and bound.holds(value) for value in values]
                yield Clause(str(bound), own_rank, _bits(marks))

    def _bounds(self, name: str, values: Sequence[float | None]) -> Iterator[tuple[Bound, float]]:
        """Thresholds at each failing value that has a passing one next to it."""
        own = values[0]
        assert own is not None
        pairs = {
            (v, fails) for v, fails in zip(values, self.outcomes, strict=True) if v is not None
        }
        ordered = sorted({value for value, _ in pairs})
        for lower, higher in pairwise(ordered):
            if higher <= own and (higher, True) in pairs and (lower, False) in pairs:
                yield _roundest(name, lower, higher, True), 0
            if lower >= own and (lower, True) in pairs and (higher, False) in pairs:
                yield _roundest(name, lower, higher, False), 0.2
        if name not in self.rows[0].target.parameters:
            yield Bound(name, "exactly", own), 0.8
        else:
            neutral = (n for n in (0, 1) if (n, False) in pairs and n != own)
            yield from ((Bound(name, "not", n), 0) for n in neutral)


def _roundest(name: str, lower: float, higher: float, fails_above: bool) -> Bound:
    """As in "above 1024" for "at least 1025". No call may lie between two near values."""
    failing = higher if fails_above else lower
    inclusive, strict = ("at least", "above") if fails_above else ("at most", "below")
    if type(lower) is not int or type(higher) is not int:
        return Bound(name, inclusive, failing)

    def roundness(n: int) -> int:
        return max(n & -n, 10 ** (len(str(n)) - len(str(n).rstrip("0"))))

    step = -1 if fails_above else 1
    reach = higher - lower if higher - lower <= 0.03 * higher else 1
    number = max((int(failing) + step * n for n in range(reach, -1, -1)), key=roundness)
    return Bound(name, inclusive if number == failing else strict, number)


def _bits(marks: Sequence[bool]) -> int:
    return int("".join("1" if mark else "0" for mark in reversed(marks)), 2)

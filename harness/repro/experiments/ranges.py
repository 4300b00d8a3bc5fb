"""Finds the numbers around a failing one that fail too: one point, a class, or a range."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from harness.core.dtypes import INFO, integer_range, numpy_dtype
from harness.findings.conditions import Bound, number_text
from harness.findings.ranking import NOT_FINITE_ODDNESS, oddness_of

Fails = Callable[[float], bool | None]

_NOT_FINITE = {
    (True, False, False): "NaN",
    (False, True, False): "inf",
    (False, False, True): "-inf",
    (False, True, True): "an infinity",
    (True, True, False): "NaN or +inf",
    (True, False, True): "NaN or -inf",
    (True, True, True): "NaN or inf",
}
_RESOLUTION, _PATCHY_RESOLUTION = 0.0005, 0.13  # of a bisection
_STEPS = (1.5, 4, 30, 1e3)  # factors by which a range's ends are looked for
_MARGIN, _PATCHY_MARGIN = 1.03, 3  # between a threshold and the values that test it


class Region(NamedTuple):
    clauses: tuple[str, ...]
    inside: Sequence[float]  # the most ordinary first
    outside: Sequence[float]  # the nearest first. Empty if any ordinary value will do
    oddness: float
    is_range: bool = False


class Edge(NamedTuple):
    """A threshold of magnitude."""

    number: float
    is_included: bool
    failing: float
    passing: float

    def bound(self, measure: str, sign: int = 1) -> str:
        is_lower = (self.failing > self.passing) == (sign > 0)
        relations = ("above", "at least") if is_lower else ("below", "at most")
        return str(Bound(measure, relations[self.is_included], sign * self.number))


class Scan:
    """The experiments with one number, of an operand of this name and dtype."""

    def __init__(
        self, fails: Fails, name: str, dtype: str, is_open: bool = False, is_patchy: bool = False
    ) -> None:
        """A range `is_open` if it ends only where the result itself leaves the dtype.

        It `is_patchy` if rounding decides near its edge, which then is only roughly known.
        """
        self._is_open, self._margin = is_open or is_patchy, _PATCHY_MARGIN if is_patchy else _MARGIN
        self._resolution = _PATCHY_RESOLUTION if is_patchy else _RESOLUTION
        self._fails, self._name, self._dtype = fails, name, dtype
        self._is_float = dtype in INFO
        self._least = 4 * INFO[dtype].smallest_subnormal if self._is_float else 1
        self._most = INFO[dtype].largest / 2 if self._is_float else _largest_integer(dtype)

    def held(self, number: float) -> float:
        """As the dtype holds it. A wide integer is odd, since a float can hold many even ones."""
        if self._is_float:
            return float(np.asarray(number, np.float64).astype(numpy_dtype(self._dtype)))
        return round(number) | (abs(number) > 1 << 20)

    def region(self, value: float) -> Region | None:
        """None if every number fails."""
        if not math.isfinite(value):
            near = math.copysign(self._most, value)
            is_a_range = math.isinf(value) and self._fails(self.held(near))
            return self._range(near) if is_a_range else self._not_finite(value)
        if value == 0:
            tiny = max(1e-20, 4 * INFO[self._dtype].smallest_normal) if self._is_float else 1
            near = next(filter(self._fails, (tiny, -tiny)), 0)
            return self._range(near) if near else self._zero(value)
        step = abs(value) / 32 if self._is_float else max(1, abs(value) // 32)
        is_round = self.held(float(f"{value:.3g}")) == self.held(value)
        if is_round and not any(self._fails(self.held(value + d)) for d in (step, -step)):
            return self._point(value)
        return self._range(value)

    def _holding(self, words: str, inside: Sequence[float], oddness: float = 0) -> Region:
        return Region((f"{self._name} holds {words}",), inside, (), oddness)

    def _not_finite(self, value: float) -> Region:
        values = (math.nan, math.inf, -math.inf)
        nan, above, below = (repr(v) == repr(value) or bool(self._fails(v)) for v in values)
        inside = [v for v, fails in zip(values, (nan, above, below), strict=True) if fails]
        return self._holding(_NOT_FINITE[nan, above, below], inside, NOT_FINITE_ODDNESS)

    def _zero(self, value: float) -> Region:
        if not self._is_float or self._fails(-float(value)) is not False:
            return self._holding("a zero", [value])
        is_negative = math.copysign(1, value) < 0
        region = self._holding("-0.0" if is_negative else "+0.0", [value])
        return region._replace(outside=[-float(value)])

    def _point(self, value: float) -> Region:
        if self._is_float and value % 0.5 == 0:
            kin = [value + math.copysign(step, value) for step in (2, 3, 4)]
            if len(failing := list(filter(self._fails, kin))) > 1:
                words = "a half, such as 2.5" if value % 1 else "a whole number"
                return self._holding(words, [value, *failing])
        points = sorted({value, *filter(self._fails, [-value])}, reverse=True)
        texts = (number_text(float(f"{p:.3g}") if self._is_float else p) for p in points)
        return self._holding(" or ".join(texts), points, oddness_of(value))

    def _range(self, value: float) -> Region | None:
        sign, name = (1 if value > 0 else -1), self._name
        low, high = self.edges(lambda size: self._fails(sign * size), abs(value))
        if low and high and low.failing == high.failing:
            return self._holding(number_text(value), [value], oddness_of(value))
        inside, outside = self.around(low, high, abs(value))
        mirrored = [self._fails(-sign * size) for size in inside[: 1 + (high is None)]]
        oddness = oddness_of(inside[0]) if low or high else 0
        if all(mirrored) and not any(self._fails(-sign * size) for size in outside[:1]):
            clauses = [edge.bound(f"|{name}|") for edge in (low, high) if edge]
            if high and not low and not self._fails(0):
                clauses = [f"|{name}| is above 0", *clauses]
            inside, outside = ([s * n for n in own for s in (1, -1)] for own in (inside, outside))
            return Region((*clauses,), inside, outside, oddness, True) if clauses else None
        ends = [edge.bound(name, sign) for edge in (low, high) if edge]
        inside, outside = ([sign * size for size in sizes] for sizes in (inside, outside))
        if not low:
            near = min(abs(value), 1e-3) if self._is_float else 1
            if not self._fails(-sign * near):
                zero = Edge(0, bool(self._fails(0)), 1, 0)
                ends.insert(0, zero.bound(name, sign))
                outside += [-sign * size for size in (near, 1, 2)]
            elif end := self.edges(lambda s: self._fails(-sign * s), near)[1]:
                outside.append(-sign * self.around(None, end, near)[1][0])
                if high and abs(math.log(high.number / end.number)) < math.log(self._margin):
                    return Region((high.bound(f"|{name}|"),), inside, outside, oddness, True)
                ends.insert(0, end.bound(name, -sign))
        return Region((*ends[::sign],), inside, outside, oddness, True) if ends else None

    def edges(self, fails: Fails, size: float) -> tuple[Edge | None, Edge | None]:
        """The least and the greatest magnitude that fails, where there is one."""
        lower = [size / step for step in _STEPS if size <= 1e6] + [1.0, 0.1, 1e-3]
        higher = [size * step for step in _STEPS if size >= 1e-6] + [1e-4, 0.01, 1.0, 10.0, 1e3]
        lower = sorted({self.held(max(n, self._least)) for n in lower if n < size}, reverse=True)
        higher = sorted({self.held(min(n, self._most)) for n in higher if n > size})
        if self._is_open and oddness_of(size):
            lower, higher = (lower, []) if size > 1 else ([], higher)
        return self._edge(fails, size, lower), self._edge(fails, size, higher)

    def _edge(self, fails: Fails, failing: float, ladder: Sequence[float]) -> Edge | None:
        if self._margin == _PATCHY_MARGIN:  # the outermost edge counts
            failing = next(filter(fails, reversed(ladder)), failing)
            ladder = ladder[ladder.index(failing) + 1 :] if failing in ladder else ladder
        for size in ladder:
            # On the way back to everyday values, another cause may take over and hide the edge.
            is_hidden = (outcome := fails(size)) is None and oddness_of(failing) > 0 == oddness_of(
                size
            )
            if outcome is False or is_hidden:
                return self._bisected(fails, failing, size)
            failing = size if outcome else failing
        return None

    def _bisected(self, fails: Fails, failing: float, passing: float) -> Edge:
        def is_settled() -> bool:
            # Beside 1, what matters is the distance from it, as where 1 - x cancels.
            ends = [abs(size - 1) if abs(size - 1) < 0.01 else size for size in (failing, passing)]
            return self._is_float and max(ends) < (1 + self._resolution) * min(ends)

        for _ in range(80):
            middle = math.sqrt(failing) * math.sqrt(passing)
            if not self._is_float and max(failing, passing) < 2 * min(failing, passing):
                middle = (failing + passing) // 2
            middle = self.held(middle)
            if is_settled() or not min(failing, passing) < middle < max(failing, passing):
                break
            failing, passing = (middle, passing) if fails(middle) else (failing, middle)
        low, high = sorted((failing, passing))
        if not self._is_float:
            power = 1 << round(math.log2(high))
            if high > 1 << 20 and abs(high / power - 1) < 0.01:  # where a float's digits end
                return Edge(power, False, failing, passing)
            whole = max(range(int(low), int(high) + 1)[:4], key=lambda n: (n % 10 == 0, n & -n))
            return Edge(whole, whole == failing, failing, passing)
        # The roundest number between the two; or else three digits, beside 1 of the distance to it.
        most = 3 - math.floor(math.log10(abs(low - 1))) if 0 < abs(low - 1) < 0.01 else 3
        roundings = [float(f"{(low + high) / 2:.{digits}g}") for digits in range(1, most + 1)]
        slack = self._resolution * low * (self._margin == _PATCHY_MARGIN)
        between = (n for n in roundings if low - slack <= self.held(n) <= high + slack)
        number = next(between, roundings[-1])
        return Edge(number, self.held(number) == number and bool(fails(number)), failing, passing)

    def around(
        self, low: Edge | None, high: Edge | None, size: float
    ) -> tuple[list[float], list[float]]:
        """Magnitudes inside the edges, the most ordinary first, and outside, the nearest first."""
        least, most = low.failing if low else 0, high.failing if high else self._most
        inside, outside = [size], []
        for edge in filter(None, (low, high)):
            ways = self._away(edge.failing, edge is low)
            inside += [n for n in ways if least <= n <= most and n != edge.failing] or [
                edge.failing
            ]
            outside += [
                n for n in self._away(edge.passing, edge is high) if self._least <= n <= self._most
            ] or [edge.passing]
        inside += [n for n in (1.0, 2.0) if least < n < most and not (low and high)]
        inside = sorted(dict.fromkeys([*inside[1:], size]), key=oddness_of)
        return inside, outside

    def _away(self, size: float, upwards: bool) -> Iterator[float]:
        for factor in (self._margin * step for step in (1, 1.3, 2, 5)):
            if math.isfinite(moved := size * factor if upwards else size / factor):
                yield self.held(moved)


def _largest_integer(dtype: str) -> int:
    return 1 if dtype == "bool" else integer_range(dtype)[1]

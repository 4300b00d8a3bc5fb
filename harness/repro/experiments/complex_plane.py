"""Where in the complex plane an elementwise op fails: in a half plane, on a cut, or far out."""

import cmath
from collections.abc import Sequence
from functools import partial
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np

from harness.core.dtypes import COMPLEX, Array, real_of
from harness.core.sample import Operand
from harness.findings.complex_contents import PARTS
from harness.findings.conditions import element_in
from harness.findings.ranking import NOT_FINITE_ODDNESS, oddness_of
from harness.repro.experiments.cures import replaced
from harness.repro.experiments.lab import Lab, Need
from harness.repro.experiments.ranges import Scan
from harness.repro.experiments.setups import Change, Setup, literal

_ALONG = (-2.3, 2.1, -0.6, 0.4)  # on each side of -1, 0 and 1
_POINTS = (
    *(complex(x, y) for x in _ALONG for y in (0.7, -0.8, 0.0, -0.0)),
    *(complex(x, y) for x in (0.6, -0.5, 0.0, -0.0) for y in _ALONG),
)


class _Region(NamedTuple):
    clauses: tuple[str, ...]  # none if every ordinary value fails
    inside: Sequence[complex] = ()
    outside: Sequence[complex] = ()
    oddness: float = 0


def in_the_plane(
    lab: Lab, setup: Setup, data: Sequence[Operand]
) -> tuple[Setup, list[Need]] | None:
    """As `at_one_element`, for a call with a complex operand. None if no clause fits."""
    problem = lab.problem_in(setup)
    texts = problem["worst"].get("values", {}) if problem and "worst" in problem else {}
    if not all(operand.label in texts for operand in data):
        return None
    setup = setup.but(*(literal(o.label, element_in(texts[o.label])) for o in data))
    if not lab.fails(setup):
        return None
    needs = []
    for operand in data:
        free = setup.but(Change("values", operand.label, None))
        if operand.dtype not in COMPLEX:
            if not lab.fails(free):
                return None
            setup = free
            continue
        region = _Plane(lab, setup, operand).region(complex(element_in(texts[operand.label])))
        if region is None:
            return None
        if region.clauses:
            inside, outside = (
                [[literal(operand.label, value)] for value in values]
                for values in (region.inside, region.outside)
            )
            cure = partial(replaced, lab, operand.name, region.clauses, outside[-1][0].value)
            needs.append(Need(region.clauses, inside, outside, cure, region.oddness))
            setup = setup.but(*inside[0])
        elif lab.fails(free):
            setup = free
    return setup, needs


class _Plane:
    """The experiments in which one operand holds one value throughout."""

    def __init__(self, lab: Lab, setup: Setup, operand: Operand) -> None:
        self._lab, self._setup, self._operand = lab, setup, operand

    def _fails(self, value: complex) -> bool | None:
        return self._lab.fails(self._setup.but(literal(self._operand.label, value)))

    def region(self, value: complex) -> _Region | None:
        # By position, since as keys the two zeros would be one.
        outcomes = {at: self._fails(point) for at, point in enumerate(_POINTS)}
        failing, passing = (
            [_POINTS[at] for at in outcomes if outcomes[at] is told] for told in (True, False)
        )
        if not passing:
            return _Region(())
        name = self._operand.name
        if failing:
            phrases = _separating(np.array(failing), np.array(passing))
            if phrases:
                return _Region(
                    tuple(f"{name} holds {phrase}" for phrase in phrases), failing, passing
                )
            # A wrong conjugate or a lost part may be right by chance, as at a real slope.
            is_general = all(0 in (point.real, point.imag) for point in passing)
            return _Region(()) if is_general else None
        if not cmath.isfinite(value):
            held = "NaN" if cmath.isnan(value) else "an infinity"
            return _Region((f"{name} holds {held}",), [value], passing, NOT_FINITE_ODDNESS)
        if value == 0:
            return _Region((f"{name} holds a zero",), [value], passing)
        return self._by_modulus(value)

    def _by_modulus(self, value: complex) -> _Region | None:
        size, name = abs(value), self._operand.name
        directions = [value / size, *(cmath.rect(1, angle) for angle in (0.6, -2.2))]
        if not (oddness_of(size) and all(self._fails(size * way) for way in directions)):
            return None

        def fails(size: float) -> bool | None:
            return self._fails(size * directions[1])

        scan = Scan(fails, name, real_of(self._operand.dtype), is_patchy=True)
        low, high = scan.edges(fails, size)
        low, high = (low, None) if size > 1 else (None, high)
        if not (edge := low or high):
            return None
        inside, outside = scan.around(low, high, size)
        sides = ([n * way for n in sizes for way in directions] for sizes in (inside, outside))
        return _Region((edge.bound(f"|{name}|"),), next(sides), next(sides), oddness_of(inside[0]))


def _separating(failing: Array, passing: Array) -> tuple[str, ...]:
    """The fewest phrases that all failing points meet, and no passing one."""
    met = {phrase: test(passing) for phrase, test in PARTS.items() if test(failing).all()}
    for phrases in chain(combinations(met, 1), combinations(met, 2)):
        if not np.all([met[phrase] for phrase in phrases], axis=0).any():
            return phrases
    return ()

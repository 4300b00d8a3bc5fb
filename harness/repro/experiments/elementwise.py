"""What an elementwise op's failure needs of the values that its operands hold at one place."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from harness.checking.diagnose.contents import ANY_INPUT
from harness.core.dtypes import INFO
from harness.core.sample import Operand
from harness.findings.conditions import number_in
from harness.findings.ranking import NOT_FINITE_ODDNESS, oddness_of
from harness.repro.experiments import fills
from harness.repro.experiments.cures import redrawn, replaced
from harness.repro.experiments.lab import Lab, Need
from harness.repro.experiments.ranges import Region, Scan
from harness.repro.experiments.setups import Change, Setup, literal

_ORDINARY = (1.3, -1.7, 0.4, -0.3, 2.9, 3, -3, 1)
_PAIRS = {
    "equals": [(2, 2), (-3, -3), (1, 1), (5, 5)],
    "is above": [(3, 2), (-2, -3), (2, -3), (7, 5)],
    "is below": [(2, 3), (-3, -2), (-3, 2), (5, 7)],
}
_OTHER_SIGNS, _ONE_SIGN = [(-7, 2), (7, -2), (-5, 3), (2, -3)], [(7, 2), (-7, -2), (2, 3), (-2, -3)]
_WIDE = 1 << 20  # past it, a float may hold one integer and not the next


def at_one_element(
    lab: Lab, setup: Setup, data: Sequence[Operand]
) -> tuple[Setup, list[Need]] | None:
    """The needs and a setup that has them. None if what lies beside the element matters too."""
    problem = lab.problem_in(setup)
    texts = problem["worst"].get("values", {}) if problem and "worst" in problem else {}
    if not all(operand.label in texts for operand in data):
        return None
    element = _Element(lab, setup, {o.label: number_in(texts[o.label]) for o in data})
    if not lab.fails(element.setup()):
        return None
    if relation := element.at_a_parameter(data) or element.between_operands(data):
        return element.setup(), [relation]
    for operand in data:  # all before any range, since one's threshold may hang on another's value
        element.make_ordinary(operand.label)
    needs = {operand.label: element.need_of(operand) for operand in data}
    if sum(map(bool, needs.values())) == 1 and len(data) == 2:
        needs = {
            label: need and element.in_either(need, data, label) for label, need in needs.items()
        }
    free = element.setup(*(Change("values", label, None) for label in needs if not needs[label]))
    return free if lab.fails(free) else element.setup(), list(filter(None, needs.values()))


class _Element:
    """The experiments in which each operand holds one value throughout."""

    def __init__(self, lab: Lab, setup: Setup, values: dict[str, float]) -> None:
        self._lab, self._setup, self._values = lab, setup, values

    def setup(self, *changes: Change) -> Setup:
        filled = (literal(label, value) for label, value in self._values.items())
        return self._setup.but(*filled, *changes)

    def _fails(self, *changes: Change) -> bool | None:
        return self._lab.fails(self.setup(*changes))

    def make_ordinary(self, label: str) -> None:
        value = self._values[label]
        if oddness_of(value) or value in (0, 1, -1):
            failing = (v for v in _ORDINARY[: self._lab.few(8)] if self._fails(literal(label, v)))
            self._values[label] = next(failing, value)

    def need_of(self, operand: Operand) -> Need | None:
        lab, label = self._lab, operand.label
        value, holding = self._values[label], partial(_holding, label)

        def fails(value: float) -> bool | None:
            return self._fails(holding(value))

        usual = _ORDINARY[:3] if operand.dtype in INFO else (3, -3, 7)
        # Beside an extreme operand, which ordinary values fail is mostly a matter of rounding.
        is_beside = any(0 < oddness_of(v) < NOT_FINITE_ODDNESS for v in self._values.values())
        if is_beside and not oddness_of(value) and sum(map(bool, map(fails, usual))) > 1:
            return None
        region = Scan(fails, operand.name, operand.dtype, lab.is_out_of_range).region(value)
        if is_gradual := bool(region and region.is_range and self._is_gradual(operand, region)):
            # Rounding spares some values and not their neighbours, so each trial takes many.
            holding = partial(_near, label)
            region = Scan(fails, operand.name, operand.dtype, is_patchy=True).region(value)
        if not (region and (outside := region.outside or _passing(fails))):
            return None
        inside = [[holding(value)] for value in region.inside]
        if region.is_range:
            inside += [[Change("values", label, partial(fills.among, region.inside))]] * 2
        cure = partial(
            replaced, lab, operand.name, region.clauses, partial(fills.among, outside[-2:])
        )
        onset = lab.problem_in(self.setup(*inside[0])) if region.is_range else None
        ways_out = [[holding(value)] for value in outside]
        need = Need(region.clauses, inside, ways_out, cure, region.oddness, onset=onset)
        return need._replace(
            is_cancellation=is_gradual and abs(region.inside[0]) < abs(outside[0]) < 3
        )

    def in_either(self, need: Need, data: Sequence[Operand], label: str) -> Need:
        """Says "an input" if the same values fail in the other operand too."""
        own, other = sorted(data, key=lambda operand: operand.label != label)
        ordinary = literal(label, self._values[other.label])

        def moved(changes: Sequence[Change]) -> list[Change]:
            return [ordinary, *(change._replace(label=other.label) for change in changes)]

        fails_there = all(self._fails(*moved(changes)) for changes in need.inside[:3])
        if not fails_there or self._fails(*moved(need.outside[0])):
            return need
        words = (c.replace(f"|{own.name}|", f"the magnitude of {ANY_INPUT}") for c in need.clauses)
        clauses = tuple(re.sub(rf"^{re.escape(own.name)}\b", ANY_INPUT, clause) for clause in words)
        inside = [way for changes in need.inside for way in (changes, moved(changes))]
        cure = partial(replaced, self._lab, ANY_INPUT, clauses, partial(fills.band, 0.5, 1.5))
        return need._replace(clauses=clauses, inside=inside, cure=cure)

    def _is_gradual(self, operand: Operand, region: Region) -> bool:
        """Whether the error is still there outside the region, and only smaller."""
        outside = [self.setup(literal(operand.label, value)) for value in region.outside[:4]]
        readings = filter(None, map(self._lab.reading_of, outside))
        is_imprecise = any(p["verdict"] == "imprecise" for r in readings for p in r.problems)
        return operand.dtype in INFO and (is_imprecise or any(map(self._lab.fails, outside)))

    def at_a_parameter(self, data: Sequence[Operand]) -> Need | None:
        """For a failure where the one operand equals a parameter, as at a kink."""
        first, own = data[0], self._values[data[0].label]
        beside = [[literal(first.label, own + step)] for step in (0.25, -0.25, 1)]
        for name, value in self._setup.call.params.items() if len(data) == 1 and own else ():
            is_there = type(value) in (int, float) and own == value
            if is_there and not any(self._fails(*changes) for changes in beside):
                clause, cure = (
                    f"{first.name} equals {name} somewhere",
                    partial(redrawn, first.name, None),
                )
                return Need((clause,), [[literal(first.label, own)]], beside, cure)
        return None

    def between_operands(self, data: Sequence[Operand]) -> Need | None:
        if len(data) != 2 or data[0].name == data[1].name:
            return None
        own, other = self._values.values()
        order = "equals" if own == other else "is above" if own > other else "is below"
        rest = [pair for words, pairs in _PAIRS.items() if words != order for pair in pairs[:2]]
        relations = [("differs in sign from", _OTHER_SIGNS, _ONE_SIGN)] * (own * other < 0)
        for words, *sides in (*relations, (order, _PAIRS[order], rest)):
            inside, outside = (
                [[literal(o.label, v) for o, v in zip(data, pair, strict=True)] for pair in side]
                for side in sides
            )
            told = (self._fails(*changes) for changes in inside)
            if next(told) and False not in told and not any(self._fails(*c) for c in outside):
                clause = f"{data[0].name} {words} {data[1].name} somewhere"
                return Need((clause,), inside, outside, partial(redrawn, data[0].name, None))
        return None


def _holding(label: str, value: float) -> Change:
    """A wide integer comes with its neighbours, since rounding spares some of them."""
    if not isinstance(value, int) or abs(value) < _WIDE:
        return literal(label, value)
    return literal(label, [value - (2 if value > 0 else -2) * step for step in range(4)])


def _near(label: str, value: float) -> Change:
    return Change("values", label, partial(fills.near, value))


def _passing(fails: Callable[[float], bool | None]) -> list[float]:
    return [value for value in _ORDINARY[:6] if fails(value) is False]

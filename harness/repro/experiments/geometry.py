"""What a failure needs of sizes and parameters.

The simplest term that fits the calls so far is challenged with new ones: calls that it says must
fail, and calls on which it and its rivals disagree. That goes on until they agree with it.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from harness.core.sample import Sample
from harness.findings.conditions import Bound, Facts, Term, bound_in
from harness.findings.ranking import is_slight
from harness.repro.experiments.calls import Calls, Variant
from harness.repro.experiments.lab import Lab, Reading
from harness.repro.experiments.learning import Table
from harness.repro.experiments.setups import Setup

_ROUNDS, _CANDIDATES, _A_ROUND = 9, 50, 8
_ROOMY = 12  # elements, to show a pattern and to suit a layout
_SMALL = 600
_TILES = (4, 8, 16, 32, 64)


def handy(lab: Lab, setup: Setup, calls: Calls) -> Variant:
    """A call that fails too, with few options, and neither too large nor too small to work on."""
    best = _of_handy_size(lab, setup, calls)
    while plainer := next(
        (v for v in calls.with_plainer_option(best) if lab.fails(setup.on(v.call))), None
    ):
        best = plainer
    return best


def _of_handy_size(lab: Lab, setup: Setup, calls: Calls) -> Variant:
    best = calls.start
    if _ROOMY <= best.elements <= _SMALL and not _is_degenerate(Facts(lab.target, best.call)):
        return best
    listed = (v for v in calls.with_listed_sizes(best) if _ROOMY <= v.elements <= _SMALL)
    for variant in islice(listed, lab.few(3)):
        if lab.fails(setup.on(variant.call)):
            return variant
    for spot in sorted(calls.sizes(best), key=best.outline.at) if best.elements > _SMALL else ():
        for size in (3, 8, 64, best.outline.at(spot) // 4):
            smaller = calls.resized(best, spot, size) if 1 < size < best.outline.at(spot) else None
            if smaller and lab.fails(setup.on(smaller.call)):
                best = smaller
                break
    return best


def _is_degenerate(facts: Facts) -> bool:
    """Whether it has too little in it for most faults to show."""
    shapes = [operand.shape for operand in facts.sample.operands if not operand.scalar]
    is_empty = any(0 in shape for shape in shapes) or max(map(math.prod, shapes), default=0) < 2
    return is_empty or any(
        text.startswith("the length along") and m.value < 2 for text, m in facts.measures.items()
    )


class Geometry:
    def __init__(self, lab: Lab, setup: Setup, calls: Calls, first: Variant, needed: Term) -> None:
        """A call tells nothing if the setup does not make the clauses in `needed` hold in it."""
        self._needed = needed
        self._lab, self._setup, self._calls, self._first = lab, setup, calls, first
        pattern = (lab.problem_in(setup) or lab.problem).get("pattern", "")
        ignored = pattern.removeprefix("another ") * pattern.startswith("another ")
        # Where a step is short of range or of digits, sizes only make the error more likely.
        is_of_digits = bool(setup.of_topic("mixing")) and is_slight(lab.problem, "float16")
        self._table = Table(self._facts(first), not (lab.is_out_of_range or is_of_digits), ignored)
        self._hides_when_small = not _is_degenerate(self._table.rows[0])
        self._draws = 1
        self._tried = {self._key(first.call)}
        self.failing = [first]
        self.passing: list[Sample] = []
        self.term: Term = ()

    def _facts(self, variant: Variant) -> Facts:
        return Facts(self._lab.target, variant.call)

    @staticmethod
    def _key(call: Sample) -> str:
        return repr(([operand[:3] for operand in call.operands], call.params))

    def _note(self, facts: Facts, fails: bool | None, reading: Reading | None) -> None:
        if fails or (fails is False and not (self._hides_when_small and _is_degenerate(facts))):
            self._table.add(facts, fails, not fails and self._lab.fails_otherwise(reading))

    def _run(self, variant: Variant, facts: Facts | None = None) -> bool | None:
        if (key := self._key(variant.call)) in self._tried:
            return None
        self._tried.add(key)
        setup = self._setup.on(variant.call)
        sample = setup.sample()
        if sample is None or not Facts(self._lab.target, sample).meets(self._needed):
            return None
        fails = self._lab.ever_fails(setup, self._draws)
        self._note(facts or self._facts(variant), fails, self._lab.reading_of(setup))
        self.failing += [variant] * bool(fails)
        self.passing += [variant.call] * (fails is False)
        return fails

    def search(self, known: Iterable[tuple[Sample, Reading]], draws: int) -> None:
        """`known` has calls of the run with their outcomes. A call passes if `draws` draws do."""
        lab, calls, first, self._draws = self._lab, self._calls, self._first, draws
        for call, reading in known:
            self._note(Facts(lab.target, call), fails := lab.shows(call, reading), reading)
            self.passing += [Setup.of(call).call] * (fails is False)
        self._table.experiments_from = len(self._table.rows)
        sizes = sorted(calls.sizes(first), key=first.outline.at, reverse=True)[:4]
        resized = (calls.resized(first, s, n) for s in sizes for n in (first.outline.at(s) + 1, 2))
        for variant in chain(
            islice(calls.with_other_options(first), lab.few(18)),
            calls.with_neutral_parameter(first),
            calls.with_one_entry(first),
            islice(calls.with_listed_sizes(first), lab.few(4)),
            islice(filter(None, resized), lab.few(8)),
            islice(calls.of_the_spec(), lab.few(5)),
        ):
            self._run(variant)
        self._refine()

    def correct(self, calls: Iterable[tuple[Sample, bool]]) -> None:
        """Takes in fresh calls that went against the term."""
        for call, fails in calls:
            self._note(Facts(self._lab.target, call), fails, None)
        self._refine()

    @property
    def heeds_other_failures(self) -> bool:
        return self._table.heeds_doubtful

    def _refine(self) -> None:
        self.term, *rivals = self._table.terms()
        quiet_rounds = 0
        for _ in range(self._lab.few(_ROUNDS) * (False in self._table.outcomes)):
            before = self.term
            if sum(map(self._sharpen, self.term)) + self._try_aligned():
                self.term, *rivals = self._table.terms()
            for variant, facts in self._challenges(rivals):
                self._run(variant, facts)
            self.term, *rivals = self._table.terms()
            quiet_rounds = quiet_rounds + 1 if self.term == before else 0
            if quiet_rounds > 1 + (len(self.term) > 1) - (len(rivals) < 3):
                break

    @property
    def meeting(self) -> list[Variant]:
        """The failing calls that meet the term, the smallest first."""
        found = (variant for variant in self.failing if self._facts(variant).meets(self.term))
        return sorted(found, key=lambda variant: variant.elements)

    def plainer_calls(self) -> list[Sample]:
        return [variant.call for variant in self._calls.with_plainer_option(self._first)]

    def fresh(self, count: int, steps: int = 3) -> Iterator[tuple[Variant, Facts]]:
        """Calls that have not been tried, a few changes away from failing ones."""
        calls, bases, seen = self._calls, self.meeting, set(self._tried)
        calls.make_room(bases[0].call)
        for _ in range(count):
            variant = calls.rng.choice(bases)
            for _ in range(calls.rng.randint(1, steps)):
                variant = calls.near(variant) or variant
            if (key := self._key(variant.call)) not in seen:
                seen.add(key)
                facts = self._facts(variant)
                if not (self._hides_when_small and _is_degenerate(facts)):
                    yield variant, facts

    def _challenges(self, rivals: Sequence[Term]) -> list[tuple[Variant, Facts]]:
        candidates = list(self.fresh(_CANDIDATES))
        disputes = [
            {rival for rival in rivals if facts.meets(rival) != facts.meets(self.term)}
            for _, facts in candidates
        ]
        chosen: list[int] = []
        settled: set[Term] = set()
        for _ in range(self._lab.few(_A_ROUND) * bool(candidates)):
            best = max(range(len(candidates)), key=lambda at: len(disputes[at] - settled))
            if not disputes[best] - settled:
                break
            chosen.append(best)
            settled |= disputes[best]
        inside = (at for at, (_, facts) in enumerate(candidates) if facts.meets(self.term))
        chosen += islice(inside, self._lab.few(4))
        for clause in self.term:
            flipped = (
                at for at, (_, f) in enumerate(candidates) if just_outside(f, self.term, clause)
            )
            chosen += islice(flipped, self._lab.few(2))
        return [candidates[at] for at in dict.fromkeys(chosen)]

    def _try_aligned(self) -> int:
        """Past a threshold only a tile's tail may be wrong, and few random sizes have none."""
        bounds = filter(None, map(bound_in, self.term))
        if not any(
            bound.relation in ("above", "at least") and bound.number > 8 for bound in bounds
        ):
            return 0
        base, calls = self.meeting[0], self._calls
        calls.make_room(base.call)
        spots = [spot for spot in calls.sizes(base) if base.outline.at(spot) > 8][:2]
        sizes = [
            (spot, -(-base.outline.at(spot) // tile) * tile) for spot in spots for tile in _TILES
        ]
        aligned = filter(None, (calls.resized(base, spot, size) for spot, size in sizes))
        return sum(self._run(variant) is not None for variant in aligned)

    def _sharpen(self, clause: str) -> int:
        """Bisects between the failing and passing values of a threshold. Gives the trials made."""
        bound = bound_in(clause)
        if not bound or bound.relation not in ("above", "at least", "below", "at most"):
            return 0
        rest = tuple(other for other in self.term if other != clause)
        side = 1 if bound.relation in ("above", "at least") else -1
        pairs = list(zip(self._table.rows, self._table.outcomes, strict=True))
        values = [
            (
                side * row.measures[bound.measure].value,
                fails,
                bound.holds(row.measures[bound.measure].value),
            )
            for row, fails in pairs
            if bound.measure in row.measures and row.meets(rest)
        ]
        failing = min((v for v, fails, meets in values if fails and meets), default=None)
        passing = max((v for v, fails, meets in values if not fails and not meets), default=None)
        if failing is None or passing is None:
            return 0
        for trials in range(self._lab.few(24)):
            aimed = self._aimed(bound, rest, *sorted((side * passing, side * failing)))
            if aimed is None:
                return trials
            variant, facts = aimed
            fails, value = self._run(variant, facts), side * facts.measures[bound.measure].value
            if fails:
                failing = value
            elif fails is False:
                passing = value
        return trials + 1

    def _aimed(
        self, bound: Bound, rest: Term, low: float, high: float
    ) -> tuple[Variant, Facts] | None:
        """A call whose measure lies between two values, and that meets the rest of the term."""
        is_whole, calls, name = type(low) is type(high) is int, self._calls, bound.measure
        if high - low <= (1 if is_whole else 0.02 * abs(high)):
            return None
        middle = math.sqrt(low * high) if high > 8 * low > 0 else (low + high) / 2
        # Thresholds are mostly round numbers, so those are tried first.
        power = 1 << max(int(high) - 1, 1).bit_length() - 1 if is_whole else 0
        goal = power if low < power < high < 4 * low else power + 1 if low == power > 4 else middle
        bases = [
            v for v in self.failing if name in (f := self._facts(v)).measures and f.meets(rest)
        ]
        bases.sort(key=lambda variant: variant.elements)
        for base in chain(
            bases[:2], (self._alone(bases[0], s) for s in calls.sizes(bases[0])) if bases else ()
        ):
            own = base and self._facts(base).measures.get(name)
            if base is None or own is None or not own.value:
                continue
            for spot, (least, most) in calls.numbers(base).items():
                old = calls.value_at(base, spot)
                for guess in (old * goal / own.value, old + goal - own.value):
                    tries = (
                        [float(f"{guess:.3g}")]
                        if type(old) is float
                        else [round(guess), round(guess) + 1]
                    )
                    for size in (n for n in tries if least <= n <= most):
                        variant = calls.resized(base, spot, size)
                        if variant and self._key(variant.call) not in self._tried:
                            facts = self._facts(variant)
                            if name not in facts.measures or facts.measures[name] == own:
                                break
                            if low < facts.measures[name].value < high and facts.meets(rest):
                                return variant, facts
        return None

    def _alone(self, variant: Variant, spot: tuple[object, ...]) -> Variant | None:
        """With the other sizes at 1, a count of elements can take any value."""
        others = (other for other in self._calls.sizes(variant) if other != spot)
        return self._calls.setting(variant, dict.fromkeys(others, 1))


def just_outside(facts: Facts, term: Term, clause: str) -> bool:
    return not facts.of_call(clause) and facts.meets(tuple(c for c in term if c != clause))

"""Finds which sizes a failure needs, and the smallest at which it shows.

An axis is named only if the case passes at some other size of it, and its threshold is bisected.
Numbers here are an axis's values, of which its sizes are a multiple, unless they are called sizes.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from harness.api.cases.axes import Point, moved
from harness.api.cases.case import Case
from harness.api.cases.slots import divisors
from harness.api.causes.experiments import Experiments, redrawn
from harness.api.causes.terms import Change, Term

_SMALL = (1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129)
_RUNGS = (*_SMALL, *((1 << power) + step for power in range(8, 24) for step in (0, 1)))
_DEGENERATE = 3  # up to this size many mistakes vanish, as any does in a softmax of one element
_MOST_AXES = 8  # that are searched though the failure shows at their ordinary size
_DRAWS = 3


def to_ordinary_sizes(experiments: Experiments) -> list[int]:
    """Moves each axis to its ordinary size if the failure stays. Gives those that cannot move."""
    base = experiments.bench.base

    def stays(axis: int) -> bool:
        point = moved(experiments.point, axis, base[axis])
        return not experiments.adopt(experiments.case.at(point), _DRAWS)

    axes = range(len(base))
    needed = [axis for axis in axes if experiments.point[axis] > base[axis] and stays(axis)]
    # Beside a long axis the others are short only to save time, and lengthening them is dear.
    short = [axis for axis in axes if experiments.point[axis] < (2 if needed else base[axis])]
    return needed + [axis for axis in short if stays(axis)]


def size_terms(experiments: Experiments, needed: Sequence[int]) -> list[Term]:
    searches = [_AxisSearch(experiments, axis) for axis in range(len(experiments.point))]
    if unequal := next(filter(None, (searches[axis].unequal() for axis in needed)), None):
        return [unequal]
    others = [axis for axis in range(len(searches)) if axis not in needed][:_MOST_AXES]
    terms: list[Term] = []
    named: set[int] = set()
    for axis in (*needed, *others):
        if axis not in named and (term := searches[axis].term(axis in needed)):
            terms.append(term)
            named |= {axis, *searches[axis].partners}
    return terms


def shrink(experiments: Experiments) -> None:
    """Each axis to the least rung at which the failure shows, the longest axis first."""
    axes = experiments.space.axes.axes
    for axis in sorted(range(len(axes)), key=lambda at: -experiments.point[at]):
        for value in dict.fromkeys(map(axes[axis].value, _RUNGS)):
            smaller = experiments.case.at(moved(experiments.point, axis, value))
            if value >= experiments.point[axis] or experiments.adopt(smaller, 1 + (value <= 4)):
                break


class _AxisSearch:
    def __init__(self, experiments: Experiments, axis: int) -> None:
        self._experiments, self._at, self._axis = (
            experiments,
            axis,
            experiments.space.axes.axes[axis],
        )
        self._case = experiments.case
        self._usual = experiments.bench.base[axis]
        self.partners: list[int] = []  # the axes whose product with this one counts

    def term(self, is_needed: bool) -> Term | None:
        """`is_needed` says that the failure does not show at the axis's ordinary size."""
        self._case = self._experiments.case
        start = self._experiments.point[self._at]
        if not start:
            empty = self._term("is 0", "not empty", lambda n: n == 0, [0], [1, 2])
            return empty._replace(cure=empty.cure[:2])
        passing, failing = self._least_rung(start)
        if self._fails(failing + 1) is False and self._fails(failing + 3) is False:
            term = self._of_single(failing)
        else:
            term = self._of_run(passing, failing, start)
        if is_needed and not (term and term.is_sharp) and start > self._usual:
            term = self._of_growth(failing, start)
        if term is None or not (is_needed or term.is_sharp):
            return None
        self._experiments.adopt(term.inside[0](self._case))
        return term

    def unequal(self) -> Term | None:
        """For two axes that the example has equal, and that the reference lets differ."""
        axes, at, point = self._experiments.space.axes, self._at, self._experiments.point
        size = self._axis.size(point[at])
        for other in axes.equal_in_example(at) if size <= 1024 else ():
            own = axes.axes[other]
            both = self._case.at(moved(point, other, own.value(size)))
            if self._experiments.fails(both) is False:
                self._experiments.adopt(self._moved(self._usual + 1))
                apart = self._experiments.point

                def differ(case: Case, _: object, other: int = other) -> bool:
                    sizes = {axes.axes[n].size(self._point_of(case)[n]) for n in (at, other)}
                    return len(sizes) == 2

                equal = moved(apart, other, own.value(self._axis.size(apart[at])))
                text, cure = f"{self._axis.name} differs from {own.name}", ("sizes", "equal")
                changes = [[_moving({n: p[n] for n in (at, other)})] for p in (apart, equal)]
                return Term(text, cure, differ, *changes)  # type: ignore[arg-type]
        return None

    def _point_of(self, case: Case) -> Point:
        return case.point or tuple(axis.in_example for axis in self._experiments.space.axes.axes)

    def _moved(self, value: int) -> Case:
        return _moving({self._at: value})(self._case)

    def _fails(self, value: int, turn: int = 0) -> bool | None:
        return self._experiments.fails(redrawn(self._moved(value), turn))

    def _fails_at(self, size: int) -> bool | None:
        return self._fails(self._axis.value(size))

    def _term(
        self,
        text: str,
        cure: str,
        holds: Callable[[int], bool],
        inside: Sequence[int],
        outside: Sequence[int],
    ) -> Term:
        """It is sharp if other data agree at the first of `inside` and of `outside`."""
        is_sharp = all(
            self._fails(inside[0], turn) and not self._fails(outside[0], turn) for turn in (1, 2)
        )
        inside = [inside[0], *filter(self._is_allowed, inside[1:])]
        outside = [value for value in outside if value > 0 and self._is_allowed(value)]
        return Term(
            f"{self._axis.name} {text}",
            ("sizes", cure, self._axis.name),
            lambda case, _: holds(self._axis.size(self._point_of(case)[self._at])),
            [_moving({self._at: value}) for value in inside],
            [_moving({self._at: value}) for value in outside],
            is_sharp,
        )

    def _least_rung(self, start: int) -> tuple[int, int]:
        """The least value tried that fails, and the greatest below it that passes, or 0."""
        passing = 0
        for value in dict.fromkeys(map(self._axis.value, _RUNGS)):
            if value >= start or (fails := self._fails(value)):
                return passing, min(value, start)
            passing = value if fails is False else passing
        return passing, start

    def _bisected(self, passing: int, failing: int) -> tuple[int, int, bool]:
        """The two ends, and whether no size that the contract allows lies between them."""
        while abs(failing - passing) > 1:
            for middle in self._middles(*sorted((passing, failing))):
                if (fails := self._fails(middle)) is not None:
                    passing, failing = (passing, middle) if fails else (middle, failing)
                    break
            else:
                between = range(min(passing, failing) + 1, max(passing, failing))
                return passing, failing, not any(map(self._is_allowed, between))
        return passing, failing, True

    def _is_allowed(self, value: int) -> bool:
        return self._experiments.space.allows(self._moved(value).point or ())

    def _middles(self, low: int, high: int) -> Iterator[int]:
        """An odd one first, which no tile divides. A kernel may take only the rounder ones."""
        middle = (low + high) // 2
        rounder = [(middle + tile // 2) // tile * tile for tile in (1, 8, 16, 32, 64, 128)]
        yield from (value for value in dict.fromkeys([middle | 1, *rounder]) if low < value < high)
        name = self._axis.name
        if isinstance(listed := self._experiments.space.contract.sizes.get(name), list | tuple):
            yield from (value for value in map(self._axis.value, listed) if low < value < high)

    def _of_single(self, failing: int) -> Term | None:
        """For a value whose next ones pass: one of the multiples of a tile, or the only one."""
        size = self._axis.size(failing)
        for tile in divisors(size)[1:]:
            if all(self._fails_at(size + count * tile) for count in (1, 2, 3)):
                low, high = 0, size // tile
                while high - low > 1:
                    middle = (low + high) // 2
                    low, high = (low, middle) if self._fails_at(middle * tile) else (middle, high)
                least = high * tile
                return self._of_multiples(tile, least if least > max(tile, _DEGENERATE) else 0)
        if failing > 1 and self._fails(failing - 1):
            return self._of_run(0, failing - 1, failing) if self._fails(1) else None
        if self._fails(2 * failing) and self._fails(4 * failing):
            inside = [failing, 2 * failing, 4 * failing]
            text = f"is a power of two from {size} on" if size & (size - 1) == 0 else ""
            holds = lambda n: n >= size and n & (n - 1) == 0  # noqa: E731
            return self._term(text, "unaligned", holds, inside, [failing + 1]) if text else None
        outside = [failing + 1, failing - 1, 2 * failing + 1]
        cure = "longer" if size <= _DEGENERATE else "unaligned"
        return self._term(f"is {size}", cure, lambda n: n == size, [failing], outside)

    def _of_multiples(self, tile: int, least: int) -> Term:
        first, value = least or tile, self._axis.value
        return self._term(
            f"is {f'{least} or more and ' * bool(least)}a multiple of {tile}",
            "unaligned",
            lambda n: n >= least and n % tile == 0,
            [value(first + count * tile) for count in range(3)],
            [value(first) + 1, value(first + tile + tile // 2), value(first - tile)],
        )

    def _of_run(self, passing: int, failing: int, start: int) -> Term | None:
        """For a value whose neighbours fail too: a tail, a least size, or a greatest."""
        is_exact = False
        if passing:
            passing, failing, is_exact = self._bisected(passing, failing)
        size = self._axis.size(failing)
        least = size if passing and size > _DEGENERATE else 0
        aligned = max(128, 1 << size.bit_length())
        beyond = self._axis.value(aligned) + 1
        if self._fails_at(aligned) is False and self._fails_at(2 * aligned) is False:
            if self._fails(beyond):
                return self._of_tail(aligned, least, failing)
            if self._fails(beyond) is False:
                return self._of_range(least, failing, start, beyond)
        usual = self._usual
        if failing < usual and self._fails(usual) is False and self._fails(usual + 1):
            own = self._axis.size(usual)
            inside = [failing, usual + 1, 2 * usual]
            return self._term(f"is not {own}", "usual", lambda n: n != own, inside, [usual])
        if not least:
            return None
        if (
            is_exact
            and all(self._fails(failing, turn) for turn in (1, 2))
            and (product := self._of_product(failing))
        ):
            return product
        inside, outside = [failing, failing + 1, failing * 3 // 2], [passing, passing // 2]
        term = self._term(f"is {size} or more", "shorter", lambda n: n >= size, inside, outside)
        return term._replace(is_sharp=is_exact and term.is_sharp)

    def _of_growth(self, failing: int, start: int) -> Term:
        """An error that grows with the size shows earlier or later, as the data have it."""
        while 2 * failing <= start and not all(self._fails(failing, turn) for turn in range(3)):
            failing *= 2
        size, outside = self._axis.size(failing), [max(failing // 8, self._usual), self._usual]
        text, inside = f"is about {int(float(f'{size:.2g}'))} or more", [failing, start]
        term = self._term(text, "shorter", lambda n: 2 * n > size, inside, outside)
        return term._replace(cure=term.cure[:2], is_sharp=False)

    def _of_range(self, least: int, failing: int, start: int, beyond: int) -> Term:
        passing, last, is_exact = self._bisected(beyond, start if start < beyond else failing)
        most = self._axis.size(last)
        text = f"is from {least} to {most}" if least else f"is {most} or less"
        inside, outside = [failing, last, (failing + last) // 2], [passing, beyond]
        term = self._term(text, "longer", lambda n: least <= n <= most, inside, outside)
        return term._replace(is_sharp=term.is_sharp and is_exact)

    def _of_tail(self, aligned: int, least: int, failing: int) -> Term:
        value = self._axis.value
        inside = [failing, value(aligned) + 1, value(aligned) - 1]
        if self._fails_at(3 * aligned) and self._fails_at(5 * aligned):
            least, outside = least * (least > 5), [value(aligned), value(2 * aligned)]
            text = f"is {f'{least} or more and ' * bool(least)}not a power of two"
            holds = lambda n: n >= least and n & (n - 1) != 0  # noqa: E731
            return self._term(text, "aligned", holds, inside, outside)
        tile = aligned
        while tile > 2 and all(self._fails_at(aligned + k * tile // 2) is False for k in (1, 3)):
            tile //= 2
        outside = [value(aligned + tile), value(aligned), *[failing - 2] * bool(least)]
        text = f"is {f'{least} or more and ' * bool(least)}not a multiple of {tile}"
        return self._term(text, "aligned", lambda n: n >= least and n % tile != 0, inside, outside)

    def _of_product(self, failing: int) -> Term | None:
        """For a threshold that halves when another axis doubles, as a limit on elements does."""
        axes, point = self._experiments.space.axes.axes, self._case.point or ()

        def fails(other: int, value: int) -> bool | None:
            doubled = _moving({other: 2 * point[other], self._at: value})(self._case)
            return self._experiments.fails(doubled)

        half = (failing + 1) // 2
        partners = [
            other
            for other in range(len(axes))[:_MOST_AXES]
            if other != self._at and fails(other, half) and fails(other, half - 1) is False
        ]
        count, case = math.prod(point[other] for other in partners), self._case
        self._case = _moving(dict.fromkeys(partners, 1))(case)
        ends = (failing - 1) * count, failing * count
        if not partners or self._fails(ends[0]) is not False or not self._fails(ends[1]):
            self._case = case
            return None
        passing, failing, is_exact = self._bisected(*ends)
        self.partners, factors = partners, sorted([self._at, *partners])

        def product(case: Case) -> int:
            return math.prod(axes[at].size(self._point_of(case)[at]) for at in factors)

        def split(value: int, parts: int) -> Change:
            return _moving(dict.fromkeys(partners, 1) | {partners[0]: parts, self._at: value})

        least, names = product(self._moved(failing)), " * ".join(axes[at].name for at in factors)
        return Term(
            f"{names} is {'about ' * (not is_exact)}{least} or more",
            ("sizes", "shorter"),
            lambda case, _: product(case) >= least,
            [split(-(-failing // parts), parts) for parts in (1, 2, 3)],
            [split(max(passing // parts, 1), parts) for parts in (1, 2, 3)],
            is_exact,
        )


def _moving(values: dict[int, int]) -> Change:
    return partial(_with_values, values)


def _with_values(values: dict[int, int], case: Case) -> Case:
    return case.at(tuple(values.get(at, value) for at, value in enumerate(case.point or ())))

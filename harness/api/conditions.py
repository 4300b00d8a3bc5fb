"""Finds by experiment what a failure needs, and the smallest case that has it.

A trait stays in the condition only if the case passes without it. An axis is named only if the case
passes at some other size of it, and its threshold is bisected.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from harness.api.cases.axes import Point, moved
from harness.api.cases.case import Case, Trait
from harness.api.cases.space import Space
from harness.api.trials import Trial

_SMALL_SIZES = (1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129)
_MOST_BISECTIONS = 8
_BUDGET, _CHEAP = 1.2, 0.015  # in estimated seconds. Past the first, only cheap cases run
_WEIGHTS, _UPDATED = Trait("use", "weights"), Trait("use", "updated")  # which changes them too


class SizeRule(NamedTuple):
    text: str
    holds: Callable[[Point], bool]


class Cause(NamedTuple):
    smallest: Trial
    traits: tuple[Trait, ...] = ()
    rules: tuple[SizeRule, ...] = ()
    needs_example: bool = False  # whether it showed only on the example's own data and layout
    is_steady: bool = True  # whether it failed again when run again

    def covers(self, case: Case) -> bool:
        """Whether the case is so like this cause that it would most likely show it again."""
        if self.needs_example or case.point is None or not self.is_steady:
            return False
        kinds = {trait.kind for trait in case.traits}
        traits = [*case.traits, *[_WEIGHTS] * (_UPDATED in case.traits)]
        has_traits = all(own in traits or own.kind in kinds - {"use"} for own in self.traits)
        return has_traits and all(rule.holds(case.point) for rule in self.rules)


class Experiments:
    def __init__(
        self,
        space: Space,
        run: Callable[[Case], Trial],
        first: Trial,
        base: Point,
        cost: Callable[[Point], float],
    ) -> None:
        assert first.problem is not None
        self._space, self._run, self._base = space, run, base
        self._cost, self._left = cost, _BUDGET
        self._best, self._last, self._problem = first, first, first.problem
        self._seen: dict[Case, bool | None] = {first.case: True}

    def of_traits(self) -> Cause:
        """The traits that the failure needs. Its sizes are left to `with_sizes`."""
        case = self._best.case
        if case.point is None:
            own = tuple(axis.in_example for axis in self._space.axes.axes)
            if not any(self._adopt_any(Case("sizes", point)) for point in (self._base, own)):
                return Cause(self._best, needs_example=True)
        elif case.point == self._base or not self._adopt(case.at(self._base)):
            del self._seen[case]
            if not self._fails(case):
                return Cause(self._best, case.traits, is_steady=False)
        for trait in case.traits:
            self._adopt(self._best.case.without(trait))
        return Cause(self._best, self._best.case.traits)

    def with_sizes(self, cause: Cause) -> Cause:
        if cause.needs_example or not cause.is_steady:
            return cause
        axes = range(len(self._base))
        longer = [axis for axis in axes if self._point[axis] > self._base[axis]]
        needed = [axis for axis in longer if not self._adopt_any(self._at(axis, self._base[axis]))]
        # Beside a long axis the others are short only to save time, and lengthening them is dear.
        shorter = [axis for axis in axes if self._point[axis] < (2 if needed else self._base[axis])]
        needed += [
            axis for axis in shorter if not self._adopt_any(self._at(axis, self._base[axis]))
        ]
        unequal = next(filter(None, map(self._unequal, needed)), None)
        rules = [unequal] if unequal else [self._rule(axis) for axis in needed]
        if not needed and not cause.traits:  # the example's own size may be a tile's tail
            rules = [self._tail(axis) for axis in axes]
        for axis in axes:
            if axis not in needed:
                self._shrink(axis, bisections=0)
        return cause._replace(smallest=self._best, rules=tuple(filter(None, rules)))

    @property
    def _point(self) -> Point:
        return self._best.case.point or ()

    def _at(self, axis: int, value: int) -> Case:
        return self._best.case.at(moved(self._point, axis, value))

    def _fails(self, case: Case) -> bool | None:
        """None where a side does not take the case, or it costs too much."""
        if case not in self._seen:
            cost = self._cost(case.point or ())
            is_allowed = self._space.allows(case.point or ()) and cost <= max(self._left, _CHEAP)
            self._left -= cost * is_allowed
            self._last = trial = self._run(case) if is_allowed else Trial(case, "invalid")
            is_judged = trial.status in ("pass", "fail")
            self._seen[case] = trial.fails_like(self._problem) if is_judged else None
        return self._seen[case]

    def _fails_at(self, axis: int, size: int) -> bool | None:
        return self._fails(self._at(axis, self._space.axes.axes[axis].value(size)))

    def _adopt(self, case: Case) -> bool:
        if case == self._best.case:
            return True
        if not self._fails(case):
            return False
        trial = self._last if self._last.case == case else self._run(case)
        self._best = trial if trial.fails_like(self._problem) else self._best
        return self._best is trial

    def _adopt_any(self, case: Case) -> bool:
        """Tries other data too, so that a size is not blamed for the luck of one draw."""
        return any(self._adopt(replace(case, draw=case.draw + 1000 * turn)) for turn in range(3))

    def _size_rule(self, axis: int, text: str, holds: Callable[[int], bool]) -> SizeRule:
        own = self._space.axes.axes[axis]
        return SizeRule(f"{own.name} {text}", lambda point: holds(own.size(point[axis])))

    def _rule(self, axis: int) -> SizeRule | None:
        own, usual = self._space.axes.axes[axis], self._base[axis]
        passing = self._shrink(axis, _MOST_BISECTIONS)
        size, step = own.size(self._point[axis]), own.lead.factor
        rule = partial(self._size_rule, axis)
        if self._fails(self._at(axis, usual)) is not False:
            return None
        if self._point[axis] < usual and self._fails(self._at(axis, 2 * usual)):
            return rule(f"is not {own.size(usual)}", lambda n: n != own.size(usual))
        if tail := self._tail(axis, size if size > own.size(usual) else 0):
            return tail
        if self._point[axis] < usual:
            is_only = self._fails_at(axis, size + step) is False
            text = f"is {size}" if is_only else f"is below {own.size(usual)}"
            return rule(text, lambda n: n == size if is_only else n < own.size(usual))
        further = [self._fails_at(axis, n) for n in (size + step, 2 * size, 2 * size + step)]
        if further == [False, True, False]:
            return rule(f"is a multiple of {size}", lambda n: n % size == 0)
        if True not in further and None not in further:
            return rule(f"is {size}", lambda n: n == size)
        is_sharp = passing == self._point[axis] - 1 and False not in further
        return rule(f"is {'' if is_sharp else 'about '}{size} or more", lambda n: n >= size)

    def _tail(self, axis: int, least: int = 0) -> SizeRule | None:
        """For a failure that an aligned size cures. `least` is the size from which it shows."""
        own = self._space.axes.axes[axis]
        aligned = max(128, 1 << own.size(self._point[axis]).bit_length())
        passes = (
            self._fails_at(axis, aligned) is False and self._fails_at(axis, 2 * aligned) is False
        )
        if not passes or not self._fails_at(axis, aligned + own.lead.factor):
            return None
        if self._fails_at(axis, 3 * aligned):
            return self._size_rule(axis, "is not a power of two", lambda n: n & (n - 1) != 0)
        tile = aligned
        while tile > 2 and all(
            self._fails_at(axis, aligned + k * tile // 2) is False for k in (1, 3)
        ):
            tile //= 2
        text = f"is {f'{least} or more and ' * bool(least)}not a multiple of {tile}"
        return self._size_rule(axis, text, lambda n: n >= least and n % tile != 0)

    def _unequal(self, axis: int) -> SizeRule | None:
        """For two axes that the example has equal, and that the reference lets differ."""
        axes, point = self._space.axes.axes, self._point
        size = axes[axis].size(point[axis])
        for other in self._space.axes.equal_in_example(axis) if size <= 1024 else ():
            both = self._best.case.at(moved(point, other, axes[other].value(size)))
            if self._fails(both) is False:
                self._adopt(self._at(axis, self._base[axis] + 1))

                def differ(at: Point, other: int = other) -> bool:
                    return axes[axis].size(at[axis]) != axes[other].size(at[other])

                return SizeRule(f"{axes[axis].name} differs from {axes[other].name}", differ)
        return None

    def _shrink(self, axis: int, bisections: int) -> int:
        """Moves to the least failing size. Gives the greatest passing value below it, or 0."""
        own, passing = self._space.axes.axes[axis], 0
        powers = [n + step for n in (1 << k for k in range(8, 24)) for step in (0, 1)]
        for value in dict.fromkeys(map(own.value, [*_SMALL_SIZES, *powers])):
            if value >= self._point[axis] or self._adopt(self._at(axis, value)):
                break
            if self._fails(self._at(axis, value)) is False:
                passing = value
        for _ in range(bisections if own.size(passing) < 1024 else min(bisections, 2)):
            if not passing or (middle := (passing + self._point[axis]) // 2) == passing:
                break
            if not self._adopt(self._at(axis, middle)):
                if self._fails(self._at(axis, middle)) is None:
                    break
                passing = middle
        return passing

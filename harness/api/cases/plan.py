"""Chooses the cases of a check, within its level's budget, and has each one run."""

import random
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, combinations, zip_longest
from typing import NamedTuple

from harness.api.cases.axes import Point, moved
from harness.api.cases.case import Case, Trait
from harness.api.cases.cost import rough_cost
from harness.api.cases.space import Space
from harness.api.cases.traits import Traits
from harness.samples.sizes import ladder, real_widths


class Budget(NamedTuple):
    """In the seconds that `Costs` estimates."""

    largest: float  # for the longest size of each axis
    traits: float
    mixed: float
    longest: int
    compiles: int
    search: float  # for each stage of the search for a cause


BUDGETS = {
    "quick": Budget(0.02, 0.5, 0.05, 4096, 3, 1.0),
    "full": Budget(0.13, 10.0, 0.25, 131_072, 8, 2.5),
    "deep": Budget(1.5, 60.0, 10.0, 1 << 21, 64, 30.0),
}
_FEWEST_TRAITS = 12
_MOST_MIXED = 400
_MOST_LADDERS = 16
_LONG = 256
_FIRST_RUNGS = (7, 33, 64, 3, 16, 96, 128, 5)  # for a kernel that is too slow for the whole ladder


class Planner:
    """`run` checks a case, and says whether both sides took it and its sizes are fit for more."""

    def __init__(
        self,
        space: Space,
        run: Callable[[Case], bool],
        costs: Callable[[Point], Callable[[Point], float]],
    ) -> None:
        self._space, self._run, self._make_costs = space, run, costs
        self._axes, self._budget = space.axes.axes, BUDGETS[space.contract.level]
        self._draws = 0
        self._taken: dict[Point, bool] = {}
        self.base = self.least = space.axes.start
        self.cost: Callable[[Point], float] = partial(rough_cost, space)  # until it is measured
        self._is_measured = False
        self.left_out = 0  # cases of traits, for their cost

    def measured_cost(self) -> Callable[[Point], float]:
        """For experiments, which may come before the plan has measured anything."""
        if not self._is_measured:
            self.cost, self._is_measured = self._make_costs(self.least), True
        return self.cost

    def find_base(self, further: Iterable[Point]) -> bool:
        """Small sizes that both sides take, at which the traits are tried."""
        start, axes = self._space.axes.start, self._axes
        own = tuple(axis.in_example for axis in axes)
        points = [tuple(3 if value == 1 else value for value in start), start]
        for size in (16, 32, 64, 128, 256):
            points.append(tuple(min(a.in_example, a.value(size)) for a in axes))
        points += [tuple(self._nearest(at, v) for at, v in enumerate(point)) for point in points]
        # If the kernel takes one axis only as the example has it, the others can still be small.
        points += [moved(points[4], at, value) for at, value in enumerate(own)]
        for point in chain(dict.fromkeys(points), further, [own]):
            if self._try(point):
                self.base = self.least = point
                return True
        return False

    def explore(self, traits: Mapping[str, list[Traits]]) -> None:
        """Values go before sizes, so that a large total is not taken for the fault of a long axis.

        Layouts and sizes of 1 go last, since each makes compiled code compile again.
        """
        has_sizes = "sizes" not in self._space.contract.skip
        if has_sizes:
            self._find_least()
        self.cost, self._is_measured = self._make_costs(self.least), True
        point = self.least if self.cost(self.base) > 3 * self.cost(self.least) else self.base
        listed = list(_in_turns(traits))
        kept = listed[: max(_FEWEST_TRAITS, int(self._budget.traits / self.cost(point)))]
        self.left_out = len(listed) - len(kept)
        for is_late in (False, True):
            for group, own in kept:
                if (group in ("layouts", "gradients")) == is_late:
                    self._try(point, group, own)
            if has_sizes:
                self._edges() if is_late else self._ladders()
        if "mixed" not in self._space.contract.skip:
            self._mixed(traits, has_sizes)

    def uneven(self) -> Point:
        """Small sizes that both sides took, with as few axes of one size as there were."""
        taken = [p for p, is_taken in self._taken.items() if is_taken and min(p, default=2) > 1]
        return min(taken or [self.base], key=lambda point: (-len({*point}), self.cost(point)))

    def _try(self, point: Point, group: str = "sizes", traits: Traits = ()) -> bool:
        if not traits and point in self._taken:
            return self._taken[point]
        self._draws += 1
        is_taken = self._space.allows(point) and self._run(Case(group, point, traits, self._draws))
        if not traits:
            self._taken[point] = is_taken
        return is_taken

    def _listed(self, axis: int) -> Sequence[int] | None:
        sizes = self._space.contract.sizes.get(self._axes[axis].name)
        return sizes if sizes is None or isinstance(sizes, range) else sorted(sizes)

    def _nearest(self, axis: int, value: int) -> int:
        """The value itself, or the next one among the sizes that the user listed."""
        own, listed = self._axes[axis], self._listed(axis)
        if listed is None:
            return value
        return own.value(listed[min(bisect_left(listed, own.size(value)), len(listed) - 1)])

    def _values(self, axis: int, sizes: Sequence[int]) -> list[int]:
        return list(dict.fromkeys(self._nearest(axis, self._axes[axis].value(n)) for n in sizes))

    def _find_least(self) -> None:
        """While one axis is long, the others are as short as still makes a real computation."""
        for at, axis in enumerate(self._axes):
            for value in self._values(
                at, (8, 16, 32, 64) if axis.is_last else (2, 4, 8, 16, 32, 64)
            ):
                if value >= self.least[at]:
                    break
                if self._try(moved(self.least, at, value)):
                    self.least = moved(self.least, at, value)
                    break

    def _with(self, axes: Sequence[int], size: int, point: Point | None = None) -> Point:
        point = point or self.least
        for at in axes:
            point = moved(point, at, self._nearest(at, self._axes[at].value(size)))
        return point

    def _ladders(self) -> None:
        """Each axis alone, and together those that are equal in the example, as lengths are."""
        alone = [(at,) for at in range(len(self._axes))]
        equal = {tuple(sorted([at, *self._space.axes.equal_in_example(at)])) for (at,) in alone}
        ladders = [*_spaced(alone), *_spaced(sorted(equal.difference(alone)))]
        share = min(1, 3 / max(len(ladders), 1))
        for axes in ladders:
            self._climb(axes, self._budget.largest * (share if len(axes) == 1 else 0.7))
        self._together()

    def _reach(self, axes: Sequence[int], size: int, traits: Traits = ()) -> bool:
        """Another axis follows where the reference needs it to be as long, as for a table."""
        point = self._with(axes, size)
        if not self._space.allows(point):
            point = self._with(axes, size, self.base)
        if self._try(point, "sizes", traits):
            return True
        if self._space.accepts(self._space.axes.sizes(point)):
            return False
        for other, axis in enumerate(self._axes):
            longer = self._with([other], size, point)
            is_worth = axis.size(point[other]) < size and self.cost(longer) <= self._budget.largest
            if is_worth and self._try(longer, "sizes", traits):
                return True
        return False

    def _climb(self, axes: Sequence[int], most: float) -> None:
        def cost(size: int) -> float:
            return self.cost(self._with(axes, size)) - self.cost(self.least)

        lead = self._axes[axes[0]].lead.slots[0]
        longest, top = max(self._budget.longest, self._space.longest.get(lead, 0)), 2
        while 2 * top <= longest and cost(2 * top) <= most * max(1, min(_LONG / top, 16)):
            top *= 2
        rungs, spent = [], 0.0
        further = sorted([*ladder(top), *real_widths(top)[::2]])
        for size in dict.fromkeys(size for size in (*_FIRST_RUNGS, *further) if size <= top):
            if (spent := spent + max(cost(size), 0) + self.cost(self.least) / 1.5) <= most / 2:
                rungs.append(size)
        # Further up, three sizes show what the others would: one aligned, and two that are not.
        rungs += [top // 8 + 1, top // 4, top + top // 16 + 3] if top >= 16 else [top + 1]
        listed = self._listed(axes[0])
        if listed is not None and len(listed) <= 64:
            rungs = list(listed)
        taken = [size for size in sorted(set(rungs)) if self._reach(axes, size)]
        if listed is None and rungs[-1] not in taken and self._reach(axes, top):
            taken.append(top)
        free = [path for path, content in self._space.contents.items() if content.is_free]
        long = [size for size in taken if size >= _LONG]
        if long and free and "values" not in self._space.contract.skip:
            # Terms of one sign make a sum that is kept in a half type drift, and then stall.
            traits = [Trait("values", "same_sign", path) for path in free]
            traits += [Trait("cotangent", "same_sign")] * self._space.contract.order
            self._reach(axes, long[-1] if self._space.has_halves else long[0], tuple(traits))

    def _together(self) -> None:
        """All axes aligned at once, all a little off that, and each two of them long."""
        everything = tuple(range(len(self._axes)))
        pairs = _spaced(list(combinations(everything, 2))) if len(everything) > 2 else []
        for axes, is_aligned in [
            (everything, True),
            *((own, False) for own in [everything, *pairs]),
        ]:
            most = self._budget.largest * (0.5 if axes == everything else min(0.5, 2 / len(pairs)))
            for size in (2048, 1024, 512, 256, 128, 64, 32, 16, 8, 4):
                point = self.least
                for at in axes:
                    point = self._with([at], size if is_aligned else size + 1 + 2 * at, point)
                if self.cost(point) - self.cost(self.least) <= most:
                    # A kernel that takes only some sizes of one axis may take the aligned ones.
                    _ = self._try(point) or self._try(self._with(axes, size))
                    break

    def _edges(self) -> None:
        for at in range(len(self._axes)):
            for value in self._values(at, [1, 2, *[0] * self._space.contract.empty]):
                self._try(moved(self.base, at, value))
        self._try(tuple(self._nearest(at, 1) for at in range(len(self._axes))))

    def _mixed(self, traits: Mapping[str, list[Traits]], has_sizes: bool) -> None:
        """Seeded draws in which sizes and two traits meet."""
        rng, spent = random.Random(self._space.contract.seed), 0.0
        groups = [own for own in traits.values() if own]
        taken = [point for point, is_taken in self._taken.items() if is_taken]
        choices = [sorted({point[at] for point in taken}) for at in range(len(self._axes))]
        for _ in range(_MOST_MIXED * 10 if groups else 0):
            point = self.base
            for at, values in enumerate(choices if has_sizes else ()):
                point = moved(point, at, rng.choice(values)) if rng.random() < 0.6 else point
            if (cost := self.cost(point)) > self._budget.mixed / 12:
                continue
            drawn = [
                t for group in rng.sample(groups, min(2, len(groups))) for t in rng.choice(group)
            ]
            if any(trait.kind == "values" for trait in drawn):  # their product may leave float16
                drawn = [trait for trait in drawn if trait.kind != "cotangent"]
            self._try(point, "mixed", tuple({(t.kind, t.path): t for t in drawn}.values()))
            if (spent := spent + cost) > self._budget.mixed:
                return


def _spaced(groups: Sequence[Sequence[int]]) -> Sequence[Sequence[int]]:
    """A list of forty tensors has eighty axes, of which a few show what the rest would."""
    return groups[:: len(groups) // _MOST_LADDERS + 1]


def _in_turns(traits: Mapping[str, list[Traits]]) -> Iterator[tuple[str, Traits]]:
    for turn in zip_longest(*traits.values()):
        yield from ((group, own) for group, own in zip(traits, turn, strict=True) if own)

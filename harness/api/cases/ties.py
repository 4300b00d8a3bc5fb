"""Finds which sizes are tied, or must divide each other, by what the reference accepts."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import combinations, islice

from harness.api.cases.axes import Axes, Tie
from harness.api.cases.slots import Accepts, Sizes, Slot, divisors, shape_of
from harness.api.trees import Path

_MOST_SUBSETS = 200
_MOST_PARTNERS = 40
_MOST_STEPS = 10


class TieFinder:
    """`example` has the user's sizes, and `start` those at which calls are tried.

    `data` names the tensors that hold data, and not masks or tables. `ignores` says whether the
    reference gives the same result whatever an integer argument is.
    """

    def __init__(
        self,
        example: Sizes,
        start: Sizes,
        names: Mapping[Slot, str],
        data: Collection[Path],
        accepts: Accepts,
        ignores: Callable[[Slot], bool],
    ) -> None:
        self._example, self._start, self._names, self._data = example, start, names, data
        self._accepts, self._ignores = accepts, ignores
        self._ties: list[Tie] = []
        self._values: list[int] = []

    def axes(self) -> Axes:
        classes: dict[tuple[int, int], list[Slot]] = {}
        for slot, size in self._example.items():
            classes.setdefault((size, self._start[slot]), []).append(slot)
        for (_, size), slots in classes.items():
            if size > 1:
                self._add_class(slots, size)
            else:
                self._add_unit_axes(slots, size)
        for tie in self._ties:
            if not tie.axes and tie.factor > 1:
                self._free(tie)
        for tie in self._ties:
            if not tie.axes and tie.factor == 1 and len(tie.slots) > 1:
                self._group(tie)
        return Axes(self._ties, self._values, self._example, self._names)

    def _takes(self, slots: Sequence[Slot], size: int) -> bool:
        return self._accepts({**self._start, **dict.fromkeys(slots, size)})

    def _new_axis(self, value: int) -> int:
        self._values.append(value)
        return len(self._values) - 1

    def _add_class(self, slots: list[Slot], size: int) -> None:
        parts, stuck = self._split(slots, size)
        for part in parts:
            steps = divisors(size)[:_MOST_STEPS]
            fitting = (d for d in steps if all(self._takes(part, size + k * d) for k in (1, 3)))
            if step := next(fitting, 0):
                self._ties.append(Tie(part, step, [self._new_axis(size // step)]))
            else:
                stuck += part
        if stuck:
            self._ties.append(Tie(sorted(stuck, key=slots.index), size))

    def _split(self, slots: list[Slot], size: int) -> tuple[list[list[Slot]], list[Slot]]:
        """The least sets of slots that can be doubled by themselves, and the other slots."""
        numbers = [slot for slot in slots if slot.dim is None]
        left, parts = self._bundles([slot for slot in slots if slot.dim is not None]), []

        def take(bundles: Sequence[list[Slot]]) -> bool:
            part = [slot for bundle in bundles for slot in bundle]
            for extra in [[], *[numbers][: len(numbers)], *([n] for n in numbers if numbers[1:])]:
                if (part or extra) and self._takes([*part, *extra], 2 * size):
                    parts.append([*sorted(part, key=slots.index), *extra])
                    numbers[:] = [slot for slot in numbers if slot not in extra]
                    left[:] = [bundle for bundle in left if bundle not in bundles]
                    return True
            return False

        def subsets() -> Iterator[tuple[list[Slot], ...]]:
            for count in range(1, len(left)):
                for bundles in combinations(list(left), count):
                    paths = [slot.path for bundle in bundles for slot in bundle]
                    is_new = count < len(left) and all(bundle in left for bundle in bundles)
                    if is_new and (count == 1 or len(set(paths)) >= len(paths) - 1):
                        yield bundles

        for bundles in islice(subsets(), _MOST_SUBSETS):
            take(bundles)
        if left or not parts:
            take(list(left))
        # A width that only the kernel reads must follow the tensor that it describes.
        for slot in [slot for slot in numbers if parts and self._ignores(slot)]:
            parts[-1].append(slot)
            numbers.remove(slot)
        return parts, [*(slot for bundle in left for slot in bundle), *numbers]

    def _bundles(self, slots: list[Slot]) -> list[list[Slot]]:
        """Slots that stay equal, even where the reference would take them apart.

        Those are the axes of one name, the batch of tensors of one rank, and the last axis of three
        such tensors, as of q, k and v. Tables and masks of one shape stay so too. Few kernels check
        these, and no model needs them to differ.
        """
        ranks = {slot: len(shape_of(slot.path, self._example)) for slot in slots}
        last = [ranks[slot] for slot in slots if slot.dim == ranks[slot] - 1]
        bundles: dict[object, list[Slot]] = {}
        for slot, rank in ranks.items():
            is_kept = slot.dim == 0 or (slot.dim == rank - 1 and last.count(rank) > 2)
            key: object = (rank, slot.dim) if rank > 2 and is_kept else slot
            if key is slot and rank > 1 and slot.path not in self._data:
                key = (shape_of(slot.path, self._example), slot.dim)
            bundles.setdefault(self._names.get(slot, key), []).append(slot)
        return list(bundles.values())

    def _add_unit_axes(self, slots: list[Slot], size: int) -> None:
        """An axis of size 1 may be a batch, or be broadcast. It grows only where that is clear."""
        first = next(iter(self._data), next(iter(self._example)).path)
        rank = len(shape_of(first, self._example))
        named = [bundle for bundle in self._bundles(slots) if bundle[0] in self._names]
        left = [slot for slot in slots if slot not in self._names]
        for dim in range(rank - 1):
            if Slot(first, dim) not in left:
                continue
            others = [slot for slot in left if slot.dim == dim and slot.path != first]
            peers = [s for s in others if len(shape_of(s.path, self._example)) == rank]
            part = [Slot(first, dim), *(slot for slot in peers if slot.path in self._data)]
            options = {tuple(part), tuple(dict.fromkeys([*part, *others]))}
            if len(taken := [option for option in options if self._takes(option, 3)]) == 1:
                named.append(list(taken[0]))
                left = [slot for slot in left if slot not in taken[0]]
        self._ties += [Tie(part, 1, [self._new_axis(1)]) for part in named if size]
        kept: dict[object, list[Slot]] = {}
        for slot in left if size else slots:
            kept.setdefault(slot.dim if slot.path in self._data else slot, []).append(slot)
        self._ties += [Tie(part, size) for part in kept.values()]

    def _group(self, tie: Tie) -> None:
        """One head of keys may be a group of one. Unlike a broadcast axis, it can then be two."""
        for other in self._ties:
            is_beside = any(slot.dim == tie.slots[0].dim for slot in other.slots)
            if is_beside and other.axes and self._size(other) > 1 and self._scale([tie, other]):
                return

    def _free(self, tie: Tie) -> None:
        """A size that cannot change alone may with others: in proportion, or by the same amount."""
        size = tie.factor
        others = [t for t in self._ties if t is not tie and self._size(t) > 1 and not t.offset]
        others.sort(key=lambda other: (self._size(other) % size != 0, other.factor == 1))
        groups = (group for count in (1, 2, 3) for group in combinations(others, count))
        for group in islice(groups, _MOST_PARTNERS):
            if self._scale([tie, *group]) or self._shift([tie, *group]):
                return
        # A table of the reference's own may be just as long as the example.
        for step in divisors(size)[:-1][:_MOST_STEPS]:
            if self._takes(tie.slots, size - step):
                tie.factor, tie.axes = step, [self._new_axis(size // step)]
                return

    def _size(self, tie: Tie) -> int:
        return tie.size(self._values)

    def _takes_each(self, ties: list[Tie], size: Callable[[int], int]) -> bool:
        sizes = {slot: size(self._size(tie)) for tie in ties for slot in tie.slots}
        return self._accepts({**self._start, **sizes})

    def _is_shared(self, tie: Tie) -> bool:
        return any(other is not tie and {*other.axes} & {*tie.axes} for other in self._ties)

    def _scale(self, ties: list[Tie]) -> bool:
        common = math.gcd(*map(self._size, ties))

        def takes(new: int) -> bool:
            return self._takes_each(ties, lambda size: size // common * new)

        steps = divisors(common)[:_MOST_STEPS] if takes(2 * common) else []
        step = next((d for d in steps if takes(common + d) and takes(common + 3 * d)), 0)
        value = common // step if step else 1
        if not step or any(tie.factor % value and self._is_shared(tie) for tie in ties):
            return False
        axis = self._new_axis(value)
        for tie in ties:
            if tie.factor % value:
                tie.factor, tie.axes = self._size(tie), []
            tie.factor, tie.axes = tie.factor // value, [*tie.axes, axis]
        return True

    def _shift(self, ties: list[Tie]) -> bool:
        least = min(map(self._size, ties))
        if any(self._size(tie) > least + 2 or self._is_shared(tie) for tie in ties):
            return False
        if not self._takes_each(ties, lambda size: size + 3):
            return False
        axis = self._new_axis(least)
        for tie in ties:
            tie.factor, tie.axes, tie.offset = 1, [axis], self._size(tie) - least
        return True

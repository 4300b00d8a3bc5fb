"""The axes of an example: sizes that can change by themselves, and the slots that follow each."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from harness.api.cases.slots import Sizes, Slot

Point: TypeAlias = tuple[int, ...]  # a value for each axis


@dataclass(eq=False)
class Tie:
    """Slots that are always equal. Their size is factor * the product of some axes + offset.

    With 8 query heads over 2 key heads, the keys' tie is [a], and the queries' is [a, b].
    """

    slots: list[Slot]
    factor: int
    axes: list[int] = field(default_factory=list)
    offset: int = 0

    def size(self, point: Sequence[int] | Mapping[int, int]) -> int:
        return self.factor * math.prod(point[axis] for axis in self.axes) + self.offset


class Axis(NamedTuple):
    name: str  # "hidden", "x.shape[1]" or "q.shape[1] / k.shape[1]"
    lead: Tie  # whose size stands for the axis
    in_example: int  # its value there
    is_last: bool  # of some tensor

    def size(self, value: int) -> int:
        return self.lead.factor * value + self.lead.offset

    def value(self, size: int) -> int:
        """The least at which the axis has this size or more."""
        return max(min(size, 1), -((self.lead.offset - size) // self.lead.factor))


class Axes:
    def __init__(
        self, ties: list[Tie], starts: Sequence[int], example: Sizes, names: Mapping[Slot, str]
    ) -> None:
        used = sorted({axis for tie in ties for axis in tie.axes})
        for tie in ties:
            tie.axes = [used.index(axis) for axis in tie.axes]
        self.ties, self._example, self._names = ties, example, names
        self.start: Point = tuple(starts[axis] for axis in used)
        self.axes = [self._axis(axis) for axis in range(len(used))]

    def sizes(self, point: Point) -> dict[Slot, int]:
        sizes = {slot: tie.size(point) for tie in self.ties for slot in tie.slots}
        return {slot: sizes[slot] for slot in self._example}

    def fixed(self) -> dict[str, int]:
        return {self._name(tie): tie.factor for tie in self.ties if not tie.axes}

    def equal_in_example(self, axis: int) -> list[int]:
        sizes = [self._example[own.lead.slots[0]] for own in self.axes]
        return [at for at, size in enumerate(sizes) if size == sizes[axis] and at != axis]

    def _name(self, tie: Tie) -> str:
        return next((self._names[s] for s in tie.slots if s in self._names), tie.slots[0].name)

    def _axis(self, axis: int) -> Axis:
        following = [tie for tie in self.ties if axis in tie.axes]
        order = list(self._example)
        lead = min(following, key=lambda t: (len(t.axes), abs(t.offset), order.index(t.slots[0])))
        name = self._name(lead)
        for other in lead.axes:
            if other != axis:
                own = [tie for tie in self.ties if tie.axes == [other]]
                name += f" / {self._name(own[0])}" if own else ""
        slots = [slot for tie in following for slot in tie.slots if slot.dim is not None]
        is_last = any(Slot(slot.path, (slot.dim or 0) + 1) not in self._example for slot in slots)
        value = self.start[axis] * self._example[lead.slots[0]] // lead.size(self.start)
        return Axis(name, lead, max(value, 1), is_last)


def moved(point: Point, axis: int, value: int) -> Point:
    return (*point[:axis], value, *point[axis + 1 :])

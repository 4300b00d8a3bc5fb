"""The valid calls of a spec, drawn at random and at any size. No planned case enters here."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, TypeAlias

from harness.catalogue.geometry import Call, Geometry, shared_geometry
from harness.catalogue.spec import Example, Spec
from harness.core.dtypes import HALVES
from harness.core.errors import HarnessError
from harness.core.expr.expression import DATA_KINDS
from harness.core.sample import Shape
from harness.mutation.drawn.real_sizes import KERNEL, Role, role_of

_Slot: TypeAlias = tuple[str, tuple[int, ...]]  # a size's name, and a place in its nested lists

_MAX_ELEMENTS = 1 << 22  # in one operand or result
# In multiplications. On a CPU, products in half types are slower by about this ratio.
_MAX_WORK, _MAX_HALF_WORK = 1 << 28, 1 << 24
_STEP = 8  # by which a size is raised, to see which axes follow it


class Unsuitable(Exception):
    """What was drawn does not fit this op. The caller draws again."""


class Axis(NamedTuple):
    operand: str
    position: int
    rank: int
    size: int
    slope: int  # its growth when the size behind it grows by 1, such as 3 for `3 * C`


class Size(NamedTuple):
    """A number in a spec's sizes that can be changed, and the axes that follow it."""

    slots: tuple[_Slot, ...]
    value: int
    role: Role
    axes: tuple[Axis, ...]

    def value_for(self, axis: Axis, length: int) -> int:
        """The least value that makes the axis at least this long."""
        return max(1, self.value + math.ceil((length - axis.size) / axis.slope))


def shapes_of(call: Call) -> dict[str, Shape]:
    """By operand. A list has the shape of its last item."""
    return {declared.name: shape for declared, _, shape in call.shapes}


def geometry_for(spec: Spec, dtype: str) -> Geometry:
    return shared_geometry(spec, DATA_KINDS[dtype] if spec.reads_data_kind else "float")


class Space:
    def __init__(self, spec: Spec, dtype: str) -> None:
        self.spec, self.dtype, self._geometry = spec, dtype, geometry_for(spec, dtype)
        self.declared = self._geometry.calls

    def draw(self, rng: Random, least: int = 1) -> Call:
        """Any choice of each size and parameter, in which an operand has `least` elements."""
        for _ in range(200):
            call = self._geometry.call(tuple(map(rng.randrange, self._geometry.widths)))
            if call and max(map(math.prod, shapes_of(call).values()), default=0) >= least:
                return call
        raise Unsuitable

    @cached_property
    def modes(self) -> list[str]:
        """The parameters that have a few fixed values, and do not merely follow a size."""
        modes = []
        for factor in self.spec.factors:
            for name in factor.names if factor.is_param else ():
                values = {repr(call.params.get(name)) for call in self.declared}
                is_text = all(isinstance(call.params.get(name), str) for call in self.declared)
                if len(values) > 1 and (is_text or len(values) <= len(factor.choices) + 1):
                    modes.append(name)
        return modes

    def sizes(self, call: Call) -> list[Size]:
        sizes = []
        for slots, value in self._numbers(call):
            raised = self._call(call, self._fixing(call, {slots: value + _STEP}), checked=False)
            if raised and (axes := _grown(call, raised)):
                name, path = slots[0]
                role = role_of(self.spec, call.names, name, -path[-1] if path else None)
                sizes.append(Size(slots, value, role, axes))
        return sizes

    def resized(
        self,
        call: Call,
        values: Mapping[Size, int],
        params: Mapping[str, Any] | None = None,
        repeats: int = 1,
    ) -> Call:
        """The call with these sizes and the others small, if it is cheap to run `repeats` times."""
        sizes = self.sizes(call)
        has_kernel = bool(params) or any(size.role == KERNEL for size in values)
        for most in (4, math.inf):
            chosen = {size: int(min(size.value, most)) for size in sizes}
            for size in sizes:
                if size.role.name == "image":  # it must hold the kernel, dilated
                    chosen[size] = 3 * KERNEL.limit if has_kernel else size.value
            chosen |= values
            fixed = self._fixing(call, {size.slots: value for size, value in chosen.items()})
            found = self._call(call, {**fixed, **(params or {})})
            if found and self._is_affordable(found, math.prod(chosen.values()), repeats):
                return found
        raise Unsuitable

    def with_rank(self, call: Call, name: str, rank: int) -> Call:
        """Puts short axes in front of every size that is a list, until the operand has the rank."""
        more = (2,) * (rank - len(shapes_of(call)[name]))
        for names, choice in self._choices(call):
            pairs = zip(names, choice, strict=True)
            fixed = {size: more + value for size, value in pairs if type(value) is tuple}
            found = self._call(call, fixed)
            if found and len(shapes_of(found).get(name, ())) == rank:
                return found
        raise Unsuitable

    def with_shapes(self, call: Call, shapes: Mapping[str, Shape]) -> Call:
        if found := self._call(call, {}, shapes):
            return found
        raise Unsuitable

    def _is_affordable(self, call: Call, work: int, repeats: int) -> bool:
        results = work // max(call.terms, 1)  # an estimate: each result sums `terms` products
        largest = max(results, *(math.prod(shape) for _, _, shape in call.shapes))
        most_work = _MAX_HALF_WORK if self.dtype in HALVES else _MAX_WORK
        return largest <= _MAX_ELEMENTS and work * repeats <= most_work

    def _call(
        self,
        call: Call,
        fixed: Mapping[str, Any],
        shapes: Mapping[str, Shape] | None = None,
        checked: bool = True,
    ) -> Call | None:
        example = Example(self.spec.place, fixed, shapes or {}, values={}, why=None, raises={})
        try:
            return self._geometry.call(call.row, example, checked)
        except HarnessError:  # the spec's expressions make no sense at this size
            return None

    def _choices(self, call: Call) -> Iterator[tuple[tuple[str, ...], tuple[Any, ...]]]:
        for column, factor in enumerate(self.spec.factors):
            if not factor.is_param:
                yield factor.names, self._geometry.choices[column][call.row[column]]

    def _numbers(self, call: Call) -> Iterator[tuple[tuple[_Slot, ...], int]]:
        """Equal numbers at one place of two lists go together, as the 5s of [2, 5] and [5] do."""
        for names, choice in self._choices(call):
            together: dict[tuple[object, int], list[_Slot]] = {}
            for name, value in zip(names, choice, strict=True):
                for path, number in _numbers_in(value):
                    # A 1 in one of several shapes is there to be broadcast.
                    if number > (len(names) > 1 and bool(path)):
                        together.setdefault((path[-1:] or name, number), []).append((name, path))
            yield from ((tuple(slots), number) for (_, number), slots in together.items())

    def _fixing(self, call: Call, values: Mapping[tuple[_Slot, ...], int]) -> dict[str, Any]:
        chosen = {
            name: value
            for names, choice in self._choices(call)
            for name, value in zip(names, choice, strict=True)
        }
        fixed: dict[str, Any] = {}
        for slots, value in values.items():
            for name, path in slots:
                fixed[name] = _with_number(fixed.get(name, chosen[name]), path, value)
        return fixed


def _numbers_in(value: Any) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each whole number in nested lists, with its place counted from their ends."""
    if type(value) is int:
        yield (), value
    elif type(value) is tuple:
        for at, item in enumerate(value, -len(value)):
            yield from (((at, *path), number) for path, number in _numbers_in(item))


def _with_number(value: Any, path: tuple[int, ...], number: int) -> Any:
    if not path:
        return number
    items = list(value)
    items[path[0]] = _with_number(items[path[0]], path[1:], number)
    return tuple(items)


def _grown(before: Call, after: Call) -> tuple[Axis, ...]:
    """The axes that grew. There are none if the number was no length, but a rank or a stride."""
    old, new = shapes_of(before), shapes_of(after)
    if [len(shape) for *_, shape in before.shapes] != [len(shape) for *_, shape in after.shapes]:
        return ()
    axes = [
        Axis(name, index, len(shape), size, (new[name][index] - size) // _STEP)
        for name, shape in old.items()
        for index, size in enumerate(shape)
        if new[name][index] != size
    ]
    return tuple(axes) if all(axis.slope > 0 for axis in axes) else ()

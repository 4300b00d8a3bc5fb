"""A case's sizes and parameters as the spec names them, and the simpler ones beside them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from harness.catalogue.geometry import Call, shared_geometry
from harness.catalogue.spec import OMITTED, Example, Spec
from harness.core.errors import HarnessError
from harness.core.expr.expression import DATA_KIND, Expression
from harness.core.sample import Sample
from harness.samples.covering import Row

# A name, then the indices that lead to one whole number in its value.
Spot: TypeAlias = tuple[Any, ...]

_OTHER_AXES = 4


class Outline(NamedTuple):
    row: Row  # the parameters' choices, and which optional inputs are left out
    # Every size, with its expressions left open; and what the spec's choices do not give:
    # a literal parameter, or under an input's name its literal shape.
    fixed: Mapping[str, Any]

    def setting(self, values: Mapping[str, Any]) -> "Outline":
        return Outline(self.row, {**self.fixed, **values})

    def lowered(self, spots: Sequence[Spot], size: int) -> "Outline":
        fixed = dict(self.fixed)
        for name, *path in spots:
            fixed[name] = _capped(fixed[name], path, size)
        return Outline(self.row, fixed)

    def at(self, spot: Spot) -> Any:
        value: Any = self.fixed
        for key in spot:
            value = value[key]
        return value


class Outlines:
    """The calls around one sample. What makes an invalid call invalid is never changed."""

    def __init__(self, spec: Spec, sample: Sample) -> None:
        self.spec, self._checked = spec, not sample.invalid
        self._geometry = shared_geometry(spec, sample.names.get(DATA_KIND, "float"))
        why = spec.reason_for(sample.invalid)
        self._pinned = {*why.fixed, *why.shapes, *why.values} if why else set()
        self.start = self._outline_of(sample)
        sizes = [
            factor.names
            for factor in spec.factors
            # One whole number with no alternative is a constant, such as the rank of conv2d.
            if not factor.is_param and [tuple(map(type, c)) for c in factor.choices] != [(int,)]
        ]
        literal = [name for name in self._geometry.inputs if name in self.start.fixed]
        self._groups = [names for names in (*sizes, literal) if self._pinned.isdisjoint(names)]

    def _outline_of(self, sample: Sample) -> Outline:
        row: list[int] = []
        fixed: dict[str, Any] = {}
        for factor, choices in zip(self.spec.factors, self._geometry.choices, strict=True):
            given = sample.params if factor.is_param else sample.names
            own = tuple(given.get(name, OMITTED) for name in factor.names)
            same = [at for at, row in enumerate(choices) if _worked_out(row, sample) == repr(own)]
            row.append(same[0] if same else 0)
            if not factor.is_param:
                is_own = not same and OMITTED not in own
                fixed |= zip(factor.names, own if is_own else choices[row[-1]], strict=True)
            elif not self._pinned.isdisjoint(factor.names) or not (
                same or (factor.when and not factor.when.holds(dict(sample.names)))
            ):
                fixed |= zip(factor.names, own, strict=True)
        shapes: dict[str, Any] = {}
        for operand in sample.operands:
            listed = (*shapes.get(operand.name, ()), operand.shape)
            shapes[operand.name] = operand.shape if operand.slot is None else listed
        row += [int(name not in shapes) for name in self.spec.optional_inputs]
        outline = Outline(tuple(row), fixed)
        call = self.call(outline, checked=False)
        for name in shapes:
            planned = call.shapes if call else ()
            declared = [shape for argument, _, shape in planned if argument.name == name]
            actual = [operand.shape for operand in sample.operands if operand.name == name]
            if declared != actual or name in self._pinned:
                fixed[name] = shapes[name]
        return outline

    def call(self, outline: Outline, checked: bool = True) -> Call | None:
        """None where `require` rules it out."""
        shapes = {n: shape for n, shape in outline.fixed.items() if n in self._geometry.inputs}
        example = Example(self.spec.place, outline.fixed, shapes, {}, None, {})
        with suppress(HarnessError):
            return self._geometry.call(outline.row, example, checked and self._checked)
        return None

    def cost(self, call: Call) -> tuple[float, ...]:
        defaults = self.spec.definition.signature.defaults
        shapes = [shape for _, _, shape in call.shapes]
        return (
            sum(math.prod(filter(None, shape)) for shape in shapes),
            sum(1 + len(shape) for shape in shapes),
            sum(_weight(v) for name, v in call.params.items() if v != defaults.get(name, OMITTED)),
            sum(call.row),
        )

    def spots(
        self, outline: Outline, names: Sequence[str] | None = None, least: int = 2
    ) -> list[Spot]:
        """The places in the outline that hold a size of at least `least`."""
        names = [name for group in self._groups for name in group] if names is None else names
        spots = (spot for name in names for spot in _spots(outline.fixed.get(name), (name,)))
        return [spot for spot in spots if outline.at(spot) >= least]

    def knobs(self, outline: Outline) -> list[tuple[Spot, ...]]:
        """Sets of sizes to lower together. Equal ones come first, as broadcasting ties them."""
        everywhere = sorted(self.spots(outline), key=outline.at, reverse=True)
        knobs = [
            tuple(sorted(spot for spot in spots if outline.at(spot) == outline.at(first)))
            for spots in (everywhere, *(self.spots(outline, names) for names in self._groups))
            for first in spots
        ]
        return list(dict.fromkeys([*knobs, *((spot,) for spot in everywhere)]))

    def options(self) -> list[int]:
        """The columns of the parameters and the optional inputs."""
        factors = self.spec.factors
        pinned = {at for name, (at, _) in self._geometry.columns.items() if name in self._pinned}
        sizes = {at for at, factor in enumerate(factors) if not factor.is_param}
        return sorted(set(range(len(self._geometry.widths))) - pinned - sizes, reverse=True)

    def other_options(self, outline: Outline, column: int) -> Iterator[Outline]:
        names = {name for name, (at, _) in self._geometry.columns.items() if at == column}
        fixed = {name: value for name, value in outline.fixed.items() if name not in names}
        for choice in range(self._geometry.widths[column]):
            yield Outline((*outline.row[:column], choice, *outline.row[column + 1 :]), fixed)

    def other_sizes(self, outline: Outline, most: int) -> Iterator[Outline]:
        """The listed choices that differ in form, with no size above `most`."""
        for factor in self.spec.factors:
            for choice in factor.choices if factor.names in self._groups else ():
                if any(type(value) is not int for value in choice):
                    other = outline.setting(dict(zip(factor.names, choice, strict=True)))
                    yield other.lowered(self.spots(other, factor.names), most)

    def fewer_axes(self, outline: Outline, follows: bool = True) -> Iterator[Outline]:
        """With an axis dropped, or two merged. A parameter that names an axis may follow."""
        for names in self._groups:
            lists = {name: outline.fixed.get(name, 0) for name in names}
            lists = {name: sizes for name, sizes in lists.items() if type(sizes) is tuple}
            alone = [{name: sizes} for name, sizes in lists.items()] if len(lists) > 1 else []
            for change in (_without_axis, _with_axes_merged):
                for some in (lists, *alone):
                    for axis in range(-max(map(len, some.values()), default=0), 0):
                        changed = {name: change(sizes, axis) for name, sizes in some.items()}
                        if changed != some:
                            yield (shorter := outline.setting(changed))
                            others = self._following(outline, shorter)
                            yield from islice(others, _OTHER_AXES * follows)

    def _following(self, longer: Outline, shorter: Outline) -> Iterator[Outline]:
        old, is_valid = self.call(longer), self.call(shorter) is not None
        for column in self.options() if old else ():
            for other in self.other_options(shorter, column):
                if old and other.row != shorter.row and (new := self.call(other)):
                    pairs = ((value, new.params.get(name)) for name, value in old.params.items())
                    if not is_valid or any(map(_are_neighbours, pairs)):
                        yield other


def _worked_out(choice: Any, sample: Sample) -> str:
    """The choice's value as text, so that 1, 1.0 and True differ."""

    def resolved(value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(resolved, value))
        return value.value(dict(sample.names)) if isinstance(value, Expression) else value

    try:
        return repr(resolved(choice))
    except HarnessError:
        return ""


def _spots(value: Any, spot: Spot) -> Iterator[Spot]:
    if type(value) is tuple:
        for at, item in enumerate(value):
            yield from _spots(item, (*spot, at))
    elif type(value) is int:
        yield spot


def _capped(value: Any, path: Sequence[int], size: int) -> Any:
    if not path:
        return min(value, size)
    return tuple(_capped(v, path[1:], size) if at == path[0] else v for at, v in enumerate(value))


def _without_axis(sizes: tuple[Any, ...], axis: int) -> tuple[Any, ...]:
    return tuple(size for at, size in enumerate(sizes, -len(sizes)) if at != axis)


def _with_axes_merged(sizes: tuple[Any, ...], axis: int) -> tuple[Any, ...]:
    at = len(sizes) + axis
    pair = sizes[max(at - 1, 0) : max(at + 1, 0)]
    if len(pair) < 2 or not all(type(size) is int and size > 1 for size in pair):
        return sizes
    return (*sizes[: at - 1], math.prod(pair), *sizes[at + 1 :])


def _are_neighbours(pair: tuple[Any, Any]) -> bool:
    old, new = pair
    return type(old) is type(new) is int and abs(old) - abs(new) == 1 and old * new >= 0


def _weight(value: Any) -> float:
    if isinstance(value, tuple):
        return 1 + sum(map(_weight, value))
    if value is None or isinstance(value, bool):
        return bool(value)
    if isinstance(value, int | float):
        is_small = value in range(-8, 9)
        return 1 + (abs(value) / 8 + (value < 0) if is_small else 3)
    return 1

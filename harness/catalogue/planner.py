"""What the planners of all groups share: a spec's calls in one dtype, and turns among them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from harness.catalogue.geometry import Call, Geometry, shared_geometry
from harness.catalogue.samples import sample_of
from harness.catalogue.spec import Spec
from harness.core import dtypes
from harness.core.expr.expression import DATA_KINDS
from harness.core.sample import Sample
from harness.samples.values import NOT_FINITE, TRIGGERS
from harness.samples.variations import with_values

T = TypeVar("T")

_FEW_TERMS, _FEW_ELEMENTS = 40, 100
_OF_COMPLEX = ("real_axis", "imaginary_axis", "beside_axes")
_OF_COMPLEX_ELEMENTS = ("branch_points", "unequal_parts")
_OUT_OF_RANGE = {"extreme": "huge_modulus", "minute": "tiny_modulus"}  # each stands for a real one
_ONLY_REAL = ("beside_points", "halves", "barely_normal", "minute", "extreme", "minus_zero")
_INFINITE = NOT_FINITE - {"nan_first", "nan_last"}


def main_dtype(spec: Spec) -> str:
    """The dtype that gets every combination."""
    listed = spec.settings.dtypes
    return next(
        (
            name
            for name in (spec.settings.main_dtype, "float32", "int32")
            if name and name in listed
        ),
        listed[0],
    )


def triggers_of(spec: Spec, dtype: str, special: bool) -> list[str]:
    return [
        name
        for name in (_in_the_plane(spec) if dtype in dtypes.COMPLEX else spec.values)
        if name not in spec.skipped_values
        and (TRIGGERS[name].kind == "special") == special
        and TRIGGERS[name].suits(dtype)
    ]


def _in_the_plane(spec: Spec) -> list[str]:
    """The triggers of complex numbers, and those of the spec's own that mean something for them."""
    settings = spec.settings
    names = [*_OF_COMPLEX, *_OF_COMPLEX_ELEMENTS * settings.elementwise] if spec.values else []
    in_use = spec.values.keys() - spec.skipped_values.keys()
    names += [own for real, own in _OUT_OF_RANGE.items() if real in in_use and settings.elementwise]
    # Right libraries differ on arithmetic with an infinite part, or one that is flushed to zero.
    computes = settings.backward and not settings.exact
    left_out = {*_ONLY_REAL, *((*_INFINITE, "denormal") if computes else ())}
    return list(dict.fromkeys([*names, *(name for name in spec.values if name not in left_out)]))


def geometry_of(spec: Spec, dtype: str) -> Geometry:
    return shared_geometry(spec, DATA_KINDS[dtype] if spec.reads_data_kind else "float")


def rotated(items: Sequence[T], turn: int) -> list[T]:
    start = turn % max(len(items), 1)
    return [*items[start:], *items[:start]]


class Planner:
    """In a subclass, a group's samples come from the method of its name."""

    def __init__(
        self, spec: Spec, group: str, dtype: str, level: str, seed: int, geometry: Geometry
    ) -> None:
        self.spec, self.group, self.dtype, self.seed = spec, group, dtype, seed
        self.level, self.quick, self.deep = level, level == "quick", level == "deep"
        self.quick |= spec.settings.light and not self.deep and dtype != main_dtype(spec)
        self.floating, self.geometry = dtype in dtypes.INEXACT, geometry
        self.thorough = self.deep or dtype == main_dtype(spec)
        # Each dtype starts its rotations elsewhere, so that together they meet more pairs.
        self.turn = 0 if dtype == main_dtype(spec) else 1 + dtypes.KNOWN.index(dtype)

    def plain(self, call: Call) -> Sample:
        return sample_of(self.spec, call, self.group, self.dtype, self.seed)

    def with_values(self, sample: Sample, trigger: str) -> Iterator[Sample]:
        return with_values(sample, trigger, self.spec.settings.elementwise)

    @property
    def triggers(self) -> list[str]:
        spec, dtype = self.spec, self.dtype
        return [*triggers_of(spec, dtype, special=False), *triggers_of(spec, dtype, special=True)]

    @property
    def long_triggers(self) -> list[str]:
        names = [name for name in self.spec.long_values if name not in self.spec.skipped_values]
        return [name for name in names if self.floating or TRIGGERS[name].for_integers]

    @property
    def at_length_is_ordinary(self) -> bool:
        """Whether many ordinary values suit the op. A long product of them would underflow."""
        return not self.long_triggers or bool({"counting", "ordinary"} & {*self.long_triggers})

    def at_length(self, call: Call) -> Sample:
        """With ordinary values, unless the spec says that many of those do not suit the op."""
        sample = self.plain(call)
        is_long = call.terms > _FEW_TERMS or max(call.sizes) > _FEW_ELEMENTS
        if is_long and not self.at_length_is_ordinary:
            return next(self.with_values(sample, self.long_triggers[0]), sample)
        return sample

    def next_turn(self) -> int:
        self.turn += 1
        return self.turn

    def roomy_calls(self) -> list[Call]:
        """At the quick level always in one order, so that its shapes are reused."""
        return rotated(self.geometry.roomy, 0 if self.quick else self.next_turn())

    def few(self, items: Iterable[T], most: int) -> list[T]:
        return rotated(list(items), self.next_turn())[:most]

    def some(self, items: Iterable[T], most: int) -> list[T]:
        """All of them in the main dtype; in the others, a few by rotation."""
        return list(items) if self.thorough else self.few(items, most)

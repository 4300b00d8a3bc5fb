"""Calls as the search edits them: by the sizes and parameters that the spec names."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from harness.catalogue.fitted import GIVEN, LEFT_OUT, sample_passing, settings_of
from harness.catalogue.geometry import Call
from harness.catalogue.planner import geometry_of
from harness.catalogue.samples import sample_of
from harness.catalogue.spec import Spec
from harness.core.errors import HarnessError
from harness.core.expr.expression import Expression
from harness.core.sample import Sample
from harness.repro.shrink.outline import Outline, Outlines, Spot


class Draft(NamedTuple):
    outline: Outline
    passing: Mapping[str, str]  # the inputs that are a Python "float" or "int", or of another dtype

    def setting(self, values: Mapping[str, Any]) -> "Draft":
        return Draft(self.outline.setting(values), self.passing)

    def resized(self, spots: Sequence[Spot], size: int) -> "Draft":
        fixed = dict(self.outline.fixed)
        for name, *path in spots:
            fixed[name] = _replaced(fixed[name], path, size)
        return self.setting(fixed)

    def spots(self, name: str) -> list[Spot]:
        """The places of the whole numbers in one size."""
        return list(_spots(self.outline.fixed[name], (name,)))


class Drafts:
    """Goes between drafts and samples, for one op and dtype."""

    def __init__(self, spec: Spec, dtype: str) -> None:
        self.spec, self.dtype, self.geometry = spec, dtype, geometry_of(spec, dtype)
        self._like = self._plain(self.geometry.barest)
        self._outlines = Outlines(spec, self._like)
        self._samples: dict[Hashable, Sample | None] = {}
        self.options = self._outlines.options()[::-1]
        # One whole number with no alternative is a constant, such as the rank of conv2d.
        self.sizes = [
            factor.names
            for factor in spec.factors
            if not factor.is_param
            and [tuple(map(type, choice)) for choice in factor.every_choice] != [(int,)]
        ]

    def _plain(self, call: Call) -> Sample:
        return sample_of(self.spec, call, "shapes", self.dtype, 0)

    def of_call(self, call: Call) -> Draft:
        return self.of(self._plain(call))

    def of(self, plain: Sample) -> Draft:
        row, fixed = Outlines(self.spec, plain).start
        fixed = {name: value for name, value in fixed.items() if name not in self.geometry.inputs}
        settings = settings_of(self.spec, plain)
        unusual = (name for name in self.geometry.inputs if settings[name] not in (GIVEN, LEFT_OUT))
        return Draft(Outline(row, fixed), {name: settings[name] for name in unusual})

    def sample(self, draft: Draft) -> Sample | None:
        """None where the spec rules the call out."""
        row, fixed = draft.outline
        key = row, *sorted(draft.passing.items()), *sorted(map(_key, fixed.items()))
        if key not in self._samples:
            self._samples[key] = self._sample(draft)
        return self._samples[key]

    def _sample(self, draft: Draft) -> Sample | None:
        with suppress(HarnessError):  # an expression of the spec that has no value at these sizes
            if call := self._outlines.call(draft.outline):
                return sample_passing(self.spec, call, self._like, draft.passing)
        return None

    def spots(self, draft: Draft) -> list[Spot]:
        return [spot for names in self.sizes for name in names for spot in draft.spots(name)]

    def extents(self, draft: Draft) -> tuple[int, list[int]]:
        """The product of the sizes that are shapes, such as a batch, and those that are numbers.

        Sizes that vary together, as two shapes that broadcast do, count only once.
        """
        shapes, numbers = 1, []
        for names in self.sizes:
            size = max(math.prod(map(draft.outline.at, draft.spots(name))) for name in names)
            if any(type(draft.outline.fixed[name]) is tuple for name in names):
                shapes *= size
            else:
                numbers.append(size)
        return shapes, numbers

    def with_option_of(self, draft: Draft, other: Draft, column: int) -> Draft:
        """With the other's choice for one parameter or optional input."""
        names = {name for name, (at, _) in self.geometry.columns.items() if at == column}
        row, fixed = draft.outline
        fixed = {name: value for name, value in fixed.items() if name not in names}
        fixed |= {name: value for name, value in other.outline.fixed.items() if name in names}
        row = (*row[:column], other.outline.row[column], *row[column + 1 :])
        return Draft(Outline(row, fixed), draft.passing)


def elements_of(sample: Sample) -> int:
    return max((math.prod(operand.shape) for operand in sample.operands), default=1)


def _key(value: Any) -> str:
    if type(value) is tuple:
        return f"[{','.join(map(_key, value))}]"
    return value.text if isinstance(value, Expression) else repr(value)


def _spots(value: Any, spot: Spot) -> Iterator[Spot]:
    if type(value) is tuple:
        for at, item in enumerate(value):
            yield from _spots(item, (*spot, at))
    elif type(value) is int:
        yield spot


def _replaced(value: Any, path: Sequence[int], size: int) -> Any:
    if not path:
        return size
    items = enumerate(value)
    return tuple(_replaced(item, path[1:], size) if at == path[0] else item for at, item in items)

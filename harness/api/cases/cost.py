"""About how long a case takes, from counts and not from a clock, so that a plan never varies."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from harness.api.bound.tape import Watching, flat
from harness.api.cases.axes import Point, moved
from harness.api.cases.case import Case
from harness.api.cases.slots import elements
from harness.api.cases.space import Space
from harness.api.running.compiler import eagerly
from harness.api.running.side import Raising, Side

# In seconds, on one core. Each covers both sides and the judge.
_CASE, _STEP, _ELEMENT, _MULTIPLICATION = 1e-3, 6e-5, 1.2e-8, 4e-10
_OPERAND = 6e-8  # to draw an element, to lay it out, and to judge its gradient


class Cost(NamedTuple):
    python: float
    tensors: float


class Work(Watching):
    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.steps, self.seconds = 0, 0.0

    @contextmanager
    def counting(self) -> Iterator[None]:
        with sdpa_kernel(SDPBackend.MATH), self:
            yield

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        returned = op(*args, **kwargs or {})
        if not op.is_view:
            made = sum(leaf.numel() for leaf in flat(returned) if isinstance(leaf, Tensor))
            read = [leaf.numel() for leaf in flat(args) if isinstance(leaf, Tensor)]
            self.steps += 1
            self.seconds += _ELEMENT * max([made, *read])
            if op._opname.endswith("mm") or "convolution" in op._opname:
                self.seconds += _MULTIPLICATION * math.sqrt(made * math.prod(sorted(read)[-2:]))
        return returned


def rough_cost(space: Space, point: Point) -> float:
    return _OPERAND * elements(space.axes.sizes(point))


class Costs:
    """Measures `origin`, and each axis at 64 and 128. Further out, each grows as n or as n²."""

    def __init__(self, space: Space, subject: Side, reference: Side, origin: Point) -> None:
        self._space, self._subject, self._reference, self._origin = (
            space,
            subject,
            reference,
            origin,
        )
        self._base = self._measured(origin) or Cost(_CASE, _ELEMENT)
        self._growth = [self._grown(axis) for axis in range(len(origin))]

    def __call__(self, point: Point) -> float:
        parts = list(self._base)
        for value, start, growth in zip(point, self._origin, self._growth, strict=True):
            for part, (slope, power) in enumerate(growth):
                parts[part] *= max(1 + slope * (value**power - start**power), min(1, value / start))
        return sum(parts)

    def _grown(self, axis: int) -> list[tuple[float, int]]:
        start, own = self._origin[axis], self._space.axes.axes[axis]
        near = max(own.value(64) if self._base.tensors < 0.01 else 0, 2 * start)
        growth = self._growth_at(axis, near) or self._growth_at(axis, 2 * start)
        if growth is None:
            return [(0, 1), (1 / start, 1)]
        (python, _), (slope, power), far = *growth, own.value(512)
        if not python and far > near and self._base.tensors * slope * (2 * far) ** power < 0.02:
            return self._growth_at(axis, far) or growth  # a loop over wide tiles shows only here
        return growth

    def _growth_at(self, axis: int, value: int) -> list[tuple[float, int]] | None:
        first = self._measured(moved(self._origin, axis, value))
        second = first and self._measured(moved(self._origin, axis, 2 * value))
        if not first or not second:
            return None
        parts = zip(self._base, first, second, strict=True)
        return [_fitted(self._origin[axis], value, *three) for three in parts]

    def _measured(self, point: Point) -> Cost | None:
        work = Work()
        try:
            job = self._space.job(Case("sizes", point))
            with eagerly():
                self._reference.run(job, work.counting)
        except (Raising, ValueError):
            return None
        python = 0.0
        if self._space.allows(point):
            with suppress(Raising):
                python = self._subject.python_seconds(job)
        given = _OPERAND * sum(operand.values.numel() for operand in job.operands.values())
        return Cost(_CASE + _STEP * work.steps + python, work.seconds + given + _ELEMENT)


def _fitted(start: int, near: int, base: float, first: float, second: float) -> tuple[float, int]:
    """From the costs at `start`, `near` and twice that: a slope over the base, and a power."""
    linear = (first - base) * (2 * near - start) / (near - start)
    power = 2 if first > 1.5 * base and second - base > 1.6 * linear else 1
    return max(second - base, 0) / base / ((2 * near) ** power - start**power), power

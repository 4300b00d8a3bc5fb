"""What every kind of fault draws from: one op, one random stream, and the op's valid calls."""

import math
from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import TypeVar

import torch

from harness.catalogue.geometry import Call
from harness.catalogue.planner import main_dtype
from harness.catalogue.samples import domains_of, sample_of
from harness.core.dtypes import COMPLEX, INEXACT
from harness.mutation.drawn.space import Space, Unsuitable, shapes_of
from harness.mutation.drawn.witness import Arguments, Witness
from harness.mutation.planting import Planted
from harness.samples.data import make_leaves

T = TypeVar("T")


def require(condition: object) -> None:
    if not condition:
        raise Unsuitable


def dtype_named(name: str) -> torch.dtype:
    dtype: torch.dtype = getattr(torch, name)
    return dtype


class Drawing:
    def __init__(self, planted: Planted) -> None:
        self.planted, self.spec, self.rng = planted, planted.spec, Random()
        self._usual = main_dtype(self.spec)
        # Complex dtypes have kinds of fault of their own, unless the op is mainly for them.
        listed = self.spec.settings.dtypes
        self.dtypes = [name for name in listed if name not in COMPLEX or self._usual in COMPLEX]
        self.inputs = {declared.name: declared.options for declared in self.spec.inputs}
        self._spaces: dict[str, Space] = {}

    def space(self, dtype: str | None = None) -> Space:
        """The op's calls in a dtype: by default float32, or what the op has in its place."""
        dtype = dtype or self._usual
        require(dtype in self.spec.settings.dtypes)
        if dtype not in self._spaces:
            self._spaces[dtype] = Space(self.spec, dtype)
        return self._spaces[dtype]

    def space_among(self, dtypes: Collection[str]) -> Space:
        return self.space(self.choice(name for name in self.dtypes if name in dtypes))

    def choice(self, items: Iterable[T]) -> T:
        listed = list(items)
        require(listed)
        return self.rng.choice(listed)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def log_uniform(self, low: float, high: float) -> float:
        """To three digits, so that a fault's name gives its trigger exactly."""
        require(low <= high)
        return float(f"{math.exp(self.rng.uniform(math.log(low), math.log(high))):.3g}")

    def power_of_two(self, low: int, high: int) -> int:
        return self.choice(1 << bits for bits in range(32) if low <= 1 << bits <= high)

    def data_names(self, call: Call) -> list[str]:
        return [name for name in shapes_of(call) if self.inputs[name].kind == "data"]

    def differentiable(self, space: Space, call: Call) -> list[str]:
        has_backward = self.spec.settings.backward and space.dtype in INEXACT
        if space.dtype in COMPLEX and self.spec.settings.complex_gradients == "none":
            return []
        domains = domains_of(self.spec, call.names)
        return [n for n in self.data_names(call) if has_backward and domains[n].is_differentiable]

    def arguments(self, space: Space, call: Call) -> Arguments:
        """Dense operands that hold ordinary values, and the parameters."""
        sample = sample_of(self.spec, call, "shapes", space.dtype, self.rng.randrange(1 << 30))
        arguments: Arguments = dict(sample.arguments)
        for leaf in make_leaves(sample):
            name, tensor = leaf.operand.name, self.planted.from_numpy(leaf.stored)
            is_item = leaf.operand.slot is not None
            arguments[name] = (*arguments.get(name, ()), tensor) if is_item else tensor
        return arguments

    def witness(self, space: Space, call: Call, varying: Sequence[str] = ()) -> Witness:
        return Witness(self.arguments(space, call), varying)

    def within_domain(self, name: str, values: torch.Tensor) -> torch.Tensor:
        """Clamps values that would make the call invalid."""
        options = self.inputs[name]
        # Values that are set one by one would lose these properties.
        require(not (options.matrix or options.among or options.holds))
        # How NaN and infinity spread through a factorization depends on the method.
        require(values.isfinite().all() or not any(each.matrix for each in self.inputs.values()))
        if not (options.confined and options.domain):
            return values
        require(values.isfinite().all())
        return values.double().clamp(*options.domain).to(values.dtype)

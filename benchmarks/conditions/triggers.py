"""Draws triggers for planted faults, each with the clauses that would state it exactly."""

import math
import re
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import torch

from harness.catalogue.geometry import shared_geometry
from harness.catalogue.spec import Spec
from harness.findings.conditions import bound_in
from harness.mutation.planting import OpCall, Tensor

Matcher = Callable[[str], bool]


class Trigger(NamedTuple):
    text: str
    marks: Callable[[OpCall], Tensor | bool]  # the elements that it strikes, or the whole call
    clauses: list[Matcher]
    topic: str


def _any_of(*patterns: str) -> Matcher:
    return lambda clause: any(re.fullmatch(pattern, clause) for pattern in patterns)


def _threshold(measures: str, relation: str, number: float, slack: float = 0) -> Matcher:
    """`relation` is "above" or "below". A size must be exact, and a value within `slack`."""
    inclusive, step = ("at least", 1) if relation == "above" else ("at most", -1)

    def matches(clause: str) -> bool:
        bound = bound_in(clause)
        if not bound or not re.fullmatch(measures, bound.measure):
            return False
        stated = bound.number - step * (bound.relation == inclusive and not slack)
        is_near = abs(stated - number) <= slack * abs(number)
        return is_near and bound.relation in (relation, inclusive)

    return matches


class Drawer:
    """Each public method draws a trigger on the op's first operand, or None if the op has none."""

    def __init__(self, spec: Spec, rng: Random) -> None:
        self._spec, self._rng = spec, rng
        self.name = next(given.name for given in spec.inputs if given.options.kind == "data")
        self._who = f"({self.name}|an input)"
        self._last = rf"{self.name}\.shape\[-1\]"
        calls = shared_geometry(spec, "float").calls
        shapes = [shape for call in calls for own, _, shape in call.shapes if own.name == self.name]
        self._ranks = {len(shape) for shape in shapes}
        if len(self._ranks) == 1:  # then the axis has two names
            self._last += rf"|{self.name}\.shape\[{max(self._ranks) - 1}\]"

    def _of_operand(
        self, text: str, test: Callable[[Tensor], Tensor | bool], topic: str, *clauses: Matcher
    ) -> Trigger:
        def marks(call: OpCall) -> Tensor | bool:
            operand = call.named(self.name)
            return operand is not None and test(operand.detach())

        return Trigger(f"{self.name} {text}", marks, [*clauses], topic)

    def long_axis(self) -> Trigger:
        n = self._rng.choice([16, 32, 48, 64, 100, 128, 256])
        clause = _threshold(self._last, "above", n)
        return self._of_operand(
            f"has a last axis over {n}", lambda x: x.ndim > 0 and x.shape[-1] > n, "size", clause
        )

    def many_elements(self) -> Trigger:
        n = self._rng.choice([200, 256, 500, 1000, 1024])
        clause = _threshold(rf"{self.name}\.numel\(\)", "above", n)
        return self._of_operand(f"has over {n} elements", lambda x: x.numel() > n, "size", clause)

    def aligned(self) -> Trigger:
        n = self._rng.choice([4, 8, 16])
        clause = _any_of(rf"({self._last}) is a multiple of {n}")
        return self._of_operand(
            f"has a last axis in multiples of {n}",
            lambda x: x.ndim > 0 and x.shape[-1] % n == 0,
            "size",
            clause,
        )

    def rank(self) -> Trigger | None:
        if len(self._ranks) < 3:
            return None
        n = self._rng.choice(sorted(self._ranks)[2:4])
        clause = _any_of(f"{self._who} has {n} or more axes")
        return self._of_operand(f"has {n} or more axes", lambda x: x.ndim >= n, "size", clause)

    def parameter(self) -> Trigger | None:
        options = [
            (name, choice[at])
            for factor in self._spec.factors
            for at, name in enumerate(factor.names if factor.is_param else ())
            for choice in factor.choices
            if choice[at] is True or (isinstance(choice[at], str) and len(factor.choices) > 1)
        ]
        if "dim" in self._spec.params and (not options or self._rng.random() < 0.5):

            def is_negative(call: OpCall) -> bool:
                dim = call.arguments.get("dim")
                axes = dim if isinstance(dim, tuple | list) else [dim or 0]
                return any(axis < 0 for axis in axes)

            return Trigger("dim < 0", is_negative, [_any_of("dim < 0")], "parameter")
        if not options:
            return None
        name, value = self._rng.choice(options)
        text = f"{name} = {value}" if value is True else f'{name} = "{value}"'
        clauses = [_any_of(re.escape(text))]
        return Trigger(text, lambda call: call.arguments.get(name) == value, clauses, "parameter")

    def optional_input(self) -> Trigger | None:
        if not self._spec.optional_inputs:
            return None
        name = self._rng.choice(self._spec.optional_inputs)
        text = f"{name} is given"
        return Trigger(text, lambda call: call.named(name) is not None, [_any_of(text)], "input")

    def dtype(self) -> Trigger:
        names = self._rng.choice([["float64"], ["float16"], ["bfloat16"], ["float16", "bfloat16"]])
        words = names[0] if len(names) == 1 else "a half type"
        kinds = [getattr(torch, name) for name in names]
        clause = _any_of(f"the dtype is {words}")
        return self._of_operand(f"is {words}", lambda x: x.dtype in kinds, "dtype", clause)

    def layout(self) -> Trigger:
        tests: dict[str, Callable[[Tensor], bool]] = {
            "not contiguous": lambda x: not x.is_contiguous(),
            "expanded along any axis": lambda x: any(
                step == 0 and size > 1 for step, size in zip(x.stride(), x.shape, strict=True)
            ),
        }
        words = self._rng.choice(sorted(tests))
        return self._of_operand(
            f"is {words}", tests[words], "layout", _any_of(f"{self._who} is {words}")
        )

    def special_value(self) -> Trigger:
        tests: dict[str, Callable[[Tensor], Tensor]] = {
            "NaN": torch.isnan,
            "inf": torch.isposinf,
            "-inf": torch.isneginf,
            "an infinity": torch.isinf,
            "a zero": lambda x: x == 0,
            "-0.0": lambda x: (x == 0) & x.signbit(),
        }
        words = self._rng.choice(sorted(tests))
        clause = _any_of(f"{self._who} holds {re.escape(words)}")
        return self._of_operand(f"holds {words}", tests[words], "value", clause)

    def magnitude(self) -> Trigger:
        way = self._rng.choice(["above", "below", "large", "small"])
        low, high = (1e-7, 1e-3) if way == "small" else (3, 1e4 if way == "large" else 60)
        n = float(f"{math.exp(self._rng.uniform(math.log(low), math.log(high))):.2g}")
        tests: dict[str, tuple[Callable[[Tensor], Tensor], str, str, float]] = {
            "above": (lambda x: x > n, self.name, "above", n),
            "below": (lambda x: x < -n, self.name, "below", -n),
            "large": (lambda x: x.abs() > n, rf"\|{self.name}\|", "above", n),
            "small": (lambda x: x.abs() < n, rf"\|{self.name}\|", "below", n),
        }
        test, measure, relation, number = tests[way]
        clause = _threshold(measure, relation, number, 0.02)
        return self._of_operand(f"{way}: {number:g}", lambda x: test(x.double()), "value", clause)


KINDS = [name for name in vars(Drawer) if not name.startswith("_")]

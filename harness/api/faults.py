"""One way in which a case fails, with the measures by which failures are told apart."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

import torch

from harness.api.bound.units import is_narrow
from harness.core.harm import SLIGHT_ROUNDINGS, SLIGHT_SHARE
from harness.core.problem import Kind, Problem
from harness.core.transform import Phase


class Symptom(NamedTuple):
    phase: Phase
    kind: Kind
    operand: str  # for an exception, its class


class Fault(NamedTuple):
    problem: Problem
    used: float = math.inf  # the error over what rounding explains
    slight: float = 0  # the error, as a share of the largest element, below which it is slight
    factor: float | None = None  # if every wrong element is this multiple of the right one

    @property
    def symptom(self) -> Symptom:
        problem = self.problem
        operand = problem.get("error_type", problem["operand"])
        return Symptom(problem["phase"], problem["kind"], operand)

    @property
    def error(self) -> float:
        return self.problem.get("error", math.inf)

    @property
    def is_slight(self) -> bool:
        return self.error < self.slight


# How much of a symptom needs no judging, since a known cause accounts for it.
Excuse: TypeAlias = Literal["nothing", "slight", "all"]
Excuses: TypeAlias = Callable[[Symptom], Excuse]


def no_excuse(symptom: Symptom) -> Excuse:
    return "nothing"


def slight_share(dtype: torch.dtype) -> float:
    return SLIGHT_ROUNDINGS * torch.finfo(dtype).eps if is_narrow(dtype) else SLIGHT_SHARE

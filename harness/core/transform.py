"""What is computed from an op: its value, or a derivative of any transform of it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

# The pass that computes each order of derivative: 0, 1 and 2.
Phase: TypeAlias = Literal["forward", "backward", "second_order"]
PHASES: tuple[Phase, ...] = get_args(Phase)


@dataclass(frozen=True)
class Value:
    """The op itself, as a function of its operands."""

    order = 0


@dataclass(frozen=True)
class Vjp:
    """The gradients of `inner`, as a function of its arguments and then of its cotangents."""

    inner: "Transform"
    # Which outputs of `inner` take a cotangent. It is known once the reference has run.
    floating: tuple[bool, ...] = ()

    @property
    def order(self) -> int:
        return self.inner.order + 1


Transform: TypeAlias = Value | Vjp
VALUE = Value()
GRADIENT = Vjp(VALUE)
SECOND_GRADIENT = Vjp(GRADIENT)


def is_no_later(phase: Phase, other: Phase) -> bool:
    return PHASES.index(phase) <= PHASES.index(other)

"""What is computed from an op: its value, a derivative of any transform of it, or a batch."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

# The passes for the derivatives of order 0, 1 and 2, and then those of forward mode and of vmap.
Phase: TypeAlias = Literal["forward", "backward", "second_order", "jvp", "vmap"]
PHASES: tuple[Phase, ...] = get_args(Phase)
JVP_AND_VMAP: tuple[Phase, ...] = ("jvp", "vmap")  # also the names of their groups
# The passes that have a group of cases to themselves, of the same name.
OWN_GROUPS = PHASES[2:]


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


@dataclass(frozen=True)
class Jvp:
    """The outputs of `inner` and then their tangents, for its arguments and then their tangents.

    The operands that have a tangent are those that would get a gradient.
    """

    inner: "Transform"
    floating: tuple[bool, ...] = ()  # as for `Vjp`: which outputs have a tangent

    @property
    def order(self) -> int:
        return self.inner.order + 1


@dataclass(frozen=True)
class Vmap:
    """`inner` for each of `size` examples. Every output has the batch as its first axis."""

    inner: "Transform" = Value()
    size: int = 3
    # By label, the operands whose batch is not their first axis. All examples share one with None.
    axes: tuple[tuple[str, int | None], ...] = ()

    @property
    def order(self) -> int:
        return self.inner.order

    def with_axes(self, axes: Mapping[str, int | None]) -> "Vmap":
        joined = {**dict(self.axes), **axes}
        return replace(self, axes=tuple(sorted(item for item in joined.items() if item[1] != 0)))

    def axis_of(self, label: str, rank: int) -> int | None:
        """Where the batch lies, from 0 on, in an operand whose examples have this rank."""
        axis = dict(self.axes).get(label, 0)
        return None if axis is None else axis % (rank + 1)


Transform: TypeAlias = Value | Vjp | Jvp | Vmap
VALUE = Value()
GRADIENT = Vjp(VALUE)
SECOND_GRADIENT = Vjp(GRADIENT)
TANGENT = Jvp(VALUE)
_BY_NAME: dict[str, Transform] = {"second_order": SECOND_GRADIENT, "jvp": TANGENT}


def batching_in(transform: Transform) -> Vmap | None:
    if isinstance(transform, Value | Vmap):
        return transform if isinstance(transform, Vmap) else None
    return batching_in(transform.inner)


def phase_of(transform: Transform) -> Phase:
    """The pass that computes it. A gradient through vmap counts as vmap's."""
    if isinstance(transform, Jvp):
        return "jvp"
    return "vmap" if batching_in(transform) else PHASES[transform.order]


def is_no_later(phase: Phase, other: Phase) -> bool:
    return PHASES.index(phase) <= PHASES.index(other)


def spelling_of(transform: Transform) -> str:
    """As ids and results name it: "jvp", or "vmap:3,x=-1,y=None,backward". A gradient is ""."""
    if batching := batching_in(transform):
        axes = (f"{label}={axis}" for label, axis in batching.axes)
        return ",".join([f"vmap:{batching.size}", *axes, *["backward"] * transform.order])
    return phase if (phase := phase_of(transform)) in OWN_GROUPS else ""


def spelt_as(text: str) -> Transform | None:
    """The transform of a sample with that spelling, if it is one."""
    name, _, details = text.partition(":")
    if name != "vmap":
        return _BY_NAME.get(text)
    items = details.split(",")
    size = [Vmap.size, *(int(item) for item in items if item.isdigit())][-1]
    axes = (item.split("=") for item in items if "=" in item)
    batching = Vmap(size=size).with_axes({x: None if at == "None" else int(at) for x, at in axes})
    return Vjp(batching) if "backward" in items else batching

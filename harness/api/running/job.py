"""One call with all its data, and what came of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from harness.api.example import cast, dtype_name
from harness.api.running.edits import Edit
from harness.api.trees import Path
from harness.core.dtypes import Array
from harness.core.transform import Phase
from harness.samples.cotangents import COTANGENT_KINDS, ordinary_cotangent
from harness.samples.layouts import laid_out, suits, viewed

_KINDS: dict[str, Callable[[Array, str], Array]] = {
    **COTANGENT_KINDS,
    "same_sign": lambda values, dtype: np.abs(values) / 16,
}
_LONGEST_DRAW = 262_139  # a prime, so that a cotangent which repeats it repeats no row


class Operand(NamedTuple):
    """A tensor's values, and where they lie in its memory."""

    values: Tensor
    strides: tuple[int, ...] | None = None  # None for a contiguous one
    offset: int = 0
    needs_gradient: bool = False


def in_layout(values: Tensor, layout: str) -> Operand:
    if not layout or not suits(layout, tuple(values.shape)):
        return Operand(values)
    stored, view = laid_out(np.zeros(values.shape, np.int8), layout)
    array = viewed(stored, view)
    for axis, stride in enumerate(array.strides):
        if stride == 0:
            values = values.narrow(axis, 0, 1).expand(values.shape)
    return Operand(values, array.strides, array.ctypes.data - stored.ctypes.data)


class Key(NamedTuple):
    phase: Phase
    label: str  # "output[0]", "gradient of x", "new value of running_mean"


@dataclass
class Job:
    arguments: dict[str, Any]  # with None in place of each tensor
    positional: int
    operands: dict[Path, Operand]
    twins: dict[Path, Path] = field(default_factory=dict)  # places that get another's tensor
    order: int = 1
    use: str = ""  # "again", "updated" or "retained"
    other_values: dict[Path, Tensor] = field(default_factory=dict)  # for the other call of a use
    weights: dict[str, Tensor] = field(default_factory=dict)  # in place of a module's own
    frozen: tuple[str, ...] = ()  # a module's parameters that need no gradient
    cotangent_kind: str | Edit = ""
    cotangent_layout: str = ""
    # By the output's label. The first run draws those that are absent. None means it gets none.
    cotangents: dict[str, Operand | None] = field(default_factory=dict)
    only_output: int | None = None  # the place of the one tensor among them that gets one
    written: tuple[Path, ...] = ()  # operands that the reference writes to, which are results too
    seed: int = 0

    @property
    def bytes(self) -> int:
        return sum(operand.values.nbytes for operand in self.operands.values())

    def cotangent(self, label: str, output: Tensor) -> Operand | None:
        if label not in self.cotangents:
            is_used = output.requires_grad and self.only_output in (None, len(self.cotangents))
            self.cotangents[label] = self._drawn(output) if is_used else None
        return self.cotangents[label]

    def _drawn(self, output: Tensor) -> Operand:
        rng, count = np.random.default_rng([self.seed, len(self.cotangents)]), output.numel()
        if kind := self.cotangent_kind:
            drawn, name = ordinary_cotangent(rng, tuple(output.shape)), dtype_name(output.dtype)
            if count and isinstance(kind, Edit):
                drawn = kind.applied(drawn, rng)
            elif count and isinstance(kind, str):
                drawn = _KINDS[kind](drawn, name)
        else:
            drawn = ordinary_cotangent(rng, (min(count, _LONGEST_DRAW),))
        values = cast(torch.from_numpy(np.asarray(drawn)), output.dtype).to(output.device)
        if values.numel() < count:
            values = values.repeat(count // _LONGEST_DRAW + 1)[:count]
        values = values + 1j * values.flip(0) if values.is_complex() else values
        return in_layout(values.reshape(output.shape), self.cotangent_layout)


@dataclass
class Outcome:
    results: dict[Key, Any] = field(default_factory=dict)  # tensors, plain values and None
    outputs: list[str] = field(default_factory=list)  # the labels of what the call returned
    without_graph: list[str] = field(default_factory=list)  # outputs that refuse their cotangent
    changed: dict[Path, Phase] = field(default_factory=dict)  # what was written to, and when
    written: tuple[Path, ...] = ()  # in forward, even if with the values that they had
    overrun: list[Path] = field(default_factory=list)  # operands with writes past their end
    aliases: dict[str, Path] = field(default_factory=dict)  # outputs in an operand's memory
    has_numbers: bool = False  # whether an output is a Python or numpy number, and no tensor
    random_state: int = 0  # a digest of torch's stream after the call; 0 if it drew nothing

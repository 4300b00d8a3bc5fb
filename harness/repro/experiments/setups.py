"""A sample as a plain call and the changes made to it, so that each can be undone or varied."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from harness.core.dtypes import (
    COMPLEX,
    INFO,
    Array,
    as_parts,
    integer_range,
    is_complex,
    numpy_dtype,
    real_of,
    widened,
)
from harness.core.sample import Operand, Sample
from harness.core.transform import GRADIENT, JVP_AND_VMAP, Vmap, phase_of, spelling_of
from harness.samples.data import arrays_of
from harness.samples.layouts import LAYOUTS
from harness.samples.values import TRIGGERS
from harness.samples.variations import with_dtype

# In the order in which they apply.
TOPICS = ("dtype", "mixing", "frozen", "order", "batching", "use", "cotangent", "layout", "values")
# Makes an operand's values from its ordinary ones. None if it cannot.
Fill = Callable[[Array, Operand, np.random.Generator], Array | None]


class Change(NamedTuple):
    topic: str
    label: str  # of the operand, or "" for the whole call
    # A name such as "transposed"; a dtype and whether it is a Python number; or a `Fill`.
    # None takes the change of this topic and label away.
    value: Any

    @property
    def undone(self) -> "Change":
        return self._replace(value=None)


class Setup(NamedTuple):
    call: Sample  # with dense operands of one dtype and ordinary values. Its seed is the draw
    changes: tuple[Change, ...] = ()

    @classmethod
    def of(cls, sample: Sample) -> "Setup":
        plain = sample.with_operands(
            range(len(sample.operands)), values="", layout="", literal=None, scalar=False
        )
        plain = plain.but(transform=GRADIENT, use="", cotangent="", cotangent_values=(), label="")
        return cls(recast(plain, sample.dtype), tuple(_changes_in(sample)))

    def but(self, *changes: Change) -> "Setup":
        kept = {change[:2]: change for change in (*self.changes, *changes)}
        return Setup(self.call, tuple(c for c in kept.values() if c.value is not None))

    def on(self, call: Sample) -> "Setup":
        return Setup(call.but(seed=self.call.seed), self.changes)

    def redrawn(self, turn: int) -> "Setup":
        return Setup(self.call.but(seed=self.call.seed + 7919 * turn), self.changes)

    def of_topic(self, topic: str) -> list[Change]:
        return [change for change in self.changes if change.topic == topic]

    def with_fixed_data(self) -> "Setup":
        """With the values written out, so that another change leaves them as they are."""
        if (sample := self.sample()) is None:
            return self
        pairs = zip(sample.operands, arrays_of(sample), strict=True)
        return self.but(*(literal(operand.label, array) for operand, array in pairs if array.size))

    def sample(self) -> Sample | None:
        """None if a change does not suit the call."""
        sample: Sample | None = self.call
        for change in sorted(self.changes, key=lambda change: TOPICS.index(change.topic)):
            sample = sample and applied(sample, change)
        return sample


def literal(label: str, values: Any) -> Change:
    return Change("values", label, partial(_repeated, np.asarray(values)))


def _repeated(values: Array, old: Array, operand: Operand, rng: object) -> Array | None:
    if operand.is_data or values.shape == old.shape:
        is_index = operand.domain.kind == "index"
        limit = operand.domain.below
        is_valid = (-limit <= values) & (values < limit) | (values == operand.domain.including)
        return old if is_index and not is_valid.all() else np.resize(values, old.shape)
    return old  # indices and masks suit only their own call


def recast(sample: Sample, dtype: str) -> Sample:
    for at, operand in enumerate(sample.operands):
        if operand.is_data:
            sample = with_dtype(sample, at, operand.domain.dtype_in(dtype))
    return sample.but(dtype=dtype)


def position_of(sample: Sample, label: str) -> int | None:
    """In a shorter list, the last item stands in for one that is not there."""
    labels = [operand.label for operand in sample.operands]
    items = [at for at, own in enumerate(labels) if own.startswith(label.partition("[")[0] + "[")]
    return labels.index(label) if label in labels else max(items, default=None)


def applied(sample: Sample, change: Change) -> Sample | None:
    topic, label, value = change
    if topic == "dtype":
        return recast(sample, value)
    if topic == "order":
        return sample.with_stored_use(value)
    if topic == "batching":
        is_batched = phase_of(sample.transform) == "vmap"
        return sample.with_stored_use(f"{sample.stored_use},{value}") if is_batched else sample
    if topic == "use":
        return None if phase_of(sample.transform) in JVP_AND_VMAP else sample.but(use=value)
    if topic == "cotangent":
        return sample.but(**{"cotangent" if isinstance(value, str) else "cotangent_values": value})
    if (at := position_of(sample, label)) is None:
        return None
    if topic == "mixing":
        return with_dtype(sample, at, *value)
    if topic == "frozen":
        return sample.with_operands([at], grad=False)
    if topic == "layout":
        return sample.with_operands([at], layout=value)
    return _with_values(sample, at, value)


def _with_values(sample: Sample, at: int, value: str | Fill) -> Sample | None:
    operand = sample.operands[at]
    if 0 in operand.shape:
        return None
    if isinstance(value, str):
        suits = TRIGGERS[value].suits(operand.dtype)
        return sample.with_operands([at], values=value) if suits or not operand.is_data else None
    # The draw does not depend on the other changes, so that one of them can vary by itself.
    alone = sample.but(operands=(operand._replace(layout="", values="", literal=None),))
    alone = alone.but(use="", cotangent="", cotangent_values=(), transform=GRADIENT)
    [ordinary] = arrays_of(alone)
    rng = np.random.default_rng(int(alone.digest, 16))
    values = value(widened(ordinary) if operand.dtype in INFO else ordinary, operand, rng)
    if values is None or not fits(values := np.asarray(values), operand):
        return None
    return sample.with_operands([at], values="", literal=values.tolist())


def fits(values: Array, operand: Operand) -> bool:
    """Whether the dtype can hold these values, and the op may be given them."""
    domain = operand.domain
    if not operand.is_data:
        return True
    if is_complex(values):
        return operand.dtype in COMPLEX and fits(as_parts(values), _of_a_part(operand))
    if domain.is_confined and not np.isfinite(values.astype(np.float64)).all():
        return False
    least, most = domain.limits if domain.is_confined and domain.limits else (-np.inf, np.inf)
    if ((values < least) | (values > most)).any():
        return False
    if operand.dtype in INFO:
        wide = values.astype(np.float64)
        held = wide.astype(numpy_dtype(real_of(operand.dtype))).astype(np.float64)
        return bool(((np.isinf(held) == np.isinf(wide)) & ((held == 0) == (wide == 0))).all())
    low, high = (0, 1) if operand.dtype == "bool" else integer_range(operand.dtype)
    if values.dtype.kind == "f" and not (np.isfinite(values) & (values % 1 == 0)).all():
        return False
    # The least integer over -1 traps in hardware.
    is_trap = domain.is_divisor and ((values == 0) | (values == -1)).any()
    return low <= int(values.min()) and int(values.max()) <= high and not is_trap


def _of_a_part(operand: Operand) -> Operand:
    return operand._replace(dtype=real_of(operand.dtype))


def _changes_in(sample: Sample) -> Iterator[Change]:
    transform, _, batching = spelling_of(sample.transform).partition(":")
    if transform:
        yield Change("order", "", transform)
    for item in batching.split(","):
        if item not in ("", str(Vmap.size)):
            yield Change("batching", "" if item.isdigit() else item.partition("=")[0], item)
    if sample.use and not sample.use.startswith("grad_of"):
        yield Change("use", "", sample.use)
    if sample.cotangent:
        yield Change("cotangent", "layout" * (sample.cotangent in LAYOUTS), sample.cotangent)
    if sample.cotangent_values:
        yield Change("cotangent", "values", sample.cotangent_values)
    for operand in sample.operands:
        label = operand.label
        if operand.is_data and (
            operand.scalar or operand.dtype != operand.domain.dtype_in(sample.dtype)
        ):
            yield Change("mixing", label, (operand.dtype, operand.scalar))
        is_differentiable = operand.domain.is_differentiable and operand.dtype in INFO
        if is_differentiable and not operand.grad and not operand.scalar:
            yield Change("frozen", label, True)
        if operand.layout:
            yield Change("layout", label, operand.layout)
        if operand.literal is not None:
            yield literal(label, operand.literal)
        elif operand.values:
            yield Change("values", label, operand.values)

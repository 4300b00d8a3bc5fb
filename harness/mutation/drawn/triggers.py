"""Triggers that several kinds of fault share, and the symptoms of a fault once it is triggered."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from harness.catalogue.geometry import Call
from harness.mutation.drawn.drawing import Drawing, dtype_named
from harness.mutation.drawn.space import Space, shapes_of
from harness.mutation.planting import (
    Fault,
    OpCall,
    Predicate,
    Run,
    Tensor,
    always,
    changing_gradient,
    changing_outputs,
    last_off,
    off,
)


class Trigger(NamedTuple):
    text: str
    holds: Predicate
    # If not, it reads only shapes, dtypes and parameters.
    reads_tensors: bool = False


class Symptom(NamedTuple):
    text: str
    run: Run
    varying: tuple[str, ...] = ()  # the operand whose gradient it spoils, if any


def fault_of(symptom: Symptom, *triggers: Trigger, **options: Any) -> Fault:
    """The fault that shows the symptom where all the triggers hold."""
    conditions = " and ".join(trigger.text for trigger in triggers)
    name = f"{symptom.text} where {conditions}" if triggers else symptom.text
    gate = _all([trigger.holds for trigger in triggers if not trigger.reads_tensors])
    checks = [needs_gradient(operand).holds for operand in symptom.varying]
    checks += [trigger.holds for trigger in triggers if trigger.reads_tensors]
    return Fault("", name, _all(checks), symptom.run, bool(symptom.varying), gate, **options)


def _all(checks: Sequence[Predicate]) -> Predicate:
    return (lambda call: all(check(call) for check in checks)) if checks else always


def of_operand(
    name: str, text: str, test: Callable[[Tensor], Any], reads_tensors: bool = False
) -> Trigger:
    def holds(call: OpCall) -> bool:
        operand = call.named(name)
        return operand is not None and bool(test(operand))

    return Trigger(text, holds, reads_tensors)


def needs_gradient(name: str) -> Trigger:
    return of_operand(name, f"{name} needs a gradient", lambda x: x.requires_grad, True)


def has_dtype(name: str, dtype: str) -> Trigger:
    wanted = dtype_named(dtype)
    return of_operand(name, f"{name} is {dtype}", lambda x: x.dtype == wanted)


def has_parameter(name: str, value: Any) -> Trigger:
    text = f"{name} is left out" if value is None else f"{name}={value!r}"
    # A dtype reaches the op as torch's own, which prints with a prefix.
    spellings = (repr(value), f"torch.{value!r}")

    def holds(call: OpCall) -> bool:
        given = call.arguments.get(name)
        return bool(given == value) or repr(given) in spellings

    return Trigger(text, holds)


def _is_given(name: str, given: bool) -> Trigger:
    text = f"{name} is {'given' if given else 'left out'}"
    return Trigger(text, lambda call: (call.arguments.get(name) is not None) == given)


def modes_of(space: Space, call: Call) -> list[Trigger]:
    """The branches that a call takes: the value of each parameter, and each optional input."""
    values = {**space.spec.definition.signature.defaults, **call.params}
    modes = [has_parameter(name, values.get(name)) for name in space.modes]
    return modes + [_is_given(name, name in shapes_of(call)) for name in space.spec.optional_inputs]


def _last_column_off(values: Tensor) -> Tensor:
    if not values.ndim:
        return off(values)
    changed = values.clone()
    changed[..., -1:] = off(values[..., -1:])
    return changed


_EXTENTS = {"": off, " in the last column": _last_column_off, " in the last element": last_off}


def wrong_value(drawing: Drawing) -> Symptom:
    extent = drawing.choice(_EXTENTS)
    return Symptom(f"wrong value{extent}", changing_outputs(_EXTENTS[extent]))


def wrong_gradient(drawing: Drawing, names: Sequence[str]) -> Symptom:
    name, extent = drawing.choice(names), drawing.choice(_EXTENTS)
    run = changing_gradient(name, _EXTENTS[extent])
    return Symptom(f"wrong gradient of {name}{extent}", run, (name,))


def wrong_result(drawing: Drawing, space: Space, call: Call) -> Symptom:
    """A wrong value, or as often a wrong gradient of one operand."""
    names = drawing.differentiable(space, call)
    return wrong_gradient(drawing, names) if names and drawing.chance(0.5) else wrong_value(drawing)

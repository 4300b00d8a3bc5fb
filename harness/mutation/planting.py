"""A torch adapter with one switchable fault, and the ways in which a fault corrupts a call."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeAlias

import torch
from torch._C import _functorch as functorch
from torch.autograd import forward_ad

from harness.adapters.base import Function
from harness.adapters.in_place import IN_PLACE_OPS, in_place_name
from harness.adapters.torch import TorchAdapter
from harness.backends.ops import Ops
from harness.backends.runner import plain_runner
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.spec import Spec, names_of

Tensor: TypeAlias = torch.Tensor


class Batch(NamedTuple):
    size: int
    example: tuple[int, ...]  # the shape of one


@dataclass(frozen=True)
class OpCall:
    """The arguments that an op received. Faults see these, and nothing of the case behind them."""

    spec: Spec
    arguments: Mapping[str, Any]
    evaluate: Callable[[dict[str, Any]], Any]
    # What a fault keeps between calls. It is emptied whenever a fault is planted.
    memory: dict[str, Any] = field(default_factory=dict)
    # What forward gave and what backward received, noted only in a run that is recorded.
    outputs: list[Tensor] = field(default_factory=list)
    cotangents: list[Tensor] = field(default_factory=list)
    # Where each condition holds. Several faults share a condition, and it is worked out once.
    marks: dict[object, Any] = field(default_factory=dict)
    in_place: bool = False  # whether it is a call of the op's in-place form

    def operands(self, kind: str) -> list[Any]:
        names = names_of(given for given in self.spec.inputs if given.options.kind == kind)
        given = map(self.arguments.get, names)
        listed = (value if isinstance(value, tuple) else (value,) for value in given)
        return [item for items in listed for item in items if item is not None]

    @cached_property
    def data(self) -> list[Tensor]:
        return [value for value in self.operands("data") if isinstance(value, Tensor)]

    @cached_property
    def with_tangents(self) -> set[str]:
        """The operands that have a tangent, in forward mode."""
        tensors = self._tensors_by_name().items()
        return {name for name, x in tensors if forward_ad.unpack_dual(x).tangent is not None}

    @cached_property
    def batches(self) -> dict[str, Batch]:
        """Of the operands that are batched, under vmap."""
        return {
            name: Batch(functorch.get_unwrapped(x).size(functorch.maybe_get_bdim(x)), (*x.shape,))
            for name, x in self._tensors_by_name().items()
            if functorch.is_batchedtensor(x)
        }

    def _tensors_by_name(self) -> dict[str, Tensor]:
        tensors = {name: self.named(name) for name in names_of(self.spec.inputs)}
        return {name: tensor for name, tensor in tensors.items() if tensor is not None}

    def named(self, name: str) -> Tensor | None:
        value = self.arguments.get(name)
        value = value[-1] if isinstance(value, tuple) else value
        return value if isinstance(value, Tensor) else None

    def result(self, **changed: Any) -> Any:
        return self.evaluate({**self.arguments, **changed})

    def with_data(self, change: Callable[[Tensor], Tensor], only: Tensor | None = None) -> Any:
        def changed(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(changed, value))
            chosen = self.data if only is None else [only]
            return change(value) if any(value is tensor for tensor in chosen) else value

        return self.evaluate({name: changed(value) for name, value in self.arguments.items()})

    def with_operand(self, name: str, change: Callable[[Tensor], Tensor]) -> Any:
        return self.evaluate(replacing(self.arguments, name, change))


Predicate: TypeAlias = Callable[[OpCall], Any]
Run: TypeAlias = Callable[[OpCall], Any]


def replacing(
    arguments: Mapping[str, Any], name: str, change: Callable[[Tensor], Tensor]
) -> dict[str, Any]:
    """Changes one operand. The name of a list stands for its last item, as in `OpCall.named`."""
    value = arguments[name]
    changed = (*value[:-1], change(value[-1])) if isinstance(value, tuple) else change(value)
    return {**arguments, name: changed}


def always(call: OpCall) -> bool:
    return True


class Fault(NamedTuple):
    """`run` replaces the op in each call that passes `gate` and `fires`."""

    kind: str
    name: str
    fires: Predicate
    run: Run
    in_gradient: bool = False
    # Reads only shapes, dtypes and parameters, so it can rule out a case that has no data yet.
    gate: Predicate = always
    # For a fault that waits for a result, a cotangent or a later call: whether a sound run has it.
    awaits: Callable[[Sequence[OpCall]], Any] | None = None
    # Whether it may leave a call's results right, and show only in what happens to them later.
    in_memory: bool = False
    in_place: bool = False  # whether it is in the op's in-place form, which is a kernel of its own

    def strikes(self, call: OpCall) -> bool:
        return bool(call.in_place == self.in_place and self.gate(call) and self.fires(call))


class Planted(TorchAdapter):
    def __init__(self, spec: Spec, catalogue: Catalogue) -> None:
        self.spec, self._ops = spec, Ops(TorchAdapter())
        self._sound = partial(plain_runner(self._ops, catalogue.definition).apply, spec.definition)
        self.plant(None)

    def plant(self, fault: Fault | None, records: bool = False) -> None:
        """With `records`, the calls that follow are kept in `calls`."""
        self._fault, self._records = fault, records
        self._memory: dict[str, Any] = {}
        self.calls: list[OpCall] = []

    def find_op(self, name: str) -> Function | None:
        if name == in_place_name(self.spec.op) and self.spec.op in IN_PLACE_OPS:
            return self._planted_in_place
        return self._planted if name == self.spec.op else super().find_op(name)

    def _planted_in_place(self, *args: Any, **kwargs: Any) -> Any:
        return self.apply_in_place(self.spec.definition.signature.bind(args, kwargs))

    def apply_in_place(self, arguments: Mapping[str, Any]) -> Any:
        """The call's `result` is then that of the op out of place."""
        call = replace(self.call_with(arguments), in_place=True)
        if self._fault and self._fault.strikes(call):
            return self._fault.run(call)
        self.calls += [call] * self._records
        args, kwargs = self.spec.definition.signature.arrange(arguments)
        return self._ops.call(in_place_name(self.spec.op), args, kwargs)

    def _needs_own_rule(self, method: str) -> bool:
        return False  # its ops are torch's, which have their rules

    def _planted(self, *args: Any, **kwargs: Any) -> Any:
        return self.apply(self.spec.definition.signature.bind(args, kwargs))

    def call_with(self, arguments: Mapping[str, Any]) -> OpCall:
        bound = {**self.spec.definition.signature.defaults, **arguments}
        return OpCall(self.spec, bound, self._sound, self._memory)

    def apply(self, arguments: Mapping[str, Any]) -> Any:
        call = self.call_with(arguments)
        if self._fault and self._fault.strikes(call):
            return self._fault.run(call)
        result = call.result()
        if self._records:
            self.calls.append(call)
            _ = call.with_tangents, call.batches  # neither can be read once the transform has ended
            for output in outputs_of(result):
                call.outputs.append(output.detach())
                if output.requires_grad:
                    _ = output.grad_fn  # renews that of a view whose base changed, or torch crashes
                    output.register_hook(partial(_note, call.cotangents))
        return result


def _note(cotangents: list[Tensor], cotangent: Tensor | None) -> None:
    if cotangent is not None:
        cotangents.append(cotangent.detach())


def outputs_of(result: Any) -> tuple[Tensor, ...]:
    return tuple(result) if isinstance(result, tuple | list) else (result,)


def each_output(result: Any, change: Callable[[Tensor], Tensor]) -> Any:
    return tuple(map(change, result)) if isinstance(result, tuple | list) else change(result)


class _Altered(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, value: Tensor, forward: Function, backward: Function) -> Any:
        context.change = backward
        return forward(value)

    @staticmethod
    def backward(context: Any, *gradients: Any) -> Any:
        return context.change(gradients[0]), None, None


_through: Callable[[Tensor, Function, Function], Tensor] = _Altered.apply


def with_value(tensor: Tensor, change: Function) -> Tensor:
    """Another value with the same gradient."""
    return _through(tensor, change, lambda gradient: gradient)


def with_gradient(tensor: Tensor, change: Function) -> Tensor:
    """The same value, whose gradient is changed on its way back."""
    return _through(tensor, lambda x: x.view_as(x), change) if tensor.requires_grad else tensor


def changing_outputs(change: Function) -> Run:
    return lambda call: each_output(call.result(), lambda output: with_value(output, change))


def changing_cotangents(change: Function) -> Run:
    return lambda call: each_output(call.result(), lambda output: with_gradient(output, change))


def changing_gradient(name: str, change: Function) -> Run:
    return lambda call: call.with_data(lambda x: with_gradient(x, change), call.named(name))


def is_inexact(tensor: Tensor) -> bool:
    return tensor.is_floating_point() or tensor.is_complex()


def off(values: Tensor) -> Tensor:
    """A wrong value: 1.25 times a float, 0.25 for 0 or NaN, and the next integer or bool."""
    if not is_inexact(values):
        return ~values if values.dtype == torch.bool else values + 1
    return torch.where(values.isfinite() & (values != 0), values * 1.25, 0.25)


def off_where(mask: Tensor | bool) -> Callable[[Tensor], Tensor]:
    """Wrong at just the marked elements where they line up with the result, else throughout."""

    def change(values: Tensor) -> Tensor:
        if isinstance(mask, Tensor) and mask.shape == values.shape:
            return torch.where(mask, off(values), values)
        return off(values)

    return change


def last_off(values: Tensor) -> Tensor:
    flat = values.flatten().clone()
    flat[-1:] = off(flat[-1:])
    return flat.reshape(values.shape)

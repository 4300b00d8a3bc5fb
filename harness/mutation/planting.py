"""A torch adapter with one switchable fault, and the ways in which a fault corrupts a call."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeAlias

import torch

from harness.adapters.base import Function
from harness.adapters.torch import TorchAdapter
from harness.backends.ops import Ops
from harness.backends.runner import plain_runner
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.spec import Spec, names_of

Tensor: TypeAlias = torch.Tensor


@dataclass(frozen=True)
class OpCall:
    """The arguments that an op received. Faults see these, and nothing of the case behind them."""

    spec: Spec
    arguments: Mapping[str, Any]
    evaluate: Callable[[dict[str, Any]], Any]

    def operands(self, kind: str) -> list[Any]:
        names = names_of(given for given in self.spec.inputs if given.options.kind == kind)
        given = map(self.arguments.get, names)
        listed = (value if isinstance(value, tuple) else (value,) for value in given)
        return [item for items in listed for item in items if item is not None]

    @cached_property
    def data(self) -> list[Tensor]:
        return [value for value in self.operands("data") if isinstance(value, Tensor)]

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


class Fault(NamedTuple):
    kind: str
    name: str
    fires: Callable[[OpCall], Any]
    run: Callable[[OpCall], Any]
    in_gradient: bool = False


class Planted(TorchAdapter):
    def __init__(self, spec: Spec, catalogue: Catalogue) -> None:
        self.spec = spec
        self.fault: Fault | None = None
        self.calls: list[OpCall] = []
        ops = Ops(TorchAdapter())
        self._sound = plain_runner(ops, catalogue.definition)

    def find_op(self, name: str) -> Function | None:
        return self._planted if name == self.spec.op else super().find_op(name)

    def _planted(self, *args: Any, **kwargs: Any) -> Any:
        definition = self.spec.definition
        bound = definition.signature.bind(args, kwargs)
        call = OpCall(self.spec, bound, partial(self._sound.apply, definition))
        self.calls.append(call)
        return self.fault.run(call) if self.fault and self.fault.fires(call) else call.result()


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


def off(values: Tensor) -> Tensor:
    """A wrong value: 1.25 times a float, 0.25 for 0 or NaN, and the next integer or bool."""
    if not values.is_floating_point():
        return ~values if values.dtype == torch.bool else values + 1
    return torch.where(values.isfinite() & (values != 0), values * 1.25, 0.25)


def off_where(mask: Tensor | bool) -> Callable[[Tensor], Tensor]:
    """Wrong at just the marked elements where they line up with the result, else throughout."""

    def change(values: Tensor) -> Tensor:
        if isinstance(mask, Tensor) and mask.shape == values.shape:
            return torch.where(mask, off(values), values)
        return off(values)

    return change

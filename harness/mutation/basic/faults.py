"""The basic faults that can be planted in an op. None is written for any one op."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch

from harness.catalogue.geometry import Call
from harness.catalogue.spec import Input, Spec, names_of
from harness.core.dtypes import FLOATS
from harness.core.sample import Shape
from harness.mutation.basic.conditions import CONDITIONS, FaultCondition
from harness.mutation.planting import (
    Fault,
    OpCall,
    Predicate,
    Run,
    Tensor,
    always,
    changing_cotangents,
    changing_gradient,
    changing_outputs,
    each_output,
    is_inexact,
    last_off,
    off,
    off_where,
)

_Change = Callable[[Tensor], Tensor]


class Profile:
    """What an op can be given, from its declared inputs, dtypes and ranks, never its triggers."""

    def __init__(self, spec: Spec, calls: Sequence[Call]) -> None:
        self.spec = spec
        self.data = [declared for declared in spec.inputs if declared.options.kind == "data"]
        self.has_floats = any(dtype in FLOATS for dtype in spec.settings.dtypes)
        self.shapes: dict[str, set[Shape]] = {name: set() for name in names_of(spec.inputs)}
        self.param_values: dict[str, list[Any]] = {name: [] for name in spec.params}
        for call in sorted(calls, key=lambda call: call.row):
            for declared, _, shape in call.shapes:
                self.shapes[declared.name].add(shape)
            for name, value in call.params.items():
                if value not in self.param_values[name]:
                    self.param_values[name].append(value)

    def differentiable(self, declared: Input) -> bool:
        return self.has_floats and self.spec.settings.backward and declared.options.grad

    def allows(self, declared: Input, needs: str) -> bool:
        settings, shapes = self.spec.settings, self.shapes[declared.name]
        ranks = {len(shape) for shape in shapes}
        options = declared.options
        is_free = self.has_floats and not options.among and options.holds != "log_probabilities"
        traits = dict.fromkeys(settings.dtypes, declared is self.data[0]) | {
            "float": is_free,
            "unconfined": is_free and not options.confined,
            "elementwise": is_free and settings.elementwise,
            "combining": is_free and not settings.elementwise and self.spec.family != "shape",
            "first": declared is self.data[0],
            "matrix": max(ranks, default=0) > 1,
            "any_rank": len(ranks) > 2,
            "0-d": 0 in ranks,
            "single": any(set(shape) <= {1} for shape in shapes),
        }
        return all(traits.get(need, False) for need in needs.split())


def faults_for(profile: Profile) -> Iterator[Fault]:
    for operand in profile.data[:2]:
        for condition in CONDITIONS:
            if profile.allows(operand, condition.needs):
                yield _value_under(operand.name, condition)
                if condition.in_gradient and profile.differentiable(operand):
                    yield _gradient_under(operand.name, condition)
    yield from _value_faults(profile)
    yield from _parameter_faults(profile)
    yield from _index_faults(profile)
    differentiable = [operand for operand in profile.data if profile.differentiable(operand)]
    for declared in differentiable:
        yield from _operand_gradient_faults(profile, declared)
    if differentiable:
        yield from _backward_faults(profile, differentiable)


def _marks(call: OpCall, name: str, condition: FaultCondition) -> Any:
    if (key := (name, condition.name)) not in call.marks:
        operand = call.named(name)
        call.marks[key] = operand is not None and condition.holds(operand.detach())
    return call.marks[key]


def _strikes(name: str, condition: FaultCondition) -> Predicate:
    def fires(call: OpCall) -> bool:
        marks = _marks(call, name, condition)
        return bool(marks.any() if isinstance(marks, Tensor) else marks)

    return fires


def _value_under(name: str, condition: FaultCondition) -> Fault:
    def run(call: OpCall) -> Any:
        marks = _marks(call, name, condition) if call.spec.settings.elementwise else True
        return changing_outputs(off_where(marks))(call)

    title = f"wrong value where {name} {condition.name}"
    return Fault(condition.kind, title, _strikes(name, condition), run)


def _gradient_under(name: str, condition: FaultCondition) -> Fault:
    def run(call: OpCall) -> Any:
        marks = torch.as_tensor(_marks(call, name, condition))
        # Negated as well, since at a kink a gradient of the right sign may be a convention.
        return changing_gradient(name, lambda g: torch.where(marks, -4 * off(g), g))(call)

    title = f"wrong gradient where {name} {condition.name}"
    return Fault(condition.kind, title, _strikes(name, condition), run, True)


def _in_float32(call: OpCall) -> Any:
    result = call.with_data(lambda x: x.float())
    wider = {torch.float32: torch.float64, torch.complex64: torch.complex128}
    return each_output(result, lambda y: y.to(wider.get(y.dtype, y.dtype)))


def _raise(call: OpCall) -> Any:
    raise RuntimeError("a planted fault")


def _changing_input(call: OpCall) -> Any:
    result = each_output(call.with_data(torch.clone), torch.clone)
    call.data[0].data[(0,) * call.data[0].ndim] = 1 if call.data[0].flatten()[0] == 0 else 0
    return result


def _tail_dropped(call: OpCall) -> Any:
    def zero_last(x: Tensor) -> Tensor:
        keep = torch.ones(x.numel(), dtype=torch.bool)
        keep[-1] = False
        return x * keep.reshape(x.shape)

    return call.with_data(zero_last, call.data[0])


def _wrong_where(kind: str, name: str, fires: Predicate) -> Fault:
    return Fault(kind, name, fires, changing_outputs(off))


def _value_faults(profile: Profile) -> Iterator[Fault]:
    settings, data = profile.spec.settings, profile.data
    yield Fault("formula", "the last element is wrong", always, changing_outputs(last_off))
    unsqueezed = changing_outputs(lambda y: y[None].clone())
    yield Fault("formula", "the result has one more axis", always, unsqueezed)
    if not data:
        return
    yield Fault("graph use", "an input is changed", _has_elements, _changing_input)
    yield Fault("empty", "raises on an empty operand", _has_empty_operand, _raise)
    if profile.has_floats:
        scaled = changing_outputs(lambda y: y * 1.001 if is_inexact(y) else off(y))
        yield Fault("formula", "the value is 0.1% too large", always, scaled)
        widened = changing_outputs(lambda y: y.double() if y.dtype != torch.float64 else y.clone())
        yield Fault("dtype", "the result is float64", always, widened)
    if "float64" in settings.dtypes:
        yield Fault("dtype", "float64 is computed in float32", _is_float64, _in_float32)
    if profile.spec.family in ("reduce", "matmul"):
        title = "the last of over 1,024 elements is read as 0"
        yield Fault("size", title, _is_large, _tail_dropped)
        yield _wrong_where("low precision", "wrong for a long half-precision input", _is_long_half)
    if settings.promotes:
        yield _wrong_where("dtype", "wrong for mixed dtypes", _has_mixed_dtypes)
    for name in (operand.name for operand in data if operand.options.scalar):
        yield _wrong_where("dtype", f"wrong where {name} is a Python number", _is_number(name))
    if settings.elementwise and len(data) > 1:
        yield _wrong_where("broadcasting", "wrong where both operands broadcast", _both_broadcast)
        yield _wrong_where("ties", "wrong where the operands are equal", _are_equal)


def _has_elements(call: OpCall) -> bool:
    return bool(call.data and call.data[0].numel())


def _has_empty_operand(call: OpCall) -> bool:
    return any(not x.numel() for x in call.data)


def _is_float64(call: OpCall) -> bool:
    return all(x.dtype == torch.float64 for x in call.data)


def _is_large(call: OpCall) -> bool:
    return _has_elements(call) and call.data[0].numel() > 1024


def _is_long_half(call: OpCall) -> bool:
    halves = (x for x in call.data[:1] if x.element_size() == 2 and x.is_floating_point())
    return any(max(x.shape, default=0) > 256 for x in halves)


def _has_mixed_dtypes(call: OpCall) -> bool:
    return len({x.dtype for x in call.data}) > 1


def _is_number(name: str) -> Predicate:
    return lambda call: isinstance(call.arguments.get(name), int | float)


def _both_broadcast(call: OpCall) -> bool:
    shapes = [x.shape for x in call.data[:2]]
    return len(shapes) == 2 and torch.broadcast_shapes(*shapes) not in shapes


def _are_equal(call: OpCall) -> bool:
    return len(call.data) > 1 and call.data[0].numel() > 2 and torch.equal(*call.data[:2])


def _parameter_faults(profile: Profile) -> Iterator[Fault]:
    for name, values in profile.param_values.items():
        if len(values) > 1:
            yield _ignored(name, values[0])
    dims = profile.param_values.get("dim", [])

    def is_negative(call: OpCall) -> bool:
        return isinstance(dim := call.arguments.get("dim"), int) and dim < 0

    def is_unsorted(call: OpCall) -> bool:
        return isinstance(dim := call.arguments.get("dim"), tuple) and list(dim) != sorted(dim)

    if any(isinstance(dim, int) for dim in dims):
        yield _wrong_where("axes", "wrong for a negative dim", is_negative)
    if any(isinstance(dim, tuple) for dim in dims):
        yield _wrong_where("axes", "wrong for dims out of order", is_unsorted)


def _ignored(name: str, value: Any) -> Fault:
    def fires(call: OpCall) -> bool:
        return bool(call.arguments.get(name, value) != value)

    return Fault(
        "parameters", f"{name} is ignored", fires, lambda call: call.result(**{name: value})
    )


def _index_faults(profile: Profile) -> Iterator[Fault]:
    def repeats(call: OpCall) -> bool:
        return any(index.unique().numel() < index.numel() for index in call.operands("index"))

    def is_negative(call: OpCall) -> bool:
        return any((index < 0).any() for index in call.operands("index"))

    indices = [given.options for given in profile.spec.inputs if given.options.kind == "index"]
    if any(options.distinct_along is None for options in indices):
        yield _wrong_where("indices", "wrong for a repeated index", repeats)
    if any(options.negative for options in indices):
        yield _wrong_where("indices", "wrong for a negative index", is_negative)


def _operand_gradient_faults(profile: Profile, declared: Input) -> Iterator[Fault]:
    def fault(kind: str, text: str, change: _Change, when: Any = always) -> Fault:
        def fires(call: OpCall) -> bool:
            operand = call.named(declared.name)
            return operand is not None and operand.requires_grad and bool(when(call))

        title = f"the gradient of {declared.name} {text}"
        return Fault(kind, title, fires, changing_gradient(declared.name, change), True)

    def is_square(call: OpCall) -> bool:
        shape = call.named(declared.name).shape  # type: ignore[union-attr]
        return len(shape) > 1 and shape[-1] == shape[-2] > 1

    def is_alone(call: OpCall) -> bool:
        return sum(x.requires_grad for x in call.data) == 1 < len(call.data)

    yield fault("formula", "is dropped", torch.zeros_like)
    yield fault("formula", "is 0.1% too large", lambda g: g * 1.001)
    yield fault("formula", "has a wrong last element", last_off)
    if profile.allows(declared, "first matrix"):
        yield fault("formula", "is transposed", lambda g: g.mT, is_square)
    if sum(map(profile.differentiable, profile.data)) > 1:
        yield fault("graph use", "is dropped when it alone is needed", torch.zeros_like, is_alone)


def _unless_contiguous(cotangent: Tensor) -> Tensor:
    return cotangent if cotangent.is_contiguous() else off(cotangent)


def _zeroing(cotangent: Tensor) -> Tensor:
    kept = cotangent.clone()
    if cotangent.is_contiguous():
        cotangent.data.zero_()
    return kept


def _keeping_last_call() -> Run:
    latest: list[Tensor] = []

    def run(call: OpCall) -> Any:
        mine = call.data[0].detach()
        latest[:] = [mine]
        return changing_cotangents(
            lambda g: g if torch.equal(latest[0], mine) or mine.isnan().any() else off(g)
        )(call)

    return run


def _backward_faults(profile: Profile, differentiable: Sequence[Input]) -> Iterator[Fault]:
    def fault(kind: str, text: str, run: Run, fires: Any = always) -> Fault:
        return Fault(kind, text, fires, run, True)

    def needs_none(call: OpCall) -> bool:
        is_floating = any(x.is_floating_point() for x in call.data[:1])
        return is_floating and not any(x.requires_grad for x in call.data)

    def is_shared(call: OpCall) -> bool:
        return len(call.data) > 1 and call.data[0] is call.data[1]

    yield fault(
        "formula", "backward is blind to its cotangent", changing_cotangents(torch.ones_like)
    )
    yield fault("formula", "backward loses its cotangent's sign", changing_cotangents(torch.abs))
    misreading = changing_cotangents(_unless_contiguous)
    yield fault("layout", "backward misreads a non-contiguous cotangent", misreading)
    yield fault("graph use", "backward overwrites its cotangent", changing_cotangents(_zeroing))
    stale = "backward uses the state of the latest call"
    yield fault("graph use", stale, _keeping_last_call(), lambda call: call.data)
    yield fault(
        "graph use", "wrong value when no gradient is needed", changing_outputs(off), needs_none
    )
    if profile.spec.settings.second_order and not profile.spec.randomness:
        detached = changing_gradient(differentiable[0].name, torch.Tensor.detach)
        yield fault("second order", "backward cannot be differentiated", detached)
    if profile.spec.settings.elementwise and len(differentiable) > 1:
        shared = changing_cotangents(lambda g: g / 2)
        yield fault("graph use", "wrong gradient for one tensor as two operands", shared, is_shared)

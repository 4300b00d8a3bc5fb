"""Finds the first submodule that diverges.

Each gets the reference's own inputs and cotangents, so an error is judged where it is made. Later
layers are not blamed, and depth widens no bound.
"""

import math
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from harness.api import trees
from harness.api.bound.units import MASKED
from harness.api.bound.verdict import Judge
from harness.api.comparison import Comparison
from harness.api.contract import Contract
from harness.api.example import named_call
from harness.api.faults import Fault
from harness.api.modules.pair import Pair
from harness.api.running.compiler import eagerly
from harness.api.running.job import Job, Key, Operand, Outcome
from harness.api.running.side import OUTPUT, Raising, Side
from harness.api.trials import poisoned

# An epsilon shows on small inputs, and the shape of an activation on larger ones. With a new
# model's small weights, attention is nearly even until its inputs are very large.
_LEAF_SCALES, _PARENT_SCALES = (0.003, 3), (30,)
_SLACK = 2.0


class Divergence(NamedTuple):
    name: str
    fault: Fault
    job: Job
    terms: tuple[str, ...] = ()


@dataclass
class _Visit:
    """One call of a submodule, in the reference's run."""

    name: str
    number: int  # among the calls of that submodule
    job: Job
    outputs: dict[trees.Path, Tensor] = field(default_factory=dict)


def first_divergence(pair: Pair, job: Job) -> Divergence | None:
    """The innermost one. One in forward goes before any in backward alone."""
    with eagerly():
        visits, expected = _visits(pair, job)
        found = _first(pair, job, visits, expected, False)
        # A slight fault may show in its own submodule only on larger inputs, but in its parent too.
        inner = [v for v in visits if not found or v.name.startswith(f"{found.name}.")]
        return _first(pair, job, inner, expected, True) or found


def _first(
    pair: Pair, job: Job, visits: list[_Visit], expected: Outcome, is_scaled: bool
) -> Divergence | None:
    found = None
    for visit in visits:
        for divergence in _divergences(pair, visit, is_scaled):
            is_forward = divergence.fault.symptom.phase == "forward"
            if (is_forward or not found) and _matters(pair, job, visit, expected):
                if is_forward:
                    return divergence
                found = divergence
    return found


def _visits(pair: Pair, job: Job) -> tuple[list[_Visit], Outcome]:
    """In the order in which they end, so that a child comes before its parent."""
    ended: list[_Visit] = []
    begun: list[_Visit] = []

    def enter(name: str, module: nn.Module, args: Any, kwargs: Any) -> None:
        call = named_call([module], args, kwargs)
        operands = {at: _operand(tensor) for at, tensor in call.tensors.items()}
        template = trees.mapped(call.arguments, lambda at, leaf: None if at in operands else leaf)
        own = Job(template, call.positional, operands, call.twins, min(job.order, 1), seed=job.seed)
        begun.append(_Visit(name, sum(visit.name == name for visit in ended), own))

    def leave(module: nn.Module, args: Any, returned: Any) -> None:
        ended.append(visit := begun.pop())
        for path, output in trees.leaves(returned, (OUTPUT,)).items():
            if isinstance(output, Tensor):
                visit.outputs[path] = output.detach().clone()
                visit.job.cotangents[trees.label(path)] = None
                if output.requires_grad:
                    output.register_hook(partial(keep, visit, trees.label(path)))

    def keep(visit: _Visit, label: str, cotangent: Tensor | None) -> None:
        if cotangent is not None:
            visit.job.cotangents[label] = _operand(cotangent.detach())

    with ExitStack() as hooks:
        for name, module in pair.modules.items():
            own = pair.own_module(name)
            if name and own is not None and not isinstance(module, torch.jit.ScriptModule):
                hooks.enter_context(
                    module.register_forward_pre_hook(partial(enter, name), with_kwargs=True)
                )
                hooks.enter_context(module.register_forward_hook(leave))
        expected = pair.reference.run(replace(job, use=""))
    for visit in ended:
        visit.job.weights, visit.job.frozen = job.weights, job.frozen
    return ended, expected


def _operand(tensor: Tensor) -> Operand:
    return Operand(tensor.detach().clone(), tensor.stride(), 0, tensor.requires_grad)


def _sides(pair: Pair, name: str) -> tuple[Side, Side] | None:
    """None if a weight of the one submodule lies outside the other."""
    module, own = pair.modules[name], pair.own_module(name)
    assert own is not None
    inside, own_inside = ({id(p) for p in part.parameters()} for part in (module, own))
    names = [at for at, weight in pair.reference.parameters.items() if id(weight) in inside]
    if {id(pair.subject.parameters[at]) for at in names} != own_inside:
        return None
    buffers = [at for at in pair.reference.buffers if at.startswith(f"{name}.")]
    subject, reference = (
        Side(
            part,
            {at: side.parameters[at] for at in names},
            {at: side.buffers[at] for at in buffers},
        )
        for part, side in ((own, pair.subject), (module, pair.reference))
    )
    return subject, reference


def _divergences(pair: Pair, visit: _Visit, is_scaled: bool) -> Iterator[Divergence]:
    children = list(pair.modules[visit.name].children())
    is_low = not any(list(child.children()) for child in children)
    scales = () if not is_low else _PARENT_SCALES if children else _LEAF_SCALES
    if (is_scaled and not scales) or (sides := _sides(pair, visit.name)) is None:
        return
    subject, reference = sides
    weights = {at: values for at, values in visit.job.weights.items() if at in subject.parameters}
    frozen = tuple(at for at in visit.job.frozen if at in subject.parameters)
    plain = replace(visit.job, weights=weights, frozen=frozen)
    scaled = {(f"its input is about {size:g}",): _scaled(plain, size) for size in scales}
    jobs = scaled if is_scaled else {(): plain}
    for terms, job in jobs.items():
        with suppress(Raising):  # the two take different arguments, so their parents are compared
            expected, got = reference.run(job), subject.run(job, partial(poisoned, job, subject))
            judge = Judge(reference, job, expected, _SLACK if terms else 1)
            comparison = Comparison(judge, expected, got, Contract())
            for key, own in expected.results.items():
                result = got.results.get(key)
                is_alike = _is_like(result, own) or (key.phase != "forward" and result is None)
                if key.phase == "forward" and key.label in expected.outputs and not is_alike:
                    if job.cotangents.get(key.label):
                        return
                    continue
                if is_alike and (fault := next(comparison.of_result(key, result, own), None)):
                    yield Divergence(visit.name, fault, job, terms)
                    return


def _is_like(got: Any, own: Any) -> bool:
    are_tensors = isinstance(got, Tensor) and isinstance(own, Tensor)
    return are_tensors and (got.shape, got.dtype) == (own.shape, own.dtype)


def _scaled(job: Job, size: float) -> Job:
    """Only the first floating input, which is the activation."""
    for path, operand in job.operands.items():
        if operand.values.is_floating_point() and operand.values.numel():
            values = operand.values.float()
            scaled = values * (size / (float(values.square().mean().sqrt()) or 1))
            operands = {
                **job.operands,
                path: operand._replace(values=scaled.to(operand.values.dtype)),
            }
            return replace(job, operands=operands)
    return job


def _matters(pair: Pair, job: Job, visit: _Visit, expected: Outcome) -> bool:
    """False if the subject only splits its work otherwise, as when its parent applies a scale.

    It then does not call this submodule, or calls it with quite other inputs, or gets worse when
    it is handed the reference's output there.
    """
    own, inputs = pair.own_module(visit.name), []
    assert own is not None

    def enter(module: nn.Module, args: Any, kwargs: Any) -> None:
        given = named_call([pair.modules[visit.name]], args, kwargs).tensors
        inputs.append(_distance(given, {at: op.values for at, op in visit.job.operands.items()}))

    def swap(module: nn.Module, args: Any, returned: Any) -> Any:
        def right(path: trees.Path, leaf: Any) -> Any:
            return visit.outputs[path].clone() if _is_like(leaf, visit.outputs.get(path)) else leaf

        return trees.mapped(returned, right, (OUTPUT,)) if len(inputs) == visit.number + 1 else None

    def whole_distance() -> float:
        got = pair.subject.run(replace(job, order=0, use="")).results
        return _distance(
            {Key("forward", at): got.get(Key("forward", at)) for at in expected.outputs},
            expected.results,
        )

    try:
        before = whole_distance()
        with (
            own.register_forward_pre_hook(enter, with_kwargs=True),
            own.register_forward_hook(swap),
        ):
            after = whole_distance()
    except Raising:
        return False
    is_given_alike = len(inputs) > visit.number and inputs[visit.number] <= max(0.05, 10 * before)
    return is_given_alike and after <= 3 * before


def _distance(got: Mapping[Any, Any], expected: Mapping[Any, Any]) -> float:
    """Between like tensors, relative to their size, and never less than a few roundings."""
    distances = [0.0]
    for key, other in got.items():
        own = expected.get(key, False)
        if _is_like(other, own) and own.is_floating_point() and own.any():
            is_used = own > MASKED
            off = (other.float() - own.float())[is_used].norm() / own.float()[is_used].norm()
            distances += [float(off.nan_to_num(0, math.inf)), 4 * torch.finfo(own.dtype).eps]
            distances += [math.inf] * bool(other.isnan().any() > own.isnan().any())
    return max(distances)

"""A witness is a valid call on which a fault changes a result by more than rounding could.

It runs on plain torch, with the fault and without. Neither the cases nor the judge take part.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeAlias

import torch

from harness.mutation.planting import Fault, Planted, Tensor, is_inexact, outputs_of

Arguments: TypeAlias = dict[str, Any]
Op: TypeAlias = Callable[[Arguments], Any]

_MARGIN = 4  # times the error of honest rounding
_ENOUGH_FOR_A_NORM, _ENOUGH_FOR_A_BIAS = 32, 200  # elements


class Evidence(Protocol):
    def shows(self, planted: Planted, fault: Fault) -> bool: ...


class Candidate(NamedTuple):
    """A fault that counts only if its witness shows it. Its kind is filled in later."""

    fault: Fault
    witness: Evidence


def map_tensors(arguments: Mapping[str, Any], change: Callable[[str, Tensor], Any]) -> Arguments:
    def changed(name: str, value: Any) -> Any:
        if type(value) is tuple:
            return tuple(changed(name, item) for item in value)
        return change(name, value) if isinstance(value, Tensor) else value

    return {name: changed(name, value) for name, value in arguments.items()}


def tensors_in(arguments: Mapping[str, Any]) -> list[Tensor]:
    tensors: list[Tensor] = []
    map_tensors(arguments, lambda _, tensor: tensors.append(tensor))
    return tensors


def _call_once(op: Op, arguments: Arguments) -> Any:
    return op(arguments)


@dataclass(frozen=True)
class Witness:
    arguments: Arguments
    varying: Collection[str] = ()  # the operands that need a gradient
    # Calls the op, and gives what a user would then read. It may lay out or update the operands.
    use: Callable[[Op, Arguments], Any] = _call_once
    cotangent: Callable[[Tensor], Tensor] = torch.clone  # changes an ordinary one
    backward_passes: int = 1
    # Whether the results span so many magnitudes that one's error says nothing of another's.
    is_sweep: bool = False
    poisons_memory: bool = False  # whether `empty` gives NaN, as used memory may

    def shows(self, planted: Planted, fault: Fault) -> bool:
        sound = self.results(planted, None)
        with _poisoned_memory() if self.poisons_memory else nullcontext():
            faulty = self.results(planted, fault)
        if all(map(torch.equal, sound, faulty)):
            return False
        truth = self.results(planted, None, in_float64=True)
        triples = zip(faulty, sound, truth, strict=True)
        return any(exceeds_rounding(*triple, self.is_sweep) for triple in triples)

    def results(
        self, planted: Planted, fault: Fault | None, in_float64: bool = False
    ) -> Sequence[Tensor]:
        def fresh(name: str, tensor: Tensor) -> Tensor:
            if not is_inexact(tensor):
                return tensor.clone()
            copy = (_widened(tensor) if in_float64 else tensor).clone()
            return copy.requires_grad_(name in self.varying)

        planted.plant(fault)
        arguments = map_tensors(self.arguments, fresh)
        leaves = [tensor for tensor in tensors_in(arguments) if tensor.requires_grad]
        outputs = outputs_of(self.use(planted.apply, arguments))
        roots = [output for output in outputs if output.requires_grad]
        seeds = [self.cotangent(_ordinary_cotangent(root)) for root in roots]
        gradients: Sequence[Tensor] = ()
        for _ in range(self.backward_passes if roots else 0):
            gradients = torch.autograd.grad(
                roots, leaves, seeds, retain_graph=True, materialize_grads=True
            )
        return [result.detach() for result in (*outputs, *gradients)]


@contextmanager
def _poisoned_memory() -> Iterator[None]:
    """In its deterministic mode, torch fills what `empty` returns."""
    before = torch.get_deterministic_debug_mode()
    torch.set_deterministic_debug_mode("warn")
    try:
        yield
    finally:
        torch.set_deterministic_debug_mode(before)


def _widened(tensor: Tensor) -> Tensor:
    return tensor.to(torch.promote_types(tensor.dtype, torch.float64))


def _ordinary_cotangent(output: Tensor) -> Tensor:
    """Odd multiples of 1/128 in (-1, 2): never 0, and the same in every floating dtype."""
    if output.is_complex():
        return torch.view_as_complex(_ordinary_cotangent(output.real.new_empty(*output.shape, 2)))
    generator = torch.Generator().manual_seed(0)
    steps = torch.randint(-64, 128, output.shape, generator=generator, dtype=output.dtype)
    return (2 * steps + 1) / 128


def exceeds_rounding(faulty: Tensor, sound: Tensor, truth: Tensor, is_sweep: bool = False) -> bool:
    """Whether one element, the whole tensor's error or its bias is past what rounding explains.

    Honest rounding is what torch's own result shows, and no less than one unit in the last place.
    """
    if not is_inexact(sound):
        return not torch.equal(faulty, sound)
    if torch.equal(faulty, sound):
        return False
    info = torch.finfo(sound.dtype)
    finite = sound.isfinite() & truth.isfinite()
    if not finite.all():
        if (faulty.isfinite() & ~sound.isfinite() & ~truth.isfinite()).any():
            return True
        faulty, sound, truth = faulty[finite], sound[finite], truth[finite]
    if not truth.numel():
        return False
    truth = _widened(truth)
    error, honest = _widened(faulty) - truth, _widened(sound) - truth
    # Hardware may flush denormals, except those of float16, which ordinary values reach.
    least = info.smallest_normal * (info.eps if sound.dtype == torch.float16 else 1)
    unit = (truth.abs() * info.eps).clamp(min=least)
    noise = honest.abs() if is_sweep else honest.abs().max()
    if not (error.abs() <= _MARGIN * (unit + noise)).all():
        return True
    if is_sweep or truth.numel() < _ENOUGH_FOR_A_NORM:
        return False
    # Rounding to nearest is off by about a fifth of `unit`, and is as often up as down.
    if error.norm() > _MARGIN * max(honest.norm(), unit.norm() / 5):
        return True
    bias, honest_bias = (
        (part * truth.sgn().conj()).sum().abs() / unit.sum() for part in (error, honest)
    )
    return truth.numel() >= _ENOUGH_FOR_A_BIAS and bool(bias > 0.2 + _MARGIN * honest_bias)

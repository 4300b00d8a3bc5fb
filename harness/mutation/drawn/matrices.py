"""Faults that need a kind of matrix, and factors that break an invariant."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import torch

from harness.catalogue.geometry import Call
from harness.catalogue.samples import domains_of
from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.space import Space, shapes_of
from harness.mutation.drawn.triggers import (
    Symptom,
    Trigger,
    fault_of,
    modes_of,
    of_operand,
    wrong_result,
    wrong_value,
)
from harness.mutation.drawn.witness import Candidate, Witness
from harness.mutation.planting import OpCall, Tensor, outputs_of, with_value
from harness.samples.matrices import draw_matrices, takes_trigger


class MatrixCall(NamedTuple):
    """A valid call, and the input of it that holds matrices of 2 x 2 or more."""

    drawing: Drawing
    space: Space
    call: Call
    name: str
    properties: tuple[str, ...]

    @classmethod
    def drawn(cls, drawing: Drawing, dtype: str | None = None) -> "MatrixCall":
        name = drawing.choice(name for name, options in drawing.inputs.items() if options.matrix)
        space = drawing.space(dtype)
        call = drawing.choice(c for c in space.declared if min(shapes_of(c)[name][-2:]) > 1)
        return cls(drawing, space, call, name, domains_of(drawing.spec, call.names)[name].matrix)

    def witness(self, trigger: str = "", varying: tuple[str, ...] = ()) -> Witness:
        drawing, shape = self.drawing, shapes_of(self.call)[self.name]
        require(not trigger or takes_trigger(self.properties, shape, trigger))
        witness = drawing.witness(self.space, self.call, varying)
        rng = np.random.default_rng(drawing.rng.getrandbits(32))
        values = draw_matrices(rng, shape, self.space.dtype, self.properties, trigger)
        matrices = torch.from_numpy(values.astype(self.space.dtype))
        return replace(witness, arguments={**witness.arguments, self.name: matrices})

    def where(self, text: str, test: Callable[[Tensor], Any]) -> Trigger:
        """The test sees finite matrices of 2 x 2 or more, and may mark any of them."""

        def holds(x: Tensor) -> bool:
            suits = x.ndim > 1 and x.numel() and min(x.shape[-2:]) > 1 and x.isfinite().all()
            return bool(suits and torch.as_tensor(test(x.detach())).any())

        return of_operand(self.name, f"{self.name} {text}", holds, True)


def _shares(x: Tensor) -> Tensor:
    """The singular values over the largest."""
    values: Tensor = torch.linalg.svdvals(x.to(torch.promote_types(x.dtype, torch.float64)))
    return values / values[..., :1]


class _Sort(NamedTuple):
    text: str
    test: Callable[[Tensor], Any]
    trigger: str  # that makes such a matrix
    has_one_gradient: bool = True


def _draw_sort(drawing: Drawing) -> _Sort:
    condition, pivot = drawing.log_uniform(20, 1000), drawing.log_uniform(1e-6, 1e-3)
    small, large = drawing.log_uniform(1e-8, 0.01), drawing.log_uniform(100, 1e7)

    def largest(x: Tensor) -> Tensor:
        return x.abs().amax((-2, -1))

    sorts = [
        _Sort(
            f"has a condition number from {condition:g} to 1e9",
            lambda x: (_shares(x)[..., -1] < 1 / condition) & (_shares(x)[..., -1] > 1e-9),
            "ill_conditioned",
        ),
        _Sort("is singular", lambda x: _shares(x)[..., -1] < 1e-12, "rank_deficient", False),
        _Sort(
            "has two equal singular values",
            lambda x: (_shares(x).diff().abs() < 1e-6) & (_shares(x)[..., 1:] > 0.01),
            "repeated_values",
            False,
        ),
        _Sort("starts with 0", lambda x: (x[..., 0, 0] == 0) & (largest(x) > 0), "zero_pivot"),
        _Sort(
            f"starts with a value other than 0 below {pivot:g} of its largest",
            lambda x: (x[..., 0, 0] != 0) & (x[..., 0, 0].abs() < pivot * largest(x)),
            "tiny_pivot",
        ),
        _Sort(f"is below {small:g}", lambda x: (largest(x) < small) & x.any(), "tiny_norm"),
        _Sort(f"reaches {large:g}", lambda x: largest(x) > large, "huge_norm"),
        _Sort(
            "is diagonal", lambda x: x.any() and torch.equal(x, x.tril().triu()), "diagonal", False
        ),
    ]
    return drawing.choice(sorts)


def kind_of_matrix(drawing: Drawing) -> Candidate:
    drawn = MatrixCall.drawn(drawing)
    sort, modes = _draw_sort(drawing), modes_of(drawn.space, drawn.call)
    has_gradient = sort.has_one_gradient and drawing.differentiable(drawn.space, drawn.call)
    symptom = (
        wrong_result(drawing, drawn.space, drawn.call) if has_gradient else wrong_value(drawing)
    )
    modes = [drawing.choice(modes)] if modes and drawing.chance(0.5) else []
    fault = fault_of(symptom, drawn.where(sort.text, sort.test), *modes)
    witness = drawn.witness(sort.trigger, symptom.varying)
    require(not any(result.isnan().any() for result in witness.results(drawing.planted, None)))
    return Candidate(fault, witness)


def other_triangle(drawing: Drawing) -> Candidate:
    """Some of the triangle that is not to be read gets into the one that is."""
    drawn, share = MatrixCall.drawn(drawing), drawing.choice([0.5, 1.0])
    is_lower = "reads_lower" in drawn.properties
    is_symmetric = "symmetric" in drawn.properties

    def mixed(x: Tensor) -> Tensor:
        unread = (x.triu(1) if is_lower else x.tril(-1)).mH
        read = x.tril(-1) if is_lower else x.triu(1)
        return x + share * (unread - read * is_symmetric)

    def run(call: OpCall) -> Any:
        return call.with_operand(drawn.name, lambda x: with_value(x, mixed))

    symptom = Symptom(f"{share:g} of the other triangle of {drawn.name} is read", run)
    fault = fault_of(symptom, *modes_of(drawn.space, drawn.call))
    return Candidate(fault, drawn.witness("unread_triangle"))


def _changing(position: int, change: Callable[[Tensor], Tensor]) -> Callable[[OpCall], Any]:
    def run(call: OpCall) -> Any:
        outputs = list(outputs_of(call.result()))
        outputs[position] = change(outputs[position])
        return tuple(outputs)

    return run


def _factors(drawing: Drawing) -> tuple[MatrixCall, Witness, tuple[Tensor, ...]]:
    require(drawing.spec.of_outputs.choice)
    drawn = MatrixCall.drawn(drawing)
    witness = drawn.witness()
    drawing.planted.plant(None)
    return drawn, witness, outputs_of(drawing.planted.apply(witness.arguments))


def spoilt_factor(drawing: Drawing) -> Candidate:
    """One output changes and the others do not, so no other valid choice explains it."""
    drawn, witness, outputs = _factors(drawing)
    position = drawing.rng.randrange(len(outputs))
    error = drawing.log_uniform(1e-3, 0.1)

    def leaning(x: Tensor) -> Tensor:
        return x + error * x.roll(1, -1) if x.is_floating_point() or x.is_complex() else x

    changes: dict[str, Callable[[Tensor], Tensor]] = {
        f"each column has {error:g} of its neighbour in it": leaning,
        "it is transposed": lambda x: x.mT if x.ndim > 1 and x.shape[-1] == x.shape[-2] else x,
        "its columns are reversed": lambda x: x.flip(-1),
    }
    text = drawing.choice([*changes][: None if len(outputs) > 1 else 1])
    name = drawing.spec.of_outputs.names[position]
    symptom = Symptom(f"{name} is wrong: {text}", _changing(position, changes[text]))
    return Candidate(fault_of(symptom, *modes_of(drawn.space, drawn.call)), witness)


def unsorted_spectrum(drawing: Drawing) -> Candidate:
    """Two values change places with their vectors, so the factors still multiply to the input."""
    drawn, witness, outputs = _factors(drawing)
    factors, rank = drawing.spec.of_outputs, witness.arguments[drawn.name].ndim
    require(any(y.ndim < rank and y.is_floating_point() for y in outputs))
    first = drawing.choice([0, -2])

    def run(call: OpCall) -> Any:
        results = outputs_of(call.result())
        count = min(y.shape[-1] for y in results)
        axes = (-2 if factors.free_phases.get(name) == -1 else -1 for name in factors.names)
        swapped = []
        for y, axis in zip(results, axes, strict=True):
            order = torch.arange(y.shape[axis])
            pair = torch.arange(count)[first:][:2]
            order[pair] = pair.flip(0)
            swapped.append(y.index_select(axis, order))
        return tuple(swapped)

    symptom = Symptom(f"the {'last' if first else 'first'} two values are out of order", run)
    return Candidate(fault_of(symptom), witness)


def stale_signs(drawing: Drawing) -> Candidate:
    """Forward negates its vectors, which is valid. Backward takes them as they were before."""
    drawn, _, outputs = _factors(drawing)
    factors = drawing.spec.of_outputs
    require(factors.free_phases and not any(y.is_complex() for y in outputs))

    def run(call: OpCall) -> Any:
        return tuple(
            with_value(y, torch.neg) if name in factors.free_phases else y
            for name, y in zip(factors.names, outputs_of(call.result()), strict=True)
        )

    symptom = Symptom("backward misses that forward has negated the vectors", run, (drawn.name,))
    return Candidate(fault_of(symptom), drawn.witness(varying=symptom.varying))


BROKEN_INVARIANTS = (spoilt_factor, unsorted_spectrum, stale_signs)

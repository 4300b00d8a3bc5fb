"""Methods of linear algebra that are right in exact arithmetic, or nearly, and lose digits.

No op is known here by name. A method suits an op if it gives that op's result on an easy matrix.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations
from typing import Any

import torch

from harness.mutation.drawn.drawing import Drawing, require
from harness.mutation.drawn.matrices import MatrixCall
from harness.mutation.drawn.triggers import Symptom, fault_of, has_dtype
from harness.mutation.drawn.witness import Candidate, Witness
from harness.mutation.planting import (
    Fault,
    OpCall,
    Planted,
    Tensor,
    each_output,
    outputs_of,
    with_gradient,
    with_value,
)

# A stable method may be several times worse than torch's by chance, but not this many.
_TIMES_WORSE = 200
_LARGEST_CLOSED_FORM = 4


@dataclass(frozen=True)
class _LostDigits:
    """A witness on which the method's error is far above that of torch's, as a whole."""

    witness: Witness

    def shows(self, planted: Planted, fault: Fault) -> bool:
        faulty, sound = (self.witness.results(planted, each) for each in (fault, None))
        truth = self.witness.results(planted, None, in_float64=True)
        for bad, good, true in zip(faulty, sound, truth, strict=True):
            if good.is_floating_point() and good.numel() and good.isfinite().all():
                # By their sizes, since the signs of a factor's columns are free.
                error, own = ((y.abs().double() - true.abs()).norm() for y in (bad, good))
                rounding = torch.finfo(good.dtype).eps * true.norm()
                if not error <= _TIMES_WORSE * max(own, rounding):
                    return True
        return False


def without_pivoting(a: Tensor) -> tuple[Tensor, Tensor]:
    lower, upper = (
        torch.eye(a.shape[-2], dtype=a.dtype).expand(*a.shape[:-1], -1).clone(),
        a.clone(),
    )
    for at in range(min(a.shape[-2:])):
        multipliers = upper[..., at + 1 :, at, None] / upper[..., at, at, None, None]
        lower[..., at + 1 :, at, None] = multipliers
        upper[..., at + 1 :, :] -= multipliers * upper[..., at, None, :]
    return lower, upper.triu()


def by_gram_schmidt(a: Tensor) -> tuple[Tensor, Tensor]:
    """The classical form, which takes every projection from the column as it was given."""
    q = torch.zeros_like(a)
    for at in range(a.shape[-1]):
        column = a[..., at, None] - q @ (q.mH @ a[..., at, None])
        q[..., at, None] = column / column.norm(dim=-2, keepdim=True)
    return q, (q.mH @ a).triu()


def by_cofactors(a: Tensor) -> Tensor:
    """The inverse, with every determinant written out as Leibniz's sum."""
    size = a.shape[-1]

    def determinant(rows: list[int], columns: list[int]) -> Tensor:
        total = torch.zeros_like(a[..., 0, 0])
        for order in permutations(columns):
            inversions = sum(i > j for at, i in enumerate(order) for j in order[at:])
            total = total + (-1) ** inversions * a[..., rows, list(order)].prod(-1)
        return total

    every, inverse = list(range(size)), torch.empty_like(a)
    for i in every:
        for j in every:
            minor = determinant(every[:j] + every[j + 1 :], every[:i] + every[i + 1 :])
            inverse[..., i, j] = (-1) ** (i + j) * minor
    return inverse / determinant(every, every)[..., None, None]


def by_taylor(a: Tensor, degree: int) -> Tensor:
    terms = (torch.linalg.matrix_power(a, k) / float(math.factorial(k)) for k in range(degree + 1))
    return torch.stack(list(terms)).sum(0)


def _product(factors: tuple[Tensor, Tensor], dtype: torch.dtype) -> Tensor:
    wide = torch.promote_types(dtype, torch.float64)
    return (factors[0].to(wide) @ factors[1].to(wide)).to(dtype)


def _through_gram_matrix(a: Tensor) -> Tensor:
    """A with the singular values that the rounded A' A has, as in the normal equations."""
    tall = a if a.shape[-2] >= a.shape[-1] else a.mH
    wide = torch.promote_types(a.dtype, torch.float64)
    squares, vectors = torch.linalg.eigh((tall.mH @ tall).to(wide))
    u, _, vh = torch.linalg.svd(tall.to(wide), full_matrices=False)
    seen: Tensor = (u @ vh @ (vectors * squares.abs().sqrt()[..., None, :]) @ vectors.mH).to(
        a.dtype
    )
    return seen if tall is a else seen.mH


def _backward_error(
    drawing: Drawing, text: str, trigger: str, seen: Callable[[Tensor], Tensor]
) -> Candidate:
    """The op gets the matrix that the method's factors stand for."""
    drawn = MatrixCall.drawn(drawing)
    require(set(drawn.properties) <= {"general", "full_rank"})

    def run(call: OpCall) -> Any:
        return call.with_operand(drawn.name, lambda x: with_value(x, seen))

    # Torch refuses a matrix that is not finite, and an error would be no lost digit.
    is_finite = drawn.where("stays finite in it", lambda x: seen(x).isfinite().all())
    return Candidate(fault_of(Symptom(text, run), is_finite), _LostDigits(drawn.witness(trigger)))


def no_pivoting(drawing: Drawing) -> Candidate:
    def seen(x: Tensor) -> Tensor:
        return _product(without_pivoting(x), x.dtype)

    return _backward_error(drawing, "elimination does not pivot", "tiny_pivot", seen)


def normal_equations(drawing: Drawing) -> Candidate:
    trigger = drawing.choice(["ill_conditioned", "nearly_rank_one"])
    return _backward_error(drawing, "it works on A' A", trigger, _through_gram_matrix)


def _in_place_of_op(
    drawing: Drawing, text: str, trigger: str, method: Callable[[Tensor], Any], most: int = 1 << 20
) -> Candidate:
    """The method gives the values, wherever it gives outputs of the right shapes."""
    drawn = MatrixCall.drawn(drawing)

    def run(call: OpCall) -> Any:
        result, own = call.result(), outputs_of(method(call.data[0].detach()))
        if [y.shape for y in own] != [y.shape for y in outputs_of(result)]:
            return result
        values = iter(own)
        return each_output(result, lambda y: with_value(y, lambda _: next(values)))

    suits = drawn.where("suits it", lambda x: x.shape[-1] <= min(x.shape[-2], most))
    fault = fault_of(Symptom(text, run), suits)
    easy = drawn.witness("small_norm")
    faulty, sound = (easy.results(drawing.planted, each) for each in (fault, None))
    pairs = zip(faulty, sound, strict=True)
    require(all((a.abs() - b.abs()).norm() < 1e-3 * b.norm() for a, b in pairs if b.numel()))
    return Candidate(fault, _LostDigits(drawn.witness(trigger)))


def gram_schmidt(drawing: Drawing) -> Candidate:
    return _in_place_of_op(drawing, "classical Gram-Schmidt", "nearly_rank_one", by_gram_schmidt)


def closed_form(drawing: Drawing) -> Candidate:
    text = f"cofactors give the inverse, up to order {_LARGEST_CLOSED_FORM}"
    return _in_place_of_op(drawing, text, "nearly_rank_one", by_cofactors, _LARGEST_CLOSED_FORM)


def truncated_series(drawing: Drawing) -> Candidate:
    degree = drawing.rng.randint(6, 24)
    text = f"Taylor's series ends at degree {degree}"
    return _in_place_of_op(drawing, text, "large_norm", lambda a: by_taylor(a, degree))


def single_precision(drawing: Drawing) -> Candidate:
    drawn = MatrixCall.drawn(drawing, "float64")
    in_gradient = drawing.chance(0.3) and drawn.name in drawing.differentiable(
        drawn.space, drawn.call
    )

    def narrowed(x: Tensor) -> Tensor:
        return x.float().double()

    def run(call: OpCall) -> Any:
        return call.with_operand(drawn.name, lambda x: through(x, narrowed))

    through = with_gradient if in_gradient else with_value
    text = f"{'the gradient of ' * in_gradient}{drawn.name} passes through float32"
    symptom = Symptom(text, run, (drawn.name,) * in_gradient)
    witness = drawn.witness(varying=symptom.varying)
    return Candidate(fault_of(symptom, has_dtype(drawn.name, "float64")), _LostDigits(witness))


METHODS = (no_pivoting, normal_equations, gram_schmidt, closed_form, truncated_series)

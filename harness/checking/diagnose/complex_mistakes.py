"""Diagnoses of the mistakes that only complex numbers allow: conjugates, cuts and lost parts."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from harness.backends.conjugation import conjugated
from harness.checking.diagnose.lookalikes import Diagnosis, fits
from harness.core.dtypes import Array, from_parts, is_complex
from harness.core.sample import Leaf
from harness.judge.graded import GradedResult
from harness.judge.oracle import Oracle

_MOST_ELEMENTS = 20_000


def complex_mistakes(oracle: Oracle, result: GradedResult, what: str) -> Iterator[Diagnosis]:
    truth = oracle.truth[result.position]
    if not (oracle.has_complex and result.rule) or truth.size > _MOST_ELEMENTS:
        return

    def truth_with(key: str, change: Callable[[Array], Array]) -> Array:
        """Of the call whose complex leaves or cotangents are changed."""
        leaves: Sequence[Leaf] = getattr(oracle.job, key)
        changed = [
            x._replace(stored=change(x.stored)) if is_complex(x.stored) else x for x in leaves
        ]
        results = oracle.attempt(oracle.job._replace(**{key: changed}))  # type: ignore[arg-type]
        return results[result.position] if results else np.full(truth.shape, np.nan)

    if result.phase == "forward":
        across = np.where(result.wrong, truth_with("leaves", _with_other_zeros), truth)
        if fits(result, across):
            text = (
                f"{what} is from the other side of a branch cut, which the sign of a zero chooses"
            )
            yield Diagnosis("side of a cut", text)
    elif result.phase == "backward" and fits(result, np.conj(truth_with("cotangents", conjugated))):
        text = "a conjugate is forgotten: the gradient is g * f'(z), and not g * conj(f'(z))"
        if not oracle.sides.subject.info.conjugates_gradients:
            text = "a conjugate too many: the gradient is g * conj(f'(z)), and not g * f'(z)"
        yield Diagnosis("conjugate in the gradient", text)
    if is_complex(truth):
        others = {
            "is the conjugate of the right one": np.conj(truth),
            "has lost its imaginary part": truth.real,
            "has its real and imaginary parts swapped": from_parts(truth.imag, truth.real),
        }
        yield from (
            Diagnosis(words, f"{what} {words}") for words in others if fits(result, others[words])
        )
    if fits(result, truth_with("leaves", lambda z: from_parts(z.real, 0.0))):
        yield Diagnosis("real input", f"the input's imaginary part is ignored in {what}")


def _with_other_zeros(z: Array) -> Array:
    return from_parts(*(np.where(part == 0, -part, part) for part in (z.real, z.imag)))

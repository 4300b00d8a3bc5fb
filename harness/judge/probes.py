"""Measures how far truth moves when what a right implementation rounds is moved a little."""

from collections.abc import Iterator, Sequence

import numpy as np

from harness.backends.job import Noise
from harness.backends.noise import proportional
from harness.core.dtypes import HALVES, INFO, Array, is_float
from harness.core.sample import Leaf
from harness.judge.oracle import Oracle

PROBES = 12
# Steps far below eps cross no kink that the input is not exactly on. The answer is scaled up.
# A reference without float64 needs steps that its own rounding does not swallow.
_STEPS, _SHORTER = {"float64": 2.0**-40, "float32": 2.0**-12}, 16


class Probes:
    """A probe moves every input, cotangent and step by a share `step` of itself.

    A result that moves by d would move by d * eps / step under rounding. For sin(x) at 100 with a
    step of 1e-12, d is up to 9e-11, and so float32's rounding of x alone can move it by 1e-5.
    """

    def __init__(self, oracle: Oracle, dtype: str) -> None:
        self.oracle, self.info, self.seed = oracle, INFO[dtype], int(oracle.sample.digest, 16)
        self._in_half = dtype in HALVES
        self._results: dict[tuple[int, float], list[Array] | None] = {}
        self._crossed: dict[Noise, list[Array] | None] = {}

    def movements(self, position: int, eps: float) -> Iterator[Array]:
        """For each probe, how far the elements of one result would move under noise of `eps`."""
        step = _STEPS[self.oracle.precision]
        scale = eps / step
        for number in range(PROBES):
            far = self._move(position, number, step)
            # A jump is as large for the shorter step; a smooth move shrinks with it.
            ratio = far / self._move(position, number, step / _SHORTER)
            linear = (ratio > _SHORTER / 2) & (ratio <= _SHORTER**2 / 2)
            quadratic = _is_quadratic(ratio)
            if quadratic.any():
                # In a long sum, rounding cancels some short move by chance. Taken for quadratic
                # and scaled up, that would excuse anything.
                further = self._move(position, number, step * _SHORTER)
                quadratic = quadratic & _is_quadratic(further / far)
            yield np.where(linear, far * scale, np.where(quadratic, far * scale**2, 0))

    def _move(self, position: int, number: int, step: float) -> Array:
        if (number, step) not in self._results:
            self._results[number, step] = self._probe(number, step)
        results, truth = self._results[number, step], self.oracle.truth[position]
        return np.asarray(np.abs(results[position] - truth) if results else truth * np.nan)

    def crossings(self, position: int) -> Array:
        """How far a result moves when rounding takes a step of `expr` across a kink."""
        # Not from the truth: a disturbed operand is a copy, so an update in place is lost with it.
        still = (self._rounded(0, 0) or self.oracle.truth)[position]
        moved = np.zeros(still.shape)
        for number in range(2 * PROBES):
            if results := self._rounded(number // 2, self.info.eps * (-1) ** number):
                change = np.abs(results[position] - still)
                moved = np.maximum(moved, np.where(np.isfinite(change), change, 0))
        return moved

    def _rounded(self, number: int, step: float) -> list[Array] | None:
        noise = self._noise(192 + number, step, linear=False)
        if noise not in self._crossed:
            self._crossed[noise] = self.oracle.attempt(self.oracle.job._replace(noise=noise))
        return self._crossed[noise]

    def _probe(self, number: int, step: float) -> list[Array] | None:
        jitter = proportional(self._noise(128 + number, step))

        def jittered(leaves: Sequence[Leaf]) -> list[Leaf]:
            return [
                leaf._replace(stored=np.asarray(leaf.stored + jitter(leaf.stored)))
                if is_float(leaf.stored) and not (leaf.operand.scalar or leaf.operand.domain.among)
                else leaf
                for leaf in leaves
            ]

        # Every third probe leaves the inputs alone, so ties and domain edges hide nothing from
        # it, and every third leaves the formulas out, in case they overflow.
        job = self.oracle.job
        still = len(job.leaves) - len(job.tangents) if number % 3 == 1 else 0
        leaves = [*job.leaves[:still], *jittered(job.leaves[still:])]
        noise = self._noise(160 + number, step, formulas=number % 3 != 2)
        job = job._replace(leaves=leaves, cotangents=jittered(job.cotangents))
        # A reference that traces its function cannot be disturbed between the steps.
        return self.oracle.attempt(job._replace(noise=noise)) or self.oracle.attempt(job)

    def _noise(
        self, stream: int, step: float, linear: bool = True, formulas: bool = False
    ) -> Noise:
        seed, least = self.seed << 8 | stream, self.info.smallest_normal
        return Noise(seed, step, least, self.oracle.precision, linear, formulas, self._in_half)


def _is_quadratic(ratio: Array) -> Array:
    return np.asarray((ratio > _SHORTER**2 / 2) & (ratio < _SHORTER**2 * 2))

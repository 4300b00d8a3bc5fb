"""Measures how far truth moves when what a right implementation rounds is moved a little."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.cases.case import Leaf
from harness.dtypes import Array, FloatInfo, is_float
from harness.program.host import is_plain
from harness.program.tree import Definition, Tree
from harness.run.execute import Runner
from harness.run.oracle import Oracle

Noise = Callable[[Array], Array]

PROBES = 12
# Steps far below eps cross no kink that the input is not exactly on. The answer is scaled up.
_STEP, _SHORTER = 2.0**-40, 16


class _NoisyRunner(Runner):
    """Adds noise to each step of a formula, and to the gradient on each of its edges."""

    def __init__(self, base: Runner, noise: Noise, linear: bool, formulas: bool) -> None:
        def formula_for(definition: Definition) -> Tree | None:
            return (definition.formula if formulas else None) or base.formula_for(definition)

        super().__init__(base.ops, base.definitions, formula_for)
        self.noise, self.linear = noise, linear

    def natively(self, definition: Definition, bound: dict[str, Any]) -> Any:
        bound = {
            name: self._noisy(value, not self.linear and not definition.exact)
            for name, value in bound.items()
        }
        result = super().natively(definition, bound)
        if self.linear:
            result = self._with_cancellation(definition, bound, result)
        return result if definition.exact else self._noisy(result, True)

    def _noisy(self, value: Any, in_value: bool) -> Any:
        if is_plain(value):
            return value
        if isinstance(value, tuple | list):
            return tuple(self._noisy(item, in_value) for item in value)
        if not is_float(self.adapter.to_numpy(value)):
            return value
        return self.adapter._disturb(
            value, self.noise if in_value else None, self.noise if self.linear else None
        )

    def _with_cancellation(self, definition: Definition, bound: dict[str, Any], result: Any) -> Any:
        quiet = Runner(
            self.ops, self.definitions, lambda one: None if self.ops.find(one.name) else one.expr
        )
        names = self.scope(definition, bound) | {"out": result}

        def noise_of_size(tree: Tree) -> Any:
            size = quiet.evaluate(tree, dict(names))
            size = size if is_plain(size) else self.adapter.to_numpy(size)
            return self.adapter.from_numpy(
                self.noise(np.broadcast_to(size, self.shape_of(result)) * 1.0)
            )

        if definition.cancels_in_value:
            result = result + noise_of_size(definition.cancels_in_value)
        if definition.cancels_in_slope:
            for value in bound.values():
                if not is_plain(value) and is_float(self.adapter.to_numpy(value)):
                    zero_with_slope = value - self.ops.call("detach", [value], {})
                    result = result + zero_with_slope * noise_of_size(definition.cancels_in_slope)
        return result


class Probes:
    def __init__(self, oracle: Oracle, info: FloatInfo, seed: int) -> None:
        self.oracle, self.info, self.seed = oracle, info, seed
        self._moves: list[tuple[list[Array], list[Array]] | None] = []

    def movements(self, target: int, eps: float) -> Iterator[Array]:
        """For each probe, how far the elements of one result would move under noise of `eps`."""
        truth = self.oracle.truth[target]
        for number in range(PROBES):
            if number == len(self._moves):
                far, near = self._probe(number, _STEP), self._probe(number, _STEP / _SHORTER)
                self._moves.append((far, near) if far and near else None)
            if moves := self._moves[number]:
                far_move, near_move = (np.abs(results[target] - truth) for results in moves)
                # A jump is as large for the shorter step; a smooth move shrinks with it.
                ratio = far_move / near_move
                linear = (ratio > _SHORTER / 2) & (ratio <= _SHORTER**2 / 2)
                quadratic = (ratio > _SHORTER**2 / 2) & (ratio < _SHORTER**2 * 2)
                scale = eps / _STEP
                yield np.where(
                    linear, far_move * scale, np.where(quadratic, far_move * scale**2, 0)
                )

    def crossings(self, target: int) -> Array:
        """How far a result moves when rounding takes a step of `expr` across a kink."""
        truth = self.oracle.truth[target]
        moved = np.zeros(truth.shape)
        for number in range(PROBES):
            runner = _NoisyRunner(self.oracle.runner, self._by_value(number), False, False)
            if results := self.oracle.attempt(self.oracle.job, runner):
                change = np.abs(results[target] - truth)
                moved = np.maximum(moved, np.where(np.isfinite(change), change, 0))
        return moved

    def _probe(self, number: int, step: float) -> list[Array] | None:
        rng = np.random.default_rng(self.seed << 8 | 128 + number)

        def noise(values: Array) -> Array:
            # Below the smallest normal number, rounding no longer shrinks with the value.
            size = np.maximum(np.abs(values), self.info.smallest_normal)
            movable = np.isfinite(values) & (values != 0)
            return np.asarray(
                np.where(movable, size, 0) * (step * rng.uniform(-1, 1, values.shape))
            )

        def jittered(leaves: Sequence[Leaf]) -> list[Leaf]:
            return [
                one._replace(stored=np.asarray(one.stored + noise(one.stored)))
                if is_float(one.stored) and not one.operand.scalar
                else one
                for one in leaves
            ]

        # Every third probe leaves the inputs alone, so ties and domain edges hide nothing from
        # it, and every third leaves the formulas out, in case they overflow.
        job = self.oracle.job
        leaves = job.leaves if number % 3 == 1 else jittered(job.leaves)
        job = replace(job, leaves=leaves, cotangents=jittered(job.cotangents))
        return self.oracle.attempt(
            job, _NoisyRunner(self.oracle.runner, noise, True, number % 3 != 2)
        )

    def _by_value(self, number: int) -> Noise:
        """Noise of the dtype's own size. Equal values stay equal, and round ones stay put."""
        salt = np.random.default_rng(self.seed << 8 | 192 + number // 2).uniform(1e3, 1e4)

        def noise(values: Array) -> Array:
            fraction = np.frexp(values)[0]
            direction = np.sin(fraction * salt / self.info.eps**0.5) * (-1) ** number
            movable = np.isfinite(values) & (fraction * 16 % 1 != 0)
            return np.where(movable, values * self.info.eps * direction, 0)

        return noise

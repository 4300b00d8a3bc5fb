"""Runs a job with noise where a right implementation would round. Needs only numpy."""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.backends.job import Noise
from harness.backends.runner import Runner, plain_runner
from harness.core.dtypes import Array, as_parts, from_parts, is_complex, is_float
from harness.core.expr.plain_values import is_plain
from harness.core.expr.tree import Definition, Tree


def _in_each_part(drawn: Callable[[Array], Array]) -> Callable[[Array], Array]:
    """Each part of a complex number moves by a share of itself, and so never across a cut.

    Adding -0 leaves either zero as it is, where adding 0 would turn -0 into 0.
    """

    def moved(values: Array) -> Array:
        if not is_complex(values):
            return drawn(values)
        moves = drawn(as_parts(values))
        moves[moves == 0] = -0.0
        return from_parts(moves[..., 0], moves[..., 1]).astype(values.dtype)

    return moved


def proportional(noise: Noise) -> Callable[[Array], Array]:
    rng = np.random.default_rng(noise.seed)

    def drawn(values: Array) -> Array:
        # Below the smallest normal number, rounding no longer shrinks with the value.
        size = np.asarray(np.maximum(np.abs(values), noise.smallest_normal))
        size[~np.isfinite(values) | (values == 0)] = 0
        moves = rng.uniform(-1, 1, values.shape)
        moves *= noise.step
        moves *= size
        return np.asarray(moves, values.dtype)

    return _in_each_part(drawn)


def _by_value(noise: Noise) -> Callable[[Array], Array]:
    """Noise that depends only on the value, so that ties stay ties. Round values get none."""
    salt = np.random.default_rng(noise.seed).uniform(1e12, 1e13)  # neighbours move apart

    def drawn(values: Array) -> Array:
        fraction = np.frexp(values.astype(np.float64))[0]
        movable = np.isfinite(values) & (fraction * 16 % 1 != 0)
        moves = values * noise.step * np.sin(fraction * salt)
        return np.asarray(np.where(movable, moves, 0), values.dtype)

    return _in_each_part(drawn)


class NoisyRunner(Runner):
    """Adds noise to each step of a formula, and to the gradient on each of its edges."""

    def __init__(self, base: Runner, noise: Noise) -> None:
        def formula_for(definition: Definition) -> Tree | None:
            return (definition.formula if noise.formulas else None) or base.formula_for(definition)

        super().__init__(base.ops, base.definitions, formula_for)
        self.linear, self.precision = noise.linear, noise.precision
        self.noise = proportional(noise) if noise.linear else _by_value(noise)
        # In a half type a term is computed in float32, and so is off by only its own rounding:
        # eps / 2 of its size. The judge allows twice a movement, so this allows 0.6 * eps.
        self._one_rounding = 0.3 * noise.step * noise.in_half
        self._tables: list[Any] | None = [] if noise.in_half else None

    def _makes_a_table(self, bound: dict[str, Any]) -> bool:
        """Whether a step of a case in a half type is made from ranges alone, as angles are.

        No right kernel keeps those in the half type, where position 3,001 would be 3,008.
        """
        tables = self._tables
        return tables is not None and all(
            is_plain(value) or any(value is table for table in tables) for value in bound.values()
        )

    def natively(self, definition: Definition, bound: dict[str, Any]) -> Any:
        if self._tables is not None and self._expanding and self._makes_a_table(bound):
            self._tables.append(super().natively(definition, bound))
            return self._tables[-1]
        moves_operands = not self.linear and not definition.exact
        bound = {name: self._noisy(value, moves_operands) for name, value in bound.items()}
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
        quiet = plain_runner(self.ops, self.definitions)
        names = definition.signature.scope(bound) | {"out": result}

        def noise_of_size(tree: Tree, is_one_rounding: bool = False) -> Any:
            size = quiet.evaluate(tree, dict(names))
            size = size if is_plain(size) else self.adapter.to_numpy(size)
            size = np.abs(size) if np.iscomplexobj(size) else size
            size = np.broadcast_to(size, self.shape_of(result)).astype(self.precision)
            moves = self.noise(size)
            if is_one_rounding:
                moves = np.asarray(np.sign(moves) * np.nan_to_num(size) * self._one_rounding)
            return self.adapter.from_numpy(moves)

        if definition.cancels_in_value:
            result = result + noise_of_size(definition.cancels_in_value, bool(self._one_rounding))
        if definition.cancels_in_slope:
            for value in bound.values():
                if not is_plain(value) and is_float(self.adapter.to_numpy(value)):
                    zero_with_slope = value - self._tensor(self._array(value))
                    result = result + zero_with_slope * noise_of_size(definition.cancels_in_slope)
        return result

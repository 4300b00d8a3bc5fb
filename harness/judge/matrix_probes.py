"""Measures the condition of a call on matrices: how far the truth moves when they are rounded.

A backward-stable routine gives the exact result for `A + E`, where E is as large as the rounding of
A's largest elements. So a probe adds such an E to each matrix, and reruns the truth.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress, starmap

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.job import Job, Noise
from harness.core.closeness import finite_size
from harness.core.dtypes import INFO, Array
from harness.core.sample import Leaf
from harness.judge.invariants import arguments_of, evaluated
from harness.judge.oracle import Oracle
from harness.judge.probes import PROBES
from harness.samples.layouts import viewed
from harness.samples.matrices import structured
from harness.samples.matrix_gradients import along_constraint, places_of

_STEP = 4  # in eps. Less would be lost when a float64 matrix is rounded
_FURTHER, _FURTHER_PROBES = 64, 4  # a second step, to tell a slope from a jump
_NO_DIGITS = 0.01  # eps times a condition number, past which the bound exceeds the result
_VISIBLE = 1e-3  # of a result. A smaller move that does not grow is the truth's own rounding
_SAME_SCALE, _ANOTHER_SCALE = 2e-4, 2e-2  # of the terms of <G, A>


class MatrixProbes:
    def __init__(self, oracle: Oracle, dtype: str) -> None:
        self._oracle, self._eps = oracle, INFO[dtype].eps
        self._results: dict[tuple[int, int], list[Array] | None] = {}

    def largest(self, values: Array, position: int) -> Array:
        """For each element of a result, the largest finite one of the matrix that it is in."""
        leaf = self._oracle.role_of(position)[1]
        if leaf is None:
            return _largest(values, min(values.ndim - self._batch_rank, 2))
        return _largest(values, values.ndim if leaf.view else 2)

    @cached_property
    def _batch_rank(self) -> int:
        operands = self._oracle.sample.operands
        rank = max((len(o.shape) - 2 for o in operands if o.domain.matrix), default=0)
        return rank + bool(self._oracle.job.batch_axes)

    def movements(self, position: int) -> Iterator[Array]:
        """How far a result moves for errors of eps: by its own rounding, and then in each probe."""
        truth = self._oracle.truth[position]
        size = np.maximum(self.largest(truth, position), self._cancelled(position))
        yield self._eps * size * min(self._stated_condition(position), 1 / self._eps)
        for number in range(PROBES):
            for moved in self._probed(position, [number], _STEP):
                yield self.largest(moved - truth, position) / _STEP

    def _stated_condition(self, position: int) -> float:
        """Q is a smooth function of a nearly singular square A, but its gradient divides by R."""
        oracle, job = self._oracle, self._oracle.job
        stated = oracle.target.factors.gradient_condition
        if stated is None or oracle.role_of(position)[0] == "forward":
            return 1
        counts = [job.leaves[at].stored.shape[axis] for at, axis in job.batch_axes.items()]
        plain = job._replace(cotangents=(), constants={})
        examples = (plain.example(number) for number in range(max(counts, default=1)))
        found = (evaluated(stated, arguments_of(oracle.target, each)) for each in examples)
        return max(float(np.nan_to_num(each, nan=np.inf).max(initial=1)) for each in found)

    def _cancelled(self, position: int) -> float:
        """The size of the terms in a gradient that may be exactly 0, such as that of A / A.

        It is about cotangent * output / input. Only a 1 x 1 factor or a shared operand has such.
        """
        oracle, leaf = self._oracle, self._oracle.role_of(position)[1]
        if leaf is None or not oracle.judges_the_op_itself:
            return 0
        if oracle.job.use != "shared" and 1 not in leaf.operand.shape[-2:]:
            return 0
        outputs = compress(oracle.truth, oracle.job.floating)
        pairs = zip(outputs, oracle.job.cotangents, strict=True)
        terms = max(_size(output) * _size(cotangent.stored) for output, cotangent in pairs)
        return terms / (_size(viewed(leaf.stored, leaf.view)) or np.inf)

    def open_to_rounding(self, position: int, got: Array) -> Array:
        """Marks the elements that the inputs do not determine, since rounding makes them jump.

        The logarithm of a singular matrix's determinant may be any number. So may the gradient at a
        pole, such as that of eigenvectors at a repeated eigenvalue, and that may also be NaN.
        """
        oracle, truth = self._oracle, self._oracle.truth[position]
        is_gradient = oracle.role_of(position)[0] != "forward"
        is_tame = all(np.isfinite(leaf.stored).all() for leaf in oracle.job.cotangents)
        is_at_pole = self.largest(np.asarray(~np.isfinite(truth), float), position) > 0
        if oracle.job.tangents and is_gradient:  # the tangents of all factors come from one solve
            is_at_pole |= not all(np.isfinite(result).all() for result in oracle.truth)
        if is_tame and self._stated_condition(position) * self._eps > _NO_DIGITS:
            return np.ones(truth.shape, bool)
        near = self._probed(position, range(PROBES), _STEP)
        far = self._probed(position, range(_FURTHER_PROBES), _STEP * _FURTHER)
        if not (near and far):
            return np.asarray(is_at_pole & is_gradient & is_tame)

        def most(arrays: list[Array]) -> Array:
            return self.largest(np.max([finite_size(array) for array in arrays], 0), position)

        moves, further = (most([moved - truth for moved in each]) for each in (near, far))
        visible = _VISIBLE * np.maximum(most(far), self._cancelled(position))
        jumps = (moves > visible) & (further < _FURTHER**0.5 * moves)
        if not is_gradient:
            is_ever_nan = np.isnan([truth, *near]).any(0)
            jumps |= np.isfinite(near).any(0) & (is_ever_nan | is_at_pole)
            return np.asarray(jumps & (is_ever_nan | ~np.isnan(got)))
        is_steep = most([truth, *near]) > 4 * np.min([most([moved]) for moved in far], 0)
        # At a kink the slopes on all sides have one size, unless they depend on a free choice.
        is_bounded = (np.abs(got) <= 4 * most([truth, *near])) | bool(oracle.target.factors.choice)
        return np.asarray((is_at_pole & is_tame) | (jumps & (is_steep | is_bounded)))

    def has_wrong_scale(self, position: int, got: Array) -> Array:
        """Marks the matrices whose gradient G has a wrong slope along the matrix itself, <G, A>.

        At a kink the gradient jumps, and the bound is as wide as the jump. But a multiple of A has
        A's rank and repeated eigenvalues, so all the gradients around it agree on this one slope.
        """
        oracle, leaf = self._oracle, self._oracle.role_of(position)[1]
        is_plain = oracle.job.output_phase == "forward" and not oracle.target.factors.choice
        if not (is_plain and leaf and leaf.operand.domain.matrix and not leaf.view):
            return np.asarray(False)

        def slope(gradient: Array) -> Array:
            terms = np.conj(along_constraint(gradient, leaf)) * leaf.stored
            return np.asarray(terms.sum((-2, -1), keepdims=True).real)

        truth = oracle.truth[position]
        size = np.abs(truth * leaf.stored).sum((-2, -1), keepdims=True)
        is_off = np.asarray(np.abs(slope(got) - slope(truth)) > _ANOTHER_SCALE * size)
        near = self._probed(position, range(PROBES), _STEP) if is_off.any() else []
        if not near:
            return np.asarray(False)
        return np.asarray(is_off & (np.ptp([*map(slope, [truth, *near])], 0) < _SAME_SCALE * size))

    def _probed(self, position: int, numbers: Sequence[int], step: int) -> list[Array]:
        for number in numbers:
            if (number, step) not in self._results:
                self._results[number, step] = self._truth_of(self._disturbed(number, step))
        return [found[position] for number in numbers if (found := self._results[number, step])]

    def _truth_of(self, job: Job) -> list[Array] | None:
        """None if the reference refuses the job. An operand that was expanded is dense in it."""
        oracle = self._oracle
        try:
            results = oracle.results(job, oracle.sides.truth.run(job))
        except (Raised, Unsupported):
            return None
        for at, truth in enumerate(oracle.truth):
            if results[at].shape != truth.shape and oracle.role_of(at)[1]:
                expanded = tuple(axis for axis, size in enumerate(truth.shape) if size == 1)
                results[at] = results[at].sum(expanded, keepdims=True)
        return results if [*map(np.shape, results)] == [*map(np.shape, oracle.truth)] else None

    def _disturbed(self, number: int, step: int) -> Job:
        """Two probes in a row go in opposite directions, so that both sides of a jump are met."""
        oracle, job = self._oracle, self._oracle.job
        seed = int(oracle.sample.digest, 16) << 8 | 128 + number // 2
        rng, share = np.random.default_rng(seed), step * self._eps * (-1) ** number

        def moved(leaf: Leaf) -> Leaf:
            stored, operand = leaf.stored, leaf.operand
            if stored.dtype.kind not in "fc" or operand.scalar or not stored.size:
                return leaf
            values = viewed(stored, leaf.view)
            noise: Array = np.asarray(rng.uniform(-1, 1, values.shape))
            if stored.dtype.kind == "c":
                noise = noise + 1j * rng.uniform(-1, 1, values.shape)
            noise = structured(np.asarray(noise), operand.domain.matrix) * _largest(values, 2)
            if values.size > stored.size:  # rounding does not keep repeated rows equal
                return Leaf(operand, values + share * noise)
            result = stored.copy()
            result.flat[places_of(leaf)] = values + share * noise
            return leaf._replace(stored=result)

        def moved_in_batch(at: int, leaf: Leaf) -> Leaf:
            if not (axis := job.batch_axes.get(at)):
                return moved(leaf)
            stored = moved(leaf._replace(stored=np.moveaxis(leaf.stored, axis, 0))).stored
            return leaf._replace(stored=np.moveaxis(stored, 0, axis))

        job = job._replace(leaves=[*starmap(moved_in_batch, enumerate(job.leaves))])
        job = job._replace(cotangents=[*map(moved, job.cotangents)])
        if oracle.sides.reference_runs_expr or job.use == "shared":  # these round between steps
            return job._replace(noise=Noise(seed, abs(share), 0, oracle.precision, True, False))
        return job


def has_no_gradient(oracle: Oracle) -> bool:
    """Whether the call is at a pole of its gradient, as the logarithm of a singular matrix is."""
    probes = MatrixProbes(oracle, oracle.coarsest)
    gradients = range(oracle.output_count, len(oracle.dtypes))
    return any(probes.open_to_rounding(at, np.asarray(np.nan)).any() for at in gradients)


def _size(values: Array) -> float:
    return float(finite_size(values).max(initial=0))


def _largest(values: Array, axes: int) -> Array:
    last = tuple(range(max(values.ndim - max(axes, 0), 0), values.ndim))
    return np.broadcast_to(finite_size(values).max(last, keepdims=True, initial=0), values.shape)

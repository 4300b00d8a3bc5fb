"""Gradients and cotangents of matrices that are not free to change in every direction."""

import numpy as np

from harness.core.dtypes import Array
from harness.core.sample import Leaf
from harness.samples.layouts import viewed
from harness.samples.matrices import READS_ONE_TRIANGLE, SYMMETRIC, TRIANGULAR, structured

BLIND_TO_PHASES = "blind_to_phases"  # marks a cotangent that suits only one result


def places_of(leaf: Leaf) -> Array:
    """For each element of the operand, its place in the flat stored array."""
    return viewed(np.arange(leaf.stored.size).reshape(leaf.stored.shape), leaf.view)


def is_symmetric(leaf: Leaf) -> bool:
    return not SYMMETRIC.isdisjoint(leaf.operand.domain.matrix)


def is_triangular(leaf: Leaf) -> bool:
    """Whether the op is defined only where the other triangle is 0, so that this has no slope."""
    has = set(leaf.operand.domain.matrix)
    return bool(has & TRIANGULAR and not has & READS_ONE_TRIANGLE)


def along_constraint(gradient: Array, leaf: Leaf) -> Array:
    """The part of a gradient that tells how the result changes among valid matrices.

    Torch gives a symmetric matrix the gradient [[a, b], [b, c]], and autograd [[a, 0], [2b, c]].
    Both predict the same change for every symmetric step.
    """
    places, has = places_of(leaf), leaf.operand.domain.matrix
    values, result = gradient.ravel()[places], gradient.copy()
    if not is_symmetric(leaf):
        result.flat[places] = structured(values, has)
    else:
        result.flat[places] = values / 2 + np.conj(np.swapaxes(values, -1, -2)) / 2
    return result


def blind_to_phases(cotangent: Leaf, vectors: Array, axis: int) -> Leaf:
    """A cotangent G of unit vectors, such that turning one by a phase does not change the loss.

    That asks for Im(v' g) = 0. Only such a loss has a gradient, and torch refuses any other by an
    absolute test. So a cotangent that is too large to pass it after rounding, or that cannot be
    changed element by element, becomes 0.
    """
    given, stored = viewed(cotangent.stored, cotangent.view), np.zeros_like(cotangent.stored)
    if given.size <= stored.size and (np.abs(given) < 1e3).all():
        turn = np.sum(np.conj(vectors) * given, axis, keepdims=True).imag
        stored.flat[places_of(cotangent)] = given - 1j * turn * vectors
    return Leaf(cotangent.operand._replace(values=BLIND_TO_PHASES), stored, cotangent.view)

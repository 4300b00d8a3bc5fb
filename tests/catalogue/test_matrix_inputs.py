"""Matrices have the properties that a spec asks for, and a mistake in asking is explained."""

from pathlib import Path

import numpy as np
import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import check_plannable, groups_of, plan
from harness.core.errors import HarnessError
from harness.repro.shrink.shrinker import is_sound
from harness.samples.data import arrays_of, with_arrays

HEAD = "op: mine\nfamily: linalg\nexpr: A @ A\n"


@pytest.fixture
def load(write):
    def spec_of(text):
        write("own/mine.yaml", text)
        return Catalogue([Path("own")])["mine"]

    return spec_of


def singular_values(a):
    return np.linalg.svd(a.astype(complex), compute_uv=False)


@pytest.mark.parametrize(
    ("properties", "holds"),
    [
        ("symmetric", lambda a: np.array_equal(a, a.conj().T)),
        ("positive_definite", lambda a: np.linalg.eigvalsh(a).min() > 0),
        ("[upper_triangular, full_rank]", lambda a: not np.tril(a, -1).any() and np.diag(a).all()),
        ("rank_deficient", lambda a: singular_values(a)[-1] <= 1e-15 * singular_values(a)[0]),
        ("ill_conditioned", lambda a: singular_values(a)[-1] < 1e-3 * singular_values(a)[0]),
        ("repeated_values", lambda a: np.isclose(*singular_values(a)[:2], 1e-5, 0)),
        ("[full_rank, zero_pivot]", lambda a: a[0, 0] == 0 and np.linalg.cond(a) < 5),
    ],
)
def test_a_property_holds_in_every_case(load, properties, holds):
    spec = load(f"{HEAD}inputs:\n  A: {{matrix: {properties}}}")
    samples = [
        sample
        for group in ("values", "usage", "complex")
        for dtype in groups_of(spec)[group]
        for sample in plan(spec, group, dtype, "quick", 0)
        if min(sample.operands[0].shape[-2:]) > 1
    ]
    assert len(samples) > 20
    for sample in samples:
        [array] = arrays_of(sample)
        assert all(map(holds, array.reshape(-1, *array.shape[-2:]))), sample.triggers
        assert is_sound(with_arrays(sample, [array])), sample.triggers


@pytest.mark.parametrize(
    ("op", "matrix", "is_valid"),
    [
        ("cholesky", [[2, 1], [1, 2]], True),
        ("cholesky", [[2, 0], [1, 2]], False),
        ("cholesky", [[1, 2], [2, 1]], False),
        ("inv", [[1, 1], [1, 1]], False),
        ("det", [[1, 1], [1, 1]], True),
        ("eigh", [[1, 7], [2, 1]], True),
    ],
)
def test_the_shrinker_takes_only_valid_matrices(op, matrix, is_valid):
    sample = plan(Catalogue()[op], "shapes", "float32", "quick", 0)[0]
    assert is_sound(sample.with_operands([0], shape=(2, 2), literal=matrix)) == is_valid


INVARIANT = "outputs: [y]\ninvariants:\n  - {name: it holds, "


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("inputs: {A: {matrix: symetric}}", 'unknown property .* "symmetric"'),
        ("inputs: {A: {matrix: [symmetric, lower_triangular]}}", "no matrix is both"),
        ("inputs: {A: {matrix: unit_diagonal}}", "needs one of lower_triangular"),
        ("inputs: {A: {shape: [2, 3], matrix: symmetric}}", r"shape \[2, 3\] holds no matrices"),
        ("inputs: {A: {matrix: general, domain: [0, 1]}}", "chooses the values"),
        ("dtypes: all\ninputs: {A: {matrix: general}}", "needs floats"),
        ("outputs: [y]", '"outputs" needs "invariants"'),
        (INVARIANT + "of: y}", "either equals or at_most"),
        (INVARIANT + "of: z, equals: 0}", 'unknown name "z"'),
        (INVARIANT + "of: sin(y), equals: 0}", 'cannot call "sin"'),
        (INVARIANT.replace("[y]", "[A]") + "of: A, equals: 0}", '"A" is taken'),
    ],
)
def test_a_mistake_is_explained(load, text, message):
    with pytest.raises(HarnessError, match=rf"mine\.yaml:\d+.*{message}"):
        check_plannable(load(HEAD + text))

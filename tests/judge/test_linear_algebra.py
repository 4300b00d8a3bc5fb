"""Valid choices and stable methods pass. Broken factors and unstable methods fail."""

import numpy as np
import pytest
import torch
from lapack import LapackAdapter, OtherChoices
from torch import linalg

from harness.mutation.drawn import unstable_methods as unstable
from harness.mutation.planting import with_gradient, with_value

BOTH = ("float32", "float64")


def problems_of(bench, op, subject, dtypes=("float32",), groups=("values",)):
    records = bench.records(op, subject, dtypes, groups, level="quick")
    return [(r["triggers"], problem) for r in records for problem in r.get("problems", ())]


def failures_of(*args, **kwargs):
    return [pair for pair in problems_of(*args, **kwargs) if pair[1]["verdict"] == "fail"]


@pytest.mark.parametrize("op", LapackAdapter.ops)
def test_other_drivers_of_lapack_pass(bench, op):
    problems = [problem for _, problem in problems_of(bench, op, LapackAdapter(), BOTH)]
    assert {problem["verdict"] for problem in problems} <= {"unsupported"}
    assert sum(problem["phase"] == "backward" for problem in problems) > 5  # so forward was judged


@pytest.mark.parametrize("op", OtherChoices.ops)
def test_other_choices_pass_with_their_gradients(bench, op):
    groups = ("values", "second_order", "complex")
    counts = bench.counts(op, OtherChoices(), (*BOTH, "complex64"), groups, level="quick")
    assert set(counts) == {"pass"}


def _transposed_v(a, full_matrices=True):
    u, s, vh = linalg.svd(a, full_matrices)
    return u, s, vh.mT


def _descending(a, UPLO="L"):
    return tuple(part.flip(-1) for part in linalg.eigh(a, UPLO))


def _stretched_q(a, mode="reduced"):
    q, r = linalg.qr(a, mode)
    return q * 2, r / 2


def _lu_without_pivoting(a):
    lower, upper = unstable.without_pivoting(a.detach())
    count = min(a.shape)
    return torch.eye(len(a)), lower[:, :count], upper[:count]


def _one_value_twice(a):
    values = linalg.eigvals(a)
    return torch.cat([values[:1], values[:-1]])


def _one_vector_for_equal_values(a):
    """As inverse iteration gives, if it starts from the same vector each time."""
    values, vectors = linalg.eig(a)
    first_equal = (values[:, None] == values).int().argmax(-1)
    return values, vectors[:, first_equal]


@pytest.mark.parametrize(
    ("op", "function", "invariant"),
    [
        ("svd", _transposed_v, "U diag(S) Vh is A"),
        ("eigh", _descending, "the eigenvalues ascend"),
        ("qr", _stretched_q, "Q has orthonormal columns"),
        ("qr", lambda a, mode: unstable.by_gram_schmidt(a.detach()), "Q has orthonormal columns"),
        ("lu", _lu_without_pivoting, "no multiplier is above 1"),
        ("eig", _one_vector_for_equal_values, "the eigenvectors are independent"),
        ("eigvals", _one_value_twice, "the eigenvalues add up to the trace"),
    ],
)
def test_a_failure_names_the_broken_invariant(bench, op, function, invariant):
    subject = type("Subject", (OtherChoices,), {"ops": {op: function}})()
    messages = [problem["message"] for _, problem in failures_of(bench, op, subject)]
    assert any(f'break the invariant "{invariant}"' in message for message in messages)


def test_a_gradient_that_misses_the_subjects_own_signs_fails(bench):
    def eigh(a, UPLO="L"):
        values, vectors = linalg.eigh(a, UPLO)
        return values, with_value(vectors, torch.neg)

    assert {problem["phase"] for _, problem in failures_of(bench, "eigh", {"eigh": eigh})} == {
        "backward"
    }


def _unpivoted_solve(a, b, left=True):
    lower, upper = unstable.without_pivoting(a)
    b = b.reshape(len(b), -1)
    half = linalg.solve_triangular(lower, b, upper=False)
    return linalg.solve_triangular(upper, half, upper=True)


def _normal_equations(a, b, rcond=None, driver=None):
    return linalg.solve(a.mT @ a, a.mT @ b)


@pytest.mark.parametrize(
    ("op", "method", "trigger"),
    [
        ("solve", _unpivoted_solve, "tiny_pivot"),
        ("lstsq", _normal_equations, "ill_conditioned"),
        ("matrix_exp", lambda a: unstable.by_taylor(a, 12), "large_norm"),
    ],
)
def test_an_unstable_method_fails_only_on_hard_matrices(bench, op, method, trigger):
    def function(*args, **kwargs):
        right = getattr(linalg, op)(*args, **kwargs)
        first, *rest = right if isinstance(right, tuple) else (right,)
        own = method(*(x.detach() for x in args), **kwargs).reshape(first.shape)
        return with_value(first, lambda _: own), *rest

    triggers = " ".join(name for name, _ in failures_of(bench, op, {op: function}))
    assert trigger in triggers
    assert "repeated_values" not in triggers


def test_cofactors_fail_where_their_products_cancel(bench):
    def inv(a):
        is_small = 0 < a.shape[-1] <= 4
        return with_value(linalg.inv(a), lambda y: unstable.by_cofactors(a) if is_small else y)

    records = bench.records("inv", {"inv": inv}, groups=("pairs",))
    assert any("nearly_rank_one" in r["triggers"] for r in records if r["verdict"] == "fail")


@pytest.mark.parametrize("op", ["inv", "svdvals", "cholesky"])
def test_float32_inside_float64_fails(bench, op):
    def function(a, **kwargs):
        return getattr(linalg, op)(a.float(), **kwargs).double()

    assert failures_of(bench, op, {op: function}, ("float64",))


@pytest.mark.parametrize(
    ("matrix", "verdict"), [([[1, 0.5], [0.5, 1]], "fail"), ([[1, 0.999], [0.999, 1]], "pass")]
)
def test_the_bound_follows_the_condition_number(bench, matrix, verdict):
    def inv(a):
        return with_value(linalg.inv(a), lambda y: y * (1 + 3e-4))

    assert bench.verdict("inv", inv, matrix, terms=2) == verdict


def test_a_gradient_folded_into_one_triangle_is_a_convention(bench):
    def cholesky(share):
        def folded(gradient):
            return gradient.tril() + share * gradient.triu(1).mT

        return {"cholesky": lambda a, upper: linalg.cholesky(with_gradient(a, folded), upper=upper)}

    assert {p["verdict"] for _, p in problems_of(bench, "cholesky", cholesky(1))} == {"convention"}
    assert failures_of(bench, "cholesky", cholesky(0))


@pytest.mark.parametrize(("fill", "verdict"), [(np.nan, "convention"), (0.0, "fail")])
def test_nan_may_stand_for_the_error_at_a_singular_matrix(bench, fill, verdict):
    def inv(a):
        inverse, info = linalg.inv_ex(a)
        return torch.full_like(inverse, fill) if info else inverse

    problems = problems_of(bench, "inv", {"inv": inv}, groups=("invalid",))
    assert [problem["verdict"] for _, problem in problems] == [verdict]


def test_real_eigenvalues_in_a_real_dtype_are_only_a_problem_of_dtype(bench):
    subject = LapackAdapter()
    subject.ops = {"eig": np.linalg.eig}
    kinds = {problem["kind"] for _, problem in failures_of(bench, "eig", subject)}
    assert kinds == {"dtype"}

"""Carries the subject's choice of signs, phases, order or pivots over to the truth.

If the subject negates an eigenvector, a cotangent on that vector has the opposite effect. The truth
then negates it too, so the two gradients can be compared, and the subject runs nothing but its op.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from harness.backends.job import Job, Outcome
from harness.core.dtypes import COMPLEX, INFO, Array, name_of, widened
from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.core.target import Target
from harness.core.transform import JVP_AND_VMAP, VALUE
from harness.judge.bounds import Rule
from harness.judge.comparison import as_real
from harness.judge.invariants import broken_invariant, scope_of
from harness.judge.oracle import Oracle
from harness.samples.matrix_gradients import (
    along_constraint,
    blind_to_phases,
    is_symmetric,
    is_triangular,
)


def invariant_rule(target: Target, sample: Sample) -> Rule:
    return Rule(target.tolerance(sample.dtype, "forward"), sample.dtype, max(sample.terms, 1))


def in_kinds_of(outputs: Sequence[Array], dtypes: Iterable[str]) -> list[Array]:
    """Real, complex or whole as they should be. A wrong dtype is a problem of its own."""

    def converted(output: Array, dtype: str) -> Array:
        if dtype in COMPLEX and output.dtype.kind == "c":
            return output
        wide = "complex128" if dtype in COMPLEX else "float64" if dtype in INFO else dtype
        return as_real(output).astype(wide)

    return list(map(converted, outputs, dtypes))


def follow_subject(oracle: Oracle, outputs: Sequence[Array]) -> Problem | None:
    """Gives a broken invariant, if any. Unless one fails, the truth takes the outputs' choice."""
    target, sample = oracle.target, oracle.sample
    job = oracle.given._replace(leaves=oracle.given.leaves[: len(sample.operands)])
    scope = scope_of(target, job, outputs)
    problem = broken_invariant(target, scope, invariant_rule(target, sample))
    has_gradient = all(leaf.stored.size for leaf in job.leaves)  # that a choice could change
    if target.factors.choice and has_gradient and not (problem and problem["verdict"] == "fail"):
        _take_choice(oracle, scope)
    return problem


def _take_choice(oracle: Oracle, scope: Mapping[str, Any]) -> None:
    factors = oracle.target.factors
    assert factors.choice is not None
    names = factors.choice.reads & {*factors.names, *factors.derived}
    oracle.take_choice(factors.choice.tree, {name: scope[name] for name in names})


def prepare(oracle: Oracle) -> Oracle:
    """Settles what depends on the subject's choice, or on a matrix's symmetry, before it runs."""
    if not oracle.target.is_of_matrices:
        return oracle
    job, factors = oracle.given, oracle.target.factors
    if job.output_phase in JVP_AND_VMAP:
        if factors.choice:
            _follow_each_example(oracle)
        return oracle
    if not oracle.judges_the_op_itself:
        # Frameworks agree only on the symmetric part of a gradient, so only that is read again.
        of_outputs = [oracle.role_of(position)[1] for position in range(oracle.output_count)]
        oracle.take_cotangents(
            [
                cotangent._replace(stored=along_constraint(cotangent.stored, leaf))
                if leaf and (is_symmetric(leaf) or is_triangular(leaf)) and not cotangent.view
                else cotangent
                for cotangent, leaf in zip(job.cotangents, of_outputs, strict=True)
            ]
        )
    is_complex = any(dtype in COMPLEX for dtype in oracle.dtypes)
    has_phases = bool(factors.free_phases and job.cotangents and is_complex)
    if has_phases or (factors.choice and not oracle.judges_the_op_itself):
        outputs = _valid_outputs(oracle)
        if has_phases:
            _blind_cotangents(oracle, outputs)
    return oracle


def _follow_each_example(oracle: Oracle) -> None:
    """Under jvp or vmap, the truth takes the subject's choice in each example, if it is valid."""
    target, given, sides = oracle.target, oracle.given._replace(cotangents=()), oracle.sides
    right, answer = sides.truth.forward(given.inner).outputs, sides.subject.attempt(given, False)
    own = answer.outputs[: len(right)] if isinstance(answer, Outcome) else right
    has_shapes = [*map(np.shape, own)] == [*map(np.shape, right)]
    own = in_kinds_of(own, map(name_of, right)) if has_shapes else right

    def scope_in(job: Job, at: Any) -> dict[str, Any]:
        scope = scope_of(target, job, [output[at] for output in own])
        problem = broken_invariant(target, scope, invariant_rule(target, oracle.sample))
        is_valid = problem is None or problem["verdict"] != "fail"
        return scope if is_valid else scope_of(target, job, [output[at] for output in right])

    if not given.batch_axes:
        _take_choice(oracle, scope_in(given.inner, ...))
        return
    scopes = [scope_in(given.example(at), (at, ...)) for at in range(len(right[0]))]
    names = (*target.factors.names, *target.factors.derived)
    _take_choice(oracle, {name: tuple(scope[name] for scope in scopes) for name in names})


def _valid_outputs(oracle: Oracle) -> Sequence[Array]:
    """The subject's, whose choice the truth then has. If those are wrong, the reference's."""
    given, sides = oracle.given, oracle.sides
    leaves, use = given.leaves[: len(oracle.sample.operands)], "shared" * (given.use == "shared")
    job = given._replace(leaves=leaves, use=use, function=VALUE, cotangents=(), floating=())
    right, answer = sides.truth.forward(job).outputs, sides.subject.attempt(job, backward=False)
    if isinstance(answer, Outcome) and [*map(np.shape, answer.outputs)] == [*map(np.shape, right)]:
        own = in_kinds_of(answer.outputs, map(name_of, right))
        problem = follow_subject(oracle, own)
        if problem is None or problem["verdict"] != "fail":
            return own
    follow_subject(oracle, right)
    return right


def _blind_cotangents(oracle: Oracle, outputs: Sequence[Array]) -> None:
    factors, cotangents = oracle.target.factors, list(oracle.given.cotangents)
    places = {at: at for at in range(len(factors.names))}
    if oracle.given.use == "diamond":  # a last output is twice the first
        places[len(cotangents) - 1] = 0
    for at, source in places.items():
        if (axis := factors.free_phases.get(factors.names[source])) is not None:
            cotangents[at] = blind_to_phases(cotangents[at], widened(outputs[source]), axis)
    oracle.take_cotangents(cotangents)

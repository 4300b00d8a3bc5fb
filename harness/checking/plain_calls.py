"""Holds a case of forward mode or vmap against the subject's own plain calls on the same data.

A kernel that is wrong is wrong under vmap too, and a framework may derive its tangents and its
gradients from one rule. Such a failure is reported in the plain call's pass, and so is one finding.
"""

from collections.abc import Callable, Sequence
from itertools import compress
from typing import TypeAlias

import numpy as np

from harness.backends.job import Job, Outcome
from harness.backends.transforms import inner_product
from harness.checking.examination import Examination
from harness.core.dtypes import INFO, Array, widened
from harness.core.problem import Problem, Verdict, new_problem
from harness.core.sample import Sample
from harness.core.transform import Jvp
from harness.judge.verdict import judge_outcome
from harness.samples.data import make_cotangents
from harness.samples.transforms import plain_calls

Examine: TypeAlias = Callable[[Sample], Examination]

_SPOILING = ("shape", "exception", "crash")  # in forward, they explain any failure
_TWO_SLOPES = "forward mode and backward take different slopes at a kink or a tie"
_ROUNDINGS = 4  # of the terms of the two inner products, within which they plainly agree


def cross_check(exam: Examination, examine: Examine) -> None:
    """Revises the problems of a case that has been judged against the truth."""
    own = exam.problems or []
    if not hasattr(exam, "answer") or any("not_run" in problem for problem in own):
        return
    if not (_failures(own) or _may_differ_from_backward(exam)):
        return
    for number, sample in enumerate(plain_calls(exam.sample)):
        plain = examine(sample)
        causes, mismatch = _failures(plain.problems or []), _transpose_problem(exam, plain)
        if mismatch and _failures(own):  # so the two modes are not wrong by one rule
            causes = [cause for cause in causes if cause["phase"] == "forward"]
        left = [p for p in own if not any(_explains(cause, p) for cause in causes)]
        if causes and (len(left) < len(own) or not _failures(own)):
            for cause in causes:
                cause["plain_call"] = number
            exam.problems = causes + left
            exam.comparison = exam.comparison if _failures(left) else plain.comparison
            return
        if mismatch and not _failures(own):
            exam.problems = [mismatch, *own]


def _failures(problems: Sequence[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem["verdict"] in ("fail", "known")]


def _explains(cause: Problem, problem: Problem) -> bool:
    if problem["verdict"] == "unsupported":
        return False
    if cause["phase"] != "forward" and problem["operand"].startswith("output"):
        return False
    if cause["kind"] == problem["kind"]:
        return cause["phase"] == "forward" or cause.get("error_type") == problem.get("error_type")
    spoils_values = cause["kind"] == "mutation" and problem["kind"] == "value"
    return spoils_values or (cause["phase"] == "forward" and cause["kind"] in _SPOILING)


def _tangents(exam: Examination) -> tuple[list[Array], list[Array]] | None:
    """Of the inputs and of the outputs, if the subject gave those in their right shapes."""
    job, answer = exam.oracle.given, exam.answer
    if not (isinstance(job.function, Jvp) and isinstance(answer, Outcome)):
        return None
    if [array.shape for array in answer.outputs] != exam.oracle.output_shapes:
        return None
    given = [leaf.stored for leaf in job.tangents]
    return given, answer.outputs[len(job.function.floating) :]


def _products(exam: Examination, job: Job, answer: object) -> tuple[float, float] | None:
    """<u, J v> by forward mode and <J^T u, v> by backward, if both are finite."""
    tangents = _tangents(exam)
    if not (tangents and isinstance(answer, Outcome) and answer.gradients):
        return None
    pairs = zip(answer.gradients, tangents[0], strict=True)
    if any(gradient is not None and gradient.shape != v.shape for gradient, v in pairs):
        return None
    forward = inner_product([leaf.stored for leaf in job.cotangents], tangents[1])
    backward = inner_product(answer.gradients, tangents[0])
    return (forward, backward) if np.isfinite(forward + backward) else None


def _may_differ_from_backward(exam: Examination) -> bool:
    """One backward pass of the subject, and no truth, settles most cases."""
    if (tangents := _tangents(exam)) is None:
        return False
    oracle, plain = exam.oracle, exam.oracle.given.inner
    forms = zip(oracle.output_shapes, oracle.dtypes, strict=True)
    seeds = make_cotangents(exam.sample.but(cotangent=""), [*compress(forms, plain.floating)], 1)
    job = plain._replace(cotangents=seeds)
    products = _products(exam, job, oracle.sides.subject.attempt(job, backward=True))
    if products is None:
        return False
    size = inner_product([np.abs(u.stored) for u in seeds], list(map(np.abs, tangents[1])))
    return abs(products[0] - products[1]) > _ROUNDINGS * INFO[oracle.coarsest].eps * size


def _transpose_problem(exam: Examination, plain: Examination) -> Problem | None:
    """The two products may differ by what the judge allows each tangent and each gradient.

    At a kink, each mode may take a valid slope while the two take different ones. Torch does so in
    `fmax` and `prelu`, so that is a convention.
    """
    products = hasattr(plain, "answer") and _products(exam, plain.oracle.given, plain.answer)
    tangents = _tangents(exam)
    if not (products and tangents):
        return None
    allowed = 0.0
    for each, factors in (
        (exam, [u.stored for u in plain.oracle.given.cotangents]),
        (plain, tangents[0]),
    ):
        assert isinstance(each.answer, Outcome)
        comparison = each.comparison or judge_outcome(each.oracle, each.answer)
        for result, factor in zip(
            [*comparison.graded.values()][-len(factors) :], factors, strict=True
        ):
            allowed += float(np.sum(result.slack * np.abs(widened(factor))))
    forward, backward = products
    if not abs(forward - backward) > allowed:
        return None
    message = (
        f"<u, J v> is {forward:.6g} by forward mode, but <J^T u, v> is {backward:.6g} by backward"
    )
    facts = {"property": "transpose", "got": f"{forward:.9g}", "expected": f"{backward:.9g}"}
    verdicts = {problem["verdict"] for each in (exam, plain) for problem in each.problems or ()}
    if "convention" in verdicts:
        facts["convention"] = _TWO_SLOPES
    elif not (_failures(exam.problems or ()) or exam.oracle.sides.hosts.is_numeric):
        return None  # both are near a truth that is known in every element, and so near each other
    verdict: Verdict = "convention" if "convention" in facts else "fail"
    return new_problem(verdict, "jvp", "property", message, "tangent", allowed=allowed, **facts)

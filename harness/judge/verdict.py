"""The judge's front: from what the subject did with a sample to its problems and its verdict."""

import re
from collections.abc import Sequence

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Died, Raised
from harness.backends.host import Answer
from harness.backends.job import Outcome
from harness.backends.sides import Sides
from harness.core.dtypes import Array, is_float
from harness.core.problem import Problem, Verdict, new_problem, unsupported, worst_first
from harness.core.transform import Phase
from harness.judge.comparison import Comparison, as_real
from harness.judge.matrix_comparison import MatrixComparison
from harness.judge.matrix_probes import has_no_gradient
from harness.judge.oracle import Oracle
from harness.judge.randomness import seeding_problems, statistical_problems
from harness.samples.huge import is_too_large_to_copy

_NO_MEMORY = re.compile("out of memory|can't allocate memory|RESOURCE_EXHAUSTED", re.IGNORECASE)


def judge_outcome(oracle: Oracle, outcome: Outcome) -> Comparison:
    """Asks only the reference, so whatever this raises is no fault of the subject."""
    statistical: list[Problem] = []
    if _is_draw(oracle, outcome):
        oracle.take_draw(as_real(outcome.outputs[0]))
        statistical += statistical_problems(oracle)
    comparison = (MatrixComparison if oracle.target.is_of_matrices else Comparison)(oracle, outcome)
    comparison.problems[:0] = statistical
    return comparison


def judge_seeding(oracle: Oracle, outcome: Outcome) -> list[Problem]:
    """Has the subject draw again, if the op is random. It follows `judge_outcome`."""
    return list(seeding_problems(oracle)) if _is_draw(oracle, outcome) else []


def _is_draw(oracle: Oracle, outcome: Outcome) -> bool:
    return bool(oracle.target.randomness) and outcome.outputs[0].shape == oracle.output_shapes[0]


def judge_error(error: Raised | Unsupported, phase: Phase, oracle: Oracle | None = None) -> Problem:
    """A valid call gave no result. With the oracle, an error of the reference too is excused."""
    if isinstance(error, Unsupported):
        return unsupported(phase, str(error))
    if oracle and _is_out_of_memory(error) and is_too_large_to_copy(oracle.sample):
        return unsupported(phase, "no memory to copy an operand that is huge only as a view")
    if isinstance(error, Died):
        limits = {"seconds_exceeded": error.seconds, "gigabytes_exceeded": error.gigabytes}
        return new_problem("fail", phase, "crash", str(error), traceback=error.trace, **limits)
    if oracle and oracle.target.is_of_matrices and phase == "backward" and has_no_gradient(oracle):
        message = f"{error} (the gradient is undefined here)"
        facts = {"error_type": error.classes[0], "convention": "an undefined gradient is an error"}
        return new_problem("convention", phase, "exception", message, **facts)
    if not (oracle and oracle.is_refused_alike(error)):
        facts = {"error_type": error.classes[0], "traceback": error.trace, "origin": error.origin}
        return new_problem("fail", phase, "exception", str(error), **facts)
    if error.lacks_kernel:
        return unsupported(phase, str(error))
    message = f"{error} (the reference raises the same; see the spec's truth)"
    return new_problem("known", phase, "exception", message, error_type=error.classes[0])


def _is_out_of_memory(error: Raised) -> bool:
    if isinstance(error, Died):
        return bool(error.gigabytes)
    return error.is_a("MemoryError") or bool(_NO_MEMORY.search(error.text))


def judge_invalid_call(sides: Sides, why: str, answer: Answer) -> list[Problem]:
    """The subject has to raise, and to raise the error that the target names for it, if any."""
    if isinstance(answer, Outcome):
        if sides.target.invalid_calls[why].or_not_finite and any(map(_not_finite, answer.outputs)):
            message = f"returned NaN or inf, and raised no error, where {why}"
            facts = {"convention": "NaN or inf stands for an error"}
            return [new_problem("convention", "forward", "no_error", message, **facts)]
        return [new_problem("fail", "forward", "no_error", f"returned a result, but {why}")]
    if isinstance(answer, Died | Unsupported):
        return [judge_error(answer, "forward")]
    named, own = sides.target.invalid_calls[why].errors, answer.classes[0]
    kind, text = named.get(sides.subject.info.name.casefold(), (None, None))
    if answer.is_a(kind or own) and (text or "") in answer.text:
        return []
    expected = f"{kind or 'an error'} that says {text or 'anything'!r}"
    message = f"{answer}; expected {expected}"
    return [new_problem("fail", "forward", "exception", message, error_type=own, expected=expected)]


def _not_finite(output: Array) -> bool:
    return is_float(output) and not np.isfinite(output).all()


def verdict_of(problems: Sequence[Problem]) -> tuple[Verdict, list[Problem]]:
    """The case's verdict, and the problems that count towards it, the worst first."""
    if any((problem["kind"], problem["phase"]) == ("shape", "forward") for problem in problems):
        # The cotangent has the shape of the right output, so backward had no chance.
        problems = [problem for problem in problems if problem["phase"] == "forward"]
    problems = worst_first(problems)
    return problems[0]["verdict"] if problems else "pass", problems

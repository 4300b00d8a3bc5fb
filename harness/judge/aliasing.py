"""Judges which results share memory. A result may do so only where the reference's does."""

from collections.abc import Iterator

from harness.backends.job import EARLIER_RESULT, ITSELF, Outcome
from harness.core.problem import Problem, new_problem
from harness.judge.oracle import Oracle


def alias_problems(oracle: Oracle, outcome: Outcome) -> Iterator[Problem]:
    if not outcome.aliases:
        return
    sides = oracle.sides
    expected = sides.reference.attempt(oracle.given._replace(finds_aliases=True), backward=True)
    if not isinstance(expected, Outcome):
        return  # the reference lacks the op in this dtype, and so sets no rule
    allowed = {alias.position for alias in expected.aliases}
    # That our formula for an op happens to copy does not bind a kernel which has nothing to do.
    may_return_views = sides.reference_runs_expr and not sides.subject_runs_expr
    for position, other in outcome.aliases:
        is_output = position < oracle.output_count
        if position in allowed or (may_return_views and is_output and other != EARLIER_RESULT):
            continue
        phase, label = oracle.label_of(position)
        message = f"{label} shares memory with {other}, so a write to one changes the other"
        if other == ITSELF:
            message = f"{label} cannot be written in place, as when its elements share memory"
        yield new_problem("fail", phase, "alias", message, label, shares_with=other)

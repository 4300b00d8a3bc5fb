"""The ways in which a framework may declare that it does not follow torch."""

from harness.core.problem import Problem

# What a framework says by declaring each. Where several fit a failure, the first names it.
POLICIES = {
    "no-validation": "does not validate calls",
    "no-python-numbers": "takes no Python numbers as operands",
    "own-promotion": "promotes dtypes by its own rules",
    "finite-only": "makes no promise for NaN or infinite inputs",
}


def is_set_aside(problem: Problem) -> bool:
    """Whether a declared policy excuses it. A tag alone says only that one would."""
    return problem["verdict"] == "known" and "policy" in problem and "entry" not in problem

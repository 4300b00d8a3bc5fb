"""Holds a subject's outputs to what must be true of them, whichever valid answer they are.

An invariant compares two expressions of the inputs and the outputs, worked out in float64:

    |of - equals| <= tight * growth * eps * size

For `Q @ R` and `A`, the size is the norm of A. No condition number enters.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from harness.backends.job import Job
from harness.core.dtypes import Array, is_float, widened
from harness.core.expr.expression import Expression
from harness.core.expr.interpreter import Interpreter
from harness.core.expr.plain_values import OPERATORS
from harness.core.factors import Invariant
from harness.core.matrix_functions import MATRIX_FUNCTIONS
from harness.core.problem import Element, Problem, Verdict, new_problem
from harness.core.target import Target
from harness.judge.bounds import Rule
from harness.samples.layouts import viewed

_FUNCTIONS = {**OPERATORS, **MATRIX_FUNCTIONS, "getitem": lambda x, index: x[index]}


class _OverArrays(Interpreter):
    def call_op(self, op: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return _FUNCTIONS[op](*args, **kwargs)


def _wide(array: Array) -> Array:
    return widened(array) if is_float(array) else array


def arguments_of(target: Target, job: Job) -> dict[str, Any]:
    arrays = [_wide(viewed(leaf.stored, leaf.view)) for leaf in job.leaves]
    if job.use == "shared":
        first, second = job.needing_gradient[:2]
        arrays[second] = arrays[first]
    bound: dict[str, Any] = dict(job.params)
    for (operand, *_), array in zip(job.leaves, arrays, strict=True):
        name = operand.name
        bound[name] = array if operand.slot is None else (*bound.get(name, ()), array)
    return target.definition.signature.scope(bound)


def scope_of(target: Target, job: Job, outputs: Sequence[Array]) -> dict[str, Any]:
    """The op's arguments, its outputs and what the spec derives from them, by name."""
    named = zip(target.factors.names, map(_wide, outputs), strict=False)
    scope = arguments_of(target, job) | dict(named)
    for name, expression in target.factors.derived.items():
        scope[name] = evaluated(expression, scope)
    return scope


def evaluated(expression: Expression, scope: Mapping[str, Any]) -> Any:
    try:
        return _OverArrays().evaluate(expression.tree, dict(scope))
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise expression.place.error(
            f'"{expression.text:.80}" cannot be worked out: {error}. Correct it.'
        ) from None


def bounds_of(size: Array | float, rule: Rule) -> tuple[Array, Array]:
    """The tight bound and the loose one."""
    tight = rule.bound(np.asarray(size))
    return tight, tight if rule.tolerance.is_plain else 2 * tight + rule.tolerance.loose * size


def broken_invariant(target: Target, scope: Mapping[str, Any], rule: Rule) -> Problem | None:
    """The first that fails, or else the first that is imprecise. One fault often breaks several."""
    imprecise = None
    for invariant in target.factors.invariants:
        if invariant.when is None or evaluated(invariant.when, scope):
            problem = _judged(invariant, scope, rule)
            if problem and problem["verdict"] == "fail":
                return problem
            imprecise = imprecise or problem
    return imprecise


def _judged(invariant: Invariant, scope: Mapping[str, Any], rule: Rule) -> Problem | None:
    parts = [evaluated(part, scope) for part in (invariant.of, invariant.other, invariant.size)]
    try:
        got, expected, size = np.broadcast_arrays(*parts)
    except ValueError:
        shapes = ", ".join(str(list(np.shape(part))) for part in parts)
        raise invariant.of.place.error(
            f'the sides and the size of "{invariant.name}" have the shapes {shapes}. Make them '
            "broadcast."
        ) from None
    excess = np.real(got - expected) if invariant.is_upper_limit else np.abs(got - expected)
    excess = np.where(np.isnan(excess), np.inf, excess)
    # A size may read the outputs, and a NaN or an inf among them must not lift the bound.
    size = np.where(np.isfinite(size), size, 0)
    tight, loose = bounds_of(np.abs(size), rule)
    if not (excess > tight).any():
        return None
    fails = bool((excess > loose).any())
    marks = excess > (loose if fails else tight)
    at = np.unravel_index(np.argmax(np.where(marks, excess / tight, -1)), excess.shape)
    worst: Element = {
        "index": [int(axis) for axis in at],
        "got": f"{got[at]:.9g}",
        "expected": f"{expected[at]:.9g}",
        "bound": f"{tight[at]:.3g}",
        "inputs": "",
    }
    words = f'the invariant "{invariant.name}"'
    message = f"{marks.sum()} of {marks.size} elements of {invariant.of.text.strip()} "
    message += f"break {words}" if fails else f"are imprecise in {words}"
    facts: dict[str, Any] = {"worst": worst, "invariant": invariant.name}
    if fails:
        facts |= {"pattern": words, "diagnosis": f"the result breaks {words}"}
    if np.isfinite(share := excess[at] / np.abs(size[at])):
        facts["error"] = float(f"{share:.3g}")
        facts["checksum"] = float(f"{np.log1p(share):.4g}")
    verdict: Verdict = "fail" if fails else "imprecise"
    return new_problem(verdict, "forward", "value", message, "outputs", **facts)

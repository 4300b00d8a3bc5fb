"""The end of a script whose outputs break an invariant. It works that out with numpy alone."""

import ast
import inspect
import re
from collections.abc import Sequence

from harness.core.expr.expression import Expression
from harness.core.expr.plain_values import CONSTANTS
from harness.core.expr.tree import functions_in
from harness.core.matrix_functions import NUMPY_FUNCTIONS, OWN_FUNCTIONS
from harness.judge.choices import invariant_rule
from harness.judge.invariants import arguments_of, bounds_of
from harness.repro.failing_case import FailingCase
from harness.repro.script.source import array_source, comment, value_source


def invariant_check(failing: FailingCase, outputs: Sequence[str]) -> list[str]:
    """`outputs` has the source of each output as an array."""
    factors, problem = failing.target.factors, failing.problem
    invariant = next(each for each in factors.invariants if each.name == problem["invariant"])
    parts, derived = [invariant.of, invariant.other, invariant.size], list[str]()
    for name, expression in reversed([*factors.derived.items()]):
        if any(name in part.reads for part in parts):
            parts.append(expression)
            derived.insert(0, f"{name} = {_source(expression)}")
    reads = {name for part in parts for name in part.reads}
    given = arguments_of(failing.target, failing.job)
    steps = [
        *(_function(name) for name in sorted({*functions_in(tuple(p.tree for p in parts))})),
        *(f"{n} = {value_source(CONSTANTS[n])}" for part in parts for n in sorted(part.constants)),
        *(f"{name} = {_value(value)}" for name, value in given.items() if name in reads),
        *derived,
        f"return np.broadcast_arrays({', '.join(map(_source, parts[:3]))})",
    ]
    body = "\n".join(steps).replace("\n", "\n    ")
    rule = invariant_rule(failing.target, failing.sample)
    level = int(problem["verdict"] == "fail")
    least, share = (float(bounds_of(size, rule)[level]) for size in (0.0, 1.0))
    excess = "np.real(got - expected)" if invariant.is_upper_limit else "np.abs(got - expected)"
    return [
        "",
        *comment(f"Every valid result has this invariant: {invariant.name}."),
        f"def sides({', '.join(factors.names)}):\n    {body}",
        "",
        "# The sides are worked out in 64 bits.",
        f"arrays = [{', '.join(outputs)}]",
        'arrays = [y if y.dtype.kind in "iu" else y * np.ones(y.shape) for y in arrays]',
        "got, expected, size = sides(*arrays)",
        'print("got:     ", got)',
        f'print("{"at most: " if invariant.is_upper_limit else "expected:"}", expected)',
        f"is_right = np.all({excess} <= np.maximum({share:.3g} * np.abs(size), {least:.3g}))",
        "sys.exit(0 if is_right else 1)",
    ]


def _source(expression: Expression) -> str:
    """The parser has allowed each of its forms. This writes them anew, without its comments."""
    return f"({ast.unparse(ast.parse(expression.text))})"


def _value(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_value, value))}]"
    return array_source(value) if hasattr(value, "dtype") else value_source(value)  # type: ignore[arg-type]


def _function(name: str) -> str:
    if name in NUMPY_FUNCTIONS:
        return f"{name} = {NUMPY_FUNCTIONS[name].__name__.replace('numpy', 'np')}.{name}"
    head, _, body = inspect.getsource(OWN_FUNCTIONS[name]).rstrip().partition("\n")
    return re.sub(r": \w+| -> \w+", "", head) + "\n" + body

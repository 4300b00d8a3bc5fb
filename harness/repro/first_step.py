"""Of a composite that the subject runs by its `expr`, the first step that is wrong by itself."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from harness.checking.checker import Checker
from harness.core.dtypes import INFO, name_of
from harness.core.errors import HarnessError
from harness.core.expr.parser import Expression, parse
from harness.core.expr.plain_values import is_plain
from harness.core.expr.tree import Tree
from harness.core.sample import Operand, Sample
from harness.core.target import Target
from harness.repro.failing_case import FailingCase
from harness.repro.steps import Program, Step, Variable
from harness.samples.data import with_arrays

_MOST_STEPS = 100


def first_step(
    checker: Checker, targets: Mapping[str, Target], failing: FailingCase, program: Program
) -> str | None:
    """Each step gets the reference's inputs, so it inherits no error. None if all are right."""
    expr, problem = failing.target.expr, failing.problem
    if not expr or failing.sample.invalid or not checker.sides(failing.target).subject_runs_expr:
        return None
    steps = [step for step in program.steps if not step.is_scaffold]
    for number, step in enumerate(steps[:_MOST_STEPS], 1):
        with suppress(HarnessError):  # a call that the op's own target cannot judge
            if sample := _alone(targets[step.op], step, failing):
                for found in checker.check(targets[step.op], sample).get("problems", ()):
                    is_related = found["kind"] == problem["kind"] or found["kind"] != "dtype"
                    if found["verdict"] == problem["verdict"] and is_related:
                        phase = found["phase"].replace("_", " ")
                        place = _place(expr, step.tree)
                        return f"{step.op} ({phase}), step {number} of {len(steps)}{place}"
    return None


def _alone(target: Target, step: Step, failing: FailingCase) -> Sample | None:
    """The step as a sample of its own op."""
    operands, arrays = [], []
    params: dict[str, Any] = {}
    for name, given in target.definition.signature.bind(step.args, step.kwargs).items():
        if is_plain(given) and not (name in target.inputs and isinstance(given, int | float)):
            params[name] = given
            continue
        domain = (target.inputs.get(name) or next(iter(target.inputs.values()))).domain
        needs_grad = failing.problem["phase"] != "forward" and domain.is_differentiable
        for slot, item in enumerate(given) if isinstance(given, tuple) else [(None, given)]:
            if not isinstance(item, Variable) and slot is not None:
                return None  # an index of tensors and slices
            array = item.array if isinstance(item, Variable) else np.array(item)
            dtype, scalar = name_of(array), not isinstance(item, Variable)
            grad = needs_grad and dtype in INFO and not scalar
            operand = Operand(name, slot, array.shape, dtype, grad, scalar=scalar, domain=domain)
            operands.append(operand)
            arrays.append(array)
    if not step.results or not all(array.size for array in arrays):
        return None
    dtypes, whole = [operand.dtype for operand in operands if not operand.scalar], failing.sample
    dtype = next((name for name in dtypes if name in INFO), dtypes[0])
    transform = min(whole.transform, target.highest_transform, key=lambda taken: taken.order)
    terms = 1 if target.is_elementwise else max(array.size for array in arrays)
    sample = Sample(target.name, whole.group, dtype, whole.seed, (*operands,), params, transform)
    return with_arrays(sample.but(terms=terms), arrays)


def _place(expr: Expression, tree: Tree | None) -> str:
    for node in ast.walk(ast.parse(expr.text)):
        if isinstance(node, ast.Call | ast.BinOp | ast.UnaryOp | ast.Compare | ast.Subscript):
            with suppress(HarnessError):
                own = parse(text := ast.unparse(node), expr.place).tree
                if tree == own or (own[0] == "logic" and tree in own[2]):
                    return f", at {text:.80} in line {node.lineno} of expr"
    return ""

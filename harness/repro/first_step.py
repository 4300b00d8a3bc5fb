"""Of a composite that the subject runs by its `expr`, the first step that is wrong by itself."""

import ast
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.spec import Spec
from harness.checking.checker import Checker
from harness.core.dtypes import INFO, name_of
from harness.core.errors import HarnessError
from harness.core.expr.parser import Expression, parse
from harness.core.expr.plain_values import is_plain
from harness.core.expr.tree import Tree
from harness.core.sample import Case, Operand
from harness.repro.failing_case import Exhibit
from harness.repro.shrink.shrinker import with_arrays
from harness.repro.steps import Program, Step, Value

_MOST_STEPS = 100


def first_step(
    checker: Checker, catalogue: Catalogue, exhibit: Exhibit, program: Program
) -> str | None:
    """Each step gets the reference's inputs, so it inherits no error. None if all are right."""
    expr, problem = exhibit.spec.expr, exhibit.problem
    if not expr or exhibit.case.invalid or "subject" not in checker.sides.via_expr(exhibit.spec):
        return None
    steps = [step for step in program.steps if not step.is_scaffold]
    for number, step in enumerate(steps[:_MOST_STEPS], 1):
        with suppress(HarnessError):  # a call that the op's own spec cannot judge
            if alone := _alone(catalogue[step.op], step, exhibit):
                for found in checker.check(*alone).get("problems", ()):
                    is_related = found["kind"] == problem["kind"] or found["kind"] != "dtype"
                    if found["verdict"] == problem["verdict"] and is_related:
                        phase = found["phase"].replace("_", " ")
                        place = _place(expr, step.tree)
                        return f"{step.op} ({phase}), step {number} of {len(steps)}{place}"
    return None


def _alone(spec: Spec, step: Step, exhibit: Exhibit) -> tuple[Spec, Case] | None:
    """The step as a case of its op, and that op's spec without what needs its named sizes."""
    declared, whole = {one.name: one for one in spec.inputs}, exhibit.case
    needs_grad = exhibit.problem["phase"] != "forward" and spec.settings.backward
    inputs, operands, arrays = [], [], []
    params: dict[str, Any] = {}
    for name, given in spec.definition.signature.bind(step.args, step.kwargs).items():
        if is_plain(given) and not (name in declared and isinstance(given, int | float)):
            params[name] = given
            continue
        one = declared.get(name) or replace(spec.inputs[0], name=name)
        inputs.append(replace(one, expressions={}))
        for slot, item in enumerate(given) if isinstance(given, tuple) else [(None, given)]:
            if not isinstance(item, Value) and slot is not None:
                return None  # an index of tensors and slices
            array = item.array if isinstance(item, Value) else np.array(item)
            dtype, scalar = name_of(array), not isinstance(item, Value)
            grad = needs_grad and one.options.grad and dtype in INFO and not scalar
            operands.append(Operand(name, slot, array.shape, dtype, grad, scalar=scalar))
            arrays.append(array)
    if not step.results or not all(array.size for array in arrays):
        return None
    tensors = [one for one in operands if not one.scalar]
    dtype = next((one.dtype for one in tensors if one.dtype in INFO), tensors[0].dtype)
    use = "second_order" if whole.use == "second_order" and spec.settings.second_order else ""
    terms = 1 if spec.settings.elementwise else max(array.size for array in arrays)
    case = Case(spec.op, whole.group, dtype, whole.seed, (*operands,), params, use, terms=terms)
    return replace(spec, inputs=(*inputs,), points=()), with_arrays(case, arrays)


def _place(expr: Expression, tree: Tree | None) -> str:
    for node in ast.walk(ast.parse(expr.text)):
        if isinstance(node, ast.Call | ast.BinOp | ast.UnaryOp | ast.Compare | ast.Subscript):
            with suppress(HarnessError):
                own = parse(text := ast.unparse(node), expr.place).tree
                if tree == own or (own[0] == "logic" and tree in own[2]):
                    return f", at {text:.80} in line {node.lineno} of expr"
    return ""

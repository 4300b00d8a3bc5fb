"""Whether a composite fails because its `expr` hands the subject a Python number."""

import re
from collections.abc import Iterator
from functools import cache

from harness.catalogue.plan import groups_of, plan
from harness.catalogue.targets import Targets
from harness.checking.checker import Checker
from harness.core.expr.plain_values import HELPERS, OVERLOADED
from harness.core.expr.tree import Tree, ops_in
from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.core.target import Target

_Symptom = tuple[str, ...]


class NumberFailures:
    """Tries the subject's ops on Python numbers, once for each op and dtype."""

    def __init__(self, checker: Checker, targets: Targets) -> None:
        self._checker, self._targets = checker, targets
        self._symptoms = cache(self._find_symptoms)

    def explain(self, target: Target, dtype: str, problem: Problem) -> bool:
        """Whether an op that the expr gives a number fails in this very way, and only on one."""
        ops = sorted(set(self._given_numbers(target, {target.name})))
        return any(_symptom(problem) in self._symptoms(op, dtype) for op in ops)

    def _given_numbers(self, target: Target, open_ops: set[str]) -> Iterator[str]:
        if expr := self._checker.hosts.formula_for_subject(target.definition):
            yield from _given_plain_values(expr, set(target.inputs))
            for op in set(ops_in(expr)) - open_ops:
                if op in self._targets:
                    yield from self._given_numbers(self._targets[op], {*open_ops, op})

    def _find_symptoms(self, op: str, dtype: str) -> set[_Symptom]:
        spec = self._targets.catalogue.get(op)
        if spec is None or dtype not in groups_of(spec).get("promotion", ()):
            return set()
        symptoms: set[_Symptom] = set()
        for sample in plan(spec, "promotion", dtype, "quick", 0):
            numbers = [at for at, operand in enumerate(sample.operands) if operand.scalar]
            if numbers and (found := self._symptoms_of(sample)):
                shape = max((operand.shape for operand in sample.operands), key=len)
                plain = sample.with_operands(numbers, scalar=False, dtype=dtype, shape=shape)
                symptoms |= found - self._symptoms_of(plain)
        return symptoms

    def _symptoms_of(self, sample: Sample) -> set[_Symptom]:
        target = self._targets[sample.op]
        if not self._checker.can_judge(target, sample):
            return set()
        return set(map(_symptom, self._checker.check(target, sample).get("problems", ())))


def _symptom(problem: Problem) -> _Symptom:
    """An error's message may quote the number or a shape, which differ from call to call."""
    message = problem["message"]
    if problem["kind"] == "exception":
        message = re.sub(r"[(\[]?-?\d[\d.,e+\- ]*[)\]]?", "", message)
    return problem["kind"], problem.get("origin", ""), message


def _given_plain_values(tree: object, tensors: set[str]) -> Iterator[str]:
    """The ops that get a plain value beside a tensor. Assignments add names to `tensors`."""
    if not isinstance(tree, tuple) or not tree:
        return
    if tree[0] in ("assign", "loop") and len(tree) > 2 and _is_tensor(tree[2], tensors):
        tensors.update([tree[1]] if isinstance(tree[1], str) else tree[1])
    is_call = tree[0] in ("call", "operator") and len(tree) > 2
    if is_call and {_is_tensor(argument, tensors) for argument in tree[2]} == {True, False}:
        yield tree[1]
    for part in tree:
        yield from _given_plain_values(part, tensors)


def _is_tensor(tree: Tree, tensors: set[str]) -> bool:
    if not isinstance(tree, tuple) or not tree or tree[0] in ("constant", "attribute"):
        return False
    if tree[0] == "name":
        return tree[1] in tensors
    if tree[0] == "call" and tree[1] not in OVERLOADED:
        return tree[1] not in HELPERS
    if tree[0] == "choice":
        return any(_is_tensor(branch, tensors) for branch in tree[2:])
    return any(_is_tensor(part, tensors) for part in tree)

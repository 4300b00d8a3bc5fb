"""Finds the op at fault, where a case runs several: a composite's steps, or a view and the op."""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from harness.catalogue.samples import domains_of
from harness.catalogue.targets import Targets
from harness.core.dtypes import INFO, name_of
from harness.core.errors import HarnessError
from harness.core.expr.expression import DATA_KIND, DATA_KINDS, Expression
from harness.core.expr.interpreter import Shaped
from harness.core.expr.parser import parse
from harness.core.expr.plain_values import is_plain
from harness.core.expr.tree import Tree
from harness.core.problem import Problem
from harness.core.sample import Operand, Sample
from harness.core.transform import GRADIENT, is_no_later, spelt_as
from harness.findings.causes import sort_of
from harness.findings.ranking import is_slight
from harness.repro.experiments.lab import Bench
from harness.repro.experiments.setups import Change, Setup
from harness.repro.steps import Step, Variable, unroll, view_step
from harness.samples.data import with_arrays

_MOST_STEPS = 100


class Culprit(NamedTuple):
    """A step that is wrong by itself."""

    sample: Sample
    problem: Problem
    place: str  # in the composite; "" for an op that only sets the case up


class Blame:
    """`changes_for` gives the layouts and cotangents under which an op is known to fail."""

    def __init__(
        self,
        targets: Targets,
        bench_for: Callable[[str], Bench],
        changes_for: Callable[[str], Sequence[Change]],
    ) -> None:
        self._targets, self._bench_for, self._changes_for = targets, bench_for, changes_for

    def culprit(self, sample: Sample, problem: Problem) -> tuple[Culprit | None, bool]:
        """The first wrong step; or else whether every step was judged, and so is right.

        Each step gets the reference's inputs, so it inherits no error.
        """
        every = list(self._steps(sample, problem))
        steps = [
            (s, place)
            for s, place in every
            if s.op in self._targets.catalogue and s.op != sample.op
        ]
        # Inside a graph a step may get a view or an expanded cotangent, which alone it does not.
        has_views = not all(self._targets[step.op].is_elementwise for step, _ in steps)
        tries = [
            (alone, place)
            for step, place in steps
            for alone in [self._alone(step, sample, problem)]
            if alone
        ]
        has_run_all = len(tries) == len(every) > 0
        tries += [
            (changed, place)
            for alone, place in (tries if has_views else ())
            for change in (self._changes_for(alone.op) if place else ())
            if (changed := _with(alone, change))
        ]
        for alone, place in tries:
            reading = self._bench_for(alone.op).read(alone)
            has_run_all &= bool(reading and all(p["kind"] != "missing" for p in reading.problems))
            for found in reading.problems if reading else ():
                if _explains(found, problem, sample.dtype):
                    phase = found["phase"].replace("_", " ")
                    return Culprit(alone, found, place and f"{alone.op} ({phase}), {place}"), False
        return None, has_run_all

    def _steps(self, sample: Sample, problem: Problem) -> Iterator[tuple[Step, str]]:
        bench = self._bench_for(sample.op)
        sides, expr = bench.checker.sides(bench.target), bench.target.expr
        has_views = any(o.layout for o in sample.operands) or sample.cotangent or sample.use
        if not (sides.subject_runs_expr or has_views) or sample.structure:
            return
        job = bench.checker.oracle(bench.target, sample).given
        steps = unroll(sides, job).steps
        for leaf in job.cotangents if problem["phase"] != "forward" else ():
            if leaf.view:
                steps.append(view_step(sides, Variable("cotangent", leaf.stored), leaf))
        own = [step for step in steps if not step.is_scaffold and sides.subject_runs_expr]
        places = [(step, "") for step in steps if step.is_scaffold]
        for number, step in enumerate(own[:_MOST_STEPS], 1):
            within = _place(expr, step.tree) if expr else ""
            places.append((step, f"step {number} of {len(own)} of {sample.op}{within}"))
        yield from places

    def _alone(self, step: Step, whole: Sample, problem: Problem) -> Sample | None:
        with suppress(HarnessError):  # a call that the op's own spec cannot describe
            return _alone(self._targets, step, whole, problem)
        return None


def _with(sample: Sample, change: Change) -> Sample | None:
    return Setup.of(sample).but(change).sample()


def _explains(found: Problem, whole: Problem, dtype: str) -> bool:
    if found["verdict"] != whole["verdict"]:
        return False
    if not is_no_later(found["phase"], whole["phase"]):
        return False
    if found["kind"] == "shape":
        return True
    if whole["kind"] == "exception":
        return sort_of(found)[:4] == sort_of(whole)[:4]
    if whole["kind"] == "value" and found["kind"] == "value":
        return is_slight(whole, dtype) or not is_slight(found, dtype) or "error" not in whole
    return found["kind"] == whole["kind"] or (found["kind"], whole["kind"]) == ("mutation", "value")


def _alone(targets: Targets, step: Step, whole: Sample, problem: Problem) -> Sample | None:
    """The step as a sample of its own op."""
    target, operands, arrays = targets[step.op], [], []
    params: dict[str, Any] = {}
    shapes: dict[str, Any] = dict.fromkeys(target.inputs)
    for name, given in target.definition.signature.bind(step.args, step.kwargs).items():
        if is_plain(given) and not (name in target.inputs and isinstance(given, int | float)):
            params |= {name: given} if name not in target.inputs else {}
            continue
        if name not in target.inputs:
            return None  # a tensor where the spec lists only numbers
        domain = target.inputs[name].domain
        for slot, item in enumerate(given) if isinstance(given, tuple) else [(None, given)]:
            if not isinstance(item, Variable) and slot is not None:
                return None  # an index of tensors and slices
            array = item.array if isinstance(item, Variable) else np.array(item)
            dtype, scalar = name_of(array), not isinstance(item, Variable)
            grad = domain.is_differentiable and dtype in INFO and not scalar
            operands.append(
                Operand(name, slot, array.shape, dtype, grad, scalar=scalar, domain=domain)
            )
            arrays.append(array)
            shaped = Shaped(array.shape)
            shapes[name] = shaped if slot is None else (*(shapes[name] or ()), shaped)
    dtypes = [operand.dtype for operand in operands if operand.is_data and not operand.scalar]
    if not step.results or not dtypes:
        return None
    dtype = next((name for name in dtypes if name in INFO), dtypes[0])
    names = {
        **target.definition.signature.defaults,
        **params,
        **shapes,
        DATA_KIND: DATA_KINDS[dtype],
    }
    with suppress(HarnessError, KeyError):  # the spec's sizes are not known here
        domains = domains_of(targets.catalogue[step.op], names)
        operands = [operand._replace(domain=domains[operand.name]) for operand in operands]
    transform = spelt_as(problem["phase"]) or GRADIENT
    transform = min(transform, target.highest_transform, key=lambda taken: taken.order)
    terms = 1 if target.is_elementwise else max((array.size for array in arrays), default=1)
    sample = Sample(target.name, "shapes", dtype, whole.seed, (*operands,), params, transform)
    sample = sample.but(terms=terms, names=names)
    if len(given_twice := [arg for arg in step.args if isinstance(arg, Variable)]) == 2:
        sample = sample.but(use="shared" * (given_twice[0] is given_twice[1] and operands[0].grad))
    return with_arrays(sample, arrays)


def _place(expr: Expression, tree: Tree | None) -> str:
    for node in ast.walk(ast.parse(expr.text)):
        if isinstance(node, ast.Call | ast.BinOp | ast.UnaryOp | ast.Compare | ast.Subscript):
            with suppress(HarnessError):
                own = parse(text := ast.unparse(node), expr.place).tree
                if tree == own or (own[0] == "logic" and tree in own[2]):
                    return f", at {text:.80} in line {node.lineno} of expr"
    return ""

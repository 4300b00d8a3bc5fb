"""A program's steps as the body of a script's function."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from harness.adapters.dialect import GENERAL, Dialect
from harness.backends.sides import Sides
from harness.core.dtypes import KNOWN
from harness.core.expr.tree import DTypeName
from harness.core.sample import Leaf
from harness.core.target import Target
from harness.repro.failing_case import FailingCase
from harness.repro.script.source import arguments_source, value_source
from harness.repro.script.subject import Subject
from harness.repro.steps import Program, Step, Variable, replaced, view_step
from harness.samples.layouts import viewed


def traced(
    subject: Subject, dialect: Dialect, program: Program, failing: FailingCase | None = None
) -> Sequence[str] | None:
    """The framework's own calls, or None where the adapter does what source cannot show."""

    def sent(value: Any) -> Any:
        return replaced(value, lambda tensor: {"name": tensor.name, "item": tensor.item})

    tensors = {tensor.name: tensor.array for tensor in (*program.inputs, *program.others) if tensor}
    steps = []
    for step in program.steps:
        kwargs = {name: sent(value) for name, value in step.kwargs.items()}
        steps.append((step.name, step.op, step.is_scaffold, sent(step.args), kwargs))
    outputs: Any = program.outputs
    is_forward = failing is not None and not failing.job.cotangents
    dry = bool(failing and is_forward and failing.problem["kind"] == "crash")
    if dry and isinstance(outputs, str) and len(program.steps[-1].results) > 1:
        outputs = program.steps[-1].results
    outputs = outputs if isinstance(outputs, str) else sent(tuple(outputs))
    dtypes = {name: dialect.dtype_source(name) for name in KNOWN}
    seed = failing.job.seed if failing else None
    trace = subject.visit("trace", tensors, tuple(steps), outputs, dtypes, dry, seed)
    if trace is None:
        return None
    # A trace that stops short serves only if it stops at the very exception of the finding.
    raised = failing.problem.get("error_type") if failing and is_forward else None
    return trace["lines"] if trace["whole"] or (raised and raised == trace["error"]) else None


def through_adapter(subject: Subject, program: Program) -> list[str]:
    lines: list[str] = []
    for statement, steps in groupby(program.steps, lambda step: step.statement):
        is_compiled = statement is not None and subject.info.compiles
        lines += (_as_one_graph if is_compiled else _one_by_one)(subject, list(steps))
    lines += [f"named[{name!r}] = {_source(value)}" for name, value in program.named.items()]
    if isinstance(name := program.outputs, str):
        return [*lines, f"return {name} if isinstance({name}, (tuple, list)) else [{name}]"]
    return [*lines, f"return {value_source(name, _source)}"]


def _one_by_one(subject: Subject, steps: Sequence[Step]) -> list[str]:
    return [f"{step.name} = {_call(subject, step)}" for step in steps]


def _as_one_graph(subject: Subject, steps: Sequence[Step]) -> list[str]:
    read: list[Variable] = []
    for step in steps:
        replaced((*step.args, *step.kwargs.values()), read.append)
    given = ", ".join(sorted({tensor.name for tensor in read} - {step.name for step in steps}))
    body = [*_one_by_one(subject, steps), f"return {steps[-1].name}"]
    call = f"{steps[-1].name} = subject._as_one_graph(statement)({given})"
    return [f"def statement({given}):", *(f"    {line}" for line in body), call]


def view_source(subject: Subject, dialect: Dialect, target: Target, name: str, leaf: Leaf) -> str:
    """The tensor of this name, laid out by the framework's own view op if the leaf has a view."""
    if leaf.view is None:
        return name
    if inner := leaf.view.inner:
        outer = Leaf(leaf.operand, viewed(leaf.stored, inner), leaf.view._replace(inner=None))
        first = view_source(subject, dialect, target, name, leaf._replace(view=inner))
        return view_source(subject, dialect, target, name, outer).replace(name, first, 1)
    tensor = Variable(name, leaf.stored)
    step = view_step(Sides(target, subject.hosts), tensor, leaf)
    if dialect is GENERAL:
        return _call(subject, step)
    (line,) = traced(subject, dialect, Program([tensor], [], [step], step.name)) or ()
    return line.removeprefix("return [").removesuffix("]")


def _call(subject: Subject, step: Step) -> str:
    args, kwargs, lookup = step.args, step.kwargs, "find_op"
    if step.is_scaffold and not subject.is_program:
        args, kwargs, lookup = (*args, *kwargs.values()), {}, "_scaffold_op"
    elif step.is_scaffold and isinstance(args[-1], Variable) and len(args) == 2:
        return " + ".join(map(str, map(_source, args)))  # the harness adds for a program
    op = f"subject.{lookup}({step.op!r})"
    if subject.info.renamed:  # `Subject.loading` then imports these two
        op = f"{'scaffold_op' if step.is_scaffold else 'renamed_op'}(subject, {step.op!r})"
    return f"{op}({arguments_source(args, kwargs, _source)})"


def _source(value: Any) -> str | None:
    if isinstance(value, DTypeName):
        return GENERAL.dtype_source(value.name)
    if not isinstance(value, Variable):
        return None
    return value.name if value.item is None else f"{value.name}[{value.item}]"

"""Writes a failing case as a Python script that needs neither the harness nor the reference."""

import re
import textwrap
from collections.abc import Sequence

import numpy as np

from harness.adapters.dialect import GENERAL, Dialect
from harness.backends.state import first_cotangents
from harness.core.dtypes import INEXACT, Array, name_of
from harness.core.sample import Leaf
from harness.core.transform import Vjp
from harness.repro.failing_case import FailingCase
from harness.repro.script import checks, state, transforms
from harness.repro.script.calls import through_adapter, traced, view_source
from harness.repro.script.source import array_source, comment
from harness.repro.script.structure_check import structure_check
from harness.repro.script.subject import Subject
from harness.repro.steps import Program
from harness.samples.huge import DISTANT, distant_storage
from harness.samples.in_place import ON_A_VIEW
from harness.samples.state import is_state_use

_STANDARD = "base64 contextlib faulthandler hashlib importlib os resource signal subprocess sys"
_STANDARD += " operator types zlib"
_COMPUTATION = ("harness.adapters.description", "Computation")


def script_of(subject: Subject, failing: FailingCase, program: Program, title: str) -> str:
    """Plain calls to a built-in framework where they can be traced, or else to the adapter."""
    dialect, body, kind = subject.dialect, None, failing.problem["kind"]
    if kind == "structure" and not structure_check(failing):
        return ""
    # The adapter alone knows how its framework's random stream goes on from call to call, how to
    # read its graph, and how to write to a tensor.
    is_stateful = is_state_use(failing.job.use) or failing.job.use in ("again", ON_A_VIEW)
    if dialect and (failing.backward or kind not in ("property", "structure")) and not is_stateful:
        body = traced(subject, dialect, program, failing)
    writer = _Writer(subject, dialect if dialect and body else GENERAL, failing, program)
    main = writer.main(body or through_adapter(subject, program))
    preamble = writer.imports(main) if body else ""
    if not body:
        loading, stand_in = subject.loading(*[_COMPUTATION] * (kind == "structure"))
        main = f"def main(subject):\n{textwrap.indent(_tight(main), '    ')}"
        start = "main(subject)"
        if subject.visit("poisons_memory"):
            start = f"with subject._poisoning_memory():  # empty() then holds NaN\n    {start}"
        main = "\n\n\n".join(filter(None, [main, stand_in, f"{loading}\n{start}"]))
    watch = checks.watch(failing, subject.limits.seconds)
    code = "\n".join([watch, preamble, main])
    standard = [name for name in _STANDARD.split() if re.search(rf"(?<![\w.]){name}\.", code)]
    imports = "".join(f"import {name}\n" for name in standard) + "\n"
    if "bfloat16" in code.partition("STAND_IN = ")[0]:
        imports += "import ml_dtypes  # teaches numpy bfloat16\n"
    head = [*comment(title), *comment(subject.description)]
    head.append("# Exits 1 while the bug is there, and 0 once it is mended.")
    parts = ["\n".join([*head, imports + "import numpy as np"]), watch, preamble]
    return "\n\n".join(filter(None, parts)) + f"\n\n\n{main}\n"


def _may_show_poison(failing: FailingCase) -> bool:
    worst = failing.problem.get("worst")
    return worst is not None and (worst["got"] == "nan" or failing.dtype not in INEXACT)


def _tight(source: str) -> str:
    return source.replace("\n\n\n", "\n\n")


class _Writer:
    def __init__(
        self, subject: Subject, dialect: Dialect, failing: FailingCase, program: Program
    ) -> None:
        self.subject, self.dialect = subject, dialect
        self.failing, self.program, self.job = failing, program, failing.job
        self.names = {at: tensor.name for at, tensor in enumerate(program.inputs) if tensor}
        self.labels = {self.job.leaves[at].operand.label: name for at, name in self.names.items()}
        own = state.operand_lines(self.job, self.names, self._tensor)
        for at, leaf in enumerate(self.job.leaves):
            if leaf.operand.layout == DISTANT:
                own[at] = self._distant_tensor(self.names[at], leaf.stored)
        for at in self.job.batch_axes:  # the program is that of one example
            own[at] = self._tensor(self.names[at], self.job.leaves[at].stored)
        self.data = [
            own.get(at) or self._tensor(tensor.name, tensor.array)
            for at, tensor in enumerate((*program.inputs, *program.others))
            if tensor
        ]
        if self.job.use == "again" and self.job.cotangents:
            others = (tensor.name for tensor in program.others)
            self.data += state.as_parameters(self.job, dict(zip(self.names, others, strict=False)))
        self.functions: list[str] = []
        arrays = [leaf.stored for leaf in (*self.job.leaves, *self.job.cotangents)]
        dtypes = [*map(name_of, arrays), failing.dtype, failing.problem.get("got")]
        self._array = dialect.array.format
        if dialect.bfloat16_array and "bfloat16" in dtypes:
            self._array = "array({})".format
            self.functions.append(
                f"def array(y):\n    if y.dtype == {dialect.dtype_source('bfloat16')}:\n"
                f"        return {dialect.bfloat16_array.format('y')}\n"
                f"    return {dialect.array.format('y')}"
            )

    def imports(self, code: str) -> str:
        lines = self.dialect.imports.items()
        used = (
            line for name, line in lines if re.search(rf"(?<![\w.]){re.escape(name)}[.(]", code)
        )
        setup = self.dialect.setup.format(device=repr(self.subject.info.device))
        return "\n".join(filter(None, [setup, *used]))

    def main(self, body: Sequence[str]) -> str:
        indented = textwrap.indent("\n".join(body), "    ")
        self.functions.append(f"def f({', '.join(self.names.values())}):\n{indented}")
        if self.failing.problem["kind"] == "structure":
            ending = [*self._describing(), *structure_check(self.failing)]
            return "\n\n\n".join([*self.functions, "\n".join([*self.data, "", *ending])])
        is_alias = self.failing.problem["kind"] == "alias"
        lines, results = self._sharing() if is_alias else self._computing()
        if self.job.seed is not None and self.dialect.seed:
            lines.insert(0, self._seeding(0))
        if self.job.use == "updated":
            lines[:0] = self._updating()
        if self.dialect.poison and _may_show_poison(self.failing):
            self.data.insert(0, self.dialect.poison)
        subject = self.subject.info.name
        run = checks.RunSource(lines, self._array, self.labels, self._seeding, subject, results)
        ending = checks.check(self.failing, run)
        return "\n\n\n".join([*self.functions, "\n".join([*self.data, "", *ending])])

    def _describing(self) -> list[str]:
        job, places = self.job, list(self.names)
        arguments = [
            "lambda *inputs: tuple(f(*inputs))",
            f"inputs=[{', '.join(self.names.values())}]",
            f"varying={[places.index(at) for at in job.varying]}",
            f"floating={list(job.floating)}",
            f"cotangents=[{', '.join(self._cotangents('cotangent', job.cotangents))}]",
            "named=named",
        ]
        return [
            *([self._seeding(0)] if job.seed is not None else []),
            "named = {}",
            "computation = Computation(",
            *(f"    {argument}," for argument in arguments),
            ")",
            f"description = subject.structure(computation)[{int(bool(job.cotangents))}]",
        ]

    @property
    def _call(self) -> str:
        return f"f({', '.join(self.names.values())})"

    @property
    def _goes_backward(self) -> bool:
        """Indices cannot leave `vjp`, so they come from a plain call."""
        position, floating = self.failing.position, self.job.floating
        is_index = position is not None and position < len(floating) and not floating[position]
        return bool(self.job.cotangents) and not is_index

    def _updating(self) -> list[str]:
        """The first call, and the update that follows it."""
        job, lines = self.job, [f"earlier = {self._call}"]
        if self._goes_backward:
            self.functions.append(state.ONES)
            seeds = [f"ones(earlier[{at}])" for at, takes in enumerate(job.floating) if takes]
            call = self._vjp("f", self.names, job.varying, job.floating, seeds)
            lines = [*state.as_parameters(job, self.names), *lines, f"earlier = {call}[1]"]
        lines.append(f"_ = [{self._array('y')} for y in earlier if y is not None]")
        lines.append("# The same tensors now get new values, in place.")
        for at, name in self.names.items():
            lines.append(f"subject.assign({name}, {self._tensor('', job.leaves[at].stored)})")
        return lines

    def _sharing(self) -> tuple[list[str], list[str]]:
        """As `_computing`, but with the very tensors that the op returns."""
        job, count = self.job, len(self.job.floating)
        self.functions.append(state.OVERWRITE)
        lines = state.as_parameters(job, self.names) if job.cotangents else []
        lines += [f"earlier = {self._call}", f"outputs = {self._call}"]
        if self.failing.problem["phase"] != "forward":
            self.functions.append(self.dialect.vjp)
            seeds = self._cotangents("cotangent", job.cotangents)
            call = self._vjp("f", self.names, job.varying, job.floating, seeds)
            lines.append(f"gradients = {call}[1]")
        gradients = [f"gradients[{at}]" for at in range(len(job.varying))]
        return lines, [f"outputs[{at}]" for at in range(count)] + gradients

    def _computing(self) -> tuple[list[str], list[str]]:
        """The lines that run the case, and the source of each of its results."""
        job, inner = self.job, self.job.inner
        function, names, is_nested = "f", dict(self.names), isinstance(job.function, Vjp)
        if is_nested:
            count = len(inner.leaves)
            seeds = self._cotangents("inner", job.leaves[count:])
            names |= dict(enumerate(seeds, count))
            call = self._vjp("f", self.names, inner.varying, inner.floating, seeds)
            lines = [f"def gradient({', '.join(names.values())}):", f"    gradients = {call}[1]"]
            zeros = [self._tensor("", np.zeros_like(job.leaves[at].stored)) for at in inner.varying]
            if self.dialect.nested_vjp or self.dialect is GENERAL:  # these may answer None
                lines.append(f"    zeros = [{', '.join(zeros)}]")
                lines.append("    return [z if g is None else g for g, z in zip(gradients, zeros)]")
            else:
                lines.append("    return gradients")
            self.functions.append("\n".join(lines))
            function = "gradient"
        if job.tangents:
            tangents = self._cotangents("tangent", [v._replace(view=None) for v in job.tangents])
            self.functions += [self.dialect.jvp, transforms.pushed_source(job, names, tangents)]
            function, names = "pushed", names | dict(enumerate(tangents, len(inner.leaves)))
        if job.batch_axes:
            self.functions += [self.dialect.vmap, transforms.mapped_source(job, names)]
            function = "mapped"
        count = len(job.floating)
        if is_nested or self._goes_backward:
            other = self.dialect.nested_vjp if is_nested else ""
            other = self.dialect.accumulate if job.use == "accumulate" else other
            if job.use == "retained":
                other = state.retaining_vjp([self._tensor("", y) for y in first_cotangents(job)])
            self.functions.append(other or self.dialect.vjp)
        if not self._goes_backward:
            call = f"outputs = {function}({', '.join(names.values())})"
            lines = [call, *self._both_modes([*names.values()][len(self.names) :])]
            return lines, [f"outputs[{at}]" for at in range(count)]
        seeds = self._cotangents("cotangent", job.cotangents)
        call = self._vjp(function, names, job.varying, job.floating, seeds)
        outputs = [f"outputs[{sum(job.floating[:at])}]" for at in range(count)]
        gradients = [f"gradients[{at}]" for at in range(len(job.varying))]
        lines = [f"outputs, gradients = {call}"]
        if self.dialect.is_lazy:
            lines.append("# A lazy framework computes them now, in this order.")
            read = f"{self._array('y')} for y in (*outputs, *gradients) if y is not None"
            lines.append(f"_ = [{read}]")
        return lines, outputs + gradients

    def _both_modes(self, tangents: Sequence[str]) -> list[str]:
        """Where forward mode disagrees with backward, `products` are <u, J v> and <J^T u, v>."""
        if (job := self.failing.backward) is None:
            return []
        inner = transforms.inner_product_source(self._array("a"), self._array("b"))
        self.functions += [self.dialect.vjp, inner]
        seeds = self._cotangents("cotangent", job.cotangents)
        return [
            f"gradients = {self._vjp('f', self.names, job.varying, job.floating, seeds)}[1]",
            f"products = inner([{', '.join(seeds)}], outputs[{len(job.floating)}:]), "
            f"inner(gradients, [{', '.join(tangents)}])",
        ]

    def _vjp(
        self,
        function: str,
        names: dict[int, str],
        varying: Sequence[int],
        floating: Sequence[bool],
        seeds: Sequence[str],
    ) -> str:
        inputs = ", ".join(names[at] for at in varying)
        call = f"{function}({', '.join(names.values())})"
        if not all(floating):
            kept = [at for at, is_kept in enumerate(floating) if is_kept]
            call = f"[y for at, y in enumerate({call}) if at in {kept}]"
        if self.dialect is GENERAL:
            function = f"lambda {inputs}: tuple({call})"
        elif call != f"{function}({inputs})":
            function = f"lambda {inputs}: {call}"
        return f"vjp({function}, [{inputs}], [{', '.join(seeds)}])"

    def _cotangents(self, stem: str, leaves: Sequence[Leaf]) -> list[str]:
        """Adds the cotangents to the script's data, and gives the source of each one's view."""
        sources = []
        for at, leaf in enumerate(leaves):
            name = f"{stem}_{at}" if len(leaves) > 1 else stem
            if stem == "cotangent" or leaf.operand.label not in self.labels:
                self.labels[leaf.operand.label] = name
            view = view_source(self.subject, self.dialect, self.failing.target, name, leaf)
            self.data.append(self._tensor(name, leaf.stored))
            sources.append(view)
        return sources

    def _tensor(self, name: str, array: Array) -> str:
        array = array if self.subject.info.zero_dim else np.atleast_1d(array)
        dtype = name_of(array)
        form = (dtype == "bfloat16" and self.dialect.bfloat16_tensor) or self.dialect.tensor
        spelt = self.dialect.dtype_source(dtype)
        source = form.format(array_source(array), dtype=spelt, shape=array.shape)
        return f"{name} = {source}" if name else source

    def _distant_tensor(self, name: str, array: Array) -> str:
        shape, dtype = distant_storage(array).shape, name_of(array)
        spelt = self.dialect.dtype_source(dtype)
        return (
            f"storage = np.zeros({shape}, np.{dtype})\n"
            f"storage[:, :{array.shape[1]}] = {array_source(array)}\n"
            f"{name} = {self.dialect.tensor.format('storage', dtype=spelt, shape=shape)}"
        )

    def _seeding(self, offset: int) -> str:
        assert self.job.seed is not None
        return self.dialect.seed.format(self.job.seed + offset)

"""What `init` tells its child of the catalogue: how each op is called, and torch's answers."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

from harness.adapters.loading import load_adapter
from harness.backends.job import Job
from harness.backends.ops import Ops
from harness.backends.runner import Runner, plain_runner
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.geometry import Call, Geometry
from harness.catalogue.planner import geometry_of, main_dtype
from harness.catalogue.samples import sample_of
from harness.catalogue.spec import Spec, names_of
from harness.checking.checker import quiet
from harness.core.dtypes import is_float, name_of
from harness.core.expr.tree import DTypeName
from harness.core.sample import Sample, call_text
from harness.samples.data import make_cotangents, make_leaves
from harness.scaffold.trials import PlainCall
from harness.scaffold.vocabulary import OF_BOOLEANS

_MOST_RANKS = 4
_FEWEST_IN_A_LIST = 3  # after a single step, an optimiser's state may equal the gradient
_MOST_ELEMENTS = 2_000


class PlainCalls:
    def __init__(self) -> None:
        self._catalogue = Catalogue()
        self._made: dict[str, list[PlainCall]] = {}

    @cached_property
    def signatures(self) -> dict[str, dict[str, Any]]:
        """How each of torch's ops on tensors is called, as plain data."""
        specs = sorted(self._catalogue.values(), key=lambda spec: (spec.family, spec.op))
        return {spec.op: _signature(spec) for spec in specs if spec.inputs and spec.expr is None}

    def of(self, op: str) -> list[PlainCall]:
        """Calls on ordinary values: with no option in a few ranks, and then each option alone."""
        if op not in self._made:
            spec, self._made[op] = self._catalogue[op], []
            for sample in () if spec.randomness else _samples(spec):
                # An older torch may lack an op or a parameter, and that call then proves nothing.
                with quiet(), suppress(Exception):
                    self._made[op].append(self._answered(sample))
        return self._made[op]

    @cached_property
    def _torch(self) -> Runner:
        return plain_runner(Ops(load_adapter("torch")), self._catalogue.definition)

    def _answered(self, sample: Sample) -> PlainCall:
        job = Job(sample.op, make_leaves(sample), sample.params)
        outputs = self._torch.forward(job).outputs
        if all(map(is_float, outputs)) and job.varying:
            seeds = make_cotangents(sample, [(y.shape, name_of(y)) for y in outputs], 1)
            job = job._replace(cotangents=seeds, floating=[True] * len(outputs))
        gradients = dict(zip(job.varying, self._torch.run(job).gradients, strict=False))
        operands = [(leaf.operand.name, leaf.operand.slot, leaf.stored) for leaf in job.leaves]
        return PlainCall(
            call_text(sample, job.leaves),
            operands,
            dict(sample.params),
            outputs,
            [seed.stored for seed in job.cotangents],
            [(at, gradient) for at, gradient in gradients.items() if gradient is not None],
        )


def _samples(spec: Spec) -> list[Sample]:
    samples = [
        sample_of(spec, call, "init", dtype, 0)
        for dtype in (main_dtype(spec), "bool")[: 1 + bool(OF_BOOLEANS.fullmatch(spec.op))]
        for call in _calls(geometry_of(spec, dtype))
        if call.params.get("sorted", True)  # or else any order is right
    ]
    if spec.op == "pow":  # many engines take only a number as the exponent
        samples.append(samples[0].but(operands=samples[0].operands[:1], params={"y": 3.0}))
    # The child may lack the package that teaches numpy this dtype.
    return [sample for sample in samples if DTypeName("bfloat16") not in sample.params.values()]


def _calls(geometry: Geometry) -> list[Call]:
    factors, barest = geometry.spec.factors, geometry.barest
    sizes = {at for at, factor in enumerate(factors) if not factor.is_param}

    def resized(call: Call, like: Call) -> Call | None:
        row = tuple((like if at in sizes else call).row[at] for at in range(len(call.row)))
        return geometry.call(row)

    by_ranks: dict[tuple[int, ...], Call] = {}
    calls = (resized(barest, like) for like in (barest, *geometry.roomy, *geometry.calls))
    for call in sorted(filter(_is_plain, filter(None, calls)), key=_has_axis_of_one):
        if len(call.shapes) >= min(len(barest.shapes), _FEWEST_IN_A_LIST):
            by_ranks.setdefault(call.ranks, call)
    # Every engine has matrices, and images come in batches.
    usual = max(by_ranks, default=(0,))[0] if geometry.spec.family == "conv" else 2
    bare = sorted(by_ranks.values(), key=lambda call: [abs(n - usual) for n in call.ranks])

    def with_each_option() -> Iterator[Call]:
        for call in geometry.one_at_a_time:
            calls = (*(resized(call, like) for like in bare), call)
            yield from islice(filter(_is_plain, filter(None, calls)), 1)

    return list({call.row: call for call in (*bare[:_MOST_RANKS], *with_each_option())}.values())


def _has_axis_of_one(call: Call) -> bool:
    return any(1 in shape for _, _, shape in call.shapes)


def _is_plain(call: Call) -> bool:
    """No operand is 0-d, empty or large."""
    has_axes = all(shape and all(shape) for _, _, shape in call.shapes)
    return has_axes and max(call.sizes) > 1 and max(call.sizes) <= _MOST_ELEMENTS


def _signature(spec: Spec) -> dict[str, Any]:
    signature = spec.definition.signature
    return {
        "family": spec.family,
        "names": signature.names,
        "positional": signature.positional,
        "defaults": dict(signature.defaults),
        "tensors": tuple(names_of(spec.inputs)),
        "numbers": tuple(declared.name for declared in spec.inputs if declared.options.scalar),
        "lists": tuple(declared.name for declared in spec.inputs if declared.is_list),
        "starred": signature.starred,
        "differentiable": bool(spec.settings.backward),
    }

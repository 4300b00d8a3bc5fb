"""A random graph of several ops, with shared and unused values."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.job import Job
from harness.backends.sides import Hosts, Sides
from harness.catalogue.planner import geometry_of
from harness.catalogue.spec import Spec
from harness.catalogue.targets import Targets
from harness.catalogue.yaml.source import Source
from harness.core.dtypes import Array, name_of
from harness.core.expr.interpreter import Shaped
from harness.core.expr.parser import parse
from harness.core.expr.tree import Definition, DTypeName, Signature
from harness.core.expr.writing import expression_text
from harness.core.place import Place
from harness.core.sample import Domain, Leaf, Operand, Sample, Shape
from harness.core.target import Target, TensorArgument, Tolerance
from harness.core.transform import GRADIENT, Phase

_MOST_ELEMENTS = 600
_LARGEST = 1e3
_TRIES_FOR_A_STEP = 12


class GraphStep(NamedTuple):
    spec: Spec
    operands: tuple[tuple[Operand, str], ...]  # each with the name of the value that it reads
    params: Mapping[str, Any]
    is_first_of_several: bool = False

    @property
    def reads(self) -> list[str]:
        return [name for _, name in self.operands]

    @property
    def text(self) -> str:
        names: dict[str, list[str]] = {}
        for operand, name in self.operands:
            names.setdefault(operand.name, []).append(name)
        lists = {operand.name for operand, _ in self.operands if operand.slot is not None}
        texts = {key: expression_text(value) for key, value in self.params.items()}
        texts |= {k: f"[{', '.join(v)}]" if k in lists else v[0] for k, v in names.items()}
        signature = self.spec.definition.signature
        if signature.starred:
            texts[signature.starred] = f"*{texts[signature.starred]}"
        args, kwargs = replace(signature, starred=None).arrange(texts)
        arguments = [*map(str, args), *(f"{key}={text}" for key, text in kwargs.items())]
        return f"{self.spec.op}({', '.join(arguments)}){'[0]' * self.is_first_of_several}"


@dataclass(frozen=True)
class RandomGraph:
    values: Mapping[str, Array]  # of the inputs and of every step, as they were drawn
    steps: Mapping[str, GraphStep]
    results: tuple[str, ...]

    @property
    def inputs(self) -> list[str]:
        """The names of the inputs that some step reads."""
        read = self._read
        return [name for name in self.values if name in read and name not in self.steps]

    @property
    def _read(self) -> set[str]:
        return {name for step in self.steps.values() for name in step.reads}

    @property
    def name(self) -> str:
        return f"graph_{blake2b(self._body.encode(), digest_size=4).hexdigest()}"

    @property
    def source(self) -> Source:
        """The graph as a spec, which is how a failing one is kept."""
        return Source(self._path, f"op: {self.name}\n{self._body}")

    @property
    def _path(self) -> Path:
        return Path("graphs", f"{self.name}.yaml")

    @property
    def _terms(self) -> int:
        return max(self.values[name].size for name in (*self.inputs, *self.steps))

    @property
    def _lines(self) -> list[str]:
        """The lines of its expr. A spec requires an underscore before an unread value."""
        read = self._read | set(self.results)
        steps = [f"{'_' * (n not in read)}{n} = {step.text}" for n, step in self.steps.items()]
        return [*steps, ", ".join(self.results)]

    @cached_property
    def _body(self) -> str:
        lines = ["family: graph", "elementwise: false", "second_order: false", "inputs:"]
        lines += [f"  {name}: {list(self.values[name].shape)}" for name in self.inputs]
        lines += [f"terms: {self._terms}", "expr: |", *(f"  {line}" for line in self._lines)]
        return "\n".join([*lines, ""])

    def target(self, targets: Targets) -> Target:
        """`targets` has the ops of its steps."""
        place, names = Place(self._path), tuple(self.inputs)
        expr = parse("\n".join(self._lines), place)

        def tolerance(dtype: str, phase: Phase, *further: Phase) -> Tolerance:
            return targets.tolerances.of(self.name, "graph", dtype, phase, further=further)

        return Target(
            Definition(self.name, Signature(names, len(names)), expr=expr.tree, place=str(place)),
            place,
            cache(tolerance),
            dict.fromkeys(names, TensorArgument(Domain())),
            family="graph",
            other_definitions=targets.catalogue.definition,
            expr=expr,
            highest_transform=GRADIENT,
        )

    def sample(self, dtype: str, seed: int) -> Sample:
        arrays = {name: self.values[name] for name in self.inputs}
        operands = tuple(
            Operand(name, None, array.shape, dtype, True, literal=array.tolist())
            for name, array in arrays.items()
        )
        names = {name: Shaped(array.shape) for name, array in arrays.items()}
        sample = Sample(self.name, "shapes", dtype, seed, operands, {})
        return sample.but(terms=self._terms, names=names)

    def simpler(self) -> Iterator["RandomGraph"]:
        """Smaller graphs: with an earlier step as the result, or with a step made an input."""
        for name in self.steps:
            if (shorter := self._needed_for(name)) != (list(self.steps), self.results):
                needed, results = shorter
                yield RandomGraph(self.values, {key: self.steps[key] for key in needed}, results)
        for name in self.steps:
            if name not in self.results:
                rest = {key: step for key, step in self.steps.items() if key != name}
                yield RandomGraph(self.values, rest, self.results)

    def _needed_for(self, result: str) -> tuple[list[str], tuple[str, ...]]:
        needed = {result}
        for name in reversed(list(self.steps)):
            needed.update(self.steps[name].reads if name in needed else ())
        return [name for name in self.steps if name in needed], (result,)


def suits_a_graph(spec: Spec) -> bool:
    """Whether the op takes any float tensors, in any layout that earlier steps may give."""
    settings = spec.settings
    needed = [declared for declared in spec.inputs if not declared.options.optional]
    return (
        {"float32", "float64"} <= set(settings.dtypes)
        and settings.backward
        and not (spec.randomness or spec.expr or settings.dtype_defined or settings.skip_layouts)
        and all(declared.options.kind == "data" and declared.options.grad for declared in needed)
        and not any(declared.options.confined or declared.matrix for declared in needed)
    )


def random_graph(
    families: Sequence[Sequence[Spec]], targets: Targets, hosts: Hosts, rng: Random
) -> RandomGraph | None:
    """The reference says which steps fit: it is tried on the values so far."""
    numbers = np.random.default_rng(rng.getrandbits(64))
    shape = [rng.randint(1, 5) for _ in range(rng.randint(1, 4))]
    shapes = [shape, shape, shape[rng.randrange(len(shape)) :], [shape[-1], rng.randint(1, 5)]]
    values = {
        name: numbers.standard_normal(sizes).astype(np.float32).astype(hosts.precision)
        for name, sizes in zip("abcd", shapes, strict=True)
    }
    steps: dict[str, GraphStep] = {}
    for _ in range(rng.randint(3, 9)):
        specs = (rng.choice(rng.choice(families)) for _ in range(_TRIES_FOR_A_STEP))
        tried = (_step(spec, values, Sides(targets[spec.op], hosts), rng) for spec in specs)
        if found := next(filter(None, tried), None):
            name = f"v{len(steps) + 1}"
            steps[name], values[name] = found
    if len(steps) < 2:
        return None
    *earlier, last = steps
    return RandomGraph(values, steps, (*rng.sample(earlier, rng.random() < 0.4), last))


def _step(
    spec: Spec, values: Mapping[str, Array], sides: Sides, rng: Random
) -> tuple[GraphStep, Array] | None:
    call = rng.choice(geometry_of(spec, "float32").calls)
    if any(isinstance(value, DTypeName) for value in call.params.values()):
        return None
    operands: list[tuple[Operand, str]] = []
    stands_for: dict[Shape, Shape] = {}
    for declared, slot, shape in call.shapes:
        # Torch takes more than the spec calls valid, so the call keeps its ranks and equal shapes.
        names = [
            name
            for name, value in values.items()
            if (spec.settings.elementwise or value.ndim == len(shape))
            and stands_for.get(shape, value.shape) == value.shape
        ]
        if declared.options.optional:
            continue
        if not names:
            return None
        # Recent values are likelier, which makes chains; any may come twice, which shares it.
        (name,) = rng.choices(names, [1.6**at for at in range(len(names))])
        stands_for[shape] = values[name].shape
        operand = Operand(declared.name, slot, values[name].shape, sides.hosts.precision, False)
        operands.append((operand, name))
    leaves = [Leaf(operand, values[name]) for operand, name in operands]
    try:
        value, *others = sides.reference.forward(Job(spec.op, leaves, call.params)).outputs
        if not all(leaf.stored.all() for leaf in leaves):
            # The sign of a zero result is left free, so no later step may depend on it.
            mirrored = [leaf._replace(stored=_zeros_negated(leaf.stored)) for leaf in leaves]
            other = sides.reference.forward(Job(spec.op, mirrored, call.params)).outputs[0]
            if not np.array_equal(value, other):
                return None
    except (Raised, Unsupported):
        return None
    fits = name_of(value) == sides.hosts.precision and 0 < value.size <= _MOST_ELEMENTS
    if not fits or value.ndim > 5 or not (np.abs(value) < _LARGEST).all():
        return None
    return GraphStep(spec, tuple(operands), call.params, bool(others)), np.array(value)


def _zeros_negated(values: Array) -> Array:
    return np.where(values == 0, -values, values)

"""The groups `jvp` and `vmap`. Each case changes one thing that such a rule can get wrong."""

import zlib
from collections.abc import Iterator, Mapping
from itertools import islice, product

from harness.catalogue.geometry import Call
from harness.catalogue.planner import Planner, main_dtype, rotated
from harness.catalogue.spec import Spec
from harness.core import dtypes
from harness.core.sample import Sample
from harness.core.transform import TANGENT, Vjp, Vmap
from harness.samples.layouts import LAYOUTS
from harness.samples.variations import with_layout

# The values at which a derivative has a branch, a kink or a pole. `quick` takes the first.
_POINTS = ("singular", "ties", "equal", "zeros", "one_zero", "all_zero", "negative", "constant")
_MATRIX_POINTS = ("rank_deficient", "zero_pivot", "zeros")
_LARGE = ("wide", "large")  # the first that the spec has
# A forward rule is a formula of its own, so exp(x) or x * x may leave the range in it alone.
_OUT_OF_RANGE = ("overflow", "extreme", "minute")
_MOST_OPERANDS, _MOST_CALLS, _CALLS_SEARCHED, _LONGEST_BATCH = 4, 6, 30, 7


def jvp_dtypes(spec: Spec) -> list[str]:
    """The ops take turns at the two half types, and at the two complex ones."""
    settings, main = spec.settings, main_dtype(spec)
    left_out = {rotated(pair, _lot(spec))[0] for pair in (dtypes.HALVES, dtypes.COMPLEX)} - {main}
    if settings.free_phases:  # the phase of a complex vector may turn at any rate
        left_out |= {*dtypes.COMPLEX}
    has_tangents = settings.jvp and settings.backward and not spec.randomness
    return [
        name for name in settings.dtypes if name in dtypes.INFO and name not in left_out
    ] * has_tangents


def vmap_dtypes(spec: Spec) -> list[str]:
    """A batching rule moves axes, which is alike in every dtype. So one other takes its turn."""
    main, listed = main_dtype(spec), spec.settings.dtypes
    other = rotated([name for name in listed if name != main], _lot(spec))[:1]
    return dtypes.in_order([main, *other]) if spec.settings.vmap and not spec.randomness else []


def _lot(spec: Spec) -> int:
    """Where the op's turns begin, so that the ops differ in them."""
    return zlib.crc32(spec.op.encode())


class TransformPlanner(Planner):
    def _option_calls(self) -> list[Call]:
        """Every branch of the parameters, and then further values, such as negative axes."""
        geometry = self.geometry
        if self.quick:
            return [*geometry.each_branch, geometry.plainest][:1]
        calls = [geometry.plainest, *geometry.each_branch]
        taken = [call.params for call in (geometry.barest, *calls)]
        further = [call for call in geometry.each_param if call.params not in taken]
        room = max(_MOST_CALLS - len(calls), 0)
        return calls + (geometry.each_value() if self.deep else further[:room])

    def jvp(self) -> Iterator[Sample]:
        left_out = self.spec.settings.gradient_only
        for sample in self._with_tangents():
            params = {key: value for key, value in sample.params.items() if key not in left_out}
            if sample.has_gradients:
                yield sample.but(transform=TANGENT, params=params)

    def _with_tangents(self) -> Iterator[Sample]:
        geometry, self.turn = self.geometry, self.turn + _lot(self.spec)
        if not self.thorough:
            if not self.quick:
                yield self.plain(self.few([geometry.barest, *self._option_calls()], 1)[0])
            return
        plainest = self.plain(geometry.plainest)
        yield self.plain(geometry.barest)
        yield from self.few(_each_alone(plainest), 2 if self.quick else _MOST_OPERANDS)
        for call in self._option_calls():
            yield self.plain(call)
        for call in () if self.quick else geometry.each_branch:
            yield from self.few(_each_alone(self.plain(call)), 1)
        triggers = self.triggers if self.dtype in dtypes.FLOATS else []
        points = [
            name for name in (_MATRIX_POINTS if self._has_matrices else _POINTS) if name in triggers
        ]
        for name in points[: 1 if self.quick else None]:
            yield from self.few(self.with_values(plainest, name), 1)
        if self.quick:
            return
        for call in self._broadcasting():
            yield from self.few(_each_alone(self.plain(call)), 2)
        for name in [name for name in _LARGE if name in triggers][:1]:
            most = 1 if self.spec.settings.elementwise else _MOST_OPERANDS  # there, all at once
            yield from islice(self.with_values(plainest, name), most)
        yield from self._out_of_range(plainest, triggers)
        for call in geometry.each_branch[:3] if self.spec.points and points else ():
            yield from islice(self.with_values(self.plain(call), points[0]), 1)
        yield from map(self.plain, geometry.zero_dim[:1])
        layouts = (with_layout(plainest, name) for name in rotated(LAYOUTS[:6], self.next_turn()))
        yield from islice(
            (x for found in layouts for x in self.few(found, 1)), 6 if self.deep else 1
        )

    def _out_of_range(self, sample: Sample, triggers: list[str]) -> Iterator[Sample]:
        settings = self.spec.settings
        # Of the other ops, those that take exp of their input also take a mask of -inf.
        is_at_risk = (settings.elementwise or "masked" in triggers) and not settings.exact
        for name in _OUT_OF_RANGE * is_at_risk:
            if name in triggers:
                yield from islice(self.with_values(sample, name), 1)

    def _broadcasting(self) -> list[Call]:
        geometry = self.geometry
        stretched = (call for call in geometry.calls if len({*call.data_shapes}) > 1)
        of_one_rank = [call for call in stretched if len({*call.ranks}) == 1]
        return [*geometry.unequal_ranks[:1], *of_one_rank[: self.spec.settings.elementwise]]

    def vmap(self) -> Iterator[Sample]:
        geometry, self.turn = self.geometry, self.turn + _lot(self.spec)
        barest, plainest = self.plain(geometry.barest), self.plain(geometry.plainest)
        if not self.thorough:
            yield from [self._at_other_axes(barest)] * (not self.quick)
            return
        yield _batched(barest, {})
        labels = [operand.label for operand in plainest.operands][:_MOST_OPERANDS]
        for label in self.few(labels, 1 if self.quick else _MOST_OPERANDS) if labels[1:] else ():
            yield self._with_only(plainest, label)
        for call in self._option_calls():
            yield self._at_other_axes(self.plain(call))
        if self.quick:
            return
        yield from self._as_long_as_an_axis()
        yield _batched(barest, {}, size=1)
        yield from (_batched(self.plain(call), {}) for call in geometry.zero_dim[:2])
        for sample in map(self.plain, geometry.unequal_ranks[:1]):
            yield _batched(sample, {})
            yield self._with_only(sample, min(sample.operands, key=lambda x: len(x.shape)).label)
        last = {operand.label: -1 for operand in plainest.operands}
        has_gradients = plainest.has_gradients and not self.spec.settings.free_phases
        # The judge reads the gradient of a matrix from its last two axes.
        yield _batched(plainest, last, backward=has_gradients and not self._has_matrices)
        if has_gradients and self._has_matrices:
            yield _batched(plainest, {}, backward=True)
        for label in self.few(labels, 1) if has_gradients and labels[1:] else ():
            yield _batched(plainest, {label: None}, backward=True)

    @property
    def _has_matrices(self) -> bool:
        return any(declared.options.matrix for declared in self.spec.inputs)

    def _as_long_as_an_axis(self) -> Iterator[Sample]:
        """A rule that takes the batch for another axis raises no error if the two are as long."""

        def operands_with(choice: tuple[Call, int]) -> int:
            return sum(choice[1] in shape for _, _, shape in choice[0].shapes)

        calls = [self.geometry.barest, *self.geometry.calls[:_CALLS_SEARCHED]]
        choice = max(product(calls, range(2, _LONGEST_BATCH + 1)), key=operands_with)
        if operands_with(choice):
            yield self._at_other_axes(self.plain(choice[0]), choice[1])

    def _with_only(self, sample: Sample, label: str) -> Sample:
        axes: dict[str, int | None] = {operand.label: None for operand in sample.operands}
        return _batched(sample, axes | {label: (0, -1)[self.next_turn() % 2]})

    def _at_other_axes(self, sample: Sample, size: int = Vmap.size) -> Sample:
        """The first operand has its batch last or second, and the others each elsewhere."""
        order = (-1, 0, 1) if self.next_turn() % 2 else (1, -1, 0)
        axes = {operand.label: order[at % 3] for at, operand in enumerate(sample.operands)}
        return _batched(sample, axes, size)


def _each_alone(sample: Sample) -> Iterator[Sample]:
    """With a tangent for one operand only, which takes another path through most rules."""
    needing = [at for at, operand in enumerate(sample.operands) if operand.grad]
    for kept in needing[:_MOST_OPERANDS] if needing[1:] else ():
        yield sample.with_operands([at for at in needing if at != kept], grad=False)


def _batched(
    sample: Sample,
    axes: Mapping[str, int | None],
    size: int = Vmap.size,
    backward: bool = False,
) -> Sample:
    # An example has gaps unless its batch comes first, and a spec may have ruled that out.
    unsafe = {
        operand.label
        for operand in sample.operands
        if "stepped" in dict(operand.domain.unsafe_layouts)
    }
    axes = {label: axis for label, axis in axes.items() if not (axis and label in unsafe)}
    batching = Vmap(size=size).with_axes(axes)
    return sample.but(transform=Vjp(batching) if backward else batching)

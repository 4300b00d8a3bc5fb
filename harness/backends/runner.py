"""Runs one job on one adapter. Needs only numpy, so it can serve in any process."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

import numpy as np

from harness.adapters.base import Function, Pulled, Unsupported, declared_dtypes
from harness.adapters.tensor_ops import refuse_devices
from harness.backends.job import Change, Job, Outcome
from harness.backends.ops import Ops
from harness.backends.updates import Updater
from harness.core.dtypes import Array, is_float
from harness.core.errors import HarnessError
from harness.core.expr.plain_values import is_plain
from harness.core.expr.tree import Definition, DTypeName, Tree
from harness.core.sample import Leaf
from harness.core.transform import Phase, Vjp
from harness.samples.huge import DISTANT, distant_storage
from harness.samples.in_place import IN_PLACE_USES

_LISTS = (tuple, list)


class Runner(Updater):
    """Evaluates over one adapter's tensors.

    `formula_for` gives the definition to run in place of an op, or None for the framework's own.
    """

    def __init__(
        self,
        ops: Ops,
        definitions: Callable[[str], Definition | None],
        formula_for: Callable[[Definition], Tree | None],
        watches_inputs: bool = False,
    ) -> None:
        self._watches_inputs = self.runs_in_place = watches_inputs
        self.ops, self.adapter = ops, ops.adapter
        self.definitions, self.formula_for = definitions, formula_for
        self._expanding: set[str] = set()
        self._after_pass: Callable[[Phase], None] | None = None

    def shape_of(self, tensor: Any) -> tuple[int, ...]:
        shape = getattr(tensor, "shape", None)
        if shape is None or callable(shape):
            shape = self.adapter.to_numpy(tensor).shape
        return tuple(map(int, shape))

    def dtype_of(self, tensor: Any) -> Any:
        for name in declared_dtypes(self.adapter) if hasattr(tensor, "dtype") else ():
            if self.adapter._dtype(name) == tensor.dtype:
                return DTypeName(name)
        raise Unsupported("a tensor's dtype attribute does not name one of the adapter's dtypes")

    def call_op(self, op: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        definition = self.definitions(op)
        if definition is None:
            refuse_devices(op, [*(("", value) for value in args), *kwargs.items()])
            return self.ops.call(op, args, kwargs)
        return self.apply(definition, definition.signature.bind(args, kwargs))

    def apply(self, definition: Definition, bound: dict[str, Any]) -> Any:
        # A definition may call the op that it stands in for, and then means the framework's own.
        formula = None if definition.name in self._expanding else self.formula_for(definition)
        if formula is None:
            return self.natively(definition, bound)
        self._expanding.add(definition.name)
        try:
            return self.evaluate(formula, definition.signature.scope(bound))
        finally:
            self._expanding.remove(definition.name)

    def natively(self, definition: Definition, bound: dict[str, Any]) -> Any:
        refuse_devices(definition.name, bound.items())
        for name, value in bound.items():
            if type(value) is DTypeName:
                if value.name not in declared_dtypes(self.adapter):
                    raise Unsupported(f"no dtype {value.name}")
                bound = bound | {name: self.adapter._dtype(value.name)}
        return self.ops.call(definition.name, *definition.signature.arrange(bound))

    def forward(self, job: Job) -> Outcome:
        tensors = self._operands(job, backward=False)
        self._seed(job)
        outputs = self._computed(job, lambda *given: self._outputs(job, given), tensors)
        arrays = list(map(self._array, outputs))
        return Outcome(arrays, [], self._changes(job, tensors, backward=False))

    def run(self, job: Job) -> Outcome:
        if not job.cotangents or not job.varying:
            return self.forward(job)
        tensors, seeds = self._operands(job, backward=True), self._seeds(job)
        self._seed(job)

        def both_passes(*given: Any) -> list[Any]:
            cotangents = list(map(self.ops.viewed, given[len(tensors) :], job.cotangents))
            return list(chain(*self._pull(job, given[: len(tensors)], cotangents)))

        results = self._computed(job, both_passes, [*tensors, *seeds])
        outputs, gradients = results[: len(seeds)], results[len(seeds) :]
        arrays = list(map(self._array, outputs))
        if not all(job.floating):
            # Indices cannot leave a functional framework's vjp, so they come from a plain call.
            floats, plain = iter(arrays), self.forward(job).outputs
            pairs = zip(plain, job.floating, strict=True)
            arrays = [next(floats) if is_floating else array for array, is_floating in pairs]
        slopes = [None if gradient is None else self._array(gradient) for gradient in gradients]
        return Outcome(arrays, slopes, self._changes(job, [*tensors, *seeds], backward=True))

    def _computed(self, job: Job, compute: Function, tensors: Sequence[Any]) -> Sequence[Any]:
        """A subject that compiles may know the program from a job with other data."""
        program = job.program if self._watches_inputs and self.adapter.compiles else None
        if program is None:
            results: Sequence[Any] = compute(*tensors)
            return results
        return self.adapter._replayed((program, len(tensors)), compute, tensors)

    def _operands(self, job: Job, backward: bool) -> list[Any]:
        """The tensors for the job's leaves."""
        return self._tensors(job.leaves)

    def _cotangents(self, job: Job) -> list[Any]:
        """As backward gets them."""
        return list(map(self.ops.viewed, self._seeds(job), job.cotangents))

    def _seeds(self, job: Job) -> list[Any]:
        """The cotangents as they are stored."""
        return [self._tensor(leaf.stored, is_cotangent=True) for leaf in job.cotangents]

    def _pull(self, job: Job, tensors: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        fn, inputs = self._function(job, tensors), [tensors[at] for at in job.varying]
        pulled = self._differentiate(job, fn, inputs, cotangents)
        return self._checked(pulled, len(cotangents), len(inputs))

    def _differentiate(
        self, job: Job, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]
    ) -> Pulled:
        if job.use == "accumulate":
            return self.adapter.accumulate(fn, inputs, [cotangents, cotangents])
        return self.adapter.vjp(fn, inputs, cotangents)

    def _seed(self, job: Job) -> None:
        if job.seed is not None:
            self.adapter.seed(job.seed)

    def _checked(self, pulled: Any, outputs: int, inputs: int) -> tuple[Any, Any]:
        is_pair = isinstance(pulled, _LISTS) and len(pulled) == 2
        if not (is_pair and has_length(pulled[0], outputs) and has_length(pulled[1], inputs)):
            raise HarnessError(
                f"{type(self.adapter).__name__}.vjp must return (outputs, gradients): the tuple "
                "that fn returned, and a list with a gradient or None for each input."
            )
        return pulled[0], pulled[1]

    def _tensors(self, leaves: Sequence[Leaf]) -> list[Any]:
        tensors = []
        for operand, stored, _ in leaves:
            if operand.layout == DISTANT and self._watches_inputs:  # so only for the subject
                tensors.append(self.adapter.from_numpy(distant_storage(stored)))
            else:
                tensors.append(stored.item() if operand.scalar else self._tensor(stored))
        return tensors

    def _tensor(self, array: Array, is_cotangent: bool = False) -> Any:
        adapter, array = self.adapter, array.copy()
        make = adapter._cotangent if is_cotangent else adapter.from_numpy
        return make(array if adapter.zero_dim else np.atleast_1d(array))

    def _array(self, tensor: Any) -> Array:
        return np.asarray(self.adapter.to_numpy(tensor))

    def _changes(self, job: Job, tensors: Sequence[Any], backward: bool) -> list[Change]:
        if not self._watches_inputs:
            return []
        leaves = [*job.leaves, *job.cotangents] if backward else job.leaves
        if not (changed := self._changed(leaves, tensors)):
            return []
        last = job.gradient_phase if backward else job.output_phase
        phases = {} if last == "forward" else self._early_changes(job, backward)
        return [Change(leaves[at].operand.label, phases.get(at, last)) for at in changed]

    def _early_changes(self, job: Job, backward: bool) -> dict[int, Phase]:
        """Runs the job again, to see which leaves a pass before the last one has changed.

        Looking between the passes of every job would cost time, and make a lazy framework compute.
        """
        tensors = self._operands(job, backward)
        phases: dict[int, Phase] = {}

        def look(phase: Phase) -> None:
            for at in self._changed(job.leaves, tensors):
                phases.setdefault(at, phase)
            if phase == job.output_phase:
                self._after_pass = None  # a second round would see what the first backward did

        self._seed(job)
        self._after_pass = look
        if backward:
            self._pull(job, tensors, self._cotangents(job))
        else:
            self._outputs(job, tensors)
        self._after_pass = None
        return phases

    def _changed(self, leaves: Sequence[Leaf], tensors: Sequence[Any]) -> list[int]:
        return [
            at
            for at, (leaf, tensor) in enumerate(zip(leaves, tensors, strict=True))
            if leaf.operand.layout != DISTANT  # comparing it would touch every page
            if not leaf.operand.scalar and self._differs(self._array(tensor), leaf.stored)
        ]

    def _differs(self, now: Array, stored: Array) -> bool:
        if now.tobytes() == stored.tobytes():
            return False
        # A framework that converts on the way in has another dtype; that is not a change.
        return now.tobytes() != self._array(self._tensor(stored)).tobytes()

    def _outputs(self, job: Job, tensors: Sequence[Any]) -> tuple[Any, ...]:
        if isinstance(job.function, Vjp):
            return self._gradients(job.inner, tensors)
        if not job.use:
            return self._once(job, tensors)
        if job.use in IN_PLACE_USES:
            return self._under_in_place_use(job, tensors)
        if job.use == "shared":
            first, second = job.needing_gradient[:2]
            tensors = replaced(tensors, [second], [tensors[first]])
        if job.use == "unused":
            self._once(job, tensors)
        outputs = self._once(job, tensors)
        if job.use == "again":
            # An op that keeps its state in one place now holds that of other data. It may keep
            # some only where a gradient is needed.
            others = self._tensors([_reordered(leaf) for leaf in job.leaves])
            for at in job.varying if job.cotangents else ():
                others[at] = self.adapter._parameter(others[at])
            self._once(job, others)
        if job.use == "residual":
            at = job.varying[0]
            return (*outputs, self.ops.viewed(tensors[at], job.leaves[at]))
        if job.use == "diamond":
            return (*outputs, self.ops.scaffold("add")(outputs[0], outputs[0]))
        return outputs

    def _gradients(self, job: Job, tensors: Sequence[Any]) -> tuple[Any, ...]:
        """The job's gradients as tensors, for its operands and then its cotangents as tensors."""
        if not self.adapter.second_order:
            raise Unsupported("the adapter does not declare second_order")
        count, varying = len(job.leaves), job.varying
        inputs = [tensors[at] for at in varying]
        pulled = self.adapter.vjp(self._function(job, tensors[:count]), inputs, tensors[count:])
        gradients = self._checked(pulled, len(job.cotangents), len(varying))[1]
        return tuple(
            self._tensor(np.zeros_like(job.leaves[at].stored)) if gradient is None else gradient
            for at, gradient in zip(varying, gradients, strict=True)
        )

    def _function(self, job: Job, tensors: Sequence[Any]) -> Function:
        """From the tensors that get a gradient to the outputs that take a cotangent."""
        varying = job.varying

        def fn(*inputs: Any) -> tuple[Any, ...]:
            outputs = self._outputs(job, replaced(tensors, varying, inputs))
            if self._after_pass:
                self._after_pass(job.output_phase)
            return _kept(outputs, job.floating)

        return fn

    def _once(self, job: Job, tensors: Sequence[Any]) -> tuple[Any, ...]:
        definition = self.definitions(job.op)
        assert definition is not None
        bound: dict[str, Any] = {}
        for leaf, tensor in zip(job.leaves, tensors, strict=True):
            name = leaf.operand.name
            operand = self.ops.viewed(tensor, leaf) if leaf.view else tensor
            bound[name] = operand if leaf.operand.slot is None else (*bound.get(name, ()), operand)
        bound |= job.params
        if job.body is None:
            result = self.apply(definition, bound)
        else:
            constants = {name: self._constant(value) for name, value in job.constants.items()}
            result = self.evaluate(job.body, definition.signature.scope(bound | constants))
        outputs = tuple(result) if isinstance(result, _LISTS) else (result,)
        if not outputs or any(map(is_plain, outputs)):
            raise TypeError(f"the result is {result!r:.60}, not one tensor or several")
        return outputs

    def _constant(self, value: Any) -> Any:
        if isinstance(value, np.ndarray | np.generic):
            return self._tensor(np.asarray(value))
        return value if is_plain(value) else tuple(map(self._constant, value))


def plain_runner(ops: Ops, definitions: Callable[[str], Definition | None]) -> Runner:
    """One that runs the framework's own op wherever it has one."""
    return Runner(ops, definitions, lambda op: None if ops.find(op.name) else op.expr)


def replaced(items: Sequence[Any], positions: Sequence[int], values: Sequence[Any]) -> list[Any]:
    changed = list(items)
    for at, value in zip(positions, values, strict=True):
        changed[at] = value
    return changed


def has_length(items: object, length: int) -> bool:
    return isinstance(items, _LISTS) and len(items) == length


def _kept(outputs: Sequence[Any], floating: Sequence[bool]) -> tuple[Any, ...]:
    return tuple([output for output, kept in zip(outputs, floating, strict=True) if kept])


def _reordered(leaf: Leaf) -> Leaf:
    if leaf.view or not is_float(leaf.stored):
        return leaf
    if leaf.operand.domain.matrix:  # in another order it might lose its symmetry or its rank
        return leaf._replace(stored=leaf.stored * leaf.stored.dtype.type(1.5))
    return leaf._replace(stored=np.roll(leaf.stored, 1))

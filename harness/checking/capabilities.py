"""Which samples are beyond what the adapters declare, or would test none of the user's code."""

from collections.abc import Iterable, Iterator

from harness.adapters.base import Unsupported
from harness.adapters.in_place import in_place_name
from harness.backends.sides import Sides
from harness.core.dtypes import COMPLEX, HALVES, complex_of
from harness.core.expr.plain_values import HELPERS
from harness.core.expr.tree import Definition, ops_in
from harness.core.sample import Sample
from harness.samples.in_place import IN_PLACE_USES, can_be_in_place

_ONLY_STOCK = "no entry of the adapter's ops runs, so torch would be compared with itself"


class ReferenceLimit(Unsupported):
    """The reference cannot run the sample, which says nothing of the subject."""

    def __init__(self, reason: object) -> None:
        super().__init__(f"in the reference: {reason}")


class Capabilities:
    def __init__(self, sides: Sides) -> None:
        self._target, self._hosts = sides.target, sides.hosts
        self._subject, self._reference = sides.subject.info, sides.reference.info
        self._reached: dict[str, list[str]] = {}

    def require(self, sample: Sample) -> None:
        """Raises `Unsupported` for a sample that either adapter has declared to be beyond it."""
        target, hosts = self._target, self._hosts
        subject, reference = self._subject, self._reference
        if sample.use in IN_PLACE_USES:
            self._require_in_place(sample)
        elif subject.adds_to_stock or not target.is_bundled:
            self.require_own_code(sample, self.reached_ops(sample.structure))
        claim = target.structures.get(sample.structure)
        has_formula = target.definition.expr or (claim and claim.instead)
        if not (has_formula or hosts.subject.has(target.name)) and hosts.reference.has(target.name):
            raise Unsupported(f"no op {target.name}")
        if sample.use == "overwritten" and reference.name != "torch":
            raise ReferenceLimit("only torch tells which results may be views")
        # Truth can judge in a dtype that the reference lacks, but not say what that promotes to.
        needs_dtype = sample.group == "promotion"
        self.require_complex([sample.dtype])
        for operand in sample.operands:
            dtype = operand.dtype
            if operand.scalar:
                continue
            if dtype not in subject.dtypes:
                raise Unsupported(f"no dtype {dtype}")
            if dtype not in reference.dtypes and (needs_dtype or dtype not in HALVES):
                raise ReferenceLimit(f"no dtype {dtype}")
            if not operand.shape and not (subject.zero_dim and reference.zero_dim):
                raise Unsupported("no 0-d tensors")

    def require_complex(self, dtypes: Iterable[str]) -> None:
        """For those of a case or its results. Real operands may well give a complex result."""
        for dtype in filter(COMPLEX.__contains__, dtypes):
            if dtype not in self._subject.dtypes:
                raise Unsupported(f"no dtype {dtype}")
            for needed in {dtype, complex_of(self._hosts.precision)} - {*self._reference.dtypes}:
                raise ReferenceLimit(f"no dtype {needed}")

    def _require_in_place(self, sample: Sample) -> None:
        name = in_place_name(self._target.name)
        if not can_be_in_place(sample, self._target.is_elementwise):  # an experiment has changed it
            raise ReferenceLimit("the result does not fit the first operand")
        if not self._hosts.subject.has(name):
            raise Unsupported(f"no op {name}")
        self.require_own_code(sample, [name])

    def require_own_code(self, sample: Sample, ops: Iterable[str]) -> None:
        """Raises `Unsupported` if a user's torch adapter would run it as plain torch does."""
        method = "structure" if sample.structure else sample.stored_use.partition(":")[0]
        if not (self.is_own_code(ops) or method in self._subject.own_methods):
            raise Unsupported(_ONLY_STOCK)

    def is_own_code(self, ops: Iterable[str]) -> bool:
        provider = self._hosts.subject.provider
        return not self._subject.adds_to_stock or any(provider(op) == "own" for op in ops)

    def reached_ops(self, claim: str = "") -> list[str]:
        """What the subject may call for the target, or for one claim about its structure."""
        if claim not in self._reached:
            instead = self._target.structures[claim].instead if claim else None
            calls = ops_in(instead) if instead else [self._target.name]
            self._reached[claim] = list(self._expanded(calls, set()))
        return self._reached[claim]

    def _expanded(self, ops: Iterable[str], seen: set[str]) -> Iterator[str]:
        for op in ops:
            if op not in seen and op not in HELPERS:
                seen.add(op)
                definition = self._target.definition_of(op)
                self._refuse_barred(op, definition)
                formula = self._hosts.formula_for_subject(definition) if definition else None
                yield from self._expanded(ops_in(formula), seen) if formula else [op]

    def _refuse_barred(self, op: str, definition: Definition | None) -> None:
        """Refuses an op that may not be called. Its `expr` would pass without testing the op."""
        needs_reference = bool(definition and not definition.expr)
        for host in (self._hosts.subject, self._hosts.reference)[: 1 + needs_reference]:
            if host.provider(op) == "barred":
                message = f'{host.info.name} has a function "{op}", which is not known to be a '
                place = definition and definition.place
                raise self._target.error("barred", f"{message}tensor operation.", place)

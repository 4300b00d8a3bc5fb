"""The subject and the reference, and which of them runs an op by its `expr`."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.host import Answer, Facts, Host, Request, Role
from harness.backends.runner import Job, Outcome
from harness.catalogue.catalogue import Catalogue, is_bundled
from harness.catalogue.spec import Spec
from harness.core.dtypes import HALVES
from harness.core.errors import HarnessError
from harness.core.expr.plain_values import HELPERS
from harness.core.expr.tree import Definition, Tree, ops_in
from harness.core.sample import Case

_ONLY_STOCK = "no entry of the adapter's ops runs, so torch would be compared with itself"


class Side:
    """A framework in one role. What a `fallible` one raises makes the case unsupported.

    One that is `akin` is the subject's framework, and so runs a job's `instead`.
    """

    def __init__(self, host: Host, role: Role, fallible: bool = False, akin: bool = False) -> None:
        self.host, self.facts, self._role, self._fallible = host, host.facts, role, fallible
        self._akin = akin

    def run(self, job: Job) -> Outcome:
        return self._execute(job, backward=True)

    def forward(self, job: Job) -> Outcome:
        return self._execute(job, backward=False)

    def answers(self, requests: Sequence[Request]) -> list[Answer]:
        """As `Host.answers`."""
        return self.host.answers([(self._own(job), back) for job, back in requests], self._role)

    def run_jointly(self, jobs: Sequence[Job]) -> list[Outcome]:
        """As `Host.run_jointly`."""
        return self.host.run_jointly(list(map(self._own, jobs)), self._role)

    def _own(self, job: Job) -> Job:
        return job._replace(body=job.body or job.instead) if job.instead and self._akin else job

    def _execute(self, job: Job, backward: bool) -> Outcome:
        try:
            return self.host.execute(self._own(job), self._role, backward)
        except Raised as error:
            if self._fallible:
                raise Unsupported(str(error)) from None
            raise


class Sides:
    """The specs say which calls are valid in torch. A `foreign` reference may refuse some.

    A reference that is `akin` is the subject's own framework, run in another way.
    """

    def __init__(
        self,
        subject: Host,
        reference: Host,
        catalogue: Catalogue,
        foreign: bool = False,
        akin: bool = False,
    ) -> None:
        def role(name: str, formula_for: Callable[[Definition], Tree | None]) -> Role:
            return Role(name, catalogue.definition, formula_for)

        self.catalogue = catalogue
        self.has_independent_reference = not reference.facts.is_numeric
        self.is_akin = akin = akin or not self.has_independent_reference
        self.subject = Side(subject, role("subject", self._for_subject), akin=True)
        self.reference = Side(reference, role("reference", self._for_reference), foreign, akin)
        self.truth = Side(reference, role("truth", self._for_truth), foreign, akin)
        self.is_foreign = foreign
        self._reached: dict[tuple[str, str], list[str]] = {}
        wide = [name for name in ("float64", "float32") if name in reference.facts.dtypes]
        if not wide:
            raise HarnessError("the reference has neither float32 nor float64. Choose another.")
        self.precision = wide[0]  # of the truth

    def require_abilities(self, spec: Spec, case: Case) -> None:
        """Raise `Unsupported` for a case beyond what either adapter declares."""
        subject, reference = self.subject.facts, self.reference.facts
        if subject.adds_to_stock or not is_bundled(spec):
            self.require_own_code(case, self.reached_ops(spec, case.structure))
        if (
            not spec.expr
            and not (case.structure and spec.structures[case.structure].instead)
            and not self.subject.host.has(spec.op)
            and self.reference.host.has(spec.op)
        ):
            raise Unsupported(f"no op {spec.op}")
        # Truth can judge in a dtype that the reference lacks, but not say what that promotes to.
        needs_dtype = case.group == "promotion"
        for operand in case.operands:
            dtype = operand.dtype
            if operand.scalar:
                continue
            if dtype not in subject.dtypes:
                raise Unsupported(f"no dtype {dtype}")
            if dtype not in reference.dtypes and (needs_dtype or dtype not in HALVES):
                raise Unsupported(f"in the reference: no dtype {dtype}")
            if not operand.shape and not (subject.zero_dim and reference.zero_dim):
                raise Unsupported("no 0-d tensors")

    def require_own_code(self, case: Case, ops: Iterable[str]) -> None:
        """Raise `Unsupported` if a user's torch adapter would run the case as plain torch does."""
        method = "structure" if case.structure else case.use
        if not (self.is_own_code(ops) or method in self.subject.facts.own_methods):
            raise Unsupported(_ONLY_STOCK)

    def is_own_code(self, ops: Iterable[str]) -> bool:
        provider = self.subject.host.provider
        return not self.subject.facts.adds_to_stock or any(provider(op) == "own" for op in ops)

    def reached_ops(self, spec: Spec, entry: str = "") -> list[str]:
        """What the subject may call for the spec, or for one entry of its structure."""
        if (spec.op, entry) not in self._reached:
            instead = spec.structures[entry].instead if entry else None
            calls = ops_in(instead) if instead else [spec.op]
            self._reached[spec.op, entry] = list(self._expanded(calls, spec, set()))
        return self._reached[spec.op, entry]

    def _expanded(self, ops: Iterable[str], caller: Spec, seen: set[str]) -> Iterator[str]:
        for op in ops:
            if op not in seen and op not in HELPERS:
                seen.add(op)
                spec = self.catalogue.get(op)
                self._refuse_barred(op, spec or caller)
                formula = self._for_subject(spec.definition) if spec else None
                yield from self._expanded(ops_in(formula), caller, seen) if formula else [op]

    def _refuse_barred(self, op: str, spec: Spec) -> None:
        """Running the `expr` in its place would pass a subject whose own op was never called."""
        needs_reference = op == spec.op and not spec.expr
        for side in (self.subject, self.reference) if needs_reference else (self.subject,):
            if side.host.provider(op) == "barred":
                raise spec.place.error(
                    f'{side.facts.name} has a function "{op}", which is not known to be a tensor '
                    "operation, and a spec may call no other kind. If it is one, list it in the "
                    "ops of an adapter. If not, give the op another name."
                )

    def corrects(self, op: str) -> bool:
        """Whether a spec's `truth` replaces this op of the reference, or one that it calls."""
        if op not in self.catalogue:
            return False
        spec = self.catalogue[op]
        calls = spec.expr.calls if spec.expr else ()
        return bool(spec.definition.truth) or any(self.corrects(call.op) for call in calls)

    def via_expr(self, spec: Spec) -> list[str]:
        if not spec.definition.expr:
            return []
        formulas = {"subject": self._for_subject, "reference": self._for_reference}
        return [side for side, formula_for in formulas.items() if formula_for(spec.definition)]

    def _for_subject(self, definition: Definition) -> Tree | None:
        lacks = definition.expr and not self.subject.host.has(definition.name)
        return definition.expr if lacks else None

    def _for_reference(self, definition: Definition) -> Tree | None:
        # A subject that runs our formula is compared with the same formula, never blamed for it.
        if definition.expr and not self.reference.host.has(definition.name):
            return definition.expr
        return self._for_subject(definition)

    def _for_truth(self, definition: Definition) -> Tree | None:
        formula = self._for_reference(definition)
        if self.is_foreign or self.is_akin:
            return formula
        # `truth` corrects torch's op, or an `expr` that torch can run in no other way.
        if formula and self.reference.host.has(definition.name):
            return formula
        return definition.truth or formula


def notes_on(subject: Facts, reference: Facts, foreign: bool) -> list[str]:
    """What a reader of the results must know of the two."""
    notes = [*subject.notes, *reference.notes]
    if reference.is_numeric:
        notes.append(
            "finite differences check gradients against the subject's own float64 forward, "
            "on small float32 and float64 cases of ordinary values, away from kinks"
        )
    if "float64" not in reference.dtypes:
        notes.append("the reference has no float64, so its own float32 results are the truth")
    if foreign:
        notes.append(
            "the reference is not torch: a failure may be its own fault, and a case that it "
            "cannot run is unsupported"
        )
    return list(dict.fromkeys(notes))

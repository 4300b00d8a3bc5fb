"""The three ways in which a target is computed: by the subject, by the reference, and as truth."""

from collections.abc import Callable, Sequence
from functools import cached_property

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.host import Answer, Host, Request, Role
from harness.backends.job import Job, Outcome
from harness.core.errors import HarnessError
from harness.core.expr.tree import Definition, Tree, functions_in
from harness.core.target import Target


class Hosts:
    """The two frameworks of a check.

    Samples are calls that torch takes, so a reference that `is_foreign` may refuse some. One that
    `is_akin` is the subject's own framework, run in another way.
    """

    def __init__(
        self, subject: Host, reference: Host, is_foreign: bool = False, is_akin: bool = False
    ) -> None:
        self.subject, self.reference, self.is_foreign = subject, reference, is_foreign
        self.is_numeric = reference.info.is_numeric
        self.is_akin = is_akin or self.is_numeric
        wide = [name for name in ("float64", "float32") if name in reference.info.dtypes]
        if not wide:
            raise HarnessError("the reference has neither float32 nor float64. Choose another.")
        self.precision = wide[0]  # of the truth

    def formula_for_subject(self, definition: Definition) -> Tree | None:
        """What the subject runs in place of an op, or None if it runs its own."""
        lacks = definition.expr and not self.subject.has(definition.name)
        return definition.expr if lacks else None

    def formula_for_reference(self, definition: Definition) -> Tree | None:
        # A subject that runs our formula is compared with the same formula, never blamed for it.
        if definition.expr and not self.reference.has(definition.name):
            return definition.expr
        return self.formula_for_subject(definition)

    def formula_for_truth(self, definition: Definition) -> Tree | None:
        formula = self.formula_for_reference(definition)
        if self.is_foreign or self.is_akin:
            return formula
        # `truth` corrects torch's op, or an `expr` that torch can run in no other way.
        if formula and self.reference.has(definition.name):
            return formula
        return definition.truth or formula


class Side:
    """A framework in one role.

    What it raises makes the case unsupported if it `may_refuse`. If it `is_subjects`, it is the
    subject's framework, and so runs a job's `instead`.
    """

    def __init__(self, host: Host, role: Role, may_refuse: bool, is_subjects: bool) -> None:
        self.host, self.info, self._role = host, host.info, role
        self._may_refuse, self._is_subjects = may_refuse, is_subjects

    def run(self, job: Job) -> Outcome:
        return self._execute(job, backward=True)

    def forward(self, job: Job) -> Outcome:
        return self._execute(job, backward=False)

    def attempt(self, job: Job, backward: bool) -> Answer:
        """The outcome, or what was raised in its place."""
        try:
            return self._execute(job, backward)
        except (Raised, Unsupported) as error:
            return error

    def answers(self, requests: Sequence[Request]) -> list[Answer]:
        """As `Host.answers`."""
        return self.host.answers([(self._own(job), back) for job, back in requests], self._role)

    def _own(self, job: Job) -> Job:
        if job.instead and self._is_subjects:
            return job._replace(body=job.body or job.instead)
        return job

    def _execute(self, job: Job, backward: bool) -> Outcome:
        try:
            return self.host.execute(self._own(job), self._role, backward)
        except Raised as error:
            if self._may_refuse:
                raise Unsupported(str(error)) from None
            raise


class Sides:
    """One target on one pair of hosts."""

    def __init__(self, target: Target, hosts: Hosts) -> None:
        def on_reference(name: str, formula_for: Callable[[Definition], Tree | None]) -> Side:
            role = Role(name, target.definition_of, formula_for)
            return Side(hosts.reference, role, hosts.is_foreign, hosts.is_akin)

        self.target, self.hosts = target, hosts
        role = Role("subject", target.definition_of, hosts.formula_for_subject)
        self.subject = Side(hosts.subject, role, may_refuse=False, is_subjects=True)
        self.reference = on_reference("reference", hosts.formula_for_reference)
        self.truth = on_reference("truth", hosts.formula_for_truth)

    @cached_property
    def reference_as_subject(self) -> Side:
        """The reference with its own `jvp` and `vmap`, which the truth does without."""
        role = Role("subject", self.target.definition_of, self.hosts.formula_for_reference)
        return Side(self.hosts.reference, role, may_refuse=False, is_subjects=False)

    @cached_property
    def subject_runs_expr(self) -> bool:
        return bool(self.hosts.formula_for_subject(self.target.definition))

    @cached_property
    def reference_runs_expr(self) -> bool:
        return bool(self.hosts.formula_for_reference(self.target.definition))

    @cached_property
    def is_corrected(self) -> bool:
        """Whether a `truth` replaces the reference's op, or one that its `expr` calls."""

        def corrects(op: str) -> bool:
            found = self.target.definition_of(op)
            return bool(found and (found.truth or any(map(corrects, functions_in(found.expr)))))

        return corrects(self.target.name)

"""The subject and the reference, and which of them runs an op by its `expr`."""

from harness.adapters.base import Adapter
from harness.adapters.numeric import NumericAdapter
from harness.program.tree import Definition, Tree
from harness.run.execute import Ops, Runner
from harness.spec.catalogue import Catalogue
from harness.spec.model import Spec


class Sides:
    def __init__(self, subject: Adapter, reference: Adapter, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._subject_ops, self._reference_ops = Ops(subject), Ops(reference)
        self.subject = Runner(
            self._subject_ops, catalogue.definition, self._for_subject, watches_inputs=True
        )
        self.reference = Runner(self._reference_ops, catalogue.definition, self._for_reference)
        self.truth = Runner(self._reference_ops, catalogue.definition, self._for_truth)
        # Finite differences run the subject's own forward, so agreeing with it proves nothing.
        self.has_independent_reference = not isinstance(reference, NumericAdapter)

    @property
    def notes(self) -> list[str]:
        if not self.has_independent_reference:
            return [
                "finite differences check gradients against the subject's own float64 forward, "
                "on small float32 and float64 cases of ordinary values, away from kinks"
            ]
        if "float64" not in self.reference.adapter.dtypes:
            return ["the reference has no float64, so its own results are the truth"]
        return []

    def corrects(self, op: str) -> bool:
        """Whether a spec's `truth` replaces this op of the reference, or one that it calls."""
        if op not in self._catalogue:
            return False
        spec = self._catalogue[op]
        calls = spec.expr.calls if spec.expr else ()
        return bool(spec.definition.truth) or any(self.corrects(call.op) for call in calls)

    def via_expr(self, spec: Spec) -> list[str]:
        formulas = {"subject": self._for_subject, "reference": self._for_reference}
        return [side for side, formula_for in formulas.items() if formula_for(spec.definition)]

    def _for_subject(self, definition: Definition) -> Tree | None:
        return (
            definition.expr
            if definition.expr and not self._subject_ops.find(definition.name)
            else None
        )

    def _for_reference(self, definition: Definition) -> Tree | None:
        # A subject that runs our formula is compared with the same formula, never blamed for it.
        if definition.expr and not self._reference_ops.find(definition.name):
            return definition.expr
        return self._for_subject(definition)

    def _for_truth(self, definition: Definition) -> Tree | None:
        corrected = definition.truth if self.has_independent_reference else None
        return self._for_reference(definition) or corrected

"""Tolerance tables: the constants of the judging rule, by dtype, family, op and pass."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.lint import why_idle
from harness.catalogue.schema import tolerance_file
from harness.catalogue.yaml.document import Document
from harness.catalogue.yaml.validation import validated
from harness.core.errors import suggestion
from harness.core.target import Tolerance
from harness.core.transform import Phase


class Tolerances:
    """The bundled table, then a spec's own overrides, then the user's tables."""

    def __init__(self, catalogue: Catalogue, files: Sequence[Path] = ()) -> None:
        bundled, *own = (*catalogue.tolerance_files, *files)
        self._bundled = _read_rules(bundled, None)
        self._own: list[tolerance_file.RuleFields] = []
        overrides = ((spec, rule) for spec in catalogue.added for rule in spec.settings.tolerance)
        self.notes = [_note(spec.place.path, rule) for spec, rule in overrides]
        for path in own:
            rules = _read_rules(path, catalogue)
            self._own += rules
            self.notes += [_note(path, rule) for rule in rules]

    def of(
        self,
        op: str,
        family: str,
        dtype: str,
        phase: Phase,
        is_exact: bool = False,
        overrides: Sequence[tolerance_file.Override] = (),
        further: Sequence[Phase] = (),
    ) -> Tolerance:
        """A tangent has the pass "backward" and a result of vmap its plain pass, so that a table
        which knows neither still applies. The rules for "jvp" and "vmap" come in as `further`."""
        constants: dict[str, Any] = {"exact": is_exact and phase == "forward"}
        for at, rule in enumerate((*self._bundled, *overrides, *self._own)):
            if any(_applies(rule, op, family, dtype, each) for each in (phase, *further)):
                said = rule.constants
                if said.keys() & tolerance_file.FIXED:
                    constants["exact"] = False
                if said.keys() & tolerance_file.SCALING:  # or they would have no effect
                    constants |= dict.fromkeys(tolerance_file.FIXED)
                if at >= len(self._bundled):
                    raised = (said.get(key, 0) > constants[key] for key in ("tight", "loose"))
                    constants["is_widened"] = constants.get("is_widened") or any(raised)
                constants |= said
        tolerance = Tolerance(**constants)
        # A plain bound replaces the whole rule, so an earlier `floor` must not widen it.
        return tolerance._replace(floor=0) if tolerance.is_plain else tolerance


def _note(path: Path, rule: tolerance_file.Override) -> str:
    constants = ", ".join(f"{name} {value}" for name, value in rule.constants.items())
    return f"tolerance from {path} ({constants}): {rule.reason}"


def _applies(rule: tolerance_file.Override, op: str, family: str, dtype: str, phase: Phase) -> bool:
    selectors = [(rule.dtype, dtype), (rule.phase, phase)]
    if isinstance(rule, tolerance_file.RuleFields):
        selectors += [(rule.family, family), (rule.op, op)]
    return all(names is None or name in names for names, name in selectors)


def _read_rules(path: Path, catalogue: Catalogue | None) -> list[tolerance_file.RuleFields]:
    document = Document(path)
    rules = validated(document, tolerance_file.ToleranceFile).rules
    for at, rule in enumerate(rules):
        if catalogue is not None:
            for key, known in (("op", list(catalogue)), ("family", catalogue.families)):
                for name in set(getattr(rule, key) or ()).difference(known):
                    raise document.place("rules", at, key).error(
                        f'unknown {key} "{name}". {suggestion(name, known)}'
                    )
            for op in rule.op or ():
                if rule.family and catalogue[op].family not in rule.family:
                    raise document.place("rules", at, "family").error(
                        f'"{op}" is in the family {catalogue[op].family}, and a rule applies only '
                        "where both match. Give the ops or the families alone."
                    )
            if reason := why_idle(rules[: at + 1], [catalogue[op] for op in rule.op or ()]):
                raise document.place("rules", at).error(reason)
    return rules

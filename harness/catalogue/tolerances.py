"""Tolerance tables: the constants of the judging rule, by dtype, family, op and pass."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.lint import why_idle
from harness.catalogue.schema import tolerance_file
from harness.catalogue.spec import Spec
from harness.catalogue.yaml.document import Document
from harness.catalogue.yaml.validation import validated
from harness.core.errors import suggestion
from harness.core.results import Phase


class Tolerance(NamedTuple):
    tight: float
    loose: float
    shared: float
    cap: float
    floor: float = 0
    rtol: float | None = None
    atol: float | None = None
    exact: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether an `allclose` bound stands in place of the rule."""
        return self.rtol is not None or self.atol is not None


class Tolerances:
    """The bundled table, then a spec's own overrides, then the user's tables."""

    def __init__(self, catalogue: Catalogue, files: Sequence[Path] = ()) -> None:
        bundled, *own = (*catalogue.tolerance_files, *files)
        self._bundled = _read_rules(bundled, None)
        self._own: list[tolerance_file.Rule] = []
        self._resolved: dict[tuple[str, str, Phase], Tolerance] = {}
        self.notes = [
            _note(spec.place.path, rule)
            for spec in catalogue.added
            for rule in spec.settings.tolerance
        ]
        for path in own:
            rules = _read_rules(path, catalogue)
            self._own += rules
            self.notes += [_note(path, rule) for rule in rules]

    def of(self, spec: Spec, dtype: str, phase: Phase) -> Tolerance:
        key = (spec.op, dtype, phase)
        if key not in self._resolved:
            constants: dict[str, Any] = {"exact": spec.settings.exact and phase == "forward"}
            for rule in (*self._bundled, *spec.settings.tolerance, *self._own):
                if _applies(rule, spec, dtype, phase):
                    said = rule.constants
                    if said.keys() & tolerance_file.FIXED:
                        constants["exact"] = False
                    if said.keys() & tolerance_file.SCALING:  # or they would have no effect
                        constants |= dict.fromkeys(tolerance_file.FIXED)
                    constants |= said
            tolerance = Tolerance(**constants)
            # A plain bound replaces the whole rule, so an earlier `floor` must not widen it.
            self._resolved[key] = tolerance._replace(floor=0) if tolerance.is_plain else tolerance
        return self._resolved[key]


def _note(path: Path, rule: tolerance_file.Override) -> str:
    constants = ", ".join(f"{name} {value}" for name, value in rule.constants.items())
    return f"tolerance from {path} ({constants}): {rule.reason}"


def _applies(rule: tolerance_file.Override, spec: Spec, dtype: str, phase: Phase) -> bool:
    selectors = [(rule.dtype, dtype), (rule.phase, phase)]
    if isinstance(rule, tolerance_file.Rule):
        selectors += [(rule.family, spec.family), (rule.op, spec.op)]
    return all(names is None or name in names for names, name in selectors)


def _read_rules(path: Path, catalogue: Catalogue | None) -> list[tolerance_file.Rule]:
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

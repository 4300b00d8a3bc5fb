"""Reads what a spec says of matrices: an input's properties, and the invariants of the result."""

import keyword
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from harness.catalogue.schema.spec_file import SpecFile
from harness.catalogue.spec import Input
from harness.catalogue.values import read_value
from harness.core.errors import suggestion
from harness.core.expr.expression import Expression
from harness.core.expr.parser import parse
from harness.core.expr.tree import functions_in
from harness.core.factors import Factors, Invariant
from harness.core.matrix_functions import MATRIX_FUNCTIONS
from harness.core.place import Place
from harness.core.sample import Operand
from harness.samples.matrices import (
    FULL_RANK,
    PROPERTIES,
    READS_ONE_TRIANGLE,
    SQUARE,
    STANDING,
    TRIANGULAR,
    fits_shape,
)

_PIVOTS = {"zero_pivot", "tiny_pivot"}
# No matrix has two properties out of one of these.
_EXCLUSIVE = (
    {"general", *SQUARE},
    set(STANDING),
    READS_ONE_TRIANGLE,
    {"ill_conditioned", "well_conditioned"},
    {"lower_triangular", "reads_upper"},
    {"upper_triangular", "reads_lower"},
    *({"rank_deficient", name} for name in sorted(FULL_RANK)),
    *({*_PIVOTS, name} for name in sorted(SQUARE)),
)
_KEYS_NEED = (
    *((key, "invariants") for key in ("outputs", "let", "choice", "gradient_condition")),
    *(("invariants", "outputs"), ("free_phases", "choice")),
)
_NEEDS = {
    **dict.fromkeys(READS_ONE_TRIANGLE, SQUARE),
    **dict.fromkeys(("positive_diagonal", "unit_diagonal"), TRIANGULAR),
}


def read_properties(items: Iterable[str], place: Place) -> tuple[str | Expression, ...]:
    listed = tuple(read_value(item, place) for item in items)
    _refuse_unknown((item for item in listed if not isinstance(item, Expression)), place)
    return listed


def properties_in(
    listed: Iterable[str | Expression], names: Mapping[str, Any], place: Place
) -> tuple[str, ...]:
    """Those of an input in one call. An expression that gives None adds none."""
    given = [item.value(dict(names)) if isinstance(item, Expression) else item for item in listed]
    found = [item for item in given if item is not None]
    _refuse_unknown(found, place)
    for group in _EXCLUSIVE:
        if len(both := sorted(group & {*found})) > 1:
            raise place.error(f"no matrix is both {both[0]} and {both[1]}. Remove one.")
    for name in found:
        if name in _NEEDS and _NEEDS[name].isdisjoint(found):
            raise place.error(f"{name} needs one of {', '.join(sorted(_NEEDS[name]))}. Add it.")
    return tuple(found) or ("general",) * bool(given)


def require_matrix_shapes(inputs: Iterable[Input], operands: Iterable[Operand]) -> None:
    for operand in operands:
        if (properties := operand.domain.matrix) and not fits_shape(properties, operand.shape):
            place = next(declared.place for declared in inputs if declared.name == operand.name)
            raise place.error(
                f'"{operand.name}" of shape {list(operand.shape)} holds no matrices that are '
                f"{' and '.join(properties)}. Change the shape, or rule it out under require."
            )


def _refuse_unknown(names: Iterable[object], place: Place) -> None:
    for name in names:
        if name not in PROPERTIES:
            hint = suggestion(str(name), PROPERTIES)
            raise place.error(f'unknown property of a matrix "{name}". {hint}')


def read_factors(
    settings: SpecFile,
    arguments: Iterable[str],
    place: Callable[..., Place],
    over_tensors: Callable[..., Expression | None],
) -> Factors:
    """`over_tensors` parses an expression that the reference runs."""
    known = set(arguments)
    _check_keys(settings, known, place)

    def expression(text: str, *location: str | int) -> Expression:
        parsed = parse(text, place(*location))
        parsed.require_names(known)
        if parsed.tree[0] == "steps":
            raise parsed.place.error('this takes one expression. Name its steps under "let".')
        for name in sorted(set(functions_in(parsed.tree)).difference(MATRIX_FUNCTIONS)):
            hint = suggestion(name, MATRIX_FUNCTIONS)
            raise parsed.place.error(f'an invariant cannot call "{name}". {hint}')
        return parsed

    text = settings.gradient_condition
    condition = expression(text, "gradient_condition") if text else None
    known.update(settings.outputs)
    derived, invariants = {}, []
    for name, text in settings.let.items():
        derived[name] = expression(text, "let", name)
        known.add(name)
    for at, stated in enumerate(settings.invariants):
        key = "equals" if stated.at_most is None else "at_most"
        of, other, size = (
            expression(getattr(stated, name), "invariants", at, name)
            for name in ("of", key, "size")
        )
        when = expression(stated.when, "invariants", at, "when") if stated.when else None
        invariants.append(Invariant(stated.name, of, other, key == "at_most", size, when))
    choice = over_tensors(settings.choice, "choice", also=known)
    axes = {name: -2 if along == "columns" else -1 for name, along in settings.free_phases.items()}
    return Factors((*settings.outputs,), derived, (*invariants,), choice, axes, condition)


def _check_keys(settings: SpecFile, arguments: set[str], place: Callable[..., Place]) -> None:
    for key, needed in _KEYS_NEED:
        if getattr(settings, key) and not getattr(settings, needed):
            raise place(key).error(f'"{key}" needs "{needed}". Add that, or remove this.')
    if settings.invariants and settings.random:
        raise place("invariants").error('a random op has no invariants. Use "random" alone.')
    for name in set(settings.free_phases).difference(settings.outputs):
        hint = suggestion(name, settings.outputs)
        raise place("free_phases", name).error(f'no output is "{name}". {hint}')
    taken = {*arguments, *MATRIX_FUNCTIONS, *keyword.kwlist, "np"}
    for key in ("outputs", "let"):
        for name in getattr(settings, key):
            if name in taken:
                raise place(key).error(f'the name "{name}" is taken. Choose another.')
            taken.add(name)

"""Checks what a spec says of the form of its inputs, which `samples.constraints` then imposes."""

from collections.abc import Collection, Iterator
from typing import Any

import numpy as np

from harness.catalogue.spec import Example, Input
from harness.catalogue.yaml.document import Document
from harness.core.errors import HarnessError
from harness.core.sample import Domain, Operand
from harness.samples.constraints import constrained

_CLASHES = {
    "among": ("domain", "scale", "holds", "multiple_of", "scalar"),
    "holds": ("scalar",),
    "least": ("negative", "distinct_along"),
    "excluding": ("negative", "distinct_along"),
}


def clashing_keys(
    declared: Input, said: Collection[str], document: Document
) -> Iterator[HarnessError]:
    """`said` are the input's keys in this document. Its families may have given others."""
    given = declared.options.model_dump(exclude_defaults=True)
    for key, others in _CLASHES.items():
        for other in others:
            if key in given and other in given and (key in said or other in said):
                yield document.place("inputs", declared.name).error(
                    f'"{declared.name}" cannot have both "{key}" and "{other}". Keep one.'
                )


def require_an_index(declared: Input, domain: Domain) -> None:
    """Refuses limits that leave no index to draw."""
    if domain.least < 0 or not any(
        index != domain.excluding for index in range(domain.least, domain.below)[:2]
    ):
        place = (declared.expressions.get("least") or declared.expressions["excluding"]).place
        but = "" if domain.excluding is None else f", other than {domain.excluding},"
        raise place.error(
            f'"{declared.name}" needs an index from {domain.least} and below {domain.below}{but} '
            "that is not negative. Change the limits, or rule this out under require."
        )


def require_form(example: Example, operand: Operand, literal: Any) -> None:
    """Refuses literal values that would be changed without a word."""
    with np.errstate(all="ignore"):
        given = np.array(literal)
        given = given if given.dtype.kind == "c" else given.astype(np.float64)
        formed = constrained(given, operand.domain)
    room = 0.05 if operand.domain.holds == "log_probabilities" else 0  # for their rounding
    if not (example.why or np.allclose(given, formed, 0, room, equal_nan=True)):
        raise example.place.error(
            f'the values of "{operand.name}" lack the form that its input asks for. The nearest '
            f"are {formed.tolist()!s:.200}. Correct them, or move the case under invalid."
        )

"""How much a finding matters to the users of a framework. Every report is ordered by it."""

from typing import Literal, TypeAlias, get_args

Harm: TypeAlias = Literal["wrong", "raises", "extremes", "precision", "rules"]
HARMS: tuple[Harm, ...] = get_args(Harm)  # the worst first

HARM_WORDS: dict[Harm, str] = {
    "wrong": "wrong on everyday inputs",
    "raises": "raises on everyday inputs",
    "extremes": "wrong only at extremes",
    "precision": "loses precision",
    "rules": "differs in rules",
}

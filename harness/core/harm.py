"""How much a finding matters to the users of a framework. Every report is ordered by it."""

from typing import Literal, TypeAlias, get_args

Harm: TypeAlias = Literal["wrong", "raises", "extremes", "precision", "rules"]
HARMS: tuple[Harm, ...] = get_args(Harm)  # the worst first

# The magnitudes of everyday values. Past 30, the square of an exponential nears float32's limit.
LEAST_EVERYDAY, LARGEST_EVERYDAY = 1e-3, 30
# An error only loses precision below this share of the result's largest element, or in a half
# type below so many of its roundings.
SLIGHT_SHARE, SLIGHT_ROUNDINGS = 1e-3, 8

HARM_WORDS: dict[Harm, str] = {
    "wrong": "wrong on everyday inputs",
    "raises": "raises on everyday inputs",
    "extremes": "wrong only at extremes",
    "precision": "loses precision",
    "rules": "differs in rules",
}

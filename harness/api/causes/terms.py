"""One part of a condition, with the experiments that test it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from harness.api.cases.case import Case
from harness.api.running.job import Job

Change: TypeAlias = Callable[[Case], Case]
# What makes the failure go away, from the general to the particular: ("values", "smaller").
Cure: TypeAlias = tuple[str, ...]


class Term(NamedTuple):
    text: str
    cure: Cure
    holds: Callable[[Case, Job], bool]
    inside: Sequence[Change]  # each makes a case meet the term; the first does so narrowly
    outside: Sequence[Change]  # each makes a case miss it
    is_sharp: bool = True  # false for a threshold that moves with the data
    is_extreme: bool = False  # whether no everyday input meets it
    avoid: Change | None = None  # keeps ordinary values from meeting it by chance


def are_cured_by(terms: Sequence[Term], others: Sequence[Term]) -> bool:
    """Whether each cure of `others` is also a cure of one of `terms`."""

    def is_alike(first: Cure, second: Cure) -> bool:
        return all(a == b for a, b in zip(first, second, strict=False))

    return all(any(is_alike(own.cure, other.cure) for own in terms) for other in others)

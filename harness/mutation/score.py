"""The score: for basic and for drawn faults, the mean over kinds of the share that is caught."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from harness.mutation.results import ORIGINS, OpStrength


class Tally(NamedTuple):
    planted: int = 0
    caught: int = 0

    @property
    def share(self) -> float:
        return self.caught / self.planted


def tallies(results: Sequence[OpStrength]) -> dict[str, dict[str, Tally]]:
    """By origin and then by kind. An origin without faults is left out."""
    found: dict[str, dict[str, Tally]] = {origin: {} for origin in ORIGINS}
    for fault in (fault for result in results for fault in result.faults):
        planted, caught = found[fault.origin].get(fault.kind, Tally())
        found[fault.origin][fault.kind] = Tally(planted + 1, caught + fault.is_caught)
    return {origin: dict(sorted(kinds.items())) for origin, kinds in found.items() if kinds}


def scores(results: Sequence[OpStrength]) -> dict[str, float]:
    """Each kind weighs the same, so that many easy faults cannot hide a kind that is missed."""
    return {
        origin: fmean(tally.share for tally in kinds.values())
        for origin, kinds in tallies(results).items()
    }

"""What a run of `harness strength` is asked for, and what it finds for each op."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

ORIGINS = ("basic", "drawn")
# How far a fault got, least first. All but the last are the reasons for which one survives.
FATES = (
    "no case meets its condition",
    "it changes no result",
    "its results stay within the bounds",
    "its results are a valid convention",
    "caught",
)


class Settings(NamedTuple):
    folders: tuple[Path, ...] = ()
    level: str = "full"
    seed: int = 0  # of the cases' data
    draw: int = 0  # of the faults' triggers
    origins: tuple[str, ...] = ORIGINS

    @property
    def is_exhaustive(self) -> bool:
        """Whether every basic fault is planted and every small case probed, not just a sample."""
        return self.origins == ("basic",)


class FaultResult(NamedTuple):
    origin: str
    kind: str
    fault: str
    fate: str

    @property
    def is_caught(self) -> bool:
        return self.fate == FATES[-1]


@dataclass
class OpStrength:
    op: str
    cases: int
    probed: int = 0  # the cases that were examined for `vacuous`
    faults: list[FaultResult] = field(default_factory=list)
    vacuous: Counter[str] = field(default_factory=Counter)
    has_only_zero_gradients: bool = False

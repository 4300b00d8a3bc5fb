"""The time and the memory that a framework in another process may take for one case."""

from typing import NamedTuple


class Limits(NamedTuple):
    seconds: float = 120
    gigabytes: float = 4

    @property
    def for_start(self) -> "Limits":
        """Wider limits, since a framework may compile itself when it is first imported."""
        return Limits(max(10 * self.seconds, 60), max(self.gigabytes, 8))

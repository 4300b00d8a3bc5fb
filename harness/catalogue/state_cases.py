"""The group `state`: what an op keeps between calls, and whose memory its results share."""

from collections.abc import Iterator
from itertools import islice

from harness.catalogue.planner import Planner
from harness.core.sample import Sample
from harness.samples.state import STATE_USES, with_state


class StatePlanner(Planner):
    def state(self) -> Iterator[Sample]:
        geometry = self.geometry
        if not self.thorough:
            uses = self.few(STATE_USES, 0 if self.quick else 2 if self.floating else 1)
            for use in uses:
                yield from islice(with_state(self.plain(geometry.plainest), use), 1)
            return
        calls = [geometry.barest, geometry.plainest, *geometry.each_branch][
            : 1 if self.quick else None
        ]
        for use in STATE_USES:
            for call in calls:
                yield from islice(with_state(self.plain(call), use), 1)
        if not self.quick:
            yield from self._overlapping()
            yield from self._aliasing()

    def _overlapping(self) -> Iterator[Sample]:
        """Each way to overlap, on the first call whose shapes allow it."""
        found: dict[str, Sample] = {}
        for call in (self.geometry.barest, *self.geometry.roomy[:8], *self.geometry.calls[:30]):
            for sample in (
                with_state(self.plain(call), "overlapping") if min(call.sizes) > 1 else ()
            ):
                found.setdefault(sample.use, sample)
        return iter(found.values())

    def _aliasing(self) -> Iterator[Sample]:
        """A kernel returns its input where a call changes nothing, as a roll by 0 does."""
        geometry, settings = self.geometry, self.spec.settings
        moves = settings.exact and not settings.elementwise
        calls = [*geometry.one_at_a_time, *(geometry.each_value() if moves else ())]
        for call in (*calls, geometry.smallest):
            yield from with_state(self.plain(call), "overwritten")

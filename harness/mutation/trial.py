"""One case, run once without a fault and then with each fault that it can trigger."""

from dataclasses import fields
from functools import cached_property
from typing import Any

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.job import Outcome
from harness.checking.checker import Checker
from harness.core.sample import Sample
from harness.core.target import Target
from harness.core.transform import batching_in
from harness.mutation.planting import Fault, Planted
from harness.mutation.results import FATES
from harness.samples.in_place import IN_PLACE_USES

UNMET, NO_CHANGE, WITHIN, CONVENTION, CAUGHT = range(len(FATES))


class Trial:
    def __init__(self, checker: Checker, planted: Planted, target: Target, sample: Sample) -> None:
        self._checker, self._planted = checker, planted
        try:
            self.oracle = checker.oracle(target, sample)
        except (Raised, Unsupported) as error:
            if isinstance(error, Unsupported) and batching_in(sample.transform):
                self.sound: Outcome | None = None  # the shapes of its examples' results differ
                return
            raise planted.spec.place.error(
                f"torch cannot run a case of this spec ({error}). `harness run --op "
                f"{target.name}` says more."
            ) from None
        planted.plant(None, records=True)
        self.sound, self._calls = self._attempt(), planted.calls

    def fate(self, fault: Fault, may_raise: bool, is_new_use: bool) -> int:
        """How far the fault gets here. The judge is asked only if the subject's answer changes.

        A check could find a fault in memory by further calls, which that answer does not show. So
        the first case of each use is judged in any event.
        """
        if not any(map(fault.strikes, self._calls)):
            return UNMET
        is_met = fault.awaits is None or fault.awaits(self._calls)
        if not (is_met or (fault.in_memory and is_new_use)):
            return UNMET
        self._planted.plant(fault)
        faulty = self._attempt()
        if faulty is None and not may_raise:
            return UNMET  # the fault's own code does not fit this call, which is no catch
        is_changed = faulty is None or _fingerprint(faulty) != self._sound_fingerprint
        unchanged = NO_CHANGE if is_met else UNMET
        if not (is_changed or (fault.in_memory and is_new_use)):
            return unchanged
        verdict = self._verdict(fault)
        if verdict == "fail":
            # A case that fails sound torch too would seem to catch every fault.
            return UNMET if self._sound_verdict == "fail" else CAUGHT
        return unchanged if not is_changed else CONVENTION if verdict == "convention" else WITHIN

    @cached_property
    def _sound_verdict(self) -> str:
        return self._verdict(None)

    @cached_property
    def _sound_fingerprint(self) -> object:
        return _fingerprint(self.sound)

    def _verdict(self, fault: Fault | None) -> str:
        self._planted.plant(fault)
        return self._checker.check(self.oracle.target, self.oracle.sample)["verdict"]

    def _attempt(self) -> Outcome | None:
        subject, job = self.oracle.sides.subject, self.oracle.given
        answer = subject.attempt(job, backward=True)
        if isinstance(answer, Raised) and job.use in IN_PLACE_USES:  # backward may be refused
            answer = subject.attempt(job, backward=False)
        return answer if isinstance(answer, Outcome) else None


def _fingerprint(value: Any) -> object:
    if isinstance(value, Outcome):
        return [_fingerprint(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    return list(map(_fingerprint, value)) if isinstance(value, list | tuple) else value

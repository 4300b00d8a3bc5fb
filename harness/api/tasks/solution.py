"""A solution as a side of the check. It runs in a child, and never sees the reference's results."""

import io
import sys
from contextlib import nullcontext

import torch

from harness.api.running.job import Job, Key, Outcome
from harness.api.running.side import Around, Raising, Side
from harness.api.tasks.files import Setting
from harness.backends.failures import Died, Raised
from harness.backends.limits import Limits
from harness.backends.remote import wire
from harness.backends.remote.pickling import packed
from harness.backends.remote.process import Child
from harness.core.errors import HarnessError


class Solution(Side):
    is_here = False

    def __init__(self, setting: Setting, limits: Limits) -> None:
        super().__init__(self.run)
        self._setting, self._limits = setting, limits
        self._child: Child | None = None
        self._death: Raising | None = None  # once it has died, every further job gets that answer

    def start(self) -> wire.Message:
        """The limits are wider here, since a solution may compile when it is imported."""
        command = [sys.executable, "-P", "-m", "harness.api.tasks.child"]
        self._child = Child(command, str(self._setting.solution), tells_its_place=True)
        return self._ask(self._setting, self._limits.for_start)

    def run(self, job: Job, around: Around = nullcontext) -> Outcome:
        data = self._ask(job, self._limits)["outcome"]
        outcome = Outcome(**torch.load(io.BytesIO(data.data), weights_only=True))
        outcome.results = {Key(*key): value for key, value in outcome.results.items()}
        return outcome

    def python_seconds(self, job: Job) -> float:
        return float(self._ask(job, self._limits, counts=True)["seconds"])

    def close(self) -> None:
        if self._child:
            self._child.close()

    def _ask(self, request: Setting | Job, limits: Limits, counts: bool = False) -> wire.Message:
        assert self._child is not None
        if self._death:
            raise self._death
        try:
            reply = self._child.ask({"request": packed(request), "counts": counts}, limits)
        except Died as died:
            self._death = Raising("forward", died)
            raise self._death from None
        if "fatal" in reply:
            raise HarnessError(reply["fatal"])
        if "raised" in reply:
            raising = Raising(reply["phase"], Raised(*reply["raised"]))
            self._death = raising if isinstance(request, Setting) else None
            raise raising
        return reply

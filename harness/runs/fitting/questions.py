"""Asks the two sides whether they take a call."""

import numpy as np

from harness.adapters.base import Unsupported
from harness.backends.failures import Died, Raised
from harness.backends.job import Job
from harness.backends.sides import Sides
from harness.checking.capabilities import Capabilities
from harness.checking.examination import make_job
from harness.core.errors import HarnessError
from harness.core.sample import Leaf, Sample

_NO_DATA = np.zeros(0)
# After so many crashes or one hang, the subject is asked no more, and is said to take every call.
_MOST_DEATHS = 3


class Questions:
    """For one op. Each is asked once."""

    def __init__(self, sides: Sides) -> None:
        self._sides, self._capabilities = sides, Capabilities(sides)
        self._refusals: dict[tuple[str, bool], str] = {}
        self._valid: dict[str, bool] = {}
        self._deaths = 0

    def refusal(self, call: Sample, runs_entry: bool) -> str:
        """Why the subject refuses the call, or "" if it does not.

        Unless `runs_entry`, an entry made by `only` is not run: its limits answer for it.
        """
        key = _key(call), runs_entry
        if key not in self._refusals:
            leaves = [Leaf(operand, _NO_DATA) for operand in call.operands]
            job = Job(call.op, leaves, call.arguments, asks="entry" if runs_entry else "limits")
            self._refusals[key] = ""
            try:
                self._capabilities.require(call.but(use=""))
                if self._deaths < _MOST_DEATHS:
                    self._sides.subject.forward(job)
            except Unsupported as limit:
                self._refusals[key] = str(limit) or "unsupported"
            except Raised as error:
                # An error is no limit, and a case that makes this call will report it.
                if isinstance(error, Died):
                    self._deaths += _MOST_DEATHS if error.seconds else 1
        return self._refusals[key]

    def is_valid(self, call: Sample) -> bool:
        """Whether the reference takes it. A spec's `require` need only hold for its own sizes."""
        if (key := _key(call)) not in self._valid:
            try:
                job = make_job(self._sides.target, call.but(group="", seed=0))
                self._sides.reference.forward(job)
                self._valid[key] = True
            except (Raised, Unsupported, HarnessError):
                self._valid[key] = False
        return self._valid[key]


def _key(call: Sample) -> str:
    """Triggers are no part of a question."""
    operands = [(op.label, op.shape, op.dtype, op.scalar) for op in call.operands]
    return repr((operands, sorted(call.params.items())))

"""When a framework may refuse to differentiate an update in place."""

import re

from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.job import Outcome
from harness.core.problem import Problem, unsupported
from harness.judge.oracle import Oracle
from harness.judge.verdict import judge_error
from harness.samples.in_place import IN_PLACE_USES, OVERWRITING

_NAMES_THE_UPDATE = re.compile(r"in[- ]?place", re.IGNORECASE)
_SLIPS = ("NameError", "AttributeError", "TypeError", "LookupError")  # no framework refuses so


def judge_backward_error(error: Raised | Unsupported, oracle: Oracle) -> list[Problem]:
    """The problems of a case whose forward pass works alone, but raises with backward.

    Where a use overwrites what backward may need, an error is one of the two right answers, and
    the one that torch gives. Elsewhere it is a limit if it says so, as torch's does for
    `leaky_relu_` with a negative slope. But a kernel in torch must do what torch's own op can.
    """
    use, phase = oracle.sample.use, oracle.given.gradient_phase
    if use in IN_PLACE_USES and isinstance(error, Raised) and not error.is_a("Died", *_SLIPS):
        if use in OVERWRITING:
            return []
        if _NAMES_THE_UPDATE.search(error.text) and not _stock_torch_can(oracle):
            return [unsupported(phase, str(error))]
    return [judge_error(error, phase, oracle)]


def _stock_torch_can(oracle: Oracle) -> bool:
    sides = oracle.sides
    if not (sides.subject.info.adds_to_stock and sides.reference.info.name == "torch"):
        return False
    return isinstance(sides.reference_as_subject.attempt(oracle.given, backward=True), Outcome)

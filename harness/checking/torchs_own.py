"""Torch's forward mode and vmap have bugs, which a subject that is built on torch inherits.

As in the other passes, a subject that does just what torch does is told so, and does not fail.
"""

from harness.backends.failures import Died, Raised
from harness.backends.host import Answer
from harness.backends.job import Outcome
from harness.checking.examination import Examination

_AS_TORCH = "torch's own result in forward mode or under vmap, which is wrong"


def excuse_torchs_own(exam: Examination) -> None:
    failures = [p for p in exam.problems or () if p["verdict"] == "fail" and "plain_call" not in p]
    if not (failures and hasattr(exam, "answer")) or isinstance(exam.answer, Died):
        return
    sides = exam.oracle.sides
    if sides.hosts.is_akin or {sides.subject.info.name, sides.reference.info.name} != {"torch"}:
        return
    own = sides.reference_as_subject.attempt(exam.oracle.given, exam.went_backward)
    for problem in failures if _contents(own) == _contents(exam.answer) else ():
        problem["message"] += " (torch does the same)"
        if problem["kind"] == "exception":
            problem["verdict"] = "known"
        else:
            problem["verdict"], problem["convention"] = "convention", _AS_TORCH


def _contents(answer: Answer) -> object:
    if not isinstance(answer, Outcome):
        return str(answer), isinstance(answer, Raised)
    results = (*answer.outputs, *answer.gradients)
    arrays = [None if x is None else (x.dtype, x.shape, x.tobytes()) for x in results]
    return arrays, [tuple(change) for change in answer.changed]

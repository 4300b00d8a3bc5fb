"""Whether a smaller case fails just as the example did.

Stricter than `findings.signatures`, which has to hold the cases of many ops together.
"""

import re
from typing import Any

from harness.backends.failures import any_death
from harness.core.results import CaseRecord, Problem

_NUMBER = re.compile(r"-?\d[\d.e+-]*")
_MEMORY_LIMIT = re.compile(r"took more than (\S+) GB")


def without_numbers(text: str) -> str:
    """Sizes change as a case shrinks, and so does the count of them in a shape."""
    return re.sub(r"#[#,x ]*", "#", _NUMBER.sub("#", text))


def gigabytes_exceeded(problem: Problem) -> float | None:
    found = _MEMORY_LIMIT.search(problem["message"]) if problem["kind"] == "crash" else None
    return float(found[1]) if found else None


def _way(problem: Problem) -> tuple[Any, ...]:
    kind, message, origin = problem["kind"], problem["message"], problem.get("origin")
    detail: Any = None
    if kind == "exception" and origin:
        detail = message.partition(":")[0]
    elif kind in ("exception", "property"):
        detail = without_numbers(message)
    elif kind == "crash":
        detail = any_death(message)
    elif kind in ("dtype", "no_error"):
        detail = message
    elif worst := problem.get("worst"):
        # A NaN where a number should be has another cause than a wrong number.
        numbers = (worst[side].lstrip("-") for side in ("got", "expected"))
        detail = tuple(number if number in ("nan", "inf") else "" for number in numbers)
        detail += (message.partition("convention: ")[2],)
    operand = re.sub(r" \d+$|\[\d+\]$", "", problem["operand"])
    return problem["verdict"], problem["phase"], kind, operand, origin, detail


def matching(record: CaseRecord, problem: Problem) -> Problem | None:
    """The record's problem that shows the same fault, if it has one."""
    pattern = problem.get("pattern")
    for one in record.get("problems", ()):
        # A few numbers may show no pattern. That is allowed unless the report names this one.
        is_mute = "diagnosis" not in problem and not (pattern and "pattern" in one)
        if _way(one) == _way(problem) and (is_mute or one.get("pattern") == pattern):
            return one
    return None

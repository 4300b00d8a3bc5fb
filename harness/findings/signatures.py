"""How a problem fails, apart from where: the parts of it that the cases of one cause share."""

import re
from collections import Counter
from collections.abc import Sequence

from harness.core.problem import Problem

_NUMBERS = re.compile(r"[(\[][-\d, ]*[)\]]|0x[0-9a-f]+|-?\d+(\.\d+)?(e[-+]?\d+)?")
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
_DTYPES = re.compile(r"(dtypes?\.)?\b(b?float|u?int|bool|half|double|u?char|short|long)N?\b")
_FRAME = re.compile(r'File "(.*)", line (\d+), in .*\n(?: {4}(.*)\n)?')
# That depends on how deep the caller was, and not on the fault.
_WHERE_THE_STACK_ENDED = re.compile(r"(?<=maximum recursion depth exceeded).*")
_RAISING = re.compile(r"\b(raise|assert)\b")
_FORWARDING = re.compile(r"[(,]\s*\*+[\w(]")

DIED = "the process died"
# Patterns that measure an error, and explain nothing.
VAGUE = ("slightly off", "far off")
NOT_FINITE = ("overflow", "not finite", "NaN lost", "infinity misplaced")


def way(problem: Problem) -> str:
    """The exception's type, how the process ended, the dtype that came back, or the pattern.

    Finding ids and known-divergence files are made of these words, so they must not change.
    """
    if problem["kind"] == "exception":
        return problem.get("error_type", "")
    if problem["kind"] == "dtype":
        return problem.get("got", "")
    if problem["kind"] != "crash":
        return problem.get("pattern", "")
    if "seconds_exceeded" in problem:
        return "the process gave no answer within N s"
    if "gigabytes_exceeded" in problem:
        return "the process took more than N GB of memory"
    return DIED  # without the signal or the status, which one fault changes from run to run


def template(message: str, keep_quoted: bool = False) -> str:
    """A message without the sizes, dtypes and names that differ from case to case."""
    text = _DTYPES.sub("T", _NUMBERS.sub("N", _WHERE_THE_STACK_ENDED.sub("", message)))
    text = text if keep_quoted else _QUOTED.sub("Q", text)
    return re.sub(r"N([, ]+N)+", "N", text)[:100]


def is_shared_line(problem: Problem) -> bool:
    """Whether unrelated faults may end at its innermost line, which raises or only dispatches."""
    frames = _own_frames(problem)
    return not frames or _only_passes_on(frames[-1][1])


def caller(problem: Problem) -> str:
    """The line whose work led to a `raise`, or "" if none is known."""
    for place, code in reversed(_own_frames(problem)):
        if not _RAISING.search(code):
            return "" if _only_passes_on(code) else place
    return ""


def prevailing(problems: Sequence[Problem]) -> str:
    """The pattern of nearly all the problems that show one, or "".

    Factors that differ from case to case are "factor".
    """
    patterns = [problem["pattern"] for problem in problems if "pattern" in problem]
    if 4 * len(patterns) < len(problems) and len(patterns) < 2:
        return ""
    for keys in (patterns, list(map(general, patterns))):
        for key, count in Counter(sorted(keys)).most_common(1):
            if count >= 0.7 * len(keys):
                return key
    return ""


def general(pattern: str) -> str:
    if pattern in NOT_FINITE:
        return "NaN or inf"
    return "factor" if pattern.startswith("factor ") else pattern


def _own_frames(problem: Problem) -> list[tuple[str, str]]:
    """Place and code of each frame, down to the subject's innermost."""
    found = _FRAME.findall(problem.get("traceback", ""))
    frames = [(f"{file}:{line}", code) for file, line, code in found]
    origin = problem.get("origin")
    while frames and not (origin and frames[-1][0].endswith(origin)):
        frames.pop()
    return frames


def _only_passes_on(code: str) -> bool:
    return not code or bool(_RAISING.search(code) or _FORWARDING.search(code))

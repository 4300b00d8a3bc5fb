"""What can keep a case from passing, as typed facts. No code reads facts out of a message."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, cast, get_args

from typing_extensions import TypedDict  # before Python 3.12, pydantic takes no other

from harness.core.transform import Phase

Verdict: TypeAlias = Literal["pass", "imprecise", "convention", "unsupported", "known", "fail"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
# Of the verdicts of a case's problems, the first of these is the case's own.
PRECEDENCE: tuple[Verdict, ...] = ("fail", "known", "unsupported", "convention", "imprecise")
Kind: TypeAlias = Literal[
    "value", "shape", "dtype", "mutation", "exception", "crash", "no_error", "property", "missing",
    "structure", "alias",
]  # fmt: skip
Property: TypeAlias = Literal[
    "statistic", "same_seed", "next_call", "another_seed", "next_call_overlap", "next_seed_overlap",
    "transpose",
]  # fmt: skip


class Element(TypedDict):
    """The worst element of a tensor. Numbers are text, since they may be NaN or infinite."""

    index: list[int]
    got: str
    expected: str
    bound: str
    inputs: str  # `values`, as "x=1.5, y=0"
    values: NotRequired[dict[str, str]]  # of the inputs behind it, where those are known


class Problem(TypedDict):
    verdict: Verdict
    phase: Phase
    kind: Kind
    operand: str  # "output", "output 1", "gradient of x", "x"; "" for the call as a whole
    message: str  # one line, for a reader

    got: NotRequired[str]  # a dtype, a shape or a statistic
    expected: NotRequired[str]
    worst: NotRequired[Element]
    # The worst error as a share of the result's largest element. Absent if it is not finite.
    error: NotRequired[float]
    checksum: NotRequired[float]  # of the errors, to tell whether they have changed
    convention: NotRequired[str]  # the name of the one that the subject follows
    diagnosis: NotRequired[str]  # what the numbers show: "the gradient is 1.5 times the right one"
    pattern: NotRequired[str]  # the same as a short key, "factor 1.5"; absent if too little shows
    # Of an elementwise op: what the inputs of the wrong elements hold, one list for each sort.
    at: NotRequired[list[list[str]]]
    property: NotRequired[Property]  # that a random op breaks, or "transpose" for forward mode
    allowed: NotRequired[float]  # the difference between `got` and `expected` that would pass
    # In a case of jvp or vmap, the example whose plain call has this problem already.
    plain_call: NotRequired[int]
    invariant: NotRequired[str]  # the name of the one that the outputs break
    shares_with: NotRequired[str]  # what has the same memory as this result, as `Alias.other`

    error_type: NotRequired[str]  # the class of an exception
    traceback: NotRequired[str]  # the subject's own frames; for a crash, its last output
    origin: NotRequired[str]  # the innermost of those lines, as "file:line"
    seconds_exceeded: NotRequired[float]  # the limit at which a process was stopped
    gigabytes_exceeded: NotRequired[float]
    not_run: NotRequired[bool]  # the case was given up, since its op kept hanging
    lost_worker: NotRequired[bool]  # its worker died, which says nothing of the subject
    in_reference: NotRequired[bool]  # the limit is the reference's, and not the subject's

    question: NotRequired[str]  # about structure, such as "kernels"
    item: NotRequired[str]  # the op, routine or step that the question names
    listing: NotRequired[str]  # the subject's graph or schedule
    against: NotRequired[str]  # the further judge that found it

    findings: NotRequired[list[str]]  # the ids of those that account for it
    policy: NotRequired[str]  # the one that sets it aside, or would if it were declared
    entry: NotRequired[str]  # the id of the known divergence that covers it
    changed: NotRequired[str]  # why the known divergence that would cover it does not
    was: NotRequired[Verdict]  # the verdict that it would have without the known-divergence file
    limit: NotRequired[str]  # of lost support: why the case is unsupported now


def new_problem(
    verdict: Verdict, phase: Phase, kind: Kind, message: str, operand: str = "", /, **facts: Any
) -> Problem:
    """Facts that are None, False or empty are left out."""
    given = {"verdict": verdict, "phase": phase, "kind": kind, "operand": operand}
    facts = {name: fact for name, fact in facts.items() if fact}
    return cast(Problem, {**given, "message": message, **facts})


def mismatch(phase: Phase, kind: Kind, operand: str, got: object, expected: object) -> Problem:
    message = f"got {got}, expected {expected}"
    return new_problem("fail", phase, kind, message, operand, got=str(got), expected=str(expected))


def unsupported(phase: Phase, reason: str, in_reference: bool = False) -> Problem:
    reason = reason or "a declared limit"
    return new_problem("unsupported", phase, "missing", reason, in_reference=in_reference)


def failing_verdicts(strict: bool) -> tuple[Verdict, ...]:
    return ("fail", "imprecise", "convention") if strict else ("fail",)


def worst_first(problems: Sequence[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: PRECEDENCE.index(problem["verdict"]))

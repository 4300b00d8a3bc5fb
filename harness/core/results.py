"""The record of a run, as `results.json` stores it. Every number in it is finite."""

from collections.abc import Collection
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, get_args

FORMAT_VERSION = 1
LOST = "GroupLost"

Verdict: TypeAlias = Literal["pass", "imprecise", "convention", "unsupported", "known", "fail"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
# Of the verdicts of a case's problems, the first of these is the case's own.
PRECEDENCE: tuple[Verdict, ...] = ("fail", "known", "unsupported", "convention", "imprecise")
Counts: TypeAlias = dict[Verdict, int]

Phase: TypeAlias = Literal["forward", "backward", "second_order"]
Kind: TypeAlias = Literal[
    "value", "shape", "dtype", "mutation", "exception", "crash", "no_error", "property", "missing",
    "structure",
]  # fmt: skip


def failing_verdicts(strict: bool) -> tuple[Verdict, ...]:
    return ("fail", "imprecise", "convention") if strict else ("fail",)


class Element(TypedDict):
    """The worst element of a tensor. Numbers are text, since they may be NaN or infinite."""

    index: list[int]
    got: str
    expected: str
    bound: str
    inputs: str  # the input values behind it where that is known, as "x=1.5, y=0", else ""


class Problem(TypedDict):
    """One thing that kept a case from passing."""

    verdict: Verdict
    phase: Phase
    kind: Kind
    operand: str  # "output", "output 1", "gradient of x", "x"; "" for the call as a whole
    message: str  # one line
    worst: NotRequired[Element]
    traceback: NotRequired[str]  # the subject's own frames; for a crash, its last output
    origin: NotRequired[str]  # the innermost of those lines, as "file:line"
    diagnosis: NotRequired[str]  # what the numbers show: "the gradient is 1.5 times the right one"
    pattern: NotRequired[str]  # the same as a short key, "factor 1.5"; absent if too little shows
    # Of an elementwise op: what the inputs of the wrong elements hold, one list for each sort.
    at: NotRequired[list[list[str]]]
    listing: NotRequired[str]  # for a structure that differs: the subject's graph or schedule
    entry: NotRequired[str]  # the id of the known divergence that covers it
    was: NotRequired[Verdict]  # with `entry`: the verdict that it would otherwise have


class CaseRecord(TypedDict):
    id: str
    verdict: Verdict
    call: str  # "conv2d(input[2x4x5x6], weight[4x2x3x3], stride=2)"
    triggers: str  # "values=ties layout=transposed:x", or "" for an ordinary case
    bound_used: float  # the worst error over its tight bound: at most 1 for a pass, capped at 1e9
    problems: NotRequired[list[Problem]]  # worst first; absent for a pass


class GroupRecord(TypedDict):
    """One pytest item."""

    op: str
    family: str
    group: str
    dtype: str
    seconds: float
    via_expr: list[str]  # which of "subject" and "reference" ran the spec's `expr`
    with_gradients: NotRequired[int]  # the cases in which gradients were judged
    cases: list[CaseRecord]


class Condition(TypedDict):
    """What separates a finding's cases from the passing ones of the same ops."""

    text: str  # "dim < 0"; "" where every case fails or nothing separates them
    failing: int  # of the cases that meet it
    matching: int
    others_failing: int
    others: int


class Smallest(TypedDict):
    """The least input found that still fails in the same way."""

    call: str  # "amax([1., 2.], dim=-1)"
    elements: int
    got: str
    expected: str
    case: NotRequired[dict[str, Any]]  # as plain data, for `harness repro`


class HeatMap(TypedDict):
    """Where in a result of the example the error lies."""

    operand: str
    shape: list[int]
    # Leading axes run down and the last across, pooled by maximum to at most 32 by 64 cells.
    cells: list[list[float]]  # error over the tight bound, capped at 1e9


class Finding(TypedDict):
    """Cases that fail the run for one cause."""

    id: str
    title: str  # "gelu: backward gives wrong values"
    verdict: Verdict
    phase: Phase
    kind: Kind
    ops: list[str]
    dtypes: list[str]
    cases: int
    example: CaseRecord
    problem: Problem  # the example's problem that belongs to this finding
    rerun: str  # the command that reruns the example
    repro_flags: NotRequired[list[str]]  # they name code, which `harness repro` takes from no file
    condition: NotRequired[Condition]
    diagnosis: NotRequired[str]  # "the gradient is 1.5 times the right one"
    origin: NotRequired[str]  # the subject's innermost line, for an exception
    folded: NotRequired[list[str]]  # ops that fail only because this does; not among `ops`
    first_step: NotRequired[str]  # of a composite's `expr`, the first that diverges
    smallest: NotRequired[Smallest]
    script: NotRequired[str]  # "repro/ID.py", relative to the folder of the results
    heat_map: NotRequired[HeatMap]
    # For an op of one tensor, element by element: at most 400 pairs of input and error over bound.
    curve: NotRequired[list[list[float]]]


class Fixed(TypedDict):
    """A known divergence whose cases ran, and no longer show it."""

    id: str
    title: str
    ops: list[str]  # those of the entry's ops in which it is gone


class Side(TypedDict):
    name: str  # as given on the command line
    version: str
    device: str


class Selection(TypedDict):
    """The groups that were asked for, whether or not they ran. Of a shard: those of all shards."""

    ops: list[str]
    dtypes: list[str]
    groups: int
    digest: str  # of their names


class Named(TypedDict):
    """What --op, --family and --dtype asked for by name. Something of each has to run."""

    op: list[str]
    family: list[str]
    dtype: list[str]


class Shard(TypedDict):
    """What `harness merge` needs of one part of a run."""

    number: int  # from 1
    of: int
    groups: int  # that it took, those without a case included
    sources: dict[str, str]  # digests of the files that decide verdicts, by what they are
    notes: list[str]  # those that hold for the whole run too


class Results(TypedDict):
    version: int
    counts: Counts
    ops: dict[str, Counts]
    findings: list[Finding]
    subject: Side
    reference: Side
    level: str
    seed: int
    strict: bool
    complete: bool  # false if the run stopped early, as with Ctrl-C or `pytest -x`
    started: str  # ISO 8601, UTC
    seconds: float
    rerun: str  # add " --case ID" to get the command that reruns one case
    notes: list[str]  # what a reader must know, such as a bundled spec that was replaced
    groups: list[GroupRecord]
    fixed: NotRequired[list[Fixed]]  # only with --known, and never in a shard
    selection: NotRequired[Selection]
    named: NotRequired[Named]
    shard: NotRequired[Shard]  # only with --shard


def cases_with(group: GroupRecord, verdicts: Collection[Verdict]) -> list[CaseRecord]:
    return [case for case in group["cases"] if case["verdict"] in verdicts]


def is_lost(problem: Problem) -> bool:
    """Whether it stands for a case whose worker died, and so says nothing of the subject."""
    return problem["message"].startswith(LOST)


def is_red(results: Results) -> bool:
    if results["strict"] and results.get("fixed"):
        return True
    return any(results["counts"][verdict] for verdict in failing_verdicts(results["strict"]))


def exit_status(results: Results) -> int:
    return 1 if is_red(results) else 0 if results["complete"] else 2

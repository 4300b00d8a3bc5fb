"""The record of a run, as `results.json` stores it. Every number in it is finite."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NotRequired, TypeAlias

from typing_extensions import TypedDict

from harness.core.harm import Harm
from harness.core.problem import Kind, Problem, Verdict, failing_verdicts
from harness.core.transform import Phase

if TYPE_CHECKING:
    from harness.core.sample import Sample
else:
    Sample = Any  # it brings numpy, which an idle pytest plugin must not load


FORMAT_VERSION = 2
LEVELS = ("quick", "full", "deep")

Counts: TypeAlias = dict[Verdict, int]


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
    # For each case that was fitted to the subject's limits: the id of the case that it was made
    # from, and what was changed, as in "S=4; is_causal=True".
    fitted: NotRequired[dict[str, str]]
    # By the id of the case. They stay in the process that made them, and are never stored.
    samples: NotRequired[Mapping[str, Sample]]


class Condition(TypedDict):
    """What separates a finding's cases from the passing ones of the same ops."""

    text: str  # "dim < 0"; "" where every case fails or nothing separates them
    terms: NotRequired[list[list[str]]]  # the same as an "or" of "and"s
    failing: int  # of the cases that meet it
    matching: int
    others_failing: int
    others: int
    # Whether the counts are of fresh cases. Release 0.1.0 counted those that it was fitted to.
    tested: NotRequired[bool]


class Smallest(TypedDict):
    """The least input found that still fails in the same way."""

    call: str  # "amax([1., 2.], dim=-1)"
    elements: int
    got: str
    expected: str
    operand: NotRequired[str]  # the result that `got` is of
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
    harm: NotRequired[Harm]  # release 0.1.0 gave none
    verdict: Verdict
    phase: Phase
    kind: Kind
    ops: list[str]
    dtypes: list[str]
    cases: int
    example: CaseRecord
    problem: Problem  # the example's problem that belongs to this finding
    rerun: str  # the command that reruns the example
    is_of_check: NotRequired[bool]  # of `harness.check`, where `rerun` runs the whole check
    repro_flags: NotRequired[list[str]]  # they name code, which `harness repro` takes from no file
    condition: NotRequired[Condition]
    diagnosis: NotRequired[str]  # "the gradient is 1.5 times the right one"
    check_adapter: NotRequired[list[str]]  # its ops that fail nearly every case, the plainest too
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


class SideRecord(TypedDict):
    name: str  # as given on the command line
    version: str
    device: str


class Selection(TypedDict):
    """The groups that were asked for, whether or not they ran. Of a shard: those of all shards."""

    ops: list[str]
    dtypes: list[str]
    groups: NotRequired[int]  # a run with a budget does not count them
    digest: NotRequired[str]  # of their names
    other_ops: NotRequired[list[str]]  # the rest of the catalogue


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


class Budget(TypedDict):
    """What `--budget` allowed, and what there was no time for."""

    seconds: float
    # By op: at least so many cases were not reached. Those that were not even planned count as one.
    left: dict[str, int]
    replay_flags: NotRequired[list[str]]  # as a finding's `repro_flags`


class Results(TypedDict):
    version: int
    counts: Counts
    ops: dict[str, Counts]
    findings: list[Finding]
    subject: SideRecord
    reference: SideRecord
    level: str
    seed: int
    strict: bool
    complete: bool  # false if the run stopped early, as with Ctrl-C or `pytest -x`
    started: str  # ISO 8601, UTC
    seconds: float
    rerun: str  # add " --case ID" to get the command that reruns one case; "" for a check
    options: dict[str, Any]  # those that decide data and verdicts, where they are not the defaults
    notes: list[str]  # what a reader must know, such as a bundled spec that was replaced
    groups: list[GroupRecord]
    fixed: NotRequired[list[Fixed]]  # only with --known, and never in a shard
    selection: NotRequired[Selection]
    named: NotRequired[Named]
    budget: NotRequired[Budget]
    thinned: NotRequired[bool]  # whether the level was `quick`, and the subject one that compiles
    shard: NotRequired[Shard]  # only with --shard


def as_stored(group: GroupRecord) -> GroupRecord:
    stored = group.copy()
    stored.pop("samples", None)
    return stored


def in_stored_order(groups: Iterable[GroupRecord]) -> list[GroupRecord]:
    return sorted(groups, key=lambda group: (group["op"], group["group"], group["dtype"]))


def find_sample(results: Results, case_id: str) -> Sample:
    for group in results["groups"]:
        is_here = any(case["id"] == case_id for case in group["cases"])
        if is_here and case_id in group.get("samples", ()):
            return group["samples"][case_id]
    raise LookupError(f"the specs no longer give the case {case_id}")


def cases_in(groups: Iterable[GroupRecord]) -> Iterator[CaseRecord]:
    return (case for group in groups for case in group["cases"])


def problems_in(cases: Iterable[CaseRecord]) -> Iterator[Problem]:
    return (problem for case in cases for problem in case.get("problems", ()))


def cases_with(group: GroupRecord, verdicts: Collection[Verdict]) -> list[CaseRecord]:
    return [case for case in group["cases"] if case["verdict"] in verdicts]


def is_red(results: Results) -> bool:
    if results["strict"] and results.get("fixed"):
        return True
    return any(results["counts"][verdict] for verdict in failing_verdicts(results["strict"]))


def exit_status(results: Results) -> int:
    return 1 if is_red(results) else 0 if results["complete"] else 2

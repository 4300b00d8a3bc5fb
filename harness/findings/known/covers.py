"""Which problems an entry covers, and the covers that a finding's problems need."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from harness.core.problem import Problem
from harness.core.transform import PHASES, Phase
from harness.findings.conditions import Term, Traits
from harness.findings.evidence import Evidence, Occurrence, Trial
from harness.findings.known.schema import ALWAYS, Cover
from harness.findings.signatures import DIED, NOT_FINITE, VAGUE, general, template, way
from harness.findings.traits import Trait

_AND = " and "
_UNCLEAR = "unclear"  # too few elements are wrong to show a pattern
# What an error with no explanation may look like by chance, on other data.
_BY_CHANCE = (*VAGUE, "zero", "tail", "permuted")
_DEATHS = ("the process was killed by", "the process exited with status")
_FACTORS_LISTED = 2
_MOST = 0.7


def label(problem: Problem) -> str:
    """How a problem fails, as a cover's `as` lists it."""
    kind = problem["kind"]
    if kind == "exception":
        said = problem["message"].removeprefix(f"{way(problem)}:").strip()
        text = f"{way(problem)}: {template(said)}"
    elif problem["verdict"] == "convention":
        text = problem.get("convention", "")
    elif kind == "value":
        text = way(problem) or _UNCLEAR
    else:
        text = way(problem) if kind in ("crash", "dtype", "structure") else ""
    return text.encode("ascii", "replace").decode().strip()


def is_of_its_kind(cover: Cover, problem: Problem) -> bool:
    verdict = problem.get("was", problem["verdict"])
    is_alike = (problem["kind"], verdict) == (cover.kind, cover.verdict)
    return is_alike and problem["phase"] in cover.phases


def applies(cover: Cover, problem: Problem) -> bool:
    """Whether the cover is for this way of failing. Its condition is another matter."""
    if not is_of_its_kind(cover, problem):
        return False
    own = label({**problem, "verdict": cover.verdict})
    if not cover.ways or own in cover.ways:
        return True
    if cover.kind == "value":
        return any(_may_look_like(accepted, own) for accepted in cover.ways)
    if way(problem) == DIED:  # a file may name the signal or the status, which is not compared
        return any(accepted.startswith(_DEATHS) for accepted in cover.ways)
    return way(problem) in cover.ways


def _may_look_like(accepted: str, found: str) -> bool:
    if accepted in NOT_FINITE:
        return found in NOT_FINITE
    if found == _UNCLEAR:
        return True
    if accepted in (_UNCLEAR, "far off"):
        return found in _BY_CHANCE or found.startswith("another ")
    return accepted == general(found) or _are_close_factors(accepted, found)


def _are_close_factors(*patterns: str) -> bool:
    """Whether two patterns name nearly one factor. A half type shows only two digits of it."""
    try:
        first, second = (float(pattern.removeprefix("factor ")) for pattern in patterns)
    except ValueError:
        return False
    return abs(first - second) <= 0.06 * min(abs(first), 2 * abs(first - 1))


def holds(cover: Cover, traits: Traits, row: Traits | None = None) -> bool:
    """Whether a case meets the condition; with `row`, whether one sort of its elements does."""
    words = _words(traits)
    elsewhere = words - _words(row) if row else set()
    of_data = _words(trait for trait in traits if trait.topic == "data")
    for term in (set(text.split(_AND)) - {ALWAYS} for text in cover.when):
        if term <= words and not (term & elsewhere and term & of_data <= elsewhere):
            return True
    return False


def _words(traits: Iterable[Trait]) -> set[str]:
    return {part for trait in traits for part in trait.text.split(_AND)}


def covering(covers: Collection[Cover], occurrence: Occurrence) -> list[Cover]:
    """The covers that the problem meets. It is empty unless every wrong element is covered."""
    fitting = [cover for cover in covers if applies(cover, occurrence.problem)]
    if not fitting:
        return []
    if "not_run" in occurrence.problem:  # it follows from the hangs, which must meet the condition
        return fitting
    traits = occurrence.trial.traits(occurrence.problem["kind"])
    by_row = [[cover for cover in fitting if holds(cover, traits, row)] for row in occurrence.rows]
    return [cover for met in by_row for cover in met] if all(by_row) else []


def covers_for(evidence: Evidence, occurrences: Sequence[Occurrence]) -> list[Cover]:
    """Narrow covers for all the problems. Each op has a condition of its own."""
    buckets: dict[tuple[str, ...], list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        trial, problem = occurrence
        buckets[trial.op, problem["kind"], problem["verdict"]].append(occurrence)
    ops_of: dict[tuple[tuple[str, ...], ...], list[str]] = defaultdict(list)
    for (op, kind, verdict), seen in sorted(buckets.items()):
        wide = evidence.condition(seen)
        phases_of: dict[tuple[tuple[str, ...], ...], list[Phase]] = defaultdict(list)
        for phase in PHASES:
            for alike in _by_pattern(
                [occurrence for occurrence in seen if occurrence.problem["phase"] == phase]
            ):
                ways = _ways([problem for _, problem in alike])
                terms = _own_condition(evidence, alike, ways) or wide
                when = tuple(_AND.join(trait.text for trait in term) or ALWAYS for term in terms)
                phases_of[ways, when].append(phase)
        for (ways, when), phases in phases_of.items():
            ops_of[tuple(phases), (kind, verdict), ways, when].append(op)
    return [
        Cover.model_validate(
            {"ops": ops, "pass": list(phases), "kind": kind, "verdict": verdict}
            | {"as": list(ways), "when": list(when)}
        )
        for (phases, (kind, verdict), ways, when), ops in ops_of.items()
    ]


def resembles(old: Sequence[Cover], new: Sequence[Cover]) -> bool:
    """Whether each new cover shares a condition or a way of failing with an old one."""
    return all(any(_are_alike(earlier, cover) for earlier in old) for cover in new)


def _are_alike(old: Cover, new: Cover) -> bool:
    if set(old.when) & set(new.when) or not old.ways or set(old.ways) & set(new.ways):
        return True
    return new.kind == "value" and any(_implies(old.ways, way) for way in {*new.ways} - {_UNCLEAR})


def _implies(ways: Collection[str], found: str) -> bool:
    return found in ways or any(_may_look_like(accepted, found) for accepted in ways)


def _by_pattern(seen: list[Occurrence]) -> Iterator[list[Occurrence]]:
    """Splits the occurrences by their pattern, the commonest first."""
    while seen and seen[0].problem["kind"] == "value":
        labels = sorted(label(problem) for _, problem in seen)
        counts = Counter(map(general, labels))
        commonest = max(counts, key=lambda count: (count != _UNCLEAR, counts[count]))
        members = Counter(label for label in labels if general(label) == commonest)
        [(first, count)] = members.most_common(1)
        ways = [first] if count >= _MOST * members.total() else list(members)
        yield [occurrence for occurrence in seen if _implies(ways, label(occurrence.problem))]
        seen = [occurrence for occurrence in seen if not _implies(ways, label(occurrence.problem))]
    if seen:
        yield seen


def _own_condition(
    evidence: Evidence, alike: Sequence[Occurrence], ways: Collection[str]
) -> list[Term]:
    """A narrower condition for a rare or vague pattern, lest its cover accept other failures."""
    trial, problem = alike[0]
    if problem["kind"] != "value":
        return []
    rivals: list[Trial] = [
        other
        for other in evidence.trials(trial.op)
        for shown in other.problems
        if other.sample
        and (shown["phase"], shown["kind"]) == (problem["phase"], "value")
        and shown["verdict"] == problem["verdict"]
        and not _implies(ways, label(shown))
    ]
    is_vague = any(way in (_UNCLEAR, *VAGUE) for way in ways)
    is_narrow = len(rivals) > (0 if is_vague else len(alike))
    return evidence.condition(alike, unlike=rivals) if is_narrow else []


def _ways(problems: Sequence[Problem]) -> tuple[str, ...]:
    labels = set(map(label, problems)) - {""}
    if labels - {_UNCLEAR, *NOT_FINITE}:
        labels.discard(_UNCLEAR)  # it would let any error in, and is implied
    factors = {label for label in labels if general(label) == "factor"}
    if len(factors) > _FACTORS_LISTED:
        labels = labels - factors | {"factor"}
    return tuple(sorted(labels))

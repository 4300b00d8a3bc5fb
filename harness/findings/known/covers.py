"""Which problems an entry covers, and the covers that a finding's problems need."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from harness.checking.checker import quiet
from harness.core.problem import Problem
from harness.core.transform import PHASES
from harness.findings.conditions import Facts, Term
from harness.findings.evidence import Occurrence, Trial
from harness.findings.known.schema import ALWAYS, Cover
from harness.findings.signatures import DIED, NOT_FINITE, VAGUE, general, template, way
from harness.findings.traits import data_traits, dtype_traits

_AND = " and "
_UNCLEAR = "unclear"  # too few elements are wrong to show a pattern
# What an error with no explanation may look like by chance, on other data.
_BY_CHANCE = (*VAGUE, "zero", "tail", "permuted")
_DEATHS = ("the process was killed by", "the process exited with status")
_FACTORS_LISTED = 2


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


class Words:
    """What can be said of a case in a cover's `when`."""

    def __init__(self, facts: Facts | None, dtype: str) -> None:
        self._facts = facts
        self._of_call = _parts(facts.traits if facts else (t.text for t in dtype_traits(dtype)))

    @classmethod
    def of(cls, trial: Trial) -> "Words":
        return cls(trial.facts, trial.group["dtype"])

    @cached_property
    def _of_data(self) -> set[str]:
        if self._facts is None or self._facts.sample.invalid:
            return set()
        with quiet():
            return _parts(data_traits(self._facts.target, self._facts.sample))

    def meet(self, cover: Cover, element: Collection[str] | None = None) -> bool:
        """With `element`, the inputs of one sort of wrong element must have a part in it too."""
        for text in cover.when:
            if not (clauses := set(text.split(_AND)) - {ALWAYS} - self._of_call):
                return True
            held, rest = clauses & self._of_data, clauses - self._of_data
            is_elsewhere = element is not None and held and not rest and held.isdisjoint(element)
            if not is_elsewhere and self._facts and self._facts.meets(tuple(rest)):
                return True
        return False

    def meet_in_the_call(self, cover: Cover) -> bool:
        """Whether other values in the operands could make the case meet the condition."""
        facts, met = self._facts, self._of_call | {ALWAYS}
        return facts is not None and any(
            all(facts.of_call(clause) is not False for clause in set(text.split(_AND)) - met)
            for text in cover.when
        )


def _parts(texts: Iterable[str]) -> set[str]:
    return {part for text in texts for part in text.split(_AND)}


def covering(fitting: list[Cover], problem: Problem, words: Words) -> list[Cover]:
    """Those whose condition the problem meets. It is empty unless every wrong element does."""
    if "not_run" in problem:  # it follows from the hangs, which must meet the condition
        return fitting
    elements: Sequence[list[str] | None] = problem.get("at") or [None]
    met = [[cover for cover in fitting if words.meet(cover, element)] for element in elements]
    return [cover for covers in met for cover in covers] if all(met) else []


def covers_for(occurrences: Sequence[Occurrence], terms: Sequence[Term]) -> list[Cover]:
    """Covers for all the problems, with the condition in each op whose problems all meet it."""
    buckets: dict[tuple[str, str, str, int], list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        trial, problem = occurrence
        sort = problem["kind"], problem["verdict"], PHASES.index(problem["phase"])
        buckets[trial.op, *sort].append(occurrence)
    covers = []
    for (op, kind, verdict, order), seen in sorted(buckets.items()):
        when = [_AND.join(term) for term in terms] or [ALWAYS]
        cover = Cover.model_validate(
            {"ops": [op], "pass": [PHASES[order]], "kind": kind, "verdict": verdict}
            | {"as": _ways([problem for _, problem in seen]), "when": when}
        )
        covers.append(cover.model_copy(update={"when": _terms_in_use(cover, seen)}))
    return _joined(_joined(covers, "phases"), "ops")


def _joined(covers: Iterable[Cover], listing: str) -> list[Cover]:
    """One cover for those that differ only in this list."""
    by_form: dict[str, Cover] = {}
    for cover in covers:
        first = by_form.setdefault(cover.model_dump_json(exclude={listing}), cover)
        if first is not cover:
            getattr(first, listing).extend(getattr(cover, listing))
    return list(by_form.values())


def _terms_in_use(cover: Cover, seen: Sequence[Occurrence]) -> list[str]:
    """Those of the cover's terms that some case meets; "always" unless every case meets one."""
    singles, used = [cover.model_copy(update={"when": [text]}) for text in cover.when], set[str]()
    for trial, problem in seen if cover.when != [ALWAYS] else ():
        words = Words.of(trial)
        met = [single for single in singles if words.meet(single)]
        # Its other wrong elements are for its other findings to cover.
        if not (covering(met, problem, words) if len(problem.get("findings", ())) < 2 else met):
            return [ALWAYS]
        used.update(single.when[0] for single in met)
    return [text for text in cover.when if text in used] or [ALWAYS]


def resembles(old: Sequence[Cover], new: Sequence[Cover]) -> bool:
    """Whether each new cover shares a condition or a way of failing with an old one."""
    return all(any(_are_alike(earlier, cover) for earlier in old) for cover in new)


def _are_alike(old: Cover, new: Cover) -> bool:
    if set(old.when) & set(new.when) or not old.ways or set(old.ways) & set(new.ways):
        return True
    return new.kind == "value" and any(_implies(old.ways, way) for way in {*new.ways} - {_UNCLEAR})


def _implies(ways: Collection[str], found: str) -> bool:
    return found in ways or any(_may_look_like(accepted, found) for accepted in ways)


def _ways(problems: Sequence[Problem]) -> list[str]:
    labels = set(map(label, problems)) - {""}
    if labels - {_UNCLEAR, *NOT_FINITE}:
        labels.discard(_UNCLEAR)  # it would let any error in, and is implied
    factors = {label for label in labels if general(label) == "factor"}
    if len(factors) > _FACTORS_LISTED:
        labels = labels - factors | {"factor"}
    return sorted(labels)

"""How each accepted case failed, so that a new fault cannot hide under a cover.

A cover has to be wide, or it would not hold under another seed. So the file also has a code for
each problem of the accepted run, and a covered case is held against that: with the accepted data,
it must pass, or fail as it did.
"""

import math
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from harness.catalogue.plan import groups_of, plan
from harness.catalogue.planner import main_dtype
from harness.catalogue.spec import Spec
from harness.core.dtypes import in_order
from harness.core.problem import Problem
from harness.core.results import LEVELS, CaseRecord, GroupRecord
from harness.core.sample import Sample
from harness.findings.known.limits import Rerun
from harness.findings.known.names import letters_of, name_of, number_of
from harness.findings.known.schema import Failing
from harness.findings.ranking import is_slight

# A code has four letters for the case, one for the problem, and for values two for the checksum.
_CASE, _NAME, _MARK = 4, 5, 2
_MARKS: int = 26**_MARK
_STEP = 0.03  # of the checksum's logarithm, from one mark to the next
_GROSS_STEPS, _SLIGHT_STEPS = 1, 46  # that another machine's rounding may move a mark: 3%, 4 times
_BORDERLINE = 200  # tight bounds, within which another machine's rounding may turn the verdict
_PLAN, _LEFT_OUT = "plan:", "-"
_THINNED = "plan:thinned"  # the word for a run of a subject that compiles, which has fewer cases

NEW = "this case did not fail so when it was accepted"
OTHER_ERROR = "the error is not the one that was accepted"
IN_ITS_GROUP = "accepted cases of its group now fail otherwise"


class Key(NamedTuple):
    op: str
    level: str


class Accepted(NamedTuple):
    """The failures of one op at one level."""

    seed: int
    dtypes: tuple[str, ...]
    # Codes of problems; "plan:..." for the cases that the spec gave; "-group:dtype" for each
    # group that did not run.
    words: frozenset[str]


Baselines: TypeAlias = dict[Key, list[Accepted]]  # no two of a list share a dtype


def listed(sections: Iterable[Failing]) -> Baselines:
    baselines: Baselines = defaultdict(list)
    for section in sections:
        for op, words in section.cases.items():
            accepted = Accepted(
                section.seed, (*in_order(section.dtypes),), frozenset(words.split())
            )
            baselines[Key(op, section.level)].append(accepted)
    return {key: sorted(own, key=lambda each: each[:2]) for key, own in baselines.items()}


def as_sections(baselines: Baselines) -> list[Failing]:
    cases: dict[tuple[str, int, tuple[str, ...]], dict[str, str]] = defaultdict(dict)
    for (op, level), own in sorted(baselines.items()):
        for seed, dtypes, words in own:
            ordered = sorted(words, key=lambda word: (word.isalpha(), word))
            cases[level, seed, dtypes][op] = " ".join(ordered)
    return [
        Failing.model_validate({"level": level, "seed": seed, "dtypes": [*dtypes], "cases": by_op})
        for (level, seed, dtypes), by_op in sorted(cases.items())
    ]


def _name(sample: Sample, problem: Problem) -> str:
    parts = (problem["phase"], problem["kind"], problem["operand"], problem.get("convention"))
    number = zlib.crc32(ascii((sample.but(seed=0).digest, parts)).encode())
    return name_of(sample, _CASE) + letters_of(number, _NAME - _CASE)


def _mark(problem: Problem) -> int | None:
    checksum = problem.get("checksum")
    return round(math.log(checksum) / _STEP) % _MARKS if checksum else None


def _code(sample: Sample, problem: Problem) -> str:
    mark = _mark(problem)
    return _name(sample, problem) + ("" if mark is None else letters_of(mark, _MARK))


@lru_cache(maxsize=64)
def _plan_word(spec: Spec, level: str) -> str:
    dtype = main_dtype(spec)
    groups = (group for group, dtypes in groups_of(spec).items() if dtype in dtypes)
    digests = (sample.digest for group in groups for sample in plan(spec, group, dtype, level, 0))
    return _PLAN + letters_of(sum(int(digest, 16) for digest in digests), _NAME)


def updated(
    baselines: Baselines,
    groups: Sequence[GroupRecord],
    catalogue: Mapping[str, Spec],
    level: str,
    seed: int,
    failing: Collection[str],
    covered: Collection[str],
    is_thinned: bool,
) -> Baselines:
    """With this run's failures, for the `covered` ops. `failing` are the verdicts that fail it."""
    revised = {key: own for key, own in baselines.items() if key.op in covered}
    by_op: dict[str, list[GroupRecord]] = defaultdict(list)
    for group in groups:
        if group["op"] in covered and group["op"] in catalogue:
            by_op[group["op"]].append(group)
    for op, ran in by_op.items():
        spec, key = catalogue[op], Key(op, level)
        dtypes, words = {group["dtype"] for group in ran}, {_plan_word(spec, level)}
        words.update([_THINNED] * is_thinned)
        for group in ran:
            for case in group["cases"]:
                sample = group.get("samples", {}).get(case["id"])
                problems = (p for p in case.get("problems", ()) if p["verdict"] in failing)
                words.update(_code(sample, problem) for problem in problems if sample)
        places = {(group["group"], group["dtype"]) for group in ran}
        left_out = {p for p in _places(spec, dtypes) - places if plan(spec, *p, level, seed)}
        kept = []
        for old in revised.get(key, ()):
            if old.seed == seed and _plan_word(spec, level) in old.words:
                # A narrower run under the same seed replaces only what it ran.
                words |= _codes_beside(old, spec, level, places)
                left_out = {place for place in left_out if not _has_run(old, *place)}
                left_out |= {p for p in _places(spec, old.dtypes) - places if not _has_run(old, *p)}
                dtypes |= {*old.dtypes}
            elif rest := tuple(dtype for dtype in old.dtypes if dtype not in dtypes):
                kept.append(old._replace(dtypes=rest))
        words.update(f"{_LEFT_OUT}{group}:{dtype}" for group, dtype in left_out)
        kept.append(Accepted(seed, (*in_order(dtypes),), frozenset(words)))
        revised[key] = sorted(kept, key=lambda each: each[:2])
    return revised


def _places(spec: Spec, dtypes: Collection[str]) -> set[tuple[str, str]]:
    groups = groups_of(spec)
    return {(group, dtype) for group in groups for dtype in groups[group] if dtype in dtypes}


def _has_run(accepted: Accepted, group: str, dtype: str) -> bool:
    return dtype in accepted.dtypes and f"{_LEFT_OUT}{group}:{dtype}" not in accepted.words


def _codes_beside(
    old: Accepted, spec: Spec, level: str, places: Collection[tuple[str, str]]
) -> set[str]:
    """The codes of the cases in other groups than these."""
    others = _places(spec, old.dtypes).difference(places)
    cases = {name_of(sample, _CASE) for place in others for sample in plan(spec, *place, level, 0)}
    return {word for word in old.words if word.isalpha() and word[:_CASE] in cases}


class Guard:
    """Holds the covered problems of one group against the accepted run."""

    def __init__(
        self, baselines: Baselines, spec: Spec, group: GroupRecord, level: str, rerun: Rerun
    ) -> None:
        self._rerun = cache(lambda name: rerun(self._planned[name]))
        self._again: Rerun = rerun
        self._planned: dict[str, Sample] = {}
        self._marks: dict[str, list[int | None]] = defaultdict(list)
        place = group["group"], group["dtype"]
        found = (
            (own, accepted)
            for own in (level, *LEVELS)
            for accepted in baselines.get(Key(spec.op, own), ())
            if _has_run(accepted, *place)
        )
        for own, accepted in found:
            samples = plan(spec, *place, own, accepted.seed, compiles=_THINNED in accepted.words)
            self._planned = {name_of(sample, 8): sample for sample in samples}
            # A case that the spec has gained since then is in no list, whether or not it failed.
            self._knows_passes = _plan_word(spec, own) in accepted.words
            for code in filter(str.isalpha, accepted.words):
                self._marks[code[:_NAME]].append(number_of(code[_NAME:]) if code[_NAME:] else None)
            break

    def has_other_data_for(self, sample: Sample) -> bool:
        """Whether this very case was accepted, but under another seed."""
        accepted = self._planned.get(name_of(sample, 8))
        return accepted is not None and accepted.seed != sample.seed

    def objection(self, sample: Sample, record: CaseRecord, problem: Problem) -> str:
        """Why a covered problem is not the accepted one; empty if it may be."""
        name = name_of(sample, 8)
        if name in self._planned:
            is_same_data = sample.seed == self._planned[name].seed
            return self._change_in(name, record if is_same_data else self._rerun(name), problem)
        return "" if self.is_unchanged(problem) else IN_ITS_GROUP

    def is_unchanged(self, like: Problem) -> bool:
        """Whether the group, with the accepted data, has no new problem of this sort."""
        return not any(self._change_in(name, self._rerun(name), like) for name in self._planned)

    def _change_in(self, name: str, record: CaseRecord | None, like: Problem) -> str:
        sample = self._planned[name]
        for problem in _alike(record, like):
            assert record is not None
            marks, slight = (
                self._marks.get(_name(sample, problem)),
                is_slight(problem, sample.dtype),
            )
            if marks is None:
                if self._knows_passes and not (slight and record["bound_used"] < _BORDERLINE):
                    return NEW
            elif not any(_are_near(_mark(problem), mark, slight) for mark in marks):
                # Memory that was never written, or a race, gives another error every time.
                again = (_mark(other) for other in _alike(self._again(sample), like))
                if any(_are_near(_mark(problem), mark, slight) for mark in again):
                    return OTHER_ERROR
        return ""


def _alike(record: CaseRecord | None, like: Problem) -> list[Problem]:
    def sort(problem: Problem) -> tuple[str, ...]:
        return (
            problem.get("was", problem["verdict"]),
            problem["phase"],
            problem["kind"],
            problem["operand"],
        )

    problems = record.get("problems", []) if record else []
    return [problem for problem in problems if sort(problem) == sort(like)]


def _are_near(mark: int | None, other: int | None, slight: bool) -> bool:
    if mark is None or other is None:
        return True
    steps = (mark - other) % _MARKS
    return min(steps, _MARKS - steps) <= (_SLIGHT_STEPS if slight else _GROSS_STEPS)

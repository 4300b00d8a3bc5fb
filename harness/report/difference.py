"""What changed between two runs, case by case where their ids match."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from enum import Enum
from itertools import chain, groupby
from typing import NamedTuple, TypeAlias

from harness.core.policy import is_set_aside
from harness.core.problem import Problem, Verdict, failing_verdicts, worst_first
from harness.core.results import CaseRecord, GroupRecord, Results, cases_in, problems_in
from harness.core.transform import PHASES
from harness.core.words import plural, some
from harness.report.coverage import why_unchecked
from harness.report.matrix import is_measured
from harness.report.narrowed_limits import lost_cases, planned_count
from harness.report.policies import counts_apart, policy_of

_Groups: TypeAlias = dict[tuple[str, str, str], GroupRecord]  # by op, dtype and kind

# Rounding alone moves an error by a few hundredths of its bound.
_GROWTH_FACTOR = 2
_GROWTH_STEP = 0.1


class Change(Enum):
    BROKE = "Broke"
    FAILS_DIFFERENTLY = "Fails in a new way"
    FAILS_NEWLY_SUPPORTED = "Was unsupported, and now fails"
    FAILS_UNMATCHED = "Fails on cases that the old run lacks, where it had no such failure"
    SUPPORT_LOST = "Support lost"
    FIXED = "Fixed"
    CLEAN_UNMATCHED = "Failed only on cases that the new run lacks, so may not be fixed"
    SET_ASIDE = "Now set aside by a policy"
    SUPPORT_GAINED = "Support gained"
    ERROR_GREW = "Error grew while still passing"
    CONVENTION = "Follows another convention"


BREAKING = {Change.BROKE, Change.FAILS_DIFFERENTLY, Change.SUPPORT_LOST}
BREAKING |= {Change.FAILS_NEWLY_SUPPORTED, Change.FAILS_UNMATCHED}


class Changed(NamedTuple):
    """One case. It is in only one of the runs where the ids do not match."""

    change: Change
    op: str
    dtype: str
    old: CaseRecord | None
    new: CaseRecord | None
    remark: Problem | str = ""


class Difference(NamedTuple):
    changed: list[Changed]
    matched: int
    only_old: int
    only_new: int
    shared_groups: int
    # Ops with a group (of one kind and dtype) that the other run lacks.
    ops_only_old: list[str]
    ops_only_new: list[str]
    shortfall: str  # why the new run cannot show that nothing broke; empty if it can

    @property
    def broke(self) -> bool:
        return any(change.change in BREAKING for change in self.changed)


def compare(old: Results, new: Results) -> Difference:
    """Both runs are read with the new one's strictness and policies.

    A known failure is still a failure, but one that a policy sets aside breaks no promise.
    """
    old = _with_only(new["options"].get("policies", ()), old)
    wrong: tuple[Verdict, ...] = ("known", *failing_verdicts(new["strict"]))
    before, after = _by_key(old), _by_key(new)
    shared = sorted(before.keys() & after.keys())
    old_ids, new_ids = ({case["id"] for case in cases_in(run["groups"])} for run in (old, new))
    added = [after[key] for key in sorted(after.keys() - before.keys())]
    has_known_file = "fixed" in new or bool(counts_apart(new)["known"])
    changes = (_changes(before[key], after[key], wrong, has_known_file) for key in shared)
    changed = list(chain.from_iterable(changes))
    changed += _narrowed([(before[key], after[key]) for key in shared], changed)
    changed += [
        Changed(Change.FAILS_UNMATCHED, group["op"], group["dtype"], None, case, problem)
        for group in added
        for case in group["cases"]
        if (problem := _fresh(case, [], wrong))
    ]
    return Difference(
        changed=changed,
        matched=len(old_ids & new_ids),
        only_old=len(old_ids - new_ids),
        only_new=len(new_ids - old_ids),
        shared_groups=len(shared),
        ops_only_old=sorted({op for op, _, _ in before.keys() - after.keys()}),
        ops_only_new=sorted({group["op"] for group in added}),
        shortfall=_shortfall(before, after, new),
    )


def _with_only(policies: Collection[str], results: Results) -> Results:
    """The run, with what any other policy has set aside as a failure again."""

    def restored(case: CaseRecord) -> CaseRecord:
        problems: list[Problem] = [
            {**problem, "verdict": problem["was"]}
            if is_set_aside(problem) and problem["policy"] not in policies
            else problem
            for problem in case.get("problems", ())
        ]
        if problems == case.get("problems", []):
            return case
        ranked = worst_first(problems)
        return {**case, "problems": ranked, "verdict": ranked[0]["verdict"]}

    groups = results["groups"]
    return {**results, "groups": [{**g, "cases": [*map(restored, g["cases"])]} for g in groups]}


def _shortfall(before: _Groups, after: _Groups, new: Results) -> str:
    if not new["complete"]:
        return "the new run stopped early"
    if gap := why_unchecked(new):
        return f"in the new run, {gap}"
    # By counts and not by ids, since another seed or a deeper level has other cases, as good.
    # Fitted cases do not count, since a subject with wider limits needs fewer.
    surplus: Counter[str] = Counter()
    lacking: Counter[str] = Counter()
    for key, group in before.items():
        if key in after:
            surplus[group["op"]] += planned_count(group) - planned_count(after[key])
        elif _ran(None, group):
            lacking[group["op"]] += len(group["cases"])
    lacking += +surplus
    if not lacking:
        return ""
    total = plural(sum(len(group["cases"]) for group in before.values()), "case")
    ops = some(sorted(lacking), 5)
    return f"the new run lacks {lacking.total():,} of the old one's {total}, in {ops}"


def _narrowed(
    pairs: Iterable[tuple[GroupRecord, GroupRecord]], changed: Iterable[Changed]
) -> list[Changed]:
    gains = (Change.SUPPORT_GAINED, Change.FAILS_NEWLY_SUPPORTED)
    widened = {change.op for change in changed if change.change in gains}
    remark = "the limits that it was fitted to have narrowed"
    return [
        Changed(Change.SUPPORT_LOST, op, group["dtype"], case, None, remark)
        for op, of_op in groupby(pairs, key=lambda pair: pair[0]["op"])
        if op not in widened
        for group, case in lost_cases(list(of_op))
    ]


def by_change_and_op(difference: Difference) -> dict[Change, dict[str, list[Changed]]]:
    """In the order of `Change`."""
    arranged: dict[Change, dict[str, list[Changed]]] = {kind: defaultdict(list) for kind in Change}
    for change in difference.changed:
        arranged[change.change][change.op].append(change)
    return {change: dict(by_op) for change, by_op in arranged.items() if by_op}


def _by_key(results: Results) -> _Groups:
    return {(g["op"], g["dtype"], g["group"]): g for g in results["groups"] if g["cases"]}


def _changes(
    old: GroupRecord, new: GroupRecord, wrong: Collection[Verdict], has_known_file: bool
) -> Iterator[Changed]:
    op, dtype = new["op"], new["dtype"]
    before = {case["id"]: case for case in old["cases"]}
    new_ids = {case["id"] for case in new["cases"]}
    lost_own_op = "subject" in new["via_expr"] and "subject" not in old["via_expr"]
    for case in new["cases"]:
        earlier = before.get(case["id"])
        if earlier:
            change, remark = _matched(earlier, case, wrong, has_known_file)
        else:
            change, remark = _unmatched(old, new, case, wrong)
        if lost_own_op and change not in BREAKING and _ran(earlier, old):
            change, remark = Change.SUPPORT_LOST, "runs the spec's expr in place of its own op"
        if change:
            yield Changed(change, op, dtype, earlier, case, remark)
    gone = [c for c in old["cases"] if c["id"] not in new_ids and _fresh(c, [], wrong)]
    if gone and _ran(None, new) and not any(case["verdict"] in wrong for case in new["cases"]):
        yield from (Changed(Change.CLEAN_UNMATCHED, op, dtype, case, None) for case in gone)


def _matched(
    old: CaseRecord, new: CaseRecord, wrong: Collection[Verdict], has_known_file: bool
) -> tuple[Change | None, Problem | str]:
    if fresh := _fresh(new, [old], wrong):
        if old["verdict"] == "unsupported":
            return Change.FAILS_NEWLY_SUPPORTED, fresh
        return Change.FAILS_DIFFERENTLY if _fresh(old, [], wrong) else Change.BROKE, fresh
    limit = _fresh(new, [], ["unsupported"])
    if _reach(new) < _reach(old) and (limit or not any(map(is_set_aside, problems_in([new])))):
        return Change.SUPPORT_LOST, limit or ""
    if policy_of(new):
        return (None, "") if policy_of(old) else (Change.SET_ASIDE, new["problems"][0])
    if new["verdict"] in wrong:
        if has_known_file and old["verdict"] == "known" != new["verdict"]:
            return Change.FAILS_DIFFERENTLY, new["problems"][0]
        altered = _with_another_pattern(old, new, wrong)
        return (Change.FAILS_DIFFERENTLY, altered) if altered else (None, "")
    if old["verdict"] in wrong:
        return Change.FIXED, ""
    if _reach(new) > _reach(old):
        return Change.SUPPORT_GAINED, ""
    if is_measured(old) and _grew(old, new):
        return Change.ERROR_GREW, ""
    if fresh := _fresh(new, [old], ["convention"]):
        return Change.CONVENTION, fresh
    return None, ""


def _with_another_pattern(
    old: CaseRecord, new: CaseRecord, wrong: Collection[Verdict]
) -> Problem | None:
    """A problem whose pattern has changed. On the same data, that means other numbers."""
    before = {(_sort(was), was["pattern"]) for was in problems_in([old]) if "pattern" in was}
    for problem in new.get("problems", ()):
        patterns = {pattern for sort, pattern in before if sort == _sort(problem)}
        if (
            _has_verdict(problem, wrong)
            and patterns
            and problem.get("pattern") not in {None, *patterns}
        ):
            return problem
    return None


def _unmatched(
    old: GroupRecord, new: GroupRecord, case: CaseRecord, wrong: Collection[Verdict]
) -> tuple[Change | None, Problem | str]:
    """A case that the old run lacks can only be held against its group as a whole."""
    if fresh := _fresh(case, old["cases"], wrong):
        return Change.FAILS_UNMATCHED, fresh
    if case["verdict"] == "unsupported" and not _ran(None, new) and _ran(None, old):
        return Change.SUPPORT_LOST, _fresh(case, [], ["unsupported"]) or ""
    if case["verdict"] != "unsupported" and not _ran(None, old):
        return Change.SUPPORT_GAINED, ""
    return None, ""


def _fresh(
    case: CaseRecord, earlier: list[CaseRecord], verdicts: Collection[Verdict]
) -> Problem | None:
    """The first problem with one of `verdicts`, of a sort that no earlier case had."""
    problems = [problem for problem in problems_in([case]) if _has_verdict(problem, verdicts)]
    if not problems:
        return None
    seen = {_sort(problem) for problem in problems_in(earlier) if _has_verdict(problem, verdicts)}
    return next((problem for problem in problems if _sort(problem) not in seen), None)


def _has_verdict(problem: Problem, verdicts: Collection[Verdict]) -> bool:
    return problem["verdict"] in verdicts and not is_set_aside(problem)


def _sort(problem: Problem) -> tuple[str, ...]:
    verdict = problem.get("was", problem["verdict"])
    return problem["phase"], problem["kind"], problem.get("error_type", ""), verdict


def _reach(case: CaseRecord) -> float:
    """How many passes ran.

    One that raises counts a half, so calling it unsupported is a loss, unless a policy allowed it.
    """
    stops = (
        PHASES.index(problem["phase"]) + (0.5 if _has_verdict(problem, ["fail", "known"]) else 0)
        for problem in case.get("problems", ())
        if problem["kind"] in ("missing", "exception", "crash")
    )
    return min(stops, default=len(PHASES))


def _ran(case: CaseRecord | None, group: GroupRecord) -> bool:
    """Whether the case was checked; without one, whether any of the group was."""
    records = [case] if case else group["cases"]
    return any(record["verdict"] != "unsupported" for record in records)


def _grew(old: CaseRecord, new: CaseRecord) -> bool:
    before, after = old["bound_used"], new["bound_used"]
    return before <= 1 < after or after >= max(before * _GROWTH_FACTOR, before + _GROWTH_STEP)

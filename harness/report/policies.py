"""What a run's policies set aside, and what further policies would."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from harness.core.policy import POLICIES, is_set_aside
from harness.core.problem import VERDICTS, failing_verdicts
from harness.core.results import CaseRecord, Results, cases_in
from harness.core.words import plural

# One refusal in many ops is a single finding, so the ops and the cases count too.
_MANY_FINDINGS, _MANY_OPS, _MANY_CASES, _LARGE_SHARE = 3, 5, 20, 0.25


class Suggestion(NamedTuple):
    policies: list[str]  # those that are not declared yet
    findings: int  # that would go
    cases: int  # that would no longer fail
    line: str  # for [tool.harness], with the policies that are declared already


def policy_of(case: CaseRecord) -> str | None:
    """The policy under which a case is counted. None if it fails, or needs the known file too."""
    known = [problem for problem in case.get("problems", ()) if problem["verdict"] == "known"]
    is_excused = case["verdict"] == "known" and known and all(map(is_set_aside, known))
    return known[0]["policy"] if is_excused else None


def count_set_aside(cases: Iterable[CaseRecord]) -> dict[str, int]:
    """The cases of each policy that has any, the most first. A run counts them as `known`."""
    counts = Counter(policy_of(case) for case in cases if case["verdict"] == "known")
    ranked = sorted((-number, policy) for policy, number in counts.items() if policy)
    return {policy: -number for number, policy in ranked}


def counts_apart(results: Results) -> dict[str, int]:
    """The cases of each verdict. Any that are set aside have their own count, after `known`."""
    aside = sum(count_set_aside(cases_in(results["groups"])).values())
    counts: dict[str, int] = {}
    for verdict in VERDICTS:
        counts[verdict] = results["counts"][verdict]
        if verdict == "known" and aside:
            counts |= {"known": counts["known"] - aside, "set aside": aside}
    return counts


def suggest(results: Results) -> Suggestion | None:
    """The policies to declare, if they would set aside much of what fails."""
    if not results["rerun"]:
        return None  # `harness.check` takes no policies
    failing = failing_verdicts(results["strict"])
    tags_by_case: list[set[str]] = []
    tags_by_finding: dict[str, set[str]] = defaultdict(set)
    for case in cases_in(results["groups"]):
        if problems := [found for found in case.get("problems", ()) if found["verdict"] in failing]:
            tags_by_case.append({problem.get("policy", "") for problem in problems})
        for problem in problems:
            for finding in problem.get("findings", ()):
                tags_by_finding[finding].add(problem.get("policy", ""))

    def is_worth_it(policy: str) -> bool:
        own = [found for found in results["findings"] if tags_by_finding[found["id"]] == {policy}]
        ops = {op for finding in own for op in (*finding["ops"], *finding.get("folded", ()))}
        cases = tags_by_case.count({policy})
        is_large = cases >= max(_MANY_CASES, _LARGE_SHARE * len(tags_by_case))
        return len(own) >= _MANY_FINDINGS or len(ops) >= _MANY_OPS or (bool(own) and is_large)

    if not (new := list(filter(is_worth_it, POLICIES))):
        return None
    declared = results["options"].get("policies", ())
    names = [policy for policy in POLICIES if policy in new or policy in declared]
    return Suggestion(
        policies=new,
        findings=sum(bool(tags) and tags.issubset(new) for tags in tags_by_finding.values()),
        cases=sum(tags.issubset(new) for tags in tags_by_case),
        line=f"policies = {json.dumps(names)}",
    )


def announcements(results: Results) -> list[str]:
    """A line for what the declared policies set aside, if anything."""
    counts = count_set_aside(cases_in(results["groups"]))
    parts = [f"{policy} {plural(cases, 'case')}" for policy, cases in counts.items()]
    return [f"Set aside by policy: {', '.join(parts)}"] * bool(parts)


def advice(suggestion: Suggestion) -> str:
    """The sentence that leads to the suggestion's line."""
    *others, last = (POLICIES[policy] for policy in suggestion.policies)
    traits = f"{', '.join(others)} and {last}" if others else last
    return (
        f"If by design the subject {traits}, this line under [tool.harness] in pyproject.toml "
        f"sets aside {plural(suggestion.findings, 'finding')} and "
        f"{plural(suggestion.cases, 'case')}:"
    )

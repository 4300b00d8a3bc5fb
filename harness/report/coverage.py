"""What a run checked, and what it could not."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from harness.core.dtypes import in_order
from harness.core.results import CaseRecord, GroupRecord, Results, cases_with
from harness.core.words import line, plural, some

_NAMES_SHOWN = 5
_LONGEST_REASON = 80


class CommonLimit(NamedTuple):
    """One reason for which cases are unsupported, in the adapter's words."""

    reason: str
    cases: int
    ops: list[str]


class Coverage(NamedTuple):
    cases: int
    checked: int  # in full
    forward_checked: int  # the further cases, whose backward is unsupported
    forward_only_ops: list[str]  # with such cases, and no gradient judged
    is_forward_only: bool  # whether that holds for the whole run
    ops: list[str]  # of which some case was checked
    lacking_ops: list[str]
    lacking_reason: str  # one that most of those share, if there are several; else ""
    partial_ops: list[str]  # those of `ops` with unsupported cases in a dtype of `dtypes`
    dtypes: list[str]
    lacking_dtypes: list[str]
    limits: list[CommonLimit]  # of `partial_ops`, the most frequent first

    @property
    def checked_cases(self) -> str:
        return _share(self.checked, self.cases, "case")

    @property
    def checked_words(self) -> str:
        ops = len(self.ops) + len(self.lacking_ops)
        return f"{self.checked_cases}, in {_share(len(self.ops), ops, 'op')}"


def measure(results: Results) -> Coverage:
    present = [group for group in results["groups"] if group["cases"]]
    groups = [(group, cases_with(group, ["unsupported"])) for group in present]
    checked = list(filter(has_run, present))
    forward_checked: Counter[str] = Counter()
    for group, lacking in groups:
        forward_checked[group["op"]] += sum(is_forward_checked(group, case) for case in lacking)
    # An older file does not say where gradients were judged, and so nothing is claimed of it.
    with_gradients = {group["op"] for group in present if group.get("with_gradients", 1)}
    ops, dtypes = {group["op"] for group in checked}, {group["dtype"] for group in checked}
    limits = common_limits(g for g in present if g["op"] in ops and g["dtype"] in dtypes)
    total = sum(results["counts"].values())
    return Coverage(
        cases=total,
        checked=total - results["counts"]["unsupported"],
        forward_checked=forward_checked.total(),
        forward_only_ops=sorted((+forward_checked).keys() - with_gradients),
        is_forward_only=bool(forward_checked.total()) and not with_gradients,
        ops=sorted(ops),
        lacking_ops=sorted({group["op"] for group in present} - ops),
        lacking_reason=_shared_reason(group for group in present if group["op"] not in ops),
        partial_ops=sorted({op for limit in limits for op in limit.ops}),
        dtypes=in_order(dtypes),
        lacking_dtypes=in_order({group["dtype"] for group in present} - dtypes),
        limits=limits,
    )


def common_limits(groups: Iterable[GroupRecord]) -> list[CommonLimit]:
    """Every unsupported case of the groups under its reason, the most frequent first."""
    by_reason: dict[str, Counter[str]] = defaultdict(Counter)
    for group in groups:
        for case in cases_with(group, ["unsupported"]):
            by_reason[next(_reasons([case]), "no reason given")][group["op"]] += 1
    limits = [CommonLimit(reason, ops.total(), sorted(ops)) for reason, ops in by_reason.items()]
    return sorted(limits, key=lambda limit: (-limit.cases, limit.reason))


def why_unchecked(results: Results) -> str:
    """Why the run has not checked what it was asked to; empty if it has."""
    groups = [group for group in results["groups"] if group["cases"]]
    ran = list(filter(has_run, groups))
    if all(group["group"] == "invalid" for group in groups):  # then those are what was asked for
        ran = [group for group in groups if cases_with(group, ["unsupported"]) != group["cases"]]
    if not ran:
        return "no case ran" + f": all are unsupported{_commonest_limit(groups)}" * bool(groups)
    if "named" not in results or "shard" in results:  # another shard may have the rest
        return ""
    for key in ("op", "family", "dtype"):
        named = {*results["named"][key]}
        if key != "op":  # a family or dtype that no selected spec has is nothing to check
            named &= {group[key] for group in groups}
        if lacking := sorted(named - {group[key] for group in ran}):
            reason = _commonest_limit(group for group in groups if group[key] in lacking)
            return f"no case ran for --{key} {some(lacking, _NAMES_SHOWN)}{reason}"
    return ""


def is_forward_checked(group: GroupRecord, unsupported: CaseRecord) -> bool:
    """A second-order case judges no output, so without its gradients it shows nothing."""
    phases = {problem["phase"] for problem in unsupported.get("problems", ())[:1]}
    return phases == {"backward"} and group["group"] != "second_order"


def has_run(group: GroupRecord) -> bool:
    """Whether it judged a result. A subject that computes nothing still refuses invalid calls."""
    idle = ("unsupported", "pass") if group["group"] == "invalid" else ("unsupported",)
    cases = group["cases"]
    return any(case["verdict"] not in idle or is_forward_checked(group, case) for case in cases)


def _shared_reason(groups: Iterable[GroupRecord]) -> str:
    reason_of = {g["op"]: reason for g in groups for reason in _reasons(g["cases"][:1])}
    commonest = Counter(reason_of.values()).most_common(1)
    return "".join(reason for reason, ops in commonest if ops > max(len(reason_of) / 2, 1))


def _commonest_limit(groups: Iterable[GroupRecord]) -> str:
    cases = (case for group in groups for case in cases_with(group, ["unsupported"]))
    return "".join(f" ({line(reason)})" for reason, _ in Counter(_reasons(cases)).most_common(1))


def _reasons(cases: Iterable[CaseRecord]) -> Iterator[str]:
    return (limit["message"] for case in cases for limit in case.get("problems", ())[:1])


def gaps(coverage: Coverage, is_cut_short: bool = False) -> list[str]:
    """What was not checked, in at most three short lines."""
    so_far = " so far" * is_cut_short  # the cases that were not reached may be supported
    reason, shared = "", coverage.lacking_reason
    if limits := coverage.limits:
        widest = max(limits, key=lambda limit: len(limit.ops))
        reason = f" ({'most often: ' * (len(limits) > 1)}{line(widest.reason, _LONGEST_REASON)})"
    named = (
        (
            f"Unsupported{so_far}",
            coverage.lacking_ops,
            shared and f" ({line(shared, _LONGEST_REASON)})",
        ),
        ("Unsupported in part", coverage.partial_ops, reason),
        (f"Unsupported dtypes{so_far}", coverage.lacking_dtypes, ""),
    )
    return [f"{label}: {some(names, _NAMES_SHOWN)}{why}" for label, names, why in named if names]


def _share(part: int, whole: int, noun: str) -> str:
    return plural(whole, noun) if part == whole else f"{part:,} of {plural(whole, noun)}"

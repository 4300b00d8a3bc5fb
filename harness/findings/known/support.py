"""Which ops a subject could run, so that losing one fails."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from harness.dtypes import in_order
from harness.findings.known.schema import Support
from harness.results import CaseRecord, GroupRecord, Problem
from harness.run.compare import problem

_WITNESS = "shapes"  # the group that every op has in every dtype


class Ability(NamedTuple):
    forward_only: bool
    by_expr: bool


Abilities: TypeAlias = dict[tuple[str, str], Ability]  # by op and dtype


def listed(sections: Iterable[Support]) -> Abilities:
    return {
        (op, dtype): Ability(one.forward_only, one.by_expr)
        for one in sections
        for op in one.ops
        for dtype in one.dtypes
    }


def as_sections(abilities: Abilities) -> list[Support]:
    dtypes_of: dict[tuple[str, Ability], list[str]] = defaultdict(list)
    for (op, dtype), ability in abilities.items():
        dtypes_of[op, ability].append(dtype)
    ops_of: dict[tuple[Ability, tuple[str, ...]], list[str]] = defaultdict(list)
    for (op, ability), names in sorted(dtypes_of.items()):
        ops_of[ability, tuple(in_order(names))].append(op)
    return [
        Support(dtypes=list(names), ops=ops, **ability._asdict())
        for (ability, names), ops in sorted(ops_of.items())
    ]


def updated(abilities: Abilities, groups: Iterable[GroupRecord]) -> Abilities:
    """What the groups show, and the rest as it was."""
    shown = {(one["op"], one["dtype"]): _ability(one) for one in groups if _is_witness(one)}
    return {key: ability for key, ability in {**abilities, **shown}.items() if ability}


def mark_loss(group: GroupRecord, abilities: Mapping[tuple[str, str], Ability], file: str) -> None:
    """Fail the cases of a group whose op can do less than it could."""
    before = abilities.get((group["op"], group["dtype"]))
    if before is None or not _is_witness(group):
        return
    now, remedy = _ability(group), f"{file} lists it as supported"
    for case in group["cases"]:
        if now is None or now.forward_only > before.forward_only:
            for limit in _limits(case):
                limit.update({"verdict": "fail", "was": "unsupported"})
                limit["message"] += f", but {remedy}"
        elif now.by_expr > before.by_expr:
            message = f"no op {group['op']}, so its expr ran in its place, but {remedy}"
            lost = problem("fail", "forward", "missing", "", message)
            case.setdefault("problems", []).append({**lost, "was": "pass"})


def _limits(case: CaseRecord) -> list[Problem]:
    return [one for one in case.get("problems", ()) if one["verdict"] == "unsupported"]


def _is_witness(group: GroupRecord) -> bool:
    """What the reference cannot run says nothing of the subject."""
    return group["group"] == _WITNESS and not all(
        any(one["message"].startswith("in the reference") for one in _limits(case))
        for case in group["cases"]
    )


def _ability(group: GroupRecord) -> Ability | None:
    stops = [{one["phase"] for one in _limits(case)} for case in group["cases"]]
    if all("forward" in phases for phases in stops):
        return None
    return Ability(forward_only=all(stops), by_expr="subject" in group["via_expr"])

"""Which ops a subject could run, so that losing one fails."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from harness.dtypes import in_order
from harness.findings.known.schema import Support
from harness.results import CaseRecord, GroupRecord, Problem
from harness.run.compare import problem

_WITNESSES = ("shapes", "structure")  # the first is in every dtype of every op


class Ability(NamedTuple):
    forward_only: bool = False
    by_expr: bool = False


class _Key(NamedTuple):
    op: str
    dtype: str
    structure: bool  # whether it is about answering the op's entries, not about running it


Abilities: TypeAlias = dict[_Key, Ability]


def listed(sections: Iterable[Support]) -> Abilities:
    return {
        _Key(op, dtype, one.structure): Ability(one.forward_only, one.by_expr)
        for one in sections
        for op in one.ops
        for dtype in one.dtypes
    }


def as_sections(abilities: Abilities) -> list[Support]:
    dtypes_of: dict[tuple[str, bool, Ability], list[str]] = defaultdict(list)
    for (op, dtype, structure), ability in abilities.items():
        dtypes_of[op, structure, ability].append(dtype)
    ops_of: dict[tuple[bool, Ability, tuple[str, ...]], list[str]] = defaultdict(list)
    for (op, structure, ability), names in sorted(dtypes_of.items()):
        ops_of[structure, ability, tuple(in_order(names))].append(op)
    return [
        Support(dtypes=list(names), ops=ops, structure=structure, **ability._asdict())
        for (structure, ability, names), ops in sorted(ops_of.items())
    ]


def updated(abilities: Abilities, groups: Iterable[GroupRecord]) -> Abilities:
    """What the groups show, and the rest as it was."""
    shown = {_key(one): _ability(one) for one in groups if _is_witness(one)}
    return {key: ability for key, ability in {**abilities, **shown}.items() if ability}


def mark_loss(group: GroupRecord, abilities: Abilities, file: str) -> None:
    """Fail the cases of a group whose op can do less than it could."""
    before = abilities.get(key := _key(group))
    if before is None or not _is_witness(group):
        return
    now = _ability(group)
    remedy = f"{file} lists {'its structure' if key.structure else 'it'} as supported"
    for case in group["cases"]:
        if now is None or now.forward_only > before.forward_only:
            for limit in _limits(case):
                limit.update({"verdict": "fail", "was": "unsupported"})
                limit["message"] += f", but {remedy}"
        elif now.by_expr > before.by_expr:
            message = f"no op {group['op']}, so its expr ran in its place, but {remedy}"
            lost = problem("fail", "forward", "missing", "", message)
            case.setdefault("problems", []).append({**lost, "was": "pass"})


def _key(group: GroupRecord) -> _Key:
    return _Key(group["op"], group["dtype"], group["group"] == "structure")


def _limits(case: CaseRecord) -> list[Problem]:
    return [one for one in case.get("problems", ()) if one["verdict"] == "unsupported"]


def _is_witness(group: GroupRecord) -> bool:
    """What the reference cannot run says nothing of the subject."""
    return group["group"] in _WITNESSES and not all(
        any(one["message"].startswith("in the reference") for one in _limits(case))
        for case in group["cases"]
    )


def _ability(group: GroupRecord) -> Ability | None:
    stops = [{one["phase"] for one in _limits(case)} for case in group["cases"]]
    if _key(group).structure:
        return None if all(stops) else Ability()
    if all("forward" in phases for phases in stops):
        return None
    return Ability(forward_only=all(stops), by_expr="subject" in group["via_expr"])

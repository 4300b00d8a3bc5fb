"""Which ops a subject could run, so that losing one fails."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from harness.core.dtypes import in_order
from harness.core.results import CaseRecord, GroupRecord, Problem
from harness.findings.known.schema import Support
from harness.judge.comparison import problem

_WITNESSES = ("shapes", "structure")  # the first is in every dtype of every op


class Ability(NamedTuple):
    forward_only: bool = False
    by_expr: bool = False
    levels: tuple[str, ...] = ()  # at which the file has every case that is unsupported
    seeds: tuple[int, ...] = (0,)  # of the runs that showed those


class Key(NamedTuple):
    op: str
    dtype: str
    structure: bool  # whether it is about answering the op's entries, not about running it

    @classmethod
    def of(cls, group: GroupRecord) -> "Key":
        return cls(group["op"], group["dtype"], group["group"] == "structure")


Abilities: TypeAlias = dict[Key, Ability]


def listed(sections: Iterable[Support]) -> Abilities:
    return {
        Key(op, dtype, one.structure): Ability(
            one.forward_only, one.by_expr, tuple(one.levels), tuple(one.seeds)
        )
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
        Support.model_validate(
            ability._asdict()
            | {"dtypes": [*names], "structure": structure, "ops": ops}
            | {"levels": [*ability.levels], "seeds": [*ability.seeds]}
        )
        for (structure, ability, names), ops in sorted(ops_of.items())
    ]


def updated(abilities: Abilities, groups: Iterable[GroupRecord]) -> Abilities:
    """What the groups show, and the rest as it was."""
    shown = {Key.of(one): _ability(one) for one in groups if _is_witness(one)}
    return {key: ability for key, ability in {**abilities, **shown}.items() if ability}


def mark_loss(group: GroupRecord, abilities: Abilities, file: str) -> None:
    """Fail the cases of a group whose op can do less than it could."""
    before = abilities.get(key := Key.of(group))
    if before is None or not _is_witness(group):
        return
    now = _ability(group)
    for case in group["cases"]:
        if now is None or now.forward_only > before.forward_only:
            mark_as_lost(limits_of(case), key, file)
        elif now.by_expr > before.by_expr:
            message = f"no op {group['op']}, so its expr ran in its place{_but_listed(key, file)}"
            lost = problem("fail", "forward", "missing", "", message)
            case.setdefault("problems", []).append({**lost, "was": "pass"})


def mark_as_lost(limits: Iterable[Problem], key: Key, file: str) -> None:
    for limit in limits:
        limit.update({"verdict": "fail", "was": "unsupported"})
        limit["message"] += _but_listed(key, file)


def without_remark(message: str) -> str:
    """A limit's message as it was before `mark_as_lost`."""
    return re.sub(r", but (?!.*, but ).* lists (it|its structure) as supported$", "", message)


def _but_listed(key: Key, file: str) -> str:
    return f", but {file} lists {'its structure' if key.structure else 'it'} as supported"


def limits_of(case: CaseRecord) -> list[Problem]:
    return [one for one in case.get("problems", ()) if one["verdict"] == "unsupported"]


def is_the_references(limit: Problem) -> bool:
    """What the reference cannot run says nothing of the subject."""
    return limit["message"].startswith("in the reference")


def _is_witness(group: GroupRecord) -> bool:
    return group["group"] in _WITNESSES and not all(
        any(map(is_the_references, limits_of(case))) for case in group["cases"]
    )


def _ability(group: GroupRecord) -> Ability | None:
    stops = [{one["phase"] for one in limits_of(case)} for case in group["cases"]]
    if Key.of(group).structure:
        return None if all(stops) else Ability()
    if all("forward" in phases for phases in stops):
        return None
    return Ability(forward_only=all(stops), by_expr="subject" in group["via_expr"])

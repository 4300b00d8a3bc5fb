"""Which ops a subject could run, so that losing one fails."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from harness.core.dtypes import in_order
from harness.core.problem import Problem, unsupported
from harness.core.results import CaseRecord, GroupRecord
from harness.findings.known.schema import Support

_WITNESSES = ("shapes", "complex", "structure")  # one of the first two is in every dtype of an op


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
        Key(op, dtype, section.structure): Ability(
            section.forward_only, section.by_expr, tuple(section.levels), tuple(section.seeds)
        )
        for section in sections
        for op in section.ops
        for dtype in section.dtypes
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
    """The abilities that the groups show, and the earlier ones for all that did not run."""
    shown = {Key.of(group): _ability(group) for group in groups if _is_witness(group)}
    return {key: ability for key, ability in {**abilities, **shown}.items() if ability}


def mark_loss(group: GroupRecord, abilities: Abilities, file: str) -> None:
    """Fail the cases of a whole group whose op no longer runs, or no longer runs backward."""
    before = abilities.get(key := Key.of(group))
    if before is None or not _is_witness(group):
        return
    now = _ability(group)
    for case in group["cases"] if now is None or now.forward_only > before.forward_only else ():
        mark_as_lost(limits_of(case), key, file)


def mark_fallback(group: GroupRecord, abilities: Abilities, file: str) -> None:
    """Fail the cases of an op whose `expr` now runs in its place. Part of a group shows that."""
    before = abilities.get(key := Key.of(group))
    now = _ability(group) if _is_witness(group) else None
    for case in group["cases"] if before and now and now.by_expr > before.by_expr else ():
        lost = unsupported("forward", f"no op {group['op']}, so its expr ran in its place")
        mark_as_lost([lost], key, file)
        case.setdefault("problems", []).append({**lost, "was": "pass"})


def mark_as_lost(limits: Iterable[Problem], key: Key, file: str) -> None:
    remark = f"but {file} lists {'its structure' if key.structure else 'it'} as supported"
    for limit in limits:
        limit.update({"verdict": "fail", "was": "unsupported", "limit": limit["message"]})
        limit["message"] += f", {remark}"


def limits_of(case: CaseRecord) -> list[Problem]:
    return [problem for problem in case.get("problems", ()) if problem["verdict"] == "unsupported"]


def _is_witness(group: GroupRecord) -> bool:
    """Whether the group shows what the subject can do. It cannot if the reference refused it."""
    return group["group"] in _WITNESSES and not all(
        any("in_reference" in limit for limit in limits_of(case)) for case in group["cases"]
    )


def _ability(group: GroupRecord) -> Ability | None:
    stops = [{limit["phase"] for limit in limits_of(case)} for case in group["cases"]]
    if Key.of(group).structure:
        return None if all(stops) else Ability()
    if all("forward" in phases for phases in stops):
        return None
    return Ability(forward_only=all(stops), by_expr="subject" in group["via_expr"])

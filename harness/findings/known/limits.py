"""Which cases of a supported op were unsupported when it was accepted, so that any other fails.

A limit cannot be told by its message or by a count of cases: an adapter that refuses more than it
did may say the same, and may take other cases instead. So the file names each case.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from harness.catalogue.fitted import fitted
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.spec import Spec
from harness.core.problem import Problem
from harness.core.results import LEVELS, CaseRecord, GroupRecord
from harness.core.sample import Sample
from harness.core.transform import OWN_GROUPS, PHASES, Phase, is_no_later
from harness.core.words import line
from harness.findings.known.fits import Fits, accepted_cases, changes_of
from harness.findings.known.names import name_of
from harness.findings.known.schema import Limit
from harness.findings.known.support import Abilities, Ability, Key, limits_of, mark_as_lost
from harness.findings.signatures import template

_LONGEST_REASON = 200
_MANY_OPS = 4  # with the same limited cases, for them to be listed together


class Gap(NamedTuple):
    """A case was not checked from this pass on."""

    phase: Phase
    reason: str


# By op, and then by the name of one case, of a whole group, or of all with one trigger.
Gaps: TypeAlias = dict[str, dict[str, Gap]]
Rerun: TypeAlias = Callable[[Sample], CaseRecord | None]  # None if it cannot be judged

_NOT_RUN = Gap("forward", "the accepted run left them out")
# Under this name, an op says so once in place of naming each case that was left out.
_THINNED, _COMPILES = "quick:thinned", Gap("forward", "quick has fewer cases for a compiler")


def listed(sections: Iterable[Limit]) -> Gaps:
    gaps: Gaps = defaultdict(dict)
    for section in sections:
        for op, names in (*section.cases.items(), *((op, section.each) for op in section.ops)):
            gaps[op].update(dict.fromkeys(names.split(), Gap(section.phase, section.reason)))
    return {op: by_name for op, by_name in gaps.items() if by_name}


def migrated(gaps: Gaps, abilities: Abilities, version: int) -> Gaps:
    """Before version 4 there were no cases of jvp, vmap or in-place forms for a file to promise."""
    ops = {key.op for key, ability in abilities.items() if ability.levels and version < 4}
    unseen = dict.fromkeys(("use=jvp", "use=vmap", "use=in_place"), _NOT_RUN)
    return gaps | {op: unseen | gaps.get(op, {}) for op in ops}


def as_sections(gaps: Gaps) -> list[Limit]:
    names_of: dict[Gap, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for op, by_name in sorted(gaps.items()):
        for name, gap in sorted(by_name.items()):
            names_of[gap][op].append(name)
    sections: list[dict[str, object]] = []
    for gap, by_op in sorted(names_of.items()):
        head, ops_of = {"reason": gap.reason, "pass": gap.phase}, defaultdict(list)
        for op, names in by_op.items():
            ops_of[" ".join(names)].append(op)
        shared = {names: ops for names, ops in ops_of.items() if len(ops) >= _MANY_OPS}
        sections += [{**head, "ops": ops, "each": names} for names, ops in sorted(shared.items())]
        texts = {op: text for op, names in by_op.items() if (text := " ".join(names)) not in shared}
        sections += [{**head, "cases": texts}] * bool(texts)
    return list(map(Limit.model_validate, sections))


def mark_new_limits(
    group: GroupRecord,
    ability: Ability,
    gaps: Gaps,
    fits: Fits,
    catalogue: Mapping[str, Spec],
    file: str,
    rerun: Rerun | None = None,
) -> None:
    """Fail the cases that got further in the accepted run than they do now."""
    limited = {record["id"]: record for record in group["cases"] if _own_limits(record)}
    if not (limited and ability.levels and group["op"] in catalogue):
        return
    spec, kind, dtype = catalogue[group["op"]], group["group"], group["dtype"]
    new_limits = {
        name_of(sample): (sample, limits)
        for sample in group.get("samples", {}).values()
        if sample.id in limited
        if (limits := _beyond(_accepted_gap(sample, ability, gaps), limited[sample.id]))
    }
    if not new_limits:
        return
    planned = _planned(spec, kind, dtype, ability.levels, fits, _is_thinned(gaps, spec.op))
    accepted = {name_of(sample): sample for sample in planned}

    def reasons_lost_in(name: str, seed: int) -> set[str]:
        """Runs an accepted case again."""
        sample = accepted[name].but(seed=seed)
        gap = _accepted_gap(sample, ability, gaps)
        record = rerun(sample) if rerun and not (gap and gap.phase == "forward") else None
        return {template(limit["message"]) for limit in _beyond(gap, record)} if record else set()

    @cache
    def reasons_lost_for_good(name: str) -> set[str]:
        """The limits that stop it under every accepted seed, and so not just on some data."""
        return set.intersection(*(reasons_lost_in(name, seed) for seed in ability.seeds))

    for name, (sample, limits) in new_limits.items():
        if name not in accepted:
            # The file says nothing of another level's case, or of a newly fitted one. It counts
            # as lost if the same limit now stops one of the accepted cases.
            reason = template(limits[0]["message"])
            is_lost = any(reason in reasons_lost_for_good(other) for other in accepted)
        elif rerun:
            other_seeds = {*ability.seeds} - {sample.seed}
            is_lost = all(reasons_lost_in(name, seed) for seed in other_seeds)
        else:
            is_lost = True
        if is_lost:
            mark_as_lost(limits, Key.of(group), file)


def updated(
    gaps: Gaps,
    before: Abilities,
    after: Abilities,
    fits: tuple[Fits, Fits],
    groups: Sequence[GroupRecord],
    catalogue: Mapping[str, Spec],
    level: str,
    seed: int,
    is_thinned: bool,
) -> tuple[Abilities, Gaps]:
    """`after` with the levels and seeds that are now recorded, and the gaps at those levels.

    `fits` are those from before and after.
    """
    abilities, ran = dict(after), {Key.of(group) for group in groups}
    for key in after.keys() & ran:
        earlier = before.get(key, Ability())
        levels = sorted({level, *earlier.levels}, key=LEVELS.index)
        seeds = sorted({seed, *(earlier.seeds if earlier.levels else ())})
        abilities[key] = after[key]._replace(levels=tuple(levels), seeds=tuple(seeds))
    # By digest, since the id of a fitted case does not follow from the case alone.
    records = {
        sample.digest: record
        for group in groups
        for record in group["cases"]
        if (sample := group.get("samples", {}).get(record["id"]))
    }

    def gaps_in(spec: Spec, group: str, dtype: str, compiles: bool) -> dict[str, Gap]:
        key = Key(spec.op, dtype, group == "structure")
        now, earlier = abilities.get(key, Ability()), before.get(key, Ability())
        then = _planned(spec, group, dtype, earlier.levels, fits[0], _is_thinned(gaps, spec.op))
        recorded = {*map(name_of, then)}
        found: dict[str, Gap | None] = {}
        for sample in _planned(spec, group, dtype, now.levels, fits[1], compiles):
            if record := records.get(sample.but(seed=seed).digest):
                gap = _gap_in(record)
            else:
                was_run = name_of(sample) in recorded
                gap = _accepted_gap(sample, earlier, gaps) if was_run else _NOT_RUN
            is_implied = gap and now.forward_only and gap.phase != "forward"
            found[name_of(sample)] = None if is_implied else gap
            if now.levels:
                for trigger in _triggers_of(sample):
                    by_trigger[trigger].append((sample, gap))
        # Where the file names a whole pass by its use, accepting again must leave that so.
        is_by_use = gaps.get(spec.op, {}).get(f"use={group}", _NOT_RUN) != _NOT_RUN
        if len({*found.values()}) == 1 and not is_by_use:
            found = {f"{group}:{dtype}": found.popitem()[1]}
        return {name: gap for name, gap in found.items() if gap}

    by_trigger: dict[str, list[tuple[Sample, Gap | None]]] = defaultdict(list)
    revised = dict(gaps)
    for op in {key.op for key in ran}.intersection(catalogue):
        spec, revised[op] = catalogue[op], {}
        compiles = is_thinned if level == "quick" else _is_thinned(gaps, op)
        by_trigger.clear()
        for group, dtypes in groups_of(spec).items():
            for dtype in dtypes:
                revised[op] |= gaps_in(spec, group, dtype, compiles)
        revised[op] = _with_like_reasons_joined(_by_triggers(revised[op], by_trigger))
        if compiles:
            revised[op][_THINNED] = _COMPILES
    return abilities, {op: by_name for op, by_name in revised.items() if by_name}


def guarded_changes(
    spec: Spec, source: Sample, ability: Ability, gaps: Gaps, fits: Fits
) -> str | None:
    """The changes under which a case that was fitted from this source ran, if one did."""
    changes = changes_of(fits, source)
    if sample := fitted(spec, source, changes) if changes else None:
        gap = _accepted_gap(sample, ability, gaps)
        if not gap or not is_no_later(gap.phase, PHASES[sample.transform.order - 1]):
            return changes
    return None


def _is_thinned(gaps: Gaps, op: str) -> bool:
    return _THINNED in gaps.get(op, ())


def _planned(
    spec: Spec, group: str, dtype: str, levels: Iterable[str], fits: Fits, compiles: bool
) -> Iterator[Sample]:
    for level in levels:
        yield from plan(spec, group, dtype, level, 0, compiles=compiles)
        yield from accepted_cases(fits, spec, group, dtype, level)


def _accepted_gap(sample: Sample, ability: Ability, gaps: Gaps) -> Gap | None:
    by_name = gaps.get(sample.op, {})
    names = (f"{sample.group}:{sample.dtype}", name_of(sample), *_triggers_of(sample))
    gap = min(filter(None, map(by_name.get, names)), key=_pass_of, default=None)
    return gap or (Gap("backward", "forward only") if ability.forward_only else None)


def _pass_of(gap: Gap) -> int:
    return PHASES.index(gap.phase)


def _triggers_of(sample: Sample) -> set[str]:
    """Those that an adapter may lack in every op, such as "use=accumulate"."""
    layouts = {f"layout={operand.layout}" for operand in sample.operands if operand.layout}
    use = sample.stored_use.partition(":")[0]
    return layouts | {
        f"{key}={v}" for key, v in (("use", use), ("cotangent", sample.cotangent)) if v
    }


def _by_triggers(
    by_name: dict[str, Gap], by_trigger: Mapping[str, Sequence[tuple[Sample, Gap | None]]]
) -> dict[str, Gap]:
    """Where no case with some trigger got through a pass, the trigger stands for their names."""
    shorter = dict(by_name)
    triggered = {name_of(sample) for cases in by_trigger.values() for sample, _ in cases}
    # A limit that plain cases meet too is about something else, such as a parameter.
    others = {
        _NOT_RUN,
        *(gap for name, gap in by_name.items() if name.isalpha() and name not in triggered),
    }
    for trigger, cases in sorted(by_trigger.items()):
        named = [shorter[name] for sample, _ in cases if (name := name_of(sample)) in shorter]
        if not named:
            continue
        [(common, _)] = Counter(sorted(named)).most_common(1)
        reaching = (
            gap for sample, gap in cases if sample.has_gradients or common.phase == "forward"
        )
        if common not in others and all(
            gap and _pass_of(gap) <= _pass_of(common) for gap in reaching
        ):
            for name in (name_of(sample) for sample, _ in cases):
                if name in shorter and shorter[name].phase == common.phase:
                    del shorter[name]
            shorter[trigger] = common
    return shorter


def _own_limits(record: CaseRecord) -> list[Problem]:
    return [limit for limit in limits_of(record) if "in_reference" not in limit]


def _beyond(gap: Gap | None, record: CaseRecord) -> list[Problem]:
    """The case's limits that stop it in an earlier pass than the gap does."""
    limits = _own_limits(record)
    return [limit for limit in limits if not (gap and is_no_later(gap.phase, limit["phase"]))]


def _gap_in(record: CaseRecord) -> Gap | None:
    limits = limits_of(record)
    gaps = [Gap(limit["phase"], line(limit["message"], _LONGEST_REASON)) for limit in limits]
    for problem in record.get("problems", ()):
        # Once an exception is mended, a limit that it hid in the next pass is no loss.
        if problem["kind"] in ("exception", "crash") and problem["phase"] not in OWN_GROUPS:
            following = PHASES[PHASES.index(problem["phase"]) + 1]
            gaps.append(Gap(following, "the pass before it fails"))
    return min(gaps, key=_pass_of, default=None)


def _with_like_reasons_joined(by_name: dict[str, Gap]) -> dict[str, Gap]:
    """Messages that differ only in their sizes or dtypes are one reason to a reader."""
    first: dict[tuple[Phase, str], Gap] = {}
    joined = {
        gap: first.setdefault((gap.phase, template(gap.reason, keep_quoted=True)), gap)
        for gap in sorted({*by_name.values()})
    }
    return {name: joined[gap] for name, gap in by_name.items()}

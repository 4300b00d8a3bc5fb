"""Joins the causes of different ops that are one: by line, by composition, or by likeness."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from harness.checking.diagnose.contents import NOT_FINITE
from harness.core.expr.tree import ops_in
from harness.core.transform import is_no_later
from harness.findings.causes import Cause, share_meeting, sort_of
from harness.findings.conditions import meets, wording
from harness.findings.cross_op_causes import blamed_views
from harness.findings.evidence import Evidence
from harness.findings.signatures import VAGUE, caller, is_shared_line, template
from harness.findings.traits import Trait


def merged(evidence: Evidence, spread: Sequence[Cause], own: Sequence[Cause]) -> list[Cause]:
    causes = _fold(own, lambda cause: _failing_part(evidence, cause, own))
    scaffolds = {cause: _scaffold(cause, causes) for cause in spread}
    causes = _fold([*spread, *causes], scaffolds.get)
    causes = _fold(causes, blamed_views(causes).get)
    walks = [cause for cause in causes if cause.key[0] == "reuse" and cause.kind == "value"]
    if walks:
        walk = walks[0]
        causes = _fold(causes, lambda cause: walk if _reuses(evidence, cause, walk) else None)
    kept: list[Cause] = []
    # A composite never names a finding that one of the framework's own ops can.
    for cause in sorted(
        causes, key=lambda cause: (evidence.is_composite(cause.ops[0]), cause.ops[0])
    ):
        if home := next((earlier for earlier in kept if _are_one(evidence, earlier, cause)), None):
            home.join(cause)
        else:
            kept.append(cause)
    _drop_ops_from_keys(kept)
    return kept


def _fold(causes: Sequence[Cause], root_of: Callable[[Cause], Cause | None]) -> list[Cause]:
    roots = {cause: root for cause in causes if (root := root_of(cause))}
    for cause, root in roots.items():
        while root in roots:
            root = roots[root]
        root.drag(cause)
    return [cause for cause in causes if cause not in roots]


def _parts(evidence: Evidence, op: str) -> Iterator[str]:
    """The ops that the subject may run for a composite."""
    target = evidence.targets.get(op)
    for part in set(ops_in(target.definition.expr)) - {op} if target else ():
        yield part
        if evidence.is_composite(part) or part not in evidence.groups:
            yield from _parts(evidence, part)


def _failing_part(evidence: Evidence, cause: Cause, causes: Sequence[Cause]) -> Cause | None:
    """For a failing composite, the cause in one of its steps that best explains it."""
    if cause.kind in ("dtype", "structure") or not evidence.is_composite(cause.ops[0]):
        return None
    parts = set(_parts(evidence, cause.ops[0]))
    suspects = [part for part in causes if part.key[0] in parts and _may_cause(part, cause)]
    return max(
        suspects,
        key=lambda suspect: (
            sort_of(suspect.problem) == sort_of(cause.problem),
            suspect.phase == cause.phase,
            round(share_meeting(cause.seen, suspect.terms), 1),
            suspect.pattern == cause.pattern,
            len(suspect.seen),
        ),
        default=None,
    )


def _may_cause(part: Cause, whole: Cause) -> bool:
    if part.problem["verdict"] != whole.problem["verdict"] or not is_no_later(
        part.phase, whole.phase
    ):
        return False
    if part.kind == "exception":
        return sort_of(part.problem)[:4] == sort_of(whole.problem)[:4]
    if part.kind != whole.kind and not (
        part.kind == "shape" or (part.kind, whole.kind) == ("mutation", "value")
    ):
        return False
    # Steps make zeros, ties and views out of ordinary inputs, but no NaN and no other dtype.
    needs = [[t for t in term if t.topic == "dtype" or t.held in NOT_FINITE] for term in part.terms]
    general = [tuple(_of_any_input(whole, trait) for trait in term) for term in needs]
    places = range(len(whole.seen))
    met = sum(any(all(trials[at] for trials in term) for term in general) for at in places)
    return met >= len(whole.seen) / 4


def _of_any_input(cause: Cause, wanted: Trait) -> list[bool]:
    """For each occurrence, whether the trait holds, whatever the input is called there."""
    # Large values overflow on the way, and one kind of non-finite value makes another.
    as_good = (*NOT_FINITE, "a magnitude > 80") if wanted.held else ()
    return [
        any(trait == wanted or trait.held in as_good for trait in trial.traits(cause.kind))
        for trial, _ in cause.seen
    ]


def _scaffold(spread: Cause, causes: Sequence[Cause]) -> Cause | None:
    """The fault of a view op, or of the add, that sets up the failing cases of the other ops."""
    scaffolds = ({op for trait in t.call_traits for op in trait.scaffold} for t, _ in spread.seen)
    uses = Counter(chain.from_iterable(scaffolds))
    used = (cause for cause in causes if uses[cause.key[0]] >= 0.8 * len(spread.seen))
    earlier = (cause for cause in used if is_no_later(cause.phase, spread.phase))
    suspects = [cause for cause in earlier if cause.kind in (spread.kind, "shape")]
    return max(suspects, key=lambda cause: len(cause.seen), default=None)


def _reuses(evidence: Evidence, cause: Cause, walk: Cause) -> bool:
    """Whether a broken backward walk explains it: formulas and gradients use values twice."""
    if cause is walk or cause.kind != "value" or "forward" in (cause.phase, walk.phase):
        return False
    if cause.phase == "second_order":
        return True
    target = evidence.targets.get(cause.ops[0])
    if target is None or cause.key[0] != target.name:
        return False
    if cause.pattern == walk.pattern != "" or any(
        term and term[0].topic == "reuse" for term in cause.terms[:1]
    ):
        return True
    is_unexplained = cause.pattern in ("", *VAGUE)
    formula = target.definition.expr or target.definition.formula
    return bool(formula) and (evidence.is_composite(target.name) or is_unexplained)


def _are_one(evidence: Evidence, first: Cause, second: Cause) -> bool:
    former, other = first.problem, second.problem
    if first.kind == "exception" and sort_of(former)[:4] == sort_of(other)[:4]:
        if not is_shared_line(former):
            return not _are_unrelated(first, second) or _share_a_condition(evidence, first, second)
        if sort_of(former) == sort_of(other) and caller(former) and caller(former) == caller(other):
            return True
        messages = {template(problem["message"], keep_quoted=True) for problem in (former, other)}
        return len(messages) == 1 and _share_a_condition(evidence, first, second)
    if sort_of(former) != sort_of(other) or first.phase != second.phase:
        return False
    if first.kind in ("no_error", "missing") or former["verdict"] == "convention":
        return True
    families = {cause.seen[0].trial.group["family"] for cause in (first, second)}
    is_special = all(term and term[0].held in NOT_FINITE for term in first.terms)
    is_telling = first.kind == "crash" or is_special or first.pattern not in ("", *VAGUE)
    is_alike = is_telling and first.pattern == second.pattern
    are_neighbours = len(families) == 1 and set(first.ops).isdisjoint(second.ops)
    have_conditions = all(first.terms[:1]) and all(second.terms[:1])
    is_likely = is_alike and are_neighbours and have_conditions
    return is_likely and _share_a_condition(evidence, first, second)


def _are_unrelated(first: Cause, second: Cause) -> bool:
    """Whether two ops raise at one line for different reasons, as where gradients are added."""
    named = [{trait.topic for term in cause.terms for trait in term} for cause in (first, second)]
    topics = [{"param dim" if "dim" in topic else topic for topic in own} for own in named]
    of_params = any(topic.startswith("param") for topic in topics[0] | topics[1])
    return first.ops != second.ops and all(topics) and of_params and not topics[0] & topics[1]


def _share_a_condition(evidence: Evidence, first: Cause, second: Cause) -> bool:
    return wording(first.terms) == wording(second.terms) or (
        _separates(evidence, first, second) or _separates(evidence, second, first)
    )


def _separates(evidence: Evidence, lender: Cause, cause: Cause) -> bool:
    """Whether the lender's condition does for the other cause about as well as its own."""
    if not lender.terms or share_meeting(cause.seen, lender.terms) < 0.9:
        return False
    passing = [trial.traits(cause.kind) for trial in evidence.passing(cause.seen)]
    lent, own = (sum(meets(traits, side.terms) for traits in passing) for side in (lender, cause))
    return lent <= own + len(cause.seen) / 4


def _drop_ops_from_keys(causes: Sequence[Cause]) -> None:
    """Takes the op out of each id that is unique without it, so that --op changes no id."""
    names = {}
    for cause in causes:
        problem = cause.problem
        if cause.kind == "no_error" or problem["verdict"] == "convention":
            names[cause] = ("", *cause.key[1:])
        elif "origin" in problem:
            names[cause] = sort_of(problem)[: None if is_shared_line(problem) else 4]
    counts = Counter(names.values())
    for cause, name in names.items():
        if counts[name] == 1:
            cause.key = name

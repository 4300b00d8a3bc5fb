"""Joins causes that are one: in several dtypes or operands of an op, or in several ops."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from harness.core.harm import HARMS
from harness.findings.causes import CHANGED, Cause, sort_of
from harness.findings.conditions import Facts, form_of, is_of_dtype
from harness.findings.evidence import Evidence
from harness.findings.ranking import NOT_FINITE_ODDNESS, harm_of, rank
from harness.findings.signatures import VAGUE, caller, general, is_shared_line, template
from harness.findings.traits import USED_TWICE

MANY_OPS, _LEAST_OPS = 8, 3
# A framework handles these once for all its ops.
_SHARED_TOPICS = ("layout", "reuse", "use", "dtype")


def merged(evidence: Evidence, causes: Iterable[Cause]) -> list[Cause]:
    """The worst of each set comes first, and so speaks for it."""

    def order(cause: Cause) -> tuple[object, ...]:
        is_composite = evidence.is_composite(cause.op)
        is_other_dtype = bool(cause.sample and cause.sample.dtype != "float32")
        harm = rank(cause, is_composite)[:3]
        # Where float64 fails further out than float32, the latter says more.
        is_late = cause.is_of_range or (is_other_dtype and cause.has_threshold)
        is_late &= harm_of(cause) != "wrong"
        return is_composite, is_late, not cause.test, harm, is_other_dtype, cause.op, cause.key

    likeness = _Likeness(evidence)
    kept = _joined(sorted(causes, key=order), likeness.within_an_op, says_more=likeness.says_more)
    kept = _joined(kept, likeness.by_magnitude, says_more=likeness.says_more)
    kept = _joined_in_pairs(kept, likeness.overlap, likeness.says_more)
    kept = _with_changes_explained(_without_strays(kept))
    kept = _joined(kept, likeness.of_the_framework, likeness.are_many)
    kept = _joined(kept, likeness.of_graphs)
    kept = _under_a_broken_walk(kept)
    joined = _joined_in_pairs(kept, likeness.are_one, likeness.differ_in_form)
    for cause in joined:
        _set_composites_aside(evidence, cause)
    _settle_keys(joined, likeness)
    return joined


def _joined(
    causes: Sequence[Cause],
    key_of: Callable[[Cause], Hashable | None],
    is_enough: Callable[[Sequence[Cause]], bool] = lambda causes: True,
    says_more: Callable[[Cause, Cause], bool] | None = None,
) -> list[Cause]:
    alike: dict[Hashable, list[Cause]] = defaultdict(list)
    for cause in causes:
        if cause.key[0] and (key := key_of(cause)) is not None:
            alike[key].append(cause)
    gone: set[Cause] = set()
    for members in filter(is_enough, alike.values()):
        first, *others = _widest_first(members, says_more) if says_more else members
        for other in others:
            first.join(other, bool(says_more and says_more(first, other)))
            gone.add(other)
    return [cause for cause in causes if cause not in gone]


def _widest_first(causes: list[Cause], says_more: Callable[[Cause, Cause], bool]) -> list[Cause]:
    """Of two thresholds in one dtype, the one that takes in the other's case is the real one."""
    first = causes[0]
    for other in causes[1:]:
        dtypes = {cause.sample and cause.sample.dtype for cause in (first, other)}
        is_wider = not says_more(other, first) and says_more(first, other)
        first = other if is_wider and len(dtypes) == 1 and not _is_stray(other) else first
    return [first, *(cause for cause in causes if cause is not first)]


def _joined_in_pairs(
    causes: Sequence[Cause],
    are_one: Callable[[Cause, Cause], bool],
    says_more: Callable[[Cause, Cause], bool],
) -> list[Cause]:
    joined: list[Cause] = []
    for cause in causes:
        if home := next((other for other in joined if are_one(other, cause)), None):
            home.join(cause, says_more(home, cause))
        else:
            joined.append(cause)
    return joined


class _Likeness:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence

    def forms(self, cause: Cause, with_numbers: bool = False) -> frozenset[str]:
        """The clauses of its first term, as they would read for any operand and dtype."""
        target = self._evidence.targets.get(cause.op)
        clauses = cause.terms[0] if cause.terms else ()
        clauses = tuple(clause for clause in clauses if not is_of_dtype(clause)) or clauses
        names = target.inputs if target else ()
        forms = (form_of(clause, names, with_numbers) for clause in clauses)
        return frozenset(re.sub(r"\bdims\b", "dim", form) for form in forms)

    def within_an_op(self, cause: Cause) -> Hashable:
        forms = self.forms(cause)
        if cause.kind == "exception":  # the same message at the same line
            return cause.key
        if any(" holds " in form and ("NaN" in form or "inf" in form) for form in forms):
            # Whatever else they need, they come from one way of treating non-finite values.
            return cause.key, "not finite"
        # With no condition to go by, two faults that look different stay two.
        is_vague = not forms or all(map(is_of_dtype, forms))
        return cause.key, forms, is_vague and (harm_of(cause), _telling_pattern(cause))

    def differ_in_form(self, first: Cause, other: Cause) -> bool:
        return self.forms(first) != self.forms(other)

    def overlap(self, first: Cause, other: Cause) -> bool:
        """Whether two causes of one op and pass show one mistake, or need the same thing."""
        if first.kind == other.kind == "dtype":
            own, others = ({(t.op, p.get("got")) for t, p in c.seen} for c in (first, other))
            return others <= own or own <= others
        if first.key != other.key or not first.key[0]:
            return False
        if first.pattern == other.pattern and first.pattern.startswith(("another ", "without ")):
            return True
        shared = self.forms(first) & self.forms(other)
        is_alike = (harm_of(first), _telling_pattern(first)) == (
            harm_of(other),
            _telling_pattern(other),
        )
        return is_alike and not all(map(is_of_dtype, shared))

    def says_more(self, first: Cause, other: Cause) -> bool:
        """Whether the other's condition takes in a case that the first's leaves out."""
        facts = other.sample and Facts(self._evidence.targets[other.op], other.sample)
        return not (facts and facts.meets_any(first.shown_terms))

    def by_magnitude(self, cause: Cause) -> Hashable | None:
        if cause.is_of_range:  # it shows at both ends, and otherwise in each operand and dtype
            return cause.key, "range"
        # A small error crosses the bound here and there, and one threshold on x - y shows as many
        # on x and on y.
        is_of_magnitude = cause.has_threshold or 0 < (cause.oddness or 0) < NOT_FINITE_ODDNESS
        if is_of_magnitude and (cause.is_slight or self._is_binary(cause.op)):
            return cause.key, harm_of(cause)
        return None

    def _is_binary(self, op: str) -> bool:
        target = self._evidence.targets[op]
        return target.is_elementwise and len(target.inputs) > 1

    def of_the_framework(self, cause: Cause) -> Hashable | None:
        if not (cause.sample and cause.terms):
            return None
        traits = Facts(self._evidence.targets[cause.op], cause.sample).traits
        topics = {
            "dtype" if is_of_dtype(c) else getattr(traits.get(c), "topic", "")
            for c in cause.terms[0]
        }
        if not topics.issubset(_SHARED_TOPICS):
            return None
        # One fault of layouts or of reuse shows in other layouts and uses from op to op.
        topics -= {"dtype"}
        what = topics if topics in ({"layout"}, {"reuse"}) else self.forms(cause, True)
        return cause.key[1], sort_of(cause.problem), frozenset(what), harm_of(cause)

    def are_many(self, causes: Sequence[Cause]) -> bool:
        """Whether so many ops fail alike that they are unlikely to have a fault each."""
        enough = min(MANY_OPS, len(self._evidence.supported_ops) / 2)
        return len({cause.op for cause in causes}) >= max(enough, _LEAST_OPS)

    def of_graphs(self, cause: Cause) -> Hashable | None:
        """Where every step is right alone, the fault is in what joins steps, in any composite."""
        if not cause.is_between_steps or len(cause.ops) > 1:
            return None
        return cause.key[1:], self.forms(cause), harm_of(cause)

    def are_one(self, first: Cause, second: Cause) -> bool:
        if not (first.key[0] and second.key[0]) or first.op == second.op:
            return False
        if first.kind == "exception":
            return sort_of(first.problem)[:4] == sort_of(second.problem)[:4] and self._raise_alike(
                first, second
            )
        if first.key[1:] != second.key[1:] or harm_of(first) != harm_of(second):
            return False
        forms = self.forms(first, True)
        if not forms or forms != self.forms(second, True) or first.pattern != second.pattern:
            return False
        families = {self._evidence.targets[cause.op].family for cause in (first, second)}
        # Ops of one family often share the code that would give so particular a symptom.
        return len(families) == 1 and (first.kind == "crash" or bool(_telling_pattern(first)))

    def _raise_alike(self, first: Cause, second: Cause) -> bool:
        former, latter = first.problem, second.problem
        forms, others = self.forms(first), self.forms(second)
        if not is_shared_line(former):
            # Unrelated faults can end at one line too, as where gradients are added up.
            return forms == others or bool(forms & others)
        if sort_of(former) != sort_of(latter):
            return False
        if caller(former) and caller(former) == caller(latter):
            return forms == others or bool(forms & others)
        messages = {template(problem["message"], keep_quoted=True) for problem in (former, latter)}
        return len(messages) == 1 and forms == others and bool(first.test) == bool(second.test)


def _telling_pattern(cause: Cause) -> str:
    return "" if cause.pattern in VAGUE else general(cause.pattern)


def _without_strays(causes: list[Cause]) -> list[Cause]:
    """Failures with no firm condition go to a cause in their op and pass that is as harmful.

    Nothing shows them to be another fault, and near a bound most are the same one.
    """
    kept: list[Cause] = []
    for cause in sorted(causes, key=_is_stray):
        harm = HARMS.index(harm_of(cause))
        is_odd = harm_of(cause) == "extremes"
        alike = (other for other in kept if other.key == cause.key and other.op == cause.op)
        # A gradual error is gross at its far end, and yet only loses precision.
        homes = (
            o for o in alike if HARMS.index(harm_of(o)) <= harm or (o.has_threshold and is_odd)
        )
        if _is_stray(cause) and (home := next(homes, None)):
            home.seen += cause.seen
            home.dragged += cause.dragged
        else:
            kept.append(cause)
    return [cause for cause in causes if cause in kept]


def _is_stray(cause: Cause) -> bool:
    return not (cause.test and cause.test.is_steady)


def _with_changes_explained(causes: list[Cause]) -> list[Cause]:
    """A new fault also changes the accepted failures in its op and pass."""
    by_key = {cause.key: cause for cause in reversed(causes)}
    changed = [c for c in causes if c.key[-1] == CHANGED and c.key[:-1] in by_key]
    for cause in changed:
        by_key[cause.key[:-1]].dragged += cause.occurrences
    return [cause for cause in causes if cause not in changed]


def _under_a_broken_walk(causes: list[Cause]) -> list[Cause]:
    """If any tensor that is used twice loses a gradient, so do graphs and second derivatives."""
    walks = (c for c in causes if len(c.ops) >= _LEAST_OPS and c.terms[:1] == [(USED_TWICE,)])
    if (walk := next((c for c in walks if c.kind == "value"), None)) is None:
        return causes
    followers = [
        cause
        for cause in causes
        if cause is not walk and cause.kind == "value" and cause.phase != "forward"
        if (cause.is_between_steps or cause.phase == "second_order") and not cause.oddness
    ]
    walk.dragged += [occurrence for cause in followers for occurrence in cause.occurrences]
    return [cause for cause in causes if cause not in followers]


def _set_composites_aside(evidence: Evidence, cause: Cause) -> None:
    """A composite never names a finding that one of the framework's own ops can."""
    if own := {op for op in cause.ops if not evidence.is_composite(op)}:
        cause.dragged += [seen for seen in cause.seen if seen.trial.op not in own]
        cause.seen = [seen for seen in cause.seen if seen.trial.op in own]
        cause.ops = own


def _settle_keys(causes: Sequence[Cause], likeness: _Likeness) -> None:
    """Makes each key unique, and as far as it can the same under any seed and selection."""
    by_line = {
        cause: sort_of(cause.problem)[: None if is_shared_line(cause.problem) else 4]
        for cause in causes
        if cause.key[0] and "origin" in cause.problem
    }
    counts = Counter(by_line.values())
    taken: set[tuple[str, ...]] = set()
    for cause in causes:
        if counts[by_line.get(cause, ())] == 1:
            cause.key = by_line[cause]
        while cause.key in taken:
            cause.key = (*cause.key, " and ".join(sorted(likeness.forms(cause))))
        taken.add(cause.key)

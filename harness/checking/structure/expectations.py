"""Holds what a claim expects of one pass against what the adapter says of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from harness.adapters.description import Description
from harness.core.errors import suggestion
from harness.core.problem import Problem, new_problem, unsupported
from harness.core.target import CountRange
from harness.core.transform import Phase
from harness.core.words import plural

# By question: what is counted, and the keys of the description that may answer it.
_COUNTED = {
    "kernels": ("kernel", "kernels"),
    "op_count": ("op", "ops"),
    "tensors": ("tensor", "tensors"),
    "tuned": ("tuned kernel", "routines"),
    "loads": ("load", "views", "reaches"),
    "buffers": ("written buffer", "buffers"),
}


class _Miss(NamedTuple):
    got: str  # short and stable, for known divergences
    message: str
    item: str = ""


class _Unanswered(Exception):
    pass


def unmet(expected: Mapping[str, Any], description: Description, phase: Phase) -> Iterator[Problem]:
    questions, unanswered = _Questions(description), []
    for question, wanted in expected.items():
        try:
            for miss in questions.ask(question, wanted):
                pattern = " ".join(filter(None, [question, miss.item, miss.got]))
                facts = {"question": question, "item": miss.item, "got": miss.got}
                facts |= {"pattern": pattern, "listing": description.get("text", "")}
                yield new_problem("fail", phase, "structure", miss.message, **facts)
        except _Unanswered:
            unanswered.append(question)
    if unanswered:
        yield unsupported(phase, f"the adapter's structure does not answer {', '.join(unanswered)}")


class _Questions:
    """A question that asks for more than a count has a method of its name."""

    def __init__(self, description: Mapping[str, Any]) -> None:
        self._description = description

    def _answer(self, *keys: str) -> Any:
        for key in keys:
            if key in self._description:
                return self._description[key]
        raise _Unanswered

    def ask(self, question: str, wanted: Any) -> Iterator[_Miss]:
        if question not in _COUNTED:
            yield from getattr(self, question)(wanted)
            return
        noun, *keys = _COUNTED[question]
        count = answer if isinstance(answer := self._answer(*keys), int) else len(answer)
        if not wanted.allows(count):
            yield _Miss(str(count), f"got {plural(count, noun)}, expected {wanted}")

    def ops(self, wanted: Mapping[str, CountRange]) -> Iterator[_Miss]:
        known = self._description.get("op_types")
        return _by_name(self._answer("ops"), known, "op", "type", wanted)

    def routines(self, wanted: Mapping[str, CountRange]) -> Iterator[_Miss]:
        known = self._description.get("routine_names")
        return _by_name(self._answer("routines"), known, "call", "routine", wanted)

    def views_per_load(self, wanted: CountRange) -> Iterator[_Miss]:
        views = self._answer("views")
        if not views:
            yield _NO_LOAD
        for count in sorted({count for count in views if not wanted.allows(count)}):
            loads = f"{views.count(count)} of {plural(len(views), 'load')}"
            yield _Miss(str(count), f"got {plural(count, 'view')} on {loads}, expected {wanted}")

    def in_bounds(self, wanted: bool) -> Iterator[_Miss]:
        reaches = self._answer("reaches")
        if not reaches:
            yield _NO_LOAD
        stray = [(first, last, size) for first, last, size in reaches if first < 0 or last >= size]
        for first, last, size in stray[:1]:
            message = f"a kernel touches positions {first} to {last} of {plural(size, 'element')}"
            yield _Miss("false", message)

    def largest_buffer(self, wanted: CountRange) -> Iterator[_Miss]:
        largest = max(self._answer("buffers"), default=0)
        if not wanted.allows(largest):
            got = f"the largest written buffer has {plural(largest, 'element')}"
            yield _Miss(str(largest), f"{got}, expected {wanted}")

    def fused_away(self, names: Sequence[str]) -> Iterator[_Miss]:
        return self._with_fate(names, True, "is written to memory, and should be fused away")

    def stored(self, names: Sequence[str]) -> Iterator[_Miss]:
        return self._with_fate(names, False, "is fused away, and should be written to memory")

    def _with_fate(self, names: Sequence[str], fate: bool, complaint: str) -> Iterator[_Miss]:
        stored = self._answer("stored")
        missed = (name for name in names if stored.get(name) is fate)
        yield from (_Miss("", f"{name} {complaint}", name) for name in missed)
        if not stored.keys() >= set(names):
            raise _Unanswered


_NO_LOAD = _Miss("no load", "nothing is loaded, so there is no load to judge")


def _by_name(
    names: Sequence[str],
    known: Sequence[str] | None,
    noun: str,
    sort: str,
    wanted: Mapping[str, CountRange],
) -> Iterator[_Miss]:
    counts = Counter(names)
    for name, count in wanted.items():
        if known is not None and name not in known and name not in counts:
            # Its absence would pass whatever the subject did.
            hint = suggestion(name, {*known, *counts})
            yield _Miss("unknown", f'the subject has no {sort} "{name}". {hint}', name)
        elif not count.allows(counts[name]):
            got = f'{plural(counts[name], noun)} of the {sort} "{name}"'
            yield _Miss(str(counts[name]), f"got {got}, expected {count}", name)

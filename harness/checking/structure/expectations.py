"""Holds what a spec expects of one pass against what the adapter says of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from harness.adapters.description import Description
from harness.catalogue.schema.literal_cases import Count, Expected
from harness.core.errors import suggestion
from harness.core.results import Phase, Problem
from harness.core.words import plural
from harness.judge.comparison import problem


class _Miss(NamedTuple):
    seen: str  # short and stable, for known divergences: "kernels 3"
    message: str


class _Unanswered(Exception):
    pass


def unmet(expected: Expected, description: Description, phase: Phase) -> Iterator[Problem]:
    questions, unanswered = _Questions(description), []
    for key in Expected.model_fields:
        if (wanted := getattr(expected, key)) is None:
            continue
        try:
            for miss in getattr(questions, key)(wanted):
                found = problem("fail", phase, "structure", "", miss.message)
                found["pattern"] = f"{key} {miss.seen}"
                if text := description.get("text"):
                    found["listing"] = text
                yield found
        except _Unanswered:
            unanswered.append(key)
    if unanswered:
        message = f"the adapter's structure does not answer {', '.join(unanswered)}"
        yield problem("unsupported", phase, "missing", "", message)


class _Questions:
    """One method for each key of `Expected`."""

    def __init__(self, description: Mapping[str, Any]) -> None:
        self._description = description

    def _answer(self, *keys: str) -> Any:
        for key in keys:
            if key in self._description:
                return self._description[key]
        raise _Unanswered

    def kernels(self, wanted: Count) -> Iterator[_Miss]:
        return _counted(self._answer("kernels"), "kernel", wanted)

    def op_count(self, wanted: Count) -> Iterator[_Miss]:
        return _counted(len(self._answer("ops")), "op", wanted)

    def ops(self, wanted: Mapping[str, Count]) -> Iterator[_Miss]:
        known = self._description.get("op_types")
        return _by_name(self._answer("ops"), known, "op", "type", wanted)

    def tensors(self, wanted: Count) -> Iterator[_Miss]:
        return _counted(self._answer("tensors"), "tensor", wanted)

    def tuned(self, wanted: Count) -> Iterator[_Miss]:
        return _counted(len(self._answer("routines")), "tuned kernel", wanted)

    def routines(self, wanted: Mapping[str, Count]) -> Iterator[_Miss]:
        known = self._description.get("routine_names")
        return _by_name(self._answer("routines"), known, "call", "routine", wanted)

    def loads(self, wanted: Count) -> Iterator[_Miss]:
        return _counted(len(self._answer("views", "reaches")), "load", wanted)

    def views_per_load(self, wanted: Count) -> Iterator[_Miss]:
        views = self._answer("views")
        if not views:
            yield _NO_LOAD
        for count in sorted({one for one in views if not wanted.allows(one)}):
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

    def buffers(self, wanted: Count) -> Iterator[_Miss]:
        return _counted(len(self._answer("buffers")), "written buffer", wanted)

    def largest_buffer(self, wanted: Count) -> Iterator[_Miss]:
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
        yield from (_Miss(one, f"{one} {complaint}") for one in names if stored.get(one) is fate)
        if not stored.keys() >= set(names):
            raise _Unanswered


_NO_LOAD = _Miss("no load", "nothing is loaded, so there is no load to judge")


def _counted(count: int, noun: str, wanted: Count) -> Iterator[_Miss]:
    if not wanted.allows(count):
        yield _Miss(str(count), f"got {plural(count, noun)}, expected {wanted}")


def _by_name(
    names: Sequence[str],
    known: Sequence[str] | None,
    noun: str,
    sort: str,
    wanted: Mapping[str, Count],
) -> Iterator[_Miss]:
    counts = Counter(names)
    for name, count in wanted.items():
        if known is not None and name not in known and name not in counts:
            # Its absence would pass whatever the subject did.
            hint = suggestion(name, {*known, *counts})
            yield _Miss(f"{name} unknown", f'the subject has no {sort} "{name}". {hint}')
        elif not count.allows(counts[name]):
            got = f'{plural(counts[name], noun)} of the {sort} "{name}"'
            yield _Miss(f"{name} {counts[name]}", f"got {got}, expected {count}")

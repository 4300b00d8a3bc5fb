"""Words for the entries of `structure` that a run leaves out, since they are for other subjects."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from harness.adapters.loading import BUILT_IN
from harness.backends.host import Facts
from harness.catalogue.catalogue import is_bundled
from harness.catalogue.spec import Spec
from harness.checking.structure.entries import is_addressed


def why_none_ran(specs: Iterable[Spec], subject: Facts) -> str:
    """Empty where no entry is for another subject."""
    patterns = sorted({pattern for spec in specs for pattern in _others(spec, subject)})
    if not patterns:
        return ""
    if subject.name in patterns:
        return "the selected entries of structure describe ops that the adapter replaces."
    return (
        f"the selected entries of structure are for {', '.join(patterns)}, and the subject is "
        f"{_named(subject)}.{_hint(patterns, subject)} Name one of those with --subject."
    )


def passed_over(specs: Iterable[Spec], subject: Facts) -> Iterator[str]:
    """A note for each of the user's own specs, where a misspelt subject would else go unseen."""
    for spec in specs:
        if not is_bundled(spec) and (patterns := _others(spec, subject)):
            yield (
                f"{spec.op}: the entries of structure for {', '.join(patterns)} do not apply to "
                f"{_named(subject)}.{_hint(patterns, subject)}"
            )


def _others(spec: Spec, subject: Facts) -> list[str]:
    left = (one for one in spec.structures.values() if not is_addressed(spec, one, subject))
    return sorted({pattern for entry in left for pattern in entry.setting.subjects or ()})


def _named(subject: Facts) -> str:
    return f"{subject.name}:{','.join(subject.options)}".removesuffix(":")


def _hint(patterns: Collection[str], subject: Facts) -> str:
    known = {*BUILT_IN, subject.name}
    for name in sorted({pattern.partition(":")[0] for pattern in patterns} - known):
        for close in get_close_matches(name, known, n=1, cutoff=0.75):
            return f' Is "{name}" meant to be "{close}"?'
    return " A * stands for an option." if f"{subject.name}:*" in patterns else ""

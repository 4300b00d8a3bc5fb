"""Words for the entries of `structure` that a run leaves out, since they are for other subjects."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from harness.adapters.loading import BUILT_IN
from harness.backends.host import AdapterInfo
from harness.checking.structure.claims import is_addressed
from harness.core.target import Target


def why_none_ran(targets: Iterable[Target], subject: AdapterInfo) -> str:
    """A message if the selected claims are all for other subjects, and else empty."""
    patterns = sorted({pattern for target in targets for pattern in _others(target, subject)})
    if not patterns:
        return ""
    if subject.name in patterns:
        return "the selected entries of structure describe ops that the adapter replaces."
    return (
        f"the selected entries of structure are for {', '.join(patterns)}, and the subject is "
        f"{_named(subject)}.{_hint(patterns, subject)} Name one of those with --subject."
    )


def passed_over(targets: Iterable[Target], subject: AdapterInfo) -> Iterator[str]:
    """A note for each of the user's own specs, where a misspelt subject would else go unseen."""
    for target in targets:
        if not target.is_bundled and (patterns := _others(target, subject)):
            yield (
                f"{target.name}: the entries of structure for {', '.join(patterns)} do not apply "
                f"to {_named(subject)}.{_hint(patterns, subject)}"
            )


def _others(target: Target, subject: AdapterInfo) -> list[str]:
    claims = target.structures.values()
    left = (claim for claim in claims if not is_addressed(target, claim, subject))
    return sorted({pattern for claim in left for pattern in claim.subjects or ()})


def _named(subject: AdapterInfo) -> str:
    return f"{subject.name}:{','.join(subject.options)}".removesuffix(":")


def _hint(patterns: Collection[str], subject: AdapterInfo) -> str:
    known = {*BUILT_IN, subject.name}
    for name in sorted({pattern.partition(":")[0] for pattern in patterns} - known):
        for close in get_close_matches(name, known, n=1, cutoff=0.75):
            return f' Is "{name}" meant to be "{close}"?'
    return " A * stands for an option." if f"{subject.name}:*" in patterns else ""

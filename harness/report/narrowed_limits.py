"""Whether an op's limits narrowed between two runs, as its fitted cases show.

Narrower limits give other fitted cases, and the subject refuses none of those. So no case turns
unsupported, and the loss shows only in what was changed to make them.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from harness.catalogue.fitted import read_changes
from harness.core.results import CaseRecord, GroupRecord, cases_with


def planned_count(group: GroupRecord) -> int:
    return len(group["cases"]) - len(group.get("fitted", ()))


def lost_cases(
    pairs: Sequence[tuple[GroupRecord, GroupRecord]],
) -> list[tuple[GroupRecord, CaseRecord]]:
    """Of one op's old and new groups: the fitted cases that ran, and are now out of its limits.

    Such a case's source is now changed in more ways, or not fitted at all, or fitted with fewer
    different sizes. Wider limits move fitted cases too, so with any sign of those there is none.
    """
    before, after = (_values(_changes(groups)) for groups in zip(*pairs, strict=True))
    if not before:
        return []
    gone = before - after if after < before else set()
    lost = []
    for old, new in pairs:
        made, now = old.get("fitted", {}), new.get("fitted", {})
        refused = {case["id"] for case in cases_with(new, ["unsupported"])}
        # A group's fitted cases are its last, in the order of their sources.
        for source, case in zip(made, old["cases"][planned_count(old) :], strict=False):
            is_lost = source in refused
            if source in now:
                names, names_now = (read_changes(each[source]).keys() for each in (made, now))
                if names_now < names:
                    return []
                is_lost = names_now > names or bool(gone & _values([made[source]]))
            if is_lost and case["verdict"] != "unsupported":
                lost.append((old, case))
    return lost


def _changes(groups: Iterable[GroupRecord]) -> Iterator[str]:
    return (changes for group in groups for changes in group.get("fitted", {}).values())


def _values(changes: Iterable[str]) -> set[tuple[str, str]]:
    """Of "X=[2, 64]": X has a 2, and X has a 64."""
    pairs = (pair for text in changes for pair in read_changes(text).items())
    return {(name, value) for name, text in pairs for value in re.findall(r"[\w.-]+", text)}

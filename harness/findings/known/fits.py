"""Which fitted cases were accepted. They are in no plan, so the file says how each was made.

A subject that narrows its limits gets other fitted cases, and refuses none of those. Only the
accepted ones can show what it has lost.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from harness.catalogue.fitted import every_source, fitted_cases
from harness.catalogue.spec import Spec
from harness.core.results import GroupRecord
from harness.core.sample import Sample
from harness.findings.known.names import name_of

# The changes, by op and then by the name of the source.
Fits: TypeAlias = dict[str, dict[str, str]]
# As the file has them: by op and then by changes, the names of the sources.
Section: TypeAlias = dict[str, dict[str, str]]

_LETTERS_IN_A_NAME = 7  # more than for a limit, since a clash would make a case that never ran


def listed(section: Section) -> Fits:
    fits = {
        op: {name: changes for changes, names in by_changes.items() for name in names.split()}
        for op, by_changes in section.items()
    }
    return {op: by_name for op, by_name in fits.items() if by_name}


def as_section(fits: Fits) -> Section:
    section: Section = {}
    for op, by_name in sorted(fits.items()):
        names: dict[str, list[str]] = defaultdict(list)
        for name, changes in sorted(by_name.items()):
            names[changes].append(name)
        section[op] = {changes: " ".join(names[changes]) for changes in sorted(names)}
    return section


def changes_of(fits: Fits, source: Sample) -> str | None:
    return fits[source.op].get(name_of(source, _LETTERS_IN_A_NAME)) if source.op in fits else None


def accepted_cases(fits: Fits, spec: Spec, group: str, dtype: str, level: str) -> Iterator[Sample]:
    sources = every_source(spec, group, dtype, level, 0) if spec.op in fits else ()
    return fitted_cases(spec, sources, lambda source: changes_of(fits, source))


def updated(
    fits: Fits, groups: Iterable[GroupRecord], catalogue: Mapping[str, Spec], level: str, seed: int
) -> Fits:
    """The fits of the groups, and the earlier ones for the sources that the groups do not have."""
    revised = defaultdict(dict, {op: dict(by_name) for op, by_name in fits.items()})
    for group in groups:
        op, made = group["op"], group.get("fitted", {})
        if op in catalogue and (made or op in fits):
            for source in every_source(catalogue[op], group["group"], group["dtype"], level, seed):
                name = name_of(source, _LETTERS_IN_A_NAME)
                revised[op].pop(name, None)
                if source.id in made:
                    revised[op][name] = made[source.id]
    return {op: by_name for op, by_name in revised.items() if by_name}

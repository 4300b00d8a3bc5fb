"""Brings a known-divergence file up to date with a run."""

import json
import textwrap
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from harness.catalogue.yaml.source import MAX_BYTES, decoded
from harness.core.dtypes import in_order
from harness.core.errors import HarnessError
from harness.core.files import write_files
from harness.core.problem import failing_verdicts
from harness.core.results import LEVELS, Finding, GroupRecord, Results
from harness.findings.conditions import Term, bound_in
from harness.findings.evidence import Evidence, Occurrence
from harness.findings.grouping import explain
from harness.findings.known import baseline, fits, limits, support
from harness.findings.known.apply import Known, Planner, restore
from harness.findings.known.covers import covers_for, resembles
from harness.findings.known.editor import LAYOUT, Editor, field, items, nested, scalar, spaced_items
from harness.findings.known.owner import is_same_side, other_subject
from harness.findings.known.schema import (
    VERSION,
    Cover,
    Entry,
    Failing,
    KnownFile,
    Limit,
    Seen,
    Support,
    read_known,
)
from harness.findings.signatures import template

_HEADER = [
    "# Failures that are accepted for now. `harness run --known FILE` applies this file, and",
    "# `harness accept OUT --known FILE` updates it, keeping notes and comments.",
]
_NAMES_WIDTH = 88


class Dropped(NamedTuple):
    """Cases that the file listed as supported, and that no longer are."""

    op: str
    reason: str
    dtypes: list[str]
    cases: int


class Changes(NamedTuple):
    added: list[Entry]
    altered: list[Entry]
    removed: list[Entry]
    kept: int
    dropped: list[Dropped]
    unplanned: int  # failing cases that the specs no longer give, and so cannot be described


def accept(results: Results, planner: Planner, path: Path) -> Changes:
    """Entries that still hold, or whose cases did not run, stay exactly as they are."""
    is_written = path.exists() and (path.is_dir() or path.stat().st_size > 0)
    file, document = read_known(path) if is_written else (KnownFile(), None)
    known, groups = Known(file, str(path)), results["groups"]
    level, seed = results["level"], results["seed"]
    is_whole = sum(results["counts"].values()) > 1  # not a run of one --case
    dropped = _dropped(known, groups, planner) if is_whole else []
    restore(groups)
    evidence = Evidence(groups, planner.targets)
    fixed = known.fixed(evidence, planner, level, seed, heeds_policies=True) if is_whole else []
    _require_same_sides(file, results, path, removes_entries=bool(fixed))
    gone = {mended["id"]: mended["ops"] for mended in fixed}
    verdicts = failing_verdicts(results["strict"])
    failing = [seen for seen in evidence.occurrences(verdicts) if "not_run" not in seen.problem]
    uncovered = [seen for seen in failing if seen.trial.sample and not known.covering(seen)]
    new: dict[str, Entry] = {}
    for finding, occurrences in _by_finding(results, evidence, uncovered):
        added = _entry(results, known, finding, occurrences, taken=new.keys())
        new[added.id] = added
    revised = [_revised(old, gone.get(old.id, []), new.pop(old.id, None)) for old in known.entries]
    shown = groups if is_whole else []
    abilities, catalogue = support.updated(known.abilities, shown), planner.targets.catalogue
    made = fits.updated(known.fits, shown, catalogue, level, seed)
    is_thinned, ran = results.get("thinned", False), (shown, catalogue, level, seed)
    abilities, gaps = limits.updated(
        known.gaps, known.abilities, abilities, (known.fits, made), *ran, is_thinned
    )
    entries_left = [*filter(None, revised), *new.values()]
    covered = {op for entry in entries_left for cover in entry.covers for op in cover.ops}
    baselines = baseline.updated(known.baselines, *ran, verdicts, covered, is_thinned)
    failed = nested("failing", items([*map(_failing_lines, baseline.as_sections(baselines))]))
    fitted = nested("fitted", _fitted_lines(made))
    limited = nested("limits", items([*map(_limit_lines, limits.as_sections(gaps))]))
    supported = nested("supported", items([*map(_support_lines, support.as_sections(abilities))]))
    blocks = [_entry_lines(entry) for entry in new.values()]
    pairs = list(zip(known.entries, revised, strict=True))

    if document is None:
        entries = nested("divergences", spaced_items(blocks))
        lines = [*_HEADER, *_version_lines(file, results), "", *entries, "", *supported, ""]
        lines += [*limited, ""] * bool(gaps) + [*fitted, ""] * bool(made)
        lines += [*failed, ""] * bool(baselines)
        content = "\n".join(lines).encode()
    else:
        editor = Editor(document)
        for at, (old, entry) in enumerate(pairs):
            if entry is None:
                editor.remove(("divergences", at))
            elif entry != old:
                editor.put(("divergences", at, "covers"), _covers_lines(entry))
                if entry.seen != old.seen:
                    editor.put(("divergences", at, "seen"), _seen_lines(entry.seen))
        if blocks:
            editor.append("divergences", blocks)
        if file.version != VERSION or not file.subject:
            editor.put(("version",), _version_lines(file, results))
        if abilities != known.abilities:
            editor.put(("supported",), supported)
        if gaps != limits.listed(file.limits):
            editor.put(("limits",), limited)
        if made != known.fits:
            editor.put(("fitted",), fitted)
        if baselines != known.baselines:
            editor.put(("failing",), failed)
        content = editor.content
    _check_reads_back(path, content, entries_left, abilities, gaps, made, baselines)
    write_files({path: content}, through_links=True)
    return Changes(
        added=list(new.values()),
        altered=[entry for old, entry in pairs if entry and entry != old],
        removed=[old for old, entry in pairs if entry is None],
        kept=sum(old == entry for old, entry in pairs),
        dropped=dropped,
        unplanned=len({trial for trial, _ in failing if not trial.sample}),
    )


def _require_same_sides(
    file: KnownFile, results: Results, path: Path, removes_entries: bool
) -> None:
    """Refuses a run of other sides, which would delete the file's entries as fixed."""
    subject, reference = results["subject"]["name"], results["reference"]["name"]
    if owner := other_subject(file, subject, path):
        raise HarnessError(
            f"{path}: this file is of the subject {owner}, and the run is of {subject}. It is left "
            "as it was. Run again with the file's --subject, or give --known another file. If they "
            f"are one subject, put this line at the top of the file: {field('subject', subject)[0]}"
        )
    # A file that does not name its subject does not name its reference either.
    own = file.reference or ("torch" if file.subject or removes_entries else reference)
    if not is_same_side(own, reference):
        raise HarnessError(
            f"{path}: this file is of runs against {own}, and the run is against {reference}. It "
            "is left as it was. Run again with the file's --reference, or give --known another "
            f"file. If it is wrong, put this line at its top: {field('reference', reference)[0]}"
        )


def _dropped(known: Known, groups: list[GroupRecord], planner: Planner) -> list[Dropped]:
    """The cases that have lost support, whether or not the run was given the file."""
    known.mark_losses(groups, planner.targets.catalogue)
    losses: dict[tuple[str, str], set[tuple[str, str, str]]] = defaultdict(set)
    for group in groups:
        for case in group["cases"]:
            for problem in case.get("problems", ()):
                if problem["verdict"] == "fail" and (reason := problem.get("limit")):
                    losses[group["op"], template(reason)].add((reason, group["dtype"], case["id"]))
    return [
        Dropped(op, min(cases)[0], in_order(dtype for _, dtype, _ in cases), len(cases))
        for (op, _), cases in sorted(losses.items())
    ]


def _check_reads_back(
    path: Path,
    content: bytes,
    entries: list[Entry],
    abilities: support.Abilities,
    gaps: limits.Gaps,
    made: fits.Fits,
    baselines: baseline.Baselines,
) -> None:
    """Refuses to write text that reads back otherwise, as an unusual layout may cause."""
    if len(content) > MAX_BYTES:
        raise HarnessError(
            f"{path}: it would grow past {MAX_BYTES} bytes, and is left as it was. Keep a file "
            "for each family, and accept runs of one --family."
        )
    with suppress(HarnessError):
        file, _ = read_known(decoded(path, content))
        is_same = list(map(_meaning, file.divergences)) == list(map(_meaning, entries))
        is_same &= support.listed(file.supported) == abilities
        is_same &= baseline.listed(file.failing) == baselines
        if is_same and limits.listed(file.limits) == gaps and fits.listed(file.fitted) == made:
            return
    raise HarnessError(
        f"{path}: this cannot be updated as it is laid out, and is left as it was. {LAYOUT}"
    )


def _meaning(entry: Entry) -> object:
    """An entry as it is compared. Editing may add a line end to its texts, so that is ignored."""
    texts = [text.rstrip("\n") for text in (entry.id, entry.title, entry.example, entry.note)]
    seen = entry.seen.model_dump() | {"dtypes": set(entry.seen.dtypes or ())}
    return texts, seen, [cover.model_dump() for cover in entry.covers]


def _by_finding(
    results: Results, evidence: Evidence, occurrences: list[Occurrence]
) -> Iterator[tuple[Finding, list[Occurrence]]]:
    """The run's findings, and new ones for what it held as known, or stored with no finding."""
    by_id: dict[str, list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        for name in occurrence.problem.get("findings") or [""]:
            by_id[name].append(occurrence)
    for finding in results["findings"]:
        if finding["id"] in by_id:
            yield finding, by_id[finding["id"]]
    for finding, cause in explain(evidence, by_id[""], results["rerun"]):
        yield finding, cause.occurrences


def _entry(
    results: Results,
    known: Known,
    finding: Finding,
    occurrences: list[Occurrence],
    taken: Collection[str],
) -> Entry:
    subject, example = results["subject"], finding["example"]
    call = f"{example['call']} {example['triggers']}".strip()
    remark = finding.get("diagnosis") or finding["problem"]["message"]
    if least := finding.get("smallest"):
        values = f"got {least['got']}, expected {least['expected']}"
        call, remark = least["call"], values if finding["kind"] == "value" else least["got"]
    covers = covers_for(occurrences, _steady_terms(finding))
    return Entry(
        id=_entry_id(finding["id"], covers, known, taken),
        title=finding["title"],
        example=f"{call}: {remark}",
        seen=Seen.model_validate(
            {"subject": f"{subject['name']} {subject['version']}".strip()}
            | {"level": results["level"], "seed": results["seed"]}
            | {"cases": finding["cases"], "dtypes": finding["dtypes"]}
        ),
        covers=covers,
    )


def _steady_terms(finding: Finding) -> list[Term]:
    """The terms of its condition, if other data will hardly fail outside them."""
    condition = finding.get("condition")
    if not condition or not condition.get("tested") or condition["others_failing"]:
        return []
    # Where a small error or a lack of range sets in depends on the draw.
    is_sharp = finding.get("harm") in ("wrong", "raises")
    is_sharp &= condition["failing"] == condition["matching"]
    terms = condition.get("terms", [])
    kept = [tuple(c for c in term if is_sharp or not bound_in(c)) for term in terms]
    return list(dict.fromkeys(kept)) if all(kept) else []


def _entry_id(finding_id: str, covers: list[Cover], known: Known, new: Collection[str]) -> str:
    """Two faults in one pass of an op share a finding's id, so the second gets a suffix."""
    taken = {entry.id: entry for entry in known.entries}
    for name, entry in taken.items():
        is_free = name.partition("-")[0] == finding_id and name not in new
        if is_free and resembles(entry.covers, covers):
            return name
    names = (f"{finding_id}-{number}" if number > 1 else finding_id for number in count(1))
    return next(name for name in names if name not in taken and name not in new)


def _revised(entry: Entry, gone: list[str], more: Entry | None) -> Entry | None:
    kept = ((cover, [op for op in cover.ops if op not in gone]) for cover in entry.covers)
    covers = [cover.model_copy(update={"ops": ops}) for cover, ops in kept if ops]
    if more is None:
        return entry.model_copy(update={"covers": covers}) if covers else None
    seen = more.seen
    if covers:
        names = in_order({*(entry.seen.dtypes or ()), *(seen.dtypes or ())})
        level = max(entry.seen.level, seen.level, key=LEVELS.index)
        seen = seen.model_copy(update={"dtypes": names, "level": level})
    return entry.model_copy(update={"covers": [*covers, *more.covers], "seen": seen})


def _version_lines(file: KnownFile, results: Results) -> list[str]:
    """The file's first lines: its version, and the sides that it does not name yet."""
    lines, reference = [f"version: {VERSION}"], results["reference"]["name"]
    if not file.subject:
        lines += field("subject", results["subject"]["name"])
    if not file.reference and reference != "torch":
        lines += field("reference", reference)
    return lines


def _limit_lines(limit: Limit) -> list[str]:
    head = [*field("reason", limit.reason), *field("pass", limit.phase)]
    if limit.ops:
        return [*head, *_name_lines({"each": limit.each}), *field("ops", limit.ops)]
    return [*head, *nested("cases", _name_lines(limit.cases))]


def _failing_lines(section: Failing) -> list[str]:
    pairs = section.model_dump(exclude={"cases"}).items()
    lines = [line for pair in pairs for line in field(*pair)]
    return [*lines, *nested("cases", _name_lines(section.cases))]


def _fitted_lines(made: fits.Fits) -> list[str]:
    section = fits.as_section(made).items()
    return [line for op, names in section for line in nested(scalar(op), _name_lines(names))]


def _name_lines(names_by_key: dict[str, str]) -> list[str]:
    lines = []
    for key, names in names_by_key.items():
        # One quoted text, which is read many times sooner than a list of thousands.
        first, _, rest = f'"{names}"'.partition(" ")
        lead = f"{scalar(key)}: {first} "  # a key must stay on one line
        wrapped = textwrap.wrap(
            rest, _NAMES_WIDTH, initial_indent=lead, subsequent_indent="  ", break_long_words=False
        )
        lines += wrapped or [lead.rstrip()]
    return lines


def _entry_lines(entry: Entry) -> list[str]:
    texts = (
        line for key in ("title", "example", "note") for line in field(key, getattr(entry, key))
    )
    return [f"id: {json.dumps(entry.id)}", *texts, *_seen_lines(entry.seen), *_covers_lines(entry)]


def _seen_lines(seen: Seen) -> list[str]:
    pairs = seen.model_dump(exclude_none=True).items()
    return [f"seen: {{{', '.join(' '.join(field(*pair)) for pair in pairs)}}}"]


def _covers_lines(entry: Entry) -> list[str]:
    return nested("covers", items([*map(_cover_lines, entry.covers)]))


def _cover_lines(cover: Cover) -> list[str]:
    pairs = cover.model_dump(by_alias=True, exclude_defaults=True).items()
    return [line for pair in pairs for line in field(*pair)]


def _support_lines(section: Support) -> list[str]:
    pairs = section.model_dump(exclude_defaults=True).items()
    return [line for pair in pairs for line in field(*pair)]

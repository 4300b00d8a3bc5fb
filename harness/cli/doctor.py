"""`harness doctor`."""

import sys
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing

from harness.adapters.in_place import is_update
from harness.adapters.loading import BUILT_IN
from harness.backends.factory import host_of
from harness.backends.host import AdapterInfo
from harness.backends.remote.program import PREFIX
from harness.catalogue.catalogue import Catalogue
from harness.core.errors import suggestion
from harness.core.words import clip, plural, printable, some
from harness.report.progress import Stages
from harness.runs.options import Options
from harness.runs.survey import SECONDS, Survey, survey_ops

_MOST_REASONS, _MOST_OPS = 5, 6
_HINT = (
    'If the framework has a keyword under another name, say so once: renames = {"dim": "axis"}. '
    "For any other difference, write an entry in ops."
)


def examine_adapter(options: Options) -> int:
    with closing(host_of(options.subject, options.python, options.limits, watched=True)) as host:
        info, checks, catalogue = host.info, host.examine(), Catalogue([])
        lines = [" ".join(filter(None, (info.name, info.version, info.device)))]
        lines += [f"Note: {note}" for note in (options.config_note, *info.notes) if note]
        for what, status, detail in checks:
            lines.append(f"  {status:<8} {what}")
            lines += _wrapped(detail, 13)
        if any(status == "broken" for _, status, _ in checks):
            _show([*lines, "The adapter is broken. Mend what is marked so, and run this again."])
            return 2
        _show([*lines, f"Dtypes: {', '.join(info.dtypes)}"])
        with closing(Stages(sys.stderr)) as progress:
            survey = survey_ops(host, catalogue, progress.begin(len(catalogue), "ops tried"))
    lines = list(_survey_lines(survey, len(catalogue)))
    is_users = not (
        options.subject.partition(":")[0] in BUILT_IN or options.subject.startswith(PREFIX)
    )
    if is_users and (survey.refusing or survey.partial):
        lines += _wrapped(_HINT, 0)
    if others := [name for name in info.overrides if not (name in catalogue or is_update(name))]:
        lines.append(f"Entries that need a spec from --specs: {', '.join(others)}")
    _show([*lines, *_idle_renames(info, catalogue), "The adapter works."])
    return 0


def _survey_lines(survey: Survey, total: int) -> Iterator[str]:
    native, by_expr = len(survey.native), len(survey.by_expr)
    yield (
        f"Ops: {native + by_expr} of the catalogue's {total} run, "
        f"{native} natively and {by_expr} by expr"
    )
    yield from _grouped("Run, but refuse a call with more parameters", survey.partial)
    yield from _grouped("Found, but refuse every call tried", survey.refusing)
    yield from _grouped("Raise or crash, which a run reports as failures", survey.raising)
    if survey.untried:
        yield f"Not tried after {SECONDS} seconds: {plural(len(survey.untried), 'op')}"


def _grouped(title: str, reasons: Mapping[str, str]) -> Iterator[str]:
    """The ops under each reason, the most common reason first."""
    groups: dict[str, list[str]] = {}
    for op, reason in reasons.items():
        groups.setdefault(reason, []).append(op)
    ranked = sorted(groups.items(), key=lambda group: -len(group[1]))
    if ranked:
        yield f"{title}: {len(reasons)}"
    for reason, ops in ranked[:_MOST_REASONS]:
        yield from _wrapped(f"{some(ops, _MOST_OPS)}: {clip(reason, 160)}", 2, 4)
    if rest := sorted(op for _, ops in ranked[_MOST_REASONS:] for op in ops):
        yield from _wrapped(f"for other reasons: {some(rest, 3 * _MOST_OPS)}", 2, 4)


def _idle_renames(info: AdapterInfo, catalogue: Catalogue) -> Iterator[str]:
    """Not an error, since the keyword may be one of the user's own specs."""
    specs = catalogue.values() if info.renamed else ()
    known = {name for spec in specs for name in spec.definition.signature.names}
    for name in info.renamed:
        if name not in known:
            yield from _wrapped(
                f'Warning: renames has the key "{name}", which no op of the catalogue takes. '
                f"The keys are torch's keywords. {suggestion(name, known)}",
                0,
            )


def _wrapped(text: str, first: int, later: int | None = None) -> list[str]:
    return textwrap.wrap(
        text, 100, initial_indent=" " * first, subsequent_indent=" " * (later or first)
    )


def _show(lines: Iterable[str]) -> None:
    print("\n".join(map(printable, lines)), flush=True)

"""The Markdown summary, for a CI server's page of the job."""

import re
from pathlib import Path

from harness.core.harm import HARM_WORDS
from harness.core.results import Finding, Results
from harness.core.words import line, plural
from harness.report import budget, coverage, finding_text, known, policies
from harness.report.tally import count_harms, harm_counts, outcome
from harness.report.text import run_settings, side_names

_FINDINGS_SHOWN = 25
_NOTES_SHOWN = 20
# Markup, and what GitHub would turn into a link, a mention, an emoji or a formula.
_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def render_markdown(results: Results, out: Path | None) -> str:
    """Every list and line is bounded, so that it stays far below GitHub's limit of 1 MiB."""
    covered, findings = coverage.measure(results), results["findings"]
    facts = [
        *[harm_counts(results)] * bool(count_harms(results)),
        f"Checked: {covered.checked_words} ({run_settings(results)})",
        *coverage.gaps(covered, bool(budget.cases_left(results))),
        *budget.not_reached(results),
        *policies.announcements(results),
        *known.announcements(results),
        *(f"Note: {note}" for note in results["notes"][:_NOTES_SHOWN]),
    ]
    if rest := results["notes"][_NOTES_SHOWN:]:
        facts.append(f"The report has {plural(len(rest), 'more note')}")
    if not results["complete"]:
        facts.append("The run is incomplete: it stopped early")
    counts = policies.counts_apart(results)
    lines = [
        headline(results, covered),
        f"| {' | '.join(counts)} |",
        "|---:" * len(counts) + "|",
        f"| {' | '.join(format(cases, ',') for cases in counts.values())} |",
        "",
        *(f"- {_prose(fact)}" for fact in facts),
    ]
    if suggestion := policies.suggest(results):
        lines += ["", _prose(policies.advice(suggestion)), "", "```toml", suggestion.line, "```"]
    harm = None
    for number, finding in enumerate(findings[:_FINDINGS_SHOWN], start=1):
        if "harm" in finding and harm != finding["harm"]:
            harm = finding["harm"]
            lines += ["", f"### {HARM_WORDS[harm].capitalize()}"]
        lines += ["", *_finding(finding, number, out)]
    if hidden := len(findings[_FINDINGS_SHOWN:]):
        lines += ["", f"`index.html` has {plural(hidden, 'more finding')}."]
    return "\n".join(lines) + "\n"


def headline(results: Results, covered: coverage.Coverage | None = None) -> str:
    subject, reference = side_names(results)
    status, detail = outcome(results, covered)
    return (
        f"## {_prose(subject)} against {_prose(reference)}\n\n"
        f"**{status.capitalize()}:** {_prose(detail)}\n"
    )


def _finding(finding: Finding, number: int, out: Path | None) -> list[str]:
    label, call, values = finding_text.evidence(finding)
    origin = finding_text.origin(finding)
    facts = [
        _prose(finding_text.counts(finding)) + (f", at {_code(origin)}" if origin else ""),
        *map(_prose, finding_text.explanations(finding)),
        f"{label}: {_code(call)}" + (f"; {_prose(values)}" if values else ""),
        _code(finding_text.repro_command(finding, out), 2_000),
    ]
    return [f"#### {number}. {_prose(finding['title'])}", "", *(f"- {fact}" for fact in facts)]


def _prose(text: str) -> str:
    escaped = _SPECIAL.sub(r"\\\g<0>", line(text.strip(), finding_text.LONGEST_FACT))
    return re.sub(r"^(\d+(?=[.)])|(?=[-+=]))", r"\1\\", escaped)  # or it would start a list


def _code(text: str, limit: int = finding_text.LONGEST_FACT) -> str:
    text = line(text, limit)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text or not text else f"`{text}`"

"""The summary that a run prints at its end."""

from collections import Counter
from pathlib import Path

from harness.core.harm import HARM_WORDS
from harness.core.results import Results
from harness.core.words import plural, printable, some
from harness.report import budget, coverage, known, policies
from harness.report.finding_text import describe_finding
from harness.report.tally import count_harms, harm_counts, outcome
from harness.report.text import run_settings, side_names

_FINDINGS_SHOWN = 10
_NAMES_SHOWN = 5


def summary(results: Results, out: Path | None) -> str:
    """The run in a screenful. `out` is the folder of the reports, if they were written."""
    subject, reference = side_names(results)
    covered = coverage.measure(results)
    lines = [
        f"{subject} against {reference} ({run_settings(results)}): "
        f"{plural(len(results['ops']), 'op')} in {results['seconds']:.1f} s",
        ", ".join(f"{cases:,} {name}" for name, cases in policies.counts_apart(results).items()),
        *coverage.gaps(covered, bool(budget.cases_left(results))),
        *budget.not_reached(results),
        *(f"Note: {note}" for note in results["notes"]),
    ]
    findings = results["findings"]
    harms = count_harms(results)
    lines += ["", harm_counts(results)] * bool(harms)
    for number, finding in enumerate(findings[:_FINDINGS_SHOWN], start=1):
        if len(+Counter(harms)) > 1 and (
            number == 1 or finding["harm"] != findings[number - 2]["harm"]
        ):
            lines += ["", f"{HARM_WORDS[finding['harm']].capitalize()}:"]
        lines += ["", *describe_finding(finding, number, out).split("\n")]
    if rest := findings[_FINDINGS_SHOWN:]:
        ops = list(dict.fromkeys(op for finding in rest for op in finding["ops"]))
        lines += ["", f"{plural(len(rest), 'more finding')}, in {some(ops, _NAMES_SHOWN)}"]

    if suggestion := policies.suggest(results):
        lines += ["", policies.advice(suggestion), f"    {suggestion.line}"]
    lines += ["", *policies.announcements(results), *known.announcements(results)]
    if not results["complete"]:
        lines.append("The run is incomplete: it stopped early.")
    status, detail = outcome(results, covered)
    if status == "failed" and results["complete"] and (gap := coverage.why_unchecked(results)):
        lines.append(f"Not checked: {gap}")
    lines.append(f"{status.upper()}: {detail}")
    if out is not None:
        if budget.cases_left(results):
            lines.append(f"Replay: {budget.replay_command(results, out)}")
        lines.append(f"Report: {out / 'index.html'}")
    return "\n".join(printable(line) for line in lines)

"""`harness accept`."""

from pathlib import Path

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.targets import Targets
from harness.core.errors import HarnessError
from harness.core.files import locked
from harness.core.results import LEVELS
from harness.core.words import line, plural, printable, some
from harness.findings.known.accept import accept
from harness.runs.replanning import StoredPlan, restore_samples
from harness.runs.stored_options import options_of
from harness.runs.stored_results import read_results


def accept_findings(out: Path, known: Path) -> None:
    results = read_results(out)
    if "shard" in results:
        raise HarnessError(
            f"{out}: this is one shard, which shows only part of each op. Join the shards with "
            "`harness merge`, and accept that."
        )
    if "budget" in results and results["budget"]["left"]:
        raise HarnessError(
            f"{out}: this run's budget ended before its cases did, so it shows only part of each "
            "op. Run without --budget, and accept that. --op and --family make a run shorter."
        )
    if results["level"] not in LEVELS:
        raise HarnessError(
            f"{out}: this is a fuzzing run, whose cases are in no spec. Add them to the specs with "
            "`harness fuzz --save`, and accept a run of those."
        )
    firsts = (group["cases"][0] for group in results["groups"] if group["cases"])
    if any("lost_worker" in problem for case in firsts for problem in case.get("problems", ())):
        raise HarnessError(
            f"{out}: this run lost a worker, whose cases only count as failed. Run again, and "
            "accept that."
        )
    planner = StoredPlan(results, Targets(Catalogue(options_of(results, out).specs)))
    restore_samples(results["groups"], planner)
    with locked(known.parent):  # or of two at once, one's entries would be lost
        changes = accept(results, planner, known)
    verbs = {"added": changes.added, "updated": changes.altered, "removed": changes.removed}
    for verb, entries in verbs.items():
        for entry in entries:
            print(printable(f"{verb:7} {entry.id}  {entry.title}"))
    for op, reason, dtypes, cases in changes.dropped:
        extent = f"{plural(cases, 'case')} in {some(dtypes, 3)}"
        print(printable(f"dropped support of {op}: {extent} ({line(reason, 200)})"))
    if changes.unplanned:
        print(
            f"Not accepted: {plural(changes.unplanned, 'failing case')} that the specs do not "
            "give. If the specs have changed, run again first."
        )
    if not results["complete"]:
        print("The run is incomplete. Only the cases that it got to are accepted.")
    counts = ", ".join(f"{len(entries)} {verb}" for verb, entries in verbs.items())
    counts += f", {changes.kept} kept"
    if lost := sum(dropped.cases for dropped in changes.dropped):
        counts += f"; support dropped in {plural(lost, 'case')}"
    print(printable(f"{known}: {counts}"))

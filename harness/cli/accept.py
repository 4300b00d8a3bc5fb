"""`harness accept`."""

from pathlib import Path

from harness.errors import HarnessError
from harness.files import locked
from harness.findings.known.accepting import accept
from harness.report.reading import read_results
from harness.results import is_lost
from harness.spec.catalogue import Catalogue
from harness.suite.recalling import Replanned, options_of
from harness.words import plural, printable


def accept_findings(out: Path, known: Path) -> None:
    results = read_results(out)
    if "shard" in results:
        raise HarnessError(
            f"{out}: this is one shard, which shows only part of each op. Join the shards with "
            "`harness merge`, and accept that."
        )
    firsts = (group["cases"][0] for group in results["groups"] if group["cases"])
    if any(is_lost(one) for case in firsts for one in case.get("problems", ())):
        raise HarnessError(
            f"{out}: this run lost a worker, whose cases only count as failed. Run again, and "
            "accept that."
        )
    source = Replanned(results, Catalogue(options_of(results, out).specs))
    with locked(known.parent):  # or of two at once, one's entries would be lost
        changes = accept(results, source, known)
    verbs = {"added": changes.added, "updated": changes.altered, "removed": changes.removed}
    for verb, entries in verbs.items():
        for entry in entries:
            print(printable(f"{verb:7} {entry.id}  {entry.title}"))
    if changes.unplanned:
        print(
            f"Not accepted: {plural(changes.unplanned, 'failing case')} that the specs do not "
            "give. If the specs have changed, run again first."
        )
    if not results["complete"]:
        print("The run is incomplete. Only the cases that it got to are accepted.")
    counts = ", ".join(f"{len(entries)} {verb}" for verb, entries in verbs.items())
    print(printable(f"{known}: {counts}, {changes.kept} kept"))

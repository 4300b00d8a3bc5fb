"""`harness accept`."""

import shlex
from itertools import pairwise
from pathlib import Path

from harness.cases.case import Case
from harness.cases.plan import plan
from harness.findings.known.accepting import accept
from harness.report.reading import read_results
from harness.report.tally import plural
from harness.report.text import printable
from harness.results import Results
from harness.spec.catalogue import Catalogue
from harness.spec.model import Spec


class _Replanned:
    """The cases of an earlier run, without its subject."""

    def __init__(self, results: Results) -> None:
        words = [part for word in shlex.split(results["rerun"]) for part in _split_flag(word)]
        folders = [Path(value) for flag, value in pairwise(words) if flag == "--specs"]
        self.catalogue = Catalogue(folders)
        self._level, self._seed = results["level"], results["seed"]

    def cases(self, spec: Spec, group: str, dtype: str) -> list[Case]:
        return plan(spec, group, dtype, self._level, self._seed)


def accept_findings(out: Path, known: Path) -> None:
    results = read_results(out)
    changes = accept(results, _Replanned(results), known)
    verbs = {"added": changes.added, "updated": changes.altered, "removed": changes.removed}
    for verb, entries in verbs.items():
        for entry in entries:
            print(printable(f"{verb:7} {entry.id}  {entry.title}"))
    if changes.unplanned:
        print(
            f"Not accepted: {plural(changes.unplanned, 'failing case')} that the specs do not "
            "give. If the specs have changed, run again first."
        )
    counts = ", ".join(f"{len(entries)} {verb}" for verb, entries in verbs.items())
    print(printable(f"{known}: {counts}, {changes.kept} kept"))


def _split_flag(word: str) -> list[str]:
    return word.split("=", 1) if word.startswith("--") else [word]

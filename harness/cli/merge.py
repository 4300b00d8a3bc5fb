"""`harness merge`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from harness.cli.run import print_results, stoppable
from harness.core.errors import HarnessError
from harness.core.files import check_folder
from harness.core.results import exit_status
from harness.findings.known.owner import is_same_side
from harness.report.ownership import require_own_reports
from harness.runs.finalize import require_checked
from harness.runs.run import Run
from harness.runs.settings import Settings
from harness.runs.shards.merge import merge
from harness.runs.shards.read import read_shards
from harness.runs.stored_options import TrustedCode


def merge_and_report(shards: Sequence[Path], without_subject: bool, settings: Settings) -> int:
    out, specs, known, shrink = map(
        settings.values.__getitem__, ("out", "specs", "known", "shrink")
    )
    check_folder(out)
    require_own_reports(out)
    pieces = read_shards(shards)
    for piece in pieces:
        if piece.folder.resolve() == out.resolve():
            raise HarnessError(f"{out}: this would replace {piece}. Give --out another folder.")
    theirs = pieces[0].options
    code = TrustedCode.of(settings, theirs)
    for side in ("subject", "reference"):
        given = settings.values[side]
        if given and not is_same_side(given, own := getattr(theirs, side)):
            raise HarnessError(
                f"the shards' {side} is {own}, not {given}. Give --{side} as they do."
            )
    options = replace(theirs, specs=tuple(specs) or theirs.specs, known=known or theirs.known)
    run = Run(
        replace(options, out=out, shrink=shrink, has_config=settings.has_config, **code.given)
    )
    obstacle = "--without-subject" * without_subject
    if lacking := code.lacking(theirs):
        obstacle = obstacle or f"it starts only if named: add {lacking}"
    with stoppable(run, "the merge was interrupted. No report was written."):
        results = merge(run, pieces, obstacle)
        print_results(results, run.options)
    require_checked(results)
    return exit_status(results)

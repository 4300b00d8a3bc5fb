"""`harness strength`."""

from pathlib import Path

from harness.adapters.loading import load_adapter
from harness.catalogue.catalogue import Catalogue
from harness.core.errors import HarnessError
from harness.report.ownership import json_with, require_replaceable
from harness.runs.options import Options


def measure_strength(options: Options, out: Path, least: float) -> int:
    specs = Catalogue(options.specs).select(options.ops, options.families)
    selected = [spec.op for spec in specs if spec.settings.generated]
    if not selected:
        raise HarnessError("nothing is selected. `harness list` shows the catalogue.")
    details = out / "strength.json"
    require_replaceable(details, json_with("version", "score", "ops"), "folder")
    load_adapter("torch")  # words the error if torch is missing
    from harness.mutation.score import describe, measure, score, write_details

    results = measure(selected, options.specs, options.level, options.seed)
    print(describe(results))
    write_details(results, details)
    print(f"Details: {details}")
    return int(100 * score(results) < least)

"""`harness strength`."""

from collections.abc import Sequence
from pathlib import Path

from harness.adapters.loading import load_adapter
from harness.catalogue.catalogue import Catalogue
from harness.core.errors import HarnessError
from harness.report.ownership import json_with, require_replaceable


def measure_strength(
    folders: Sequence[Path],
    ops: Sequence[str],
    families: Sequence[str],
    level: str,
    seed: int,
    out: Path,
    least: float,
) -> int:
    selected = [
        spec.op for spec in Catalogue(folders).select(ops, families) if spec.settings.generated
    ]
    if not selected:
        raise HarnessError("nothing is selected. `harness list` shows the catalogue.")
    details = out / "strength.json"
    require_replaceable(details, json_with("version", "score", "ops"), "folder")
    load_adapter("torch")  # words the error if torch is missing
    from harness.mutation.score import describe, measure, score, write_details

    results = measure(selected, tuple(folders), level, seed)
    print(describe(results))
    write_details(results, details)
    print(f"Details: {details}")
    return int(100 * score(results) < least)

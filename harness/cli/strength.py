"""`harness strength`."""

from functools import partial
from pathlib import Path

from harness.adapters.loading import load_adapter
from harness.catalogue.catalogue import Catalogue
from harness.core.errors import HarnessError
from harness.mutation.results import ORIGINS, OpStrength, Settings
from harness.mutation.score import scores
from harness.mutation.summary import describe, write_details
from harness.mutation.workers import in_workers
from harness.report.ownership import json_with, require_replaceable
from harness.runs.options import Options

_OPS_A_LINE = 20


def measure_strength(options: Options, out: Path, least: float, draw: int, faults: str) -> int:
    if faults not in (*ORIGINS, "all"):
        raise HarnessError(f'--faults is "{faults}". Give basic, drawn or all.')
    specs = Catalogue(options.specs).select(options.ops, options.families)
    selected = [spec.op for spec in specs if spec.settings.generated]
    if not selected:
        raise HarnessError("nothing is selected. `harness list` shows the catalogue.")
    details = out / "strength.json"
    require_replaceable(details, json_with("version", "score", "ops"), "folder")
    load_adapter("torch")  # words the error if torch is missing
    from harness.mutation.measure import measure_op

    origins = ORIGINS if faults == "all" else (faults,)
    settings = Settings(options.specs, options.level, options.seed, draw, origins)
    results: list[OpStrength] = []
    for result in in_workers(partial(measure_op, settings=settings), selected):
        results.append(result)
        if len(results) % _OPS_A_LINE == 0:
            so_far = ", ".join(f"{origin} {score:.1%}" for origin, score in scores(results).items())
            print(f"{len(results)} of {len(selected)} ops: {so_far}", flush=True)
    results.sort(key=lambda result: selected.index(result.op))
    if not scores(results):
        raise HarnessError("no fault fits the selected ops. Select more, or give --faults all.")
    print(describe(results, settings))
    write_details(results, settings, details)
    print(f"Details: {details}")
    return int(100 * min(scores(results).values()) < least)

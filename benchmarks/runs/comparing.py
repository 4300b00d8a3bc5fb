"""Times the same cases by `harness run`, by a plain pytest-xdist suite, and as bare calls."""

import argparse
import json
import multiprocessing
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar

from benchmarks.measuring import CORES, Cost, cost_of, harness_run, print_table
from benchmarks.runs.bare import time_calls
from benchmarks.runs.recording import record
from harness.catalogue.catalogue import Catalogue
from harness.core.results import LEVELS, Results
from harness.runs.threads import pin_math_threads

T = TypeVar("T")

_PLAIN, _BARE, _PROGRAM = "Plain suite", "Bare calls", "Bare calls, as a program"
_COLUMNS = (
    *("Way", "Seconds", "CPU seconds", "Times as fast as plain"),
    *("CPU over bare calls", "CPU over bare program", "MB"),
)
_SMALL = ("unary", "binary")  # 50,000 cases at the full level


def _on_every_core(function: Callable[[str], T], ops: list[str]) -> list[T]:
    with ProcessPoolExecutor(CORES, multiprocessing.get_context("spawn")) as pool:
        return list(pool.map(function, ops))


def _plain_suite(subject: str, ids: list[str], folder: Path) -> Cost:
    (folder / "index.json").write_text(json.dumps({"subject": subject, "ids": ids}))
    # Whatever a plain suite can be spared: tracebacks, warnings, its cache and other plugins.
    flags = ["-q", "--tb=no", "-rN", "-Wignore", "-p", "no:cacheprovider", "-p", "xdist.plugin"]
    suite = str(Path(__file__).with_name("plain_suite.py"))
    environment = {"PLAIN_SUITE_CASES": str(folder), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return cost_of(["-m", "pytest", suite, *flags, "-n", str(CORES)], (0, 1), environment)


def _require_same_cases(results: Results, ids: list[str]) -> None:
    ran = [case["id"] for group in results["groups"] for case in group["cases"]]
    if sorted(ran) != sorted(ids):
        sys.exit(f"the harness ran {len(ran)} cases, which are not the {len(ids)} recorded.")


def _round(
    subject: str, ops: list[str], ids: list[str], folder: Path, ways: Mapping[str, list[str]]
) -> dict[str, Cost]:
    """Each way once. A machine's speed drifts, so ratios are taken within a round."""
    timed, costs = _on_every_core(partial(time_calls, subject, folder), ops), {}
    for way, flags in ways.items():
        costs[way], results = harness_run(flags)
        _require_same_cases(results, ids)
        counts = ", ".join(f"{count} {kind}" for kind, count in results["counts"].items() if count)
        print(f"{way}: {counts}", flush=True)
    program = cost_of(["-m", "benchmarks.runs.bare", subject, str(folder), *ops])
    costs[_PLAIN] = _plain_suite(subject, ids, folder)
    print(f"{_PLAIN}: {costs[_PLAIN].output.splitlines()[-1]}", flush=True)
    by_case, by_side = map(sum, zip(*timed, strict=True))
    bare = {_PROGRAM: program.cpu_seconds, _BARE: by_case, f"{_BARE}, a side at a time": by_side}
    return costs | {way: Cost(0, seconds, 0, 0, "") for way, seconds in bare.items()}


def _row(way: str, rounds: Sequence[Mapping[str, Cost]]) -> list[str]:
    costs = [times[way] for times in rounds]
    cpu = f"{median(cost.cpu_seconds for cost in costs):.1f}"
    over_bare, over_program = (
        _ratios([times[way].cpu_seconds / times[limit].cpu_seconds for times in rounds])
        for limit in (_BARE, _PROGRAM)
    )
    if way.startswith(_BARE):
        return [way, "", cpu, "", over_bare, "", ""]
    speed = _ratios([times[_PLAIN].seconds / times[way].seconds for times in rounds])
    seconds, memory = median(c.seconds for c in costs), max(c.megabytes for c in costs)
    return [way, f"{seconds:.1f}", cpu, speed, over_bare, over_program, f"{memory:.0f}"]


def _ratios(ratios: Sequence[float]) -> str:
    spread = f" ({min(ratios):.2f} to {max(ratios):.2f})" * (min(ratios) < max(ratios))
    return f"{median(ratios):.2f}{spread}"


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.runs", description=__doc__)
    parser.add_argument("--subject", default="engine", help="a Python adapter (default: engine)")
    parser.add_argument("--catalogue", action="store_true", help="all ops, not only small cases")
    parser.add_argument("--level", choices=LEVELS, default="full")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only each Nth op")
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="(default: 3)")
    options = parser.parse_args()
    if min(options.every, options.rounds) < 1:
        parser.error("--every and --rounds must be 1 or more")
    return options


def main() -> None:
    options = _options()
    pin_math_threads()
    families = () if options.catalogue else _SMALL
    ops = [spec.op for spec in Catalogue().select((), families)][:: options.every]
    flags = ["--subject", options.subject, "--level", options.level]
    flags += [f"--op={op}" for op in ops if options.every > 1]
    flags += [f"--family={family}" for family in families]

    ways = {"`harness run`": flags}
    if options.subject == "engine" and not options.catalogue:  # any other is in a child anyway
        ways["`harness run`, the subject in a child"] = [*flags, "--timeout=120"]
        ways["`harness run -n 0`"] = [*flags, "-n0"]

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        recorded = _on_every_core(partial(record, options.subject, options.level, folder), ops)
        ids = [id_ for own in recorded for id_ in own]
        rounds = [_round(options.subject, ops, ids, folder, ways) for _ in range(options.rounds)]
    print(f"{len(ids)} cases of {len(ops)} ops, on {CORES} cores: medians of {len(rounds)}\n")
    print_table(
        _COLUMNS,
        *(_row(way, rounds) for way in rounds[0]),
    )

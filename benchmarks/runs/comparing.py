"""Times the same cases by `harness run`, by a plain pytest-xdist suite, and as bare calls."""

import argparse
import json
import multiprocessing
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.measuring import CORES, Cost, cost_of, harness_run, print_table
from benchmarks.runs.bare import Timed, record_and_time
from harness.cases.plan import LEVELS
from harness.results import Results
from harness.spec.catalogue import Catalogue
from harness.suite.threads import pin_math_threads

_SMALL = ("unary", "binary")  # 50,000 cases at the full level


def _bare_calls(subject: str, level: str, ops: list[str], folder: Path) -> list[Timed]:
    # On every core, as the other ways run.
    with ProcessPoolExecutor(CORES, multiprocessing.get_context("spawn")) as pool:
        return list(pool.map(partial(record_and_time, subject, level, folder), ops))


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


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.runs", description=__doc__)
    parser.add_argument("--subject", default="engine", help="a Python adapter (default: engine)")
    parser.add_argument("--catalogue", action="store_true", help="all ops, not only small cases")
    parser.add_argument("--level", choices=LEVELS, default="full")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only each Nth op")
    options = parser.parse_args()
    if options.every < 1:
        parser.error("--every must be 1 or more")
    return options


def main() -> None:
    options = _options()
    pin_math_threads()
    families = () if options.catalogue else _SMALL
    ops = [spec.op for spec in Catalogue().select((), families)][:: options.every]
    flags = ["--subject", options.subject, "--level", options.level]
    flags += [f"--op={op}" for op in ops if options.every > 1]
    flags += [f"--family={family}" for family in families]

    with tempfile.TemporaryDirectory() as name:
        timed = _bare_calls(options.subject, options.level, ops, Path(name))
        ids = [id_ for one in timed for id_ in one.ids]
        plain = _plain_suite(options.subject, ids, Path(name))
    ways = {"`harness run`": flags}
    if options.subject == "engine" and not options.catalogue:  # any other is in a child anyway
        ways["`harness run`, the subject in a child"] = [*flags, "--timeout=120"]
    costs, verdicts = {}, []
    for way, given in ways.items():
        costs[way], results = harness_run(given)
        _require_same_cases(results, ids)
        counts = ", ".join(f"{count} {kind}" for kind, count in results["counts"].items() if count)
        verdicts.append(f"{way}: {counts}")
    costs["Plain suite"] = plain

    by_case, by_side = sum(one.by_case for one in timed), sum(one.by_side for one in timed)
    print(f"{len(ids)} cases of {len(ops)} ops, on {CORES} cores\n")
    print_table(
        ["Way", "Seconds", "CPU seconds", "Times as fast as plain", "CPU over bare", "Worker MB"],
        *(
            [
                *(way, f"{cost.seconds:.1f}", f"{cost.cpu_seconds:.1f}"),
                f"{plain.seconds / cost.seconds:.1f}",
                f"{cost.cpu_seconds / by_case:.2f}",
                f"{cost.worker_megabytes:.0f}",
            ]
            for way, cost in costs.items()
        ),
        ["Bare calls", "", f"{by_case:.1f}", "", "1", ""],
        [
            "Bare calls, a side at a time",
            "",
            f"{by_side:.1f}",
            "",
            f"{by_side / by_case:.2f}",
            "",
        ],
    )
    print(*verdicts, f"Plain suite: {plain.output.splitlines()[-1]}", sep="\n")

"""The share of a whole run's findings that `--budget` gives in a part of its time.

Other flags go to both runs, as in: python -m benchmarks.budget --subject mlx --dtype float32
"""

import argparse
import tempfile

from benchmarks.measuring import harness_run, print_table
from harness.core.results import Results, cases_in, problems_in


def reached(whole: Results, part: Results) -> set[str]:
    """The whole run's findings of which the other has a failing case."""
    failing = {case["id"] for case in cases_in(part["groups"]) if case["verdict"] == "fail"}
    cases = (case for case in cases_in(whole["groups"]) if case["id"] in failing)
    return {finding for problem in problems_in(cases) for finding in problem.get("findings", ())}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.budget", description=__doc__)
    parser.add_argument("--share", type=float, action="append", help="of the time; default 0.1")
    (options, flags), rows = parser.parse_known_args(), []

    def from_cold(*more: str) -> tuple[float, Results]:
        with tempfile.TemporaryDirectory() as cache:
            cost, results = harness_run([*flags, *more], {"XDG_CACHE_HOME": cache})
        return cost.seconds, results

    seconds, whole = from_cold()
    total = len(whole["findings"])
    for share in options.share or [0.1]:
        taken, part = from_cold("--budget", f"{share * seconds:.0f}s")
        found, cases = len(reached(whole, part)), sum(part["counts"].values())
        times = (f"{each:.0f}" for each in (seconds, share * seconds, taken))
        extent = f"{cases:,} of {sum(whole['counts'].values()):,}"
        rows.append([*times, extent, f"{found} of {total} ({found / max(total, 1):.0%})"])
    print_table(["Whole run, s", "Budget", "Taken", "Cases", "Findings"], *rows)


if __name__ == "__main__":
    main()

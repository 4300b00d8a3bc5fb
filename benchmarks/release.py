"""What a whole run costs, beside an earlier commit's run on the same machine. Needs a git clone."""

import argparse
import io
import json
import statistics
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from benchmarks.measuring import Cost, cost_of, harness_run, print_table
from harness.core.results import Results

ROOT = Path(__file__).parents[1]
RELEASE = "b7d4227"  # 0.1.0


@contextmanager
def checkout(commit: str) -> Iterator[Path]:
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        yield Path(folder)


def _test() -> tuple[Cost, Results]:
    """The two commands of `make test`, with the flags that the Makefile here gives pytest."""
    recipe = subprocess.check_output(["make", "-n", "-o", ".venv/.installed", "test"], text=True)
    flags = next(line for line in recipe.splitlines() if "bin/pytest" in line).split()[1:]
    generating = cost_of(["-m", "harness", "generate"])
    with tempfile.TemporaryDirectory() as out:
        cost = cost_of(["-m", "pytest", *flags, f"--out={out}"])
        results = json.loads(Path(out, "results.json").read_text())
    return cost._replace(seconds=generating.seconds + cost.seconds), results


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.release", description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 51), default=1, metavar="N")
    parser.add_argument("--level", action="append", choices=("quick", "full"))
    parser.add_argument("--commit", default=RELEASE)
    options, rows = parser.parse_args(), []
    with checkout(options.commit) as earlier:
        for level in options.level or ("quick", "full"):
            turns = []
            for folder in [earlier, ROOT] * options.rounds:
                with chdir(folder):  # `python -m harness` takes the package from here
                    cost, results = harness_run(["--level", level]) if level == "quick" else _test()
                turns.append((cost, sum(len(group["cases"]) for group in results["groups"])))
            (_, cases_then), (last, cases) = turns[-2:]
            then, now = ([cost.seconds for cost, _ in turns[at::2]] for at in (0, 1))
            ratio = statistics.median(new / old for old, new in zip(then, now, strict=True))
            seconds = (f"{statistics.median(times):.0f}" for times in (then, now))
            megabytes = f"{last.worker_megabytes:.0f}"
            rows.append(
                [f"`{level}`", f"{cases_then:,}", f"{cases:,}", *seconds, f"{ratio:.2f}", megabytes]
            )
    heads = [
        "Level",
        "Cases then",
        "Cases now",
        "Seconds then",
        "Seconds now",
        "Ratio",
        "Worker MB",
    ]
    print_table(heads, *rows)


if __name__ == "__main__":
    main()

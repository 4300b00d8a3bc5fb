"""How time and memory grow with ten times the cases, and with ten times the specs."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measuring import CORES, harness_run, print_table

_ROUNDS = 5  # the net ratio divides by a small difference, which one run would leave to chance
_FAMILY = "family: grown\nextends: unary\ndtypes: [float32]\n"
_SPEC = """\
op: {op}
family: grown
signature: x, slope
params:
  slope: {{each: {slopes}}}
expr: tanh(x * slope)
"""


class _Run(NamedTuple):
    specs: int
    cases: int
    seconds: float
    megabytes: float


def _write_specs(folder: Path, specs: int, slopes: int) -> None:
    (folder / "_grown.yaml").write_text(_FAMILY)
    listed = [round(0.5 + at / slopes, 6) for at in range(slopes)]
    for number in range(specs):
        op = f"grown_{number}"
        (folder / f"{op}.yaml").write_text(_SPEC.format(op=op, slopes=listed))


def _run(write: Callable[[Path, int], None], count: int) -> _Run:
    with tempfile.TemporaryDirectory() as name:
        write(Path(name), count)
        flags = ["--specs", name, "--family", "grown", "--level", "quick", "-n", str(CORES)]
        cost, results = harness_run(flags)
    cases = sum(results["counts"].values())
    return _Run(len(results["ops"]), cases, cost.seconds, cost.worker_megabytes)


def _rows(what: str, size: int, write: Callable[[Path, int], None]) -> list[list[object]]:
    """The least size shows what every run costs, which would otherwise flatter the ratio."""
    rounds = [[_run(write, count) for count in (1, size, 10 * size)] for _ in range(_ROUNDS)]
    by_size = list(zip(*rounds, strict=True))
    least, small, large = times = [median(run.seconds for run in runs) for runs in by_size]
    ratios = ["", "", f"{large / small:.1f}, or {(large - least) / (small - least):.1f} net"]
    rows: list[list[object]] = []
    for runs, seconds, ratio in zip(by_size, times, ratios, strict=True):
        memory = max(run.megabytes for run in runs)
        rows.append([what, runs[0].specs, runs[0].cases, f"{seconds:.1f}", ratio, f"{memory:.0f}"])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.growth", description=__doc__)
    parser.add_argument("--size", type=int, choices=range(2, 201), default=150, metavar="N")
    size = parser.parse_args().size
    print_table(
        ["More", "Specs", "Cases", "Seconds", "Times the row above", "Worker MB"],
        *_rows("cases", size, lambda folder, count: _write_specs(folder, 6, -(-count // 3))),
        *_rows("specs", size, lambda folder, count: _write_specs(folder, count, 1)),
    )


if __name__ == "__main__":
    main()

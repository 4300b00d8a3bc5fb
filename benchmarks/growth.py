"""How time and memory grow with ten times the cases, and with ten times the specs."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.measuring import CORES, harness_run, print_table

_FAMILY = "family: grown\nextends: unary\ndtypes: [float32]\n"
_SPEC = """\
op: {op}
family: grown
signature: x, slope
params:
  slope: {{each: {slopes}}}
expr: tanh(x * slope)
"""


def _write_specs(folder: Path, specs: int, slopes: int) -> None:
    (folder / "_grown.yaml").write_text(_FAMILY)
    listed = [round(0.5 + at / slopes, 6) for at in range(slopes)]
    for number in range(specs):
        op = f"grown_{number}"
        (folder / f"{op}.yaml").write_text(_SPEC.format(op=op, slopes=listed))


def _rows(what: str, size: int, write: Callable[[Path, int], None]) -> list[list[object]]:
    """The least size shows what every run costs, which would otherwise flatter the ratio."""
    runs = []
    for count in (1, size, 10 * size):
        with tempfile.TemporaryDirectory() as name:
            write(Path(name), count)
            flags = ["--specs", name, "--family", "grown", "--level", "quick", "-n", str(CORES)]
            cost, results = harness_run(flags)
        runs.append((len(results["ops"]), sum(results["counts"].values()), cost))
    least, small, large = (cost.seconds for _, _, cost in runs)
    ratios = ["", "", f"{large / small:.1f}, or {(large - least) / (small - least):.1f} net"]
    return [
        [what, specs, cases, f"{cost.seconds:.1f}", ratio, f"{cost.worker_megabytes:.0f}"]
        for (specs, cases, cost), ratio in zip(runs, ratios, strict=True)
    ]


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

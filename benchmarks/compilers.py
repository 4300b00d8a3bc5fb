"""What `quick` costs on subjects that compile, beside release 0.1.0. Needs a git clone."""

import argparse
import tempfile
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from benchmarks.measuring import harness_run, print_table
from benchmarks.release import RELEASE, ROOT, checkout
from harness.catalogue.catalogue import Catalogue
from harness.core.results import Results

# Each Nth op of the release. A program of torch.compile takes seconds, so it gets only one.
_EVERY = {"jax": 1, "tinygrad": 1, "torch:compile": 200}


def _run(folder: Path, flags: Sequence[str], cache: str) -> tuple[float, Results]:
    caches = {"XDG_CACHE_HOME": cache, "TORCHINDUCTOR_CACHE_DIR": cache}
    with chdir(folder):  # `python -m harness` takes the package from here
        cost, results = harness_run([*flags, "--level", "quick", "--dtype", "float32"], caches)
    return cost.cpu_seconds, results


def failures(results: Results) -> set[tuple[str, str, str]]:
    """Each op, pass and kind of failure. Findings are grouped otherwise in the two releases."""
    return {
        (group["op"], problem["phase"], problem["kind"])
        for group in results["groups"]
        for case in group["cases"]
        for problem in case.get("problems", ())
        if problem["verdict"] == "fail"
    }


def _supported(results: Results) -> list[str]:
    ran = (
        group["op"]
        for group in results["groups"]
        if any(case["verdict"] != "unsupported" for case in group["cases"])
    )
    return sorted(set(ran))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.compilers", description=__doc__)
    parser.add_argument("--subject", action="append", choices=_EVERY)
    parser.add_argument("--every", type=int, choices=range(1, 301), metavar="N", help="op")
    options, rows = parser.parse_args(), []
    with checkout(RELEASE) as release:
        names = {path.stem for path in release.glob("specs/*/*.yaml")}
        having = (op for op, spec in Catalogue().items() if "float32" in spec.settings.dtypes)
        specs = [op for op in having if op in names]
        for subject in options.subject or _EVERY:
            every = options.every or _EVERY[subject]
            ops = [f"--op={op}" for op in specs[every // 2 :: every]] * (every > 1)
            flags = ["--subject", subject, "-n", "0"]
            with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as new:
                then, before = _run(release, [*flags, *ops], old)
                flags += [f"--op={op}" for op in _supported(before)]  # today's adapters have more
                cold, after = _run(ROOT, flags, new)
                warm, _ = _run(ROOT, flags, new)
            found, lost = failures(before), failures(before) - failures(after)
            seconds = (f"{each:.0f}" for each in (then, cold, warm))
            ratios = (f"{each / then:.2f}" for each in (cold, warm))
            kept = f"{len(found - lost)} of {len(found)}"
            rows.append([f"`{subject}`", len(after["ops"]), *seconds, *ratios, kept])
            print("".join(f"{subject} no longer fails: {each}\n" for each in sorted(lost)), end="")
    heads = ["Subject", "Ops", "CPU s then", "Cold", "Warm", "Cold ratio", "Warm ratio"]
    print_table([*heads, "Failures kept"], *rows)


if __name__ == "__main__":
    main()

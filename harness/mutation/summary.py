"""Words the results for the terminal, and writes them to strength.json."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from harness.core.files import write_files
from harness.mutation.results import OpStrength, Settings
from harness.mutation.score import scores, tallies


def describe(results: Sequence[OpStrength], settings: Settings) -> str:
    lines = ["Survivors"]
    for result in results:
        survivors = (fault for fault in result.faults if not fault.is_caught)
        lines += [f"  {result.op}: {at.fault} ({at.fate}) [{at.kind}]" for at in survivors]
    if "basic" in settings.origins:
        lines += ["", *_vacuous_cases(results)]
    headlines = []
    for origin, kinds in tallies(results).items():
        lines += ["", f"{f'Kind of {origin} fault':<22}{'planted':>8}{'caught':>8}{'share':>8}"]
        lines += [
            f"{kind:<22}{tally.planted:>8,}{tally.caught:>8,}{tally.share:>8.1%}"
            for kind, tally in kinds.items()
        ]
        planted, caught = map(sum, zip(*kinds.values(), strict=True))
        draw = f", draw {settings.draw}" if origin == "drawn" else ""
        headlines.append(
            f"{origin.capitalize()} faults: {scores(results)[origin]:.1%}, the mean of "
            f"{len(kinds)} kinds ({caught:,} of {planted:,} caught in {len(results)} ops{draw})"
        )
    return "\n".join([*lines, "", *headlines])


def _vacuous_cases(results: Sequence[OpStrength]) -> Iterator[str]:
    probed = sum(result.probed for result in results)
    yield f"Checks that prove nothing, of {probed:,} cases that were probed"
    for what, count in sum((result.vacuous for result in results), Counter[str]()).most_common():
        most = sorted(
            (result for result in results if result.vacuous[what]),
            key=lambda result: -result.vacuous[what] / result.probed,
        )
        ops = ", ".join(f"{top.op} {top.vacuous[what] / top.probed:.0%}" for top in most[:8])
        yield f"  {what}: {count:,} cases; most in {ops}"
    if flat := [result.op for result in results if result.has_only_zero_gradients]:
        yield f"  every gradient is zero in: {', '.join(flat)}"


def write_details(results: Sequence[OpStrength], settings: Settings, path: Path) -> None:
    details = {
        "version": 1,
        "score": fmean(fault.is_caught for result in results for fault in result.faults),
        "scores": scores(results),
        "draw": settings.draw,
        "kinds": {
            origin: {kind: tally._asdict() for kind, tally in kinds.items()}
            for origin, kinds in tallies(results).items()
        },
        "ops": {
            result.op: {
                "cases": result.cases,
                "faults": [fault._asdict() for fault in result.faults],
                "probed": result.probed,
                "proves_nothing": result.vacuous,
            }
            for result in results
        },
    }
    write_files({path: json.dumps(details) + "\n"})

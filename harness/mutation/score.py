"""Measures every op on all cores, and words the score."""

import json
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from harness.core.files import write_files
from harness.mutation.measure import FATES, OpStrength, measure_op

_CAUGHT = FATES[-1]
_OPS_A_LINE = 20


def measure(
    ops: Sequence[str], folders: tuple[Path, ...], level: str, seed: int
) -> list[OpStrength]:
    measure_each = partial(measure_op, folders=folders, level=level, seed=seed)
    if len(ops) < 8:
        return list(map(measure_each, ops))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        results: list[OpStrength] = []
        for result in pool.map(measure_each, ops):
            results.append(result)
            if len(results) % _OPS_A_LINE == 0:
                print(f"{len(results)} of {len(ops)} ops: {score(results):.2%}", flush=True)
        return results


def score(results: Sequence[OpStrength]) -> float:
    fates = [fate for result in results for _, _, fate in result.faults]
    return fates.count(_CAUGHT) / len(fates)


def describe(results: Sequence[OpStrength]) -> str:
    planted = Counter(kind for result in results for kind, _, _ in result.faults)
    caught = Counter(kind for op in results for kind, _, fate in op.faults if fate == _CAUGHT)
    lines = ["Survivors"]
    for result in results:
        survivors = ((name, fate) for _, name, fate in result.faults if fate != _CAUGHT)
        lines += [f"  {result.op}: {name} ({fate})" for name, fate in survivors]

    cases = sum(result.cases for result in results)
    lines += ["", f"Checks that prove nothing, of {cases:,} cases"]
    for what, count in sum((result.vacuous for result in results), Counter[str]()).most_common():
        most = sorted(
            (result for result in results if result.vacuous[what]),
            key=lambda result: -result.vacuous[what] / result.cases,
        )
        ops = ", ".join(f"{top.op} {top.vacuous[what] / top.cases:.0%}" for top in most[:8])
        lines.append(f"  {what}: {count:,} cases; most in {ops}")
    if flat := [result.op for result in results if result.has_only_zero_gradients]:
        lines.append(f"  every gradient is zero in: {', '.join(flat)}")

    lines += ["", f"{'Kind':<18}{'planted':>8}{'caught':>8}"]
    lines += [f"{kind:<18}{count:>8,}{caught[kind]:>8,}" for kind, count in planted.most_common()]
    extent = f"{caught.total():,} of {planted.total():,} faults in {len(results)} ops"
    lines += ["", f"Caught {extent}: {score(results):.2%}"]
    return "\n".join(lines)


def write_details(results: Sequence[OpStrength], path: Path) -> None:
    ops = {
        result.op: {
            "cases": result.cases,
            "faults": [
                dict(zip(("kind", "fault", "fate"), fault, strict=True)) for fault in result.faults
            ],
            "proves_nothing": result.vacuous,
        }
        for result in results
    }
    write_files({path: json.dumps({"version": 1, "score": score(results), "ops": ops}) + "\n"})

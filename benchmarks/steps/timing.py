"""Times each framework in a process of its own, in turns, and checks that all agree with torch."""

import argparse
import multiprocessing
import resource
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from typing import Any

import numpy as np
import psutil

from benchmarks.steps.frameworks import FRAMEWORKS, Step
from benchmarks.steps.models import MODELS, Array

_WARM_UP = 3  # tinygrad's JIT replays from the third call
_steps: list[Step] = []  # in a child: the one that it times


def _warm_up(framework: str, model: str) -> tuple[list[Array], float]:
    """The results, and how many megabytes the steps add to the process at their peak."""
    step = FRAMEWORKS[framework](MODELS[model]())
    before = psutil.Process().memory_info().rss
    for _ in range(_WARM_UP):
        step()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak *= 1 if sys.platform == "darwin" else 1024
    _steps.append(step)
    results: list[Any] = [
        result.numpy() if hasattr(result, "numpy") else result for result in step()
    ]
    return results, (peak - before) / 1e6


def _timed(seconds: float) -> list[float]:
    times: list[float] = []
    while sum(times) < seconds:
        started = time.perf_counter()
        _steps[0]()
        times.append(time.perf_counter() - started)
    return times


def _require_agreement(name: str, results: list[Array], expected: list[Array]) -> None:
    for got, wanted in zip(results, expected, strict=True):
        if not np.linalg.norm(got - wanted) <= 2e-3 * np.linalg.norm(wanted):
            sys.exit(f"{name} does not agree with torch, so its time would mean nothing.")


def measure(model: str, names: list[str], rounds: int) -> dict[str, tuple[float, float]]:
    """For each framework, the median seconds of a step and the peak megabytes."""
    times: dict[str, list[float]] = {name: [] for name in names}
    context = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        pools = {name: stack.enter_context(ProcessPoolExecutor(1, context)) for name in names}
        warm = {name: pool.submit(_warm_up, name, model).result() for name, pool in pools.items()}
        for name, (results, _) in warm.items():
            _require_agreement(f"{name} on {model}", results, warm["torch"][0])
        for _ in range(rounds):
            for name, pool in pools.items():
                time.sleep(0.2)  # the last one's threads spin for a while
                times[name] += pool.submit(_timed, 0.3).result()
    return {name: (statistics.median(times[name]), warm[name][1]) for name in names}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.steps", description=__doc__)
    parser.add_argument("--model", action="append", choices=MODELS)
    parser.add_argument("--framework", action="append", choices=FRAMEWORKS)
    parser.add_argument("--rounds", type=int, choices=range(1, 21), default=3, metavar="N")
    options = parser.parse_args()
    names = list(dict.fromkeys(["torch", *(options.framework or FRAMEWORKS)]))
    print("| Model | Framework | ms | Against torch | Peak MB |\n|---|---|---|---|---|")
    for model in options.model or MODELS:
        found = measure(model, names, options.rounds)
        for name, (seconds, megabytes) in found.items():
            ratio = seconds / found["torch"][0]
            row = f"{model} | {name} | {seconds * 1e3:.1f} | {ratio:.2f} | {megabytes:.0f}"
            print(f"| {row} |", flush=True)

"""What a command costs, with all the processes that it starts."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from harness.core.results import Results
from harness.runs.threads import cores

CORES = cores()
_SECONDS_BETWEEN_SAMPLES = 0.25


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the most that any one process held
    worker_megabytes: float  # the same, less the first process
    output: str


def cost_of(
    arguments: Sequence[str], statuses: Collection[int] = (0,), environment: Mapping[str, str] = {}
) -> Cost:
    """Run this Python. Any exit status but `statuses` ends the benchmark."""
    variables = {**os.environ, **environment}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled
    peaks: dict[int, int] = {}
    ended = threading.Event()
    with tempfile.TemporaryFile("w+") as output:
        cpu, started = _cpu_of_children(), time.perf_counter()
        command = [sys.executable, *arguments]
        with subprocess.Popen(command, env=variables, stdout=output, stderr=output) as process:
            threading.Thread(target=_sample, args=(process.pid, peaks, ended), daemon=True).start()
        seconds, cpu = time.perf_counter() - started, _cpu_of_children() - cpu
        ended.set()
        output.seek(0)
        text = output.read()
    if process.returncode not in statuses:
        sys.exit(f"{text[-2000:]}\n{' '.join(arguments):.200} exited with {process.returncode}.")
    others = [peak for pid, peak in list(peaks.items()) if pid != process.pid]
    most = max(peaks.get(process.pid, 0), *others, 0)
    return Cost(seconds, cpu, most / 1e6, max(others, default=0) / 1e6, text)


def harness_run(flags: Sequence[str], environment: Mapping[str, str] = {}) -> tuple[Cost, Results]:
    with tempfile.TemporaryDirectory() as out:
        cost = cost_of(["-m", "harness", "run", *flags, "--out", out], (0, 1), environment)
        if not (path := Path(out, "results.json")).exists():
            sys.exit(f"{cost.output[-2000:]}\nharness run wrote no results.")
        return cost, json.loads(path.read_text())


def print_table(*rows: Sequence[object]) -> None:
    head, *body = rows
    for row in (head, ["---"] * len(head), *body):
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()


def _cpu_of_children() -> float:
    """Each process of a run waits for its own children, so they are all in this sum."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _sample(pid: int, peaks: dict[int, int], ended: threading.Event) -> None:
    while not ended.wait(_SECONDS_BETWEEN_SAMPLES):
        with suppress(psutil.Error):
            root = psutil.Process(pid)
            for process in (root, *root.children(recursive=True)):
                peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)

"""The bare calls of the recorded cases. As a program, it makes each once, in one process."""

import gc
import pickle
import sys
import time
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

from benchmarks.runs.scripts import Player, Script
from harness.adapters.loading import load_adapter
from harness.runs.garbage import freeze_at_exit

_Turn: TypeAlias = tuple[Player, Script | None]


class Timed(NamedTuple):
    by_case: float  # CPU seconds, when the three sides take turns
    by_side: float  # the same, when each runs all its cases in a row


@cache
def _players(subject: str) -> tuple[Player, Player, Player]:
    gc.disable()
    np.seterr(all="ignore")
    warnings.simplefilter("ignore")
    reference = Player(load_adapter("torch"))
    return Player(load_adapter(subject)), reference, reference


def _rows(subject: str, folder: Path, op: str) -> list[list[_Turn]]:
    players, cases = _players(subject), pickle.loads((folder / f"{op}.pickle").read_bytes())
    return [list(zip(players, calls, strict=True)) for calls in cases.values() if calls]


def time_calls(subject: str, folder: Path, op: str) -> Timed:
    """Every import and first call is paid before the clock starts."""
    rows = _rows(subject, folder, op)
    by_case = [turn for row in rows for turn in row]
    _cpu_seconds(by_case)
    by_side = [row[side] for side in range(3) for row in rows]
    timed = Timed(_cpu_seconds(by_case), _cpu_seconds(by_side))
    gc.collect(0)
    return timed


def _cpu_seconds(turns: Sequence[_Turn]) -> float:
    started = time.process_time()
    for player, script in turns:
        try:
            if script:
                player.play(script)
        except Exception:
            if script and script.result:  # it did not raise when it was recorded
                raise
    return time.process_time() - started


def main(subject: str, folder: str, *ops: str) -> None:
    for op in ops:
        _cpu_seconds([turn for row in _rows(subject, Path(folder), op) for turn in row])
    freeze_at_exit()


if __name__ == "__main__":
    main(*sys.argv[1:])

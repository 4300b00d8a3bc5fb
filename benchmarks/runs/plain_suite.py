"""The suite that one would write by hand: one case an item, and `assert_close` against torch.

It is spared planning and drawing its cases, which it reads from files, and it has no truth.
"""

import json
import os
import pickle
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import pytest
import torch

from benchmarks.runs.scripts import Player
from harness.adapters.loading import load_adapter

_FOLDER = Path(os.environ["PLAIN_SUITE_CASES"])
_INDEX = json.loads((_FOLDER / "index.json").read_text())


@cache
def _player(name: str) -> Player:
    return Player(load_adapter(name))


@lru_cache(maxsize=2)
def _cases_of(op: str) -> Any:
    return pickle.loads((_FOLDER / f"{op}.plain.pickle").read_bytes())


@pytest.mark.parametrize("case", _INDEX["ids"])
def test_case(case: str) -> None:
    calls = _cases_of(case.partition("-")[0])[case]
    if calls is None:
        pytest.skip("unsupported")
    for_subject, for_reference, must_raise = calls
    subject, reference = _player(_INDEX["subject"]), _player("torch")
    if must_raise:
        with pytest.raises(Exception):  # noqa: B017, PT011
            subject.play(for_subject)
        return
    tensor = reference.adapter.from_numpy
    pairs = zip(subject.play(for_subject), reference.play(for_reference), strict=True)
    for got, expected in pairs:
        if got is not None and expected is not None:
            torch.testing.assert_close(tensor(got.copy()), tensor(expected), equal_nan=True)

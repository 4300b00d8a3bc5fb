"""Random generators at the catalogue's largest sizes, which are too slow for every push."""

import sys
from pathlib import Path

import pytest

from harness.core.dtypes import FLOATS

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.judge.conftest import Bench
from tests.judge.generators import HONEST, SUBTLE_FAULTS, problems


@pytest.fixture(scope="module")
def bench():
    return Bench()


@pytest.mark.parametrize("fault", SUBTLE_FAULTS)
def test_a_faulty_generator_fails(bench, fault):
    op, subject, case, words = SUBTLE_FAULTS[fault]
    [(verdict, message)] = problems(bench, op, subject, **case)
    assert verdict == "fail"
    assert words in message


@pytest.mark.parametrize("generator", HONEST)
@pytest.mark.parametrize("seed", range(5), ids="seed{}".format)
def test_an_honest_generator_passes(bench, generator, seed):
    op, subject = HONEST[generator]
    has_few_bits = generator in ("Box-Muller", "inverse CDF", "23 bits")  # too few for float64
    for dtype in FLOATS[:3] if has_few_bits else FLOATS:
        assert problems(bench, op, subject, dtype, seed) == []

"""Faulty generators fail the test that is meant for them, and honest ones pass."""

import math
from collections import Counter

import numpy as np
import pytest
import torch
from generators import (
    FAULTS,
    HONEST,
    ShortAdvance,
    Stream,
    bits,
    periodic,
    problems,
    size_of,
    stream,
)
from scipy import special, stats

from harness.catalogue.plan import plan
from harness.core.dtypes import FLOATS
from harness.core.errors import HarnessError
from harness.judge.tail_bounds import count_surprise, sum_surprise


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_generator_fails(bench, fault):
    op, subject, case, words = FAULTS[fault]
    [(verdict, message)] = problems(bench, op, subject, **case)
    assert verdict == "fail"
    assert words in message


@pytest.mark.parametrize("generator", HONEST)
def test_an_honest_generator_passes(bench, generator):
    op, subject = HONEST[generator]
    for seed, dtype in enumerate(["bfloat16", "float32"]):
        assert problems(bench, op, subject, dtype, seed, most=60_000) == []


@pytest.mark.parametrize(("op", "case"), [("dropout", {"p": 0.001}), ("randn_like", {})])
def test_a_uniform_of_the_half_types_own_precision_is_only_imprecise(bench, op, case):
    coarse = stream(
        uniform=lambda self, size: bits(self.rng, size, 7),
        normal=lambda self, size: special.ndtri(self.uniform(size) + 2.0**-9),
    )
    [(verdict, _)] = problems(bench, op, coarse, "bfloat16", **case)
    assert verdict == "imprecise"


@pytest.mark.parametrize("p", [0.001, 0.1, 0.5, 0.999])
def test_a_dropout_that_draws_its_mask_in_bfloat16_does_not_fail(bench, p):
    def dropout(x, p, training):
        return (x.float() * (torch.rand_like(x) > p) / (1 - p)).to(x.dtype)

    found = problems(bench, "dropout", {"dropout": dropout}, "bfloat16", most=60_000, p=p)
    assert "fail" not in dict(found)


@pytest.mark.parametrize("op", ["bernoulli", "dropout", "dropout2d", "rand_like", "randn_like"])
def test_large_draws_run_in_every_dtype_but_not_at_quick(bench, op):
    def largest(dtype, level):
        return max(map(size_of, plan(bench.catalogue[op], "shapes", dtype, level, 0)))

    assert all(
        largest(dtype, "quick") < 5_000 < 130_000 < largest(dtype, "full") for dtype in FLOATS
    )


OWN = """\
op: mine
family: random
sizes: {S: [[40, 500]]}
backward: false
expr: rand_like(x)
random:
  given: drawn
  %s
"""
MEAN = OWN % "statistics: [{name: the mean, of: drawn, mean: 0.5, variance: 1 / 12}]"


@pytest.mark.parametrize(
    ("subject", "words"),
    [
        (Stream, None),
        (stream(uniform=lambda self, size: self.rng.random(size) ** 1.1), "the mean is 0.47"),
        (stream(uniform=lambda self, size: self.rng.random(size) * -1e9), "the mean is -"),
        (periodic(16_384), "lag of 16384"),
        (ShortAdvance, "next call: the correlation is 0.7"),
    ],
)
def test_a_spec_with_only_statistics_gets_the_tests_of_independence(bench_with, subject, words):
    found = problems(bench_with(MEAN), "mine", subject)
    assert [words in message for _, message in found] == [True] * bool(words)


def test_samples_that_the_spec_makes_dependent_are_not_held_against_the_subject(bench_with):
    pairs = "{name: sums, of: 'drawn[:, 1:] + drawn[:, :-1]', mean: 1, variance: 1 / 3}"
    assert problems(bench_with(OWN % f"statistics: [{pairs}]"), "mine", Stream) == []


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("", "nothing tests the draw"),
        ("{name: n, of: drawn, kind: bernoulli}", "bernoulli needs p"),
        ("{name: n, of: drawn, kind: normal, p: 0.5}", "takes no p"),
        ("{name: n, of: drawn, kind: bernoulli, p: 2}", "not between 0 and 1"),
        ("{name: n, of: 'drawn[0]', kind: bernoulli, p: 0 * x}", "p has the shape"),
        ("{name: n, of: 'drawn[99]', kind: uniform}", "cannot be worked out"),
    ],
)
def test_a_wrong_distribution_is_an_error_in_the_spec(bench_with, claim, words):
    with pytest.raises(HarnessError, match=rf"spec0\.yaml:\d+:\d+: .*{words}"):
        problems(bench_with(OWN % f"distributions: [{claim}]"), "mine", Stream)


@pytest.mark.parametrize(("trials", "p"), [(30, 0.5), (4_000, 0.001), (100_000, 0.9)])
def test_a_count_is_never_likelier_than_its_surprise_says(trials, p):
    hits = np.arange(trials + 1)
    tails = np.minimum(stats.binom.cdf(hits, trials, p), stats.binom.sf(hits - 1, trials, p))
    assert (tails <= np.exp(-count_surprise(hits, trials, p, p)) * (1 + 1e-9) + 1e-300).all()


def test_a_skewed_sum_is_never_likelier_than_its_surprise_says():
    """Here the normal approximation fails: one hit in 50 trials is 14 standard deviations."""
    trials, p = 50, 1e-4
    chances = Counter()
    for hits in range(trials + 1):
        squares = hits * (1 - p) ** 2 + (trials - hits) * p**2
        surprise = sum_surprise(hits - trials * p, squares, trials * p * (1 - p))
        chances[surprise] += stats.binom.pmf(hits, trials, p)
    assert max(chances) > 40
    for level in chances:
        assert sum(chance for s, chance in chances.items() if s >= level) <= math.exp(-level)

"""Valid answers as NumPy's users compute them, each beside a wrong one that is much like it."""

import numpy as np
import pytest
import torch


def by_numpy(start, end, step):
    return np.arange(start, end, step, dtype=np.float32)


def stretched(start, end, step):
    values = np.arange(start, end, step)
    values[2:] += (values[2:] - start) * 1.5e-5  # as far as NumPy drifts, but the other way
    return values.astype(np.float32)


@pytest.mark.parametrize(("arange", "verdict"), [(by_numpy, "convention"), (stretched, "fail")])
def test_only_the_drift_of_a_variant_is_excused(bench, arange, verdict):
    subject = {"arange": lambda *bounds, dtype: torch.from_numpy(arange(*bounds))}
    [long] = [case for case in bench.records("arange", subject) if "end=300" in case["call"]]
    assert long["verdict"] == verdict


@pytest.mark.parametrize(("slope", "verdict"), [(0.0, "convention"), (2.0, "fail")])
def test_a_kink_between_opposite_values_has_two_slopes(bench, slope, verdict):
    def loss(x1, x2, target, margin):
        gap = margin - target * (x1 - x2)
        return torch.where(gap == 0, slope * gap, gap.relu()).mean()

    assert bench.verdict("margin_ranking_loss", loss, [0.5], [-0.5], [1.0], margin=1.0) == verdict

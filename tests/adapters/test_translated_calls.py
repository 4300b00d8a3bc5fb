"""Ops whose arguments an adapter translates for a function of another name, against torch's."""

import numpy as np
import pytest

from harness.adapters.base import Unsupported
from harness.adapters.loading import load_adapter


def data(*shape):
    return np.random.default_rng(len(shape)).normal(size=shape).astype("float32")


X, MASK, INDEX = data(2, 3, 4), data(2, 3, 4) > 0, np.array([2, 0, 2])
STEPS = {"stride": 2, "padding": 1, "dilation": 1, "groups": 1}
CALLS = [
    ("autograd mygrad", "flip", [X], {"dims": (0, -1)}),
    ("autograd mygrad", "flatten", [X], {"start_dim": 1, "end_dim": -1}),
    ("autograd mygrad", "masked_select", [X, MASK], {}),
    ("autograd mygrad", "embedding", [INDEX, X[0]], {}),
    ("autograd mygrad tinygrad", "index_select", [X, -2, INDEX], {}),
    ("autograd mygrad tinygrad", "select", [X], {"dim": 1, "index": -1}),
    ("autograd mygrad mlx tinygrad", "narrow", [X], {"dim": -1, "start": -3, "length": 2}),
    ("autograd mygrad jax", "unflatten", [X], {"dim": -1, "sizes": (-1, 2)}),
    ("autograd mlx jax", "masked_fill", [X, MASK], {"value": 3}),
    ("autograd mlx jax", "kthvalue", [X], {"k": 2, "dim": 1, "keepdim": True}),
    ("autograd", "diag_embed", [X], {"dim1": 3, "dim2": -2}),
    ("mygrad", "argmax", [X], {"dim": -2, "keepdim": True}),
    ("mygrad", "cross_entropy", [X, np.arange(8).reshape(2, 4) % 3], {}),
    ("mlx", "layer_norm", [X], {"normalized_shape": (3, 4), "weight": X[0], "eps": 0.1}),
    ("mlx", "cosine_similarity", [X, X[0] + 1], {"dim": 1}),
    ("jax", "group_norm", [data(2, 4, 3)], {"num_groups": 2}),
    ("jax", "conv1d", [X, data(2, 3, 2), data(2)], STEPS),
    ("jax", "conv_transpose1d", [X, data(3, 2, 3), data(2)], {**STEPS, "output_padding": 1}),
    ("tinygrad", "movedim", [X], {"source": (0, -1), "destination": (1, 0)}),
    ("tinygrad", "interpolate", [X], {"scale_factor": 2.0}),
]


def results(framework, op, args, kwargs):
    adapter = load_adapter(framework)

    def given(value):
        return adapter.from_numpy(value.copy()) if isinstance(value, np.ndarray) else value

    result = adapter.find_op(op)(*map(given, args), **{k: given(v) for k, v in kwargs.items()})
    return list(map(adapter.to_numpy, result if isinstance(result, tuple) else [result]))


@pytest.mark.parametrize(
    ("framework", "op", "args", "kwargs"),
    [
        pytest.param(framework, op, args, kwargs, id=f"{framework}-{op}")
        for frameworks, op, args, kwargs in CALLS
        for framework in frameworks.split()
    ],
)
def test_it_gives_what_torch_gives(framework, op, args, kwargs):
    expected = results("torch", op, args, kwargs)
    for got, right in zip(results(framework, op, args, kwargs), expected, strict=True):
        assert got.shape == right.shape
        np.testing.assert_allclose(got, right, rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize(
    ("framework", "op", "args", "kwargs", "reason"),
    [
        ("mygrad", "narrow", [X], {"dim": 0, "start": 1, "length": 2}, "clamps"),
        ("mlx", "cosine_similarity", [X * 1e-5, X * 1e-5], {}, "product of the norms"),
        ("tinygrad", "interpolate", [X], {"scale_factor": 1.7}, "scale follows"),
    ],
)
def test_a_call_that_would_mean_something_else_is_unsupported(framework, op, args, kwargs, reason):
    with pytest.raises(Unsupported, match=reason):
        results(framework, op, args, kwargs)


def test_autograd_goes_backward_twice_through_one_trace():
    adapter, calls, ones = load_adapter("autograd"), [], np.ones_like(X)

    def squared(x):
        calls.append(x)
        return (x * x,)

    _, (gradient,) = adapter.vjp_twice(squared, [X], [ones], [3 * ones])
    np.testing.assert_allclose(gradient, 6 * X, rtol=1e-6)
    assert len(calls) == 1

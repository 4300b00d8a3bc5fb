"""Jittor's table, with a stand-in for the framework that returns what it is called with."""

from types import SimpleNamespace

import pytest

from harness.adapters.jittor.nn import NN_OPS
from harness.adapters.jittor.ops import CORE_OPS


def echo(*args, **options):
    return args, options


ROOTS = {"jt": SimpleNamespace(norm=echo, normalize=echo)}


def test_norm_keeps_its_own_eps():
    norm = CORE_OPS["vector_norm"].bound("vector_norm", ROOTS)
    assert norm("x", ord=2, dim=0, keepdim=False) == (("x", 2, 0, False), {})


@pytest.mark.parametrize("order", [1, 2])
def test_normalize_gets_the_eps_of_the_call(order):
    normalize = NN_OPS["normalize"].bound("normalize", ROOTS)
    assert normalize("x", p=order, dim=0, eps=0.1) == (("x", order, 0, 0.1), {})

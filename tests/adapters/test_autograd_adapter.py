"""HIPS autograd, run for real."""

import numpy as np
import pytest

from harness import Unsupported
from harness.adapters.loading import load_adapter


def test_wrong_gradients_fail(quick):
    run = quick("autograd", "prod repeat_interleave")
    assert run.status == 1
    at_zero = run.problems("prod", phase="backward", kind="value")
    assert ("x=0", "nan") in {
        (problem["worst"]["inputs"], problem["worst"]["got"]) for problem in at_zero
    }
    assert run.problems("repeat_interleave", phase="backward", kind="value", where="2, dim=-1")
    assert run.verdicts("repeat_interleave", where="repeats=2, dim=1") == {"pass"}
    assert not run.problems("prod", phase="forward")


@pytest.mark.slow
def test_conventions_do_not_fail(quick):
    run = quick("autograd", "clamp sign")
    for op in ("clamp", "sign"):
        assert run.cases(op, "convention"), op
        assert not run.problems(op, kind="value"), op


def test_mapped_ops_pass(quick):
    ops = "chunk conv1d detach expand split squeeze"
    run = quick("autograd", ops)
    for op in ops.split():
        assert run.cases(op, "pass"), op
        assert not run.cases(op, "fail"), op


def test_missing_gradients_and_functions_are_unsupported(quick, write):
    write(
        "older.py",
        """
        import autograd.numpy
        from harness.adapters.autograd import AutogradAdapter as Subject

        del autograd.numpy.sinc
        """,
    )
    run = quick("older.py:Subject", "sinc cumprod")
    assert run.verdicts("sinc") == {"unsupported"}
    refused = run.problems("cumprod", "unsupported", phase="backward")
    assert any("VJP of cumprod" in problem["message"] for problem in refused)
    assert not run.cases("cumprod", "fail")


def test_the_gradient_of_a_single_input_keeps_its_wrong_dtype():
    adapter, x = load_adapter("autograd"), np.ones(2, np.float32)
    mean = adapter.find_op("mean")
    _, [gradient] = adapter.vjp(lambda x: (mean(x),), [x], [np.array(1, np.float32)])
    assert gradient.dtype == np.float64


@pytest.mark.parametrize(
    ("padding", "expected"),
    [(0, [321]), (1, [210, 321, 32]), ("same", [210, 321, 32]), (2, [100, 210, 321, 32, 3])],
)
def test_each_mode_of_convolve_is_called(padding, expected):
    conv = load_adapter("autograd").find_op("conv1d")
    x, weight = np.array([[[1.0, 2, 3]]]), np.array([[[1.0, 10, 100]]])
    assert conv(x, weight, padding=padding).ravel().tolist() == expected
    with pytest.raises(Unsupported, match="pads only"):
        conv(x, weight, padding=3)


def test_the_2_norm_takes_two_axes():
    norm = load_adapter("autograd").find_op("vector_norm")
    assert norm(np.array([[[3.0, 0], [0, 4]]]), ord=2, dim=(1, 2)).tolist() == [5]


def test_ranges_searches_and_solvers_from_factors_do_not_fail(quick):
    ops = "arange bucketize cholesky_solve tensor_split"
    run = quick("autograd", ops, groups="shapes jvp invalid")
    for op in ops.split():
        assert run.cases(op, "pass"), op
        assert not run.cases(op, "fail"), op


def test_the_gradient_of_gammainc_overflows(quick):
    run = quick("autograd", "gammainc", groups="shapes")
    assert {problem["worst"]["got"] for problem in run.problems("gammainc")} == {"nan"}

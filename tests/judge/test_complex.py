"""Complex ops and transforms: right ones that round differently pass, and wrong ones fail."""

from collections import Counter

import numpy as np
import pytest
import scipy.fft
import torch

from harness.adapters.doctor.checks import examine
from harness.adapters.torch import TorchAdapter
from harness.core.closeness import distance
from harness.core.dtypes import COMPLEX, KNOWN


def declaring(**ops):
    return type("Subject", (TorchAdapter,), {"ops": ops, "dtypes": KNOWN})()


def problems_of(records):
    return [problem for record in records for problem in record.get("problems", ())]


def kernel(forward, backward):
    class Kernel(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            return forward(x)

        @staticmethod
        def backward(ctx, cotangent):
            return backward(cotangent, *ctx.saved_tensors)

    return Kernel.apply


def with_values(op, function):
    """Torch's op with the values of a numpy function, and torch's own gradient."""

    def call(x, **params):
        sound = op(x, **params)
        values = torch.from_numpy(np.array(function(x.numpy(force=True), **params)))
        return kernel(lambda y: values.to(y.dtype), lambda cotangent, y: cotangent)(sound)

    return call


def on_tensors(function, otherwise):
    def call(x, y):
        both = all(isinstance(z, torch.Tensor) and z.is_complex() for z in (x, y))
        return function(x, y) if both and x.dtype == y.dtype else otherwise(x, y)

    return call


def by_parts(x, y):
    return torch.complex(x.real * y.real - x.imag * y.imag, x.real * y.imag + x.imag * y.real)


def three_products(x, y):
    """Gauss's trick, as in some matrix products. Each part's error follows the whole modulus."""
    first, second = x.real @ y.real, x.imag @ y.imag
    return torch.complex(first - second, (x.real + x.imag) @ (y.real + y.imag) - first - second)


RIGHT = {
    "mul": on_tensors(by_parts, torch.mul),
    "mm": three_products,
    "sqrt": with_values(torch.sqrt, np.sqrt),
    "log": with_values(torch.log, np.log),
    "asin": with_values(torch.asin, np.arcsin),
    "atanh": with_values(torch.atanh, np.arctanh),
}


@pytest.mark.parametrize("op", RIGHT)
def test_a_right_op_passes(bench, op):
    counts = bench.counts(op, declaring(**{op: RIGHT[op]}), COMPLEX)
    assert counts["pass"] > 20
    assert not counts["fail"] + counts["imprecise"]


def textbook_division(x, y):
    return x * y.conj() / (y.real * y.real + y.imag * y.imag)


WRONG = {
    "the upper side of every cut": ("sqrt", lambda z: torch.sqrt(z + 0j), "other side of a branch"),
    "the lower side": ("log", lambda z: torch.log(z.conj() + 0j).conj(), "other side of a branch"),
    "a conjugate": ("exp", lambda z: z.exp().conj(), "conjugate of the right one"),
    "swapped parts": ("sin", lambda z: 1j * z.sin().conj(), "parts swapped"),
    "a lost part": ("exp", lambda z: z.exp().real.to(z.dtype), "lost its imaginary part"),
    "a real input": ("abs", lambda z: z.real.abs(), "imaginary part is ignored"),
    "the textbook modulus": ("abs", lambda z: (z.real**2 + z.imag**2).sqrt(), "should be finite"),
    "the textbook quotient": ("div", on_tensors(textbook_division, torch.div), "should be finite"),
    "a forgotten conjugate": ("sin", kernel(torch.sin, lambda g, z: g * z.cos()), "is forgotten"),
}


@pytest.mark.parametrize("dtype", COMPLEX)
@pytest.mark.parametrize("mistake", WRONG)
def test_a_wrong_op_fails_and_is_diagnosed(bench, mistake, dtype):
    op, function, words = WRONG[mistake]
    level = "quick" if dtype == "complex64" else "full"
    problems = problems_of(bench.records(op, declaring(**{op: function}), [dtype], level=level))
    assert any(words in problem.get("diagnosis", "") for problem in problems)


def test_complex128_that_is_computed_in_complex64_fails(bench):
    subject = declaring(exp=lambda z: z.cfloat().exp().to(z.dtype))
    assert not bench.counts("exp", subject, ["complex64"], level="quick")["fail"]
    problems = problems_of(bench.records("exp", subject, ["complex128"], level="quick"))
    assert any("precision of complex64" in problem.get("diagnosis", "") for problem in problems)


def test_a_subclass_gets_complex_cases_only_if_it_declares_them(bench):
    assert set(bench.counts("exp", {"exp": lambda z: z.real.exp()}, COMPLEX)) == {"unsupported"}
    records = bench.records("rfft", {"rfft": torch.abs}, groups=["shapes"], level="quick")
    assert {problem["message"] for problem in problems_of(records)} == {"no dtype complex64"}


def test_infinities_are_alike_however_they_are_spelt_but_a_number_is_none():
    got = np.array([complex(np.inf, np.nan), complex(np.inf, 1), 3e38, complex(np.nan, 0)])
    expected = np.array([complex(np.inf, np.inf), complex(np.inf, 1), np.inf, 1j])
    with np.errstate(invalid="ignore"):
        near, equal, finite, lost = distance(got, expected, "complex64")
    assert 0 < near < 1e-300
    assert (equal, finite) == (0, np.inf)
    assert lost > 1e38


class Unconjugated(TorchAdapter):
    """Torch, with the gradients of jax."""

    dtypes = KNOWN

    def vjp(self, fn, inputs, cotangents):
        outputs, gradients = super().vjp(fn, inputs, [g.conj() for g in cotangents])
        return outputs, [None if g is None else g.conj() for g in gradients]


class Declared(Unconjugated):
    conjugates_gradients = False


@pytest.mark.parametrize("op", ["mul", "abs", "polar", "vdot"])
def test_the_other_convention_passes_once_it_is_declared(bench, op):
    dtypes = ["complex64", *["float32"] * (op == "polar")]
    groups = ["complex", "shapes", "second_order"]
    records = bench.records(op, Declared(), dtypes, groups, "quick")
    assert any("second_order" in record["triggers"] for record in records)
    assert Counter(record["verdict"] for record in records)["fail"] == 0
    assert bench.counts(op, Unconjugated(), dtypes, groups, "quick")["fail"] > 0


def test_the_doctor_tells_a_wrong_declaration():
    def told(adapter):
        return next(check[1:] for check in examine(adapter) if check[0] == "conjugates_gradients")

    assert told(Declared())[0] == told(TorchAdapter())[0] == "ok"
    status, detail = told(Unconjugated())
    assert (status, detail.endswith("Declare conjugates_gradients = False")) == ("broken", True)


def along_last_axis(transform):
    """`fft` with torch's parameters, from the unscaled transform of the last axis."""

    def call(x, n=None, dim=-1, norm=None):
        x = np.moveaxis(x, dim, -1).astype(np.result_type(x, np.complex64))
        n = n or x.shape[-1]
        x = np.pad(x[..., :n], [(0, 0)] * (x.ndim - 1) + [(0, max(n - x.shape[-1], 0))])
        return np.moveaxis(transform(x) / n ** {"ortho": 0.5, "forward": 1}.get(norm, 0), -1, dim)

    return with_values(torch.fft.fft, call)


def direct(x, rounded=lambda twiddles: twiddles):
    steps = np.arange(n := x.shape[-1])
    twiddles = rounded(np.exp(-2j * np.pi * steps / n)).astype(x.dtype)
    return x @ twiddles[np.outer(steps, steps) % n]


def bluestein(x):
    n = x.shape[-1]
    chirp = np.exp(-1j * np.pi * (np.arange(n) ** 2 % (2 * n)) / n).astype(x.dtype)
    taps = np.zeros(size := 1 << (2 * n).bit_length(), x.dtype)
    taps[:n], taps[size - n + 1 :] = chirp.conj(), chirp.conj()[:0:-1]
    return scipy.fft.ifft(scipy.fft.fft(x * chirp, size) * scipy.fft.fft(taps))[..., :n] * chirp


def with_bits(bits):
    return lambda x: direct(x, lambda twiddles: np.round(twiddles * 2**bits) / 2**bits)


def transform_counts(bench, transform, dtype):
    subject = declaring(fft=along_last_axis(transform))
    return bench.counts("fft", subject, [dtype], ["shapes", "values", "sizes"], "quick")


@pytest.mark.parametrize("dtype", COMPLEX)
@pytest.mark.parametrize("transform", [scipy.fft.fft, bluestein, direct])
def test_each_algorithm_for_the_transform_passes(bench, transform, dtype):
    assert set(transform_counts(bench, transform, dtype)) == {"pass"}


@pytest.mark.parametrize(("dtype", "bits"), [("complex64", 14), ("complex128", 24)])
def test_coarse_twiddles_fail(bench, dtype, bits):
    assert transform_counts(bench, with_bits(bits), dtype)["fail"] > 0


def test_a_wrong_power_to_a_complex_number_fails(bench):
    """A wrong result is held against the spec's variants, which must take such a number too."""
    subject = declaring(pow=lambda x, exponent: torch.pow(x, exponent.conjugate()))
    assert bench.counts("pow_scalar", subject, ["complex64"], None, "quick")["fail"] == 1

"""`harness.check` on complex tensors: right kernels pass, and the usual mistakes do not."""

import pytest
import torch


def signal(*shape, dtype=torch.complex64):
    return torch.randn(*shape, dtype=dtype)


def by_parts(x, y):
    return torch.complex(x.real * y.real - x.imag * y.imag, x.real * y.imag + x.imag * y.real)


def direct_transform(x, twiddle_dtype=torch.float64):
    steps = torch.arange(n := x.shape[-1])
    angles = -2 * torch.pi * (torch.outer(steps, steps) % n).double() / n
    parts = (part.to(twiddle_dtype).double() for part in (angles.cos(), angles.sin()))
    return x @ torch.complex(*parts).to(x.dtype)


def test_kernels_that_round_differently_pass(titles):
    assert titles(by_parts, torch.mul, (signal(4, 8), signal(4, 8))) == []
    assert titles(direct_transform, torch.fft.fft, (signal(3, 16),)) == []


@pytest.mark.parametrize(
    ("subject", "reference"),
    [
        (lambda z: z.exp().real.to(z.dtype), torch.exp),
        (lambda z: z.exp().conj(), torch.exp),
        (lambda z: z.real.to(z.dtype).exp(), torch.exp),
        (lambda z: direct_transform(z, torch.float16), torch.fft.fft),
    ],
    ids=["a lost imaginary part", "a conjugate", "a real input", "twiddles in float16"],
)
def test_a_wrong_value_fails(checked, subject, reference):
    assert not checked(subject, reference, (signal(4, 8),)).passed


def test_complex128_that_is_computed_in_complex64_fails(checked):
    example = (signal(4, 8, dtype=torch.complex128),)
    assert not checked(lambda z: z.cfloat().exp().cdouble(), torch.exp, example).passed


def test_a_forgotten_conjugate_fails(titles, with_backward):
    example = (signal(4, 8),)
    assert (
        titles(with_backward(torch.sin, lambda g, z: g * z.cos().conj()), torch.sin, example) == []
    )
    [title] = titles(with_backward(torch.sin, lambda g, z: g * z.cos()), torch.sin, example)
    assert title.startswith("wrong gradient")


def test_a_cotangent_that_is_taken_for_real_fails(checked, with_backward):
    kernel = with_backward(torch.sin, lambda g, z: g.real * z.cos().conj())
    assert not checked(kernel, torch.sin, (signal(4, 8),)).passed

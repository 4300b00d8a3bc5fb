"""Run with `make check-triton`. Triton's interpreter is wrong in bfloat16, so that needs a GPU."""

import pytest
import torch
from rms_norm import careless_rms_norm, rms_norm
from torch import Tensor

import harness

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
DTYPES = ["float32", "float16", *["bfloat16"] * (DEVICE == "cuda")]
EXAMPLE = (torch.randn(4, 64, device=DEVICE), torch.ones(64, device=DEVICE), 1e-6)


def reference(x: Tensor, weight: Tensor, eps: float) -> Tensor:
    mean_square = x.float().square().mean(-1, keepdim=True)
    return (x * torch.rsqrt(mean_square + eps) * weight).to(x.dtype)


def test_the_right_kernel_passes() -> None:
    print(harness.check(rms_norm, reference, EXAMPLE, dtypes=DTYPES))


def test_the_careless_kernel_fails() -> None:
    with pytest.raises(AssertionError, match="wrong output when x is transposed"):
        harness.check(careless_rms_norm, reference, EXAMPLE)

"""Special functions, casts, searches, ranges and sequence losses, each from both sides."""

import mpmath
import numpy as np
import pytest
import scipy.special
import torch
import torch.nn.functional as F
from kernels import giving, with_gradients

FEW_GROUPS = ("shapes", "values", "special")


def verdicts(bench, op, function, dtype="float32"):
    return bench.counts(op, {op: function}, [dtype], FEW_GROUPS, "quick")


# Where torch's float64 is wrong, and so the spec has a truth of its own.
EXACT = {
    "ndtr": (mpmath.ncdf, [-8.3, -20.1, 0.3]),
    "digamma": (mpmath.digamma, [0.3, 1.25, -1.3]),
    "log_ndtr": (lambda x: mpmath.log(mpmath.ncdf(x)), [-1e10, -10000.3, -1.5]),
    "i0": (lambda x: mpmath.besseli(0, x), [712.0, -711.0, 3.3]),
    "i1": (lambda x: mpmath.besseli(1, x), [712.0, -711.0, 3.3]),
}


@pytest.mark.parametrize("op", EXACT)
def test_the_truth_agrees_with_mpmath(bench, op):
    function, points = EXACT[op]
    with mpmath.workdps(120):
        values = [float(function(mpmath.mpf(x))) for x in points]
        slopes = [float(mpmath.diff(function, mpmath.mpf(x))) for x in points]

    def verdict(values, slopes):
        subject = giving(with_gradients(torch.clone, slopes), values)
        return bench.verdict(op, subject, points, dtype="float64")

    assert verdict(values, slopes) == "pass"
    assert verdict(values, [slope * (1 + 1e-7) for slope in slopes]) == "fail"


@pytest.mark.parametrize(
    "op", ["gammaln", "digamma", "erfcx", "i0", "i1e", "log_ndtr", "ndtr", "ndtri", "entr"]
)
def test_scipy_in_float32_does_not_fail(bench, op):
    def by_scipy(x):
        values = getattr(scipy.special, op)(x.detach().numpy())
        own = getattr(torch.special, op)
        return giving(own, np.where(x.isinf(), own(x.detach()), values).tolist())(x)

    counts = verdicts(bench, op.replace("gammaln", "lgamma"), by_scipy)
    assert counts["pass"] > 20
    assert not counts["fail"]


def rotary(keeping):
    """The usual kernel, with its positions in the dtype that `keeping` gives for the input's."""

    def op(x, interleaved, base, offset):
        pairs = x.shape[-1] // 2
        positions = torch.arange(offset, offset + x.shape[-2]).to(keeping(x.dtype)).float()
        angles = torch.outer(positions, 1 / base ** (torch.arange(pairs).float() / pairs))
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = (x[..., ::2], x[..., 1::2]) if interleaved else x.chunk(2, -1)
        turned = a * cos - b * sin, a * sin + b * cos
        return torch.stack(turned, -1).flatten(-2) if interleaved else torch.cat(turned, -1)

    return op


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
def test_angles_in_float32_do_not_fail(bench, dtype):
    counts = verdicts(bench, "rotary_embedding", rotary(lambda _: torch.float32), dtype)
    assert counts["pass"] > 5
    assert not counts["fail"]


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_positions_in_a_half_type_fail(bench, dtype):
    assert verdicts(bench, "rotary_embedding", rotary(lambda own: own), dtype)["fail"]


def ctc_by_autograd(skips_repeats=False):
    """The forward recursion, whose gradient is the plain derivative."""

    def one(frames, labels, blank):
        states = torch.full((2 * len(labels) + 1,), blank)
        states[1::2] = labels
        skips = (states != (blank if skips_repeats else states.roll(2))) & (states != blank)
        never, paths = -1e30, F.pad(frames.new_zeros(1), (0, len(states) - 1), value=-1e30)
        for t, frame in enumerate(frames):
            one_on, two_on = (F.pad(paths, (n, 0), value=never)[:-n] for n in (1, 2))
            ways = [paths, one_on, two_on.where(skips & (t > 0), never)]
            paths = torch.stack(ways).logsumexp(0) + frame[states]
        loss = -paths[-2:].logsumexp(0)
        return loss.where(~(loss > 1e29), torch.inf)

    def op(log_probs, targets, frames, lengths, blank, reduction, zero_infinity):
        F.ctc_loss(log_probs, targets, frames, lengths, blank)  # for its checks
        rows = targets if targets.ndim == 2 else targets.split(lengths.tolist())
        parts = zip(log_probs.unbind(1), rows, frames, lengths, strict=True)
        losses = torch.stack([one(x[:t], labels[:n], blank) for x, labels, t, n in parts])
        losses = losses.where(~losses.isinf(), 0) if zero_infinity else losses
        if reduction == "mean":
            return (losses / lengths.clamp(min=1)).mean()
        return losses.sum() if reduction == "sum" else losses

    return op


def test_the_plain_derivative_of_ctc_is_a_convention(bench):
    counts = verdicts(bench, "ctc_loss", ctc_by_autograd())
    assert counts["convention"] > 10
    assert not counts["fail"]


def float8(change):
    def op(x, format):
        return change(x).to(getattr(torch, f"float8_{format}")).to(x.dtype)

    return op


def by_one_reflection(x, grid, mode, padding_mode, align_corners):
    grid = grid.clamp(-3, 3) if padding_mode == "reflection" else grid
    return F.grid_sample(x, grid, mode, padding_mode, align_corners)


def with_ties_up(x, grid, mode, padding_mode, align_corners):
    return F.grid_sample(x, grid + 1e-6 * (mode == "nearest"), mode, padding_mode, align_corners)


WRONG = {
    "the gamma function overflows": ("lgamma", lambda x: x.lgamma().exp().log()),
    "no reflection": ("digamma", lambda x: x.clamp(min=-7.5).digamma()),
    "inf times 0": ("erfcx", lambda x: (x * x).exp() * x.erfc()),
    "the scaling comes too late": ("i0e", lambda x: x.i0() * (-x.abs()).exp()),
    "the tail underflows": ("log_ndtr", lambda x: ((-x * 0.5**0.5).erfc() / 2).log()),
    "the power alone overflows": ("ldexp", lambda x, y: x * y.to(x.dtype).exp2()),
    "a cast rounds twice": ("float8_round_trip", float8(torch.Tensor.half)),
    "a cast rounds ties away": ("float8_round_trip", float8(lambda x: x * (1 + 2**-23))),
    "a cast flushes": ("float8_round_trip", float8(lambda x: x.where(~(x.abs() < 2**-15), 0))),
    "a cast loses NaN": ("float8_round_trip", float8(lambda x: x.where(x == x, 0))),
    "ties go left": (
        "searchsorted",
        lambda sequence, x, right, **params: torch.searchsorted(sequence, x, **params),
    ),
    "a falling range takes its end": (
        "arange",
        lambda a, b, step, dtype: torch.arange(a, b + min(step, 0) / 2, step, dtype=dtype),
    ),
    "a repeated label needs no blank": ("ctc_loss", ctc_by_autograd(skips_repeats=True)),
    "padding counts as frames": (
        "ctc_loss",
        lambda x, y, frames, *rest, **params: F.ctc_loss(
            x, y, frames * 0 + len(x), *rest, **params
        ),
    ),
    "one reflection": ("grid_sample", by_one_reflection),
    "the nearest pixel of two is the later": ("grid_sample", with_ties_up),
    "a label of -1 is read as 0": (
        "soft_margin_loss",
        lambda x, target, reduction: F.soft_margin_loss(
            x, target.clamp(min=0), reduction=reduction
        ),
    ),
}


@pytest.mark.parametrize("fault", WRONG)
def test_a_fault_fails_at_the_quick_level(bench, fault):
    op, function = WRONG[fault]
    records = bench.records(op, {op: function}, groups=FEW_GROUPS, level="quick")
    failed = [record["problems"][0]["kind"] for record in records if record["verdict"] == "fail"]
    assert failed
    assert "exception" not in failed
    assert len(failed) < len(records)

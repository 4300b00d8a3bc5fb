"""Random generators, faulty and honest, as subjects for the judge's tests."""

import math

import numpy as np
import torch
from scipy import special

from harness.adapters.torch import TorchAdapter
from harness.catalogue.plan import plan
from harness.checking.checker import quiet


def bits(rng, size, count):
    return rng.integers(1 << count, size=size) / (1 << count)


class Stream:
    """Uniform numbers. A subclass changes how they are made."""

    def __init__(self, seed):
        self.seed, self.rng = seed, np.random.default_rng(seed)

    def uniform(self, size):
        return self.rng.random(size)

    def normal(self, size):
        return special.ndtri(self.uniform(size).clip(2.0**-54))

    def below(self, p, size):
        return self.uniform(size) < p


def stream(**methods):
    return type("Changed", (Stream,), methods)


class Counted(Stream):
    """Element i of a call is a function of the seed and of a counter, as with Philox."""

    start, offset = 0, 0

    def uniform(self, size):
        generator = np.random.PCG64(self.key()).advance(self.start + self.offset)
        self.offset += self.advance(size)
        return np.random.Generator(generator).random(size)

    def key(self):
        return self.seed

    def advance(self, size):
        return size


class ShortAdvance(Counted):
    def advance(self, size):
        return size // 4


class SeedAsOffset(Counted):
    def __init__(self, seed):
        self.seed, self.start = 0, seed


class CallAsSeed(Counted):
    def key(self):
        self.seed += 1
        return self.seed


def adapter_of(make_stream):
    def like(x, values):
        return torch.from_numpy(np.asarray(values)).reshape(x.shape).to(x.dtype)

    class Subject(TorchAdapter):
        def seed(self, seed):
            Subject.stream = make_stream(seed)

    def drop(x, p, training, shape):
        if not training or p in (0, 1):
            return torch.dropout(x, p, training)
        kept = torch.from_numpy(~Subject.stream.below(p, math.prod(shape))).reshape(shape)
        return (x.double() * kept / (1 - p)).to(x.dtype)

    def rand_like(x):
        below_one = 1 - torch.finfo(x.dtype).eps / 2
        return like(x, Subject.stream.uniform(x.numel())).clamp(max=below_one)

    Subject.ops = {
        "rand_like": rand_like,
        "randn_like": lambda x: like(x, Subject.stream.normal(x.numel())),
        "bernoulli": lambda x: like(x, Subject.stream.below(x.double().numpy().ravel(), x.numel())),
        "dropout": lambda x, p, training: drop(x, p, training, x.shape),
        "dropout2d": lambda x, p, training: drop(x, p, training, (*x.shape[:2], 1, 1)),
    }
    return Subject()


def size_of(sample):
    return math.prod(sample.operands[0].shape)


def problems(bench, op, subject, dtype="float32", seed=0, most=math.inf, values=None, **params):
    """Of the largest listed case that has these parameters and at most `most` elements."""
    cases = [
        sample
        for sample in plan(bench.catalogue[op], "shapes", dtype, "full", seed)
        if size_of(sample) <= most
        and params.items() <= sample.params.items()
        and values in (None, sample.operands[0].values)
    ]
    subject = adapter_of(subject) if isinstance(subject, type) else subject
    with quiet():
        record = bench.checker(subject).check(bench.targets[op], max(cases, key=size_of))
    return [(found["verdict"], found["message"]) for found in record.get("problems", ())]


def shifted_rate(by):
    return stream(below=lambda self, p, size: self.uniform(size) < p + by)


def truncated(limit):
    def normal(self, size):
        values = self.rng.standard_normal(size)
        return np.where(np.abs(values) < limit, values, self.rng.standard_normal(size).clip(-3, 3))

    return stream(normal=normal)


def periodic(period):
    return stream(uniform=lambda self, size: np.resize(self.rng.random(period), size))


def of_bits(count):
    return stream(uniform=lambda self, size: bits(self.rng, size, count) + 2.0 ** -(count + 1))


def never_below_at(places):
    def below(self, p, size):
        return (self.uniform(size) < p) & ~places(np.arange(size))

    return stream(below=below)


def shared_radius(self, size):
    radius = np.sqrt(-2 * np.log1p(-self.uniform(size))).repeat(2)[:size]
    return radius * np.cos(2 * np.pi * self.uniform(size))


def sticky(self, size):
    values = self.rng.random(size)
    return np.where(self.rng.random(size) < 0.05, np.roll(values, 1), values)


CLIPPED = stream(normal=lambda self, size: self.rng.standard_normal(size).clip(-3, 3))
TWELVE_UNIFORMS = stream(normal=lambda self, size: self.rng.random((12, size), "f").sum(0) - 6)
RIPPLED = stream(uniform=lambda self, n: (u := self.rng.random(n)) + np.sin(u * 16 * np.pi) / 400)
P_IN_8_BITS = stream(below=lambda self, p, size: self.uniform(size) < np.round(p * 256) / 256)
FROM_FLOAT32 = stream(normal=lambda self, size: self.rng.standard_normal(size, np.float32))
SMALL = {"most": 5_000}
ONE_IN_TEN, HALF = {"p": 0.1, "training": True}, {"p": 0.5, "training": True}
# An op, its generator, the case to run, and words of the message.
FAULTS = {
    "drops 11%": ("dropout", shifted_rate(0.01), ONE_IN_TEN, "dropped share is 0.1"),
    "drops 11% of channels": ("dropout2d", shifted_rate(0.01), ONE_IN_TEN, "dropped is 0.1"),
    "small p in 8 bits": ("dropout", P_IN_8_BITS, {"p": 0.001, "dtype": "float16"}, "is 0 over"),
    "large p in 8 bits": ("dropout", P_IN_8_BITS, {"p": 0.999}, "is 1 over"),
    "chances in 8 bits": ("bernoulli", P_IN_8_BITS, {"values": "singular"}, "where p is"),
    "clipped": ("randn_like", CLIPPED, {"dtype": "bfloat16"}, "deviations is 0 over"),
    "8 bits": ("rand_like", of_bits(8), SMALL, "repeat an earlier"),
    "16 bits": ("rand_like", of_bits(16), SMALL, "repeat an earlier"),
    "float64 from float32": (
        "randn_like", FROM_FLOAT32, {**SMALL, "dtype": "float64"}, "digits of a float32"
    ),
    "period of 4,096": ("dropout", periodic(4096), HALF, "lag of 4096"),
    "one mask for each image": ("dropout2d", periodic(513), ONE_IN_TEN, "lag of 513"),
    "shared radius": ("randn_like", stream(normal=shared_radius), SMALL, "lag of 1"),
    "last column": ("dropout", never_below_at(lambda i: i % 1009 == 1008), HALF, "1008 of axis 2"),
    "one block": ("dropout", never_below_at(lambda i: i // 256 == 7), HALF, "block 7"),
    "overlapping calls": ("rand_like", ShortAdvance, SMALL, "those of the next call"),
    "shifted seeds": ("dropout", SeedAsOffset, {**HALF, **SMALL}, "those of the next seed"),
}  # fmt: skip
# These need the largest cases, so `make honest` runs them.
SUBTLE_FAULTS = {
    "0.8% less in bfloat16": (
        "dropout", shifted_rate(-0.008), {**ONE_IN_TEN, "dtype": "bfloat16"}, "share is 0.09"
    ),
    "0.8% more in bfloat16": (
        "dropout", shifted_rate(0.008), {**ONE_IN_TEN, "dtype": "bfloat16"}, "share is 0.10"
    ),
    "no far tail": ("randn_like", truncated(4.5), {}, "past 4.5 deviations is 0"),
    "a sum of uniforms": ("randn_like", TWELVE_UNIFORMS, {}, "the share of values"),
    "right moments, wrong shape": ("rand_like", RIPPLED, {}, "the share of values in ["),
    "period of 65,536": ("dropout", periodic(65_536), ONE_IN_TEN, "lag of 65536"),
    "neighbours": ("dropout", stream(uniform=sticky), ONE_IN_TEN, "lag of 1"),
    "8 bits in float16": ("rand_like", of_bits(8), {"dtype": "float16"}, "the share of values in"),
}  # fmt: skip


def box_muller(self, size):
    u, v = (bits(self.rng, (size + 1) // 2, 24).astype(np.float32) for _ in range(2))
    radius, angle = np.sqrt(-2 * np.log(1 - u)), np.float32(2 * np.pi) * v
    return np.stack([radius * np.cos(angle), radius * np.sin(angle)], 1).ravel()[:size]


def threshold_of_32_bits(self, p, size):
    return np.random.Philox(self.rng.integers(1 << 62)).random_raw(size) >> 32 < np.floor(p * 2**32)


HONEST = {
    "numpy": ("randn_like", stream(normal=lambda self, size: self.rng.standard_normal(size))),
    "Box-Muller": ("randn_like", stream(normal=box_muller)),
    "inverse CDF": ("randn_like", of_bits(24)),
    "23 bits": ("rand_like", stream(uniform=lambda self, size: bits(self.rng, size, 23))),
    "counter": ("rand_like", Counted),
    "each call adds 1 to the seed": ("dropout2d", CallAsSeed),
    "32-bit threshold": ("dropout", stream(below=threshold_of_32_bits)),
    "32-bit thresholds": ("bernoulli", stream(below=threshold_of_32_bits)),
}

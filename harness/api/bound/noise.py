"""Seeded noise that stands for rounding. It is cut from one pool, since drawing it is slow."""

import math
import random
from functools import lru_cache

import torch
from torch import Tensor

_POOL = 65_521  # a prime, so that noise which repeats it repeats no row


@lru_cache(maxsize=4)
def _normal(device: torch.device) -> Tensor:
    generator = torch.Generator().manual_seed(0)
    drawn = torch.randn(_POOL, generator=generator, dtype=torch.float32, device="cpu")
    return drawn.repeat(2).to(device)


@lru_cache(maxsize=32)
def _factors(half_octaves: int, dtype: torch.dtype, device: torch.device) -> Tensor:
    return _normal(device).to(dtype) * 2 ** (half_octaves / 2) + 1


class Noise:
    def __init__(self, seed: int, scale: float = 1) -> None:
        self._random, self.scale = random.Random(seed), scale

    def factors(self, like: Tensor, share: float) -> Tensor:
        """Each is 1 + share * a normal draw."""
        half_octaves = round(2 * math.log2(share * self.scale))
        return self._cut(_factors(half_octaves, like.dtype.to_real(), like.device), like)

    def normal(self, like: Tensor) -> Tensor:
        return self._cut(_normal(like.device), like) * self.scale

    def nudged(self, values: Tensor) -> Tensor:
        """Moved just enough to break ties, those at zero included."""
        return values * self.factors(values, 1e-6) + self.normal(values) * 1e-12

    def _cut(self, pool: Tensor, like: Tensor) -> Tensor:
        start, count = self._random.randrange(_POOL), like.numel()
        if count <= _POOL:
            return pool[start : start + count].view(like.shape)
        return pool[start : start + _POOL].repeat(count // _POOL + 1)[:count].view(like.shape)

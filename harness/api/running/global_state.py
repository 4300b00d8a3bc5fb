"""What a check sets for the whole process, and gives back afterwards."""

import random
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch


def _accelerators() -> list[torch.Generator]:
    """Those in use. Asking for another's generator would start that device."""
    is_started = torch.cuda.is_initialized()
    return list(torch.cuda.default_generators) if is_started else []


def reseed(seed: int) -> None:
    for generator in (torch.default_generator, *_accelerators()):
        generator.manual_seed(seed)


def random_state() -> bytes:
    generators = (torch.default_generator, *_accelerators())
    return b"".join(generator.get_state().numpy().tobytes() for generator in generators)


@contextmanager
def borrowed_process() -> Iterator[None]:
    """Gradients are on inside, and odd inputs raise no warning. The random streams are restored."""
    streams = [(g, g.get_state()) for g in (torch.default_generator, *_accelerators())]
    pythons = random.getstate()
    numpys: Any = np.random.get_state()
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            np.errstate(all="ignore"),
            torch.inference_mode(False),
            torch.enable_grad(),
            torch.autograd.set_detect_anomaly(False),
        ):
            yield
    finally:
        for generator, state in streams:
            generator.set_state(state)
        random.setstate(pythons)
        np.random.set_state(numpys)

"""Tiled kernels in plain torch, built like GPU kernels, each with bugs that can be switched on."""

from benchmarks.kernels import attention, gate, loss, norm, rotation
from benchmarks.kernels.kernel import Kernel

__all__ = ["KERNELS", "Kernel"]

KERNELS: list[Kernel] = [
    *norm.KERNELS,
    *gate.KERNELS,
    *rotation.KERNELS,
    *loss.KERNELS,
    *attention.KERNELS,
]

"""The adapter of PyTorch."""

from harness.adapters.torch.adapter import TorchAdapter

__all__ = ["TorchAdapter"]

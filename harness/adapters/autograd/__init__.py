"""The adapter of HIPS autograd."""

from harness.adapters.autograd.adapter import AutogradAdapter

__all__ = ["AutogradAdapter"]

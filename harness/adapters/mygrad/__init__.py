"""The adapter of MyGrad."""

from harness.adapters.mygrad.adapter import MyGradAdapter

__all__ = ["MyGradAdapter"]

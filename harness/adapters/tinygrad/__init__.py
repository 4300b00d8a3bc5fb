"""The adapter of tinygrad."""

from harness.adapters.tinygrad.adapter import TinygradAdapter

__all__ = ["TinygradAdapter"]

"""The adapter of MLX."""

from harness.adapters.mlx.adapter import MlxAdapter

__all__ = ["MlxAdapter"]

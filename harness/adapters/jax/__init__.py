"""The adapter of JAX."""

from harness.adapters.jax.adapter import JaxAdapter

__all__ = ["JaxAdapter"]

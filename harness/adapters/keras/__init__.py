"""The adapter of Keras."""

from harness.adapters.keras.adapter import KerasAdapter

__all__ = ["KerasAdapter"]

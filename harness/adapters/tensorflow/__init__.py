"""The adapter of TensorFlow."""

from harness.adapters.tensorflow.adapter import TensorFlowAdapter

__all__ = ["TensorFlowAdapter"]

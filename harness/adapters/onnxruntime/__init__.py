"""The adapter of ONNX Runtime."""

from harness.adapters.onnxruntime.adapter import OnnxRuntimeAdapter

__all__ = ["OnnxRuntimeAdapter"]

"""The adapter of PaddlePaddle."""

from harness.adapters.paddle.adapter import PaddleAdapter

__all__ = ["PaddleAdapter"]

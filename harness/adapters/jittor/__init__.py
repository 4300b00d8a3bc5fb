"""The adapter of Jittor."""

from harness.adapters.jittor.adapter import JittorAdapter

__all__ = ["JittorAdapter"]

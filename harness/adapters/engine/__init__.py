"""The adapter of the bundled engine."""

from harness.adapters.engine.adapter import EngineAdapter

__all__ = ["EngineAdapter"]

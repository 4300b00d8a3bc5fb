"""Find where a tensor framework is wrong. To check one, subclass `Adapter`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from harness.adapters.base import Adapter, Unsupported

__all__ = ["Adapter", "Unsupported"]


def __getattr__(name: str) -> Any:
    # On demand, so that importing `harness.engine` loads nothing else of the harness.
    if name in __all__:
        from importlib import import_module

        return getattr(import_module("harness.adapters.base"), name)
    raise AttributeError(f"module 'harness' has no attribute {name!r}")

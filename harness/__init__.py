"""Find where a tensor framework is wrong. To check one, subclass `Adapter`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from harness.adapters.base import Adapter, Unsupported
    from harness.adapters.entries import only

__all__ = ["Adapter", "Unsupported", "only"]
# Not read from the metadata, which the interpreter of `--python` does not have.
__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    # On demand, so that importing `harness.engine` loads nothing else of the harness.
    if name in __all__:
        from importlib import import_module

        module = "entries" if name == "only" else "base"
        return getattr(import_module(f"harness.adapters.{module}"), name)
    raise AttributeError(f"module 'harness' has no attribute {name!r}")

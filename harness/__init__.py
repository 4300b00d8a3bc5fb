"""Find where tensor code is wrong: `check` a kernel, or subclass `Adapter` for a framework."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from harness.adapters.base import Adapter, Unsupported
    from harness.adapters.entries import only
    from harness.api.check import check
    from harness.core.errors import HarnessError

__all__ = ["Adapter", "HarnessError", "Unsupported", "check", "only"]
# Not read from the metadata, which the interpreter of `--python` does not have.
__version__ = "0.1.0"

_HOMES = {"only": "adapters.entries", "check": "api.check", "HarnessError": "core.errors"}


def __getattr__(name: str) -> Any:
    # On demand, so that importing `harness.engine` loads nothing else of the harness.
    if name in __all__:
        from importlib import import_module

        return getattr(import_module(f"harness.{_HOMES.get(name, 'adapters.base')}"), name)
    raise AttributeError(f"module 'harness' has no attribute {name!r}")

"""Turns `--subject` or `--reference` into a host: in this process, in a child, or a program."""

from harness.adapters.base import Unsupported
from harness.adapters.loading import BUILT_IN, load_adapter, parts_of
from harness.adapters.numeric import NumericAdapter
from harness.backends.host import Host
from harness.backends.limits import Limits
from harness.backends.local import LocalHost
from harness.backends.remote.client import RemoteHost
from harness.backends.remote.program import PREFIX, ProgramAdapter
from harness.core.errors import HarnessError


def under_option(given: str, option: str) -> str:
    """The same adapter, with this option in place of its own."""
    if given.startswith(PREFIX):
        raise Unsupported("a program takes no options")
    name = given.partition(":")[0]
    return f"{name if name in BUILT_IN else ':'.join(parts_of(given)[:2])}:{option}"


def host_of(
    given: str, python: str | None, limits: Limits, watched: bool, numeric: bool = False
) -> Host:
    """With `numeric`, gradients come from finite differences of the framework's forward."""
    is_program = given.startswith(PREFIX)
    if is_program and python:
        raise HarnessError(f"{given}: --python is for Python adapters. Put it in the command.")
    if not is_program and (watched or python):
        return RemoteHost(given, python, limits, numeric)
    adapter = ProgramAdapter(given, limits) if is_program else load_adapter(given)
    return LocalHost(NumericAdapter(adapter) if numeric else adapter)

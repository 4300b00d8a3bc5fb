"""The public callables of an engine that no entry uses, for a user to look through."""

import inspect
import re
import sys
from collections.abc import Collection

from harness.adapters.loading import is_class
from harness.scaffold import vocabulary as words
from harness.scaffold.callees import Callees
from harness.scaffold.modules import Standing
from harness.scaffold.reflection import module_of, try_call

_NO_OP = re.compile(r"(?i)backward|(^|_)grad(_|$)|_$")  # a last underscore means in place


def unmapped_callables(callees: Callees, ops: Collection[str], code: str) -> dict[str, list[str]]:
    """By class or module. `ops` are those with an entry or a stub, and `code` is the adapter's."""
    engine, owner = callees.engine, callees.type
    spellings = {spelling for op in ops for spelling in words.op_names(op)}
    mentioned = {*words.WORD.findall(code)}
    handled = {member.name for spelling in spellings for member in callees.named(spelling)}

    def is_left(name: str) -> bool:
        is_handled = name in mentioned or name in handled or words.plain(name) in spellings
        return not is_handled and not _NO_OP.search(name)

    found: dict[str, list[str]] = {}
    for name in (name for names in callees.attributes.values() for name in names):
        if inspect.isroutine(try_call(getattr, owner, name)) and is_left(name):
            found.setdefault(callees.tensors.kind, []).append(name)
    for name, value, module, standing in engine.members:
        is_error = is_class(value) and issubclass(value, BaseException)
        is_borrowed = inspect.isroutine(value) and module_of(value) in sys.stdlib_module_names
        if standing is Standing.PUBLIC and is_left(name) and not (is_error or is_borrowed):
            found.setdefault(engine.path_of(module), []).append(name)
    return {
        place: sorted(names, key=lambda n: (n[0].isupper(), n)) for place, names in found.items()
    }

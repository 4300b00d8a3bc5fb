"""Arguments and results as trees: sequences, mappings and objects, with tensors for leaves.

Torch's own trees stop at a class that nobody registered, such as a dataclass or a cache of keys.
"""

import copy
import dataclasses
from collections.abc import Callable, Mapping, MutableMapping
from enum import Enum
from types import ModuleType
from typing import Any, TypeAlias

from torch import Tensor

Path: TypeAlias = tuple[Any, ...]
_MOST_NESTED_OBJECTS = 3


class Attribute(str):
    """A step of a path that is an attribute, and not a key."""


def mapped(tree: Any, change: Callable[[Path, Any], Any], path: Path = ()) -> Any:
    """A copy of the tree, with `change(path, leaf)` for each leaf."""
    children = _children(tree, path)
    if children is None:
        return change(path, tree)
    return _rebuilt(tree, {key: mapped(child, change, (*path, key)) for key, child in children})


def leaves(tree: Any, path: Path = ()) -> dict[Path, Any]:
    children = _children(tree, path)
    if children is None:
        return {path: tree}
    return {at: leaf for key, child in children for at, leaf in leaves(child, (*path, key)).items()}


def tensors(tree: Any) -> dict[Path, Tensor]:
    return {path: leaf for path, leaf in leaves(tree).items() if isinstance(leaf, Tensor)}


def is_in_object(path: Path) -> bool:
    return any(isinstance(key, Attribute) for key in path)


def label(path: Path) -> str:
    """As the user would write it: `batch["mask"]`, or `output[0]`."""
    steps = (f".{key}" if isinstance(key, Attribute) else f"[{key!r}]" for key in path[1:])
    return str(path[0]) + "".join(steps).replace("'", '"')


def _children(tree: Any, path: Path) -> list[tuple[Any, Any]] | None:
    if isinstance(tree, Tensor | Enum | ModuleType) or callable(tree):
        return None
    if isinstance(tree, tuple | list):
        return list(enumerate(tree))
    if isinstance(tree, Mapping):
        return list(tree.items())
    if sum(isinstance(key, Attribute) for key in path) >= _MOST_NESTED_OBJECTS:
        return None
    if dataclasses.is_dataclass(tree):
        return [(Attribute(f.name), getattr(tree, f.name)) for f in dataclasses.fields(tree)]
    fields = getattr(tree, "__dict__", None)
    return [(Attribute(name), value) for name, value in fields.items()] if fields else None


def _rebuilt(tree: Any, children: dict[Any, Any]) -> Any:
    if isinstance(tree, tuple | list):
        return getattr(tree, "_make", type(tree))(list(children.values()))
    if isinstance(tree, Mapping) and not isinstance(tree, MutableMapping):
        return children
    rebuilt = copy.copy(tree)
    for key, child in children.items():
        if isinstance(tree, MutableMapping):
            rebuilt[key] = child
        else:
            object.__setattr__(rebuilt, key, child)  # a dataclass may be frozen
    return rebuilt

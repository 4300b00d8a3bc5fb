"""The options of a check, which say what a kernel promises to take."""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch

from harness.api import trees
from harness.api.example import Example
from harness.core.dtypes import FLOATS, canonical
from harness.core.errors import HarnessError, suggestion

LEVELS = ("example", "quick", "full", "deep")
GROUPS = ("sizes", "values", "arguments", "layouts", "cotangents", "gradients", "state", "mixed")
COTANGENT = "cotangent"


@dataclass(frozen=True)
class Contract:
    axes: Mapping[str, str] = field(default_factory=dict)
    sizes: Mapping[str, Collection[int]] = field(default_factory=dict)
    where: Callable[..., Any] | None = None
    inputs: Mapping[str, Any] = field(default_factory=dict)
    overwrites: Collection[str] = ()
    skip: Collection[str] = ()
    forward_only: bool = False
    second_order: bool = False
    non_finite: bool = False
    empty: bool = False
    level: str = "full"
    seed: int = 0
    is_task: bool = False  # whose solution may refuse no values, and must return the same tree

    @property
    def order(self) -> int:
        return 0 if self.forward_only else 1

    def validate(self, example: Example) -> None:
        if self.level not in LEVELS:
            raise HarnessError(f'level cannot be "{self.level}". {suggestion(self.level, LEVELS)}')
        if type(self.seed) is not int or not 0 <= self.seed < 1 << 32:
            raise HarnessError(f"seed cannot be {self.seed!r}. Give a number from 0 to 2**32 - 1.")
        if self.forward_only and self.second_order:
            raise HarnessError("forward_only rules out second_order. Remove one.")
        for option, given in (("overwrites", self.overwrites), ("skip", self.skip)):
            if not isinstance(given, Collection):
                raise HarnessError(f"{option} cannot be {given!r}. Give a list of names.")
        for group in set(self.skip).difference((*GROUPS, "opcheck")):
            hint = suggestion(group, (*GROUPS, "opcheck"))
            raise HarnessError(f'skip: no group is named "{group}". {hint}')
        for name in set(self.overwrites) - {COTANGENT, *example.arguments}:
            example.path_of(name, "overwrites")
        for name, given in self.inputs.items():
            _validate_input(name, given, example.path_of(name, "inputs") in example.tensors)
        named = self.named_dims(example).values()
        asking = {"sizes": list(self.sizes), "where": parameters_of(self.where, "where")}
        for name, given in self.inputs.items():
            if callable(given):
                asking["inputs"] = [*asking.get("inputs", ()), *parameters_of(given, name)]
        for option, names in asking.items():
            for name in set(names).difference(named, ["shape"] * (option == "inputs")):
                hint = suggestion(name, named) if named else 'Name it, as in axes={"x": "rows n"}.'
                raise HarnessError(f'{option}: no axis is named "{name}". {hint}')
        for name, sizes in self.sizes.items():
            is_listed = isinstance(sizes, Collection) and len(sizes)
            if not is_listed or not (isinstance(sizes, range) or {*map(type, sizes)} == {int}):
                raise HarnessError(f'sizes: give "{name}" a list or a range of whole numbers.')

    def named_dims(self, example: Example) -> dict[tuple[trees.Path, int], str]:
        """The name of each axis in `axes`, by its tensor and its place."""
        named: dict[tuple[trees.Path, int], str] = {}
        sizes: dict[str, int] = {}
        for argument, text in self.axes.items():
            path = example.path_of(argument, "axes")
            if path not in example.tensors:
                raise HarnessError(f"axes: {argument} is no tensor. Leave it out.")
            shape = example.tensors[path].shape
            names = text.replace(",", " ").split() if isinstance(text, str) else list(text)
            if "..." in names:
                at = names.index("...")
                names[at : at + 1] = ["_"] * (len(shape) - len(names) + 1)
            if len(names) != len(shape):
                raise HarnessError(
                    f'axes: {argument} has {len(shape)} axes, and "{text}" names {len(names)}. '
                    "Write _ for an axis without a name."
                )
            for dim, name in enumerate(names):
                if name != "_":
                    named[path, dim] = name
                    if sizes.setdefault(name, shape[dim]) != shape[dim]:
                        raise HarnessError(
                            f'axes: "{name}" is both {sizes[name]} and {shape[dim]} in the '
                            "example. Give those axes different names."
                        )
        return named

    def allows(self, sizes: Mapping[str, int]) -> bool:
        """`sizes` has those of the named axes."""
        if any(sizes[name] not in allowed for name, allowed in self.sizes.items()):
            return False
        return self.where is None or bool(called_with(self.where, sizes, "where"))

    def may_overwrite(self, path: trees.Path) -> bool:
        return path[0] in self.overwrites or trees.label(path) in self.overwrites


def parameters_of(function: Callable[..., Any] | None, option: str) -> list[str]:
    """Those without a default."""
    if function is None:
        return []
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        raise HarnessError(
            f"{option}: give a Python function whose parameters are named after axes, or `shape`."
        ) from None
    plain = (p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY))
    return [p.name for p in plain if p.default is p.empty]


def called_with(function: Callable[..., Any], known: Mapping[str, Any], option: str) -> Any:
    given = {name: known[name] for name in parameters_of(function, option)}
    try:
        return function(**given)
    except Exception as error:
        raise HarnessError(f"{option}: the function raises {error!r} for {given}.") from error


def read_dtypes(given: Any) -> list[torch.dtype | None]:
    """None stands for the example's own."""
    if given is None:
        return [None]
    listed = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    names = [canonical(str(dtype)) for dtype in listed]
    if not names or not {*names} <= {*FLOATS}:
        raise HarnessError(f"dtypes cannot be {listed}. Choose from {', '.join(FLOATS)}.")
    return [getattr(torch, name) for name in dict.fromkeys(names)]


def _validate_input(name: str, given: Any, is_tensor: bool) -> None:
    if callable(given):
        return
    if not is_tensor:
        if not isinstance(given, list | tuple) or not given:
            raise HarnessError(f"inputs: give {name} a list of values, or a function of axes.")
        return
    is_pair = isinstance(given, tuple | list) and len(given) == 2
    if not is_pair or not all(isinstance(end, int | float) for end in given) or given[0] > given[1]:
        raise HarnessError(f"inputs: give {name} a pair (lowest, highest), or a function of shape.")

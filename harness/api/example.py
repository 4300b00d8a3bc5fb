"""The user's one call, with its arguments under the user's own names."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import torch
from torch import Tensor

from harness.api import trees
from harness.api.trees import Path
from harness.core.errors import HarnessError, suggestion

Function = Callable[..., Any]


@dataclass(frozen=True)
class Example:
    arguments: dict[str, Any]
    positional: int  # how many of the first arguments are passed without their names

    @cached_property
    def tensors(self) -> dict[Path, Tensor]:
        return trees.tensors(self.arguments)

    @cached_property
    def numbers(self) -> dict[Path, int | float]:
        found = trees.leaves(self.arguments).items()
        return {at: n for at, n in found if type(n) in (int, float) and not trees.is_in_object(at)}

    @cached_property
    def floats(self) -> list[Path]:
        return [path for path, tensor in self.tensors.items() if tensor.is_floating_point()]

    @cached_property
    def marked(self) -> list[Path]:
        return [path for path, tensor in self.tensors.items() if tensor.requires_grad]

    @cached_property
    def twins(self) -> dict[Path, Path]:
        """For a tensor that is passed twice, its first place."""
        first: dict[int, Path] = {}
        places = {path: first.setdefault(id(t), path) for path, t in self.tensors.items()}
        return {path: place for path, place in places.items() if path != place}

    @property
    def dtype(self) -> torch.dtype | None:
        return self.tensors[self.floats[0]].dtype if self.floats else None

    def path_of(self, name: str, option: str) -> Path:
        paths = {trees.label(path): path for path in trees.leaves(self.arguments)}
        if name not in paths:
            raise HarnessError(
                f'{option}: no argument is named "{name}". {suggestion(name, paths)}'
            )
        return paths[name]

    def in_dtype(self, dtype: torch.dtype | None, main: torch.dtype | None) -> "Example":
        """Tensors of the `main` dtype are cast. A float32 weight beside a half input stays."""
        if dtype is None or dtype == main:
            return self
        casts = {
            id(tensor): cast(tensor.detach(), dtype).requires_grad_(tensor.requires_grad)
            for tensor in self.tensors.values()
            if tensor.dtype == main
        }
        arguments = trees.mapped(self.arguments, lambda _, leaf: casts.get(id(leaf), leaf))
        return replace(self, arguments=arguments)


def cast(values: Tensor, dtype: torch.dtype) -> Tensor:
    """A finite value stays finite, as when a mask holds the lowest float32."""
    if dtype.is_floating_point and values.is_floating_point() and values.dtype != dtype:
        most = torch.finfo(dtype).max
        if most < torch.finfo(values.dtype).max:
            values = values.clamp(-most, most).where(values.isfinite(), values)
    return values.to(dtype)


def dtype_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def named_call(
    functions: Sequence[Function], args: Sequence[Any], kwargs: Mapping[str, Any]
) -> Example:
    """The names come from the first of `functions` that has them."""
    known = [_parameter_names(function) for function in functions]
    names = next((n for n in known if len(n) >= len(args)), max(known, key=len))[: len(args)]
    names += [f"args[{at}]" for at in range(len(names), len(args))]
    if twice := set(names) & kwargs.keys():
        raise HarnessError(f'"{twice.pop()}" is in both args and kwargs. Remove one.')
    return Example({**dict(zip(names, args, strict=True)), **kwargs}, len(args))


def read_example(functions: Sequence[Function], args: Any, kwargs: Any) -> Example:
    args = (args,) if isinstance(args, Tensor) else args
    if not isinstance(args, tuple | list):
        raise HarnessError(
            f"args is a {type(args).__name__}. Give a tuple of arguments, as in (x, weight)."
        )
    kwargs = {} if kwargs is None else kwargs
    if not isinstance(kwargs, Mapping) or not all(isinstance(key, str) for key in kwargs):
        raise HarnessError('kwargs must map names to arguments, as in {"eps": 1e-6}.')
    example = named_call(functions, args, kwargs)
    if not example.tensors:
        raise HarnessError("the example holds no tensor. Give the arguments of one real call.")
    for path, tensor in example.tensors.items():
        if tensor.layout != torch.strided or tensor.is_nested or tensor.is_quantized:
            raise HarnessError(
                f"{trees.label(path)} is not a dense tensor. Pass its dense parts, and build it "
                "inside both functions."
            )
        if tensor.is_meta:
            raise HarnessError(f"{trees.label(path)} is on the meta device. Give it real data.")
    return example


def name_of(function: Function) -> str:
    function = getattr(function, "_orig_mod", function)
    if isinstance(owner := getattr(function, "__self__", None), type):
        return owner.__name__
    function = getattr(function, "func", function)
    name = getattr(function, "_qualname", getattr(function, "__name__", type(function).__name__))
    return "fn" if name == "<lambda>" else str(name)


def _parameter_names(function: Any) -> list[str]:
    function = getattr(function, "_orig_mod", function)
    function = getattr(function, "_opoverload", function)
    if isinstance(function, torch._ops.OpOverloadPacket):
        function = getattr(function, function.overloads()[0])
    if isinstance(function, torch._ops.OpOverload):
        return [argument.name for argument in function._schema.arguments]
    owner, skipped = getattr(function, "__self__", None), 0
    if isinstance(function, torch.nn.Module):
        function = function.forward
    elif isinstance(owner, type) and issubclass(owner, torch.autograd.Function):
        function = owner.forward
        skipped = int(owner.setup_context is torch.autograd.Function.setup_context)  # its `ctx`
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):  # torch's built-in functions have no signature
        return []
    return [p.name for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD][skipped:]

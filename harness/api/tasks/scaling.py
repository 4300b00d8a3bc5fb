"""A task's inputs at sizes that this machine can check. The full ones are never allocated."""

import math
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from harness.api import trees
from harness.api.cases.cost import Work
from harness.api.cases.slots import Sizes, Slot, alike, elements, shape_of, sizes_of
from harness.api.example import Example, named_call
from harness.api.tasks.files import Setting, blaming
from harness.core.errors import HarnessError

_MOST_ELEMENTS = 1 << 24
_MOST_WORK = 6.0  # in the seconds that `Work` estimates
_MOST_ALLOCATED = 1 << 28
# The place of the shape among each factory's arguments. None stands for all of them.
_FACTORIES: dict[Any, int | None] = {
    **dict.fromkeys([torch.rand, torch.randn, torch.zeros, torch.ones, torch.empty]),
    **dict.fromkeys([torch.arange, torch.randperm, torch.eye]),
    **{torch.full: 0, torch.randint: -1, torch.normal: 2},
}


class Scaled(NamedTuple):
    example: Example
    full: Sizes  # the task's own


class _Resizing(TorchFunctionMode):
    """Gives each factory other sizes, or the meta device if there are none yet."""

    def __init__(self, new: Mapping[tuple[int, int | None], int] | None) -> None:
        super().__init__()
        self._new = new

    def __torch_function__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if self._new is None and op in (Tensor.cuda, Tensor.cpu):
            return args[0]
        if op not in _FACTORIES or any(isinstance(value, Tensor) for value in args):
            return op(*args, **kwargs)
        if self._new is not None:
            is_spread = _FACTORIES[op] is None and op not in (torch.arange, torch.randperm)
            args = [
                self._resized(value, at if is_spread else None) for at, value in enumerate(args)
            ]
            kwargs = {key: self._resized(value, None) for key, value in kwargs.items()}
        plan = op(*args, **{**kwargs, "device": "meta"})
        if self._new is not None and plan.numel() > _MOST_ALLOCATED:
            raise MemoryError(f"a tensor of the shape {tuple(plan.shape)} cannot be made smaller")
        return plan if self._new is None else op(*args, **kwargs)

    def _resized(self, value: Any, dim: int | None) -> Any:
        assert self._new is not None
        if isinstance(value, tuple | list):
            return tuple(self._resized(size, at) for at, size in enumerate(value))
        if type(value) is not int:
            return value
        return self._new.get((value, dim), self._new.get((value, None), value))


def scaled_example(task: ModuleType, setting: Setting) -> Scaled:
    def example_under(mode: _Resizing) -> Example:
        torch.manual_seed(setting.seed)
        with mode:
            given = task.get_inputs()
        if not isinstance(given, list | tuple):
            raise HarnessError(f"{setting.task}: get_inputs() must return a list of arguments.")
        placed = trees.mapped(list(given), lambda _, leaf: _on(leaf, setting.device))
        return named_call([task.Model.forward.__get__(task.Model)], placed, {})

    new: dict[tuple[int, int | None], int] = {}
    full = None
    try:
        planned = example_under(_Resizing(None))
    except Exception:  # it may look at its data, of which the meta device has none
        pass
    else:
        full = {slot: size for slot, size in sizes_of(planned).items() if slot.dim is not None}
        small = _scaled(full, _work_of(task, planned))
        for slot, size in small.items():
            new[full[slot], slot.dim] = size
            if all(small[other] == size for other in full if full[other] == full[slot]):
                new[full[slot], None] = size
    with blaming(setting.task, "get_inputs()"):
        example = example_under(_Resizing(new))
    return Scaled(example, full or sizes_of(example))


def _on(leaf: Any, device: str) -> Any:
    return leaf.to(device) if isinstance(leaf, Tensor) and not leaf.is_meta else leaf


def _work_of(task: ModuleType, planned: Example) -> Callable[[Sizes], float]:
    """What the model costs at some sizes, found without data. Infinite if the model raises."""
    model = None

    def work_at(sizes: Sizes) -> float:
        nonlocal model

        def resized(path: trees.Path, leaf: Any) -> Any:
            if not isinstance(leaf, Tensor):
                return leaf
            return torch.empty(shape_of(planned.twins.get(path, path), sizes), dtype=leaf.dtype)

        try:
            with torch.device("meta"), torch.no_grad():
                model = model or task.Model(*task.get_init_inputs() or ())
                with (work := Work()).counting():
                    model(*trees.mapped(planned.arguments, resized).values())
        except Exception:
            return math.inf
        return work.seconds

    return work_at


def _scaled(full: Sizes, work_at: Callable[[Sizes], float]) -> dict[Slot, int]:
    """Halves the longest free axis until the rest is small, which keeps aligned sizes aligned."""
    sizes, work = dict(full), work_at(full)
    if math.isinf(work):  # the model needs data to run, so only the real run can tell
        work, work_at = 0, lambda sizes: 0
    fixed: set[frozenset[Slot]] = set()
    while elements(sizes) > _MOST_ELEMENTS or work > _MOST_WORK:
        for slots in filter(lambda slots: frozenset(slots) not in fixed, alike(sizes, 3)):
            # The factories know a size only by its value and its place.
            places = {(full[slot], slot.dim) for slot in slots}
            halved = {s: n // 2 if (full[s], s.dim) in places else n for s, n in sizes.items()}
            if math.isfinite(less := work_at(halved)):
                sizes, work = halved, less
                break
            fixed.add(frozenset(slots))
        else:
            break
    return sizes

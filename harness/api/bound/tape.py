"""Records the steps that a reference takes, forward and backward, as torch's dispatcher sees them.

A tensor is recorded as a view of a numbered storage. So views need no steps of their own, and a
write through one view shows in all the others.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.multiprocessing.reductions import StorageWeakRef
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils._python_dispatch import TorchDispatchMode

_MOST_COPIED = 1 << 20  # a larger source is copied only before it is written to


class View(NamedTuple):
    storage: int
    dtype: torch.dtype
    shape: torch.Size
    strides: tuple[int, ...]
    offset: int


class Step(NamedTuple):
    op: Any
    name: str  # without its overload, and without the _ of an in-place op
    args: list[Any]
    kwargs: dict[str, Any]
    reads: list[View]
    outputs: list[View | None]
    written: frozenset[int]  # the storages that it changes in place
    node: str  # of the graph, whose backward takes this step; "" in forward
    drawn: list[Any] | None  # the outputs of a random op, which every replay takes as they are


class Watching(TorchDispatchMode):
    """A mode that does not import torch's compiler, which takes as long as importing torch."""

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False


def flat(value: Any) -> list[Any]:
    if isinstance(value, list | tuple):
        return [item for part in value for item in flat(part)]
    return [value]


class Tape(Watching):
    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.steps: list[Step] = []
        self.sources: dict[int, Tensor] = {}  # the storages that no step made, as flat tensors
        self.lengths: dict[int, int] = {}  # in bytes
        self.is_whole = True  # false if some of the computing took place out of sight
        self._numbers: dict[StorageWeakRef, int] = {}
        self._dtypes: dict[int, torch.dtype] = {}

    @contextmanager
    def recording(self) -> Iterator[None]:
        # Fused attention would hide its scores, whose rounding decides that of the result.
        with sdpa_kernel(SDPBackend.MATH), self:
            yield

    def view_of(self, tensor: Tensor, is_new: bool = False) -> View:
        storage = tensor.untyped_storage()
        key = StorageWeakRef(storage)
        if (number := self._numbers.get(key)) is None:
            number = self._numbers[key] = len(self._numbers)
            self._dtypes[number] = tensor.dtype
            if not is_new:
                source = tensor.new_empty(0).set_(storage)
                self.sources[number] = source.clone() if len(source) <= _MOST_COPIED else source
        self.lengths[number] = storage.nbytes()
        if self._dtypes[number].to_real() != tensor.dtype.to_real() or tensor.is_conj():
            self.is_whole = False  # the bits are read as another type
        return View(
            number, tensor.dtype, tensor.shape, tensor.stride(), int(tensor.storage_offset())
        )

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        name = op._opname.removesuffix("_")
        given = [leaf for leaf in flat([*args, *kwargs.values()]) if isinstance(leaf, Tensor)]
        if _hides_steps(op, name, given):
            self.is_whole = False
        if not self.is_whole or (op.is_view and name != "view"):
            return op(*args, **kwargs)
        views = {id(tensor): self.view_of(tensor) for tensor in given}
        written = frozenset(views[id(t)].storage for t in _written(op, args, kwargs))
        for number in written & self.sources.keys():
            self.sources[number] = self.sources[number].clone()
        returned = op(*args, **kwargs)
        results = flat(returned)
        if any(isinstance(r, Tensor) and r.layout != torch.strided for r in results):
            self.is_whole = False
            return returned
        outputs = [self.view_of(r, True) if isinstance(r, Tensor) else None for r in results]
        read = {view.storage for view in views.values()}
        if torch.Tag.inplace_view in op.tags or (
            not written and all(view is None or view.storage in read for view in outputs)
        ):
            return returned

        def recorded(value: Any) -> Any:
            if isinstance(value, list | tuple):
                return list(map(recorded, value))
            return views[id(value)] if isinstance(value, Tensor) else value

        is_random = torch.Tag.nondeterministic_seeded in op.tags and "attention" not in name
        drawn = [r.clone() if isinstance(r, Tensor) else r for r in results] if is_random else None
        options = {key: recorded(value) for key, value in kwargs.items()}
        reads = list(views.values())
        node = _node()
        self.steps.append(
            Step(
                op,
                name,
                recorded(args),
                options,
                reads,
                outputs,
                written,
                node,
                drawn,
            )
        )
        return returned


def _node() -> str:
    node = torch._C._current_autograd_node()
    # Between two nodes, the engine sums the gradient of an operand that was broadcast.
    return node.name() if node else "engine" * (torch._C._current_graph_task_id() >= 0)


def _hides_steps(op: Any, name: str, given: list[Tensor]) -> bool:
    """A custom op does, and so does a number that goes through Python.

    An array from numpy shows by its storage, which torch cannot resize.
    """
    if op.namespace not in ("aten", "profiler") or any(t.layout != torch.strided for t in given):
        return True
    if name in ("_local_scalar_dense", "lift_fresh") and given[0].is_floating_point():
        return name != "lift_fresh" or not given[0].untyped_storage().resizable()
    return False


def _written(op: Any, args: Any, kwargs: Any) -> list[Tensor]:
    schema = op._schema
    if op._opname == "native_batch_norm":  # its schema leaves out that it updates the statistics
        return [tensor for tensor in args[3:5] if tensor is not None and args[5]]
    if not schema.is_mutable:
        return []
    given = dict(zip((argument.name for argument in schema.arguments), args, strict=False)) | kwargs
    names = [a.name for a in schema.arguments if a.alias_info and a.alias_info.is_write]
    return [leaf for leaf in flat([given.get(name) for name in names]) if isinstance(leaf, Tensor)]

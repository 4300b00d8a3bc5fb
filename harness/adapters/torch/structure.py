"""How torch computes: the ops that reach its dispatcher, below autograd."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from harness.adapters.base import Adapter
from harness.adapters.description import Computation, Description


class _DispatchedOp(NamedTuple):
    op: str
    reads: list[Any]
    results: list[Any]
    writes: list[Any]  # the results that are not views
    routine: str | None


class _Recorder(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.passes: list[list[_DispatchedOp]] = []

    @contextmanager
    def forward(self) -> Iterator[None]:
        self.passes.append([])
        yield
        self.passes.append([])

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **(kwargs or {}))
        op = func.overloadpacket.__name__
        # Autograd detaches what it saves, which is no step of the computation.
        if self.passes and op != "detach":
            reads, results = _tensors_in((args, kwargs)), _tensors_in(result)
            shared = set() if func._schema.is_mutable else set(map(_memory, reads))
            writes = [tensor for tensor in results if _memory(tensor) not in shared]
            self.passes[-1].append(_DispatchedOp(op, reads, results, writes, _backend(op, args)))
        return result


def describe(adapter: Adapter, computation: Computation) -> list[Description]:
    with _Recorder() as recorder:
        computation.run(adapter.vjp, recorder.forward())
    return [_description(calls, computation.named) for calls in recorder.passes]


def _description(calls: Sequence[_DispatchedOp], named: Mapping[str, Any]) -> Description:
    tensors = dict.fromkeys(id(tensor) for call in calls for tensor in (*call.reads, *call.results))
    numbers = {key: at for at, key in enumerate(tensors)}
    written = [tensor for call in calls for tensor in call.writes]

    def listed(tensors: Sequence[Any]) -> str:
        return ", ".join(f"t{numbers[id(tensor)]}{list(tensor.shape)}" for tensor in tensors)

    lines = (
        f"{listed(call.results) or '_'} = {call.op}({listed(call.reads)})"
        + (f"  by {call.routine}" if call.routine else "" if call.writes else "  no kernel")
        for call in calls
    )
    ops = torch._C._dispatch_get_all_op_names()
    return {
        "text": "\n".join(lines) or "no op is dispatched",
        "ops": [call.op for call in calls],
        "op_types": {name.partition("::")[2].partition(".")[0] for name in ops},
        "tensors": len(tensors),
        "kernels": sum(bool(call.writes) for call in calls),
        "routines": [call.routine for call in calls if call.routine],
        "routine_names": list(vars(torch._C)["_ConvBackend"].__members__),
        "buffers": [tensor.numel() for tensor in written],
        "stored": {name: _memory(x) in map(_memory, written) for name, x in named.items()},
    }


def _tensors_in(tree: Any) -> list[Any]:
    return [leaf for leaf in tree_leaves(tree) if isinstance(leaf, torch.Tensor)]


def _memory(tensor: Any) -> int:
    return int(tensor.untyped_storage()._cdata)


def _backend(op: str, args: Sequence[Any]) -> str | None:
    """Only for convolutions does torch say which routine it chooses."""
    select = vars(torch._C)["_select_conv_backend"]
    if op == "convolution":
        return str(select(*args, None).name)
    if op == "convolution_backward":
        _, image, weight, bias_sizes, *settings, _ = args
        return str(select(image, weight, None, *settings, bias_sizes).name)
    return None

"""Torch on another device, and under `torch.compile`."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import wraps
from types import MethodDescriptorType
from typing import Any

import torch

from harness.adapters.base import Function, Unsupported
from harness.adapters.tables.table import limit
from harness.adapters.torch.statements import open_notes
from harness.core.dtypes import FLOATS
from harness.core.errors import suggestion

_DEVICE_COUNTS: dict[str, Function] = {
    "cpu": lambda: 1,
    "cuda": lambda: torch.cuda.device_count(),
    "mps": lambda: int(torch.backends.mps.is_available()),
}
_KEPT_GRAPHS = 64
# As in: "addmm_cuda" not implemented for 'Long'
_NO_KERNEL_FOR_DTYPE = re.compile(r"""(\w+)"? not implemented for '(\w+)'""")
_NO_KERNEL_ON_DEVICE = re.compile(
    r"not currently (implemented|supported) (for|on) the MPS"
    r"|Could not run 'aten::\S+' with arguments from the '(CUDA|MPS)' backend"
)
_GAP_IN_MPS = re.compile(r"MPS.{0,30} (does not|doesn't) support|not supported (on|by) MPS")
_FLOAT_TYPES = ("Half", "BFloat16", "Float", "Double")


def opened_device(name: str) -> torch.device:
    """The device, if this machine has it, set to compute float32 in float32."""
    kind, colon, index = name.partition(":")
    known = kind in _DEVICE_COUNTS and (not colon or (index.isascii() and index.isdigit()))
    limit(known, f'torch has no option "{name}". {suggestion(kind, [*_DEVICE_COUNTS, "compile"])}')
    count = _DEVICE_COUNTS[kind]()
    limit(
        int(index or 0) < count,
        f"there is no {name} here: torch {torch.__version__} finds {count} of that kind. "
        "Choose another device, or install a build of torch for this one.",
    )
    if kind == "cuda":
        _use_full_precision()
    return torch.device(kind, int(index)) if index else torch.device(kind)


def _use_full_precision() -> None:
    """By default CUDA rounds some float32 operands to TF32, and sums half products in halves."""
    backends: Any = torch.backends
    matmul, cudnn = backends.cuda.matmul, backends.cudnn
    # Torch has two sets of switches, and raises if it reads one that disagrees with the other.
    matmul.allow_tf32 = cudnn.allow_tf32 = False
    if hasattr(backends, "fp32_precision"):  # from torch 2.9 on
        for switches in (backends, matmul, cudnn, cudnn.conv, cudnn.rnn):
            switches.fp32_precision = "ieee"
    matmul.allow_fp16_reduced_precision_reduction = False
    matmul.allow_bf16_reduced_precision_reduction = False


def is_missing_kernel(error: Exception, dtypes: Collection[str], on_cpu: bool) -> bool:
    """Whether torch says that a GPU has no kernel for a call whose operands have these dtypes."""
    if not isinstance(error, RuntimeError | TypeError):
        return False
    message = str(error)
    if found := _NO_KERNEL_FOR_DTYPE.search(message):
        kernel, lacking = found.groups()
        # If all operands are floats, the op made the integers itself: a bug, not a limit.
        is_self_made = lacking not in _FLOAT_TYPES and set(dtypes) <= set(FLOATS)
        return not is_self_made and (not on_cpu or bool(re.search("cuda|mps", kernel)))
    return bool(_NO_KERNEL_ON_DEVICE.search(message) or _GAP_IN_MPS.search(message))


def check_compiler(device: torch.device) -> None:
    try:
        compiled(torch.neg)(torch.ones(2, device=device))
    except Exception as error:
        cause = _first_line(getattr(error, "inner_exception", error))
        raise Unsupported(f"torch.compile does not work here: {cause}.") from error


def compiled(op: Function) -> Function:
    """The op as one graph for each form of call. It never falls back to eager."""
    from torch._dynamo import config, exc  # slow to import

    op = _by_name(op.__name__) if isinstance(op, MethodDescriptorType) else op

    def traced(*args: Any, **kwargs: Any) -> Any:
        if not torch.compiler.is_compiling():
            raise RuntimeError("it is switched off. Unset TORCHDYNAMO_DISABLE and the like")
        return op(*args, **kwargs)

    graph = torch.compile(traced, fullgraph=True, dynamic=False, options={"compile_threads": 1})

    @config.patch(  # type: ignore[untyped-decorator]
        recompile_limit=_KEPT_GRAPHS, fail_on_recompile_limit_hit=True, suppress_errors=False
    )
    def resetting_if_full(*args: Any, **kwargs: Any) -> Any:
        with suppress(exc.FailOnRecompileLimitHit):
            return graph(*args, **kwargs)
        torch.compiler.reset()
        return graph(*args, **kwargs)

    @wraps(op)
    def call(*args: Any, **kwargs: Any) -> Any:
        if notes := open_notes.get():  # it is part of a statement, which is compiled as a whole
            return notes.call(op, args, kwargs)
        try:
            return resetting_if_full(*args, **kwargs)
        except (exc.Unsupported, exc.UserError) as error:
            reason = _first_line(error)
        op(*args, **kwargs)  # an op that raises also breaks the graph, and that is no limit
        raise Unsupported(f"torch.compile cannot make one graph of it: {reason}")

    return call


def _by_name(method: str) -> Function:
    """Dynamo does not tell one method of `Tensor` from another op, and would reuse its graph."""
    return lambda *args, **kwargs: getattr(torch.Tensor, method)(*args, **kwargs)


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]

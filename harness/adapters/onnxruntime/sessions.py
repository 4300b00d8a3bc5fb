"""Runs single nodes on one execution provider, and keeps their sessions for reuse."""

import re
from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import onnx

from harness.adapters.onnxruntime.single_op import infer, model_of, session_of
from harness.adapters.tables.table import limit

CPU = "CPUExecutionProvider"
_MOST_SESSIONS = 64
# A session holds on to the most memory that any of its runs has needed.
_MOST_BYTES = 2**26
_UNKNOWN_OPSET = re.compile("opset|IR version", re.IGNORECASE)


@cache
def newest_opset() -> int:
    """The newest that the runtime loads. The package `onnx` is often a release ahead of it."""
    opset: int = onnx.defs.onnx_opset_version()
    while True:
        try:
            session_of(model_of("Abs", [np.ones(1, "float32")], (), 1, opset), CPU)
        except Exception as error:
            if opset == 1 or not _UNKNOWN_OPSET.search(str(error)):
                raise
            opset -= 1
        else:
            return opset


class Sessions:
    def __init__(self, provider: str, opset: int) -> None:
        self.provider, self.opset = provider, opset
        # By model, each with the bytes that it holds. The most recently used comes last.
        self._kept: OrderedDict[bytes, tuple[Any, int]] = OrderedDict()

    def run(
        self,
        op: str,
        inputs: Sequence[Any],
        constants: Sequence[Any] = (),
        outputs: int = 1,
        opset: int | None = None,
        **attributes: Any,
    ) -> Any:
        """With `opset`, the graph is of no newer one than that."""
        opset = min(opset or self.opset, self.opset)
        limit(onnx.defs.has(op, opset), f"opset {opset} has no {op}")
        model = model_of(op, inputs, constants, outputs, opset, **attributes)
        session, held = self._kept.get(model) or (session_of(model, self.provider), 0)
        result = infer(session, inputs)
        self._keep(model, session, max(held, len(model) + _bytes_of([*inputs, result])))
        return result

    def clear(self) -> None:
        self._kept.clear()

    def _keep(self, model: bytes, session: Any, held: int) -> None:
        """The latest stays, however large: a random op's stream goes on only within its session."""
        kept = self._kept
        kept[model] = session, held
        kept.move_to_end(model)
        while len(kept) > _MOST_SESSIONS or (
            len(kept) > 1 and sum(size for _, size in kept.values()) > _MOST_BYTES
        ):
            kept.popitem(last=False)


def _bytes_of(value: Any) -> int:
    return sum(map(_bytes_of, value)) if isinstance(value, list) else int(value.nbytes)

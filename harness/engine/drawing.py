"""A graph as text and as DOT. Names come from users, so they are always escaped."""

import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from harness.engine.dtypes import Array
from harness.engine.graph_items import GraphOp, GraphTensor
from harness.engine.handle import Tensor

_LONGEST_ATTRIBUTE = 120
_LONGEST_FILE_STEM = 80
_STYLES = {"variable": "bold", "constant": "dashed", "result": "solid"}


def as_text(tensors: Sequence[GraphTensor], ops: Sequence[GraphOp]) -> str:
    """One line for each tensor."""
    makers = {op.output: op for op in ops}
    lines = []
    for tensor in tensors:
        origin: str = tensor.kind
        if op := makers.get(tensor):
            arguments = [*(source.name for source in op.inputs), *_attributes(op)]
            origin = f"= {op.name}({', '.join(arguments)})"
        lines.append(_printable(f"{tensor.name}: {_type_of(tensor)} {origin}"))
    return "\n".join(lines)


def as_dot(tensors: Sequence[GraphTensor], ops: Sequence[GraphOp], title: str | None = None) -> str:
    ids = {tensor: f"t{number}" for number, tensor in enumerate(tensors)}
    lines = [] if title is None else [f"label={_label(title)}", "labelloc=t"]
    for tensor, tensor_id in ids.items():
        label = _label(tensor.name, _type_of(tensor))
        lines.append(f"{tensor_id} [label={label}, style={_STYLES[tensor.kind]}]")
    for number, op in enumerate(ops):
        lines.append(f"op{number} [label={_label(op.name, *_attributes(op))}, shape=box]")
        for position, source in enumerate(op.inputs):
            order = f" [label={position}]" if len(op.inputs) > 1 else ""
            lines.append(f"{ids[source]} -> op{number}{order}")
        lines.append(f"op{number} -> {ids[op.output]}")
    return "digraph {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def write_dot(folder: Path, number: int, name: str, dot: str) -> Path:
    """Writes NUMBER-NAME.dot. The number keeps names apart that are equal once made file-safe."""
    stem = re.sub(r"[^A-Za-z0-9_-]+", "_", name)[:_LONGEST_FILE_STEM]
    path = folder / f"{number:03}-{stem}.dot"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".writing-") as scratch:
        written = Path(scratch, path.name)
        written.write_text(dot, encoding="utf-8")
        os.replace(written, path)
    return path


def _type_of(tensor: GraphTensor | Tensor | Array) -> str:
    return f"{tensor.dtype}{list(tensor.shape)}"


def _attributes(op: GraphOp) -> list[str]:
    return [f"{key}={_brief(value)}" for key, value in op.attrs.items()]


def _brief(value: Any) -> str:
    if isinstance(value, Tensor | np.ndarray):
        return _type_of(value)
    text = getattr(value, "__name__", None) or str(value)
    return text if len(text) <= _LONGEST_ATTRIBUTE else text[: _LONGEST_ATTRIBUTE - 3] + "..."


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def _label(*lines: str) -> str:
    # Graphviz reads backslash escapes and HTML entities in a quoted label.
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "\\n".join(_printable(line).translate(escapes) for line in lines) + '"'

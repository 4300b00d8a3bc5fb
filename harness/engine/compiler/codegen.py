"""C for a kernel's steps over one block of contiguous elements.

Shapes, views and numbers are not in the text, so one compilation serves them all.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from harness.engine import dtypes
from harness.engine.compiler.kernels import KernelStep
from harness.engine.compiler.operations import CALLS, INLINE
from harness.engine.dtypes import DType

# A dtype's C type in memory, and in a register. A half type is held as the float that it equals.
_TYPES = {
    dtypes.bool_: ("u8", "_Bool"),
    dtypes.uint8: ("u8", "u8"),
    dtypes.int8: ("i8", "i8"),
    dtypes.int16: ("i16", "i16"),
    dtypes.int32: ("i32", "i32"),
    dtypes.int64: ("i64", "i64"),
    dtypes.float16: ("u16", "float"),
    dtypes.bfloat16: ("u16", "float"),
    dtypes.float32: ("float", "float"),
    dtypes.float64: ("double", "double"),
}


class KernelSource(NamedTuple):
    source: str
    calls: tuple[tuple[str, DType], ...]  # the functions that it expects in `math`


def c_text(name: str) -> str:
    return (files(__package__) / "c" / name).read_text(encoding="utf-8")


@lru_cache(4096)
def generated(
    steps: tuple[KernelStep, ...], results: tuple[tuple[int, DType], ...]
) -> KernelSource:
    """`results` are the steps to write, each with its dtype. Operands: loads, numbers, results."""
    stage = _stages(steps)
    last = max(stage)
    loads = sum(step.op == "load" for step in steps)
    inputs = loads + sum(step.op == "number" for step in steps)
    # A value lives in an array if it is loaded, or a call or another loop touches it.
    arrays = {at for at, step in enumerate(steps) if step.op in ("load", *CALLS)}
    for at, step in enumerate(steps):
        arrays.update(used for used in _used(step) if step.op in CALLS or stage[used] != stage[at])
    needs = [set[int]() for _ in range(last + 1)]
    needs[last].update(at for at, _ in results)
    for at, step in enumerate(steps):
        if step.op in CALLS:
            needs[stage[at] - 1].update(
                used for used in step.operands if steps[used].op == "number"
            )
        else:
            needs[stage[at]].update(_used(step))
    arrays |= {at for at in needs[last] if stage[at] != last}
    called_on = {used for step in steps if step.op in CALLS for used in step.operands}
    arrays -= {at for at, step in enumerate(steps) if step.op == "number"} - called_on

    lines, calls = [], dict[tuple[str, DType], int]()
    for at, (op, dtype, operands) in enumerate(steps):
        memory, register = _TYPES[dtype]
        if op == "load":
            lines.append(f"const {memory} *restrict a{at} = operands[{operands[0]}];")
        elif at in arrays:
            lines.append(f"{memory} a{at}[BLOCK] ALIGNED;")
        if op == "number":
            number = _read(f"*(const {memory} *)operands[{loads + operands[0]}]", dtype)
            lines.append(f"const {register} v{at} = {number};")
    for place, (_, dtype) in enumerate(results):
        lines.append(f"{_TYPES[dtype][0]} *restrict out{place} = operands[{inputs + place}];")
    for now in range(last + 1):
        loop = []
        for at, step in enumerate(steps):
            declared = f"{_TYPES[step.dtype][1]} v{at}"
            if step.op in CALLS and stage[at] == now:
                first, second = step.operands[0], step.operands[-1]
                slot = calls.setdefault((step.op, step.dtype), len(calls))
                lines.append(f"CALL({slot}, a{first}, a{second}, a{at}); /* {step.op} */")
            if step.op in INLINE and stage[at] == now:
                loop.append(f"{declared} = {_expression(step, steps)};")
            elif at in needs[now] and step.op != "number":
                loop.append(f"{declared} = {_read(f'a{at}[i]', step.dtype)};")
                continue
            elif at not in needs[now]:
                continue
            if at in arrays:
                loop.append(f"a{at}[i] = {_written(f'v{at}', step.dtype)};")
        for place, (at, dtype) in enumerate(results if now == last else ()):
            loop.append(f"out{place}[i] = {_written(f'v{at}', dtype)};")
        lines += ["EACH(i) {", *(f"    {line}" for line in loop), "}"] if loop else []
    halves = any(step.dtype in dtypes.HALVES for step in steps)
    body = "".join(f"    {line}\n" for line in lines)
    header = c_text("kernel.h") + (c_text("halves.h") if halves else "")
    return KernelSource(f"{header}\nKERNEL(kernel) {{\n{body}}}\n", tuple(calls))


def _used(step: KernelStep) -> tuple[int, ...]:
    return () if step.op in ("load", "number") else step.operands


def _stages(steps: Sequence[KernelStep]) -> list[int]:
    """The loop of each step. A call comes before its loop, and all else as late as it can."""
    stage: list[int] = []
    for step in steps:
        stage.append(max((stage[used] for used in _used(step)), default=0) + (step.op in CALLS))
    latest = [max(stage)] * len(steps)
    for at, step in reversed(list(enumerate(steps))):
        if step.op in INLINE:
            stage[at] = latest[at]
        for used in _used(step):
            latest[used] = min(latest[used], stage[at] - (step.op in CALLS))
    return stage


def _read(text: str, dtype: DType) -> str:
    return f"from_{dtype}({text})" if dtype in dtypes.HALVES else text


def _written(text: str, dtype: DType) -> str:
    return f"to_{dtype}({text})" if dtype in dtypes.HALVES else text


def _expression(step: KernelStep, steps: Sequence[KernelStep]) -> str:
    inline, given = INLINE[step.op], steps[step.operands[-1]].dtype
    text = inline.floating if given in dtypes.FLOATS else inline.integer or inline.floating
    if step.op == "bitwise_not" and given == dtypes.bool_:
        text = "!a"
    if step.op == "cast" and given in dtypes.FLOATS and step.dtype in dtypes.INTEGERS:
        # Through a wide type, so that -1.0 wraps to a uint8 as it does in NumPy and torch.
        text = "(i64)a" if step.dtype == dtypes.int64 else "(i32)a"
    text = re.sub(r"\b[abc]\b", lambda name: f"v{step.operands['abc'.index(name[0])]}", text)
    text = text.replace("$", "" if given == dtypes.float64 else "f")
    if step.dtype in dtypes.HALVES and step.op != "where":
        return _read(_written(text, step.dtype), step.dtype)
    return text

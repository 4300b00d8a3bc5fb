"""Cases and their traits in plain words."""

from typing import Any

import torch

from harness.api import trees
from harness.api.cases.case import Trait
from harness.api.comparison import SHOWN_ELEMENTS, numbers_text
from harness.api.example import dtype_name
from harness.api.running.edits import Edit
from harness.api.running.job import Job, Operand
from harness.core.problem import Problem
from harness.core.words import clip

_VALUES = {
    "small": "is as small as {size}",
    "tiny": "is as small as {size}",
    "overflow": "is as large as {size}",
    "large": "is as large as {size}",
    "wide": "ranges from -24 to 24",
    "offset": "has a mean far above its spread",
    "far_below": "is far below zero throughout",
    "far_apart": "is large and of one sign",
    "ordinary": "has values of both signs, of about 1",
    "zeros": "holds zeros",
    "all_zero": "is all zeros",
    "negative": "is negative throughout",
    "same_sign": "is positive throughout",
    "uneven_rows": "has rows of very different sizes",
    "constant": "has constant rows",
    "levels": "has rows far above and far below zero",
    "singular": "holds values such as 0, 1 and -1",
    "halves": "holds halves, such as 2.5",
    "shifted": "starts at another number in each row",
    "restarting": "starts again in the middle of a row",
    "ignored": "holds only its sentinel",
    "far": "is in the thousands",
    "ties": "holds ties",
    "equal": "has equal rows",
    "specials": "holds NaN, infinities and zeros together",
    "masked": "holds -inf in many places",
    "masked_row": "has a row of only -inf",
    "masked_start": "has rows that start with a long run of -inf",
    "nan_first": "starts with NaN",
    "nan_last": "ends with NaN",
    "inf_first": "starts with inf",
    "inf_last": "ends with inf",
    "minus_inf_first": "starts with -inf",
    "minus_inf_last": "ends with -inf",
}
_LAYOUTS = {
    "stepped": "is a slice with a step",
    "offset": "starts inside its storage",
    "padded": "has gaps between its rows",
    "narrowed": "is a slice along axis 1",
    "expanded": "is expanded (stride 0)",
    "batch_expanded": "is expanded along its first axis",
    "rotated": "is channels-last",
    "swapped": "has two outer axes swapped",
    "matrix_transposed": "has its last two axes transposed",
    "nested": "is a view of a view",
    "unit_strides": "has an odd stride on an axis of size 1",
}
_USES = {
    "again": "it is called a second time before the first results are used",
    "updated": "its tensors were updated in place after an earlier call",
    "retained": "backward runs a second time through one graph",
    "weights": "the weights are not the initial ones",
    "no_grad": "it runs under no_grad",
    "second_order": "it is differentiated twice",
}
_COTANGENTS = {
    "ones": "is all ones",
    "zeros": "holds zeros",
    "same_sign": "is positive throughout",
    "inf": "holds inf",
    "nan": "holds NaN",
}


def trait_text(trait: Trait, job: Job) -> str:
    kind, value, name = trait.kind, trait.value, trait.name or "the cotangent"
    if isinstance(value, Edit) and value.form == "repeated":
        return f"{name} has equal elements along axis {value.number}"
    if isinstance(value, Edit):
        return f"{name} holds values such as {float(value.number):.3g}"
    if kind == "values":
        size = float(f"{job.operands[trait.path].values.double().abs().mean():.0e}")
        return f"{name} " + _VALUES.get(value, "holds NaN or an infinity").format(size=f"{size:g}")
    if kind in ("layout", "cotangent_layout"):
        return f"{name} {layout_text(value)}"
    if kind == "cotangent":
        return f"{name} {_COTANGENTS.get(value, f'is {value}')}"
    if kind == "argument":
        return f"{name} is {value!r}"
    if kind == "frozen":
        return f"{name} needs no gradient"
    if kind == "shared":
        return f"{trees.label(value)} and {name} are one tensor"
    return f"only output {value} is used" if kind == "only_output" else _USES[value]


def layout_text(layout: str) -> str:
    return _LAYOUTS.get(layout, f"is {layout}")


def symptom(problem: Problem) -> str:
    """As in "wrong gradient of x"."""
    phase, kind, operand = problem["phase"].replace("_", " "), problem["kind"], problem["operand"]
    return {
        "value": f"wrong {operand}",
        "shape": f"wrong shape of {operand or 'the results'}",
        "dtype": f"wrong dtype or device of {operand}",
        "missing": f"no {operand}",
        "mutation": f"{phase} overwrites {operand}",
        "alias": f"{operand} is no copy",
        "exception": f"{phase} raises {problem.get('error_type')}",
        "crash": "crashes or hangs",
        "structure": f"fails opcheck's {operand}",
    }[kind]


class _Text(str):
    __repr__ = str.__str__


def operand_text(operand: Operand, with_values: bool = True) -> str:
    values = operand.values
    if with_values and 0 < values.numel() <= SHOWN_ELEMENTS:
        return numbers_text(values)
    return f"{dtype_name(values.dtype)}[{'x'.join(map(str, values.shape))}]"


def call_text(name: str, job: Job, with_values: bool = True) -> str:
    def shown(path: trees.Path, leaf: Any) -> Any:
        if path not in job.operands:
            return leaf
        return _Text(operand_text(job.operands[job.twins.get(path, path)], with_values))

    arguments = trees.mapped(job.arguments, shown)
    parts = (f"{key}={_plain(value)}" for key, value in arguments.items())
    return f"{name}({', '.join(parts)})"


def _plain(value: Any) -> str:
    is_plain = isinstance(value, str | int | float | tuple | list | dict | torch.dtype | None)
    return clip(repr(value), 160) if is_plain else type(value).__name__

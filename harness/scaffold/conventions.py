"""Checks that an engine's op means what torch's op of that name does, and notes its limits.

It goes by signatures, by the types of argument that are taken and by the shapes that come back.
Values are for a trial to compare.
"""

import inspect
import re
from typing import Any

import numpy as np

from harness.scaffold import vocabulary as words
from harness.scaffold.entry import OpEntry, Unmappable, literal
from harness.scaffold.reflection import failed, is_required, try_call

_WINDOW = re.compile(r"(conv_transpose|conv|(?:adaptive_)?(?:max|avg)_pool)(\d)d")
_WITH_INDICES = ("max", "min", "sort", "topk", "median", "kthvalue", "cummax", "cummin")
# Ops whose name may mean something else: a call's operands and options, and torch's result shape.
_SHAPES: dict[str, tuple[Any, ...]] = {
    "linear": ([(2, 3), (4, 3), (4,)], {}, (2, 4)),
    "mm": ([(2, 3), (3, 4)], {}, (2, 4)),
    "transpose": ([(2, 3, 4)], {"dim0": 0, "dim1": 1}, (3, 2, 4)),
    "repeat_interleave": ([(2, 3)], {"repeats": 2, "dim": 0}, (4, 3)),
    "tile": ([(2, 3)], {"dims": (2, 3)}, (4, 9)),
    "expand": ([(1, 3)], {"size": (2, 3)}, (2, 3)),
}


def apply_conventions(entry: OpEntry, spelling: str) -> None:
    """Completes the entry that was found under `spelling`, or raises `Unmappable`."""
    wanted, op = entry.wanted, entry.wanted.op
    if words.NAMESAKES.fullmatch(op):
        entry.doubt = entry.doubt or _doubt_about_names(entry, spelling)
    if op in _SHAPES and (spelling != words.plain(op) or op in ("linear", "transpose")):
        operands, options, shape = _SHAPES[op]
        operands = operands[: 2 + ("bias" in entry.matched)]
        if options.keys() - entry.matched.keys() or entry.shape(*operands, **options) != shape:
            raise Unmappable("its arguments are not laid out as torch's")
    if window := _WINDOW.fullmatch(op):
        _window(entry, window[1], int(window[2]))
    elif wanted.family == "reduce":
        _reduction(entry)
    else:
        _other_op(entry, spelling)
    _limit_lacking(entry)
    _limit_types(entry)


def _doubt_about_names(entry: OpEntry, spelling: str) -> str:
    """Nothing, if the names alone show that a namesake is torch's op."""
    op, parameters = entry.wanted.op, entry.callee.parameters
    named = [name for name in entry.wanted.options if name in entry.matched]
    if op in ("mse_loss", "l1_loss") and "loss" in spelling:
        return ""
    if entry.callee.guessed or not named or any(entry.matched[name].name != name for name in named):
        return "engines differ in what its arguments mean, and these are not torch's"
    if op == "pad" and "mode" not in named:
        return "engines differ in the order of its widths"
    if op in ("chunk", "narrow", "select") or len(entry.wanted.operands) > 2:
        return ""
    has_axis = any(param.name == "axis" for param in parameters)
    return "it is numpy's, whose arguments may mean something else" * has_axis


def _limit_lacking(entry: OpEntry) -> None:
    wanted, defaults = entry.wanted, entry.wanted.all_defaults
    positional = wanted.names[: wanted.positional]
    for name in entry.lacking:
        if name in positional and entry.matched.keys() & positional[positional.index(name) :]:
            raise Unmappable(f"it has no {name}")
        if name in entry.limits or (wanted.op in words.OPERATORS and name not in wanted.defaults):
            continue  # the harness passes add's alpha and div's rounding_mode only to change them
        if name in defaults and (name not in words.AMBIGUOUS or defaults[name] is None):
            entry.limits[name] = literal(defaults[name])
        elif name in words.AMBIGUOUS - {"eps"}:  # whose effect is too small for a trial to show
            entry.unsettled.append(name)
        else:
            raise Unmappable(f"its signature does not tell which {name} it uses")


def _limit_types(entry: OpEntry) -> None:
    """Limits options that may not take what torch passes: None if absent, a tuple of axes."""
    defaults = entry.wanted.all_defaults
    for name in entry.matched.keys() & entry.wanted.options - entry.limits.keys():
        param = entry.matched[name]
        none_is_new = name in defaults and defaults[name] is None and param.default is not None
        if name == "dim":
            _axes(entry, none_is_new)
        elif none_is_new and name in entry.wanted.tensors:
            entry.limits[name] = entry.tensors.kind
        elif none_is_new and name != "stride":
            entry.limits[name] = "int | tuple" if name == "dims" else "int | float"


def _axes(entry: OpEntry, none_is_new: bool) -> None:
    annotation = entry.matched["dim"].annotation
    named = {"int"} if annotation is int else set(re.findall(r"\w+", str(annotation)))
    single = "int" in named and named <= {"int", "None", "NoneType", "Optional", "Union", "typing"}
    operands, options = entry.sample_call()
    refuses_none = none_is_new and failed(entry.result(*operands, **options | {"dim": None}))
    if "keepdim" in entry.wanted.names and entry.wanted.all_defaults.get("dim", 0) is None:
        # To some, None stands for the first axis or the last, and not for all.
        refuses_none |= entry.shape((2, 3, 4), dim=None) in ((3, 4), (2, 3))
    takes_several = entry.wanted.family == "reduce" or entry.wanted.op == "squeeze"
    if refuses_none:
        entry.limits["dim"] = "int" if single else "int | tuple"
    elif single and takes_several and entry.wanted.all_defaults.get("dim", 0) is None:
        entry.limits["dim"] = "int | None"


def _reduction(entry: OpEntry) -> None:
    op, cube = entry.wanted.op, (2, 3, 4)
    result = entry.result(cube, dim=1, k=1)
    paired = isinstance(result, tuple | list) and len(result) == 2
    if op in _WITH_INDICES and not paired:
        raise Unmappable("torch's gives values and indices")
    if op not in _WITH_INDICES and paired:
        raise Unmappable("it gives two results")
    whole = "dim" not in entry.matched and "keepdim" in entry.wanted.names
    if whole and np.prod(entry.shape(cube) or ()) != 1:
        raise Unmappable("it takes no axis, and does not reduce all of them")
    if "keepdim" in entry.lacking and not paired:
        entry.limits["keepdim"] = str(len(entry.shape(cube, dim=1) or ()) == len(cube))
    if entry.callee.guessed and "dim" in entry.matched and "keepdim" in entry.wanted.names:
        kept = "keepdim" in entry.matched or entry.limits.get("keepdim") == "True"
        if entry.shape(cube, dim=1, keepdim=True) != ((2, 1, 4) if kept else (2, 4)):
            raise Unmappable("it shows no signature")


def _window(entry: OpEntry, kind: str, rank: int) -> None:
    image, pools = (2, 3, *[6] * rank), kind.endswith("pool")
    channels = (3, 4) if kind == "conv_transpose" else (4, 3)
    operands: list[Any] = [image] if pools else [image, (*channels, *[2] * rank)]
    if "bias" in entry.matched and is_required(entry.matched["bias"]):
        entry.limits["bias"] = entry.tensors.kind
        operands.append((4,))
    options = {"kernel_size": 2, "output_size": 3, "stride": 1 + pools, "padding": 0, "dilation": 1}
    if "padding" in entry.matched and isinstance(entry.matched["padding"].default, str):
        raise Unmappable("its padding is a word, and torch's is a number")
    options = {name: value for name, value in options.items() if name in entry.matched}
    pairs = {name: (value,) * rank for name, value in options.items()}
    size = 3 if pools else 5 if kind == "conv" else 7
    expected = (2, 3 if pools else 4, *[size] * rank)
    # The form of each default is the one that the engine is sure to take.
    paired = [name for name in options if isinstance(entry.matched[name].default, tuple | list)]
    usual = options | {name: pairs[name] for name in paired}
    working = [form for form in (usual, pairs) if entry.shape(*operands, **form) == expected]
    if not working:
        raise Unmappable("it does not give torch's shape, so its channels may come last")
    base = working[0]

    def takes(name: str, value: Any) -> bool:
        return entry.shape(*operands, **base | {name: value}) == expected

    forms = {name: (takes(name, options[name]), takes(name, pairs[name])) for name in options}
    if entry.shape(image[1:], *operands[1:], **base) is None:  # torch needs no batch axis
        _limit_shapes(entry, "x", f"len(x.shape) == {len(image)}")
    words_too = takes("padding", "valid")
    for name, (numbers, tuples) in forms.items():
        optional = pools and name == "stride"
        given = "stride or kernel_size" if optional else name
        entry.pass_as(name, given if numbers else f"per_axis({given}, {rank})")
        if not tuples:
            entry.limits[name] = "int | None" if optional else "int"
        elif name == "padding" and kind == "conv" and not (words_too and numbers):
            entry.limits[name] = "int | tuple"


def _other_op(entry: OpEntry, spelling: str) -> None:
    match entry.wanted.op:
        case "softmax" | "log_softmax" | "softmin" if "dim" not in entry.matched:
            _softmax(entry)
        case "where" | "masked_fill" | "masked_select":
            _masked(entry)
        case "pow" if entry.shape((2, 2), 2.0) and not entry.shape((2, 2), (2, 2)):
            kind = entry.tensors.kind
            entry.require("x, y", f"not (isinstance(x, {kind}) and isinstance(y, {kind}))")
        case "tile" if "dims" in entry.matched and failed(entry.result((2, 3), dims=(2,))):
            if entry.shape((2, 3), dims=(2, 3)) == (4, 9):
                _limit_shapes(entry, "x, dims", "len(dims) == len(x.shape)")
        case "gelu":
            _gelu(entry)
        case "flatten" if "start_dim" in entry.lacking:
            _flatten(entry)
        case "getitem":
            _getitem(entry)
        case "permute" if "dims" in entry.lacking and len(entry.callee.parameters) == 1:
            entry.limits["dims"] = "(1, 0)"
        case "permute" if spelling != "permute":
            if entry.shape((2, 3, 4), dims=(2, 0, 1)) != (4, 2, 3):
                raise Unmappable("it does not take a permutation of the axes")
        case "expand" if spelling != "expand":
            entry.require("size", "-1 not in size")
        case "squeeze" if "dim" in entry.matched and failed(entry.result((2, 3), dim=0)):
            _limit_shapes(entry, "x, dim", "has_length_one(x, dim)")
        case "matmul" if spelling == "dot":  # numpy's dot is torch's matmul only up to two axes
            _limit_shapes(entry, "x, y", "len(x.shape) == len(y.shape) == 2")
            if entry.shape((2, 3), (3, 4)) != (2, 4):
                raise Unmappable("it does not take matrices")
        case "dot" if entry.shape((2, 3), (3, 4)):
            raise Unmappable("it takes matrices, and torch's takes vectors")
        case "to" if spelling != "to":
            raise Unmappable("torch's passes gradients on, and this may not be meant to")
        case "to" if "dtype" in entry.lacking:
            raise Unmappable("it takes no dtype")
        case "to" if not hasattr(entry.tensors.sample(2, 2), "dtype"):
            raise Unmappable("tensors have no dtype to pass to it")


def _softmax(entry: OpEntry) -> None:
    """Without a parameter for the axis, finds it: changing one input moves results along it."""
    if (axis := _spreading_axis(entry, (2, 3, 4))) is not None:
        entry.limits["dim"] = str((0, 1, -1)[axis])
    elif (axis := _spreading_axis(entry, (2, 3))) is not None:
        _limit_shapes(entry, "x", "len(x.shape) == 2")
        entry.limits["dim"] = str((0, -1)[axis])


def _spreading_axis(entry: OpEntry, shape: tuple[int, ...]) -> int | None:
    array = np.linspace(0, 1, np.prod(shape), dtype=np.float32).reshape(shape)
    before, after = (
        try_call(lambda a: entry.tensors.array(entry.result(entry.tensors.of(a))), values)
        for values in (array, array + (array == 0))
    )
    if any(failed(output) or output.shape != shape for output in (before, after)):
        return None
    axes = np.flatnonzero(np.argwhere(np.abs(before - after) > 1e-4).any(axis=0))
    return int(axes[0]) if len(axes) == 1 else None


def _gelu(entry: OpEntry) -> None:
    if "approximate" in entry.lacking:
        text = try_call(inspect.getsource, entry.callee.value)
        if ("0.044715" in text) != ("erf" in text):
            entry.limits["approximate"] = literal("none" if "erf" in text else "tanh")
    elif not isinstance(entry.matched["approximate"].default, str):
        entry.pass_as("approximate", 'approximate == "tanh"')


def _flatten(entry: OpEntry) -> None:
    starts, shape = {(24,): "0", (2, 12): "1"}, entry.shape((2, 3, 4))
    if shape is None or shape not in starts:
        raise Unmappable("it flattens in a way that torch's does not")
    entry.limits["start_dim"] = starts[shape]


def _masked(entry: OpEntry) -> None:
    mask = try_call(entry.tensors.of, np.eye(2, dtype=bool))
    operands = [mask if name in ("condition", "mask") else (2, 2) for name in entry.wanted.operands]
    if entry.shape(*operands, value=1.0) is None:
        name = "condition" if "condition" in entry.matched else "mask"
        entry.pass_as(name, f"as_arrays({name})")
    if entry.shape(*operands, value=1.0) is None:
        raise Unmappable("it does not take a tensor as the mask")


def _getitem(entry: OpEntry) -> None:
    index = try_call(entry.tensors.of, np.array([1, 0, 1]))
    holds_integers = not failed(index) and entry.tensors.array(index).dtype.kind == "i"
    if holds_integers and entry.shape((2, 4), index) != (3, 4):
        entry.pass_as("index", "as_arrays(index)")


def _limit_shapes(entry: OpEntry, names: str, condition: str) -> None:
    if not entry.tensors.tell_shapes:
        raise Unmappable("it takes fewer shapes than torch's, and tensors do not tell theirs")
    entry.require(names, condition)

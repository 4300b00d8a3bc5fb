"""Rewrites the graph's ops as views, elementwise ops and folds."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.compiler.builder import Builder, axis, permutation
from harness.engine.compiler.operations import CALLS, INLINE
from harness.engine.compiler.terms import Elementwise, Folding, Given, Opaque, Term, number_in
from harness.engine.dtypes import Scalar
from harness.engine.executor import forward
from harness.engine.graph import CUSTOM, LazyNode, inputs_first
from harness.engine.indices import Index, affine
from harness.engine.primitives.contraction import Convolution
from harness.engine.primitives.movement import Window
from harness.engine.shapes import Shape
from harness.engine.views import Affine

# A rule gets the node, its inputs' terms and its attributes. With None, the op stays opaque.
Rule = Callable[..., Term | None]
_ALIASES = ("identity", "own_gradient")


def lowered(
    roots: Sequence[LazyNode], inputs: Collection[LazyNode]
) -> tuple[list[Term], dict[LazyNode, Term]]:
    """Every term after its sources, and the term of each node."""

    def needs(node: LazyNode) -> Sequence[LazyNode]:
        if node.value is not None or node in inputs or node.op is None:
            return ()
        return node.inputs[:1] if node.op.name in _ALIASES else node.inputs

    make, term_of = Builder(), dict[LazyNode, Term]()
    with np.errstate(all="ignore"):
        for node in inputs_first(roots, needs):
            if node in inputs:
                term_of[node] = make.add(Given(node.shape, node.dtype, (), None))
            elif node.value is not None:
                term_of[node] = make.given(node.value)
            else:
                term_of[node] = _lower(make, node, [term_of[source] for source in needs(node)])
    return make.terms, term_of


def _lower(make: Builder, node: LazyNode, sources: list[Term]) -> Term:
    assert node.op is not None
    name = node.op.name
    make.current_op = name.removeprefix(CUSTOM)
    if name in _ALIASES and sources:
        return sources[0]
    term = None
    if any(each.dtype in dtypes.COMPLEX for each in (node, *node.inputs)):
        pass  # kernels have no complex numbers, so NumPy computes it
    elif name in INLINE or name in CALLS or name in _COMPOSED:
        numbers = [number_in(source) for source in sources]
        if not node.shape and all(number is not None for number in numbers):
            return make.given(forward(node, numbers))
        term = _elementwise(
            make, node, name, [make.expand(source, node.shape) for source in sources]
        )
    elif name in _RULES:
        term = _RULES[name](make, node, *sources, **node.attrs)
    if term:
        return term
    alone = LazyNode(node.op, (), node.attrs, node.shape, node.dtype)
    return make.add(Opaque(node.shape, node.dtype, tuple(sources), alone))


def _elementwise(make: Builder, node: LazyNode, name: str, sources: list[Term]) -> Term | None:
    if name in _COMPOSED:
        return _COMPOSED[name](make, name, *sources)
    if name == "where" and (condition := number_in(sources[0])) is not None:
        return sources[1 if condition else 2]
    return make.apply(name, *sources, dtype=node.dtype)


def _decay(make: Builder, x: Term, rate: int) -> Term:
    """exp(-rate * |x|), which cannot overflow, and which x and -x share."""
    x = x.sources[0] if isinstance(x, Elementwise) and x.op == "neg" else x
    return make.apply("exp", make.apply("mul", make.apply("abs", x), make.number(-rate, x)))


def _power(make: Builder, name: str, base: Term, exponent: Term) -> Term | None:
    known = number_in(exponent)
    if known is not None and known in (1, 2, 3):
        power = base
        for _ in range(int(known) - 1):
            power = make.apply("mul", power, base)
        return power
    if known is not None and known == 0.5:
        return make.apply("sqrt", base)
    return make.apply("pow", base, exponent) if base.dtype in dtypes.FLOATS else None


def _division(make: Builder, name: str, a: Term, b: Term) -> Term | None:
    if a.dtype not in dtypes.FLOATS:
        return None  # integer division by zero must raise, and a kernel cannot
    rest = make.apply("fmod", a, b)
    return rest if name == "fmod" else make.apply(f"{name}_from_fmod", a, b, rest)


_COMPOSED: dict[str, Rule] = {
    "sigmoid": lambda make, name, x: make.apply("sigmoid_from_decay", x, _decay(make, x, 1)),
    "sech2": lambda make, name, x: make.apply("sech2_from_decay", _decay(make, x, 2)),
    "pow": _power,
    **dict.fromkeys(("fmod", "remainder", "floor_divide"), _division),
}


def _window_coordinates(window: Window) -> list[Affine]:
    return [axis(at, len(window), kept.step, kept.start) for at, kept in enumerate(window)]


def _embed(
    make: Builder, node: LazyNode, x: Term, window: Window, shape: Shape, fill: Scalar
) -> Term:
    if any(abs(kept.step) > 1 and len(kept) > 1 for kept in window):
        return make.fold("set", x, shape, _window_coordinates(window), fill)
    signs = [1 if kept.step > 0 else -1 for kept in window]
    places = [axis(a, len(shape), sign, -sign * window[a].start) for a, sign in enumerate(signs)]
    return make.read(x, shape, places, fill)


def _folded(make: Builder, how: Folding, x: Term, shape: Shape, places: list[Affine]) -> Term:
    extreme: Scalar = math.inf if x.dtype in dtypes.FLOATS else np.iinfo(np.int64).max
    start = {"sum": 0, "prod": 1, "max": -extreme - 1, "min": extreme}[how]
    if x.dtype == dtypes.bool_ and how == "sum":
        how = "max"
    wide = make.cast(x, dtypes.working(x.dtype))
    return make.cast(make.fold(how, wide, shape, places, start), x.dtype)


def _reduction(how: Folding) -> Rule:
    def rule(make: Builder, node: LazyNode, x: Term, axes: Shape) -> Term:
        rank = len(x.shape)
        return _folded(
            make, how, x, node.shape, [axis(a, rank, a not in axes) for a in range(rank)]
        )

    return rule


def _affine(indices: Sequence[Index], rank: int) -> list[Affine] | None:
    forms = [form for index in indices if (form := affine(index, rank))]
    return forms if len(forms) == len(indices) else None


def _reindex(
    make: Builder, node: LazyNode, x: Term, shape: Shape, indices: Sequence[Index], fill: Scalar
) -> Term | None:
    places = _affine(indices, len(shape))
    return None if places is None else make.read(x, shape, places, fill)


def _reindex_reduce(
    make: Builder, node: LazyNode, x: Term, shape: Shape, indices: Sequence[Index]
) -> Term | None:
    places = _affine(indices, len(x.shape))
    return None if places is None else _folded(make, "sum", x, shape, places)


def _matmul(make: Builder, node: LazyNode, a: Term, b: Term) -> Term:
    """Lowers a matrix product to a sum of products over (batch..., row, shared, column)."""
    space = (*node.shape[:-1], a.shape[-1], node.shape[-1])
    rank = len(space)

    def coordinates(shape: Shape, first: int, second: int) -> list[Affine]:
        batch = [axis(a, rank, n != 1) for a, n in enumerate(shape[:-2], rank - 1 - len(shape))]
        return [*batch, axis(rank + first, rank), axis(rank + second, rank)]

    left = make.read(a, space, coordinates(a.shape, -3, -2))
    right = make.read(b, space, coordinates(b.shape, -2, -1))
    places = coordinates(node.shape, -3, -1)
    return _folded(make, "sum", make.apply("mul", left, right), node.shape, places)


def _convolution(first: str, second: str, result: str) -> Rule:
    """All three forms multiply two of input, weight and output, and sum into the third."""

    def rule(make: Builder, node: LazyNode, a: Term, b: Term, form: Convolution) -> Term:
        space, places = _convolution_space(form)
        left, right = make.read(a, space, places[first]), make.read(b, space, places[second])
        return _folded(make, "sum", make.apply("mul", left, right), node.shape, places[result])

    return rule


def _convolution_space(form: Convolution) -> tuple[Shape, dict[str, list[Affine]]]:
    """The axes (batch, group, output channel, input channel, taps..., positions...)."""
    outputs, inputs, *kernel = form.weight
    outputs //= form.groups
    space = (form.input[0], form.groups, outputs, inputs, *kernel, *form.output[2:])

    def place(strides: dict[int, int]) -> Affine:
        return 0, tuple(strides.get(dim, 0) for dim in range(len(space)))

    taps, spots = range(4, 4 + len(kernel)), range(4 + len(kernel), len(space))
    windows = zip(taps, form.dilation, spots, form.stride, strict=True)
    batch, channel = place({0: 1}), place({1: outputs, 2: 1})
    return space, {
        "input": [
            batch,
            place({1: inputs, 3: 1}),
            *(place({t: d, p: s}) for t, d, p, s in windows),
        ],
        "weight": [channel, place({3: 1}), *(place({tap: 1}) for tap in taps)],
        "output": [batch, channel, *(place({spot: 1}) for spot in spots)],
    }


def _softmax_nll_gradient(
    make: Builder, node: LazyNode, scores: Term, share: Term, chosen: Term, **attrs: Any
) -> Term:
    size, rank = scores.shape[attrs["axis"]], len(scores.shape)
    classes = make.read(make.given(np.arange(size)), scores.shape, [axis(attrs["axis"], rank)])
    share, chosen = make.expand(share, scores.shape), make.expand(chosen, scores.shape)
    hit = make.apply("eq", classes, chosen, dtype=dtypes.bool_)
    spread = make.apply("mul", make.apply("exp", scores), share)
    return make.apply("sub", make.apply("where", hit, share, make.number(0, share)), spread)


_RULES: dict[str, Rule] = {
    "reshape": lambda make, node, x, shape: make.reshape(x, shape),
    "permute": lambda make, node, x, axes: make.move(x, permutation(x.shape, axes)),
    "expand": lambda make, node, x, shape: make.expand(x, shape),
    "slice": lambda make, node, x, window: make.read(x, node.shape, _window_coordinates(window)),
    "embed": _embed,
    "reindex": _reindex,
    "reindex_reduce": _reindex_reduce,
    "sum": _reduction("sum"),
    "prod": _reduction("prod"),
    "max": _reduction("max"),
    "min": _reduction("min"),
    "matmul": _matmul,
    "conv": _convolution("input", "weight", "output"),
    "conv_input": _convolution("output", "weight", "input"),
    "conv_weight": _convolution("input", "output", "weight"),
    "softmax_nll_gradient": _softmax_nll_gradient,
}

"""HIPS autograd, whose tensors are NumPy's arrays."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import autograd
import autograd.builtins
import autograd.misc.optimizers
import autograd.numpy as anp
import autograd.scipy.linalg
import autograd.scipy.signal
import autograd.scipy.special
import autograd.scipy.stats

from harness.adapters.autograd.linalg import LINALG
from harness.adapters.autograd.special import SPECIAL
from harness.adapters.autograd.statistics import STATISTICS
from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.tables.fourier import complex_table
from harness.adapters.tables.indexing import kthvalue, masked_fill, reshapes, subscripts
from harness.adapters.tables.layers import padding_sizes
from harness.adapters.tables.numpy_like import (
    AXIS,
    NUMPY_DTYPES,
    NUMPY_REFUSALS,
    along,
    batched,
    global_random,
    numpy_table,
)
from harness.adapters.tables.table import TableAdapter, TableOp, limit, per_axis, same
from harness.core.dtypes import COMPLEX, Array


def _clamp(clip: Function, is_traced: Function, x: Any, min: Any = None, max: Any = None) -> Any:
    limit(not (is_traced(min) or is_traced(max)), "clip has no gradient for its bounds")
    return clip(x, min, max)


def _diag_embed(make_diagonal: Function, x: Any, dim1: int = -2, dim2: int = -1) -> Any:
    axes = {dim - x.ndim - 1 if dim >= 0 else dim for dim in (dim1, dim2)}
    limit(axes == {-1, -2}, "make_diagonal fills only the last two axes")
    return make_diagonal(x, 0, -1, -2)


def _conv_mode(padding: Sequence[int], kernel: Sequence[int]) -> str:
    """The mode that equals this padding: "full" pads by kernel - 1, and "same" by half that."""
    for mode, share in (("valid", 0), ("full", 1), ("same", 0.5)):
        if all(pad == share * (taps - 1) for pad, taps in zip(padding, kernel, strict=True)):
            return mode
    raise Unsupported('convolve pads only as its modes "full" and "same" do')


def _conv(convolve: Function, x: Any, weight: Any, bias: Any = None, padding: Any = 0) -> Any:
    limit(bias is None, "convolve takes no bias")
    rank, image, kernel = weight.ndim - 2, list(range(2, weight.ndim)), weight.shape[2:]
    mode = _conv_mode(per_axis(padding_sizes(padding, kernel, 1, 1), rank), kernel)
    fits = all(size >= taps for size, taps in zip(x.shape[-rank:], kernel, strict=True))
    limit(fits or mode != "valid", "convolve slides the smaller operand")
    mirrored = weight[(..., *[slice(None, None, -1)] * rank)]  # torch correlates
    options = {"axes": (image, image), "dot_axes": ([1], [1]), "mode": mode}
    return batched(lambda images: convolve(images, mirrored, **options), x, rank)


def _sgd(sgd: Function, param: Any, grads: Sequence[Any], lr: float, dampening: float = 0) -> Any:
    """Dampening acts only on momentum, which is left out: this optimiser hides its state."""
    return sgd(lambda _, step: grads[step], param, num_iters=len(grads), step_size=lr, mass=0)


_TABLE = {
    **numpy_table("anp"),
    **complex_table("anp"),
    **LINALG,
    **SPECIAL,
    **STATISTICS,
    # NumPy's functions for these have no gradient in autograd, and a subscript has one.
    **subscripts("embedding flip index_select masked_select narrow select"),
    **reshapes("anp.reshape"),
    **global_random("anp.random"),
    **same("anp", "mm=dot mv=dot"),  # `dot` has gradient rules of its own, apart from `matmul`'s
    **same("autograd.scipy.special", "erf erfc erfinv sigmoid=expit"),
    **same(
        "autograd.scipy.signal",
        "conv1d=convolve conv2d=convolve conv3d=convolve",
        via=_conv,
        only={"stride": 1, "dilation": 1, "groups": 1},
    ),
    "clamp": TableOp("anp.clip", "autograd.tracer.isbox", via=_clamp),
    "clone": TableOp("anp.array"),  # `copy` has no gradient
    "diag_embed": TableOp("anp.make_diagonal", via=_diag_embed, only={"offset": 0}),
    "kthvalue": kthvalue("anp"),
    "masked_fill": masked_fill("anp.where"),
    "detach": TableOp("autograd.tracer.getval"),
    "logit": TableOp("autograd.scipy.special.logit", only={"eps": None}),
    "logsumexp": TableOp("autograd.scipy.special.logsumexp", via=along, rename=AXIS),
    "sgd": TableOp(
        "autograd.misc.optimizers.sgd",
        via=_sgd,
        only={"momentum": 0, "weight_decay": 0, "nesterov": False, "maximize": False},
    ),
}


class AutogradAdapter(TableAdapter):
    name = "autograd"
    version = version("autograd")
    device = "cpu"
    dtypes = NUMPY_DTYPES
    conjugates_gradients = False
    _complex_dtypes = COMPLEX
    second_order = True
    _roots = {"autograd": autograd, "anp": anp}  # noqa: RUF012
    _table = _TABLE
    _refusals = (
        *NUMPY_REFUSALS,
        r"Real FFT gradient for odd lengthed last axes is not implemented",
        r"ufunc '(logaddexp|expit)' not supported for the input types",  # they take no complex
        r"(VJP|JVP) of \w+ wrt .* not defined",
        r"Gradient of .* not implemented for .*",
        r"Currently make_diagonal only supports .*",
        r"Only constant mode padding is supported",
        r"Can't handle extra leading dims",
    )

    def from_numpy(self, array: Array) -> Any:
        return array

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        return self._pull(fn, inputs, [cotangents])

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        """One output at a time, since a traced tuple would hide a wrong dtype or shape."""

        def push(at: int) -> Any:
            return autograd.make_jvp(lambda xs: fn(*xs)[at])(tuple(inputs))(tuple(tangents))

        with self._heeding_refusals():
            pairs = list(map(push, range(len(fn(*inputs)))))
        return [output for output, _ in pairs], [tangent for _, tangent in pairs]

    def vjp_twice(
        self, fn: Function, inputs: Sequence[Any], first: Sequence[Any], second: Sequence[Any]
    ) -> Pulled:
        return self._pull(fn, inputs, [first, second])

    def _pull(self, fn: Function, inputs: Sequence[Any], rounds: Sequence[Any]) -> Pulled:
        """One forward pass, a backward pass for each list of cotangents, and the last gradients."""
        traced_tuple = autograd.builtins.tuple  # a plain one would hide its items from the trace
        # One input is passed as `grad(f)(x)` passes it. Through a tuple, each gradient is added
        # into an array like its input, which would hide a wrong dtype or shape.
        is_single = len(inputs) == 1
        record = autograd.make_vjp(lambda xs: traced_tuple(fn(xs) if is_single else fn(*xs)))
        with self._heeding_refusals():
            backward, outputs = record(inputs[0] if is_single else traced_tuple(inputs))
            gradients = [backward(traced_tuple(cotangents)) for cotangents in rounds][-1]
        return tuple(outputs), (gradients,) if is_single else tuple(gradients)

    def assign(self, tensor: Any, source: Any) -> None:
        tensor[...] = source

    def seed(self, seed: int) -> None:
        anp.random.seed(seed % 2**32)

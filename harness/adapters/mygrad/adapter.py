"""MyGrad, with its `nnet` library."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import mygrad as mg
import mygrad.nnet
import numpy as np
from mygrad import tensor_base

from harness.adapters.base import Function, Pulled
from harness.adapters.mygrad.extras import EXTRAS
from harness.adapters.tables.arguments import ConvArgs, NormArgs
from harness.adapters.tables.indexing import masked_fill, reshapes, subscripts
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
from harness.adapters.tables.updates import operators_in_place, statements
from harness.core.dtypes import Array

_ACTIVATIONS = "mg.nnet.activations"


def _off_graph(x: Any) -> Any:
    """For the methods whose result, by their documentation, belongs to no graph."""
    limit(getattr(x, "constant", True), "astype and copy pass no gradient")
    return x


def _round(rint: Function, x: Any) -> Any:
    limit(x.dtype.kind == "f", "rint is round only for floats")
    return rint(x)


def _locate(function: Function, x: Any, dim: int | None = None, keepdim: bool = False) -> Any:
    indices = along(function, x, axis=dim)
    if not keepdim:
        return indices
    kept = [1 if dim in (None, axis, axis - x.ndim) else size for axis, size in enumerate(x.shape)]
    return indices.reshape(kept)


def _conv(conv_nd: Function, args: ConvArgs) -> Any:
    limit(args.bias is None, "conv_nd takes no bias")
    kernel = args.weight.shape[2:]
    sizes = padding_sizes(args.padding, kernel, args.stride, args.dilation)
    options = {"stride": args.stride, "padding": sizes, "dilation": args.dilation}
    return batched(lambda images: conv_nd(images, args.weight, **options), args.x, len(kernel))


def _max_pool(rank: int, max_pool: Function, x: Any, kernel_size: Any, stride: Any = None) -> Any:
    return max_pool(x, per_axis(kernel_size, rank), stride or kernel_size)


def _batch_norm(batchnorm: Function, args: NormArgs) -> Any:
    limit(args.training and args.running_mean is None, "batchnorm has no running statistics")
    return batchnorm(args.x, gamma=args.weight, beta=args.bias, eps=args.eps)


def _class_loss(
    loss: Function, x: Any, target: Any, weight: Any = None, ignore_index: int = -100
) -> Any:
    limit(target.ndim < x.ndim, "a target is a label, and not probabilities")
    limit(weight is None, "no loss divides by the sum of its weights")
    limit(not (target == ignore_index).any(), "no label can be ignored")
    if x.ndim != 2:  # it takes one row of scores for each label
        rows = x.moveaxis(1, -1) if x.ndim > 2 else x
        limit(rows.shape[:-1] == target.shape, "the rows hide a target of another shape")
        x, target = rows.reshape(target.size, rows.shape[-1]), target.reshape(target.size)
    return loss(x, target)


_TABLE = {
    **numpy_table("mg"),
    **global_random("mg.random"),
    **subscripts("embedding flip index_select masked_select narrow select"),
    **reshapes("mg.reshape"),
    **EXTRAS,
    **statements(),
    **operators_in_place("add sub mul div pow"),
    **same("mg", "argmax argmin", via=_locate),
    **same(_ACTIVATIONS, "elu relu selu sigmoid softsign=soft_sign"),
    **same(_ACTIVATIONS, "glu log_softmax=logsoftmax softmax", via=along, rename=AXIS),
    **same(
        "mg.nnet.layers",
        "conv1d=conv_nd conv2d=conv_nd conv3d=conv_nd",
        via=_conv,
        args=ConvArgs,
        only={"groups": 1},
    ),
    **{
        f"max_pool{rank}d": TableOp(
            "mg.nnet.layers.max_pool",
            via=partial(_max_pool, rank),
            only={"padding": 0, "dilation": 1, "ceil_mode": False, "return_indices": False},
        )
        for rank in (1, 2, 3)
    },
    **same(
        "mg.nnet.losses",
        "cross_entropy=softmax_crossentropy nll_loss=negative_log_likelihood",
        via=_class_loss,
        only={"reduction": "mean", "label_smoothing": 0},
    ),
    "batch_norm": TableOp("mg.nnet.layers.batchnorm", via=_batch_norm, args=NormArgs),
    "clone": TableOp(via=lambda x: _off_graph(x).copy()),
    "detach": TableOp("mg.tensor", via=lambda make, x: make(x, constant=True)),
    "dot": TableOp("mg.matmul"),
    "masked_fill": masked_fill("mg.where"),
    "hardtanh": TableOp(
        f"{_ACTIVATIONS}.hard_tanh", rename={"min_val": "lower_bound", "max_val": "upper_bound"}
    ),
    "leaky_relu": TableOp(f"{_ACTIVATIONS}.leaky_relu", rename={"negative_slope": "slope"}),
    "round": TableOp("mg.rint", via=_round, only={"decimals": 0}),
    "softmax_all": TableOp(f"{_ACTIVATIONS}.softmax", via=lambda softmax, x: softmax(x, axis=None)),
    "to": TableOp(via=lambda x, dtype: _off_graph(x).astype(dtype)),
}


_COPY = TableOp("mg.where", via=lambda where, x: where(True, x, x))


class MyGradAdapter(TableAdapter):
    name = "mygrad"
    version = mg.__version__
    device = "cpu"
    dtypes = NUMPY_DTYPES
    views_write_through = True
    _roots = {"mg": mg}  # noqa: RUF012
    _table = _TABLE
    _refusals = (
        *NUMPY_REFUSALS,
        r"<ufunc '\w+'> cannot involve non-constant mygrad tensors",
        r"mygrad.linalg.norm\(..., ord=0\) is not a differentiable operation",
        r"mygrad.linalg.norm does not support matrix norms",
        r"Stride and kernel dimensions are incompatible",
    )

    def from_numpy(self, array: Array) -> Any:
        return tensor_base.tensor(array, constant=True, copy=False)

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        leaves = [tensor_base.tensor(x.data, constant=False, copy=False) for x in inputs]
        outputs = fn(*leaves)
        if len(outputs) == 1:
            tensor_base.astensor(outputs[0]).backward(cotangents[0])
        else:
            # `backward` clears the graph, so several outputs must first become one.
            pairs = zip(outputs, cotangents, strict=True)
            mg.add_sequence(*(mg.sum(output * weight) for output, weight in pairs)).backward()
        return outputs, [leaf.grad for leaf in leaves]

    def assign(self, tensor: Any, source: Any) -> None:
        tensor[...] = source

    def _scaffold_op(self, name: str) -> Function | None:
        # A copy that is then updated must pass gradients, which one from `copy` does not.
        return _COPY.bound(name, self._roots) if name == "clone" else super()._scaffold_op(name)

    def seed(self, seed: int) -> None:
        np.random.seed(seed % 2**32)  # it draws from the global stream

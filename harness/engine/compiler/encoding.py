"""Operands as the lists of integers that the C runtime reads."""

from typing import NamedTuple

import numpy as np

from harness.engine import dtypes
from harness.engine.compiler.kernels import Access
from harness.engine.compiler.terms import Fold
from harness.engine.dtypes import DType, Scalar
from harness.engine.views import View, Views, coalesced

MODES = ("load", "number", "store", "set", "sum", "prod", "max", "min")


class KernelOperand(NamedTuple):
    mode: str
    dtype: DType
    size: int
    fill: int  # the bit pattern of a load's fill value, or of a fold's start value
    views: Views

    @property
    def accumulates(self) -> bool:
        return MODES.index(self.mode) >= MODES.index("sum")

    @property
    def block_dtype(self) -> DType:
        """A fold accumulates in 64 bits, as the NumPy executor's sums do."""
        if not self.accumulates:
            return self.dtype
        return dtypes.float64 if self.dtype in dtypes.FLOATS else dtypes.int64

    def encoded(self, top: View) -> list[int]:
        """The integers that `read_operand` parses in C, with `top` in place of the last view."""
        under = [coalesced([view])[0] for view in self.views[-2::-1]]
        code = [MODES.index(self.mode), self.dtype in dtypes.FLOATS, self.dtype.itemsize]
        code += [self.size, self.fill, len(under)]
        for view in (top, *under):
            code += [len(view.shape), len(view.mask), *view.shape, 0, view.offset, *view.strides]
            for bound in view.mask:
                code += [bound.limit, bound.offset, *bound.strides]
        return code


def load_operand(load: Access) -> KernelOperand:
    return KernelOperand("load", load.dtype, load.size, _bits(load.fill, load.dtype), load.views)


def store_operand(store: Access) -> KernelOperand:
    if not isinstance(store.buffer, Fold):
        return KernelOperand("store", store.dtype, store.size, 0, store.views)
    operand = KernelOperand(store.buffer.how, store.dtype, store.size, 0, store.views)
    return operand._replace(fill=_bits(store.buffer.start, operand.block_dtype))


def _bits(value: Scalar, dtype: DType) -> int:
    if type(value) is int and not value:
        return 0
    with np.errstate(all="ignore"):
        return int(np.full((), value, dtype).view(f"i{dtype.itemsize}"))

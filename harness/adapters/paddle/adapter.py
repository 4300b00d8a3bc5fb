"""PaddlePaddle in dynamic mode, on the CPU."""

import builtins
import os
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import numpy as np

from harness.adapters.base import Function, Pulled
from harness.adapters.paddle.domains import DOMAINS, REFUSALS
from harness.adapters.paddle.images import IMAGE_OPS
from harness.adapters.paddle.linalg import LINALG_OPS
from harness.adapters.paddle.nn import NN_OPS
from harness.adapters.paddle.ops import CORE_OPS
from harness.adapters.paddle.optimisers import OPTIMISERS
from harness.adapters.paddle.special import SPECIAL_OPS
from harness.adapters.paddle.statistics import STATISTICS_OPS
from harness.adapters.paddle.updates import UPDATE_OPS
from harness.adapters.tables.table import TableAdapter
from harness.adapters.tape import TapeAdapter
from harness.core.dtypes import Array, name_of, numpy_dtype


class PaddleAdapter(TableAdapter, TapeAdapter):
    name = "paddle"
    device = "cpu"
    aliases_like_torch = False
    views_write_through = True
    _complex_dtypes = ("complex64", "complex128")
    _table = (
        CORE_OPS
        | NN_OPS
        | IMAGE_OPS
        | OPTIMISERS
        | SPECIAL_OPS
        | LINALG_OPS
        | STATISTICS_OPS
        | UPDATE_OPS
    )
    _prechecks = DOMAINS
    _keeping_graph = {"retain_graph": True}  # noqa: RUF012
    _refusals = REFUSALS

    def __init__(self) -> None:
        self._paddle = paddle = _import_paddle()
        self._roots = {"paddle": paddle, "F": paddle.nn.functional, "builtins": builtins}
        self._autograd = paddle.autograd
        self.version = paddle.__version__
        paddle.set_device("cpu")
        # Its handler allocates memory, and so turns a crash on a corrupted heap into a hang.
        paddle.disable_signal_handler()

    def from_numpy(self, array: Array) -> Any:
        # Paddle keeps bfloat16 in numpy as its bits.
        is_bits = name_of(array) == "bfloat16"
        return self._paddle.to_tensor(array.view(np.uint16) if is_bits else array)

    def to_numpy(self, tensor: Any) -> Array:
        array: Array = tensor.numpy()
        is_bits = tensor.dtype == self._paddle.bfloat16
        return array.view(numpy_dtype("bfloat16")) if is_bits else array

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        with self._differentiating():
            return super().vjp(fn, inputs, cotangents)

    def accumulate(self, fn: Function, inputs: Sequence[Any], rounds: Sequence[Any]) -> Pulled:
        with self._differentiating():
            return super().accumulate(fn, inputs, rounds)

    @contextmanager
    def _differentiating(self) -> Iterator[None]:
        """An error in backward leaves gradients switched off, and would fail every later case."""
        with self._heeding_refusals(), self._paddle.enable_grad():
            yield

    def assign(self, tensor: Any, source: Any) -> None:
        tensor.set_value(source)
        tensor.clear_grad()

    def seed(self, seed: int) -> None:
        self._paddle.seed(seed)

    def _dtype(self, name: str) -> Any:
        return getattr(self._paddle, name)


def _import_paddle() -> Any:
    """On import, Paddle makes a folder for data sets in the home folder, and asks for ccache."""
    os.environ.setdefault("GLOG_minloglevel", "2")  # its C++ logs nothing but errors
    home = os.path.expanduser("~")
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        os.environ["HOME"] = scratch
        try:
            return import_module("paddle")
        finally:
            os.environ["HOME"] = home

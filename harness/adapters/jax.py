"""JAX, op by op or under `jax.jit`."""

import random
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.example_libraries import optimizers, stax

from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.jax_layers import LAYERS
from harness.adapters.jax_ops import OPS
from harness.adapters.jax_structure import describe
from harness.adapters.tables import TableAdapter
from harness.dtypes import Array

_NEEDS_VALUES = (jax.errors.ConcretizationTypeError, jax.errors.NonConcreteBooleanIndexError)


class JaxAdapter(TableAdapter):
    name = "jax"
    version = jax.__version__
    second_order = True
    structure = describe
    _table = OPS | LAYERS
    _refusals = (
        r"VJP not implemented for select_and_gather \(MaxPool\) with window dilation",
        # These take no such dtype by design. The same words from inside another op are a crash.
        r"^(logistic|rsqrt|sign) does not accept dtype (bool|u?int\d+)",
        r"Unknown resize method .*",  # this one and the next come from older releases
        r"unexpected keyword argument 'algorithm'",
    )

    def __init__(self) -> None:
        jax.config.update("jax_enable_x64", True)  # type: ignore[no-untyped-call]
        self.device = jax.default_backend()
        self._jit = False
        # Keys are made from Python numbers: a key kept here would leak out of a trace.
        self._seeds = random.Random(0)
        self._roots = {
            "jax": jax,
            "jnp": jnp,
            "optimizers": optimizers,
            "stax": stax,
            "seeds": self._seeds,
        }

    def choose(self, option: str) -> None:
        if option != "jit":
            raise Unsupported("Its only option is jit.")
        self._jit, self.device = True, f"{jax.default_backend()}, jit"

    def from_numpy(self, array: Array) -> Any:
        return jax.device_put(array)

    def to_numpy(self, tensor: Any) -> Array:
        return np.asarray(tensor)

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        def pull(inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
            outputs, backward = jax.vjp(fn, *inputs)
            return outputs, backward(tuple(map(_fitted, cotangents, outputs)))

        with self._heeding_refusals():
            pulled: Pulled = (jax.jit(pull) if self._jit else pull)(inputs, cotangents)
        return pulled

    def seed(self, seed: int) -> None:
        self._seeds.seed(seed)

    def _own_op(self, name: str) -> Function | None:
        function = super()._own_op(name)
        return _compiled(function) if function and self._jit else function


def _fitted(cotangent: Any, output: Any) -> Any:
    """JAX insists on the output's dtype, and a wrong one must not show as a crash as well."""
    return cotangent if cotangent.dtype == output.dtype else cotangent.astype(output.dtype)


def _compiled(function: Function) -> Function:
    """The op under `jax.jit`, with its arrays traced and all other arguments static."""

    def call(*args: Any, **kwargs: Any) -> Any:
        leaves, structure = jax.tree_util.tree_flatten((args, kwargs))

        def traced(arrays: dict[int, Any]) -> Any:
            mixed = [arrays.get(at, leaf) for at, leaf in enumerate(leaves)]
            positional, named = jax.tree_util.tree_unflatten(structure, mixed)
            return function(*positional, **named)

        arrays = {at: leaf for at, leaf in enumerate(leaves) if isinstance(leaf, jax.Array)}
        try:
            return jax.jit(traced)(arrays)
        except _NEEDS_VALUES as error:
            raise Unsupported("under jit, a shape cannot depend on values") from error

    return call

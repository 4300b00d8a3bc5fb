"""JAX, op by op or under `jax.jit`."""

import os
import random
from collections.abc import Sequence
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
from jax.example_libraries import optimizers, stax

from harness.adapters.base import Function, Pulled, Unsupported
from harness.adapters.jax.compiling import save_time
from harness.adapters.jax.layers import LAYERS
from harness.adapters.jax.linalg import LINALG, LINALG_REFUSALS
from harness.adapters.jax.ops import OPS
from harness.adapters.jax.special import SPECIAL
from harness.adapters.jax.statistics import STATISTICS
from harness.adapters.jax.structure import describe
from harness.adapters.jax.updates import UPDATES
from harness.adapters.tables.table import TableAdapter, limit
from harness.core.dtypes import COMPLEX, Array

# JAX reads this when it first opens a GPU. Otherwise the first worker would take 75% of the
# device's memory, and leave too little for the others.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

_NEEDS_VALUES = (jax.errors.ConcretizationTypeError, jax.errors.NonConcreteBooleanIndexError)
_READS_VALUES = (jax.errors.TracerArrayConversionError, jax.errors.TracerIntegerConversionError)


class JaxAdapter(TableAdapter):
    name = "jax"
    version = jax.__version__
    second_order = True
    compiles = True
    conjugates_gradients = False
    _complex_dtypes = COMPLEX
    structure = describe
    _table = OPS | LAYERS | UPDATES | LINALG | SPECIAL | STATISTICS
    _refusals = (
        r"can't apply forward-mode autodiff \(jvp\) to a custom_vjp function",
        r"Batching rule for '\w+' not implemented",
        r"vmap is only supported for the \w+ primitive when vmap_method is one of",
        *LINALG_REFUSALS,
        r"VJP not implemented for select_and_gather \(MaxPool\) with window dilation",
        r"scatter_mul gradients are only implemented if `unique_indices=True`",
        # These take no such dtype by design. The same words from inside another op are a crash.
        r"^(logistic|rsqrt|sign) does not accept dtype (bool|u?int\d+)",
        r"Unknown resize method .*",  # this one and the next come from older releases
        r"top_k\(\) got an unexpected keyword argument 'axis'",
    )

    def __init__(self) -> None:
        jax.config.update("jax_enable_x64", True)  # type: ignore[no-untyped-call]
        save_time()
        self.device = jax.default_backend()
        self.notes = [] if self.device == "cpu" else [_ask_for_full_products()]
        self._jit, self._prechecks = False, {"pow": _need_defined_power}
        # Keys are made from Python numbers: a key kept here would leak out of a trace.
        self._seeds = random.Random(0)
        modules = {"jax": jax, "jnp": jnp, "optimizers": optimizers, "stax": stax}
        self._roots = {**modules, "seeds": self._seeds}

    def choose(self, option: str) -> None:
        if option != "jit":
            raise Unsupported("Its only option is jit.")
        self._jit, self.device = True, f"{jax.default_backend()}, jit"

    def from_numpy(self, array: Array) -> Any:
        return jax.device_put(array)

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        return self._pull(fn, inputs, [cotangents])

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        push = partial(jax.jvp, fn)
        with self._heeding_refusals():
            pushed: Pulled = (jax.jit(push) if self._jit else push)([*inputs], [*tangents])
        return pushed

    def vmap(self, fn: Function, inputs: Sequence[Any], axes: Sequence[int]) -> Sequence[Any]:
        batched = jax.vmap(fn, tuple(axes))
        try:
            with self._heeding_refusals():
                outputs: Sequence[Any] = (jax.jit(batched) if self._jit else batched)(*inputs)
        except (*_NEEDS_VALUES, *_READS_VALUES) as error:
            raise Unsupported("under vmap, an example's values cannot be read") from error
        return outputs

    def vjp_twice(
        self, fn: Function, inputs: Sequence[Any], first: Sequence[Any], second: Sequence[Any]
    ) -> Pulled:
        return self._pull(fn, inputs, [first, second])

    def _pull(self, fn: Function, inputs: Sequence[Any], rounds: Sequence[Any]) -> Pulled:
        """One forward pass, a backward pass for each list of cotangents, and the last gradients."""

        def pull(inputs: Sequence[Any], rounds: Sequence[Any]) -> Pulled:
            outputs, backward = jax.vjp(fn, *inputs)
            return outputs, [backward(tuple(map(_fitted, seeds, outputs))) for seeds in rounds][-1]

        with self._heeding_refusals():
            pulled: Pulled = (jax.jit(pull) if self._jit else pull)(inputs, rounds)
        return pulled

    def seed(self, seed: int) -> None:
        self._seeds.seed(seed)

    def _as_one_graph(self, statement: Function) -> Function:
        return self._in_mode(statement)

    def _in_mode(self, op: Function) -> Function:
        return _compiled(op) if self._jit else op


def _ask_for_full_products() -> str:
    """Accelerators round the factors of a float32 product by default. Returns the report's note."""
    if chosen := jax.config.jax_default_matmul_precision:  # type: ignore[attr-defined]
        return f'jax computes float32 products at the precision "{chosen}", as it was set to'
    jax.config.update("jax_default_matmul_precision", "highest")  # type: ignore[no-untyped-call]
    return "jax computes float32 products in full, without its default of TF32 or bfloat16"


def _need_defined_power(base: Any, exponent: Any) -> None:
    """The documentation of `jnp.power` calls this invalid, and its value implementation-defined."""
    if not (_is_integer(base) and _is_integer(exponent)) or isinstance(exponent, jax.core.Tracer):
        return
    with jax.ensure_compile_time_eval():
        is_negative = exponent < 0 if isinstance(exponent, int) else (exponent < 0).any().item()
    limit(not is_negative, "an integer to a negative power is undefined")


def _is_integer(operand: Any) -> bool:
    return operand.dtype.kind in "biu" if hasattr(operand, "dtype") else isinstance(operand, int)


def _fitted(cotangent: Any, output: Any) -> Any:
    """Casts to the output's dtype, which JAX requires, so a wrong dtype is not also a crash."""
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

"""How JAX computes: its jaxpr and, under jit, the kernels that XLA makes of it."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any

import jax
from jax.extend import core

from harness.adapters.base import Adapter, Function
from harness.adapters.description import Computation, Description

# These only wrap the jaxpr of a function.
_CALLS = {"jit", "pjit", "closed_call", "custom_jvp_call", "custom_vjp_call", "checkpoint"}
_INSTRUCTION = re.compile(r"^\s+(?:ROOT )?\S+ = (?P<type>.+?) (?P<op>[a-z][\w-]*)\(", re.MULTILINE)
_SHAPE = re.compile(r"\[([\d,]*)\]")
_NO_KERNEL = {"parameter", "constant", "tuple", "get-tuple-element", "bitcast"}
# JAX 0.10 moved it.
_jaxprs_in_params = getattr(core, "jaxprs_in_params", None) or vars(jax.core)["jaxprs_in_params"]


def describe(adapter: Adapter, computation: Computation) -> list[Description]:
    compiles, inputs = adapter.device.endswith("jit"), computation.inputs
    described = [_description(computation.fn, inputs, compiles)]
    if computation.cotangents:

        def of_varying(*varying: Any) -> tuple[Any, ...]:
            outputs = computation.fn(*computation.with_varying(inputs, varying))
            return computation.differentiable(outputs)

        outputs, pull = jax.vjp(of_varying, *(inputs[at] for at in computation.varying))
        seeds = tuple(map(lambda g, y: g.astype(y.dtype), computation.cotangents, outputs))
        # As an argument, `pull` gives what forward saved as inputs, which XLA cannot fold.
        described.append(_description(lambda pull, seeds: pull(seeds), [pull, seeds], compiles))
    return described


def _description(fn: Function, arguments: Sequence[Any], compiles: bool) -> Description:
    traced: Any = jax.make_jaxpr(fn)(*arguments)
    equations = list(_equations(traced.jaxpr))
    primitives = [*vars(core.primitives).values(), *vars(jax.lax).values()]
    description: Description = {
        "text": traced.pretty_print(use_color=False),
        "ops": [equation.primitive.name for equation in equations],
        "op_types": {value.name for value in primitives if isinstance(value, core.Primitive)},
        "tensors": len(_read(traced.jaxpr)) + sum(len(equation.outvars) for equation in equations),
    }
    if compiles:
        module = jax.jit(fn).lower(*arguments).compile().as_text() or ""
        entry = re.sub(r", metadata=\{.*\}", "", module[module.index("\nENTRY ") + 1 :]).strip()
        kernels = [match for match in _INSTRUCTION.finditer(entry) if match["op"] not in _NO_KERNEL]
        shapes = [shape for kernel in kernels for shape in _SHAPE.findall(kernel["type"])]
        description["text"] += f"\n\n{entry}"
        description["kernels"] = len(kernels)
        description["buffers"] = [math.prod(map(int, re.findall(r"\d+", dims))) for dims in shapes]
    return description


def _equations(jaxpr: Any) -> Iterator[Any]:
    for equation in jaxpr.eqns:
        if equation.primitive.name not in _CALLS:
            yield equation
        for inner in _jaxprs_in_params(equation.params):
            yield from _equations(inner)


def _read(jaxpr: Any) -> set[Any]:
    """The inputs and constants that some equation reads. A literal is a part of its equation."""
    read = {id(var) for equation in jaxpr.eqns for var in equation.invars}
    return {var for var in (*jaxpr.constvars, *jaxpr.invars) if id(var) in read}

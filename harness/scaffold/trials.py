"""Tries an entry of `ops` on plain calls, and compares what it gives with torch's answers."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Literal, NamedTuple

import numpy as np

from harness.adapters.base import Adapter, Function, Unsupported
from harness.core.closeness import finite_size, is_close
from harness.core.dtypes import FLOATS, Array, is_float, name_of
from harness.core.expr.tree import DTypeName, Signature
from harness.scaffold.entry import TorchOp
from harness.scaffold.reflection import FailedCall, failed
from harness.scaffold.tensors import Tensors

# Loose enough for any sound formula in float32, since a run judges precision. Tight enough to tell
# dividing by 110 from dividing by 111. A GPU may round the operands of a product to 10 bits.
_TOLERANCE, _TOLERANCE_OF_PRODUCTS = 2e-4, 5e-3
# A framework that compiles each call is tried on fewer.
_SECONDS_FOR_AN_ENTRY, _FEWEST_CALLS = 4, 3


class PlainCall(NamedTuple):
    text: str
    operands: Sequence[tuple[str, int | None, Array]]  # the name, and the place if it is a list's
    params: Mapping[str, Any]
    outputs: Sequence[Array]
    cotangents: Sequence[Array]
    gradients: Sequence[tuple[int, Array]]  # by the operand's position

    def argument(self, name: str, default: Any = None) -> Any:
        arrays = (array for own, _, array in self.operands if own == name)
        return next(arrays, self.params.get(name, default))

    @property
    def ranks(self) -> dict[str, int]:
        return {name: array.ndim for name, slot, array in self.operands if slot is None}


class Disagreement(NamedTuple):
    call: PlainCall
    kind: Literal["raises", "shape", "values", "gradient"]
    what: str  # "gives other values"


@dataclass
class Trial:
    agreeing: list[PlainCall] = field(default_factory=list)  # in their outputs
    disagreements: list[Disagreement] = field(default_factory=list)

    @property
    def score(self) -> tuple[int, int]:
        """The least is the best."""
        return -len(self.agreeing), len(self.disagreements)

    @property
    def proves(self) -> bool:
        """Whether the entry means what torch's op does, though it may have a bug."""
        kinds = [one.kind for one in self.disagreements if one.kind != "gradient"]
        return bool(self.agreeing) and "shape" not in kinds and len(self.agreeing) >= 3 * len(kinds)

    @property
    def remark(self) -> str:
        """Its first disagreement, if any, and whether other calls agree."""
        if not self.disagreements:
            return ""
        call, kind, what = self.disagreements[0]
        others = len(self.agreeing) - (kind == "gradient")
        rest = f"; {others} other {'call agrees' if others == 1 else 'calls agree'}"
        return f"{call.text} {what.rstrip('.')}{rest * bool(others)}"


class Trials:
    """Without an `adapter`, whose `vjp` is known to work, gradients are not tried."""

    def __init__(self, tensors: Tensors, adapter: Adapter | None = None) -> None:
        self.tensors, self._adapter = tensors, adapter
        self._dtypes = {*tensors.kept_dtypes, "float32"}

    def run(self, wanted: TorchOp, label: str, source: str, calls: Sequence[PlainCall]) -> Trial:
        """`source` is the entry's very text. The calls that it does not take are left out."""
        engine, trial, started = self.tensors.engine, Trial(), monotonic()
        function = engine.evaluate(source)
        for call in filter(self._has_dtypes, calls):
            keys = (label, f"{source} {call.text}")
            got = engine.guard.call(keys, self._forward, wanted, function, call)
            if got is None:
                continue
            if found := _disagreement(wanted, call, got, call.outputs):
                trial.disagreements.append(found)
            else:
                trial.agreeing.append(call)
            tried = len(trial.agreeing) + len(trial.disagreements)
            if tried >= _FEWEST_CALLS and monotonic() - started > _SECONDS_FOR_AN_ENTRY:
                break
        for call in [call for call in trial.agreeing if call.gradients and self._adapter][:1]:
            keys = (f"backward of {label}", f"backward of {source}")
            got = engine.guard.call(keys, self._backward, wanted, function, call)
            expected = [gradient for _, gradient in call.gradients]
            if got is not None and (found := _disagreement(wanted, call, got, expected)):
                what = f"{found.what} in backward" if failed(got) else "has another gradient"
                trial.disagreements.append(Disagreement(call, "gradient", what))
        return trial

    def _has_dtypes(self, call: PlainCall) -> bool:
        names = [name_of(array) for _, _, array in call.operands]
        names += [value.name for value in call.params.values() if type(value) is DTypeName]
        return {*names} <= self._dtypes

    def _forward(self, wanted: TorchOp, function: Function, call: PlainCall) -> list[Array] | None:
        try:
            outputs = self._outputs(wanted, function, call, self._operands(call))
        except Unsupported:
            return None
        return list(map(self._array, outputs))

    def _backward(self, wanted: TorchOp, function: Function, call: PlainCall) -> list[Array] | None:
        assert self._adapter is not None
        operands, varying = self._operands(call), [at for at, _ in call.gradients]

        def fn(*inputs: Any) -> tuple[Any, ...]:
            given = dict(enumerate(operands)) | dict(zip(varying, inputs, strict=True))
            return self._outputs(wanted, function, call, list(given.values()))

        shaped = np.asarray if self._adapter.zero_dim else np.atleast_1d
        seeds = [self.tensors.like(shaped(seed)) for seed in call.cotangents]
        try:
            gradients = self._adapter.vjp(fn, [operands[at] for at in varying], seeds)[1]
        except Unsupported:
            return None
        return [
            np.zeros_like(expected) if got is None else self._array(got)
            for got, (_, expected) in zip(gradients, call.gradients, strict=True)
        ]

    def _operands(self, call: PlainCall) -> list[Any]:
        return [self.tensors.like(array) for _, _, array in call.operands]

    def _array(self, result: Any) -> Array:
        return self.tensors.array(result) if self.tensors.is_tensor(result) else np.array(result)

    def _outputs(
        self, wanted: TorchOp, function: Function, call: PlainCall, operands: Sequence[Any]
    ) -> tuple[Any, ...]:
        bound: dict[str, Any] = {}
        for (name, slot, _), tensor in zip(call.operands, operands, strict=True):
            bound[name] = tensor if slot is None else (*bound.get(name, ()), tensor)
        for name, value in call.params.items():
            is_dtype = type(value) is DTypeName
            bound[name] = self.tensors.of(np.ones(1, value.name)).dtype if is_dtype else value
        signature = Signature(wanted.names, wanted.positional, wanted.defaults, wanted.starred)
        args, kwargs = signature.arrange(bound)
        try:
            inspect.signature(function).bind(*args, **kwargs)
        except TypeError:
            raise Unsupported("the entry does not fit the call") from None
        except ValueError:
            pass  # a function in C may show no signature
        result = function(*args, **kwargs)
        if type(result) in (bool, int, float):
            raise TypeError("the result is a Python number")
        return tuple(result) if isinstance(result, tuple | list) else (result,)


def _disagreement(
    wanted: TorchOp, call: PlainCall, got: Sequence[Array] | FailedCall, expected: Sequence[Array]
) -> Disagreement | None:
    if isinstance(got, FailedCall):
        return Disagreement(call, "raises", got)
    if len(got) != len(expected):
        return Disagreement(call, "shape", f"gives {len(got)} results, not {len(expected)}")
    for own, torchs in zip(got, expected, strict=True):
        if own.dtype.kind not in "biuf" and own.dtype.name not in FLOATS:
            return Disagreement(call, "shape", "gives no tensor of numbers")
        if own.shape != torchs.shape and (own.shape, torchs.shape) != ((1,), ()):
            return Disagreement(call, "shape", f"gives the shape {own.shape}, not {torchs.shape}")
    sums_products = wanted.family in ("matmul", "conv")
    tolerance = _TOLERANCE_OF_PRODUCTS if sums_products else _TOLERANCE
    if all(is_near(own, torchs, tolerance) for own, torchs in zip(got, expected, strict=True)):
        return None
    return Disagreement(call, "values", "gives other values")


def is_near(got: Array, expected: Array, tolerance: float = _TOLERANCE) -> bool:
    """Whatever their dtypes. An element that is small beside the others may be less exact."""
    size = finite_size(wide := expected.astype(np.float64))
    bound = tolerance * (size + 0.1 * size.max(initial=0)) if is_float(expected) else 0
    return bool(is_close(got.astype(np.float64), wide, bound).all())

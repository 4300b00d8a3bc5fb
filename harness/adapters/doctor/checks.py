"""Known-answer checks of an adapter's own methods. Needs only numpy.

A check is "broken" only if the adapter would cause false findings. Framework bugs are for a run.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from harness.adapters.base import Adapter, Function, Pulled, Unsupported
from harness.adapters.doctor.complex_gradients import convention_checks
from harness.adapters.doctor.conversions import Check, attempt, conversion_checks, working_dtype
from harness.adapters.doctor.known_ops import (
    COTANGENT,
    IDENTITY,
    KNOWN_OPS,
    UNIT_SLOPE_OPS,
    KnownOp,
    X,
    Y,
    agrees,
    all_agree,
    op_of,
)
from harness.core.dtypes import FLOATS, Array, numpy_dtype

Trial: TypeAlias = Callable[[KnownOp], str]  # says what is wrong, or nothing

_STRUCTURE = (
    "vjp must return (outputs, gradients): the tuple that fn returned, and a list with a gradient "
    "or None for each input"
)
_DECLARE = "raise harness.Unsupported if the framework cannot"
_FEW = 3  # up to this many wrong ops may be the framework's fault, and not the adapter's


def examine(adapter: Adapter) -> list[Check]:
    """For each check: what it is, "ok", "broken", "warning" or "skipped", and the details."""
    checks = conversion_checks(adapter)
    dtype = working_dtype(adapter)
    if dtype not in FLOATS or any(status == "broken" for _, status, _ in checks):
        return [*checks, ("gradients", "skipped", "no float dtype makes the round trip")]
    return [*checks, *_GradientChecks(adapter, dtype).checks(), *convention_checks(adapter)]


class _GradientChecks:
    def __init__(self, adapter: Adapter, dtype: str) -> None:
        self.adapter, self.dtype = adapter, numpy_dtype(dtype)
        self._ops: dict[str, Function] = {}
        self._verdicts: dict[str, tuple[str, str]] = {}

    def checks(self) -> Iterator[Check]:
        status, detail = self._first_check()
        yield "vjp gives outputs and gradients, and uses the cotangent", status, detail
        if status != "ok":
            return
        yield self._check("no gradient is left from an earlier call", self._repeated, "broken")
        yield self._check("gradients are in the order of the inputs", self._order, "broken")
        yield self._check("an input may be unused", self._unused, "warning")
        what, status, detail = self._check("several outputs", self._several, "broken")
        if status == "broken" and self._verdict(UNIT_SLOPE_OPS[0])[0] == "wrong":
            status = "warning"  # outputs are often joined by the framework's add, which is wrong
        yield what, status, detail
        if self.adapter.second_order:
            yield self._check("second_order", self._second_order, "warning")
        else:
            yield "second_order", "skipped", "not declared"
        yield self._check("jvp", self._tangent, "warning")
        yield self._check("vmap", self._batch, "warning")
        yield self._check("accumulate", self._accumulated, "warning")
        yield ("seed", *_status(*attempt(self._seeded), "warning"))

    def _first_check(self) -> tuple[str, str]:
        if known := next(self._proven(), None):
            return "ok", f"shown by {known.name}"
        wrong = {name: why for name, (kind, why) in self._verdicts.items() if kind == "wrong"}
        if not wrong.keys() - {IDENTITY.name}:
            return "skipped", "the adapter differentiates none of the ops that this check knows"
        name, why = next(iter(wrong.items()))
        if len(wrong) == 1 and why != _STRUCTURE:
            return "warning", f"{name}: {why}. No other op can tell whether vjp or {name} is wrong"
        return "broken", f"{name}: {why}. No op came out right ({', '.join(wrong)})"

    def _proven(self) -> Iterator[KnownOp]:
        """The ops that come out right by themselves. Each is tried only when it is needed."""
        yield from (known for known in KNOWN_OPS if self._verdict(known)[0] == "right")
        if sum(self._verdict(known)[0] == "wrong" for known in KNOWN_OPS) <= _FEW:
            weak = (*UNIT_SLOPE_OPS, IDENTITY)
            yield from (known for known in weak if self._verdict(known)[0] == "right")

    def _verdict(self, known: KnownOp) -> tuple[str, str]:
        if known.name not in self._verdicts:
            self._verdicts[known.name] = attempt(partial(self._alone, known))
        return self._verdicts[known.name]

    def _check(self, what: str, trial: Trial, severity: str) -> Check:
        results = []
        for known in self._proven():
            results.append(attempt(partial(trial, known)))
            if results[-1][0] == "right" or len(results) > _FEW:
                break
        best = min(results, key=lambda result: ("right", "wrong", "declined").index(result[0]))
        return (what, *_status(*best, severity))

    def _tensors(self, arrays: Sequence[Array]) -> list[Any]:
        return [self.adapter.from_numpy(array.astype(self.dtype)) for array in arrays]

    def _arrays(self, tensors: Sequence[Any]) -> list[Any]:
        return [None if x is None else np.array(self.adapter.to_numpy(x)) for x in tensors]

    def _gradients(self, fn: Function, arrays: Sequence[Array], *cotangents: Array) -> list[Any]:
        return self._arrays(self._vjp(fn, arrays, *cotangents)[1])

    def _vjp(self, fn: Function, arrays: Sequence[Array], *cotangents: Array) -> Pulled:
        return self.adapter.vjp(fn, self._tensors(arrays), self._tensors(cotangents))

    def _fn(self, known: KnownOp) -> Function:
        return lambda *inputs: (self._ops[known.name](*inputs),)

    def _alone(self, known: KnownOp) -> str:
        op = op_of(self.adapter, known)
        if op is None:
            raise Unsupported(f"no op {known.name}")
        self._ops[known.name], arrays = op, known.arrays
        try:
            pulled = self._vjp(self._fn(known), arrays, COTANGENT)
        except Exception as error:
            if known is IDENTITY or self.adapter._lacks_kernel(error):
                raise Unsupported(str(error)) from None
            raise
        if _sizes_of(pulled) != [1, known.arity]:
            return _STRUCTURE
        (output,), gradients = map(self._arrays, pulled)
        if known is IDENTITY and gradients[0] is None:
            raise Unsupported("a leaf is no graph")
        expected = known.formula(*arrays)
        if output is None or not agrees(output, expected):
            return f"the output is {_shown(output)}, not {_shown(expected)}. Return fn's own tuple"
        return _diagnosis(known, gradients)

    def _repeated(self, known: KnownOp) -> str:
        arrays = [array + 0.25 for array in known.arrays]
        got = self._gradients(self._fn(known), arrays, -COTANGENT / 2)
        if all_agree(got, known.gradients(arrays, -COTANGENT / 2)):
            return ""
        return "the first call is right, and a later one is not. Keep no state between calls of vjp"

    def _order(self, known: KnownOp) -> str:
        if known.name in ("mul", "sub", "div"):
            return ""  # its two gradients differ, and were right
        try:
            got = self._beside_unused(known)
        except Exception as error:
            raise Unsupported(f"no op of two inputs can show it ({error})") from None
        if agrees(got[0], known.gradients(known.arrays, COTANGENT)[0]):
            return "a gradient came in another input's place. Return them in the order of inputs"
        return ""

    def _beside_unused(self, known: KnownOp) -> list[Any]:
        fn = self._fn(known)
        return self._gradients(lambda _, *used: fn(*used), [Y, *known.arrays], COTANGENT)

    def _unused(self, known: KnownOp) -> str:
        expected = [0 * Y, *known.gradients(known.arrays, COTANGENT)]
        if all_agree(self._beside_unused(known), expected):
            return ""
        return "its gradient must be None, or zeros of its shape"

    def _several(self, known: KnownOp) -> str:
        fn, count, seeds = self._fn(known), known.arity, (COTANGENT, COTANGENT[::-1] / 2)
        pulled = self._vjp(lambda *xs: fn(*xs[:count]) + fn(*xs[count:]), known.arrays * 2, *seeds)
        expected = [g for seed in seeds for g in known.gradients(known.arrays, seed)]
        if len(pulled[0]) == 2 and all_agree(self._arrays(pulled[1]), expected):
            return ""
        return f"vjp must return every output and use the cotangent of each, or {_DECLARE}"

    def _second_order(self, known: KnownOp) -> str:
        def first(*inputs: Any) -> tuple[Any, ...]:
            return (self.adapter.vjp(self._fn(known), inputs[1:], inputs[:1])[1][0],)

        # The gradient is cotangent * f'(x), so its derivative in the cotangent is f'(x).
        got = self._gradients(first, [COTANGENT, *known.arrays], Y)
        if agrees(got[0], known.gradients(known.arrays, Y)[0]):
            return ""
        return (
            "a vjp inside a vjp gives wrong gradients. Keep its graph, or set second_order = False"
        )

    def _tangent(self, known: KnownOp) -> str:
        given = [COTANGENT, Y][: known.arity]
        pushed = self.adapter.jvp(self._fn(known), *map(self._tensors, (known.arrays, given)))
        if _sizes_of(pushed) != [1, 1]:
            return "jvp must return (outputs, tangents): fn's tuple, and a tangent for each output"
        # These ops are elementwise, so a tangent is weighed as a cotangent is.
        expected = np.sum([known.gradients(known.arrays, v)[at] for at, v in enumerate(given)], 0)
        (output,), (tangent,) = map(self._arrays, pushed)
        if agrees(output, known.formula(*known.arrays)) and agrees(tangent, expected):
            return ""
        return (
            f"the tangent of {known.name} is {_shown(tangent)}, not {_shown(expected)}. "
            "Return the outputs first, and push the given tangents in the order of inputs"
        )

    def _batch(self, known: KnownOp) -> str:
        batches = [np.stack([array, array + 0.25]) for array in known.arrays]
        axes = [1, 0][: known.arity]
        moved = [np.moveaxis(x, 0, axis).copy() for x, axis in zip(batches, axes, strict=True)]
        outputs = self.adapter.vmap(self._fn(known), self._tensors(moved), axes)
        if not (isinstance(outputs, tuple | list) and len(outputs) == 1):
            return "vmap must return a tuple of outputs, as fn does"
        if agrees(self._arrays(outputs)[0], known.formula(*batches)):
            return ""
        return "map each input along its own axis, and put the batch first in every output"

    def _accumulated(self, known: KnownOp) -> str:
        rounds = [self._tensors([COTANGENT]), self._tensors([Y])]
        pulled = self.adapter.accumulate(self._fn(known), self._tensors(known.arrays), rounds)
        if all_agree(self._arrays(pulled[1]), known.gradients(known.arrays, COTANGENT + Y)):
            return ""
        return "two rounds do not add up. Remove accumulate, unless the framework promises that"

    def _seeded(self) -> str:
        self.adapter.seed(1)
        draw = self.adapter.find_op("rand_like") or self.adapter.find_op("randn_like")
        if draw is None:
            raise Unsupported("there is no rand_like or randn_like to try it with")
        first = self._arrays([draw(*self._tensors([X]))])
        self.adapter.seed(1)
        if np.array_equal(first, self._arrays([draw(*self._tensors([X]))])):
            return ""
        return "the same seed gave other numbers. Restart the stream that the random ops draw from"


def _sizes_of(pair: object) -> list[int | None]:
    parts = pair if isinstance(pair, tuple | list) else ()
    return [len(part) if isinstance(part, tuple | list) else None for part in parts]


def _status(kind: str, detail: str, severity: str) -> tuple[str, str]:
    return {"right": "ok", "declined": "skipped"}.get(kind, severity), detail


def _diagnosis(known: KnownOp, got: Sequence[Any]) -> str:
    expected = known.gradients(known.arrays, COTANGENT)
    if all_agree(got, expected):
        return ""
    if all(gradient is None or not np.any(gradient) for gradient in got):
        return "no gradient arrives. Make vjp track its inputs before it calls fn, and run backward"
    if all_agree(got[::-1], expected):
        return "the gradients are swapped. Return them in the order of inputs"
    remedy = "Seed backward with it, or differentiate (output * cotangent).sum()"
    mistakes = {"ignored": 1.0, "summed": COTANGENT.sum(), "averaged": COTANGENT.mean()}
    for fate, seed in mistakes.items():
        if all_agree(got, known.gradients(known.arrays, seed)):
            return f"the cotangent is {fate}. {remedy}"
    pairs = zip(got, expected, strict=True)
    wrong, right = next(pair for pair in pairs if not agrees(*pair))
    return f"a gradient is {_shown(wrong)}, not {_shown(right)}. Correct how vjp seeds or reads it"


def _shown(array: Array | None) -> str:
    if array is None or array.dtype.kind in "OUS":
        return f"{array!r:.80}"
    return f"{np.round(array.astype(np.float64), 3).tolist()!s:.120}"

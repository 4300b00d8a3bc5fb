"""Checks that an adapter declares the convention that its complex gradients follow."""

import numpy as np

from harness.adapters.base import Adapter, Unsupported, declared_dtypes
from harness.adapters.doctor.conversions import Check, attempt
from harness.adapters.doctor.known_ops import COTANGENT, X, Y
from harness.core.dtypes import COMPLEX, Array

_WHAT = "conjugates_gradients"
_Z, _W, _SEED = X + 1j * Y, Y - 1j * X, COTANGENT + 1j * X
# For each op, its operands, and its derivative in the first.
_SLOPES: dict[str, tuple[list[Array], Array]] = {
    "mul": ([_Z, _W], _W),
    "exp": ([_Z], np.exp(_Z)),
    "sin": ([_Z], np.cos(_Z)),
    "div": ([_Z, _W], 1 / _W),
    "log": ([_Z], 1 / _Z),
    "square": ([_Z], 2 * _Z),
}


def convention_checks(adapter: Adapter) -> list[Check]:
    """None for an adapter without complex dtypes. One op that forgets is for a run to report."""
    dtype = next((name for name in COMPLEX if name in declared_dtypes(adapter)), None)
    if dtype is None:
        return []
    conjugating: dict[str, bool] = {}

    def tell(op: str) -> str:
        arrays, slope = _SLOPES[op]
        if (function := adapter._scaffold_op(op) or adapter.find_op(op)) is None:
            raise Unsupported(f"no op {op}")
        *inputs, seed = (adapter.from_numpy(array.astype(dtype)) for array in (*arrays, _SEED))
        gradient = adapter.to_numpy(adapter.vjp(lambda *xs: (function(*xs),), inputs, [seed])[1][0])
        for conjugates in (True, False):
            if np.allclose(gradient, _SEED * (np.conj(slope) if conjugates else slope), 1e-3):
                conjugating[op] = conjugates
        return ""

    declared = bool(adapter.conjugates_gradients)
    for op in _SLOPES:
        attempt(lambda op=op: tell(op))  # type: ignore[misc]
        if conjugating.get(op) == declared:
            return [(_WHAT, "ok", f"{declared}, as {op} shows")]
    if not conjugating:
        return [(_WHAT, "skipped", "no op that this check knows has a complex gradient")]
    found = "g * f'(z), as in jax" if declared else "g * conj(f'(z)), as in torch"
    detail = f"it is {declared}, but the gradient of {', '.join(conjugating)} is {found}"
    status = "broken" if len(conjugating) > 1 else "warning"
    return [(_WHAT, status, f"{detail}. Declare conjugates_gradients = {not declared}")]

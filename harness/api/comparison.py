"""What is wrong in the outcome of a job, as faults."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor

from harness.api import trees
from harness.api.bound.units import without_fills
from harness.api.bound.verdict import WORST, Grade, Judge
from harness.api.contract import COTANGENT, Contract
from harness.api.example import dtype_name
from harness.api.faults import Excuse, Excuses, Fault, Symptom, no_excuse, slight_share
from harness.api.running.job import Key, Outcome
from harness.api.running.side import Raising, new_value_key
from harness.backends.devices import is_device_error
from harness.backends.failures import Died, Raised
from harness.core.problem import Problem, mismatch, new_problem
from harness.core.words import plural, some

COMPARED = (Tensor, int, str, bytes, set, frozenset, torch.dtype)
SHOWN_ELEMENTS = 8
_LEAST_BODY = 8  # right elements before a tail


class Comparison:
    def __init__(
        self,
        judge: Judge,
        expected: Outcome,
        got: Outcome,
        contract: Contract,
        excuses: Excuses = no_excuse,
    ) -> None:
        self._judge, self._expected, self._got, self._contract = judge, expected, got, contract
        self._excuses = excuses
        self.used = 0.0  # the most of its limit that a result used
        self.excused: dict[Symptom, Excuse] = {}  # what was left unjudged
        self.is_cut_short = False  # by a wrong shape, past which the results do not pair up

    def faults(self) -> dict[Symptom, Fault]:
        """The forward's come first."""
        found = {fault.symptom: fault for fault in self._faults()}
        self.excused |= {own: "all" for own in found if self._excuses(own) == "all"}
        return {own: fault for own, fault in found.items() if own not in self.excused}

    def _faults(self) -> Iterator[Fault]:
        expected, got = self._expected, self._got
        if difference := tree_difference(expected, got):
            self.is_cut_short = True
            yield Fault(new_problem("fail", "forward", "shape", difference))
        free = [path for path in expected.written if self._contract.may_overwrite(path)]
        skipped = {new_value_key(trees.label(path)) for path in free}
        for is_forward in (True, False):
            if self.is_cut_short:
                return
            for key, own in expected.results.items():
                if (key.phase == "forward") == is_forward and key not in skipped:
                    yield from self.of_result(key, got.results.get(key), own)
            yield from map(Fault, self._of_memory(is_forward))

    def _of_memory(self, is_forward: bool) -> Iterator[Problem]:
        expected, got, may_overwrite = self._expected, self._got, self._contract.may_overwrite
        for path, phase in got.changed.items():
            is_allowed = path in (*expected.changed, *expected.written) or may_overwrite(path)
            if (phase == "forward") == is_forward and not is_allowed:
                name = trees.label(path)
                remedy = f'If that is meant, pass overwrites=["{name}"].'
                name = f"the {name}" if name == COTANGENT else name
                yield new_problem(
                    "fail", phase, "mutation", f"{name} is overwritten. {remedy}", name
                )
        for label, path in got.aliases.items() if is_forward else ():
            if label not in expected.aliases and not may_overwrite(path):
                name = trees.label(path)
                message = f"{label} shares its memory with {name}, where the reference's does not"
                yield new_problem("fail", "forward", "alias", message, label, shares_with=name)
        for name in map(trees.label, got.overrun if is_forward else ()):
            message = f"memory past the end of {name} is written to"
            yield new_problem("fail", "forward", "mutation", message, f"memory past {name}")

    def of_result(self, key: Key, got: Any, own: Any) -> Iterator[Fault]:
        phase, label = key
        if phase != "forward" and (got is None or own is None):
            if own is not None and own.any():
                yield Fault(new_problem("fail", phase, "missing", self._why_missing(label), label))
            elif got is not None and got.any():
                yield Fault(mismatch(phase, "value", label, "a gradient", "none"))
        elif not isinstance(own, Tensor) or not isinstance(got, Tensor):
            if (own is None or isinstance(own, COMPARED)) and not _is_equal(got, own):
                yield Fault(mismatch(phase, "value", label, f"{got!r:.60}", f"{own!r:.60}"))
        elif got.shape != own.shape:
            self.is_cut_short = True
            yield Fault(mismatch(phase, "shape", label, tuple(got.shape), tuple(own.shape)))
        elif got.device != own.device:
            yield Fault(mismatch(phase, "dtype", label, got.device, own.device))
        elif got.dtype != own.dtype:
            names = dtype_name(got.dtype), dtype_name(own.dtype)
            yield Fault(mismatch(phase, "dtype", label, *names))
            # A wider result loses nothing, so its dtype need not hide a wrong value.
            if got.is_floating_point() and own.is_floating_point() and got.itemsize > own.itemsize:
                yield from self._of_values(key, got.to(own.dtype), own)
        else:
            yield from self._of_values(key, got, own)

    def _of_values(self, key: Key, got: Tensor, own: Tensor) -> Iterator[Fault]:
        symptom = Symptom(key.phase, "value", key.label)
        excuse = self._excuses(symptom)
        if excuse == "all" or (excuse == "slight" and _error(got, own) < self._slight(own)):
            self.excused[symptom] = excuse
            return
        grade = self._judge.grade(key, got)
        if grade.passes:
            self.used = max(self.used, grade.used)
            return
        assert grade.units is not None
        assert grade.truth is not None
        if got.is_complex():
            got = torch.view_as_real(got.resolve_conj())
        units, truth = grade.units.reshape(got.shape), grade.truth.reshape(got.shape)
        wrong = units > WORST
        # Only the wrong elements count, since one that the judge lets pass may be NaN.
        error = _error(got, truth, wrong if wrong.any() else units > 0)
        if excuse == "slight" and error < self._slight(own):
            self.excused[symptom] = excuse
            return
        self.used = max(self.used, grade.used)
        index = [int(at) for at in np.unravel_index(int(units.argmax()), got.shape)]
        is_small = got.numel() <= SHOWN_ELEMENTS
        texts = _texts(*((t if is_small else t[tuple(index)]) for t in (got, truth)))
        place = "" if is_small else f" at {index}"
        values, factor = got[wrong].double(), _factor(got[wrong], truth[wrong])
        if grade.truncates:
            diagnosis = f"values are cut towards zero in {dtype_name(own.dtype)}, and not rounded"
        elif self._got.without_graph and key.phase != "forward":
            diagnosis = f"no gradient flows through {some(self._got.without_graph, 3)}"
        else:
            diagnosis = _diagnosis(values, wrong.cpu(), factor, grade)
        problem = new_problem(
            *("fail", key.phase, "value", f"got {texts[0]}{place}, expected {texts[1]}", key.label),
            got=texts[0] + place,
            expected=texts[1],
            diagnosis=diagnosis,
            error=float(f"{error:.3g}") if math.isfinite(error) else None,
        )
        yield Fault(problem, grade.used, self._slight(own), factor)

    @staticmethod
    def _slight(own: Tensor) -> float:
        return slight_share(own.dtype) if own.is_floating_point() or own.is_complex() else 0

    def _why_missing(self, label: str) -> str:
        if all(g is None for key, g in self._got.results.items() if key.phase != "forward"):
            return "there is no gradient at all. If it has no backward, pass forward_only=True."
        return (
            f"the {label} is None. If it needs none, set requires_grad on just those tensors of "
            "the example that do."
        )


def tree_difference(expected: Outcome, got: Outcome) -> str:
    def described(outcome: Outcome) -> dict[str, bool]:
        results = outcome.results
        return {at: isinstance(results[Key("forward", at)], Tensor) for at in outcome.outputs}

    def listed(outputs: dict[str, bool]) -> str:
        names = [at + " that is no tensor" * (not is_tensor) for at, is_tensor in outputs.items()]
        return some(names, 6) or "nothing"

    own, other = described(expected), described(got)
    return (
        ""
        if own == other
        else f"it returns {listed(other)}, where the reference returns {listed(own)}"
    )


def problem_of(raising: Raising) -> Problem:
    error = raising.error
    raised = error if isinstance(error, Raised) else Raised.of(error)
    kind = "crash" if isinstance(raised, Died) or is_device_error(str(raised)) else "exception"
    facts = {"error_type": raised.classes[0], "traceback": raised.trace, "origin": raised.origin}
    return new_problem("fail", raising.phase, kind, str(raised), **facts)  # type: ignore[arg-type]


def _is_equal(got: Any, own: Any) -> bool:
    return not isinstance(got, Tensor) and not isinstance(own, Tensor) and bool(got == own)


def numbers_text(tensor: Tensor, digits: int = 4) -> str:
    def text(value: Any) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(text, value))}]"
        return f"{value:.{digits}g}" if isinstance(value, float | complex) else str(value)

    return text(tensor.tolist())


def _texts(got: Tensor, truth: Tensor) -> tuple[str, str]:
    """With just enough digits to tell them apart."""
    digits = next((n for n in range(3, 17) if numbers_text(got, n) != numbers_text(truth, n)), 3)
    return numbers_text(got, digits + 1), numbers_text(truth, digits + 1)


def _error(got: Tensor, right: Tensor, among: Tensor | None = None) -> float:
    """The worst error as a share of the largest element. It is infinite where that is no number."""
    if not got.numel():
        return 0.0
    wide = torch.promote_types(right.dtype, torch.float32)
    got, right = got.to(wide), right.to(wide)
    errors = (got - right).abs().where((got != right) & ~(got.isnan() & right.isnan()), 0)
    worst = float((errors if among is None else errors.where(among, 0)).max())
    largest = float(without_fills(right.abs(), right.real).nan_to_num(0, 0, 0).max())
    return worst and (worst / largest if largest and math.isfinite(worst) else math.inf)


def _factor(got: Tensor, truth: Tensor) -> float | None:
    """The one multiple of the right value that each of these elements is, if there is one."""
    if not got.numel():
        return None
    factors = got.double() / truth.double()
    factor = float(factors.median())
    return factor if (factors - factor).abs().max() < 0.03 * abs(1 - factor) else None


def _diagnosis(values: Tensor, wrong: Tensor, factor: float | None, grade: Grade) -> str:
    """What the wrong `values` show. Each statement holds for every one of them."""
    if not wrong.any():
        return (
            f"no element is far off, but the whole is off by {grade.whole:.1f} times its rounding"
        )
    count = int(wrong.sum())
    facts = [
        f"{count:,} of {plural(wrong.numel(), 'element')} {'is' if count == 1 else 'are'} wrong"
    ]
    if values.isnan().all():
        facts.append("NaN")
    elif values.isinf().all():
        facts.append("infinite")
    elif not values.any():
        facts.append("0")
    elif count > 3 and factor is not None:
        facts.append(f"{factor:.{3 if abs(1 - factor) > 0.02 else 7}g} times the right value")
    for axis, size in enumerate(wrong.shape):
        line = wrong.movedim(axis, 0).reshape(size, -1).any(1)
        body = int(line.int().argmax())
        if (
            body >= _LEAST_BODY
            and line[body:].float().mean() > 0.7
            and count > size - body - 1
            and (count > 2 or body == size - 1)
        ):
            facts[0] += f", all from index {body} on along axis {axis}"
            break
    return "; each is ".join(facts)
